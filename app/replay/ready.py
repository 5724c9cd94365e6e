"""The programs that ship with Card Table. They are the only ones that the server ever runs."""

from functools import partial
from pathlib import Path
from typing import Any

from app.replay.recorder import Recorder
from app.replay.replay import replay_of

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


def run_ready_program(name: str) -> dict[str, Any]:
    path = path_of(name)
    recorder = Recorder(path)
    # The server's threads share one stdout, so the program gets a `print` of its own.
    variables = {"__name__": "__main__", "print": partial(print, file=recorder.recording.output)}
    recorder.run(compile(path.read_bytes(), str(path), "exec"), variables)
    return replay_of(recorder.recording)
