"""Looks in a failure for the sign of a beginner's mistake, and gives its hint.

A wrong hint sends a pupil the wrong way, so each function here gives none unless its sign is plainly there.
"""

import contextlib
import re
import sys
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from ..comparison import Comparison
from ..problem.model import Case, Problem
from ..run.job import Program
from ..text import AS_LATIN, preview, read_text
from ..verdicts import Verdict
from .attempt import Attempt
from .differences import first_difference
from .hints import Hint
from .result import Outcome

LETTER = r"[^\W\d_]"
NOT_UTF_8 = "[\udc80-\udcff]"  # Python decodes each byte that is not UTF-8 as one of these.
INTEGER = r"-?\d+"
REAL = r"-?\d+(?:\.\d*)?(?:[eE][-+]?\d{1,4})?"
# A program prints these as answers of its own, so they are no prompt.
ANSWER_WORDS = {"yes", "no", "true", "false", "none", "null", "nan", "inf", "impossible", "так", "ні", "e"}
# C's blocks of `#if` count as comments, since `#ifndef ONLINE_JUDGE` hides its lines from the judge.
COMMENT = r"(?ms)^[ \t]*#[ \t]*if.*?#[ \t]*endif|/\*.*?\*/|(?://|#).*?$"
OPENS_A_FILE = r"(?i)open|fstream|assign|File|Path|readFile"
READS_STDIN = r"(?i)\b(?:input|cin|scanf|getchar|stdin|read|readln|System\.in)\b"
MISSING_PARTS = (
    r"fatal error: '?((?i:windows|conio)\.h)\b",
    r'fatal error: .*(?:No such file or directory|file not found)\n.*#\s*include\s*"(.+?)"',
    r"Fatal: Can't find unit (\w+)",
    r"(?m)^ModuleNotFoundError: No module named '([\w.]+)'",
)


class Failure(NamedTuple):
    """A run that has failed a case, with its texts decoded."""

    verdict: Verdict
    output: str = ""
    answer: str = ""  # It is empty unless both it and the output are there, and short enough to compare.
    input: str = ""
    stderr: str = ""
    source: str = ""  # It is empty for a program that was given as a command.
    comparison: Comparison = Comparison()
    input_file: str = ""  # The problem gives its input in this file, and not on stdin.
    stray_file: str = ""  # The program has printed nothing, and written this file.

    def is_right(self, text: str) -> bool:
        found, expected = (each.encode(errors="surrogateescape") for each in (text, self.answer))
        comparison = self.comparison._replace(minds_spaces=False)
        return bool(expected.strip()) and not first_difference(found, expected, comparison)

    def differing_tokens(self) -> list[tuple[str, str]]:
        """Pairs each wrong token with the right one, if the output has as many tokens as the answer."""
        found, expected = self.output.split(), self.answer.split()
        pairs = zip(found, expected, strict=True) if len(found) == len(expected) else ()
        return [pair for pair in pairs if pair[0] != pair[1]] if self.verdict == Verdict.WA else []


def words_in(text: str) -> set[str]:
    return set(re.findall(f"(?:{LETTER}|{NOT_UTF_8})+", text.casefold()))


def has_labels(failure: Failure, output: str) -> bool:
    """Tells whether the output is right but for words that come from neither the input nor the answer."""
    if not words_in(output) - words_in(f"{failure.input} {failure.answer}") - ANSWER_WORDS:
        return False
    phrases = [each for each in re.findall(r"""(?<=["'])[^"'\n\\]+""", failure.source) if each.split()[1:]]
    labels = [r"(?m)^.*[:=>?]", "|".join(map(re.escape, phrases))]
    # Beside an answer in words, one more word may change its meaning, as in "not prime".
    if all(re.fullmatch(REAL, token) for token in failure.answer.split()):
        labels += [rf"(?m)^(?=.*{LETTER}{{2}}).*{LETTER}", r"[^\d\s.+-]{2,}|\w=|(?<!\d)\.|\.(?!\d)"]
    remainders = [re.sub(label, " ", output) for label in labels if label]
    return any(failure.is_right(each) or failure.is_right(re.sub(r"\.0\b", "", each)) for each in remainders)


