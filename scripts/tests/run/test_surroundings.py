"""A verdict does not depend on threads, on the sandbox or on who asks."""

import resource
import subprocess

from kit import KitTest, needs

from judgekit.build.java import main_class, outline_of

THREADS = """#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
void* work(void* unused) { %s; return unused; }
int main() {
    pthread_t threads[8];
    for (int i = 0; i < 8; ++i) pthread_create(&threads[i], 0, work, 0);
    for (int i = 0; i < 8; ++i) pthread_join(threads[i], 0);
    puts("3");
}"""
WORK = "while (clock() < CLOCKS_PER_SEC * 0.6)"
# The kernel holds the parent of vfork as it holds a program that waits for a disk, or for another's lock.
HELD = """#include <poll.h>
#include <stdio.h>
#include <unistd.h>
int main() { if (vfork() == 0) poll(0, 0, %d), _exit(0); usleep(%d); puts("3"); }"""
# Its children work for a second in all, each too briefly to be seen twice.
UNREPORTED = """#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
int main() {
    signal(SIGCHLD, SIG_IGN);
    for (int i = 0; i < 250; ++i, wait(0)) if (%s() == 0) { while (clock() < 4000); _exit(0); }
    puts("3");
}"""


@needs("bwrap")
class BothWays(KitTest):
    def both(self, verdict, text, *options, name="solution.py"):
        for sandbox in ([], ["--sandbox"]):
            with self.subTest(sandbox):
                self.expect(verdict, text, *options, *sandbox, name=name)

    def test_threads_that_wait_for_each_other_hide_no_sleep(self):
        self.use_one_core()
        self.both("TLE", THREADS % f"{WORK}; usleep(800000)", "--time-limit", 1, name="then.c")
        self.both("TLE", THREADS % f"usleep(800000); {WORK}", "--time-limit", 1, name="first.c")

    def test_threads_on_a_busy_core_are_in_time(self):
        self.keep_the_core_busy()
        self.both("AC", THREADS % WORK, "--time-limit", 1, name="busy.c")

    def test_time_in_which_the_kernel_holds_it_is_not_its_own(self):
        self.both("AC", HELD % (700, 0), "--time-limit", 0.3, name="held.c")
        self.both("TLE", HELD % (100, 700_000), "--time-limit", 0.3, name="then.c")

    def test_one_that_is_held_for_ever_is_tle(self):
        self.expect("TLE", HELD % (-1, 0), "--time-limit", 0.3, name="endless.c")

    def test_children_whose_time_linux_does_not_report_are_on_the_clock(self):
        for start in ("fork", "vfork"):
            self.both("TLE", UNREPORTED % start, "--time-limit", 0.3, name=f"{start}.c")

    def test_endless_threads_are_tle(self):
        self.use_one_core()
        self.both("TLE", THREADS % "for (volatile int i;; i = 1)", "--time-limit", 0.3, name="endless.c")

    def test_endless_short_processes_are_tle(self):
        self.both("TLE", "import os\nwhile True: os.system('true')", "--time-limit", 0.5)

    @needs("/usr/bin/node")
    def test_a_program_that_is_right_into_a_file_is_right(self):
        self.case("1", b"", b"7\n" * 200_000)
        self.both("AC", "console.log('7\\n'.repeat(200000)); process.exit(0)", name="exits.js")

    def test_a_stream_may_be_opened_by_its_name(self):
        self.both(
            "AC",
            "open('/dev/stderr', 'w')\n"
            "print(len(open('/dev/stdin').read()) - 1, file=open('/dev/stdout', 'w'))",
        )

    def test_multiprocessing_works(self):
        self.both("AC", "from multiprocessing import Pool\nprint(sum(Pool(2).map(int, input().split())))")

    def test_the_user_s_settings_reach_no_solution(self):
        self.start_the_kit_afresh()
        self.set_variables(LC_NUMERIC="de_DE.UTF-8", LANG="de_DE.UTF-8", PYTHONUNBUFFERED=1, PYTHONOPTIMIZE=1)
        limits = resource.getrlimit(resource.RLIMIT_CORE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_CORE, limits)
        resource.setrlimit(resource.RLIMIT_CORE, (limits[1], limits[1]))
        self.case("1", b"", b"C.UTF-8 None False 0 0")
        self.both(
            "AC",
            "import os, resource, sys\n"
            "print(os.getenv('LANG'), os.getenv('LC_NUMERIC'), sys.stdout.write_through,"
            " sys.flags.optimize, resource.getrlimit(resource.RLIMIT_CORE)[0])",
        )

    def test_no_process_in_the_sandbox_has_the_user_s_variables(self):
        self.start_the_kit_afresh()
        self.set_variables(MY_TOKEN="hush")
        peek = (
            "import glob, os\nprint(3 + sum('hush' in open(name).read() "
            "for name in glob.glob('/proc/[0-9]*/environ') if os.access(name, os.R_OK)))"
        )
        self.expect("AC", peek, "--sandbox")


