"""Reads a Polygon package."""

import functools
import re
import shlex
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..build import cache
from ..build.graders import Graders, grader_of
from ..build.ingredients import digest
from ..build.languages import key_of
from ..build.source import Source
from ..console import warn
from ..errors import KitError
from ..run.job import MEGABYTE
from ..schema import FILE_NAME, LIMIT, POINTS, number, one_of
from ..verdicts import Verdict
from .links import refuse_a_broken_link
from .model import (
    ACCEPTED,
    ALL_OR_NOTHING,
    Aggregation,
    Case,
    Checking,
    Grading,
    Group,
    Jury,
    Problem,
    Recipe,
    Rule,
    Scoring,
    Solution,
    StatedLimits,
    TestData,
    Tool,
    Toolchain,
    WorkingFiles,
    Worth,
    sum_of,
)

WRONG = frozenset([Verdict.WA, Verdict.PARTIAL, Verdict.OLE])
SLOW = frozenset([Verdict.TLE])
LARGE = frozenset([Verdict.MLE])
PASSED = frozenset([Verdict.AC])


def failing_by(verdicts: frozenset[Verdict]) -> Rule:
    return Rule(permitted=PASSED | verdicts, required=verdicts)


# What each tag is called in a report, and what it promises.
TAGS = {
    "main": ("AC", ACCEPTED),
    "accepted": ("AC", ACCEPTED),
    "rejected": ("rejected", Rule(required=WRONG | SLOW | LARGE | {Verdict.RE})),
    "wrong-answer": ("WA", failing_by(WRONG)),
    "presentation-error": ("WA", failing_by(WRONG)),
    "time-limit-exceeded": ("TLE", failing_by(SLOW)),
    "memory-limit-exceeded": ("MLE", failing_by(LARGE)),
    "time-limit-exceeded-or-accepted": ("TLE or AC", Rule(permitted=PASSED | SLOW)),
    "time-limit-exceeded-or-memory-limit-exceeded": ("TLE or MLE", failing_by(SLOW | LARGE)),
}
LANGUAGE_CODES = {"english": "en", "ukrainian": "uk", "russian": "ru"}
RUN_COUNT = number("a number", lambda value: value >= 0)
SIZE = number("a size", lambda size: 0 < size < 1e15)
POLICIES = {"complete-group": ALL_OR_NOTHING, "each-test": Grading(Aggregation.SUM)}
UNGROUPED = "other tests"
OLDEST_CPP = "-std=gnu++98"
# What a source's type says beyond its suffix: the language's key, and the compiler's flags.
SOURCE_TYPES: dict[str, tuple[str, Sequence[str]]] = {
    r"cpp\..*(?:\+\+|ms20)(11|14|17|20)\b.*": ("cpp", [r"-std=gnu++\1"]),
    r"cpp\.g\+\+": ("cpp", [OLDEST_CPP]),
    r"cpp\.ms": ("cpp", ["-std=gnu++11"]),
    r"cpp\..*\+\+23\b.*": ("cpp", ["-std=gnu++2b"]),
    r"python\.(?:pypy)?2.*": ("python2", []),
    r"python\.pypy3.*": ("pypy", []),
    r"pas\.(?:fpc|dpr)": ("pascal", ["-Mdelphi"]),
}
# The languages of a resource for solutions, by how its `for-types` begins.
GRADER_LANGUAGES = {"cpp": "cpp", "c": "c", "java": "java", "python": "python", "pas": "pascal"}


def read(folder: Path, name: str) -> Problem:
    path = folder / "problem.xml"
    try:
        return PolygonReader(folder, ElementTree.parse(path).getroot()).problem(name)
    except ElementTree.ParseError as error:
        raise KitError(f"{path}: it is not XML: {error}") from None
    except (ValueError, LookupError) as error:
        raise KitError(f"{path}: {error}") from None


def child(parent: Element, path: str) -> Element:
    if (found := parent.find(path)) is None:
        raise ValueError(f"<{parent.tag}> has no <{path}>")
    return found


