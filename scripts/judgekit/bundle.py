"""Joins a C++ program and the project's files that it uses into one source file."""

import re
from pathlib import Path

from .workspace import ROOT, KitError

OWN_INCLUDE = re.compile(r'^#include "(.+)"\n', re.MULTILINE)
STANDARD_INCLUDE = re.compile(r"^#include <.+>\n", re.MULTILINE)
RAW_STRING_OVER_LINES = re.compile(r'R"(\w*)\((?!.*\)\1")')


def bundle(main: Path) -> str:
    """The headers in the order that they are needed, then the .cpp file beside each, then main."""
    headers: list[Path] = []
    sources = [main]
    seen: set[Path] = set()

    def follow(path: Path) -> None:
        for name in OWN_INCLUDE.findall(read(path)):
            header = next((found for found in (ROOT / name, path.parent / name) if found.exists()), None)
            if header is None:
                raise KitError(f"{path} includes {name}, which is not there")
            if header not in seen:
                seen.add(header)
                follow(header)
                headers.append(header)
                if (twin := header.with_suffix(".cpp")).exists() and twin not in sources:
                    sources.append(twin)

    for source in sources:
        follow(source)
    if not headers:
        return read(main)
    parts = [*headers, *sources[1:], main]
    includes = sorted({line for path in parts for line in STANDARD_INCLUDE.findall(read(path))})
    banner = f"// {main.relative_to(ROOT)} and all that it uses, joined by scripts/judge. C++17.\n"
    return banner + "".join(includes) + "".join(map(section, parts))


def section(path: Path) -> str:
    text = STANDARD_INCLUDE.sub("", OWN_INCLUDE.sub("", read(path).replace("#pragma once\n", "")))
    body = re.sub(r"\n{3,}", "\n\n", text).strip()
    if not RAW_STRING_OVER_LINES.search(body):
        # Judges limit a source's size, and a tab is a quarter of an indent's bytes.
        body = re.sub(r"(?m)^(?:    )+", lambda indent: "\t" * (len(indent[0]) // 4), body)
    return f"\n// ---- {path.relative_to(ROOT)}\n\n{body}\n"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
