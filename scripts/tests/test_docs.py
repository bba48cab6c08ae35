"""Follows the manual's links, and looks for each option in it. manual.py runs its examples."""

import re
import subprocess
import unittest

from kit import JUDGE

from judgekit.commands.table import make_parser
from programs import PROGRAMS, ROOT, options_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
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
