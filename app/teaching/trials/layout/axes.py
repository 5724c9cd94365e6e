"""Round numbers for a chart's axes."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from typing import NamedTuple


class Tick(NamedTuple):
    at: float
    label: str


def round_numbers(least: float) -> Iterator[Fraction]:
    """Yield round numbers such as 0.5, 1, 2, 5 and 10, from the first that is `least` or more."""
    steps = (first * Fraction(10) ** power for power in count(-3) for first in (1, 2, 5))
    return (step for step in steps if step >= least)


def scale(highest: float, least_step: float, most_ticks: int) -> tuple[float, list[Fraction]]:
    """A top with a little room over the highest thing, and the round numbers up to it."""
    top = highest * 1.12
    step = next(round_numbers(max(top / most_ticks, least_step)))
    return top, [step * tick for tick in range(int(top / step) + 1)]
