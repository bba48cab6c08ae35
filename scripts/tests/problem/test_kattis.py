"""Small Kattis packages, sound and damaged."""

import re
import shutil

from kit import ADD, ADD_IN_AWK, KitTest, needs, needs_yaml, zipped
from packages import Package

from judgekit.errors import KitError

CURRENT = "problem_format_version: 2025-09\n"
PACKAGE = {
    "problem.yaml": "",
    ".timelimit": "2",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/small/1.in": "2 2\n",
    "data/secret/small/1.ans": "4\n",
    "data/secret/small/2.in": "1 3\n",
    "data/secret/small/2.ans": "4\n",
    "data/secret/large/1.in": "70 80\n",
    "data/secret/large/1.ans": "150\n",
    "data/secret/large/2.in": "4 0\n",
    "data/secret/large/2.ans": "4\n",
}
TOO_MANY_POINTS = {"problem.yaml": CURRENT + "type: scoring"} | {
    f"data/secret/{name}/test_group.yaml": "max_score: 60" for name in ("small", "large")
}
# It scores an output by that output's own last word.
SCORER = """import sys
open(sys.argv[3] + sys.argv[4], "w").write(sys.stdin.read().split()[-1])
sys.exit(42)"""


def failing(**cases):
    """A solution that is right, but does the given thing on an input that opens with that number."""
    lines = [f"if words[0] == '{number[1:]}': {action}\n" for number, action in cases.items()]
    return "words = input().split()\n" + "".join(lines) + "print(sum(map(int, words)))"


WRONG, CRASH = "print(0); exit()", "1 / 0"


@needs_yaml
class PackageTest(KitTest):
    def package(self, files):
        shutil.rmtree(self.folder / "sum", ignore_errors=True)
        self.write({name: text for name, text in (PACKAGE | files).items() if text is not None}, "sum")

    def read(self, files):
        self.package(files)
        return Package(self.folder / "sum")

    def on_small(self, output):
        return self.verdicts("./sum", "--solution", f"printf '{output}'", "--only", "small/1")[
            "secret/small/1"
        ]

    def score(self, solution):
        self.verdicts("./sum", "--solution", solution)
        return self.report["scores"].get("sum")


