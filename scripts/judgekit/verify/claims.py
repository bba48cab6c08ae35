"""What `verify` claims about a problem, in the order in which it says so."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..errors import KitError, MissingLanguageError
from ..problem.cases import lack_of_answers, samples_among
from ..problem.model import Authoring, Solution, Tool, seeded
from ..text import matches
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from ..verdict.preparation import prepared_cases
from ..verdict.scores import resolved, unmatched
from ..verdict.time_limit import timed
from . import weaknesses
from .checkers import comparison_finding, interactor_faults
from .findings import Claim, Finding, searched, without_its_language
from .seeds import SEEDS, SeedTrial
from .solutions import Solutions
from .tool_tester import ToolTester

MOST_GENERATOR_CALLS = 20


class Verifier:
    """Lists the claims about one problem. `only` holds patterns for the solutions to run."""

    def __init__(self, judge: Judge, kept: KeptResults, only: Sequence[str], jobs: int) -> None:
        self.problem = problem = judge.problem
        self.only, chosen = only, self.chosen_solutions(only)
        described = problem.tests.find()
        self.generators = {
            case.name: case.recipe.generator for case in described if case.recipe and case.recipe.generator
        }
        self.cases = prepared_cases(judge, described)
        self.case_faults = [f"{case.input!s}: {case.fault}" for case in self.cases if case.fault]
        self.case_faults += filter(None, [lack_of_answers(problem, self.cases)])
        self.case_faults += [] if self.cases else [f"none in {problem.tests.folder}"]

        names = [case.name for case in self.cases]
        self.group_faults = unmatched(problem.scoring.root, names) if problem.scoring.root else []
        self.scoring = (
            resolved(problem.scoring.root, names) if problem.scoring.root and not self.group_faults else None
        )
        self.tool_tester = ToolTester(timed(judge) if chosen and not self.case_faults else judge, kept)
        self.solutions = Solutions(self.tool_tester, self.cases, self.scoring, chosen, jobs)

    def chosen_solutions(self, only: Sequence[str]) -> list[Solution]:
        problem = self.problem
        every = problem.jury.solutions
        names = [solution.name for solution in every] + [self.slow_name] * bool(problem.jury.slow)
        for pattern in only:
            if not any(matches(name, pattern) for name in names):
                raise KitError(
                    f"--only '{pattern}' matches no solution of {problem.name}, which has: {', '.join(names)}"
                )
        return [each for each in every if not only or any(matches(each.name, pattern) for pattern in only)]

    @property
    def slow_name(self) -> str:
        return (
            self.problem.jury.slow.path.name if self.problem.jury.slow and self.problem.jury.slow.path else ""
        )

    def claims(self) -> Iterator[Claim]:
        problem, authoring = self.problem, self.problem.authoring
        if authoring:
            yield searched(
                "the statement and the samples are there",
                lambda: (
                    [] if samples_among(problem, self.cases) else ["no sample: list some cases in `samples`"]
                ),
                "" if authoring.statements else "statement.tex",
            )
        if self.case_faults:
            yield searched("there are cases, each with its answer", lambda: self.case_faults)
            return
        yield from self.validator_claims()
        if authoring:
            yield from self.setters_claims(authoring)
        if not problem.jury.main:
            yield searched("the main solution is AC", list, "main" if authoring else "accepted solution")
        yield from self.solutions.claims()
        is_slow_chosen = not self.only or any(matches(self.slow_name, pattern) for pattern in self.only)
        is_slow_labelled = any(each.source == problem.jury.slow for each in problem.jury.solutions)
        if authoring and is_slow_chosen and not is_slow_labelled:
            yield Claim("the slow solution is AC", self.solutions.slow_finding)
        yield from self.seed_claims(is_slow_chosen)

    def seed_claims(self, is_slow_chosen: bool) -> Iterator[Claim]:
        problem, jury = self.problem, self.problem.jury
        if not (problem.stress.arguments and jury.generator and jury.main):
            return
        # The slow solution comes first, so that a fault of the main one is not laid on another.
        others = [Solution(self.slow_name, jury.slow)] if jury.slow and is_slow_chosen else []
        others += [
            each
            for each in self.solutions.chosen
            if each.is_accepted and each.source not in (jury.main, jury.slow)
        ]
        claim = f"the right solutions agree on {len(SEEDS)} seeds"
        if others or (problem.checking.tools and not self.only):
            yield Claim(
                claim, partial(SeedTrial(self.tool_tester, jury.main, jury.generator).finding, others)
            )
        elif not self.only:
            yield searched(claim, list, "slow solution, and no other AC one")

    def weaknesses(self) -> Iterator[str]:
        tests = weaknesses.Tests(self.tool_tester, self.cases, self.generators, self.scoring)
        for check in () if self.case_faults else weaknesses.CHECKS:
            try:
                yield from check(tests)
            except KitError as error:  # A claim has failed of the same cause.
                yield f"the tests could not be looked over for weakness: {error}".partition("\n")[0]

    def validator_claims(self) -> Iterator[Claim]:
        def unless_it_cannot_run(search: Callable[[], list[str]], may_be_skipped: bool) -> Finding:
            try:
                return Finding(search())
            except MissingLanguageError as error:
                return without_its_language(may_be_skipped, error)

        about = f"accepts all {len(self.cases)} cases"
        about += ", each within its groups' limits" * any(
            tool.group for case in self.cases for tool in case.validators
        )
        if not self.problem.jury.validators:
            yield searched(f"the validator {about}", list, "validator")
        for validator in self.problem.jury.validators:
            search = partial(self.tool_tester.refused_cases, validator, self.cases)
            yield Claim(
                f"{validator.role} {about}",
                partial(unless_it_cannot_run, search, validator.source.must_be_a_source),
            )
        if invalid := self.problem.tests.invalid:
            search = partial(self.tool_tester.accepted_invalid_cases, invalid)
            yield Claim(
                f"the validators refuse all {len(invalid)} invalid inputs",
                partial(unless_it_cannot_run, search, True),
            )

    def setters_claims(self, authoring: Authoring) -> Iterator[Claim]:
        problem, validators = self.problem, self.problem.jury.validators
        yield searched(
            "the validator refuses junk" + (", and input past the limits" if authoring.invalid else ""),
            lambda: self.tool_tester.accepted_junk(validators[0], self.cases[0]),
            "" if validators else "validator",
        )
        calls = self.generator_calls()
        yield searched(
            "the generator repeats itself for a seed" + (", with valid input" if validators else ""),
            partial(self.generator_faults, calls),
            "" if calls else "generator",
        )
        if problem.checking.interactor:
            yield searched(
                "the interactor refuses junk without failing",
                partial(interactor_faults, self.tool_tester, self.cases[0]),
            )
        else:
            claim = "the comparison takes each answer, and refuses junk without failing"
            yield Claim(claim, partial(comparison_finding, self.tool_tester, self.cases))
        if problem.scoring.root:
            yield searched("each group has its cases", lambda: self.group_faults)

    def generator_calls(self) -> list[Tool]:
        generator, recipes = self.problem.jury.generator, list(self.generators.values())
        for_stress = [
            seeded(generator, *entry) for entry in enumerate(self.problem.stress.arguments) if generator
        ]
        calls = for_stress + [
            call for call in recipes if not (for_stress and call.source == for_stress[0].source)
        ]
        # Of very many, each generator still gets one.
        lasts = {call.source: call for call in calls}.values()
        calls = list(dict.fromkeys([*calls[:MOST_GENERATOR_CALLS], *lasts]))
        return calls or ([seeded(generator, 1, ())] if generator else [])

    def generator_faults(self, calls: list[Tool]) -> list[str]:
        faults, generator = self.tool_tester.generator_faults(calls), self.problem.jury.generator
        return faults or (
            self.tool_tester.seed_faults(generator) if generator and self.problem.stress.arguments else []
        )
