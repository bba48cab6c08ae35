"""Files as people save them and name them, and files that cannot be read."""

import codecs
import os
import re

from programs import BISHOP, CHESS, ROGUE, ProgramTest, for_each_program

SAVED_FORMS = {
    "CRLF": lambda text: text.replace(b"\n", b"\r\n"),
    "CR": lambda text: text.replace(b"\n", b"\r"),
    "mixed line ends": lambda text: text.replace(b"\n", b"\r\n", 1),
    "UTF-8 BOM": lambda text: codecs.BOM_UTF8 + text,
    "PowerShell": lambda text: codecs.BOM_UTF16_LE + text.decode().replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.decode().encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip(),
    "trailing blanks": lambda text: text.replace(b"\n", b" \t\n"),
    "blank lines around": lambda text: b"\n \n" + text + b"\n\n",
    "Ctrl-Z": lambda text: text + b"\x1a",
    "Ctrl-Z on the last line": lambda text: text.rstrip() + b"\x1a",
    "indent": lambda text: re.sub(rb"(?m)^(?=.)", b"    ", text),
    "no-break spaces": lambda text: re.sub(rb"(?m)^(?=.)| ", "\u00a0".encode(), text),
}


class Files(ProgramTest):
    @for_each_program
    def test_every_saved_form_gives_the_clean_answer(self, program):
        paths = [self.file(name, save(program.question)) for name, save in SAVED_FORMS.items()]
        self.assert_answer(program.ask(*paths), program.answer * len(paths))

    @for_each_program
    def test_a_file_may_have_any_name(self, program):
        names = ["two words", "-dash", "é♞", "$(x)'\"*", "line\nbreak", os.fsdecode(b"\xff")]
        for name in names:
            self.file(name, program.question)
        self.assert_answer(program.ask("--", *names, cwd=self.folder), program.answer * len(names))

    @for_each_program
    def test_a_dash_is_stdin_among_the_files(self, program):
        good = self.file("good", program.question)
        result = program.ask(good, "-", good, stdin=program.typo)
        self.assert_fault(result, "<stdin>:1:3: found .*, expected", program.answer * 2)

    @for_each_program
    def test_a_fault_keeps_the_answers_before_it_and_ends_only_its_file(self, program):
        bad = self.file("bad", program.question + program.typo + program.question)
        line = program.question.count(b"\n") + 1
        result = program.ask(bad, self.file("good", program.question))
        self.assert_fault(result, f".*/bad:{line}:3: found", program.answer * 2)

    @for_each_program
    def test_a_file_that_cannot_be_read_is_named(self, program):
        good = self.file("good", program.question)
        for path, message in {
            "missing\x1b[2J": r"missing\\x1b\[2J: cannot open: No such file",
            self.folder: ".*: cannot read: Is a directory",
            self.file("binary", b"\x7fELF\x02\x01\x01\x00\x00"): ".*/binary:1:8: found a NUL byte",
        }.items():
            self.assert_fault(program.ask(good, path, good), message, program.answer * 2)

    def test_empty_input_is_the_start_board_but_no_query_and_no_map(self):
        self.assertEqual(len(CHESS.run().stdout), 3150)
        self.assert_fault(BISHOP.run(), "<stdin>:1:1: found no query")
        self.assert_fault(ROGUE.run(), "<stdin>:1:1: found no map")
