"""What scripts/run does on a machine that lacks a build's needs. The package manager is a stand-in."""

import shutil
import subprocess

from kit import KitTest, copy_project


class BareMachine(KitTest):
    def setUp(self):
        super().setUp()
        self.project = copy_project(self.folder / "project")
        for tool in (
            "bash",
            "dirname",
            "readlink",
            "mkdir",
            "env",
            "touch",
            "getconf",
            "cat",
            "mktemp",
            "rm",
        ):
            (self.folder / tool).symlink_to(shutil.which(tool))
        self.program('#!/bin/sh\necho "apt-get $*"\n', "apt-get").chmod(0o755)
        self.program('#!/bin/sh\nexec "$@"\n', "sudo").chmod(0o755)

    def run_solver(self, name, **environment):
        command = [self.project / "scripts" / "run", name]
        return subprocess.run(
            command, env={"PATH": self.folder, **environment}, capture_output=True, text=True
        )

    def test_it_says_what_is_missing_and_installs_it_with_nothing_on_stdout(self):
        result = self.run_solver("rogue-gold")
        self.assertIn("Missing: g++ cmake make libboost-program-options-dev", result.stderr)
        self.assertRegex(result.stderr, r"apt-get install .* g\+\+ cmake make libboost-program-options-dev")
        self.assertEqual(result.stdout, "")

    def test_the_opt_out_installs_nothing(self):
        result = self.run_solver("rogue-gold", SOLVERKIT_NO_INSTALL="1")
        self.assertRegex(result.stderr, r"\AMissing: g\+\+ .*\n\Z")
        self.assertEqual(result.returncode, 1)

    def test_boost_s_headers_without_its_library_are_not_enough(self):
        self.program('#!/bin/sh\ncase "$*" in *-lboost_*) exit 1 ;; esac\n', "c++").chmod(0o755)
        result = self.run_solver("rogue-gold", SOLVERKIT_NO_INSTALL="1")
        self.assertIn("Missing: cmake make libboost-program-options-dev.", result.stderr)

    def test_an_unknown_solver_gets_the_list(self):
        result = self.run_solver("rogue")
        self.assertIn("bishop-path chess-render-move rogue-gold", result.stderr)
        self.assertEqual(result.returncode, 2)
