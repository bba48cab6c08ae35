"""A zip for DOMjudge: the legacy format, with the statement as a page."""

import io
import stat
import zipfile
from pathlib import Path, PurePosixPath

from ...errors import KitError
from ...files import try_folder, write_folder
from ...problem.model import Case
from ..pages.statement import booklet
from . import legacy
from .contents import Contents
from .portable import Files
from .sections import Section


class Writer(legacy.Writer):
    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        if self.problem.toolchain.graders.all:
            raise KitError("grader/: DOMjudge cannot build a solution with a grader: give another --format")

    @staticmethod
    def destination(folder: Path, short_name: str) -> Path:
        path = folder / f"{short_name}.zip"
        try_folder(folder)
        if path.exists():
            raise KitError(f"{path} is there, and is left as it is: remove it, or name another folder")
        return path

    def write(self, path: Path) -> None:
        write_folder(path.parent, {path.name: zipped(self.files())})

    def warnings(self) -> list[str]:
        scoreboard = "DOMjudge ranks by the score only in a contest whose scoreboard type is 'score'"
        return ([scoreboard] if self.contents.scoring else []) + self.contents.warnings()

    def files(self) -> dict[str, bytes]:
        page = booklet([(self.problem, self.contents.statement, self.contents.samples)])
        return super().files() | {"problem.html": page.encode()}

    def validation(self) -> str:
        """DOMjudge knows an interactor only by these very words, and reads score.txt unasked."""
        return super().validation().removesuffix(" score")

    def is_split(self, section: Section) -> bool:
        """Among a folder's own cases DOMjudge counts only those with a score.txt, which a failed one lacks.

        With no score.txt at all it gives all or nothing. So where that will not do, each case has a folder.
        """
        return section.folder != "sample" and (section.is_shared_out or self.tools_give_the_score)

    def case_paths(self, section: Section) -> dict[str, Case]:
        if not self.is_split(section):
            return super().case_paths(section)
        cases = section.cases.items()
        return {f"data/{section.folder}/{stem.partition('-')[0]}/{stem}": case for stem, case in cases}

    def section_settings(self, section: Section) -> dict[str, list[str]]:
        """In DOMjudge a folder inherits nothing."""
        lines = legacy.grading("break", "min", section.points) + self.case_settings(section)
        inner = {str(PurePosixPath(path).parent): lines for path in self.case_paths(section)}
        return super().section_settings(section) | (inner if self.is_split(section) else {})

    @property
    def terms_open_the_answer(self) -> bool:
        """DOMjudge gives an interactor no arguments of ours."""
        return self.is_interactive and self.tools_give_the_score

    def answer(self, case: Case, section: Section) -> bytes:
        opening = f"{self.terms(section)}\n" if self.terms_open_the_answer else ""
        return opening.encode() + super().answer(case, section)

    def checker(self) -> Files:
        return self.contents.checker(self.terms_open_the_answer)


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
            is_script = legacy.is_a_script(name)
            mode = stat.S_IFDIR | 0o755 if name in folders else stat.S_IFREG | (0o755 if is_script else 0o644)
            entry.external_attr = mode << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
