"""When an output matches its answer."""

import unittest

from judgekit.comparison import Comparison, first_mismatch

NEAR = Comparison(absolute=0.001, relative=0.001)
SAME_NUMBER = Comparison(absolute=0, relative=0)
LARGE = f"{10**15} {10**29}"


class Comparisons(unittest.TestCase):
    def test_a_tolerance_is_absolute_or_relative_only_for_numbers_and_loses_no_digit(self):
        for output, answer, comparison, matches in [
            ("0.501 1e3 yes", "0.5 1000 yes", NEAR, True),
            (".5 1001 yes", "0.5 1000 yes", NEAR, True),
            ("0.502", "0.5", NEAR, False),
            ("1002", "1000", NEAR, False),
            ("nan", "0.5", NEAR, False),
            ("1_000", "1000", NEAR, False),
            ("1e999", "1000", NEAR, False),
            ("YES", "yes", NEAR, False),
            ("YES", "yes", Comparison(folds="all"), True),
            (f"{10**15 + 1} {10**29}", LARGE, SAME_NUMBER, False),
            (f"{10**15} {10**29 + 1}", LARGE, SAME_NUMBER, False),
            (f"{10**15}.000 1e29", LARGE, SAME_NUMBER, True),
        ]:
            mismatch = first_mismatch(output.encode(), answer.encode(), comparison)
            self.assertEqual(mismatch is None, matches, (output, answer))
