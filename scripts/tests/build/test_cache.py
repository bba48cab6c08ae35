"""A run with the cache gives what a run with an empty one gives."""

import os
import random
import re
import shutil
import tempfile
from pathlib import Path

from kit import ADD, SUM_PROBLEM, KitTest, needs, needs_yaml

C_SOURCE = """#include <stdio.h>
#include "near.h"
#include <far.h>
#if __has_include("extra.h")
#include "extra.h"
#else
#define EXTRA 0
#endif
int main() { printf("%d", NEAR + FAR + EXTRA + FLAG); }"""
# The checker's words show all that a case was made from, and what the solution printed.
CHECKER = (
    "import sys, prefix; sys.exit(prefix.N + ' '.join(open(name).read().strip() for name in sys.argv[1:]))"
)
SETTINGS = """format = 1
include = ["../lib"]
generated.g = {{ seed = {} }}
groups.stored = {{ points = 50, cases = ["1"] }}
groups.made = {{ points = 50, cases = ["generated/*"] }}
[submissions]
"a.c" = {{ stored = "AC", made = "AC" }}
"a.pas" = "AC"
"a.py" = "AC"
"""
GENERATOR = "import sys; sys.path.append(sys.path[0] + '/../lib'); import size; print(size.N, sys.argv[1])"
# What can be edited, and its text for a number.
FILES = {
    "lib/near.h": "#define NEAR {}",
    "system/far.h": "#define FAR {}",
    "lib/size.py": "N = {}",
    "p/u.pas": "unit u; interface const n = {}; implementation end.",
    "p/k.inc": "const k = {};",
    "p/helper.py": "N = {}",
    "p/prefix.py": "N = '{}: '",
    "p/main.py": "print(input().split()[0] * 2, {})",
    "p/problem.toml": SETTINGS,
    "p/tests/1.ans": "{}",
    "bin/cc": '#!/bin/sh\nexec gcc -DFLAG={} "$@"',
}
# These come and go. Each hides another file, or is looked for.
OPTIONAL_FILES = {"p/near.h": "#define NEAR {}", "p/extra.h": "#define EXTRA {}", "p/size.py": "N = {}"}
# Each is set to that folder. The first two then hide another file.
VARIABLES = {"CPATH": "first", "PYTHONPATH": "first", "TERMINAL_TAB": "any"}
MAY_CHANGE_NOTHING = (
    "damage",
    "TERMINAL_TAB",
    "lib/near.h",
    "lib/size.py",
    "p/size.py",
    "system/far.h",
    "PYTHONPATH",
)


