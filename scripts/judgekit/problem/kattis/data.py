"""A Kattis package's data/: its cases, and the settings that each inherits from the folders above it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...comparison import Comparison
from ...console import warn
from ...errors import KitError
from ...schema import POINTS, number, one_of, some_of
from ..links import broken_link, refuse_a_broken_link
from ..model import Case, Checking, Tool, Worth
from .package import KattisPackage, files_of, programs_in, words

SETTINGS_FILES = ("test_group.yaml", "testdata.yaml")
TOLERANCES = ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance")
SCORE = number("a number", lambda value: value == value)
UNSCORED = Worth(rule="ignored")
Settings = dict[str, Any]


def validator_arguments(value: object, key: str) -> dict[str, list[str]]:
    """Returns the arguments by each validator's name. Those under an empty name are for all validators."""
    if not isinstance(value, dict):
        return {"": words(value, key)}
    if "name" in value and set(value) <= {"name", "flags"}:
        return {str(value["name"]): words(value.get("flags") or "", key)}
    return {str(name): words(each or "", key) for name, each in value.items()}


def score_range(value: object, key: str) -> list[float]:
    if len(ends := words(value, key)) != 2:
        raise ValueError(f"{key}: found {value!r}, expected two numbers")
    return [SCORE(end, key) for end in ends]


def most_score(value: object, key: str) -> object:
    return value if value == "unbounded" else POINTS(value, key)


AGGREGATION = one_of("pass-fail", "sum", "min")
SETTINGS = some_of(
    args=words,
    input_validator_flags=validator_arguments,
    input_validator_args=validator_arguments,
    output_validator_flags=validator_arguments,
    output_validator_args=validator_arguments,
    on_reject=one_of("break", "continue"),
    grading=one_of("default", "custom"),
    grader_flags=words,
    accept_score=SCORE,
    reject_score=SCORE,
    range=score_range,
    max_score=most_score,
    score_aggregation=AGGREGATION,
    require_pass=words,
    scoring=some_of(score=most_score, aggregation=AGGREGATION, require_pass=words),
)


class Folder(NamedTuple):
    name: str  # From data/.
    path: Path
    own: Settings | None  # Those of its own file, if it has one.
    settings: Settings  # With the inherited ones.
    parts: list["Folder | Case"]

    def walk(self) -> Iterator["Folder"]:
        yield self
        for part in self.parts:
            if isinstance(part, Folder):
                yield from part.walk()

    def all_cases(self) -> list[Case]:
        return [
            case for part in self.parts for case in (part.all_cases() if isinstance(part, Folder) else [part])
        ]


def arguments_for(name: str, settings: Settings, kind: str) -> list[str]:
    by_name = settings.get(f"{kind}_validator_args") or settings.get(f"{kind}_validator_flags") or {}
    arguments: list[str] = by_name.get("") or by_name.get(name) or by_name.get(Path(name).stem) or []
    return arguments


def comparison_of(flags: list[str]) -> Comparison:
    """Returns the comparison that the default validator's flags ask for. A bad flag raises ValueError."""
    comparison, rest = Comparison(folds="ascii", rounds_to_doubles=True), iter(flags)
    for flag in rest:
        if flag == "case_sensitive":
            comparison = comparison._replace(folds="")
        elif flag == "space_change_sensitive":
            comparison = comparison._replace(minds_spaces=True)
        elif flag in TOLERANCES:
            tolerance = POINTS(next(rest, ""), flag)
            comparison = comparison._replace(
                absolute=comparison.absolute if "relative" in flag else tolerance,
                relative=comparison.relative if "absolute" in flag else tolerance,
            )
        else:
            raise ValueError(f"found the flag '{flag}', which the default output validator does not take")
    return comparison


