"""Each style of checker, and the ways in which a checker's word could be misheard."""

from kit import SUM_PROBLEM, KitTest

CMS = "import sys\nanswer, output = (open(name).read().split() for name in sys.argv[2:])\n" + (
    "print(1.0 if output == answer else 0.5 if output == ['2'] else 0.0)"
)
KATTIS = """import sys
if sys.stdin.read().split() == open(sys.argv[2]).read().split(): sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("not that one")
sys.exit(43)"""


class Styles(KitTest):
    def said(self, checker, solution, verdict, *options):
        shown, cases = self.trial(
            solution, "--checker", self.program(checker, "checker.py"), *options, verdicts=[verdict]
        )
        return shown, cases[0]["points"]

    def test_a_cms_checker_gives_its_score(self):
        self.assertEqual(self.said(CMS, "echo 2", "PARTIAL", "--checker-style", "cms")[1], 0.5)
        self.assertIn("--checker-style cms", self.said(CMS, "echo 9", "JE")[0])

    def test_a_kattis_checker_gives_its_message(self):
        self.said(KATTIS, "echo 3", "AC", "--checker-style", "kattis")
        self.assertIn("not that one", self.said(KATTIS, "echo 9", "WA", "--checker-style", "kattis")[0])

    def test_a_share_above_1_is_je(self):
        self.assertIn("gives 3, expected a share", self.said("print('points 3'); exit(7)", "echo 3", "JE")[0])

    def test_an_interactor_has_no_cms_style(self):
        options = ("--cases", ".", "--solution", "true", "--interactor", "true", "--checker-style", "cms")
        self.assertIn("no style cms", self.judge("test", *options, status=2).stderr)

    def test_a_problem_names_its_style(self):
        self.write(
            SUM_PROBLEM | {"problem.toml": "format = 1\nchecker_style = 'cms'", "checker.py": CMS}, "sum"
        )
        self.write({"half.py": "print(2)", "none.py": "print(0)"}, "class")
        self.assertEqual(self.marks("./sum", "--solutions", "class", "--no-sandbox"), {"half": 50, "none": 0})

    def test_what_a_checker_quotes_from_the_solution_is_not_its_own_word(self):
        quoting = "import sys; sys.exit('wrong answer found\\n' + open(sys.argv[2]).read())"
        traceback = self.program(
            "import traceback\ntry: 1 / 0\nexcept Exception: print(traceback.format_exc())"
        )
        self.said(quoting, traceback, "WA")
        self.said("import sys; int(open(sys.argv[2]).read())", traceback, "JE")
