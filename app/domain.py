"""A Player has a Hand, and a Hand or a Deck has Cards: that is composition.

What a Deck and a Hand both do, such as `shuffle` and `sort`, is in their base class, CardList.
"""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import overload

from markupsafe import Markup

from .cards import arguments, markup, spelling, styles
from .cards.arguments import is_int, must_be
from .cards.shuffle import shuffled


@dataclass(frozen=True, order=True)
class Card:
    """One playing card. It is checked when it is made, and can never change.

    >>> print(Card(12, "h"))
    Queen of Hearts
    >>> Card(14, "h")
    Traceback (most recent call last):
    ValueError: rank must be from 1 to 13, not 14
    """

    rank: int
    suit: str

    # A dataclass calls this method at the end of its `__init__`.
    def __post_init__(self) -> None:
        rank, suit = self.rank, self.suit
        if not is_int(rank):
            raise TypeError(must_be("rank", "an int from 1 to 13", rank))
        if not isinstance(suit, str):
            raise TypeError(must_be("suit", "a str such as 'h'", suit))
        if not 1 <= rank <= 13:
            raise ValueError(must_be("rank", "from 1 to 13", rank))
        if suit not in ("c", "d", "h", "s"):
            raise ValueError(must_be("suit", "'c', 'd', 'h' or 's'", suit))

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card as people write it: 'QH', 'Q♥', 'HQ' or 'queen of hearts'."""
        rank, suit = spelling.read_card(text)
        return cls(rank, suit)

    @property
    def value(self) -> int:
        """The card's points: 1 for an ace, up to 13 for a king."""
        return self.rank

    @property
    def high_rank(self) -> int:
        """The rank where aces are high: 2 up to 13 for a king, and 14 for an ace."""
        return 14 if self.rank == 1 else self.rank

    @property
    def is_face(self) -> bool:
        """Whether it is a jack, a queen or a king."""
        return self.rank > 10

    @property
    def rank_name(self) -> str:
        return spelling.RANK_NAMES[self.rank - 1]

    @property
    def suit_name(self) -> str:
        return spelling.SUIT_NAMES[self.suit]

    @property
    def code(self) -> str:
        """The short name, such as 'QH' or '10S'."""
        return spelling.RANK_CODES[self.rank - 1] + self.suit.upper()

    @property
    def color(self) -> str:
        return "red" if self.suit in ("d", "h") else "black"

    @property
    def icon(self) -> Markup:
        """The suit's HTML entity. Markup tells Jinja not to escape its '&'."""
        return Markup(spelling.SUIT_ICONS[self.suit])

    def bj_value(self) -> int:
        """The value in blackjack: 1 for an ace, 10 for a face card."""
        return min(self.rank, 10)

    def render(self) -> Markup:
        """The card as HTML."""
        return markup.render_card(self)

    def __html__(self) -> Markup:
        """Jinja calls this for {{ card }}."""
        return self.render()

    def _repr_html_(self) -> str:
        """A notebook calls this to draw the card."""
        return styles.for_notebook(self.render())

    def __str__(self) -> str:
        return f"{self.rank_name} of {self.suit_name}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rank!r}, {self.suit!r})"

    # The same methods, under the names that the three exercises use (see docs/classes.md).

    def getRank(self) -> int:
        return self.rank

    def getSuit(self) -> str:
        return self.suit

    def bjValue(self) -> int:
        return self.bj_value()


def check_card(card: object, verb: str) -> None:
    if not isinstance(card, Card):
        raise arguments.not_a_card(verb, card)


def standard_cards() -> list[Card]:
    """The 52 cards of a new deck, in order."""
    cards = []
    for suit in ("c", "d", "h", "s"):
        for rank in range(1, 14):
            cards.append(Card(rank, suit))
    return cards


# Cards never change, so every deck can share these.
STANDARD_CARDS = tuple(standard_cards())

# The two orders in which cards can be sorted. The second attribute breaks ties.
SORT_KEYS = {"rank": attrgetter("rank", "suit"), "suit": attrgetter("suit", "rank")}


def with_soft_ace(total: int) -> int:
    """Return a blackjack total with one ace counted as 11 and not 1, unless that passes 21."""
    if total + 10 <= 21:
        return total + 10
    return total


