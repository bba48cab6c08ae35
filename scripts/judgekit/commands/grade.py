"""Marks many people's solutions."""

import csv
import json
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from ..cases import NoCaseError, natural_order
from ..console import say, show_progress, warn
from ..judging import Result, Verdict
from ..jury import Jury
from ..languages import language_of
from ..options import judge_for
from ..programs import Builder
from ..runner import Runner
from ..sandbox import Sandbox, secrets_of
from ..settings import load_problem
from ..text import visible, visible_lines
from ..workspace import CompileError, KitError, UsageError

Hands = dict[str, dict[str, Path]]  # Each person's solution to each problem.


class Mark(NamedTuple):
    points: float = 0
    remark: str = "missing"  # Or CE, JE or nothing.
    results: tuple[Result, ...] = ()


class Task:
    """One problem, ready to mark."""

    def __init__(self, jury: Jury) -> None:
        self.judge, self.problem = jury.judge, jury.problem
        self.cases = jury.strict_cases()
        self.groups = jury.groups(self.cases)
        if not self.cases:
            raise NoCaseError(self.problem.tests)
        for case in self.cases:
            if not case.answer:
                raise KitError(f"{case.input}: {case.fault or 'it has no answer'}")

    def mark(self, source: Path, builder: Builder) -> Mark:
        try:
            solution = builder.from_file(source)
        except (KitError, OSError) as error:
            verdict = Verdict.CE if isinstance(error, CompileError) else Verdict.JE
            return Mark(
                0,
                verdict,
                tuple(Result(case.name, verdict, visible_lines(str(error))) for case in self.cases),
            )
        results = tuple(self.judge.judge(solution, case)._replace(previews=()) for case in self.cases)
        has_failed = any(result.verdict == Verdict.JE for result in results)
        return Mark(self.points(results), Verdict.JE if has_failed else "", results)

    def points(self, results: tuple[Result, ...]) -> float:
        passed = {result.case for result in results if result.verdict == Verdict.AC}
        if self.groups:
            return sum(
                self.problem.groups[name].points
                for name, cases in self.groups.items()
                if passed.issuperset(cases)
            )
        shares = (
            1 if result.verdict == Verdict.AC else min(max(result.points or 0, 0), 1) for result in results
        )
        return 100 * sum(shares) / len(results)


def run(arguments: Namespace, runner: Runner) -> int:
    problems = [load_problem(word) for word in arguments.problems]
    names = [problem.name for problem in problems]
    if len(set(names)) < len(names):
        raise UsageError("two of the problems have one name")
    hands = collect(arguments.solutions, names)
    tasks = {problem.name: Task(Jury(judge_for(problem, arguments, runner))) for problem in problems}
    secrets = [
        arguments.solutions,
        *(path for task in tasks.values() for path in secrets_of(task.problem, task.cases)),
    ]
    sandbox = None if arguments.no_sandbox else Sandbox(runner, secrets)

    def mark(entry: tuple[str, str]) -> Mark:
        task = tasks[entry[1]]
        return task.mark(hands[entry[0]][entry[1]], Builder(runner, task.problem.include, sandbox))

    marks = {person: dict.fromkeys(names, Mark()) for person in hands}
    entries = [(person, name) for person, hand in hands.items() for name in hand]
    with runner.in_order(mark, entries, arguments.jobs) as outcomes:
        for number, (person, name) in enumerate(entries, 1):
            show_progress(f"[{number}/{len(entries)}] {person}: {name}")
            marks[person][name] = outcome = next(outcomes)
            check_results(f"{person}: {name}", outcome)

    show_table(names, marks)
    if arguments.csv:
        write_csv(arguments.csv, names, marks)
    if arguments.json:
        write_json(arguments.json, marks)
    return 1 if any(mark.remark == Verdict.JE for row in marks.values() for mark in row.values()) else 0


def check_results(whose: str, mark: Mark) -> None:
    if failure := next((result for result in mark.results if result.verdict == Verdict.JE), None):
        warn(f"{whose}: JE on {failure.case}: {failure.detail}")
    if odd := next((result for result in mark.results if not 0 <= (result.points or 0) <= 1), None):
        warn(f"{whose}: the checker gives {odd.points:g} points on {odd.case}, expected 0 to 1")


def collect(folder: Path, problems: list[str]) -> Hands:
    hands: Hands = {}
    by_stem = {name.lower(): name for name in problems}
    for entry in visible_entries(folder):
        is_folder = entry.is_dir() and not entry.is_symlink()
        is_person = is_folder or len(problems) == 1
        hand = hands.setdefault(entry.name if is_folder else entry.stem, {}) if is_person else {}
        for path in visible_entries(entry) if is_folder else [entry]:
            problem = by_stem.get(path.stem.lower()) if is_folder else problems[0] if is_person else None
            if reason := why_not_judged(path, problem, hand):
                warn(f"{path} is not judged: {reason}")
            elif problem:
                hand[problem] = path
    if not hands:
        raise KitError(f"found nobody in {folder}, expected a folder a person, or with one problem a file")
    return hands


def visible_entries(folder: Path) -> list[Path]:
    entries = (
        path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX", "__pycache__"))
    )
    return sorted(entries, key=lambda path: (natural_order(path.name.casefold()), path))


def why_not_judged(path: Path, problem: str | None, hand: dict[str, Path]) -> str:
    if path.is_symlink():
        return "it is a link, which could lead to someone else's work"
    if not path.is_file() or not language_of(path):
        return "it is no source in a language that the kit knows"
    if not problem:
        return "expected PERSON/PROBLEM with a suffix"
    return f"{hand[problem]} is" if problem in hand else ""


def shown(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def total(row: dict[str, Mark]) -> float:
    return sum(mark.points for mark in row.values())


def show_table(problems: list[str], marks: dict[str, dict[str, Mark]]) -> None:
    def cell(mark: Mark) -> str:
        return shown(mark.points) + (f" ({mark.remark})" if mark.remark else "")

    rows = [["name", *map(visible, problems), "total"]]
    rows += [[visible(person), *map(cell, row.values()), shown(total(row))] for person, row in marks.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))


def write_csv(path: Path, problems: list[str], marks: dict[str, dict[str, Mark]]) -> None:
    def text(name: str) -> str:
        """After an apostrophe, a spreadsheet takes no name for a formula."""
        return "'" * name.lstrip().startswith(tuple("=+-@")) + visible(name)

    # The byte order mark is what makes Excel read UTF-8. Quotes keep a name whole where `;` separates.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["name", *map(text, problems), "total"])
        for person, row in marks.items():
            points = (*(mark.points for mark in row.values()), total(row))
            writer.writerow([text(person), *(json.loads(shown(figure)) for figure in points)])


def write_json(path: Path, marks: dict[str, dict[str, Mark]]) -> None:
    def entry(mark: Mark) -> dict[str, object]:
        cases = [
            {"case": visible(r.case), "verdict": r.verdict, "points": r.points, "detail": r.detail}
            for r in mark.results
        ]
        return {"points": round(mark.points, 2), "missing": not mark.results, "cases": cases}

    people = [
        {
            "name": visible(person),
            "total": round(total(row), 2),
            "problems": {visible(name): entry(mark) for name, mark in row.items()},
        }
        for person, row in marks.items()
    ]
    path.write_text(json.dumps({"people": people}, indent=2) + "\n", encoding="utf-8")
