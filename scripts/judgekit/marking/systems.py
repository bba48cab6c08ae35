"""How each classroom system names the files and folders in its download."""

import re

# A row's groups are the `person`, their `number`, and what they have called their `file`.
# Some rows also have the name of the `task`, or the number of the `upload`. A folder's name ends in a slash.
SYSTEMS = {
    "Moodle": r"(?P<person>.+?)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>[^/]*)/?",
    "Brightspace": r"(?P<number>\d+)-\d+ - (?P<person>.+?) - "
    r"(?:(?! - ).)*\d{4},? \d.*?(?: - (?P<file>[^/]+))?/?",
    "Blackboard": r"(?P<task>.+?)_(?P<person>.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(?P<file>[^/]+)|\.txt)",
    "Canvas's quizzes": r"(?P<person>[^\sA-Z]+?)_?(?P<number>\d+)_question_\d+_\d+_(?P<file>[^/]+)",
    "Canvas, anonymous": r"(?:LATE_)?(?P<person>anon_\w{5})_(?:\d+_(?P<file>[^/]+)|(?:text|link)\.html)",
    "Canvas": r"(?P<person>[^\sA-Z]+?)(?:_LATE)?_(?P<number>\d+)"
    r"_(?:(?P<upload>\d+)_(?P<file>[^/]+)|(?:text|link)\.html)",
}
FORMS_FOLDER = "(File responses)"  # Google Forms ends the name of a form's folder so, and of each question's.


def system_of(name: str) -> tuple[str, dict[str, str]] | None:
    """Gives the first system that could have made the name, and the parts of the name in their order."""
    for system, pattern in SYSTEMS.items():
        if found := re.fullmatch(pattern, name, re.DOTALL):
            return system, found.groupdict(default="")
    return None
