"""Run a student's code so that nothing it does can stop the other checks.

Its work is counted in steps and never timed, so a slow computer gives the same result.
"""

import builtins
import dis
import io
import os
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Any

from app.teaching.exercises.checker.failures import Failure, Stopped, in_words
from app.teaching.exercises.checker.keyboard import Keyboard, Screen

MOST_STEPS = (
    200_000  # For one call. A step is a turn of a loop, a call, or a card that is shuffled.
)
STEPS_BETWEEN_REPORTS = 4_000
LONGEST_LIST = 2_000  # That an object may keep.
ERRORS = (Exception, SystemExit, Stopped)
# An error from one of these modules may be the sandbox's doing, and not the student's.
OF_THE_SYSTEM = {"os", "signal", "socket", "subprocess", "threading"}
OFTEN_FORGOTTEN = ("random", "time", "math", "sys", "os")  # These are used without an import.
# The standard library of any Python from 3.10, with the modules that later ones have dropped.
STANDARD = sys.stdlib_module_names | set(
    "aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap "
    "msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib test uu xdrlib".split()
)


class Guard:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}  # The student's files, and the short name of each.
        self.screen = Screen()
        self.keyboard = Keyboard()
        self.steps = 0
        self.last_step = 0  # The last that the present call may take.
        self.lacking: dict[str, str] = {}  # The module of each name that could not be imported.
        self.obstacle = ""  # A package or an act that the code needed, and did not get.
        self.report_progress: Callable[[], None] = lambda: None
        self.next_report = STEPS_BETWEEN_REPORTS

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
        vars(builtins)["__go_on_without__"] = self.go_on_without
        try:
            for (module, name), stand_in in stand_ins.items():
                setattr(module, name, stand_in)
            yield
        finally:
            for (module, name), value in usual.items():
                setattr(module, name, value)

    def counted(self, shuffle: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        cards = arguments[0] if arguments else None
        self.steps += len(cards) if type(cards) is list else 52
        return shuffle(*arguments, **keywords)

    def start_a_call(self, most_steps: int = MOST_STEPS) -> None:
        self.last_step = self.steps + most_steps
        self.screen.printed.clear()
        self.keyboard.prompts.clear()

    def step(self) -> bool:
        """The student's code calls this at the start of each function, and each turn of a loop."""
        self.steps += 1
        if self.steps > self.next_report:
            # The sandbox then allows more work, so that steps are the only limit, as in check.py.
            self.next_report = self.steps + STEPS_BETWEEN_REPORTS
            self.report_progress()
            self.stop_a_growing_list()
        if self.steps > self.last_step:
            raise Stopped("no answer after a great many steps, so there may be an endless loop")
        return True

    def stop_a_growing_list(self) -> None:
        """Stop a method early if its object has a huge list, since each step on one is slow."""
        for frame, _ in traceback.walk_stack(sys._getframe()):
            code = frame.f_code
            if code.co_filename in self.files and code.co_varnames[:1] == ("self",):
                stored = getattr(frame.f_locals.get("self"), "__dict__", {}).values()
                if any(type(value) is list and len(value) > LONGEST_LIST for value in stored):
                    raise Stopped("a list that keeps growing, so there may be an endless loop")

    def go_on_without(self, module: str, name: str) -> None:
        """The student's code calls this if it cannot import a name from the standard library.

        The sandbox lacks some of the library, and so do some computers. That matters only if the
        name is used. But any Python refuses `from random import shufle`, so that error stands.
        """
        error = sys.exc_info()[1]
        assert isinstance(error, ImportError)
        sought_in = error.name or module
        is_standard = sought_in.partition(".")[0] in STANDARD
        if isinstance(error, ModuleNotFoundError):
            sought_in = sought_in.rpartition(".")[0]
        found = sys.modules.get(sought_in)
        is_the_same_everywhere = (
            found and not hasattr(found, "__path__") and sought_in not in OF_THE_SYSTEM
        )
        if is_the_same_everywhere or not is_standard:
            raise error
        self.lacking[name] = module

    def failure_of(self, tried: str, error: BaseException) -> Failure:
        """Describe an error. The failure has a place only if the error shows where the slip is."""
        failure = Failure(tried, "no error", in_words(error))
        frames = traceback.walk_tb(error.__traceback__)
        lines = [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SyntaxError):
            lines = [(error.filename or "", error.lineno or 1)]
        lines = [(self.files[file], line) for file, line in lines if file in self.files]
        if not lines:
            return failure

        if isinstance(error, RecursionError):  # The call that repeats matters, and not the last.
            lines = [max(lines, key=lines.count)]
        file, line = lines[-1]
        failure.error_place = f"{file}, line {line}"
        if obstacle := self.obstacle_behind(error):
            self.obstacle = self.obstacle or f"{obstacle} ({failure.error_place})"
        if isinstance(error, NameError) and error.name in OFTEN_FORGOTTEN:
            failure.place = f"{file}, among the imports"
        elif is_the_lines_own(error, is_the_only_line=len(set(lines)) == 1):
            failure.place = failure.error_place
        return failure

    def obstacle_behind(self, error: BaseException) -> str:
        """Say what the sandbox would not give, if an error came of that."""
        frame = last_entry_of(error).tb_frame
        if frame.f_code.co_filename in self.files and is_raised_on_purpose(error):
            return ""
        if isinstance(error, ModuleNotFoundError):
            if self.is_misspelt(error.name or ""):
                return ""  # No Python has that module, so the check fails as it does anywhere.
            return f"it imports {error.name}, which is not in its files or in the sandbox"
        if isinstance(error, NameError) and error.name not in OFTEN_FORGOTTEN:
            lacking = self.lacking.get(error.name or "") or self.lacking.get("*")
            return f"it uses {lacking}, which is not in the sandbox" if lacking else ""
        module = frame.f_globals.get("__name__")
        if isinstance(error, AttributeError) and type(error.obj) is type(os):
            module = error.obj.__name__
        if isinstance(error, OSError) or module in OF_THE_SYSTEM:
            return f"it does something that the sandbox forbids: {in_words(error)}"
        return ""

    def is_misspelt(self, module: str) -> bool:
        """Tell whether a name is nearly that of a file of the student's, or a standard module."""
        top = module.partition(".")[0]
        known = {*STANDARD, *(Path(file).stem for file in self.files)}
        return top not in known and bool(get_close_matches(top.lower(), known, cutoff=0.82))


def last_entry_of(error: BaseException) -> TracebackType:
    """Return the entry of an error's traceback at which the error began."""
    entry = error.__traceback__
    assert entry
    while entry.tb_next:
        entry = entry.tb_next
    return entry


def is_raised_on_purpose(error: BaseException) -> bool:
    """Tell whether an error began at a `raise`, and not at an operation that went wrong."""
    entry = last_entry_of(error)
    return dis.opname[entry.tb_frame.f_code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"


def is_the_lines_own(error: BaseException, is_the_only_line: bool) -> bool:
    """Tell whether an error shows that the line at which it came is wrong.

    Most do not, since a right line fails too if other code has left it a wrong value.
    """
    if isinstance(error, AttributeError):
        return type(error.obj) in (type(os), list)  # As with `random.shufle` or `cards.apend`.
    if isinstance(error, Stopped | MemoryError):
        return is_the_only_line
    own_errors = (SyntaxError, NameError, ModuleNotFoundError, RecursionError, SystemExit)
    return isinstance(error, own_errors)


guard = Guard()


def attempt(tried: str, function: Callable[..., Any], *arguments: object, **named: object) -> Any:
    """Call the student's code. If it goes wrong, the check fails."""
    guard.start_a_call()
    try:
        return function(*arguments, **named)
    except ERRORS as error:
        raise guard.failure_of(tried, error) from error
    finally:
        guard.last_step = guard.steps + MOST_STEPS  # A look at what it did may run a property.


def works(action: Callable[[], object]) -> bool:
    """Tell whether an action passes, and gives something that counts as true."""
    try:
        return bool(action())
    except ERRORS:
        return False


def expect(is_right: object, tried: str, expected: object, got: object) -> None:
    if not is_right:
        raise Failure(tried, str(expected), str(got)[:300])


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
            raise replace(failure, tried=tried, expected=wanted) from None
        return error
    raise Failure(tried, wanted, "no exception")
