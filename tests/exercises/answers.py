"""The model answers, each with one change: a mistake, or another right way."""

from app.exercises.handout import files_of
from app.exercises.marking import mark_each

SHUFFLE = "random.shuffle(self.__deck)"
SWAPS = """d = self.__deck
        for i in {}:
            j = {}
            d[i], d[j] = d[j], d[i]"""
DECK_NEXT = "self.__index >= len(self.__deck)"
DEAL = "return self.__deck.pop()"
PLAY = "return self.__cards.pop(index)"
NEW_HAND = "    def __init__(self) -> None:\n        self.__cards: list[Card] = []"

# Each has its exercise, the old text, the new, and some words of the one check that must fail.
MISTAKES = [
    ("console", DECK_NEXT, "self.__index >= 52", "after some are dealt"),
    ("console", DECK_NEXT, f"{DECK_NEXT} - 1", "loop over a deck gives each"),
    ("console", "self.__index >= len(self.__cards)", "self.__index >= 5", "loop over a hand"),
    ("console", "value = 12", "value = 10", "values run from 1"),
    ("console", "__deck", "deck", "deck's list is private"),
    ("console", "__cards", "cards", "hand's list is private"),
    ("console", PLAY, f"try: {PLAY}\n        except IndexError: print('No')", "does not hide"),
    ("console", PLAY, "return self.__cards[index]", "playCard removes"),
    ("console", "index: int = 0", "index: int = -1", "playCard removes"),
    ("console", DEAL, "return self.__deck[-1]", "takes it out"),
    ("console", DEAL, "self.__deck.pop()", "takes it out"),
    ("console", NEW_HAND, "    __cards = []", "Each hand has a list"),
    ("console", "for rank in ranks:", "for rank in ranks[:-1]:", "each of the 52"),
    ("console", "return len(self.__deck)", "return 52", "left in the deck"),
    ("console", "total += card.value", "total = card.value", "totalPoints"),
    ("console", 'return f"{self.rank} of', 'print(self.rank); f"', "prints as"),
    ("console", "import random", "import random\nrandom.seed(42)", "different every time"),
    ("console", SHUFFLE, SWAPS.format("range(52)", "random.randint(0, i)"), "that are left"),
    ("page", "color: {self.color}", "color: red", "shows which card"),
    ("page", "raise ValueError", "raise Exeption", "does not exist"),
    ("console", "class Hand", "class Hands", "class Hand"),
    ("console", SHUFFLE, "random.sample(self.__deck, len(self.__deck))", "changes their order"),
    ("console", SHUFFLE, f"self.__deck = {SHUFFLE}", "changes their order"),
    ("console", SHUFFLE, f"random.seed(1); {SHUFFLE}", "different every time"),
    ("console", SHUFFLE, SWAPS.format("range(len(d))", "random.randrange(len(d))"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(1, len(d))", "random.randrange(i)"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(len(d) - 1)", "random.randint(0, i)"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(2, len(d))", "random.randint(0, i)"), "is fair"),
    ("page", "        self.assignColor()\n", "        self.color = None\n", "are red"),
    ("page", 'in ["D", "H"]', '== "D" or "H"', "are red"),
    ("page", "&diams;", "&diamonds;", "HTML entity"),
    ("page", 'raise ValueError(f"{suit!r} is not a suit")', "suit = 'S'", "does not exist"),
    ("page", "self.cards.pop(index)", "self.cards[index]", "takes it out"),
    ("page", "randrange(len(self.cards))", "randint(0, max(len(self.cards) - 2, -1))", "all 52"),
    ("page", "        self.shuffle()\n", "", "already shuffled"),
    (
        "page",
        "        self.cards: list[Card] = []\n        self.create",
        "        self.cards = SHARED\n        self.create",
        "Each deck has a list",
    ),
    (
        "page",
        "name\n        self.cards: list[Card] = []",
        "name\n        self.cards = SHARED",
        "Each player has",
    ),
    ("page", 'return "No Cards"', 'return "None"', "No Cards"),
    ("strict", "rank > 13", "rank > 14", "outside 1 to 13"),
    ("strict", "rank > 13", "rank >= 13", "52 good cards"),
    ("strict", "isinstance(rank, int)", "isinstance(rank, (int, float))", "not an int"),
    ("strict", 'TypeError(f"the suit', 'ValueError(f"the suit', "not a string"),
    ("strict", "suit not in SUITS", "suit not in 'shcd'", "other than s, h"),
    ("strict", "min(self.rank, 10)", "self.rank", "bjValue"),
    ("strict", "self.rank - 1", "self.rank - 2", "prints as"),
]

OTHER_RIGHT_WAYS = [
    ("console", "def Shuffle", "def shuffle"),
    ("console", "def dealCard", "def deal_card"),
    ("console", "__deck.pop()", "__deck.pop(0)"),
    ("console", "__deck", "_pile"),
    ("console", SHUFFLE, SWAPS.format("range(1, len(d))", "random.randint(0, i)")),
    ("console", SHUFFLE, "self.__deck = random.sample(self.__deck, len(self.__deck))"),
    ("console", SHUFFLE, f"import time; print('Shuffling'); time.sleep(1); {SHUFFLE}"),
    (
        "console",
        "self.__index = 0\n        return self",
        "yield from next(iter(vars(self).values()))",
    ),
    ("page", "&diams;", "&#9830;"),
    ("page", '"red"', '"#cc0000"'),
    ("page", "self.suit", "self._suite"),
    ("page", "self.color", "self.__colour"),
    ("page", "self.cards.pop(index)", "self.cards.pop()"),
    ("page", "ValueError", "Exception"),
    ("page", "Card(rank, suit))", "Card(int(rank) if rank.isdigit() else rank, suit))"),
    ("strict", "not isinstance(rank, int)", "type(rank) is not int"),
    ("strict", "min(self.rank, 10)", "11 if self.rank == 1 else min(self.rank, 10)"),
    ("strict", '"2", "3"', '"two", "Three"'),
]


def model(exercise):
    return files_of(exercise, with_solution=True)["cards.py"]


def mark(exercise, submission):
    (result,) = mark_each(exercise, [submission])
    return result


def changed(exercise, old, new):
    assert old in model(exercise)
    return model(exercise).replace(old, new) + "\nSHARED = []\n"
