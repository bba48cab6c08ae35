"""Makes the cases that a problem only describes."""

from collections.abc import Sequence
from pathlib import Path

from ..build import cache
from ..build.ingredients import Stamps, digest
from ..console import show_progress
from ..errors import KitError, ToolError
from ..problem.model import Case, Tool
from ..run.trace import Trace
from .judge import Judge
from .kept import digest_of


def prepared_cases(judge: Judge, cases: Sequence[Case]) -> list[Case]:
    recipes = [case.recipe for case in cases if case.recipe]
    if not recipes:
        return list(cases)
    judge.tools.build_all(tool for recipe in recipes for tool in (recipe.generator, recipe.answerer) if tool)
    return judge.runner.on_all_cores(lambda case: prepared_case(judge, case), cases)


def prepared_case(judge: Judge, case: Case) -> Case:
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

    def fill(folder: Path) -> Stamps | None:
        show_progress(f"generating {case.name}")
        tools = judge.tools.traced(trace := Trace())
        (folder / name).write_bytes(tools.generate(generator, written_file))
        return cache.ingredients_in(trace)

    settings = (name, judge.tools.key_of(generator), written_file, judge.problem.files.needs_fresh_folder)
    return cache.kept("generated", digest(repr(settings)), fill).folder / name


def generated_answer(judge: Judge, case: Case, answerer: Tool) -> Path:
    name = case.name.rpartition("/")[2] + ".ans"

    def fill(folder: Path) -> Stamps | None:
        show_progress(f"answering {case.name}")
        (folder / name).write_bytes(judge.traced(trace := Trace()).answer(answerer, case)[0])
        return cache.ingredients_in(trace)

    # A checker has no part in making an answer.
    unchecked = case._replace(checking=case.checking._replace(checkers=()))
    settings, contents = judge.key_of(judge.tools.program(answerer), unchecked)
    key = digest(name, repr(settings), *map(digest_of, contents))
    # A solution is not traced, so --fresh is the way to have it read a changed file of data.
    return cache.kept("generated", key, fill, is_fresh=bool(judge.kept and judge.kept.is_fresh)).folder / name
