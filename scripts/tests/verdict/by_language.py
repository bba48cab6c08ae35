"""Each language, by each way of passing and failing, in and out of the sandbox, on a busy core.

A language's program reads a word, and behaves as that word says. The table takes minutes, so
`scripts/test` leaves it to `.ci/run languages`.
"""

from kit import KitTest, needs

MEGABYTES = 128
# "deep" takes more than the usual 8 MB of stack.
# What each word must get. The two that never end are given a short time limit, and the others a long one.
ENDING = {
    "right": "AC",
    "garbage": "AC",
    "deep": "AC",
    "wrong": "WA",
    "crash": "RE",
    "hoard": "MLE",
    "flood": "OLE",
}
OWN_STACKS = ("go", "java")  # Theirs do not follow the memory limit.
ENDLESS = {"loop": "TLE", "sleep": "TLE"}

C = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
char word[9], line[1 << 16];
char* volatile kept;
int is(const char* other) { return !strcmp(word, other); }
void take() { kept = (char*)malloc(1 << 20); memset(kept, 1, 1 << 20); }
int dive(int n) { volatile int here[64]; here[0] = n;
    int below = n ? dive(n - 1) : 3; return below + here[0] - n; }
int main() {
    if (scanf("%8s", word) != 1) return 1;
    for (int i = 0; is("garbage") && i < 400; ++i) { take(); if (i >= 64) free(kept); }
    while (is("hoard")) take();
    while (is("flood")) fwrite(line, 1, sizeof line, stdout);
    while (is("loop")) kept = 0;
    if (is("sleep")) sleep(1000);
    if (is("crash")) abort();
    printf("%d\n", is("wrong") ? 4 : dive(is("deep") ? 100000 : 0));
}"""
PROGRAMS = {
    "c": C,
    "cpp": C,
    "py": """import sys, time
sys.setrecursionlimit(10**6)
word, kept = input(), []
def dive(n): return sum(map(dive, [n - 1])) if n else 3
for i in range(400 * (word == "garbage")): kept = [*kept[-63:], b"x" * (1 << 20)]
while word == "hoard": kept.append(b"x" * (1 << 20))
while word == "flood": print("x" * 65536)
while word == "loop": pass
time.sleep(1000 * (word == "sleep"))
assert word != "crash"
print(4 if word == "wrong" else dive(100000 * (word == "deep")))""",
    "java": """import java.util.*;
public class Main {
    static int dive(int n) { return n == 0 ? 3 : dive(n - 1); }
    public static void main(String[] arguments) throws Exception {
        String word = new Scanner(System.in).next();
        List<byte[]> kept = new ArrayList<>();
        for (int i = 0; word.equals("garbage") && i < 400; ++i) {
            kept.add(new byte[1 << 20]);
            if (i >= 64) kept.remove(0);
        }
        // In a thread, as for a deep stack, an uncaught error would leave the exit status at 0.
        Thread hoarder = new Thread(() -> { while (word.equals("hoard")) kept.add(new byte[1 << 20]); });
        hoarder.start();
        hoarder.join();
        while (word.equals("flood")) System.out.write(new byte[1 << 16]);
        while (word.equals("loop")) continue;
        if (word.equals("sleep")) Thread.sleep(1000000);
        if (word.equals("crash")) kept.get(1);
        System.out.println(word.equals("wrong") ? 4 : dive(word.equals("deep") ? 1000000 : 0));
    }
}""",
    "rs": """fn dive(n: u32) -> u32 {
    let mut here = [0u32; 64];
    unsafe { std::ptr::write_volatile(&mut here, [n; 64]) };
    let below = if n == 0 { 3 } else { dive(n - 1) };
    below + unsafe { std::ptr::read_volatile(&here[0]) } - n
}
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let (word, mut kept) = (line.trim(), Vec::new());
    for i in 0..400 { if word == "garbage" { kept.push(vec![1u8; 1 << 20]); if i >= 64 { kept.remove(0); } } }
    while word == "hoard" { kept.push(vec![1u8; 1 << 20]); }
    while word == "flood" { println!("{}", "x".repeat(65536)); }
    while word == "loop" {}
    if word == "sleep" { std::thread::sleep(std::time::Duration::from_secs(1000)); }
    assert!(word != "crash");
    println!("{}", if word == "wrong" { 4 } else { dive(100000 * (word == "deep") as u32) });
}""",
    "pas": """uses sysutils;
