class Pile:
    """Stuff that Deck and Hand both need, so I only write it once."""

    def __init__(self):
        self._cards = []
        self._at = 0

    def count(self):
        return len(self._cards)

    def __iter__(self):
        self._at = 0
        return self

    def __next__(self):
        try:
            card = self._cards[self._at]
        except IndexError:
            raise StopIteration
        self._at += 1
        return card
