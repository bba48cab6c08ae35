"""A solution that is only a function, built with the jury's main."""

from kit import SUM_PROBLEM, KitTest, needs, needs_yaml

GRADERS = {
    "cpp/sum.h": "int add(int, int);",
    "cpp/grader.cpp": '#include <cstdio>\n#include "sum.h"\n'
    'int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d", add(a, b)); }',
    "python/run.py": "import solution\nprint(solution.add(*map(int, input().split())))",
    "java/Grader.java": """public class Grader { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        System.out.println(Sum.add(in.nextInt(), in.nextInt())); } }""",
}
SOLUTIONS = {
    "ann.cpp": "#include <sum.h>\nint add(int a, int b) { return a + b; }",
    "bo.py": "def add(a, b): return a + b",
    # Its own main is for trying it at home.
    "cy.java": "public class Sum { static int add(int a, int b) { return a + b; }"
    " public static void main(String[] w) {} }",
}
POLYGON = """<problem><judging><testset name="tests"><time-limit>5000</time-limit>
<memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test/></tests></testset></judging><files><resources>
<file path="files/grader.cpp" for-types="cpp.*"><assets><asset name="solution"/></assets></file>
<file path="files/sum.h" for-types="cpp.*"><assets><asset name="solution"/></assets></file>
</resources></files>
<assets><solutions><solution tag="main"><source path="ann.cpp"/></solution></solutions></assets></problem>"""


class Graders(KitTest):
    def setUp(self):
        super().setUp()
        self.write(GRADERS, "grader")
        self.write(SOLUTIONS, "class")

    @needs("bwrap", "/usr/bin/javac")
    def test_the_option_names_one_in_each_language(self):
        for solution, grader in zip(SOLUTIONS, list(GRADERS)[1:], strict=True):
            for sandbox in ([], ["--sandbox"]):
                self.trial(f"class/{solution}", "--grader", f"grader/{grader}", *sandbox, verdicts=["AC"])

    def test_a_link_that_lacks_main_points_to_the_option(self):
        self.assertIn("--grader", self.trial("class/ann.cpp", "--include", "grader/cpp", verdicts=["CE"])[0])

    def test_stress_builds_the_brute_force_with_it_too_where_it_can(self):
        self.write(
            {
                "wrong.py": "def add(a, b): return a | b",
                "whole.c": '#include <stdio.h>\nint main() { int a; scanf("%d", &a); printf("%d", a + 2); }',
            }
        )
        for brute in ("class/bo.py", "whole.c"):
            shown = self.judge(
                "stress", "wrong.py", brute, "echo 2", "--grader", "grader/python/run.py", status=1
            ).stdout
            self.assertIn("Seed 1 fails" if brute == "whole.c" else "Seed 2 fails", shown)

    @needs("bwrap", "/usr/bin/javac")
    def test_a_problem_s_folder_has_one_for_each_language(self):
        files = {
            "problem.toml": "format = 1\ngenerated.a = {}",
            "generator.py": "print(5, 6)",
            "main.py": SOLUTIONS["bo.py"],
        }
        self.write(SUM_PROBLEM | files | {f"grader/{name}": text for name, text in GRADERS.items()}, "sum")
        self.judge("verify", "./sum", status=0)
        self.program('#include <stdio.h>\nint main() { puts("4"); }', "class/di.c")
        self.assertEqual(
            self.marks("./sum", "--solutions", "class"), {"ann": 100, "bo": 100, "cy": 100, "di": 0}
        )
        self.assertIn(
            "no grader for C, only for: C++, Java, Python",
            self.judge("test", "./sum", "class/di.c", status=1).stdout,
        )

    def test_a_grader_that_lies_in_the_wrong_place_is_named(self):
        for name in ("grader.cpp", "grader/grader.cpp", "grader/c++/grader.cpp"):
            self.write({"problem.toml": "format = 1", name: ""}, folder := f"p{len(name)}")
            self.assertIn("grader/cpp", self.judge("verify", f"./{folder}", status=1).stderr)

    @needs_yaml
    def test_kattis_s_include(self):
        files = {"problem.yaml": "", ".timelimit": "9", "data/secret/1.in": "1 2", "data/secret/1.ans": "3"}
        files |= {f"include/{name}": text for name, text in GRADERS.items() if name.startswith("cpp")}
        files["include/python3/main.py"] = GRADERS["python/run.py"].replace("solution", "bo")
        self.write(
            files | {f"submissions/accepted/{name}": SOLUTIONS[name] for name in ("ann.cpp", "bo.py")}, "sum"
        )
        self.assertIn("2 passed", self.judge("verify", "./sum", status=0).stdout)

    @needs_yaml
    def test_an_included_script_is_a_library_or_the_entry_and_has_the_constants(self):
        files = {".timelimit": "9", "data/secret/1.in": "1 2", "data/secret/1.ans": "3"}
        files["problem.yaml"] = "problem_format_version: 2025-09\nconstants: {three: 3}"
        for folder, included, text, solution in [
            ("library", "python3/grader.py", "THREE = {{three}}", "import grader\nprint(grader.THREE)"),
            ("entry", "default/__main__.py", "import mine\nprint(mine.THREE)", "THREE = 3"),
        ]:
            self.write(files | {f"include/{included}": text}, folder)
            self.judge("test", f"./{folder}", self.program(solution, "mine.py"), status=0)

    @needs_yaml
    def test_a_language_s_included_files_are_added_to_the_default_ones(self):
        files = {"problem.yaml": "", ".timelimit": "9", "data/secret/1.in": "", "data/secret/1.ans": "3"}
        files |= {"include/default/one.py": "N = 1", "include/default/two.py": "N = 0"}
        self.write(files | {"include/python3/two.py": "N = 2"}, "sum")
        self.judge("test", "./sum", self.program("import one, two; print(one.N + two.N)"), status=0)

    def test_polygon_s_resources_for_solutions(self):
        files = {f"files/{name[4:]}": text for name, text in GRADERS.items() if name.startswith("cpp")}
        self.write(
            files | {"problem.xml": POLYGON, "ann.cpp": SOLUTIONS["ann.cpp"], "tests/01": "1 2"}, "sum"
        )
        self.assertEqual(self.verdicts("./sum", "--solution", "echo 3"), {"01": "AC"})
        self.assertEqual(self.verdicts("./sum", "class/ann.cpp"), {"01": "AC"})


