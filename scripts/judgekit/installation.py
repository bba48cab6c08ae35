"""Where the kit is, and what it ships. No other module knows.

An installed kit has the checkout's layout, under share/solverkit, and a file that says where the rest went.
"""

import json
import os
import re
from pathlib import Path

from .errors import CompileError

SOURCES = Path(__file__).resolve().parents[2]
RECEIPT = SOURCES / "installed.json"
INSTALLED: dict[str, str] = json.loads(RECEIPT.read_bytes()) if RECEIPT.exists() else {}
NAME = "solverkit-judge" if INSTALLED else "judge"


def release() -> tuple[str, str]:
    """Returns the kit's version and its date."""
    if INSTALLED:
        return INSTALLED["version"], INSTALLED["date"]
    text = (SOURCES / "CMakeLists.txt").read_text(encoding="utf-8")
    version, date = re.findall(r"(?:solverkit VERSION|solverkit_date) ([\d.-]+)", text)
    return version, date


def shipped_problems() -> dict[str, Path]:
    found = sorted(SOURCES.glob("solvers/*/judge/problem.toml"))
    return {path.parents[1].name: path.parent for path in found}


def shipped_cases(name: str) -> Path:
    return SOURCES / "testdata" / name


def is_our_source(path: Path) -> bool:
    """Tells whether a source is part of our solvers, which include each other from the project's root."""
    return path.resolve().is_relative_to(SOURCES / "solvers")


def shipped_name(path: Path) -> str:
    return str(path.resolve().relative_to(SOURCES))


def library_include_folder() -> Path:
    """Returns the one folder that a compiler needs for every public `<solverkit/...>` header."""
    return SOURCES / "scripts" / "include"


def library_paths() -> list[Path]:
    """Returns the library's include folder and all that its links lead to, which holds no solution."""
    of_solvers = [path for path in SOURCES.glob("solvers/*/*") if path.name not in ("judge", "tests")]
    return [library_include_folder(), SOURCES / "common", *of_solvers]


def shipped_header(name: str) -> list[Path]:
    """Returns the file of ours that an `#include` names, in a list that is empty if there is none."""
    path = (library_include_folder() if name.startswith("solverkit/") else SOURCES) / name
    return [path] if name.startswith(("solverkit/", "common/", "solvers/")) and path.is_file() else []


def shipped_program(name: str) -> list[str]:
    """Returns the command for one of our programs. In a bare checkout, the program is built first."""
    import subprocess  # It is slow to load.

    folder = os.environ.get("SOLVERKIT_BIN") or (INSTALLED and str(SOURCES / INSTALLED["bin"]))
    if not folder and subprocess.run([SOURCES / "scripts" / "build", name], check=False).returncode != 0:
        raise CompileError(f"cannot build {name}")
    program = Path(folder or SOURCES / "build" / "programs" / "bin", name).absolute()
    return [*os.environ.get("SOLVERKIT_EMULATOR", "").split(), str(program)]


def built_warden() -> Path | None:
    """Returns the warden that ctest names, or the installed one. A bare checkout has neither."""
    if named := os.environ.get("SOLVERKIT_WARDEN"):
        return Path(named)
    return SOURCES / INSTALLED["warden"] if INSTALLED else None


def cache_folder() -> Path:
    if chosen := os.environ.get("SOLVERKIT_CACHE"):
        return Path(chosen).absolute()
    own = SOURCES / "build" / "cache"
    if not INSTALLED and os.access(next(path for path in (own, *own.parents) if path.exists()), os.W_OK):
        return own
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "solverkit").absolute()


def own_paths() -> list[Path]:
    """Returns every path that holds our solutions or answers, which a sandbox must hide."""
    paths = [SOURCES, cache_folder()]
    prefixes = [("/usr/bin", "/usr/include"), ("/usr/local/bin", "/usr/local/include")]
    for programs, headers in prefixes + ([(INSTALLED["bin"], INSTALLED["include"])] if INSTALLED else []):
        paths += [SOURCES / programs / name for name in shipped_problems()]
        paths += [SOURCES / headers / "solverkit", SOURCES / headers / "../share/solverkit"]
    return paths
