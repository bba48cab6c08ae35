"""Tries a problem's validator, generator and brute force on what should and should not pass.

Each search gives a line for each fault that it finds. None is timed, so each uses every core, and what it
finds is kept.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ..console import show_progress
from ..problem.model import Case, Tool, seeded
from ..run.job import TOOL_LIMITS, Content, bytes_of
from ..run.trace import Trace
from ..verdict.attempt import starting_files
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from ..verdict.result import Result
from ..verdict.toolbox import Toolbox
from .junk import Junk, wrong_inputs

Item = TypeVar("Item")
SEEDS_TRIED = 8


class ToolTester:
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
        """Returns a line for each case that the validator refuses, by itself or for one of its groups."""

        def faults_of(case: Case) -> Iterable[str]:
            show_progress(f"{self.problem.name}: validating {case.name}")
            for tool in (tool for tool in case.validators if tool.source == validator.source):
                if objection := self.objection(tool, case.input, case):
                    return [f"{case.name}{f', in the group {tool.group}' * bool(tool.group)}: {objection}"]
            return []

        self.tools.program(validator)
        return self.each(faults_of, cases)

    def accepted_junk(self, validator: Tool, case: Case) -> list[str]:
        listed = (Junk(f"the invalid input {text[:40]!r}", text) for text in self.problem.authored().invalid)
        return self.each(
            lambda junk: [] if self.objection(validator, junk.text) else [f"it accepts {junk.description}"],
            [*wrong_inputs(bytes_of(case.input)), *listed],
        )

    def accepted_invalid_cases(self, cases: Sequence[Case]) -> list[str]:
        def faults_of(case: Case) -> list[str]:
            is_refused = any(self.objection(validator, case.input, case) for validator in case.validators)
            return [] if is_refused else [f"{case.name} is accepted"]

        return self.each(faults_of, cases)

    def generator_faults(self, calls: Sequence[Tool]) -> list[str]:
        validators = self.problem.jury.validators
        firsts = {call.source: call for call in reversed(calls)}.values()

        def faults_of(tools: Toolbox, call: Tool) -> list[str]:
            text = tools.generate(call)
            if call in firsts:  # A generator that is seeded from the clock repeats itself within a second.
                time.sleep(1.02 - time.time() % 1)
            if text != tools.generate(call):
                return [f"{' '.join(call.arguments)}: differs"]
            is_valid = not any(tools.objection(validator, text) for validator in validators)
            return [] if is_valid else [f"{' '.join(call.arguments)}: is not valid"]

        def kept(call: Tool) -> list[str]:
            about = "generator", list(map(self.tools.key_of, (call, *validators)))
            return self.kept.get(about, [], lambda trace: faults_of(self.tools.traced(trace), call))[0]

        return self.each(kept, calls)

    def seed_faults(self, generator: Tool) -> list[str]:
        """Finds a generator that ignores its seed, with which `stress` would try the same few inputs."""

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

    def brute_force_results(self, brute: Tool, cases: Sequence[Case]) -> list[Result]:
        """Judges the brute force on the cases. It only has to be right, so its limits are wide."""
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
