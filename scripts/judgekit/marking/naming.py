"""Tells which problems a name stands for."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from ..problem.model import Problem

# What a browser or a classroom system adds to a name that it has seen before.
BRACKETED_COPY = r" ?\(\d{1,2}\)$"
NUMBERED_COPY = r"-\d{1,2}$"


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def run_together(text: str) -> str:
    return "".join(words_of(text))


def names_of(problem: Problem) -> set[str]:
    """Its name and its titles, but not its letter."""
    return {run_together(name) for name in (problem.name, *problem.title.values())} - {""}


def without_copy_mark(text: str, problems: Sequence[Problem]) -> str:
    """`sum-2` is a second try at sum, even beside sum2, unless a problem is called just so."""
    text = re.sub(BRACKETED_COPY, "", text)
    original = re.sub(NUMBERED_COPY, "", text)
    is_a_name = any(folded(text).endswith(folded(problem.name)) for problem in problems)
    return original if not is_a_name and named_by_words(original, problems) else text


def problems_called(text: str, problems: Sequence[Problem]) -> list[str]:
    """Those whose name, title or letter is the whole text."""
    key = run_together(without_copy_mark(text, problems))
    return [each.name for each in problems if key and key in {*names_of(each), folded(each.letter)}]


def problems_named_in(text: str, problems: Sequence[Problem]) -> list[str]:
    return named_by_words(without_copy_mark(text, problems), problems)


def problems_named_by(person: str, text: str, problems: Sequence[Problem]) -> list[str]:
    """A person's own name in it names nothing: `Max Li sum` is for sum, though a problem is called max."""
    own, words = Counter(words_of(person)), Counter(words_of(text))
    if own and own <= words:
        rest = text
        for word in own.elements():
            rest = re.sub(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", "", folded(rest), count=1)
        if (named := problems_named_in(rest, problems)) or own.total() > 1:
            return named
    return problems_named_in(text, problems)


def named_by_words(text: str, problems: Sequence[Problem]) -> list[str]:
    """Those whose name or title is a whole word, or several in a row. With none, those whose letter is."""
    words = words_of(text)
    phrases = {phrase for start in range(len(words)) for phrase in itertools.accumulate(words[start:])}
    held = {(problem.name, name) for problem in problems for name in names_of(problem) & phrases}
    # `my two-sum` is for two-sum, and not for sum as well.
    longest = {whose for whose, name in held if not any(name in other != name for _, other in held)}
    by_name = [problem.name for problem in problems if problem.name in longest]
    return by_name or [problem.name for problem in problems if folded(problem.letter) in words]
