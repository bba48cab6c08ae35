"""Reads what a class has handed in, from a folder or a zip, and gives each person their files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ..archive import MOST_DEPTH, salvage, unpack
from ..console import warn
from ..errors import KitError
from ..problem.cases import is_hidden
from ..problem.model import Problem
from ..text import natural_order
from .choice import Handed
from .dashes import is_dashed
from .layouts import CANVAS, MOODLE, Claim, Entry, Lesson, claims_to
from .naming import problems_called, problems_named_in

# What an IDE or a package manager has put in a project.
TOOL_FOLDER = r"cmake-build-.*|CMakeFiles|venv|site-packages|node_modules"
NO_PERSON = r"(?i)read ?me(?:\.\w+)?|thumbs\.db|desktop\.ini|.*\.(?:csv|tsv|json|xlsx?|ods)|index\.html"
REPORT_MARK = b'<meta name="generator" content="solverkit-judge">'
ANY_FOLDER = "*/"
PERSON_S_FOLDER = "{person}/{file}"


class Delivery(NamedTuple):
    """Where a class's work is, and what the teacher has said of it."""

    place: Path
    names: str = ""  # A pattern, after an ANY_FOLDER for each folder that stands above the people.
    zip_encoding: str | None = None


class HandIns(NamedTuple):
    files: dict[str, list[Handed]]  # By person, in the order of the names.
    layouts: list[str]
    strays: list[str]  # A line for each entry that is nobody's.


class Collector:
    """Zips are unpacked into `scratch`."""

    def __init__(self, delivery: Delivery, problems: Sequence[Problem], scratch: Path) -> None:
        self.delivery, self.problems, self.scratch = delivery, problems, scratch
        self.zip_count = 0
        self.faults: dict[Path, str] = {}

    def collect(self) -> HandIns:
        place = root = self.delivery.place
        if not place.is_dir():
            root = self.new_folder()
            lost = salvage(place, root, self.delivery.zip_encoding)
            self.faults = {path: f"it cannot be unpacked: {reason}" for path, reason in lost.items()}
        pattern = self.delivery.names.rpartition(ANY_FOLDER)[2]
        lesson = Lesson(self.problems, "" if pattern == PERSON_S_FOLDER else pattern)
        paths, strays = self.people_s_entries(root)
        entries = {path: entry_of(path) for path in paths}
        claims = claims_to(list(entries.values()), lesson)

        files: dict[tuple[str, str], list[Handed]] = {}
        for path, entry in entries.items():
            if claim := claims.get(entry):
                own = files.setdefault((claim.person, claim.number), [])
                own += self.files_of(claim, path, place / path.relative_to(root))
            else:
                strays[path] = "expected PERSON/PROBLEM or 'PERSON - PROBLEM', with a suffix"
        if not files:
            raise KitError(f"found nobody in {place}, expected a folder a person, or with one problem a file")
        lines = [f"{place / path.relative_to(root)} is not judged: {why}" for path, why in strays.items()]
        return HandIns(by_label(files), list(dict.fromkeys(claim.layout for claim in claims.values())), lines)

    def new_folder(self) -> Path:
        self.zip_count += 1
        (folder := self.scratch / str(self.zip_count)).mkdir()
        return folder

    def people_s_entries(self, root: Path) -> tuple[list[Path], dict[Path, str]]:
        """Also gives each other entry, with the reason."""
        names = self.delivery.names
        depth = names.count(ANY_FOLDER) if "/" in names else self.depth_of_people(root)
        paths = entries_of(root)
        strays: dict[Path, str] = {}
        for _ in range(depth):
            strays |= {path: "it is outside the people's folder" for path in paths if not is_folder(path)}
            paths = [inner for path in paths if is_folder(path) for inner in entries_of(path)]
        strays |= {path: "it is no person" for path in paths if is_no_person(path)}
        paths = [path for path in paths if path not in strays]
        if twice := [name for name, count in Counter(path.name for path in paths).items() if count > 1]:
            raise KitError(f"found {twice[0]} in two folders, for one person or two: mark each folder apart")
        return paths, strays

    def depth_of_people(self, root: Path) -> int:
        """How many folders stand above them. A zip of a folder has one more than that folder has."""
        place, level = self.delivery.place, work_in(root)
        chain: list[Path] = []
        while root != place and len(level) == 1 and is_folder(level[0]) and len(chain) < MOST_DEPTH:
            if is_named_by_a_system(level[0]) or (chain and self.is_for_a_problem(level[0])):
                break
            chain.append(level[0])
            level = work_in(level[0])
        is_the_zip_s_own = bool(chain) and chain[0].name == place.stem
        for_problems = [self.is_for_a_problem(path) for path in level]
        if chain and level and all(for_problems) and len(chain) <= 1 + is_the_zip_s_own:
            return len(chain) - 1
        is_alone = len(level) == 1 and not (is_named_by_a_system(level[0]) or is_dashed(level[0].name))
        if chain and (any(for_problems) or (is_alone and len(chain) > is_the_zip_s_own)):
            raise depth_question(len(chain) - 1, chain[-1])
        if level and all(map(self.may_be_a_class, level)):
            raise depth_question(len(chain), level[0])
        return len(chain)

    def is_for_a_problem(self, path: Path) -> bool:
        return bool(problems_called(path.name if is_folder(path) else Entry(path.name).stem, self.problems))

    def may_be_a_class(self, path: Path) -> bool:
        """It holds a download, or else only folders, of which none is a problem's."""
        if is_named_by_a_system(path) or not is_folder(path):
            return False
        inner = work_in(path)
        others = [
            each for each in inner if is_folder(each) and not problems_named_in(each.name, self.problems)
        ]
        return len(inner) > 1 and (others == inner or all(map(is_named_by_a_system, inner)))

    def files_of(self, claim: Claim, path: Path, shown: Path) -> Iterator[Handed]:
        if is_folder(path) or is_zip(path):
            yield from self.files_in(path, shown, PurePath(claim.file), may_unpack=True)
        else:
            name = PurePath(claim.file or path.name)
            yield Handed(path, shown, name, self.fault_of(path), is_named_by_person=not claim.file)

    def files_in(self, path: Path, shown: Path, name: PurePath, may_unpack: bool) -> Iterator[Handed]:
        """A zip in a zip of a person's own is left packed."""
        fault = self.fault_of(path) or ("it lies too deep" if len(name.parts) > MOST_DEPTH else "")
        if fault or not (is_folder(path) or (is_zip(path) and may_unpack)):
            yield Handed(path, shown, name if name.parts else PurePath(path.name), fault)
        elif is_zip(path):
            try:
                unpack(path, folder := self.new_folder(), self.delivery.zip_encoding)
            except KitError as error:
                warn(str(error).replace(str(path), str(shown)))
                yield Handed(path, shown, name if name.parts else PurePath(path.name))
            else:
                yield from self.files_in(folder, shown, name, may_unpack=False)
        else:
            for entry in entries_of(path):
                if not (re.fullmatch(TOOL_FOLDER, entry.name) and is_folder(entry)):
                    yield from self.files_in(entry, shown / entry.name, name / entry.name, may_unpack)

    def fault_of(self, path: Path) -> str:
        try:
            if is_folder(path):
                for entry in path.iterdir():
                    entry.lstat()
            elif not path.is_symlink() and path.is_file():
                path.open("rb").close()
        except OSError as error:
            return f"it cannot be read: {error.strerror}"
        return self.faults.get(path, "")


