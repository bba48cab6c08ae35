"""Writes files and folders whole or not at all, and tries beforehand whether that will work."""

import contextlib
import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from .errors import KitError

DRAFT = ".solverkit-draft-"
LITTER_FOLDERS = ("__MACOSX", "__pycache__")
SCRATCH_PREFIX = f"judge-{os.urandom(6).hex()}-"  # Tells this process's scratch folders from all else.


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names the user's own path in an error, and not a draft's."""
    try:
        yield
    except OSError as error:
        raise KitError(f"cannot write {path}: {error.strerror}") from None


def draft_in(folder: Path) -> Path:
    return folder / (DRAFT + os.urandom(6).hex())


def can_be_replaced(path: Path) -> bool:
    """Tells whether a draft can be renamed over a path. A pipe or a device must be written in place."""
    if not path.exists():
        return True
    is_a_stream = str(path.absolute()).startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return path.is_file() and not is_a_stream and os.access(path.resolve().parent, os.W_OK)


def try_file(path: Path) -> None:
    with writing(path):
        if path.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
        if can_be_replaced(path):
            try_to_write_in(Path(os.path.realpath(path)).parent)


def try_folder(path: Path) -> None:
    """Fails now if a folder, which need not exist yet, could not be written later."""
    with writing(path):
        try_to_write_in(
            next(folder for folder in (path, *path.absolute().parents) if os.path.lexists(folder))
        )


def try_to_write_in(folder: Path, size: int = 1) -> None:
    draft = draft_in(folder)
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL)
    try:
        os.posix_fallocate(descriptor, 0, size)
    finally:
        os.close(descriptor)
        draft.unlink()


def is_full(folder: Path, wanted_bytes: int) -> bool:
    try:
        try_to_write_in(folder, wanted_bytes)
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return False


def write_file(path: Path, content: bytes) -> Path:
    with writing(path):
        if not can_be_replaced(path):
            path.write_bytes(content)
            return path
        target = Path(os.path.realpath(path))
        draft = draft_in(target.parent)
        try:
            draft.write_bytes(content)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    return path


def is_litter(name: str) -> bool:
    """Tells whether a name is hidden, or is one that editors, Python and macOS leave beside a file."""
    return name.startswith((".", "#")) or name.endswith(("~", ".bak", ".swp")) or name in LITTER_FOLDERS


def files_below(folder: Path) -> list[Path]:
    """Returns the files at any depth below a folder, in order."""
    return [path for path in sorted(folder.rglob("*")) if path.is_file()]


def write_folder(folder: Path, files: Mapping[str, bytes | Path], scripts: Iterable[str] = ()) -> None:
    """Writes all the files or none of them, and replaces any that are there.

    A value that is a Path is the target of a link. The files among `scripts` may be executed.
    """
    is_new = not folder.exists()
    draft = draft_in(folder)
    with writing(folder):
        try:
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, Path):
                    (draft / name).symlink_to(content)
                else:
                    (draft / name).write_bytes(content)
            for name in scripts:
                (draft / name).chmod(0o755)
            for entry in list(draft.iterdir()):
                entry.replace(folder / entry.name)
        finally:
            remove(draft)
            if is_new and folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()


def is_empty(folder: Path) -> bool:
    """Tells whether a folder is missing, or holds at most the drafts that a killed command has left."""
    return not folder.exists() or all(entry.name.startswith(DRAFT) for entry in folder.iterdir())


def remove(path: Path) -> None:
    """Removes as much of a file or a folder as can be removed."""
    import shutil  # It is slow to load.

    with contextlib.suppress(OSError, RecursionError):
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
        return
    if os.path.isdir(path):  # noqa: PTH112 (a Path raises where a folder may not be entered)
        import subprocess

        # A solution has left folders that are locked, or nested more deeply than Python can follow.
        subprocess.run(
            ["sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', path.absolute()],
            capture_output=True,
            check=False,
        )


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    import tempfile  # It is slow to load.

    folder = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX)).absolute()
    try:
        yield folder
    finally:
        remove(folder)
