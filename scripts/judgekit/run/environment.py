"""The environment variables that a program is started with."""

import fnmatch
import os
from collections.abc import Iterable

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
    return LOCALE | {name: os.environ[name] for name in sorted(names)}


def users_variables() -> dict[str, str]:
    """Returns the variables for a command line or an executable, whose needs the kit cannot know."""
    return {
        name: value for name, value in sorted(os.environ.items()) if not name.startswith(PERSONAL)
    } | LOCALE
