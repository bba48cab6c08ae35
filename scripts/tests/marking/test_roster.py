"""With a roster, the sheet is right, or `grade` stops and names the files."""

import csv
import io
import random
import re
import unittest

from classroom import FOUR, MULTIPLY, PROBLEMS, ClassTest, tries_in
from kit import ADD, zipped

from judgekit.errors import KitError
from judgekit.marking.mentions import by_roster
from judgekit.marking.roster import people_in

GIVEN = ["Ann", "Anna", "Joanna", "Anna Maria", "Max", "Sum", "Bo", "Anne-Marie", "Олена", "राम", "रमा"]
FAMILY = ["Bond", "Bond-Smith", "Bondar", "Max", "Li", "A", "O'Hara", "Дем'янчук", "van der Berg"]
# The kit has a row for the first seven, and none for the rest.
LAYOUTS = [
    "{name}/{file}.py",
    "{name}_{id}_assignsubmission_file/{file}.py",
    "{joined}_LATE_{id}_{upload}_{file}-1.py",
    "{snake}{id}_question_701_{upload}_{file}.py",
    "Week 1_{snake}_attempt_2024-03-01-10-11-12_{file}.py",
    "{id}-555 - {name} - Mar 1, 2024 1011 AM/{file}.py",
    "Task {letter} (File responses)/main - {name}(1).py",
    "late/9th form/{name}/old/{file}.py",
    "{problem}/{name}.py",
    "{name}.zip/{problem}/main.py",
    "[{id}] {file} by {snake}.py",
    "export/{id}/{upload}/{file}.py",
    "{joined}{id}.{file}.py",
    "Задача {letter}/{name} 9-А.py",
    "10-B/Week 1/{name}/Task {letter}/спроба 2.py",
]


def sheet_of(roster, files, problems=PROBLEMS):
    found = tries_in(files, problems, lambda _, listed: by_roster(people_in(roster), listed, problems))
    return [(person.name, tries) for person, tries in found.items()]


def typed(dice, name):
    """Writes a name as its owner or a system might."""
    words = name.split()
    words = dice.choice([words, words[::-1], words[-1:] + words[:-1]])
    text = " ".join(words).replace("'", dice.choice("'’ʼ`"))
    text = text.replace("О", dice.choice("ОO"))  # The second is Latin.
    return dice.choice([text, text, text.lower(), text.upper()])


def random_class(dice, has_ids):
    """Gives the roster, the files, the right sheet, and the files that must stop `grade`."""
    names = [f"{dice.choice(GIVEN)} {dice.choice(FAMILY)}" for _ in range(dice.randint(2, 8))]
    names += dice.sample(names, dice.randint(0, 1))
    layouts, problems = dice.sample(LAYOUTS, dice.randint(1, 4)), PROBLEMS[: dice.randint(1, 3)]
    if dice.random() < 0.3:
        problems = [problem._replace(letter=str(number)) for number, problem in enumerate(problems, 1)]
    roster, files, sheet, unclear = "name,id\n", {}, [], set()
    for number, name in enumerate([*names, "Stranger Danger"], 4100):
        is_listed, tries = name in names, {}
        for _ in range(dice.randint(0, 3) if is_listed else dice.random() < 0.1):
            layout, problem, spelling = dice.choice(layouts), dice.choice(problems), typed(dice, name)
            label = f"task{problem.letter}" if problem.letter.isdigit() else problem.letter
            path = layout.format(
                name=spelling,
                joined=re.sub(r"[-'’ʼ` ]", "", spelling.lower()),
                snake=spelling.lower().replace(" ", "_"),
                id=number,
                upload=9000 + len(files),
                file=dice.choice([problem.name, label, f"my {problem.name} fixed"]),
                problem=problem.name,
                letter=problem.letter,
            )
            content = f"{number} {problem.name} {len(files)}"
            archive, _, member = path.partition(".zip/")
            place = f"{archive}.zip" if member else path
            if place not in files:
                files[place] = zipped({member: content}) if member else content
                tries.setdefault(problem.name, []).append(content)
                is_named = re.search("name|joined|snake", layout) and names.count(name) == 1
                has_its_id = has_ids and "{id}" in layout.replace("{joined}{id}", "")
                unclear |= set() if is_listed and (is_named or has_its_id) else {path}
        if is_listed:
            roster += f"{name},{number if has_ids else ''}\n"
            sheet.append((name, {problem: sorted(contents) for problem, contents in tries.items()}))
    return roster, files, problems, sheet, unclear


