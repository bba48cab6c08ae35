"""Runs the manual's examples in a copy of the project, and follows its links."""

import os
import re
import shutil
import subprocess

from kit import JUDGE, PATIENCE_SECONDS, copy_project

from judgekit.commands.table import make_parser
from programs import BIN, PROGRAMS, ROOT, ProgramTest, options_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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
# What a command needs, if it holds these words.
TOOLS = {"| jq ": "jq", "parallel -k": "parallel", "judge statement": "pandoc", "judge grade": "bwrap"}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(ProgramTest):
    def check_command(self, command, expected):
        for words, tool in TOOLS.items():
            if words in command and not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        environment = {
            name: value for name, value in os.environ.items() if name not in ("SOLVERKIT_BIN", "PYTHONPATH")
        }
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=self.folder,
            env=environment | {"PATH": f"{self.folder}/bin:{BIN}:{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        expected = expected.replace("solverkit-judge:", "judge:")  # A checkout's kit calls itself so.
        if not re.fullmatch(".*".join(map(re.escape, expected.split("…"))), result.stdout, re.DOTALL):
            self.assertEqual(result.stdout, expected)

    def test_every_example_prints_what_the_page_shows(self):
        copy_project(self.folder)
        (self.folder / "bin").mkdir()
        self.file(
            "bin/solverkit-judge", f'#!/bin/sh\nexec {self.folder}/scripts/judge "$@"\n'.encode()
        ).chmod(0o755)
        examples = [found for page in PAGES for found in EXAMPLE.finditer(page.read_text(encoding="utf-8"))]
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

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\w\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
                target = page.parent / path if path else page
                self.assertTrue(
                    target.exists() and (not anchor or anchor in anchors(target)), (page, path, anchor)
                )

    def test_every_option_is_in_the_manual(self):
        for program in PROGRAMS:
            pages = "".join(
                (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in (program.name, "input")
            )
            for option in options_of(program):
                self.assertIn(f"`{option}", pages)

    def test_every_option_of_the_kit_is_in_the_manual_and_the_man_page(self):
        pages = "".join(page.read_text(encoding="utf-8") for page in PAGES)
        man_page = subprocess.check_output([*JUDGE, "generate", "man"], text=True).replace("\\-", "-")
        for command in make_parser()[1].values():
            for option in set(re.findall(r"--[a-z-]+", command.format_usage())):
                self.assertIn(option, pages)
                self.assertIn(option, man_page)
