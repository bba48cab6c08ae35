"""scripts/run, build and test: in plain sh, and on a machine that lacks a build's needs."""

import os
import shutil
import subprocess
import time

from kit import KitTest, copy_project, needs


class BareMachine(KitTest):
    """It has no bash, and its package manager is a stand-in."""

    def setUp(self):
        super().setUp()
        self.project = copy_project(self.folder / "project")
        for tool in ("dirname", "readlink", "mkdir", "env", "touch", "getconf", "cat", "mktemp", "rm", "id"):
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


@needs("dash")
class UnderDash(KitTest):
    """CMake, ctest and the compiler are stand-ins. A build makes a program that prints its arguments."""

    CMAKE = """#!/bin/sh
[ "$1" = --build ] && [ "$3" = --target ] || exit 0
mkdir -p "$2/bin" && printf '#!/bin/sh\\nprintf "[%%s]" "$@"' >"$2/bin/$4" && chmod +x "$2/bin/$4"
"""

    def setUp(self):
        super().setUp()
        self.project = copy_project(self.folder / "my project")
        tools = {"cmake": self.CMAKE, "ctest": '#!/bin/sh\nprintf "[%s]" "$@"', "c++": "#!/bin/sh\n"}
        for name, text in tools.items():
            self.program(text, f"tools/{name}").chmod(0o755)

    def script(self, name, *arguments):
        environment = {"PATH": f"{self.folder}/tools:{os.environ['PATH']}", "SOLVERKIT_NO_INSTALL": "1"}
        command = ["dash", self.project / "scripts" / name, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)

    def test_run_builds_once_and_passes_its_arguments_whole(self):
        first = self.script("run", "rogue-gold", "a b", "")
        self.assertEqual((first.stderr, first.stdout), ("Building rogue-gold...\n", "[a b][]"))
        self.assertEqual(self.script("run", "rogue-gold").stderr, "")

    def test_build_with_no_name_builds_all_and_then_only_what_has_changed(self):
        self.assertEqual(self.script("build").stderr.count("Building"), 3)
        later = time.time() + 60
        os.utime(self.project / "solvers/bishop-path/route.hpp", (later, later))
        self.assertEqual(self.script("build").stderr, "Building bishop-path...\n")

    def test_test_passes_its_arguments_to_ctest(self):
        self.assertRegex(self.script("test", "-R", "a b").stdout, r"\[-R\]\[a b\]$")
