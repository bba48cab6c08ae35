"""A zip is unpacked in the same way, and with the same limits, for a package and for a class."""

import stat
import struct
import zipfile

from kit import ADD, SUM_PROBLEM, KitTest, zipped


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def claiming(size):
    """A zip whose two members each say that they are so large."""
    content = bytearray(zipped({"a": "", "b": ""}))
    for entry in (content.index(b"PK\x01\x02"), content.rindex(b"PK\x01\x02")):
        struct.pack_into("<I", content, entry + 24, size)
    return bytes(content)


class Zips(KitTest):
    def test_a_bad_one_is_refused_by_name(self):
        self.write(SUM_PROBLEM, "sum")
        sound = zipped({"anna.py": ADD * 50})
        for content, message in [
            (b"no zip", "not a zip file"),
            (sound[:-30], "not a zip file"),
            (sound[:45] + b"\xff" * 9 + sound[54:], "anna.py: "),
            (zipped({"../escaped": ""}), "would leave its folder"),
            (zipped({"..\\escaped": ""}), "would leave its folder"),
            (zipped({f"{self.folder}/escaped": ""}), "would leave its folder"),
            (zipped({link("out"): str(self.folder)}), "link that leaves the zip"),
            (zipped({link("out"): str(self.folder), link("out/escaped"): "x"}), "behind a link"),
            (claiming(3 << 30), "the limit is 4 GB"),
        ]:
            self.file("bad.zip", content)
            for command in ("verify bad.zip", "grade ./sum --no-sandbox --solutions bad.zip"):
                with self.subTest(command=command, message=message):
                    stderr = self.judge(*command.split(), status=1).stderr
                    self.assertIn("bad.zip: cannot unpack it: ", stderr)
                    self.assertIn(message, stderr)
        self.assertFalse((self.folder / "escaped").is_symlink() or (self.folder / "escaped").exists())

    def test_a_link_within_it_is_followed(self):
        self.file(
            "sum.zip",
            zipped(SUM_PROBLEM | {link("tests/same.in"): "small.in", link("tests/same.ans"): "small.ans"}),
        )
        self.assertEqual(self.verdicts("sum.zip", status=0), {"large": "AC", "same": "AC", "small": "AC"})
