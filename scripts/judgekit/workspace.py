"""Where the kit finds the project, and keeps what it makes."""

import hashlib
import os
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("SOLVERKIT_CACHE") or ROOT / "build" / "cache").absolute()


class KitError(Exception):
    """The kit cannot go on: exit status 1."""


class UsageError(KitError):
    """A bad command line: exit status 2."""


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
