"""Results as files for other programs."""

import json
from pathlib import Path
from xml.etree import ElementTree

from .judging import Result, Verdict
from .text import visible, visible_lines

ResultsByProblem = dict[str, list[Result]]


def write_json(path: Path, results: ResultsByProblem) -> None:
    cases = [
        {
            "problem": visible(problem),
            "case": visible(result.case),
            "verdict": result.verdict,
            "detail": result.detail,
            "cpu_seconds": result.run and round(result.run.cpu_seconds, 6),
            "wall_seconds": result.run and round(result.run.wall_seconds, 6),
            "peak_bytes": result.run and result.run.peak_bytes,
            "stderr": stderr_of(result),
            "points": result.points,
        }
        for problem, some in results.items()
        for result in some
    ]
    passed = sum(case["verdict"] == Verdict.AC for case in cases)
    report = {"passed": passed, "failed": len(cases) - passed, "cases": cases}
    path.write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")


def write_junit(path: Path, results: ResultsByProblem) -> None:
    root = ElementTree.Element("testsuites")
    for problem, some in results.items():
        suite = ElementTree.SubElement(root, "testsuite", name=visible(problem), tests=str(len(some)))
        for result in some:
            seconds = f"{result.run.wall_seconds if result.run else 0:.3f}"
            case = ElementTree.SubElement(
                suite, "testcase", classname=visible(problem), name=visible(result.case), time=seconds
            )
            if result.verdict != Verdict.AC:
                tag = "error" if result.verdict in (Verdict.JE, Verdict.UNCHECKED) else "failure"
                message = f"{result.verdict}: " + result.detail.partition("\n")[0]
                ElementTree.SubElement(
                    case, tag, type=result.verdict.value, message=message
                ).text = result.detail
                ElementTree.SubElement(case, "system-err").text = stderr_of(result)
        suite.set("failures", str(len(suite.findall("*/failure"))))
        suite.set("errors", str(len(suite.findall("*/error"))))
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def stderr_of(result: Result) -> str:
    return visible_lines(result.run.stderr) if result.run and result.verdict != Verdict.AC else ""
