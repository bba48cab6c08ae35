"""Tries a problem's checker or interactor on what a pupil's wrong solution might print.

A pupil's mistake must get WA. If it crashes the checker, the pupil gets JE, and no mark.
"""

import itertools
import re
from collections.abc import Iterator, Sequence

from ..comparison import Comparison, first_mismatch
from ..problem.model import Case
from ..replies import Decision
from ..run.environment import short_list
from ..run.job import Program, bytes_of
from ..run.trace import Trace
from ..text import plain, preview
from ..verdict.checking import check_output
from ..verdict.judge import Judge
from ..verdict.result import Outcome
from ..verdict.toolbox import Toolbox
from ..verdicts import Verdict
from .findings import Finding
from .junk import A_WORD, ANY_OUTPUT, NUMBER, SILENCE, Junk, with_a_number_changed, wrong_outputs
from .tool_tester import ToolTester

# A checker may well accept what is this near to the answer.
NEAR = Comparison(folds="all", absolute=1e-3, relative=1e-3)
MOST_CHANGED_ANSWERS = 4
MOST_FAULTS = 3  # So many are looked for on one case, since a checker that hangs takes seconds on each.


def said_of(junk: Junk, outcome: Outcome) -> str:
    lines = outcome.detail.split("\n")  # A traceback has its cause in the last line.
    return f"{junk.description} is {outcome.verdict}: " + ": ".join(
        dict.fromkeys([lines[0], lines[-1].strip()])
    )


def has_crashed(outcome: Outcome) -> bool:
    return outcome.verdict == Verdict.JE and outcome.decision != Decision.JURY_IS_WRONG


def comparison_finding(tool_tester: ToolTester, cases: Sequence[Case]) -> Finding:
    to_change = cases_of_several_shapes(cases)

    def is_faultless(found: tuple[list[str], list[str]]) -> bool:
        faults, _ = found
        return not faults

    def findings_on(case: Case) -> tuple[list[str], list[str]]:
        def search(trace: Trace) -> tuple[list[str], list[str]]:
            tools = tool_tester.tools.traced(trace)
            faults = list(itertools.islice(misjudged(tools, case), MOST_FAULTS))
            return changed_answers(tools, case) if case.name in to_change and not faults else (faults, [])

        checking = case.checking
        settings = (
            "checker",
            checking.comparison,
            list(map(tool_tester.tools.key_of, checking.tools)),
            case.name in to_change,
        )
        faults, warnings = tool_tester.kept.get(settings, [case.input, case.answer], search, is_faultless)[0]
        return [f"{case.name}: {line}" for line in faults], [f"{case.name}: {line}" for line in warnings]

    found = tool_tester.judge.runner.on_all_cores(findings_on, cases)
    warnings = [line for _, lines in found for line in lines]
    return Finding([line for lines, _ in found for line in lines], warnings=warnings[:1])


def cases_of_several_shapes(cases: Sequence[Case]) -> set[str]:
    """Returns the names of a few cases whose answers have different counts of numbers, the fewest first."""
    by_count: dict[int, str] = {}
    for case in (case for case in cases if case.checking.checkers and case.answer is not None):
        by_count.setdefault(len(re.findall(NUMBER, preview(case.answer or b"").head)), case.name)
    return {by_count[count] for count in sorted(by_count.keys() - {0})[:MOST_CHANGED_ANSWERS]}


def misjudged(tools: Toolbox, case: Case) -> Iterator[str]:
    answer = plain(bytes_of(case.answer or b""))
    if (outcome := check_output(tools, case, answer, answer)).verdict != Verdict.AC:
        yield said_of(Junk("its own answer", answer), outcome)
        return
    # The kit's own comparison can accept only what is near.
    for junk in wrong_outputs(answer) if case.checking.checkers else ():
        if first_mismatch(junk.text, answer, NEAR):
            outcome = check_output(tools, case, junk.text, answer)
            if outcome.verdict in (Verdict.AC, Verdict.JE):
                yield said_of(junk, outcome)


def changed_answers(tools: Toolbox, case: Case) -> tuple[list[str], list[str]]:
    """Returns the first crash, and the warnings. Such an output may be right, so any verdict will do."""
    answer, warnings = plain(bytes_of(case.answer or b"")), []
    for junk in with_a_number_changed(answer, "the answer"):
        outcome = check_output(tools, case, junk.text, answer)
        if has_crashed(outcome):
            return [said_of(junk, outcome)], []
        if outcome.verdict == Verdict.JE:
            warnings.append(
                f"the checker blames the jury, so a pupil would get no mark: {said_of(junk, outcome)}"
            )
    return [], warnings


def interactor_faults(tool_tester: ToolTester, case: Case) -> list[str]:
    """Returns the first fault, since an interactor that hangs takes a minute to show each."""
    main = tool_tester.problem.jury.main and tool_tester.judge.builder().build(tool_tester.problem.jury.main)

    def search(trace: Trace) -> list[str]:
        judge = tool_tester.judge.traced(trace)
        dialogue = judge.attempt(main, case, judge.limits).dialogue if main else None
        said = b"".join(line + b"\n" for line in re.findall(rb"(?m)^>(.*)", dialogue or b""))
        for junk in (*ANY_OUTPUT, *with_a_number_changed(said, "the main solution's side of the dialogue")):
            outcome = outcome_of_saying(judge, junk, case)
            # A number may be a lucky guess, and a solution need not speak if the main one does not.
            must_fail = junk == A_WORD or (junk == SILENCE and said)
            if has_crashed(outcome) or (must_fail and outcome.verdict in (Verdict.AC, Verdict.JE)):
                return [f"{case.name}: {said_of(junk, outcome)}"]
        return []

    settings, contents = tool_tester.judge.key_of(main or Program([]), case)
    return tool_tester.kept.get(
        ("interactor", settings, tool_tester.judge.limits), contents, search, lambda faults: not faults
    )[0]


def outcome_of_saying(judge: Judge, junk: Junk, case: Case) -> Outcome:
    """Judges a solution that prints the junk, whatever it is asked, and ends."""
    escapes = "".join(f"\\{byte:03o}" for byte in junk.text)
    program = Program(["printf", escapes], short_list())
    return judge.result_of(
        judge.attempt(program, case._replace(arguments=()), judge.limits), program, case
    ).outcome
