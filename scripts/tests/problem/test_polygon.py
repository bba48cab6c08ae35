"""Small Polygon packages, sound and damaged."""

import re
import shutil

from kit import ADD, ADD_IN_AWK, KitTest, needs, zipped
from packages import Package

from judgekit.errors import KitError

XML = """<?xml version="1.0" encoding="utf-8"?>
<problem short-name="sum">
  <names><name language="english" value="The Sum"/></names>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>2000</time-limit><memory-limit>209715200</memory-limit><test-count>4</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" group="a" points="10"/>
        <test method="generated" cmd="gen 2 2" group="a" points="20"/>
        <test method="generated" cmd="gen 4 0" group="b" points="30"/>
        <test method="manual" group="b" points="40"/>
      </tests>
      <groups>
        <group name="a" points-policy="each-test"/>
        <group name="b" points-policy="complete-group"><dependencies/></group>
      </groups>
    </testset>
  </judging>
  <files><executables><executable><source path="files/gen.c" type="c.gcc"/></executable></executables></files>
  <assets>
    <checker><source path="files/check.py" type="python.3"/></checker>
    <validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
    <solutions>
      <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
      <solution tag="wrong-answer"><source path="solutions/four.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>"""
CHECKER = """import sys
output, answer = (open(name).read().split() for name in sys.argv[2:])
if output[0] == "points": print(*output, file=sys.stderr); sys.exit(7)
sys.exit(output != answer)"""
PACKAGE = {
    "problem.xml": XML,
    "tests/01": "1 2\r\n",
    "tests/04": "3 1\r\n",
    "files/tests/checker-tests/01": "no case",
    "files/print.h": "#include <stdio.h>",
    "files/gen.c": '#include <print.h>\nint main(int n, char** w) { printf("%s %s\\n", w[1], w[2]); }',
    "files/check.py": CHECKER,
    "files/val.py": "import sys; assert b'\\r' not in sys.stdin.buffer.read() and sys.argv[-1] in 'ab'",
    "solutions/main.py": ADD,
    "solutions/four.py": "print(4)",
}
FOUR_S_FAILURES = {"01": "WA"}  # Those of a solution that always prints 4.


