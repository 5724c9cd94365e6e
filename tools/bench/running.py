"""Time programs that are run in the page: one alone, wild ones, and a whole class's together."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from app.cards.markup import ROOT
from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox
from tools.bench.crowd import seconds_for
from tools.bench.report import report
from tools.bench.watching import CLASSES, PROGRAMS
from tools.harness.serving import cardtable

CLASS = 30
AS_A_STUDENT = {"Host": "school.example"}  # A run that is asked of localhost is the teacher's.
GAME = CLASSES + PROGRAMS["four players passing cards"].replace("6000", "140")  # 1,000 lines.
WILD = {
    "an endless loop": "hand = ['AS']\nwhile True: pass",
    "a flood of output": "while True: print('x' * 999)",
    "endless shuffling": "import random\nrow = list(range(500))\nwhile True: random.shuffle(row)",
    "one endless line": "sum(iter(int, 1))",
}
LONG_GAME = ROOT / "tests/cases/programs/kinds/long_game.py"
TEACHERS_PAGES = ["/deal?seed=a&move=draw.0", "/deal?seed=a&panel=odds&event=red"]


def press_run(
    site: str, code: str, seed: int = 0, typed: Sequence[str] = ()
) -> tuple[float, bytes]:
    start = time.monotonic()
    form = urlencode({"code": code, "seed": seed, "input": typed}, doseq=True).encode()
    with urlopen(Request(f"{site}/watch", form, AS_A_STUDENT), timeout=120) as response:
        page = response.read()
    return time.monotonic() - start, page


def seconds_to_play(site: str, hands: int) -> float:
    code, typed = LONG_GAME.read_text(encoding="utf-8"), ["5", "stick", "y"] * hands
    return median(press_run(site, code, seed, typed)[0] for seed in range(5))


def a_class_runs(site: str) -> tuple[int, float, float]:
    """Return how many got a replay, the last one's wait, and the teacher's longest wait."""
    with ThreadPoolExecutor(CLASS) as pool:
        students = [pool.submit(press_run, site, GAME, seed) for seed in range(10, 10 + CLASS)]
        waits = []
        while not all(student.done() for student in students):
            waits += [seconds_for(site + page) for page in TEACHERS_PAGES]
            time.sleep(0.5)
    runs = [student.result() for student in students]
    served = sum(b'id="edit"' in page for _, page in runs)
    return served, max(seconds for seconds, _ in runs), max(waits)


def run() -> None:
    Sandbox(frozen_contents()).set_up(print)
    with cardtable() as server:
        seconds = median(press_run(server.url, GAME, seed)[0] for seed in range(9))
        report("a run of 1,000 lines", f"{seconds:.2f} s (under 1)", seconds < 1)
        short, long = (seconds_to_play(server.url, hands) for hands in (4, 100))
        figure = f"{long:.2f} s (under 2), and {short:.2f} s after 12 (at least half)"
        report("a game after 300 answers", figure, long < min(2, 2 * short))
        for what, code in WILD.items():
            seconds, page = press_run(server.url, code)
            figure = f"{seconds:.1f} s (under 5), {len(page) / 1e6:.2f} MB (under 2)"
            report(what, figure, seconds < 5 and len(page) < 2_000_000)
        served, last, teacher = a_class_runs(server.url)
    figure = f"{served} served in {last:.1f} s; the teacher waited {teacher:.2f} s (under 1)"
    report(f"{CLASS} students press Run", figure, served == CLASS and teacher < 1)
