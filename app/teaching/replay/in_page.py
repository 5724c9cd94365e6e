"""Run a program for the page, in the sandbox, with its seed and the lines that have been typed."""

import io
import os
import random
import sys
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from app import domain
from app.teaching.replay.output import Output
from app.teaching.replay.recording.page_recorder import PROGRAM, PageRecorder
from app.teaching.replay.recording.record import Recording
from app.teaching.replay.recording.recorder import Recorder
from app.teaching.replay.showing.data import replay_of

Replay = dict[str, Any]

WINDOWS = {"tkinter", "_tkinter", "turtle", "curses", "_curses"}
FORBIDDEN = "A program in the page is not allowed to use files, threads or the network."
SPARE_CALLS = 50  # A recording may stop deep in a recursion, and making its replay takes calls too.


def seeded_deck(seed: str) -> type[domain.Deck]:
    """Return a Deck whose shuffles follow from a seed, in the server and in the sandbox alike."""
    seeds = (f"{seed}/{number}" for number in count(1))

    def shuffle(self: domain.Deck, seed: str | int | None = None) -> None:
        domain.Deck.shuffle(self, next(seeds) if seed is None else seed)

    shuffle.__qualname__ = "Deck.shuffle"  # An error then names it as the program does.
    return type("Deck", (domain.Deck,), {"shuffle": shuffle, "__module__": "cardtable"})


class Console(io.RawIOBase):
    """The bytes under sys.stdout, which a program may wrap again."""

    name = "<stdout>"

    def __init__(self, output: Output) -> None:
        self.output = output

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.output.write(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Stay open. A stream that is thrown away closes whatever it wrapped."""


class Keyboard(io.TextIOBase):
    """This is sys.stdin, which Python's own `input` reads. Each line is asked for at a prompt."""

    name = "<stdin>"

    def __init__(self, recorder: PageRecorder) -> None:
        self.recorder = recorder

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.recorder.answer() + "\n"

    def readlines(self, hint: int = -1, /) -> list[str]:  # type: ignore[override]
        """The page has no key that ends the input, so an empty line does."""
        return list(iter(self.readline, "\n"))

    def read(self, size: int | None = -1, /) -> str:
        return "".join(self.readlines())

    def close(self) -> None:
        """Stay open, as `exit()` closes it."""


def run_in_the_sandbox(job: dict[str, Any], worker: Any) -> None:
    """This takes over the whole of Python, so only the sandbox may call it."""

    def send(recording: Recording, needs: str = "") -> None:
        deepest = sys.getrecursionlimit()
        sys.setrecursionlimit(deepest + SPARE_CALLS)
        worker.send(replay_of(recording) | {"needs": needs})
        sys.setrecursionlimit(deepest)

    def deliver(recording: Recording, needs: str = "") -> NoReturn:
        send(recording, needs)
        os._exit(0)

    try:
        code = compile(job["code"], PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        worker.send(replay_of_a_syntax_error(error))
        return

    recorder = PageRecorder(job["code"], job["typed"], deliver, send, worker.share_left)
    recording = recorder.recording
    sys.stdin, console = Keyboard(recorder), Console(recording.output)
    sys.stdout = sys.stderr = io.TextIOWrapper(console, encoding="utf-8", write_through=True)
    vars(sys.modules["cardtable"])["Deck"] = seeded_deck(job["seed"])
    random.seed(job["seed"])
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = PROGRAM, [PROGRAM]

    try:
        recorder.run(code, vars(main))
    except BaseException as error:
        if not isinstance(error, SystemExit) or isinstance(error.code, str):
            recorder.end_on(error)
        if (isinstance(error, OSError) and error.errno) or "new thread" in recording.error:
            recording.notice = FORBIDDEN
        if isinstance(error, ModuleNotFoundError) and is_a_package_or_a_window(error.name or ""):
            deliver(recording, needs=f"the module {error.name}")
    deliver(recording)


def is_a_package_or_a_window(module: str) -> bool:
    """Tell such a module from a misspelt one, and from one that the sandbox is meant to lack."""
    top, known = module.partition(".")[0], [*sys.stdlib_module_names, "cardtable"]
    return top in WINDOWS or not get_close_matches(top.lower(), known, cutoff=0.82)


def replay_of_a_syntax_error(error: Exception) -> Replay:
    """Return a replay of just one step, which shows the error on its line."""
    replay = empty_replay()
    replay["steps"][0][1] = getattr(error, "lineno", None) or 1
    return replay | {"error": f"{type(error).__name__}: {getattr(error, 'msg', error)}"}


def empty_replay() -> Replay:
    replay = replay_of(Recorder(Path(PROGRAM), "").recording)
    return replay | {"steps": [list(step) for step in replay["steps"]]}
