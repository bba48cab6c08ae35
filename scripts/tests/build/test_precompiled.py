"""A precompiled header changes nothing but the time."""

import re
import subprocess
import unittest

from kit import SUM_PROBLEM, KitTest, needs

from judgekit.build.precompiled import opens_with_the_header

INCLUDE = "#include <bits/stdc++.h>\n"
PRAGMAS = '#pragma GCC optimize("Ofast")\n#pragma GCC target("popcnt")\n'
BODY = """
int main() {
    std::vector<int> a(999, VALUE);
    for (int& x : a) x = x * 3 + std::getchar();
    std::sort(a.begin(), a.end());
#if defined(__POPCNT__) || defined(__FAST_MATH__)
    std::fputs("another branch", stderr);
#endif
    std::printf("%d", VALUE + 0 * a[7] + (__LINE__ < 0));
}"""
# These stand in for the real header, which takes seconds to precompile.
SMALL_HEADER = "#include <algorithm>\n#include <cstdio>\n#include <vector>\n#define VALUE 3\n"
TINY_HEADER = '#include <cstdio>\ntemplate <class T> void show(T x) {{ std::printf("%d", x + {}); }}\n'
SHOWS_3 = "int main() { show(3); }"


class Openings(unittest.TestCase):
    def test_only_a_source_with_no_code_before_the_include_gets_it(self):
        for before in ("", "\ufeff", "// a\r\n\n/* b\n*/ "):
            self.assertTrue(opens_with_the_header((before + INCLUDE).encode()), before)
        for before in (PRAGMAS, "#define A\n", "#include <map>\n", "// a \\\n", "/* a */ int b; /* c */\n"):
            self.assertFalse(opens_with_the_header((before + INCLUDE).encode()), before)


@needs("g++", "objdump")
class Compiling(KitTest):
    def setUp(self):
        super().setUp()
        # With -H the compiler lists what it reads, and marks a precompiled header with `!`.
        self.program('#!/bin/sh\ng++ -H "$@" 2>log || exec g++ "$@"\n', "compiler").chmod(0o755)
        self.program(TINY_HEADER.format(0), "system/bits/stdc++.h")
        self.cache = self.folder / "cache"
        self.set_variables(
            CXX=self.folder / "compiler",
            CPLUS_INCLUDE_PATH=self.folder / "system",
            SOLVERKIT_CACHE=self.cache,
        )

    def is_used(self, verdict, source):
        self.expect(verdict, source, name="a.cpp")
        return bool(re.search(r"(?m)^! .*\.gch", (self.folder / "log").read_text()))

    def machine_code(self):
        """Of the program that was built last."""
        program = max(self.cache.glob("programs/*/program"), key=lambda path: path.stat().st_mtime_ns)
        sections = ["-j", ".text", "-j", ".rodata", "-j", ".data"]
        return subprocess.check_output(["objdump", "-s", *sections, program]).split(b"\n", 2)[2]

    def test_it_serves_from_the_second_compile_on_and_gives_the_same_machine_code(self):
        self.program(SMALL_HEADER, "system/bits/stdc++.h")
        source = INCLUDE + PRAGMAS + INCLUDE + BODY
        self.assertFalse(self.is_used("AC", source))
        plain = self.machine_code()
        self.assertTrue(self.is_used("AC", source + "// edited"))
        self.assertEqual(self.machine_code(), plain)
        self.assertFalse(self.is_used("AC", PRAGMAS + INCLUDE + BODY))

    def test_an_error_reads_as_without_it(self):
        source = INCLUDE + "int main() { show(nullptr); }\n"
        first, second = (self.expect("CE", source + edit, name="a.cpp")[1]["detail"] for edit in ("", "\n"))
        self.assertTrue(list(self.cache.glob("headers/*/bits/*.gch")))
        self.assertEqual(first, second)

    def test_it_follows_every_header(self):
        self.is_used("AC", INCLUDE + SHOWS_3 + "// first")
        self.assertTrue(self.is_used("AC", INCLUDE + SHOWS_3))
        self.program(TINY_HEADER.format(1), "system/bits/stdc++.h")
        self.trial("a.cpp", verdicts=["WA"])

    def test_grade_makes_it_only_for_several_people(self):
        self.write(SUM_PROBLEM, "sum")
        for people, count in [(3, 0), (4, 1)]:
            self.write(
                {f"{name}.cpp": f"{INCLUDE}int main() {{}} // {people}" for name in "abcd"[:people]}, "class"
            )
            self.marks("./sum", "--solutions", "class", "--no-sandbox")
            self.assertEqual(len(list(self.cache.glob("headers/*/bits/*.gch"))), count)
