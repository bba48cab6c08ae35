"""The I/O and grid library, beside the standard streams. Each program is compiled as a judge would."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from judgekit.files import scratch_folder
from judgekit.installation import library_include_folder

from . import inputs
from .bundles import SMALL_PROGRAM
from .measure import Command, median_seconds, output_of, peak_bytes, race, require_agreement
from .table import Row, megabytes, row_of

PROGRAMS = Path(__file__).resolve().parent / "programs"
PAIRS = {"signed": "9 digits with signs", "long": "18 digits", "mixed": "mixed lengths"}
WALL_PERCENTS = (5, 30, 45)


def compiler_for(source: Path, folder: Path) -> Command:
    program = str(folder / source.stem)
    return Command(
        ["g++", "-O2", "-std=gnu++20", f"-I{library_include_folder()}", str(source), "-o", program]
    )


def rivals(name: str, source: Path, folder: Path) -> list[Command]:
    """Our program and its peer, which agree on the source."""
    commands = [Command([str(folder / stem)], source) for stem in (name, f"{name}_with_cin")]
    require_agreement(*commands, summary="cksum")
    return commands


def maze() -> Path:
    """The rogue's, with its size first, S in its middle and E in a corner."""
    rogues = shlex.quote(str(inputs.rogue_map("maze", 4000, 4000)))
    return inputs.made_by(f"echo 4000 4000; tr '@$' S. < {rogues} | sed '3999s/[.]/E/'")


def random_map(folder: Path, side: int, cells: str, first_line: bytes = b"") -> Path:
    path = folder / "map.in"
    path.write_bytes(first_line + output_of(shlex.join([str(folder / "make_map"), str(side), cells])))
    return path


def library() -> Iterator[Row]:
    with scratch_folder() as folder:
        for source in PROGRAMS.glob("*.cpp"):
            output_of(compiler_for(source, folder).for_shell())
        for kind, numbers in PAIRS.items():
            pairs = folder / "pairs.in"
            pairs.write_bytes(output_of(shlex.join([str(folder / "make_pairs"), kind])))
            work = f"Library: sums of 3 million pairs, {numbers}"
            yield race(work, "`cin` and `cout`", *rivals("sums", pairs, folder))

        mine, peer = rivals("maze", maze(), folder)
        row = race("Library: `distances` in a maze of 4000 x 4000", "textbook BFS with `cin`", mine, peer)
        yield row._replace(peak=f"{row.peak} (the peer: {megabytes(peak_bytes(peer))})")

        for percent in WALL_PERCENTS:
            source = random_map(folder, 3000, ("#" * percent).ljust(100, "."), b"3000 3000\n")
            work = f"Library: `find_regions` in 3000 x 3000, with {percent}% walls"
            yield race(work, "a BFS that labels each cell", *rivals("rooms", source, folder))

        work = "Library: `least_costs` in 2000 x 2000 digits"
        source = random_map(folder, 2000, "123456789")
        yield race(work, "`std::priority_queue`", *rivals("digits", source, folder))

        small = folder / "small.cpp"
        small.write_bytes(SMALL_PROGRAM)
        times = median_seconds(compiler_for(PROGRAMS / "maze.cpp", folder), compiler_for(small, folder))
        yield row_of("Library: compiling that search", "a small program with `bits/stdc++.h`", times)
