"""Which files make a program, and under which names the compiler gets copies of them."""

import codecs
import os
from pathlib import Path
from typing import NamedTuple

from ..errors import MissingLanguageError
from ..files import files_below
from ..text import plain
from . import java
from .languages import Language, as_meant, language_of

ENTRY_STEMS = ("__main__", "main")
NEUTRAL_STEM = "solution"


class Sources(NamedTuple):
    """The files that are copied into a program's folder before it is built."""

    copies: dict[str, bytes]  # By their paths in that folder.
    compiled: list[str]  # The compiler gets these. The first is the program's own entry.
    entry: str  # An interpreter is given this one.
    users_names: dict[str, str]  # What the user calls a copy that has another name.
    beside: Path | None = None  # The folder of the original, if the program may use what lies there.
    in_place: Path | None = None  # The original, if it is used in place of its copy.
    main_class: str = ""
    why_unreached: str = ""  # If it compiles, this is still a compile error. A compiler's own says more.


def files_in(folder: Path, language: Language | None, entry: str) -> tuple[Language, list[Path]]:
    """Returns the language and the sources of a program that is a folder, with its entry first."""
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


def sources_of(path: Path, files: list[Path], language: Language, entry: str, is_alone: bool) -> Sources:
    """Returns the copies of the file or folder at `path`, whose sources are `files`.

    A program that is alone sees no file beside it, and its copy gets a name that can hide no module.
    """
    if path.is_dir():
        names = [str(file.relative_to(path)) for file in files]
        copies = {str(file.relative_to(path)): file.read_bytes() for file in files_below(path)}
    else:
        stem = NEUTRAL_STEM if is_alone else as_meant(path).stem
        names, copies = [language.source_name or stem + usual_suffix(path, language)], {}
    copies |= {name: plain(file.read_bytes()) for name, file in zip(names, files, strict=True)}
    sources = Sources(copies, names, names[0], {} if path.is_dir() else {names[0]: path.name})
    if "{main}" in language.run:
        sources = named_as_java_wants(sources, entry, as_meant(files[0]).stem)
    if is_alone:
        return sources
    in_place = files[0] if needs_the_original(language, files[0], copies[names[0]]) else None
    return sources._replace(beside=files[0].parent, in_place=in_place)


def usual_suffix(path: Path, language: Language) -> str:
    suffix = as_meant(path).suffix
    return language.suffixes[0] if language.suffixes and suffix not in language.suffixes else suffix


def needs_the_original(language: Language, original: Path, copy: bytes) -> bool:
    """Tells whether the original must be used, because its language would lose its neighbours in a copy.

    Python's `__file__`, Node's `require` and Rust's `mod` all go by the place of the file, and no flag
    changes that. Only an original that the language cannot read as it was saved is still copied.
    """
    if language.beside_flags or language.source_name or language.takes_many_sources:
        return False
    is_plain = original.read_bytes().removeprefix(codecs.BOM_UTF8) == copy
    return is_plain and original.suffix == usual_suffix(original, language)


def named_as_java_wants(sources: Sources, entry: str, file_stem: str) -> Sources:
    """Renames each Java source after its public class, and finds the class to run."""
    texts = {name: sources.copies[name].decode(errors="replace") for name in sources.compiled}
    outlines = {name: java.outline_of(text) for name, text in texts.items()}
    names = {name: outline.file_name for name, outline in outlines.items()}
    copies = {name: content for name, content in sources.copies.items() if name not in names}
    return Sources(
        copies=copies | {names[name]: text.encode() for name, text in texts.items()},
        compiled=list(dict.fromkeys(names.values())),
        entry=names[sources.entry],
        users_names={new: sources.users_names.get(old, old) for old, new in names.items()},
        main_class=entry or java.main_class(list(outlines.values()), file_stem),
    )
