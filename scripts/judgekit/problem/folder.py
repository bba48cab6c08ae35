"""Reads a problem's folder: a problem.toml, with programs, statements and tests/ beside it."""

import fnmatch
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ..build.graders import Grader, Graders, grader_in
from ..build.languages import key_of, languages, suffixes
from ..build.source import Source
from ..comparison import Comparison
from ..console import warn
from ..errors import KitError
from ..verdicts import Verdict
from .cases import CaseFolder, is_hidden
from .links import refuse_a_broken_link
from .model import (
    ALL_OR_NOTHING,
    CHECKER_SECONDS,
    LANGUAGE_CODE,
    Aggregation,
    Authoring,
    Bonus,
    Case,
    Checking,
    Golf,
    Grading,
    Group,
    Jury,
    Problem,
    Recipe,
    Rule,
    Scoring,
    Solution,
    StatedLimits,
    Stop,
    StressSettings,
    TestData,
    Tool,
    Toolchain,
    Translations,
    WorkingFiles,
    scoring_about,
    seeded,
    sum_of,
)
from .settings import read_settings, seeds_of

MARKER = "problem.toml"
# Each case earns a share from 0 to 1, so their average is the share of the group's points.
GRADINGS = {
    "min": Grading(Aggregation.MIN, stop=Stop.AT_ZERO),
    "sum": Grading(Aggregation.AVG),
    "all": ALL_OR_NOTHING,
}


def read(folder: Path, name: str) -> Problem:
    return read_with_cases(folder, name, folder / "tests")


def read_with_cases(
    folder: Path, name: str, case_folder: Path, among: Collection[str] | None = None
) -> Problem:
    """Reads a problem whose cases are in that folder, or only in those of its entries that `among` names."""
    try:
        return FolderReader(folder, read_settings(folder / MARKER)).problem(name, case_folder, among)
    except ValueError as error:
        raise KitError(f"{folder / MARKER}: {error}") from None


def source_in(folder: Path, stem: str, named: Collection[str] = ()) -> Source | None:
    """Returns the source of that name in any language. A second one is warned of, unless it is in `named`."""
    paths = [path for suffix in suffixes() if (path := folder / (stem + suffix)).exists()]
    for path in paths[1:]:
        if path.name not in named and not path.samefile(paths[0]):
            warn_of_a_twin(path, paths[0])
    return Source(paths[0]) if paths else None


def warn_of_a_twin(unused: Path, used: Path) -> None:
    warn(f"{unused} is not used, since {used.name} has the same job: remove one of them")


def failing_first_by(words: list[str], group: str = "") -> Rule:
    """Returns the rule that a solution's first failure has one of these verdicts, as a contest shows it."""
    verdicts = {Verdict(word) for word in words} | ({Verdict.PARTIAL} if "WA" in words else set())
    return Rule(first=frozenset(verdicts), group=group)


def labelled(name: str, source: Source, label: float | list[str] | dict[str, list[str]]) -> Solution:
    if isinstance(label, list):
        return Solution(name, source, " or ".join(label), [failing_first_by(label)])
    if isinstance(label, dict):
        text = ", ".join(f"{' or '.join(words)} in {group}" for group, words in label.items())
        return Solution(
            name, source, text, [failing_first_by(words, group) for group, words in label.items()]
        )
    return Solution(name, source, f"worth {label:g}", [scoring_about(label)])


def with_an_entry(grader: Grader) -> Grader:
    """Makes a grader's only script its entry, whatever its name."""
    scripts = [name for name, _ in grader.files if key_of(Path(name)) == grader.language]
    return grader._replace(entry=scripts[0]) if len(scripts) == 1 else grader


