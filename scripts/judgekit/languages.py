"""The languages that a program may be written in."""

import re
from pathlib import Path
from typing import NamedTuple


class Language(NamedTuple):
    """In the two commands, `{folder}` is where the program is built, and `{main}` is Java's main class."""

    name: str
    suffixes: tuple[str, ...]
    package: str  # Debian's.
    compile: str
    run: str = "{folder}/program"
    variable: str = ""  # Names another compiler.
    copy_name: str = ""  # If the compiler minds what the file is called.
    crash: str = (
        ""  # What an uncaught error prints, where its exit status is also one of a checker's verdicts.
    )


C_OPTIONS = "-O2 -DONLINE_JUDGE -MMD -MF {folder}/rule {source} -o {folder}/program -lm"
CPP = Language("C++", (".cpp", ".cc", ".cxx"), "g++", f"c++ -std=gnu++20 {C_OPTIONS}", variable="CXX")
C = Language("C", (".c",), "gcc", f"cc -std=gnu17 {C_OPTIONS}", variable="CC")
PYTHON = Language(
    "Python",
    (".py",),
    "python3",
    "",
    "python3 {source}",
    crash=r"""  File ".*", line \d|\S+: can't open file""",
)
JAVA = Language(
    "Java",
    (".java",),
    "default-jdk-headless",
    "javac -J-XX:-UsePerfData -encoding UTF-8 -proc:none -cp {folder} -d {folder} {source}",
    # A small first heap, or garbage would count against the memory limit.
    "java -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xss256m -Dfile.encoding=UTF-8 -cp {folder} {main}",
    copy_name="{public}.java",
    crash=r"\tat .*\(|Error: (Could not find or load|Main method)",
)
LANGUAGES = (
    CPP,
    C,
    PYTHON,
    JAVA,
    Language(
        "Rust",
        (".rs",),
        "rustc",
        "rustc --edition 2021 -O --crate-name program "
        "--emit link,dep-info={folder}/rule {source} -o {folder}/program",
    ),
    Language(
        "Pascal",
        (".pas", ".pp"),
        "fp-compiler",
        "fpc -l- -v0 -O2 -Sg -dONLINE_JUDGE -FU{folder} -o{folder}/program {source}",
        crash=r"Runtime error \d+ at",
    ),
    Language(
        "Go",
        (".go",),
        "golang-go",
        "go build -o {folder}/program {source}",
        copy_name="main.go",
        crash=r"goroutine \d+ \[",
    ),
    Language(
        "JavaScript",
        (".js",),
        "nodejs",
        "node --check {source}",
        "node --stack-size=65500 {source}",
        crash=r"    at .*:\d+:\d+",
    ),
)
SUFFIXES = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(source: Path) -> Language | None:
    return SUFFIXES.get(source.suffix) or (
        SUFFIXES.get(source.suffix.lower()) if source.suffix != ".C" else CPP
    )


def shows_a_crash(stderr: str) -> bool:
    return any(language.crash and re.search(f"(?m)^(?:{language.crash})", stderr) for language in LANGUAGES)


def java_names(text: str) -> dict[str, str]:
    """The public class, which names the file, and the class that has main()."""
    code = re.sub(r'(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'', " ", text)
    public, main, declared = "Main", "", ""
    nesting: list[str] = []
    kinds = r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(|[{}]"
    for found in re.finditer(kinds, code):
        if found[2]:
            declared = found[2]
            public = declared if found[1] and not nesting else public
        elif found[0] == "{":
            nesting.append(declared)
            declared = ""
        elif found[0] == "}":
            del nesting[-1:]
        elif not main or nesting == [public]:
            main = "$".join(nesting)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return {"public": public, "main": (f"{package[1]}." if package else "") + (main or public)}
