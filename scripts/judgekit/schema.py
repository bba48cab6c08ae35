"""Checks a table of settings, key by key, for each value's type and range."""

from collections.abc import Callable, Collection
from pathlib import Path
from types import ModuleType
from typing import Any

from .errors import KitError
from .text import plain

# Takes a value and the path of its key, and gives the value to keep. Raises ValueError.
Check = Callable[[Any, str], Any]


def rule(expected: str, holds: Callable[[Any], bool]) -> Check:
    def check(value: object, key: str) -> object:
        if not holds(value):
            found = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
            raise ValueError(f"{key}{': ' if key else ''}found {found}, expected {expected}")
        return value

    return check


def one_of(*words: str) -> Check:
    return rule(f"one of: {', '.join(words)}", lambda value: value in words)


def list_of(item: Check) -> Check:
    return lambda value, key: [item(each, key) for each in LIST(value, key)]


def one_or_list_of(item: Check) -> Check:
    """Takes one value or a list of them, and always gives a list."""
    return lambda value, key: list_of(item)(value if type(value) is list else [value], key)


def table_of(item: Check) -> Check:
    return lambda value, key: {name: item(each, f"{key}.{name}") for name, each in TABLE(value, key).items()}


def record(required: Collection[str] = (), /, **keys: Check) -> Check:
    def check(value: dict[str, Any], key: str) -> dict[str, Any]:
        prefix = f"{key}." if key else ""
        if unknown := set(TABLE(value, key)) - set(keys):
            raise ValueError(f"found '{prefix}{min(unknown)}', expected a key: {', '.join(sorted(keys))}")
        if missing := set(required) - set(value):
            raise ValueError(f"the key '{prefix}{min(missing)}' is missing")
        return {name: keys[name](each, prefix + name) for name, each in value.items()}

    return check


def some_of(**keys: Check) -> Check:
    """Checks a table of another tool's file, leaving out the keys that we do not use or that are empty."""

    def check(value: dict[str, Any], key: str) -> object:
        used = {name: each for name, each in TABLE(value, key).items() if name in keys and each is not None}
        return record(**keys)(used, key)

    return check


def number(expected: str, holds: Callable[[float], bool]) -> Check:
    """Checks a number, which may be written in quotes."""

    def is_good(value: object) -> bool:
        try:
            return isinstance(value, int | float | str) and type(value) is not bool and holds(float(value))
        except (ValueError, OverflowError):
            return False

    return lambda value, key: float(rule(expected, is_good)(value, key))


def is_file_name(value: object) -> bool:
    return isinstance(value, str) and value not in ("", ".", "..") and not {"/", "\0"} & set(value)


def read_toml(path: Path, version: int) -> dict[str, Any]:
    """Reads a TOML file whose key `format` must be that version, and returns its other keys."""
    import tomllib  # It is slow to load.

    try:
        table = tomllib.loads(plain(path.read_bytes()).decode())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not UTF-8: save the file as UTF-8") from None
    if "format" not in table:
        raise ValueError("the key 'format' is missing")
    if (found := table.pop("format")) != version:
        hint = ", written with no quotes" if isinstance(found, str) else ""
        raise ValueError(f"found format {found!r}, and this kit reads format {version}{hint}")
    return table


def yaml_library() -> ModuleType:
    try:
        import yaml
    except ImportError:
        raise KitError(
            "a Kattis package needs PyYAML: install it, as with `apt install python3-yaml`"
        ) from None
    return yaml


TABLE = rule("a table", lambda value: type(value) is dict)
LIST = rule("a list", lambda value: type(value) is list)
TEXT = rule("a text in quotes", lambda value: type(value) is str and "\0" not in value)
BOOLEAN = rule("true or false", lambda value: type(value) is bool)
FILE_NAME = rule("a file's name, with no folder", is_file_name)
LIMIT = number("a number above 0 and below 10^9", lambda value: 0 < value < 1e9)
POINTS = number("a number from 0 to 10^9", lambda value: 0 <= value <= 1e9)
FRACTION = number("a number from 0 to 1", lambda value: 0 <= value <= 1)
