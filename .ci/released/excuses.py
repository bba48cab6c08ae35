"""Reads exceptions.txt."""

import sys
from collections.abc import Collection
from typing import NamedTuple

from builds import HERE


class Excuse(NamedTuple):
    release: str
    part: str
    name: str


def read_excuses(parts: Collection[str], releases: Collection[str]) -> list[Excuse]:
    path = HERE / "exceptions.txt"
    excuses = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.split()
        if not words or line.startswith("#"):
            continue
        if len(words) < 3:
            sys.exit(f"{path}:{number}: expected the releases, PART/NAME and a reason")
        part, _, name = words[1].partition("/")
        for release in words[0].split(","):
            if release not in releases or part not in parts:
                sys.exit(f"{path}:{number}: found '{release} {part}', expected a release and a part")
            excuses.append(Excuse(release, part, name))
    return excuses
