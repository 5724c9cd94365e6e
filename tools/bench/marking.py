"""Time the marking of a class of 30, five of whom have code that runs wild."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from app.teaching.exercises.handout import files_of
from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox
from tools.bench.report import report

WILD = [
    "while True: pass",
    "while True: print(1)",
    "return [list(range(10**6)) for _ in range(10**6)]",
    "return self.dealCard()",
    "return sum(iter(int, 1))",
]


def run() -> None:
    right = files_of("console", with_solution=True)
    wild = [right["cards.py"].replace("return self.__deck.pop()", line) for line in WILD]
    Sandbox(frozen_contents()).set_up(print)  # The build is not timed.
    with TemporaryDirectory() as folder:
        download = Path(folder, "submissions.zip")
        with ZipFile(download, "w") as archive:
            for number, answer in enumerate([*wild, *[right["cards.py"]] * 25]):
                archive.writestr(f"student{number}/cards.py", answer)
                archive.writestr(f"student{number}/main.py", right["main.py"])
        start = time.perf_counter()
        command = [sys.executable, "-m", "app", "mark", "console", str(download)]
        printed = subprocess.run(command, capture_output=True, check=True, text=True).stdout
        seconds = time.perf_counter() - start
    assert printed.count("25 of 25") == 25
    report("30 submissions", f"{seconds:.0f} s", seconds < 60)