def depth_question(depth: int, folder: Path) -> KitError:
    outer, inner = (ANY_FOLDER * count + PERSON_S_FOLDER for count in (depth, depth + 1))
    return KitError(
        f"cannot tell whether {folder.name!r} is a person or holds people. Choose:\n"
        f"  --names '{outer}'  if it is a person\n  --names '{inner}'  if it holds people"
    )


def by_label(files: dict[tuple[str, str], list[Handed]]) -> dict[str, list[Handed]]:
    """Takes them by name and number. Two people of one name keep their numbers."""
    counts = Counter(name for name, _ in files)
    labelled: dict[str, list[Handed]] = {}
    for name, number in sorted(files, key=lambda person: order_of(person[0])):
        label = f"{name} ({number})" if number and counts[name] > 1 else name
        labelled.setdefault(label, []).extend(files[name, number])
    return labelled


def order_of(name: str) -> list[tuple[str, int]]:
    return natural_order(name.casefold())


def entries_of(folder: Path) -> list[Path]:
    entries = (path for path in folder.iterdir() if not is_hidden(path.name))
    return sorted(entries, key=lambda path: (order_of(path.name), path))


def entry_of(path: Path) -> Entry:
    return Entry(path.name, is_folder(path))


def work_in(folder: Path) -> list[Path]:
    """The entries that could be a solution or hold one. A folder that cannot be read shows none."""
    try:
        paths = [path for path in entries_of(folder) if not re.fullmatch(TOOL_FOLDER, path.name)]
        return [path for path in paths if entry_of(path).may_hold_a_solution and not is_no_person(path)]
    except OSError:
        return []


def is_named_by_a_system(path: Path) -> bool:
    return bool(re.fullmatch(MOODLE, path.name) or re.fullmatch(CANVAS, path.name))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file() and not path.is_symlink()


def is_our_page(path: Path) -> bool:
    try:
        return path.is_file() and REPORT_MARK in path.read_bytes()
    except OSError:
        return False


def is_no_person(path: Path) -> bool:
    """A note to the class, or an earlier sheet or report."""
    if is_named_by_a_system(path):
        return False
    return is_our_page(path / "index.html") if is_folder(path) else bool(re.fullmatch(NO_PERSON, path.name))
