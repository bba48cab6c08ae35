"""What is measured, beside which peer, and toward which target."""

import shlex
import statistics
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judgekit.console import show_progress
from judgekit.problem import load_problem
from judgekit.programs import our_program
from judgekit.workspace import ROOT

from . import inputs
from .measure import Command, median_seconds, output_of, peak_bytes, require_agreement
from .table import Row, Target, megabytes, milliseconds

BISHOP, CHESS, ROGUE = "bishop-path", "chess-render-move", "rogue-gold"
MAP_KINDS = ("open", "dungeon", "crowded", "maze", "snake")
FINAL_FEN = ["--final", "--format", "fen"]


def ours(name: str, source: Path | None, *options: str) -> Command:
    return Command([*our_program(name), *options], source)


def bundled(name: str, source: Path) -> Command:
    return Command(inputs.tool(name, "main"), source)


def race(work: str, beside: str, target: Target, *commands: Command) -> tuple[Row, list[float]]:
    """The commands are ours, the peer's and, if there is a third, the bundle."""
    show_progress(work)
    times = median_seconds(*commands)
    return row_of(work, beside, target, times, megabytes(peak_bytes(commands[0]))), times


def row_of(work: str, beside: str, target: Target, times: list[float], peak: str = "") -> Row:
    mine, peer, *bundle = times
    ratio, verdict = target.ratio(mine, peer), target.verdict(mine, peer)
    bundle_ratio = target.ratio(bundle[0], peer) if bundle else ""
    return Row(work, beside, milliseconds(mine), milliseconds(peer), ratio, verdict, bundle_ratio, peak)


def start_up() -> Iterator[Row]:
    for name in (BISHOP, CHESS, ROGUE):
        sample = ROOT / "testdata" / name / "statement" / f"{load_problem(name).samples[0]}.in"
        command = ours(name, None, str(sample))
        require_agreement(command, Command(["cat"], sample.with_suffix(".ans")))
        empty = Command(inputs.empty_program())
        yield race(f"Start-up: `{name}`", "an empty program", Target(at_most=1.3), command, empty)[0]


def rogue() -> Iterator[Row]:
    search = inputs.tool(ROGUE, "textbook")
    all_times = []
    for kind in MAP_KINDS:
        source = inputs.rogue_map(kind, 4000, 4000)
        commands = ours(ROGUE, source), Command(search, source), bundled(ROGUE, source)
        require_agreement(*commands)
        row, times = race(f"Rogue: `{kind}`, 4000 x 4000", "textbook BFS", Target(faster=10), *commands)
        all_times.append(times)
        yield row
    means = [statistics.geometric_mean(column) for column in zip(*all_times, strict=True)]
    yield row_of("Rogue: geometric mean of the five", "textbook BFS", Target(faster=20), means)

    source = inputs.rogue_map("open", 4000, 4000)
    commands = ours(ROGUE, source), Command(["wc", "-l"], source), bundled(ROGUE, source)
    yield race("Rogue: `open`, 4000 x 4000", "`wc -l`", Target(at_most=4), *commands)[0]

    source = inputs.rogue_map("open", 13000, 13000)
    from_file, size, half = ours(ROGUE, source), source.stat().st_size, Target(at_most=0.5)
    for origin, command in {"file": from_file, "pipe": replace(from_file, is_piped=True)}.items():
        peak, bundle_peak = (
            peak_bytes(command),
            peak_bytes(replace(command, words=inputs.tool(ROGUE, "main"))),
        )
        figures = megabytes(peak), megabytes(size), half.ratio(peak, size), half.verdict(peak, size)
        work = f"Rogue: memory at 13000 x 13000, from a {origin}"
        yield Row(work, "the file's size", *figures, half.ratio(bundle_peak, size), megabytes(peak))