def prompt(failure: Failure) -> Hint | None:
    return Hint("prompt") if failure.verdict == Verdict.WA and has_labels(failure, failure.output) else None


def last_read(failure: Failure) -> Hint | None:
    """Finds the `input()` that keeps a window open. Compiled languages read past the end unharmed."""
    if not re.search(r"(?m)^EOFError|NoSuchElementException|with base 10: ''$", failure.stderr):
        return None
    without_its_prompt = re.sub(r"\n[^\d\n]+\n?\Z", "", failure.output)
    outputs = failure.output, without_its_prompt
    is_done = any(failure.is_right(output) or has_labels(failure, output) for output in outputs)
    return Hint("last_read") if is_done else None


def file_not_found(failure: Failure) -> str:
    """Gives the name of the file that the program has tried to read, if it is sure that there is one."""
    reported = r"FileNotFoundError: .*: '(.+)'|FileNotFoundException: (.+) \(No such file"
    if found := re.search(reported, failure.stderr):
        return found[1] or found[2]
    code = re.sub(COMMENT, "", failure.source)
    if re.search(r"(?m)^Runtime error 2 at", failure.stderr):
        found = re.search(r"(?is)\bassign(?:file)?\s*\(\s*(\w+)\s*,\s*'([^']+)'.*\breset\s*\(\s*\1\b", code)
        return found[2] if found else ""
    # C and C++ fail in silence, so the sign is in the source: it has no way to read but from that file.
    opening = r'(?:ifstream\s+\w+\s*[({]\s*|fopen\s*\(\s*(?="[^"]+"\s*,\s*"r))"([^"]+)"'
    found = re.search(r'[;{}]\s*(?:std::)?freopen\s*\(\s*"([^"]+)"\s*,\s*"r\w?"\s*,\s*stdin', code)
    found = found or (None if re.search(READS_STDIN, re.sub('".*?"', "", code)) else re.search(opening, code))
    is_conditional = found and re.search(r"\bif\b[^;]*$", code[: found.start(1)])
    return found[1] if found and not is_conditional else ""


def wrong_input(failure: Failure) -> Hint | None:
    name, wanted = file_not_found(failure), failure.input_file
    if not wanted:
        return Hint("read_stdin", {"name": name}, name not in failure.source) if name else None
    code = re.sub(COMMENT, "", failure.source)
    reads_stdin = re.search(READS_STDIN, code) and not re.search(OPENS_A_FILE, code)
    return Hint("read_file", {"name": wanted}) if reads_stdin or name not in ("", wanted) else None


def wrong_output(failure: Failure) -> Hint | None:
    name = failure.stray_file if failure.verdict == Verdict.WA else ""
    return Hint("write_stdout", {"name": name}, name not in failure.source) if name else None


def whole_number(failure: Failure) -> Hint | None:
    def is_the_same_number(found: str, expected: str) -> bool:
        is_real = re.fullmatch(REAL, found) and not re.fullmatch(INTEGER, found)
        return bool(is_real and re.fullmatch(INTEGER, expected)) and Decimal(found) == Decimal(expected)

    pairs = failure.differing_tokens()
    return Hint("whole_number") if pairs and all(is_the_same_number(*pair) for pair in pairs) else None


def overflow(failure: Failure) -> Hint | None:
    pairs = failure.differing_tokens()
    if not pairs or not all(re.fullmatch(r"-?\d{1,999}", token) for pair in pairs for token in pair):
        return None
    numbers = [(int(found), int(expected)) for found, expected in pairs]
    # A wrong program often prints 0, 1 or -1, and many an answer is next to a power of two.
    if all(abs(found) <= 1 for found, _ in numbers):
        return None
    # One wrong number in 65,536 fits 16 bits by chance, which a large class would meet.
    has_16_bits = re.search(r"(?i)\b(?:short|integer|smallint|word|u?int16\w*|[iu]16)\b", failure.source)
    for bits in (64, 32, 16) if has_16_bits or not failure.source else (64, 32):
        size = 1 << bits
        if all(-size <= 2 * a < 2 * size and a != b and (a - b) % size == 0 for a, b in numbers):
            return Hint("overflow", {"bits": str(bits)})
    return None


