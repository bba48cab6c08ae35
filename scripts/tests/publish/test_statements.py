"""Statements in Markdown, with other systems' macros, and in other languages."""

import html
import re
import tomllib

from kit import SUM_PROBLEM, KitTest, needs, needs_yaml

from programs import ROOT

OURS = ("bishop-path", "chess-render-move", "rogue-gold")


@needs_yaml
@needs("pandoc")
class Statements(KitTest):
    def problem(self, files, settings=""):
        self.write(
            SUM_PROBLEM
            | {"problem.toml": f"format = 1\nsamples = ['small']\n{settings}", "a.png": "png"}
            | files,
            "sum",
        )

    def page(self, *options):
        self.last = self.judge("statement", "./sum", *options, status=0)
        return self.last.stdout

    def exported(self, form, *options):
        self.judge("export", "./sum", form, "--format", form, *options, status=0)
        return self.folder / form / "sum"

    def test_markdown_serves_as_latex_does_and_its_html_stays_text(self):
        self.problem(
            {
                "statement.md": "Let $N \\le 5$. ![](a.png) <script>x</script> [a](javascript:x)\n\n"
                "<!-- ![](gone.png) -->\n\n## Input\n* one"
            }
        )
        page = self.page()
        for part in ("<math", "base64,cG5n", "&lt;script&gt;", "<h2>Input</h2>", "<li>one"):
            self.assertIn(part, page)
        self.assertNotRegex(page, "<script|javascript:")
        folder = self.exported("legacy") / "problem_statement"
        self.assertIn("\\section*{Input}", (folder / "problem.en.tex").read_text())
        self.assertTrue((folder / "a.png").exists())

    def test_polygon_s_and_kattis_s_macros_are_understood_where_they_are_commands(self):
        latex = r"""\problemname{Old}\illustration{0.3}{a}{A \emph{sum}}
            Print \t{NONE} or \verb|\t{x}|. 5\% \Note hi
            \begin{Input} <<two>> \end{Input} \OutputFile one % \includegraphics{gone} \Scoring"""
        self.problem({"statement.tex": latex})
        page = self.page()
        self.assertEqual(re.findall("<h2.*?>(.*)</h2>", page), ["Input", "Output", "Note"])
        for part in ("<code>NONE</code>", r"<code>\t{x}</code>", "base64,cG5n", "<em>sum</em>", "«two»"):
            self.assertIn(part, page)
        self.assertEqual((self.last.stderr, "Old" in page), ("", False))
        exported = (self.exported("legacy") / "problem_statement/problem.en.tex").read_text()
        self.assertRegex(exported, r"(?s)\A\\problemname\{sum\}(?!.*problemname).*\\texttt\{NONE\}")

    def test_typewriter_text_is_literal(self):
        texts = ["X--", "---", "'a'", "`b`", '"c"', "1<<n>>2", "''"]
        self.problem({"statement.tex": " ".join(rf"\t{{{text}}} \texttt{{{text}}}" for text in texts)})
        shown = re.findall("<code>(.*?)</code>", self.page().replace("</code><code>", ""))
        self.assertEqual(list(map(html.unescape, shown[1:])), [text for text in texts for _ in range(2)])

    def test_it_says_what_to_call_the_file(self):
        self.problem({"statement.md": "Add."})
        self.assertRegex(self.page(), "(?s)<h1>sum</h1>.*<code>sum.cpp</code>")
        page = self.judge("statement", "B=./sum", status=0).stdout
        self.assertRegex(page, "(?s)<h1>B. sum</h1>.*<code>B.cpp</code>")

    def test_groups_have_numbers_and_formulas_and_the_notes_follow_the_samples(self):
        text = "Add.\n\n# Notes\nTwo twos.\n\n## More\nStill.\n\n# Scoring\nFair."
        self.problem({"statement.md": text}, "groups.tiny = { points = 9, cases = ['*'], about = '$N^2$' }")
        self.assertRegex(
            page := self.page(), "(?s)Fair.*<td>1</td><td>9</td><td><math.*Sample output.*twos.*Still"
        )
        self.assertNotIn("tiny", page)

    def test_the_sentence_on_groups_is_true_of_each_scoring(self):
        groups = "\n".join(
            f"groups.g{number} = {{ points = 9, cases = ['*'], scoring = '{scoring}' }}"
            for number, scoring in enumerate(("min", "sum", "all"))
        )
        self.problem({"statement.tex": "Add.", "statement.uk.tex": "Додайте."}, groups)
        self.assertRegex(self.page(), "(?s)Groups 1, 3. [^<]*passes all.*Group 2. [^<]*shared equally")
        self.program("", "sum/checker.py")
        self.assertRegex(self.page(), "(?s)Group 1. [^<]*least share.*Group 3. [^<]*passes all")
        self.assertRegex(self.page("--language", "uk"), "(?s)Група 1. [^<]*найменшу.*Група 2. [^<]*порівну")

    def test_an_interactive_sample_is_a_dialogue_and_never_a_cut_one(self):
        interactor = """import sys
width, count, secret = map(int, open(sys.argv[1]).read().split())
for _ in range(count): print("<" * width, flush=True); input()
print("end")"""
        files = {
            "problem.toml": "format = 1",
            "statement.tex": "Measure.",
            "interactor.py": interactor,
            "main.py": "while (line := input()) != 'end': print(len(line))",
            "tests/sample-1.in": "2 2 777",
            "tests/sample-2.in": "201 1 777",
            "tests/sample-3.in": "150 107 777",  # The warden drops the start of it at the very end.
        }
        self.write(files, "sum")
        result = self.judge("statement", "./sum", status=0)
        turns = re.findall(r"<tr>(<td> </td>)?<td><pre>\n(.*)</pre>", result.stdout)
        self.assertEqual(
            [(bool(is_written), text) for is_written, text in turns],
            [(False, "&lt;&lt;"), (True, "2")] * 2 + [(False, "end")],
        )
        self.assertNotIn("2 2 777", result.stdout)
        self.assertRegex(result.stderr, "(?s)sample-2 is not shown.*sample-3 is not shown")

    def test_a_translation_brings_its_title_headings_and_name(self):
        settings = (
            'title = { en = "Sum", uk = "Сума\u3000чисел" }\n'
            'groups.a = { points = 1, cases = ["*"], about = { uk = "Усе" } }'
        )
        self.problem({"statement.tex": "Add.", "statement.uk.tex": "Додайте. \\InputFile Два."}, settings)
        self.assertRegex(self.page(), '(?s)<html lang="en">.*<h1>Sum</h1>.*Time limit.*Add.')
        page = self.page("--language", "uk")
        self.assertRegex(
            page, '(?s)<html lang="uk">.*<h1>Сума\u3000чисел</h1>.*Обмеження часу.*Додайте.*Вхідні дані.*Усе'
        )
        package = self.exported("2025-09", "--language", "uk")
        self.assertEqual([path.name for path in package.glob("statement/problem.*")], ["problem.uk.tex"])
        self.assertIn("ukrainian", (package.parent / "latex/lang/uk.tex").read_text(encoding="utf-8"))
        self.assertIn(
            "name:\n  uk: Сума\u3000чисел\n", (package / "problem.yaml").read_text(encoding="utf-8")
        )

    def test_the_plain_file_is_in_the_problem_s_language(self):
        self.problem({"statement.md": "Додайте."}, "language = 'uk'")
        self.assertIn("Обмеження часу", self.page())
        self.assertTrue((self.exported("legacy") / "problem_statement/problem.uk.tex").exists())

    def test_a_missing_translation_and_missing_words_get_a_warning(self):
        self.problem({"statement.tex": "Add.", "statement.pl.md": "Dodaj."})
        self.assertRegex(self.page("--language", "pl"), "(?s)Time limit.*Dodaj")
        self.assertIn("for 'pl' they are English", self.last.stderr)
        self.assertIn("Add.", self.page("--language", "uk"))
        self.assertIn("has no statement.uk.tex", self.last.stderr)

    def test_our_booklet_in_ukrainian(self):
        result = self.judge("statement", *OURS, "--language", "uk", status=0)
        self.assertEqual(
            (result.stdout.count('<article lang="uk">'), result.stdout.count("<html"), result.stderr),
            (3, 1, ""),
        )
        self.assertNotRegex(result.stdout, "Input|Output| limit|Source")


class Translations(KitTest):
    def test_ours_state_the_same_numbers_formulas_and_signs(self):
        for name in OURS:
            texts = [
                (ROOT / "solvers" / name / "judge" / file).read_text(encoding="utf-8")
                for file in ("statement.tex", "statement.uk.tex")
            ]
            english, ukrainian = (sorted(re.findall(r"\\verb\|.*?\||\$.*?\$|\d+", text)) for text in texts)
            self.assertEqual(english, ukrainian)

    def test_each_language_has_every_word_with_the_same_blanks(self):
        tables = tomllib.loads(
            (ROOT / "scripts/judgekit/publish/pages/words.toml").read_text(encoding="utf-8")
        )
        blanks = [
            {key: set(re.findall(r"\{\w+\}", text)) for key, text in table.items()}
            for table in tables.values()
        ]
        self.assertEqual(blanks, [blanks[0]] * 2)