class CardList(Sequence[Card]):
    """What a Deck and a Hand have in common: a private list of cards, top first.

    As a Sequence, it works with `reversed`, `random.choice` and `random.sample`.
    """

    _noun = "hand"  # What its error messages call it.

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        arguments.check_list("cards", cards, "[Card(12, 'h'), Card.parse('AD')]")
        self._cards: list[Card] = []
        self._cursor = 0  # The index of the card that next() will give.
        for card in cards:
            self.add_card(card)

    def _cards_to_change(self) -> list[Card]:
        """Return the list to a method that will change it, and send next() back to the top.

        If next() went on from its old place, it could skip a card or give one twice.
        """
        self._cursor = 0
        return self._cards

    def add_card(self, card: Card) -> None:
        """Put a card after all the others."""
        check_card(card, "added")
        self._cards_to_change().append(card)

    def remove(self, card: Card) -> Card:
        """Take out a card, and return it. If there are two of it, the first is taken."""
        check_card(card, "removed")
        index = self.index(card)
        return self._cards_to_change().pop(index)

    def clear(self) -> None:
        """Take out all the cards."""
        self._cards_to_change().clear()

    def shuffle(self, seed: str | int | None = None) -> None:
        """Shuffle at random or, given a seed, the same way every time."""
        new_order = shuffled(self._cards, seed)
        self._cards_to_change()[:] = new_order

    def sort(self, by: str = "rank") -> None:
        """Sort by 'rank' or by 'suit'. The other breaks ties."""
        if by not in ("rank", "suit"):
            raise ValueError(f"by must be 'rank' or 'suit', not {by!r}")
        self._cards_to_change().sort(key=SORT_KEYS[by])

    def count(self, card: Card | None = None) -> int:
        """How many cards there are or, given one, how many copies of it."""
        if card is None:
            return len(self._cards)
        check_card(card, "counted")
        return self._cards.count(card)

    def index(self, card: Card) -> int:  # type: ignore[override]
        """Where a card is, counted from 0."""
        check_card(card, "looked for")
        if card not in self._cards:
            noun = self._noun
            raise ValueError(f"the {card} is not in this {noun}; test `if card in {noun}:` first")
        return self._cards.index(card)

    def render(self) -> Markup:
        """The cards as HTML, or 'No Cards'."""
        return markup.render_hand(self._cards)

    # Python calls these for len(), square brackets, loops, next(), copy.copy() and printing.

    def __len__(self) -> int:
        return len(self._cards)

    # These two only tell a type checker that deck[0] is a Card, and deck[:5] is a list.
    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        if isinstance(index, slice):
            return self._cards[index]
        return self._cards[arguments.checked_index(index, len(self), self._noun)]

    def __setitem__(self, index: int, card: Card) -> None:
        index = arguments.checked_index(index, len(self), self._noun)
        check_card(card, "put at an index")
        self._cards_to_change()[index] = card

    def __delitem__(self, index: int) -> None:
        noun = self._noun
        raise TypeError(f"del takes no card from a {noun}; write {noun}.remove(card) for each")

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __iter__(self) -> Iterator[Card]:
        """Give each loop a copy of its own, so that loops can nest, and can remove cards."""
        self._cursor = 0
        return iter(self._cards.copy())

    def __next__(self) -> Card:
        """Step through the cards from the top, removing none."""
        if self._cursor == len(self._cards):
            raise StopIteration
        card = self._cards[self._cursor]
        self._cursor += 1
        return card

    def __copy__(self) -> "CardList":
        """Make a copy with a list of its own, so that dealing from it leaves this one alone."""
        twin = object.__new__(type(self))  # This makes an object without calling __init__.
        vars(twin).update(vars(self))  # This copies each attribute.
        twin._cards = self._cards.copy()
        return twin

    def __str__(self) -> str:
        return "\n".join(str(card) for card in self._cards)

    def __repr__(self) -> str:
        codes = spelling.in_brief([card.code for card in self._cards])
        return f"<{type(self).__name__} of {len(self)}: {codes}>"

    def _repr_html_(self) -> str:
        return styles.for_notebook(self.render())


