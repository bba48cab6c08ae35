"""A broken link must not pass for a part that the problem does not have."""

from pathlib import Path

from ..errors import KitError


def broken_link(path: Path) -> KitError:
    return KitError(f"{path} is a link that loops, or leads nowhere")


def refuse_a_broken_link(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise broken_link(path)
