"""Turns a problem's programs into files that a Kattis judge can build with nothing beside them."""

import re
from pathlib import Path

from ...build.bundler import Joiner, bundle, compact
from ...build.java import outline_of
from ...build.languages import key_of, language_of
from ...build.source import Source
from ...console import warn
from ...errors import KitError
from ...installation import is_our_source
from ...problem.model import Comparison, Problem, Tool
from ...text import read_text

Files = dict[str, str]
HERE = Path(__file__).parent
VALIDATOR_LANGUAGES = ("c", "cpp", "python")
MOST_NAME_LENGTH = 200
# The hosts do not define ONLINE_JUDGE, as we do.
C_DEFINITION = "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n"
DEFINITIONS = {"c": C_DEFINITION, "cpp": C_DEFINITION, "pascal": "{$define ONLINE_JUDGE}\n"}
JAVA_PROPERTY = r'System\s*\.\s*getProperty\s*\(\s*"ONLINE_JUDGE"\s*(?:,\s*"[^"]*"\s*)?\)'
COMMENTS = {"python": "# {}", "pascal": "{{ {} }}"}


def safe_name(name: str) -> str:
    """The formats allow few characters."""
    return re.sub(r"[^a-zA-Z0-9_.-]", "_", name.replace("/", "-")).strip(".-_")[:MOST_NAME_LENGTH] or "x"


def path_of(source: Source) -> Path:
    assert source.path
    return source.path


def standalone(problem: Problem, source: Source, prelude: str = "") -> str:
    path = path_of(source)
    language = key_of(path)
    if language == "python":
        return portable_python(path, read_text(path), prelude)
    text = joined_c(problem, source) if language in ("c", "cpp") else read_text(path)
    if language == "java":
        text = re.sub(JAVA_PROPERTY, "String.valueOf(true)", text)
    if "ONLINE_JUDGE" in text and language == "java":
        warn(f"{path} asks for ONLINE_JUDGE, which the host does not set")
    return DEFINITIONS.get(language, "") + text if "ONLINE_JUDGE" in text else text


def joined_c(problem: Problem, source: Source) -> str:
    path = path_of(source)
    if is_our_source(path):
        return compact(path) if source.is_compacted else bundle(path)
    joiner = Joiner(problem.include)
    text = joiner.join(path)
    if any("testlib.h" in missing for missing in joiner.missing):
        raise KitError(joiner.missing[0])
    return text


def portable_python(source: Path, text: str, prelude: str) -> str:
    """Judges run Python 3.9, where `str | None` is an error unless annotations are left unevaluated."""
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


def python_adapter(is_checker: bool, is_cms: bool) -> str:
    return (
        f"{read_text(HERE / 'adapter.py')}\n\n_adapt_to_kattis(is_checker={is_checker}, is_cms={is_cms})\n\n"
    )


def validator_files(problem: Problem, tool: Tool, is_checker: bool) -> Files:
    """The input validator or the checker, made to answer 42 or 43."""
    language = language_of(path_of(tool.source))
    assert language
    stem, suffix = "checker" if is_checker else "validator", language.suffixes[0]
    if tool.style == "kattis":
        return {stem + suffix: standalone(problem, tool.source)}
    if language.key == "python":
        return {
            stem + suffix: standalone(problem, tool.source, python_adapter(is_checker, tool.style == "cms"))
        }
    adapter = read_text(HERE / "adapter.c").replace("IS_CHECKER 1", f"IS_CHECKER {int(is_checker)}")
    adapter = adapter.replace("IS_CMS 0", f"IS_CMS {int(tool.style == 'cms')}")
    return {stem + suffix: standalone(problem, tool.source), "adapter" + suffix: adapter}


def any_case_checker(comparison: Comparison) -> Files:
    source = HERE / "any_case_checker.py"
    text = read_text(source).replace("MINDS_SPACES = False", f"MINDS_SPACES = {comparison.minds_spaces}")
    if comparison.absolute is not None:
        text = text.replace("TOLERANCE = -1.0  # None.", f"TOLERANCE = {comparison.absolute!r}")
    return {"checker.py": portable_python(source, text, python_adapter(is_checker=True, is_cms=False))}


def solution_file(problem: Problem, name: str, source: Source, comment: str) -> tuple[str, str]:
    """Its name in a package, and its text, which ends with the comment if there is one."""
    path = path_of(source)
    if not (language := language_of(path)):
        raise KitError(f"{path} is no source in a language that the kit knows")
    text, stem = standalone(problem, source), safe_name(name.removeprefix("wrong/").removesuffix(path.suffix))
    if comment:
        text = f"{text.rstrip()}\n{COMMENTS.get(language.key, '// {}').format(comment)}\n"
    if language.key == "java":
        outline = outline_of(text)
        return f"{stem}/{outline.public or next(iter(outline.mains), 'Main').partition('$')[0]}.java", text
    return stem + language.suffixes[0], text
