"""The I/O and grid library in whole programs, compiled with one -I."""

import os
import resource
import subprocess

from kit import KitTest, needs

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
    if (what == 'c') return std::fclose(stdout), 0;
    if (what == 'f') {
        std::FILE* const file = std::fopen("own.txt", "w");
        solverkit::Output own(file);
        own << "own";
        return std::fclose(file);
    }
    long long sum = 0;
    while (!in.at_end()) sum += in.read<int>();
    out << sum << '\n';
}"""


# A contestant's own operators, of which the one for a pair counts from 0.
TEMPLATE = r"""#include <iostream>
#define int long long
#define double long double
#include <solverkit/grid.hpp>
#include <solverkit/io.hpp>
using namespace std;
using namespace solverkit;
struct Half { int of; operator double() const { return of / 2.0; } };
Input& operator>>(Input& in, Half& half) { return in >> half.of; }
Output& operator<<(Output& out, Half half) { return out << half.of << "/2"; }
template <class A, class B> Input& operator>>(Input& in, pair<A, B>& p) {
    in >> p.first >> p.second;
    return --p.first, --p.second, in;
}
template <class S, class A, class B> S& operator<<(S& out, const pair<A, B>& p) {
    return out << p.first << ':' << p.second;
}
signed main() {
    Input in;
    Output out;
    vector<pair<int, int>> edges(2);
    vector<Half> halves(2);
    in >> edges >> halves;
    const Grid<int> steps = distances({1, 2}, {{0, 0}}, four_directions, [](Cell, Cell) { return true; });
    out << edges << ' ' << halves << ' ' << sizeof(int) << endl << steps;
    int infinity = 1e18;
    out << find_regions({1, 1}, four_directions, [](Cell) { return true; }).labels.at_or({0, 1}, infinity);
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
        with self.subTest("fclose()"):
            for result in (self.run_it("c"), self.run_it("f")):
                self.assertEqual((result.returncode, result.stdout), (0, "answer\n"))
            self.assertEqual((self.folder / "own.txt").read_text(), "own")
        with self.subTest("an exception"):
            result = self.run_it("s 1\n2x")
            self.assertEqual(result.stdout, "answer\n")
            self.assertIn("line 2: found '2x'", result.stderr)
            self.assertNotEqual(result.returncode, 0)
        for typed in ("c", "e", "s"):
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

    def test_a_template_s_macros_and_operators_hold(self):
        self.assertEqual(self.compile(TEMPLATE).stderr, "")
        self.assertEqual(self.run_it("1 2 3 4 7 9").stdout, "0:1 2:3 7/2 9/2 8\n0 1\n" + str(10**18))

    def test_one_input_skips_the_byte_order_mark_of_each_file_that_is_reopened(self):
        main = """#include <solverkit/io.hpp>
            int main() {
                solverkit::Input in;
                for (const char* name : {"a.txt", "b.txt"})
                    if (std::freopen(name, "r", stdin)) solverkit::Output() << in.read<std::string>();
            }"""
        self.write({"a.txt": "\ufeffa\n", "b.txt": "\ufeffb\n"})
        self.assertEqual(self.compile(main).stderr, "")
        self.assertEqual(self.run_it("").stdout, "ab")

    def test_a_slip_gets_one_short_error_with_the_cure(self):
        opening = """#include <iomanip>
            #include <solverkit/io.hpp>
            using namespace std; using namespace solverkit;
            struct Half { operator double() const { return 0.5; } };
            int main() { Input in; Output out; int n; string s; Half half;
            """
        for slip, cure in {
            "out << 0.5 << endl;": "out << fixed(x, 6)",
            "out << fixed << setprecision(6) << 0.5;": "out << fixed(x, 6)",
            "out << setprecision(6) << 0.5;": "out << fixed(x, 6)",
            "out << vector{half};": "define Output& operator<<",
            "in >> half >> n;": "define Input& operator>>",
            "in >> ws >> n;": "leave out ws",
            "while (in >> n) {}": "while (!in.at_end())",
            "while (getline(in, s)) {}": "in.line()",
        }.items():
            with self.subTest(slip):
                messages = self.compile(opening + slip + "}").stderr
                self.assertIn(cure, messages)
                self.assertEqual(messages.count("error: "), 1, messages)
                self.assertLess(messages.count("\n"), 20, messages)

    @needs("localedef")
    def test_a_floating_number_has_a_point_in_any_locale(self):
        subprocess.run(["localedef", "-i", "uk_UA", "-f", "KOI8-U", self.folder / "uk"], check=True)
        main = """#include <solverkit/io.hpp>
            int main() {
                std::setlocale(LC_ALL, "");
                std::printf("%.1f ", 0.5);
                solverkit::Output() << solverkit::fixed(solverkit::Input().read<double>(), 2);
            }"""
        self.assertEqual(self.compile(main).stderr, "")
        ukrainian = os.environ | {"LOCPATH": str(self.folder), "LC_ALL": "uk"}
        self.assertEqual(self.run_it("-1.5", env=ukrainian).stdout, "0,5 -1.50")

    def test_the_solvers_headers_need_nothing_linked(self):
        self.assertEqual(self.compile((ROOT / ".ci/consumer/main.cpp").read_text()).stderr, "")
        self.assertEqual(self.run_it("").stdout, (ROOT / ".ci/consumer/expected").read_text())
