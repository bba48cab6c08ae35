"""Pipes, terminals and outputs that fail."""

import os
import resource
import threading
from pathlib import Path

from programs import PATIENCE_SECONDS, ProgramTest, Terminal, for_each_program, read_until

MANY = 40_000


def many_answers(program):
    """The options, an input, and its output, which is more than a pipe holds."""
    if not program.options:
        return (), program.question * MANY, program.answer * MANY
    return ("--format", "fen", "--final"), b"1. e4 *\n" * MANY, AFTER_E4 * MANY


AFTER_E4 = b"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n"


class Faults(ProgramTest):
    @for_each_program
    def test_a_full_disk_is_a_failure_with_a_message(self, program):
        with Path("/dev/full").open("wb") as full:
            for arguments in [(), ("--help",)]:
                result = program.ask(*arguments, stdin=program.question, stdout=full)
                self.assert_fault(result, "cannot write the output: No space left", None)

    @for_each_program
    def test_a_file_size_limit_keeps_all_that_fits(self, program):
        options, question, answer = many_answers(program)
        with (self.folder / "output").open("wb") as output:
            result = program.run(
                *options,
                stdin=question,
                stdout=output,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1001, 1001)),
            )
        self.assert_fault(result, "cannot write the output: File too large", None)
        self.assertEqual((self.folder / "output").read_bytes(), answer[:1001])

    @for_each_program
    def test_a_closed_pipe_is_quiet(self, program):
        reading, writing = os.pipe()
        os.close(reading)
        self.assert_answer(program.ask(stdin=program.question, stdout=writing), None)
        os.close(writing)

    @for_each_program
    def test_a_stderr_that_fails_costs_no_answer(self, program):
        with Path("/dev/full").open("wb") as full:
            result = program.ask("missing", "-", stdin=program.question, stderr=full)
        self.assertEqual((result.returncode, result.stdout), (1, program.answer))

    @for_each_program
    def test_pipes_that_do_not_block_lose_nothing(self, program):
        options, question, answer = many_answers(program)

        def unblock():
            for descriptor in (0, 1):
                os.set_blocking(descriptor, False)

        def feed():
            with process.stdin:
                for start in range(0, len(question), 1001):
                    process.stdin.write(question[start : start + 1001])

        with program.start(*options, preexec_fn=unblock) as process:
            threading.Thread(target=feed).start()
            output = b"".join(iter(lambda: process.stdout.read(61), b""))
        self.assertEqual(process.returncode, 0)
        self.assertTrue(output == answer)


class Conversations(ProgramTest):
    @for_each_program
    def test_a_coprocess_answers_before_it_waits(self, program):
        with program.start(*program.options) as process:
            for byte in program.question.replace(b"\n", b"\r\n")[:-1]:
                process.stdin.write(bytes([byte]))
            self.assertEqual(read_until(process.stdout.fileno(), program.answer), program.answer)
            self.assertEqual(process.communicate(timeout=PATIENCE_SECONDS), (b"", b""))
        self.assertEqual(process.returncode, 0)

    @for_each_program
    def test_a_terminal_gets_a_prompt_and_goes_on_after_a_typo(self, program):
        with Terminal(program.command(*program.options)) as terminal:
            terminal.until(b"> ")
            terminal.type(program.typo)
            terminal.until(b"<stdin>:1:3: found")
            terminal.type(program.question)
            terminal.until(program.answer)
            self.assertEqual(terminal.finish()[0], 0)

    @for_each_program
    def test_a_terminal_is_told_what_to_type_and_may_ask_for_help_or_quit(self, program):
        for last_word in (b"quit\n", b"exit\n"):
            with Terminal(program.command(*program.options)) as terminal:
                self.assertRegex(terminal.until(b"> "), rb"\AType [^\n]*quit[^\n]*Ctrl-D[^\n]*\n[^\n]*\Z")
                terminal.type(b" Help\n")
                self.assertRegex(terminal.until(b"> "), rb"(?s)\AInput: .*--help")
                terminal.type(program.question + last_word)
                terminal.until(program.answer)
                self.assertEqual(terminal.process.wait(PATIENCE_SECONDS), 0)

    @for_each_program
    def test_help_in_a_pipe_is_input(self, program):
        result = program.ask(stdin=b"help\n")
        self.assertEqual(result.returncode, 1)
        self.assertNotIn(b"Input:", result.stderr)

    @for_each_program
    def test_pictures_have_colour_at_a_terminal_unless_it_is_turned_off(self, program):
        picture = ["--final" if program.options else "--show", self.file("input", program.question)]

        def is_coloured_at_a_terminal(*options, **environment):
            with Terminal(program.command(*picture, *options), **environment) as terminal:
                return b"\x1b[" in terminal.finish()[1]

        self.assertTrue(is_coloured_at_a_terminal())
        self.assertTrue(is_coloured_at_a_terminal("--color", "always", NO_COLOR="1"))
        self.assertFalse(is_coloured_at_a_terminal(NO_COLOR="1"))
        self.assertFalse(is_coloured_at_a_terminal("--color", "never"))
        self.assertNotIn(b"\x1b", program.run(*picture).stdout)
        self.assertIn(b"\x1b[", program.run(*picture, "--color=always").stdout)