class RandomClasses(unittest.TestCase):
    def test_the_sheet_is_right_or_it_stops_and_names_the_files(self):
        clear = needless_stops = 0
        for seed in range(400):
            roster, files, problems, right, unclear = random_class(random.Random(seed), seed % 3 > 0)
            clear += not unclear
            with self.subTest(seed=seed, roster=roster, files=list(files)):
                try:
                    found = sheet_of(roster, files, problems)
                except KitError as stop:
                    named = set(re.findall("class.zip/(.*): (?:matches|names)", str(stop)))
                    self.assertTrue(named and unclear <= named, (unclear, named))
                    needless_stops += not unclear
                else:
                    self.assertEqual(found, right)
        self.assertGreater(clear, 150)
        self.assertLess(needless_stops, clear / 20)


class Matching(unittest.TestCase):
    def test_whose_each_path_is(self):
        roster = "name,id\nAnna Bond,abond\nAnna Bond-Smith,\nBo Li,13\nBo Li,14\nMax,\nОлена Ко,Olena Ko\n"
        roster += "Li Na,\nLina Kim,\n"
        for path, expected in {
            "late/Bond Anna/sum.py": 0,
            "bondanna_101_9001_sum.py": 0,
            "Bond/Anna/sum.py": 0,
            "AnnaBond2.py": 0,
            "Week 1_abond_attempt_2024-03-13-10-14-12_sum.py": 0,
            "Anna Bond/max.py": 0,
            "Anna Bond/sum (13).py": 0,
            "smith_bond_anna/sum.py": 1,
            "Bo Li_14_assignsubmission_file/sum.py": 3,
            "li_bo13_question_701_9001_sum.py": 2,
            "Max/max.py": 4,
            "Oлена Ko/sum.py": 5,
            "ko_olena4101_question_701_9001_sum.py": 5,
            "Task A-Anna Bond-fixed.py": 0,
            "Homework-Anna-Bond.py": 0,
            "nali_101_9001_sum.py": 6,
            "Lina Kim/sum.py": 7,
            "Lina/sum.py": "matches Li Na and Lina Kim",
            "Anna Bond-Jones/sum.py": "matches nobody",
            "Шевчук-Ко Олена/sum.py": "matches nobody",
            "Joanna Bond/sum.py": "matches nobody",
            "Ann Abond2/sum.py": "matches nobody",
            "A - Bond.py": "matches nobody",
            "Cy/max.py": "matches nobody",
            "Cy/task13.py": "matches nobody",
            "work.rar": "matches nobody",
            "Bo Li/sum.py": r"matches Bo Li \(13\) and Bo Li \(14\)",
            "Anna Bond/from Olena Ko.py": "matches Anna Bond and Олена Ко",
        }.items():
            with self.subTest(path):
                if isinstance(expected, str):
                    self.assertRaisesRegex(KitError, expected, sheet_of, roster, {path: ""})
                else:
                    found = tries_in(
                        {path: ""}, PROBLEMS[:1], lambda _, it: by_roster(people_in(roster), it, PROBLEMS)
                    )
                    self.assertEqual([at for at, tries in enumerate(found.values()) if tries], [expected])

    def test_a_row_s_number_is_an_id_only_as_a_whole_name(self):
        roster = "ID;Name\n1;Anna Bond\n2;Bo Li\n3;Cy Young"
        problems = [*PROBLEMS[:2], PROBLEMS[2]._replace(letter="3")]
        for path in ("Week 1/Dan Newman/A.py", "Young C/B 2.py", "Dan/3/main.py"):
            self.assertRaisesRegex(KitError, "matches nobody", sheet_of, roster, {path: ""}, problems)
        self.assertEqual(
            sheet_of(roster, {"Week 1/Bo Li/B 3.py": "b", "1/A.py": "a"}),
            [("Anna Bond", {"sum": ["a"]}), ("Bo Li", {"max": ["b"]}), ("Cy Young", {})],
        )

    def test_neither_a_person_nor_a_date_names_a_problem(self):
        problems = [problem._replace(letter=str(number)) for number, problem in enumerate(PROBLEMS, 1)]
        files = {
            "Week 1_maxlee_attempt_2024-03-01-10-11-12_3.py": "a",
            "101-555 - Max Lee - Mar 1, 2024 1011 AM/main.py": "b",
            "Lee Max - sum.py": "c",
            "Max/main.py": "d",
            "Max - max.py": "e",
        }
        expected = [("Max Lee", {"sum": ["c"], "sum2": ["a"]}), ("Max", {"max": ["e"]})]
        self.assertEqual(sheet_of("Max Lee\nMax", files, problems), expected)

    def test_a_class_a_week_or_a_try_is_no_label(self):
        numbered = [problem._replace(letter=str(number)) for number, problem in enumerate(PROBLEMS, 1)]
        for path, problems, expected in [
            ("Задача B/Li Bo 9-А.py", PROBLEMS, ["max"]),
            ("B (File responses)/Bo Li 9-A - Bo Li.py", PROBLEMS, ["max"]),
            ("9-A/Bo Li/main.py", PROBLEMS, []),
            ("A and B/Bo Li/B.py", PROBLEMS, ["max"]),
            ("Bo Li/Задача 2/main_1.py", numbered, ["max"]),
            ("2 (1) - Bo Li.py", numbered, ["max"]),
            ("Week 1_Bo Li_attempt_2024-03-01-10-11-12_main.py", numbered, []),
            ("libo_102_9002_main-1.py", numbered, []),
        ]:
            self.assertEqual(list(sheet_of("Bo Li", {path: ""}, problems)[0][1]), expected, path)

    def test_it_stops_where_a_folder_and_its_file_name_different_problems(self):
        paths = ["Bo Li/B/a.cpp", "Bo Li/B/find a maximum.py", "Bo Li/sum/max.py"]
        with self.assertRaises(KitError) as stop:
            sheet_of("Bo Li", dict.fromkeys([*paths, "Bo Li/B/max.py"], ""))
        self.assertEqual(re.findall("class.zip/(.*): names max and sum", str(stop.exception)), paths)


