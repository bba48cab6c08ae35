"""A package's validators: the problem's own tools, wrapped so that they answer 42 or 43."""

import json
from collections.abc import Iterable
from pathlib import Path

from ...build.languages import key_of, languages
from ...build.source import Source
from ...problem.model import Comparison, Problem, Tool
from ...text import read_text
from .portable import Files, path_of, refuse_data_beside, standalone

HERE = Path(__file__).parent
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


def scripts(names: Iterable[str], run_lines: str) -> Files:
    compiled = [name for name in names if not name.endswith(".py")]
    lines = (f"{COMPILERS[key_of(Path(name))]} -O2 -o {program_of(name)} {name} -lm\n" for name in compiled)
    return {"build": "#!/bin/sh\nset -e\n" + "".join(lines), "run": f"#!/bin/sh\n{run_lines}\n"}


def input_validator(problem: Problem) -> Files:
    """Empty if the problem has none that a package can hold."""
    tool = next(filter(can_be_held, problem.jury.validators), None)
    if not tool:
        return {}
    name = file_name("validator", tool.source)
    files = {name: standalone(problem, tool.source)}
    if tool.style == "kattis":
        return files
    call = "python3 " * name.endswith(".py") + f"{ITS_FOLDER}/{program_of(name)}"
    return files | scripts(files, f'{call} "$@" && exit 42\nexit 43')


def output_validator(problem: Problem, terms_open_the_answer: bool) -> Files:
    """Of a problem that has a checker, an interactor or both."""
    files: Files = {}
    tools = {}
    for tool in problem.checking.tools:
        role = "interactor" if tool is problem.checking.interactor else "checker"
        name = file_name(role, tool.source)
        refuse_data_beside(path_of(tool.source))
        files[name] = standalone(problem, tool.source)
        # CMS's style is for checkers alone.
        style = "testlib" if (role, tool.style) == ("interactor", "cms") else tool.style
        tools[role] = {"file": program_of(name), "style": style}
    return adapted(files, tools, terms_open_the_answer)


def any_case_checker(comparison: Comparison) -> Files:
    text = read_text(HERE / "any_case_checker.py")
    text = text.replace("MINDS_SPACES = False", f"MINDS_SPACES = {comparison.minds_spaces}")
    if comparison.absolute is not None:
        text = text.replace("TOLERANCE = -1.0  # None.", f"TOLERANCE = {comparison.absolute!r}")
    tools = {"checker": {"file": "checker.py", "style": "testlib"}}
    return adapted({"checker.py": text}, tools, terms_open_the_answer=False)


def adapted(sources: Files, tools: dict[str, dict[str, str]], terms_open_the_answer: bool) -> Files:
    settings = json.dumps({"tools": tools, "terms_open_the_answer": terms_open_the_answer}, indent=2)
    files = sources | {"adapter.py": read_text(HERE / "adapter.py"), "tools.json": settings + "\n"}
    return files | scripts(sources, f'exec python3 {ITS_FOLDER}/adapter.py "$@"')
