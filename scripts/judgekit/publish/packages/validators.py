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
    compiled = [name for name in names if not name.endswith(".py")]
    lines = (f"{COMPILERS[key_of(Path(name))]} -O2 -o {program_of(name)} {name} -lm\n" for name in compiled)
    return {"build": "#!/bin/sh\nset -e\n" + "".join(lines), "run": f"#!/bin/sh\n{run_lines}\n"}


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
    return sources | files | scripts(sources, f'exec python3 -B {ITS_FOLDER}/adapter.py "$@"')
