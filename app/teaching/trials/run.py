"""A run of trials, and the figures that come of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import NamedTuple, TypeVar

from app.address.parameters import EVENT
from app.cards.poker import NAMES, name_of
from app.domain import Card, with_soft_ace
from app.table.scoring import BLACKJACK, MATCHES, Sum
from app.table.seeds import fresh_seed
from app.teaching.trials.dealing import deal_trials
from app.teaching.trials.exact import ways_to_each_outcome
from app.teaching.trials.experiment import Experiment

Item = TypeVar("Item")


def outcomes_of(
    experiment: Experiment, deck: list[Card], dealt: list[list[int]]
) -> Sequence[int | None]:
    """Return each trial's outcome. One that does not fit what is given is dropped, and has None."""
    if experiment.until:
        return [len(positions) for positions in dealt]
    if question := experiment.question:
        hands = picked_from(deck, dealt)
        return [int(question.holds(hand)) if question.can_be(hand) else None for hand in hands]

    # What each card adds to its hand is found once for the deck, and not again in each trial.
    score = experiment.score
    if isinstance(score, Sum):
        worths = [score.worth(card, experiment.event_cards) for card in deck]
        return [sum(map(worths.__getitem__, positions)) for positions in dealt]
    if score is BLACKJACK:
        values = picked_from([card.bj_value() for card in deck], dealt)
        return [with_soft_ace(sum(hand)) if 1 in hand else sum(hand) for hand in values]
    if experiment.is_poker:
        ranks = picked_from([card.high_rank for card in deck], dealt)
        suits = picked_from([card.suit for card in deck], dealt)
        return [NAMES.index(name) for name in map(name_of, ranks, suits)]
    raise NotImplementedError(f"the score {score} needs a case in outcomes_of")


def picked_from(items: list[Item], dealt: list[list[int]]) -> Iterator[list[Item]]:
    """Yield, for each trial, the items at its positions."""
    for positions in dealt:
        yield [items[at] for at in positions]


def outcomes_of_any_deck(experiment: Experiment) -> range:
    """Return those that a chart can show, though the deck is a mystery."""
    if experiment.question:
        return range(2)
    return range(experiment.n + 1 if experiment.score is MATCHES else 0)


class Spread(NamedTuple):
    mean: Fraction
    variance: Fraction  # It divides by the count, and not by one less.

    @property
    def deviation(self) -> Fraction:
        return Fraction(sqrt(self.variance))


class Run:
    """What came up, beside what can."""

    def __init__(self, experiment: Experiment, hides_deck: bool = False) -> None:
        self.experiment = experiment
        self.seed = experiment.seed or fresh_seed()
        self.deck = list(experiment.new_deck())
        self.dealt = deal_trials(experiment, self.deck, self.seed)
        self.outcomes = outcomes_of(experiment, self.deck, self.dealt)
        self.kept = [outcome for outcome in self.outcomes if outcome is not None]
        self.tally = Counter(self.kept)
        self.ways = None if hides_deck else ways_to_each_outcome(experiment, self.deck)
        if self.ways == Counter():
            raise EVENT.refusal("has a “given” that cannot happen, so no trial would be kept.")
        self.all_ways = self.ways.total() if self.ways else 0
        self.listed = sorted(self.ways or self.tally)
        if hides_deck:
            self.listed = sorted({*self.tally, *outcomes_of_any_deck(experiment)} or [1])
        self.marked = {outcome for outcome in self.listed if experiment.marks(outcome)}

    @property
    def latest_hand(self) -> list[Card]:
        return [self.deck[at] for at in self.dealt[-1]] if self.dealt else []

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
        marked = accumulate(int(outcome in self.marked) for outcome in self.kept)
        return [count / trial for trial, count in enumerate(marked, 1)]

    def spread(self, counts: Counter[int] | None) -> Spread | None:
        """Return the mean and variance of some counts, or None if they have none."""
        if not counts or self.experiment.is_poker:
            return None
        whole, divisor = counts.total(), self.experiment.divisor
        mean = Fraction(sum(outcome * count for outcome, count in counts.items()), whole)
        square = Fraction(sum(outcome**2 * count for outcome, count in counts.items()), whole)
        return Spread(mean / divisor, (square - mean**2) / divisor**2)
