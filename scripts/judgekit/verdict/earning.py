"""The one place where the figure of a checker or an interactor that accepts becomes what a case earns."""

from collections.abc import Callable
from typing import NamedTuple

from ..console import warn_once
from ..problem.model import Worth
from ..replies import Reply, UnclearReplyError
from ..verdicts import Verdict


class Earning(NamedTuple):
    verdict: Verdict = Verdict.AC
    points: float | None = None  # With none, the case earns its plain worth.
    share: float | None = None  # This is given with PARTIAL.


def earned_by(reply: Reply, worth: Worth) -> Earning:
    """Returns what an accepted output earns. A figure that the problem forbids raises UnclearReplyError."""
    if reply.figure is not None:
        return RULES[worth.rule](reply, worth.points)
    if worth.needs_a_figure:
        raise UnclearReplyError("names no score")
    return Earning()


def as_a_share(reply: Reply, worth: float) -> Earning:
    share = reply.as_a_share()
    return Earning(points=worth) if share == 1 else Earning(Verdict.PARTIAL, worth * share, share)


def out_of(full: float, reply: Reply, worth: float) -> Earning:
    """Reads Polygon's points, of which `full` earn the whole case, and more earn no more."""
    if reply.points is None:
        return as_a_share(reply, worth)
    if full and not 0 <= reply.points <= full:
        warn_once(f"the checker gives points outside 0 to {full:g}, which count as the nearer of the two")
    if reply.points >= full:
        return Earning(points=worth)
    share = max(reply.points, 0) / (full or 1)
    return Earning(Verdict.PARTIAL, worth * share, share)


def as_named(reply: Reply, worth: float) -> Earning:
    """Reads a Kattis score. There an accepted case is AC, however little it earns."""
    return Earning(points=worth * reply.as_a_share() if reply.points is None else reply.points)


def bounded(reply: Reply, worth: float) -> Earning:
    if reply.points is not None and not 0 <= reply.points <= worth:
        raise UnclearReplyError(f"gives {reply.points:g} points, expected 0 to {worth:g}")
    return as_named(reply, worth)


def unbounded(reply: Reply, worth: float) -> Earning:
    if reply.points is None or reply.points < 0:
        raise UnclearReplyError("must give a score.txt of 0 or more, since the group has no max_score")
    return as_named(reply, worth)


def forbidden(_reply: Reply, _worth: float) -> Earning:
    raise UnclearReplyError("gives a score in a pass-fail group")


RULES: dict[str, Callable[[Reply, float], Earning]] = {
    "share": as_a_share,
    "points": lambda reply, worth: out_of(worth, reply, worth),
    "percent": lambda reply, worth: out_of(100, reply, worth),
    "as named": as_named,
    "bounded": bounded,
    "unbounded": unbounded,
    "ignored": lambda _reply, _worth: Earning(),
    "forbidden": forbidden,
}
