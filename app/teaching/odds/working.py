"""The working for a question, as a class would write it. Many questions have no usual one."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from app.domain import STANDARD_CARDS, Card
from app.selection.chosen import Selection
from app.selection.patterns import Likeness, Pattern, PokerName, Split
from app.selection.question import Count, OnDraw, Question, are_apart
from app.teaching.odds import draws
from app.teaching.odds.counting import pile_sizes

MOST_TERMS = 3  # Of a sum. With more, it would not fit the panel.
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
SHAPES = {
    "Pair": (2, 1, 1, 1),
    "Two pair": (2, 2, 1),
    "Three of a kind": (3, 1, 1),
    "Full house": (3, 2),
    "Four of a kind": (4, 1),
}
# The other hands, in a whole deck. It has ten runs of five ranks.
UNPAIRED = {
    "Straight flush": "10 × 4",
    "Flush": "4 × C(13,\N{NO-BREAK SPACE}5) − 10 × 4",
    "Straight": "10 × 4⁵ − 10 × 4",
    "High card": "(C(13,\N{NO-BREAK SPACE}5) − 10) × (4⁵ − 4)",
}


class Working(NamedTuple):
    """Some arithmetic on the line, and then perhaps a fraction with a bar."""

    line: str
    top: str = ""
    bottom: str = ""
    denominator: int = 0  # The one that it leads to, if that is not the count of all the draws.


def working(question: Question, cards: Sequence[Card]) -> Working | None:
    first = question.asked[0]
    if question.one_is_enough or question.size == 1:
        return None
    if question.given:
        return what_is_left(question, cards)
    if in_order := draws_in_order(question):
        return product(in_order, question.replaces, cards)
    if isinstance(first, Pattern):
        return None if question.replaces else of_a_pattern(first, question.size, cards)
    counts = [condition for condition in question.asked if isinstance(condition, Count)]
    if len(counts) < len(question.asked):
        return None
    if len(counts) == 1:
        return of_one_count(counts[0], question, cards)
    return None if question.replaces else of_exact_counts(counts, question.size, cards)


def draws_in_order(question: Question) -> list[Selection]:
    """Return what each draw must be, if the question says nothing else."""
    first = question.asked[0]
    if question.given or question.one_is_enough:
        return []
    is_both = isinstance(first, Count) and first.word == "all" and question.size == 2
    if is_both and len(question.asked) == 1:
        return question.selections * 2
    places = {one.number: one.of for one in question.asked if isinstance(one, OnDraw)}
    if len(places) < len(question.asked):
        return []
    return [places[number] for number in sorted(places)]


def product(in_order: list[Selection], replaces: bool, cards: Sequence[Card]) -> Working | None:
    paths = draws.paths(in_order, replaces, cards)
    products = [" × ".join(f"{top:,}/{bottom:,}" for top, bottom in path) for path in paths]
    if not products:
        return None
    line = " + ".join(products) if len(in_order) > 1 else ""  # One draw's fraction is the answer.
    return Working(line, denominator=prod(factor.possible for factor in paths[0]))


def what_is_left(question: Question, cards: Sequence[Card]) -> Working | None:
    """Work out one card after others are known, if it is certain how many matches those took."""
    places = {one.number: one.of for one in question.conditions if isinstance(one, OnDraw)}
    if len(question.asked) > 1 or len(places) < len(question.conditions):
        return None
    wanted, *known = [selection.card_set for selection in places.values()]
    left = draws.next_draw(known, wanted, question.replaces, cards)
    return Working("", denominator=left.possible) if left else None


def of_a_pattern(pattern: Pattern, size: int, cards: Sequence[Card]) -> Working | None:
    if isinstance(pattern, PokerName):
        return of_a_poker_hand(pattern.name, cards)
    if isinstance(pattern, Split):
        return of_a_split(pattern.counts, pattern.attribute, cards)
    return of_a_likeness(pattern, size, cards)


def of_a_poker_hand(name: str, cards: Sequence[Card]) -> Working | None:
    if len(set(cards)) < len(cards):  # With two of one card, a flush can have a pair in it.
        return None
    if name in SHAPES:
        return of_a_split(SHAPES[name], "rank", cards)
    is_usual = name in UNPAIRED and len(cards) == len(STANDARD_CARDS)
    return Working("", UNPAIRED[name], choose(len(cards), 5)) if is_usual else None


def of_a_split(counts: tuple[int, ...], attribute: str, cards: Sequence[Card]) -> Working | None:
    """For each count, choose the piles that have it, and then their cards."""
    sizes = pile_sizes(attribute, cards)
    if len(set(sizes)) > 1 or len(counts) > len(sizes) or counts[0] > sizes[0]:
        return None
    factors, piles_left = [], len(sizes)
    for count, piles in Counter(counts).items():
        if piles < piles_left:
            factors.append(choose(piles_left, piles))
        factors.append(power(choose(sizes[0], count), piles))
        piles_left -= piles
    return Working("", " × ".join(factors), choose(len(cards), sum(counts)))


def of_a_likeness(pattern: Likeness, size: int, cards: Sequence[Card]) -> Working | None:
    sizes, hands = pile_sizes(pattern.attribute, cards), choose(len(cards), size)
    is_even = len(set(sizes)) == 1
    if pattern.is_same and is_even:
        return Working("", f"{len(sizes)} × {choose(sizes[0], size)}", hands)
    if pattern.is_same and len(sizes) <= 4:
        return Working("", " + ".join(choose(pile, size) for pile in sizes), hands)
    if is_even:
        return Working("", f"{choose(len(sizes), size)} × {power(str(sizes[0]), size)}", hands)
    return None


def of_one_count(count: Count, question: Question, cards: Sequence[Card]) -> Working | None:
    """Add up the totals that are allowed or, if that is shorter, take the others from one."""
    size, matching = question.size, how_many(count.of, cards)
    allowed = [total for total in range(size + 1) if count.allows(total)]
    others = [total for total in range(size + 1) if total not in allowed]
    is_from_one = others == [0] or 0 < len(others) < len(allowed)
    totals = others if is_from_one else allowed
    if len(totals) > MOST_TERMS:
        return None
    lead = "1 − " if is_from_one else ""
    if question.replaces:
        terms = [binomial(size, total, matching, len(cards)) for total in totals]
        return Working(lead + (" − " if is_from_one else " + ").join(terms))
    terms = [hands_with([(matching, total)], size, len(cards)) for total in totals]
    return Working(lead, " + ".join(terms), choose(len(cards), size))


def of_exact_counts(counts: list[Count], size: int, cards: Sequence[Card]) -> Working | None:
    is_exact = all(count.word in ("exactly", "all", "none") for count in counts)
    fits = sum(count.number for count in counts) <= size
    if not (is_exact and fits and are_apart([count.of for count in counts])):
        return None
    piles = [(how_many(count.of, cards), count.number) for count in counts]
    return Working("", hands_with(piles, size, len(cards)), choose(len(cards), size))


def hands_with(piles: list[tuple[int, int]], size: int, deck: int) -> str:
    """Write the ways to take so many from each pile, and the rest from the other cards."""
    rest = (deck - sum(pile for pile, _ in piles), size - sum(taken for _, taken in piles))
    return " × ".join(choose(pile, taken) for pile, taken in [*piles, rest] if taken)


def binomial(size: int, total: int, matching: int, deck: int) -> str:
    factors = [choose(size, total)] if 0 < total < size else []
    for cards, times in [(matching, total), (deck - matching, size - total)]:
        if times:
            factors.append(power(f"({cards:,}/{deck:,})", times))
    return " × ".join(factors)


def how_many(selection: Selection, cards: Sequence[Card]) -> int:
    return sum(card in selection.card_set for card in cards)


def choose(pile: int, taken: int) -> str:
    return f"C({pile},\N{NO-BREAK SPACE}{taken})"


def power(base: str, times: int) -> str:
    return base if times == 1 else base + str(times).translate(RAISED)
