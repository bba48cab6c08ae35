"""The results of `test`, as files for other programs."""

import json
from xml.etree import ElementTree

from ..text import safe, visible_lines
from ..verdict.result import Result
from ..verdict.signs import hint_of
from ..verdicts import Verdict

ResultsByProblem = dict[str, list[Result]]


def as_json(results: ResultsByProblem, scores: dict[str, float]) -> bytes:
    cases = [
        {
            "problem": safe(problem),
            "case": safe(result.case),
            "verdict": result.verdict,
            "detail": detail_of(result),
            "cpu_seconds": result.run and round(result.run.cpu_seconds, 6),
            "wall_seconds": result.run and round(result.run.wall_seconds, 6),
            "peak_bytes": result.run and result.run.peak_bytes,
            "stderr": "" if result.has_passed else stderr_of(result),
            "points": result.outcome.points,
        }
        for problem, some in results.items()
        for result in some
    ]
    passed = sum(case["verdict"] == Verdict.AC for case in cases)
    by_problem = {safe(problem): round(points, 2) for problem, points in scores.items()}
    report = {"passed": passed, "failed": len(cases) - passed, "scores": by_problem, "cases": cases}
    return (json.dumps(report, indent=2) + "\n").encode()


def as_junit(results: ResultsByProblem) -> bytes:
    root = ElementTree.Element("testsuites")
    for problem, some in results.items():
        suite = ElementTree.SubElement(root, "testsuite", name=safe(problem), tests=str(len(some)))
        for result in some:
            seconds = f"{result.run.wall_seconds if result.run else 0:.3f}"
            case = ElementTree.SubElement(
                suite, "testcase", classname=safe(problem), name=safe(result.case), time=seconds
            )
            if not result.has_passed:
                tag = "error" if result.verdict in (Verdict.JE, Verdict.UNCHECKED) else "failure"
                message = f"{result.verdict}: " + detail_of(result).partition("\n")[0]
                ElementTree.SubElement(
                    case, tag, type=result.verdict.value, message=message
                ).text = detail_of(result)
                ElementTree.SubElement(case, "system-err").text = stderr_of(result)
        suite.set("failures", str(len(suite.findall("*/failure"))))
        suite.set("errors", str(len(suite.findall("*/error"))))
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document


def detail_of(result: Result) -> str:
    hint = hint_of(result.outcome)
    return "" if result.has_passed else result.outcome.detail + (f"\n{hint.for_a_terminal}" if hint else "")


def stderr_of(result: Result) -> str:
    return visible_lines(result.run.stderr) if result.run else ""
