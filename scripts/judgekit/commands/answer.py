"""Writes the answers that a folder of cases lacks."""

from argparse import Namespace

from ..cases import NoCaseError
from ..console import say, show_progress, warn
from ..jury import Jury, ToolError, cases_in
from ..options import judge_for
from ..problem import Problem
from ..runner import Runner
from ..settings import load_problem
from ..text import visible
from ..workspace import UsageError, store


def run(arguments: Namespace, runner: Runner) -> int:
    if not arguments.problem and not arguments.solution:
        raise UsageError("name a PROBLEM, or give a --solution")
    problem = load_problem(arguments.problem) if arguments.problem else Problem("")
    jury = Jury(judge_for(problem._replace(compare="tokens"), arguments, runner), slow=arguments.solution)
    cases = cases_in(arguments.cases)
    if not cases:
        raise NoCaseError(arguments.cases)
    written = failed = 0
    for case in cases:
        path = arguments.cases / f"{case.name}.ans"
        if case.answer:
            continue
        show_progress(case.name)
        try:
            if case.fault or case.options or path.is_symlink():
                raise ToolError(case.fault or "its .args file or a link stands in the way")
            say(visible(str(store(path, jury.answer(case.input).output))))
            written += 1
        except ToolError as error:
            warn(f"{case.input} gets no answer: {str(error).replace('the brute force', 'the solution', 1)}")
            failed += 1
    say(f"{written} written, {len(cases) - written - failed} there already, {failed} failed")
    return 1 if failed else 0