class CacheTest(KitTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache"
        self.set_variables(SOLVERKIT_CACHE=self.cache)

    def edit(self, name, text):
        """It keeps the file's time, and mostly its size."""
        path = self.folder / name
        before = path.stat() if path.exists() else None
        self.program(text, name).chmod(0o755)
        if before:
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def on_an_empty_cache(self, run):
        self.set_variables(SOLVERKIT_CACHE=self.folder / "empty")
        shutil.rmtree(self.folder / "empty", ignore_errors=True)
        result = run()
        self.set_variables(SOLVERKIT_CACHE=self.cache)
        return result


class Edits(CacheTest):
    def shown(self):
        return re.sub(r" *\d+\.\d\d s *", " ", self.judge("verify", "./p", status=1).stdout)

    def damage(self, dice):
        paths = [path for path in self.cache.glob("*/**/*") if path.is_file()]
        for path in dice.sample(sorted(paths), len(paths) // 3):
            content = path.read_bytes()
            path.write_bytes(
                re.sub(rb"[0-8]", b"9", content) if dice.random() < 0.7 else content[: len(content) // 2]
            )

    @needs("fpc", "gcc")
    def test_after_any_edits_it_agrees_with_an_empty_one(self):
        self.set_variables(
            PATH=f"{self.folder}/bin:/usr/bin:{os.environ['PATH']}", C_INCLUDE_PATH=self.folder / "system"
        )
        sources = {"a.c": C_SOURCE, "a.pas": "uses u; {$I k.inc} begin write(n + k) end.", "tests/1.in": "1"}
        scripts = {"a.py": "import helper; print(helper.N)", "checker.py": CHECKER, "generator.py": GENERATOR}
        self.write(sources | scripts, "p")
        self.write({"far.h": "#define FAR 500", "size.py": "N = 500"}, "first")
        for name, text in FILES.items():
            self.edit(name, text.format(10))
        before, dice = self.shown(), random.Random(1)
        steps = [*FILES, *OPTIONAL_FILES, *VARIABLES, "damage", "damage"]
        dice.shuffle(steps)
        for number, name in enumerate([*steps, "p/near.h"], 11):
            if name == "damage":
                self.damage(dice)
            elif name in VARIABLES:
                self.set_variables(**{name: self.folder / VARIABLES[name]})
            elif name in OPTIONAL_FILES and (self.folder / name).exists():
                (self.folder / name).unlink()
            else:
                self.edit(name, (FILES | OPTIONAL_FILES)[name].format(number))
            # A cache that is too small loses some of its entries after each run.
            self.set_variables(SOLVERKIT_CACHE_MB=dice.choice([0.4, 2048, 2048]))
            shown = self.shown()
            self.assertEqual(shown, self.on_an_empty_cache(self.shown), name)
            if name not in MAY_CHANGE_NOTHING:
                self.assertNotEqual(shown, before, name)
            before = shown

    @needs_yaml
    def test_a_derived_time_limit_follows_the_headers_and_the_settings(self):
        source = '#include <stdio.h>\n#include <unistd.h>\n#include "nap.h"\n'
        source += 'int main() { usleep(NAP); puts("3.0"); }'
        files = {"data/secret/1.in": "", "data/secret/1.ans": "3", "submissions/accepted/a.py": "print(3)"}
        self.write(files | {"submissions/accepted/slow.c": source}, "p")
        for nap, settings, is_slow in [
            (0, "float_tolerance 0.1", False),
            (900_000, "float_tolerance 0.1", True),
            (None, "", False),
        ]:
            if nap is not None:
                self.edit("p/submissions/accepted/nap.h", f"#define NAP {nap}")
            self.edit("p/problem.yaml", f"validator_flags: {settings}")
            self.verdicts("./p", "--solution", "echo 3", status=0)
            self.assertEqual("of accepted/slow.c" in self.last.stderr, is_slow, self.last.stderr)


class KeptResults(CacheTest):
    def setUp(self):
        super().setUp()
        labels = "time_limit = 0.5\n[submissions]\n'four.c' = 'WA'\n'naps.c' = 'TLE'"
        solutions = {
            "four.c": 'int puts(const char*); int main() { puts("4"); }',
            "naps.c": "int pause(); int main() { pause(); }",
        }
        self.write(SUM_PROBLEM | solutions | {"problem.toml": f"format = 1\n{labels}"}, "sum")

    def reused(self, *arguments, status=0):
        found = re.search(r"(\d+) of (\d+) results are reused", self.judge(*arguments, status=status).stderr)
        return found and f"{found[1]} of {found[2]}"

    def test_verify_runs_only_what_has_changed(self):
        self.assertIsNone(self.reused("verify", "./sum"))
        self.assertEqual(self.reused("verify", "./sum"), "4 of 4")
        self.edit("sum/four.c", 'int puts(const char*); int main() { puts("5"); }')
        self.assertEqual(self.reused("verify", "./sum", "--jobs", 1), "3 of 4")
        self.edit("sum/tests/small.in", "1 3\n")
        self.assertEqual(self.reused("verify", "./sum"), "3 of 4")
        self.edit("sum/lib/helper.py", "")  # Any script may import it.
        self.assertEqual(self.reused("verify", "./sum"), "2 of 4")
        self.assertIsNone(self.reused("verify", "./sum", "--memory-limit", 99, "--only", "main.py"))
        self.assertIsNone(self.reused("verify", "./sum", "--fresh", "--only", "main.py"))

    def test_a_module_on_the_python_path_or_elsewhere_in_the_problem_counts(self):
        self.set_variables(PYTHONPATH=self.folder / "lib")
        climbing = "import sys; sys.path.append(__file__.rsplit('/', 2)[0]); import near; print(near.N)"
        files = {"main.py": "import far; print(far.N)", "more/a.py": climbing, "near.py": "N = 3"}
        files |= {"problem.toml": "format = 1\nsubmissions.'more/a.py' = 'AC'"}
        self.write(files | {"tests/1.in": "", "tests/1.ans": "3"}, "q")
        for module in ("lib/far.py", "q/near.py"):
            self.write({"lib/far.py": "N = 3", "q/near.py": "N = 3"})
            self.judge("verify", "./q", status=0)
            self.program("N = 44", module)
            self.judge("verify", "./q", status=1)

    def test_a_module_in_a_linked_folder_counts_and_a_loop_of_links_does_no_harm(self):
        files = {"problem.toml": "format = 1", "main.py": "from lib.three import N; print(N)"}
        self.write(files | {"tests/1.in": "", "tests/1.ans": "3"}, "q")
        self.program("N = 3", "shared/three.py")
        for link, target in [("q/lib", "../shared"), ("shared/again", "."), ("shared/back", "../q")]:
            (self.folder / link).symlink_to(target)
        self.judge("verify", "./q", status=0)
        self.assertEqual(self.reused("verify", "./q"), "1 of 1")
        self.program("N = 44", "shared/three.py")
        self.judge("verify", "./q", status=1)

    @needs("node")
    def test_a_module_beside_a_linked_script_counts_and_so_does_a_cjs_file(self):
        for folder, script, source, module, definition in [
            ("a", "main.py", "from three import N; print(N)", "three.py", "N = {}"),
            ("b", "main.js", "console.log(require('./three.cjs').n)", "three.cjs", "exports.n = {}"),
        ]:
            self.write({"problem.toml": "format = 1", "tests/1.in": "", "tests/1.ans": "3"}, folder)
            (self.folder / folder / script).symlink_to(self.program(source, f"shared/{script}"))
            for number, status in [(3, 0), (44, 1)]:
                self.program(definition.format(number), f"shared/{module}")
                self.judge("verify", f"./{folder}", status=status)

    @needs_yaml
    def test_a_fresh_export_answers_again_after_a_change_to_a_file_of_data(self):
        files = {"problem.toml": "format = 1\ngenerated.g = {}", "generator.py": "", "statement.tex": ""}
        self.write(files | {"main.py": "print(open(__file__[:-7] + 'data.txt').read())"}, "q")
        self.write({"tests/sample.in": "", "tests/sample.ans": ""}, "q")
        for answer in ("3", "10"):
            self.program(answer, "q/data.txt")
            self.judge("export", "./q", answer, "--fresh", status=0)
            [made] = self.folder.glob(f"{answer}/q/data/secret/**/*g.ans")
            self.assertEqual(made.read_text(), f"{answer}\n")

    def test_an_editor_and_a_terminal_change_nothing(self):
        files = {"problem.toml": "format = 1\ngenerated.a = {}", "checker.py": "import re, sys; sys.exit(1)"}
        self.write(files | {"generator.py": "import random; print(1, 2)"}, "sum")
        self.reused("verify", "./sum", status=1)
        made = set(self.cache.glob("*/*"))
        self.write({".main.py.swp": "", "main.py~": "", "#main.py#": ""}, "sum")
        self.set_variables(WEZTERM_PANE=2)
        self.assertEqual(self.reused("verify", "./sum", status=1), "1 of 1")
        self.assertEqual(set(self.cache.glob("*/*")), made)

    def test_a_run_that_is_killed_from_outside_is_not_kept(self):
        self.program("import os, signal; os.kill(os.getpid(), signal.SIGKILL)", "sum/main.py")
        for _ in range(2):
            self.assertIsNone(self.reused("verify", "./sum", "--only", "main.py", status=1))

    def test_what_may_have_been_read_through_io_uring_is_not_kept(self):
        ring = '#include <stdio.h>\n#include <unistd.h>\nint main() { syscall(425, 0, 0); puts("1 2"); }'
        for generator, count in [(ring, 0), (ring.replace("syscall(425, 0, 0);", ""), 1)]:
            self.write({"problem.toml": "format = 1\ngenerated.a = {}", "generator.c": generator}, "sum")
            self.judge("test", "./sum", status=0)
            records = [path.read_text() for path in self.cache.glob("generated/*.json")]
            self.assertEqual(sum("/a.in" in record for record in records), count)

    def test_a_header_under_dev_shm_is_watched(self):
        header = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/dev/shm")), "answer.h")
        self.program(f'#include <stdio.h>\n#include "{header}"\nint main() {{ puts(ANSWER); }}', "a.c")
        for answer, verdict in [(3, "AC"), (44, "WA")]:
            header.write_text(f'#define ANSWER "{answer}"')
            self.trial("a.c", verdicts=[verdict])

    @needs("bwrap")
    def test_grade_runs_only_the_late_hand_in(self):
        grade = "grade", "./sum", "--solutions", "class", "--report", "pages"
        self.write({"ann.py": ADD, "bo.c": '#include <stdio.h>\nint main() { puts("4"); }'}, "class")
        self.assertIsNone(self.reused(*grade))
        page = (self.folder / "pages/bo.html").read_text()
        self.program(ADD + "# late", "class/cy.py")
        self.assertEqual(self.reused(*grade), "4 of 6")
        self.assertEqual((self.folder / "pages/bo.html").read_text(), page)

    def test_je_and_a_time_near_the_limit_are_not_kept_and_test_always_runs(self):
        self.program(f"import time; time.sleep(0.4)\n{ADD}", "sum/main.py")
        for _ in range(2):
            self.assertIsNone(self.reused("verify", "./sum", "--only", "main.py", status=None))
        self.write(
            {"main.py": f"open('{self.folder}/runs', 'a').write('.')\n{ADD}", "checker.py": "1 / 0"}, "sum"
        )
        for _ in range(2):
            self.assertIsNone(self.reused("verify", "./sum", "--only", "main.py", status=1))
        self.file("runs", b"")
        for _ in range(2):
            self.judge("test", "./sum", "--checker", "true", status=0)
        self.assertEqual((self.folder / "runs").read_text(), "....")
