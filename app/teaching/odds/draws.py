"""Several draws in a row, as a class would write them out: a product of fractions, or a tree.

These only explain an answer. The answer itself always comes from counting.py.
"""

from collections.abc import Sequence
from typing import NamedTuple

from app.domain import Card
from app.selection.chosen import Selection
from app.teaching.odds.counting import Cards, Chance


class Branch(NamedTuple):
    label: str
    factor: Chance
    is_wanted: bool
    branches: Sequence["Branch"] = ()


def next_draw(
    earlier: Sequence[Cards], wanted: Cards, replaces: bool, unseen: Sequence[Card]
) -> Chance | None:
    """Return how many wanted cards are left after some draws, among how many in all.

    The result is None if that is not certain: a heart that was drawn may or may not be an ace.
    """
    matching = sum(card in wanted for card in unseen)
    if replaces:
        return Chance(matching, len(unseen))
    for kind in earlier:
        possible = kind.intersection(unseen)
        if possible.isdisjoint(wanted):
            continue
        if not possible <= wanted:
            return None
        matching = max(matching - 1, 0)
    return Chance(matching, len(unseen) - len(earlier))


def factors(draws: Sequence[Cards], replaces: bool, unseen: Sequence[Card]) -> list[Chance]:
    """Return a fraction for each draw, or an empty list if one of them is not certain."""
    found = []
    for index, wanted in enumerate(draws):
        factor = next_draw(draws[:index], wanted, replaces, unseen)
        if factor is None:
            return []
        found.append(factor)
    return found


def paths(draws: Sequence[Selection], replaces: bool, unseen: Sequence[Card]) -> list[list[Chance]]:
    """Return the products that add up to the answer, or an empty list if it needs over two.

    It needs two if the first draw may take a card that the second wants.
    """
    first, *later = [draw.card_set for draw in draws]
    if path := factors([first, *later], replaces, unseen):
        return [path]
    halves = [first - later[0], first & later[0]]
    both = [factors([half, *later], replaces, unseen) for half in halves]
    return both if all(both) else []


def tree(draws: Sequence[Selection], replaces: bool, unseen: Sequence[Card]) -> list[Branch]:
    """Return the tree of two draws. A first branch is split only if that changes the second."""
    first, second = draws

    def branch(label: str, cards: Cards, is_wanted: bool) -> Branch:
        factor = Chance(sum(card in cards for card in unseen), len(unseen))
        after = next_draw([cards], second.card_set, replaces, unseen)
        if after is None:
            return Branch(label, factor, is_wanted)
        others = Chance(after.possible - after.matching, after.possible)
        onward = [Branch(second.text, after, is_wanted), Branch("anything else", others, False)]
        return Branch(label, factor, is_wanted, onward)

    branches = [branch(first.text, first.card_set, True)]
    if not branches[0].branches:
        branches = [
            branch(f"{first}, not {second}", first.card_set - second.card_set, True),
            branch(f"{first} and {second}", first.card_set & second.card_set, True),
        ]
    branches.append(branch("anything else", frozenset(unseen) - first.card_set, False))
    return [one for one in branches if one.factor.matching]
