from cards import Deck, Hand

HAND_SIZE = 5
COLUMNS = 4


def run() -> int:
    deck = Deck()
    for i, card in enumerate(deck, start=1):
        print(str(card).ljust(19), end="\n" if i % COLUMNS == 0 else "| ")
    deck.Shuffle()
    print(f"\n[shuffled] size={deck.count()}")
    hand = Hand()
    for _ in range(HAND_SIZE):
        hand.addCard(deck.dealCard())
    print("[hand]", ", ".join(map(str, hand)))
    print(f"[stats] points={hand.totalPoints()} hand={hand.count()} deck={deck.count()}")
    return 0


if __name__ == "__main__":
    raise SystemExit(run())
