"""Finds the people's entries among folders. A *tray* is a folder that holds people, and is none itself."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..archive import MOST_DEPTH
from ..errors import KitError
from ..problem.model import Problem
from .dashes import is_dashed, parts_of
from .entries import entries_of, is_folder, is_named_by_a_system, work_in
from .layouts import FORMS_FOLDER, MOODLE, Entry
from .naming import problems_called, problems_named_in, words_of

ANY_FOLDER = "*/"
ANY_TRAYS = "**/"
PERSON_S_FOLDER = "{person}/{file}"


def depth_of_people(root: Path, place: Path, problems: Sequence[Problem]) -> int:
    """How many folders stand above them all. `root` is where `place` is unpacked, if that is a zip."""
    level = work_in(root)
    chain: list[Path] = []
    while root != place and len(level) == 1 and is_folder(level[0]) and len(chain) < MOST_DEPTH:
        if is_named_by_a_system(level[0]) or (chain and is_for_a_problem(level[0], problems)):
            break
        chain.append(level[0])
        level = work_in(level[0])
    if chain and is_a_tray(chain[0]):
        return 0
    is_the_zip_s_own = bool(chain) and chain[0].name == place.stem
    for_problems = [is_for_a_problem(path, problems) for path in level]
    if chain and level and all(for_problems) and len(chain) <= 1 + is_the_zip_s_own:
        return len(chain) - 1
    is_alone = len(level) == 1 and not (is_named_by_a_system(level[0]) or is_dashed(level[0].name))
    if chain and (any(for_problems) or (is_alone and len(chain) > is_the_zip_s_own)):
        raise question(chain[-1], len(chain) - 1, ANY_FOLDER + PERSON_S_FOLDER)
    if level and all(may_be_a_class(path, problems) for path in level):
        raise question(level[0], len(chain), ANY_FOLDER + PERSON_S_FOLDER)
    return len(chain)


def is_for_a_problem(path: Path, problems: Sequence[Problem]) -> bool:
    return bool(problems_called(path.name if is_folder(path) else Entry(path.name).stem, problems))


def may_be_a_class(path: Path, problems: Sequence[Problem]) -> bool:
    """It holds only folders, of which none is a problem's."""
    if not may_be_either(path):
        return False
    inner = work_in(path)
    return len(inner) > 1 and all(
        is_folder(each) and not problems_named_in(each.name, problems) for each in inner
    )


def is_a_tray(path: Path, depth: int = 0) -> bool:
    """A form has made it, or all that is in it is Moodle's or a tray."""
    if not is_folder(path) or is_named_by_a_system(path) or depth > MOST_DEPTH:
        return False
    inner = work_in(path)
    holds_people = all(re.fullmatch(MOODLE, each.name) or is_a_tray(each, depth + 1) for each in inner)
    return path.name.endswith(FORMS_FOLDER) or (bool(inner) and holds_people)


def may_be_either(path: Path) -> bool:
    return is_folder(path) and not is_named_by_a_system(path) and not is_a_tray(path)


def doubtful_among(paths: Sequence[Path], problems: Sequence[Problem]) -> list[Path]:
    """The folders that could be trays as well as people: `late/sum - Bo.py`, or `sum/bo.py`."""
    folders = [path for path in paths if may_be_either(path) and work_in(path)]
    if all(is_for_a_problem(path, problems) for path in folders):
        return folders
    return [folder for folder in folders if all(may_name_another(each, problems) for each in work_in(folder))]


def may_name_another(path: Path, problems: Sequence[Problem]) -> bool:
    """Than its folder does. `Bo/Bo - sum.py` and `Bo/A - sum.py` do not."""
    owner, sides = set(words_of(path.parent.name)), parts_of(Entry(path.name).stem)
    others = [side for side in sides if not problems_called(side, problems)]
    return is_named_by_a_system(path) or (
        len(sides) > 1 and bool(others) and not any(owner <= set(words_of(side)) for side in others)
    )


def out_of_trays(
    paths: Sequence[Path], names: str, depth: int, problems: Sequence[Problem]
) -> Iterator[Path]:
    """Each tray gives way to its entries. `names` is the teacher's word, without which a doubt is asked."""
    doubtful = [] if names.endswith(PERSON_S_FOLDER) else doubtful_among(paths, problems)
    if doubtful and ANY_TRAYS not in names:
        raise question(doubtful[0], depth, ANY_TRAYS + names.rpartition("/")[2])
    for path in paths:
        if path in doubtful or is_a_tray(path, depth):
            yield from out_of_trays(entries_of(path), names, depth + 1, problems)
        else:
            yield path


def question(folder: Path, depth: int, if_it_holds_people: str) -> KitError:
    above = ANY_FOLDER * depth
    return KitError(
        f"cannot tell whether {folder.name!r} is a person or holds people. Choose:\n"
        f"  --names '{above}{PERSON_S_FOLDER}'  if it is a person\n"
        f"  --names '{above}{if_it_holds_people}'  if it holds people"
    )
