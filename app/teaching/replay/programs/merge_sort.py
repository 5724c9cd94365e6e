"""Sort each half, then merge the two."""

import random

from cardtable import Card, select


def merge_sort(cards: list[Card]) -> int:
    """Sort, and count the comparisons."""
    if len(cards) < 2:
        return 0
    middle = len(cards) // 2
    left = cards[:middle]
    right = cards[middle:]
    cards.clear()

    count = merge_sort(left)
    count += merge_sort(right)

    while left and right:
        count += 1
        if left[0].rank <= right[0].rank:
            cards.append(left.pop(0))
        else:
            cards.append(right.pop(0))
    while left:
        cards.append(left.pop(0))
    while right:
        cards.append(right.pop(0))
    return count


row = random.sample(select("clubs"), 7)
print(merge_sort(row), "comparisons")