class Comparisons(PackageTest):
    def test_letter_case_is_ignored_unless_a_flag_says_otherwise(self):
        for settings, output, verdict in [
            ("", "YES  ж", "AC"),
            ("", "yes Ж", "WA"),
            ("validator_flags: case_sensitive", "YES ж", "WA"),
            ("validator_flags: space_change_sensitive", "YES ж\n", "AC"),
            ("validator_flags: space_change_sensitive", "yes  ж\n", "WA"),
        ]:
            package = self.read({"problem.yaml": settings, "data/secret/small/1.ans": "yes ж\n"})
            self.assertEqual(package.verdict("secret/small/1", output), verdict, (settings, output))

    def test_a_tolerance_is_compared_in_doubles(self):
        self.assertGreater(0.123457 - 0.123456, 1e-6)
        self.package(
            {"problem.yaml": "validator_flags: float_tolerance 1e-6", "data/secret/small/1.ans": "0.123456"}
        )
        self.assertEqual([self.on_small("0.123457"), self.on_small("0.1234569")], ["WA", "AC"])

    def test_each_tolerance_may_stand_alone_and_is_inherited(self):
        for files, output, verdict in [
            ({"problem.yaml": "validator_flags: float_relative_tolerance 0.1"}, "0.105 109", "AC"),
            ({"problem.yaml": "validator_flags: float_relative_tolerance 0.1"}, "0.15 100", "WA"),
            (
                {"data/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.1"},
                "0.15 100",
                "AC",
            ),
            ({"data/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.1"}, "0.1 109", "WA"),
            (
                {"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, 1e-1]"},
                "0.15 109",
                "AC",
            ),
            ({"data/secret/small/1.yaml": "output_validator_args: [float_tolerance, 0.1]"}, "0.15 109", "AC"),
            (
                {"data/secret/large/testdata.yaml": "output_validator_flags: float_tolerance 0.1"},
                "0.1 109",
                "WA",
            ),
        ]:
            package = self.read(files | {"data/secret/small/1.ans": "0.1 100\n"})
            self.assertEqual(package.verdict("secret/small/1", output), verdict, (files, output))

    def test_a_validator_may_be_a_folder_of_sources_or_of_scripts_and_gets_its_flags(self):
        sources = {
            "a.c": (
                '#include <stdio.h>\n#include "b.h"\n'
                "int main(int n, char** w) { return word(getchar() == *w[4]); }"
            ),
            "b.h": "int word(int);",
            "b.c": "int word(int is_right) { return is_right ? 42 : 43; }",
        }
        for files in (sources, sources | {"build": "#!/bin/sh\ncc a.c b.c -o run"}):
            validator = {f"output_validators/v/{name}": text for name, text in files.items()}
            self.package({"problem.yaml": "validation: custom\nvalidator_flags: x"} | validator)
            self.assertEqual([self.on_small("x"), self.on_small("4")], ["AC", "WA"])

    def test_a_case_may_have_arguments_and_files_and_a_program_constants(self):
        self.package(
            {
                "problem.yaml": CURRENT + "constants: {most: 70}",
                "data/secret/small/1.yaml": "args: [three]",
                "data/secret/small/1.files/three": "4",
                "input_validators/v.py": "exit(42 if int(input().split()[0]) <= {{most}} else 43)",
            }
        )
        self.assertEqual(
            self.verdicts("./sum", "--solution", "cat", "--only", "small/1"), {"secret/small/1": "AC"}
        )
        self.assertIn("ok   the validator v.py", self.judge("verify", "./sum", status=0).stdout)


class Programs(PackageTest):
    def test_each_gets_its_own_files_and_the_case_s_files_and_arguments(self):
        self.package(
            {
                "problem.yaml": CURRENT,
                "data/test_group.yaml": "input_validator_args: [first]\nargs: [second]",
                **{f"{name[:-3]}.files/given": "" for name in PACKAGE if name.endswith(".in")},
                "input_validators/v/__main__.py": (
                    "import sys; open('own'); open('given'); exit(42 + (sys.argv[1:] != ['first', 'second']))"
                ),
                "input_validators/v/own": "",
                "submissions/accepted/a/__main__.py": f"open('own'); open('given'); {ADD}",
                "submissions/accepted/a/own": "",
            }
        )
        self.assertIn("2 passed, 0 failed", self.judge("verify", "./sum", status=0).stdout)

    def test_what_problemtools_builds_is_built_and_a_note_is_no_program(self):
        cpp23 = '#include <string>\nint main() { return std::string("ab").contains("b") ? 42 : 43; }'
        for name, text in {"v.cpp": cpp23, "v.py3": "exit(42)"}.items():
            validators = {f"output_validators/{name}": text, "output_validators/README.md": "Any will do."}
            self.package({"problem.yaml": "validation: custom"} | validators)
            self.assertEqual(self.on_small("x"), "AC")

    def test_with_nothing_to_check_verify_fails(self):
        self.package({})
        self.assertIn("nothing of sum could be checked", self.judge("verify", "./sum", status=1).stderr)


