"""The last release's example of the libraries, built against today's as its manual says."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builds import LAST_RELEASE, Outcome, sources_of, todays_prefix, try_to_run

PROJECT = "cmake_minimum_required(VERSION 3.21)\nproject(app LANGUAGES CXX)\nadd_executable(app main.cpp)\n"
EXPECTED = "3\n1\nrnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1\n"


def fault_of_example(page: str, folder: Path) -> str:
    def first_block(language: str) -> str:
        return str(re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page)[0])

    (folder / "main.cpp").write_text(first_block("cpp"), encoding="utf-8")
    (folder / "CMakeLists.txt").write_text(PROJECT + first_block("cmake"), encoding="utf-8")
    fault = try_to_run("cmake", "-S", folder, "-B", folder, f"-DCMAKE_PREFIX_PATH={todays_prefix()}")
    if fault := fault or try_to_run("cmake", "--build", folder):
        return fault
    output = subprocess.run(folder / "app", capture_output=True, text=True, check=False).stdout
    return "" if output == EXPECTED else f"Then:\n{EXPECTED}Now:\n{output}"


def check_libraries() -> Iterator[Outcome]:
    page = (sources_of(LAST_RELEASE) / "docs" / "libraries.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        yield Outcome("example", fault_of_example(page, Path(folder)))
