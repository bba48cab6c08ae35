"""What people have kept on disk: test data, and a folder or a table in each format that was released."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from builds import LAST_RELEASE, Outcome, sources_of, todays_prefix

# For each version of a format, the commit that first had it.
PROBLEM_FORMATS = {1: "a5bead5"}
LANGUAGES_FORMATS = {1: "9a2c875"}


def fault_on(cases: Path, *arguments: str | Path, variables: Mapping[str, str] = {}) -> str:
    """Runs `test`, which must judge each of the stored cases, and accept all that it judges."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = ["--json", str(report), "--time-limit", "60"]
        command = [str(todays_prefix() / "bin" / "solverkit-judge"), "test", *map(str, arguments), *options]
        environment = {**os.environ, "SOLVERKIT_CACHE": f"{folder}/cache", **variables}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            return done.stdout + done.stderr
        judged = {case["case"] for case in json.loads(report.read_bytes())["cases"]}
    stored = {str(path.relative_to(cases).with_suffix("")) for path in cases.rglob("*.in")}
    return "".join(f"{case} was not run\n" for case in sorted(stored - judged))


def check_cases() -> Iterator[Outcome]:
    for cases in sorted((sources_of(LAST_RELEASE) / "testdata").iterdir()):
        yield Outcome(cases.name, fault_on(cases, cases.name, "--cases", cases))


def problem_folders(version: int, release: Path) -> Iterator[Outcome]:
    """Each of the release's problems, as a folder of a user's own."""
    for solver in sorted((release / "solvers").iterdir()):
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(solver / "judge", Path(scratch, "stored"))
            cases = shutil.copytree(
                release / "testdata" / solver.name / "statement", folder / "tests/statement"
            )
            # A checker there uses the insides of its solver, which a user's folder would hold itself.
            for checker in folder.glob("checker.cpp"):
                bundle = [str(todays_prefix() / "bin" / "solverkit-judge"), "bundle", str(checker)]
                done = subprocess.run([*bundle, "--include", str(release)], capture_output=True, check=True)
                checker.write_bytes(done.stdout)
            program = todays_prefix() / "bin" / solver.name
            fault = fault_on(cases.parent, folder, "--solution", program, "--include", release)
        yield Outcome(f"problem.toml {version}: {solver.name}", fault)


def languages_table(version: int, release: Path) -> Iterator[Outcome]:
    """The release's own table, as a user's."""
    template = release / "scripts/judgekit/commands/template"
    with tempfile.TemporaryDirectory() as config:
        Path(config, "solverkit").mkdir()
        shutil.copy(release / "scripts/judgekit/build/languages.toml", Path(config, "solverkit"))
        for solution in ("main.cpp", "slow.py"):
            arguments = (template, "--solution", template / solution)
            fault = fault_on(template / "tests", *arguments, variables={"XDG_CONFIG_HOME": config})
            yield Outcome(f"languages.toml {version}: {solution}", fault)


def check_stored() -> Iterator[Outcome]:
    for version, commit in PROBLEM_FORMATS.items():
        yield from problem_folders(version, sources_of(commit))
    for version, commit in LANGUAGES_FORMATS.items():
        yield from languages_table(version, sources_of(commit))
