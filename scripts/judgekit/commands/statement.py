"""Prints the statement as one HTML page that needs no other file."""

import base64
import html
import mimetypes
import re
import shutil
import string
import subprocess
import urllib.parse
from argparse import Namespace

from ..cases import Case
from ..console import warn, write_file_to_stdout
from ..jury import Jury
from ..options import judge_for
from ..problem import Problem
from ..runner import Runner
from ..settings import load_problem
from ..text import plain, visible
from ..workspace import PARTS, KitError

PAGE_POINTS = 640  # What a sample may take of the height of a printed page, Letter or A4.


def run(arguments: Namespace, runner: Runner) -> int:
    jury = Jury(judge_for(load_problem(arguments.problem), arguments, runner))
    write_file_to_stdout(page(jury.problem, jury.samples(jury.strict_cases())))
    return 0


def escaped(text: str) -> str:
    return html.escape(visible(text))


def page(problem: Problem, samples: list[Case]) -> str:
    limits = [f"Time limit: {problem.time_limit:g} s", f"Memory limit: {problem.memory_limit:g} MB"]
    limits += [
        f"{label} file: {name}"
        for label, name in (("Input", problem.input_file), ("Output", problem.output_file))
        if name
    ]
    limits += [] if problem.tolerance is None else [f"Tolerance: {problem.tolerance:g}"]
    return string.Template((PARTS / "statement.html").read_text(encoding="utf-8")).substitute(
        title=escaped(problem.title),
        limits=escaped(" · ".join(limits)),
        text=converted(problem),
        groups=groups_table(problem),
        samples="".join(sample_boxes(number, case) for number, case in enumerate(samples, 1)),
        source=problem.source and escaped(f"Source: {problem.source}"),
    )


def converted(problem: Problem) -> str:
    latex = problem.statement()
    if not shutil.which("pandoc"):
        raise KitError("converting the statement needs pandoc: install it, as with `apt install pandoc`")
    command = ["pandoc", "--from=latex", "--to=html5", "--mathml", "--shift-heading-level-by=1", "--verbose"]
    done = subprocess.run(command, input=latex.encode(), cwd=problem.folder, capture_output=True, check=False)
    messages = done.stderr.decode(errors="replace")
    if done.returncode != 0:
        raise KitError(f"pandoc cannot convert {problem.file('statement.tex')}\n{messages}")
    for message in re.findall(r"(?m)^\[(?:INFO\] (?=Skipped)|WARNING\] )(.*)", messages):
        warn(f"statement.tex: pandoc: {message}")

    def embedded(found: re.Match[str]) -> str:
        path = problem.picture(urllib.parse.unquote(html.unescape(found[1])))
        kind = mimetypes.guess_type(path.name)[0] or ""
        if not kind.startswith("image/"):
            raise KitError(f"a page cannot show {path}: expected a PNG, JPEG or SVG picture")
        return f'<img src="data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"'

    return re.sub(r'<(?:img|embed)\s+src="([^"]*)"', embedded, done.stdout.decode())


def groups_table(problem: Problem) -> str:
    rows = "".join(
        f"<tr><td>{escaped(name)}</td><td>{group.points:g}</td><td>{escaped(group.about)}</td></tr>\n"
        for name, group in problem.groups.items()
    )
    rule = "<p>A group's points go to a solution that passes all its cases.</p>"
    heading = "<tr><th>Group</th><th>Points</th><th>Cases</th></tr>"
    return rows and f"<h2>Groups</h2>\n{rule}\n<table>\n{heading}\n{rows}</table>"


def sample_boxes(number: int, case: Case) -> str:
    """A long sample gets smaller type, down to 6 pt, so that a page does not cut it in two."""
    if not case.answer:
        raise KitError(f"{case.input} is a sample, and has no answer")
    boxes = []
    for label, path in (("input", case.input), ("output", case.answer)):
        lines = [line.decode(errors="replace").expandtabs() for line in plain(path.read_bytes()).splitlines()]
        size = min(max(PAGE_POINTS / 1.15 / max(len(lines), 1), 6), 9.5)
        text = "\n".join(map(escaped, lines))
        boxes.append(
            f'<div><h3>Sample {label} {number}</h3><pre style="font-size: {size:.1f}pt">\n{text}</pre></div>'
        )
    return f'<section class="sample">{"".join(boxes)}</section>\n'
