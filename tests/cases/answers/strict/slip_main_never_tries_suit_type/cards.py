letters = ("c", "d", "h", "s")
words = ("Clubs", "Diamonds", "Hearts", "Spades")


class Card(object):
    def __init__(self, rank, suit):
        # types
        if not type(rank) is int:
            raise TypeError("bad rank type %s" % type(rank).__name__)
        if not type(suit) is str:
            raise TypeError("bad suit type %s" % type(suit).__name__)
        # values
        if rank <= 0 or rank >= 14:
            raise ValueError("bad rank %d" % rank)
        if letters.count(suit) == 0:
            raise ValueError("bad suit %s" % suit)
        self._rank = rank
        self._suit = suit

    def getRank(self):
        return self._rank

    def getSuit(self):
        return self._suit

    def bjValue(self):
        return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10][self._rank - 1]

    def __str__(self):
        n = self._rank
        if n == 1:
            n = "Ace"
        elif n == 11:
            n = "Jack"
        elif n == 12:
            n = "Queen"
        elif n == 13:
            n = "King"
        return "%s of %s" % (n, words[letters.index(self._suit)])
