"""A solution runs in the same way under every command, and so gets the same verdict."""

import re

from kit import KitTest, needs

HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
STATUS = 'char text[4096] = ""; fread(text, 1, 4095, fopen("/proc/self/status", "r"));'
# For each name, a solution and its verdict. The right answer is 3.
SOLUTIONS = {
    "right.c": ('int main() { puts("3"); }', "AC"),
    "wrong.c": ('int main() { puts("4"); }', "WA"),
    "crashes.c": ("int main() { abort(); }", "RE"),
    "sleeps.c": ("int main() { pause(); }", "TLE"),
    "untraced.c": (f'int main() {{ {STATUS} puts(strstr(text, "TracerPid:\\t0") ? "3" : "4"); }}', "AC"),
    "variable.c": ('int main() { puts(getenv("MY_TERMINAL") || getenv("LSAN_OPTIONS") ? "4" : "3"); }', "AC"),
    "template.c": ('int main() { puts(fopen("input.txt", "r") ? "4" : "3"); }', "AC"),
    "scribbles.py": ("open('notes', 'x'); print(3)", "AC"),
    "unforked.py": ("import sys; print(4 if sys._getframe().f_back else 3)", "AC"),
}


@needs("bwrap")
class EveryCommand(KitTest):
    def test_test_stress_verify_and_grade_agree(self):
        self.set_variables(MY_TERMINAL=1)
        self.file("input.txt", b"")
        expected = {name: verdict for name, (_, verdict) in SOLUTIONS.items()}
        labels = "".join(f"'../class/{name}' = 'AC'\n" for name in SOLUTIONS)
        settings = f"format = 1\ntime_limit = 0.4\n[submissions]\n{labels}"
        self.write({"problem.toml": settings, "tests/1.in": "", "tests/1.ans": "3"}, "p")
        for name, (text, _) in SOLUTIONS.items():
            self.program(HEAD * name.endswith(".c") + text, f"class/{name}")

        by_test = {name: self.verdicts("./p", f"class/{name}")["1"] for name in SOLUTIONS}
        self.assertEqual(by_test, expected)
        self.assertEqual({name: self.stress(name) for name in SOLUTIONS}, expected)
        table = self.judge("verify", "./p", status=1).stdout
        self.assertEqual(dict(re.findall(r"(?m)^ +\.\./class/(\S+) +([A-Z]+) ", table)), expected)
        for options in ([], ["--no-sandbox"]):
            self.marks("./p", "--solutions", "class", *options)
            cases = {
                name: self.people[name.partition(".")[0]]["problems"]["p"]["cases"] for name in SOLUTIONS
            }
            self.assertEqual({name: cases[name][0]["verdict"] for name in SOLUTIONS}, expected)

    def test_stress_is_not_passed_by_two_programs_that_find_the_user_s_input_txt(self):
        self.file("input.txt", b"")
        template = "import os, sys\nif os.path.exists('input.txt'): sys.stdout = open('output.txt', 'w')\n"
        self.write({"wrong.py": template + "print(4)", "brute.py": template + "print(3)"})
        self.assertIn(
            "WA", self.judge("stress", "wrong.py", "brute.py", "echo", "--rounds", 1, status=1).stdout
        )
        self.assertFalse((self.folder / "output.txt").exists())

    def test_a_command_line_runs_in_the_user_s_folder(self):
        self.file("three", b"3")
        self.trial("cat three", verdicts=["AC"])

    def stress(self, name):
        tools = "--brute", "echo 3", "--generator", "echo", "--rounds", 1
        shown = self.judge("stress", "./p", f"class/{name}", *tools, status=None).stdout
        return "AC" if "rounds passed" in shown else re.search(r"(?m)^([A-Z]+) +p ", shown)[1]