class Variables(KitTest):
    def test_a_source_gets_a_short_list_and_a_command_line_gets_all(self):
        self.set_variables(TAB=1, PYENV_MINE=2, MY_OWN=3, XDG_CONFIG_HOME=self.folder / "config")
        source = "import os; print(*(os.getenv(name, '-') for name in ('TAB', 'PYENV_MINE', 'MY_OWN')))"
        self.case("1", b"", b"- 2 -")
        self.expect("AC", source)
        self.program("format = 1\n[python]\ninherits = ['MY_*']", "config/solverkit/languages.toml")
        self.case("1", b"", b"- 2 3")
        self.expect("AC", source)
        self.case("1", b"", b"1 2 3")
        self.trial("python3 solution.py", verdicts=["AC"])

    def test_a_relative_search_path_holds_in_a_fresh_folder(self):
        self.program("ANSWER = 3", "lib/helper.py")
        for path, module in [("lib", "helper"), (":/nowhere", "lib.helper")]:
            self.set_variables(PYTHONPATH=path)
            self.expect("AC", f"from {module} import ANSWER; print(ANSWER)", name="elsewhere/a.py")


class OtherLocales(KitTest):
    def use_latin_1_in_german(self):
        name = "de_DE.ISO-8859-1"
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / name], check=True)
        self.start_the_kit_afresh()
        self.set_variables(LOCPATH=self.folder, LC_ALL=name)

    @needs("localedef", "javac")
    def test_java_writes_a_decimal_point_for_a_german(self):
        self.use_latin_1_in_german()
        self.case("1", b"", b"1.5")
        source = 'class A { public static void main(String[] a) { System.out.printf("%.1f", 1.5); } }'
        self.expect("AC", source, name="A.java")

    @needs("localedef")
    def test_cyrillic_output_is_shown_under_latin_1(self):
        self.use_latin_1_in_german()
        self.assertIn(r"found '\u0436'", self.expect("WA", "print('ж')")[0])


def java_class(name, prints, modifier=""):
    return (
        f"{modifier} class {name} {{ public static void main(String[] a) {{ "
        f"System.out.println({prints}); }} }}\n"
    )


@needs("javac")
class Java(KitTest):
    def test_the_main_class_is_the_public_one_then_the_file_s_then_main(self):
        decoy = "class Solver { void main(int a) {} static void main(long b) {} }\n"
        wrong = java_class("Helper", 0) + java_class("Main", 0)
        for name, source, chosen in [
            ("x.java", decoy + java_class("Sum", 3), "Sum"),
            ("y.java", java_class("Helper", 0) + java_class("Main", 3).replace("[]", "..."), "Main"),
            ("Helper.java", wrong + java_class("Sum", 3, "public"), "Sum"),
            ("Sum.java", wrong + java_class("Sum", 3), "Sum"),
        ]:
            self.assertEqual(main_class([outline_of(source)], name.removesuffix(".java")), chosen)
        self.expect("AC", wrong + java_class("Sum", 3), name="Sum.java")

    def test_it_knows_that_it_is_judged(self):
        self.expect(
            "AC", java_class("A", 'System.getProperty("ONLINE_JUDGE") == null ? 0 : 3'), name="A.java"
        )

    def test_one_array_may_take_most_of_the_limit_and_no_more(self):
        source = java_class(
            "A", "new byte[new java.util.Scanner(System.in).nextInt() << 20].length > 0 ? 3 : 0"
        )
        self.case("1", b"230", b"3")
        self.case("2", b"260", b"3")
        self.trial(self.program(source, "A.java"), "--time-limit", 30, verdicts=["AC", "MLE"])

    def test_a_helper_class_may_lie_beside_it(self):
        self.program("public class Helper { static int three() { return 3; } }", "Helper.java")
        self.expect("AC", java_class("A", "Helper.three()"), name="A.java")

    @needs("bwrap", "/usr/bin/javac")
    def test_a_thread_that_cannot_start_is_no_mle(self):
        sleeper = 'new Thread(null, () -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }, "", 1)'
        body = f"try {{ for (int i = 0; i < 999; ++i) {sleeper}.start(); }}"
        body += "catch (Error e) { e.printStackTrace(); }"
        source = f"class A {{ public static void main(String[] a) {{ {body} System.exit(1); }} }}"
        self.assertIn(
            "native thread", self.expect("RE", source, "--sandbox", "--time-limit", 30, name="A.java")[0]
        )
