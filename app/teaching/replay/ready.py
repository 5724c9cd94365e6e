"""The programs that ship with Card Table. Only they ever run outside the sandbox."""

import builtins
import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import NoReturn

from app.domain import Card, Hand, Player
from app.selection import select
from app.teaching.replay.in_page import Replay, seeded_deck
from app.teaching.replay.recording.page_recorder import PROGRAM, PageRecorder
from app.teaching.replay.recording.record import Recording
from app.teaching.replay.showing.data import replay_of

FOLDER = Path(__file__).resolve().with_name("programs")
RANDOM_FUNCTIONS = ["choice", "randrange", "sample", "shuffle"]
# Each is named as its file is, and has a title.
PROGRAMS = {
    "dealing": "Dealing",
    "bubble_sort": "Bubble sort",
    "insertion_sort": "Insertion sort",
    "merge_sort": "Merge sort",
    "card_trick": "21-card trick",
    "war": "War",
    "blackjack": "Blackjack",
}


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.py"


class Ended(BaseException):
    """The program has asked for a line that was not typed."""


def end(recording: Recording) -> NoReturn:
    raise Ended


def run_ready_program(name: str, seed: str, typed: Sequence[str] = ()) -> Replay:
    """Run a program. The server's threads share stdout and `random`, so it gets its own of each."""
    text = path_of(name).read_text(encoding="utf-8")
    recorder = PageRecorder(text, list(typed), end)
    library = SimpleNamespace(
        Card=Card, Deck=seeded_deck(seed), Hand=Hand, Player=Player, select=select
    )
    dice = random.Random(seed)
    modules = {"random": ModuleType("random"), "cardtable": library}
    vars(modules["random"]).update({name: getattr(dice, name) for name in RANDOM_FUNCTIONS})
    own_builtins = vars(builtins) | {
        "print": partial(print, file=recorder.recording.output),
        "input": recorder.answer,
        "__import__": lambda name, *_: modules[name],
    }
    with suppress(Ended):
        recorder.run(
            compile(text, PROGRAM, "exec"), {"__name__": "__main__", "__builtins__": own_builtins}
        )
    return replay_of(recorder.recording)
