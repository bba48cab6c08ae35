"""judge export: a Kattis problem package, in the legacy format."""

import json
import re
from pathlib import Path

from .bundle import bundle
from .cases import strict_cases
from .problem import Problem
from .runner import Runner
from .workspace import KitError

SUBMISSION_FOLDERS = {
    "AC": "accepted",
    "WA": "wrong_answer",
    "TLE": "time_limit_exceeded",
    "RE": "run_time_error",
}
COMPARISONS = {
    "checker": "validation: custom",
    "exact": "validator_flags: case_sensitive space_change_sensitive",
    "tokens": "validator_flags: case_sensitive",
}
TEX_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"} | {c: "\\" + c for c in "#$%&_{}"}


def export(problem: Problem, folder: Path, runner: Runner) -> Path:
    """The format names a problem by its folder, so the package is a folder of that name inside this one."""
    short_name = re.sub(r"[^a-z0-9]", "", problem.name.lower())
    package = folder if folder.resolve().name == short_name else folder / short_name
    if package.exists() and any(package.iterdir()):
        raise KitError(f"{package} is not empty, and is left as it is: remove it, or name another folder")
    files = {name: text.encode() for name, text in programs_and_texts(problem).items()} | data(
        problem, runner
    )
    for name, content in files.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_bytes(content)
    return package


def programs_and_texts(problem: Problem) -> dict[str, str]:
    title = "".join(TEX_ESCAPES.get(c, c) for c in problem.title)
    statement = (problem.folder / "statement.tex").read_text(encoding="utf-8")
    validator = problem.source_of("validator")
    files = {
        "problem.yaml": settings(problem),
        "problem_statement/problem.en.tex": f"\\problemname{{{title}}}\n\n{statement}",
        f"input_validators/validator/{validator.name}": standalone(validator),
    }
    if problem.compare == "checker":
        files["output_validators/checker/checker.cpp"] = output_validator(problem.source_of("checker"))
    submissions = {problem.source_of("main"): "AC", problem.source_of("slow"): "AC"}
    submissions |= {problem.folder / name: verdict for name, verdict in problem.submissions.items()}
    for source, verdict in submissions.items():
        files[f"submissions/{SUBMISSION_FOLDERS[verdict]}/{source.name}"] = standalone(source)
    return files


def data(problem: Problem, runner: Runner) -> dict[str, bytes]:
    """Secret cases are numbered, to keep the small ones first."""
    files: dict[str, bytes] = {}
    for number, case in enumerate(strict_cases(problem, runner), 1):
        if not case.answer:
            raise KitError(f"{case.input} has no answer")
        name = case.name.partition("/")[2].replace("/", "-")
        stem = f"data/sample/{name}" if name in problem.samples else f"data/secret/{number:03}-{name}"
        files |= {f"{stem}.in": case.input.read_bytes(), f"{stem}.ans": case.answer.read_bytes()}
    return files


def settings(problem: Problem) -> str:
    # A JSON string is a YAML string too.
    return (
        f"name: {json.dumps(problem.title, ensure_ascii=False)}\n"
        f"source: {json.dumps(problem.source, ensure_ascii=False)}\n"
        "license: unknown\n"
        f"limits:\n  memory: {problem.memory_limit:.0f}\n"
        f"{COMPARISONS[problem.compare]}\n"
    )


def standalone(source: Path) -> str:
    return bundle(source) if source.suffix == ".cpp" else source.read_text(encoding="utf-8")


def output_validator(checker: Path) -> str:
    """The checker, with its main() renamed and called from one that follows the Kattis convention."""
    renamed, count = re.subn(r"\bint main\(", "int checker_main(", standalone(checker))
    if checker.suffix != ".cpp" or count != 1:
        raise KitError(f"{checker}: only a C++ checker with one `int main(int, char**)` can be exported")
    return renamed + "\n" + Path(__file__).with_name("kattis_main.cpp").read_text(encoding="utf-8")
