"""A run of trials, and the figures that come of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from app.cards.poker import NAMES, name_of
from app.domain import Card, Hand
from app.table.scoring import BLACKJACK, Sum
from app.table.seeds import fresh_seed
from app.teaching.odds.counting import ordered_draws
from app.teaching.trials.dealing import deal_trials
from app.teaching.trials.exact import ways_to_each_outcome
from app.teaching.trials.experiment import Experiment


def outcome_of(experiment: Experiment, hand: list[Card]) -> int:
    if experiment.question:
        return int(experiment.question.holds(hand))
    if experiment.is_poker:
        return NAMES.index(name_of([card.high_rank for card in hand], [card.suit for card in hand]))
    if isinstance(experiment.score, Sum):
        return experiment.score.value(hand, experiment.event_cards)
    if experiment.score is BLACKJACK:
        return Hand(hand).bj_total()
    raise NotImplementedError(f"the score {experiment.score} needs a case in outcome_of")


class Spread(NamedTuple):
    mean: Fraction
    deviation: Fraction  # The standard deviation, dividing by the count and not by one less.


class Run:
    """What came up, beside what can."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.seed = experiment.seed or fresh_seed()
        deck = list(experiment.new_deck())
        self.hands = deal_trials(experiment, deck, self.seed)
        self.outcomes = [outcome_of(experiment, hand) for hand in self.hands]
        self.tally = Counter(self.outcomes)
        self.ways = ways_to_each_outcome(experiment, deck)
        self.all_ways = ordered_draws(experiment.deck_size, experiment.n, experiment.replace)
        self.listed = sorted(self.ways or self.tally)
        self.marked = {outcome for outcome in self.listed if experiment.marks(outcome)}

    def unmark(self) -> None:
        self.experiment = replace(self.experiment, atleast=None, atmost=None)
        self.marked = set()

    def count(self, outcomes: Iterable[int]) -> int:
        return sum(self.tally[outcome] for outcome in outcomes)

    def chance(self, outcomes: Iterable[int]) -> Fraction | None:
        if not self.ways:
            return None
        return Fraction(sum(self.ways[outcome] for outcome in outcomes), self.all_ways)

    def running_shares(self) -> list[float]:
        """The share that is marked, after each trial."""
        marked = accumulate(int(outcome in self.marked) for outcome in self.outcomes)
        return [count / trial for trial, count in enumerate(marked, 1)]

    def spread(self, counts: Counter[int] | None) -> Spread | None:
        """Return the mean and standard deviation of some counts, or None if they have none."""
        if not counts or self.experiment.is_poker:
            return None
        whole, divisor = counts.total(), self.experiment.divisor
        mean = Fraction(sum(outcome * count for outcome, count in counts.items()), whole)
        square = Fraction(sum(outcome**2 * count for outcome, count in counts.items()), whole)
        return Spread(mean / divisor, Fraction(sqrt(square - mean**2)) / divisor)