def bishop() -> Iterator[Row]:
    source = inputs.queries()
    mine, bundle = ours(BISHOP, source), bundled(BISHOP, source)
    routes = inputs.made_by(mine.for_shell())
    require_agreement(mine, bundle, Command(["cat"], routes))
    # The search is too slow for all of them: the checker replays every route, and compares 200 with it.
    first = inputs.made_by(shlex.join(["head", "-n", "200", str(source)]))
    searched = inputs.made_by(Command(inputs.tool(BISHOP, "slow"), first).for_shell())
    for files in [
        (source, routes, routes),
        (first, inputs.made_by(ours(BISHOP, first).for_shell()), searched),
    ]:
        output_of(shlex.join([*inputs.tool(BISHOP, "checker"), *map(str, files)]))
    words = Command(["env", "LC_ALL=C", "wc", "-w", str(source), str(routes)])
    work, beside = "Bishop: 10^6 queries, with routes", "`wc -w` on input and output"
    yield race(work, beside, Target(at_most=1), mine, words, bundle)[0]


def boards() -> Iterator[Row]:
    source = inputs.moves()
    mine, bundle = ours(CHESS, source), bundled(CHESS, source)
    zeros = Command(["dd", "if=/dev/zero", "bs=64k", "count=3150000000", "iflag=count_bytes", "status=none"])
    show_progress("checking the boards")
    require_agreement(mine, bundle, Command(inputs.tool(CHESS, "slow"), source), summary="cksum")
    require_agreement(mine, zeros, summary="wc -c")
    yield race(
        "Chess: 10^6 boards into a pipe", "`dd`, as many bytes", Target(at_most=1.2), mine, zeros, bundle
    )[0]


def pgn(source: Path | None) -> Iterator[Row]:
    source = source or inputs.games()
    mine = ours(CHESS, None, *FINAL_FEN, "--input", "pgn", str(source))
    options = ["-s", "--quiet", "-F", "-C", "-N", "-V", "--notags", "-w9999"]
    peer = Command(["pgn-extract", *options, str(source)])
    # The peer names an en passant square after every double step, so that field is left out.
    fields = "grep -oE '([1-8a-zA-Z]+/){7}[^\"]+' | cut -d ' ' -f 1-3,5,6"
    require_agreement(mine, peer, summary=fields)
    work = f"Chess: final FENs of {megabytes(source.stat().st_size)} of PGN"
    yield race(work, "`pgn-extract`", Target(faster=15), mine, peer)[0]


def perft() -> Iterator[Row]:
    commands = ours(CHESS, None, "--perft", "6"), Command(["stockfish", "go", "perft", "6"])
    require_agreement(*commands, summary="grep -oE '[0-9]{9}'")
    yield race("Chess: `--perft 6`", "Stockfish", Target(at_most=1), *commands)[0]


def growth() -> Iterator[Row]:
    """Ten times the input beside the usual size. Linear time is a ratio of 10 or less."""

    def tenfold(work: str, name: str, small: Path, large: Path, *options: str) -> Row:
        commands = ours(name, large, *options), ours(name, small, *options)
        row = race(work, "a tenth of it", Target(), *commands)[0]
        return replace(row, peak=f"{row.peak} (a tenth: {megabytes(peak_bytes(commands[1]))})")

    for kind in MAP_KINDS:
        maps = inputs.rogue_map(kind, 4000, 4000), inputs.rogue_map(kind, 12650, 12650)
        yield tenfold(f"Rogue: `{kind}`, 12650 x 12650", ROGUE, *maps)
    maps = inputs.rogue_map("open", 1, 10**6), inputs.rogue_map("open", 1, 10**7)
    yield tenfold("Rogue: one row of 10^7", ROGUE, *maps)
    maps = inputs.rogue_map("open", 10**6, 1), inputs.rogue_map("open", 10**7, 1)
    yield tenfold("Rogue: one column of 10^7", ROGUE, *maps)
    yield tenfold("Bishop: 10^7 queries", BISHOP, inputs.queries(), inputs.ten_times(inputs.queries()))
    yield tenfold("Chess: 10^7 boards", CHESS, inputs.moves(), inputs.ten_times(inputs.moves()))
    yield tenfold(
        "Chess: ten times the PGN", CHESS, inputs.games(), inputs.ten_times(inputs.games()), *FINAL_FEN
    )