class Reading(unittest.TestCase):
    def test_every_form_that_a_spreadsheet_saves(self):
        dice = random.Random(1)
        names = ["Bond, Anna", 'Bo "Z" Li', "Дем’янчук; Дарина", "=1+1"]
        for _ in range(200):
            header = ["name", "id", "Class"][: dice.randint(1, 3)]
            rows = [[name, f"00{number}", "9-А, ІІ"][: len(header)] for number, name in enumerate(names)]
            rows = [
                [dice.choice([key, key.upper(), key.title() + " "]) for key in header[:2]] + header[2:],
                *rows,
            ]
            order = dice.sample(range(len(header)), len(header))
            before, after = [""] * dice.randint(0, 1), [""] * dice.randint(0, 2)
            rows = [before + [row[at] for at in order] + after for row in rows]
            rows.insert(dice.randint(1, len(rows)), dice.choice([[], rows[0]]))
            rows.insert(dice.randint(0, len(rows)), dice.choice([[], [""] * len(rows[0])]))
            rows[:0] = dice.choice([[], [["Round 1; 9A, by name"], []], [["sep=;"]]])
            quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
            delimiter, line_end = dice.choice(",;\t"), dice.choice(["\n", "\r\n", "\r"])
            csv.writer(
                text := io.StringIO(), delimiter=delimiter, lineterminator=line_end, quoting=quoting
            ).writerows(rows)
            with self.subTest(text.getvalue()):
                self.assertEqual(
                    [(each.name, each.id, each.columns) for each in people_in(text.getvalue())],
                    [
                        (name, f"00{number}" * (len(header) > 1), (("Class", "9-А, ІІ"),) * (len(header) > 2))
                        for number, name in enumerate(names)
                    ],
                )

    def test_a_name_on_each_line(self):
        for text in ("Bond, Anna\n\n Bo  Li \r\n", '"Bond, Anna"\nBo Li', '"Bond, Anna",,\n,,\nBo Li,,\n'):
            self.assertEqual([person.name for person in people_in(text)], ["Bond, Anna", "Bo Li"], text)

    def test_a_column_of_surnames_is_part_of_the_name(self):
        for heading in ("Surname", "Last name", "Прізвище"):
            [person] = people_in(f"{heading};Name;Class\nBond;Anna;9A")
            self.assertEqual((person.name, person.columns), ("Bond Anna", (("Class", "9A"),)))

    def test_anything_else_gets_its_cause(self):
        for text, message in {
            "": "found nobody",
            "name,id\n": "found nobody",
            "Student,Class\nAnna Bond,9A": "line 1: .*a column 'name'",
            "Прізвище;Клас\nБонд;9А": "line 1: .*a column 'name'",
            '"Student","Class"\n"Anna Bond","9A"': "line 1: .*a column 'name'",
            "Anna Bond\nBo Li\t9A": "line 2: .*a column 'name'",
            "Прізвище та ім’я\nБонд Анна": "line 1: .*a column 'name'",
            "name,Name\nAnna,Bond": "line 1: there are two columns 'name'",
            "name,class\nBond, Anna,9A": "line 2: found 3 cells",
            "name,class\nAnna,9A\n,9B": "line 3: found '', expected a name",
            "Anna\n---": "line 2: found '---', expected a name",
            "9-А клас\nAnna": "line 1: found '9-А клас', expected a name",
            "No;Name\n1;Anna\n;Total: 1;": "line 3: found 'Total: 1', expected a name",
            "Name;Mr Smith\nName;Class\nAnna;9A": "line 2: found a second header",
            "name,id\nAnna,ab\nBo,AB": "line 3: the id 'AB'",
            'name,id\n"Anna,1\nBo,2': "quotation marks",
        }.items():
            with self.subTest(text):
                self.assertRaisesRegex(ValueError, message, people_in, text)


