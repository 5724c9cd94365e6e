"""Several draws in a row: the working as a class would write it, and its tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from typing import NamedTuple

from app.domain import Card
from app.selection.chosen import Selection

# All that matters about a card: for each draw to come, whether it would match.
Matching = tuple[bool, ...]

MOST_PATHS = 2  # With more, the working would not fit the panel.
MOST_TRIED = 16


class Factor(NamedTuple):
    matching: int
    unseen: int


class Branch(NamedTuple):
    label: str
    factor: Factor
    is_wanted: bool
    branches: Sequence["Branch"] = ()


def kinds_of(draws: Sequence[Selection], unseen: Sequence[Card]) -> Counter[Matching]:
    return Counter(tuple(card in draw.card_set for draw in draws) for card in unseen)


def paths(draws: Sequence[Selection], replaces: bool, unseen: Sequence[Card]) -> list[list[Factor]]:
    """Return the ways that the draws can happen, or none if there are too many to show.

    Each way has a factor for each draw. There is one way, unless the draws overlap: a heart that
    is an ace leaves one ace fewer.
    """
    found = list(islice(ways(kinds_of(draws, unseen), len(draws), replaces), MOST_TRIED))
    possible = [path for path in found if prod(factor.matching for factor in path)]
    if len(found) == MOST_TRIED or len(possible) > MOST_PATHS:
        return []
    return possible or found[:1]


def ways(kinds: Counter[Matching], draws: int, replaces: bool) -> Iterator[list[Factor]]:
    if not draws:
        yield []
        return
    later: Counter[Matching] = Counter()
    matching: Counter[Matching] = Counter()
    for kind, count in kinds.items():
        later[kind[1:]] += count
        if kind[0]:
            matching[kind[1:]] += count
    if replaces or not matching:
        cases = [(matching.total(), later)]
    else:
        cases = [(count, later - Counter([kind])) for kind, count in sorted(matching.items())]
    for count, left in cases:
        for rest in ways(left, draws - 1, replaces):
            yield [Factor(count, kinds.total()), *rest]


def tree(draws: Sequence[Selection], replaces: bool, unseen: Sequence[Card]) -> list[Branch]:
    """Return the tree of two draws. A first branch is split only if that changes the second."""
    first, second = draws
    kinds, total = kinds_of(draws, unseen), len(unseen)
    seconds = kinds[True, True] + kinds[False, True]

    def branch(label: str, count: int, is_wanted: bool, takes_a_second: bool | None) -> Branch:
        if takes_a_second is None:  # Some do and some do not, and none is wanted.
            return Branch(label, Factor(count, total), is_wanted)
        left, matching = total, seconds
        if not replaces:
            left -= 1
            if takes_a_second:
                matching -= 1
        onward = [
            Branch(second.text, Factor(matching, left), is_wanted),
            Branch("anything else", Factor(left - matching, left), False),
        ]
        return Branch(label, Factor(count, total), is_wanted, onward)

    def is_mixed(is_first: bool) -> bool:
        return bool(kinds[is_first, True] and kinds[is_first, False]) and not replaces

    both, only_first = kinds[True, True], kinds[True, False]
    if is_mixed(True):
        branches = [
            branch(f"{first}, not {second}", only_first, True, False),
            branch(f"{first} and {second}", both, True, True),
        ]
    else:
        branches = [branch(first.text, both + only_first, True, bool(both))]
    takes = None if is_mixed(False) else bool(kinds[False, True])
    branches.append(branch("anything else", total - both - only_first, False, takes))
    return [one for one in branches if one.factor.matching]
