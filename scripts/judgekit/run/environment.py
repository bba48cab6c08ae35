"""The environment variables that a program is started with."""

import fnmatch
import os
from collections.abc import Iterable
from pathlib import Path

LOCALE = {"LANG": "C.UTF-8"}
# With these, one command would get different verdicts for different users.
PERSONAL = (
    *("LANGUAGE", "LC_", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"),
    *("PYTHONUNBUFFERED", "PYTHONIOENCODING", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS"),
)


def short_list(inherits: Iterable[str] = ()) -> dict[str, str]:
    """Returns the variables for a program that is built from a source. A name in `inherits` may hold `*`."""
    patterns = ("PATH", "HOME", *inherits)
    names = {name for pattern in patterns for name in fnmatch.filter(os.environ, pattern)}
    return LOCALE | {name: inherited_value(name) for name in sorted(names)}


def inherited_value(name: str) -> str:
    """Returns a variable's value. A search path is made absolute, since a run may start in another folder."""
    if not name.endswith("PATH"):
        return os.environ[name]
    entries = os.environ[name].split(os.pathsep)
    return os.pathsep.join(
        str(Path(entry).absolute()) if os.path.exists(entry) else entry  # noqa: PTH110 (Path("") would exist)
        for entry in entries
    )


def users_variables() -> dict[str, str]:
    """Returns the variables for a command line or an executable, whose needs the kit cannot know."""
    return {
        name: value for name, value in sorted(os.environ.items()) if not name.startswith(PERSONAL)
    } | LOCALE
