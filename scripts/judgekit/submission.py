"""Makes the file to hand in: a short main, and just the declarations of ours that it uses.

It relies on the shape that clang-format gives our sources. A declaration is used if used code has its name.
Where names cannot tell, as with operators and overloads, a line `// Unused: TEXT, TEXT` of the main drops the
declarations that hold those texts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .bundle import LITERAL, bundle, read, without_comments
from .workspace import KitError

# A standard header is kept if the code has one of these. Any other is always kept.
HEADER_USES = {
    "algorithm": r"std::(max|min|find|replace|sort|count)\b",
    "array": r"std::array",
    "cassert": r"assert\(",
    "cstdlib": r"std::abs",
    "cstring": r"std::mem",
    "deque": r"std::deque",
    "string": r"std::string\b",
    "string_view": r"std::string_view",
    "vector": r"std::vector",
}


@dataclass
class Declaration:
    text: str  # With the comments and the blank line before it. Of a class, only its opening.
    members: list["Declaration"] = field(default_factory=list)

    @property
    def name(self) -> str:
        """Empty for what is used without being named: an operator, a data member, a range's two ends."""
        code = re.sub(r"template <.*>\n|\[\[\w+\]\]", "", without_comments(self.text))
        is_member = code.lstrip("\n").startswith(" ") and self.text.lstrip("\n").startswith(" ")
        found = re.match(r"\s*(?:enum )?(?:class|struct|enum) (\w+)", code) or re.match(
            r"[^(={]*?(\w+)\(", code
        )
        if "operator" in code.partition("(")[0] or (found and found[1] in ("begin", "end")):
            return ""
        found = found or (None if is_member else re.match(r"[^(={]*?(\w+)(?: =|\{|;)", code))
        return found[1] if found else ""


def parse(lines: Iterator[str]) -> list[Declaration]:
    """Reads to the end of the lines, or of the class that they are in."""
    declarations = []
    text, depth = "", 0
    for line in lines:
        code = re.sub(LITERAL, "", without_comments(line)).rstrip()
        text += line
        depth += sum(map(code.count, "({")) - sum(map(code.count, ")}"))
        if re.match(r"(class|struct) \w+ \{$", code):
            declarations.append(Declaration(text, parse(lines)))
        elif depth <= 0 and code.endswith((";", "}", ":")):
            declarations.append(Declaration(text))
        else:
            continue
        if depth < 0:
            break
        text, depth = "", 0
    return declarations


def used_text(declarations: list[Declaration], words: set[str], unused: list[str]) -> str:
    return "".join(
        declaration.text + used_text(declaration.members, words, unused)
        for declaration in declarations
        if declaration.name in words and not any(text in declaration.text for text in unused)
    )


def submission(source: Path) -> str:
    opening, _, rest = read(source).partition("#include")
    unused = [text for line in re.findall(r"// Unused: (.*)", rest) for text in line.split(", ")]
    main = re.split(r"(?m)^(?:#include|using namespace|// Unused:).*\n", rest)[-1]
    library = bundle(source).removeprefix(opening).removesuffix(main)
    headers = sorted(set(re.findall(r"(?m)^#include <(.*)>", library)))
    library = re.sub(
        r"(?m)^(?://[^/].*\n)*(?:#include|namespace|using namespace|\}  // namespace).*\n", "", library
    )
    if stale := [text for text in unused if text not in library]:
        raise KitError(f"{source} lists '{stale[0]}' as unused, and no declaration has that")

    declarations = parse(iter(library.splitlines(keepends=True)))
    used, before = "", None
    while used != before:
        code = re.sub(f"(?s){LITERAL}", "", without_comments(used + main))
        used, before = used_text(declarations, {"", *re.findall(r"\w+", code)}, unused), used

    text = re.sub(r"\[\[nodiscard\]\] |\binline ", "", used + main).replace("///<", "//").replace("///", "//")
    text = re.sub(r"(?<=[{:]\n)\n+|(?<=\n\n)\n+", "", re.sub(r"(?m)^\};?\n", "\\g<0>\n", text)).strip("\n")
    needed = [header for header in headers if re.search(HEADER_USES.get(header, ""), text)]
    return opening + "".join(f"#include <{header}>\n" for header in needed) + f"\n{text}\n"
