"""The table of languages: the one that we ship, and the user's additions to it."""

import functools
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import KitError
from ..schema import (
    BOOLEAN,
    FILE_NAME,
    POINTS,
    TEXT,
    Check,
    list_of,
    number,
    read_toml,
    record,
    rule,
    table_of,
)

FORMAT = 1
SHIPPED_TABLE = Path(__file__).with_name("languages.toml")
ADDED_TO_OURS = ("debug_flags", "inherits")  # Any other key of the user's replaces ours.
PLACEHOLDERS = ("source", "folder", "memory", "flags", "main")
PLACEHOLDER = r"\{([a-z_]+)\}"


class Language(NamedTuple):
    """One entry of the table of languages. docs/languages.md explains the fields."""

    key: str
    name: str
    suffixes: Sequence[str]
    run: Sequence[str]
    compile: Sequence[str] = ()
    package: str = ""
    compiler_variable: str = ""
    source_name: str = ""
    takes_many_sources: bool = False
    variables: Mapping[str, str] = {}
    inherits: Sequence[str] = ()
    include_flags: Sequence[str] = ()
    beside_flags: Sequence[str] = ()
    beside_variable: str = ""
    debug_flags: Sequence[str] = ()
    warning_flags: Sequence[str] = ()
    debug_run_flags: Sequence[str] = ()
    debug_variables: Mapping[str, str] = {}
    heap_share: float = 1
    runtime_memory: float = 0
    out_of_memory: str = ""
    crash: str = ""

    @property
    def is_interpreted(self) -> bool:
        """Tells whether a run reads the source, and so may import its neighbours only then."""
        return any("{source}" in word for word in self.run)


def template(value: object, key: str) -> str:
    text: str = TEXT(value, key)
    if unknown := set(re.findall(PLACEHOLDER, text)) - set(PLACEHOLDERS):
        known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
        raise ValueError(f"{key}: found {{{min(unknown)}}}, expected one of: {known}")
    return text


def command(value: object, key: str) -> list[str]:
    text = template(value, key)
    try:
        return shlex.split(text)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def pattern(value: object, key: str) -> str:
    text: str = TEXT(value, key)
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise ValueError(f"{key}: {error}") from None


def entries_in(path: Path, pattern_check: Check) -> dict[str, dict[str, Any]]:
    keys = record(
        name=TEXT,
        suffixes=list_of(
            rule("a suffix such as .pl", lambda value: bool(re.fullmatch(r"\.[^./]+", str(value))))
        ),
        run=command,
        compile=command,
        package=TEXT,
        compiler_variable=TEXT,
        source_name=FILE_NAME,
        takes_many_sources=BOOLEAN,
        variables=table_of(template),
        inherits=list_of(TEXT),
        include_flags=command,
        beside_flags=command,
        beside_variable=TEXT,
        debug_flags=command,
        warning_flags=command,
        debug_run_flags=command,
        debug_variables=table_of(template),
        heap_share=number("a number above 0, up to 2", lambda value: 0 < value <= 2),
        runtime_memory=POINTS,
        out_of_memory=pattern_check,
        crash=pattern_check,
    )
    return {key: keys(entry, key) for key, entry in read_toml(path, FORMAT).items()}


def users_table() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "solverkit", "languages.toml")


def users_entries() -> dict[str, dict[str, Any]]:
    # A Path would raise where the home folder may not be entered.
    return entries_in(users_table(), pattern) if os.path.isfile(users_table()) else {}  # noqa: PTH113


@functools.cache
def languages() -> dict[str, Language]:
    """Returns the table of languages, with the user's entries after ours."""
    entries = entries_in(SHIPPED_TABLE, TEXT)  # Compiling our own patterns would only slow the start.
    try:
        for key, entry in users_entries().items():
            ours = entries.pop(key, {"name": key})
            added = {name: ours.get(name, []) + entry.get(name, []) for name in ADDED_TO_OURS}
            entries[key] = ours | entry | added
            for needed in ("suffixes", "run"):
                if needed not in entries[key]:
                    raise ValueError(f"the key '{key}.{needed}' is missing")
            if not re.search(r"\{(source|folder)\}", run := shlex.join(entries[key]["run"])):
                raise ValueError(
                    f"{key}.run: found '{run}', expected a command with {{source}} or {{folder}}"
                )
    except ValueError as error:
        raise KitError(f"{users_table()}: {error}") from None
    return {key: Language(key, **entry) for key, entry in entries.items()}


@functools.cache
def suffixes() -> dict[str, Language]:
    return {suffix: language for language in languages().values() for suffix in language.suffixes}


@functools.cache
def crash_pattern() -> str:
    """Returns a pattern for a line that a program in any of the languages prints when it crashes."""
    return "|".join(language.crash for language in languages().values() if language.crash)


def as_meant(source: Path) -> Path:
    """Removes a last `.txt`, since Notepad saves `sum.py` as `sum.py.txt`."""
    return source.with_suffix("") if source.suffix.lower() == ".txt" else source


def language_of(source: Path) -> Language | None:
    suffix = as_meant(source).suffix
    return suffixes().get(suffix) or suffixes().get(suffix.lower())


def key_of(source: Path) -> str:
    """Returns the key of a source's language, which is empty if the table has none for it."""
    language = language_of(source)
    return language.key if language else ""


def filled(words: Sequence[str], **values: object) -> list[str]:
    """Fills the placeholders of a command. One that is a word of its own may stand for a list of words."""

    def text_of(found: re.Match[str]) -> str:
        value = values.get(found[1], "")
        return shlex.join(value) if isinstance(value, list) and len(value) != 1 else "".join(listed(value))

    def listed(value: object) -> list[str]:
        return value if isinstance(value, list) else [str(value)]

    result: list[str] = []
    for word in words:
        whole = re.fullmatch(PLACEHOLDER, word)
        result += listed(values.get(whole[1], [])) if whole else [re.sub(PLACEHOLDER, text_of, word)]
    return result
