"""All that decides a run of trials, as plain data."""

from dataclasses import dataclass
from fractions import Fraction

from app.game.poker import NAMES
from app.game.scoring import MATCHES, POINTS, POKER, Score
from app.game.setup import DeckSetup
from app.selection.chosen import Selection

MAX_HAND = 40
MAX_TRIALS = 10_000
MAX_SHUFFLED = 1_100_000  # Cards, over all the trials.

# An outcome is a whole number: a hand's total, or the place of its poker name in NAMES.
# Its value is what the class sees: the total, the mean or the name.
Value = Fraction | str


def usual_score(event: Selection | None) -> Score:
    return MATCHES if event else POINTS


@dataclass(frozen=True)
class Experiment(DeckSetup):
    n: int
    score: Score
    replace: bool
    mean: bool
    trials: int
    atleast: Value | None
    atmost: Value | None
    panel: str

    @property
    def most_trials(self) -> int:
        return min(MAX_TRIALS, MAX_SHUFFLED // self.deck_size)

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

    def marks(self, outcome: int) -> bool:
        too_low = self.atleast is not None and outcome < self.outcome(self.atleast)
        too_high = self.atmost is not None and outcome > self.outcome(self.atmost)
        return self.has_range and not too_low and not too_high