class Limits(PackageTest):
    def test_in_2025_09_every_solution_that_may_not_be_slow_bounds_the_limit(self):
        slow = "if input() == '2 2': __import__('time').sleep(1.05)\nprint(0)"
        for rules, folder, is_counted in [
            ("", "wrong_answer", True),
            ("", "rejected", False),
            ("rejected/slow.py: {use_for_time_limit: lower}", "rejected", True),
            ("wrong_answer: {use_for_time_limit: false}", "wrong_answer", False),
            ("rejected/slow.py: {secret/large: {permitted: [WA]}}", "rejected", False),
        ]:
            solutions = {"accepted/a.py": ADD, f"{folder}/slow.py": slow, "submissions.yaml": rules}
            self.package(
                {"problem.yaml": CURRENT, ".timelimit": None}
                | {f"submissions/{name}": text for name, text in solutions.items()}
            )
            self.on_small("4")
            seconds = int(re.search(r"time limit is (\d+) s", self.last.stderr)[1])
            self.assertEqual(seconds >= 3, is_counted, (rules, folder))

    @needs("pypy3")
    def test_pypy_s_own_memory_is_not_the_solution_s(self):
        self.package({"problem.yaml": "limits: {memory: 32}"})
        self.verdicts("./sum", self.program(f"import __pypy__\n{ADD}"), status=0)

    def test_a_stated_limit_is_found_in_each_place(self):
        for files in [
            {"problem.yaml": CURRENT + "limits: {time_limit: 0.25}"},
            {".timelimit": "0.25\n"},
            {".timelimit": None, "domjudge-problem.ini": "timelimit='0.25'"},
            {".timelimit": None, "problem.yaml": None, "domjudge-problem.ini": "timelimit = 0.25 ; seconds"},
        ]:
            self.assertEqual(self.read(files).problem.limits.seconds, 0.25, files)
        self.verdicts("./sum", "--solution", "sleep 9", "--only", "sample")
        self.assertIn("more than 0.25 s", self.last.stdout)

    def test_a_missing_limit_is_worked_out_once_by_the_format_s_rule(self):
        accepted = f"open('{self.folder}/runs', 'a').write('.'); __import__('time').sleep(0.3)\n{ADD}"
        for settings, seconds in [("", "[2-4]"), (CURRENT + "limits: {time_resolution: 7}", "7")]:
            self.package(
                {"problem.yaml": settings, ".timelimit": None, "submissions/accepted/a.py": accepted}
            )
            runs = self.file("runs", b"")
            for _ in range(2):
                self.verdicts("./sum", "--solution", ADD_IN_AWK, status=0)
                self.assertRegex(
                    self.last.stderr, f"the time limit is {seconds} s: {2 if settings else 5} times"
                )
            self.assertEqual(runs.read_text(), "." * 5)
        self.package({".timelimit": None})
        self.assertIn("give --time-limit", self.judge("test", "./sum", self.program(ADD), status=1).stderr)

    @needs("pypy3")
    def test_python_runs_under_pypy_unless_that_cannot_compile_it(self):
        self.package({})
        self.verdicts("./sum", self.program(f"import __pypy__\n{ADD}"), status=0)
        self.verdicts("./sum", self.program(f"try: pass\nexcept* OSError: pass\n{ADD}"), status=0)