var word: string; kept: pointer; i: longint; buffer: array[0..65535] of char;
function dive(n: longint): longint; var here: array[0..63] of longint;
begin filldword(here, 64, n); if n = 0 then dive := 3 else dive := dive(n - 1) + here[n mod 64] - n end;
procedure take; begin getmem(kept, 1 shl 20); fillchar(kept^, 1 shl 20, 1) end;
begin
    readln(word);
    settextbuf(output, buffer);
    if word = 'garbage' then for i := 1 to 400 do begin take; if i > 64 then freemem(kept) end;
    while word = 'hoard' do take;
    while word = 'flood' do write('x':255);
    while word = 'loop' do;
    if word = 'sleep' then sleep(1000000);
    if word = 'crash' then runerror(201);
    if word = 'wrong' then writeln(4) else writeln(dive(100000 * ord(word = 'deep')))
end.""",
    "go": """package main
import ("bytes"; "fmt"; "os"; "time")
var kept [][]byte
func take() []byte { return bytes.Repeat([]byte{1}, 1<<20) }
func dive(n int) int { if n == 0 { return 3 }; return dive(n - 1) }
func main() {
    var word string
    fmt.Scan(&word)
    for i := 0; word == "garbage" && i < 400; i++ {
        if i < 64 { kept = append(kept, take()) } else { kept[i%64] = take() }
    }
    for word == "hoard" { kept = append(kept, take()) }
    for word == "flood" { os.Stdout.Write(take()) }
    for word == "loop" {}
    if word == "sleep" { time.Sleep(time.Hour) }
    if word == "crash" { panic(word) }
    if word == "deep" { dive(100000) }
    if word == "wrong" { fmt.Println(4) } else { fmt.Println(3) }
}""",
    "js": """const fs = require('fs'), word = fs.readFileSync(0, 'utf8').trim(), kept = [];
const take = () => new Array(1 << 17).fill(1.5), dive = n => n ? dive(n - 1) + 0 : 3;
for (let i = 0; word == 'garbage' && i < 400; ++i) kept[i % 64] = take();
while (word == 'hoard') kept.push(take());
while (word == 'flood') fs.writeSync(1, 'x'.repeat(65536));
while (word == 'loop');
if (word == 'sleep') setTimeout(() => {}, 1e6);
if (word == 'crash') null.a;
console.log(word == 'wrong' ? 4 : dive(word == 'deep' ? 100000 : 0));""",
}


@needs("bwrap")
class Table(KitTest):
    def check(self, suffix):
        right, broken = self.program(PROGRAMS[suffix], f"all.{suffix}"), self.program("(((", f"bad.{suffix}")
        for folder, words in {"ending": ENDING, "endless": ENDLESS}.items():
            self.write(
                {f"{word}.in": f"{word}\n" for word in words} | {f"{word}.ans": "3" for word in words}, folder
            )
        for sandbox in (
            [],
            ["--sandbox"],
        ):  # Compiling is no part of the test, and is quicker on a free core.
            self.assertEqual(self.verdicts(broken, "--cases", "cases", *sandbox), {"1": "CE"})
            self.verdicts(right, "--cases", "cases", *sandbox)
        if suffix not in OWN_STACKS:  # Or the row would hold whatever the kit did.
            too_small = ["--cases", "ending", "--only", "deep", "--memory-limit", 8, "--time-limit", 30]
            self.assertIn(self.verdicts(right, *too_small)["deep"], ("RE", "MLE"))
        self.keep_the_core_busy()
        for sandbox in ([], ["--sandbox"]):
            with self.subTest(sandbox):
                options = [right, "--memory-limit", MEGABYTES, *sandbox]
                self.assertEqual(self.verdicts(*options, "--cases", "ending", "--time-limit", 30), ENDING)
                self.assertEqual(self.verdicts(*options, "--cases", "endless", "--time-limit", 0.3), ENDLESS)

    def test_cpp(self):
        self.check("cpp")

    def test_python(self):
        self.check("py")

    def test_c(self):
        self.check("c")

    @needs("/usr/bin/javac")
    def test_java(self):
        self.check("java")

    @needs("/usr/bin/rustc")
    def test_rust(self):
        self.check("rs")

    @needs("/usr/bin/fpc")
    def test_pascal(self):
        self.check("pas")

    @needs("/usr/bin/go")
    def test_go(self):
        self.check("go")

    @needs("/usr/bin/node")
    def test_javascript(self):
        self.check("js")
