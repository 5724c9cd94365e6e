"""The small chart of the marked share, trial by trial."""

from math import ceil
from typing import NamedTuple

from app.layout.axes import Tick, scale
from app.trials.run import Run

MOST_POINTS = 300


class Running(NamedTuple):
    """In a square of 100 with 0 at its top."""

    points: str
    exact: float | None
    up: list[Tick]


def running(run: Run) -> Running:
    """The first few trials may leave the top. A scale set by the exact share would betray it."""
    shares, exact = run.running_shares(), run.chance(run.marked)
    highest = min(1.3 * max(shares[len(shares) // 20 :], default=0), 1)
    top, ticks = scale(highest if highest > (exact or 0) else 1, 0.00001, 3)
    every = ceil(len(shares) / MOST_POINTS) or 1
    points = [
        f"{100 * trial / len(shares):.1f},{100 - 100 * shares[max(trial, 1) - 1] / top:.1f}"
        for trial in [*range(0, len(shares), every), len(shares)] * bool(shares)
    ]
    return Running(
        " ".join(points),
        None if exact is None else round(100 - 100 * float(exact) / top, 2),
        [Tick(round(100 - 100 * tick / top, 2), f"{float(tick * 100):g}%") for tick in ticks],
    )
