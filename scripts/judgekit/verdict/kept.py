"""Keeps what runs have shown, for `verify`, `grade`, `export` and a time limit that follows from a rule."""

import base64
import functools
import hashlib
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from ..build import cache
from ..build.ingredients import digest
from ..build.languages import key_of
from ..files import is_litter
from ..run.job import Content, Program
from ..run.trace import Trace

Value = TypeVar("Value")
KIT = Path(__file__).parents[1]
LARGE_BYTES = 1 << 20
IMPORT_PATH_VARIABLES = ("PYTHONPATH", "NODE_PATH")


@functools.cache
def this_kit() -> str:
    """Returns a digest of the kit's own sources, since another version may judge otherwise."""
    paths = (path for path in sorted(KIT.rglob("*")) if path.suffix in (".py", ".hpp"))
    return digest(*map(cache.stamp_of, paths))


@functools.cache
def digest_at(path: Path, stamp: str) -> str:
    """Reads a file once in a command, and a large one once for as long as its stamp holds."""
    is_large = path.stat().st_size > LARGE_BYTES
    if is_large and (record := cache.recall("results", digest(stamp))):
        return str(record["digest"])
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if is_large and cache.stamp_of(path) == stamp:
        cache.remember("results", digest(stamp), {"digest": found})
    return found


def digest_of(content: Content | None) -> str:
    if isinstance(content, Path):
        return digest_at(content, cache.stamp_of(content))
    return "" if content is None else hashlib.sha256(content).hexdigest()


@functools.cache
def sources_below(folder: Path, language: str) -> str:
    stamps, visited = [], set()
    for inside, folders, names in os.walk(folder, followlinks=True):
        real_path = os.path.realpath(inside)
        if real_path in visited:  # Links may loop.
            stamps.append(f"{inside} is {real_path}")
            folders.clear()
            continue
        visited.add(real_path)
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = (Path(inside, name) for name in names if not is_litter(name))
        stamps += [cache.stamp_of(path) for path in paths if key_of(path) == language]
    return digest(*sorted(stamps))


def solution_key(solution: Program, problem_folder: Path | None) -> str:
    """Returns a digest of what a solution is. Its runs are not traced, so all that it may import counts."""
    if not (solution.imports_from and solution.source):
        return solution.identity
    folders = [solution.imports_from]
    if problem_folder and solution.imports_from.is_relative_to(problem_folder):
        folders = [problem_folder]
    if solution.source.is_symlink():  # A script imports from where the link leads.
        folders.append(solution.source.resolve().parent)
    for name in IMPORT_PATH_VARIABLES:
        folders += map(Path, filter(None, solution.variables.get(name, "").split(os.pathsep)))
    return digest(solution.identity, *(sources_below(folder, key_of(solution.source)) for folder in folders))


class KeptResults:
    """Results in the cache. It is safe to share between threads. A fresh one keeps, and reuses nothing."""

    def __init__(self, is_fresh: bool = False) -> None:
        self.is_fresh = is_fresh
        self.lock = threading.Lock()
        self.reused_results = self.results = 0

    def get(
        self,
        settings: object,
        contents: Sequence[Content | None],
        make: Callable[[Trace], Value],
        is_sure: Callable[[Value], bool] = lambda _: True,
    ) -> tuple[Value, bool]:
        """Returns the value, and whether it was reused.

        `settings` and `contents` are all that the kit gives the runs. `make` gets a trace for those runs that
        are not timed, and its value is kept only if `is_sure` says that another run would give the same.
        """
        import pickle  # It is slow to load, and `test` has no need of it.

        paths = [content for content in contents if isinstance(content, Path)]
        stamps = list(map(cache.stamp_of, paths))
        key = digest(this_kit(), repr(settings), *map(digest_of, contents))
        if not self.is_fresh and (record := cache.current_record("results", key)):
            earlier: Value = pickle.loads(base64.b64decode(record["value"]))
            return earlier, True
        cache.forget("results", key)
        value = make(trace := Trace())
        ingredients = cache.ingredients_in(trace, given={str(path.absolute()) for path in paths})
        if ingredients is not None and is_sure(value) and stamps == list(map(cache.stamp_of, paths)):
            cache.keep("results", key, {"value": base64.b64encode(pickle.dumps(value)).decode()}, ingredients)
        return value, False

    def count(self, was_reused: bool) -> None:
        with self.lock:
            self.results += 1
            self.reused_results += was_reused

    @property
    def summary(self) -> str:
        return f"{self.reused_results} of {self.results} results are reused: --fresh runs them all again"
