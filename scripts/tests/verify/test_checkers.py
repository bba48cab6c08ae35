"""The slips that setters make in a checker or an interactor, which would later give a pupil JE."""

import unittest

from kit import KitTest

from judgekit.verify.junk import with_a_number_changed

# The answer is 1, and the place of a largest number. The checker is C, since it is run many times.
CHECKER = r"""#include <stdio.h>
#include <stdlib.h>
int main(int count, char** files) {
    int *numbers = calloc(4, sizeof(int)), one = 0, place = 0;
    char more;
    fscanf(fopen(files[1], "r"), "%d %d %d", numbers + 1, numbers + 2, numbers + 3);
    if (fscanf(fopen(files[2], "r"), "%d %d %c", &one, &place, &more) != 2) return 2;
    CARE;
    return one != 1 || numbers[place] != 9;
}"""
# The solution is to name the place of the 9.
INTERACTOR = r"""#include <stdio.h>
#include <stdlib.h>
int main() {
    int *numbers = calloc(4, sizeof(int)), place = 0;
    numbers[2] = 9;
    puts("5 9 7"), fflush(stdout);
    int read = scanf("%d", &place);
    CARE;
    return numbers[place] != 9;
}"""
BOUNDS = "if (place < 1 || place > 3) return 1"


class Slips(KitTest):
    def verify(self, files, status):
        cases = {"tests/sample.in": "5 9 9\n", "tests/sample.ans": "1\n2\n", "problem.toml": "format = 1"}
        self.write(cases | files, "p")
        result = self.judge("verify", "./p", status=status)
        return result.stdout + result.stderr

    def test_a_checker_that_trusts_an_index_fails_and_a_careful_one_does_not(self):
        shown = self.verify({"checker.c": CHECKER.replace("CARE", "")}, 1)
        self.assertIn("sample: the answer with its last number changed to 1000000000 is JE", shown)
        self.assertNotIn("warning", self.verify({"checker.c": CHECKER.replace("CARE", BOUNDS)}, 0))

    def test_a_checker_that_blames_the_jury_for_a_changed_number_gets_a_warning(self):
        shown = self.verify({"checker.c": CHECKER.replace("CARE", f"if (one == 0) return 3; {BOUNDS}")}, 0)
        self.assertRegex(shown, "blames the jury.* its 1st number changed to 0")

    def test_an_interactor_must_bear_a_word_silence_and_any_number(self):
        for care, fault in [
            (f"if (read == 0) abort(); {BOUNDS}", "the word 'junk' is JE"),
            (f"if (read < 0) abort(); {BOUNDS}", "no output at all is JE"),
            ("if (read < 1) return 0", "no output at all is AC"),
            ("if (place < 1) return 1", "dialogue with its last number changed to 1000000000 is JE"),
            (BOUNDS, "ok   the interactor refuses junk"),
        ]:
            files = {"interactor.c": INTERACTOR.replace("CARE", care), "main.py": "input(); print(2)"}
            self.assertIn(fault, self.verify(files, 0 if care == BOUNDS else 1))


class ChangedNumbers(unittest.TestCase):
    def test_only_whole_numbers_near_the_ends_change(self):
        changed = dict(with_a_number_changed(b"a1 2.5 0\n-7\n", "it"))
        self.assertEqual(changed["it with its last number changed to -1"], b"a1 2.5 0\n-1\n")
        self.assertEqual(len(changed), 5)
        self.assertEqual(len(list(with_a_number_changed(b"7 " * 1000, "it"))), 24)