class Polygon(KitTest):
    def package(self, old="", new="", without=""):
        shutil.rmtree(self.folder / "sum", ignore_errors=True)
        self.assertIn(old, XML)
        files = PACKAGE | {"problem.xml": XML.replace(old, new)}
        self.write({name: text for name, text in files.items() if name != without}, "sum")

    def read(self, *changes):
        self.package(*changes)
        return Package(self.folder / "sum")

    def score(self, solution):
        self.verdicts("./sum", "--solution", solution)
        return self.report["scores"]["sum"]

    def test_missing_tests_and_answers_are_made_elsewhere(self):
        self.package()
        before = set(self.folder.glob("sum/**/*"))
        self.assertEqual(
            self.verdicts("./sum", "sum/solutions/four.py"), {"01": "WA", "02": "AC", "03": "AC", "04": "AC"}
        )
        self.assertRegex(
            self.judge("verify", "./sum", status=0).stdout, "four.py is WA: .* score 90\n(  .*\n){3}3 passed"
        )
        self.assertEqual(set(self.folder.glob("sum/**/*")), before)

    def test_the_main_solution_does_not_import_the_one_beside_it(self):
        self.package()
        self.write({"main.py": "import random\n" + ADD, "random.py": "print(9)"}, "sum/solutions")
        self.assertEqual(self.score(ADD_IN_AWK), 100)

    def test_with_no_checker_tokens_are_compared_with_a_warning(self):
        self.package("checker>", "unread>")
        self.assertEqual(self.score("echo 4"), 90)
        self.assertIn("names no checker", self.last.stderr)

    def test_a_zip_is_named_without_its_revision(self):
        self.file("sum-3$linux.zip", zipped(PACKAGE))
        self.write({"anna/sum.py": ADD, "anna/other.py": ""}, "class")
        self.assertEqual(self.marks("sum-3$linux.zip", "--solutions", "class", "--no-sandbox"), {"anna": 100})

    def test_a_group_may_need_all_its_tests_and_those_of_another(self):
        self.assertEqual(self.read().score({"04": "WA"}), 30)
        package = self.read("<dependencies/>", '<dependencies><dependency group="a"/></dependencies>')
        self.assertEqual(package.score(FOUR_S_FAILURES), 20)

    def test_a_checker_s_points_are_the_test_s_own_or_a_percentage(self):
        self.package()
        self.assertEqual(self.score("echo points 15"), 10 + 15)
        self.assertEqual([case["verdict"] for case in self.report["cases"]], ["AC", *["PARTIAL"] * 3])
        self.package("<judging ", '<judging treat-points-from-checker-as-percent="true" ')
        self.assertEqual(self.score("echo points 50"), 5 + 10 + 35)

    def test_in_percent_a_group_earns_the_least_share_among_its_tests_and_those_that_it_needs(self):
        xml = XML.replace("<judging ", '<judging treat-points-from-checker-as-percent="true" ')
        xml = xml.replace('points="30"', 'points="0"').replace('points="40"', 'points="70"')
        needing = xml.replace("<dependencies/>", '<dependencies><dependency group="a"/></dependencies>')
        percents = "awk '{ print \"points\", $1 == 1 ? 40 : $1 == 4 ? 50 : 100 }'"
        for text, of_b in [(xml, 35), (needing, 28), (needing.replace("complete-group", "each-test"), 28)]:
            self.package(XML, text)
            self.assertEqual(self.score(percents), 4 + 20 + of_b)

    def test_points_may_stand_on_the_groups_alone(self):
        xml = re.sub(r' points="\d+"', "", XML).replace('name="a"', 'name="a" points="30"')
        package = self.read(XML, xml.replace('name="b"', 'name="b" points="70"'))
        self.assertEqual(package.score(FOUR_S_FAILURES), 15 + 70)

    def test_crlf_is_found_wherever_it_lies(self):
        self.package()
        self.write({"tests/01": "1" + " " * 2_000_000 + "2\r\n"}, "sum")
        self.assertIn("ok   the validator", self.judge("verify", "./sum", status=0).stdout)

    def test_a_checker_that_knows_of_groups_is_told_its_group(self):
        self.package()
        self.program("import sys; exit(sys.argv[sys.argv.index('--group') + 1] == 'a')", "sum/files/check.py")
        self.assertEqual(self.score("true"), 70)

    def gives(self, name, kind, text):
        """What a main solution of that type prints."""
        self.package('solutions/main.py" type="python.3', f'solutions/{name}" type="{kind}')
        self.write({name: text}, "sum/solutions")
        self.verdicts("./sum", "--solution", "echo none", "--only", "01")
        return self.last.stdout.splitlines()[-2].strip()

    @needs("pypy3", "fpc")
    def test_a_source_s_type_names_its_dialect(self):
        which_python = "import sys; print(sys.implementation.name)"
        standard = '#include <cstdio>\nint main() { printf("%ld", __cplusplus / 100); }'
        for name, kind, text, printed in [
            ("main.py", "python.3", which_python, "cpython"),
            ("main.py", "python.pypy3-64", which_python, "pypy"),
            ("main.cpp", "cpp.g++", standard, "1997"),
            ("main.cpp", "cpp.g++", f"{standard} // testlib.h", "2011"),
            ("main.cpp", "cpp.g++11", standard, "2011"),
            ("main.cpp", "cpp.msys2-mingw64-9-g++17", standard, "2017"),
            ("main.cpp", "cpp.ms2017", standard, "2017"),
            ("main.pas", "pas.fpc", "begin writeln(sizeof(integer)) end.", "4"),
        ]:
            self.assertEqual(self.gives(name, kind, text), printed, kind)

    def test_no_answer_is_made_by_a_program_that_misprints_on_linux(self):
        source = '#include <stdio.h>\n#ifdef {}\n#define LONG "%I64d"\n#else\n#define LONG "%lld"\n#endif\n'
        source += "int main() {{ printf(LONG, 3LL); }}"
        self.assertEqual(self.gives("main.c", "c.gcc", source.format("WIN32")), "3")
        self.program(source.format("ONLINE_JUDGE"), "sum/solutions/main.c")
        refusal = self.judge("test", "./sum", "--solution", "echo 3", status=1).stderr
        self.assertIn("change %I64d to %lld", refusal)

    @needs("fpc")
    def test_a_delphi_checker_finds_its_unit(self):
        self.package('check.py" type="python.3', 'check.dpr" type="pas.dpr')
        unit = "unit words; interface const fine = 0; implementation end."
        self.write({"check.dpr": "uses words; begin halt(fine) end.", "words.pas": unit}, "sum/files")
        self.assertEqual(self.score("true"), 100)

    def test_files_and_limits_are_read(self):
        self.package('input-file="" output-file=""', 'input-file="in.txt" output-file="out.txt"')
        self.assertEqual(self.score("awk '{ print $1 + $2 }' in.txt > out.txt; :"), 100)
        self.verdicts("./sum", self.program("hoard = b'x' * (220 << 20)"), "--only", "01")
        self.assertIn("more than 200 MB", self.last.stdout)

    def test_each_tag_is_held_to_its_meaning(self):
        for tag, outcome in [
            ("accepted", "FAIL"),
            ("rejected", "ok"),
            ("time-limit-exceeded", "FAIL"),
            ("do-not-run", "skip"),
        ]:
            package = self.read("wrong-answer", tag)
            self.assertEqual(package.finding("solutions/four.py", FOUR_S_FAILURES), outcome, tag)

    def test_an_extra_tag_holds_for_its_group(self):
        source = '<source path="solutions/four.py" type="python.3"/>'
        for tag, extra, outcome in [
            ("rejected", 'group="b" tag="accepted"', "ok"),
            ("rejected", 'group="a" tag="accepted"', "FAIL"),
            ("rejected", 'group="b" tag="wrong-answer"', "FAIL"),
            ("accepted", 'group="a" tag="wrong-answer"', "ok"),
            ("rejected", 'testset="pretests" tag="accepted"', "ok"),
        ]:
            package = self.read(
                f'wrong-answer">{source}', f'{tag}">{source}<extra-tags><extra-tag {extra}/></extra-tags>'
            )
            self.assertEqual(package.finding("solutions/four.py", FOUR_S_FAILURES), outcome, extra)

    def test_damage_and_what_is_not_read_are_named(self):
        grader = '<resources><file path="g.cpp"><assets><asset name="solution"/></assets></file></resources>'
        for old, new, without, message in [
            ("</assets>", "", "", "problem.xml: it is not XML: mismatched tag: line"),
            ("2000", "soon", "", "problem.xml: time-limit: found 'soon'"),
            ('points="10"', 'points="ten"', "", "points: found 'ten'"),
            ("<dependencies/>", '<dependencies><dependency group="z"/></dependencies>', "", "depends on 'z'"),
            ("each-test", "odd", "", "points-policy: found 'odd'"),
            (">4<", ">5<", "", "test-count says 5"),
            ("tests/%02d<", "../%02d<", "", "expected one inside the package"),
            ("<judging ", '<judging run-count="2" ', "", "multi-pass"),
            ("<files>", f"<files>{grader}", "", "g.cpp is missing"),
            ('tag="main"', 'tag="accepted"', "", "01.a is missing, and there is no main solution"),
            ("", "", "tests/04", "tests/04 is missing"),
            ("", "", "files/check.py", "files/check.py is missing"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(KitError, re.escape(message)):
                self.read(old, new, without)
        self.package(without="files/check.py")
        result = self.judge("test", "./sum", "--solution", "echo 3", status=1)
        self.assertIn("files/check.py is missing", result.stderr)
        self.assertEqual(result.stdout, "")
