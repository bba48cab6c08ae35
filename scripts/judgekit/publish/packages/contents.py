"""What goes into a package of any format: the cases, the comparison, the solutions and the statement."""

import re
from pathlib import Path
from typing import NamedTuple

from ...build.languages import key_of
from ...console import warn
from ...errors import CompileError, KitError, MissingLanguageError
from ...problem.cases import samples_among
from ...problem.model import Case, Solution, in_language
from ...run.job import Content, bytes_of
from ...text import plain, safe
from ...verdict.judge import Judge
from ...verdict.preparation import made
from ...verdicts import Verdict
from ...verify.record import Cases, Record
from ..latex import arguments_of, as_latex, picture, statement_of
from .naming import short_name_of
from .portable import VALIDATOR_LANGUAGES, Files, any_case_checker, path_of, safe_name, validator_files

TEX_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"} | {c: "\\" + c for c in "#$%&_{}"}
# A typeset sample is never broken. It may be about so many points high, less its heading's lines.
SAMPLE_HEIGHT, SAMPLE_HEADING_LINES = 545, 4
SAMPLE_WIDTH = 750  # The points of type at which one character would fill a line.
SMALLEST_TYPE, USUAL_TYPE = 4, 10


class Placed(NamedTuple):
    solution: Solution
    verdict: Verdict  # That of the first case it fails, in the package's order.


