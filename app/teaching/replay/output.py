"""What a program prints, and what is typed to it."""

import builtins
import codecs
import getpass
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any

from app.teaching.replay.secrecy import ASKS_FOR_A_SECRET

LAST_LETTERS = 3000  # Past a limit, only the end of the output is kept.
CUT = "\n(Some output is not shown.)\n"
TERMINAL_CODE = re.compile("\x1b\\[[0-9;?]*[A-Za-z]")  # Such as a change of color.


class Output:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.characters = 0
        self.most_characters = 200_000
        self.is_muted = False
        self.is_kept = True
        self.is_past_a_limit = False
        self.ending = ""  # The last of what was printed past the limit.
        self.secrets: set[str] = set()  # They are taken out of the replay at its end.
        self.typed: set[int] = set()  # The indexes of the pieces that were typed.
        self.stream: object = None  # What sys.stdout was when it was last looked at.

    def write(self, text: str) -> None:
        if not self.is_kept or self.is_muted or not text:
            return
        self.characters += len(text)
        if self.is_past_a_limit or self.characters > self.most_characters:
            self.ending = (self.ending + text)[-LAST_LETTERS - 1 :]
        else:
            self.pieces.append(TERMINAL_CODE.sub("", text))

    def write_typed(self, line: str) -> None:
        # A prompt such as '> ' has its question on the two lines before it.
        printed = "".join(self.pieces[max(self.typed, default=-1) + 1 :][-8:])
        before, _, prompt = printed.rpartition("\n")
        lines = [one for one in before.split("\n") if one.strip()]
        question = prompt if any(map(str.isalpha, prompt)) else " ".join(lines[-2:])
        if ASKS_FOR_A_SECRET.search(question):
            self.secrets.add(line)
        self.typed.add(len(self.pieces))
        self.write(f"{line}\n")

    def keep_only_the_end(self) -> None:
        """Make room for the part of a long game that will be recorded."""
        text = "".join(self.pieces) + TERMINAL_CODE.sub("", self.ending)
        if len(text) > self.most_characters // 2:
            text = CUT + text[-self.most_characters // 2 :].split("\n", 1)[-1]
            self.pieces, self.characters, self.ending, self.typed = [text], len(text), "", set()

    def close(self) -> None:
        self.is_kept = False
        if len(self.ending) > LAST_LETTERS:
            self.ending = CUT + self.ending.split("\n", 1)[-1]
        if self.ending:
            self.pieces.append(TERMINAL_CODE.sub("", self.ending))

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
        self.stream = sys.stdout
        self.listen_to(sys.stderr)
        real_input, real_getpass = input, getpass.getpass

        @wraps(real_input)
        def kept_input(prompt: object = "", /, *more: Any, **named: Any) -> str:
            if more or named:
                return real_input(prompt, *more, **named)  # It raises Python's own error.
            if self.is_muted:
                raise EOFError
            text, was_kept = str(prompt), self.is_kept
            self.write(text)
            self.is_kept = False  # Python writes the prompt to stdout only if that is no terminal.
            try:
                answer = real_input(text)
            finally:
                self.is_kept = was_kept
            self.write_typed(answer)
            return answer

        def kept_getpass(*arguments: Any, **named: Any) -> str:
            self.secrets.add(answer := real_getpass(*arguments, **named))
            return answer

        builtins.input, getpass.getpass = kept_input, kept_getpass

    def follow_stdout(self) -> None:
        """Listen to a new sys.stdout, if the program has wrapped the console again."""
        stream: Any = sys.stdout
        if self.stream is None or stream is self.stream:
            return
        self.stream = stream
        with suppress(OSError, ValueError):
            is_a_wrapper = type(stream) is io.TextIOWrapper or issubclass(
                type(stream), codecs.StreamWriter
            )
            if is_a_wrapper and "write" not in vars(stream) and stream.fileno() == 1:
                self.listen_to(stream)

    def listen_to(self, stream: Any) -> None:
        real_write = stream.write

        def kept_write(text: str) -> int:
            if self.is_muted:
                return len(text)
            written: int = real_write(text)
            self.write(text)
            return written

        stream.write = kept_write
