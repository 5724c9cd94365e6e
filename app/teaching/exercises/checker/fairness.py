"""Tell an unfair shuffle from a fair one, by where the cards go in many shuffles."""

import math
from collections import Counter
from itertools import pairwise

NEAR = 13  # How many places count as near, when a card moves.
# A fair shuffle strays as far as `is_too_far` allows with a chance below 2 * e ** -27. There are
# under 3,000 counts, so it fails less than once in ten million runs.
STRICTNESS = 27
ENOUGH_TO_REACH_ALL = 1400  # A fair shuffle then leaves a move unmade once in 200 million runs.


def is_too_far(count: int, usual: float) -> bool:
    """Tell whether a count is beyond chance, by Chatterjee's bound for random permutations."""
    return (count - usual) ** 2 > STRICTNESS * (4 * usual + 2 * math.fabs(count - usual))


def bias_in(shuffles: list[tuple[int, ...]]) -> str:
    """Say how some shuffles are unfair, if they are. Each lists where its cards came from."""
    times, size = len(shuffles), len(shuffles[0])
    moves = Counter(move for shuffle in shuffles for move in enumerate(shuffle))
    every_move = [(new, old) for new in range(size) for old in range(size)]
    kinds = {
        "stayed in its place": [(new, old) for new, old in every_move if new == old],
        "moved a little forward": [(new, old) for new, old in every_move if 0 < old - new <= NEAR],
        "moved a little back": [(new, old) for new, old in every_move if 0 < new - old <= NEAR],
    }
    kinds |= {f"went from index {old} to index {new}": [(new, old)] for new, old in every_move}
    for what, some in kinds.items():
        count, usual = sum(moves[move] for move in some), times * len(some) / size
        if is_too_far(count, usual) or (count == 0 and times >= ENOUGH_TO_REACH_ALL):
            return f"a card {what} {count:,} times, where a fair shuffle gives about {usual:,.0f}"
    together = sum(second == first + 1 for one in shuffles for first, second in pairwise(one))
    if is_too_far(together, times * (size - 1) / size):
        return f"neighbors stayed together {together:,} times, and about {times:,} would be fair"
    return ""
