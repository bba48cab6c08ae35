"""Writes a problem package: Kattis's legacy format, its 2025-09 format, or a zip for DOMjudge."""

import io
import json
import math
import re
import uuid
import zipfile
from argparse import Namespace
from pathlib import Path

from ..cases import Case
from ..console import say, warn
from ..jury import Jury
from ..languages import CPP, PYTHON, language_of
from ..options import judge_for
from ..portable import VALIDATOR_LANGUAGES, Files, safe_name, submission_file, validator_files
from ..runner import MEGABYTE, Runner
from ..settings import load_problem
from ..submission import submission
from ..text import plain, visible
from ..workspace import KitError, store
from .statement import page

SUBMISSION_FOLDERS = {
    "AC": "accepted",
    "WA": "wrong_answer",
    "TLE": "time_limit_exceeded",
    "RE": "run_time_error",
}
TEX_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"} | {c: "\\" + c for c in "#$%&_{}"}
DEFAULT_OUTPUT_MEGABYTES = 8
SAMPLE_POINTS = 545  # A typeset sample is never broken across pages, and may be about this high.


def run(arguments: Namespace, runner: Runner) -> int:
    package = Package(Jury(judge_for(load_problem(arguments.problem), arguments, runner)), arguments.format)
    folder, name = arguments.folder, package.short_name
    if arguments.format == "domjudge":
        path = folder / f"{name}.zip"
        if path.exists():
            raise KitError(f"{path} is there, and is left as it is: remove it, or name another folder")
        store(path, zipped(package.files()))
    else:
        # These formats name a problem by its folder.
        path = folder if folder.resolve().name == name else folder / name
        if path.exists() and any(path.iterdir()):
            raise KitError(f"{path} is not empty, and is left as it is: remove it, or name another folder")
        for file, content in package.files().items():
            store(path / file, content)
    for loss in package.losses():
        warn(loss)
    say(visible(str(path)))
    return 0


def zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith("/build") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unix_text(path: Path) -> bytes:
    text = plain(path.read_bytes()).replace(b"\r\n", b"\n")
    return text + b"\n" if text and not text.endswith(b"\n") else text


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": text for name, text in files.items()}


def quoted(text: str) -> str:
    """A JSON string is a YAML string too."""
    return json.dumps(visible(text), ensure_ascii=False)


