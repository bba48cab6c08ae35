"""The problems of a booklet or a class, each of which may have a label: `A=./sum` or `1=./sum`."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import UsageError
from ..problem.model import Problem
from ..problem.readers import load_problem


class Operand(NamedTuple):
    problem: str
    letter: str = ""


def operand(text: str) -> Operand:
    found = re.fullmatch(r"(?s)([^\W\d_]\d?|[0-9]{1,2})=(.+)", text)
    is_lettered = found and not os.path.exists(text)  # noqa: PTH110 (a Path refuses a long word)
    # A shell leaves the tilde of `A=~/sum` as it is.
    return Operand(os.path.expanduser(found[2]), found[1]) if found and is_lettered else Operand(text)  # noqa: PTH111


def add_problems(parser: ArgumentParser, help_text: str) -> None:
    help_text += "; A=PROBLEM or 1=PROBLEM gives it a label"
    parser.add_argument("problems", nargs="+", type=operand, metavar="PROBLEM", help=help_text)


def load_all(operands: Sequence[Operand]) -> list[Problem]:
    problems = [load_problem(each.problem)._replace(letter=each.letter) for each in operands]
    for problem in problems:
        others = [other for other in problems if other is not problem]
        taken = {name.casefold() for other in others for name in (other.name, other.letter)}
        if problem.letter and problem.letter.casefold() in taken:
            raise UsageError(f"{problem.letter} stands for two of the problems")
    return problems
