"""Kattis's legacy format, from which the other two differ only in parts."""

import json
import math
import uuid
from pathlib import Path

from ...errors import KitError
from ...files import is_empty, try_folder, write_folder
from ...problem.model import in_language
from ...run.job import MEGABYTE
from ...text import safe
from ...verdicts import Verdict
from .contents import Contents
from .portable import Files, solution_file

DEFAULT_OUTPUT_MEGABYTES = 8
FOLDERS = {
    Verdict.AC: "accepted",
    Verdict.TLE: "time_limit_exceeded",
    **dict.fromkeys([Verdict.WA, Verdict.PARTIAL, Verdict.OLE], "wrong_answer"),
    **dict.fromkeys([Verdict.RE, Verdict.MLE], "run_time_error"),
}


def quoted(text: str) -> str:
    """A JSON string is a YAML string too."""
    return json.dumps(safe(text), ensure_ascii=False)


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": text for name, text in files.items()}


class Writer:
    statement_folder = "problem_statement"

    def __init__(self, contents: Contents) -> None:
        self.contents, self.problem = contents, contents.problem

    @staticmethod
    def destination(folder: Path, short_name: str) -> Path:
        """The format names a problem by its folder. Raises KitError if that cannot be written."""
        path = folder if folder.resolve().name == short_name else folder / short_name
        try_folder(path)
        if not is_empty(path):
            raise KitError(f"{path} is not empty, and is left as it is: remove it, or name another folder")
        return path

    def write(self, path: Path) -> None:
        write_folder(path, self.files())

    def losses(self) -> list[str]:
        time_limit = f"the legacy format has no time limit: set {self.problem.time_limit:g} s at the host"
        return [time_limit, *self.contents.losses()]

    def files(self) -> dict[str, bytes]:
        texts = {"problem.yaml": "\n".join(self.settings()) + "\n"} | self.further_settings()
        texts |= self.validators() | self.solutions()
        encoded = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
        return encoded | self.contents.statement_files(self.statement_folder) | self.contents.data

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
        lines += ["license: unknown", "limits:", f"  memory: {math.ceil(problem.memory_limit)}"]
        if (megabytes := 2 * max(map(len, self.contents.answers)) // MEGABYTE + 1) > DEFAULT_OUTPUT_MEGABYTES:
            lines.append(f"  output: {megabytes}")
        return lines

    def settings(self) -> list[str]:
        flags = self.contents.comparison_flags()
        lines = self.common_settings() + (["validation: custom"] if self.contents.checker else [])
        return lines + ([f"validator_flags: {' '.join(flags)}"] if flags else [])

    def further_settings(self) -> Files:
        """DOMjudge and the kit read this file, and Kattis passes it by."""
        return {".timelimit": f"{self.problem.time_limit:g}\n"}

    def validators(self) -> Files:
        files = inside("input_validators/validator", self.contents.validator)
        return files | inside("output_validators/checker", self.contents.checker)

    def label_comment(self, folder: str) -> str:
        """DOMjudge's way to say that a label is about the first failure alone, as ours are."""
        return "" if folder == "accepted" else f"@EXPECTED_RESULTS@: {folder.upper()}"

    def solutions(self) -> Files:
        files: Files = {}
        for solution, verdict in self.contents.solutions():
            folder = FOLDERS[verdict]
            name, text = solution_file(
                self.problem, solution.name, solution.source, self.label_comment(folder)
            )
            taken = {path.split("/")[2] for path in files if path.startswith(f"submissions/{folder}/")}
            # Two names in another alphabet may both come out as `x`.
            name = f"{len(files)}-{name}" if name.partition("/")[0] in taken else name
            files[f"submissions/{folder}/{name}"] = text
        return files
