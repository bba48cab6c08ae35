"""The solvers, each beside its peer."""

import shlex
import statistics
from collections.abc import Iterator
from pathlib import Path

from judgekit.console import show_progress
from judgekit.installation import shipped_cases, shipped_program
from judgekit.problem.readers import load_problem

from . import inputs
from .measure import (
    ALL_CORES,
    Command,
    median_seconds,
    on_cores,
    output_of,
    peak_bytes,
    race,
    require_agreement,
)
from .table import Row, megabytes, row_of

BISHOP, CHESS, ROGUE = "bishop-path", "chess-render-move", "rogue-gold"
MAP_KINDS = ("open", "dungeon", "crowded", "maze", "snake")
EXPLAINED_ROUTE = ["--route", "--explain"]
FINAL_FEN = ["--final", "--format", "fen"]


def ours(name: str, source: Path | None, *options: str) -> Command:
    return Command([*shipped_program(name), *options], source)


def bundled(name: str, source: Path) -> Command:
    return Command(inputs.tool(name, "main"), source)


def start_up() -> Iterator[Row]:
    for name in (BISHOP, CHESS, ROGUE):
        sample = shipped_cases(name) / f"{min(load_problem(name).authored().samples or [])}.in"
        command = ours(name, None, str(sample))
        require_agreement(command, Command(["cat"], sample.with_suffix(".ans")))
        empty = Command(inputs.small_program("int main() {}"))
        yield race(f"Start-up: `{name}`", "an empty program", command, empty)


def rogue() -> Iterator[Row]:
    search = inputs.tool(ROGUE, "textbook")
    all_times = []
    for kind in MAP_KINDS:
        source = inputs.rogue_map(kind, 4000, 4000)
        commands = ours(ROGUE, source), Command(search, source), bundled(ROGUE, source)
        require_agreement(*commands)
        show_progress(kind)
        all_times.append(median_seconds(*commands))
        yield row_of(
            f"Rogue: `{kind}`, 4000 x 4000", "textbook BFS", all_times[-1], megabytes(peak_bytes(commands[0]))
        )
    means = [statistics.geometric_mean(column) for column in zip(*all_times, strict=True)]
    yield row_of("Rogue: geometric mean of the five", "textbook BFS", means)

    source = inputs.rogue_map("open", 4000, 4000)
    commands = ours(ROGUE, source), Command(["wc", "-l"], source), bundled(ROGUE, source)
    yield race("Rogue: `open`, 4000 x 4000", "`wc -l`", *commands)

    source = inputs.rogue_map("dungeon", 4000, 4000)
    for option, count in {
        "--show": "sed -n 1p",
        "--format=json": r"sed -E 's/[^0-9]*([0-9]+).*/\1/'",
    }.items():
        mine, peer = ours(ROGUE, source, option), Command(search, source)
        require_agreement(mine, peer, summary=count)
        yield race(f"Rogue: `dungeon` with `{option}`", "textbook BFS", mine, peer)


def route() -> Iterator[Row]:
    source = inputs.rogue_map("dungeon", 4000, 4000)
    mine, peer = ours(ROGUE, source, *EXPLAINED_ROUTE), Command(inputs.tool(ROGUE, "textbook"), source)
    require_agreement(mine, peer, summary="sed -n 1p")
    # Each cell of the route is a line of two words, and the first is no step.
    steps = int(output_of(f"{mine.for_shell()} | awk 'NF == 2' | wc -l")) - 1
    yield race(
        f"Rogue: `dungeon` with `--route --explain`, a walk of {steps:,} steps", "textbook BFS", mine, peer
    )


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
    yield race(work, beside, mine, words, bundle)


def boards() -> Iterator[Row]:
    source = inputs.moves()
    mine, bundle = ours(CHESS, source), bundled(CHESS, source)
    zeros = Command(["dd", "if=/dev/zero", "bs=64k", "count=3150000000", "iflag=count_bytes", "status=none"])
    show_progress("checking the boards")
    require_agreement(mine, bundle, Command(inputs.tool(CHESS, "slow"), source), summary="cksum")
    require_agreement(mine, zeros, summary="wc -c")
    for cores in range(1, min(len(ALL_CORES), 2) + 1):
        piped = [
            Command(["sh", "-c", f"{command.for_shell()} | cat > /dev/null"])
            for command in (mine, zeros, bundle)
        ]
        with on_cores(cores):
            row = race(
                f"Chess: 10^6 boards into `cat`, on {('one core', 'two cores')[cores - 1]}",
                "`dd`, as many bytes",
                *piped,
            )
        yield row


def fens() -> Iterator[Row]:
    source = inputs.made_by(f"{ours(CHESS, inputs.games(), '--format=fen').for_shell()} | sed -n 1,1000000p")
    mine = ours(CHESS, source, "--format=fen")
    require_agreement(mine, Command(["cat"], source))
    words = Command(["env", "LC_ALL=C", "wc", "-w", str(source), str(source)])
    yield race("Chess: 10^6 FEN lines, in and out", "`wc -w` on input and output", mine, words)


