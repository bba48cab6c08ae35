"""A zip for DOMjudge: the legacy format, with the statement as a page."""

import io
import stat
import zipfile
from pathlib import Path, PurePosixPath

from ...errors import KitError
from ...files import try_folder, write_folder
from ..dialogues import Sample
from ..pages.statement import booklet
from . import legacy
from .portable import Files

CHECKER_FOLDER = "output_validators/checker"


class Writer(legacy.Writer):
    @staticmethod
    def destination(folder: Path, short_name: str) -> Path:
        path = folder / f"{short_name}.zip"
        try_folder(folder)
        if path.exists():
            raise KitError(f"{path} is there, and is left as it is: remove it, or name another folder")
        return path

    def write(self, path: Path) -> None:
        write_folder(path.parent, {path.name: zipped(self.files())})

    def losses(self) -> list[str]:
        return self.contents.losses()

    def files(self) -> dict[str, bytes]:
        on_streams = self.problem._replace(input_file="", output_file="")
        page = booklet(
            [(on_streams, self.contents.statement, [Sample(case) for case in self.contents.samples])]
        )
        return super().files() | {"problem.html": page.encode()}

    def validators(self) -> Files:
        files, sources = super().validators(), list(self.contents.checker)
        if sources and not sources[0].endswith(".py"):
            # Without this, DOMjudge would compile only one of the files.
            compiler = "gcc" if sources[0].endswith(".c") else "g++ -std=gnu++20"
            files[f"{CHECKER_FOLDER}/build"] = f"#!/bin/sh\n{compiler} -O2 -o run {' '.join(sources)} -lm\n"
        return files


def zipped(files: dict[str, bytes]) -> bytes:
    # The importer finds a solution that is a folder only by the folder's own entry.
    folders = {
        f"{PurePosixPath(name).parent}/": b""
        for name in files
        if name.startswith("submissions/") and name.count("/") > 2
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in (folders | files).items():
            entry = zipfile.ZipInfo(name)
            is_script = name == f"{CHECKER_FOLDER}/build"
            mode = stat.S_IFDIR | 0o755 if name in folders else stat.S_IFREG | (0o755 if is_script else 0o644)
            entry.external_attr = mode << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
