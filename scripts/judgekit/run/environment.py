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
    value = os.environ[name]
    if not (value and name.endswith("PATH")):
        return value
    return os.pathsep.join(map(absolute_entry, value.split(os.pathsep)))


def absolute_entry(entry: str) -> str:
    """Returns a search path's entry as a full path, in which an empty entry is the current folder.

    An entry that names nothing, such as `$ORIGIN`, is left alone.
    """
    path = Path(entry)
    return str(path.absolute()) if os.access(path, os.F_OK) else entry


def users_variables() -> dict[str, str]:
    """Returns the variables for a command line or an executable, whose needs the kit cannot know."""
    return {
        name: value for name, value in sorted(os.environ.items()) if not name.startswith(PERSONAL)
    } | LOCALE
