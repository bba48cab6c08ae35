"""A problem, as solvers/NAME/judge/problem.toml describes it."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .workspace import ROOT, KitError, UsageError

FORMAT = 1
SOURCE_SUFFIXES = (".cpp", ".c", ".py")
REQUIRED = {"format", "title", "source", "time_limit", "memory_limit", "compare", "samples"}
OPTIONAL = {"invalid", "stress", "generated", "submissions"}


@dataclass(frozen=True)
class Problem:
    """With only a name, it stands for a problem of the user's own."""

    name: str
    title: str = ""
    source: str = ""
    time_limit: float = 2
    memory_limit: float = 256
    compare: str = "tokens"
    samples: list[str] = field(default_factory=list)
    invalid: list[bytes] = field(default_factory=list)
    generated: dict[str, list[str]] = field(default_factory=dict)
    submissions: dict[str, str] = field(default_factory=dict)
    stress: list[list[str]] = field(default_factory=list)
    shrink: list[str] = field(default_factory=list)
    blank: bytes = b"."

    @property
    def folder(self) -> Path:
        return ROOT / "solvers" / self.name / "judge"

    @property
    def testdata(self) -> Path:
        return ROOT / "testdata" / self.name

    def source_of(self, role: str) -> Path:
        """The main, slow, validator, generator or checker program, in whichever language it is."""
        for suffix in SOURCE_SUFFIXES:
            if (path := self.folder / (role + suffix)).exists():
                return path
        raise KitError(f"{self.folder} has no {role}.cpp, {role}.c or {role}.py")


def problem_names() -> list[str]:
    return sorted(path.parents[1].name for path in ROOT.glob("solvers/*/judge/problem.toml"))


def load_problem(name: str) -> Problem:
    if name not in problem_names():
        raise UsageError(f"found the problem '{name}', expected one of: {', '.join(problem_names())}")
    path = Problem(name).folder / "problem.toml"
    try:
        return parse_problem(name, path.read_text(encoding="utf-8-sig"))
    except KeyError as error:
        raise KitError(f"{path}: the key {error} is missing") from None
    except (ValueError, TypeError, AttributeError) as error:
        raise KitError(f"{path}: {error}") from None


def parse_problem(name: str, text: str) -> Problem:
    table = tomllib.loads(text)
    if table["format"] != FORMAT:
        raise ValueError(f"found format {table['format']}, and this kit reads format {FORMAT}")
    stress = table.get("stress", {})
    expect_among("a key", set(table), REQUIRED | OPTIONAL)
    expect_among("a key of [stress]", set(stress), {"generate", "shrink", "blank"})
    expect_among("a comparison", {table["compare"]}, {"exact", "tokens", "checker"})
    expect_among("a way to shrink", set(stress.get("shrink", [])), {"lines", "columns", "cells", "numbers"})
    expect_among("a verdict", set(table.get("submissions", {}).values()), {"AC", "WA", "TLE", "RE"})
    return Problem(
        name=name,
        title=table["title"],
        source=table["source"],
        time_limit=float(table["time_limit"]),
        memory_limit=float(table["memory_limit"]),
        compare=table["compare"],
        samples=table["samples"],
        invalid=[repeated(*entry) for entry in table.get("invalid", [])],
        generated={case: command_words(entry) for case, entry in table.get("generated", {}).items()},
        submissions=table.get("submissions", {}),
        stress=[arguments.split() for arguments in stress.get("generate", [])],
        shrink=stress.get("shrink", ["lines"]),
        blank=stress.get("blank", ".").encode(),
    )


def expect_among(what: str, found: set[str], known: set[str]) -> None:
    if unknown := found - known:
        raise ValueError(f"found '{min(unknown)}', expected {what}: {', '.join(sorted(known))}")


def repeated(text: str, times: int = 1, ending: str = "") -> bytes:
    return (text * times + ending).encode()


def command_words(entry: dict[str, Any]) -> list[str]:
    return [str(entry["seed"]), *entry["arguments"].split()]
