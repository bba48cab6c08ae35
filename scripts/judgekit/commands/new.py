"""Writes a small whole problem to start from."""

from argparse import Namespace

from ..console import say
from ..runner import Runner
from ..text import visible
from ..workspace import PARTS, KitError, store


def run(arguments: Namespace, _: Runner) -> int:
    folder, template = arguments.folder, PARTS / "template"
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise KitError(f"{folder} is not empty, and is left as it is")
    for path in sorted(template.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            say(visible(str(store(folder / path.relative_to(template), path.read_bytes()))))
    return 0
