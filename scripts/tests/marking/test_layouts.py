"""Whose each file is: the sheet is right, or the kit asks."""

import random
import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from kit import zipped

from judgekit.errors import KitError
from judgekit.marking.choice import candidates
from judgekit.marking.handins import Collector, Delivery
from judgekit.marking.layouts import Entry, Lesson, claims_to
from judgekit.marking.naming import problems_named_in
from judgekit.problem.model import Problem

PROBLEMS = [
    Problem("sum", title={"en": "Adding Up"}, letter="A"),
    Problem("max", letter="B"),
    Problem("sum2", letter="C"),
]
GIVEN = ["Ann", "Sumit", "Yasumi", "Max", "Sum", "Anne-Marie", "Олена", "Bo 2", "9A", "B"]
FAMILY = ["Doe", "Sumner", "Max", "Lee-7", "Bond - Smith", "A", "O'Hara", "2026", "Sum2 Ko"]
PERSON_FIRST, FILE_FIRST = "{person} - {file}", "{file} - {person}"
# `copy` is where a download puts its mark, and `slug` is the name as Canvas has it.
# What a teacher answers, where that is not the layout's own name.
ANSWERS = {
    "folder": ["{person}/{file}"],
    "Forms": [FILE_FIRST],
    "late Canvas": ["**/"],
    "late form": [f"**/{FILE_FIRST}", FILE_FIRST, "**/"],
    "by problem": ["**/{person}", "**/", "{person}"],
    "zip": ["{person}"],
    "file": ["{person}"],
}
LAYOUTS = {
    "folder": "{person}/{file}.py",
    "zip": "{person}.zip",
    "file": "{person}{copy}.py",
    "Moodle": "{person}_{number}_assignsubmission_file/{file}.py",
    "Canvas": "{slug}{late}_{number}_{upload}_{file}{again}.py",
    PERSON_FIRST: "{person} - {file}{copy}.py",
    FILE_FIRST: "{file} - {person}{copy}.py",
    "Forms": "Week 1 (File responses)/Task {letter} (File responses)/{file} - {person}{copy}.py",
    "late Moodle": "{tray}{person}_{number}_assignsubmission_file/{file}.py",
    "late Canvas": "{tray}{slug}{late}_{number}_{upload}_{file}{again}.py",
    "late form": "{tray}{file} - {person}{copy}.py",
    "by problem": "{problem}/{person}{copy}.py",
}


def random_class(dice, layout, problems):
    """Gives the files, each of which holds its owner's number and its problem, and the right sheet."""
    names = sorted({f"{dice.choice(GIVEN)} {dice.choice(FAMILY)}" for _ in range(dice.randint(3, 8))})
    if layout.endswith(("Moodle", "Canvas")):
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
            problem: f"{number} {problem}" for problem in own.values()
        }
        for file, problem in own.items():
            path = LAYOUTS[layout].format(
                person=person,
                file=file,
                problem=problem,
                letter=next(each.letter for each in problems if each.name == problem),
                tray="late/" * (number % 2),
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
    with tempfile.TemporaryDirectory() as scratch:
        (place := Path(scratch, "class.zip")).write_bytes(zipped(files))
        people = Collector(Delivery(place, names), problems, Path(scratch)).collect().files
        return {
            person: {
                problem.name: " or ".join(file.path.read_text() for file in found)
                for problem in problems
                if (found := candidates(own, problem, problems))
            }
            for person, own in people.items()
        }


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
        for seed in range(40 * len(LAYOUTS)):
            dice, layout = random.Random(seed), list(LAYOUTS)[seed % len(LAYOUTS)]
            problems = PROBLEMS[: 1 if layout == "file" else dice.randint(1, 3)]
            files, right = random_class(dice, layout, problems)
            wrapper = "" if layout == "by problem" else dice.choice(["", "", "Week 1/"])
            files = {wrapper + name: content for name, content in files.items()}
            with self.subTest(seed=seed, files=list(files)):
                found, questions = sheet_with_answers(files, problems, ANSWERS.get(layout, [layout]))
                asked[layout] += questions
                self.assertEqual(found, right)
        self.assertEqual({asked[layout] for layout in ("Moodle", "late Moodle", "Canvas")}, {0})
        self.assertLess(max(asked[layout] for layout in ("folder", "Forms", PERSON_FIRST, FILE_FIRST)), 32)


class Rules(unittest.TestCase):
    def test_a_name_stands_for_a_problem_only_as_a_whole_word(self):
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
        }.items():
            self.assertEqual(problems_named_in(text, PROBLEMS), expected, text)

    def test_whose_each_is(self):
        asks = None
        for names, expected in [
            (["sum - Ann Doe", "sum - Ann Doe(1)", "main - Bo", "main - bo-1"], ["Ann Doe", "Bo"]),
            (["pupil-1", "pupil-2"], ["pupil-1", "pupil-2"]),
            (["Ann", "Ann-1", "Ann (2)"], ["Ann"]),
            (["Ann - my sum", "Bo - sum v2"], ["Ann", "Bo"]),
            (["Sum Lee - sum", "Bo - main"], ["Bo", "Sum Lee"]),
            (["hw_1_2_ann", "hw_1_2_bo"], ["hw_1_2_ann", "hw_1_2_bo"]),
            (["LATE_anon_aB3dE_77_sum"], ["anon_aB3dE"]),
            (["main - Ann Doe"], asks),
            (["Sum Lee - homework", "Bo - main"], asks),
            (["main - Sum Lee", "main - Sum Ko"], asks),
            (["Sum - homework", "Bo - homework"], asks),
            (["sum - Ann", "Bo - sum", "Cy - main"], asks),
            (["sum - Copy - Ann"], asks),
            (["sum - Ann", "solution - Sum"], asks),
            (["सिंहराज_105_9007_sum", "smith-jones_104_9005_sum"], ["smith-jones", "सिंहराज"]),
            (["Ann - week 1 - sum", "Ann - sum"], asks),
        ]:
            entries, lesson = [Entry(f"{name}.py") for name in names], Lesson(PROBLEMS[:1])
            with self.subTest(names):
                if expected is asks:
                    self.assertRaisesRegex(KitError, "--names", claims_to, entries, lesson)
                else:
                    self.assertEqual(
                        sorted({each.person for each in claims_to(entries, lesson).values()}), expected
                    )

    def test_a_second_upload_is_not_passed_over(self):
        for second in ("sum (1) - Bo.py", "sum - Bo(1).py"):
            sheet = sheet_of({"sum - Bo.py": "1", second: "1"}, PROBLEMS)
            self.assertEqual(sheet, {"Bo": {"sum": "1 or 1"}})

    def test_a_form_s_question_names_the_problem(self):
        files = {f"Task {letter} (File responses)/main - Max.py": letter for letter in "AB"}
        self.assertEqual(sheet_of(files, PROBLEMS), {"Max": {"sum": "A", "max": "B"}})
