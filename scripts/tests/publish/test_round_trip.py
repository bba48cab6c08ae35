"""A problem that passes verify is exported in each format, read back, and passes verify again."""

import re
import zipfile

from kit import ADD, SUM_GROUPS, SUM_PROBLEM, TESTLIB_PROBLEM, KitTest, needs, needs_yaml
from publish.host import FORMATS, essence_of

BASE = SUM_PROBLEM | {"statement.tex": "Add.", "tests/sample.in": "1 2\n", "tests/sample.ans": "3\n"}
# Wrong on `large`, which comes first at home, and crashing on the sample, which comes first at a host.
MIXED = "a, b = map(int, input().split()); assert a != 1; print(a + b - (a == 70))"
CMS_IN_PYTHON = (
    "import sys\nprint(float(open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()))"
)
CMS_IN_C = """#include <stdio.h>
int number(char* name) { int n = -1; fscanf(fopen(name, "r"), "%d", &n); return n; }
int main(int n, char** w) { char c; printf("%d", number(w[2]) == number(w[3])); }"""
NO_PERCENT_IN_PYTHON = """import sys
if open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split():
    sys.stderr.write("partially correct (0)")"""
NO_PERCENT_IN_C = CMS_IN_C.replace(
    'printf("%d", number(w[2]) == number(w[3]))',
    'if (number(w[2]) != number(w[3])) fputs("partially correct (0)", stderr)',
)

GRADERS = {
    "grader/cpp/add.h": "int add(int a, int b);",
    "grader/cpp/main.cpp": '#include <cstdio>\n#include "add.h"\n'
    'int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d", add(a, b)); }',
    "grader/python/grader.py": "import solution\nprint(solution.add(*map(int, input().split())))",
    "grader/java/Grader.java": """public class Grader { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }""",
    "main.cpp": '#include "add.h"\nint add(int a, int b) { return a + b; }',
    "add.py": "def add(a: int | None, b): return a + b",
    "twice.py": "def add(a, b): return 2 * a",
    "Adder.java": "class Adder { static int add(int a, int b) { return a + b; } }",
}


