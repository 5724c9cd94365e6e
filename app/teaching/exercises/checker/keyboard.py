"""Stand-ins for the keyboard and the screen."""

import io
from collections import Counter
from typing import Any

from app.teaching.exercises.checker.failures import Stopped

MOST_PRINTED = 500_000
MOST_TYPED = 200
# The first will do for a name, a number of cards or 'Press Enter'. A prompt that is shown again
# gets the next, since it may want a yes, a no or a choice from a menu.
ANSWERS = ["5", "1", "2", "3", "n", "y", "q", "4", "0", ""]


class Screen(io.RawIOBase):
    """Keeps what is printed. It has a real console's layers, which a program may wrap again."""

    name = "<stdout>"

    def __init__(self) -> None:
        self.printed = bytearray()

    def new_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, encoding="utf-8", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.printed) > MOST_PRINTED:
            raise Stopped("a flood of printing")
        self.printed += data
        return len(data)

    def close(self) -> None:
        """Stay open. A stream that is thrown away closes whatever it wrapped."""


class Keyboard:
    def __init__(self) -> None:
        self.prompts: Counter[str] = Counter()

    def answer(self, prompt: object = "") -> str:
        if self.prompts.total() >= MOST_TYPED:
            raise Stopped("calls of input() without end")
        times_asked = self.prompts[str(prompt)]
        self.prompts[str(prompt)] += 1
        print(prompt)
        return ANSWERS[times_asked % len(ANSWERS)]
