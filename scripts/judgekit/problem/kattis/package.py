"""A Kattis package's YAML files, and its programs."""

import functools
import os
import re
import shlex
from pathlib import Path
from typing import Any

from ...build import cache
from ...build.ingredients import digest
from ...build.languages import key_of
from ...build.source import Source
from ...console import warn, warn_once
from ...errors import KitError
from ...files import LITTER_FOLDERS, files_below, is_litter
from ...schema import LIMIT, TABLE, Check, one_of, rule, some_of, yaml_library
from ...text import plain
from ..links import refuse_a_broken_link
from .unread_keys import unknown_keys

VERSIONS = ("legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft")
ALLOWED_NAME = r"[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,254}"
CONSTANT = r"\{\{(\w+)(?:\.(\w+))?\}\}"
NO_PROGRAM = r"(?i)(?:readme|licen[cs]e|makefile)(?:\..*)?|.*\.(?:md|txt|rst|pdf|html|h|hpp)"
EXPECTED_SCORE = rb"@EXPECTED_SCORE@:[ \t]*(\d+(?:\.\d+)?)"
SCALAR = rule("a text or a number", lambda value: not isinstance(value, list | dict))


def words(value: object, key: str) -> list[str]:
    """Reads words from a list, or from a text with spaces between them."""
    if isinstance(value, list):
        return [str(SCALAR(word, key)) for word in value]
    try:
        return shlex.split(str(SCALAR(value, key)))
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def names(value: object, _: str) -> dict[str, str]:
    return {
        str(code): str(text) for code, text in (value if isinstance(value, dict) else {"en": value}).items()
    }


SETTINGS = some_of(
    problem_format_version=one_of(*VERSIONS),
    name=names,
    type=words,
    validation=words,
    validator_flags=words,
    constants=TABLE,
    grading=some_of(objective=one_of("min", "max")),
    scoring=some_of(objective=one_of("min", "max")),
    limits=some_of(
        time_limit=LIMIT,
        time_multiplier=LIMIT,
        time_multipliers=some_of(ac_to_time_limit=LIMIT),
        time_resolution=LIMIT,
        memory=LIMIT,
        output=LIMIT,
        validation_time=LIMIT,
    ),
)
KINDS = ("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer", "default", "custom", "score")


def counts(path: Path) -> bool:
    """Tells whether the format allows a name. A judge must act as if any other file were not there."""
    is_allowed = bool(re.fullmatch(ALLOWED_NAME, path.name)) and path.name not in LITTER_FOLDERS
    if not is_allowed and not is_litter(path.name):
        warn_once(f"{path} is left out, since the format does not allow its name")
    return is_allowed


def entries_of(folder: Path) -> list[Path]:
    """Returns the entries of a folder that count, in the format's order."""
    refuse_a_broken_link(folder)
    return sorted(filter(counts, folder.iterdir() if folder.is_dir() else ()))


def programs_in(folder: Path) -> list[Path]:
    """Returns the programs in a folder, in any language, without the notes and headers among them."""
    return [path for path in entries_of(folder) if path.is_dir() or not re.fullmatch(NO_PROGRAM, path.name)]


def files_of(program: Path) -> list[Path]:
    """Returns the file itself, or each file that counts below a folder."""
    if not program.is_dir():
        return [program]
    files = (file.relative_to(program) for file in files_below(program))
    return [
        program / file for file in files if all(counts(program / each) for each in (file, *file.parents[:-1]))
    ]


