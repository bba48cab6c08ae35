"""The rows of the Markdown table."""

from dataclasses import astuple, dataclass

HEADING = "| Work | Beside | Ours | Peer | Ratio | Target | Bundle's ratio | Our peak |\n" + "|---" * 8 + "|"


@dataclass(frozen=True)
class Row:
    work: str
    beside: str
    ours: str
    peer: str
    ratio: str
    target: str = ""
    bundle: str = ""
    peak: str = ""

    def markdown(self) -> str:
        return "| " + " | ".join(astuple(self)) + " |"


@dataclass(frozen=True)
class Target:
    """At least so many times faster than the peer, or at most so many times its time."""

    faster: float | None = None
    at_most: float | None = None

    def ratio(self, ours: float, peer: float) -> str:
        return f"{peer / ours:.1f}x faster" if self.faster else f"{ours / peer:.2f}x"

    def verdict(self, ours: float, peer: float) -> str:
        if self.faster:
            return f"{self.faster:g}x: {'met' if peer / ours >= self.faster else '**missed**'}"
        if self.at_most:
            return f"{self.at_most:g}x: {'met' if ours / peer <= self.at_most else '**missed**'}"
        return ""


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def megabytes(size: int) -> str:
    return f"{size / 2**20:.1f} MB"
