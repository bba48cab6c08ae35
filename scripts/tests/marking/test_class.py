"""Files as pupils really send them, and the pages that they get back."""

import html
import re
import shutil
from urllib.parse import unquote

from classroom import FOUR, MULTIPLY, ClassTest
from kit import ADD, needs, zipped


class HandIns(ClassTest):
    def test_each_odd_file_is_judged_and_named(self):
        named = {"title/моя СУМА.py": ADD, "folder/sum/main.py": ADD}
        plain = {"notepad/sum.py.txt": ADD, "wide/SUM.py": ADD.encode("utf-16"), "copy/sum (1).py": ADD}
        self.write(named | plain | {"title/scratch.py": FOUR}, "class")
        self.assertEqual(set(self.grade("class", problems=("./sum", "./sum2")).values()), {100})
        self.assertEqual(set(re.findall("judging class/(.*)", self.last.stderr)), set(named))
        self.assertIn("class/title/scratch.py is not judged: its name is no problem's", self.last.stderr)
        self.assertEqual(self.people["copy"]["problems"]["sum"]["file"], "class/copy/sum (1).py")

    def test_a_folder_with_all_its_files_passed_over_is_named_as_such(self):
        self.program(ADD, "class/bo/venv/sum.py")
        self.assertEqual(self.grade("class"), {"bo": 0})
        self.assertRegex(self.last.stderr, "class/bo is not judged: .* such as venv")

    def test_the_best_try_counts(self):
        files = {"ann/sum 1.py": FOUR, "ann/sum fixed.py": ADD, "ann/sum last.py": "(", "bo/sum.py": "("}
        files |= {"bo/sum (1).py": "print(0)", "cy/sum.py": "(", "cy/sum (1).py": "("}
        files |= {f"{count}/sum {number}.py": ADD for count in (20, 21) for number in range(count)}
        self.write(files, "class")
        self.assertEqual(self.grade("class"), {"20": 100, "21": 0, "ann": 100, "bo": 0, "cy": 0})
        self.assertEqual(
            re.findall(r"\((.*)\)", self.last.stdout),
            ["20 tries", "too many tries", "3 tries", "2 tries", "CE, 2 tries"],
        )
        entry = self.people["ann"]["problems"]["sum"]
        self.assertEqual(entry["file"], "class/ann/sum fixed.py")
        self.assertEqual(sorted(each["points"] for each in entry["tries"]), [0, 30, 100])

    def test_a_try_that_cannot_be_judged_leaves_no_mark_unless_another_has_full_points(self):
        checker = (
            "import sys; a, b = (open(it).read() for it in sys.argv[2:]); exit(3 if '?' in a else a != b)"
        )
        self.program(checker, "sum/checker.py")
        files = {"ann/sum.py": ADD, "bo/sum.py": FOUR}
        self.write(files | {f"{name}/sum (1).py": "print('?')" for name in ("ann", "bo")}, "class")
        self.grade("class", status=1)
        self.assertRegex(self.last.stdout, r"ann +100 \(2 tries\) +100\nbo +0 \(JE, 2 tries\) +\?")

    def test_the_table_says_why_there_is_no_mark(self):
        files = {
            "legacy/sum.py": f"{ADD}# сума".encode("cp1251"),
            "word/sum.docx": "",
            "rar/work.rar": "",
            "torn.zip": "",
        }
        self.write(files, "class")
        self.grade("class")
        remarks = re.findall(r"(?m)^(\w+) +0 \((.*)\)", self.last.stdout)
        self.assertEqual(
            dict(remarks),
            {
                "legacy": "CE",
                "word": "missing",
                "rar": "packed",
                "torn": "packed",
            },
        )

    def test_with_several_problems_a_file_must_say_which(self):
        files = {
            "anna/sum (1).py": ADD,
            "anna/sum2 (1).py": MULTIPLY,
            "bo/main.py": ADD,
            "Cy Young - sum.py": ADD,
            "cy\u00a0young \u2013 sum2.py": MULTIPLY,
            "sum - Dee.py": ADD,
            "Eve - Marie Roy - Sum2.py": MULTIPLY,
        }
        self.write(files, "class")
        expected = {"anna": 200, "bo": 0, "Cy Young": 200, "Dee": 100, "Eve - Marie Roy": 100}
        self.assertEqual(self.grade("class", problems=("./sum", "./sum2")), expected)

    def test_a_classroom_s_zip(self):
        files = {
            "Олена Ко_11_assignsubmission_file/sum.py": ADD,
            "Anna Bond_12_assignsubmission_file_/work.zip": zipped(
                {"work/main.py": ADD, "__MACOSX/._main.py": ""}
            ),
            "Bo Li_13_assignsubmission_file_sum.py": ADD,
            "Bo Li_14_assignsubmission_file_sum.py": FOUR,
            "README.txt": "",
            "marks.csv": "",
        }
        expected = {"Anna Bond": 100, "Bo Li (13)": 100, "Bo Li (14)": 30, "Олена Ко": 100}
        for prefix in ("", "Homework 1/"):
            self.file("class.zip", zipped({prefix + name: content for name, content in files.items()}))
            self.assertEqual(self.grade("class.zip"), expected)

    def test_canvas_s_zip(self):
        files = {
            "bondanna_101_9001_sum.py": ADD,
            "bondanna_101_9002_sum2.py": MULTIPLY,
            "leebo_LATE_102_9003_sum-2.py": ADD,
            "leebo_103_9004_sum2.zip": zipped({"main.py": MULTIPLY}),
            "roycy_104_text.html": "",
        }
        self.file("class.zip", zipped(files))
        expected = {"bondanna": 200, "leebo (102)": 100, "leebo (103)": 100, "roycy": 0}
        self.assertEqual(self.grade("class.zip", problems=("./sum", "./sum2")), expected)
        self.assertIn("found 4 people, in the layout: Canvas\n", self.last.stderr)

    def test_it_asks_before_it_marks_and_takes_the_answer(self):
        self.write({"Sumit Patel - homework.py": ADD, "Yasumi Ito - homework.py": FOUR}, "class")
        asked = self.judge("grade", "./sum", "--solutions", "class", "--csv", "m.csv", status=1)
        self.assertEqual((asked.stdout, (self.folder / "m.csv").exists()), ("", False))
        patterns = re.findall("--names '(.*?)' ", asked.stderr)
        self.assertEqual(patterns, ["{person} - {file}", "{file} - {person}", "{person}"])
        self.assertEqual(self.grade("class", "--names", patterns[0]), {"Sumit Patel": 100, "Yasumi Ito": 30})

    def test_folders_of_classes_are_not_taken_for_people(self):
        self.file("one.zip", zipped({"9A/anna/sum.py": ADD, "9A/bo/sum.py": FOUR}))
        self.assertEqual(self.grade("one.zip"), {"anna": 100, "bo": 30})
        names = "9A/anna/sum.py", "9A/bo/task.py", "9B/cy/main.py", "9B/dan/sum (1).py"
        self.file("two.zip", zipped(dict.fromkeys(names, ADD)))
        asked = self.judge("grade", "./sum", "--solutions", "two.zip", status=1).stderr
        self.assertIn("--names '*/{person}/{file}'", asked)
        self.assertEqual(
            list(self.grade("two.zip", "--names", "*/{person}/{file}")), ["anna", "bo", "cy", "dan"]
        )

    def test_a_label_names_its_problem(self):
        self.write(
            {"anna/A.py": ADD, "anna/task b.py": MULTIPLY, "bo/sum.py": ADD, "bo/ab.py": MULTIPLY}, "class"
        )
        self.assertEqual(self.grade("class", problems=("A=./sum", "B=./sum2")), {"anna": 200, "bo": 100})
        self.grade("class", "--names", "{person}/{file}", problems=("./sum", "./sum2"))
        self.assertIn("label as A=PROBLEM", self.last.stderr)
        self.write({"bo/1.py": ADD, "anna/2.py": MULTIPLY}, "class")
        self.grade("class", problems=("1=./sum", "2=./sum2"))
        self.assertRegex(self.last.stdout, r"bo +100 \(2 tries\)")
        self.judge("grade", "A=./sum", "a=./sum2", "--solutions", "class", status=2)

    def test_one_person_s_odd_file_costs_nobody_else_a_mark_or_a_page(self):
        files = {
            "anna/sum.py": ADD,
            f"bo/{'Я' * 130}.docx": "",
            f"bo/{'Я' * 130}.py": ADD,
            "cy/" + "d/" * 1500 + "notes.txt": "",
            "cy/sum.py": ADD,
            "torn/sum.py": ADD * 50,
        }
        content = zipped(files)
        start = content.index(b"torn/sum.py") + 15
        self.file("class.zip", content[:start] + b"\xff" * 9 + content[start + 9 :])
        marks = self.grade("class.zip", "--report", "pages", status=1)
        self.assertEqual(marks, {"anna": 100, "bo": 100, "cy": 100, "torn": 0})
        self.assertRegex(self.last.stdout, r"torn +0 \(unreadable\) +\?")
        self.assertEqual(len(list(self.folder.glob("pages/*"))), 6)

    @needs("bwrap")
    def test_a_file_or_a_folder_that_cannot_be_read_is_only_its_owner_s_loss(self):
        self.write({f"{name}/sum.py": ADD for name in ("anna", "file", "folder")}, "class")
        for name in ("file/sum.py", "folder"):
            self.addCleanup((self.folder / "class" / name).chmod, 0o700)
            (self.folder / "class" / name).chmod(0)
        self.mount("--cap-drop", "ALL")  # Or root would read them.
        self.assertEqual(
            self.grade("class", "--report", "pages", status=1), {"anna": 100, "file": 0, "folder": 0}
        )
        self.assertEqual(self.last.stdout.count("(unreadable)"), 2)
        self.assertEqual(len(list(self.folder.glob("pages/*"))), 5)

    def test_a_zip_of_one_person_s_folder(self):
        self.file("class.zip", zipped({"anna/sum/main.py": ADD, "anna/sum2/main.py": MULTIPLY}))
        self.assertEqual(self.grade("class.zip", problems=("./sum", "./sum2")), {"anna": 200})

    def test_an_earlier_sheet_and_report_are_no_people(self):
        self.program(ADD, "class/anna.py")
        for _ in range(2):
            self.assertEqual(
                self.grade("class", "--csv", "class/m.csv", "--report", "class/pages"), {"anna": 100}
            )

    def test_the_json_has_groups_and_stderr(self):
        self.program("assert input() == '2 2', 'too large'; print(4)", "class/anna.py")
        self.grade("class")
        entry = self.people["anna"]["problems"]["sum"]
        self.assertEqual(entry["groups"], {"small": 30, "all": 0})
        self.assertIn("AssertionError: too large", entry["cases"][0]["stderr"])


