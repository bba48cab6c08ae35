"""Reads a problem.toml, and checks each key for its type and range."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .problem import Group, Problem
from .shrink import WAYS
from .text import plain
from .workspace import KitError, UsageError, shipped_problems

FORMAT = 1
# Takes a value and the path of its key, and gives the value to keep. Raises ValueError.
Check = Callable[[Any, str], Any]


def rule(expected: str, holds: Callable[[Any], bool]) -> Check:
    def check(value: object, key: str) -> object:
        if not holds(value):
            found = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
            raise ValueError(f"{key}: found {found}, expected {expected}")
        return value

    return check


def one_of(*words: str) -> Check:
    return rule(f"one of: {', '.join(words)}", lambda value: value in words)


def list_of(item: Check) -> Check:
    return lambda value, key: [
        item(each, key) for each in rule("a list", lambda value: type(value) is list)(value, key)
    ]


def table_of(item: Check) -> Check:
    return lambda value, key: {name: item(each, f"{key}.{name}") for name, each in TABLE(value, key).items()}


def record(required: set[str], **keys: Check) -> Check:
    def check(value: dict[str, Any], key: str) -> dict[str, Any]:
        prefix = f"{key}." if key else ""
        if unknown := set(TABLE(value, key)) - set(keys):
            raise ValueError(f"found '{prefix}{min(unknown)}', expected a key: {', '.join(sorted(keys))}")
        if missing := required - set(value):
            raise ValueError(f"the key '{prefix}{min(missing)}' is missing")
        return {name: keys[name](each, prefix + name) for name, each in value.items()}

    return check


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_file_name(value: object) -> bool:
    return isinstance(value, str) and value not in ("", ".", "..") and not {"/", "\0"} & set(value)


def is_repetition(value: object) -> bool:
    shape = [type(part) for part in value] if isinstance(value, list) else []
    return bool(shape) and shape == [str, int, str][: len(shape)]


def repeated(text: str, times: int = 1, ending: str = "") -> bytes:
    return (text * times + ending).encode()


TABLE = rule("a table", lambda value: type(value) is dict)
TEXT = rule("a text in quotes", lambda value: type(value) is str and "\0" not in value)
LIMIT = rule("a number above 0 and below 10^9", lambda value: is_number(value) and 0 < value < 1e9)
FILE_NAME = rule("a file's name, with no folder", is_file_name)
SETTINGS = record(
    {"format"},
    format=rule(str(FORMAT), lambda value: type(value) is int),
    title=TEXT,
    source=TEXT,
    time_limit=LIMIT,
    memory_limit=LIMIT,
    compare=one_of("exact", "tokens", "checker"),
    tolerance=rule("a number from 0 to 1", lambda value: is_number(value) and 0 <= value <= 1),
    ignore_case=rule("true or false", lambda value: type(value) is bool),
    input_file=FILE_NAME,
    output_file=FILE_NAME,
    style=one_of("kattis", "testlib"),
    include=list_of(TEXT),
    samples=list_of(TEXT),
    invalid=list_of(
        rule(
            "[text], [text, times] or [text, times, ending], under 1 GB",
            lambda value: is_repetition(value) and len(value[0]) * [*value, 1][1] < 1e9,
        )
    ),
    stress=record(set(), generate=list_of(TEXT), shrink=list_of(one_of(*WAYS)), blank=TEXT),
    generated=table_of(
        record({"seed"}, seed=rule("a whole number", lambda value: type(value) in (int, str)), arguments=TEXT)
    ),
    submissions=table_of(one_of("AC", "WA", "TLE", "RE")),
    groups=table_of(
        record(
            {"points", "cases"},
            points=rule("a number from 0 to 10^9", lambda value: is_number(value) and 0 <= value <= 1e9),
            cases=rule(
                "a list of one pattern or more",
                lambda value: type(value) is list and {*map(type, value)} == {str},
            ),
            about=TEXT,
        )
    ),
)


def load_problem(word: str) -> Problem:
    """Takes the name of one of ours, or a path."""
    shipped = shipped_problems()
    folder = shipped.get(word) or Path(word).resolve()
    if not (folder / "problem.toml").is_file():
        if "/" in word or word in (".", ".."):
            raise UsageError(f"found no problem.toml in '{word}', expected a problem's folder")
        raise UsageError(
            f"found the problem '{word}', expected one of: {', '.join(shipped)}, or a path such as ./{word}"
        )
    is_shipped = folder in shipped.values()
    name = folder.parent.name if is_shipped else folder.name
    return read_settings(Problem(name, folder, is_shipped, title=name))


def read_settings(problem: Problem) -> Problem:
    path = problem.file("problem.toml")
    try:
        table = tomllib.loads(plain(path.read_bytes()).decode())
        if table.get("format", FORMAT) != FORMAT:
            raise ValueError(f"found format {table['format']!r}, and this kit reads format {FORMAT}")
        return with_settings(problem, SETTINGS(table, ""))
    except ValueError as error:
        raise KitError(f"{path}: {error}") from None


def with_settings(problem: Problem, table: dict[str, Any]) -> Problem:
    del table["format"]
    stress = table.pop("stress", {})
    table.setdefault("compare", "checker" if problem.find("checker") else "tokens")
    table["include"] = [problem.file(name).resolve() for name in table.get("include", [])]
    table["invalid"] = [repeated(*entry) for entry in table.get("invalid", [])]
    table["groups"] = {name: Group(**group) for name, group in table.get("groups", {}).items()}
    table["generated"] = {
        name: (case["seed"], case.get("arguments", "").split())
        for name, case in table.get("generated", {}).items()
    }
    if missing := [folder for folder in table["include"] if not folder.is_dir()]:
        raise ValueError(f"include: found '{missing[0]}', expected a folder")
    problem = problem._replace(
        **table,
        stress=[words.split() for words in stress.get("generate", [])],
        shrink=stress.get("shrink"),
        blank=stress.get("blank", ".").encode(),
    )
    if conflict := conflict_in(problem):
        raise ValueError(conflict)
    return problem


def conflict_in(problem: Problem) -> str:
    if problem.tolerance is not None and problem.compare != "tokens":
        return f"tolerance: it needs a comparison of tokens, and this one is '{problem.compare}'"
    if problem.ignore_case and problem.compare == "checker":
        return "ignore_case: with a checker, that is the checker's to decide"
    return ""
