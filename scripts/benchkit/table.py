"""The rows of the Markdown table."""

from typing import NamedTuple

HEADING = "| Work | Beside | Ours | Peer | Ratio | Bundle's ratio | Our peak |\n" + "|---" * 7 + "|"


class Row(NamedTuple):
    work: str
    beside: str = ""
    ours: str = ""
    peer: str = ""
    ratio: str = ""
    bundle: str = ""
    peak: str = ""

    def markdown(self) -> str:
        return "| " + " | ".join(self) + " |"


def row_of(work: str, beside: str, times: list[float], peak: str = "") -> Row:
    """Makes a row from our time, the peer's and, if there is a third, the bundle's."""
    mine, peer, *bundle = times
    ratios = [ratio_of(peer, time) for time in (mine, *bundle)]
    return Row(work, beside, milliseconds(mine), milliseconds(peer), ratios[0], "".join(ratios[1:]), peak)


def ratio_of(peer: float, mine: float) -> str:
    """Divides the peer's time by ours, so that above 1 is faster."""
    ratio = peer / mine
    return f"{ratio:.{2 if ratio < 2 else 1}f}x"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def megabytes(size: int) -> str:
    return f"{size / 2**20:.1f} MB"
