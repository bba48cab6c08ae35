"""Each language of the table, with and without the sandbox."""

from kit import ADD, KitTest, needs

from programs import ROOT

SOURCES = {
    "c": '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); }',
    "cpp": '#include <cstdio>\nint main() { auto a = new int[2]; scanf("%d %d", a, a + 1); '
    'printf("%d", a[0] + a[1]); }',
    "py": ADD,
    "java": """\ufeffpackage contest.day1;  // public class Decoy {
        class Helper { static int add(int a, int b) { return a + b; } }
        public final class Sum { public static void main(String[] words) {
            var in = new java.util.Scanner(System.in);
            System.out.println(Helper.add(in.nextInt(), in.nextInt())); } }""",
    "rs": """fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()); }""",
    "pas": "var a, b: longint; begin read(a, b); writeln(a + b) end.",
    "go": 'package main\nimport "fmt"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }',
    "js": "console.log(require('fs').readFileSync(0, 'utf8').split(' ').reduce((a, b) => +a + +b))",
}


class Languages(KitTest):
    def check(self, suffix, crashing_checker=None):
        name, options = f"my first.try {{1}}.{suffix}", ("--time-limit", 60)
        self.expect("AC", SOURCES[suffix], *options, name=name)
        self.assertTrue(self.expect("CE", "begin (((", name=f"broken.{suffix}")[1]["detail"])
        if crashing_checker:
            self.trial(
                "echo 3", "--checker", self.program(crashing_checker, f"checker.{suffix}"), verdicts=["JE"]
            )

    def test_c(self):
        self.check("c")

    def test_cpp(self):
        self.check("cpp")

    def test_python_runs_as_python3_would_run_it(self):
        self.check("py")
        self.program("ANSWER = 3", "beside.py")
        self.expect("AC", "import sys, beside; print(beside.ANSWER + sys.flags.no_site)")

    @needs("javac")
    def test_java(self):
        self.check("java", "class A { public static void main(String[] words) { words[9].length(); } }")

    @needs("rustc")
    def test_rust(self):
        self.check("rs", "fn main() { panic!() }")

    @needs("fpc")
    def test_pascal(self):
        self.check("pas", "var f: text; begin assign(f, 'nowhere'); reset(f) end.")

    @needs("go")
    def test_go(self):
        self.check("go", "package main\nfunc main() { panic(1) }")

    @needs("node")
    def test_javascript(self):
        self.check("js", "null.a")
        self.check("js", 'throw "a text"')

    @needs("bwrap", "/usr/bin/javac", "/usr/bin/rustc", "/usr/bin/fpc", "/usr/bin/go", "/usr/bin/node")
    def test_a_class_is_marked_in_every_language_under_the_sandbox(self):
        self.write(
            {"problem.toml": "format = 1\ntime_limit = 60", "tests/1.in": "1 2\n", "tests/1.ans": "3\n"},
            "sum",
        )
        self.write({f"{suffix}.{suffix}": text for suffix, text in SOURCES.items()}, "class")
        table = self.judge("grade", "./sum", "--solutions", "class", "--jobs", 2, status=0).stdout
        self.assertEqual(
            [line.split() for line in table.splitlines()[1:]],
            [[name, "100", "100"] for name in sorted(SOURCES)],
        )