class Round(ClassTest):
    def test_everybody_has_a_row_in_the_roster_s_order_and_spelling(self):
        roster = (
            "\ufeffRound 1\r\nName;ID;Клас\r\nЯна Ко;;=9А\r\nBo Li;13;9B\r\nBo Li;14;9B\r\nAnna Bond;;9A\r\n"
        )
        self.program(roster, "class/list.csv")
        files = {"late/bond anna/A.py": ADD, "bondanna_1_2_b.py": MULTIPLY, "Bo Li 14 - sum.py": FOUR}
        self.write(files | {"notes.txt": ""}, "class")
        self.grade("class", "--roster", "class/list.csv", "--csv", "m.csv", problems=("A=./sum", "B=./sum2"))
        self.assertEqual(
            list(csv.reader(self.read("m.csv")[1:].splitlines())),
            [
                ["name", "ID", "Клас", "sum", "sum2", "total"],
                ["Яна Ко", "", "'=9А", "0", "0", "0"],
                ["Bo Li", "13", "9B", "0", "0", "0"],
                ["Bo Li", "14", "9B", "30", "0", "30"],
                ["Anna Bond", "", "9A", "100", "100", "200"],
            ],
        )
        self.assertRegex(self.last.stdout, r"Bo Li \(14\) +30")
        self.assertIn("nothing is handed in by: Яна Ко; Bo Li (13)", self.last.stderr)
        self.assertIn("class/notes.txt is not judged", self.last.stderr)

    def test_it_stops_before_it_marks(self):
        self.write({"list.csv": "Anna Bond", "class/Joanna Bond/sum.py": ADD})
        self.assertIn("class/Joanna Bond/sum.py: matches nobody", self.refusal("--roster", "list.csv"))
        self.assertIn(
            "leave out --names", self.refusal("--roster", "list.csv", "--names", "{person}", status=2)
        )
        self.program("Joanna Bond", "list.csv")
        self.assertIn(
            "one of the inputs", self.refusal("--roster", "list.csv", "--csv", "list.csv", status=2)
        )
        self.program("name\nБонд Анна".encode("cp1251"), "list.csv")
        self.assertIn("list.csv: line 2 is not text in UTF-8", self.refusal("--roster", "list.csv"))
