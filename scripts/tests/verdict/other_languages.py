"""The rest of the table of verdicts by language. `.ci/run languages` runs it."""

from kit import needs
from verdict.test_verdict_table import Table


@needs("bwrap")
class Others(Table):
    def test_c(self):
        self.check("c")

    @needs("/usr/bin/javac")
    def test_java(self):
        self.check("java")

    @needs("/usr/bin/rustc")
    def test_rust(self):
        self.check("rs")

    @needs("/usr/bin/fpc")
    def test_pascal(self):
        self.check("pas")

    @needs("/usr/bin/go")
    def test_go(self):
        self.check("go")

    @needs("/usr/bin/node")
    def test_javascript(self):
        self.check("js")
