"""Turns a problem's programs into files that a Kattis judge can build with nothing beside them."""

import re
from pathlib import Path

from .bundle import Joiner, bundle, compact, read
from .languages import CPP, JAVA, PYTHON, C, java_names, language_of
from .problem import Problem
from .workspace import PARTS, KitError, is_shipped

Files = dict[str, str]
VALIDATOR_LANGUAGES = (C, CPP, PYTHON)


def safe_name(name: str) -> str:
    """The formats allow few characters."""
    return re.sub(r"[^a-zA-Z0-9_.-]", "_", name.replace("/", "-")).strip(".-_")[:200] or "x"


def standalone(problem: Problem, source: Path, prelude: str = "") -> str:
    language = language_of(source)
    if language is PYTHON:
        return portable_python(source, prelude)
    if language not in (C, CPP):
        return read(source)
    if is_shipped(source):
        return compact(source) if source.stem == "main" else bundle(source)
    joiner = Joiner(problem.include)
    text = joiner.join(source)
    if any("testlib.h" in missing for missing in joiner.missing):
        raise KitError(joiner.missing[0])
    return text


def portable_python(source: Path, prelude: str) -> str:
    """Judges run Python 3.9, where `str | None` is an error unless annotations are left unevaluated."""
    text = read(source)
    for module in re.findall(r"(?m)^\s*(?:from|import) (\w+)", text):
        if (
            source.with_name(f"{module}.py").exists()
            or source.with_name(module).joinpath("__init__.py").exists()
        ):
            raise KitError(
                f"{source} imports '{module}' from beside it, and only a single file can be exported"
            )
    text = re.sub(r"(?m)\A#!.*\n|^from __future__ import .*\n", "", text)
    return f"#!/usr/bin/env python3\nfrom __future__ import annotations\n\n{prelude}{text}"


def validator_files(problem: Problem, role: str) -> Files:
    """The input validator or the checker, made to answer 42 or 43."""
    source, is_checker = problem.source_of(role), role == "checker"
    language = language_of(source)
    assert language in VALIDATOR_LANGUAGES and language
    name, is_adapted = role + language.suffixes[0], is_checker or problem.style == "testlib"
    if language is PYTHON:
        prelude = f"{read(PARTS / 'adapter.py')}\n\n_adapt_to_kattis({is_checker})\n\n"
        return {name: standalone(problem, source, prelude if is_adapted else "")}
    adapter = read(PARTS / "adapter.c").replace("IS_CHECKER 1", f"IS_CHECKER {int(is_checker)}")
    return {name: standalone(problem, source)} | (
        {f"adapter{language.suffixes[0]}": adapter} if is_adapted else {}
    )


def submission_file(problem: Problem, name: str) -> Files:
    source = problem.file(name)
    text, language = standalone(problem, source), language_of(source)
    if not language:
        raise KitError(f"{source} is no source in a language that the kit knows")
    stem = safe_name(name.removeprefix("wrong/").removesuffix(source.suffix))
    return {
        f"{stem}/{java_names(text)['public']}.java" if language is JAVA else stem + language.suffixes[0]: text
    }
