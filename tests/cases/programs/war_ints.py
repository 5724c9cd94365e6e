"""War, with a textbook Card whose suit and rank are numbers."""

import random
from collections import deque


class Card:
    suit_names = ("Clubs", "Diamonds", "Hearts", "Spades")
    rank_names = (
        None,
        "Ace",
        "2",
        "3",
        "4",
        "5",
        "6",
        "7",
        "8",
        "9",
        "10",
        "Jack",
        "Queen",
        "King",
    )

    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return f"{Card.rank_names[self.rank]} of {Card.suit_names[self.suit]}"


def main():
    random.seed(3)
    deck = [Card(s, r) for s in range(4) for r in range(1, 14)]
    random.shuffle(deck)
    left = deque(deck[:26])
    right = deque(deck[26:])
    pot = []
    for turn in range(1, 13):
        a = left.popleft()
        b = right.popleft()
        pot += [a, b]
        print(f"Round {turn}: {a} against {b}")
        if a.rank > b.rank:
            left.extend(pot)
            pot = []
        elif b.rank > a.rank:
            right.extend(pot)
            pot = []
        else:
            print("War!")
    print(len(left), "to", len(right))


if __name__ == "__main__":
    main()
