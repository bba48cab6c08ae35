"""From the options that several commands share to a judge."""

from argparse import Namespace

from .judging import Judge
from .problem import Problem
from .runner import Runner
from .settings import conflict_in
from .workspace import UsageError

OVERRIDES = ("time_limit", "memory_limit", "tolerance", "ignore_case", "input_file", "output_file")


def judge_for(problem: Problem, arguments: Namespace, runner: Runner) -> Judge:
    given = {key: value for key in OVERRIDES if (value := getattr(arguments, key, None)) is not None}
    checker = getattr(arguments, "checker", None)
    if checker:
        problem = problem._replace(compare="checker", tolerance=None, ignore_case=False)
    problem = problem._replace(**given, include=[*getattr(arguments, "include", []), *problem.include])
    if conflict := conflict_in(problem):
        raise UsageError(conflict)
    return Judge(problem, runner, checker)
