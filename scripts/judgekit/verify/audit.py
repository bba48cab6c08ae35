"""Tries a problem's validator, generator and comparison on what should and should not pass.

Each search gives a line for each fault that it finds. None is timed, so each uses every core, and what it
finds is kept.
"""

import random
import string
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ..comparison import Comparison
from ..console import show_progress
from ..problem.model import Case, Tool, seeded
from ..run.job import TOOL_LIMITS, Content, Program, bytes_of
from ..run.trace import Trace
from ..text import plain
from ..verdict.attempt import starting_files
from ..verdict.checking import check_output
from ..verdict.differences import first_difference
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from ..verdict.result import Result
from ..verdict.toolbox import Toolbox
from ..verdicts import Verdict

Item = TypeVar("Item")
JUNK_OUTPUTS = [b"", b"-1\n", b"9223372036854775808\n", b"NaN\n", b"\0", b"\xff\xfe junk\n"]
# A checker may well accept what is this near to the answer.
NEAR = Comparison(folds="all", absolute=1e-3, relative=1e-3)
SEEDS_TRIED = 8


class Audit:
    def __init__(self, judge: Judge, kept: KeptResults) -> None:
        self.judge, self.tools, self.problem, self.kept = judge, judge.tools, judge.problem, kept

    def each(self, search: Callable[[Item], Iterable[str]], items: Sequence[Item]) -> list[str]:
        found = self.judge.runner.on_all_cores(lambda item: list(search(item)), items)
        return [line for lines in found for line in lines]

    def objection(self, validator: Tool, text: Content, case: Case | None = None) -> str | None:
        files = case and case.files
        files_given = starting_files(self.problem, self.tools.program(validator), files)
        about = "objection", self.tools.key_of(validator), [name for name, _ in files_given]
        contents = [text, *(content for _, content in files_given)]
        return self.kept.get(
            about, contents, lambda trace: self.tools.traced(trace).objection(validator, text, files)
        )[0]

    def refused_cases(self, validator: Tool, cases: Sequence[Case]) -> list[str]:
        """Each case has its own arguments for the validator, and more for each of its groups."""

        def faults_of(case: Case) -> Iterable[str]:
            show_progress(f"{self.problem.name}: validating {case.name}")
            for tool in (tool for tool in case.validators if tool.source == validator.source):
                if objection := self.objection(tool, case.input, case):
                    return [f"{case.name}{f', in the group {tool.group}' * bool(tool.group)}: {objection}"]
            return []

        self.tools.program(validator)
        return self.each(faults_of, cases)

    def accepted_junk(self, validator: Tool, case: Case) -> list[str]:
        dice = random.Random(1)
        good = bytes_of(case.input)
        junk = [b"", dice.randbytes(1024), "".join(dice.choices(string.printable, k=200)).encode()]
        junk += [good.rstrip(b"\n"), good + b"\n", good.replace(b"\n", b"\r\n"), b" " + good]
        junk += self.problem.authored().invalid
        return self.each(
            lambda text: [] if self.objection(validator, text) else [f"accepts {text[:40]!r}"], junk
        )

    def accepted_invalid_cases(self, cases: Sequence[Case]) -> list[str]:
        def faults_of(case: Case) -> list[str]:
            is_refused = any(self.objection(validator, case.input, case) for validator in case.validators)
            return [] if is_refused else [f"{case.name} is accepted"]

        return self.each(faults_of, cases)

    def generator_faults(self, calls: Sequence[Tool]) -> list[str]:
        validators = self.problem.jury.validators

        def faults_of(tools: Toolbox, call: Tool) -> list[str]:
            if (text := tools.generate(call)) != tools.generate(call):
                return [f"{' '.join(call.arguments)}: differs"]
            is_valid = not any(tools.objection(validator, text) for validator in validators)
            return [] if is_valid else [f"{' '.join(call.arguments)}: is not valid"]

        def kept(call: Tool) -> list[str]:
            about = "generator", list(map(self.tools.key_of, (call, *validators)))
            return self.kept.get(about, [], lambda trace: faults_of(self.tools.traced(trace), call))[0]

        return self.each(kept, calls)

    def seed_faults(self, generator: Tool) -> list[str]:
        """With a generator that ignores its seed, `stress` would try the same few inputs over and over."""

        def heeds_its_seed(trace: Trace, arguments: Sequence[str]) -> bool:
            texts = (
                self.tools.traced(trace).generate(seeded(generator, seed, arguments))
                for seed in range(SEEDS_TRIED)
            )
            first = next(texts)
            return any(text != first for text in texts)

        choices = self.problem.stress.arguments
        about = "seed", self.tools.key_of(generator), choices
        if self.kept.get(about, [], lambda trace: any(heeds_its_seed(trace, each) for each in choices))[0]:
            return []
        return [f"it ignores its seed: {SEEDS_TRIED} seeds give the same input"]

    def comparison_faults(self, cases: Sequence[Case]) -> list[str]:
        def kept(case: Case) -> list[str]:
            about = "comparison", case.checking.comparison, list(map(self.tools.key_of, case.checking.tools))
            faults = self.kept.get(
                about,
                [case.input, case.answer],
                lambda trace: list(self.misjudged(self.tools.traced(trace), case)),
            )[0]
            return [f"{case.name}: {fault}" for fault in faults]

        return self.each(kept, cases)

    def accepted_babble(self, case: Case) -> list[str]:
        program, limits = Program(["echo", "junk"]), self.judge.limits
        result = self.judge.result_of(self.judge.attempt(program, case, limits), program, case)
        return [f"{case.name}: a solution that only prints 'junk' is AC"] * result.has_passed

    def misjudged(self, tools: Toolbox, case: Case) -> Iterable[str]:
        answer = b"" if case.answer is None else plain(bytes_of(case.answer))
        if case.answer is None or check_output(tools, case, answer, answer).verdict != Verdict.AC:
            yield "has no answer that passes"
            return
        without_last_token = b"".join(answer.rsplit(maxsplit=1)[:-1])
        for junk in dict.fromkeys([*JUNK_OUTPUTS, without_last_token, answer + b"\n1\n"]):
            # The kit's own comparison can accept only what is near.
            if case.checking.checkers and first_difference(junk, answer, NEAR):
                outcome = check_output(tools, case, junk, answer)
                if outcome.verdict in (Verdict.AC, Verdict.JE):
                    reason = outcome.detail.partition("\n")[0]
                    yield f"{junk[:40]!r} is {outcome.verdict}: {reason}"

    def brute_force_results(self, brute: Tool, cases: Sequence[Case]) -> list[Result]:
        """It only has to be right, so its limits are wide."""
        judge, program = self.judge, self.tools.program(brute)
        limits = (
            TOOL_LIMITS._replace(seconds=2 * judge.limits.seconds)
            if self.problem.jury.main_answers
            else TOOL_LIMITS
        )

        def result_on(case: Case) -> Result:
            show_progress(f"{self.problem.name}: {brute.role} on {case.name}")
            return judge.judge_within(program, case, limits, may_use_streams=True)._replace(evidence=None)

        return judge.runner.on_all_cores(result_on, cases)
