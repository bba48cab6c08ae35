"""A package in any format: its files, and how they are written as a folder or as a zip."""

import io
import math
import os
import re
import stat
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...console import note
from ...errors import KitError
from ...files import is_empty, try_folder, write_folder
from ...schema import yaml_library
from .validators import SCRIPTS

Table = dict[str, object]  # This becomes a YAML file.
Content = bytes | str | Table


class Package(NamedTuple):
    files: Mapping[str, Content]  # By their paths within it.
    warnings: Sequence[str]
    links: Mapping[str, str] = {}  # In a folder each of these files is a link to another, which is the same.
    beside: Mapping[str, Path] = {}  # The host needs copies of these in the folder that holds the package.


def inside(folder: str, files: Mapping[str, Content]) -> dict[str, Content]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def as_yaml(table: Table) -> bytes:
    yaml = yaml_library()

    class Dumper(yaml.SafeDumper):  # type: ignore[misc, name-defined]
        """Writes YAML, and quotes a text such as `1e5`, which a host's newer YAML would read as a number."""

    Dumper.add_implicit_resolver(
        "tag:yaml.org,2002:float", re.compile(r"[-+.0-9eE]+$"), list("-+.0123456789")
    )
    text: str = yaml.dump(table, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=math.inf)
    return text.encode()


def as_bytes(content: Content) -> bytes:
    if isinstance(content, dict):
        return as_yaml(content)
    return content if isinstance(content, bytes) else content.encode(errors="surrogateescape")


def is_a_script(name: str) -> bool:
    return name.startswith(("input_validator", "output_validator")) and Path(name).name in SCRIPTS


def folder_for(destination: Path, short_name: str) -> Path:
    """Returns the package's own folder, which a format names after the problem, if it can be written."""
    path = destination if destination.resolve().name == short_name else destination / short_name
    try_folder(path)
    if not is_empty(path):
        raise KitError(f"{path} is not empty, and is left as it is: remove it, or name another folder")
    return path


def write_as_a_folder(package: Package, path: Path) -> None:
    files: dict[str, bytes | Path] = {name: as_bytes(content) for name, content in package.files.items()}
    files |= {name: Path(os.path.relpath(first, Path(name).parent)) for name, first in package.links.items()}
    write_folder(path, files, list(filter(is_a_script, files)))
    for name, original in package.beside.items():
        if not (copy := path.resolve().parent / name).exists():
            write_folder(copy.parent, {copy.name: original.read_bytes()})
            note(f"the host needs {copy}, so keep it beside the package")


def zip_for(destination: Path, short_name: str) -> Path:
    path = destination / f"{short_name}.zip"
    try_folder(destination)
    if path.exists():
        raise KitError(f"{path} is there, and is left as it is: remove it, or name another folder")
    return path


def write_as_a_zip(package: Package, path: Path) -> None:
    # DOMjudge's importer finds a solution that is a folder only by the folder's own entry.
    in_folders = (name for name in package.files if name.startswith("submissions/") and name.count("/") > 2)
    folders: dict[str, Content] = {f"{PurePosixPath(name).parent}/": b"" for name in in_folders}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in {**folders, **package.files}.items():
            entry = zipfile.ZipInfo(name)
            kind = stat.S_IFDIR if name in folders else stat.S_IFREG
            entry.external_attr = (kind | (0o755 if name in folders or is_a_script(name) else 0o644)) << 16
            archive.writestr(entry, as_bytes(content), zipfile.ZIP_DEFLATED)
    write_folder(path.parent, {path.name: buffer.getvalue()})
