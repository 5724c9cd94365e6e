"""Merge sort on a hand of (rank, suit) pairs, where 14 is the ace."""


def merge(left, right):
    result = []
    while left and right:
        if left[0][0] <= right[0][0]:
            result.append(left.pop(0))
        else:
            result.append(right.pop(0))
    return result + left + right


def merge_sort(cards):
    if len(cards) <= 1:
        return cards
    mid = len(cards) // 2
    left = merge_sort(cards[:mid])
    right = merge_sort(cards[mid:])
    return merge(left, right)


hand = [(12, "H"), (3, "S"), (14, "D"), (7, "C"), (10, "H"), (2, "D"), (13, "S"), (7, "H")]
in_order = merge_sort(hand)
print(in_order)