class KattisPackage:
    def __init__(self, folder: Path) -> None:
        self.folder, self.marker = folder, folder / "problem.yaml"
        self.constants: dict[str, Any] = {}
        # For DOMjudge, its own file of settings will do.
        self.settings = self.yaml(self.marker, SETTINGS) if os.path.lexists(self.marker) else {}
        self.constants = self.settings.get("constants", {})
        self.is_legacy = self.settings.get("problem_format_version", "legacy").startswith("legacy")
        self.kinds = {*self.settings.get("type", []), *self.settings.get("validation", [])}
        if unknown := self.kinds - set(KINDS):
            raise KitError(
                f"{self.marker}: found the type '{min(unknown)}', expected one of: {', '.join(KINDS)}"
            )
        self.is_scored = "scoring" in self.kinds
        grading = self.settings.get("grading") or self.settings.get("scoring") or {}
        self.is_less_better = self.is_scored and grading.get("objective") == "min"
        self.output_validators = self.find_output_validators()

    @functools.cached_property
    def scores_as_domjudge(self) -> bool:
        """Tells whether the keys have DOMjudge's meaning, which only its comment in a solution shows."""
        paths = files_below(self.folder / "submissions")
        return any(re.search(EXPECTED_SCORE, path.read_bytes()) for path in paths)

    def yaml(self, path: Path, check: Check) -> dict[str, Any]:
        yaml = yaml_library()
        refuse_a_broken_link(path)
        try:
            content = yaml.safe_load(self.with_constants(plain(path.read_bytes())))
            table: dict[str, Any] = check({} if content is None else content, "")
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            place = f":{mark.line + 1}:{mark.column + 1}" if mark else ""
            raise KitError(f"{path}{place}: it is not YAML: {error.problem}") from None
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise KitError(f"{path}: {error}") from None
        for key in unknown_keys(content or {}, table):
            warn(f"{path}: '{key}' is no key of the format, and is passed over")
        return table

    def with_constants(self, text: bytes) -> bytes:
        def value_of(found: re.Match[bytes]) -> bytes:
            constant = self.constants.get(found[1].decode())
            variants = constant if isinstance(constant, dict) else {"value": constant}
            value = variants.get((found[2] or b"value").decode())
            return found[0] if value is None else str(value).encode()

        return re.sub(CONSTANT.encode(), value_of, text) if self.constants else text

    def data_in(self, folder: Path) -> list[Path]:
        """Returns the entries of a folder of data/. DOMjudge and the ICPC's format ignore no case's name."""
        is_icpc = self.settings.get("problem_format_version") == "legacy-icpc"
        if folder.is_dir() and (is_icpc or (self.folder / "domjudge-problem.ini").exists()):
            return [path for path in folder.iterdir() if not is_litter(path.name)]
        return entries_of(folder)

    def source(self, path: Path) -> Source:
        """Returns the program at a path, which is a file or a folder."""
        refuse_a_broken_link(path)
        is_python_2 = any(
            re.match(rb"#!.*python2", file.read_bytes())
            for file in files_of(path)
            if key_of(file) == "python"
        )
        return Source(self.filled_in(path), language="python2" if is_python_2 else "", must_be_a_source=True)

    def filled_in(self, path: Path) -> Path:
        """Returns a file or a folder as a judge sees it: with the constants, and without ignored files."""
        files = files_of(path)
        if not files or not (self.constants or (path.is_dir() and files != files_below(path))):
            return path
        texts = {file.relative_to(path.parent): self.with_constants(file.read_bytes()) for file in files}

        def fill(folder: Path) -> None:
            for name, text in texts.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(text)

        return cache.kept_folder("sources", digest(*map(str, texts), *texts.values()), fill) / path.name

    def find_output_validators(self) -> list[Source]:
        one, several = self.folder / "output_validator", self.folder / "output_validators"
        inside = programs_in(one)
        # The drafts of 2023-07 kept the program in a folder of its own there.
        paths = (
            inside if len(inside) == 1 and inside[0].is_dir() else [one] if inside else programs_in(several)
        )
        is_needed = bool({"custom", "interactive"} & self.kinds)
        if is_needed and not paths:
            place = several if self.is_legacy else one
            raise KitError(f"{place}: the output validator that problem.yaml asks for is missing")
        if one.is_dir() and not paths and not self.is_legacy:
            raise KitError(f"{one} is empty, expected the output validator")
        if paths and self.is_legacy and not is_needed:
            warn(f"{paths[0]} is not used, since problem.yaml does not say `validation: custom`")
            return []
        return [self.source(path) for path in paths]