class Scores(PackageTest):
    def legacy(self, small="min", further=()):
        self.package(
            {
                "problem.yaml": "type: scoring",
                "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
                "data/secret/testdata.yaml": "grader_flags: accept_if_any_accepted",
                "data/secret/small/testdata.yaml": f"accept_score: 30\ngrader_flags: {small}",
                "data/secret/large/testdata.yaml": "accept_score: 70\ngrader_flags: min",
            }
            | dict(further)
        )

    def test_legacy_groups(self):
        self.legacy()
        self.assertEqual([self.score(each) for each in (ADD_IN_AWK, "echo 4", "echo 3")], [100, 30, 0])
        self.assertIn("group secret/small: 0 of 30\n", self.last.stdout)
        self.legacy(small="sum")
        self.assertEqual(self.score("echo 4"), 60)

    def test_domjudge_s_comment_brings_domjudge_s_rules(self):
        files = {"problem.yaml": "type: scoring", "data/testdata.yaml": "on_reject: continue"}
        files |= {f"data/secret/{name}/testdata.yaml": "accept_score: 30" for name in ("small", "large")}
        for expected, status in ((30, 0), (60, 1)):
            self.package(files | {"submissions/partial/a.py": f"print(4)  # @EXPECTED_SCORE@: {expected}"})
            self.assertIn("score 30", self.judge("verify", "./sum", status=status).stdout)
        self.assertEqual(self.score(ADD_IN_AWK), 60)
        files |= {"problem.yaml": "type: scoring\nvalidation: custom\nvalidator_flags: score.txt"}
        files |= {f"data/secret/{name}/testdata.yaml": "range: 0 9" for name in ("small", "large")}
        self.package(
            files | {"output_validators/v.py": SCORER, "submissions/a/a.py": "# @EXPECTED_SCORE@: 0"}
        )
        self.assertEqual(self.score("echo 1"), 4)  # The sample has no settings, and does not count.

    def test_an_empty_score_is_the_judge_s_error(self):
        scorer = "import sys; open(sys.argv[3] + 'score.txt', 'w'); sys.exit(42)"
        self.package({"problem.yaml": CURRENT + "type: scoring", "output_validator/v.py": scorer})
        self.assertEqual(self.on_small("4"), "JE")

    def test_a_legacy_validator_names_the_score(self):
        settings = "type: scoring\nvalidation: custom score\nvalidator_flags: score.txt"
        self.legacy(further={"problem.yaml": settings, "output_validators/v.py": SCORER})
        self.assertEqual(self.score("cat"), 2 + 0)  # The least last word in each group.

    def test_where_less_is_better_test_says_so_and_grade_refuses(self):
        self.legacy(further={"problem.yaml": "type: scoring\ngrading: {objective: min}"})
        self.assertEqual(self.score(self.program(ADD, "class/ann.py")), 100)
        self.assertIn("score: 100, where less is better\n", self.last.stdout)
        refusal = self.judge("grade", "./sum", "--solutions", "class", "--no-sandbox", status=1)
        self.assertIn("objective: min", refusal.stderr)
        self.program("range: 1 200", "sum/data/testdata.yaml")
        self.assertNotIn("the points total", self.judge("verify", "./sum", status=None).stderr)

    def test_current_groups_with_their_aggregation_and_dependencies(self):
        for small, large, score in [
            ("", "", 30),
            ("", "score_aggregation: sum", 30 + 35),
            ("require_pass: secret/large", "score_aggregation: sum", 35),
            ("require_pass: [sample]", "", 0),
        ]:
            groups = {"small": f"max_score: 30\n{small}", "large": f"max_score: 70\n{large}"}
            files = {f"data/secret/{name}/test_group.yaml": text for name, text in groups.items()}
            package = self.read({"problem.yaml": CURRENT + "type: scoring"} | files)
            self.assertEqual(package.score({"sample/1": "WA", "secret/large/1": "WA"}), score, (small, large))

    def test_require_pass_follows_a_chain(self):
        files = {
            "problem.yaml": CURRENT + "type: scoring",
            "data/secret/tiny/1.in": "",
            "data/secret/tiny/1.ans": "4",
        }
        for name, rest in {
            "large": "",
            "small": "require_pass: secret/large",
            "tiny": "require_pass: secret/small",
        }.items():
            files[f"data/secret/{name}/test_group.yaml"] = f"max_score: 30\n{rest}"
        self.package(files)
        self.assertEqual(self.score("echo 4"), 0)

    def test_a_current_validator_names_a_multiplier(self):
        self.package(
            {
                "problem.yaml": CURRENT + "type: scoring",
                "output_validator/v.py": SCORER,
                "data/test_group.yaml": "output_validator_args: [score_multiplier.txt]",
            }
        )
        self.assertEqual([self.score("echo 0.5"), self.score("echo 2")], [50, None])

    def test_a_custom_grader_gives_verdicts_and_no_score(self):
        self.legacy(further={"data/secret/testdata.yaml": "grading: custom"})
        self.assertIsNone(self.score("echo 4"))
        self.assertIn("gets no score", self.last.stderr)
        self.program(ADD, "class/anna.py")
        self.marks("./sum", "--solutions", "class", "--no-sandbox")
        self.assertIn("no score (5/5 AC)", self.last.stdout)

    def test_grade_gives_the_package_s_score_and_verify_knows_a_partial_one(self):
        partial = "submissions/partially_accepted"
        self.legacy(further={f"{partial}/four.py": "print(4)", f"{partial}/all.py": ADD})
        self.assertEqual(
            self.marks("./sum", "--solutions", f"sum/{partial}", "--no-sandbox"), {"all": 100, "four": 30}
        )
        shown = self.judge("verify", "./sum", status=1).stdout
        self.assertRegex(
            shown, r"FAIL partially_accepted/all.py(?s:.*)ok +partially_accepted/four.py.*score 30"
        )


