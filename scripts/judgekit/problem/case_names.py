"""Tells, from their names alone, which of a folder's files are inputs and which is the answer to each."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..build.languages import suffixes

INPUT_SUFFIXES = (".in", ".inp", ".txt", ".dat")
ANSWER_SUFFIXES = (".ans", ".out", ".a", ".sol")  # Of two answers, the one that is earlier here holds.
ANSWER_WORDS = ("output", "out", "ans", "answer")  # And here.
INPUT_WORD = r"(?<![a-z])(?:input|in)s?(?![a-z])"
ANSWER_WORD = rf"(?<![a-z])(?:{'|'.join(ANSWER_WORDS)})s?(?![a-z])"
EITHER_WORD = rf"(?<![a-z])(input|in|{'|'.join(ANSWER_WORDS)})(?=s?(?![a-z]))"
NO_CASES = (".h", ".hpp", ".sh", ".md", ".pdf", ".tex", ".html", ".zip", ".yaml", ".toml", ".args", "~")


def stem_of(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(INPUT_SUFFIXES) else name


def is_a_document(name: str) -> bool:
    return name.endswith((*NO_CASES, *suffixes()))


def looks_like_data(name: str) -> bool:
    return is_input_by_word(name) or is_numbered(name) or is_answer(name) or name.endswith(".inp")


def is_numbered(name: str) -> bool:
    return name.rpartition("/")[2].isdigit() and not is_answer(name)


def is_answer(name: str) -> bool:
    if name.endswith(ANSWER_SUFFIXES):
        return True
    has_word = re.search(ANSWER_WORD, name) and not re.search(INPUT_WORD, name.rpartition("/")[2])
    return bool(has_word) and not is_a_document(name)


def is_input_by_word(name: str) -> bool:
    has_word = name.endswith(".dat") or re.search(INPUT_WORD, name)
    return bool(has_word) and not is_a_document(name) and not is_answer(name)


def shape_of(name: str) -> str:
    """The same for `in/1.txt` and `out/1.txt`."""
    return re.sub(EITHER_WORD, "\0", name)


def rewording(question: str, answer: str) -> list[int] | None:
    """For two names of one shape, how usual each word of the answer is. None if it is not the answer's."""
    ranks = []
    for old, new in zip(re.findall(EITHER_WORD, question), re.findall(EITHER_WORD, answer), strict=True):
        if old != new and (old in ANSWER_WORDS or new not in ANSWER_WORDS):
            return None
        ranks.append(len(ANSWER_WORDS) if old == new else ANSWER_WORDS.index(new))
    return None if question == answer else ranks


class Files:
    """The names of a folder's files. A name is also found in other capitals."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)
        self.by_lower_case = {name.lower(): name for name in sorted(self.names)}

    def find(self, name: str) -> str | None:
        return name if name in self.names else self.by_lower_case.get(name.lower())

    @functools.cached_property
    def by_shape(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.by_lower_case:
            found.setdefault(shape_of(name), []).append(name)
        return found

    def answer_to(self, name: str) -> str | None:
        beside = [*(stem_of(name) + suffix for suffix in ANSWER_SUFFIXES), f"{name}.a"]
        return next(filter(None, map(self.find, beside)), None) or self.reworded_answer_to(name.lower())

    def reworded_answer_to(self, name: str) -> str | None:
        """It has `output` or the like for a word for input, and the input's suffix or an answer's."""
        forms = [(name, ""), *((stem_of(name), suffix) for suffix in ANSWER_SUFFIXES)]
        if name.endswith(".in"):  # As a word: `t.in` and `t.out.ans`.
            forms += [(name, suffix) for suffix in ANSWER_SUFFIXES]
        found = []
        for place, (start, suffix) in enumerate(forms):
            for other in self.by_shape.get(shape_of(start + suffix), []):
                reworded = other.removesuffix(suffix)
                is_an_input = start == name and reworded.endswith(".in")
                if other.endswith(suffix) and not is_an_input and (ranks := rewording(start, reworded)):
                    # A word in a suffix that is gone counts as unchanged.
                    found.append(([*ranks, len(ANSWER_WORDS)], place, other))
        return self.find(min(found)[-1]) if found else None


class Layout(NamedTuple):
    """A way to name inputs. Its tests take a name in small letters."""

    is_input: Callable[[str, Files], bool]
    yields_to_dot_in: bool = False  # It does not count in a folder that has .in files.


LAYOUTS = {
    "1.in": Layout(lambda name, _: name.endswith(".in")),
    "01, beside 01.a": Layout(lambda name, files: bool(files.find(f"{name}.a"))),
    "input/input0.txt, in1.txt, t.in.1, 001.dat": Layout(lambda name, _: is_input_by_word(name), True),
    "01": Layout(lambda name, _: is_numbered(name), True),
}


def inputs_among(files: Files) -> set[str]:
    has_dot_in = any(name.endswith(".in") for name in files.by_lower_case)
    layouts = [layout for layout in LAYOUTS.values() if not (layout.yields_to_dot_in and has_dot_in)]
    found = {name for name in files.names if any(each.is_input(name.lower(), files) for each in layouts)}
    found -= left_by_a_solution(found, files)
    return found | themis_inputs(found, files)


def left_by_a_solution(inputs: set[str], files: Files) -> set[str]:
    """One that was tried among Polygon's tests leaves its input.txt there."""
    others = {name for name in inputs if not files.find(f"{name}.a")}
    return (
        {name for name in others if name.lower().split("/")[-1] == "input.txt"} if others < inputs else set()
    )


def themis_inputs(others: set[str], files: Files) -> set[str]:
    """`Test01/SUM.INP`. Beside inputs of another layout, it needs a stem and an answer of its own."""
    taken = {stem_of(name) for name in others}
    found = {name for name in files.names if name.lower().endswith(".inp") and stem_of(name) not in taken}
    return {name for name in found if not others or files.answer_to(name)}
