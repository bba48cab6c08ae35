"""The option `--names`, by which a teacher says where the people are in the paths of their files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

PERSON_FIRST, FILE_FIRST = "{person} - {file}", "{file} - {person}"
PERSON_ALONE, PERSON_S_FOLDER = "{person}", "{person}/{file}"
ANY_FOLDER, SHARED_FOLDERS = "*/", "**/"


class Names(NamedTuple):
    depth: int | None = None  # So many folders stand above the people. It is None if the text has no slash.
    opens_shared_folders: bool = False  # A folder such as `late/` holds people, and is none itself.
    pattern: str = ""

    @property
    def prefix(self) -> str:
        return ANY_FOLDER * (self.depth or 0) + SHARED_FOLDERS * self.opens_shared_folders


def parse_names(text: str) -> Names:
    found = re.fullmatch(r"(?s)((?:\*/)*)(\*\*/)?(.*)", text)
    assert found
    folders, shared, pattern = found.groups()
    others = pattern.replace("{person}", "", 1).replace("{file}", "", 1)
    is_whole = pattern == PERSON_S_FOLDER or (shared and not pattern)
    if not is_whole and ("{person}" not in pattern or re.search("[{}/]", others)):
        raise ValueError(f"found {text!r}, expected a pattern such as '{FILE_FIRST}'")
    return Names(folders.count(ANY_FOLDER) if "/" in text else None, bool(shared), pattern)


def splits(pattern: str, name: str) -> Iterator[tuple[str, str]]:
    """Gives the person and the file, for each way in which the pattern fits the name."""
    before, after = (re.escape(side).replace(r"\{file\}", "(.+)") for side in pattern.split("{person}"))
    starts = [(at, it) for at in range(len(name)) if (it := re.fullmatch(before, name[:at], re.DOTALL))]
    ends = [(at, it) for at in range(len(name) + 1) if (it := re.fullmatch(after, name[at:], re.DOTALL))]
    for start, left in starts:
        for end, right in ends:
            if person := name[start:end].strip():
                yield person, "".join(left.groups() + right.groups())