class Labels(PackageTest):
    def outcomes(self, settings, solutions):
        self.package(
            {"problem.yaml": settings, ".timelimit": "1"}
            | {f"submissions/{n}": t for n, t in solutions.items()}
        )
        lines = self.judge("verify", "./sum", "--jobs", 2, status=None).stdout.splitlines()
        return {
            line.split()[1]: line.split()[0] for line in lines if "/" in line and not line.startswith(" ")
        }

    def test_each_format_has_its_own_meaning(self):
        early, late = "secret/large/1", "secret/small/1"
        for name, expected_results, failures, in_legacy, in_current in [
            ("wrong_answer/wrong.py", "", {late: "WA"}, "ok", "ok"),
            ("wrong_answer/right.py", "", {}, "FAIL", "FAIL"),
            ("wrong_answer/crashes.py", "", {early: "WA", late: "RE"}, "FAIL", "FAIL"),
            ("wrong_answer/annotated.py", "CORRECT, WRONG-ANSWER", {}, "FAIL", "FAIL"),
            ("mixed/right.py", "CORRECT, WRONG-ANSWER", {}, "ok", "ok"),
            ("mixed/other.py", "WRONG-ANSWER, TIMELIMIT", {}, "FAIL", "FAIL"),
            ("time_limit_exceeded/wrong_too.py", "", {early: "WA", late: "TLE"}, "ok", "FAIL"),
            ("run_time_error/hoards.py", "", {late: "MLE"}, "ok", "ok"),
            ("rejected/crashes.py", "", {late: "RE"}, "ok", "ok"),
            ("slow_accepted/a.py", "", {}, "skip", "skip"),
        ]:
            source = expected_results and f"# @EXPECTED_RESULTS@: {expected_results}\n"
            for settings, finding in [("", in_legacy), (CURRENT, in_current)]:
                package = self.read({"problem.yaml": settings, f"submissions/{name}": source + ADD})
                self.assertEqual(package.finding(name, failures), finding, (name, settings))

    def test_verify_holds_real_runs_to_their_labels_and_skips_what_it_cannot_run(self):
        solutions = {
            "wrong_answer/wrong.py": (failing(_2=WRONG), "ok"),
            "wrong_answer/right.py": (ADD, "FAIL"),
            "accepted/broken.py": ("(", "FAIL"),
            "accepted/old.py": ("#!/usr/bin/env python2\nprint 3", "skip"),
            "accepted/other.hs": ("", "skip"),
            "slow_accepted/a.py": (ADD, "skip"),
        }
        for settings in ("", CURRENT):
            found = self.outcomes(settings, {name: text for name, (text, _) in solutions.items()})
            self.assertEqual(found, {name: finding for name, (_, finding) in solutions.items()})

    def test_a_solution_does_not_import_the_one_beside_it(self):
        solutions = {"accepted/a.py": "import random\n" + ADD, "accepted/bisect.py": ADD}
        self.assertEqual(self.outcomes("", solutions), dict.fromkeys(solutions, "ok"))

    def test_submissions_yaml_changes_and_adds_rules(self):
        rules = "wrong_answer: {permitted: [AC, WA, RTE]}\n'*/{a,b}.py': {secret/large: {permitted: [AC]}}"
        solutions = {
            "submissions.yaml": rules,
            "wrong_answer/a.py": failing(_1=WRONG, _2=CRASH),
            "wrong_answer/b.py": failing(_70=WRONG),
            "accepted/two/main.py": "import helper",
            "accepted/two/helper.py": ADD,
        }
        expected = {"wrong_answer/a.py": "ok", "wrong_answer/b.py": "FAIL", "accepted/two": "ok"}
        self.assertEqual(self.outcomes(CURRENT, solutions), expected)


