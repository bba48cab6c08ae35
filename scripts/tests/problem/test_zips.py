"""A zip is unpacked in the same way, and with the same limits, for a package and for a class."""

import stat
import struct
import zipfile
import zlib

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


def from_windows(name, encoding, renamed_from=None, has_unicode_path=False):
    """A zip of one right solution, whose name is in an old encoding."""
    stored = name.encode(encoding)
    member = zipfile.ZipInfo("x" * len(stored))
    if has_unicode_path:
        field = struct.pack("<BI", 1, zlib.crc32(renamed_from or stored)) + name.encode()
        member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    return zipped({member: ADD}).replace(b"x" * len(stored), stored)


class Names(KitTest):
    def people_in(self, content, *options):
        self.file("class.zip", content)
        self.write(SUM_PROBLEM, "sum")
        return self.marks("./sum", "--solutions", "class.zip", "--no-sandbox", *options)

    def test_the_unicode_path_is_the_name(self):
        content = from_windows("Олена/sum.py", "cp866", has_unicode_path=True)
        for options in ((), ("--zip-encoding", "cp850")):
            self.assertEqual(self.people_in(content, *options), {"Олена": 100})

    def test_any_other_name_needs_its_encoding(self):
        for name, encoding, more in [
            ("Олена", "cp866", {}),
            ("Олена", "cp866", {"has_unicode_path": True, "renamed_from": b"another"}),
            ("表ソ", "cp932", {}),  # Each of the two ends in the byte of a backslash.
        ]:
            content = from_windows(f"{name}/sum.py", encoding, **more)
            self.assertEqual(self.people_in(content, "--zip-encoding", encoding), {name: 100})
            refusal = self.judge("grade", "./sum", "--solutions", "class.zip", status=1)
            self.assertIn("--zip-encoding cp866", refusal.stderr)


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
