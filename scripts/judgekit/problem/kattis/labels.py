"""A Kattis package's submissions/, and what the folder of each one promises."""

import re
from pathlib import Path
from typing import Any

from ...build.source import Source
from ...schema import BOOLEAN, TABLE, TEXT, list_of, one_of, one_or_list_of, some_of
from ...verdicts import Verdict
from ..model import ACCEPTED, EVERY_CASE, Rule, Solution, scoring_about
from .data import SCORE
from .package import EXPECTED_SCORE, KattisPackage, entries_of, files_of, programs_in

# A judge that lets a flood of output run on calls it wrong, slow or crashed, so OLE may stand for each.
VERDICTS = {
    "AC": {Verdict.AC},
    "WA": {Verdict.WA, Verdict.PARTIAL, Verdict.OLE},
    "TLE": {Verdict.TLE, Verdict.OLE},
    "RTE": {Verdict.RE, Verdict.MLE, Verdict.OLE},
}
FAILURES = ["WA", "TLE", "RTE"]
CURRENT_FOLDERS: dict[str, dict[str, Any]] = {
    "accepted": {"permitted": ["AC"]},
    "partially_accepted": {"is_partial": True},
    "rejected": {"required": FAILURES},
    "wrong_answer": {"permitted": ["AC", "WA"], "required": ["WA"]},
    "time_limit_exceeded": {"permitted": ["AC", "TLE"], "required": ["TLE"]},
    "run_time_error": {"permitted": ["AC", "RTE"], "required": ["RTE"]},
    "brute_force": {"permitted": ["AC", "RTE", "TLE"], "required": ["RTE", "TLE"]},
}
LEGACY_FOLDERS: dict[str, dict[str, Any]] = CURRENT_FOLDERS | {
    "time_limit_exceeded": {"permitted": ["AC", "WA", "TLE"], "required": ["TLE"]},
    "run_time_error": {"required": ["RTE"]},
}
SHOWN_AS = {
    "accepted": "AC",
    "partially_accepted": "partly accepted",
    "wrong_answer": "WA",
    "time_limit_exceeded": "TLE",
    "run_time_error": "RE",
    "brute_force": "TLE or RE",
}
# DOMjudge lets a source name the verdicts that it may get as a whole, but not in these folders.
STANDARD_FOLDERS = ("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error")
ANNOTATION = rb"@EXPECTED_RESULTS@:[ \t]*([A-Za-z_, \t-]+)"
ANNOTATED = {
    **dict.fromkeys(["CORRECT", "ACCEPTED"], "AC"),
    **dict.fromkeys(["WRONG_ANSWER", "NO_OUTPUT", "OUTPUT_LIMIT"], "WA"),
    **dict.fromkeys(["TIMELIMIT", "TIME_LIMIT_EXCEEDED"], "TLE"),
    **dict.fromkeys(["RUN_ERROR", "RUN_TIME_ERROR"], "RTE"),
}
LANGUAGE_KEYS = {"python3": "python", "cppgmp": "cpp", "cgmp": "c"}
KEYS = {
    "permitted": list_of(one_of(*VERDICTS)),
    "required": list_of(one_of(*VERDICTS)),
    "score": one_or_list_of(SCORE),
    "message": TEXT,
    "language": TEXT,
    "entrypoint": TEXT,
    "use_for_time_limit": lambda value, key: value if value in ("lower", "upper") else BOOLEAN(value, key),
}


def entries(value: object, _: str) -> dict[str, dict[str, Any]]:
    """Checks the entries of submissions.yaml. A table inside an entry is about some of the cases."""
    checked = {}
    for pattern, entry in TABLE(value, "").items():
        inner = TABLE(entry or {}, str(pattern)).items()
        parts = {str(name): part for name, part in inner if isinstance(part, dict) and name != "authors"}
        checked[str(pattern)] = some_of(**KEYS)(entry or {}, str(pattern)) | {
            "parts": {name: some_of(**KEYS)(part, f"{pattern}.{name}") for name, part in parts.items()}
        }
    return checked