class Handling(PackageTest):
    def test_a_zip_is_read_with_or_without_its_folder(self):
        self.file("flat.zip", zipped(PACKAGE))
        self.file(
            "nested.zip", zipped({f"sum/{name}": text for name, text in PACKAGE.items()} | {"__MACOSX/x": ""})
        )
        for name in ("flat.zip", "nested.zip"):
            self.assertEqual(len(self.verdicts(name, "--solution", ADD_IN_AWK, status=0)), 5)

    def test_it_is_never_written_to(self):
        self.package(
            {
                "submissions/accepted/a/main.py": "import b; open('litter', 'w')",
                "submissions/accepted/a/b.py": ADD,
            }
        )
        before = set(self.folder.rglob("*"))
        self.judge("verify", "./sum", status=0)
        self.assertEqual(set(self.folder.rglob("*")), before)

    def test_what_is_not_for_a_package_says_so(self):
        self.package({})
        for command in ("statement ./sum", "export ./sum out"):
            self.assertIn("is a package", self.judge(*command.split(), status=2).stderr)
        for folder in ("sum", "sum/data", "sum/data/secret"):
            self.assertIn(
                "naming it as the PROBLEM",
                self.judge("test", self.program(ADD), "--cases", folder, status=None).stderr,
            )

    def test_without_pyyaml_the_package_to_install_is_named(self):
        self.package({})
        self.start_the_kit_afresh()
        self.set_variables(PYTHONPATH=self.program("raise ImportError", "none/yaml.py").parent)
        self.assertIn("python3-yaml", self.judge("verify", "./sum", status=1).stderr)

    def assert_refused(self, message, name="./sum"):
        result = self.judge("test", name, "--solution", "echo 3", status=1)
        self.assertRegex(result.stderr, message)
        self.assertEqual(result.stdout, "")

    def test_damage_and_what_is_not_read_are_named(self):
        for files, message in [
            ({"problem.yaml": "name: [\n"}, r"problem.yaml:2:1: it is not YAML"),
            ({"problem.yaml": "- a list"}, r"problem.yaml: found \["),
            ({"problem.yaml": "limits: {memory: much}"}, "problem.yaml: limits.memory: found 'much'"),
            ({"problem.yaml": "problem_format_version: 2099-01"}, "problem_format_version: found '2099-01'"),
            ({"problem.yaml": "validator_flags: float_tolerance"}, "problem.yaml: float_tolerance: found ''"),
            ({"problem.yaml": "validator_flags: loosely"}, "the flag 'loosely'"),
            ({"problem.yaml": "validation: custom"}, "output_validators: .* is missing"),
            ({"problem.yaml": CURRENT + "type: multi-pass"}, "multi-pass"),
            ({"data/secret/testdata.yaml": "on_reject: maybe"}, "testdata.yaml: on_reject"),
            ({"data/secret/small/1.ans": None}, "small/1.ans is missing"),
            ({"data/secret/small/1.in": None}, "small/1.in is missing"),
            ({"problem.yaml": "type: scoring", "data/testdata.yaml": "grader_flags: mni"}, "found 'mni'"),
            (TOO_MANY_POINTS, "add up to more than its own, 100"),
            ({"problem.yaml": CURRENT, "output_validator/.gitkeep": ""}, "output_validator is empty"),
            ({"problem.yaml": "type: scoring", "data/secret/lost/testdata.yaml": ""}, "lost: found no case"),
            ({".timelimit": "soon"}, ".timelimit: found 'soon'"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(KitError, message):
                self.read(files)
        self.package({".timelimit": "soon"})
        self.assert_refused(".timelimit: found 'soon'")

    def test_an_accepted_solution_that_fails_sets_no_time_limit(self):
        self.package({".timelimit": None, "submissions/accepted/a.py": "print(3)"})
        self.assert_refused("a.py is WA on secret/large/1")

    def test_a_name_that_the_format_does_not_allow_is_as_if_it_were_not_there(self):
        files = {"data/secret/1 (copy).in": "2 2", "data/secret/1 (copy).ans": "7"}
        files |= {"output_validators/v.py": "exit(42)", "output_validators/v.py~": "exit(43)"}
        files |= {"submissions/accepted/a/a.py": ADD, "submissions/accepted/a/a (old).py": "1 / 0"}
        self.package(files | {"problem.yaml": "validation: custom"})
        self.assertEqual(list(self.verdicts("./sum").values()), ["AC"] * 5)
        self.assertEqual(self.last.stderr.count("the format does not allow its name"), 3)

    def test_domjudge_and_the_icpc_s_format_judge_a_case_of_any_name(self):
        files = {"data/secret/a+b.in": "2 2", "data/secret/a+b.ans": "7"}
        for name, text in {
            "problem.yaml": "problem_format_version: legacy-icpc",
            "domjudge-problem.ini": "",
        }.items():
            self.package(files | {"problem.yaml": "", name: text})
            self.assertEqual(self.verdicts("./sum", "--solution", ADD_IN_AWK)["secret/a+b"], "WA")

    def test_a_link_that_loops_is_named(self):
        for name, target in [("loop", ".."), ("3.in", "3.in")]:
            self.package({})
            (self.folder / "sum/data/secret/small" / name).symlink_to(target)
            self.assert_refused(f"small/{name} is a link that loops")

    def test_a_part_that_is_a_broken_link_is_not_taken_for_a_missing_one(self):
        for name in ("data", "data/secret", "data/testdata.yaml", "output_validator", "problem.yaml"):
            self.package({path: None for path in PACKAGE if path.startswith(name)})
            (self.folder / "sum" / name).symlink_to("../moved")
            self.assert_refused(f"sum/{name} is a link that loops, or leads nowhere")

    def test_what_is_passed_over_and_could_change_a_verdict_gets_a_warning(self):
        for files, message in [
            ({"problem.yaml": "validator_flag: case_sensitive"}, "problem.yaml: 'validator_flag' is no key"),
            ({"problem.yaml": "limits: {timelimit: 7}"}, "'limits.timelimit' is no key"),
            ({"data/secret/testdata.yaml": "grader_flag: min"}, "testdata.yaml: 'grader_flag' is no key"),
            ({"output_validators/check.py": ""}, "check.py is not used"),
            ({path: None for path in PACKAGE if "secret" in path}, "only the samples are judged"),
            ({"problem.yaml": "author: A\nlimits: {code: 64}\nkeywords:"}, r"\A\Z"),
        ]:
            self.package(files)
            self.assertRegex(self.judge("test", "./sum", "--solution", "echo 3", status=None).stderr, message)

    def test_check_does_not_call_an_output_wrong_for_the_package_s_damage(self):
        self.package({"problem.yaml": "{"})
        files = (f"sum/data/sample/1.{suffix}" for suffix in ("in", "ans", "ans"))
        self.assertIn("it is not YAML", self.judge("check", "./sum", *files, status=3).stderr)

    def test_a_zip_of_several_problems_names_them(self):
        self.file("both.zip", zipped({"set/a/problem.yaml": "", "set/b/problem.yaml": ""}))
        self.assert_refused("it holds a, b", "both.zip")

    def test_damage_in_a_zip_is_named_by_the_zip(self):
        self.file("bad.zip", zipped(PACKAGE | {"problem.yaml": "{"}))
        self.assert_refused("bad.zip/problem.yaml:1", "bad.zip")
