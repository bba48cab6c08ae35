"""What `bundle` finds, and what it says of the file that it prints."""

import subprocess

from kit import KitTest

from programs import ROOT

MAZE = ROOT / "scripts/benchkit/programs/maze.cpp"


class Bundle(KitTest):
    def bundled(self, main, files=None):
        self.write({"main.cpp": main, **(files or {})})
        return self.judge("bundle", "main.cpp", status=0)

    def output_of(self, result, typed=""):
        self.assertNotIn("warning", result.stderr)
        source = self.program(result.stdout, "alone/joined.cpp")
        subprocess.run(["c++", "-std=c++17", source, "-o", source.with_suffix("")], check=True)
        return subprocess.check_output([source.with_suffix("")], input=typed, text=True)

    def test_the_library_loses_only_its_comments_and_fits_every_judge(self):
        result = self.bundled(MAZE.read_text())
        self.assertLess(len(result.stdout), 48_000)
        self.assertEqual(result.stdout.count("//"), MAZE.read_text().count("//"))
        for header in ("io/input.hpp", "io/output.hpp", "grid/grid.hpp", "grid/search.hpp"):
            for line in (ROOT / "common" / header).read_text().splitlines(keepends=True):
                if "//" not in line and not line.startswith("#"):
                    self.assertIn(line, result.stdout.expandtabs(4))
        self.assertTrue(result.stdout.endswith(MAZE.read_text().rpartition(".hpp>\n")[2]))
        self.assertEqual(self.output_of(result, "2 3\nS#E\n...\n"), "4\n")

    def test_every_call_of_the_library_works_in_a_bundle(self):
        result = self.bundled((ROOT / ".ci/consumer/library.cpp").read_text())
        typed, expected = ((ROOT / f".ci/consumer/library.{kind}").read_text() for kind in ("in", "ans"))
        self.assertEqual(self.output_of(result, typed), expected)

    def test_a_header_is_found_through_the_environment(self):
        self.set_variables(CPLUS_INCLUDE_PATH=self.folder / "lib")
        main = '#include <cstdio>\n#include <a.h>\n#include "b.h"\nint main() { std::printf("%d", A + B); }'
        result = self.bundled(main, {"lib/a.h": "#define A 1", "lib/b.h": "#define B 2"})
        self.assertNotIn(".h", result.stdout)
        self.assertEqual(self.output_of(result), "3")

    def test_a_header_s_own_main_stays_out(self):
        header = (
            "#include <cstdio>\n#if defined(__INCLUDE_LEVEL__) && !__INCLUDE_LEVEL__\nint main() {}\n#endif"
        )
        main = '#include "a.h"\nint main() { std::printf("%d", __INCLUDE_LEVEL__); }'
        self.assertEqual(self.output_of(self.bundled(main, {"a.h": header})), "0")

    def test_a_header_that_is_joined_is_present(self):
        main = """#include <cstdio>
            #if defined(__has_include) && __has_include(<my/all>) && !__has_include("absent.h")
            #include <my/all>
            #else
            const int three = 0;
            #endif
            int main() { std::printf("%d __has_include(<my/all>)", three); }"""
        self.set_variables(CPLUS_INCLUDE_PATH=self.folder / "lib")
        result = self.bundled(main, {"lib/my/all": "const int three = 3;"})
        self.assertEqual(self.output_of(result), "3 __has_include(<my/all>)")

    def refusal(self, name, files):
        self.write(files)
        result = self.judge("bundle", name, status=1)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def test_what_would_not_do_as_its_source_does_is_refused(self):
        self.set_variables(CPLUS_INCLUDE_PATH=self.folder / "lib")
        for main, cause in {
            "#define NAME <a.h>\n#include NAME\nint main() {}": "does not compile alone",
            "int f();\nint main() { return f(); }": "does not compile alone",
            "#define NAME <a.h>\n#if __has_include(NAME)\n#endif\nint main() {}": "in place of a macro",
        }.items():
            self.assertIn(cause, self.refusal("main.cpp", {"main.cpp": main, "lib/a.h": ""}))

    def test_another_language_is_refused_only_if_it_needs_a_module_beside_it(self):
        for name, module, needing, alone in [
            ("a.py", "gcd.py", "import sys, gcd", "from math import gcd"),
            ("b.py", "kit/gcd.py", "from kit import gcd\nnewer syntax", "# import kit.gcd"),
            ("a.rs", "gcd.rs", "mod gcd;", "mod gcd {}"),
            ("a.js", "gcd.js", "const gcd = require('./gcd')", "const gcd = require('fs')"),
            ("a.pas", "gcd.pas", "Uses Math, Gcd;", "function gcd: integer;"),
            ("A.java", "Gcd.java", "class A extends Gcd {}", "class A extends Gcd {} class Gcd {}"),
        ]:
            with self.subTest(name):
                self.assertIn(f"needs {module}", self.refusal(name, {name: needing, module: ""}))
                self.write({name: alone})
                self.assertEqual(self.judge("bundle", name, status=0).stdout, alone)

    def test_a_grader_s_headers_stay_as_includes_and_its_stub_stays_out(self):
        files = {
            "twice.h": "int twice(int);",
            "twice.cpp": '#include "twice.h"\nint twice(int) { return 0; }',
            "grader.cpp": '#include "twice.h"\nint main() { return twice(0); }',
            "own.h": "const int two = 2;",
            "mine.cpp": '#include "twice.h"\n#include "own.h"\nint twice(int n) { return two * n; }\n',
        }
        self.assertIn("--grader", self.refusal("mine.cpp", files))
        text = self.judge("bundle", "mine.cpp", "--grader", "grader.cpp", status=0).stdout
        self.assertEqual(text, files["mine.cpp"].replace('#include "own.h"', "const int two = 2;\n"))

    def test_a_file_over_64_kib_gets_a_warning(self):
        self.assertNotIn("warning", self.bundled("int main() {}//".ljust(65_535, "x")).stderr)
        self.assertIn("over 64 KiB", self.bundled("int main() {}//".ljust(65_536, "x")).stderr)
