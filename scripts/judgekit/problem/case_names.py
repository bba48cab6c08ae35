"""Tells, from their names alone, which of a folder's files are inputs and which is the answer to each."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..build.languages import suffixes

INPUT_SUFFIXES = (".in", ".inp", ".txt", ".dat")
ANSWER_SUFFIXES = (".ans", ".out", ".a", ".sol")  # Of two answers, the one that is earlier here holds.
ANSWER_WORDS = ("output", "out", "ans", "answer")  # And here.
INPUT_WORD = r"(?<![a-z])(?:input|in)s?(?![a-z])"
ANSWER_WORD = rf"(?<![a-z])(?:{'|'.join(ANSWER_WORDS)})s?(?![a-z])"
NO_CASES = (".h", ".hpp", ".sh", ".md", ".pdf", ".tex", ".html", ".zip", ".yaml", ".toml", ".args", "~")

WORD = r"(?<![a-z])(?:input|in)(?=s?(?![a-z]))"
SUFFIX = f"(?:{'|'.join(map(re.escape, INPUT_SUFFIXES))})"
# Each row has a pattern for the name of an input, and the name of its answer. There `{word}` stands for each
# of ANSWER_WORDS, and `{suffix}` for each of ANSWER_SUFFIXES.
ANSWER_NAMES = [
    (f"(.*){SUFFIX}", "{0}{suffix}"),  # 1.in and 1.ans
    ("(.*)", "{0}{suffix}"),  # 01 and 01.a
    (f"(.*?){WORD}(.*)(?<!\\.in)", "{0}{word}{1}"),  # input0.txt and output0.txt
    (f"(.*){WORD}(.*)", "{0}{word}{1}"),  # log-in.in and log-in.output
    (f"(.*?){WORD}(.*){SUFFIX}", "{0}{word}{1}{suffix}"),  # input1.in and output1.out
    (f"(.*){WORD}(.*)", "{0}{word}{1}{suffix}"),  # t.in and t.out.ans
]
# The answer may also lie in another folder, and may then have the input's own name.
ANSWER_FOLDERS = [
    (f"(.*){WORD}(.*)", "{0}{word}{1}"),  # check-in/in and check-in/out
    (f"(.*?){WORD}(.*)", "{0}{word}{1}"),  # in/check-in and out/check-in
    (f"(.*?){WORD}(.*){WORD}(.*)", "{0}{word}{1}{word}{2}"),  # input/input1 and output/output1
]


def case_name(name: str) -> str:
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


class FileNames:
    """The names of a folder's files. A name is also found in other capitals."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)
        self.by_lower_case = {name.lower(): name for name in sorted(self.names)}

    def find(self, name: str) -> str | None:
        return name if name in self.names else self.by_lower_case.get(name.lower())

    def answer_to(self, name: str) -> str | None:
        return next(filter(None, map(self.find, possible_answers(name))), None)


def possible_answers(path: str) -> Iterator[str]:
    """Gives each path that the answer to this input may have, the likeliest first."""
    folder, slash, name = path.rpartition("/")
    yield from (folder + slash + answer for answer in renamed(name, ANSWER_NAMES))
    for other in renamed(folder, ANSWER_FOLDERS):
        yield from (other + slash + answer for answer in renamed(name, ANSWER_NAMES))
        if not name.lower().endswith(".in"):
            yield other + slash + name


def renamed(name: str, table: Sequence[tuple[str, str]]) -> Iterator[str]:
    for pattern, template in table:
        if found := re.fullmatch(pattern, name, re.IGNORECASE | re.DOTALL):
            choices = itertools.product(ANSWER_WORDS, ANSWER_SUFFIXES)
            names = (template.format(*found.groups(), word=word, suffix=suffix) for word, suffix in choices)
            yield from dict.fromkeys(names)


class Naming(NamedTuple):
    """One way to name inputs. Its test is given a name in small letters."""

    is_input: Callable[[str, FileNames], bool]
    yields_to_dot_in: bool = False  # It does not count in a folder that has .in files.


NAMINGS = {
    "1.in": Naming(lambda name, _: name.endswith(".in")),
    "01, beside 01.a": Naming(lambda name, files: bool(files.find(f"{name}.a"))),
    "input/input0.txt, in1.txt, t.in.1, 001.dat": Naming(lambda name, _: is_input_by_word(name), True),
    "01": Naming(lambda name, _: is_numbered(name), True),
}


def inputs_among(files: FileNames) -> set[str]:
    has_dot_in = any(name.endswith(".in") for name in files.by_lower_case)
    namings = [naming for naming in NAMINGS.values() if not (naming.yields_to_dot_in and has_dot_in)]
    found = {name for name in files.names if any(each.is_input(name.lower(), files) for each in namings)}
    found -= left_by_a_solution(found, files)
    return found | themis_inputs(found, files)


def left_by_a_solution(inputs: set[str], files: FileNames) -> set[str]:
    """Returns the input.txt that a solution leaves when it is tried among Polygon's tests."""
    others = {name for name in inputs if not files.find(f"{name}.a")}
    return (
        {name for name in others if name.lower().split("/")[-1] == "input.txt"} if others < inputs else set()
    )


def themis_inputs(others: set[str], files: FileNames) -> set[str]:
    """Returns inputs such as `Test01/SUM.INP`. Beside others, each needs a name and an answer of its own."""
    taken = {case_name(name) for name in others}
    found = {name for name in files.names if name.lower().endswith(".inp") and case_name(name) not in taken}
    return {name for name in found if not others or files.answer_to(name)}