class Report(ClassTest):
    def pages(self, *options):
        self.grade("class", "--report", "pages", *options)
        index = self.read("pages/index.html")
        links = re.findall(r'<a href="([^"]*)"><bdi>(.*?)</bdi>', index)
        return index, {html.unescape(name): self.read(f"pages/{unquote(page)}") for page, name in links}

    def page_names(self):
        return {path.name for path in self.folder.glob("pages/*")}

    def test_a_page_shows_what_went_wrong_and_nothing_of_anyone_else(self):
        self.write({"tests/huge.in": "1000 2000\n", "tests/huge.ans": "3000\n"}, "sum")
        self.write({"anna.py": f"{FOUR}  # anna's own", "boris.py": "print(", "cyril.py": ADD}, "class")
        index, pages = self.pages()
        for part in (
            "30 of 30",
            "0 of 70",
            "fails: large",
            "70 80",
            "<mark>4</mark>",
            "<mark>150</mark>",
            "anna&#x27;s own",
        ):
            self.assertIn(part, pages["anna"])
        self.assertNotRegex(pages["anna"], "boris|cyril|1000 2000|href")
        self.assertIn("SyntaxError", pages["boris"])
        self.assertIn("Every case passes", pages["cyril"])
        self.assertRegex(index, r"<td>1</td>.*>2 of 3<.*\n.*<td>2</td>.*>1 of 3<")

    def test_text_stays_text_and_a_name_decides_no_path(self):
        names = ["<script>alert(1)<", "index", "山田\u3000太郎", "Anna\u00a0Bond", "می\u200cخواهم"]
        self.write(
            {f"{name}.py": "print('</pre><img src=x>'); exit('<b onclick=x>')" for name in names}, "class"
        )
        index, pages = self.pages("--csv", "m.csv")
        self.assertEqual(set(pages), set(names))
        self.assertEqual(
            {re.sub("-[0-9a-f]{8}", "+", name).removesuffix(".html") for name in self.page_names()},
            {"index", "protocol", "index+", "_script_alert(1)_+", *names[2:]},
        )
        for page in (index, self.read("pages/protocol.html"), *pages.values()):
            self.assertNotRegex(page, "<script|<img|<link|<b onclick|url\\(")
        for name in names:
            self.assertIn(f'"{name}"', (self.folder / "m.csv").read_text(encoding="utf-8"))

    def test_a_page_lists_each_file_and_each_case(self):
        files = {"sum.py": "print('Sum:', 4)", "sum old.py": "(", "main.py": ADD, "a.docx": "", "a.rar": ""}
        self.write(files, "class/anna")
        self.grade("class", "--report", "pages", problems=("./sum", "./sum2"))
        page = self.read("pages/anna.html")
        for row in (
            "anna/sum.py</td><td>Adding Up: 0 of 100 (wrong answer). This try counts",
            "anna/sum old.py</td><td>Adding Up: 0 of 100 (does not compile). Another try counts",
            "anna/main.py</td><td>Not judged: its name does not say",
            "anna/a.docx</td><td>Not judged: it is no program",
            "anna/a.rar</td><td>Not judged: it could not be unpacked",
            "Hint:</b> Print only the answer",
        ):
            self.assertIn(row, page)
        self.assertEqual(
            re.findall(r"<td>(\w+)</td>.*>wrong answer<.*>\d\.\d\d s<", page), ["large", "small"]
        )

    def test_only_a_sample_is_shown_where_cases_are_hidden(self):
        self.write({"tests/sample.in": "100 200\n", "tests/sample.ans": "300\n"}, "sum")
        sources = {
            "echo.py": "text = input(); print(text * 2); exit(text[::-1])",
            "wrong.py": "print(7 * int(input().split()[0]))",
            "reader.py": "open(input())",
        }
        self.write(sources, "class")
        secret = "2 2|70 80|08 07|>150<|>490<|>14<"
        self.assertTrue(all(re.search(secret, page) for page in self.pages()[1].values()))
        for page in self.pages("--hide-cases")[1].values():
            self.assertNotRegex(page, secret)
            self.assertRegex(page, "(?s)fails: small.*This case is hidden.*fails: sample.*100 200")

    def protocol(self):
        rows = re.findall("<tr>(.*)</tr>", self.read("pages/protocol.html"))
        return [html.unescape(" ".join(re.sub("<.*?>", " ", row).split())) for row in rows]

    def test_the_protocol_is_ranked_and_equal_totals_share_a_place(self):
        self.program("name;Class\nEd;9B\nDi;9B\nCy;9A\nBo;9A\nAl;9A\nFay;9A", "list.csv")
        self.write({"Al.py": FOUR, "Bo.py": ADD, "Cy.py": FOUR, "Di.py": "print(0)"}, "class")
        self.program(
            "import sys; a, b = (open(it).read() for it in sys.argv[2:]); exit(3 * (a < '1') or a != b)",
            "sum/checker.py",
        )
        options = "--roster", "list.csv", "--report", "pages", "--title", "Round <1>"
        self.grade("class", *options, problems=("A=./sum",), status=1)
        self.assertEqual(
            self.protocol(),
            [
                "Place Name Class A Total",
                "1 Bo 9A 100 100",
                "2 Cy 9A 30 30",
                "2 Al 9A 30 30",
                "4 Ed 9B 0 0",
                "4 Fay 9A 0 0",
                "? Di 9B ? ?",
            ],
        )
        self.assertRegex(self.read("pages/protocol.html"), "(?s)<h1>Round &lt;1&gt;</h1>.*Date.*of the jury")

    def test_in_golf_the_protocol_has_the_least_first(self):
        self.write({"al.py": ADD + "#", "bo.py": ADD, "cy.py": FOUR}, "class")
        self.pages("--golf")
        self.assertEqual([row[:4] for row in self.protocol()[1:]], ["1 bo", "2 al", "3 cy"])

    def test_a_roster_s_names_stay_text_and_decide_no_path(self):
        names = [
            "../up",
            "/root",
            ".a",
            "a/b",
            "a:b",
            "PROTOCOL",
            "<img src=x>",
            "=1+1",
            "a#b%41?",
            "Я" * 300,
        ]
        self.program("name\t<script>\n" + "".join(f"{name}\t<script>\n" for name in names), "list.csv")
        (self.folder / "class").mkdir()
        index, pages = self.pages("--roster", "list.csv", "--csv", "m.csv")
        self.assertEqual(list(pages), names)
        self.assertEqual(len(list(self.folder.rglob("*.html"))), len(names) + 2)
        self.assertEqual(len({name.lower() for name in self.page_names()}), len(names) + 2)
        for page in (index, self.read("pages/protocol.html"), *pages.values()):
            self.assertNotRegex(page, "<script|<img")
        self.assertIn('"\'=1+1"', self.read("m.csv"))

    @needs("pandoc")
    def test_the_title_heads_the_booklet(self):
        self.program("Add them.", "sum/statement.md")
        booklet = self.judge("statement", "1=./sum", "--title", "Round <1>", status=0).stdout
        self.assertIn("<header>Round &lt;1&gt;</header>\n<h1>1. Adding Up</h1>", booklet)

    def test_it_speaks_the_language(self):
        self.write({"a.py": FOUR, "b.py": "exit(5)", "c/none.docx": ""}, "class")
        index, pages = self.pages("--language", "uk")
        self.assertIn("Сума", index)
        for page in (index, self.read("pages/protocol.html"), *pages.values()):
            prose = re.sub(r"(?s)<style.*?</style>|<pre.*?</pre>|<[^>]*>", " ", page)
            self.assertLessEqual(
                set(re.findall("[A-Za-z]{3,}", prose)), {"small", "large", "sum", "cpp", "none", "docx"}
            )

    def test_the_class_s_page_says_why_each_0_is_0(self):
        self.write(
            {"a.py": "print(0)", "b.py": "exit(5)", "c.py": "(", "d.docx": "", "e.rar": "", "f.py": FOUR},
            "class",
        )
        self.assertEqual(
            re.findall(r">(\d+) <small>\((.*?)\)", self.pages()[0]),
            [("0", why) for why in ("wrong answer", "crashed", "does not compile", "no file", "an archive")],
        )

    @needs("pandoc")
    def test_a_group_s_formulas_are_shown_and_the_rest_stays_text(self):
        group = "groups.a = { points = 1, cases = ['*'], about = '<i> $N \\le 10^5$, $5 or $6' }"
        self.program(f"format = 1\n{group}", "sum/problem.toml")
        self.program(ADD, "class/anna.py")
        index, pages = self.pages()
        for page in (index, pages["anna"]):
            self.assertRegex(page, r"&lt;i&gt; <math.*≤.*<msup>.*</math>, \$5 or \$6<")

    def test_a_compiler_s_message_names_the_pupil_s_own_file(self):
        self.write({"anna.zip": zipped({"my sum.c": "int main() { return missing; }"})}, "class")
        self.write({"bo.c": "#include <conio.h>"}, "class")
        pages = self.pages("--hide-cases")[1]
        self.assertRegex(pages["anna"], r"(?m)^my sum\.c:1:\d+: error")
        self.assertIn("does not have conio.h", pages["bo"])

    def test_one_who_does_not_flush_gets_the_hint(self):
        shutil.rmtree(self.folder / "sum")
        files = {"problem.toml": "format = 1", "interactor.py": "input()", "tests/1.in": "1\n"}
        self.write(files, "sum")
        self.program("import os; os.read(0, 1)", "class/anna.py")
        self.assertIn("скидайте буфер", self.pages("--time-limit", 1, "--language", "uk")[1]["anna"])

    def test_it_replaces_an_earlier_report_and_nothing_else(self):
        self.write({"a.py": ADD, "b.py": ADD}, "class")
        self.pages()
        (self.folder / "class/a.py").unlink()
        self.write({"notes.html": "mine", "booklet.html": self.read("pages/a.html")}, "pages")
        self.pages()
        self.assertEqual(
            {path.name for path in self.folder.glob("pages/*")},
            {"b.html", "index.html", "protocol.html", "notes.html", "booklet.html"},
        )
        for name in ("b.html", "index.html"):
            self.program("mine", f"pages/{name}")
            self.assertRegex(self.refusal("--report", "pages"), f"{name} .* is left as it is")

    @needs("bwrap")
    def test_the_same_source_under_two_names_shows_neither_to_the_other(self):
        self.write({f"{name}.c": "int main() { return missing; }" for name in ("anna", "boris")}, "class")
        self.marks("./sum", "--solutions", "class", "--report", "pages")
        self.assertRegex(page := (self.folder / "pages/boris.html").read_text(encoding="utf-8"), "missing")
        self.assertNotIn("anna", page)
