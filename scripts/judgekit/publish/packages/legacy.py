"""Kattis's legacy format, from which the other two differ only in parts."""

import json
import math
import os
import re
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...build.languages import language_of
from ...errors import KitError
from ...files import is_empty, try_folder, write_folder
from ...problem.model import Case, in_language
from ...run.job import MEGABYTE
from ...text import safe
from ...verdict.judge import LEAST_OUTPUT_BYTES
from ..dialogues import Line
from .contents import Contents
from .included import LANGUAGE_CODES, included_files, name_beside_a_grader
from .placing import STANDARD_FOLDERS, Placed
from .portable import (
    Files,
    java_file_name,
    path_of,
    refuse_classes_beside,
    safe_name,
    standalone,
    with_comment,
)
from .sections import Section
from .typeset import statement_files
from .validators import SCRIPTS

GRADER_PLACES = 6  # Kattis's grader rounds each group's score so, and holds that to its range.


def quoted(text: str) -> str:
    """A JSON string is a YAML string too."""
    return json.dumps(safe(text), ensure_ascii=False)


def decimal(number: float) -> str:
    """YAML takes 1e-05 for a word."""
    return f"{number:.9f}".rstrip("0").rstrip(".")


def text_of(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": text for name, text in files.items()}


def is_a_script(name: str) -> bool:
    return name.startswith(("input_validator", "output_validator")) and Path(name).name in SCRIPTS


def are_plain_words(arguments: Sequence[str]) -> bool:
    """The format keeps arguments in one string, and has no way to quote them."""
    return all(re.fullmatch(r"""[^\s'"\\]+""", argument) for argument in arguments)


class Writer:
    statement_folder = "problem_statement"
    python_entry = "main.py"

    def __init__(self, contents: Contents) -> None:
        """Raises KitError for what the format cannot hold."""
        self.contents, self.problem = contents, contents.problem
        self.is_interactive = bool(self.problem.checking.interactor)
        self.tools_give_the_score = bool(contents.scoring and self.problem.checking.tools)

    @staticmethod
    def destination(folder: Path, short_name: str) -> Path:
        """The format names a problem by its folder. Raises KitError if that cannot be written."""
        path = folder if folder.resolve().name == short_name else folder / short_name
        try_folder(path)
        if not is_empty(path):
            raise KitError(f"{path} is not empty, and is left as it is: remove it, or name another folder")
        return path

    def write(self, path: Path) -> None:
        files = self.files()
        write_folder(path, {**files, **self.links()}, list(filter(is_a_script, files)))

    def warnings(self) -> list[str]:
        found = [f"the legacy format has no time limit: set {self.problem.limits.seconds:g} s at the host"]
        if codes := ", ".join(self.languages()):
            found.append(f"the legacy format has no list of languages: allow only {codes} at the host")
        found += [
            f"groups.{safe(each.group)}: the validator's arguments are left out, since the legacy format"
            " can hold no space, quote or backslash in one"
            for each in self.contents.sections
            if not are_plain_words(each.validator_arguments)
        ]
        return found + self.contents.warnings()

    def languages(self) -> list[str]:
        """Those that have a grader. In any other, a solution is CE at home."""
        return [LANGUAGE_CODES[grader.language] for grader in self.problem.toolchain.graders.all]

    def files(self) -> dict[str, bytes]:
        data = self.data()
        samples = [text for name, text in data.items() if name.startswith("data/sample/")]
        statement = statement_files(self.problem, self.contents.statement, samples)
        texts = inside("include", included_files(self.problem, self.python_entry))
        texts |= {"problem.yaml": text_of(self.settings())} | self.further_settings()
        texts |= self.validators() | self.solutions()
        files = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
        return files | {f"{self.statement_folder}/{name}": text for name, text in statement.items()} | data

    def case_paths(self, section: Section) -> dict[str, Case]:
        """Without their suffixes."""
        return {f"data/{section.folder}/{stem}": case for stem, case in section.cases.items()}

    def data(self) -> dict[str, bytes]:
        files = {}
        for section in self.contents.sections:
            for path, case in self.case_paths(section).items():
                files[f"{path}.in"] = self.contents.inputs[case.name]
                files[f"{path}.ans"] = self.answer(case, section)
        for path, sample in zip(
            self.case_paths(self.contents.sample_section), self.contents.samples, strict=True
        ):
            if sample.dialogue is not None:
                files |= {
                    path + suffix: text for suffix, text in self.dialogue_files(sample.dialogue).items()
                }
        return files

    def answer(self, case: Case, section: Section) -> bytes:
        return self.contents.answers[case.name]

    def dialogue_files(self, dialogue: Sequence[Line]) -> dict[str, bytes]:
        lines = ((b">" if line.is_the_solution_s else b"<") + line.text + b"\n" for line in dialogue)
        return {".interaction": b"".join(lines)}

    def links(self) -> dict[str, Path]:
        """A case that is in several folders is stored in the first."""
        firsts: dict[str, str] = {}
        links: dict[str, Path] = {}
        for section in self.contents.sections:
            for path, case in self.case_paths(section).items():
                if (first := firsts.setdefault(case.name, path)) != path:
                    target = os.path.relpath(first, Path(path).parent)
                    links |= {path + suffix: Path(target + suffix) for suffix in (".in", ".ans")}
        return links

    def name(self) -> str:
        return quoted(self.contents.title)

    def common_settings(self) -> list[str]:
        """They end inside `limits`."""
        problem, credit = self.problem, self.contents.authoring.credit
        identity = uuid.uuid5(uuid.NAMESPACE_URL, safe(f"solverkit:{problem.name}:{in_language(credit, '')}"))
        lines = [f"name: {self.name()}", f"uuid: {identity}"]
        lines += (
            [f"source: {quoted(in_language(credit, self.contents.statement.language))}"] if credit else []
        )
        lines += ["license: unknown", "limits:", f"  memory: {math.ceil(problem.limits.memory_megabytes)}"]
        megabytes = 2 * max(map(len, self.contents.answers.values())) // MEGABYTE + 1
        return [*lines, f"  output: {max(megabytes, LEAST_OUTPUT_BYTES // MEGABYTE)}"]

    def settings(self) -> list[str]:
        lines = self.common_settings()
        lines += (
            ["type: scoring", "grading:", "  show_test_data_groups: true"] if self.contents.scoring else []
        )
        lines += [f"validation: {self.validation()}"] if self.contents.has_checker else []
        flags = self.contents.comparison_flags()
        return lines + ([f"validator_flags: {' '.join(flags)}"] if flags else [])

    def validation(self) -> str:
        return "custom" + " interactive" * self.is_interactive + " score" * self.tools_give_the_score

    def further_settings(self) -> Files:
        """DOMjudge and the kit read .timelimit, and Kattis passes it by."""
        files = {".timelimit": f"{self.problem.limits.seconds:g}\n"}
        if not self.contents.scoring:
            return files
        total = sum(round(section.points, GRADER_PLACES) for section in self.contents.sections)
        folders = {
            "data": grading("continue", "sum ignore_sample", total),
            "data/secret": grading("continue", "sum accept_if_any_accepted", total),
        }
        for section in self.contents.sections:
            folders |= self.section_settings(section)
        return files | {f"{folder}/testdata.yaml": text_of(lines) for folder, lines in folders.items()}

    def section_settings(self, section: Section) -> dict[str, list[str]]:
        """By folder. Each case is worth all the points, of which the section takes the least or the mean."""
        if section.is_shared_out:
            lines = grading("continue", "avg accept_if_any_accepted", section.points)
        else:
            lines = grading("break", "min", section.points)
        if section.validator_arguments and are_plain_words(section.validator_arguments):
            lines.append(f"input_validator_flags: {quoted(' '.join(section.validator_arguments))}")
        return {f"data/{section.folder}": lines + self.case_settings(section)}

    def case_settings(self, section: Section) -> list[str]:
        flags = [f"output_validator_flags: {self.terms(section)}"] if self.tools_give_the_score else []
        return [f"accept_score: {decimal(section.points)}", *flags]

    def terms(self, section: Section) -> str:
        """For adapter.py."""
        return "partial " * section.takes_parts + f"points={decimal(section.points)}"

    def validators(self) -> Files:
        files = inside("input_validators/validator", self.contents.validator)
        return files | inside("output_validators/checker", self.checker())

    def checker(self) -> Files:
        return self.contents.checker()

    def solutions(self) -> Files:
        return {f"submissions/{name}": text for name, text, _ in self.submissions()}

    def submissions(self) -> list[tuple[str, str, Placed]]:
        """Each one's path within submissions/, and its text."""
        found: list[tuple[str, str, Placed]] = []
        for placed in self.contents.solutions():
            name, text = self.submission(placed)
            taken = {path.split("/")[1] for path, _, other in found if other.folder == placed.folder}
            # Two names in another alphabet may both come out as `x`.
            name = f"{len(found)}-{name}" if name.partition("/")[0] in taken else name
            found.append((f"{placed.folder}/{name}", text, placed))
        return found

    def submission(self, placed: Placed) -> tuple[str, str]:
        """Where the file's own name matters, it lies in a folder."""
        solution, path = placed.solution, path_of(placed.solution.source)
        if not (language := language_of(path)):
            raise KitError(f"{path} is no source in a language that the kit knows")
        text = with_comment(standalone(self.problem, solution.source), language.key, self.comment(placed))
        text = text.removesuffix("\n") + "\n"
        stem = safe_name(solution.name.removeprefix("wrong/").removesuffix(path.suffix))
        if language.key == "java":
            refuse_classes_beside(path)
            return f"{stem}/{java_file_name(text)}", text
        if self.problem.toolchain.graders.all:
            return f"{stem}/{name_beside_a_grader(self.problem, path, language.suffixes[0])}", text
        return stem + language.suffixes[0], text

    def comment(self, placed: Placed) -> str:
        """DOMjudge's way to say how a solution fares, which it reads only outside the standard folders."""
        if placed.folder in STANDARD_FOLDERS.values():
            return ""
        if placed.points:
            # It cuts each group's points off after nine places, and compares the sum exactly.
            score = sum(math.floor(round(points * 1e9, 3)) for points in placed.points) / 1e9
            return f"@EXPECTED_SCORE@: {decimal(score)}"
        return f"@EXPECTED_RESULTS@: {STANDARD_FOLDERS[placed.verdict].upper()}"


def grading(on_reject: str, flags: str, points: float) -> list[str]:
    best = decimal(round(points, GRADER_PLACES))
    return [f"on_reject: {on_reject}", f"grader_flags: {flags}", f"range: 0 {best}"]