def pgn(source: Path | None) -> Iterator[Row]:
    kind = f"`{source.name}`" if source else "random games"
    source = inputs.repeated(source, 10**7 // (source.stat().st_size + 1) + 1) if source else inputs.games()
    mine = ours(CHESS, None, *FINAL_FEN, "--input", "pgn", str(source))
    options = ["-s", "--quiet", "-F", "-C", "-N", "-V", "--notags", "-w9999"]
    peer = Command(["pgn-extract", *options, str(source)])
    # The peer names an en passant square after every double step, so that field is left out.
    fields = "grep -oE '([1-8a-zA-Z]+/){7}[^\"]+' | cut -d ' ' -f 1-3,5,6"
    require_agreement(mine, peer, summary=fields)
    work = f"Chess: final FENs of {megabytes(source.stat().st_size)} of {kind}"
    yield race(work, "`pgn-extract`", mine, peer)


def parallel(times: int) -> Iterator[Row]:
    source = inputs.repeated(inputs.games(), times)
    alone = ours(CHESS, source, "--input", "pgn", *FINAL_FEN)
    options = ["-k", "--pipepart", "-a", str(source), "--block", "-1", "--recstart", "[Event ", "--jobs", "2"]
    shared = Command(["parallel", *options, shlex.join(alone.words)])
    work = f"Chess: final FENs of {megabytes(source.stat().st_size)}, through `parallel` on two cores"
    with on_cores(2):
        require_agreement(shared, alone, summary="cksum")
        row = race(work, "one process", shared, alone)
    yield row


def perft() -> Iterator[Row]:
    commands = ours(CHESS, None, "--perft", "6"), Command(["stockfish", "go", "perft", "6"])
    require_agreement(*commands, summary="grep -oE '[0-9]{9}'")
    yield race("Chess: `--perft 6`", "Stockfish", *commands)


def growth() -> Iterator[Row]:
    """Ten times the input beside the usual size. Linear time is a ratio of 10 or less."""

    def tenfold(work: str, name: str, small: Path, large: Path, *options: str) -> Row:
        commands = ours(name, large, *options), ours(name, small, *options)
        row = race(work, "a tenth of it", *commands)
        return row._replace(peak=f"{row.peak} (a tenth: {megabytes(peak_bytes(commands[1]))})")

    for kind in MAP_KINDS:
        maps = inputs.rogue_map(kind, 4000, 4000), inputs.rogue_map(kind, 12650, 12650)
        yield tenfold(f"Rogue: `{kind}`, 12650 x 12650", ROGUE, *maps)
    maps = inputs.rogue_map("dungeon", 1265, 1265), inputs.rogue_map("dungeon", 4000, 4000)
    yield tenfold("Rogue: `dungeon` with `--route --explain`, 4000 x 4000", ROGUE, *maps, *EXPLAINED_ROUTE)
    maps = inputs.rogue_map("open", 1, 10**6), inputs.rogue_map("open", 1, 10**7)
    yield tenfold("Rogue: one row of 10^7", ROGUE, *maps)
    maps = inputs.rogue_map("open", 10**6, 1), inputs.rogue_map("open", 10**7, 1)
    yield tenfold("Rogue: one column of 10^7", ROGUE, *maps)
    yield tenfold("Bishop: 10^7 queries", BISHOP, inputs.queries(), inputs.repeated(inputs.queries()))
    yield tenfold("Chess: 10^7 boards", CHESS, inputs.moves(), inputs.repeated(inputs.moves()))
    yield tenfold(
        "Chess: ten times the PGN", CHESS, inputs.games(), inputs.repeated(inputs.games()), *FINAL_FEN
    )


def memory() -> Iterator[Row]:
    """Inputs that once cost far more than their job, each with its answer."""

    def repeats(text: str, times: int) -> str:
        return f"head -n {times} < <(yes '{text}')"

    def peak(work: str, command: Command, summary: str, expected: str) -> Row:
        show_progress(work)
        require_agreement(command, Command(["echo", expected]), summary=summary)
        return Row(work, peak=megabytes(peak_bytes(command)))

    source = inputs.rogue_map("open", 13000, 13000)
    yield Row("Memory: rogue, 13000 x 13000", peak=megabytes(peak_bytes(ours(ROGUE, source))))
    rows = [f"{repeats(pair, 5 * 10**6)} | tr -d '\\n'; echo" for pair in ("$g", "g$")]
    source = inputs.made_by(f"for _ in 1 2 3 4 5; do {'; '.join(rows)}; done | sed '1s/./@/'")
    yield peak(
        "Memory: rogue, 10 x 10^7, a chequerboard of gold and monsters", ours(ROGUE, source), "cat", "0"
    )
    source = inputs.made_by(f"echo @; {repeats('$', 10**7 - 1)}")
    yield peak(
        "Memory: rogue, one column of 10^7 with `--pad wall`",
        ours(ROGUE, source, "--pad=wall"),
        "cat",
        "9999999",
    )
    for name, line in {"size lines": "5 5", "rulers": "12345"}.items():
        refusal = f"yes {line} | {ours(ROGUE, None).for_shell()} 2>/dev/null; echo $?"
        yield peak(f"Memory: rogue, refusing endless {name}", Command(["sh", "-c", refusal]), "cat", "1")
    source = inputs.made_by(f"{repeats('8 8 1 1 8 8', 2_700_000)} | tr '\\n' ' '")
    yield peak("Memory: bishop, 2.7 million queries on one line", ours(BISHOP, source), "uniq", "1")
    source = inputs.made_by(repeats("g1f3 g8f6 f3g1 f6g8", 10**7 // 4))
    yield peak(
        "Memory: chess, `--legal --final`, 10^7 moves",
        ours(CHESS, source, "--legal", *FINAL_FEN),
        "cut -d ' ' -f 6",
        "5000001",
    )
