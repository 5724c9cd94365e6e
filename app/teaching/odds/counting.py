"""Count the draws in which a question holds, without listing them.

Draws are counted in order, so the same counting serves with and without replacement.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb, factorial, prod
from typing import NamedTuple

from app.cards.poker import NAMES
from app.domain import Card
from app.selection.patterns import Pattern, PokerName, Split
from app.selection.question import Condition, Count, OnDraw, Question
from app.teaching.odds.totals import ordered_draws, poker
from app.wording import equals_percent

Cards = frozenset[Card]


class Chance(NamedTuple):
    """So many matching cards, hands or draws, among so many in all."""

    matching: int
    possible: int

    @property
    def reduced(self) -> Fraction:
        return Fraction(self.matching, self.possible)

    @property
    def percent(self) -> str:
        return equals_percent(self.reduced)

    def over(self, denominator: int) -> "Chance":
        """Return the same chance with another denominator, if that gives a whole numerator."""
        numerator = self.reduced * denominator
        return Chance(int(numerator), denominator) if numerator.denominator == 1 else self


class Rules(NamedTuple):
    """Conditions that must all hold."""

    places: dict[int, Cards]  # The cards that each named place may hold.
    counts: list[tuple[Cards, set[int]]]  # Some cards, and how many of them may be drawn.


class SoFar(NamedTuple):
    """A draw that is partly chosen."""

    empty_places: tuple[int, ...]  # The named places that have no card yet.
    empty_others: int  # How many of the other places have no card yet.
    totals: tuple[int, ...]  # For each count, how many of its cards have been chosen.


def chance(question: Question, cards: Sequence[Card]) -> Chance:
    """Return the chance of a question, for a draw from these cards."""
    matching, possible = ordered_chance(question, cards)
    if question.is_ordered:
        return Chance(matching, possible)
    orders = factorial(question.size)
    return Chance(matching // orders, possible // orders)


def ordered_chance(question: Question, cards: Sequence[Card]) -> Chance:
    def ways(true: Sequence[Condition], false: Sequence[Condition] = ()) -> int:
        return ways_to_follow(rules_for(true, false, question.size, cards), question, cards)

    if not ordered_draws(len(cards), question.size, question.replaces):
        return Chance(0, 0)
    possible = ways(question.given)
    if isinstance(question.asked[0], Pattern):
        return Chance(ways_to_make(question.asked[0], question, cards), possible)
    if question.one_is_enough:
        return Chance(possible - ways(question.given, false=question.asked), possible)
    return Chance(ways(question.conditions), possible)


def pile_sizes(attribute: str, cards: Sequence[Card]) -> list[int]:
    """Return how many cards there are of each suit, color or rank."""
    return list(Counter(getattr(card, attribute) for card in cards).values())


def ways_to_make(pattern: Pattern, question: Question, cards: Sequence[Card]) -> int:
    if isinstance(pattern, PokerName):
        return poker(cards, question.replaces)[NAMES.index(pattern.name)]
    if isinstance(pattern, Split):
        counts = pattern.counts
    else:
        counts = (question.size,) if pattern.is_same else (1,) * question.size
    return ways_to_split(counts, pile_sizes(pattern.attribute, cards), question.replaces)


def ways_to_split(counts: tuple[int, ...], piles: list[int], replaces: bool) -> int:
    """Count the ordered draws that take each of some counts from a pile of its own."""
    ways = Counter({counts: 1})  # By the counts that have no pile yet.
    for pile in piles:
        for left, so_far in list(ways.items()):
            for count in set(left):
                at = left.index(count)
                orders = comb(sum(left), count) * ordered_draws(pile, count, replaces)
                ways[left[:at] + left[at + 1 :]] += so_far * orders
    return ways[()]


def rules_for(
    true: Sequence[Condition], false: Sequence[Condition], size: int, cards: Sequence[Card]
) -> Rules:
    rules, deck = Rules({}, []), frozenset(cards)
    for conditions, is_true in [(true, True), (false, False)]:
        for condition in conditions:
            if isinstance(condition, OnDraw):
                allowed = condition.of.card_set if is_true else deck - condition.of.card_set
                rules.places[condition.number] = rules.places.get(condition.number, deck) & allowed
            elif isinstance(condition, Count):
                totals = {total for total in range(size + 1) if condition.allows(total) == is_true}
                rules.counts.append((condition.of.card_set, totals))
    return rules


def ways_to_follow(rules: Rules, question: Question, cards: Sequence[Card]) -> int:
    """Count the ordered draws that follow some rules.

    The cards are sorted into piles, so that the cards of a pile add to the same counts. The draw
    is then chosen a pile at a time. Partial draws that agree so far are counted together.
    """
    piles = defaultdict(list)
    for card in cards:
        piles[tuple(card in kind for kind, _ in rules.counts)].append(card)
    # With the shared piles first, each count is finished early, which keeps the partial draws few.
    waiting = sorted(piles, key=sum)
    unfinished = set(range(len(rules.counts)))

    others = question.size - len(rules.places)
    ways = Counter({SoFar(tuple(rules.places), others, (0,) * len(rules.counts)): 1})
    while waiting:
        adds_to = waiting.pop()
        ways = after_pile(ways, piles[adds_to], adds_to, rules, question.replaces)
        for index in sorted(unfinished):
            if not any(later[index] for later in waiting):
                ways = after_judging(ways, index, rules.counts[index][1])
                unfinished.remove(index)
    return ways[SoFar((), 0, (0,) * len(rules.counts))]


def after_pile(
    ways: Counter[SoFar], pile: list[Card], adds_to: tuple[bool, ...], rules: Rules, replaces: bool
) -> Counter[SoFar]:
    """Fill some more places of each partial draw from one pile, in every way."""
    choices = {
        place: frozenset(index for index, card in enumerate(pile) if card in allowed)
        for place, allowed in rules.places.items()
    }
    ways_to_fill = {
        places: ways_to_choose([choices[place] for place in places], replaces)
        for places in subsets(tuple(rules.places))
    }
    after: Counter[SoFar] = Counter()
    for so_far, count in ways.items():
        for places in subsets(so_far.empty_places):
            if not ways_to_fill[places]:
                continue
            still_empty = tuple(place for place in so_far.empty_places if place not in places)
            left = len(pile) if replaces else len(pile) - len(places)
            for more in range(so_far.empty_others + 1):
                orders = comb(so_far.empty_others, more) * ordered_draws(left, more, replaces)
                totals = tuple(
                    total + len(places) + more if adds else total
                    for total, adds in zip(so_far.totals, adds_to, strict=True)
                )
                grown = SoFar(still_empty, so_far.empty_others - more, totals)
                after[grown] += count * ways_to_fill[places] * orders
    return +after  # This drops the draws that cannot happen.


def after_judging(ways: Counter[SoFar], index: int, allowed: set[int]) -> Counter[SoFar]:
    """Keep the draws in which a finished count is allowed. Its total then no longer matters."""
    after: Counter[SoFar] = Counter()
    for so_far, count in ways.items():
        if so_far.totals[index] in allowed:
            totals = (*so_far.totals[:index], 0, *so_far.totals[index + 1 :])
            after[so_far._replace(totals=totals)] += count
    return after


def ways_to_choose(choices: list[frozenset[int]], replaces: bool) -> int:
    """Count the ways to choose one item from each set. Without replacement, all must differ."""
    if replaces or not choices:
        return prod(map(len, choices))
    first, *rest = choices
    ways = len(first) * ways_to_choose(rest, replaces)
    # That includes the ways in which the first item is the same as a later one.
    for index, later in enumerate(rest):
        ways -= ways_to_choose([*rest[:index], first & later, *rest[index + 1 :]], replaces)
    return ways


def subsets(items: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for size in range(len(items) + 1):
        yield from combinations(items, size)
