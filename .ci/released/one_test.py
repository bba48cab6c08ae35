"""one_test.py RELEASE ROOT NAME: runs one test from a release's sources, on the project at ROOT."""

import importlib
import sys
import unittest
from pathlib import Path

release, root, name = sys.argv[1:]
sys.path[:1] = [f"{release}/scripts/tests", f"{release}/common/tests"]
# Every path that the tests use, scripts/judge too, starts from this one.
vars(importlib.import_module("programs"))["ROOT"] = Path(root)
unittest.main(module=None, argv=[sys.argv[0], name])
