"""Reads one of our own problems: a problem's folder whose cases lie apart, beside a finished program."""

from pathlib import Path

from ..installation import shipped_cases, shipped_program
from . import folder
from .cases import cases_in
from .model import Case, Problem, Solution


def read(judge_folder: Path, name: str) -> Problem:
    problem = folder.read_with_cases(judge_folder, name, shipped_cases(name) / "statement", "statement/")
    hand_in = folder.source_in(judge_folder, "submission")
    main = problem.jury.main and problem.jury.main._replace(is_compacted=True)

    def extended_cases() -> list[Case]:
        found = cases_in(shipped_cases(name) / "extended", problem, "extended/")
        return [case._replace(is_extended=True) for case in found]

    # All three must pass within the limits, and go into a package.
    titled = {"the bundle": main, "the submission": hand_in, "the slow solution": problem.jury.slow}
    own = [
        Solution(source.path.name, source, title=title, reads_extended=source is main)
        for title, source in titled.items()
        if source and source.path
    ]
    return problem._replace(
        find_extended_cases=extended_cases,
        finished_program=lambda: shipped_program(name),
        jury=problem.jury._replace(
            main=main, solutions=own + [solution for solution in problem.jury.solutions if not solution.title]
        ),
        authoring=problem.authored()._replace(hand_in=hand_in, slow_is_apart=False),
    )
