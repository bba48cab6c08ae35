"""Finds the cases in a folder, in any of the layouts that judges and their tools use."""

import itertools
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .languages import SUFFIXES
from .text import plain
from .workspace import KitError

ANSWER_SUFFIXES = (".ans", ".out", ".a", ".sol")
ANSWER_WORDS = ("output", "out", "ans", "answer")
INPUT_WORD = re.compile(r"(?<![a-z])(?:input|in)(s?)(?![a-z])")
ANSWER_WORD = re.compile(rf"(?<![a-z])(?:{'|'.join(ANSWER_WORDS)})s?(?![a-z])")
NO_CASES = (
    *SUFFIXES,
    ".h",
    ".hpp",
    ".sh",
    ".md",
    ".pdf",
    ".tex",
    ".html",
    ".zip",
    ".yaml",
    ".toml",
    ".args",
    "~",
)


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path | None
    options: tuple[str, ...] = ()  # From NAME.args: only our own programs understand them.
    fault: str = ""  # Why it cannot be run.


class NoCaseError(KitError):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"found no case in {folder}, expected NAME.in files")


def natural_order(name: str) -> list[tuple[str, int]]:
    return [(text, int(digits or 0)) for digits, text in re.findall(r"([0-9]+)|([^0-9]+)", name)]


class CaseFolder:
    """`notes` name all that looks like a case or an answer, and is left out."""

    def __init__(self, folder: Path, prefix: str = "") -> None:
        self.folder = folder
        self.notes: list[str] = []
        self.broken_links: list[str] = []
        self.files = set(self.walk("", (folder.resolve(),))) if folder.is_dir() else set()
        self.by_lower_case = {name.lower(): name for name in sorted(self.files)}

        usual = {name for name in self.files if name.lower().endswith(".in")}
        polygon = {name for name in self.files if f"{name}.a".lower() in self.by_lower_case}
        numbered = {name for name in self.files if name.rpartition("/")[2].isdigit()}
        others = {name for name in self.files - usual if is_input_by_word(name.lower())}
        inputs = (
            usual
            | polygon
            | (set() if usual else others | {name for name in numbered if not is_answer(name.lower())})
        )

        answers = {name: self.answer_to(name) for name in inputs}
        self.cases = [self.case(prefix, name, answer) for name, answer in answers.items()]
        self.cases += [
            Case(prefix + name, folder / name, None, fault="it is a link that leads nowhere")
            for name in self.broken_links
        ]
        self.cases.sort(key=lambda case: (natural_order(case.name), case.input))
        for name in sorted(self.files - inputs - set(answers.values()), key=natural_order):
            if name in others or name in numbered or is_answer(name.lower()):
                self.notes.append(f"{folder / name} belongs to no case, and is left out")

    def walk(self, inside: str, above: tuple[Path, ...]) -> Iterator[str]:
        with os.scandir(self.folder / inside) as entries:
            for entry in list(entries):
                name = inside + entry.name
                if entry.name.startswith(".") or entry.name in ("__MACOSX", "__pycache__"):
                    continue
                if entry.is_symlink() and not Path(entry).exists():
                    self.broken_links.append(name)
                elif not entry.is_dir():
                    yield name
                elif (real := Path(entry).resolve()) in above:
                    self.notes.append(
                        f"{entry.path} is a link to a folder that holds it, and is not followed"
                    )
                else:
                    yield from self.walk(f"{name}/", (*above, real))

    def answer_to(self, name: str) -> str | None:
        stem = stem_of(name)
        beside = (stem + suffix for suffix in ANSWER_SUFFIXES)
        for guess in itertools.chain(beside, [f"{name}.a"], reworded(name.lower())):
            if found := guess if guess in self.files else self.by_lower_case.get(guess.lower()):
                return found
        return None

    def case(self, prefix: str, name: str, answer: str | None) -> Case:
        options = []
        if (arguments := f"{stem_of(name)}.args") in self.files:
            try:
                options = shlex.split(plain((self.folder / arguments).read_bytes()).decode())
            except ValueError as error:
                raise KitError(f"{self.folder / arguments}: cannot read its options: {error}") from None
        return Case(
            prefix + stem_of(name),
            self.folder / name,
            self.folder / answer if answer else None,
            tuple(options),
        )


def stem_of(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith((".in", ".txt", ".dat")) else name


def is_answer(name: str) -> bool:
    has_word = ANSWER_WORD.search(name) and not INPUT_WORD.search(name.rpartition("/")[2])
    return name.endswith(ANSWER_SUFFIXES) or bool(has_word and not name.endswith(NO_CASES))


def is_input_by_word(name: str) -> bool:
    """`input/input0.txt`, `in1.txt`, `t.in.1` or `001.dat`."""
    has_word = name.endswith(".dat") or INPUT_WORD.search(name)
    return bool(has_word) and not name.endswith(NO_CASES) and not is_answer(name)


def reworded(name: str) -> Iterator[str]:
    """The name with `output` or the like for some of its words for input, and with each answer's suffix."""
    words = list(INPUT_WORD.finditer(name))[-3:]
    for choice in itertools.product((*ANSWER_WORDS, None), repeat=len(words)):
        guess = name
        for word, other in reversed(list(zip(words, choice, strict=True))):
            guess = guess[: word.start()] + other + word[1] + guess[word.end() :] if other else guess
        if guess != name:
            yield from ([] if guess.endswith(".in") else [guess])
            yield from (stem_of(guess) + suffix for suffix in ANSWER_SUFFIXES)
