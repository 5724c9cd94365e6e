"""Run the checks in order, and say how each went."""

import inspect
import random
import unittest
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from app.teaching.exercises.checker.choosing import ChosenFiles, Unclear
from app.teaching.exercises.checker.failures import Failure
from app.teaching.exercises.checker.guard import ERRORS, attempt, guard
from app.teaching.exercises.checker.loading import Submission

Test = Callable[[], None]


class Check(NamedTuple):
    name: str
    test: Test
    needs: tuple["Check", ...]  # It waits until these have passed.
    is_gate: bool  # Other checks need a gate, but it earns no mark itself.


class Result(NamedTuple):
    status: str  # It is 'pass', 'fail' or 'wait'.
    failure: Failure | None = None


class Checks:
    """The checks of one exercise."""

    def __init__(self, *class_names: str) -> None:
        self.class_names = list(class_names)
        self.all: list[Check] = []
        self.results: dict[str, Result] = {}
        self.folder = Path(__file__).resolve().parent
        self.starters: dict[str, str] = {}  # The text of each file that was handed out unfinished.
        self.notes: list[str] = []  # For whoever marks the work.
        self.why_not_marked = ""
        self.dice_seed = 0
        self.loads = self.add("The code loads", is_gate=True)(self.expect_a_class)

    # Writing checks.

    def add(self, name: str, *needs: Check, is_gate: bool = False) -> Callable[[Test], Check]:
        def decorate(test: Test) -> Check:
            self.all.append(Check(name, test, needs, is_gate))
            return self.all[-1]

        return decorate

    def add_class(self, name: str) -> Check:
        def test() -> None:
            if name in self.submission.missing:
                raise self.submission.missing[name]

        return self.add(f"There is a class {name}", self.loads, is_gate=True)(test)

    def add_main_program(self, expect_facts: Callable[[Callable[[], str]], None]) -> Check:
        """Add the check of the main program. `expect_facts` is given a function that runs it."""

        def test() -> None:
            try:
                expect_facts(self.submission.run_main_program)
            except Failure as failure:
                if guard.keyboard.prompts:
                    failure.hint = "It asks for input, and the checker typed stand-ins such as 5."
                    self.notes.append(
                        "The main program asks for input, so it is best tried by hand."
                    )
                raise

        return self.add("The main program runs, and prints what was asked for", self.loads)(test)

    @cached_property
    def submission(self) -> Submission:
        chosen = ChosenFiles(self.folder, self.class_names, self.starters)
        self.notes += chosen.notes
        return Submission(self.folder, chosen)

    def expect_a_class(self) -> None:
        if not self.submission.classes:
            raise self.submission.missing[self.class_names[0]]

    def expect_right_spelling(self, name: str) -> None:
        """Fail if a class had to be mended. Just one check of each class calls this."""
        if name in self.submission.slips:
            raise self.submission.slips[name]

    def load_afresh(self) -> None:
        """Import the classes again, as a new run would, so that nothing is left from earlier use.

        Each import has another seed, and each run of the checks has the same seeds.
        """
        hint, self.dice_seed = guard.hint, self.dice_seed + 1
        random.seed(self.dice_seed)
        self.submission.load()
        guard.hint = hint

    def make(self, name: str, *arguments: object) -> Any:
        """Make an object of one of the student's classes."""
        tried = f"{name}({', '.join(map(repr, arguments))})"
        return attempt(tried, self.submission.classes[name], *arguments)

    def make_card(self, **arguments: object) -> Any:
        """Make a Card, even if its constructor takes the rank and the suit the other way round."""
        parameters = " ".join(inspect.signature(self.submission.classes["Card"]).parameters).lower()
        names = list(arguments)
        if "rank" in parameters and "suit" in parameters:
            names.sort(key=lambda name: (parameters + name).index(name))
        return self.make("Card", *[arguments[name] for name in names])

    def passed(self, check: Check) -> bool:
        return self.results[check.name].status == "pass"

    # Running them.

    def run(self, check: Check) -> Result:
        if not all(map(self.passed, check.needs)):
            return Result("wait")
        guard.latest_place = guard.hint = ""
        self.dice_seed = 1000 * self.all.index(check)
        try:
            with guard.watching():
                self.load_afresh()
                check.test()
        except Unclear as reason:
            self.why_not_marked = str(reason)
            return Result("fail", Failure("looking for your work", "one cards.py", str(reason)))
        except Failure as failure:
            failure.hint = failure.hint or guard.hint
            return Result("fail", failure)
        except ERRORS as error:  # An odd answer has upset the check itself.
            return Result("fail", guard.failure_of("using what your code gave", error))
        return Result("pass")

    def run_all(self) -> dict[str, Result]:
        for check in self.all:
            if check.name not in self.results:
                self.results[check.name] = self.run(check)
        return self.results

    def run_for_marking(self, earlier: list[str], worker: Any) -> None:
        """Send each result as it is made. `earlier` has the statuses that are already known."""
        self.folder = Path.cwd()
        guard.report_progress = lambda: worker.send(None)
        self.results = {
            one.name: Result(status) for one, status in zip(self.all, earlier, strict=False)
        }
        for check in self.all[len(earlier) :]:
            status, failure = self.results[check.name] = self.run(check)
            if guard.obstacle:
                self.why_not_marked = guard.obstacle
            worker.send([status, failure and vars(failure), self.notes, self.why_not_marked])
            if self.why_not_marked:
                return

    def marked(self) -> list[Check]:
        return [check for check in self.all if not check.is_gate]

    def report(self, results: dict[str, Result]) -> str:
        lines = []
        for check in self.all:
            status, failure = results[check.name]
            if failure:
                lines.append(f"FAIL  {check.name}")
                lines += [f"        {line}" for line in str(failure).splitlines()]
            elif status == "pass" and not check.is_gate:
                lines.append(f"ok    {check.name}")
        statuses = [results[check.name].status for check in self.marked()]
        lines += ["", f"{statuses.count('pass')} of {len(statuses)} checks passed."]
        if waiting := statuses.count("wait"):
            lines.append(f"{waiting} more will run once the failures above are mended.")
        return "\n".join(lines)

    def for_pytest(self, check: Check) -> None:
        status, failure = self.run_all()[check.name]
        if status == "wait":
            raise unittest.SkipTest("it waits for an earlier check")
        if failure:
            raise AssertionError(f"{check.name}\n{failure}")

    def main(self) -> int:
        report = self.report(self.run_all())
        text = "\n".join([*self.notes, report])
        print(text.encode("ascii", "backslashreplace").decode())
        return 0 if all(map(self.passed, self.all)) else 1
