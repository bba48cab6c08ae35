"""The verdicts."""

import enum


class Verdict(enum.StrEnum):
    AC = "AC"
    WA = "WA"
    PARTIAL = "PARTIAL"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    OLE = "OLE"
    CE = "CE"
    JE = "JE"  # The checker or the answer failed, which is no fault of the solution.
    UNCHECKED = "UNCHECKED"
