"""A hint says in one sentence what a beginner should change. It never changes a verdict."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..text import safe


class Hint(NamedTuple):
    key: str  # This names a row of hints.toml.
    values: Mapping[str, str] = {}  # These fill the blanks of its sentence.
    quotes_the_case: bool = False  # The values come from a run or an answer, so they could give a case away.

    def sentence(self, language: str) -> str:
        """Gives the hint in that language, or else in English."""
        row = hint_table()[self.key]
        return safe(row.get(language, row["en"]).format_map(self.values))

    @property
    def for_a_terminal(self) -> str:
        option = hint_table()[self.key].get("option", "").format_map(self.values)
        return f"hint: {self.sentence('en')} {safe(option)}".rstrip()


@functools.cache
def hint_table() -> dict[str, dict[str, str]]:
    import tomllib  # It is slow to load.

    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
