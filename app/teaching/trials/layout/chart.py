"""The chart of a run: which outcomes share a column, and where each thing is drawn.

Places are percentages: `along` the outcomes, and `up` the counts.
"""

from fractions import Fraction
from itertools import groupby
from math import ceil, gcd
from typing import NamedTuple

from app.cards.poker import NAMES
from app.table.scoring import Sum
from app.teaching.trials.figures import full_label, label, written
from app.teaching.trials.layout.axes import Tick, round_numbers, scale
from app.teaching.trials.run import Run

MOST_COLUMNS = 61  # Means from 1 to 13, in fifths.
MOST_LETTERS = 62  # Of the labels under the columns, with a space after each.
TALLEST_STACK, MOST_DOTS = 30, 200


class Band(NamedTuple):
    start: float
    end: float

    @property
    def middle(self) -> float:
        return round((self.start + self.end) / 2, 2)

    @property
    def width(self) -> float:
        return round(self.end - self.start, 2)


class ChartColumn(NamedTuple):
    outcomes: list[int]  # Those that can happen, or did.
    label: str
    start: float
    middle: float
    end: float
    seen: int
    marked: int  # Of those seen.
    share: Fraction
    chance: Fraction | None
    expected: float  # The height that its chance would give it.
    is_latest: bool


class Chart(NamedTuple):
    columns: list[ChartColumn]
    along: list[Tick]
    up: list[Tick]
    top: float  # The count at the top edge or, before any trial, the chance.
    has_dots: bool
    width: float  # Of a column.
    bands: list[Band]  # Behind what is marked.

    @property
    def is_fine(self) -> bool:
        """Whether the columns are too narrow to have their counts written over them."""
        return self.width < 7

    @property
    def is_sparse(self) -> bool:
        """Whether even a phone has room for every label."""
        return self.width > 16

    @property
    def outline(self) -> str:
        """The exact distribution as steps, which come down wherever there is a gap."""
        corners: list[tuple[float, float]] = []
        reached = self.columns[0].start
        for column in self.columns:
            if column.start != reached or not corners:
                corners += [(reached, 0.0), (column.start, 0.0)]
            corners += [(column.start, column.expected), (column.end, column.expected)]
            reached = column.end
        return " ".join(f"{along},{up}" for along, up in [*corners, (reached, 0.0)])

    def height(self, count: float) -> float:
        return round(100 * count / self.top, 2)

    def from_top(self, height: float) -> float:
        return round(100 - height, 2)

    def dots(self, column: ChartColumn) -> list[float]:
        return [self.height(below + 0.5) for below in range(column.seen)]


def span(run: Run) -> range:
    """The outcomes that the axis has room for."""
    experiment, listed = run.experiment, run.listed
    if experiment.question:
        return range(2)
    if experiment.is_poker:
        return range(max([NAMES.index("Straight flush"), *listed]) + 1)
    step = gcd(*(outcome - listed[0] for outcome in listed)) or 1
    low, high = listed[0], listed[-1]
    # Every size of hand gets the same axis, so that the class sees the means close in.
    if experiment.mean and isinstance(experiment.score, Sum) and run.ways:
        worths = [
            experiment.score.worth(card, experiment.event_cards) for card in experiment.new_deck()
        ]
        low -= (low - min(worths) * experiment.n) // step * step
        high += (max(worths) * experiment.n - high) // step * step
    return range(low, high + 1, step)


def bins(outcomes: range, divisor: int) -> list[range]:
    """Split the outcomes into equal runs, one for each column.

    For means, a width that goes evenly into a whole number is preferred.
    """
    least = ceil(len(outcomes) / MOST_COLUMNS)
    widths = range(least, 2 * least)
    width = next((width for width in widths if divisor % (width * outcomes.step) == 0), least)
    return [outcomes[start : start + width] for start in range(0, len(outcomes), width)]


def chart(run: Run) -> Chart:
    experiment, outcomes, trials = run.experiment, span(run), len(run.kept)
    runs = bins(outcomes, experiment.divisor)
    listed = set(outcomes if experiment.is_poker else run.listed)
    members = [[outcome for outcome in some if outcome in listed] for some in runs]
    tallest = max(map(run.count, members))
    top, up = counts_axis(tallest, max(run.chance(some) or 0 for some in members), trials)
    width = 100 / len(runs)

    def place(outcome: float | Fraction, offset: float = 0.5) -> float:
        steps = (float(outcome) - outcomes.start) / outcomes.step + offset
        return round(steps * width / len(runs[0]), 2)

    def column(number: int, some: list[int]) -> ChartColumn:
        ends = dict.fromkeys(full_label(experiment, end) for end in (some[0], some[-1]))
        chance = run.chance(some)
        return ChartColumn(
            some,
            " to ".join(ends),
            start=round(number * width, 2),
            middle=round((number + 0.5) * width, 2),
            end=round((number + 1) * width, 2),
            seen=run.count(some),
            marked=run.count(run.marked.intersection(some)),
            share=Fraction(run.count(some), trials or 1),
            chance=chance,
            expected=round(100 * float(chance or 0) * (trials or 1) / top, 2),
            is_latest=trials > 0 and run.outcomes[-1] in some,
        )

    marked = [list(some) for is_marked, some in groupby(outcomes, experiment.marks) if is_marked]
    return Chart(
        columns=[column(number, some) for number, some in enumerate(members) if some],
        along=[Tick(place(outcome), text) for outcome, text in labels(run, outcomes)],
        up=up,
        top=top,
        has_dots=tallest <= TALLEST_STACK and trials <= MOST_DOTS,
        width=round(width, 2),
        bands=[Band(place(some[0], 0), place(some[-1], 1)) for some in marked],
    )


def labels(run: Run, outcomes: range) -> list[tuple[int | Fraction, str]]:
    """Return the axis's labels: one for every outcome if they fit, or else for round numbers."""
    experiment = run.experiment
    every = [(outcome, label(experiment, outcome)) for outcome in outcomes[:MOST_LETTERS]]
    if experiment.is_poker or sum(len(text) + 1 for _, text in every) <= MOST_LETTERS:
        return list(every)
    low, high = (Fraction(end, experiment.divisor) for end in (outcomes[0], outcomes[-1]))
    step = next(round_numbers(float(high - low) / 13))
    values = [step * tick for tick in range(ceil(low / step), high // step + 1)]
    return [(experiment.outcome(value), written(value)) for value in values]


def counts_axis(tallest: int, likeliest: Fraction | int, trials: int) -> tuple[float, list[Tick]]:
    if not trials:
        top, ticks = scale(float(likeliest) or 1, 0.01, 5)
        return top, [Tick(round(100 * tick / top, 2), f"{tick * 100}%") for tick in ticks]
    top, ticks = scale(max(tallest, float(likeliest * trials), 4), 1, 5)
    return top, [Tick(round(100 * tick / top, 2), f"{int(tick):,}") for tick in ticks]
