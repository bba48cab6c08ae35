"""A problem: a folder with a problem.toml."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from .languages import SUFFIXES
from .text import plain
from .workspace import KitError, UsageError, shipped_cases


class Group(NamedTuple):
    points: float
    cases: list[str]  # Patterns.
    about: str = ""


class Problem(NamedTuple):
    """With only a name, it stands for a problem that the command line describes."""

    name: str
    folder: Path | None = None
    is_shipped: bool = False  # It has a program of its own, and its cases lie apart.
    title: str = ""
    source: str = ""
    time_limit: float = 2
    memory_limit: float = 256
    compare: str = "tokens"
    tolerance: float | None = None
    ignore_case: bool = False
    input_file: str = ""
    output_file: str = ""
    style: str = "kattis"
    include: Sequence[Path] = ()
    samples: Sequence[str] | None = None
    invalid: Sequence[bytes] = ()
    generated: Mapping[str, tuple[int, list[str]]] = {}
    submissions: Mapping[str, str] = {}
    groups: Mapping[str, Group] = {}
    stress: Sequence[list[str]] = ()
    shrink: Sequence[str] | None = None
    blank: bytes = b"."

    @property
    def tests(self) -> Path:
        return shipped_cases(self.name) / "statement" if self.is_shipped else self.file("tests")

    @property
    def case_prefix(self) -> str:
        return "statement/" if self.is_shipped else ""

    @property
    def uses_files(self) -> bool:
        return bool(self.input_file or self.output_file)

    @property
    def short_main(self) -> Path | None:
        """What our own problems make their submission from."""
        return self.find("submission") if self.is_shipped else None

    def file(self, name: str) -> Path:
        if not self.folder:
            raise UsageError(f"there is no PROBLEM to take '{name}' from")
        return self.folder / name

    def statement(self) -> str:
        path = self.file("statement.tex")
        if not path.is_file():
            raise KitError(f"{self.folder} has no statement.tex")
        try:
            return plain(path.read_bytes()).decode().replace("\r\n", "\n")
        except UnicodeError as error:
            raise KitError(f"{path}: expected UTF-8: {error}") from None

    def picture(self, name: str) -> Path:
        """As LaTeX names it: the suffix may be left out."""
        for suffix in ("", ".png", ".jpg", ".jpeg", ".svg", ".pdf"):
            if (path := self.file(name + suffix)).is_file():
                return path
        raise KitError(f"the statement shows the picture '{name}', which is not in {self.folder}")

    def find(self, role: str) -> Path | None:
        """The main, slow, validator, generator or checker program, in whichever language it is."""
        paths = [self.file(role + suffix) for suffix in SUFFIXES] if self.folder else []
        found = [path for path in paths if path.exists()]
        return found[0] if found else None

    def source_of(self, *roles: str) -> Path:
        """Of the first role that the problem has."""
        for role in roles:
            if path := self.find(role):
                return path
        raise KitError(
            f"{self.folder} has no {' or '.join(roles)}: expected a source such as {roles[-1]}.cpp"
        )
