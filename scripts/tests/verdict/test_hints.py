"""Each beginner's mistake gets its hint, and an ordinary wrong answer gets none."""

import random
import re
import string
import unittest
from pathlib import Path

from kit import KitTest, needs

from judgekit.build.source import Source
from judgekit.build.warden import warden_program
from judgekit.errors import CompileError
from judgekit.problem.model import Case, Comparison, Problem, WorkingFiles
from judgekit.run.runner import Runner
from judgekit.verdict.hints import hint_table
from judgekit.verdict.judge import Judge
from judgekit.verdict.result import Outcome
from judgekit.verdict.signs import Failure, hint_for, hint_of
from judgekit.verdicts import Verdict
from programs import ROOT

# Each program below is given 100000, and should print its square unless its row has another answer.
SQUARE = "10000000000"
PYTHON = [
    ("n = int(input('Введіть n: ')); print(n * n)", "WA", "Print only the answer"),
    ("n = int(input('Enter n: ')); print('n^2 =', n * n / 1)", "WA", "Print only the answer"),
    ("print(int(input()) ** 2); input('Press Enter')", "RE", "Remove the last read"),
    ("print(int(input()) * 2); input()", "RE", None),
    ("input(); input()", "RE", None),
    ("print(int(open('input.txt').read()) ** 2)", "RE", "not the file input.txt"),
    ("print(int(input()) ** 2, file=open('output.txt', 'w'))", "WA", "not to the file output.txt"),
    ("print(int(input()) ** 2 / 1)", "WA", "whole number"),
    ("print('TAК')", "WA", "in Cyrillic.*: Т, А\\.", "ТАК"),
    ("print('ОK')", "WA", "in Latin.*: O\\.", "OK"),
    ("print('ТАК')".encode("cp1251"), "CE", "as UTF-8", "ТАК"),
    ("import my_helpers", "RE", "does not have my_helpers"),
    ("from Math import sqrt", "RE", None),
    ("import maths", "RE", None),
    ("def f(n): return n and 2 * n - 1 + f(n - 1)\nprint(f(int(input())))", "RE", "setrecursionlimit"),
    ("import sys; sys.setrecursionlimit(2000)\ndef f(): f()\nf()", "RE", None),
]
READ = 'long long n = 0; scanf("%lld", &n);'


def cpp(body, opening=""):
    return f"#include <cstdio>\n{opening}\nint main() {{\n{body}\n}}\n"


CPP = [
    (cpp(f'puts("Enter 1 number"); {READ} printf("%lld", n * n);'), "WA", "Print only the answer"),
    (cpp(f'freopen("input.txt", "r", stdin); {READ} printf("%lld", n * n);'), "WA", "not the file input.txt"),
    (cpp(f'{READ} printf("%g", 1.0 * n * n);'), "WA", "whole number"),
    (cpp(f'{READ} printf("%d", int(n * n));'), "WA", "type of 32 bits"),
    (cpp(f'{READ} printf("%llu", 1ull * n * n * n * n);'), "WA", "type of 64 bits", str(10**20)),
    (cpp('puts("TAK");'), "WA", "in Cyrillic.*: Т, А, К\\.", "ТАК"),
    (cpp('puts("ТАК");').encode("cp1251"), "WA", "as UTF-8", "ТАК"),
    (cpp("", "#include <windows.h>"), "CE", "does not have windows.h"),
    (cpp("", "#include <conio.h>"), "CE", "does not have conio.h"),
    (cpp("", '#include "my helpers.h"'), "CE", "does not have my helpers.h"),
    (cpp("", "#include <iostraem>"), "CE", None),
]
PASCAL = [
    ("var n: int64; begin write('Введіть n: '); readln(n); writeln(n * n) end.", "WA", "Print only the"),
    ("var n: int64; begin readln(n); writeln(n * n); readln end.", "AC", None),
    ("var f: text; begin assign(f, 'input.txt'); reset(f) end.", "RE", "not the file input.txt"),
    ("var n: int64; begin readln(n); writeln(n * n / 1) end.", "WA", "whole number"),
    ("var n: int64; s: integer; begin readln(n); s := n * n; writeln(s) end.", "WA", "type of 16 bits"),
    ("begin writeln('TAK') end.", "WA", "in Cyrillic", "ТАК"),
    ("begin writeln('ТАК') end.".encode("cp1251"), "WA", "as UTF-8", "ТАК"),
    ("uses windows; begin end.", "CE", "does not have (?i:windows)"),
]


