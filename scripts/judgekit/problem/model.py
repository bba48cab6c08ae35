"""What a problem is to the rest of the kit, wherever it has come from."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..build.builder import Dialect
from ..build.graders import Graders
from ..build.source import Source
from ..errors import KitError, UsageError
from ..verdicts import Verdict

CHECKER_STYLES = ("testlib", "kattis", "cms")
CHECKER_SECONDS = 10  # Unless a package says otherwise.
LANGUAGE_CODE = r"[a-z]{2,3}(?:-[A-Z]{2})?"
SHRINKING_WAYS = ("vertices", "lists", "lines", "columns", "cells", "numbers")
Translations = Mapping[str, str]  # One text by language. The first is the one to fall back on.
NO_TEXT: Translations = {}


def in_language(text: Translations, language: str) -> str:
    return text[language] if language in text else next(iter(text.values()), "")


class Tool(NamedTuple):
    """One of a problem's own programs."""

    role: str  # As a message names it: "the checker".
    source: Source
    style: str = ""  # How it is called, and what its exit status means.
    arguments: tuple[str, ...] = ()
    seconds: float = 60
    group: str = ""  # The one whose limits a validator's arguments give.
    is_a_solution: bool = False  # So it is built with the problem's grader, if there is one in its language.


class Comparison(NamedTuple):
    minds_spaces: bool = False
    folds: str = ""  # The letters whose case does not matter: "ascii", "all" or none.
    absolute: float | None = None  # The tolerances. A number passes if it is within either.
    relative: float | None = None
    rounds_to_doubles: bool = False  # So a number just at the tolerance may fall on either side.

    @property
    def has_tolerance(self) -> bool:
        return self.absolute is not None or self.relative is not None


class Worth(NamedTuple):
    """What a case earns, and how a checker's figure counts."""

    points: float = 1  # For a plain AC.
    rule: str = "share"  # A row of the table in verdict/earning.py.
    needs_a_figure: bool = False  # A checker that accepts must name one.


class Checking(NamedTuple):
    """How a case is judged. With neither an interactor nor a checker, the comparison decides."""

    comparison: Comparison = Comparison()
    checkers: tuple[Tool, ...] = ()  # All must accept.
    interactor: Tool | None = None
    worth: Worth = Worth()

    @property
    def tools(self) -> list[Tool]:
        return [tool for tool in (self.interactor, *self.checkers) if tool]

    @property
    def conflict(self) -> str:
        """Where a user's settings contradict each other."""
        way = "interactor" if self.interactor else "checker" if self.checkers else "exact"
        if self.comparison.has_tolerance and (self.tools or self.comparison.minds_spaces):
            return f"tolerance: it needs a comparison of tokens, and this one is '{way}'"
        if self.comparison.folds and self.tools:
            return f"ignore_case: that is the {way}'s to decide"
        if self.interactor and self.interactor.style == "kattis" and self.checkers:
            return "a Kattis-style interactor leaves nothing for a checker to read"
        return ""


class Recipe(NamedTuple):
    """How to make what a case lacks."""

    generator: Tool | None  # With its arguments.
    answerer: Tool | None
    written_file: str = ""  # The generator writes this file, and not to stdout.


class Case(NamedTuple):
    name: str
    input: Path | bytes
    answer: Path | bytes | None
    checking: Checking = Checking()
    validators: tuple[Tool, ...] = ()
    arguments: tuple[str, ...] = ()  # For the solution.
    files: Path | None = None  # A folder whose files the solution finds in its own.
    is_extended: bool = False  # It is past the statement, and only for the problem's own program.
    fault: str = ""  # Why it cannot be run.
    recipe: Recipe | None = None  # While it has one, the case is yet to be made.


class Group(NamedTuple):
    """Cases that are scored together. A problem's score is that of one group, which holds the others."""

    name: str
    points: float | None  # The best that it can give, if that is known.
    parts: Sequence["Group | str"] = ()  # Inner groups, and the names of cases.
    patterns: Sequence[str] = ()  # For the names of more cases.
    rule: str = "all"  # Its points go to whoever passes "all" parts. Or they are the parts' "sum", "min"...
    scale: float = 1  # Such a sum or least is multiplied by this.
    about: Translations = NO_TEXT
    needs: Sequence[str] = ()  # Cases that must pass before it gives anything.
    passes_with: str = "all"  # Or with "any" part passed, or "always".
    stops_at_a_failure: bool = False  # The parts after that one do not count.
    stops_at_nothing: bool = False  # The same, for a part that fails and earns nothing.
    forfeits: bool = False  # Unless it passes, it gives nothing.
    failure_points: float = 0  # For a case that fails.
    validator_arguments: tuple[str, ...] = ()  # As the setter has written them.


class Bonus(NamedTuple):
    name: str
    percent: float  # Of the size, for passing all its cases.
    patterns: Sequence[str]