class DataFolder:
    def __init__(self, package: KattisPackage) -> None:
        self.package, self.path = package, package.folder / "data"
        folders = (package.folder / name for name in ("input_validators", "input_format_validators"))
        self.input_validators = {
            path.name: package.source(path) for each in folders for path in programs_in(each)
        }
        refuse_a_broken_link(self.path)
        own = self.own_settings(self.path)
        tops = [self.folder(self.path / name, own or {}, ()) for name in ("sample", "secret")]
        self.root = Folder("", self.path, own, own or {}, [top for top in tops if top.all_cases()])
        self.secret = tops[1]
        if not (self.secret if package.is_scored else self.root).all_cases():
            raise lack_of_cases(self.secret.path)
        if not self.secret.all_cases():
            warn(f"{self.secret.path} has no case, so only the samples are judged")

    def own_settings(self, folder: Path) -> Settings | None:
        paths = [folder / name for name in SETTINGS_FILES if os.path.lexists(folder / name)]
        return self.package.yaml(paths[0], SETTINGS) if paths else None

    def folder(self, path: Path, inherited: Settings, above: tuple[Path, ...]) -> Folder:
        own = self.own_settings(path)
        settings = inherited | (own or {})
        parts: list[Folder | Case] = []
        for entry in sorted(self.package.data_in(path), key=lambda entry: entry.name.removesuffix(".in")):
            if not entry.exists() or entry.resolve() in (*above, path.resolve(), self.path.resolve()):
                raise broken_link(entry)
            if entry.is_dir() and entry.suffix != ".files":
                inner = self.folder(entry, settings, (*above, path.resolve()))
                if inner.all_cases():
                    parts.append(inner)
                elif self.package.is_scored and inner.name.startswith("secret/"):
                    raise lack_of_cases(entry)  # Its points would be lost to everybody.
            elif entry.suffix == ".in":
                parts.append(self.case(entry, settings))
            elif entry.suffix == ".ans" and not os.path.lexists(entry.with_suffix(".in")):
                self.note_lone_answer(entry)
        return Folder(str(path.relative_to(self.path)), path, own, settings, parts)

    def note_lone_answer(self, path: Path) -> None:
        """Refuses a lone answer, unless it is a sample's, or is empty in an interactive problem."""
        if "interactive" in self.package.kinds and path.stat().st_size == 0:
            warn(f"{path} has no input beside it, so that case is left out")
        elif path.parent.name != "sample":
            require(path.with_suffix(".in"), path)

    def case(self, path: Path, inherited: Settings, needs_answer: bool = True) -> Case:
        answer, own, files = (path.with_suffix(suffix) for suffix in (".ans", ".yaml", ".files"))
        if needs_answer and "interactive" not in self.package.kinds:
            require(answer, path)
        settings = inherited | (self.package.yaml(own, SETTINGS) if os.path.lexists(own) else {})
        return Case(
            name=str(path.relative_to(self.path).with_suffix("")),
            input=path,
            answer=answer if answer.is_file() else None,
            checking=self.checking(settings, path.parent),
            validators=self.validators(settings),
            arguments=tuple(settings.get("args", ())),
            files=files if files.is_dir() else None,
        )

    def invalid_cases(self) -> list[Case]:
        folder = self.path / "invalid_input"
        inputs = (path for path in files_of(folder) if path.suffix == ".in")
        return [self.case(path, self.own_settings(path.parent) or {}, needs_answer=False) for path in inputs]

    def validators(self, settings: Settings) -> tuple[Tool, ...]:
        return tuple(
            Tool(
                "the validator" + f" {name}" * (name != "validator"),
                source,
                "kattis",
                (*arguments_for(name, settings, "input"), *settings.get("args", ())),
            )
            for name, source in self.input_validators.items()
        )

    def checking(self, settings: Settings, folder: Path) -> Checking:
        package = self.package
        common = package.settings.get("validator_flags", [])
        seconds = package.settings.get("limits", {}).get("validation_time", 60)
        is_interactive = "interactive" in package.kinds
        tools = tuple(
            Tool(
                "the interactor" if is_interactive else "the checker",
                source,
                "kattis",
                (*common, *arguments_for(source.path.name if source.path else "", settings, "output")),
                seconds,
            )
            for source in package.output_validators
        )
        if is_interactive:
            return Checking(interactor=tools[0], worth=UNSCORED, holds_input_open=True)
        if tools:
            return Checking(checkers=tools, worth=UNSCORED)
        try:
            return Checking(comparison_of([*common, *arguments_for("default", settings, "output")]))
        except ValueError as error:
            raise KitError(f"{package.marker if common else folder}: {error}") from None


def lack_of_cases(folder: Path) -> KitError:
    return KitError(f"{folder}: found no case, expected NAME.in beside NAME.ans")


def require(path: Path, twin: Path) -> None:
    refuse_a_broken_link(path)
    if not path.is_file():
        raise KitError(f"{path} is missing, and {twin.name} needs it")
