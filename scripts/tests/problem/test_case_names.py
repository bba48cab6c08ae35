"""Which files of a folder are inputs, and which is the answer to each."""

import unittest

from judgekit.problem.case_names import FileNames, inputs_among, looks_like_data

PAIRS = [
    ("1.in", "1.sol"),
    ("2.IN", "2.ANS"),
    ("01", "01.a"),
    ("input/input0.txt", "output/output0.txt"),
    ("inputs/in1.txt", "outputs/ans1.txt"),
    ("input/input1/a.txt", "output/output1/a.txt"),
    ("in/01.txt", "out/01.txt"),
    ("in1.txt", "ans1.txt"),
    ("in1.txt", "out1.txt"),
    ("input1.in", "output1.out"),
    ("a_input0.txt", "a_output0.txt"),
    ("001.dat", "001.ans"),
    ("t.in.1", "t.out.1"),
    ("log-in.in", "log-in.output"),
    ("t.dummy.in.1a", "t.dummy.out.1a"),
    ("Test01/SUM.INP", "Test01/SUM.OUT"),
    ("in/1.in", "out/1.out"),
    ("main/in/in.txt", "main/out/out.txt"),
]
OTHERS = ["README.md", "check_input.py"]


def answers_among(*names):
    files = FileNames(names)
    return {name: files.answer_to(name) for name in inputs_among(files)}


class Names(unittest.TestCase):
    def test_every_usual_layout_is_found_and_other_files_are_no_data(self):
        for question, answer in PAIRS:
            self.assertEqual(answers_among(question, answer, *OTHERS), {question: answer})
        self.assertFalse(any(looks_like_data(name.lower()) for name in OTHERS))

    def test_an_input_is_no_answer(self):
        self.assertEqual(answers_among("in/1.in", "out/1.in"), {"in/1.in": None, "out/1.in": None})