class UsersTable(KitTest):
    def table(self, text):
        self.set_variables(XDG_CONFIG_HOME=self.folder / "config")
        self.program(text, "config/solverkit/languages.toml")

    def test_it_adds_a_language_and_replaces_a_key(self):
        self.table(
            """format = 1
            [shell]
            suffixes = [".shell"]
            compile = "cp {source} {folder}/copy"
            run = "sh {folder}/copy {memory}"
            [python]
            run = "python3 -O {source}"
            """
        )
        self.expect("AC", "echo $(($1 - 97))", "--memory-limit", 100, name="my {first}.shell")
        self.expect("AC", "assert False; print(3)")
        self.expect("CE", "print(")

    def test_its_debug_flags_add_to_ours(self):
        self.table("format = 1\n[c]\ndebug_flags = '-DMOST=2147483647'")
        source = "#ifndef MOST\n#define MOST 0\n#endif\nint main(int n, char** w) { n += MOST; return 0; }"
        self.assertIn("overflow", self.expect("RE", source, "--debug", name="a.c")[1]["detail"])

    @needs("pypy3")
    def test_python_s_syntax_is_checked_by_the_python_that_runs_it(self):
        source = "try: print(3)\nexcept* OSError: pass"
        self.expect("AC", source)
        self.table("format = 1\n[python]\nrun = 'pypy3 {source}'")
        self.expect("CE", source)

    def test_a_bad_one_names_its_file_and_key(self):
        for text, message in [
            ("[perl]", "the key 'format' is missing"),
            ("format = 1\n[perl]\nrun = 'perl'", "'perl.suffixes' is missing"),
            ("format = 1\n[perl]\nsuffixes = ['pl']", "perl.suffixes: found 'pl'"),
            ("format = 1\n[cpp]\ncompiler = 'g++'", "found 'cpp.compiler'"),
            ("format = 1\n[cpp]\nrun = '{sorce}'", "cpp.run: found {sorce}"),
            ("format = 1\n[python]\nrun = 'python3'", "python.run: found 'python3', expected a command with"),
            ("format = 1\n[cpp]\ncrash = '('", "cpp.crash: missing )"),
        ]:
            self.table(text)
            stderr = self.judge("test", self.program(ADD), "--cases", "cases", status=1).stderr
            self.assertIn("languages.toml: ", stderr)
            self.assertIn(message, stderr)


class OddSources(KitTest):
    def test_a_source_is_read_as_editors_save_it(self):
        for name, content in {
            "wide.cpp": SOURCES["cpp"].encode("utf-16"),
            "wide.py": ADD.encode("utf-16"),
            "notepad.c.txt": SOURCES["c"],
            "heapq.py": f"from heapq import heappush\n{ADD}",
            "LOUD.CC": SOURCES["cpp"],
            "declared.py": f"# coding: cp1251\n# сума\n{ADD}".encode("cp1251"),
        }.items():
            self.expect("AC", content, name=name)

    def test_one_that_must_be_copied_still_finds_its_neighbours(self):
        self.write({"beside.py": "THREE = 3", "beside.h": "#include <stdio.h>"})
        self.expect("AC", "import beside; print(beside.THREE)", name="a.py.txt")
        self.expect("AC", '#include "beside.h"\nint main() { puts("3"); }'.encode("utf-16"), name="a.c")

    def test_a_neighbour_hides_no_standard_header_and_may_lie_in_another_folder(self):
        self.write({"here/cstdio": b"\x7fELF", "there/three.h": "const int three = 3;"})
        source = '#include <cstdio>\n#include "../there/three.h"\nint main() { printf("%d", three); }'
        self.expect("AC", source, name="here/a.cpp")

    @needs("node", "rustc")
    def test_a_language_that_goes_by_the_file_s_place_finds_its_neighbours(self):
        self.write({"three.txt": "3", "three.js": "exports.n = 3", "three.rs": "pub const N: i32 = 3;"})
        self.expect("AC", "import pathlib; print(pathlib.Path(__file__).with_name('three.txt').read_text())")
        self.expect("AC", "console.log(require('./three').n)", name="a.js")
        self.expect("AC", 'mod three; fn main() { println!("{}", three::N) }', name="a.rs")

    @needs("bwrap")
    def test_our_library_is_found_with_no_option(self):
        source = """#include <solverkit/io.hpp>
            int main() { solverkit::Input in; solverkit::Output out;
                out << in.read<int>() + in.read<int>(); }"""
        for sandbox in ([], ["--sandbox"]):
            self.expect("AC", source, *sandbox, name="a.cpp")
        solution = f'#include "{ROOT}/solvers/bishop-path/judge/submission.cpp"\n// solverkit/'
        self.assertIn("No such file", self.expect("CE", solution, "--sandbox", name="a.cpp")[0])

    def test_python_that_is_not_utf_8_is_ce(self):
        self.assertIn("save it as UTF-8", self.expect("CE", f"{ADD}# сума".encode("cp1251"))[0])

    @needs("fpc")
    def test_a_library_is_ce(self):
        self.expect("CE", "unit lone; interface implementation end.", name="lone.pas")
