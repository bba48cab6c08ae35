"""Runs a solution and an interactor, each reading what the other writes."""

import contextlib
import math
import os
import select
import time
from typing import NamedTuple

from ..errors import KitError
from .channel import Channel, path_of
from .job import Job, Run, fault_of
from .runner import Runner

PIPE_BYTES = 1 << 16
WALL_FACTOR = 3  # Each turn costs some waiting that is neither side's work.
LEAST_DEADLOCK_SECONDS = 0.1


class Dialogue(NamedTuple):
    solution: Run  # Its output is the end of the dialogue: see warden/relay.hpp.
    interactor: Run
    interactor_ended_first: bool  # Before it could know that the solution had ended.
    last_spoke_at: float  # When the interactor last took something from the solution, in seconds.
    both_waited_to_read: bool  # Until the solution was stopped.


def with_wall_limits(solution: Job, interactor: Job) -> tuple[Job, Job]:
    """Sets the two wall time limits. The interactor needs none, since the solution's ends the dialogue."""
    return (
        solution._replace(limits=solution.limits._replace(wall_factor=WALL_FACTOR)),
        interactor._replace(limits=interactor.limits._replace(wall_factor=math.inf)),
    )


def run_dialogue(runner: Runner, solution: Job, interactor: Job, holds_input_open: bool) -> Dialogue:
    """Runs the two. If its input is held open, the solution does not see the interactor close its output."""
    near, far = runner.channel(), runner.channel(is_for_a_peer=True)
    with contextlib.ExitStack() as ends:
        # We keep both reading ends, so that neither side dies of writing to one that has gone.
        interactor_reads, solution_writes = os.pipe()
        solution_reads, interactor_writes = os.pipe()
        lifeline, lifeline_s_end = os.pipe()
        ends.callback(os.close, lifeline)
        ends.callback(os.close, interactor_reads)
        ends.callback(os.close, solution_reads)
        try:
            far_ends = {"input": path_of(interactor_reads), "output": path_of(interactor_writes)}
            far.send(interactor, **far_ends, lifeline=path_of(lifeline), holds_output=int(holds_input_open))
            far.await_start()
            near_ends = {"input": path_of(solution_reads), "output": path_of(solution_writes)}
            near.send(solution, **near_ends, lifeline=path_of(lifeline), peer=far.pid)
            near.await_start()
        finally:
            for end in (solution_writes, interactor_writes, lifeline_s_end):
                os.close(end)

        try:
            run, reply = near.receive(solution)
        except KitError:
            far.stop_the_run()
            far.receive(interactor)  # Or the next run would get this reply.
            raise
        has_ended_first = reply["has_peer_ended"] == "1"
        needs_its_word = has_ended_first or not fault_of(run, solution.program, solution.limits)
        if not has_ended(far, solution_reads, interactor.limits.seconds if needs_its_word else 0):
            far.stop_the_run()
        its_run, its_reply = far.receive(interactor)
    waited_from = max(float(each["reading_from"]) for each in (reply, its_reply))
    waited_until = min(float(each["reading_until"]) for each in (reply, its_reply))
    both_waited = run.stopped_for == "time" and waited_until - waited_from > LEAST_DEADLOCK_SECONDS
    return Dialogue(run, its_run, has_ended_first, float(reply["spoke_at"]), both_waited)


def has_ended(interactor: Channel, unheard: int, seconds: float) -> bool:
    """Waits so long for a process to end.

    What it still says is dropped, so that a full pipe cannot stop it.
    """
    deadline = time.monotonic() + seconds
    reply = interactor.replies.fileno()
    watched = [reply, unheard]
    while (left := deadline - time.monotonic()) > 0:
        ready = select.select(watched, [], [], left)[0]
        if reply in ready:
            return True
        if ready and not os.read(unheard, PIPE_BYTES):
            watched.remove(unheard)
    return False
