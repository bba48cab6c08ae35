"""What is special to Python: it has no compiler, and a file's name can hide a module of the library."""

import re
import sys
from pathlib import Path

from ..text import read_text
from .languages import Language

KEYS = ("python", "pypy")
# compile() overlooks a comment that running the file would refuse, so the text is decoded too.
SYNTAX_CHECK = r"""
import sys
del sys.path[0]
name = sys.argv[1]
content = open(name, "rb").read()
try:
    if not content.isascii():
        import importlib.util
        importlib.util.decode_source(content)
    compile(content, name, "exec", dont_inherit=True)
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    import traceback
    if content.decode(errors="ignore").encode() != content:
        print(name, "is not UTF-8, as Python expects: save it as UTF-8")
    sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
"""


def syntax_check(language: Language) -> list[str]:
    """Returns the command with which the script's own interpreter checks its syntax, so that a slip is CE."""
    if language.key not in KEYS or "{source}" not in language.run:
        return []
    return [*language.run[: language.run.index("{source}")], "-c", SYNTAX_CHECK, "{source}"]


def imports_its_own_name(script: Path) -> bool:
    """Tells whether a script, such as a heapq.py that imports heapq, would import itself."""
    is_the_library_s = script.suffix == ".py" and script.stem in sys.stdlib_module_names
    return is_the_library_s and bool(re.search(rf"\b(?:import|from)\b.*\b{script.stem}\b", read_text(script)))