class RealPrograms(KitTest):
    def check(self, suffix, rows, input_file=""):
        problem = Problem("square", files=WorkingFiles(input_file, needs_fresh_folder=True))
        judge = Judge(problem, self.enterContext(Runner(warden_program)))
        for number, (text, verdict, expected, *answer) in enumerate(rows):
            source = Source(self.program(text, f"{number}/solution{suffix}"))
            case = Case("1", b"100000\n", (answer or [SQUARE])[0].encode())
            try:
                outcome = judge.judge(judge.builder().build(source), case).outcome
            except CompileError as error:
                outcome = Outcome(Verdict.CE, str(error))
            with self.subTest(text):
                hint = hint_of(outcome)
                self.assertEqual(outcome.verdict, verdict)
                self.assertRegex(hint.sentence("en") if hint else "no hint", expected or "no hint")

    def test_python(self):
        self.check(".py", PYTHON)

    def test_cpp(self):
        self.check(".cpp", CPP)

    @needs("fpc")
    def test_pascal(self):
        self.check(".pas", PASCAL)

    def test_a_problem_that_gives_its_input_in_a_file(self):
        hint = "from the file square.in"
        python = [
            ("print(int(input()) ** 2)", "RE", hint),
            ("print(int(open('input.txt').read()) ** 2)", "RE", hint),
            ("print(int(open('square' + '.in').read()) * 2)", "WA", None),
        ]
        self.check(".py", python, "square.in")
        self.check(".cpp", [(cpp(f'{READ} printf("%lld", n * n);'), "WA", hint)], "square.in")

    def test_the_terminal_and_the_json_have_the_hint(self):
        for verdict, text, name, hint in [
            ("WA", "print('Sum:', 3)", "a.py", "hint: Print only the answer"),
            ("CE", "#include <conio.h>", "a.c", "hint: The judge does not have conio.h"),
        ]:
            shown, case = self.expect(verdict, text, name=name)
            self.assertIn(hint, shown)
            self.assertIn(hint, case["detail"])


def key_of(output, answer, **more):
    hint = hint_for(Failure(Verdict.WA, output, answer, **more))
    return hint and hint.key


