"""A score, made ready for one deck: quick to take, and with its exact ways.

A hand here is a list of positions in the unshuffled deck, so that a trial need make no Deck.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from app.domain import Card, with_soft_ace
from app.odds.counting import ordered_chance
from app.odds.question import Question
from app.table.poker import NAMES, name_of
from app.table.scoring import Blackjack, Poker, Sum
from app.trials import exact
from app.trials.experiment import Experiment


class Measure(ABC):
    @abstractmethod
    def outcome(self, hand: Sequence[int]) -> int: ...

    @abstractmethod
    def ways(self, n: int, replace: bool) -> Counter[int] | None:
        """The ordered draws that give each outcome, if they can be counted."""


class SumMeasure(Measure):
    def __init__(self, worths: list[int]) -> None:
        self.worths = worths

    def outcome(self, hand: Sequence[int]) -> int:
        return sum(map(self.worths.__getitem__, hand))

    def ways(self, n: int, replace: bool) -> Counter[int]:
        return exact.sums(self.worths, n, replace)


class BlackjackMeasure(SumMeasure):
    def outcome(self, hand: Sequence[int]) -> int:
        worths = [self.worths[position] for position in hand]
        return with_soft_ace(sum(worths)) if 1 in worths else sum(worths)

    def ways(self, n: int, replace: bool) -> Counter[int]:
        return exact.blackjack(self.worths, n, replace)


class PokerMeasure(Measure):
    def __init__(self, experiment: Experiment) -> None:
        self.deck = list(experiment.new_deck())
        self.ranks = [card.high_rank for card in self.deck]
        self.suits = [card.suit for card in self.deck]

    def outcome(self, hand: Sequence[int]) -> int:
        ranks = [self.ranks[position] for position in hand]
        return NAMES.index(name_of(ranks, [self.suits[position] for position in hand]))

    def ways(self, n: int, replace: bool) -> Counter[int] | None:
        return exact.poker(self.deck, replace) if n == 5 else None


class QuestionMeasure(Measure):
    def __init__(self, question: Question, deck: list[Card]) -> None:
        self.question, self.deck = question, deck

    def outcome(self, hand: Sequence[int]) -> int:
        return int(self.question.holds([self.deck[position] for position in hand]))

    def ways(self, n: int, replace: bool) -> Counter[int]:
        yes, every = ordered_chance(self.question, self.deck)
        return +Counter({0: every - yes, 1: yes})  # The plus drops an answer that cannot happen.


def measure(experiment: Experiment) -> Measure:
    score, deck = experiment.score, experiment.new_deck()
    if experiment.question:
        return QuestionMeasure(experiment.question, list(deck))
    if isinstance(score, Sum):
        return SumMeasure([score.worth(card, experiment.event_cards) for card in deck])
    if isinstance(score, Blackjack):
        return BlackjackMeasure([card.bj_value() for card in deck])
    if isinstance(score, Poker):
        return PokerMeasure(experiment)
    raise NotImplementedError(f"the score {score} needs a Measure before trials can chart it")
