def checkCard(r, s):
    if isinstance(r, int) == False or isinstance(r, bool):
        raise TypeError("Rank needs to be a number with no decimals")
    elif isinstance(s, str) == False:
        raise TypeError("Suit needs to be in quotes")
    elif r < 1 or r > 13:
        raise ValueError("Rank is too big or too small")
    elif s != "s" and s != "h" and s != "c" and s != "d":
        raise ValueError("Suit can only be s h c d")


class Card:
    def __init__(self, rank, suit):
        checkCard(rank, suit)
        self.__r = rank
        self.__s = suit

    def bjValue(self):
        if self.__r > 10:
            return 10
        else:
            return self.__r

    def __str__(self):
        names = ["", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        for word in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            if word[0].lower() == self.__s:
                return names[self.__r] + " of " + word
