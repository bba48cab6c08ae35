"""The man page and the completions, from the parser, so that they cannot drift from it."""

import shlex
from argparse import Action, ArgumentParser, Namespace

from ..console import write_file_to_stdout
from ..installation import release, shipped_problems
from ..run.runner import Runner
from . import table

SUMMARY = "print the man page or a shell's completions"
PROGRAM = "solverkit-judge"
Commands = dict[str, ArgumentParser]


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("document", choices=("man", "bash", "zsh", "fish"))


def run(arguments: Namespace, _: Runner) -> int:
    write = {"man": man_page, "bash": bash, "zsh": zsh, "fish": fish}[arguments.document]
    write_file_to_stdout("\n".join(write(table.make_parser()[1])) + "\n")
    return 0


def options_of(command: ArgumentParser) -> list[Action]:
    return [action for action in command._actions if action.option_strings]


def words_after(command: ArgumentParser) -> str:
    choices = [choice for action in command._actions for choice in action.choices or ()]
    return " ".join(
        [*(action.option_strings[-1] for action in options_of(command)), *choices, *shipped_problems()]
    )


def man_page(commands: Commands) -> list[str]:
    def roff(text: str | None) -> str:
        return "\\&" + (text or "").replace("-", "\\-").replace("'", "\\(aq")

    version, date = release()
    lines = [f'.TH {PROGRAM} 1 {date} "solverkit {version}" "User Commands"', ".nh", ".ad l"]
    lines += [
        ".SH NAME",
        f"{PROGRAM} \\- {table.SUMMARY}",
        ".SH SYNOPSIS",
        f".B {PROGRAM}",
        "\\fICOMMAND\\fR [\\fIoptions\\fR]",
    ]
    lines += [
        ".SH DESCRIPTION",
        roff(f"A PROBLEM is a problem's folder, a package, or one of {', '.join(shipped_problems())}."),
    ]
    lines += ["The manual is in share/doc/solverkit, from docs/judge.md on.", ".SH COMMANDS"]
    for name, command in commands.items():
        operands = [
            str(action.metavar or "|".join(action.choices or ()))
            for action in command._actions
            if not action.option_strings
        ]
        lines += [".SS " + roff(" ".join([name, *operands])), roff(command.description)]
        for action in options_of(command)[1:]:
            value = "|".join(action.choices) if action.choices else action.metavar or ""
            lines += [".TP", ".B " + roff(f"{action.option_strings[0]} {value}".strip()), roff(action.help)]
    lines += [".SH EXIT STATUS", "0 if all passed, 1 if something failed, and 2 for a bad command line."]
    return [
        *lines,
        ".SH ENVIRONMENT",
        "SOLVERKIT_CACHE names the cache, and SOLVERKIT_CACHE_MB gives its size.",
        "CC and CXX name the compilers.",
    ]


def bash(commands: Commands) -> list[str]:
    return [
        "_solverkit_judge() {",
        f"    local words='{' '.join(commands)} --help --version'",
        "    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in",
        *(f"        {name}) words='{words_after(command)}' ;;" for name, command in commands.items()),
        "    esac",
        '    mapfile -t COMPREPLY < <(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}")',
        "}",
        f"complete -o default -F _solverkit_judge {PROGRAM}",
    ]


def zsh(commands: Commands) -> list[str]:
    return [
        f"#compdef {PROGRAM}",
        f"if ((CURRENT == 2)); then compadd -- {' '.join(commands)} --help --version; return; fi",
        "case $words[2] in",
        *(f"    {name}) compadd -- {words_after(command)} ;;" for name, command in commands.items()),
        "esac",
        "_files",
    ]


def fish(commands: Commands) -> list[str]:
    lines = []
    for name, command in commands.items():
        summary = shlex.quote(command.description or "")
        lines.append(f"complete -c {PROGRAM} -n __fish_use_subcommand -f -a {name} -d {summary}")
        lines.append(
            f"complete -c {PROGRAM} -n '__fish_seen_subcommand_from {name}' -a '{words_after(command)}'"
        )
    return lines
