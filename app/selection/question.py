"""A question: how many cards are drawn, what is asked of them, and what is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from app.domain import Card
from app.selection.chosen import Selection
from app.selection.errors import SelectionError
from app.selection.patterns import Pattern
from app.wording import counted

MOST_CARDS = 13
MOST_CONDITIONS = 6
MOST_OVERLAPPING_COUNTS = 3  # With more, counting could take seconds.


@dataclass(frozen=True)
class OnDraw:
    """A condition on one draw, such as 'card 2 is a king'."""

    number: int
    of: Selection

    @property
    def test(self) -> str:
        return f"card {self.number} is"

    def holds(self, hand: Sequence[Card]) -> bool:
        return hand[self.number - 1] in self.of.card_set


@dataclass(frozen=True)
class Count:
    """A condition on how many cards are of a kind, such as 'at least 2 are hearts'."""

    word: str  # It is 'exactly', 'at least', 'at most', 'all' or 'none'.
    number: int  # For 'all' it is the number of cards drawn, and for 'none' it is 0.
    of: Selection

    @property
    def test(self) -> str:
        if self.word in ("all", "none"):
            return f"{self.word} are"
        return f"{self.word} {self.number} {'is' if self.number == 1 else 'are'}"

    def allows(self, count: int) -> bool:
        if self.word == "at least":
            return count >= self.number
        if self.word == "at most":
            return count <= self.number
        return count == self.number

    def holds(self, hand: Sequence[Card]) -> bool:
        return self.allows(sum(card in self.of.card_set for card in hand))


Condition = OnDraw | Count | Pattern


@dataclass(frozen=True)
class Question:
    size: int  # How many cards are drawn.
    replaces: bool
    asked: tuple[Condition, ...]
    given: tuple[Condition, ...] = ()
    one_is_enough: bool = False  # The asked conditions are joined by 'or', and not by 'and'.

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.asked + self.given

    @cached_property
    def selections(self) -> list[Selection]:
        return [one.of for one in self.conditions if not isinstance(one, Pattern)]

    @property
    def is_ordered(self) -> bool:
        """Whether ordered draws are counted, and not hands in any order."""
        return self.replaces or any(isinstance(one, OnDraw) for one in self.conditions)

    @property
    def is_hard(self) -> bool:
        """Whether counting it may take a tenth of a second."""
        return self.size > 5 and len(self.conditions) > 2

    def holds(self, hand: Sequence[Card]) -> bool:
        """Tell whether what is asked is true of some cards, in the order drawn."""
        if self.one_is_enough:
            return any(condition.holds(hand) for condition in self.asked)
        return all(condition.holds(hand) for condition in self.asked)

    def can_be(self, hand: Sequence[Card]) -> bool:
        """Tell whether some cards, in the order drawn, fit what is given."""
        return all(condition.holds(hand) for condition in self.given)

    def __str__(self) -> str:
        """Write the question in the strict form that an address takes."""
        head = counted(self.size, "card") + (" with replacement" if self.replaces else "")
        joint = "; or " if self.one_is_enough else "; "
        asked = joint.join(map(written, self.asked))
        given = "".join(f"; given {written(condition)}" for condition in self.given)
        return f"{head}: {asked}{given}"


def written(condition: Condition) -> str:
    if isinstance(condition, Pattern):
        return f"{condition.test} {condition.words}".strip()
    return f"{condition.test} {condition.of}"


def are_apart(selections: Sequence[Selection]) -> bool:
    """Tell whether no two of the selections share a card."""
    return all(a.card_set.isdisjoint(b.card_set) for a, b in combinations(selections, 2))


def check_question(question: Question) -> None:
    """Refuse a question whose conditions do not fit together, or do not fit its cards."""
    for condition in question.conditions:
        if isinstance(condition, Pattern):
            if len(question.conditions) > 1:
                raise SelectionError(f"{condition.test!r} must be the only condition")
        elif condition.number > question.size:
            raise SelectionError(
                f"{condition.test!r} needs more cards than the {question.size} drawn"
            )
        elif isinstance(condition, OnDraw) and condition.number == 0:
            raise SelectionError("the first card drawn is card 1, so there is no card 0")
    if not question.asked:
        raise SelectionError("every condition is 'given', so nothing is asked")
    counts = [one.of for one in question.conditions if isinstance(one, Count)]
    if len(counts) > MOST_OVERLAPPING_COUNTS and not are_apart(counts):
        raise SelectionError(
            f"a question takes {MOST_OVERLAPPING_COUNTS} conditions about counts at most, "
            "unless no two of them share a card"
        )
