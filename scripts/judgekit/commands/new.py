"""Writes a small whole problem to start from."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..console import say
from ..errors import KitError
from ..files import files_below, write_folder
from ..run.runner import Runner
from ..text import safe

SUMMARY = "write a small whole problem, to edit"
TEMPLATE = Path(__file__).with_name("template")


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")


def run(arguments: Namespace, _: Runner) -> int:
    folder = arguments.folder
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise KitError(f"{folder} is not empty, and is left as it is")
    paths = (path for path in files_below(TEMPLATE) if "__pycache__" not in path.parts)
    files = {str(path.relative_to(TEMPLATE)): path.read_bytes() for path in paths}
    write_folder(folder, files)
    for name in files:
        say(safe(folder / name))
    return 0
