"""The picture as a browser gets it."""

import json
import math
import re
from itertools import pairwise
from xml.etree import ElementTree

from programs import ROGUE, ROOT, ProgramTest

SVG = "{http://www.w3.org/2000/svg}"
LINK = "{http://www.w3.org/1999/xlink}href"
SIDE = 48


def cell_at(x, y):
    return [round(float(y) / SIDE) + 1, round(float(x) / SIDE) + 1]


class Picture:
    def __init__(self, document):
        self.root = ElementTree.fromstring(document)
        self.map = self.root.find(f"{SVG}g[@id='map']/{SVG}svg")

    def uses(self, *shapes):
        return [use for use in self.map.iter(f"{SVG}use") if use.get(LINK)[1:] in shapes]

    def cells(self, *shapes):
        return sorted(cell_at(use.get("x"), use.get("y")) for use in self.uses(*shapes))

    def steps(self, suffix):
        steps = set()
        for use in self.uses(f"straight{suffix}", f"slanting{suffix}"):
            x, y, degrees = map(int, re.findall(r"\d+", use.get("transform")))
            length = SIDE * (math.sqrt(2) if "slanting" in use.get(LINK) else 1)
            end = x + length * math.cos(math.radians(degrees)), y + length * math.sin(math.radians(degrees))
            steps.add((*cell_at(x, y), *cell_at(*end)))
        return steps

    def label(self, cell):
        texts = self.map.iter(f"{SVG}text")
        return next(text.text for text in texts if cell_at(text.get("x"), text.get("y")) == cell)


class Svg(ProgramTest):
    def test_it_shows_what_the_json_says(self):
        for case in sorted((ROOT / "testdata/rogue-gold/statement").glob("s*.in")):
            with self.subTest(case.name):
                facts = json.loads(ROGUE.run("--route", "--explain", "--format=json", case).stdout)
                picture = Picture(ROGUE.run("--route", "--explain", "--format=svg", case).stdout)
                ids = {f"#{element.get('id')}" for element in picture.root.iter()}
                self.assertLessEqual({use.get(LINK) for use in picture.root.iter(f"{SVG}use")}, ids)

                route = facts["route"]
                steps = {(*a, *b) for a, b in pairwise(route)}
                retraced = steps & {(*b, *a) for a, b in pairwise(route)}
                self.assertEqual(picture.steps("-head"), steps - retraced)
                self.assertEqual(picture.steps("-bowed-head"), retraced)
                in_order = sorted(facts["taken"], key=route.index)
                self.assertEqual([picture.label(cell) for cell in in_order], list("123")[: len(in_order)])

                reasons = list(zip(facts["missed"], facts["reasons"], strict=True))
                self.assertEqual(picture.cells("walled"), [cell for cell, step in reasons if not step])
                self.assertEqual(picture.cells("missed"), [cell for cell, step in reasons if step])
                waking = {(*step["from"], *step["to"]) for _, step in reasons if step}
                self.assertEqual(picture.steps("-waking"), waking)
                self.assertEqual(picture.cells("zone"), picture.cells("monster", "woken"))

    def test_a_step_that_is_walked_both_ways_has_two_arrows_apart(self):
        picture = Picture(ROGUE.run("--route", "--format=svg", stdin=b"$@.$").stdout)
        self.assertEqual(picture.steps("-bowed-head"), {(1, 2, 1, 1), (1, 1, 1, 2)})

    def test_the_legend_has_only_what_is_on_the_map(self):
        for text, options, meanings in [
            (b"@.", ["--route", "--explain"], []),
            (b"@$", [], ["gold taken"]),
            (b"@$g", ["--route"], ["a monster and its zone", "gold, in the order taken", "the walk"]),
            (b"@#$", [], ["wall", "floor out of reach", "gold out of reach"]),
            (b"@#$", ["--explain"], ["wall", "floor out of reach", "walled-in gold"]),
        ]:
            picture = Picture(ROGUE.run("--format=svg", *options, stdin=text).stdout)
            legend = [key.text for key in picture.root.iterfind(f"{SVG}g/{SVG}text")]
            self.assertEqual(legend, ["the rogue", *meanings])

    def test_a_monster_stays_text(self):
        self.assertEqual(Picture(ROGUE.run("--format=svg", stdin=b"@.&").stdout).label([1, 3]), "&")

    def test_it_takes_200_a_side_and_no_more(self):
        largest = b"@" + b"." * 199 + (b"\n" + b"." * 200) * 199
        self.assertEqual(Picture(ROGUE.run("--format=svg", stdin=largest).stdout).cells("rogue"), [[1, 1]])
        for text, line in ((b"@" + b"." * 200, 1), (b"@\n" + b".\n" * 300, 201), (b"201 3\n@ $", 2)):
            self.assert_fault(ROGUE.run("--format=svg", stdin=text), f"<stdin>:{line}:1: .*more than 200")

    def test_a_second_map_is_refused_and_the_document_stays_whole(self):
        one = self.file("one", b"@.$\n")
        for arguments in ([one, one], [self.file("two", b"@.$\n\n$.@\n")]):
            result = ROGUE.run("--format=svg", *arguments)
            self.assert_fault(result, ".*a second map", ROGUE.run("--format=svg", one).stdout)