class Signs(unittest.TestCase):
    def test_a_prompt_or_a_label_in_any_usual_form(self):
        for output, answer in [
            ("Enter n: 6\n", "6\n"),
            ("Enter n6\n", "6\n"),
            ("Enter 2 numbers\n-6\n", "-6\n"),
            ("a=b=6\n", "6\n"),
            ("The sum of 1 and 5 is 6\n", "6\n"),
            ("The sum is 6.\n", "6\n"),
            ("Area: 6\nPerimeter: 10\n", "6\n10\n"),
            ("Area: 6 Perimeter: 10\n", "6 10\n"),
            ("Your word? YES\n", "YES\n"),
            ("Введіть n: 6".encode("cp1251").decode(errors="surrogateescape"), "6"),
        ]:
            self.assertEqual(key_of(output, answer), "prompt", output)
        self.assertEqual(key_of("Enter n\nYES\n", "YES\n", source="writeln('Enter n');"), "prompt")
        self.assertEqual(key_of("r = 0.3334", "0.3333", comparison=Comparison(absolute=0.01)), "prompt")

    def test_a_near_miss_is_no_sign(self):
        for output, answer in [
            ("not prime", "prime"),
            ("IMPOSSIBLE", "POSSIBLE"),
            ("YES\nNO", "NO"),
            ("NO\n3", "3"),
            ("Enter n: 5", "6"),
            ("Enter n: 5 6", "6"),
            ("Enter n: 16", "6"),
            ("Enter n: -6", "6"),
            ("Enter n: 1.6", "6"),
            ("Enter n:", ""),
            ("12:30", "30"),
            ("1e+10", "10"),
            ("6.5", "6"),
            ("6.0 7.0", "6 8"),
            ("007", "7"),
            ("1.23457e+06", "1234567"),
            ("0", str(2**32)),
            ("-1", str(2**64 - 1)),
            (str(2**33 + 5), "5"),
            ("5 7", f"{2**32 + 5} 8"),
            ("так", "ТАК"),
        ]:
            self.assertIsNone(key_of(output, answer), output)
        self.assertIsNone(key_of("key=value", "value", input="key=value"))
        self.assertIsNone(key_of("5", str(2**16 + 5), source="print(5)"))
        self.assertIsNone(key_of("\udcd0", "я", source='cout << word[0]; // "я"'))

    def test_a_file_that_the_source_may_do_without_is_no_sign(self):
        opening = 'freopen("input.txt", "r", stdin);'
        for body, expected in [
            (opening, "read_stdin"),
            ('ifstream in("input.txt"); in >> n;', "read_stdin"),
            ('FILE* in = fopen("input.txt", "r"); fscanf(in, "%d", &n);', "read_stdin"),
            (f"// {opening}", None),
            (f"/* x; {opening} */", None),
            (f"#ifndef ONLINE_JUDGE\n{opening}\n#endif", None),
            (f'if (fopen("input.txt", "r")) {{ {opening} }}', None),
            ('ifstream in("input.txt"); (in ? in : cin) >> n;', None),
            ('FILE* log = fopen("log.txt", "w");', None),
        ]:
            self.assertEqual(key_of("0", "6", source=cpp(body)), expected, body)

    def test_ordinary_wrong_answers_get_no_hint(self):
        dice, words = random.Random(1), ["YES", "NO", "First", "Second", "abc", "prime", "not", "ТАК", "НІ"]
        kinds = [
            lambda: str(dice.randint(-9, 9)),
            lambda: str(dice.randint(0, 10 ** dice.randint(1, 19))),
            lambda: str(2 ** dice.randint(0, 70) - dice.randint(0, 1)),
            lambda: f"{dice.uniform(-99, 99):.3f}",
            lambda: dice.choice(words),
            lambda: "".join(dice.choices(string.ascii_lowercase, k=dice.randint(1, 6))),
        ]
        mistakes = [
            lambda tokens, new: [new(), *tokens],
            lambda tokens, new: [*tokens, new()],
            lambda tokens, new: [*tokens[:-1], new()],
            lambda tokens, new: tokens[1:],
            lambda tokens, new: tokens[::-1],
            lambda tokens, new: [token + token[-1] for token in tokens],
            lambda tokens, new: [dice.choice(["0", "-1", "1", "NO"])],
            lambda tokens, new: [dice.choice(["-1", "NO", "Impossible"]), *tokens],
        ]
        source, count = cpp(f'{READ} printf("%lld", n);'), 0
        for _ in range(1000):
            new, between = dice.choice(kinds), dice.choice(" \n")
            right = [new() for _ in range(dice.randint(1, 4))]
            if (wrong := dice.choice(mistakes)(right, new)) != right:
                count += 1
                hint = key_of(between.join(wrong), between.join(right), source=source)
                self.assertIsNone(hint, (wrong, right))
        self.assertGreater(count, 800)


class Table(unittest.TestCase):
    def test_each_hint_is_in_both_languages_and_in_the_manual(self):
        manual = Path(ROOT, "docs/hints.md").read_text(encoding="utf-8")
        listed = re.findall(r"(?m)^\| .* \| (.*\.) \|$", re.sub("`.*?`", "{}", manual))
        self.assertEqual(listed, [re.sub(r"\{\w+\}", "{}", row["en"]) for row in hint_table().values()])
        for row in hint_table().values():
            self.assertEqual(re.findall(r"\{\w+\}", row["uk"]), re.findall(r"\{\w+\}", row["en"]))
