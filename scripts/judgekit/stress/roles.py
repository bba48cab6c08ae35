"""Which of the programs on a command line is the solution, the brute force and the generator."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import UsageError


class Roles(NamedTuple):
    """The three programs of a stress test, each as it was typed, or empty."""

    solution: str = ""
    brute: str = ""
    generator: str = ""


def roles_of(operands: Sequence[str], named: Roles, has_a_generator: bool) -> Roles:
    """Gives the operands, in order, the roles that no option has named. A problem may bring a generator."""
    free = [role for role in Roles._fields if not getattr(named, role)]
    needed = [role for role in free if role == "solution" or (role == "generator" and not has_a_generator)]
    if len(operands) > len(free):
        raise UsageError(
            f"found '{' '.join(operands)}', expected SOLUTION BRUTE GENERATOR, or else their options"
        )
    if len(operands) < len(needed):
        missing = needed[len(operands)]
        raise UsageError(f"name a {missing}: stress SOLUTION BRUTE GENERATOR, or stress PROBLEM SOLUTION")
    if len(operands) not in (len(free), len(needed)):
        raise UsageError(
            f"'{operands[-1]}' could have either of two roles: put --brute or --generator before it"
        )
    return named._replace(**dict(zip(free if len(operands) == len(free) else needed, operands, strict=True)))
