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
LAYOUTS = {
    "folder": "{person}/{file}.py",
    "zip": "{person}.zip",
    "file": "{person}{copy}.py",
    "Moodle": "{person}_{number}_assignsubmission_file/{file}.py",
    "Canvas": "{slug}{late}_{number}_{upload}_{file}{again}.py",
    PERSON_FIRST: "{person} - {file}{copy}.py",
    FILE_FIRST: "{file} - {person}{copy}.py",
}


def random_class(dice, layout, problems):
    """Gives the files, each of which holds its owner's number and its problem, and the right sheet."""
    names = sorted({f"{dice.choice(GIVEN)} {dice.choice(FAMILY)}" for _ in range(dice.randint(3, 8))})
    if layout in ("Moodle", "Canvas"):
        names.append(dice.choice(names))
    labels = [re.sub(r"\W", "", name).lower() if layout == "Canvas" else name for name in names]
    files, sheet = {}, {}
    for number, (person, label) in enumerate(zip(names, labels, strict=True), 100):
        own = {}
        for problem in dice.sample(problems, dice.randint(1, len(problems))):
            forms = [problem.name, problem.name.upper(), problem.letter, f"my {problem.name}"]
            own[dice.choice(forms + ["main", "homework"] * 2 * (len(problems) == 1))] = problem.name
        sheet[f"{label} ({number})" if labels.count(label) > 1 else label] = {
            problem: f"{number} {problem}" for problem in own.values()
        }
        for file, problem in own.items():
            path = LAYOUTS[layout].format(
                person=person,
                file=file,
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


class RandomClasses(unittest.TestCase):
    def test_the_sheet_is_right_or_it_asks_and_then_is_right(self):
        asked = Counter()
        for seed in range(350):
            dice, layout = random.Random(seed), list(LAYOUTS)[seed % len(LAYOUTS)]
            problems = PROBLEMS[: 1 if layout == "file" else dice.randint(1, 3)]
            files, right = random_class(dice, layout, problems)
            wrapper = dice.choice(["", "", "Week 1/"])
            files = {wrapper + name: content for name, content in files.items()}
            with self.subTest(seed=seed, files=list(files)):
                try:
                    found = sheet_of(files, problems)
                except KitError as question:
                    answer = layout if "{" in layout else "{person}"
                    self.assertIn(f"--names '{answer}'", str(question))
                    asked[layout] += 1
                    found = sheet_of(files, problems, answer)
                self.assertEqual(found, right)
        self.assertEqual([asked[layout] for layout in ("folder", "Moodle", "Canvas")], [0, 0, 0])
        self.assertLess(max(asked.values()), 40, asked)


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
