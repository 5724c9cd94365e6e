"""What a program prints, and what is typed to it."""

import builtins
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MOST_LETTERS = 200_000
TERMINAL_CODE = re.compile("\x1b\\[[0-9;?]*[A-Za-z]")  # Such as a change of color.


class Output:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.letters = 0
        self.is_muted = False
        self.is_kept = True

    def write(self, text: str) -> None:
        if not self.is_kept or self.is_muted or not text or self.letters > MOST_LETTERS:
            return
        self.letters += len(text)
        self.pieces.append(TERMINAL_CODE.sub("", text[:MOST_LETTERS]))
        if self.letters > MOST_LETTERS:
            self.pieces.append("\n(The rest of the output is not shown.)\n")

    @contextmanager
    def muted(self) -> Iterator[None]:
        self.is_muted = True
        try:
            yield
        finally:
            self.is_muted = False

    def listen_to_the_console(self) -> None:
        """Keep a copy of all that is printed or typed. It still reaches the console as usual."""
        self.listen_to(sys.stdout)
        self.listen_to(sys.stderr)
        real_input = input

        def kept_input(prompt: object = "", /) -> str:
            if self.is_muted:
                raise EOFError
            text, was_kept = str(prompt), self.is_kept
            self.write(text)
            self.is_kept = False  # Python writes the prompt to stdout only if that is no terminal.
            try:
                answer = real_input(text)
            finally:
                self.is_kept = was_kept
            self.write(f"{answer}\n")
            return answer

        builtins.input = kept_input

    def listen_to(self, stream: Any) -> None:
        real_write = stream.write

        def kept_write(text: str) -> int:
            if self.is_muted:
                return len(text)
            written: int = real_write(text)
            self.write(text)
            return written

        stream.write = kept_write