class Golf(NamedTuple):
    """How a problem is scored by the size of a solution."""

    patterns: Sequence[str] = ()  # For the required cases. With none, they are all that are in no bonus.
    bonuses: Sequence[Bonus] = ()


class Rule(NamedTuple):
    """Something that must hold for a solution's verdicts. An empty set asks for nothing."""

    first: frozenset[Verdict] = frozenset()  # The first verdict other than AC, or else AC, is one of these.
    permitted: frozenset[Verdict] = frozenset()  # Every case gets one of these.
    required: frozenset[Verdict] = frozenset()  # Some case gets one of these.
    within: str = ""  # A regular expression for the names of the cases and groups that it is about.
    group: str = ""  # Or else it is about the cases of this group.
    score: tuple[float, float] | None = None  # The least and the most.
    is_partial: bool = False  # It passes, with less than the best score.
    message: str = ""  # The checker says this on some case.


EVERY_CASE = "(?s).*"
ACCEPTED = Rule(first=frozenset([Verdict.AC]))


def scoring_about(points: float) -> Rule:
    """A score is shown to two places, and may be written so."""
    return Rule(score=(points - 0.005, points + 0.005))


class Solution(NamedTuple):
    """One that comes with the problem, and the label that says how it must fare."""

    name: str
    source: Source
    label: str = "AC"
    rules: Sequence[Rule] = (ACCEPTED,)  # With none, the label is not understood.
    title: str = ""  # For `verify`, in place of the name.
    reads_extended: bool = False
    timed_on: Sequence[str] = ()  # Regular expressions for the cases on which it bounds a derived time limit.

    @property
    def is_accepted(self) -> bool:
        return ACCEPTED in self.rules


class TimeRule(NamedTuple):
    """A time limit is so many times that of the slowest solution that must meet it, rounded up to a step."""

    factor: float
    step: float


class Authoring(NamedTuple):
    """What a setter keeps beside the cases: all that is needed to try the tools, and to publish."""

    language: str = "en"
    statements: Mapping[str, Path] = {}
    credit: Translations = NO_TEXT
    short_name: str = ""
    samples: Sequence[str] | None = None  # Names of cases.
    case_prefix: str = ""  # Stands before the names of the stored cases, and means nothing outside.
    invalid: Sequence[bytes] = ()
    hand_in: Source | None = None  # What `submission` prints, if not the main solution.
    slow_is_apart: bool = True  # It is no labelled solution, and may be past the limits.


class Problem(NamedTuple):
    """With only a name, it stands for a problem that the command line describes."""

    name: str
    folder: Path | None = None
    title: Translations = NO_TEXT
    letter: str = ""  # In a booklet.
    time_limit: float | TimeRule = 2
    memory_limit: float = 256
    output_limit: float | None = None
    input_file: str = ""
    output_file: str = ""
    needs_fresh_folder: bool = False  # A solution does not run in the user's own.
    include: Sequence[Path] = ()
    dialect: Dialect = Dialect()
    graders: Graders = Graders()

    find_cases: Callable[[], list[Case]] = list
    find_extended_cases: Callable[[], list[Case]] = list
    case_folder: Path | None = None
    checking: Checking = Checking()  # For cases from elsewhere.
    scoring: Group | None = None
    why_no_score: str = ""
    golf: Golf = Golf()

    finished_program: Callable[[], list[str]] | None = None  # It is tested in place of the main solution.
    main: Source | None = None
    slow: Source | None = None
    main_answers: bool = False  # Though there is a slow solution, which is then a true brute force.
    solutions: Sequence[Solution] = ()
    validators: tuple[Tool, ...] = ()
    invalid_cases: Sequence[Case] = ()
    generator: Tool | None = None
    stress_arguments: Sequence[tuple[str, ...]] = ()
    shrink: Sequence[str] | None = None
    blank: bytes = b"."
    authoring: Authoring | None = None

    @property
    def uses_files(self) -> bool:
        return bool(self.input_file or self.output_file)

    @property
    def answerer(self) -> Tool | None:
        """The solution that gives the right answers."""
        if self.slow and not self.main_answers:
            return Tool("the brute force", self.slow, is_a_solution=True)
        return self.main and Tool("the main solution", self.main, is_a_solution=True)

    def lacking(self, part: str) -> KitError:
        return KitError(f"{self.folder} has no {part}: expected a source such as {part}.cpp")

    def authored(self) -> Authoring:
        if not self.authoring:
            raise UsageError(f"{self.name} is a package: it can be judged, but not printed or exported")
        return self.authoring


def seeded(generator: Tool, seed: object, arguments: Sequence[str]) -> Tool:
    """A testlib generator reads its arguments by position, so its seed goes last."""
    is_last = generator.style == "testlib"
    return generator._replace(arguments=(*arguments, str(seed)) if is_last else (str(seed), *arguments))
