"""Compares names as people type them, and tells which problems a name stands for."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from ..problem.model import Problem
from ..text import AS_LATIN, natural_order

APOSTROPHES = "['`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u2032]"
# A browser or a classroom system adds one of these to a name that it has seen before.
BRACKETED_COPY = r" ?\(\d{1,2}\)$"
NUMBERED_COPY = r"-\d{1,2}$"
TASK_WORDS = ("task", "problem", "exercise", "solution", "задача", "завдання")
# A class such as `9-A`, a language and the number of a copy only look as if they held a label.
NO_LABEL = r"(?i)(?<![^\W_])(?:(?:[5-9]|1[0-2])-[^\W\d_](?![^\W_])|c\+\+|c#)|\(\d{1,2}\)"
# Unicode has the Ukrainian letters out of order, so a name is sorted with each letter put in its place.
CYRILLIC = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
IN_ORDER = {ord(letter): 0x500 + place for place, letter in enumerate(CYRILLIC)}


def folded(text: str) -> str:
    """Makes alike the spellings that differ in letter case, in spaces or in the kind of apostrophe."""
    return " ".join(re.sub(APOSTROPHES, "'", unicodedata.normalize("NFC", text)).casefold().split())


def alphabetical(name: str) -> list[tuple[str, int]]:
    """Gives the key that sorts names as an English or a Ukrainian dictionary does."""
    letters = unicodedata.normalize("NFD", folded(name).translate(IN_ORDER))
    return natural_order(re.sub("['\u0300-\u036f]", "", letters))


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def possible_names(text: str, problems: Sequence[Problem]) -> set[str]:
    """Gives the words that are written with a capital as a person's name is, and say nothing of a problem."""
    known = [*TASK_WORDS, *(name for problem in problems for name in (problem.name, *problem.title.values()))]
    words = re.findall(r"[^\W\d_]{2,}", unicodedata.normalize("NFC", text))
    return {folded(word) for word in words if word.istitle()}.difference(*map(words_of, known))


def names_of(problem: Problem) -> set[str]:
    """Gives a problem's name and its titles, each with its words joined."""
    return {"".join(words_of(name)) for name in (problem.name, *problem.title.values())} - {""}


def is_label(word: str, problem: Problem) -> bool:
    """Tells whether a word is a problem's label. A Cyrillic letter stands for its Latin look-alike."""
    return problem.letter.upper() in (word.upper(), word.upper().translate(AS_LATIN))


def without_copy_mark(text: str, problems: Sequence[Problem]) -> str:
    """Gives `sum` for `sum (1)` and for `sum-2`, unless a problem is called `sum-2`."""
    text = re.sub(BRACKETED_COPY, "", text)
    original = re.sub(NUMBERED_COPY, "", text)
    is_a_name = any(folded(text).endswith(folded(problem.name)) for problem in problems)
    return original if not is_a_name and named_by_words(words_of(original), problems) else text


def problems_called(text: str, problems: Sequence[Problem]) -> list[Problem]:
    """Gives the problems whose name, title or label is the whole text."""
    key = "".join(words_of(without_copy_mark(text, problems)))
    return [problem for problem in problems if key and (key in names_of(problem) or is_label(key, problem))]


def problems_named_in(text: str, problems: Sequence[Problem], person: str = "") -> list[Problem]:
    """Gives the problems that a text mentions. By Max Li, `Max Li sum` is for sum and not for max."""
    words, own = words_of(re.sub(NO_LABEL, " ", without_copy_mark(text, problems))), words_of(person)
    rest = list(words)
    if Counter(own) <= Counter(words):
        for word in own:
            rest.remove(word)
    # A pupil who is called just Max must still be able to name the problem max.
    return named_by_words(rest, problems) or (named_by_words(words, problems) if len(own) == 1 else [])


def named_by_words(words: Sequence[str], problems: Sequence[Problem]) -> list[Problem]:
    """Gives the problems whose name or title is among the words, or else those whose label is."""
    phrases = {phrase for start in range(len(words)) for phrase in itertools.accumulate(words[start:])}
    found = {name for problem in problems for name in names_of(problem) & phrases}
    # `my two-sum` is for two-sum, and not for sum as well.
    longest = {name for name in found if not any(name in other != name for other in found)}
    by_name = [problem for problem in problems if names_of(problem) & longest]
    # A number elsewhere counts something else, as in `Week 1` and `main_1`.
    labels = re.findall(rf"(?:^|\b(?:{'|'.join(TASK_WORDS)}) ?)(\d+)\b", " ".join(words))
    labels += [word for word in words if not word.isdigit()]
    return by_name or [problem for problem in problems if any(is_label(label, problem) for label in labels)]
