"""What a problem is to the rest of the kit, wherever it has come from."""

import enum
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..build.builder import HostRules
from ..build.graders import Graders
from ..build.source import Source
from ..comparison import Comparison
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
    holds_input_open: bool = False  # As at Kattis, the solution's input ends only when the interactor does.

    @property
    def tools(self) -> list[Tool]:
        return [tool for tool in (self.interactor, *self.checkers) if tool]

    @property
    def conflict(self) -> str:
        """Says which two of the user's settings contradict each other, or returns an empty text."""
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
    fault: str = ""  # Why it cannot be run.
    recipe: Recipe | None = None  # While it has one, the case is yet to be made.


class Aggregation(enum.StrEnum):
    """How the points of a group follow from those of its parts."""

    ALL = "all"  # The group gives all its points if every part passes, and otherwise none.
    SUM = "sum"
    MIN = "min"
    MAX = "max"
    AVG = "avg"


class Passing(enum.Enum):
    """Which parts must pass for a group to pass."""

    ALL = enum.auto()
    ANY = enum.auto()
    NONE = enum.auto()


class Stop(enum.Enum):
    """After which part the remaining parts of a group are not judged, and do not count."""

    NEVER = enum.auto()
    AT_A_FAILURE = enum.auto()
    AT_ZERO = enum.auto()  # A part has failed, and has earned nothing.


class Grading(NamedTuple):
    """The way in which a group turns the results of its parts into points."""

    aggregation: Aggregation
    scale: float = 1  # The sum, least, most or average is multiplied by this.
    passing: Passing = Passing.ALL
    stop: Stop = Stop.NEVER
    must_pass: bool = False  # A group that does not pass gives nothing, whatever its parts have earned.
    failure_points: float = 0  # A case that fails earns so many.
    is_in_percent: bool = False  # Where cases must pass, the least of their shares counts in their place.


class Group(NamedTuple):
    """Cases that are scored together. A problem's score is that of one group, which holds the others."""

    name: str
    points: float | None  # The best that it can give, if that is known.
    grading: Grading
    parts: Sequence["Group | str"] = ()  # Inner groups, and the names of cases.
    patterns: Sequence[str] = ()  # Cases whose names match these are parts too.
    needs: Sequence[str] = ()  # These cases must pass before it gives anything.
    about: Translations = NO_TEXT


ALL_OR_NOTHING = Grading(Aggregation.ALL, stop=Stop.AT_A_FAILURE, must_pass=True)


def sum_of(groups: Sequence[Group]) -> Group:
    """Returns the group that holds these groups, and adds up their points."""
    return Group("", sum(group.points or 0 for group in groups), Grading(Aggregation.SUM), groups)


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
    """Returns the rule that a solution scores these points, to the two places that a score is shown with."""
    return Rule(score=(points - 0.005, points + 0.005))


class Solution(NamedTuple):
    """A solution that comes with the problem, and the label that says which verdicts it must get."""

    name: str
    source: Source
    label: str = "AC"
    rules: Sequence[Rule] = (ACCEPTED,)  # With none, the label is not understood.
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
    invalid: Sequence[bytes] = ()


class StatedLimits(NamedTuple):
    """The limits on a solution, as the problem states them."""

    seconds: float | TimeRule = 2
    memory_megabytes: float = 256
    output_megabytes: float | None = None


class WorkingFiles(NamedTuple):
    """The files that a solution reads and writes. An empty name stands for the standard stream."""

    input: str = ""
    output: str = ""
    needs_fresh_folder: bool = False  # Each run starts in a new folder, even if it uses the streams.

    @property
    def are_named(self) -> bool:
        return bool(self.input or self.output)


class Toolchain(NamedTuple):
    """What a problem adds to the table of languages when its programs are built."""

    include: Sequence[Path] = ()
    host_rules: HostRules = HostRules()
    graders: Graders = Graders()


class TestData(NamedTuple):
    """The cases of a problem. They are looked for only when a command needs them."""

    find: Callable[[], list[Case]] = list
    folder: Path | None = None
    invalid: Sequence[Case] = ()  # The validators must refuse these.


class Scoring(NamedTuple):
    """How the results on a problem's cases become a score."""

    root: Group | None = None  # This group holds all others. A problem with no groups has none.
    why_none: str = ""  # The problem has a score, but for this reason the kit cannot work it out.
    is_less_better: bool = False
    golf: Golf = Golf()


class Jury(NamedTuple):
    """The programs that come with a problem, apart from those that check an output."""

    main: Source | None = None
    slow: Source | None = None
    main_answers: bool = False  # The slow solution is a true brute force, so the main one gives the answers.
    solutions: Sequence[Solution] = ()
    validators: tuple[Tool, ...] = ()
    generator: Tool | None = None

    @property
    def answerer(self) -> Tool | None:
        """Returns the solution that gives the right answers."""
        if self.slow and not self.main_answers:
            return Tool("the brute force", self.slow, is_a_solution=True)
        return self.main and Tool("the main solution", self.main, is_a_solution=True)


class StressSettings(NamedTuple):
    """The table `[stress]` of problem.toml."""

    arguments: Sequence[tuple[str, ...]] = ()  # The generator gets each of these in turn.
    shrink: Sequence[str] | None = None
    blank: bytes = b"."

    def call_of(self, generator: Tool, seed: int) -> Tool:
        """Returns the generator with the arguments that it gets for this seed."""
        choices = self.arguments or [()]
        return seeded(generator, seed, choices[seed % len(choices)])


class Problem(NamedTuple):
    """A problem from any source. With only a name, it stands for one that the command line describes."""

    name: str
    folder: Path | None = None
    title: Translations = NO_TEXT
    letter: str = ""  # A booklet and a class call the problem by this.
    limits: StatedLimits = StatedLimits()
    files: WorkingFiles = WorkingFiles()
    toolchain: Toolchain = Toolchain()
    tests: TestData = TestData()
    checking: Checking = Checking()  # A case that comes from elsewhere is judged in this way.
    scoring: Scoring = Scoring()
    jury: Jury = Jury()
    stress: StressSettings = StressSettings()
    authoring: Authoring | None = None  # A package has none.

    def lacking(self, part: str) -> KitError:
        return KitError(f"{self.folder} has no {part}: expected a source such as {part}.cpp")

    def authored(self) -> Authoring:
        if not self.authoring:
            raise UsageError(f"{self.name} is a package: it can be judged, but not printed or exported")
        return self.authoring


def seeded(generator: Tool, seed: object, arguments: Sequence[str]) -> Tool:
    """Gives a generator its seed.

    A testlib generator reads its arguments by position, so its seed goes last.
    """
    is_last = generator.style == "testlib"
    return generator._replace(arguments=(*arguments, str(seed)) if is_last else (str(seed), *arguments))
