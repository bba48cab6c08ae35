"""manual.py PAGE: runs the examples of one page of the manual. CMake makes a test of each page."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from kit import PATIENCE_SECONDS, PROJECT_FOLDERS, copy_project

from programs import BIN, ROOT, ProgramTest

# A file to write is a block after a paragraph that opens with its path and ends with a colon.
EXAMPLE = re.compile(
    (
        r"^```console\n(?P<session>.*?)^```$|^`(?P<path>[\w/]+\.\w+)`(?:[^\n"
        r"]|\n(?!\n))*:\n\n```\w+\n(?P<text>.*?)^```$"
    ),
    re.MULTILINE | re.DOTALL,
)
# The legend of the rogue's picture looks like a prompt.
PROMPT = re.compile(r"^\$ (?!gold taken)(.*)\n", re.MULTILINE)
# Only the first run in a checkout says this.
BUILDING = re.compile(r"^Building .*\n", re.MULTILINE)
# What a command needs, if it holds these words.
TOOLS = {"| jq ": "jq", "parallel -k": "parallel", "judge statement": "pandoc", "judge grade": "bwrap"}


def readers_variables():
    """The kit's cache goes by the PATH, so that is left as it is if it opens with the programs' folder."""
    variables = {
        name: value for name, value in os.environ.items() if name not in ("SOLVERKIT_BIN", "PYTHONPATH")
    }
    return variables | {"PATH": f"{BIN}:{os.environ['PATH'].removeprefix(f'{BIN}:')}"}


class Examples(ProgramTest):
    def lay_out_the_project(self):
        """Links let a page use what is built already. Only the page that adds a solver needs a copy."""
        if self.page.name == "new-solver.md":
            copy_project(self.folder)
            os.environ["CMAKE_BUILD_TYPE"] = "None"  # Optimising would be most of this page's time.
        else:
            for name in PROJECT_FOLDERS:
                (self.folder / name).symlink_to(ROOT / name)

    def check_command(self, command, expected):
        for words, tool in TOOLS.items():
            if words in command and not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        result = subprocess.run(
            ["bash", "-c", f'solverkit-judge() {{ "{self.folder}/scripts/judge" "$@"; }}\n{command}'],
            cwd=self.folder,
            env=readers_variables(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        expected = expected.replace("solverkit-judge:", "judge:")  # A checkout's kit calls itself so.
        expected, shown = (BUILDING.sub("", text) for text in (expected, result.stdout))
        if not re.fullmatch(".*".join(map(re.escape, expected.split("…"))), shown, re.DOTALL):
            self.assertEqual(shown, expected)

    def test_every_example_prints_what_the_page_shows(self):
        self.lay_out_the_project()
        examples = list(EXAMPLE.finditer(self.page.read_text(encoding="utf-8")))
        self.assertTrue(examples)
        for example in examples:
            if example["path"]:
                (self.folder / example["path"]).parent.mkdir(parents=True, exist_ok=True)
                self.file(example["path"], example["text"].encode())
                continue
            before, *parts = PROMPT.split(example["session"])
            self.assertEqual(before, "")
            for command, expected in zip(parts[::2], parts[1::2], strict=True):
                with self.subTest(command):
                    self.check_command(command, expected)


if __name__ == "__main__":
    Examples.page = Path(sys.argv.pop(1))
    unittest.main(verbosity=2)
