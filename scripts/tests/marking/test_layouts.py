"""Whose each file is, with no roster: the sheet is right, or the kit asks."""

import random
import re
import unittest
from collections import Counter

from classroom import PROBLEMS, tries_in
from kit import zipped

from judgekit.errors import KitError
from judgekit.marking.layouts import by_layout
from judgekit.marking.naming import alphabetical, problems_named_in
from judgekit.marking.pattern import Names, parse_names
from judgekit.problem.model import Problem

GIVEN = ["Ann", "Sumit", "Yasumi", "Max", "Sum", "Anne-Marie", "Олена", "Bo 2", "9A", "B"]
FAMILY = ["Doe", "Sumner", "Max", "Lee-7", "Bond - Smith", "A", "O'Hara", "2026", "Sum2 Ko"]
PERSON_FIRST, FILE_FIRST = "{person} - {file}", "{file} - {person}"
# A teacher gives these answers, where the answer is not the layout's own name.
ANSWERS = {
    "folder": ["{person}/{file}"],
    "Forms": [FILE_FIRST],
    "late Canvas": ["**/"],
    "late Moodle": ["**/"],
    "late form": [f"**/{FILE_FIRST}", FILE_FIRST, "**/"],
    "by problem": ["**/{person}", "**/", "{person}"],
    "zip": ["{person}"],
    "file": ["{person}"],
}
# `copy` is where a download puts its mark, and `slug` is the name as Canvas has it.
LAYOUTS = {
    "folder": "{person}/{file}.py",
    "zip": "{person}.zip",
    "file": "{person}{copy}.py",
    "Moodle": "{person}_{number}_assignsubmission_file/{file}.py",
    "Canvas": "{slug}{late}_{number}_{upload}_{file}{again}.py",
    "quiz of Canvas": "{slug}_{number}_question_701_{upload}_{file}.py",
    "Blackboard": "Week 1_{person}_attempt_2024-03-01-10-11-12_{file}.py",
    "Brightspace": "{number}-555 - {person} - Mar 1, 2024 {upload} AM/{file}.py",
    PERSON_FIRST: "{person} - {file}{copy}.py",
    FILE_FIRST: "{file} - {person}{copy}.py",
    "Forms": "Week 1 (File responses)/Task {letter} (File responses)/{file} - {person}{copy}.py",
    "late Moodle": "{folder}{person}_{number}_assignsubmission_file/{file}.py",
    "late Canvas": "{folder}{slug}{late}_{number}_{upload}_{file}{again}.py",
    "late form": "{folder}{file} - {person}{copy}.py",
    "by problem": "{problem}/{person}{copy}.py",
}


def random_class(dice, layout, problems):
    """Gives the files, each of which holds its owner's number and its problem, and the right sheet."""
    names = sorted({f"{dice.choice(GIVEN)} {dice.choice(FAMILY)}" for _ in range(dice.randint(3, 8))})
    if layout.endswith(("Moodle", "Canvas", "Brightspace")):
        names.append(dice.choice(names))
    labels = [re.sub(r"\W", "", name).lower() if "Canvas" in layout else name for name in names]
    files, sheet = {}, {}
    for number, (person, label) in enumerate(zip(names, labels, strict=True), 100):
        own = {}
        least = len(problems) if layout == "by problem" and not files else 1
        for problem in dice.sample(problems, dice.randint(least, len(problems))):
            forms = [problem.name, problem.name.upper(), problem.letter, f"my {problem.name}"]
            if layout in ("folder", "zip", "Moodle"):
                forms.append(f"{person} {problem.name}")
            own[dice.choice(forms + ["main", "homework"] * 2 * (len(problems) == 1))] = problem.name
        sheet[f"{label} ({number})" if labels.count(label) > 1 else label] = {
            problem: [f"{number} {problem}"] for problem in own.values()
        }
        for file, problem in own.items():
            path = LAYOUTS[layout].format(
                person=person,
                file=file,
                problem=problem,
                letter=next(each.letter for each in problems if each.name == problem),
                folder="late/" * (number % 2),
                number=number,
                slug=label,
                upload=9000 + len(files),
                late=dice.choice(["", "_LATE"]),
                again=dice.choice(["", "-1", "-2"]),
                copy=dice.choice(["", "", "(1)", " (2)"]),
            )
            whole = {f"{file}.py": f"{number} {problem}" for file, problem in own.items()}
            files[path] = zipped(whole) if layout == "zip" else f"{number} {problem}"
    return files, sheet


def sheet_of(files, problems, names=""):
    names = parse_names(names) if names else Names()
    found = tries_in(files, problems, lambda place, listed: by_layout(place, listed, problems, names))
    return {person.name: tries for person, tries in found.items()}


