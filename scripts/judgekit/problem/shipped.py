"""Reads one of our own problems.

It is an ordinary problem's folder, whose cases lie apart in testdata/. Beside it there is an installed
program, which reads more than the statement promises, and has extended cases for that.
"""

from pathlib import Path

from ..installation import shipped_cases, shipped_problems
from .cases import CaseFolder
from .model import Case, Problem, Solution

STRICT, EXTENDED = "statement", "extended"


def read(judge_folder: Path, name: str) -> Problem:
    from . import folder  # It is slow to load, and `test` needs only the rest of this module.

    problem = folder.read_with_cases(judge_folder, name, shipped_cases(name), among=[STRICT])
    authoring, jury = problem.authored(), problem.jury
    samples = authoring.samples and [f"{STRICT}/{sample}" for sample in authoring.samples]
    # Both must pass within the limits, and go into a package.
    sources = (folder.source_in(judge_folder, "submission"), jury.slow)
    accepted = [Solution(source.path.name, source) for source in sources if source and source.path]
    main = jury.main and jury.main._replace(is_compacted=True)
    listed = [
        each._replace(source=main) if main and each.source == jury.main else each for each in jury.solutions
    ]
    return problem._replace(
        jury=jury._replace(main=main, solutions=listed + accepted),
        authoring=authoring._replace(samples=samples),
    )


def is_shipped(problem: Problem) -> bool:
    return problem.folder in shipped_problems().values()


def extended_cases(problem: Problem) -> list[Case]:
    return CaseFolder(shipped_cases(problem.name), [EXTENDED]).cases_for(problem, is_for_our_program=True)
