"""Run the checks in order, and say how each went."""

import random
import sys
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from app.teaching.exercises.checker.choosing import ChosenFiles, Unclear
from app.teaching.exercises.checker.failures import Failure, MinorFailure
from app.teaching.exercises.checker.guard import ERRORS, attempt, guard
from app.teaching.exercises.checker.hints import Subject, explain
from app.teaching.exercises.checker.loading import Submission, parameters_of
from app.teaching.exercises.checker.slips import plain_name

Test = Callable[[], None]
USES_THE_CLASSES = (
    "The program uses your classes, so it may be right. Mend the failures above first."
)


class Check(NamedTuple):
    name: str
    test: Test
    needs: tuple["Check", ...]  # It waits until these have passed.
    is_gate: bool  # Other checks need a gate, but it earns no mark itself.
    class_name: str  # The class that it is about. The check of the main program has none.
    methods: tuple[str, ...]  # A slip in one of these may explain its failure.


class Result(NamedTuple):
    status: str  # It is 'pass', 'fail' or 'wait', or else 'minor' after a MinorFailure.
    failure: Failure | None = None


class Checks:
    """The checks of one exercise."""

    def __init__(self, *class_names: str, first_parameter: str) -> None:
        self.class_names = list(class_names)
        self.first_parameter = first_parameter  # Of the statement's Card: 'rank' or 'suit'.
        self.latest_class = ""  # The checks that are added are about this one.
        self.all: list[Check] = []
        self.results: dict[str, Result] = {}
        self.folder = Path(__file__).resolve().parent
        self.starters: dict[str, str] = {}  # The text of each file that was handed out unfinished.
        self.notes: list[str] = []  # For whoever marks the work.
        self.dice_seed = 0
        self.loads = self.add("The code loads", is_gate=True)(self.expect_a_class)

    # Writing checks.

    def add(
        self, name: str, *needs: Check, about: str = "", is_gate: bool = False
    ) -> Callable[[Test], Check]:
        """Add a check of the latest class. `about` names its methods, with spaces between them."""

        def decorate(test: Test) -> Check:
            methods = tuple(map(plain_name, about.split()))
            self.all.append(Check(name, test, needs, is_gate, self.latest_class, methods))
            return self.all[-1]

        return decorate

    def add_class(self, name: str) -> Check:
        def test() -> None:
            if name in self.submission.missing:
                raise self.submission.missing[name]

        self.latest_class = name
        return self.add(f"There is a class {name}", self.loads, is_gate=True)(test)

    def add_main_program(self, expect_facts: Callable[[Callable[[], str]], None]) -> Check:
        """Add the check of the main program. `expect_facts` is given a function that runs it."""

        def test() -> None:
            try:
                expect_facts(self.submission.run_main_program)
            except Failure as failure:
                if guard.keyboard.prompts:
                    failure.tried += ", while the checker typed stand-ins such as 5"
                    self.notes.append(
                        "The main program asks for input, so it is best tried by hand."
                    )
                raise

        self.latest_class = ""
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
        if name in self.submission.misspellings:
            raise replace(self.submission.misspellings[name])

    @contextmanager
    def as_minor(self) -> Iterator[None]:
        """End a check with tests whose failure need not hold up the checks that need it."""
        try:
            yield
        except Failure as failure:
            raise MinorFailure(**vars(failure)) from None

    def load_afresh(self) -> None:
        """Import the classes again, as a new run would, so that nothing is left from earlier use.

        Each import has another seed, and each run of the checks has the same seeds.
        """
        self.dice_seed += 1
        random.seed(self.dice_seed)
        self.submission.load()

    def make(self, name: str, *arguments: object) -> Any:
        """Make an object of one of the student's classes."""
        tried = f"{name}({', '.join(map(repr, arguments))})"
        return attempt(tried, self.submission.classes[name], *arguments)

    def make_card(self, **arguments: object) -> Any:
        """Make a Card, even if its constructor takes the rank and the suit the other way round."""
        parameters = " ".join(parameters_of(self.submission.classes["Card"]))
        names = list(arguments)
        if "rank" in parameters and "suit" in parameters:
            names.sort(key=lambda name: (parameters + name).index(name))
        return self.make("Card", *[arguments[name] for name in names])

    def passed(self, check: Check) -> bool:
        return self.results[check.name].status == "pass"

    def can_rely_on(self, check: Check) -> bool:
        return self.results[check.name].status in ("pass", "minor")

    # Running them.

    def run(self, check: Check) -> Result:
        if not all(map(self.can_rely_on, check.needs)):
            return Result("wait")
        self.dice_seed = 1000 * self.all.index(check)
        try:
            with guard.watching():
                self.load_afresh()
                check.test()
        except Unclear as reason:
            why = str(reason)
            return Result("fail", Failure("looking for your work", "one cards.py", why, cause=why))
        except Failure as error:
            failure = error
        except ERRORS as error:  # An odd answer has upset the check itself.
            failure = guard.failure_of("using what your code gave", error)
        else:
            return Result("pass")
        self.add_advice(check, failure)
        return Result("minor" if isinstance(failure, MinorFailure) else "fail", failure)

    def add_advice(self, check: Check, failure: Failure) -> None:
        """Give a failure its hint, and a place: the slip's line, or else its class or its file."""
        subject = self.subject_of(check)
        with suppress(RecursionError):  # Code that is nested very deeply gets no hint.
            explain(failure, check.name, subject)
        if failure.place or not subject.files:
            return
        is_a_starter = self.submission.chosen.main not in self.submission.chosen.own_files
        earlier = [result for result in self.results.values() if result.status != "pass"]
        if check.class_name:
            failure.place = self.place_of(check.class_name)
        elif earlier and not is_a_starter:
            places = {result.failure.place for result in earlier if result.failure}
            failure.place = places.pop() if len(places) == 1 else ""  # Any of several may be why.
            failure.hint = failure.hint or USES_THE_CLASSES
        else:
            file_of_the_error = failure.error_place.rpartition(",")[0]
            failure.place = file_of_the_error or guard.files[str(self.submission.chosen.main)]

    def files_of_class(self, name: str) -> list[str]:
        """Return the paths of the student's files that define a class or those it inherits from."""
        kind = self.submission.classes.get(name)
        if kind is None:
            return []
        modules = [sys.modules.get(ancestor.__module__) for ancestor in kind.__mro__]
        paths = [getattr(module, "__file__", "") for module in modules]
        paths.append(str(self.submission.chosen.homes.get(name)))
        return [path for path in paths if path in guard.files]

    def place_of(self, name: str) -> str:
        """Return where to look when a slip is in some class, at a line that is not known."""
        files = [guard.files[path] for path in self.files_of_class(name)]
        return ", ".join([*files[:1], f"class {name}"])

    def subject_of(self, check: Check) -> Subject:
        kind, main = self.submission.classes.get(check.class_name), self.submission.chosen.main
        is_of_the_program = not check.class_name and not check.is_gate
        paths = [str(main)] if is_of_the_program and main else self.files_of_class(check.class_name)
        siblings = [one for one in self.all if one.class_name == check.class_name]
        return Subject(
            {path: guard.files[path] for path in paths},
            [ancestor.__name__ for ancestor in kind.__mro__] if kind else [],
            set(check.methods),
            {method for one in siblings for method in one.methods},
            self.first_parameter,
        )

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
            worker.send([status, failure and vars(failure), self.notes, guard.obstacle])
            if guard.obstacle:
                return

    def marked(self) -> list[Check]:
        return [check for check in self.all if not check.is_gate]

    def why_not_marked(self, results: dict[str, Result]) -> str:
        """Say why no check of a class could run, or return '' if one could."""
        of_classes = [check for check in self.marked() if check.class_name]
        if any(results[check.name].status != "wait" for check in of_classes):
            return ""
        name, failure = next((name, one.failure) for name, one in results.items() if one.failure)
        cause = failure.cause or f'the check "{name}" gave {failure.got}, so no other could run'
        place = f"Look at {failure.place}." if failure.place else ""
        return " ".join(filter(None, [f"{cause.rstrip('.')}.", place, failure.hint]))

    def why_it_waits(self, check: Check, results: dict[str, Result]) -> str:
        """Name the failed check that keeps another one from running."""
        for need in check.needs:
            if results[need.name].status in ("fail", "wait"):
                return self.why_it_waits(need, results)
        return f'It could not run, since "{check.name}" failed.'

    def report(self, results: dict[str, Result]) -> str:
        why_not_marked, lines = self.why_not_marked(results), []
        for check in self.all:
            status, failure = results[check.name]
            if failure:
                lines.append(f"FAIL  {check.name}")
                lines += [f"        {line}" for line in str(failure).splitlines()]
            elif check.is_gate or why_not_marked:
                continue
            elif status == "pass":
                lines.append(f"ok    {check.name}")
            else:
                lines.append(f"WAIT  {check.name}")
                lines.append(f"        {self.why_it_waits(check, results)}")
        statuses = [results[check.name].status for check in self.marked()]
        lines += ["", f"{statuses.count('pass')} of {len(statuses)} checks passed."]
        if why_not_marked:
            lines.append(f"Not marked: {why_not_marked}")
        elif waiting := statuses.count("wait"):
            lines.append(f"{waiting} more will run once the failures above are mended.")
        return "\n".join(lines)

    def for_pytest(self, check: Check) -> None:
        status, failure = self.run_all()[check.name]
        if status == "wait":
            raise unittest.SkipTest(self.why_it_waits(check, self.results))
        if failure:
            raise AssertionError(f"{check.name}\n{failure}")

    def main(self) -> int:
        report = self.report(self.run_all())
        text = "\n".join([*self.notes, report])
        print(text.encode("ascii", "backslashreplace").decode())
        return 0 if all(map(self.passed, self.all)) else 1
