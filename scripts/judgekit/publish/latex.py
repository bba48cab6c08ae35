"""Reads a statement, in LaTeX or in Markdown, and gives it as plain LaTeX or as HTML."""

import functools
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..console import warn
from ..errors import KitError
from ..problem.model import Problem
from ..text import plain
from .pages.page import words_in

# Polygon's commands and Kattis's environments, and the keys of their words.
HEADINGS = {
    **{"InputFile": "input", "OutputFile": "output", "Interaction": "interaction", "Scoring": "scoring"},
    **{"Note": "note", "Notes": "note", "Explanation": "explanation", "Explanations": "explanation"},
}
ENVIRONMENTS = {"Input": "input", "Output": "output", "Interaction": "interaction"}
STRAIGHT_QUOTES = str.maketrans({"'": r"\textquotesingle{}", "`": r"\textasciigrave{}"})
# Where a command is none: verbatim text, an escaped sign, and a comment.
INERT = (
    r"\\verb\*?(?P<mark>[^a-zA-Z]).*?(?P=mark)"
    r"|\\begin\{(?P<kind>verbatim|lstlisting)\}(?s:.*?)\\end\{(?P=kind)\}"
    r"|\\[\\%]|%.*"
)
ARGUMENT = r"\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
# As pandoc has it: `$5 or $6` is none.
FORMULA = r"\$[^\s$](?:[^$]*[^\s$\\])?\$(?!\d)"
# With none of the extensions that would pass a text on as HTML or LaTeX, or add attributes to it.
MARKDOWN = (
    "markdown_strict-raw_html+tex_math_dollars+pipe_tables+backtick_code_blocks+fenced_code_blocks"
    "+all_symbols_escapable+intraword_underscores+lists_without_preceding_blankline+strikeout+startnum"
)


class Statement(NamedTuple):
    path: Path
    language: str
    text: str

    @property
    def is_markdown(self) -> bool:
        return self.path.suffix == ".md"


def statement_of(problem: Problem, wanted: str | None) -> Statement:
    authoring = problem.authored()
    statements = authoring.statements
    if not statements:
        raise KitError(f"{problem.folder} has no statement.tex or statement.md")
    language = next(code for code in (wanted, authoring.language, *statements) if code in statements)
    assert language
    if wanted and language != wanted:
        warn(f"{problem.name} has no statement.{wanted}.tex or .md, so its statement is in '{language}'")
    path = statements[language]
    try:
        return Statement(path, language, plain(path.read_bytes()).decode().replace("\r\n", "\n"))
    except UnicodeError as error:
        raise KitError(f"{path}: expected UTF-8: {error}") from None


def replaced(latex: str, pattern: str, replacement: Callable[[re.Match[str]], str]) -> str:
    """Replaces a pattern wherever it is a command. The replacement sees the groups of the pattern alone."""

    def replace(found: re.Match[str]) -> str:
        command = found["command"] is not None and re.fullmatch(pattern, found["command"])
        return replacement(command) if command else found[0]

    return re.sub(f"{INERT}|(?P<command>{pattern})", replace, latex)


def arguments_of(latex: str, command: str) -> list[str]:
    found: list[str] = []

    def note(match: re.Match[str]) -> str:
        found.append(match[1])
        return ""

    replaced(latex, rf"\\{command}\*?(?:\[[^\]]*\])?{ARGUMENT}", note)
    return found


def without_macros(statement: Statement) -> str:
    """Turns Polygon's and Kattis's macros into plain LaTeX, unless the statement defines them itself."""
    latex, words = statement.text, words_in(statement.language).table
    own = set(re.findall(r"\\(?:(?:re)?new(?:command|environment)\*?\{?|def)\\?(\w+)", latex))

    def heading(key: str) -> str:
        return f"\n\\section*{{{words[key]}}}\n"

    def illustration(found: re.Match[str]) -> str:
        picture = f"\\includegraphics[width={found[1]}\\textwidth]{{{found[2]}}}"
        return f"\\begin{{center}}\n{picture}\n\n{found[3]}\n\\end{{center}}\n"

    commands, environments = (
        "|".join(sorted(set(names) - own)) or "(?!)" for names in (HEADINGS, ENVIRONMENTS)
    )
    latex = replaced(
        latex, rf"\\({commands})(?![a-zA-Z])(?:\{{\}})?", lambda found: heading(HEADINGS[found[1]])
    )
    latex = replaced(latex, rf"\\begin\{{({environments})\}}", lambda found: heading(ENVIRONMENTS[found[1]]))
    latex = replaced(latex, rf"\\end\{{(?:{environments}|problem)\}}", lambda _: "")
    # The kit adds the title, the limits and the samples.
    latex = (
        latex if own & {"Example", "Examples"} else replaced(latex, r"\\Examples?(?![a-zA-Z])", lambda _: "")
    )
    latex = replaced(
        latex, rf"\\problemname{ARGUMENT}|\\begin\{{problem\}}(?:{ARGUMENT}){{4,6}}", lambda _: ""
    )
    latex = replaced(latex, rf"\\illustration{ARGUMENT * 3}", illustration)
    typewriter = "texttt" if "t" in own else "(?:t|texttt)"
    latex = replaced(latex, rf"\\{typewriter}{ARGUMENT}", lambda found: f"\\texttt{{{literal(found[1])}}}")
    latex = replaced(latex, r"<<([^<>$\s][^<>$\n]*)>>", lambda found: f"\u00ab{found[1]}\u00bb")
    return replaced(latex, r'"---', lambda _: "---")


