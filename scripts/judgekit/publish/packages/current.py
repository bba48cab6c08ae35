"""Kattis's format 2025-09."""

import json

from . import legacy
from .legacy import inside, quoted
from .portable import Files

ANY_VERDICT = "  permitted: [AC, WA, TLE, RTE]\n"


class Writer(legacy.Writer):
    statement_folder = "statement"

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
