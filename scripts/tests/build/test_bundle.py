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
                    self.assertIn(line, result.stdout)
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

    def test_what_does_not_compile_alone_gets_a_warning(self):
        self.set_variables(CPLUS_INCLUDE_PATH=self.folder / "lib")
        for main in [
            "#define NAME <a.h>\n#include NAME\nint main() {}",
            "int f();\nint main() { return f(); }",
        ]:
            self.assertIn("does not compile alone", self.bundled(main, {"lib/a.h": ""}).stderr)

    def test_a_file_over_64_kib_gets_a_warning(self):
        self.assertNotIn("warning", self.bundled("int main() {}//".ljust(65_535, "x")).stderr)
        self.assertIn("over 64 KiB", self.bundled("int main() {}//".ljust(65_536, "x")).stderr)
