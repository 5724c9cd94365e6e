"""Time the recording of 20,000 lines of programs that hold a whole deck, and then their replays."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.report import report
from tools.harness.browser import open_browser

MOST_SECONDS, MOST_BYTES, MOST_FOR_A_STEP = 10, 5_000_000, 50
# It presses Page Down 200 times, and returns the milliseconds until each step was laid out.
STEP_TIMES = """() => Array.from({ length: 200 }, () => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    document.body.getBoundingClientRect();
    return performance.now() - start;
})"""

CLASSES = """
import random

class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

    def __str__(self):
        return f"{self.rank} of {self.suit}"

class Player:
    def __init__(self):
        self.hand = []

    def take(self, card):
        self.hand.append(card)

random.seed(1)
deck = [Card(rank, suit) for suit in ("Clubs", "Diamonds", "Hearts", "Spades")
        for rank in range(1, 14)]
"""
PROGRAMS = {
    "four players passing cards": """
players = [Player() for _ in range(4)]
for turn in range(6000):
    player = players[turn % 4]
    player.take(deck.pop(0))
    if len(player.hand) > 7:
        deck.append(player.hand.pop(random.randrange(8)))
""",
    "a swap in the deck on every line": """
pairs = iter([random.sample(range(52), 2) for _ in range(21000)])
for i, j in pairs: deck[i], deck[j] = deck[j], deck[i]
""",
    "a deck beside huge and circular structures": """
grid = [[0] * 1000 for _ in range(1000)]
ring = [deck, grid]
ring.append(ring)
for turn in range(12000):
    deck.append(deck.pop(0))
""",
}


def loops(count: int) -> str:
    """Return a program that has so many loops, one after another."""
    return "for turn in range(2):\n    deck.append(deck.pop(0))\n" * count


def watch(program: str) -> tuple[float, bytes, str]:
    """Return the best time of three, the replay, and what the command said."""
    with TemporaryDirectory() as folder:
        source, replay = Path(folder, "game.py"), Path(folder, "game.html")
        source.write_text(CLASSES + program, encoding="utf-8")
        command = [sys.executable, "-m", "app", "watch", "--no-browser", "--out", str(replay)]
        times = []
        for _ in range(3):
            start = time.perf_counter()
            said = subprocess.run([*command, str(source)], capture_output=True, text=True).stderr
            times.append(time.perf_counter() - start)
        return min(times), replay.read_bytes(), said


def step_times(replay: bytes) -> list[float]:
    with open_browser() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.set_content(replay.decode())
        return sorted(page.evaluate(STEP_TIMES))


def run() -> None:
    for what, program in PROGRAMS.items():
        seconds, replay, said = watch(program)
        size, times = len(replay), step_times(replay)
        holds = "20,000 lines" in said and seconds < MOST_SECONDS and size < MOST_BYTES
        report(what, f"{seconds:.1f} s, {size / 1e6:.1f} MB", holds)
        figure = f"median {times[len(times) // 2]:.0f} ms, slowest {times[-1]:.0f} ms"
        report("  a step of its replay", figure, times[-1] < MOST_FOR_A_STEP)
    ratio = watch(loops(3000))[0] / watch(loops(300))[0]
    report("ten times the loops", f"{ratio:.1f} times the time (at most 10)", ratio <= 10)