@needs_yaml
@needs("pandoc")
class RoundTrip(KitTest):
    def export(self, form, folder="sum"):
        result = self.judge("export", f"./{folder}", f"out/{form}", "--format", form, status=0)
        self.warnings = result.stderr
        return self.folder / result.stdout.strip()

    def check(self, settings, files=(), solutions=1, folder="sum", is_sound=True, run_in=("legacy",)):
        """Runs the package in the formats of `run_in`, and requires that all formats read back alike."""
        self.write(BASE | {"problem.toml": f"format = 1\n{settings}"} | dict(files), folder)
        if is_sound:
            self.judge("verify", f"./{folder}", status=0)
        packages = {form: self.export(form, folder) for form in FORMATS}
        for form, package in packages.items():
            with self.subTest(form):
                self.assertEqual(essence_of(package), essence_of(packages["legacy"]))
                if form in run_in:
                    shown = self.judge("verify", package, status=0).stdout
                    self.assertEqual(shown.count(": slowest"), solutions, shown)

    def test_each_label_keeps_its_solution(self):
        labels = {
            "mixed.py": '"WA"',
            "hoard.py": '"MLE"',
            "either.py": '["WA", "TLE"]',
            "юля.py": '"AC"',
            "оля.py": '"AC"',
        }
        files = {
            "mixed.py": MIXED,
            "hoard.py": "hoard = b'x' * (150 << 20)",
            "either.py": "import time; time.sleep(9) if input()[0] == '1' else print(0)",
            "юля.py": ADD,
            "оля.py": ADD,
        }
        listed = "\n".join(f'"{name}" = {label}' for name, label in labels.items())
        self.check(f"time_limit = 1\nmemory_limit = 50\n[submissions]\n{listed}", files, 6, run_in=FORMATS)

    def test_testlib_s_tools(self):
        files = {name: text for name, text in TESTLIB_PROBLEM.items() if name != "problem.toml"}
        answers = {
            "tests/small.in": "22\n",
            "tests/small.ans": "11\n",
            "tests/large.in": "99\n",
            "tests/large.ans": "49.5",
        }
        self.check(TESTLIB_PROBLEM["problem.toml"].removeprefix("format = 1"), files | answers)

    def test_a_checker_that_gives_no_points_rejects_at_the_host_too(self):
        for number, (style, name, checker) in enumerate(
            [
                ("cms", "checker.py", CMS_IN_PYTHON),
                ("cms", "checker.c", CMS_IN_C),
                ("testlib", "checker.py", NO_PERCENT_IN_PYTHON),
                ("testlib", "checker.c", NO_PERCENT_IN_C),
            ]
        ):
            settings = f"checker_style = '{style}'\nsubmissions = {{ 'four.py' = 'WA' }}"
            # The two in C let an output go on after its number, which verify refuses.
            files, form = {name: checker, "four.py": "print(4)"}, FORMATS[number % len(FORMATS)]
            self.check(settings, files, 2, f"sum{number}", name.endswith(".py"), [form])

    def test_an_exact_answer_with_no_last_line_end(self):
        answers = {
            f"tests/{name}.ans": text for name, text in {"small": "4", "large": "150", "sample": "3"}.items()
        }
        self.check(
            "compare = 'exact'", answers | {"main.py": "print(sum(map(int, input().split())), end='')"}
        )
        self.assertIn("no last line end", self.warnings)

    def test_letter_case_past_ascii(self):
        answers = {f"tests/{name}.ans": "ТАК 1\n" for name in ("small", "large", "sample")}
        files = answers | {
            "main.py": "print('так', 1.05)",
            "no.py": "print('ні', 1)",
            "far.py": "print('так', '0_1')",  # Python's float() would take that for 1.
        }
        self.check(
            "ignore_case = true\ntolerance = 0.1\nsubmissions = { 'no.py' = 'WA', 'far.py' = 'WA' }", files, 3
        )

    def test_online_judge_is_defined_for_a_host_that_does_not(self):
        source = '#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nputs("3"); }'
        self.write(
            BASE | {"problem.toml": "format = 1\nsubmissions = { 'home.c' = 'AC' }", "home.c": source}, "sum"
        )
        self.trial(
            self.export("legacy") / "submissions/accepted/home.c", "--flags=-UONLINE_JUDGE", verdicts=["AC"]
        )

    @needs("javac")
    def test_java_has_a_folder_that_domjudge_finds(self):
        source = """class Sum { public static void main(String[] a) {
            var in = new java.util.Scanner(System.in);
            if (System.getProperty("ONLINE_JUDGE") != null)
                System.out.println(in.nextInt() + in.nextInt()); } }"""
        self.check("submissions = { 'a.java' = 'AC' }", {"a.java": source}, 2, run_in=["2025-09"])
        with zipfile.ZipFile(self.folder / "out/domjudge/sum.zip") as package:
            self.assertIn("submissions/accepted/a/", package.namelist())
            self.assertNotIn(b"ONLINE_JUDGE", package.read("submissions/accepted/a/Sum.java"))
            self.assertTrue(package.read("submissions/accepted/a/Sum.java").endswith(b"\n"))
        listed = (self.folder / "out/2025-09/sum/submissions/submissions.yaml").read_text()
        self.assertIn("accepted/a:\n  entrypoint: Sum", listed)

    def test_a_solution_that_fails_in_two_ways_is_in_no_standard_folder(self):
        perl = "[perl]\nname = 'Perl'\nsuffixes = ['.pl']\nrun = 'perl {source}'"
        self.program(f"format = 1\n{perl}", "settings/solverkit/languages.toml")
        self.set_variables(XDG_CONFIG_HOME=self.folder / "settings")
        in_perl = "my ($a, $b) = split ' ', <STDIN>; die if $a == 1; print $a + $b - ($a == 70);\n"
        files = {"mixed.py": MIXED, "other.pl": in_perl, "four.py": "print(4)"}
        self.check(
            "submissions = { 'mixed.py' = 'WA', 'other.pl' = 'WA', 'four.py' = 'WA' }",
            files,
            4,
            run_in=FORMATS,
        )
        folder = self.folder / "out/legacy/sum/submissions"
        self.assertEqual((folder / "rejected/other.pl").read_text(), in_perl)
        self.assertRegex(
            (folder / "rejected/mixed.py").read_text(), "# @EXPECTED_RESULTS@: RUN_TIME_ERROR\n$"
        )
        self.assertNotIn("@", (folder / "wrong_answer/four.py").read_text())

    @needs("javac")
    def test_graders_are_included_with_the_entry_that_a_host_looks_for(self):
        labels = "[submissions]\n'add.py' = 'AC'\n'Adder.java' = 'AC'\n'twice.py' = 30\n"
        self.write(BASE | GRADERS | {"problem.toml": f"format = 1\n{SUM_GROUPS}{labels}"}, "sum")
        (self.folder / "sum/main.py").unlink()
        for form, entry in {"legacy": "main.py", "2025-09": "__main__.py"}.items():
            package = self.export(form)
            shown = self.judge("verify", package, status=0).stdout
            self.assertEqual(re.findall(r"s, score (\d+)", shown), ["100", "100", "100", "30"])
            self.assertTrue((package / "include/python3" / entry).exists())
            self.assertIn("Grader.main(", (package / "include/java/Main.java").read_text())
        self.assertIn("languages:\n- cpp\n- java\n- python3\n", (package / "problem.yaml").read_text())
        self.assertIn("grader/: DOMjudge cannot", self.refusal("domjudge"))

    def refusal(self, form):
        shown = self.judge("export", "./sum", "refused", "--format", form, status=1).stderr
        self.assertFalse((self.folder / "refused").exists())
        return shown

    def test_what_would_change_a_score_is_refused_by_name(self):
        self.write(
            BASE | {"problem.toml": "format = 1\ngroups.half = { points = 12.5, cases = ['*'] }"}, "sum"
        )
        self.assertIn("groups.half: found 12.5 points", self.refusal("2025-09"))
        self.judge("export", "./sum", "flat", "--format", "2025-09", "--pass-fail", status=0)
        self.assertIn("score 12.5", self.judge("verify", self.export("legacy"), status=0).stdout)
        self.program("format = 1\ninput_file = 'sum.dat'", "sum/problem.toml")
        for form in FORMATS:
            self.assertIn("uses sum.dat", self.refusal(form))

    def test_a_file_that_a_program_needs_beside_it_is_refused_by_name(self):
        java = {"A.java": "class A { int a = Helper.a; }", "Helper.java": "class Helper { static int a; }"}
        checker = {"checker.py": "open(__file__ + '/../table.txt')", "table.txt": ""}
        for needed, settings, files in [
            ("Helper.java", "submissions.'A.java' = 'AC'", java),
            ("table.txt", "", checker),
        ]:
            self.write(BASE | {"problem.toml": f"format = 1\n{settings}"} | files, "sum")
            self.assertIn(f"{needed} from beside it", self.judge("export", "./sum", "out", status=1).stderr)

    def test_a_group_s_limits_reach_the_validator(self):
        validator = """import re, sys
text, most = sys.stdin.buffer.read(), 99 if sys.argv[1:] != ["9", "--group", "small"] else 9
sys.exit(not re.fullmatch(rb"[1-9]\\d? [1-9]\\d?\\n", text) or max(map(int, text.split())) > most)"""
        groups = SUM_GROUPS.replace("points = 30", "points = 30, validator_arguments = '9'")
        self.check(f"style = 'testlib'\n{groups}", {"validator.py": validator})
        for form in ("legacy", "2025-09"):
            package = self.folder / "out" / form / "sum"
            next(package.glob("data/secret/1-small/*.in")).write_text("10 1\n")
            next(package.glob("data/secret/1-small/*.ans")).write_text("11\n")
            self.assertRegex(self.judge("verify", package, status=1).stdout, "FAIL.*validator.*\n.*1-small")

    def test_an_interactive_sample_is_a_dialogue_and_its_secret_is_not_for_download(self):
        interactor = """import sys
a, b, secret = open(sys.argv[1]).read().split()
print(a, b, flush=True)
sys.exit(sys.stdin.readline().strip() != str(int(a) + int(b)))"""
        cases = {f"tests/{name}.in": "1 2 777\n" for name in ("sample", "small", "large")}
        self.check("", cases | {"interactor.py": interactor}, run_in=["2025-09", "domjudge"])
        for form in ("legacy", "2025-09"):
            samples = self.folder / "out" / form / "sum/data/sample"
            self.assertEqual((samples / "sample.interaction").read_text(), "<1 2\n>3\n")
        self.assertEqual((samples / "sample.in.download").read_text(), "1 2\n")
        with zipfile.ZipFile(self.folder / "out/domjudge/sum.zip") as package:
            self.assertIn(b"validation: custom interactive\n", package.read("problem.yaml"))
            self.assertIn(b"<pre>\n1 2</pre>", package.read("problem.html"))

    def test_different_folders_get_different_names(self):
        folders = ("яблука", "груші", "задача1", "вправа1", "a-b", "ab", "two-sum")
        for folder in folders:
            self.write(BASE, folder)
        names = [self.export("legacy", folder).name for folder in folders]
        self.assertEqual((len(set(names)), names[-2:]), (len(folders), ["ab", "twosum"]))
        self.assertRegex("".join(names), r"\A[a-z0-9]+\Z")
        self.program("format = 1\nshort_name = 'apples'", "яблука/problem.toml")
        self.assertEqual(self.export("legacy", "яблука").name, "apples")