def expression_of(pattern: str) -> str:
    """Turns a pattern into a regular expression. `*` stays within a name, and a folder covers its files."""
    pieces = re.split(r"(\*|\{[^{}]*\})", pattern)
    for place, piece in enumerate(pieces):
        choices = (re.escape(choice).replace(r"\*", "[^/]*") for choice in piece.strip("{}").split(","))
        pieces[place] = f"(?:{'|'.join(choices)})" if place % 2 else re.escape(piece)
    return "".join(pieces) + "(?:/.*)?"


def verdicts_of(names: list[str]) -> frozenset[Verdict]:
    return frozenset(verdict for name in names for verdict in VERDICTS[name])


def rule_of(entry: dict[str, Any], within: str = "") -> Rule:
    score = entry.get("score")
    rule = Rule(
        permitted=verdicts_of(entry.get("permitted", [])),
        required=verdicts_of(entry.get("required", [])),
        within=within,
        score=(score[0], score[-1]) if score else None,
        is_partial=entry.get("is_partial", False),
        message=entry.get("message", ""),
    )
    return ACCEPTED if rule == Rule(permitted=frozenset([Verdict.AC])) else rule


def annotated_rule(path: Path) -> Rule | None:
    text = b"\n".join(file.read_bytes() for file in files_of(path) if file.is_file())
    if found := re.search(EXPECTED_SCORE, text):
        return scoring_about(float(found[1]))
    if found := re.search(ANNOTATION, text):
        names = [name.strip().upper().replace("-", "_") for name in found[1].decode().split(",")]
        if verdicts := verdicts_of([ANNOTATED[name] for name in names if name in ANNOTATED]):
            return Rule(first=verdicts)
    return None


def solutions_in(package: KattisPackage) -> list[Solution]:
    folder = package.folder / "submissions"
    listed = (
        package.yaml(folder / "submissions.yaml", entries) if (folder / "submissions.yaml").is_file() else {}
    )
    return [solution(package, path, listed) for label in entries_of(folder) for path in programs_in(label)]


def solution(package: KattisPackage, path: Path, listed: dict[str, dict[str, Any]]) -> Solution:
    label, name = path.parent.name, f"{path.parent.name}/{path.name}"
    by_folder = (LEGACY_FOLDERS if package.is_legacy else CURRENT_FOLDERS).get(label, {})
    # An entry that names just the folder changes its meaning. Any other adds to it.
    matching = [by_folder | listed.get(label, {})]
    matching += [
        entry for key, entry in listed.items() if key != label and re.fullmatch(expression_of(key), name)
    ]
    rules = [rule_of(entry) for entry in matching]
    if label not in STANDARD_FOLDERS and (annotated := annotated_rule(path)):
        rules[0] = annotated
    for entry in matching:
        rules += [rule_of(part, expression_of(key)) for key, part in entry.get("parts", {}).items()]
    rules = [rule for rule in rules if rule != Rule(within=rule.within)]

    merged = {key: value for entry in matching for key, value in entry.items()}
    source: Source = package.source(path)
    language = merged.get("language", source.language)
    source = source._replace(
        language=LANGUAGE_KEYS.get(language, language),
        entry=merged.get("entrypoint", ""),
        stands_alone=path.is_file(),
    )
    timed_on = cases_that_bound_the_limit(matching, package.is_legacy)
    return Solution(name, source, SHOWN_AS.get(label, label), rules, timed_on=timed_on)


def cases_that_bound_the_limit(entries: list[dict[str, Any]], is_legacy: bool) -> list[str]:
    """Returns patterns for the cases on which a solution's time counts towards the time limit.

    In the legacy format only an accepted solution counts. In later ones, any that must finish in time does.
    """
    parts = [(EVERY_CASE, entry) for entry in entries]
    parts += [(expression_of(key), part) for entry in entries for key, part in entry.get("parts", {}).items()]

    def bounds(part: dict[str, Any]) -> bool:
        permitted, use = part.get("permitted", ["TLE"]), part.get("use_for_time_limit", True)
        is_in_time = permitted == ["AC"] if is_legacy else "TLE" not in permitted
        return bool(use == "lower" or (use is True and is_in_time))

    # The format wants `false` beside each `permitted`. Beside none, it can only mean the whole solution.
    is_left_out = any(
        entry.get("use_for_time_limit") is False and "permitted" not in entry for entry in entries
    )
    return [] if is_left_out else [cases for cases, part in parts if bounds(part)]
