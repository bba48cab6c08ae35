"""Which files make a program, and under which names the compiler gets them."""

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import MissingLanguageError
from ..text import plain
from . import java
from .graders import Grader
from .languages import Language, as_meant, key_of, language_of
from .python import imports_its_own_name
from .source import Source

ENTRY_STEMS = ("__main__", "main")


class Sources(NamedTuple):
    """A name is that of a copy, or else the whole path of a file that is used where it lies."""

    compiled: list[str]  # The solution's own file first.
    entry: str
    copies: dict[str, bytes]
    originals: dict[str, str]  # What the user calls each copy.
    beside: Path | None = None  # Where the copies' neighbours have stayed.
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


def sources_of(
    files: list[Path], language: Language, source: Source, grader: Grader | None, is_sandboxed: bool
) -> Sources:
    """`files` are those of the program itself, with the entry first."""
    is_script = not language.takes_many_sources
    stands_alone = is_sandboxed or (source.stands_alone and is_script) or imports_its_own_name(files[0])
    beside = None if stands_alone else files[0].parent
    if "{main}" in language.run:
        return java_sources(files, grader, source.entry, None if source.stands_alone else beside)
    if not (grader or stands_alone or language.source_name or is_oddly_saved(files, language)):
        return Sources(list(map(str, files)), str(files[0]), {}, {})

    name = language.source_name or "solution" + usual_suffix(files[0], language)
    originals = {f"{place or ''}{name}": path for place, path in enumerate(files)}
    copies = {name: plain(path.read_bytes()) for name, path in originals.items()}
    sources = Sources(
        list(copies), name, copies, {name: path.name for name, path in originals.items()}, beside
    )
    return with_grader(sources, grader, language) if grader else sources


def usual_suffix(path: Path, language: Language) -> str:
    suffix = as_meant(path).suffix
    return language.suffixes[0] if language.suffixes and suffix not in language.suffixes else suffix


def is_oddly_saved(files: list[Path], language: Language) -> bool:
    """Every compiler knows UTF-8's mark, but not UTF-16, a last Ctrl-Z or an odd suffix."""
    if len(files) > 1:
        return False
    saved = files[0].read_bytes()
    is_plain = plain(saved) == saved.removeprefix(codecs.BOM_UTF8)
    return not is_plain or usual_suffix(files[0], language) != files[0].suffix


def with_grader(sources: Sources, grader: Grader, language: Language) -> Sources:
    its_files = {name: path.read_bytes() for name, path in grader.files}
    if language.takes_many_sources:
        linked = [
            name for name in its_files if key_of(Path(name)) == language.key and name not in sources.copies
        ]
        return sources._replace(compiled=sources.compiled + linked, copies=sources.copies | its_files)
    # A script may be imported as `solution`, or under its own name.
    own_name = as_meant(Path(sources.originals[sources.entry])).name
    copies = {own_name: sources.copies[sources.entry]} | sources.copies | its_files
    is_a_library = not grader.entry or (
        imports_any(copies[sources.entry], [grader.entry])
        and Path(grader.entry).stem not in ENTRY_STEMS
        and not imports_any(copies[grader.entry], [own_name, sources.entry])
    )
    return sources._replace(entry=sources.entry if is_a_library else grader.entry, copies=copies)


def imports_any(script: bytes, modules: list[str]) -> bool:
    stems = b"|".join(re.escape(os.fsencode(Path(name).stem)) for name in modules)
    return bool(re.search(rb"(?:\b(?:import|from)\b|import_)[^\n#]*\b(?:%b)\b" % stems, script))


def java_sources(files: list[Path], grader: Grader | None, entry: str, beside: Path | None) -> Sources:
    """A file must be named after its public class."""
    its_files = dict(grader.files if grader else ())
    paths = files + [path for name, path in its_files.items() if name.endswith(".java")]
    texts = [plain(path.read_bytes()).decode(errors="replace") for path in paths]
    outlines = [java.outline_of(text) for text in texts]
    names = [f"{outline.public or outline.first or 'Main'}.java" for outline in outlines]
    copies = {name: path.read_bytes() for name, path in its_files.items() if not name.endswith(".java")}
    copies |= {name: text.encode() for name, text in zip(names, texts, strict=True)}
    drivers = [outline for outline in outlines[len(files) :] if outline.mains]
    return Sources(
        compiled=list(dict.fromkeys(names)),
        entry=names[0],
        copies=copies,
        originals={name: path.name for name, path in zip(names, paths, strict=True)},
        beside=beside,
        main_class=entry or java.main_class(drivers or outlines, as_meant(files[0]).stem),
    )
