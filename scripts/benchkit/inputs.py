"""Seeded inputs. Each is made once, and kept in the cache."""

import shlex
from pathlib import Path

from judgekit.build import cache
from judgekit.build.builder import Builder
from judgekit.build.ingredients import digest
from judgekit.build.source import Source
from judgekit.build.warden import warden_program
from judgekit.console import show_progress
from judgekit.installation import SOURCES
from judgekit.run.runner import Runner

from .measure import output_of


def made_by(line: str, suffix: str = ".in") -> Path:
    def fill(folder: Path) -> None:
        show_progress("making an input")
        (folder / f"input{suffix}").write_bytes(output_of(line))

    return cache.kept_folder("generated", digest(line, suffix), fill) / f"input{suffix}"


def built(source: Path) -> list[str]:
    with Runner(warden_program) as runner:
        return list(Builder(runner).build(Source(source)).words)


def tool(problem: str, role: str) -> list[str]:
    return built(next((SOURCES / "solvers" / problem / "judge").glob(f"{role}.*")))


def generated(problem: str, arguments: str) -> Path:
    return made_by(f"{shlex.join(tool(problem, 'generator'))} 1 {arguments}")


def rogue_map(kind: str, rows: int, columns: int) -> Path:
    return generated("rogue-gold", f"{kind} {rows} {columns}")


def queries() -> Path:
    return generated("bishop-path", "board 1000 1000 1000000")


def moves() -> Path:
    """With the start, a million boards, each unlike the one before."""
    return generated("chess-render-move", "shuffle 999999")


def games() -> Path:
    """More than 10 MB, in SAN as pgn-extract writes it."""
    generator = built(SOURCES / "solvers/chess-render-move/bench/random_games.cpp")
    return made_by(f"{shlex.join(generator)} 1 18000 | pgn-extract -s --quiet", ".pgn")


def repeated(path: Path, times: int = 10) -> Path:
    copy = f"cat {shlex.quote(str(path.absolute()))}"
    return made_by(f"for _ in $(seq {times}); do {copy}; done # {path.stat().st_mtime_ns}", path.suffix)


def small_program(text: str) -> list[str]:
    return built(cache.kept_file("small.cpp", text.encode()))
