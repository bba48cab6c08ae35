"""Which files make a program, and under which names the compiler gets them."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from ..errors import MissingLanguageError
from ..text import plain, read_text
from . import java
from .languages import Language, as_meant, language_of

ENTRY_STEMS = ("__main__", "main")


class Sources(NamedTuple):
    files: list[Path]  # The entry first.
    copies: dict[str, bytes]  # If there are any, these are compiled in place of the files.
    main_class: str = ""


def files_in(folder: Path, language: Language | None, entry: str) -> tuple[Language, list[Path]]:
    """Of a program that is a folder."""
    known = {path: found for path in sorted(folder.rglob("[!.]*")) if (found := language_of(path))}
    present = {found.key: found for found in known.values()}
    if not language and len(present) != 1:
        how_many = " and ".join(found.name for found in present.values()) or "no language that the kit knows"
        raise MissingLanguageError(f"{folder.name}/ has sources in {how_many}")
    language = language or next(iter(present.values()))
    files = [path for path in known if known[path].key == language.key or not language.suffixes]
    if not files:
        raise MissingLanguageError(f"{folder} has no source in {language.name}")

    def is_used_by_another(path: Path) -> bool:
        return any(os.fsencode(path.stem) in other.read_bytes() for other in files if other != path)

    def rank(path: Path) -> tuple[bool, ...]:
        return (
            entry not in (path.name, path.stem),
            path.stem.lower() not in ENTRY_STEMS,
            is_used_by_another(path),
        )

    files = sorted(files, key=rank)
    return language, files if language.takes_many_sources else files[:1]


def imports_its_own_name(script: Path) -> bool:
    is_the_library_s = script.stem in sys.stdlib_module_names
    return is_the_library_s and bool(re.search(rf"\b(?:import|from)\b.*\b{script.stem}\b", read_text(script)))


def sources_of(files: list[Path], language: Language, entry: str, must_copy: bool) -> Sources:
    if "{main}" in language.run:
        return java_sources(files, entry)
    saved = [path.read_bytes() for path in files]
    suffix = as_meant(files[0]).suffix
    if language.suffixes and suffix not in language.suffixes:
        suffix = language.suffixes[0]
    # Every compiler knows UTF-8's mark, but not UTF-16, a last Ctrl-Z or an odd suffix.
    is_odd = len(files) == 1 and (
        suffix != files[0].suffix or plain(saved[0]) != saved[0].removeprefix(codecs.BOM_UTF8)
    )
    if not (must_copy or is_odd or language.source_name):
        return Sources(files, {})
    name = language.source_name or "solution" + suffix
    return Sources(files, {f"{place or ''}{name}": plain(content) for place, content in enumerate(saved)})


def java_sources(files: list[Path], entry: str) -> Sources:
    """A file must be named after its public class."""
    texts = [plain(path.read_bytes()).decode(errors="replace") for path in files]
    outlines = [java.outline_of(text) for text in texts]
    copies = {
        f"{outline.public or outline.first or 'Main'}.java": text.encode()
        for outline, text in zip(outlines, texts, strict=True)
    }
    return Sources(files, copies, entry or java.main_class(outlines, as_meant(files[0]).stem))