class Package:
    def __init__(self, jury: Jury, form: str) -> None:
        self.problem, self.form = jury.problem, form
        self.is_current = form == "2025-09"
        self.short_name = re.sub(r"[^a-z0-9]", "", self.problem.name.lower()) or "problem"
        self.cases = jury.strict_cases()
        self.samples = jury.samples(self.cases)
        validator = self.problem.find("validator")
        self.has_validator = bool(validator and language_of(validator) in VALIDATOR_LANGUAGES)
        if (
            self.problem.compare == "checker"
            and language_of(checker := self.problem.source_of("checker")) not in VALIDATOR_LANGUAGES
        ):
            raise KitError(f"{checker}: a package can hold only a checker in C, C++ or Python")

    def files(self) -> dict[str, bytes]:
        data = self.data()
        texts = self.settings(max(len(content) for name, content in data.items() if name.endswith(".ans")))
        texts |= self.validators() | self.submissions()
        return (
            {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
            | self.statement()
            | data
        )

    def losses(self) -> list[str]:
        problem = self.problem
        losses = {
            f"the legacy format has no time limit: set {problem.time_limit:g} s at the host": self.form
            == "legacy",
            "the package is pass-fail, and has no groups": bool(problem.groups),
            "the package has no input validator: it can hold one in C, C++ or Python": not self.has_validator,
            "the package has no sample": not self.samples,
            "a package knows only the standard streams, so the solutions are left out": problem.uses_files,
        }
        return [loss for loss, applies in losses.items() if applies]

    def data(self) -> dict[str, bytes]:
        """Secret cases are numbered, to keep their order."""
        if not (secret := [case for case in self.cases if case not in self.samples]):
            raise KitError(f"a package needs a case that is no sample, and {self.problem.tests} has none")
        stems = {
            f"secret/{number:0{max(3, len(str(len(secret))))}}-{self.name_of(case)}": case
            for number, case in enumerate(secret, 1)
        }
        names = [self.name_of(case) for case in self.samples]
        names = (
            names
            if sorted(set(names)) == names
            else [f"{number:02}-{name}" for number, name in enumerate(names, 1)]
        )
        files: dict[str, bytes] = {}
        for stem, case in (
            stems | {f"sample/{name}": case for name, case in zip(names, self.samples, strict=True)}
        ).items():
            if not case.answer:
                raise KitError(f"{case.input} has no answer")
            files |= {f"data/{stem}.in": unix_text(case.input), f"data/{stem}.ans": unix_text(case.answer)}
        return files

    def name_of(self, case: Case) -> str:
        return safe_name(
            re.sub(f"^(?:{self.problem.case_prefix or 'sample/'}|generated/)", "", case.name)
        ).replace(".", "_")

    def comparison(self) -> list[str]:
        problem = self.problem
        flags = [] if problem.ignore_case or problem.compare == "checker" else ["case_sensitive"]
        flags += ["space_change_sensitive"] if problem.compare == "exact" else []
        return flags + ([] if problem.tolerance is None else ["float_tolerance", repr(problem.tolerance)])

    def settings(self, largest_answer: int) -> Files:
        problem, flags = self.problem, self.comparison()
        lines = ["problem_format_version: 2025-09"] if self.is_current else []
        lines += [
            f"name: {quoted(problem.title)}",
            f"uuid: {uuid.uuid5(uuid.NAMESPACE_URL, f'solverkit:{problem.name}:{problem.source}')}",
        ]
        lines += [f"source: {quoted(problem.source)}"] if problem.source else []
        lines += ["license: unknown", "limits:", f"  memory: {math.ceil(problem.memory_limit)}"]
        if (megabytes := 2 * largest_answer // MEGABYTE + 1) > DEFAULT_OUTPUT_MEGABYTES:
            lines.append(f"  output: {megabytes}")
        files = {".timelimit": f"{problem.time_limit:g}\n"} if self.form == "domjudge" else {}
        if self.is_current:
            lines.append(f"  time_limit: {float(problem.time_limit)}")
            lines += [f"  time_resolution: {float(problem.time_limit)}"] if problem.time_limit % 1 else []
            for group in ("sample", "secret") if flags else ():
                files[f"data/{group}/test_group.yaml"] = f"output_validator_args: {json.dumps(flags)}\n"
        else:
            lines += ["validation: custom"] if problem.compare == "checker" else []
            lines += [f"validator_flags: {' '.join(flags)}"] if flags else []
        return {"problem.yaml": "\n".join(lines) + "\n"} | files

    def validators(self) -> Files:
        files = self.place("input_validators/validator", "validator") if self.has_validator else {}
        if self.problem.compare == "checker":
            files |= self.place(
                "output_validator" if self.is_current else "output_validators/checker", "checker"
            )
        return files

    def place(self, folder: str, role: str) -> Files:
        files, language = validator_files(self.problem, role), language_of(self.problem.source_of(role))
        if language is PYTHON and self.is_current and role == "validator":
            folder = "input_validators"  # In a folder of its own it would have to be a Python package.
        if language is not PYTHON and self.form == "domjudge" and role == "checker":
            # Without this, DOMjudge would compile only one of the two files.
            compiler = "g++ -std=gnu++20" if language is CPP else "gcc"
            files["build"] = f"#!/bin/sh\n{compiler} -O2 -o run {' '.join(files)} -lm\n"
        return inside(folder, files)

    def submissions(self) -> Files:
        """A user's slow solution may be past the limits, so it goes in only if [submissions] lists it."""
        problem = self.problem
        if problem.uses_files:
            return {}
        accepted = [problem.source_of("main"), problem.find("slow") if problem.is_shipped else None]
        files: Files = {}
        for name, verdict in (
            {source.name: "AC" for source in accepted if source} | dict(problem.submissions)
        ).items():
            files |= inside(f"submissions/{SUBMISSION_FOLDERS[verdict]}", submission_file(problem, name))
        if source := problem.short_main:
            files["submissions/accepted/submission.cpp"] = submission(source)
        return files

    def statement(self) -> dict[str, bytes]:
        problem, latex = self.problem, self.problem.statement()
        folder = "statement" if self.is_current else "problem_statement"
        pictures = [
            problem.picture(name) for name in re.findall(r"\\includegraphics(?:\[.*?\])?\{(.*?)\}", latex)
        ]
        pictures += [
            problem.file(name if "." in name else f"{name}.tex")
            for name in re.findall(r"\\input\{(.*?)\}", latex)
        ]
        files = {}
        for path in pictures:
            if ".." in path.parts or not path.is_relative_to(problem.file("")):
                raise KitError(
                    f"the statement uses {path}, and a package can hold only what is in the problem's folder"
                )
            files[f"{folder}/{path.relative_to(problem.file(''))}"] = path.read_bytes()
        if self.form == "domjudge":
            files["problem.html"] = page(problem, self.samples).encode()
        title = "".join(TEX_ESCAPES.get(c, c) for c in visible(problem.title))
        return files | {
            f"{folder}/problem.en.tex": f"\\problemname{{{title}}}\n\n{latex}{self.sample_type()}".encode()
        }

    def sample_type(self) -> str:
        """The samples are set after the statement, in the typewriter font that it leaves."""
        texts = [unix_text(path) for case in self.samples for path in (case.input, case.answer) if path]
        height = max((text.count(b"\n") for text in texts), default=1)
        width = max((len(line) for text in texts for line in text.splitlines()), default=1)
        size = min(SAMPLE_POINTS / (height + 4), 750 / max(width, 1))
        if size < 4:
            warn("a sample is too large for a page, and will be cut off in the typeset statement")
        font = rf"\fontfamily{{\ttdefault}}\fontsize{{{max(size, 4):.1f}}}{{{max(size, 4):.1f}}}\selectfont"
        return f"\n\\def\\ttfamily{{{font}}}\n" if size < 10 else ""
