"""judge verify: proves that a problem's data, validator, checker and solutions agree with each other."""

import random
import string
from collections.abc import Iterator

from .cases import Case, extended_cases, generate, strict_cases
from .console import show_progress
from .judging import Grade, Judge, Verdict
from .programs import Command, command_for_file, our_program

JUNK_OUTPUTS = [b"", b"-1\n", b"9223372036854775808\n", b"NaN\n", b"\0", b"\xff\xfe junk\n"]

# What was to be shown, and each way in which it is not so.
Finding = tuple[str, list[str]]


def verify(judge: Judge) -> Iterator[Finding]:
    problem = judge.problem
    cases = strict_cases(problem, judge.runner)
    extended = extended_cases(problem)
    yield "the statement and the samples are there", missing_parts(judge, cases)
    if not cases:
        return
    invalid = [case.name for case in cases if not judge.is_valid(case.input.read_bytes())]
    yield f"the validator accepts all {len(cases)} strict cases", invalid
    yield "the validator refuses junk, and input past the limits", accepted_junk(judge, cases[0])
    yield "the generator repeats itself for a seed, with valid input", generator_faults(judge)
    yield (
        "the comparison takes each answer, and refuses junk without failing",
        comparison_faults(judge, cases),
    )

    plain = [case for case in extended if not case.options]
    yield "our program is AC", surprises(judge, our_program(problem.name), cases + extended, Verdict.AC)
    main, slow = (command_for_file(problem.source_of(role)) for role in ("main", "slow"))
    yield "the bundle is AC", surprises(judge, main, cases + plain, Verdict.AC)
    yield "the slow solution is AC", surprises(judge, slow, cases, Verdict.AC)
    for name, verdict in problem.submissions.items():
        yield (
            f"{name} is {verdict}",
            surprises(judge, command_for_file(problem.folder / name), cases, Verdict(verdict)),
        )


def missing_parts(judge: Judge, cases: list[Case]) -> list[str]:
    names = {case.name for case in cases}
    missing = [
        f"no case statement/{name}" for name in judge.problem.samples if f"statement/{name}" not in names
    ]
    missing += [] if judge.problem.samples else ["no sample"]
    return missing + ([] if (judge.problem.folder / "statement.tex").exists() else ["no statement.tex"])


def accepted_junk(judge: Judge, case: Case) -> list[str]:
    dice = random.Random(1)
    good = case.input.read_bytes()
    junk = [b"", dice.randbytes(1024), "".join(dice.choices(string.printable, k=200)).encode()]
    junk += [good.rstrip(b"\n"), good + b"\n", good.replace(b"\n", b"\r\n"), b" " + good]
    return [f"accepts {text[:40]!r}" for text in junk + judge.problem.invalid if judge.is_valid(text)]


def generator_faults(judge: Judge) -> list[str]:
    faults = []
    for seed, arguments in enumerate(judge.problem.stress):
        first, second = (generate(judge.problem, [str(seed), *arguments], judge.runner) for _ in range(2))
        if first != second or not judge.is_valid(first):
            faults.append(f"{seed} {' '.join(arguments)}: {'differs' if first != second else 'is not valid'}")
    return faults


def comparison_faults(judge: Judge, cases: list[Case]) -> list[str]:
    faults = []
    for case in cases:
        if not case.answer or judge.grade(case, case.answer)[0] != Grade.ACCEPTED:
            faults.append(f"{case.name}: has no answer that passes")
            continue
        answer = case.answer.read_bytes()
        truncated = answer[: len(answer.rstrip()) // 2]
        for junk in {*JUNK_OUTPUTS, truncated, answer + b"1\n"} - {answer}:
            with judge.runner.scratch(junk) as output:
                if (grade := judge.grade(case, output)[0]) not in (Grade.WRONG, Grade.MALFORMED):
                    faults.append(f"{case.name}: {junk[:40]!r} is graded {grade.name}")
    return faults


def surprises(judge: Judge, solution: Command, cases: list[Case], expected: Verdict) -> list[str]:
    """As on a contest's judge, a solution's verdict is that of the first case it fails."""
    for case in cases:
        show_progress(f"{judge.problem.name} {case.name}")
        result = judge.judge(solution, case)
        if result.verdict != Verdict.AC:
            return [] if result.verdict == expected else [f"{case.name}: {result.verdict}\n{result.detail}"]
    return [] if expected == Verdict.AC else ["passes every case"]