def with_line_feeds(path: Path) -> Path:
    """Returns a test with LF line ends. Polygon's judges read in Windows's text mode, which drops the CR."""

    def fill(folder: Path) -> None:
        if b"\r\n" in (content := path.read_bytes()):
            (folder / path.name).write_bytes(content.replace(b"\r\n", b"\n"))

    copy = cache.kept_folder("sources", digest(cache.stamp_of(path)), fill) / path.name
    return copy if copy.exists() else path


class PolygonReader:
    def __init__(self, folder: Path, root: Element) -> None:
        self.folder, self.root = folder, root
        self.judging = child(root, "judging")
        usual = self.judging.find("testset[@name='tests']")
        self.testset = child(self.judging, "testset") if usual is None else usual
        self.tests = self.testset.findall("tests/test")
        self.groups = {group.get("name", ""): group for group in self.testset.findall("groups/group")}
        self.points = points_of(self.tests, self.groups)
        self.is_scored = any(self.points)
        self.solutions = [self.solution(element) for element in root.findall("assets/solutions/solution")]
        self.main = next(map(self.source, root.findall("assets/solutions/solution[@tag='main']")), None)
        self.validators = tuple(self.tools("assets/validators/validator", "the validator"))
        self.is_in_percent = self.judging.get("treat-points-from-checker-as-percent") == "true"
        self.checking = Checking(
            checkers=tuple(self.tools("assets/checker", "the checker")),
            interactor=next(iter(self.tools("assets/interactor", "the interactor")), None),
            worth=Worth(rule="percent" if self.is_in_percent else "points"),
        )

    def problem(self, name: str) -> Problem:
        self.refuse_what_is_not_read()
        if not self.checking.tools:
            warn(f"{self.folder / 'problem.xml'} names no checker, so outputs are compared token by token")
        cases = [self.case(place, test) for place, test in enumerate(self.tests, 1)]
        names = {each.get("language", ""): each.get("value", "") for each in self.root.findall("names/name")}
        is_interactive = bool(self.checking.interactor)
        return Problem(
            name=name,
            folder=self.folder,
            title={LANGUAGE_CODES.get(language, language): title for language, title in names.items()}
            or {"en": name},
            limits=self.limits(),
            files=WorkingFiles(
                "" if is_interactive else self.file_name("input-file", "stdin"),
                "" if is_interactive else self.file_name("output-file", "stdout"),
                needs_fresh_folder=True,
            ),
            toolchain=Toolchain([self.folder / "files"], graders=self.graders()),
            tests=TestData(lambda: cases, self.folder / "tests"),
            checking=self.checking,
            scoring=Scoring(self.scoring(cases) if self.is_scored else None),
            jury=Jury(self.main, solutions=self.solutions, validators=self.validators),
        )

    def limits(self) -> StatedLimits:
        milliseconds = LIMIT(child(self.testset, "time-limit").text, "time-limit")
        memory_bytes = SIZE(child(self.testset, "memory-limit").text, "memory-limit")
        return StatedLimits(milliseconds / 1000, memory_bytes / MEGABYTE)

    def refuse_what_is_not_read(self) -> None:
        """Refuses a package that uses something which the kit ignores, and which could change a verdict."""
        if RUN_COUNT(self.judging.get("run-count", 1), "run-count") > 1:
            raise ValueError("it is a multi-pass problem, which the kit cannot judge")
        count = self.testset.findtext("test-count", str(len(self.tests))).strip()
        if not self.tests or count != str(len(self.tests)):
            raise ValueError(f"found {len(self.tests)} tests, and test-count says {count}")

    def file_name(self, attribute: str, stream: str) -> str:
        name = self.judging.get(attribute, "")
        return "" if name in ("", stream) else str(FILE_NAME(name, attribute))

    def inside(self, name: str) -> Path:
        if not name or name.startswith("/") or ".." in PurePosixPath(name).parts:
            raise ValueError(f"found the path '{name}', expected one inside the package")
        path = self.folder / name
        refuse_a_broken_link(path.parent)
        refuse_a_broken_link(path)
        return path

    def source(self, program: Element) -> Source:
        element = child(program, "source")
        path, kind = self.inside(element.get("path", "")), element.get("type", "")
        if not path.is_file():
            raise KitError(f"{path} is missing, and problem.xml names it")
        source = Source(path, must_be_a_source=True, stands_alone=program.tag == "solution")
        for pattern, (language, flags) in SOURCE_TYPES.items():
            if found := re.fullmatch(pattern, kind):
                source = source._replace(language=language, flags=tuple(map(found.expand, flags)))
        # An old program may lie beside today's testlib.h, which needs C++11.
        needs_more = OLDEST_CPP in source.flags and b"testlib.h" in path.read_bytes()
        return source._replace(flags=("-std=gnu++11",)) if needs_more else source

    def graders(self) -> Graders:
        files: dict[str, list[tuple[str, Path]]] = {}
        for resource in self.root.findall("files/resources/file/assets/asset[@name='solution']/../.."):
            if not (path := self.inside(resource.get("path", ""))).is_file():
                raise KitError(f"{path} is missing, and problem.xml names it")
            kinds = re.findall(r"(?:^|[;,\s])([a-z]+)", resource.get("for-types", ""))
            for language in dict.fromkeys(
                GRADER_LANGUAGES.get(kind, kind) for kind in kinds or [key_of(path)]
            ):
                files.setdefault(language, []).append((path.name, path))
        return Graders(tuple(grader_of(language, some) for language, some in files.items()))

    def tools(self, path: str, role: str) -> list[Tool]:
        return [Tool(role, self.source(element), "testlib") for element in self.root.findall(path)]

    def solution(self, element: Element) -> Solution:
        tag, name = element.get("tag", ""), child(element, "source").get("path", "")
        label, rule = TAGS.get(tag, (tag, None))
        rules, rest = [], set(range(1, len(self.tests) + 1))
        for extra in element.findall("extra-tags/extra-tag"):
            if not (places := self.places_under(extra)):
                continue
            its_label, its_rule = TAGS.get(extra.get("tag", ""), (extra.get("tag", ""), Rule()))
            label += f", {its_label} in {extra.get('group') or extra.get('testset')}"
            rules.append(its_rule._replace(within=self.pattern_of(places)))
            rest -= places
        if not rule or all(each.first == PASSED for each in (rule, *rules)):
            return Solution(name, self.source(element), label, [rule] if rule else [])
        # On its own tests an extra tag stands in for the solution's, which may still be met there.
        rules += [
            rule._replace(required=frozenset(), within=self.pattern_of(rest)),
            Rule(required=rule.required),
        ]
        return Solution(name, self.source(element), label, rules)

    def places_under(self, extra_tag: Element) -> set[int]:
        """Returns the numbers of the tests that an extra tag is about: a group's, or a whole testset's."""
        if extra_tag.get("testset") not in (None, self.testset.get("name")):
            return set()
        group = extra_tag.get("group")
        return {place for place, test in enumerate(self.tests, 1) if group in (None, test.get("group"))}

    def pattern_of(self, places: set[int]) -> str:
        return "|".join(re.escape(self.name_at(place)) for place in sorted(places)) or "(?!)"

    def name_at(self, place: int) -> str:
        """Returns a test's name: its file's, unless every test's file has the same."""
        name, next_name = (self.numbered("input-path-pattern", each).name for each in (place, place + 1))
        return name if name != next_name else str(place)

    def numbered(self, pattern_tag: str, place: int) -> Path:
        pattern = (child(self.testset, pattern_tag).text or "").strip()
        if not re.fullmatch(r"[^%]*%\d{0,2}d[^%]*", pattern):
            raise ValueError(f"{pattern_tag}: found '{pattern}', expected a path with one %d")
        return self.inside(pattern % place)

    def case(self, place: int, test: Element) -> Case:
        question = self.numbered("input-path-pattern", place)
        answer = self.numbered("answer-path-pattern", place)
        group = ("--group", test.get("group", "")) if test.get("group") else ()
        where = ("--testset", self.testset.get("name", "tests"), *group)
        generator = None if question.is_file() else self.generator(test, question)
        needs_answer = (self.checking.checkers or not self.checking.interactor) and not answer.is_file()
        if needs_answer and not self.main:
            raise KitError(f"{answer} is missing, and there is no main solution to make it")
        answerer = (
            Tool("the main solution", self.main, is_a_solution=True) if needs_answer and self.main else None
        )
        return Case(
            name=self.name_at(place),
            input=b"" if generator else with_line_feeds(question),
            answer=with_line_feeds(answer) if answer.is_file() else None,
            checking=self.checking._replace(
                checkers=tuple(
                    tool._replace(arguments=where if knows_groups(tool, self.folder) else ())
                    for tool in self.checking.checkers
                ),
                worth=self.checking.worth._replace(points=self.points[place - 1] if self.is_scored else 1),
            ),
            validators=tuple(tool._replace(arguments=where) for tool in self.validators),
            recipe=Recipe(generator, answerer, test.get("from-file", "")) if generator or answerer else None,
        )

    def generator(self, test: Element, question: Path) -> Tool:
        try:
            name, *arguments = shlex.split(test.get("cmd", "")) or [""]
        except ValueError as error:
            raise ValueError(f"the cmd of test {question.name}: {error}") from None
        if not name:
            raise KitError(f"{question} is missing, and no generator makes it")
        for program in self.root.findall("files/executables/executable"):
            if PurePosixPath(child(program, "source").get("path", "")).stem == name:
                return Tool("the generator", self.source(program), arguments=tuple(arguments))
        raise KitError(f"{question} is missing, and so is its generator '{name}'")

    def scoring(self, cases: list[Case]) -> Group:
        members: dict[str, list[Case]] = {}
        for test, case in zip(self.tests, cases, strict=True):
            members.setdefault(test.get("group") or UNGROUPED, []).append(case)
        described, groups = self.groups, []
        for name, some in members.items():
            policy = described[name].get("points-policy", "each-test") if name in described else "each-test"
            needed = dependencies(name, described)
            if unknown := set(needed) - members.keys() - described.keys():
                raise ValueError(f"group {name} depends on '{min(unknown)}', and there is no such group")
            groups.append(
                Group(
                    name,
                    points=sum(case.checking.worth.points for case in some),
                    parts=[case.name for case in some],
                    grading=POLICIES[one_of(*POLICIES)(policy, "points-policy")]._replace(
                        is_in_percent=self.is_in_percent
                    ),
                    needs=[case.name for other in needed for case in members.get(other, [])],
                )
            )
        return sum_of(groups)


def points_of(tests: list[Element], groups: dict[str, Element]) -> list[float]:
    """Returns each test's points. If the tests of a group state none, they share the group's."""
    points: list[float] = [POINTS(test.get("points", 0), "points") for test in tests]
    for name, group in groups.items():
        places = [place for place, test in enumerate(tests) if test.get("group") == name]
        if not any(points[place] for place in places):
            for place in places:
                points[place] = POINTS(group.get("points", 0), "points") / len(places)
    return points


@functools.cache
def knows_groups(checker: Tool, folder: Path) -> bool:
    """Tells whether a checker takes `--group`.

    An older one would take the option for a file, or refuse it.
    """
    assert checker.source.path
    files = (checker.source.path, folder / "files" / "testlib.h")
    own, library = (path.read_bytes() if path.is_file() else b"" for path in files)
    return b"--group" in own or (b"testlib.h" in own and b"checker.setGroup" in library)


def dependencies(name: str, groups: dict[str, Element]) -> list[str]:
    """Returns the groups that a group depends on, directly or through others."""
    found = [name]
    for each in found:  # The list grows as it is read.
        direct = groups[each].findall("dependencies/dependency") if each in groups else []
        found += [other for element in direct if (other := element.get("group", "")) not in found]
    return found[1:]
