"""What a check says when it does not pass."""

from dataclasses import dataclass


@dataclass(eq=False)
class Failure(AssertionError):
    tried: str
    expected: str
    got: str
    place: str = ""
    hint: str = ""
    error_place: str = ""  # Where an error came, which need not be where the slip is.
    cause: str = ""  # It says why the work is not marked, if this failure lets no check run.

    def __str__(self) -> str:
        lines = [f"Tried:    {self.tried}", f"Expected: {self.expected}", f"Got:      {self.got}"]
        if self.error_place not in ("", self.place):
            lines[-1] += f" (at {self.error_place})"
        if self.place:
            lines.append(f"Look at:  {self.place}")
        if self.hint:
            lines.append(f"Hint:     {self.hint}")
        return "\n".join(lines)


class MinorFailure(Failure):
    """It costs its check's mark, but the code works well enough for the checks that need it."""


class Stopped(BaseException):
    """We stopped the student's code. It is no Exception, so `except Exception` lets it through."""


def in_words(error: BaseException) -> str:
    if isinstance(error, Stopped):
        return str(error)
    if isinstance(error, SystemExit):
        return "a call of exit(), which ends the whole program"
    if isinstance(error, MemoryError):
        return "a MemoryError, so something has grown too large"
    if isinstance(error, RecursionError):
        return "a RecursionError, so a method may be calling itself without end"
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message[:300]}"


def shown(value: object) -> str:
    """Describe a value without running any of the student's code."""
    if isinstance(value, str):
        return repr(value[:120])
    if value is None or type(value) in (int, float, bool):
        return repr(value)[:120]
    return f"a {type(value).__name__}"
