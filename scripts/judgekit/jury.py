"""A problem's own programs, and the cases that they make."""

import fnmatch
import os
import shutil
from pathlib import Path

from .cases import Case, CaseFolder
from .console import show_progress, warn
from .judging import Judge, Verdict, fault_of, why_failed
from .programs import Program
from .runner import TOOL_LIMITS, Limits, Run, Slot
from .workspace import CACHE, CompileError, KitError, digest, shipped_cases, shipped_program, store


class ToolError(KitError):
    """A generator, a validator or a brute force has failed."""


class Jury:
    """Each of `chosen` replaces the problem's program for that role."""

    def __init__(self, judge: Judge, **chosen: str | None) -> None:
        self.judge, self.problem, self.runner = judge, judge.problem, judge.runner
        self.chosen = {role: words for role, words in chosen.items() if words}
        self.programs: dict[str, Program] = {}

    def has(self, role: str) -> bool:
        return role in self.chosen or bool(self.problem.find(role))

    def program(self, role: str) -> Program:
        """Where there is no slow solution, the main one stands in."""
        if role not in self.programs:
            builder, roles = self.judge.builder, [role, "main"] if role == "slow" else [role]
            try:
                words = self.chosen.get(role)
                self.programs[role] = (
                    builder.from_words(words) if words else builder.from_file(self.problem.source_of(*roles))
                )
            except CompileError as error:
                raise KitError(f"{title_of(role)} does not compile\n{error}") from None
        return self.programs[role]

    def own_solution(self) -> Program:
        if self.problem.is_shipped:
            return Program(shipped_program(self.problem.name))
        return self.judge.builder.from_file(self.problem.source_of("main"))

    def generate(self, seed: int, arguments: list[str]) -> bytes:
        is_seed_last = "generator" in self.chosen or self.problem.style == "testlib"
        words = [*arguments, str(seed)] if is_seed_last else [str(seed), *arguments]
        return succeeded("generator", self.runner.run([*self.program("generator").command, *words])).output

    def answer(self, source: Path, limits: Limits = TOOL_LIMITS) -> Run:
        return succeeded(
            "slow",
            self.judge.run(self.program("slow"), Case("", source, None), limits, is_jurys=True)[0],
            limits,
        )

    def objection(self, text: bytes) -> str | None:
        """Why the validator does not take the text for the judge's strict input, if it does not."""
        run = self.runner.run(self.program("validator").command, self.runner.hold(Slot.INPUT, text))
        accepting = (
            (0, 42) if "validator" in self.chosen else (0,) if self.problem.style == "testlib" else (42,)
        )
        if run.status in accepting:
            return None
        if (fault := fault_of(run, TOOL_LIMITS)) and fault[0] != Verdict.RE:
            succeeded("validator", run)
        hint = ', which accepts only with style = "testlib"' if run.status == 0 else ""
        return f"{run.ending}{hint}\n{run.stderr}".rstrip()

    def strict_cases(self) -> list[Case]:
        """The judge's input: fit for anyone's solution."""
        return cases_in(self.problem.tests, self.problem.case_prefix) + self.generated_cases()

    def extended_cases(self) -> list[Case]:
        return (
            cases_in(shipped_cases(self.problem.name) / "extended", "extended/")
            if self.problem.is_shipped
            else []
        )

    def generated_cases(self) -> list[Case]:
        """They are kept until a file of the problem changes."""
        if not self.problem.generated:
            return []
        folder = CACHE / "generated" / digest(str(self.problem.folder)) / self.fingerprint()
        if not folder.exists():
            for stale in folder.parent.glob("*"):
                if stale != folder:
                    shutil.rmtree(stale, ignore_errors=True)
        cases = []
        for name, (seed, arguments) in self.problem.generated.items():
            stem = name.replace("/", "%")
            source, answer = folder / f"{stem}.in", folder / f"{stem}.ans"
            if not answer.exists():
                show_progress(f"generating {name}")
                try:
                    store(answer, self.answer(store(source, self.generate(seed, arguments))).output)
                except ToolError as error:
                    raise KitError(f"generated/{name}: {error}") from None
            cases.append(Case(f"generated/{name}", source, answer))
        return cases

    def fingerprint(self) -> str:
        """A generator may read any file in the problem's folder, and a header from anywhere."""
        marks = (
            [*self.program("generator").command, *self.program("slow").command]
            if not self.problem.is_shipped
            else []
        )
        seen = {self.problem.tests.resolve(), CACHE.resolve()}
        for folder, inner, files in os.walk(self.problem.file(""), followlinks=True):
            seen.add(Path(folder).resolve())
            inner[:] = sorted(
                name
                for name in inner
                if not name.startswith((".", "__pycache__")) and Path(folder, name).resolve() not in seen
            )
            for path in (Path(folder, name) for name in sorted(files)):
                if path.exists():
                    marks.append(f"{path} {path.stat().st_size} {path.stat().st_ctime_ns}")
        return digest(*marks)

    def samples(self, cases: list[Case]) -> list[Case]:
        """Those that `samples` names, or else those whose names begin with `sample`."""
        if self.problem.samples is None:
            return [case for case in cases if case.name.lower().startswith("sample")]
        by_name = {case.name: case for case in cases}
        names = [self.problem.case_prefix + name for name in self.problem.samples]
        if missing := [name for name in names if name not in by_name]:
            raise KitError(f"samples: there is no case {missing[0]}")
        return [by_name[name] for name in names]

    def groups(self, cases: list[Case]) -> dict[str, list[str]]:
        """The names of each group's cases."""
        names = [case.name for case in cases]
        members: dict[str, list[str]] = {}
        for name, group in self.problem.groups.items():
            for pattern in group.cases:
                if not (matches := fnmatch.filter(names, pattern)):
                    raise KitError(f"groups.{name}: no case matches '{pattern}'")
                members.setdefault(name, []).extend(matches)
        return members


def cases_in(folder: Path, prefix: str = "") -> list[Case]:
    found = CaseFolder(folder, prefix)
    for note in found.notes:
        warn(note)
    return found.cases


def title_of(role: str) -> str:
    return "the brute force" if role == "slow" else f"the {role}"


def succeeded(role: str, run: Run, limits: Limits = TOOL_LIMITS) -> Run:
    if run.status != 0:
        raise ToolError(f"{title_of(role)} failed: {why_failed(run, limits)}\n{run.stderr}".rstrip())
    return run
