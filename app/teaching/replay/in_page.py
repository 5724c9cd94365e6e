"""Record a program for a page, where it has only the lines that were typed and so much work.

A ready program runs in the server, and any other in the sandbox, but both are recorded here.
"""

import builtins
import io
import os
import random
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from app import domain
from app.teaching.replay.output import Output
from app.teaching.replay.recording.recorder import Recorder
from app.teaching.replay.showing.data import replay_of

Replay = dict[str, Any]

PROGRAM = str(Path("/program.py"))  # Windows must spell it as the recorder will.
MOST_EVENTS = 300_000  # Lines and calls, counting those after the recording has stopped.
EVENTS_BETWEEN_LOOKS = 32
SHARE_TO_FINISH = 0.35  # So much of the work is kept for making the replay.
ENDLESS = "The program was stopped, since it ran for too long. It may have an endless loop."


class PageRecorder(Recorder):
    """`deliver` is given the replay, and never returns. So no `except` can keep a program going."""

    most_lines = 5000
    most_stored = 400_000

    def __init__(
        self,
        text: str,
        typed: list[str],
        deliver: Callable[[Replay], NoReturn],
        share_left: Callable[[], float] = lambda: 1,
    ) -> None:
        super().__init__(Path(PROGRAM), text)
        self.recording.output.most_characters = 50_000
        self.typed, self.deliver, self.share_left = iter(typed), deliver, share_left
        self.events = 0

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self.recording.notice:
            return self.on_event if frame.f_code.co_filename == PROGRAM else None
        return super().on_call(frame, event, argument)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.events += 1
        is_time_to_look = self.events % EVENTS_BETWEEN_LOOKS == 0
        if is_time_to_look and (self.events > MOST_EVENTS or self.share_left() < SHARE_TO_FINISH):
            self.stop(ENDLESS)
            self.finish()
            self.deliver(replay_of(self.recording))
        return super().on_event(frame, event, argument)

    def let_it_run_on(self) -> None:
        """Go on tracing, only to count the lines."""

    def answer(self, prompt: object = "") -> str:
        """Stand in for `input`. When the typed lines run out, the replay ends at the prompt."""
        output = self.recording.output
        if output.is_muted:
            raise EOFError
        output.write(str(prompt))
        line = next(self.typed, None)
        if line is None:
            sys.settrace(None)
            if not self.recording.notice:
                self.record(self.look())
            self.recording.asks = True
            self.finish()
            self.deliver(replay_of(self.recording))
        output.write_typed(line)
        return line


def seeded_deck(seed: str) -> type[domain.Deck]:
    """Return a Deck whose shuffles follow from a seed, in the server and in the sandbox alike."""
    seeds = (f"{seed}/{number}" for number in count(1))

    class Deck(domain.Deck):
        def shuffle(self, seed: str | int | None = None) -> None:
            super().shuffle(next(seeds) if seed is None else seed)

    return Deck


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


def run_in_the_sandbox(job: dict[str, Any], worker: Any) -> None:
    """This takes over the whole of Python, so only the sandbox may call it."""

    def deliver(replay: Replay) -> NoReturn:
        worker.send(replay)
        os._exit(0)

    try:
        code = compile(job["code"], PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        deliver(replay_of_a_syntax_error(error))

    recorder = PageRecorder(job["code"], job["typed"], deliver, worker.share_left)
    console = Console(recorder.recording.output)
    sys.stdout = sys.stderr = io.TextIOWrapper(console, encoding="utf-8", write_through=True)
    sys.stdin = SimpleNamespace(readline=lambda: recorder.answer() + "\n", close=lambda: None)
    vars(builtins)["input"] = recorder.answer
    vars(sys.modules["cardtable"])["Deck"] = seeded_deck(job["seed"])
    random.seed(job["seed"])
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = PROGRAM, [PROGRAM]

    needs = ""
    try:
        recorder.run(code, vars(main))
    except BaseException as error:
        if not isinstance(error, SystemExit) or isinstance(error.code, str):
            recorder.end_on(error)
        if isinstance(error, ModuleNotFoundError):
            needs = f"the module {error.name}"
        elif isinstance(error, OSError) or "new thread" in recorder.recording.error:
            needs = "files, threads or the network"
    deliver(replay_of(recorder.recording) | {"needs": needs})


def replay_of_a_syntax_error(error: Exception) -> Replay:
    """Return a replay of just one step, which shows the error on its line."""
    replay = empty_replay()
    replay["steps"][0][1] = getattr(error, "lineno", None) or 1
    return replay | {"error": f"{type(error).__name__}: {getattr(error, 'msg', error)}"}


def empty_replay() -> Replay:
    replay = replay_of(Recorder(Path(PROGRAM), "").recording)
    return replay | {"steps": [list(step) for step in replay["steps"]]}
