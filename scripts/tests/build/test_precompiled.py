"""Precompiling a source's opening lines changes nothing but the time."""

import re
import subprocess
import unittest

from kit import KitTest, needs

from judgekit.build.opening import cut_of

BODY = """
int main() {
    std::vector<int> a(999, VALUE);
    for (int& x : a) x = x * 3 + std::getchar();
    std::sort(a.begin(), a.end());
    assert(a[0] < 1e9);
    std::printf("%d", VALUE + 0 * a[7] + (__LINE__ < 0));
}"""
INCLUDES = "#include <algorithm>\n#include <cassert>\n#include <cstdio>\n#include <vector>\n"
OPENINGS = [
    f'#pragma GCC optimize("O3,unroll-loops")\n#define VALUE 3\n{INCLUDES}',
    f"/* two\nlines */\n#define _GLIBCXX_ASSERTIONS\n{INCLUDES}"
    "#define NDEBUG\n#include <map>\n#define VALUE 3\n",
    f"#ifdef LOCAL\n#include <map>\n#endif\n{INCLUDES}"
    'using namespace std;\n#include <set>\n#include "value.h"\n',
]


class Cutting(unittest.TestCase):
    def test_it_cuts_after_the_last_standard_include_that_can_be_moved(self):
        for source, opening in [
            ("// a\n#include <a>\nint b;\n#include <c>\n", "#include <a>\n"),
            ("#define A\r\n#include <a> // b\r\n#define C\n", "#define A\n#include <a>\n"),
            ("#if A\n#include <a>\n#endif\n#if B\n#endif\n", "#if A\n#include <a>\n#endif\n"),
            ('#include <a>\n#if A\n#include <b>\n#include "c"\n#endif\n', "#include <a>\n"),
            ("#include <a>\n#pragma pack(1)\n#include <b>\n", "#include <a>\n"),
            ("#include <a>\n#define A \\\n#include <b>\n", "#include <a>\n"),
            ("#if A\n#pragma GCC optimize(3)\n#endif\n#include <a>\n", None),
            ("// a \\\n#include <a>\n", None),
            ('#include "a"\n#include <b>\n', None),
        ]:
            cut = cut_of(source.encode())
            self.assertEqual(cut and cut.opening.decode(), opening, source)
            self.assertEqual(cut.rest.count(b"\n") if cut else source.count("\n"), source.count("\n"))


@needs("g++", "objdump")
class Compiling(KitTest):
    def setUp(self):
        super().setUp()
        # With -H the compiler lists what it reads, and marks a precompiled header with `!`.
        self.program('#!/bin/sh\nexec g++ -H "$@" 2>log\n', "compiler").chmod(0o755)
        self.program("#define VALUE 3", "value.h")
        self.set_variables(CXX=self.folder / "compiler", CPLUS_INCLUDE_PATH=self.folder / "system")

    def is_used(self, verdict, source):
        self.expect(verdict, source, name="a.cpp")
        return bool(re.search(r"(?m)^! .*\.gch", (self.folder / "log").read_text()))

    def machine_code(self):
        """Of the program that was built last."""
        program = max(self.cache.glob("programs/*/program"), key=lambda path: path.stat().st_mtime_ns)
        sections = ["-j", ".text", "-j", ".rodata", "-j", ".data"]
        return subprocess.check_output(["objdump", "-s", *sections, program]).split(b"\n", 2)[2]

    def test_it_serves_from_the_second_compile_on_and_gives_the_same_machine_code(self):
        self.cache = self.folder / "cache"
        self.set_variables(SOLVERKIT_CACHE=self.cache)
        for opening in OPENINGS:
            self.assertFalse(self.is_used("AC", opening + BODY))
            plain = self.machine_code()
            self.assertTrue(self.is_used("AC", opening + BODY + "// edited"), opening)
            self.assertEqual(self.machine_code(), plain, opening)

    def test_it_follows_every_header(self):
        source = '#include <own>\n#include "more.h"\nint main() { printf("%d", VALUE + MORE); }'
        self.write({"own": "#include <cstdio>\n#define VALUE 3", "more.h": "#define MORE 0"}, "system")
        self.is_used("AC", source + "// first")
        self.assertTrue(self.is_used("AC", source))
        self.program("#include <cstdio>\n#define VALUE 4", "system/own")
        self.trial("a.cpp", verdicts=["WA"])
        self.program("#define MORE -1", "more.h")
        self.trial("a.cpp", verdicts=["AC"])
