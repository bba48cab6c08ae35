"""The I/O and grid library in whole programs, compiled with one -I."""

import resource
import subprocess

from kit import KitTest

from judgekit.installation import library_include_folder
from programs import ROOT

# Its first token says what to do.
PROGRAM = r"""#include <solverkit/io.hpp>
solverkit::Input in;
int main(int argc, char** argv) {
    solverkit::Output out;
    if (argc > 1 && !(std::freopen(argv[1], "r", stdin) && std::freopen(argv[2], "w", stdout))) return 9;
    const char what = in.read<char>();
    out << "answer\n";
    if (what == 'e') std::exit(0);
    long long sum = 0;
    while (!in.at_end()) sum += in.read<int>();
    out << sum << '\n';
}"""


class Library(KitTest):
    def compile(self, text):
        command = ["c++", "-std=c++17", f"-I{library_include_folder()}", self.program(text, "main.cpp")]
        return subprocess.run([*command, "-o", self.folder / "main"], capture_output=True, text=True)

    def run_it(self, typed, *words, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run(["./main", *words], cwd=self.folder, input=typed, text=True, **options)

    def test_no_answer_is_lost_in_silence(self):
        self.assertEqual(self.compile(PROGRAM).stderr, "")
        with self.subTest("exit()"):
            self.assertEqual(self.run_it("e").stdout, "answer\n")
        with self.subTest("an exception"):
            result = self.run_it("s 1\n2x")
            self.assertEqual(result.stdout, "answer\n")
            self.assertIn("line 2: found '2x'", result.stderr)
            self.assertNotEqual(result.returncode, 0)
        for typed in ("e", "s"):
            with self.subTest("a full disk"), open("/dev/full", "w") as full:  # noqa: PTH123
                result = self.run_it(typed, stdout=full)
                self.assertEqual(result.stderr, "cannot write the output: No space left on device\n")
                self.assertEqual(result.returncode, 1)
        with self.subTest("freopen"):
            self.write({"in.txt": "s 1 2"})
            self.run_it("", "in.txt", "out.txt")
            self.assertEqual((self.folder / "out.txt").read_text(), "answer\n3\n")
        with self.subTest("a line that is larger than the memory"):
            cap = (resource.RLIMIT_AS, (20 << 20, 20 << 20))
            result = self.run_it("s" + " 00000001" * 3_000_000, preexec_fn=lambda: resource.setrlimit(*cap))
            self.assertEqual(result.stdout, "answer\n3000000\n")

    def test_a_bare_double_is_refused_with_the_cure(self):
        result = self.compile("#include <solverkit/io.hpp>\nint main() { solverkit::Output() << 0.5; }")
        self.assertIn("say how many decimals: out << fixed(x, 6)", result.stderr)

    def test_the_solvers_headers_need_nothing_linked(self):
        self.assertEqual(self.compile((ROOT / ".ci/consumer/main.cpp").read_text()).stderr, "")
        self.assertEqual(self.run_it("").stdout, (ROOT / ".ci/consumer/expected").read_text())
