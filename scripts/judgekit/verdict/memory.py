"""Keeps what runs have shown, for `verify`, `grade` and a time limit that follows from a rule."""

import base64
import functools
import hashlib
import pickle
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from ..build import cache
from ..build.ingredients import digest
from ..run.job import Content

Value = TypeVar("Value")
KIT = Path(__file__).parents[1]
LARGE_BYTES = 1 << 20


@functools.cache
def this_kit() -> str:
    """Another version may judge otherwise."""
    return digest(
        *(cache.stamp_of(path) for path in sorted(KIT.rglob("*")) if path.suffix in (".py", ".hpp"))
    )


@functools.lru_cache(1024)
def digest_at(path: Path, stamp: str) -> str:
    """A large file is read once for as long as its stamp holds."""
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


class Memory:
    """Safe to share between threads. A fresh one uses nothing that was kept, and keeps what it finds."""

    def __init__(self, is_fresh: bool = False) -> None:
        self.is_fresh = is_fresh
        self.lock = threading.Lock()
        self.reused_results = self.results = 0

    def kept(
        self,
        about: object,
        contents: Sequence[Content | None],
        make: Callable[[], Value],
        is_sure: Callable[[Value], bool] = lambda _: True,
    ) -> tuple[Value, bool]:
        """Also tells whether it was reused. `about` and `contents` are all that the kit gives the runs."""
        paths = [content for content in contents if isinstance(content, Path)]
        stamps = list(map(cache.stamp_of, paths))
        key = digest(this_kit(), repr(about), *map(digest_of, contents))
        if not self.is_fresh and (record := cache.current_record("results", key)):
            earlier: Value = pickle.loads(base64.b64decode(record["value"]))
            return earlier, True
        cache.forget("results", key)
        with cache.making("results", key, {str(path.absolute()) for path in paths}) as new:
            value = make()
            if is_sure(value) and stamps == list(map(cache.stamp_of, paths)):
                new["value"] = base64.b64encode(pickle.dumps(value)).decode()
        return value, False

    def count(self, was_reused: bool) -> None:
        with self.lock:
            self.results += 1
            self.reused_results += was_reused

    @property
    def summary(self) -> str:
        return f"{self.reused_results} of {self.results} results are reused: --fresh runs them all again"