class Contents:
    def __init__(self, judge: Judge, language: str | None) -> None:
        self.judge, self.problem = judge, judge.problem
        problem, checking = judge.problem, judge.problem.checking
        self.authoring = problem.authored()
        if checking.interactor:
            raise KitError(f"{problem.name} is an interactive problem, which cannot be exported")
        for checker in checking.checkers:
            if key_of(path_of(checker.source)) not in VALIDATOR_LANGUAGES:
                raise KitError(
                    f"{checker.source.path}: a package can hold only a checker in C, C++ or Python"
                )
        self.short_name = short_name_of(problem)
        self.statement = statement_of(problem, language)
        self.title = in_language(problem.title, self.statement.language)

        cases = made(judge, problem.find_cases())
        self.samples = samples_among(problem, cases)
        self.secret = [case for case in cases if case not in self.samples]
        if not self.secret:
            raise KitError(f"a package needs a case that is no sample, and {problem.case_folder} has none")
        self.data = self.data_files()
        self.answers = [content for name, content in self.data.items() if name.endswith(".ans")]
        self.checker = self.checker_files()
        held = [tool for tool in problem.validators if key_of(path_of(tool.source)) in VALIDATOR_LANGUAGES]
        self.validator = validator_files(problem, held[0], is_checker=False) if held else {}

    def data_files(self) -> dict[str, bytes]:
        """Secret cases are numbered, to keep their order."""
        digits = max(3, len(str(len(self.secret))))
        stems = {
            f"secret/{number:0{digits}}-{self.name_of(case)}": case
            for number, case in enumerate(self.secret, 1)
        }
        names = [self.name_of(case) for case in self.samples]
        if sorted(set(names)) != names:
            names = [f"{number:02}-{name}" for number, name in enumerate(names, 1)]
        stems |= {f"sample/{name}": case for name, case in zip(names, self.samples, strict=True)}
        files: dict[str, bytes] = {}
        for stem, case in stems.items():
            if case.answer is None:
                raise KitError(f"{case.input!s} has no answer")
            # In an exact comparison, a line end that we added would fail every right solution.
            ends_as_it_is = case.checking.comparison.minds_spaces
            files[f"data/{stem}.in"] = unix_text(case.input)
            files[f"data/{stem}.ans"] = unix_text(case.answer, ends_as_it_is)
        return files

    def name_of(self, case: Case) -> str:
        prefix = self.authoring.case_prefix or "sample/"
        return safe_name(re.sub(f"^(?:{prefix}|generated/)", "", case.name)).replace(".", "_")

    def checker_files(self) -> Files:
        """Empty where the format's own comparison will do."""
        checking = self.problem.checking
        if checking.checkers:
            return validator_files(self.problem, checking.checkers[0], is_checker=True)
        is_past_ascii = checking.comparison.folds and not all(answer.isascii() for answer in self.answers)
        return any_case_checker(checking.comparison) if is_past_ascii else {}

    def comparison_flags(self) -> list[str]:
        comparison = self.problem.checking.comparison
        flags = [] if comparison.folds else ["case_sensitive"]
        flags += ["space_change_sensitive"] if comparison.minds_spaces else []
        flags += [] if comparison.absolute is None else ["float_tolerance", repr(comparison.absolute)]
        return [] if self.checker else flags

    def solutions(self) -> list[Placed]:
        solutions = [] if self.problem.uses_files else self.problem.solutions
        by_name = {solution.name: solution for solution in solutions}
        return [Placed(solution, self.verdict_of(solution)) for solution in by_name.values()]

    def verdict_of(self, solution: Solution) -> Verdict:
        """A host runs the samples first, and a label may allow several verdicts. Then only a run can tell."""
        allowed = sorted(solution.rules[0].first - {Verdict.PARTIAL})
        cases = [*self.samples, *self.secret]
        if allowed == [Verdict.AC]:
            return Verdict.AC
        try:
            program = self.judge.builder().build(solution.source)
        except (CompileError, MissingLanguageError, OSError):
            return allowed[-1]
        # Past the samples, the order is the one in which `verify` has held it to a lone verdict.
        failure = Record(
            self.judge, program, Cases(cases if len(allowed) > 1 else self.samples)
        ).first_failure()
        if failure and failure.verdict != Verdict.JE:
            return failure.verdict
        return Verdict.AC if Verdict.AC in allowed else allowed[-1]

    def losses(self) -> list[str]:
        problem = self.problem
        names = " and ".join(filter(None, (problem.input_file, problem.output_file)))
        no_files = (
            f"a package knows only the standard streams, and not {names}. So the solutions are left out:"
            " add an accepted one that uses the streams, and see that the statement names no file"
        )
        no_line_end = "an answer has no last line end, which an exact comparison keeps and the host warns of"
        losses = {
            "the package is pass-fail, and has no groups": bool(problem.scoring),
            "the package has no input validator: it can hold one in C, C++ or Python": not self.validator,
            "the package has no sample": not self.samples,
            no_files: problem.uses_files,
            no_line_end: any(answer and not answer.endswith(b"\n") for answer in self.answers),
        }
        return [loss for loss, applies in losses.items() if applies]

    def statement_files(self, folder: str) -> dict[str, bytes]:
        latex, home = as_latex(self.statement), self.statement.path.parent
        used = [picture(self.statement, name) for name in arguments_of(latex, "includegraphics")]
        used += [home / (name if "." in name else f"{name}.tex") for name in arguments_of(latex, "input")]
        files = {f"{folder}/{inside(path, home)}": path.read_bytes() for path in used}
        title = "".join(TEX_ESCAPES.get(c, c) for c in safe(self.title))
        text = f"\\problemname{{{title}}}\n\n{latex}{self.sample_type()}"
        return files | {f"{folder}/problem.{self.statement.language}.tex": text.encode()}

    def sample_type(self) -> str:
        """The samples are set after the statement, in the typewriter font that it leaves."""
        texts = [content for name, content in self.data.items() if name.startswith("data/sample/")]
        height = max((text.count(b"\n") for text in texts), default=1)
        width = max((len(line) for text in texts for line in text.splitlines()), default=1)
        size = min(SAMPLE_HEIGHT / (height + SAMPLE_HEADING_LINES), SAMPLE_WIDTH / max(width, 1))
        if size < SMALLEST_TYPE:
            warn("a sample is too large for a page, and will be cut off in the typeset statement")
        points = f"{max(size, SMALLEST_TYPE):.1f}"
        font = rf"\fontfamily{{\ttdefault}}\fontsize{{{points}}}{{{points}}}\selectfont"
        return f"\n\\def\\ttfamily{{{font}}}\n" if size < USUAL_TYPE else ""


def unix_text(content: Content, ends_as_it_is: bool = False) -> bytes:
    text = plain(bytes_of(content)).replace(b"\r\n", b"\n")
    return text if ends_as_it_is or not text or text.endswith(b"\n") else text + b"\n"


def inside(path: Path, folder: Path) -> Path:
    if ".." in path.parts or not path.is_relative_to(folder):
        raise KitError(
            f"the statement uses {path}, and a package can hold only what is in the problem's folder"
        )
    return path.relative_to(folder)
