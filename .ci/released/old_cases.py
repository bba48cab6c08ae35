"""Each release's test data, judged on today's programs."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builds import RELEASES, ROOT, Outcome, sources_of, todays_programs


def verdicts_on(cases: Path) -> dict[str, str]:
    """The folder is named after its problem."""
    environment = os.environ | {"SOLVERKIT_BIN": str(todays_programs())}
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = ["--cases", str(cases), "--json", str(report), "--time-limit", "60"]
        command = [str(ROOT / "scripts" / "judge"), "test", cases.name, *options]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=False)
        return {case["case"]: case["verdict"] for case in json.loads(report.read_bytes())["cases"]}


def check_cases(only: str) -> Iterator[Outcome]:
    for release in RELEASES:
        for cases in sorted((sources_of(release) / "testdata").iterdir()):
            verdicts = verdicts_on(cases)
            for path in sorted(cases.rglob("*.in")):
                case = str(path.relative_to(cases).with_suffix(""))
                verdict = verdicts.get(case, "not run")
                if only in (name := f"{cases.name}/{case}"):
                    yield Outcome(release, name, "" if verdict == "AC" else verdict)
