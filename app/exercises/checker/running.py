"""Run the checks in order. A check waits until those that it needs have passed."""

import json
import sys
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from app.exercises.checker.guard import Failure, Stopped, attempt, expect, guard, in_words
from app.exercises.checker.loading import Submission

Test = Callable[[], None]


class Check(NamedTuple):
    name: str
    test: Test
    needs: tuple["Check", ...]


class Result(NamedTuple):
    status: str  # It is 'pass', 'fail' or 'wait'.
    failure: Failure | None = None


class Checks:
    """The checks of one exercise."""

    def __init__(self, *class_names: str) -> None:
        self.all: list[Check] = []
        self.results: dict[str, Result] = {}
        self.folder = Path(__file__).resolve().parent
        self.class_names = list(class_names)
        self.loads = self.add("The code loads")(self.load)

    def add(self, name: str, *needs: Check) -> Callable[[Test], Check]:
        def decorate(test: Test) -> Check:
            self.all.append(Check(name, test, needs))
            return self.all[-1]

        return decorate

    def load(self) -> None:
        self.submission = Submission(self.folder, self.class_names)
        if not self.submission.classes:
            raise self.submission.missing[self.class_names[0]]

    def add_class(self, name: str) -> Check:
        def test() -> None:
            if name in self.submission.missing:
                raise self.submission.missing[name]

        return self.add(f"There is a class {name}", self.loads)(test)

    def make(self, name: str, *arguments: object) -> Any:
        """Make an object of one of the student's classes."""
        tried = f"{name}({', '.join(map(repr, arguments))})"
        guard.latest_place = self.submission.places[name]
        return attempt(tried, self.submission.classes[name], *arguments)

    def result(self, check: Check) -> Result:
        if check.name not in self.results:
            is_ready = all(self.result(one).status == "pass" for one in check.needs)
            self.results[check.name] = run_one(check.test) if is_ready else Result("wait")
        return self.results[check.name]

    def for_pytest(self, check: Check) -> None:
        status, failure = self.result(check)
        if status == "wait":
            raise unittest.SkipTest("it waits for an earlier check")
        if failure:
            raise AssertionError(f"{check.name}\n{failure}")

    def main(self) -> int:
        """Print each result or, for `cardtable mark`, write it to a file at once."""
        if sys.argv[1:2] == ["--mark"]:
            self.folder = Path(sys.argv[2]).resolve()
            with Path(sys.argv[3]).open("w", encoding="ascii", buffering=1) as report:
                for check in self.all:
                    status, failure = self.result(check)
                    print(json.dumps([status, failure and vars(failure)]), file=report)
            return 0
        for check in self.all:
            status, failure = self.result(check)
            if status != "wait":
                print(f"{'FAIL' if failure else 'ok':5} {check.name}")
            if failure:
                for line in str(failure).encode("ascii", "backslashreplace").decode().splitlines():
                    print(f"        {line}")
        statuses = [result.status for result in self.results.values()]
        print(f"\n{statuses.count('pass')} of {len(statuses)} checks passed.")
        if waiting := statuses.count("wait"):
            print(f"{waiting} more will run once the failures above are mended.")
        return 0 if statuses.count("pass") == len(statuses) else 1


def run_one(test: Test) -> Result:
    guard.latest_place = ""
    try:
        with guard.watching():
            test()
    except Failure as failure:
        return Result("fail", failure)
    except (Exception, SystemExit, Stopped) as error:  # An odd answer has upset the check itself.
        tried = "using what your code gave"
        return Result("fail", Failure(tried, "no error", in_words(error), guard.place_of(error)))
    return Result("pass")


def call(thing: Any, name: str, *arguments: object, tried: str = "") -> Any:
    """Call a method. `dealCard` may also be spelled `DealCard` or `deal_card`."""
    class_name = type(thing).__name__
    tried = tried or f"{class_name.lower()}.{name}({', '.join(map(shown, arguments))})"
    alike = [one for one in dir(thing) if one.replace("_", "").lower() == name.lower()]
    alike.sort(key=lambda one: (one != name, one.startswith("_")))
    is_there = alike and not alike[0].startswith("_")
    expect(is_there, tried, f"a method {name} in {class_name}", "no method of that name")
    method = attempt(tried, getattr, thing, alike[0])
    expect(callable(method), tried, f"{name} to be a method", f"the value {shown(method)}")
    return attempt(tried, method, *arguments)


def shown(value: object) -> str:
    """Describe a value without running any of the student's code."""
    if value is None or type(value) in (int, float, bool, str):
        return repr(value)[:120]
    return f"a {type(value).__name__}"


def expect_equal(tried: str, got: object, expected: object) -> None:
    expect(got == expected, tried, shown(expected), shown(got))
