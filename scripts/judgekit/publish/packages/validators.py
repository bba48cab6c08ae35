"""A package's validators: the problem's own tools, wrapped so that they answer 42 or 43."""

import json
from collections.abc import Iterable
from pathlib import Path

from ... import comparison, replies
from ...build.languages import crash_pattern, key_of, languages
from ...build.source import Source
from ...problem.model import Problem, Tool
from ...text import read_text
from .portable import Texts, path_of, refuse_data_beside, refuse_modules_beside, standalone

HERE = Path(__file__).parent
ADAPTER_FILES = (HERE / "adapter.py", Path(comparison.__file__), Path(replies.__file__))
ENDING = HERE / "ending.c"
# The formats promise these three to a validator's `build` and `run`.
COMPILERS = {"c": "cc -std=gnu17", "cpp": "c++ -std=gnu++20", "python": ""}
SCRIPTS = ("build", "run")
ITS_FOLDER = '"$(dirname "$0")"'


def can_be_held(tool: Tool) -> bool:
    return key_of(path_of(tool.source)) in COMPILERS


def file_name(stem: str, source: Source) -> str:
    return stem + languages()[key_of(path_of(source))].suffixes[0]


def program_of(name: str) -> str:
    return name if name.endswith(".py") else Path(name).stem


def scripts(names: Iterable[str], run_lines: str) -> Texts:
    lines = ["#!/bin/sh", "set -e"]
    for name in (name for name in names if not name.endswith(".py")):
        is_the_interactor = program_of(name) == "interactor"
        lines += [f"cc -O2 -w -c {ENDING.name}"] if is_the_interactor else []
        files = f"{name} {ENDING.stem}.o" if is_the_interactor else name
        lines.append(f"{COMPILERS[key_of(Path(name))]} -O2 -o {program_of(name)} {files} -lm")
    return {"build": "\n".join(lines) + "\n", "run": f"#!/bin/sh\n{run_lines}\n"}


def input_validator(problem: Problem) -> Texts:
    """Returns the files of the input validator, or none if the problem has none that a package can hold."""
    tool = next(filter(can_be_held, problem.jury.validators), None)
    if not tool:
        return {}
    refuse_modules_beside(path_of(tool.source))
    name = file_name("validator", tool.source)
    files = {name: standalone(problem, tool.source)}
    if tool.style == "kattis":
        return files
    call = "python3 " * name.endswith(".py") + f"{ITS_FOLDER}/{program_of(name)}"
    return files | scripts(files, f'{call} "$@" && exit 42\nexit 43')


def output_validator(problem: Problem, terms_open_the_answer: bool) -> Texts:
    """Returns the adapter, with the problem's checker and interactor, or else with its comparison."""
    checking, sources = problem.checking, {}
    settings: dict[str, object] = {"terms_open_the_answer": terms_open_the_answer, "crash": crash_pattern()}
    for tool in checking.tools:
        role = "interactor" if tool is checking.interactor else "checker"
        name = file_name(role, tool.source)
        refuse_modules_beside(path_of(tool.source))
        refuse_data_beside(path_of(tool.source))
        sources[name] = standalone(problem, tool.source)
        settings[role] = {"file": program_of(name), "style": tool.style}
    if not checking.tools:
        settings["comparison"] = checking.comparison._asdict()
    files = {path.name: read_text(path) for path in ADAPTER_FILES} | {
        "tools.json": json.dumps(settings, indent=2) + "\n"
    }
    if checking.interactor and key_of(path_of(checking.interactor.source)) != "python":
        files[ENDING.name] = read_text(ENDING)
    return sources | files | scripts(sources, f'exec python3 -B {ITS_FOLDER}/adapter.py "$@"')
