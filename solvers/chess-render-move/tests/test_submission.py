"""The file that a pupil hands in, on input that no judge gives it."""

import random

from programs import CHESS, ProgramTest


class Submission(ProgramTest):
    def test_it_never_answers_unlike_the_program(self):
        chance = random.Random(1)

        def mistyped():
            letters = list(chance.choice(["A2 A8 Q", "B1 C3", "27 21 N", "undo"]))
            letters[chance.randrange(len(letters))] = chance.choice(["", *"0189@AHIKQaq \t\r\n"])
            return f"H2 H7\r\n{''.join(letters)}\n".encode()

        texts = [b"B1 C9", b"A2 A8 q", b"e2 e4", b"B1C3", b"unknown", *(mistyped() for _ in range(200))]
        self.assert_submission_agrees_or_refuses(CHESS, texts)
