"""Makes our C++ shorter, since judges limit a source's size. It relies on how clang-format lays ours out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from string import ascii_letters

COMMENT = r"(?P<comment>//[^\n]*|/\*.*?\*/)"
LITERAL = r"""R"(?P<mark>\w*)\(.*?\)(?P=mark)"|"(?:\\.|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'"""
OWN_LINE = r"#|namespace |\}$|\w+:$"  # Such a line, between definitions, is part of none.
CLASS = r"(?:template .*\n)?(?:class|struct) (?:std::)?(\w+).*\{\n"
FUNCTION_OR_ARRAY = r"(?:template .*\n)?(?:(?!operator|virtual)[^=({])*?(\w+)[({]"
# A program needs these without naming them, if its text has the pattern.
IMPLIED = {"begin": "", "end": "", "floating": "double|float", "hash": "hash|unordered_"}
# What the library writes for its readers, and what says the same to a compiler.
SHORTER = {
    r"static_cast<([^<>]+)>": r"(\1)",
    r"const (?=(?:auto|bool|int|Word|Cell) \w+ =)": "",
    r"(?:(?<=<)|(?<=, ))typename ": "class ",
}
PRIVATE_MEMBER = r"\b[a-z]\w*_\b"


def without_comments(text: str) -> str:
    return re.sub(f"(?s){COMMENT}|{LITERAL}", lambda found: " " if found["comment"] else found[0], text)


def without_layout(text: str) -> str:
    """With no comments, blank lines or [[nodiscard]], and with tabs to indent."""

    def squeeze(found: re.Match[str]) -> str:
        return found[0] if found["indent"] is None else "\n" + "\t" * (len(found["indent"]) // 4)

    return re.sub(
        rf"(?s){LITERAL}|\s*\n(?P<indent> *)", squeeze, without_comments(text).replace("[[nodiscard]] ", "")
    )


def definitions(text: str) -> Iterator[str]:
    """Those of a namespace or of a class's body, and the lines between them."""
    pending = ""
    for line in filter(None, map(str.strip, text.splitlines())):
        is_alone = not pending and re.match(OWN_LINE, line)
        pending += line + "\n"
        code = re.sub(LITERAL, "", pending)
        if is_alone or (line[-1] in ";}" and code.count("{") == code.count("}")):
            yield pending
            pending = ""


def rewritten(text: str, rewrite: Callable[[str], str], keeps: Callable[[str], bool]) -> str:
    """Rewrites each definition that is kept. A class is its members."""
    parts = []
    for definition in filter(keeps, definitions(text)):
        if opening := re.match(CLASS, definition):
            body = definition[opening.end() :].removesuffix("};\n")
            parts += [rewrite(opening[0]), rewritten(body, rewrite, keeps), "};\n"]
        else:
            parts.append(rewrite(definition))
    return "".join(parts)


def words_in(code: str) -> list[str]:
    return re.findall(r"\w+", re.sub(f"(?s){LITERAL}", " ", code))


def without_unused(library: list[str], program: str) -> list[str]:
    """Drops each class, function and array that nothing else names, until there is none."""
    uses = Counter(words_in("\n".join([program, *library])))

    def is_used(definition: str) -> bool:
        found = re.match(CLASS, definition) or re.match(FUNCTION_OR_ARRAY, definition)
        if not found or re.match(OWN_LINE, definition):
            return True
        if found[1] in IMPLIED:
            return bool(re.search(IMPLIED[found[1]], program))
        return uses[found[1]] > words_in(definition).count(found[1])

    fewer = [rewritten(part, str, is_used) for part in library]
    return fewer if fewer == library else without_unused(fewer, program)


def respelled(code: str) -> str:
    for pattern, shorter in SHORTER.items():
        code = re.sub(pattern, shorter, code)
    members = sorted(set(re.findall(PRIVATE_MEMBER, code)))
    return re.sub(PRIVATE_MEMBER, lambda found: f"{ascii_letters[members.index(found[0])]}_", code)


def on_one_line(definition: str) -> str:
    """A space stays only between two words or two operators, which could run together."""

    def gap(found: re.Match[str]) -> str:
        if not found["gap"]:
            return found[0]
        around = found.string[found.start() - 1] + found.string[found.end()]
        return " " if re.fullmatch(r"""[\w'"]{2}|[-+*/&|<>=:.]{2}""", around) else ""

    parts = re.split(r"(?m)^(#.*)\n", definition)  # A directive keeps its own line.
    parts[::2] = [re.sub(rf"{LITERAL}|(?P<gap>\s+)", gap, code.strip()) for code in parts[::2]]
    return "".join(part + "\n" for part in parts if part)


def trimmed(library: list[str], program: str) -> list[str]:
    """The parts of the I/O and grid library that a program includes, each cut to what the program needs."""

    def without_repeated_includes(part: str) -> str:
        lines = part.splitlines(keepends=True)
        return "".join(
            line for at, line in enumerate(lines) if not line.startswith("#include") or line not in lines[:at]
        )

    parts = without_unused([without_layout(part) for part in library], without_comments(program))
    return [without_repeated_includes(rewritten(respelled(part), on_one_line, bool)) for part in parts]
