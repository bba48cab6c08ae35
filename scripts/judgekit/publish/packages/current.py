"""Kattis's format 2025-09."""

import json
from pathlib import Path

from ...console import note
from ...files import write_folder
from . import legacy
from .legacy import inside, quoted
from .portable import Files

LANGUAGES = Path(__file__).with_name("lang")
ANY_VERDICT = "  permitted: [AC, WA, TLE, RTE]\n"


class Writer(legacy.Writer):
    statement_folder = "statement"

    def write(self, path: Path) -> None:
        """BAPCtools looks for a language that it lacks in the contest's folder, where the package lies."""
        super().write(path)
        name = f"{self.contents.statement.language}.tex"
        its_place = path.resolve().parent / "latex" / "lang"
        if (LANGUAGES / name).is_file() and not (its_place / name).exists():
            write_folder(its_place, {name: (LANGUAGES / name).read_bytes()})
            note(f"BAPCtools lacks this language, so keep {its_place / name} beside the package")

    def losses(self) -> list[str]:
        return self.contents.losses()

    def name(self) -> str:
        """A bare name is the English one."""
        language = self.contents.statement.language
        return super().name() if language == "en" else f"{{{quoted(language)}: {super().name()}}}"

    def settings(self) -> list[str]:
        seconds = self.contents.judge.limits.seconds
        lines = [
            "problem_format_version: 2025-09",
            *self.common_settings(),
            f"  time_limit: {float(seconds)}",
        ]
        return lines + ([f"  time_resolution: {float(seconds)}"] if seconds % 1 else [])

    def further_settings(self) -> Files:
        flags = self.contents.comparison_flags()
        text = f"output_validator_args: {json.dumps(flags)}\n"
        return {f"data/{group}/test_group.yaml": text for group in ("sample", "secret") if flags}

    def validators(self) -> Files:
        validator = self.contents.validator
        # In a folder of its own, a Python script would have to be a Python package.
        folder = "input_validators" if "validator.py" in validator else "input_validators/validator"
        return inside(folder, validator) | inside("output_validator", self.contents.checker)

    def label_comment(self, folder: str) -> str:
        return ""

    def solutions(self) -> Files:
        """Our label is about the first failure alone, so any verdict may follow that."""
        files = super().solutions()
        if failing := sorted({name.split("/")[1] for name in files} - {"accepted"}):
            files["submissions/submissions.yaml"] = "".join(f"{folder}:\n{ANY_VERDICT}" for folder in failing)
        return files
