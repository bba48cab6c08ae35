"""Reads names such as `Anna Bond - sum`, in which either side could be the person."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..errors import KitError
from ..problem.model import Problem
from .naming import folded, problems_called, problems_named_in

DASH = r"\s+[-\u2013\u2014]\s+"  # As people type it.
PERSON_FIRST, FILE_FIRST = "{person} - {file}", "{file} - {person}"
PERSON_ALONE = "{person}"
SHOWN_DOUBTS = 3


class Reading(NamedTuple):
    person: str
    file: str
    pattern: str


def is_dashed(name: str) -> bool:
    return bool(re.search(DASH, name.strip()))


def parts_of(name: str) -> list[str]:
    return re.split(DASH, name.strip())


def read_as(pattern: str, name: str, problems: Sequence[Problem]) -> Reading | None:
    """Where the pattern fits in several ways, the person takes all that the file can spare."""
    name, readings = " - ".join(parts_of(name)), []
    before, after = (re.escape(side).replace(r"\{file\}", "(.+)") for side in pattern.split("{person}"))
    starts = [(at, it) for at in range(len(name)) if (it := re.fullmatch(before, name[:at], re.DOTALL))]
    ends = [(at, it) for at in range(len(name) + 1) if (it := re.fullmatch(after, name[at:], re.DOTALL))]
    for start, left in starts:
        for end, right in ends:
            if person := name[start:end].strip():
                readings.append(Reading(person, "".join(left.groups() + right.groups()), pattern))

    def merit(reading: Reading) -> tuple[bool, int]:
        return any(problems_called(part, problems) for part in parts_of(reading.file)), len(reading.person)

    return max(readings, key=merit) if readings else None


def order_by(name: str, is_file: Callable[[str], object]) -> str:
    """Empty unless just one of its ends is the file."""
    parts = parts_of(name)
    ends = bool(is_file(parts[0])), bool(is_file(parts[-1]))
    return {(True, False): FILE_FIRST, (False, True): PERSON_FIRST}.get(ends, "")


def read_as_told(pattern: str, name: str, problems: Sequence[Problem]) -> Reading | None:
    """Some may have used the other order, so a side that is a problem's very name stays the file."""
    if pattern in (PERSON_FIRST, FILE_FIRST):
        pattern = order_by(name, lambda side: any(side == problem.name for problem in problems)) or pattern
    return read_as(pattern, name, problems)


def orders_of(names: Sequence[str], problems: Sequence[Problem]) -> dict[str, str]:
    """A name whose order is in doubt is left out.

    A side that is a problem's name is the file. One that only holds such a name may be a person, as in
    `Max Lee - homework`: it is believed if a name of the first kind agrees, or else if all the names do.
    """
    sure = {name: order_by(name, lambda side: problems_called(side, problems)) for name in names}
    likely = {name: order_by(name, lambda side: problems_named_in(side, problems)) for name in names}
    seen = set(sure.values()) - {""}
    if not seen:
        return likely if set(likely.values()) in ({PERSON_FIRST}, {FILE_FIRST}) else {}
    shared = next(iter(seen)) if len(seen) == 1 else ""
    found = {name: sure[name] or likely[name] or shared for name in names}
    if not shared:  # Against the others' order, `main - Max` may be by a Max.
        exact = {name for problem in problems for name in (problem.name, problem.letter)}
        seen &= {order_by(name, exact.__contains__) for name in names}
    return {name: order for name, order in found.items() if order in seen}


def read_all(names: Sequence[str], problems: Sequence[Problem]) -> dict[str, Reading]:
    """A name that is in doubt is left out."""
    readings = {
        name: reading
        for name, order in orders_of(names, problems).items()
        if (reading := read_as(order, name, problems)) and has_one_cut(name, reading, problems)
    }
    people = {folded(reading.person) for reading in readings.values()}
    # `Max - homework` and `Bo - homework` are not two files by Homework, though a problem is called max.
    has_a_sure_one = any(problems_called(reading.file, problems) for reading in readings.values())
    followers = {
        name
        for name, reading in readings.items()
        if not (has_a_sure_one and problems_named_in(reading.file, problems))
    }
    if followers and len({folded(reading.file) for reading in readings.values()}) > len(people):
        return {name: reading for name, reading in readings.items() if name not in followers}
    # `Ann - week 1 - sum` may be by the Ann of `Ann - twice`.
    heads = Counter(parts_of(person)[0] for person in people)
    return {
        name: reading
        for name, reading in readings.items()
        if not is_dashed(reading.person) or heads[parts_of(folded(reading.person))[0]] == 1
    }


def has_one_cut(name: str, reading: Reading, problems: Sequence[Problem]) -> bool:
    """With more dashes, only a last side that names a problem tells. A form keeps those of `sum - Copy`."""
    parts = parts_of(name)
    return len(parts) == 2 or (
        reading.pattern == PERSON_FIRST and bool(problems_named_in(parts[-1], problems))
    )


def question(
    names: Sequence[str], problems: Sequence[Problem], others_are_plain: bool, above: str
) -> KitError:
    """For the names that are in doubt. Beside names with no dash, a dash may be part of a person's."""
    shown = names[:SHOWN_DOUBTS]
    more = f" and {len(names) - len(shown)} more" if len(names) > len(shown) else ""
    lines = [f"cannot tell who has handed in {', '.join(map(repr, shown))}{more}. Rename them, or choose:"]
    for pattern in [PERSON_FIRST, FILE_FIRST] + [PERSON_ALONE] * others_are_plain:
        readings = filter(None, (read_as(pattern, name, problems) for name in shown))
        lines.append(
            f"  --names '{above}{pattern}'  for {', '.join(dict.fromkeys(each.person for each in readings))}"
        )
    return KitError("\n".join(lines))
