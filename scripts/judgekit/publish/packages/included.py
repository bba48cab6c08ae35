"""A problem's graders as a package's include/, where a host finds the entry only by its name."""

import re
from pathlib import Path

from ...build.graders import Grader
from ...build.java import main_class, outline_of
from ...build.languages import key_of
from ...build.source import Source
from ...errors import KitError
from ...problem.model import Problem
from ...text import read_text
from .portable import Texts, java_file_name, portable_python, standalone

LANGUAGE_CODES = {"c": "c", "cpp": "cpp", "java": "java", "python": "python3"}
JAVA_ENTRY = """public class Main {{
    public static void main(String[] arguments) throws Throwable {{
        {}.main(arguments);
    }}
}}
"""
PYTHON_ENTRY = """#!/usr/bin/env python3
import os
import runpy

runpy.run_path(os.path.join(os.path.dirname(__file__), {!r}), run_name="__main__")
"""


def included_files(problem: Problem, python_entry: str) -> Texts:
    """Returns the graders' files by their paths within include/."""
    files: Texts = {}
    for grader in problem.toolchain.graders.all:
        if grader.language not in LANGUAGE_CODES:
            raise refusal(grader, "a package can hold a grader only in C, C++, Java or Python")
        own = dict(portable(problem, grader, name, path) for name, path in grader.files)
        own |= java_entry(grader, own) if grader.language == "java" else {}
        own |= script_entry(grader, own, python_entry) if grader.language == "python" else {}
        files |= {f"{LANGUAGE_CODES[grader.language]}/{name}": text for name, text in own.items()}
    return files


def refusal(grader: Grader, reason: str) -> KitError:
    return KitError(f"grader/{grader.language}: {reason}")


def portable(problem: Problem, grader: Grader, name: str, path: Path) -> tuple[str, str]:
    if key_of(path) != grader.language:
        return name, path.read_bytes().decode(errors="surrogateescape")
    if grader.language == "python":
        return name, portable_python(read_text(path))
    text = standalone(problem, Source(path))
    return java_file_name(text) if grader.language == "java" else name, text


def java_entry(grader: Grader, files: Texts) -> Texts:
    sources = [text for name, text in files.items() if name.endswith(".java")]
    drivers = [outline for outline in map(outline_of, sources) if outline.mains]
    if not drivers:
        raise refusal(grader, "found no class with a main, which a host needs")
    entry = main_class(drivers, "")
    if entry == "Main" and "Main.java" in files:
        return {}
    if any(re.search(r"\bclass\s+Main\b|\bnew\s+Main\b|\bMain\s*\.\w+\s*\(", text) for text in sources):
        raise refusal(
            grader, "a host runs the class Main, so only the grader's public class may be called so"
        )
    return {"Main.java": JAVA_ENTRY.format(entry.replace("$", "."))}


def script_entry(grader: Grader, files: Texts, name: str) -> Texts:
    if not grader.entry:
        raise refusal(grader, "found no script to run, expected grader.py")
    if grader.entry == name:
        return {}
    if name in files:
        raise refusal(grader, f"a host would run {name}, and not {grader.entry}")
    return {name: PYTHON_ENTRY.format(grader.entry)}


def name_beside_a_grader(problem: Problem, path: Path, suffix: str) -> str:
    """Names a solution so that no grader's file replaces it, and so that a grader's import finds it."""
    scripts = [
        each for grader in problem.toolchain.graders.all for _, each in grader.files if each.suffix == ".py"
    ]
    importing = rf"(?m)^\s*(?:import|from)\s+{re.escape(path.stem)}\b"
    is_imported = suffix == ".py" and any(re.search(importing, read_text(each)) for each in scripts)
    return (path.stem if is_imported else "solution") + suffix
