"""The examples of the last release's manual, run in a copy of today's project.

Wording is not held. Of what a page shows, a solver must still print the answers, and the kit the results.
"""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builds import LAST_RELEASE, ROOT, Outcome, in_parallel, sources_of, todays_prefix

# A file to write is a block after a paragraph that opens with its path and ends with a colon.
EXAMPLE = re.compile(
    r"(?ms)^```console\n(?P<session>.*?)^```$"
    r"|^`(?P<path>[\w/]+\.\w+)`(?:[^\n]|\n(?!\n))*:\n\n```\w+\n(?P<text>.*?)^```$"
)
# The legend of the rogue's picture looks like a prompt.
PROMPT = re.compile(r"(?m)^\$ (?!gold taken)(.*)\n")
USES_THE_KIT = re.compile(r"solverkit-judge|scripts/judge")
MESSAGE = re.compile(r"(?m)^(?:(?:bishop-path|chess-render-move|rogue-gold|corridor): |Building ).*\n")
# A verdict, a score, an exit status, a stress test's failure, a pupil's first mark, or the count of failures.
RESULT = re.compile(r"(?m)^(?:(?:AC|WA|TLE|RE) +\S+|score: \d+|exit \d+|Seed |\w+  +\d+)|\b\d+ failed$")
FAILURE = re.compile(r"(?m)^(?:WA|TLE|RE|Seed|solverkit-judge: cannot) ")


def results_in(text: str) -> list[list[str]]:
    return [result.split() for result in RESULT.findall(text)]


def fault_of(command: str, shown: str, done: subprocess.CompletedProcess[str]) -> str:
    if USES_THE_KIT.search(command):
        results = iter(results_in(done.stdout))
        is_kept = all(result in results for result in results_in(shown))  # In that order.
        may_fail = FAILURE.search(shown)
    else:
        pattern = ".*".join(map(re.escape, MESSAGE.sub("", shown).split("…")))
        is_kept = bool(re.fullmatch(pattern, MESSAGE.sub("", done.stdout), re.DOTALL))
        may_fail = MESSAGE.search(shown)
    if is_kept and done.returncode in ((0, 1) if may_fail else (0,)):
        return ""
    return f"Then:\n{shown}Now, with exit status {done.returncode}:\n{done.stdout}"


def lay_out(folder: Path) -> None:
    """Today's sources, with the release's pictures."""
    for name in ("common", "scripts", "solvers", "testdata"):
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    shutil.copytree(sources_of(LAST_RELEASE) / "docs", folder / "docs")
    for name in ("CMakeLists.txt", "README.md"):
        shutil.copy(ROOT / name, folder)


def run_page(page: Path, environment: dict[str, str]) -> Iterator[Outcome]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lay_out(folder)
        for example in EXAMPLE.finditer(page.read_text(encoding="utf-8")):
            if example["path"]:
                (folder / example["path"]).parent.mkdir(parents=True, exist_ok=True)
                (folder / example["path"]).write_text(example["text"], encoding="utf-8")
                continue
            parts = PROMPT.split(example["session"])[1:]
            for command, shown in zip(parts[::2], parts[1::2], strict=True):
                done = subprocess.run(
                    ["bash", "-c", command],
                    cwd=folder,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                    check=False,
                )
                yield Outcome(f"{page.name}: {command}", fault_of(command, shown, done))


def check_manual() -> Iterator[Outcome]:
    release = sources_of(LAST_RELEASE)
    pages = [release / "README.md", *sorted((release / "docs").glob("*.md"))]
    with tempfile.TemporaryDirectory() as cache:
        path = f"{todays_prefix() / 'bin'}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "SOLVERKIT_CACHE": cache}
        for outcomes in in_parallel(lambda page: list(run_page(page, environment)), pages):
            yield from outcomes