def literal(typewritten: str) -> str:
    """Keeps TeX from setting two hyphens as a dash, or a quotation mark as a curly one."""
    parts = re.split(r"(\$[^$]*\$|\\.)", typewritten)  # A formula and an escaped sign stay as they are.
    for place in range(0, len(parts), 2):
        parts[place] = re.sub(r"([-<>,])(?=\1)", r"\1{}", parts[place]).translate(STRAIGHT_QUOTES)
    return "".join(parts)


def with_quotes_for_pandoc(latex: str) -> str:
    """Gives the straight quotation marks by their codes, since pandoc drops TeX's names for them."""
    for code, name in STRAIGHT_QUOTES.items():
        latex = latex.replace(name, f"^^{code:02x}")
    return latex


def without_comments(markdown: str) -> str:
    """Removes the comments from Markdown, apart from those that are shown as code."""
    return re.sub(r"(?s)(`+).*?\1|<!--.*?-->", lambda found: found[0] if found[1] else "", markdown)


def require_pandoc() -> None:
    if not shutil.which("pandoc"):
        raise KitError("converting the statement needs pandoc: install it, as with `apt install pandoc`")


def converted(statement: Statement, *options: str) -> str:
    require_pandoc()
    text, form = (
        (without_comments(statement.text), MARKDOWN)
        if statement.is_markdown
        else (with_quotes_for_pandoc(without_macros(statement)), "latex")
    )
    command = ["pandoc", f"--from={form}", "--no-highlight", "--verbose", *options]
    done = subprocess.run(
        command, input=text.encode(), cwd=statement.path.parent, capture_output=True, check=False
    )
    messages = done.stderr.decode(errors="replace")
    if done.returncode != 0:
        raise KitError(f"pandoc cannot convert {statement.path}\n{messages}")
    for message in re.findall(r"(?m)^\[(?:INFO\] (?=Skipped)|WARNING\] )(.*)", messages):
        warn(f"{statement.path.name}: pandoc: {message}")
    return done.stdout.decode()


def heading_shift(statement: Statement) -> int:
    """Returns how many levels a statement's highest headings lie below the first level."""
    prose = re.sub(r"(?ms)^```.*?^```", "", statement.text) if statement.is_markdown else ""
    return min((len(marks) for marks in re.findall(r"(?m)^(#+) ", prose)), default=1) - 1


def as_html(statement: Statement) -> str:
    """Returns a statement as HTML, with its headings one level below the title."""
    return converted(
        statement, "--to=html5", "--mathml", f"--shift-heading-level-by={1 - heading_shift(statement)}"
    )


@functools.cache
def as_mathml(formula: str) -> str:
    """Returns a formula as MathML, or an empty text if pandoc fails: marks matter more than a formula."""
    if not shutil.which("pandoc"):
        warn(f"{formula} is shown as it is typed, since pandoc is not installed")
        return ""
    html = converted(Statement(Path("about.md"), "en", formula), "--to=html5", "--mathml")
    return found[0] if (found := re.search(r"(?s)<math.*</math>", html)) else ""


def as_latex(statement: Statement) -> str:
    if not statement.is_markdown:
        return without_macros(statement).lstrip("\n")
    latex = converted(statement, "--to=latex", f"--shift-heading-level-by={-heading_shift(statement)}")
    latex = re.sub(r"\\((?:sub)*section)\{", r"\\\1*{", latex).replace("\\tightlist\n", "")
    # The hosts load neither longtable nor booktabs.
    latex = re.sub(r"\\begin\{longtable\}\[\]", r"\\begin{tabular}", latex).replace(
        "\\end{longtable}", "\\end{tabular}"
    )
    latex = re.sub(r"\\(?:top|mid|bottom)rule(?:\(\)|\\noalign\{\})?", r"\\hline", latex)
    return re.sub(r"\\end(?:head|firsthead|foot|lastfoot)\n", "", latex)


def picture(statement: Statement, name: str) -> Path:
    """Finds a picture by the name that LaTeX gives it, in which the suffix may be left out."""
    folder = statement.path.parent
    for suffix in ("", ".png", ".jpg", ".jpeg", ".svg", ".pdf"):
        if (path := folder / (name + suffix)).is_file():
            return path
    raise KitError(f"the statement shows the picture '{name}', which is not in {folder}")