class NamedFile(KitTest):
    """A right solution lies beside the one that is named, under the name that the grader uses."""

    def test_a_python_grader_that_imports_another_name_is_ce_with_that_name(self):
        self.write({"add.py": SOLUTIONS["bo.py"], "wrong.py": "def add(a, b): return 0"})
        self.set_variables(PYTHONPATH=self.folder)
        for importing in ("import add", "add = __import__('add')"):
            self.program(f"{importing}\nprint(add.add(1, 2))", "grader.py")
            self.trial("add.py", "--grader", "grader.py", verdicts=["AC"])
            shown, _ = self.trial("wrong.py", "--grader", "grader.py", verdicts=["CE"])
            self.assertIn("call the solution add.py", shown)
        stress = self.judge("stress", "wrong.py", "add.py", "echo", "--grader", "grader.py", status=1)
        self.assertIn("call the solution add.py", stress.stderr)

    def test_a_stub_among_the_grader_s_files_is_not_judged_in_its_place(self):
        files = {"grader/python/grader.py": "import add\nprint(3)", "grader/python/add.py": ""}
        self.write({"problem.toml": "format = 1", "tests/1.in": "", "tests/1.ans": "3"} | files, "sum")
        self.assertEqual(self.verdicts("./sum", self.program("1 / 0", "add.py")), {"1": "CE"})

    @needs("javac")
    def test_a_java_grader_finds_no_class_beside_the_solution(self):
        wrong = "public class Other { static int add(int a, int b) { return 0; } }"
        self.write({"Sum.java": SOLUTIONS["cy.java"], "Other.java": wrong})
        self.program(GRADERS["java/Grader.java"], "Grader.java")
        self.assertIn("Sum", self.trial("Other.java", "--grader", "Grader.java", verdicts=["CE"])[0])
        self.program(GRADERS["java/Grader.java"] + SOLUTIONS["cy.java"].removeprefix("public"), "Grader.java")
        shown, _ = self.trial("Other.java", "--grader", "Grader.java", verdicts=["CE"])
        self.assertIn("never uses the class Other", shown)

    @needs_yaml
    def test_a_grader_s_file_replaces_the_solution_s_own_copy_of_it(self):
        grader = '#include <stdio.h>\nint three();\nint main() {{ printf("%d", three() {}); }}'
        files = {"problem.yaml": "", ".timelimit": "9", "data/secret/1.in": "", "data/secret/1.ans": "3"}
        self.write(files | {"include/c/grader.c": grader.format("")}, "sum")
        own = {"grader.c": grader.format("+ 1"), "three.c": "int three() { return 3; }"}
        self.write(own, "sum/submissions/accepted/jury")
        self.assertIn("ok   accepted/jury is AC", self.judge("verify", "./sum", status=0).stdout)

    def test_a_grader_in_another_language_is_refused_as_such(self):
        self.write({"a.pas": "unit a; interface implementation end.", "grader.pas": "uses a; begin end."})
        refusal = self.judge("test", "a.pas", "--grader", "grader.pas", "--cases", "cases", status=1)
        self.assertIn("graders are for C, C++, Java and Python", refusal.stderr)


class Stubs(KitTest):
    def test_a_stub_among_the_grader_s_files_is_never_judged(self):
        grader = {
            "grader/c/grader.c": '#include <stdio.h>\nint one(), add(); int main() { printf("%d", add()); }',
            "grader/c/library.c": "int one() { return 1; }",
        }
        self.write(grader | {"problem.toml": "format = 1", "tests/1.in": "", "tests/1.ans": "3"}, "p")
        self.write({"right.c": "int one(); int add() { return one() + 2; }", "empty.c": ""})
        self.assertEqual(self.verdicts("./p", "right.c"), {"1": "AC"})
        self.assertEqual(self.verdicts("./p", "empty.c"), {"1": "CE"})
        self.program("int add() { return 3; }", "p/grader/c/stub.c")
        for solution in ("right.c", "empty.c"):
            self.assertIn("remove the stub", self.judge("test", "./p", solution, status=1).stderr)