def sheet_with_answers(files, problems, answers):
    """Also gives the number of questions. Each is answered with the first of the answers that it offers."""
    names = ""
    for asked in range(3):
        try:
            return sheet_of(files, problems, names), asked
        except KitError as question:
            offered = re.findall("--names '(.*?)' ", str(question))
            names = next(each for answer in answers for each in offered if each.removeprefix("*/") == answer)
    raise AssertionError("it asks without end")


class RandomClasses(unittest.TestCase):
    def test_the_sheet_is_right_or_it_asks_and_then_is_right(self):
        asked = Counter()
        for seed in range(30 * len(LAYOUTS)):
            dice, layout = random.Random(seed), list(LAYOUTS)[seed % len(LAYOUTS)]
            problems = PROBLEMS[: 1 if layout == "file" else dice.randint(1, 3)]
            files, right = random_class(dice, layout, problems)
            wrapper = "" if layout == "by problem" else dice.choice(["", "", "Week 1/"])
            files = {wrapper + name: content for name, content in files.items()}
            with self.subTest(seed=seed, files=list(files)):
                found, questions = sheet_with_answers(files, problems, ANSWERS.get(layout, [layout]))
                asked[layout] += questions
                self.assertEqual(found, right)
        systems = "Moodle", "Canvas", "quiz of Canvas", "Blackboard", "Brightspace"
        self.assertEqual({asked[layout] for layout in systems}, {0})
        self.assertLess(max(asked[layout] for layout in ("folder", "Forms", PERSON_FIRST, FILE_FIRST)), 24)


