"""Joins a solution with a grader, so that the file that is named is the file that is judged.

The two are built in a folder that holds nothing else. A grader's file replaces a solution's file of the same
name. If the grader then cannot reach the solution, that is a compile error.
"""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import CompileError, MissingLanguageError
from ..text import plain
from . import java
from .graders import Grader
from .languages import Language, as_meant, key_of
from .sources import ENTRY_STEMS, Sources, named_as_java_wants

# With these a script imports a module by a name that it holds as a text.
LOADERS = ("import_module", "__import__", "run_module", "run_path", "spec_from_file_location", "exec")


def with_grader(solution: Sources, grader: Grader, language: Language) -> Sources:
    files = {name: path.read_bytes() for name, path in grader.files}
    its_sources = [name for name in files if key_of(Path(name)) == grader.language]
    if not its_sources:  # It brings only headers or data.
        return solution._replace(copies=solution.copies | files)
    if grader.language not in JOINERS:
        raise MissingLanguageError(
            f"the kit cannot join a grader in {language.name}: graders are for C, C++, Java and Python"
        )
    own = Sources(files, its_sources, grader.entry or its_sources[0], {})
    return JOINERS[grader.language](solution, own, grader)


def surviving(solution: Sources, grader: Sources) -> list[str]:
    """Returns the solution's sources that no file of the grader replaces."""
    names = [name for name in solution.compiled if name not in grader.copies]
    if not names:
        raise CompileError(f"the grader has a file {solution.entry} of its own, which replaces the solution")
    return names


def linked(solution: Sources, grader: Sources, _: Grader) -> Sources:
    compiled = surviving(solution, grader) + grader.compiled
    return solution._replace(copies=solution.copies | grader.copies, compiled=compiled)


def joined_java(solution: Sources, grader: Sources, original: Grader) -> Sources:
    grader = grader._replace(
        copies=grader.copies | {name: plain(grader.copies[name]) for name in grader.compiled}
    )
    grader = named_as_java_wants(grader, "", "")
    texts = [grader.copies[name].decode() for name in grader.compiled]
    both = linked(solution, grader, original)._replace(users_names=solution.users_names | grader.users_names)
    if not any(java.outline_of(text).mains for text in texts):
        return both  # The grader is a library, and the solution has the main.
    outlines = (java.outline_of(solution.copies[name].decode()) for name in surviving(solution, grader))
    classes = [name for outline in outlines for name in outline.classes]
    words = set(re.findall(r"[\w$]+", re.sub(r"(?s)//[^\n]*|/\*.*?\*/", " ", " ".join(texts))))
    if classes and words.isdisjoint(classes):
        unreached = f"the grader never uses the class {classes[0]}: give it the name that the grader calls"
        return both._replace(main_class=grader.main_class, why_unreached=unreached)
    return both._replace(main_class=grader.main_class)


def joined_python(solution: Sources, grader: Sources, original: Grader) -> Sources:
    """Joins a script with a Python grader, which may import it as `solution` or under its own name."""
    own_name = as_meant(Path(solution.users_names.get(solution.entry, solution.entry))).stem + ".py"
    own = {own_name: solution.copies[solution.entry]} | solution.copies
    both = solution._replace(copies=own | grader.copies)
    reachable = {module_of(name) for name in own if name not in grader.copies}
    scripts = [plain(grader.copies[name]) for name in grader.compiled]
    imported = {module for script in scripts for module in modules_named_in(script)}
    if original.entry and imported & reachable:
        return both._replace(entry=original.entry)

    is_imported = module_of(original.entry) in modules_named_in(own[solution.entry])
    if not original.entry or (is_imported and module_of(original.entry) not in ENTRY_STEMS):
        surviving(solution, grader)
        return both  # The grader is a library, and the solution has the main.
    its_own = set(map(module_of, grader.copies))
    missing = sorted(imported - its_own - sys.stdlib_module_names - {""})
    if missing:
        expected = " or ".join(f"{module}.py" for module in missing)
        raise CompileError(f"the grader imports {', '.join(missing)}, so call the solution {expected}")
    if "" not in imported:
        raise CompileError(f"the grader never imports {own_name}: it must say `import solution`")
    return both._replace(entry=original.entry)


def module_of(path: str) -> str:
    """Returns the top-level module of a dotted name, or of a file's path."""
    return re.split(r"[./]", path)[0]


def modules_named_in(script: bytes) -> Iterator[str]:
    """Gives each module that a script imports, and an empty name where it works one out as it runs."""
    try:
        nodes = list(ast.walk(ast.parse(script)))
    except (SyntaxError, ValueError):  # It may be for another Python, which will say if it is wrong.
        yield ""
        return
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield module_of(node.module)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from (module_of(alias.name) for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in LOADERS:
            first = node.args[0] if node.args else None
            yield module_of(str(first.value)) if isinstance(first, ast.Constant) else ""


JOINERS: dict[str, Callable[[Sources, Sources, Grader], Sources]] = {
    "c": linked,
    "cpp": linked,
    "java": joined_java,
    "python": joined_python,
}
