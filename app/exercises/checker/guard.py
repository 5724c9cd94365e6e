"""Run a student's code so that nothing it does can stop the other checks."""

import _thread
import io
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, NoReturn

SECONDS = 1.5  # For one call. After one endless loop, the others get less.
SECONDS_AFTER_A_LOOP = 0.5
MOST_PRINTED = 500_000


class Failure(AssertionError):
    """A check that did not pass."""

    def __init__(self, tried: str, expected: str, got: str, place: str = "") -> None:
        self.tried, self.expected, self.got, self.place = tried, expected, got[:300], place

    def __str__(self) -> str:
        lines = [f"Tried:    {self.tried}", f"Expected: {self.expected}", f"Got:      {self.got}"]
        if self.place:
            lines.append(f"Look at:  {self.place}")
        return "\n".join(lines)


class Stopped(BaseException):
    """We stopped the student's code. It is no Exception, so `except Exception` lets it through."""


class Console(io.StringIO):
    """Stands in for the keyboard and the screen."""

    def write(self, text: str) -> int:
        guard.printed += len(text)
        if guard.printed > MOST_PRINTED:
            raise Stopped("a flood of printing")
        return len(text)

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise Stopped("a call of input(), but nobody is there to type")

    def reconfigure(self, **settings: object) -> None:
        """Accept a change of encoding, as the real screen would."""


class Guard:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}  # The student's files, and the short name of each.
        self.seconds = SECONDS
        self.deadline = 0.0
        self.printed = 0
        self.is_late = False
        self.latest_place = ""  # Where the method that was called last begins.

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Take the console away, and interrupt any call that takes too long."""
        done = threading.Event()
        watchman = threading.Thread(target=self.keep_time, args=[done])
        usual = sys.stdin, sys.stdout, sys.stderr, time.sleep
        usual_handler = signal.signal(signal.SIGINT, self.interrupt)
        sys.stdin = sys.stdout = sys.stderr = Console()
        time.sleep = lambda seconds: None  # A pause for effect is no mistake.
        self.start_a_call()
        watchman.start()
        try:
            yield
        finally:
            done.set()
            watchman.join()
            signal.signal(signal.SIGINT, usual_handler)
            sys.stdin, sys.stdout, sys.stderr, time.sleep = usual

    def start_a_call(self) -> None:
        self.deadline, self.printed = time.monotonic() + self.seconds, 0

    def keep_time(self, done: threading.Event) -> None:
        # It interrupts again and again, since a bare `except:` may swallow the first.
        while not done.wait(0.01):
            if time.monotonic() > self.deadline:
                self.is_late = True
                _thread.interrupt_main()

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        if not self.is_late:
            raise KeyboardInterrupt
        self.is_late = False
        if any(one.f_code.co_filename in self.files for one, _ in traceback.walk_stack(frame)):
            self.seconds = SECONDS_AFTER_A_LOOP
            raise Stopped("no answer in time, so there may be an endless loop")

    def place_of(self, error: BaseException) -> str:
        """Return the last of the student's lines that an error came through."""
        places = [
            f"{self.files[frame.f_code.co_filename]}, line {line}"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.files
        ]
        if isinstance(error, SyntaxError) and error.filename in self.files:
            places.append(f"{self.files[error.filename]}, line {error.lineno}")
        return places[-1] if places else self.latest_place

    def note_place(self, function: Any) -> None:
        if isinstance(function, type):
            function = vars(function).get("__init__")
        code = getattr(function, "__code__", None)
        if code and code.co_filename in self.files:
            self.latest_place = f"{self.files[code.co_filename]}, line {code.co_firstlineno}"


guard = Guard()


def in_words(error: BaseException) -> str:
    if isinstance(error, Stopped):
        return str(error)
    if isinstance(error, SystemExit):
        return "a call of exit(), which ends the whole program"
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}"


def attempt(tried: str, function: Callable[..., Any], *arguments: object) -> Any:
    """Call the student's code. If it goes wrong, the check fails."""
    guard.note_place(function)
    guard.start_a_call()
    try:
        return function(*arguments)
    except (Exception, SystemExit, Stopped) as error:
        raise Failure(tried, "no error", in_words(error), guard.place_of(error)) from error


def expect(is_right: object, tried: str, expected: object, got: object) -> None:
    if not is_right:
        raise Failure(tried, str(expected), str(got), guard.latest_place)


def expect_error(tried: str, kind: type[Exception], action: Callable[[], object]) -> None:
    """Fail unless an action raises an error of some kind."""
    wanted = "an exception" if kind is Exception else f"a {kind.__name__}"
    try:
        action()
    except Failure as failure:
        if failure.__cause__ is None:
            raise
        # A NameError is a slip in the `raise` line, and not the exception that it meant.
        if not isinstance(failure.__cause__, kind) or isinstance(failure.__cause__, NameError):
            raise Failure(tried, wanted, failure.got, failure.place) from None
    else:
        raise Failure(tried, wanted, "no exception", guard.latest_place)