class FolderReader:
    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self.folder, self.settings = folder, settings
        self.language: str = settings.get("language", "en")
        self.style: str = settings.get("style", "kattis")
        generators = (entry.get("generator", "") for entry in settings.get("generated", {}).values())
        self.named = {*settings.get("submissions", {}), *generators}
        self.main, self.slow = source_in(folder, "main", self.named), source_in(folder, "slow", self.named)

    def problem(self, name: str, case_folder: Path, among: Collection[str] | None) -> Problem:
        settings, stress = self.settings, self.settings.get("stress", {})
        validator = self.tool("validator", self.style)
        problem = Problem(
            name=name,
            folder=self.folder,
            title=self.translations(settings.get("title", name)),
            limits=StatedLimits(settings.get("time_limit", 2), settings.get("memory_limit", 256)),
            files=WorkingFiles(settings.get("input_file", ""), settings.get("output_file", "")),
            toolchain=Toolchain(self.include(), graders=self.graders()),
            checking=self.checking(),
            scoring=Scoring(self.groups(), golf=self.golf()),
            jury=Jury(
                main=self.main,
                slow=self.slow,
                main_answers=settings.get("answers") == "main",
                solutions=self.solutions(),
                validators=(validator,) if validator else (),
                generator=self.tool("generator", self.style),
            ),
            stress=StressSettings(
                [tuple(words.split()) for words in stress.get("generate", [])],
                stress.get("shrink"),
                stress.get("blank", ".").encode(),
            ),
            authoring=self.authoring(),
        )
        if problem.checking.interactor and problem.files.are_named:
            raise ValueError(
                "an interactor talks on the standard streams, so input_file and output_file cannot be"
            )

        def find_cases() -> list[Case]:
            cases = CaseFolder(case_folder, among).cases_for(problem) + self.generated(problem)
            if twice := [name for name, count in Counter(case.name for case in cases).items() if count > 1]:
                raise KitError(f"two cases of {problem.name} are called '{twice[0]}': rename one")
            return [case._replace(validators=self.validators_of(case)) for case in cases]

        return problem._replace(tests=TestData(find_cases, case_folder))

    def validators_of(self, case: Case) -> tuple[Tool, ...]:
        """Returns the validator, and again for each group of the case that has arguments for it."""
        tools = list(case.validators)
        for name, group in self.settings.get("groups", {}).items():
            arguments = (
                *group.get("validator_arguments", ()),
                *(("--group", name) if self.style == "testlib" else ()),
            )
            if arguments and any(fnmatch.fnmatch(case.name, pattern) for pattern in group["cases"]):
                tools += [tool._replace(arguments=arguments, group=name) for tool in case.validators]
        return tuple(tools)

    def graders(self) -> Graders:
        home = self.folder / "grader"
        refuse_a_broken_link(home)
        places = (
            [path for path in sorted(home.iterdir()) if not is_hidden(path.name)] if home.is_dir() else []
        )
        if odd := [path for path in places if not (path.is_dir() and path.name in languages())]:
            raise KitError(f"{odd[0]}: expected a folder named by a language's key, such as {home / 'cpp'}")
        if loose := source_in(self.folder, "grader"):
            raise KitError(
                f"{loose.path} is not used where it lies: move it into a folder such as {home / 'cpp'}"
            )
        graders = [grader_in(path, path.name) for path in places]
        return Graders(tuple(map(with_an_entry, graders)), are_required=bool(graders))

    def tool(self, stem: str, style: str) -> Tool | None:
        source = source_in(self.folder, stem, self.named)
        return source and Tool(f"the {stem}", source, style)

    def translations(self, text: str | dict[str, str]) -> Translations:
        if isinstance(text, str):
            return {self.language: text} if text else {}
        return dict(sorted(text.items(), key=lambda item: item[0] != self.language))

    def include(self) -> list[Path]:
        folders = [(self.folder / name).resolve() for name in self.settings.get("include", [])]
        if missing := [folder for folder in folders if not folder.is_dir()]:
            raise ValueError(f"include: found '{missing[0]}', expected a folder")
        return folders

    def checking(self) -> Checking:
        settings, style = self.settings, self.settings.get("checker_style", "")
        checker, interactor = self.tool("checker", style), self.tool("interactor", style)
        if not checker and "compare" not in settings:
            self.warn_of_unused("checker")
        if not interactor:
            self.warn_of_unused("interactor")
        compare = settings.get("compare", "checker" if checker else "tokens")
        # A missing checker is named by the command that needs it.
        checker = checker or Tool("the checker", Source(self.folder / "checker.cpp"), style)
        tolerance, folds = settings.get("tolerance"), "all" if settings.get("ignore_case") else ""
        checking = Checking(
            Comparison(compare == "exact", folds, tolerance, tolerance),
            (checker._replace(seconds=CHECKER_SECONDS),) if compare == "checker" else (),
            interactor,
        )
        if checking.conflict:
            raise ValueError(checking.conflict)
        return checking

    def warn_of_unused(self, stem: str) -> None:
        for path in sorted(self.folder.iterdir()):
            if path.stem.lower() == stem:
                found = "is not used" if path.exists() else "is a link that leads nowhere"
                warn(f"{path} {found}: expected a source file such as {stem}.cpp or {stem}.py")

    def groups(self) -> Group | None:
        groups = [
            Group(
                name,
                group["points"],
                GRADINGS[group.get("scoring", "min")]._replace(scale=group["points"]),
                patterns=group["cases"],
                about=self.translations(group.get("about", "")),
            )
            for name, group in self.settings.get("groups", {}).items()
        ]
        return sum_of(groups) if groups else None

    def golf(self) -> Golf:
        table = self.settings.get("golf", {})
        bonuses = [
            Bonus(name, each["percent"], each["cases"]) for name, each in table.get("bonus", {}).items()
        ]
        if (percent := sum(bonus.percent for bonus in bonuses)) >= 100:
            raise ValueError(f"golf.bonus: found {percent:g} percent in all, expected under 100")
        return Golf(table.get("cases", ()), bonuses)

    def solutions(self) -> list[Solution]:
        main = [Solution(self.main.path.name, self.main)] if self.main and self.main.path else []
        listed = self.settings.get("submissions", {}).items()
        return main + [labelled(name, Source(self.folder / name), label) for name, label in listed]

    def generated(self, problem: Problem) -> list[Case]:
        cases = []
        for name, entry in self.settings.get("generated", {}).items():
            generator = problem.jury.generator
            if "generator" in entry:
                generator = Tool("the generator", Source(self.folder / entry["generator"]), self.style)
            if not generator:
                raise problem.lacking("generator")
            arguments = entry.get("arguments", "").split()
            for its_name, seed in seeds_of(name, entry).items():
                call = (
                    generator._replace(arguments=tuple(arguments))
                    if seed is None
                    else seeded(generator, seed, arguments)
                )
                recipe = Recipe(call, self.answerer(problem))
                cases.append(
                    Case(
                        f"generated/{its_name}",
                        b"",
                        None,
                        problem.checking,
                        problem.jury.validators,
                        recipe=recipe,
                    )
                )
        return cases

    def answerer(self, problem: Problem) -> Tool | None:
        if problem.checking.interactor and not problem.checking.checkers:
            return None
        if not problem.jury.answerer:
            raise problem.lacking("main")
        return problem.jury.answerer

    def authoring(self) -> Authoring:
        return Authoring(
            language=self.language,
            statements=self.statements(),
            credit=self.translations(self.settings.get("source", "")),
            short_name=str(self.settings.get("short_name", "")),
            samples=self.settings.get("samples"),
            invalid=self.settings.get("invalid", []),
        )

    def statements(self) -> dict[str, Path]:
        """Returns the statement in each language.

        LaTeX goes before Markdown, and a plain name before a longer.
        """
        found: dict[str, Path] = {}
        for path in sorted(
            self.folder.glob("statement.*"), key=lambda path: (path.suffix != ".tex", len(path.name))
        ):
            name = re.fullmatch(rf"statement(?:\.({LANGUAGE_CODE}))?\.(?:tex|md)", path.name)
            if name and (first := found.setdefault(name[1] or self.language, path)) != path:
                warn_of_a_twin(path, first)
        return found
