"""Time the marking of a class of 30, five of whom have code that runs wild."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from app.exercises.handout import files_of
from tools.bench.report import report

WILD = ["while True: pass", "while True: print(1)", "input()", "raise SystemExit", "def ("]


def run() -> None:
    right = files_of("console", with_solution=True)["cards.py"]
    wild = [right.replace("return self.__deck.pop()", line) for line in WILD]
    with TemporaryDirectory() as folder:
        for number, answer in enumerate([*wild, *[right] * 25]):
            Path(folder, f"student{number}.py").write_text(answer, encoding="utf-8")
        start = time.perf_counter()
        command = [sys.executable, "-m", "app", "mark", "console", folder]
        subprocess.run(command, capture_output=True, check=True)
        seconds = time.perf_counter() - start
    report("30 submissions", f"{seconds:.0f} s", seconds < 60)
