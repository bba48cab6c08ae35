"""Kattis's format 2025-09."""

import json
from collections.abc import Sequence
from pathlib import Path

from ...console import note
from ...errors import KitError
from ...files import write_folder
from ...text import safe
from ..dialogues import Line
from . import legacy
from .contents import Contents
from .legacy import decimal, inside, quoted, text_of
from .placing import STANDARD_FOLDERS, Placed
from .portable import Files
from .sections import Section

LANGUAGES = Path(__file__).with_name("lang")
SCORE_MARGIN = 0.001  # A host may add up in another order, and round.


class Writer(legacy.Writer):
    statement_folder = "statement"
    python_entry = "__main__.py"

    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        for section in contents.sections:
            if section.points % 1:
                raise KitError(
                    f"groups.{safe(section.group)}: found {section.points:g} points, and the format 2025-09"
                    " holds only whole ones: change them, or give --format legacy or --pass-fail"
                )

    def write(self, path: Path) -> None:
        """BAPCtools looks for a language that it lacks in the contest's folder, where the package lies."""
        super().write(path)
        name = f"{self.contents.statement.language}.tex"
        its_place = path.resolve().parent / "latex" / "lang"
        if (LANGUAGES / name).is_file() and not (its_place / name).exists():
            write_folder(its_place, {name: (LANGUAGES / name).read_bytes()})
            note(f"BAPCtools lacks this language, so keep {its_place / name} beside the package")

    def warnings(self) -> list[str]:
        warnings = {
            "BAPCtools refuses a package with a score: for it, give --pass-fail": self.contents.scoring,
            "BAPCtools does not build a solution with its grader": self.problem.toolchain.graders.all,
        }
        return [warning for warning, applies in warnings.items() if applies] + self.contents.warnings()

    def dialogue_files(self, dialogue: Sequence[Line]) -> dict[str, bytes]:
        """Without the two downloads, a contestant would be given the interactor's secret."""
        read = b"".join(line.text + b"\n" for line in dialogue if not line.is_the_solution_s)
        written = b"".join(line.text + b"\n" for line in dialogue if line.is_the_solution_s)
        return super().dialogue_files(dialogue) | {".in.download": read, ".ans.download": written}

    def name(self) -> str:
        """A bare name is the English one."""
        language = self.contents.statement.language
        return super().name() if language == "en" else f"{{{quoted(language)}: {super().name()}}}"

    def settings(self) -> list[str]:
        seconds = self.contents.judge.limits.seconds
        kinds = ["scoring" if self.contents.scoring else "pass-fail"] + ["interactive"] * self.is_interactive
        lines = [
            "problem_format_version: 2025-09",
            f"type: {json.dumps(kinds)}",
            *([f"languages: {json.dumps(self.languages())}"] if self.problem.toolchain.graders.all else []),
            *self.common_settings(),
            f"  time_limit: {float(seconds)}",
            # By default, the format would refuse a setter's limit that lacks the usual margins.
            "  time_multipliers: {ac_to_time_limit: 1.0, time_limit_to_tle: 1.0}",
        ]
        return lines + ([f"  time_resolution: {float(seconds)}"] if seconds % 1 else [])

    def further_settings(self) -> Files:
        folders = {section.folder: self.group_settings(section) for section in self.contents.sections}
        if self.contents.scoring:
            folders["secret"] = [f"max_score: {self.contents.scoring.points:.0f}", "score_aggregation: sum"]
        return {f"data/{name}/test_group.yaml": text_of(lines) for name, lines in folders.items() if lines}

    def group_settings(self, section: Section) -> list[str]:
        lines = []
        if section.folder not in ("sample", "secret"):
            aggregation = "sum" if section.is_shared_out else "min" if section.takes_parts else "pass-fail"
            lines += [f"max_score: {section.points:.0f}", f"score_aggregation: {aggregation}"]
        arguments = {
            "input_validator_args": section.validator_arguments,
            "output_validator_args": ["partial"] if section.takes_parts else self.contents.comparison_flags(),
        }
        return lines + [
            f"{key}: [{', '.join(map(quoted, words))}]" for key, words in arguments.items() if words
        ]

    def validators(self) -> Files:
        validator = self.contents.validator
        # Alone in a folder, a Python script would have to be a Python package.
        folder = "input_validators" if list(validator) == ["validator.py"] else "input_validators/validator"
        return inside(folder, validator) | inside("output_validator", self.checker())

    def comment(self, placed: Placed) -> str:
        return ""

    def solutions(self) -> Files:
        files: Files = {}
        lines = []
        for path, text, placed in self.submissions():
            files[path] = text
            promises = promises_of(placed)
            if path.endswith(".java") and not self.problem.toolchain.graders.all:
                promises.append(f"entrypoint: {quoted(Path(path).stem)}")
            if promises:
                lines += [f"{'/'.join(path.split('/')[:2])}:", *(f"  {line}" for line in promises)]
        return inside("submissions", files | ({"submissions.yaml": text_of(lines)} if lines else {}))


def promises_of(placed: Placed) -> list[str]:
    """What its folder does not say."""
    lines = []
    if placed.folder not in STANDARD_FOLDERS.values() and placed.verdict != "AC":
        lines.append(f"required: [{placed.verdict}]")
    if placed.points:
        score = sum(placed.points)
        least, most = decimal(max(score - SCORE_MARGIN, 0)), decimal(score + SCORE_MARGIN)
        lines.append(f"score: [{least}, {most}]")
    return lines
