"""A package's statement, in LaTeX, with the files that it uses."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...console import warn
from ...errors import KitError
from ...problem.model import Problem, in_language
from ...text import safe
from ...verdict.scores import leaves
from ..latex import FORMULA, Statement, arguments_of, as_latex, picture
from ..pages.labels import numbered
from ..pages.page import words_in
from ..pages.statement import group_rules
from .portable import safe_name

TEX_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"} | {c: "\\" + c for c in "#$%&_{}"}
# A typeset sample is never broken. It may be about so many points high, less its heading's lines.
SAMPLE_HEIGHT, SAMPLE_HEADING_LINES = 545, 4
SAMPLE_WIDTH = 750  # The points of type at which one character would fill a line.
SMALLEST_TYPE, USUAL_TYPE = 4, 10


def statement_files(problem: Problem, statement: Statement, samples: Sequence[bytes]) -> dict[str, bytes]:
    """Returns a statement's files. `samples` holds the texts that the host will set after it."""
    latex, home = as_latex(statement), statement.path.parent
    used = [picture(statement, name) for name in arguments_of(latex, "includegraphics")]
    used += [home / (name if "." in name else f"{name}.tex") for name in arguments_of(latex, "input")]
    files = {str(inside(path, home)): path.read_bytes() for path in used}
    for name in files:
        if any(part != safe_name(part) for part in Path(name).parts) or name.lower().endswith(".svg"):
            warn(f"a host cannot use {safe(name)}: expected a Latin name with no space, and no SVG")
    title = escaped(in_language(problem.title, statement.language))
    text = f"\\problemname{{{title}}}\n\n{latex}{groups_section(problem, statement)}{sample_type(samples)}"
    return files | {f"problem.{statement.language}.tex": text.encode()}


def escaped(text: str) -> str:
    return "".join(TEX_ESCAPES.get(c, c) for c in safe(text))


def with_formulas(text: str) -> str:
    parts = re.split(f"({FORMULA})", text)
    parts[::2] = map(escaped, parts[::2])
    return "".join(parts)


def groups_section(problem: Problem, statement: Statement) -> str:
    """Returns the table of groups, as the kit's own page shows it, since a host does not show its groups."""
    if not problem.scoring.root:
        return ""
    words = words_in(statement.language)
    rows = [[words.table[key] for key in ("group", "points", "cases")]]
    rows += [
        [str(number), f"{group.points:g}", with_formulas(in_language(group.about, statement.language))]
        for number, group in numbered(leaves(problem.scoring.root))
    ]
    lines = [
        rf"\section*{{{words.table['groups']}}}",
        *(f"{escaped(sentence)}\n" for sentence in group_rules(problem, words)),
        r"\begin{tabular}{|c|c|p{10cm}|} \hline",
        *(" & ".join(row) + r" \\ \hline" for row in rows),
        r"\end{tabular}",
    ]
    return "\n" + "\n".join(lines) + "\n"


def sample_type(texts: Sequence[bytes]) -> str:
    """Returns LaTeX that sizes the typewriter font so that the samples, which come after it, fit a page."""
    height = max((text.count(b"\n") for text in texts), default=1)
    width = max((len(line) for text in texts for line in text.splitlines()), default=1)
    size = min(SAMPLE_HEIGHT / (height + SAMPLE_HEADING_LINES), SAMPLE_WIDTH / max(width, 1))
    if size < SMALLEST_TYPE:
        warn("a sample is too large for a page, and will be cut off in the typeset statement")
    points = f"{max(size, SMALLEST_TYPE):.1f}"
    font = rf"\fontfamily{{\ttdefault}}\fontsize{{{points}}}{{{points}}}\selectfont"
    return f"\n\\def\\ttfamily{{{font}}}\n" if size < USUAL_TYPE else ""


def inside(path: Path, folder: Path) -> Path:
    if ".." in path.parts or not path.is_relative_to(folder):
        raise KitError(
            f"the statement uses {path}, and a package can hold only what is in the problem's folder"
        )
    return path.relative_to(folder)
