from random import sample


def tag(name, text, **attrs):
    inside = "".join(' %s="%s"' % pair for pair in attrs.items())
    return "<%s%s>%s</%s>" % (name, inside, text, name)


class Card:
    def __init__(self, rank, suit):
        if suit not in ("D", "H", "S", "C"):
            raise ValueError("Unknown suit %r" % (suit,))
        self.__rank = rank
        self.__suit = suit
        self.assignColor()
        self.assignIcon()

    rank = property(lambda self: self.__rank)
    suit = property(lambda self: self.__suit)

    @property
    def color(self):
        return self.__color

    @property
    def icon(self):
        return self.__icon

    def assignColor(self):
        self.__color = "red" if self.suit in {"D", "H"} else "black"

    def assignIcon(self):
        match self.suit:
            case "D":
                word = "diams"
            case "H":
                word = "hearts"
            case "S":
                word = "spades"
            case _:
                word = "clubs"
        self.__icon = "&%s;" % word

    def render(self):
        return tag("strong", self.rank + tag("sup", self.icon), style="color: %s;" % self.color)


class Deck(list):
    def __init__(self):
        super().__init__()
        self.createCards()
        self.shuffle()

    def createCards(self):
        ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        self[:] = [Card(ranks[n % 13], "CDHS"[n // 13]) for n in range(52)]

    def shuffle(self):
        self[:] = sample(self, len(self))

    def getCard(self):
        return self.pop(0)

    def getNumCards(self):
        return len(self)


class Player:
    EMPTY = "No Cards"

    def __init__(self, name):
        self.__name = name
        self.__hand = ()

    def giveCard(self, card):
        self.__hand += (card,)

    def getName(self):
        return self.__name

    def render(self):
        if not self.__hand:
            return self.EMPTY
        return " ".join(card.render() for card in self.__hand)
