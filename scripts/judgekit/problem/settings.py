"""The keys of problem.toml, with the type and the range of each."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from ..console import warn
from ..schema import (
    BOOLEAN,
    FILE_NAME,
    FRACTION,
    LIMIT,
    POINTS,
    TABLE,
    TEXT,
    Check,
    list_of,
    one_of,
    one_or_list_of,
    read_toml,
    record,
    rule,
    table_of,
)
from .model import CHECKER_STYLES, LANGUAGE_CODE, SHRINKING_WAYS

FORMAT = 1
MOST_COUNT = 100_000
MOST_INVALID_BYTES = 1_000_000_000


def is_repetition(value: object) -> bool:
    shape = [type(part) for part in value] if isinstance(value, list) else []
    return shape in ([str], [str, int], [str, int, str])


def repetition(value: object, key: str) -> bytes:
    parts = rule("[text], [text, times] or [text, times, ending]", is_repetition)(value, key)
    text, times, ending = parts[0], parts[1] if len(parts) > 1 else 1, "".join(parts[2:])
    if len(text) * times >= MOST_INVALID_BYTES:
        raise ValueError(f"{key}: found {len(text) * times} characters, expected under 1 GB")
    return f"{text * times}{ending}".encode()


def translations(value: object, key: str) -> object:
    if not isinstance(value, dict):
        return TEXT(value, key)
    return {LANGUAGE(code, key): TEXT(text, f"{key}.{code}") for code, text in value.items()}


def verdicts(value: object, key: str) -> object:
    rule("a verdict, or a list of some", bool)(value, key)
    return one_or_list_of(one_of("AC", "WA", "PARTIAL", "TLE", "RE", "MLE"))(value, key)


def label(value: object, key: str) -> object:
    """Checks a solution's label, which is a score, a verdict, or a verdict for each of some groups."""
    if type(value) in (int, float):
        return POINTS(value, key)
    return table_of(verdicts)(value, key) if isinstance(value, dict) and value else verdicts(value, key)


def words(value: object, key: str) -> object:
    return list_of(TEXT)(value, key) if isinstance(value, list) else TEXT(value, key).split()


def seeds_of(name: str, entry: dict[str, Any]) -> dict[str, object]:
    """Returns the seed of each case that an entry of [generated] stands for, or None if it has no seed."""
    if "count" not in entry:
        return {name: entry.get("seed")}
    return {f"{name}-{place + 1}": entry.get("seed", 1) + place for place in range(entry["count"])}


def generated_case(value: object, key: str) -> object:
    is_counted = isinstance(value, dict) and "count" in value
    keys = {
        "seed": rule(
            "a whole number", lambda value: type(value) in ((int,) if is_counted else (int, float, str))
        ),
        "count": rule(
            f"a whole number from 1 to {MOST_COUNT}",
            lambda value: type(value) is int and 0 < value <= MOST_COUNT,
        ),
        "arguments": TEXT,
        "generator": TEXT,
    }
    table = TABLE(value, key)
    for name in table.keys() - keys.keys():  # Format 1 has always let such a key be.
        warn(f"problem.toml: '{key}.{name}' means nothing, expected a key: {', '.join(sorted(keys))}")
    return record(**keys)({name: table[name] for name in table.keys() & keys.keys()}, key)


LANGUAGE = rule(
    "a language's code, such as en or uk", lambda value: bool(re.fullmatch(LANGUAGE_CODE, str(value)))
)
PATTERNS = rule(
    "a list of one pattern or more", lambda value: type(value) is list and {*map(type, value)} == {str}
)
KEYS: dict[str, Check] = {
    "title": translations,
    "source": translations,
    "language": LANGUAGE,
    "short_name": rule(
        "small letters a to z, and digits", lambda value: bool(re.fullmatch("[a-z0-9]+", str(value)))
    ),
    "time_limit": LIMIT,
    "memory_limit": LIMIT,
    "compare": one_of("exact", "tokens", "checker"),
    "tolerance": FRACTION,
    "ignore_case": BOOLEAN,
    "checker_style": one_of(*CHECKER_STYLES),
    "input_file": FILE_NAME,
    "output_file": FILE_NAME,
    "style": one_of("kattis", "testlib"),
    "include": list_of(TEXT),
    "samples": list_of(TEXT),
    "answers": one_of("slow", "main"),
    "invalid": list_of(repetition),
    "stress": record(generate=list_of(TEXT), shrink=list_of(one_of(*SHRINKING_WAYS)), blank=TEXT),
    "generated": table_of(generated_case),
    "submissions": table_of(label),
    "groups": table_of(
        record(
            {"points", "cases"},
            points=POINTS,
            cases=PATTERNS,
            about=translations,
            scoring=one_of("min", "sum", "all"),
            validator_arguments=words,
        )
    ),
    "golf": record(
        cases=PATTERNS, bonus=table_of(record({"percent", "cases"}, percent=POINTS, cases=PATTERNS))
    ),
}


def read_settings(path: Path) -> dict[str, Any]:
    """Reads and checks a problem.toml. It raises ValueError for a fault in the file."""
    table = read_toml(path, FORMAT)
    try:
        settings: dict[str, Any] = record(**KEYS)(table, "")
    except ValueError as error:
        # TOML gives a line that is added at the file's end to the last heading.
        if misplaced := re.search(rf"\w\.({'|'.join(KEYS)})[:']", str(error)):
            raise ValueError(f"{error}\n{misplaced[1]} belongs above the first [heading]") from None
        raise
    check_names(settings)
    return settings


def check_names(settings: dict[str, Any]) -> None:
    groups = settings.get("groups", {})
    for name, its_label in settings.get("submissions", {}).items():
        if isinstance(its_label, dict) and (unknown := its_label.keys() - groups.keys()):
            # TOML reads `a.cpp = "WA"` as the table a = { cpp = "WA" }.
            cause = "there is no such group" if "." in name else "a file's name must be in quotes"
            raise ValueError(f"submissions.{name}.{min(unknown)}: {cause}")
    names = Counter(each for entry in settings.get("generated", {}).items() for each in seeds_of(*entry))
    if twice := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"generated: two cases are called '{twice[0]}'")
