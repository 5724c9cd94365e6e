"""The links that mark some outcomes of a run of trials."""

from fractions import Fraction
from typing import NamedTuple

from flask import url_for

from app.address.query import Query
from app.common.links import with_query
from app.teaching.lessons.pages.banner import unanswered
from app.teaching.trials import figures
from app.teaching.trials.experiment import Value
from app.teaching.trials.layout.chart import ChartColumn
from app.teaching.trials.run import Run


class StepLink(NamedTuple):
    """A link to these trials with something changed; or else why there is none."""

    id: str
    label: str
    link: str | None
    why_not: str = ""
    is_current: bool = False


class TrialLinks:
    def __init__(self, query: Query) -> None:
        self.path, self.query = url_for("trials.page"), query

    def to(self, **changes: object) -> str:
        """Return the link with some keys changed. A value of None drops its key."""
        texts = {key: [] if value is None else [str(value)] for key, value in changes.items()}
        return with_query(self.path, {**self.query, **texts})

    def marking(self, low: Value | None, high: Value | None) -> str:
        atleast, atmost = (None if end is None else figures.in_full(end) for end in (low, high))
        lesson = "".join(unanswered("".join(self.query["lesson"]))) or None
        return self.to(atleast=atleast, atmost=atmost, lesson=lesson)


def mark_link(run: Run, column: ChartColumn, links: TrialLinks) -> str:
    """Return a link that marks a column or, if it is marked, its thinner tail.

    A column at either end is a whole tail already, so its second click clears the mark.
    """
    experiment, first, last = run.experiment, column.outcomes[0], column.outcomes[-1]
    low, high = experiment.value(first), experiment.value(last)
    if (experiment.atleast, experiment.atmost) != (low, high):
        return links.marking(low, high)
    counts = run.ways or run.tally
    below = sum(count for outcome, count in counts.items() if outcome < first)
    above = sum(count for outcome, count in counts.items() if outcome > last)
    if not below or not above:
        return links.marking(None, None)
    return links.marking(None, high) if below < above else links.marking(low, None)


def reaches(run: Run, links: TrialLinks) -> list[StepLink]:
    """Return the ways to widen what is marked, or narrow it."""
    experiment = run.experiment
    now = experiment.atleast, experiment.atmost
    ends = [end for end in now if end is not None]
    low, high = ends[0], ends[-1]
    more, less = figures.directions(experiment)

    def step(name: str, label: str, range_: tuple[Value | None, Value | None]) -> StepLink:
        return StepLink(name, label, links.marking(*range_), is_current=range_ == now)

    clear = step("unmark", "Clear", (None, None))
    if experiment.question:
        return [clear]
    steps = [
        step("at-most", f"or {less}", (None, high)),
        step("just", "only", (low, low if experiment.has_two_tails else high)),
        step("at-least", f"or {more}", (low, None)),
    ]
    if experiment.has_two_tails:
        steps.append(step("both-tails", "both tails", now))
    elif tails := both_tails(run, low, high):
        steps.append(step("both-tails", "both tails", tails))
    elif not experiment.is_poker:
        why_not = "No outcome lies as far from the mean on its other side."
        steps.append(StepLink("both-tails", "both tails", None, why_not))
    return [*steps, clear]


def both_tails(run: Run, low: Value, high: Value) -> tuple[Value, Value] | None:
    """Return the bounds that mark all that is as far from the exact mean, on either side."""
    spread = run.spread(run.ways)
    if not spread or isinstance(low, str) or isinstance(high, str) or low <= spread.mean <= high:
        return None
    distance = min(abs(low - spread.mean), abs(high - spread.mean))
    values = [Fraction(outcome, run.experiment.divisor) for outcome in run.listed]
    upper = [value for value in values if value >= spread.mean + distance]
    lower = [value for value in values if value <= spread.mean - distance]
    return (upper[0], lower[-1]) if upper and lower else None


def near_misses(run: Run, links: TrialLinks) -> list[StepLink]:
    """Offer 35/3 for a bound that was typed as 11.67, which is only that column's label."""
    experiment, offers = run.experiment, []
    values = [experiment.value(outcome) for outcome in run.listed]
    labelled = {figures.written(value): value for value in values}
    low, high = (
        None if end is None else labelled.get(figures.in_full(end), end)
        for end in (experiment.atleast, experiment.atmost)
    )
    if (low, high) != (experiment.atleast, experiment.atmost):
        meant = low if low != experiment.atleast else high
        assert meant is not None
        label = f"The column {figures.written(meant)} is really {figures.in_full(meant)}: use that"
        offers.append(StepLink("as-fraction", label, links.marking(low, high)))
    return offers
