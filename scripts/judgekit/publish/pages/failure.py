"""One failing case, as a pupil's page shows it."""

from collections.abc import Iterable, Iterator, Sequence

from ...marking.marks import Task
from ...text import Preview
from ...verdict.differences import Difference, Position
from ...verdict.result import Evidence, Result
from ...verdicts import Verdict
from .page import Html, Words, joined, piece

SHOWN_LINES = 20


def failure_section(task: Task, result: Result, groups: Sequence[object], words: Words) -> Html:
    limits = {
        "seconds": f"{task.judge.limits.seconds:g}",
        "megabytes": f"{task.judge.problem.limits.memory_megabytes:g}",
    }
    is_hidden = result.case in task.hidden
    return piece(
        "failure",
        Html() if is_hidden else contents_of(result, words),
        heading=words("shortest_failure", case=result.case),
        groups=piece("aside", words("in_groups", groups=joined(groups, ", "))) if groups else "",
        verdict=words(result.verdict, **limits),
        reason=words("case_hidden") if is_hidden else reason_of(task, result, words),
    )


def contents_of(result: Result, words: Words) -> Html:
    assert result.evidence
    stderr = result.run.stderr.expandtabs(4).splitlines()[-SHOWN_LINES:] if result.run else []
    return piece(
        "failure_contents",
        details=joined(details(result, words)),
        boxes=joined(boxes(result.evidence, words)),
        stderr=box(words("stderr"), pre(stderr)) if stderr else "",
    )


def reason_of(task: Task, result: Result, words: Words) -> str:
    outcome, run = result.outcome, result.run
    if outcome.difference:
        found, expected = (quoted(position, words) for position in outcome.difference[:2])
        return words("difference", line=outcome.difference.output.line, found=found, expected=expected)
    if result.verdict == Verdict.RE and run:
        if run.status > 0:
            return words("exit_status", status=run.status)
        return words("signal", signal=run.signal_name)
    return words("no_output_file", name=task.problem.files.output) if outcome.lacks_output_file else ""


def details(result: Result, words: Words) -> Iterator[Html]:
    outcome = result.outcome
    if outcome.difference and is_hard_to_find(outcome.difference):
        yield box(words("your_output"), marked_line(outcome.difference.output))
        yield box(words("answer"), marked_line(outcome.difference.answer))
    if outcome.message:
        yield box(words("checker_says"), pre(outcome.message.splitlines()))


def quoted(position: Position, words: Words) -> Html:
    return piece("token", position.found.replace(" ", "·")) if position.found else words("the_end")


def is_hard_to_find(difference: Difference) -> bool:
    """Tells whether a difference is hard to see in the boxes with the start of the output and the answer."""
    return any(position.line > SHOWN_LINES or position.before for position in difference[:2])


def marked_line(position: Position) -> Html:
    found = position.found if position.after.startswith(position.found) else ""
    after = position.after[len(found) :].removesuffix("\\n")
    return piece("marked_line", before=position.before, found=found, after=after)


def boxes(evidence: Evidence, words: Words) -> Iterator[Html]:
    shown = {"input": evidence.input, "your_output": evidence.output, "answer": evidence.answer}
    yield from (box(words(key), start_of(content, words)) for key, content in shown.items() if content)
    if not evidence.output:
        lines = [
            joined([words("you" if is_theirs else "interactor"), line], ": ")
            for is_theirs, line in evidence.dialogue
        ]
        yield box(words("dialogue"), pre(lines or [words("empty")]))


def box(label: Html, content: Html) -> Html:
    return piece("box", content, label=label)


def pre(lines: Iterable[str]) -> Html:
    return piece("pre", lines=joined(lines, "\n"))


def start_of(content: Preview, words: Words) -> Html:
    lines, is_cut = content.lines(SHOWN_LINES)
    return pre([*lines, *[words("cut", size=content.size)] * is_cut] if content.size else [words("empty")])