def look_alikes(failure: Failure) -> Hint | None:
    pairs = failure.differing_tokens()
    if not pairs or any(a.translate(AS_LATIN) != b.translate(AS_LATIN) for a, b in pairs):
        return None
    letters = [b for pair in pairs for a, b in zip(*pair, strict=True) if a != b]
    is_latin = letters[0].isascii()
    shown = ", ".join(dict.fromkeys(letter for letter in letters if letter.isascii() == is_latin))
    return Hint("latin_letters" if is_latin else "cyrillic_letters", {"letters": shown}, True)


def encoding(failure: Failure) -> Hint | None:
    """A source in UTF-8 can print broken text too, by cutting a letter in two. Saving it cures nothing."""
    may_be_the_cause = re.search(NOT_UTF_8, failure.source) or not failure.source
    needs_utf_8 = not failure.answer.isascii() and not re.search(NOT_UTF_8, failure.answer)
    is_broken = failure.verdict == Verdict.WA and re.search(NOT_UTF_8, failure.output)
    return Hint("encoding") if may_be_the_cause and needs_utf_8 and is_broken else None


def recursion(failure: Failure) -> Hint | None:
    is_at_the_limit = re.search(r"(?m)^RecursionError", failure.stderr)
    return Hint("recursion") if is_at_the_limit and "setrecursionlimit" not in failure.source else None


def is_like_a_standard_module(name: str) -> bool:
    """Tells whether the name may be a typo, as `Math` and `maths` are."""
    import difflib  # Few runs need it.

    package = name.lower().partition(".")[0]
    return bool(difflib.get_close_matches(package, sys.stdlib_module_names, cutoff=0.8))


def hint_in_message(message: str, source: str) -> Hint | None:
    """Reads what a compiler or an interpreter has said of a source that it cannot take."""
    if "is not UTF-8, as Python expects" in message:
        return Hint("encoding")
    found = next(filter(None, (re.search(pattern, message) for pattern in MISSING_PARTS)), None)
    if not found or (found[0].startswith("ModuleNotFoundError") and is_like_a_standard_module(found[1])):
        return None
    return Hint("not_installed", {"name": found[1]}, found[1] not in source)


# The first sign that is found gives the hint.
SIGNS = (
    *(wrong_input, wrong_output, last_read, recursion),
    *(whole_number, overflow, look_alikes, prompt, encoding),
)


def hint_for(failure: Failure) -> Hint | None:
    hint = next(filter(None, (sign(failure) for sign in SIGNS)), None)
    return hint or (
        hint_in_message(failure.stderr, failure.source) if failure.verdict == Verdict.RE else None
    )


def with_hint(outcome: Outcome, attempt: Attempt, solution: Program, case: Case, problem: Problem) -> Outcome:
    def start_of(content: Path | bytes) -> str:
        return preview(content).head.decode(errors="surrogateescape")

    output, answer, source = attempt.output or b"", case.answer or b"", ""
    can_compare = attempt.dialogue is None and preview(output).is_whole and preview(answer).is_whole
    with contextlib.suppress(OSError):
        source = read_text(solution.source) if solution.source else ""
    failure = Failure(
        verdict=outcome.verdict,
        output=start_of(output),
        answer=start_of(answer) if can_compare else "",
        input=start_of(case.input),
        stderr=attempt.run.stderr,
        source=source,
        comparison=case.checking.comparison,
        input_file=problem.files.input,
        stray_file=attempt.stray_file,
    )
    return outcome._replace(hint=hint_for(failure))


def hint_of(outcome: Outcome) -> Hint | None:
    """Gives the hint of any outcome. A source that does not compile has no run, and only its message."""
    # A compiler has seen no case, and its message holds all that it has read of the source.
    return hint_in_message(outcome.detail, outcome.detail) if outcome.verdict == Verdict.CE else outcome.hint
