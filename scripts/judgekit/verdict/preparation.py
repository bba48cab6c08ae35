"""Makes the cases that a problem only describes."""

from collections.abc import Sequence
from pathlib import Path

from ..build import cache
from ..build.ingredients import digest
from ..console import show_progress
from ..errors import KitError, ToolError
from ..problem.model import Case, Tool
from .judge import Judge
from .memory import digest_of


def made(judge: Judge, cases: Sequence[Case]) -> list[Case]:
    recipes = [case.recipe for case in cases if case.recipe]
    if not recipes:
        return list(cases)
    judge.tools.build_all(tool for recipe in recipes for tool in (recipe.generator, recipe.answerer) if tool)
    return judge.runner.on_all_cores(lambda case: make(judge, case), cases)


def make(judge: Judge, case: Case) -> Case:
    if not case.recipe:
        return case
    generator, answerer, written_file = case.recipe
    try:
        if generator:
            case = case._replace(input=generated_input(judge, case, generator, written_file))
        if answerer:
            case = case._replace(answer=generated_answer(judge, case, answerer))
    except ToolError as error:
        files = " and ".join(
            tool.source.path.name for tool in (generator, answerer) if tool and tool.source.path
        )
        raise KitError(f"{case.name}, made by {files}: {error}") from None
    return case._replace(recipe=None)


def generated_input(judge: Judge, case: Case, generator: Tool, written_file: str) -> Path:
    name = case.name.rpartition("/")[2] + ".in"

    def fill(folder: Path) -> None:
        show_progress(f"generating {case.name}")
        (folder / name).write_bytes(judge.tools.generate(generator, written_file))

    about = (name, judge.tools.about(generator), written_file, judge.problem.files.needs_fresh_folder)
    return cache.kept("generated", digest(repr(about)), fill) / name


def generated_answer(judge: Judge, case: Case, answerer: Tool) -> Path:
    name = case.name.rpartition("/")[2] + ".ans"

    def fill(folder: Path) -> None:
        show_progress(f"answering {case.name}")
        (folder / name).write_bytes(judge.answer(answerer, case)[0])

    # A checker has no part in making an answer.
    about, contents = judge.about(
        judge.tools.program(answerer), case._replace(checking=case.checking._replace(checkers=()))
    )
    return cache.kept("generated", digest(name, repr(about), *map(digest_of, contents)), fill) / name
