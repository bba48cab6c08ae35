"""Unpacks a zip that someone else has made."""

import contextlib
import lzma
import os
import shutil
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .console import warn
from .errors import KitError

MOST_BYTES = 4 << 30
MOST_MEMBERS = 100_000
MOST_LINK_BYTES = 4096
MOST_NAME_BYTES = 255  # Of one file or folder on Linux. Windows allows as many letters.
MOST_DEPTH = 64
NAME_IS_UTF_8 = 0x800  # A bit of a member's flags.
IS_ENCRYPTED = 0x1
UNICODE_PATH = 0x7075  # An extra field: APPNOTE.TXT, 4.6.9.
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError, OSError)


class Member(NamedTuple):
    name: PurePosixPath
    is_folder: bool
    entry: zipfile.ZipInfo

    @property
    def mode(self) -> int:
        return self.entry.external_attr >> 16

    @property
    def is_link(self) -> bool:
        return stat.S_ISLNK(self.mode)

    @property
    def has_utf_8_name(self) -> bool:
        return os.fsencode(self.name).decode(errors="ignore").encode() == os.fsencode(self.name)


def unpack(path: Path, folder: Path, encoding: str | None = None) -> None:
    """Unpacks a whole zip. `encoding` is that of the names that the zip does not mark as UTF-8."""
    with opened(path, encoding) as (archive, members):
        if not all(member.has_utf_8_name for member in members):
            warn(f"{path.name} has names that are not UTF-8: to keep them, unpack it where it was made")
        for name, reason in extract_all(archive, members, folder):
            raise ValueError(f"{name}: {reason}")


def salvage(path: Path, folder: Path, encoding: str | None) -> dict[Path, str]:
    """Unpacks what it can of a zip of many people's files. Returns each lost file, left empty, with why."""
    with opened(path, encoding) as (archive, members):
        if odd := next((member.name for member in members if not member.has_utf_8_name), None):
            raise KitError(
                f"{path}: the name {odd} is not UTF-8: give the encoding of the computer that made the zip,"
                " such as --zip-encoding cp866 for a Ukrainian Windows, or cp850 for a Western one"
            )
        lost: dict[PurePosixPath, str] = {}
        for name, reason in extract_all(archive, members, folder):
            lost.setdefault(name, reason)
        if lost and all(member.name in lost for member in members if not member.is_folder):
            raise ValueError(": ".join(map(str, next(iter(lost.items())))))
    return {leave_empty(folder, name): reason for name, reason in lost.items()}


def leave_empty(folder: Path, name: PurePosixPath) -> Path:
    """Puts an empty file in a lost one's place, or else in its topmost folder, and never behind a link."""
    for place in (name, PurePosixPath(name.parts[0], name.name)):
        with contextlib.suppress(OSError, ValueError):
            make_folders(folder, place)
            (folder / place).unlink(missing_ok=True)
            (folder / place).touch()
            return folder / place
    return folder / name.parts[0]


@contextlib.contextmanager
def opened(path: Path, encoding: str | None) -> Iterator[tuple[zipfile.ZipFile, list[Member]]]:
    """Opens a zip and checks its sizes and names. Damage becomes an error that names the zip."""
    try:
        with zipfile.ZipFile(path, metadata_encoding=encoding) as archive:
            yield archive, members_of(archive, encoding)
    except DAMAGE as error:
        raise KitError(f"{path}: cannot unpack it: {reason_of(error)}") from None


def reason_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def members_of(archive: zipfile.ZipFile, encoding: str | None) -> list[Member]:
    listed = archive.infolist()
    if (size := sum(entry.file_size for entry in listed)) > MOST_BYTES:
        raise ValueError(f"it holds {size} bytes, and the limit is {MOST_BYTES >> 30} GB")
    if len(listed) > MOST_MEMBERS:
        raise ValueError(f"it holds {len(listed)} files, and the limit is {MOST_MEMBERS}")
    members = []
    for entry in listed:
        text = name_of(entry, encoding).replace("\\", "/")  # PowerShell writes `\` between folders.
        name = PurePosixPath(text)
        if name.is_absolute() or ".." in name.parts:
            raise ValueError(f"{name} would leave its folder")
        if name.parts:
            members.append(Member(PurePosixPath(*map(fitted, name.parts)), text.endswith("/"), entry))
    return members


def name_of(entry: zipfile.ZipInfo, encoding: str | None) -> str:
    """Returns a member's name. If nothing gives its encoding, it is the bytes that the zip holds."""
    if entry.flag_bits & NAME_IS_UTF_8:
        return os.fsdecode(entry.orig_filename.encode())
    stored = entry.orig_filename.encode(encoding or "cp437")
    return os.fsdecode(
        unicode_path(entry.extra, stored) or (entry.orig_filename.encode() if encoding else stored)
    )


def unicode_path(extra: bytes, stored_name: bytes) -> bytes:
    """Returns the UTF-8 name in a member's extra field, unless the member has been renamed since."""
    heading = struct.pack("<BI", 1, zlib.crc32(stored_name))
    while len(extra) >= 4:
        tag, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if tag == UNICODE_PATH and field.startswith(heading):
            return field.removeprefix(heading)
    return b""


def fitted(part: str) -> str:
    """Cuts the middle out of a name that is too long, since its ends tell whose file it is, and which."""
    whole, end = os.fsencode(part), MOST_NAME_BYTES // 3
    if len(whole) <= MOST_NAME_BYTES:
        return part
    cut = whole[:end] + b"~%08x~" % zlib.crc32(whole) + whole[-end:]
    return os.fsdecode(cut.decode(errors="ignore").encode())


def extract_all(
    archive: zipfile.ZipFile, members: list[Member], folder: Path
) -> Iterator[tuple[PurePosixPath, str]]:
    """Gives each member that fails, with the reason."""
    # Links come last, so that nothing is written through one.
    for member in sorted(members, key=lambda member: member.is_link):
        try:
            extract(archive, member, folder)
        except FileExistsError:
            yield member.name, "the zip holds that name twice"
        except DAMAGE as error:
            yield member.name, reason_of(error)
    for member in members:
        if member.is_link and not Path(os.path.realpath(folder / member.name)).is_relative_to(
            folder.resolve()
        ):
            yield member.name, "it is a link that leaves the zip"


def make_folders(folder: Path, name: PurePosixPath) -> None:
    """Makes the folders that will hold a member."""
    if len(name.parts) > MOST_DEPTH:
        raise ValueError(f"it lies more than {MOST_DEPTH} folders deep")
    if any((folder / above).is_symlink() for above in name.parents[:-1]):
        raise ValueError("it lies behind a link")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)


def extract(archive: zipfile.ZipFile, member: Member, folder: Path) -> None:
    target = folder / member.name
    make_folders(folder, member.name)
    if member.is_folder:
        target.mkdir(exist_ok=True)
        return
    if member.entry.flag_bits & IS_ENCRYPTED:
        raise ValueError("it needs a password")
    with archive.open(member.entry) as content:
        if member.is_link:
            target.symlink_to(os.fsdecode(content.read(MOST_LINK_BYTES)))
            return
        with target.open("xb") as file:
            shutil.copyfileobj(content, file)
    if member.mode & stat.S_IXUSR:
        target.chmod(0o755)