class Deck(CardList):
    """Cards to deal from: the standard 52 in order, or a copy of any others.

    >>> deck = Deck()
    >>> deck.shuffle("monday")
    >>> bob = Player("Bob")
    >>> deck.deal([bob], 2)
    >>> print(bob.hand)
    3 of Diamonds
    King of Diamonds
    >>> bob.hand.total_points(), deck.count()
    (16, 50)
    """

    _noun = "deck"

    def __init__(self, cards: Iterable[Card] | None = None) -> None:
        if cards is None:
            super().__init__()
            self._cards = list(STANDARD_CARDS)
        else:
            super().__init__(cards)

    def put_on_top(self, card: Card) -> None:
        """Add a card, so that it is the next to be dealt."""
        check_card(card, "put on top")
        self._cards_to_change().insert(0, card)

    def deal_card(self) -> Card:
        """Remove and return the top card."""
        if not self._cards:
            raise IndexError("cannot deal from an empty deck; test `if deck:` first")
        return self._cards_to_change().pop(0)

    def deal_random(self) -> Card:
        """Remove and return a card from anywhere in the deck."""
        if not self._cards:
            raise IndexError("cannot deal from an empty deck; test `if deck:` first")
        index = secrets.randbelow(len(self._cards))  # Unlike `random`, it cannot be seeded.
        return self._cards_to_change().pop(index)

    def deal(self, players: Iterable["Player | Hand"] | None = None, n: int | None = None) -> None:
        """Go round the table n times, giving each Player or Hand one card each time."""
        if players is None or n is None:
            raise TypeError(
                "deal needs players and a number, as in deck.deal([bob, sue], 5); "
                "to take one card, write deck.deal_card()"
            )
        if not is_int(n):
            raise arguments.wrong_type("n must be an int", n, "write deck.deal([bob, sue], 5)")
        if n < 0:
            raise ValueError(f"n must be 0 or more, not {n}")
        receivers = arguments.checked_players(players)
        needed = len(receivers) * n
        if needed > len(self):
            raise IndexError(f"the deck is short: the deal needs {needed} and it has {len(self)}")
        for _ in range(n):
            for receiver in receivers:
                if hasattr(receiver, "give_card"):  # It is a Player, and not a Hand.
                    receiver.give_card(self.deal_card())
                else:
                    receiver.add_card(self.deal_card())

    # The same methods, under the names that the three exercises use (see docs/classes.md).

    def Shuffle(self, seed: str | int | None = None) -> None:
        if seed is None:  # A subclass's own shuffle may take no seed.
            self.shuffle()
        else:
            self.shuffle(seed)

    def dealCard(self) -> Card:
        return self.deal_card()

    def getCard(self) -> Card:
        return self.deal_random()

    def getNumCards(self) -> int:
        return self.count()


class Hand(CardList):
    """The cards that one player holds."""

    def play_card(self, index: int | Card = 0) -> Card:
        """Remove and return a card: the one given, or the one at an index."""
        if isinstance(index, Card):
            return self.remove(index)
        index = arguments.checked_index(index, len(self), self._noun)
        return self._cards_to_change().pop(index)

    def total_points(self) -> int:
        """The sum of the cards' values."""
        total = 0
        for card in self._cards:
            total += card.value
        return total

    def bj_total(self) -> int:
        """The blackjack total: one ace counts 11 if that does not pass 21."""
        total = sum(card.bj_value() for card in self._cards)
        if any(card.rank == 1 for card in self._cards):
            return with_soft_ace(total)
        return total

    # The same methods, under the names that the three exercises use (see docs/classes.md).

    def addCard(self, card: Card) -> None:
        self.add_card(card)

    def playCard(self, index: int | Card = 0) -> Card:
        return self.play_card(index)

    def totalPoints(self) -> int:
        return self.total_points()


class Player:
    """A name and a hand."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.hand = Hand()

    def give_card(self, card: Card) -> None:
        """Add a card to the player's hand."""
        self.hand.add_card(card)

    def render(self) -> Markup:
        """The player's cards as HTML, or 'No Cards'."""
        return markup.render_hand(self.hand[:])

    def __str__(self) -> str:
        # Looping over a slice, and not over the hand itself, leaves next(hand) where it was.
        cards = ", ".join(str(card) for card in self.hand[:])
        return f"{self.name}: {cards or 'No Cards'}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r} with {self.hand!r}>"

    def _repr_html_(self) -> str:
        return styles.for_notebook(self.render(), self.name)

    # The same methods, under the names that the three exercises use (see docs/classes.md).

    def getName(self) -> str:
        return self.name

    def giveCard(self, card: Card) -> None:
        self.give_card(card)
