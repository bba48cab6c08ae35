"""Where the kit is, what it ships, and where it keeps what it makes. No other module knows.

An installed kit has the checkout's layout, under share/solverkit, and a file that says where the rest went.
"""

import hashlib
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

PARTS = Path(__file__).resolve().with_name("parts")
SOURCES = PARTS.parents[2]
RECEIPT = SOURCES / "installed.json"
INSTALLED: dict[str, str] = json.loads(RECEIPT.read_bytes()) if RECEIPT.exists() else {}
NAME = "solverkit-judge" if INSTALLED else "judge"


class KitError(Exception):
    """The kit cannot go on: exit status 1."""


class UsageError(KitError):
    """A bad command line: exit status 2."""


class CompileError(KitError):
    """The fault is the source's own."""


def find_cache() -> Path:
    if chosen := os.environ.get("SOLVERKIT_CACHE"):
        return Path(chosen).absolute()
    own = SOURCES / "build" / "cache"
    if not INSTALLED and os.access(next(path for path in (own, *own.parents) if path.exists()), os.W_OK):
        return own
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "solverkit").absolute()


CACHE = find_cache()


def release() -> tuple[str, str]:
    """The version, and its date."""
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


def kept_source(name: str, text: bytes) -> Path:
    """A file with that text, written once: a build is trusted only if its source has not been saved since."""
    path = CACHE / "sources" / digest(text) / name
    return path if path.exists() else store(path, text)


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(SOURCES / "solvers")


def shipped_name(path: Path) -> str:
    return str(path.resolve().relative_to(SOURCES))


def shipped_header(name: str) -> list[Path]:
    """The file that an include of ours names, or those that it forwards to."""
    name = name.removeprefix("solverkit/")
    if name.startswith(("common/", "solvers/")) and (SOURCES / name).is_file():
        return [SOURCES / name]
    table = (SOURCES / "scripts/cmake/headers.txt").read_text(encoding="utf-8")
    row = re.search(rf"(?m)^{re.escape(name)} -> (.*)", table)
    return [SOURCES / target for target in row[1].split()] if row else []


def shipped_program(name: str) -> list[str]:
    """From the installation, from the build that ctest names, or else built now."""
    folder = os.environ.get("SOLVERKIT_BIN") or (INSTALLED and str(SOURCES / INSTALLED["bin"]))
    if not folder and subprocess.run([SOURCES / "scripts" / "build", name], check=False).returncode != 0:
        raise CompileError(f"cannot build {name}")
    program = Path(folder or SOURCES / "build" / "programs" / "bin", name).absolute()
    return [*os.environ.get("SOLVERKIT_EMULATOR", "").split(), str(program)]


def installed_warden() -> Path | None:
    return SOURCES / INSTALLED["warden"] if INSTALLED else None


def own_paths() -> list[Path]:
    """All that holds our solutions or answers, which a sandbox must hide."""
    paths = [SOURCES, CACHE]
    prefixes = [("/usr/bin", "/usr/include"), ("/usr/local/bin", "/usr/local/include")]
    for programs, headers in prefixes + ([(INSTALLED["bin"], INSTALLED["include"])] if INSTALLED else []):
        paths += [SOURCES / programs / name for name in shipped_problems()]
        paths += [SOURCES / headers / "solverkit", SOURCES / headers / "../share/solverkit"]
    return paths


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(os.fsencode(part)).digest())
    return hashed.hexdigest()[:20]


def store(path: Path, content: bytes) -> Path:
    """Writes a file all at once, so that a run beside this one never sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(content)
        draft.replace(path)
    return path


def recall(path: Path) -> dict[str, str] | None:
    """A record in the cache. One that is damaged is as good as none."""
    try:
        record = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    return record if isinstance(record, dict) else None


def remember(path: Path, record: dict[str, str]) -> None:
    store(path, json.dumps(record).encode())
