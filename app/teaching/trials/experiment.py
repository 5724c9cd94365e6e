"""All that decides a run of trials, as plain data."""

from dataclasses import dataclass
from fractions import Fraction

from app.cards.poker import NAMES
from app.domain import Card, Deck
from app.selection.event import Event
from app.selection.question import Question
from app.table.scoring import MATCHES, NO_SCORE, POINTS, POKER, Score
from app.table.setup import HandSetup

USUAL_HAND = 3
MAX_HAND = 40
MAX_TRIALS = 10_000
MAX_SHUFFLED = 1_100_000  # Cards, over all the trials.
MAX_DEALT = 520_000  # The same, if each trial went on as long as it could.

# An outcome is a whole number: a hand's total, the place of its poker name in NAMES, or for a
# question, 1 if it holds and 0 if not.
# Its value is what the class sees: the total, the mean or the name.
Value = Fraction | str


def usual_score(event: Event | None) -> Score:
    if not event:
        return POINTS
    return NO_SCORE if event.is_strict else MATCHES


@dataclass(frozen=True)
class Experiment(HandSetup):
    without: tuple[Card, ...]  # One copy of each is taken out of the deck.
    replace: bool
    mean: bool
    until: bool  # A trial deals until n cards match, and its outcome is how many were dealt.
    trials: int
    atleast: Value | None
    atmost: Value | None
    panel: str

    @property
    def deck_size(self) -> int:
        return super().deck_size - len(self.without)

    def new_deck(self) -> Deck:
        deck = super().new_deck()
        for card in self.without:
            deck.remove(card)
        return deck

    @property
    def is_costly(self) -> bool:
        has_many_totals = (self.n > 13 and self.score is not MATCHES) or bool(self.values)
        is_hard = bool(self.question and self.question.is_hard)
        return self.trials * self.deck_size > MAX_SHUFFLED / 10 or has_many_totals or is_hard

    @property
    def most_trials(self) -> int:
        longest = self.deck_size - self.matching_cards + self.n if self.until else self.n
        return min(MAX_TRIALS, MAX_SHUFFLED // self.deck_size, MAX_DEALT // longest)

    @property
    def matching_cards(self) -> int:
        wanted = self.event_cards
        in_one_deck = sum(card in wanted for card in self.one_deck)
        return in_one_deck * self.decks - sum(card in wanted for card in self.without)

    @property
    def question(self) -> Question | None:
        """The question that each trial answers with yes or no, if there is one."""
        return self.event.question if self.event and self.event.is_strict else None

    @property
    def is_poker(self) -> bool:
        return self.score is POKER

    @property
    def divisor(self) -> int:
        return self.n if self.mean else 1

    def value(self, outcome: int) -> Value:
        return NAMES[outcome] if self.is_poker else Fraction(outcome, self.divisor)

    def outcome(self, value: Value) -> Fraction:
        """Where a value lies among the outcomes, which may be between two."""
        return Fraction(NAMES.index(value)) if isinstance(value, str) else value * self.divisor

    @property
    def has_range(self) -> bool:
        return self.atleast is not None or self.atmost is not None

    @property
    def has_two_tails(self) -> bool:
        if self.atleast is None or self.atmost is None:
            return False
        return self.outcome(self.atleast) > self.outcome(self.atmost)

    def marks(self, outcome: int) -> bool:
        too_low = self.atleast is not None and outcome < self.outcome(self.atleast)
        too_high = self.atmost is not None and outcome > self.outcome(self.atmost)
        if self.has_two_tails:
            return not (too_low and too_high)
        return self.has_range and not too_low and not too_high
