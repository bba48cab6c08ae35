"""Asks a package's reader, comparison and scorer directly, so that a row of a table runs no program."""

from types import SimpleNamespace

from judgekit.problem.readers import load_problem
from judgekit.run.job import Program, bytes_of
from judgekit.verdict.checking import check_output
from judgekit.verdict.result import Outcome, Result
from judgekit.verdict.scores import resolved, score_of
from judgekit.verdicts import Verdict
from judgekit.verify.labels import breaches
from judgekit.verify.results import DistinctCases, SolutionResults


class Package:
    """Where a method takes `failures`, it maps the names of cases to verdicts. The other cases are AC."""

    def __init__(self, path):
        self.problem = load_problem(str(path))
        self.cases = {case.name: case for case in self.problem.tests.find()}
        root = self.problem.scoring.root
        self.scoring = root and resolved(root, list(self.cases))

    def verdict(self, name, output):
        """The package must have no checker."""
        case = self.cases[name]
        return check_output(None, case, output.encode(), bytes_of(case.answer)).verdict

    def results(self, failures):
        def judge(_, case):
            verdict = Verdict(failures.get(case.name, "AC"))
            return Result(case.name, Outcome(verdict), worth=case.checking.worth.points)

        assert failures.keys() <= self.cases.keys(), self.cases.keys()
        stand_in = SimpleNamespace(problem=self.problem, judge=judge)
        return SolutionResults(stand_in, Program([]), DistinctCases(self.cases.values()))

    def score(self, failures):
        return score_of(self.scoring, self.results(failures).named).points

    def finding(self, name, failures):
        """Returns the word with which `verify` would mark that solution's label."""
        [solution] = [each for each in self.problem.jury.solutions if each.name == name]
        if not solution.rules:
            return "skip"
        return "FAIL" if breaches(self.results(failures), solution.rules, self.scoring) else "ok"
