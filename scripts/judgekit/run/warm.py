"""Lets a Python script that is run many times start only once."""

import re
import sys
from pathlib import Path

from .job import Program

SERVER = Path(__file__).with_name("script_server.py")
# Loading these beforehand changes nothing: they keep no state but `random`'s, which a fork seeds anew.
SHAREABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools"),
    *("heapq", "io", "itertools", "json", "math", "operator", "os", "pathlib", "random", "re", "statistics"),
    *("string", "sys", "time", "typing", "argparse", "__future__"),
}


def warmed(program: Program) -> Program:
    """Returns a Python script as a program that is forked for each run.

    Any other program is left as it is.
    """
    script = program.source
    if not script or program.sandbox or list(program.words[:2]) != ["python3", str(script)]:
        return program
    # A file beside the script would be found before the library's module of that name.
    if any(
        path.stem in sys.stdlib_module_names and is_module(path) for path in script.resolve().parent.iterdir()
    ):
        return program
    imports = re.findall(
        r"\b(?:import|from)[ \t]+([\w., \t]+)", script.read_text(encoding="utf-8", errors="replace")
    )
    modules = sorted(SHAREABLE.intersection(re.findall(r"\w+", " ".join(imports))))
    return program._replace(server=["python3", str(SERVER), str(script), *modules])


def is_module(path: Path) -> bool:
    return path.suffix == ".py" or (path / "__init__.py").exists()