class Rules(unittest.TestCase):
    def test_a_name_stands_for_a_problem_only_as_a_whole_word(self):
        problems = [*PROBLEMS, Problem("graph", letter="4")]
        for text, expected in {
            "Sumit": [],
            "my_SUM": ["sum"],
            "AddingUp": ["sum"],
            "sum 2": ["sum2"],
            "sum (2)": ["sum"],
            "sum-2": ["sum"],
            "task b": ["max"],
            "a max": ["max"],
            "abc": [],
            "задача В": ["max"],
            "с": ["sum2"],
            "Б": [],
            "task 4": ["graph"],
            "task (4)": [],
            "A-4": ["sum"],
            "Задача4": ["graph"],
            "4 (1) fixed": ["graph"],
            "Week 4": [],
            "main_4": [],
            "main-4": [],
            "9-А": [],
            "11-b_A": ["sum"],
            "C++": [],
        }.items():
            self.assertEqual([each.name for each in problems_named_in(text, problems)], expected, text)

    def test_whose_each_is(self):
        for names, expected in [
            (["sum - Ann Doe", "sum - Ann Doe(1)", "A - Bo", "A fixed - bo-1"], ["Ann Doe", "Bo"]),
            (["Ann/sum", "Ann (2)/sum", "Ann-1/sum"], ["Ann", "Ann (2)", "Ann-1"]),
            (["pupil-1", "pupil-2"], ["pupil-1", "pupil-2"]),
            (["Ann", "Ann-1", "Ann (2)"], ["Ann"]),
            (["Ann - my sum", "Bo - sum v2", "Task A - Cy"], ["Ann", "Bo", "Cy"]),
            (["Sum Lee - sum", "Sum Ko - my sum"], ["Sum Ko", "Sum Lee"]),
            (["LATE_anon_aB3dE_77_sum"], ["anon_aB3dE"]),
            (["सिंहराज_105_9007_sum", "smith-jones_104_9005_sum"], ["smith-jones", "सिंहराज"]),
            (["doe_jane4101_question_701_9001_sum", "doe_jane4101_question_702_9002_a"], ["doe_jane"]),
            (["Дем'янчук - A", "Дем’янчук - sum", "Демʼянчук/sum"], ["Демʼянчук"]),
            (["Anna Smith - Jones - sum"], ["Anna Smith - Jones"]),
            (
                ["Bo/Bo - sum", "Cy/A - sum", "Di/sum/src/main", "Ed/main", "Sum/sum"],
                ["Bo", "Cy", "Di", "Ed", "Sum"],
            ),
            (["Week 1/Ann/sum", "Week 1/Bo/sum"], ["Ann", "Bo"]),
            (["Ann/sum"], ["Ann"]),
            (["Bo Li/Task A Li Bo", "Bo Li/Adding Up Final", "Bo Li/my sum fixed", "Cy/A"], ["Bo Li", "Cy"]),
        ]:
            with self.subTest(names):
                self.assertEqual(list(sheet_of({f"{name}.py": "" for name in names}, PROBLEMS[:1])), expected)

    def test_it_stops_and_names_what_could_be_read_in_two_ways(self):
        for names, doubtful in [
            (["main - Ann Doe"], "main - Ann Doe.py"),
            (["sum - Ann", "main - Bo"], "main - Bo.py"),
            (["Sum Lee - homework"], "Sum Lee - homework.py"),
            (["main - Sum Lee"], "main - Sum Lee.py"),
            (["Anna A - homework"], "Anna A - homework.py"),
            (["Sum - A"], "Sum - A.py"),
            (["sum - Copy - Ann"], "sum - Copy - Ann.py"),
            (["hw_1_2_ann", "hw_1_2_bo"], "hw_1_2_bo.py"),
            (["Ann", "sum(1)"], "sum(1).py"),
            (["Week 1/sum", "Week 1/sum(1)"], "Week 1/sum.py"),
            (["ann/sum", "late/cy/sum"], "late"),
            (["ann/sum", "late/sum - Bo"], "late"),
            (["ann/sum", "late/leebo_102_9003_sum"], "late"),
            (["9A/ann", "9A/bo", "9B/cy"], "9A"),
            (["sum/Bo", "ann/sum"], "sum"),
            (["ann/sum", "late/A Bo Li"], "late"),
            (["ann/sum", "9А/Коваль A", "9А/Ткач sum"], "9А"),
        ]:
            with self.subTest(names), self.assertRaises(KitError) as stop:
                sheet_of({f"{name}.py": "" for name in names}, PROBLEMS[:1])
            self.assertRegex(str(stop.exception), f"(?s)class.zip/{re.escape(doubtful)}: .*--roster")

    def test_the_values_of_names(self):
        for names, files, expected in [
            (PERSON_FIRST, ["Ann - Lee - sum - v2", "sum - Bo"], ["Ann - Lee", "Bo"]),
            ("{person}", ["Ann - Lee", "sum"], ["Ann - Lee", "sum"]),
            ("hw1_{person}_{file}", ["hw1_ann_lee_sum"], ["ann_lee"]),
            ("*/{person}/{file}", ["9A/ann/old/main", "9B/bo/sum", "notes"], ["ann", "bo"]),
            ("*/{person}", ["9A/ann", "9A/bo"], ["ann", "bo"]),
            ("**/", ["late/sum - Bo", "sum/Cy", "ann/sum"], ["ann", "Bo", "Cy"]),
            ("{person}/{file}", ["late/sum - Bo", "ann/old/main"], ["ann", "late"]),
        ]:
            self.assertEqual(
                list(sheet_of({f"{name}.py": "" for name in files}, PROBLEMS[:1], names)), expected
            )
        with self.assertRaisesRegex(KitError, "9B/ann: it may be by the person of .*9A/ann"):
            sheet_of({"9A/ann/sum.py": "", "9B/ann/sum.py": ""}, PROBLEMS, "*/{person}/{file}")
        for text in ("{file}", "{person}{person}", "a/{person}", "*/"):
            self.assertRaises(ValueError, parse_names, text)

    def test_every_source_that_names_a_problem_is_a_try(self):
        names = (
            "sum.py",
            "SUM.CPP",
            "sum (1).py",
            "sum.py.txt",
            "AddingUp.py",
            "А.py",
            "sum/main.py",
            "sum/x/y.c",
        )
        others = "main.py", "sum.docx", "summary.py", "max/main.py", "sum/venv/sum.py", "sum/.sum.py"
        sheet = sheet_of({f"Bo/{name}": name for name in (*names, *others)} | {"Cy/sum.py": ""}, PROBLEMS)
        self.assertEqual(sheet["Bo"], {"sum": sorted(names), "max": ["max/main.py"]})
        for second in ("sum (1) - Bo.py", "sum - Bo(1).py"):
            self.assertEqual(
                sheet_of({"sum - Bo.py": "1", second: "2"}, PROBLEMS), {"Bo": {"sum": ["1", "2"]}}
            )

    def test_a_person_s_own_name_names_no_problem(self):
        files = {"Max Li/Max Li sum.py": "1", "Max/Max sum.py": "2", "Max/max.py": "3", "Max/main.py": "4"}
        files["sumner/Sumner max.py"] = "5"
        expected = {"Max": {"sum": ["2"], "max": ["3"]}, "Max Li": {"sum": ["1"]}, "sumner": {"max": ["5"]}}
        self.assertEqual(sheet_of(files, PROBLEMS, "{person}/{file}"), expected)

    def test_a_form_s_question_names_the_problem(self):
        files = {f"Task {letter} (File responses)/main - Max.py": letter for letter in "AB"}
        self.assertEqual(sheet_of(files, PROBLEMS), {"Max": {"sum": ["A"], "max": ["B"]}})

    def test_the_order_is_a_dictionary_s(self):
        names = "adam Émile Eve pupil2 pupil10 Zoë Бондар Гнатюк Ґудзь Дем'янчук Денис Євтушенко Жук Иван"
        names = [*names.split(), "Іваненко", "Їжак", "Йосип", "Коваль", "Яковенко"]
        self.assertEqual(sorted(set(names), key=alphabetical), names)
