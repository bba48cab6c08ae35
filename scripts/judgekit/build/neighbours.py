"""Finds a module that a program takes from beside it, and that a judge therefore would not get."""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from ..text import read_text
from .java import NOT_CODE
from .languages import key_of


def python_modules(text: str) -> Iterator[str]:
    try:
        nodes = list(ast.walk(ast.parse(text.encode(errors="surrogateescape"))))
    except SyntaxError:  # The program may be written for a newer Python than the kit's.
        imports = re.findall(r"(?m)^\s*((?:from [\w.]+ )?import \w[\w.]*(?:, *\w[\w.]*)*)", text)
        nodes = [ast.parse(each).body[0] for each in imports]
    for node in nodes:
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [node.module or "", *(f"{node.module or ''}.{alias.name}" for alias in node.names)]
        else:
            continue
        for path in filter(None, (name.strip(".").replace(".", "/") for name in names)):
            yield from (f"{path}.py", f"{path}/__init__.py")


def java_modules(text: str) -> Iterator[str]:
    code = re.sub(NOT_CODE, " ", text)
    declared = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
    imported = re.findall(r"\bimport\s+(?:static\s+)?([\w.]*\w)", code)
    names = set(re.findall(r"(?<![\w.])[A-Z]\w*", code)) - {*declared}
    names -= {name.rpartition(".")[2] for name in imported}
    return (name.replace(".", "/") + ".java" for name in [*sorted(names), *imported])


def javascript_modules(text: str) -> Iterator[str]:
    for path in re.findall(r"""(?m)^(?!\s*//).*?\b(?:require|import|from)[\s(]*["'`](\.[^"'`]*)""", text):
        yield from (path + ending for ending in ("", ".js", ".json", "/index.js"))


def pascal_modules(text: str) -> Iterator[str]:
    yield from re.findall(r"(?i)\{\$(?:i|include)\s+'?([^}']+)", text)
    for units in re.findall(r"(?i)\buses\s([^;]*)", text):
        for unit in re.findall(r"\w+", units):
            yield from (name + suffix for name in (unit, unit.lower()) for suffix in (".pas", ".pp"))


def rust_modules(text: str) -> Iterator[str]:
    code = re.sub(r"(?m)^\s*//.*", "", text)
    yield from re.findall(r'(?:\binclude(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"]+)"', code)
    for name in re.findall(r"\bmod\s+(\w+)\s*;", code):
        yield from (f"{name}.rs", f"{name}/mod.rs")


# For each language, the paths at which it would look for the modules that a program's text names.
MODULE_PATHS: dict[str, Callable[[str], Iterator[str]]] = {
    "python": python_modules,
    "java": java_modules,
    "javascript": javascript_modules,
    "pascal": pascal_modules,
    "rust": rust_modules,
}


def module_beside(source: Path) -> Path | None:
    if not (module_paths := MODULE_PATHS.get(key_of(source))):
        return None
    paths = (source.parent / path for path in module_paths(read_text(source)))
    return next((path for path in paths if path != source and path.is_file()), None)
