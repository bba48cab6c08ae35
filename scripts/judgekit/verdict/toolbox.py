"""Builds and runs a problem's own programs."""

import copy
import functools
import re
from collections.abc import Iterable
from pathlib import Path

from ..build.builder import Builder
from ..build.graders import Graders
from ..build.source import Source
from ..errors import CompileError, KitError, MissingLanguageError, ToolError
from ..files import scratch_folder
from ..problem.model import Problem, Tool
from ..run.job import TOOL_LIMITS, Content, Job, Program, Run, fault_of, why_failed
from ..run.runner import Runner
from ..run.trace import Trace
from ..verdicts import Verdict
from .attempt import in_a_fresh_folder, starting_files

# The exit statuses with which a validator accepts, by its style.
ACCEPTING = {"kattis": (42,), "testlib": (0,), "": (0, 42)}


class Toolbox:
    """Builds and runs a problem's own programs. With `is_warm`, each run of a Python script is a fork."""

    def __init__(self, problem: Problem, runner: Runner, is_warm: bool = False) -> None:
        self.problem, self.runner, self.is_warm = problem, runner, is_warm
        self.builder = Builder(runner, problem.toolchain.include, problem.toolchain.host_rules)
        self.programs: dict[tuple[Source, bool], Program] = {}
        self.trace: Trace | None = None

    def traced(self, trace: Trace) -> "Toolbox":
        """Returns the same tools, whose jobs now have that trace."""
        tools = copy.copy(self)
        tools.trace = trace
        return tools

    def program(self, tool: Tool) -> Program:
        if (key := (tool.source, tool.is_a_solution)) not in self.programs:
            self.programs[key] = self.build(tool)
        return self.programs[key]

    def build_all(self, tools: Iterable[Tool]) -> None:
        self.runner.on_all_cores(self.program, list({tool.source: tool for tool in tools}.values()))

    def key_of(self, tool: Tool) -> object:
        """Returns all that a run of the tool depends on, apart from its input and what a trace will show."""
        return self.program(tool).identity, tool.role, tool.style, tool.arguments, tool.seconds

    def can_build(self, tool: Tool) -> bool:
        try:
            self.program(tool)
        except MissingLanguageError:
            return False
        return True

    def build(self, tool: Tool) -> Program:
        if (path := tool.source.path) and not path.exists():
            raise KitError(f"{path.parent} has no {path.stem}: expected a source such as {path.name}")
        graders = Graders(self.problem.toolchain.graders.all if tool.is_a_solution else ())
        try:
            program = self.builder._replace(graders=graders).build(tool.source)
        except CompileError as error:
            hint = "\n--include DIR names the folder that holds testlib.h" * (
                "testlib.h: No such" in str(error)
            )
            raise KitError(f"JE: {tool.role} does not compile\n{str(error).rstrip()}{hint}") from None
        # An interactor's end is told by its processes being gone, and a server's would stay.
        if self.is_warm and tool != self.problem.checking.interactor:
            from ..run.warm import warmed

            return warmed(program)
        return program

    def refuse_misprints(self, tool: Tool) -> None:
        """Refuses a program that is to write a case's file, and that has a format only Windows knows."""
        if found := windows_format_in(self.program(tool).folder):
            raise KitError(
                f"{tool.source.path or tool.source.typed} prints wrong numbers on Linux, so it can make no"
                f" file of a case: change {found} to {found.replace('I64', 'll')}"
            )

    def job(self, tool: Tool, source: Content | None = None) -> Job:
        program, limits = self.program(tool), TOOL_LIMITS._replace(seconds=tool.seconds)
        # A sanitizer's search for leaks fails under a trace, so no command's tools make it.
        program = program._replace(variables={**program.variables, "LSAN_OPTIONS": "detect_leaks=0"})
        return Job(program, tool.arguments, source, limits, trace=self.trace)

    def generate(self, generator: Tool, written_file: str = "") -> bytes:
        self.refuse_misprints(generator)
        job = self.job(generator)
        if not (written_file or self.problem.files.needs_fresh_folder):
            return succeeded(generator, job, self.runner.run(job)).output
        with scratch_folder() as folder:
            run = succeeded(generator, job, self.runner.run(job._replace(folder=folder)))
            if written_file and not (folder / written_file).is_file():
                raise ToolError(f"{generator.role} has written no file {written_file}")
            return (folder / written_file).read_bytes() if written_file else run.output

    def objection(self, validator: Tool, text: Content, case_files: Path | None = None) -> str | None:
        """Returns why the validator refuses the text, or None if it accepts it."""
        job = self.job(validator, text)
        if files_given := starting_files(self.problem, job.program, case_files):
            with in_a_fresh_folder(job, files_given) as job:
                run = self.runner.run(job)
        else:
            run = self.runner.run(job)
        if run.status in ACCEPTING[validator.style]:
            return None
        if (fault := fault_of(run, job.program, job.limits)) and fault.verdict != Verdict.RE:
            succeeded(validator, job, run)
        hint = ', which accepts only with style = "testlib"' if run.status == 0 else ""
        return f"{run.ending}{hint}\n{run.stderr}".rstrip()


@functools.cache
def windows_format_in(folder: Path | None) -> str:
    """Searches the compiled program, since a source often has such a format only under `#ifdef WIN32`."""
    program = folder / "program" if folder else None
    found = program and program.is_file() and re.search(rb"%[-+0-9]*I64[diux]", program.read_bytes())
    return found[0].decode() if found else ""


def succeeded(tool: Tool, job: Job, run: Run) -> Run:
    if run.status != 0:
        raise ToolError(f"{tool.role} failed: {why_failed(run, job)}\n{run.stderr}".rstrip())
    return run
