"""The programs that ship with Card Table. They are the only ones that the server ever runs."""

import builtins
import random
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from app import domain
from app.replay.recorder import Recorder
from app.replay.replay import replay_of
from app.selection import select

FOLDER = Path(__file__).resolve().with_name("programs")
# Each is named as its file is, and has a title.
PROGRAMS = {
    "dealing": "Dealing",
    "bubble_sort": "Bubble sort",
    "insertion_sort": "Insertion sort",
    "merge_sort": "Merge sort",
    "card_trick": "21-card trick",
    "war": "War",
}


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.py"


def run_ready_program(name: str, seed: str) -> dict[str, Any]:
    """Run a program. The server's threads share stdout and `random`, so it gets its own of each."""
    path = path_of(name)
    text = path.read_text(encoding="utf-8")
    recorder = Recorder(path, text)
    modules = {"random": random.Random(seed), "cardtable": seeded_library(seed)}
    own_builtins = vars(builtins) | {
        "print": partial(print, file=recorder.recording.output),
        "__import__": lambda name, *_: modules[name],
    }
    recorder.run(
        compile(text, str(path), "exec"), {"__name__": "__main__", "__builtins__": own_builtins}
    )
    return replay_of(recorder.recording)


def seeded_library(seed: str) -> SimpleNamespace:
    """Return what a program imports from `cardtable`, with shuffles that follow from a seed."""
    seeds = (f"{seed}/{number}" for number in count(1))

    class Deck(domain.Deck):
        def shuffle(self, seed: str | int | None = None) -> None:
            super().shuffle(next(seeds) if seed is None else seed)

    return SimpleNamespace(
        Card=domain.Card, Deck=Deck, Hand=domain.Hand, Player=domain.Player, select=select
    )
