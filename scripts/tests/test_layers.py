"""Each folder of the kit imports only from those below it."""

import ast
import graphlib
import unittest
from pathlib import Path

import judgekit

KIT = Path(judgekit.__file__).parent
# From the bottom. Folders on one level know nothing of each other, and loose modules lie under them all.
LEVELS = [
    {"run"},
    {"build"},
    {"problem"},
    {"verdict"},
    {"verify", "stress", "marking"},
    {"publish"},
    {"commands"},
    {"cli"},
]
LEVEL_OF = {name: level for level, names in enumerate(LEVELS) for name in names}


def imported_paths(module, text):
    """The names after `judgekit` of each import, wherever it stands."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            paths = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = ["judgekit", *module.parts][: -node.level] if node.level else []
            inner = node.module.split(".") if node.module else []
            paths = [[*base, *inner, alias.name] for alias in node.names]
        else:
            continue
        yield from (path[1:] for path in paths if path[0] == "judgekit" and len(path) > 1)


def upward_imports(module, text):
    own = Path(module.parts[0]).stem
    others = {path[0] for path in imported_paths(module, text)} & LEVEL_OF.keys() - {own}
    return sorted(other for other in others if LEVEL_OF[other] >= LEVEL_OF.get(own, -1))


class Layers(unittest.TestCase):
    def test_imports_run_one_way(self):
        for path in KIT.rglob("*.py"):
            module = path.relative_to(KIT)
            self.assertEqual(upward_imports(module, path.read_text(encoding="utf-8")), [], module)

    def test_no_modules_import_each_other_in_a_circle(self):
        imports = {}
        for path in KIT.rglob("*.py"):
            module = path.relative_to(KIT)
            paths = imported_paths(module, path.read_text(encoding="utf-8"))
            # The last name is that of a module, or of something in one.
            imports[module.with_suffix("").parts] = {
                tuple(each[:end]) for each in paths for end in (-1, None)
            }
        self.assertIn(("run", "sandbox"), imports["run", "job"])
        graphlib.TopologicalSorter(imports).prepare()

    def test_every_folder_has_a_level_and_its_own_tests(self):
        folders = {path.parent.name for path in KIT.glob("*/__init__.py")}
        self.assertEqual(folders, LEVEL_OF.keys() - {"cli"})
        self.assertEqual(folders, {path.parent.name for path in Path(__file__).parent.glob("*/test_*.py")})

    def test_each_form_of_an_upward_import_is_seen(self):
        for module, text, found in [
            ("run/job.py", "from ..verdict.result import Result", ["verdict"]),
            ("run/job.py", "def late():\n    from .. import build", ["build"]),
            ("problem/kattis/data.py", "from ...publish import sheets", ["publish"]),
            ("stress/search.py", "import judgekit.verify.claims", ["verify"]),
            ("files.py", "from .run.job import Job", ["run"]),
            ("verdict/judge.py", "from ..run.job import Job\nfrom .result import Result", []),
        ]:
            self.assertEqual(upward_imports(Path(module), text), found, text)
