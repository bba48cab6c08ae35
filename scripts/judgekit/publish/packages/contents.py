"""What goes into a package of any format: the cases, the comparison, the solutions and the statement."""

from collections.abc import Iterator

from ...comparison import ROUNDING
from ...console import warn
from ...errors import CompileError, KitError, MissingLanguageError
from ...problem.cases import samples_among
from ...problem.model import Case, Scoring, in_language
from ...run.job import Content, bytes_of
from ...text import plain, safe
from ...verdict.judge import Judge
from ...verdict.preparation import prepared_cases
from ...verdicts import Verdict
from ...verify.results import DistinctCases, SolutionResults
from ...verify.weaknesses import some_of
from ..dialogues import shown_samples
from ..latex import statement_of
from .placing import Placed, placed
from .portable import Texts
from .sections import sample_section, scoring_to_keep, secret_sections
from .validators import can_be_held, input_validator, output_validator


class Contents:
    def __init__(self, judge: Judge, language: str | None, is_pass_fail: bool) -> None:
        self.judge = judge
        self.problem = problem = judge.problem._replace(scoring=Scoring()) if is_pass_fail else judge.problem
        self.authoring = problem.authored()
        self.refuse_what_no_format_holds()
        self.statement = statement_of(problem, language)
        self.title = in_language(problem.title, self.statement.language)

        self.cases = prepared_cases(judge, problem.tests.find())
        self.refuse_an_interactor_that_closes_its_output()
        self.samples = shown_samples(judge, samples_among(problem, self.cases))
        shown = [sample.case for sample in self.samples]
        if all(case in shown for case in self.cases):
            raise KitError(f"a package needs a case that is no sample, and {problem.tests.folder} has none")
        self.scoring = None if is_pass_fail else scoring_to_keep(problem, self.cases)
        self.sample_section = sample_section(shown)
        self.secret_sections = secret_sections(problem, self.scoring, self.cases, shown)
        self.sections = ([self.sample_section] if shown else []) + self.secret_sections

        self.inputs = {case.name: unix_text(case.input) for case in self.cases}
        self.answers = {case.name: answer_of(case) for case in self.cases}
        self.validator = input_validator(problem)

    def refuse_what_no_format_holds(self) -> None:
        problem = self.problem
        if names := " and ".join(filter(None, (problem.files.input, problem.files.output))):
            raise KitError(
                f"a package knows only the standard streams, so a solution that uses {safe(names)} fails:"
                " take input_file and output_file out of problem.toml, and the files out of the solutions"
            )
        for tool in problem.checking.tools:
            if not can_be_held(tool):
                raise KitError(f"{tool.source.path}: a package can hold {tool.role} only in C, C++ or Python")

    def refuse_an_interactor_that_closes_its_output(self) -> None:
        judge, main = self.judge, self.problem.jury.main
        if not (self.problem.checking.interactor and main and self.cases):
            return
        program, case = judge.builder().build(main), self.cases[0]
        at_a_host = case._replace(checking=case.checking._replace(holds_input_open=True))
        if judge.judge(program, at_a_host).verdict == Verdict.TLE and judge.judge(program, case).has_passed:
            raise KitError(
                "the main solution waits for the interactor to close its output, and a host ends a solution's"
                " input only when the interactor exits: let the interactor print a last line instead"
            )

    @property
    def has_checker(self) -> bool:
        """Tells whether the package needs an output validator, because the host's comparison will not do."""
        checking = self.problem.checking
        is_past_ascii = not all(answer.isascii() for answer in self.answers.values())
        return bool(checking.tools or (checking.comparison.folds and is_past_ascii))

    @property
    def tools_give_the_score(self) -> bool:
        return bool(self.scoring and self.problem.checking.tools)

    def checker(self, terms_open_the_answer: bool = False) -> Texts:
        return output_validator(self.problem, terms_open_the_answer) if self.has_checker else {}

    def comparison_flags(self) -> list[str]:
        comparison = self.problem.checking.comparison
        flags = [] if comparison.folds else ["case_sensitive"]
        flags += ["space_change_sensitive"] if comparison.minds_spaces else []
        if (tolerance := comparison.absolute) is not None:
            # A host compares doubles, whose rounding would fail a number that is just at the tolerance.
            flags += ["float_tolerance", f"{tolerance and tolerance + ROUNDING:.15g}"]
        return [] if self.has_checker else flags

    def solutions(self) -> Iterator[Placed]:
        """Gives each solution with its folder. One that is labelled AC is not run: `verify` checks that."""
        cases = DistinctCases(self.cases)
        for solution in {each.name: each for each in self.problem.jury.solutions}.values():
            if solution.is_accepted:
                yield Placed(solution)
                continue
            try:
                program = self.judge.builder().build(solution.source)
            except (CompileError, MissingLanguageError) as error:
                warn(f"{solution.name} is left out, since only a run tells its folder: {error}")
                continue
            try:
                yield placed(
                    solution, SolutionResults(self.judge, program, cases), self.sections, self.scoring
                )
            except KitError as error:
                raise KitError(f"{solution.name}: {error}") from None

    def warnings(self) -> list[str]:
        no_line_end = "an answer has no last line end, which an exact comparison keeps and the host warns of"
        no_groups = (
            "the problem has no groups, so its cases share 100 points equally, as in `grade`:"
            " for a package with no score, give --pass-fail"
        )
        changed = [case.name for case in self.cases if self.inputs[case.name] != bytes_of(case.input)]
        has_accepted = any(each.is_accepted for each in self.problem.jury.solutions)
        warnings = {
            f"these inputs are changed, to end each line with LF: {safe(some_of(changed))}": bool(changed),
            "the package has no accepted solution": not has_accepted,
            no_groups: bool(self.scoring and not self.problem.scoring.root),
            "the package has no input validator: it can hold one in C, C++ or Python": not self.validator,
            "the package has no sample": not self.samples,
            no_line_end: any(answer and not answer.endswith(b"\n") for answer in self.answers.values()),
        }
        return [warning for warning, applies in warnings.items() if applies]


def answer_of(case: Case) -> bytes:
    if case.answer is None and not case.checking.interactor:
        raise KitError(f"{case.input!s} has no answer")
    # In an exact comparison, a line end that we added would fail every right solution.
    return unix_text(case.answer or b"", ends_as_it_is=case.checking.comparison.minds_spaces)


def unix_text(content: Content, ends_as_it_is: bool = False) -> bytes:
    text = plain(bytes_of(content)).replace(b"\r\n", b"\n")
    return text if ends_as_it_is or not text or text.endswith(b"\n") else text + b"\n"
