"""What the wrapper of an exported checker makes of its word."""

import unittest

from judgekit.publish.packages.adapter import Ending, unnamed_share


class Words(unittest.TestCase):
    def test_a_clear_word_is_its_share(self):
        for ending, share in [
            (Ending(0, "", "ok"), 1),
            (Ending(8, "", "unexpected eof"), 0),
            (Ending(7, "", "points 0.5, good"), 0.5),
            (Ending(0, "", "partially correct (0)"), 0),
        ]:
            self.assertEqual(unnamed_share(ending), share, ending)

    def test_an_unclear_word_is_the_judge_s_error(self):
        for ending in (Ending(7, "", "points 0,5"), Ending(0, "0\nwrong", ""), Ending(3, "", "FAIL")):
            self.assertRaises(SystemExit, unnamed_share, ending)
