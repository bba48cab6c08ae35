"""Each style of checker, and the ways in which its reply could be misread."""

from kit import KitTest

from judgekit.build.languages import crash_pattern
from judgekit.replies import STYLES, CheckerRun, Decision, Reply, UnclearReplyError

ACCEPTED, WRONG, MALFORMED, JURY_IS_WRONG = Decision
TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nZeroDivisionError'


class Replies(KitTest):
    def read(self, style, status, stdout="", stderr="", solution_said=b""):
        return STYLES[style].read(
            CheckerRun(status, stdout, stderr, self.folder, solution_said, crash_pattern())
        )

    def test_a_clear_reply_has_its_ruling_and_its_figure(self):
        for style, ending, decision, figure in [
            ("", (0, "", "ok"), ACCEPTED, None),
            ("", (1, "", "no"), WRONG, None),
            ("", (2, "", ""), MALFORMED, None),
            ("", (8, "", "unexpected eof"), MALFORMED, None),
            ("", (3, "", "FAIL"), JURY_IS_WRONG, None),
            ("", (7, "points 0.5, good"), ACCEPTED, 0.5),
            *(("", (n, "", f"partially correct ({n}) so-so"), ACCEPTED, n / 100) for n in (0, 1, 3, 7, 60)),
            ("", (1, "", "wrong answer found\npartially correct (1)"), WRONG, None),
            ("", (1, "", f"wrong answer found\n{TRACEBACK}", TRACEBACK.encode()), WRONG, None),
            ("testlib", (0, "0"), ACCEPTED, None),
            ("cms", (0, "1.0"), ACCEPTED, None),
            ("cms", (0, "0.5"), ACCEPTED, 0.5),
            ("cms", (0, "0.0"), WRONG, None),
            ("kattis", (42,), ACCEPTED, None),
            ("kattis", (43,), WRONG, None),
        ]:
            reply = self.read(style, *ending)
            self.assertEqual((reply.decision, reply.figure), (decision, figure), (style, ending))

    def test_any_other_is_unclear(self):
        for style, ending, reason in [
            ("", (7, "points 0,5"), "named no points"),
            ("", (7,), "named no points"),
            ("", (0, "0\nwrong"), "--checker-style cms"),
            ("", (42,), "--checker-style kattis"),
            ("", (1, "", TRACEBACK), "crashed"),
            ("", (-6,), "killed by signal 6"),
            ("cms", (0, "fine"), "expected a score"),
            ("kattis", (0,), "expected 42 or 43"),
        ]:
            with self.assertRaisesRegex(UnclearReplyError, reason):
                self.read(style, *ending)

    def test_a_share_is_from_0_to_1(self):
        self.assertEqual([Reply(ACCEPTED, points=figure).as_a_share() for figure in (None, 0, 1)], [1, 0, 1])
        for reply in (Reply(ACCEPTED, points=3), Reply(ACCEPTED, points=-0.1), Reply(ACCEPTED, share=1.5)):
            self.assertRaises(UnclearReplyError, reply.as_a_share)
