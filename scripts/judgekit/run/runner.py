"""Runs jobs, each thread through wardens of its own."""

import collections
import contextlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from ..errors import KitError
from .channel import Channel
from .job import Job, Program, Run
from .sandbox import Sandbox, SandboxError, not_working, sandbox_without

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
# So many outcomes a thread may wait to be taken, which keeps the threads busy behind a slow item.
LEAD = 32


class Runner:
    """Runs jobs, and is safe to share between threads.

    Leaving its `with` block ends all that it has started.
    """

    def __init__(self, find_warden: Callable[[], Path]) -> None:
        self.find_warden = find_warden
        self.channels: dict[tuple[int, bool], Channel] = {}
        self.lock = threading.Lock()
        self.is_stopped = False

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for channel in self.channels.values():
            channel.replies.close()  # Only now is no thread left that could be reading it.

    def stop(self) -> None:
        with self.lock:
            self.is_stopped = True
        for channel in self.channels.values():
            channel.dismiss()

    def run(self, job: Job) -> Run:
        channel = self.channel()
        channel.send(job)
        return channel.receive(job)[0]

    def sandbox(self, secrets: Iterable[Path]) -> Sandbox:
        """Returns a sandbox that hides these paths, and that has been seen to work."""
        sandbox = sandbox_without(secrets, self.find_warden())
        try:
            trial = self.run(Job(Program(["true"], sandbox=sandbox)))
        except SandboxError as error:
            raise not_working(str(error) or "it has run nothing") from None
        if trial.status != 0:
            raise not_working(trial.stderr.strip() or trial.ending)
        return sandbox

    def channel(self, is_for_a_peer: bool = False) -> Channel:
        key = threading.get_ident(), is_for_a_peer
        with self.lock:
            if self.is_stopped:
                raise KitError("stopped")
            if key not in self.channels:
                self.channels[key] = Channel(self.find_warden())
            return self.channels[key]

    @contextlib.contextmanager
    def in_order(
        self, work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int
    ) -> Iterator[Iterator[Outcome]]:
        """Works on so many items at once, and gives the outcomes in the items' order."""
        if jobs == 1:
            yield map(work, items)
            return
        from concurrent.futures import Future, ThreadPoolExecutor  # It is slow to load.

        def outcomes() -> Iterator[Outcome]:
            waiting: collections.deque[Future[Outcome]] = collections.deque()
            for item in items:
                waiting.append(pool.submit(work, item))
                if len(waiting) > LEAD * jobs:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)

        pool = ThreadPoolExecutor(jobs)
        try:
            yield outcomes()
        except BaseException:
            self.stop()  # Or the pool would wait for its runs, after Ctrl-C too.
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def at_once(self, work: Callable[[Item], Outcome], items: Sequence[Item], jobs: int) -> list[Outcome]:
        """Works on so many items at once. After a failure no more items start, and the first is raised."""
        failures: dict[int, Exception] = {}

        def guarded(place: int) -> list[Outcome]:
            try:
                return [] if failures else [work(items[place])]
            except (KitError, OSError) as error:
                failures[place] = error
                return []

        with self.in_order(guarded, range(len(items)), min(jobs, len(items)) or 1) as outcomes:
            done = [outcome for some in outcomes for outcome in some]
        if failures:
            raise failures[min(failures)]
        return done

    def on_all_cores(self, work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
        """Works on as many items at once as there are cores. Only work that is not timed may do this."""
        return self.at_once(work, items, len(os.sched_getaffinity(0)))
