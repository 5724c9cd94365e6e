"""The small chart of the marked share, trial by trial."""

from math import ceil
from typing import NamedTuple

from app.teaching.trials.layout.axes import Tick, scale
from app.teaching.trials.run import Run

MOST_POINTS = 300


class Running(NamedTuple):
    """The running share's line, exact level and ticks, in a square of 100 with 0 at its top."""

    points: str
    exact: float | None
    up: list[Tick]


def running(run: Run) -> Running:
    """Lay out the chart of the running share.

    The scale ignores the first few trials, which may leave the top. It does not follow the exact
    share, since that would give a hidden answer away.
    """
    shares, exact = run.running_shares(), run.chance(run.marked)
    highest = min(1.3 * max(shares[len(shares) // 20 :], default=0), 1)
    top, ticks = scale(highest if highest > (exact or 0) else 1, 0.00001, 3)
    every = ceil(len(shares) / MOST_POINTS) or 1
    trials = [*range(0, len(shares), every), len(shares)] if shares else []
    points = [
        f"{100 * trial / len(shares):.1f},{100 - 100 * shares[max(trial, 1) - 1] / top:.1f}"
        for trial in trials
    ]
    return Running(
        " ".join(points),
        None if exact is None else round(100 - 100 * float(exact) / top, 2),
        [Tick(round(100 - 100 * tick / top, 2), f"{float(tick * 100):g}%") for tick in ticks],
    )
