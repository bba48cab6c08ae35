"""Gives each file to the person on the roster whose name or id is in its path."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ..console import note
from ..errors import KitError
from ..problem.model import Problem
from ..text import AS_LATIN
from .download import File, without_suffix
from .naming import folded, possible_names, problems_called, without_copy_mark, words_of
from .systems import system_of
from .tries import HandIns, Person

Span = tuple[int, int]  # A span is where a word or a mention starts and ends in a text.
# A name that is typed on two keyboards may have a Latin letter for the Cyrillic one that looks the same.
LOOK_ALIKES = {ord(chr(code).lower()): chr(code).translate(AS_LATIN).lower() for code in AS_LATIN}


def spans_of_words(text: str) -> list[Span]:
    """Finds each run of letters with their accents, and each run of digits."""
    kinds = "".join(unicodedata.category(character)[0] for character in text)
    return [found.span() for found in re.finditer("[LM]+|N+", kinds)]


def is_made_of(found: Sequence[str], words: Sequence[str]) -> bool:
    """Tells whether the found words are these words in some order, each alone or joined to the next."""
    if not found or not words:
        return not found and not words
    for word in set(words):
        if found[0].startswith(word):
            rest, others = found[0].removeprefix(word), list(words)
            others.remove(word)
            if is_made_of([rest, *found[1:]] if rest else found[1:], others):
                return True
    return False


class Spelling(NamedTuple):
    person: Person
    words: list[str]
    is_login: bool  # An id such as `abond` or `12` is someone else's in `abond2` or `task12`.

    def fits(self, words: list[str], stands_alone: bool) -> bool:
        return (stands_alone and words == self.words) if self.is_login else is_made_of(words, self.words)


class Mentions:
    """An index of the roster by the sorted letters of each name, so a path takes no longer in a big class."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.spellings: dict[str, list[Spelling]] = {}
        self.by_word: dict[str, set[Person]] = {}
        for person in people:
            for word in words_of(folded(person.name).translate(LOOK_ALIKES)):
                self.by_word.setdefault(word, set()).add(person)
            for text, is_id in ((folded(person.name), False), (folded(person.id), True)):
                words = [text[start:end].translate(LOOK_ALIKES) for start, end in spans_of_words(text)]
                spelling = Spelling(person, words, is_id and " " not in text)
                self.spellings.setdefault("".join(sorted("".join(words))), []).append(spelling)
        self.longest = max(map(len, self.spellings))

    def within(self, text: str) -> dict[Span, set[Person]]:
        """Gives the people who are mentioned at each place. A mention inside a longer one is left out."""
        spans, found = spans_of_words(text), dict[Span, set[Person]]()
        starts, ends = {start for start, _ in spans}, {end for _, end in spans}
        for first, (start, _) in enumerate(spans):
            words: list[str] = []
            for word_start, end in spans[first : first + self.longest]:
                words.append(text[word_start:end].translate(LOOK_ALIKES))
                stands_alone = start not in ends and end not in starts
                for each in self.spellings.get("".join(sorted("".join(words))), ()):
                    if each.fits(words, stands_alone):
                        found.setdefault((start, end), set()).add(each.person)
                        if len(words) == 1 < len(each.words):  # `Lina` may be Li Na, or Lina Kim.
                            found[start, end] |= self.by_word.get(words[0], set())
        return {
            span: people
            for span, people in found.items()
            if not any(other != span and other[0] <= span[0] and span[1] <= other[1] for other in found)
        }


def parts_of_path(file: File, problems: Sequence[Problem]) -> list[str]:
    """Splits the names that a known system has made, and drops their dates, which could pass for ids."""
    parts: list[str] = []
    for name in file.name.parts:
        system = system_of(name)
        parts += filter(None, system[1].values()) if system else [name]
    return [folded(part) for part in (*parts[:-1], without_copy_mark(without_suffix(parts[-1]), problems))]


def is_in_a_longer_name(path: str, span: Span, names: set[str]) -> bool:
    """Finds Anna Bond in `Anna Bond-Smith`. In `Homework-Anna-Bond` the hyphens only stand for spaces."""
    start, end = span
    joined = re.findall(r"([^\W_]+)-$", path[:start]) + re.findall(r"^-([^\W_]+)", path[end:])
    return bool(re.search("[ _]", path[start:end]) and names.intersection(joined))


def by_roster(people: Sequence[Person], files: Sequence[File], problems: Sequence[Problem]) -> HandIns:
    """Gives everybody their files. Raises KitError if a source is nobody's, or could be either's of two."""
    mentions, doubts = Mentions(people), []
    hand_ins: HandIns = {person: [] for person in people}
    ids_count_rows = any(person.id.lstrip("0") == "1" for person in people)
    for file in files:
        parts = parts_of_path(file, problems)
        path = "/".join(parts)
        # `max.py` is named after its problem, even if the class has a Max.
        found = mentions.within("/".join(parts[:-1]) if problems_called(parts[-1], problems) else path)
        names = possible_names(str(file.name), problems)
        for start, end in list(found):
            text = path[start:end]
            # Small numbers are everywhere, as in `Week 1` and `B 2.py`.
            is_stray = text.isdigit() and (text not in parts or problems_called(text, problems))
            if (ids_count_rows and is_stray) or is_in_a_longer_name(path, (start, end), names):
                del found[start, end]
        # A name that two people share leaves both, and an id beside it leaves one.
        owners = set.intersection(*found.values()) if found else set()
        if len(owners) == 1:
            start, end = min(found)
            clues = tuple(f"{path[:start]} {path[end:]}".split("/"))
            hand_ins[owners.pop()].append(file._replace(clues=clues))
        elif file.is_work:
            matched = sorted({person.label for some in found.values() for person in some})
            doubts.append(f"  {file.shown}: matches {' and '.join(matched) or 'nobody'}")
    if doubts:
        advice = "Correct the roster, give the person an id that these paths have, or rename the files."
        raise KitError("\n".join(["cannot tell who on the roster has handed in these:", *doubts, advice]))
    absent = [person.label for person, own in hand_ins.items() if not own]
    note(f"the roster has {len(people)} {'person' if len(people) == 1 else 'people'}")
    if absent:
        note(f"nothing is handed in by: {'; '.join(absent)}")
    return hand_ins
