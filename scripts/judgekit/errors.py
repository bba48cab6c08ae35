"""What ends a command with a message."""


class KitError(Exception):
    """The kit cannot go on: exit status 1."""


class UsageError(KitError):
    """A bad command line: exit status 2."""


class CompileError(KitError):
    """The fault is the source's own."""


class MissingLanguageError(KitError):
    """A source's language is not in the table, or its compiler is not on this machine."""


class ToolError(KitError):
    """A generator, a validator or a brute force has failed."""
