"""What `verify` claims about a problem, and how each claim is settled."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..build.source import Source
from ..errors import CompileError, KitError, MissingLanguageError
from ..problem.cases import samples_among
from ..problem.model import Authoring, Case, Solution, Tool, seeded
from ..run.job import Program
from ..text import figure
from ..verdict.judge import Judge
from ..verdict.preparation import made, timed
from ..verdict.scores import cases_of, leaves, resolved, score_of, unmatched
from ..verdict.toolbox import Toolbox
from . import audit
from .labels import Record, breaches


class Finding(NamedTuple):
    faults: Sequence[str] = ()
    figures: str = ""
    warning: str = ""
    why_skipped: str = ""


class Claim(NamedTuple):
    text: str
    settle: Callable[[], Finding]


def settled(claim: Claim) -> Finding:
    try:
        return claim.settle()
    except (KitError, OSError) as error:
        return Finding([str(error)])


def searched(text: str, search: Callable[[], Sequence[str]], lacks: str = "") -> Claim:
    """The search gives a line for each fault. It is skipped if the problem lacks a part."""
    return Claim(text, lambda: Finding(why_skipped=f"there is no {lacks}") if lacks else Finding(search()))


def claims_about(judge: Judge) -> list[Claim]:
    problem = judge.problem
    cases = made(judge, problem.find_cases())
    claims = []
    if problem.authoring:
        claims.append(
            searched(
                "the statement and the samples are there",
                lambda: [] if samples_among(problem, cases) else ["no sample: list some cases in `samples`"],
                "" if problem.authoring.statements else "statement.tex",
            )
        )
    faults = [f"{case.input!s}: {case.fault}" for case in cases if case.fault]
    if faults or not cases:
        return [*claims, searched("there are cases", lambda: faults or [f"none in {problem.case_folder}"])]
    verifier = Verifier(timed(judge) if problem.solutions else judge, cases)
    claims += verifier.validator_claims()
    claims += verifier.setters_claims(problem.authoring) if problem.authoring else []
    return claims + list(verifier.solution_claims())


class Verifier:
    def __init__(self, judge: Judge, cases: list[Case]) -> None:
        self.judge, self.problem, self.cases = judge, judge.problem, cases
        self.extended = self.problem.find_extended_cases()
        self.tools = Toolbox(self.problem, judge.runner, is_warm=True)
        names, scoring = [case.name for case in cases], self.problem.scoring
        self.group_faults = unmatched(scoring, names) if scoring else []
        self.scoring = resolved(scoring, names) if scoring and not self.group_faults else None

    def validator_claims(self) -> Iterator[Claim]:
        about = f"accepts all {len(self.cases)} strict cases"
        if not self.problem.validators:
            yield searched(f"the validator {about}", list, "validator")
        for validator in self.problem.validators:
            yield Claim(f"{validator.role} {about}", partial(self.validator_finding, validator))
        if invalid := self.problem.invalid_cases:
            yield Claim(f"the validators refuse all {len(invalid)} invalid inputs", self.invalid_finding)

    def validator_finding(self, validator: Tool) -> Finding:
        try:
            return Finding(audit.refused_cases(self.tools, validator, self.cases))
        except MissingLanguageError as error:
            return skipped(validator.source.must_be_a_source, error)

    def invalid_finding(self) -> Finding:
        try:
            return Finding(audit.accepted_invalid_cases(self.tools, self.problem.invalid_cases))
        except MissingLanguageError as error:
            return skipped(True, error)

    def setters_claims(self, authoring: Authoring) -> Iterator[Claim]:
        problem, tools, validators = self.problem, self.tools, self.problem.validators
        yield searched(
            "the validator refuses junk" + (", and input past the limits" if authoring.invalid else ""),
            lambda: audit.accepted_junk(tools, validators[0], self.cases[0]),
            "" if validators else "validator",
        )
        calls = self.generator_calls()
        yield searched(
            "the generator repeats itself for a seed" + (", with valid input" if validators else ""),
            partial(self.generator_faults, calls),
            "" if calls else "generator",
        )
        if not problem.checking.interactor:
            claim = "the comparison takes each answer, and refuses junk without failing"
            yield searched(claim, lambda: audit.comparison_faults(tools, self.cases))
        if problem.scoring:
            yield Claim(
                "each group has its cases", lambda: Finding(self.group_faults, warning=self.ungrouped())
            )

    def generator_calls(self) -> list[Tool]:
        generator = self.problem.generator
        recipes = [
            case.recipe.generator
            for case in self.problem.find_cases()
            if case.recipe and case.recipe.generator
        ]
        if not generator:
            return recipes
        for_stress = [seeded(generator, *entry) for entry in enumerate(self.problem.stress_arguments)]
        others = [call for call in recipes if not for_stress or call.source != generator.source]
        return for_stress + others or [seeded(generator, 1, ())]

    def generator_faults(self, calls: list[Tool]) -> list[str]:
        # Each run is a fresh Python, since forks would share the seed of its hashes, which orders a set.
        faults = audit.generator_faults(self.judge.tools, calls)
        generator = self.problem.generator
        return faults or (
            audit.seed_faults(self.tools, generator) if generator and self.problem.stress_arguments else []
        )

    def ungrouped(self) -> str:
        grouped = (
            {name for group in leaves(self.scoring) for name in cases_of(group)} if self.scoring else set()
        )
        grouped |= {case.name for case in self.cases if case.name in (self.problem.authored().samples or ())}
        left = [
            case.name
            for case in self.cases
            if case.name not in grouped and not case.name.startswith("sample")
        ]
        return (
            f"these cases are in no group, and count for nothing: {', '.join(left)}"
            if left and self.scoring
            else ""
        )

    def solution_claims(self) -> Iterator[Claim]:
        problem, authoring = self.problem, self.problem.authoring
        if problem.finished_program:
            yield Claim("our program is AC", partial(self.finished_finding, problem.finished_program))
        if not problem.main:
            yield searched("the main solution is AC", list, "main" if authoring else "accepted solution")
        claims = [
            Claim(
                f"{solution.title or solution.name} is {solution.label}",
                partial(self.solution_finding, solution),
            )
            for solution in problem.solutions
        ]
        if authoring and (authoring.slow_is_apart or not problem.slow):
            claims.insert(bool(problem.main), Claim("the slow solution is AC", self.slow_finding))
        yield from claims

    def finished_finding(self, command: Callable[[], list[str]]) -> Finding:
        return self.held(Solution("our program", Source()), Program(command()), self.extended)

    def solution_finding(self, solution: Solution) -> Finding:
        if not solution.rules:
            return Finding(why_skipped="that label promises no verdict that the kit knows")
        if not self.scoring and all(rule.is_partial for rule in solution.rules):
            return Finding(why_skipped="there is no score to hold it to")
        try:
            program = self.judge.builder().build(solution.source)
        except MissingLanguageError as error:
            return skipped(solution.source.must_be_a_source, error)
        except CompileError as error:
            return Finding([f"CE\n{error}"])
        extended = [case for case in self.extended if solution.reads_extended and not case.arguments]
        return self.held(solution, program, extended)

    def held(self, solution: Solution, program: Program, extended: list[Case]) -> Finding:
        record = Record(self.judge, program, self.cases + extended)
        faults = breaches(record, solution.rules, self.scoring)
        score = f", score {figure(score_of(self.scoring, record.named).points)}" if self.scoring else ""
        seconds, limit = record.slowest_seconds, self.judge.limits.seconds
        is_tight = solution.is_accepted and not faults and seconds > limit / 2
        name = solution.title or solution.name
        warning = f"{name} needs {seconds:.2f} s, over half the time limit of {limit:g} s"
        return Finding(faults, f"slowest {seconds:.2f} s{score}", warning if is_tight else "")

    def slow_finding(self) -> Finding:
        if not self.problem.slow:
            return Finding(why_skipped="there is no slow")
        faults, times = audit.brute_force_faults(
            self.judge, Tool("the brute force", self.problem.slow), self.cases
        )
        if not times:
            return Finding(why_skipped="it runs out of time on every case")
        finished = (
            f"it finishes {len(times)} of {len(self.cases)} cases, " if len(times) < len(self.cases) else ""
        )
        score = (
            f", score {figure(self.scoring.points or 0)}" if self.scoring and not (faults or finished) else ""
        )
        return Finding(faults, f"{finished}slowest {max(times):.2f} s{score}")


def skipped(may_be_skipped: bool, error: MissingLanguageError) -> Finding:
    """A package's programs may be in any language. A setter's own must all run."""
    return Finding(why_skipped=str(error)) if may_be_skipped else Finding([str(error)])
