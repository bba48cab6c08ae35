"""Proves that a problem's data, validator, checker and solutions agree with each other."""

import random
import string
import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..cases import Case
from ..compare import token_difference
from ..console import say, shortened, show_progress, show_totals, tinted
from ..judging import Grade, Judge, Verdict
from ..jury import Jury
from ..options import judge_for
from ..programs import Program
from ..runner import Runner
from ..settings import load_problem
from ..submission import submission
from ..text import plain, visible, visible_lines
from ..workspace import KitError, kept_source, shipped_problems

JUNK_OUTPUTS = [b"", b"-1\n", b"9223372036854775808\n", b"NaN\n", b"\0", b"\xff\xfe junk\n"]

# What is to be shown, the parts that it needs, and a search for each way in which it is not so.
Claim = tuple[str, list[str], Callable[[], list[str]]]


def run(arguments: Namespace, runner: Runner) -> int:
    passed = failed = 0
    for problem in [load_problem(name) for name in arguments.problems or shipped_problems()]:
        say(visible(problem.name))
        jury = Jury(judge_for(problem, arguments, runner))
        for claim, needs, search in claims(jury):
            if missing := [part for part in needs if not jury.has(part) and not problem.file(part).exists()]:
                say(f"skip {visible(claim)}: there is no {missing[0]}")
                continue
            try:
                faults = search()
            except KitError as error:
                faults = [str(error)]
            say(f"{tinted('FAIL' if faults else 'ok  ', not faults)} {visible(claim)}")
            if faults:
                say(textwrap.indent(shortened(visible_lines("\n".join(faults))), "     "))
            passed, failed = passed + (not faults), failed + bool(faults)
    show_totals(passed, failed)
    return 1 if failed else 0


def claims(jury: Jury) -> Iterator[Claim]:
    problem, judge = jury.problem, jury.judge
    cases, extended = jury.strict_cases(), jury.extended_cases()
    yield (
        "the statement and the samples are there",
        [] if problem.is_shipped else ["statement.tex"],
        lambda: missing_parts(jury, cases),
    )
    if not cases or any(case.fault for case in cases):
        yield (
            "there are cases",
            [],
            lambda: (
                [f"{case.input}: {case.fault}" for case in cases if case.fault]
                or [f"none in {problem.tests}"]
            ),
        )
        return
    yield (
        f"the validator accepts all {len(cases)} strict cases",
        ["validator"],
        lambda: refused_cases(jury, cases),
    )
    yield (
        "the validator refuses junk, and input past the limits",
        ["validator"],
        lambda: accepted_junk(jury, cases[0]),
    )
    yield (
        "the generator repeats itself for a seed, with valid input",
        ["generator"],
        lambda: generator_faults(jury),
    )
    yield (
        "the comparison takes each answer, and refuses junk without failing",
        [],
        lambda: comparison_faults(judge, cases),
    )
    if problem.groups:
        yield (
            "each group has its cases",
            [],
            lambda: [name for name, members in jury.groups(cases).items() if not members],
        )

    def verdict_of(source: Path, some: list[Case], expected: str = "AC") -> list[str]:
        return surprises(judge, judge.builder.from_file(source), some, Verdict(expected))

    if problem.is_shipped:
        yield (
            "our program is AC",
            [],
            lambda: surprises(judge, jury.own_solution(), cases + extended, Verdict.AC),
        )
    without_options = cases + [case for case in extended if not case.options]
    yield (
        f"the {'bundle' if problem.is_shipped else 'main solution'} is AC",
        ["main"],
        lambda: verdict_of(problem.source_of("main"), without_options),
    )
    if source := problem.short_main:
        text = submission(source).encode()
        yield (
            "the submission is AC",
            [],
            lambda: verdict_of(kept_source("submission.cpp", text), cases),
        )
    yield "the slow solution is AC", ["slow"], lambda: slow_faults(jury, cases)
    for name, verdict in problem.submissions.items():
        yield f"{name} is {verdict}", [], partial(verdict_of, problem.file(name), cases, verdict)


def missing_parts(jury: Jury, cases: list[Case]) -> list[str]:
    has_statement = jury.problem.file("statement.tex").exists()
    return ([] if jury.samples(cases) else ["no sample: list some cases in `samples`"]) + (
        [] if has_statement else ["no statement.tex"]
    )


def refused_cases(jury: Jury, cases: list[Case]) -> list[str]:
    return [
        f"{case.name}: {objection}"
        for case in cases
        if (objection := jury.objection(case.input.read_bytes()))
    ]


def accepted_junk(jury: Jury, case: Case) -> list[str]:
    dice = random.Random(1)
    good = case.input.read_bytes()
    junk = [b"", dice.randbytes(1024), "".join(dice.choices(string.printable, k=200)).encode()]
    junk += [good.rstrip(b"\n"), good + b"\n", good.replace(b"\n", b"\r\n"), b" " + good]
    return [f"accepts {text[:40]!r}" for text in (*junk, *jury.problem.invalid) if not jury.objection(text)]


def generator_faults(jury: Jury) -> list[str]:
    faults = []
    recipes = [*enumerate(jury.problem.stress)] or [*jury.problem.generated.values()] or [(1, [])]
    for seed, arguments in recipes:
        first, second = (jury.generate(seed, arguments) for _ in range(2))
        if first != second or (jury.has("validator") and jury.objection(first)):
            faults.append(f"{seed} {' '.join(arguments)}: {'differs' if first != second else 'is not valid'}")
    return faults


def comparison_faults(judge: Judge, cases: list[Case]) -> list[str]:
    faults = []
    for case in cases:
        answer = plain(case.answer.read_bytes()) if case.answer else b""
        if not case.answer or judge.grade(case, answer, answer)[0] != Grade.ACCEPTED:
            faults.append(f"{case.name}: has no answer that passes")
            continue
        without_last_token = b"".join(answer.rsplit(maxsplit=1)[:-1])
        for junk in {*JUNK_OUTPUTS, without_last_token, answer + b"\n1\n"}:
            is_near_the_answer = not token_difference(junk, answer, tolerance=1e-3, ignore_case=True)
            if not is_near_the_answer and (grade := judge.grade(case, junk, answer)[0]) in (
                Grade.ACCEPTED,
                Grade.FAILED,
            ):
                faults.append(f"{case.name}: {junk[:40]!r} is graded {grade.name}")
    return faults


def slow_faults(jury: Jury, cases: list[Case]) -> list[str]:
    """It is there to be right, so it may take a tool's time and memory."""
    faults = []
    for case in cases:
        show_progress(f"{jury.problem.name} {case.name}")
        grade, reason = jury.judge.grade(
            case, jury.answer(case.input).output, case.answer.read_bytes() if case.answer else b""
        )
        if grade != Grade.ACCEPTED:
            faults.append(f"{case.name}: {reason}")
    return faults


def surprises(judge: Judge, solution: Program, cases: list[Case], expected: Verdict) -> list[str]:
    """As on a contest's judge, a solution's verdict is that of the first case it fails."""
    for case in cases:
        show_progress(f"{judge.problem.name} {case.name}")
        result = judge.judge(solution, case)
        if result.verdict != Verdict.AC:
            verdict = Verdict.WA if result.verdict == Verdict.PARTIAL else result.verdict
            return [] if verdict == expected else [f"{case.name}: {result.verdict}\n{result.detail}"]
    return [] if expected == Verdict.AC else ["passes every case"]
