"""Runs the built programs as a user does. ctest says where they are."""

import os
import pty
import re
import select
import shlex
import subprocess
import tempfile
import termios
import unittest
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("SOLVERKIT_BIN", ROOT / "build" / "bin"))
EMULATOR = os.environ.get("SOLVERKIT_EMULATOR", "").split()
PATIENCE_SECONDS = 60

needs_plain_build = unittest.skipIf(
    os.environ.get("SOLVERKIT_INSTRUMENTED"), "a sanitizer or an emulator does not fit under a memory cap"
)


@dataclass(frozen=True)
class Program:
    name: str
    question: bytes  # One whole piece of input, which may be repeated.
    answer: bytes
    typo: bytes  # A line with a fault at column 3.
    options: tuple = ()

    def command(self, *arguments):
        return [*EMULATOR, str(BIN / self.name), *map(str, arguments)]

    def run(self, *arguments, stdin=b"", **settings):
        """With only the arguments given."""
        settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | settings
        return subprocess.run(self.command(*arguments), input=stdin, timeout=PATIENCE_SECONDS, **settings)

    def ask(self, *arguments, **settings):
        """With the options that `answer` is for."""
        return self.run(*self.options, *arguments, **settings)

    def start(self, *arguments, **settings):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(self.command(*arguments), bufsize=0, **pipes | settings)

    def run_capped(self, feeder, megabytes, *arguments):
        """Reads the output of a shell command, with so much address space."""
        program = shlex.join(self.command(*arguments))
        line = f"{{ {feeder}; }} 2>/dev/null | (ulimit -v {megabytes * 1024}; exec {program})"
        return subprocess.run(["sh", "-c", line], capture_output=True, timeout=PATIENCE_SECONDS)


START_FEN = b"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1\n"
KNIGHT_FEN = b"rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR w - - 0 1\n"

BISHOP = Program("bishop-path", b"10 10\n1 1 1 7\n", b"2\n4 4\n", b"1 x\n")
CHESS = Program("chess-render-move", b"B1 C3\n", KNIGHT_FEN, b"  I9 J9\n", ("--format", "fen", "--ply", "1"))
ROGUE = Program("rogue-gold", b"@..#..\n$.$g.$\n...#..\n\n", b"2\n", b"@.?\n\n")
PROGRAMS = (BISHOP, CHESS, ROGUE)


def options_of(program):
    return re.findall(r"(?m)^  (--[a-z-]+)", program.run("--help").stdout.decode())


def for_each_program(test):
    def run_all(self):
        for program in PROGRAMS:
            with self.subTest(program.name):
                test(self, program)

    return run_all


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def submission_of(self, program):
        """Compiles the file that a pupil hands in. Returns a function that runs it on some input."""
        source, built = ROOT / "solvers" / program.name / "judge/submission.cpp", self.folder / "submission"
        subprocess.run([os.environ.get("CXX", "c++"), "-std=c++17", source, "-o", built], check=True)
        return lambda text: subprocess.run([built], input=text, capture_output=True, timeout=PATIENCE_SECONDS)

    def assert_submission_agrees_or_refuses(self, program, texts):
        """On each text it gives the program's answer, or a message and exit status 1. Both must occur."""
        run, statuses = self.submission_of(program), set()
        for text in texts:
            result = run(text)
            statuses.add(result.returncode)
            if result.returncode == 0:
                whole = program.run(stdin=text)
                self.assertEqual((whole.returncode, whole.stdout), (0, result.stdout), text)
            else:
                self.assertNotEqual(result.stderr, b"", text)
        self.assertEqual(statuses, {0, 1})

    def assert_answer(self, result, output):
        self.assertEqual((result.returncode, result.stderr, result.stdout), (0, b"", output))

    def assert_fault(self, result, message, output=b"", status=1):
        """`message` is a pattern for the one line on stderr, after the program's name."""
        self.assertRegex(result.stderr.decode(), rf"\A[a-z-]+: {message}.*\n\Z")
        self.assertEqual((result.returncode, result.stdout), (status, output))


def read_until(descriptor, ending):
    text = b""
    while not text.endswith(ending):
        is_ready = select.select([descriptor], [], [], PATIENCE_SECONDS)[0]
        byte = os.read(descriptor, 1) if is_ready else b""
        assert byte, f"{text!r} stops before {ending!r}"
        text += byte
    return text


class Terminal:
    """A program on a pty that does not echo, and leaves line ends alone."""

    def __init__(self, command, **environment):
        self.screen, other_end = pty.openpty()
        modes = termios.tcgetattr(other_end)
        modes[1] &= ~termios.OPOST
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(other_end, termios.TCSANOW, modes)
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
        self.process = subprocess.Popen(
            command, stdin=other_end, stdout=other_end, stderr=other_end, env=environment
        )
        os.close(other_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)

    def type(self, keys):
        os.write(self.screen, keys)

    def until(self, ending):
        return read_until(self.screen, ending)

    def finish(self):
        """Presses Ctrl-D. Returns the exit status, and all that has not been read yet."""
        self.type(b"\x04")
        text = b""
        while select.select([self.screen], [], [], PATIENCE_SECONDS)[0]:
            try:
                text += os.read(self.screen, 4096)
            except OSError:
                break
        return self.process.wait(PATIENCE_SECONDS), text
