"""Run a student's code so that nothing it does can stop the other checks.

Its work is counted in steps and never timed, so a slow computer gives the same result.
"""

import builtins
import io
import os
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from app.teaching.exercises.checker.failures import Failure, Stopped, in_words
from app.teaching.exercises.checker.keyboard import Keyboard, Screen

MOST_STEPS = (
    200_000  # For one call. A step is a turn of a loop, a call, or a card that is shuffled.
)
STEPS_BETWEEN_REPORTS = 20_000
ERRORS = (Exception, SystemExit, Stopped)
# An error from one of these modules may be the sandbox's doing, and not the student's.
OF_THE_SYSTEM = {"os", "signal", "socket", "subprocess", "threading"}


class Guard:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}  # The student's files, and the short name of each.
        self.screen = Screen()
        self.keyboard = Keyboard()
        self.steps = 0
        self.last_step = 0  # The last that the present call may take.
        self.latest_place = ""  # Where the method that was called last begins.
        self.hint = ""  # About a well-known slip, in a method that has run.
        self.obstacle = ""  # A package or an act that the code needed, and did not get.
        self.report_progress: Callable[[], None] = lambda: None
        self.steps_reported = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Take the console away, skip any pause, and count the work of a shuffle."""
        stand_ins: dict[tuple[object, str], object] = {
            (sys, "stdin"): io.StringIO("5\n" * 10),
            (sys, "stdout"): self.screen.new_stream(),
            (sys, "stderr"): self.screen.new_stream(),
            (builtins, "input"): self.keyboard.answer,
            (time, "sleep"): lambda seconds: None,
            (os, "system"): lambda command: 0,  # Beginners use it to clear the screen.
            (random, "shuffle"): partial(self.counted, random.shuffle),
            (random, "sample"): partial(self.counted, random.sample),
        }
        usual = {(module, name): getattr(module, name) for module, name in stand_ins}
        vars(builtins)["__step__"] = self.step
        try:
            for (module, name), stand_in in stand_ins.items():
                setattr(module, name, stand_in)
            yield
        finally:
            for (module, name), value in usual.items():
                setattr(module, name, value)

    def counted(self, shuffle: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        self.steps += 52
        return shuffle(*arguments, **keywords)

    def start_a_call(self, most_steps: int = MOST_STEPS) -> None:
        self.last_step = self.steps + most_steps
        self.screen.printed.clear()
        self.keyboard.prompts.clear()
        if self.steps > self.steps_reported + STEPS_BETWEEN_REPORTS:
            self.steps_reported = self.steps
            self.report_progress()

    def step(self, hint: str = "") -> bool:
        """The student's code calls this at the start of each function, and each turn of a loop."""
        self.steps += 1
        if hint:
            self.hint = hint
        if self.steps > self.last_step:
            raise Stopped("no answer after a great many steps, so there may be an endless loop")
        return True

    def failure_of(self, tried: str, error: BaseException) -> Failure:
        """Describe an error, with the last of the student's lines that it came through."""
        frames = list(traceback.walk_tb(error.__traceback__))
        lines = [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 0))
        places = [f"{self.files[file]}, line {line}" for file, line in lines if file in self.files]
        failure = Failure(tried, "no error", in_words(error), [self.latest_place, *places][-1])

        module = frames[-1][0].f_globals.get("__name__") if frames else None
        if isinstance(error, AttributeError) and type(error.obj) is type(os):
            module = error.obj.__name__
        if isinstance(error, ModuleNotFoundError):
            obstacle = f"it imports {error.name}, which is not in its files or in the sandbox"
            self.obstacle = self.obstacle or f"{obstacle} ({failure.place})"
        elif isinstance(error, OSError) or module in OF_THE_SYSTEM:
            obstacle = f"it does something that the sandbox forbids: {failure.got}"
            self.obstacle = self.obstacle or f"{obstacle} ({failure.place})"
        return failure

    def note_place(self, function: Any) -> None:
        if isinstance(function, type):
            function = vars(function).get("__init__")
        code = getattr(function, "__code__", None)
        if code and code.co_filename in self.files:
            self.latest_place = f"{self.files[code.co_filename]}, line {code.co_firstlineno}"


guard = Guard()


def attempt(tried: str, function: Callable[..., Any], *arguments: object, **named: object) -> Any:
    """Call the student's code. If it goes wrong, the check fails."""
    guard.note_place(function)
    guard.start_a_call()
    try:
        return function(*arguments, **named)
    except ERRORS as error:
        raise guard.failure_of(tried, error) from error


def works(action: Callable[[], object]) -> bool:
    """Tell whether an action passes, and gives something that counts as true."""
    try:
        return bool(action())
    except ERRORS:
        return False


def expect(is_right: object, tried: str, expected: object, got: object) -> None:
    if not is_right:
        raise Failure(tried, str(expected), str(got)[:300], guard.latest_place)


def expect_error(tried: str, kind: type[Exception], action: Callable[[], object]) -> BaseException:
    """Return the error of some kind that an action raises, or else fail."""
    wanted = "an exception" if kind is Exception else f"a {kind.__name__}"
    try:
        action()
    except Failure as failure:
        error = failure.__cause__
        if error is None:
            raise
        # A NameError is a slip in the `raise` line, and not the exception that it meant.
        if not isinstance(error, kind) or isinstance(error, NameError):
            raise Failure(tried, wanted, failure.got, failure.place) from None
        return error
    raise Failure(tried, wanted, "no exception", guard.latest_place)
