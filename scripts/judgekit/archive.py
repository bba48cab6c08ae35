"""Unpacks a zip that someone else has made."""

import lzma
import os
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from .console import warn
from .errors import KitError

MOST_BYTES = 4 << 30
MOST_MEMBERS = 100_000
MOST_LINK_BYTES = 4096
NAME_IS_UTF_8 = 0x800  # A bit of a member's flags.
IS_ENCRYPTED = 0x1
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError)


def unpack(path: Path, folder: Path) -> None:
    """Nothing is written before the sizes and the names have been checked."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = members_of(archive)
            if any(
                os.fsencode(name).decode(errors="ignore").encode() != os.fsencode(name) for name in members
            ):
                warn(f"{path.name} has names that are not UTF-8: to keep them, unpack it where it was made")
            # Links come last, so that nothing is written through one.
            for name, member in sorted(members.items(), key=lambda item: is_link(item[1])):
                try:
                    extract(archive, member, folder, name)
                except DAMAGE as error:
                    raise ValueError(f"{name}: {error}") from None
            for name, member in members.items():
                if is_link(member) and not is_inside(folder / name, folder):
                    raise ValueError(f"{name} is a link that leaves the zip")
    except DAMAGE as error:
        raise KitError(f"{path}: cannot unpack it: {error}") from None
    except OSError as error:
        raise KitError(f"{path}: cannot unpack it: {error.strerror or error}") from None


def members_of(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    listed = archive.infolist()
    if (size := sum(member.file_size for member in listed)) > MOST_BYTES:
        raise ValueError(f"it holds {size} bytes, and the limit is {MOST_BYTES >> 30} GB")
    if len(listed) > MOST_MEMBERS:
        raise ValueError(f"it holds {len(listed)} files, and the limit is {MOST_MEMBERS}")
    members = {}
    for member in listed:
        name = PurePosixPath(name_of(member))
        if name.is_absolute() or ".." in name.parts:
            raise ValueError(f"{name} would leave its folder")
        if member.flag_bits & IS_ENCRYPTED:
            raise ValueError(f"{name} needs a password")
        if name in members and not is_folder(member):
            raise ValueError(f"it holds {name} twice")
        members[name] = member
    return members


def name_of(member: zipfile.ZipInfo) -> str:
    """A name is the bytes that the zip holds, as for any file. PowerShell writes `\\` between folders."""
    encoding = "utf-8" if member.flag_bits & NAME_IS_UTF_8 else "cp437"
    return os.fsdecode(member.filename.encode(encoding)).replace("\\", "/")


def is_folder(member: zipfile.ZipInfo) -> bool:
    return name_of(member).endswith("/")


def mode_of(member: zipfile.ZipInfo) -> int:
    return member.external_attr >> 16


def is_link(member: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(mode_of(member))


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder.resolve())


def extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path, name: PurePosixPath) -> None:
    target = folder / name
    if is_link(member) and any((folder / above).is_symlink() for above in name.parents[:-1]):
        raise ValueError("it lies behind a link")
    (target if is_folder(member) else target.parent).mkdir(parents=True, exist_ok=True)
    if is_folder(member):
        return
    with archive.open(member) as content:
        if is_link(member):
            target.symlink_to(os.fsdecode(content.read(MOST_LINK_BYTES)))
            return
        with target.open("xb") as file:
            shutil.copyfileobj(content, file)
    if mode_of(member) & stat.S_IXUSR:
        target.chmod(0o755)
