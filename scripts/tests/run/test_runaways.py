"""What one run does changes no other's verdict, and does not end the command.

Each runaway has a hard cap of its own, so that a fault in the kit cannot harm the machine.
"""

import os
import random
import unittest

from kit import ADD, SUM_PROBLEM, KitTest, needs

JAVA = """class A { public static void main(String[] words) { var in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt()); } }"""
BREEDER = """#include <unistd.h>
int main() { alarm(20); for (int i = 0; i < 10; ++i) if (fork() == 0) alarm(20);
    for (volatile int i;; i = 1); }"""
# Each goes on to print the right answer, so its verdict is the limit's doing.
RUNAWAYS = {
    "breeder.c": (BREEDER, "TLE"),
    "threads.py": (
        "import threading, time\nthreading.stack_size(1 << 16)\n"
        "for _ in range(600): threading.Thread(target=time.sleep, args=[9], daemon=True).start()",
        "RE",
    ),
    "nester.py": ("import os\nfor _ in range(1500): os.mkdir('a'); os.chdir('a')", "OLE"),
    "files.py": ("for name in range(5000): open(str(name), 'w')", "OLE"),
    "bytes.py": ("for name in range(20): open(str(name), 'wb').write(bytes(1 << 23))", "OLE"),
    "unlinked.py": (
        "import tempfile\nkept = [tempfile.TemporaryFile() for _ in range(20)]\n"
        "for file in kept: file.write(bytes(1 << 23))",
        "OLE",
    ),
    "shared.py": ("for name in range(100): open(f'/dev/shm/{name}', 'wb').write(bytes(1 << 23))", "MLE"),
    "locker.py": ("import os\nfor file in (0, 1): os.fchmod(file, 0)\nos.chmod('.', 0); 1 / 0", "RE"),
    "endless.c": ('#include "/dev/zero"', "CE"),
}
REOPENER = "print(sum(map(int, open('/dev/stdin').read().split())), file=open('/dev/stdout', 'w'))"


@needs("bwrap", "/usr/bin/javac")
class Runaways(KitTest):
    def setUp(self):
        super().setUp()
        self.write(SUM_PROBLEM, "sum")
        (self.folder / "tmp").mkdir()
        self.set_variables(TMPDIR=self.folder / "tmp")

    def test_each_beside_right_solutions_whose_marks_do_not_move(self):
        dice, verdicts = random.Random(1), {}
        for place, (name, (text, verdict)) in enumerate(dice.sample(sorted(RUNAWAYS.items()), len(RUNAWAYS))):
            suffix, right = dice.choice([("java", JAVA), ("py", REOPENER)])
            self.program(text + f"\n{ADD}" * name.endswith(".py"), f"class/p{place}a{name}")
            self.program(right + "\n" * place, f"class/p{place}b.{suffix}")
            verdicts |= {f"p{place}a{name.partition('.')[0]}": {verdict}, f"p{place}b": {"AC"}}
        self.marks("./sum", "--solutions", "class", "--jobs", 2, "--fresh")
        found = {
            name: {case["verdict"] for case in person["problems"]["sum"]["cases"]}
            for name, person in self.people.items()
        }
        self.assertEqual(found, verdicts)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_nested_folders_end_no_command_outside_the_sandbox_either(self):
        self.expect(
            "AC",
            RUNAWAYS["nester.py"][0].replace("import os", "import os; print(3, file=open('out', 'w'))"),
            "--output-file",
            "out",
        )
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_shared_memory_that_is_mapped_counts_once(self):
        source = (
            "import mmap, time\nmaps = []\nfor name in 'abc':\n"
            "    file = open('/dev/shm/' + name, 'wb+'); file.truncate(50 << 20)\n"
            "    maps.append(mmap.mmap(file.fileno(), 0)); maps[-1][::4096] = bytes(50 << 8)\n"
            "time.sleep(0.2); print(3)"
        )
        self.expect("AC", source, "--sandbox", "--time-limit", 9)

    @unittest.skipUnless(os.geteuid() == 0, "only root has root's rights to lose")
    def test_the_sandbox_has_none_of_root_s_rights(self):
        self.start_the_kit_afresh()
        self.addCleanup(os.umask, os.umask(0o077))
        self.case("1", b"", b"True [] False")
        source = "from os import *; print(getuid() > 0 < getgid(), getgroups(), access('/etc/shadow', R_OK))"
        self.expect("AC", source, "--sandbox", "--input-file", "in")
        self.assertIn(
            "Permission denied", self.expect("CE", '#include "/etc/shadow"', "--sandbox", name="a.c")[0]
        )
