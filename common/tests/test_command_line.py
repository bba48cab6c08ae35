"""Options, and all that is generated from their table."""

import re
import shlex
import shutil
import subprocess
import unittest

from programs import BISHOP, CHESS, ROGUE, ProgramTest, Terminal, for_each_program, options_of


def output_of(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert not result.stderr, result.stderr
    return result.stdout


class Options(ProgramTest):
    @for_each_program
    def test_help_fits_a_screen_and_its_example_runs(self, program):
        text = program.run("--help").stdout.decode()
        self.assertLess(text.count("\n"), 24)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertIn("\nInput: ", text)
        example = re.search("Example: (.*)", text)[1].replace(program.name, shlex.join(program.command()))
        self.assertTrue(output_of("sh", "-c", example))

    @for_each_program
    def test_version_names_the_program(self, program):
        self.assertRegex(program.run("--version").stdout.decode(), rf"\A{program.name} \d+\.\d+\.\d+\n\Z")

    @for_each_program
    def test_a_mistyped_option_is_one_safe_line(self, program):
        for words, message in {
            ("--colour",): "unknown option '--colour'",
            ("--vers",): "unknown option '--vers'",
            ("-\x1b",): r"unknown option '-\\x1b'",
            ("--color",): ".*'--color' is missing",
            ("--color", "red"): r"--color: found 'red', expected auto\|always\|never",
            ("--help=1",): ".*--help",
        }.items():
            self.assert_fault(program.run(*words), message, status=2)

    def test_values_and_combinations_are_checked(self):
        for program, words, message in [
            (BISHOP, ["--max-route=-1"], "--max-route: found '-1'"),
            (BISHOP, ["--max-route", "1e3"], "--max-route: found '1e3'"),
            (BISHOP, ["--show", "--format=json"], "--show and --format json"),
            (ROGUE, ["--show", "--format=json"], "--show and --format json"),
            (CHESS, ["--game", "0"], "--game: found '0'"),
            (CHESS, ["--ply", "9" * 20], "--ply: found"),
            (CHESS, ["--ply", "1", "--final"], "--ply and --final"),
            (CHESS, ["--fen", "8/8 w - -"], "--fen: .*8 ranks"),
            (CHESS, ["--perft", "1", "file"], "these options read no input"),
        ]:
            self.assert_fault(program.run(*words), message, status=2)


class Generated(ProgramTest):
    def generate(self, program, kind):
        return self.file(f"_{program.name}", program.run("--generate", kind).stdout)

    def check_completion(self, program, complete):
        self.assertEqual(sorted(complete("--")), sorted(options_of(program)))
        self.assertEqual(sorted(complete("--color", "a")), ["always", "auto"])

    @unittest.skipUnless(shutil.which("groff"), "needs groff")
    @for_each_program
    def test_the_man_page_is_clean_and_has_every_option(self, program):
        page = output_of("groff", "-man", "-ww", "-Tascii", "-P-cbou", self.generate(program, "man"))
        self.assertEqual(re.findall(r"(?m)^ +(--[a-z-]+)", page.partition("OPTIONS")[2]), options_of(program))

    @for_each_program
    def test_bash_completes_options_and_choices(self, program):
        script = f'source "$0"; COMP_WORDS=(x "$@"); COMP_CWORD=$#; _{program.name}; echo "${{COMPREPLY[@]}}"'
        path = self.generate(program, "bash")
        self.check_completion(program, lambda *words: output_of("bash", "-c", script, path, *words).split())

    @unittest.skipUnless(shutil.which("fish"), "needs fish")
    @for_each_program
    def test_fish_completes_options_and_choices(self, program):
        script = (
            f"source {self.generate(program, 'fish')}; function {program.name}; end; complete -C $argv[1]"
        )

        def complete(*words):
            offers = output_of("fish", "--no-config", "-c", script, " ".join([program.name, *words]))
            return [offer.partition("\t")[0] for offer in offers.splitlines()]

        self.check_completion(program, complete)

    @unittest.skipUnless(shutil.which("zsh"), "needs zsh")
    @for_each_program
    def test_zsh_completes_an_option_and_its_choice(self, program):
        self.generate(program, "zsh")
        with Terminal(["zsh", "-f"], TERM="dumb") as terminal:
            terminal.type(f"fpath+={self.folder}; autoload compinit; compinit -u -D\n".encode())
            terminal.type(f'{program.name}() {{ echo "<$*>" }}; echo $((6 * 7))ready\n'.encode())
            terminal.until(b"42ready")
            terminal.type(f"{program.name} --colo\tne\t\n".encode())
            terminal.until(b"<--color=never>")
