"""Turns a problem's programs into files that a Kattis judge can build with nothing beside them."""

import re
from pathlib import Path

from ...build.bundler import Joiner, bundle, compact
from ...build.java import outline_of
from ...build.languages import key_of
from ...build.neighbours import module_beside
from ...build.source import Source
from ...console import warn
from ...errors import KitError
from ...installation import is_our_source
from ...problem.model import Problem
from ...text import read_text

Texts = dict[str, str]  # The text of each file, by its path.
MOST_NAME_LENGTH = 200
# The hosts do not define ONLINE_JUDGE, as we do.
C_DEFINITION = "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n"
DEFINITIONS = {"c": C_DEFINITION, "cpp": C_DEFINITION, "pascal": "{$define ONLINE_JUDGE}\n"}
JAVA_PROPERTY = r'System\s*\.\s*getProperty\s*\(\s*"ONLINE_JUDGE"\s*(?:,\s*"[^"]*"\s*)?\)'
CODING = r"(?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)"  # As PEP 263 has it.
COMMENT_SIGNS = {"python": "#"} | dict.fromkeys(
    ["c", "cpp", "java", "rust", "pascal", "go", "javascript"], "//"
)


def safe_name(name: str) -> str:
    """Returns a name that has only the few characters which the formats allow."""
    return re.sub(r"[^a-zA-Z0-9_.-]", "_", name.replace("/", "-")).strip(".-_")[:MOST_NAME_LENGTH] or "x"


def path_of(source: Source) -> Path:
    assert source.path
    return source.path


def standalone(problem: Problem, source: Source) -> str:
    path = path_of(source)
    language = key_of(path)
    if language == "python":
        return portable_python(read_text(path))
    text = joined_c(problem, source) if language in ("c", "cpp") else read_text(path)
    if language == "java":
        text = re.sub(JAVA_PROPERTY, "String.valueOf(true)", text)
    if "ONLINE_JUDGE" in text and language == "java":
        warn(f"{path} asks for ONLINE_JUDGE, which the host does not set")
    return DEFINITIONS.get(language, "") + text if "ONLINE_JUDGE" in text else text


def joined_c(problem: Problem, source: Source) -> str:
    path = path_of(source)
    if is_our_source(path):
        return compact(path) if source.is_compacted else bundle(path)
    joiner = Joiner(problem.toolchain.include)
    text = joiner.join(path)
    if any("testlib.h" in missing for missing in joiner.missing):
        raise KitError(joiner.missing[0])
    return text


def refuse_modules_beside(source: Path) -> None:
    if module := module_beside(source):
        name = module.relative_to(source.parent) if module.is_relative_to(source.parent) else module
        raise KitError(f"{source} uses {name} from beside it, and only a single file can be exported")


def refuse_data_beside(source: Path) -> None:
    """Refuses a checker or an interactor that names a data file beside it, which a package would lack."""
    texts = re.findall(r"""["']([^"'\n]+)["']""", re.sub(r"(?m)^\s*#.*", "", read_text(source)))
    names = {other.name for other in source.parent.iterdir() if other.is_file() and "." in other.name}
    if used := sorted(names & {text.rpartition("/")[2] for text in texts} - {source.name}):
        raise KitError(f"{source} names {used[0]} from beside it, and only a single file can be exported")


def portable_python(text: str) -> str:
    """Adapts a script to Python 3.9, where `str | None` fails unless annotations are left unevaluated."""
    if declaration := re.match(CODING, text):  # A package's texts must all be UTF-8.
        text = text[: declaration.start(1)] + "utf-8" + text[declaration.end(1) :]
        try:
            text = text.encode(errors="surrogateescape").decode(declaration[1])
        except (LookupError, UnicodeError):
            raise KitError(
                f"a Python source is not in the encoding {declaration[1]} that it declares"
            ) from None
    text = re.sub(r"(?m)\A#!.*\n|^from __future__ import .*\n", "", text)
    return f"#!/usr/bin/env python3\nfrom __future__ import annotations\n\n{text}"


def java_file_name(text: str) -> str:
    """Names a Java file after its main class, since a host runs the class that the file is named after."""
    outline = outline_of(text)
    name = outline.public or next(iter(outline.mains), outline.first or "Main")
    return f"{name.partition('$')[0]}.java"


def with_comment(text: str, language: str, comment: str) -> str:
    """Adds a comment to a source, unless it is in a language of the user's, whose comments we do not know."""
    if not comment or language not in COMMENT_SIGNS:
        return text
    return f"{text.rstrip()}\n{COMMENT_SIGNS[language]} {comment}\n"
