"""What is a card, what is a holder, and what each is called."""

import pytest

from app.replay.spellings import card_in_text
from tests.replay.replays import CODES, watch


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1c", "AC"),
        ("Q♣", "QC"),
        ("♥10", "10H"),
        ("12 of Hearts", "QH"),
        ("14 of spades", "AS"),
        ("King of Spades : 13 points", "KS"),
        ("\x1b[31m[7♦]\x1b[0m", "7D"),
        ("ACE_OF_CLUBS", "AC"),
        ("2 Clubs left in the bag", None),
        ("kings", None),
        ("15 of Hearts", None),
        ("Hearts", None),
    ],
)
def test_what_text_names_a_card(text, code):
    assert CODES.get(card_in_text(text)) == code


def test_every_kind_of_card_and_holder(tmp_path):
    replay = watch(
        tmp_path,
        """
        import collections, dataclasses, enum
        from cardtable import Card, Hand

        Suit = enum.Enum("Suit", "CLUBS HEARTS")
        Named = collections.namedtuple("Named", "rank suit")

        @dataclasses.dataclass(slots=True)
        class Slotted:
            suit: Suit
            face: str
            value: int

        class Pile(list):
            pass

        class Turning:
            up = True
            def __str__(self):
                return "Q♣" if self.up else "face down"

        class Player:
            def __init__(self):
                self.__cards = ["10H", "Joker", "2c"]
            def __str__(self):
                return "10H"

        ours = Hand([Card(1, "s")])
        pairs = (("Ace", "Spades"), ("h", 12), ["7", "♦"])
        queue = collections.deque([Named("K", "D"), {"suit": "clubs", "rank": 3}])
        bag = {"KS", "2C"}
        pile = Pile([Slotted(Suit.HEARTS, "King", 10), Turning()])
        pile[1].up = False
        seats = {"Al": [Player()]}
        words, numbers = ["as", "it", "is", "so"], [1, 2, 3]
        loose = Card(2, "d")
        top = ours[0]
        """,
    )
    assert replay.holders() == {
        "ours": "AS",
        "pairs": "AS QH 7D",
        "queue": "KD 3C",
        "bag": "2C KS",
        "pile": "KH QC",
        "seats['Al'][0].__cards": "10H ? 2C",
        "loose": "2D",
    }
    assert replay.labels() == {"top": 0}


def test_a_holder_keeps_its_name_and_an_alias_is_not_a_copy(tmp_path):
    replay = watch(
        tmp_path,
        """
        from cardtable import Card, Player
        deck = ["AS", "KS", "QS"]
        spare = deck
        copy = deck[:]
        players = [Player("Al"), Player("Bo")]
        sue = Player("Sue")
        players[0].partner = sue
        for player in [*players, sue]:
            player.give_card(Card.parse(deck.pop()))
        copy = []
        """,
    )
    assert replay.holders() == {
        "deck, spare": "",
        "copy": "",
        "players[0].hand": "QS",
        "players[1].hand": "KS",
        "sue.hand": "AS",
    }
    boxes = [place for place in replay.data["places"] if place["kind"] == "box"]
    assert ("players[0]", "Player") in [(box["name"], box["class_name"]) for box in boxes]


def test_an_index_points_at_its_card(tmp_path):
    replay = watch(
        tmp_path,
        """
        def swap(row, i):
            row[i], row[i + 1] = row[i + 1], row[i]
        cards = ["AS", "2S", "3S"]
        swap(cards, 1)
        """,
    )
    swap = replay.stops[2]
    assert (replay.line(swap), replay.labels(swap)) == (2, {"i": 1, "i + 1": 2})
    assert replay.holders(swap) == {"cards": "AS 3S 2S"}
    assert "i = 1" in replay.data["values"]


def test_building_and_shuffling_a_deck_are_a_stop_each(tmp_path):
    replay = watch(
        tmp_path,
        """
        import random

        def main():
            deck = []
            for suit in "CDHS":
                for rank in range(1, 14):
                    deck.append((rank, suit))
            for i in range(52):
                deck.insert(random.randrange(52), deck.pop(i))
            print("one")
            print("two")
            hand = []
            for _ in range(3):
                hand.append(deck.pop())

        main()
        """,
    )
    sizes = [[len(cards.split()) for cards in replay.holders(at).values()] for at in replay.stops]
    assert sizes == [[], [52], [52], [52], [51, 1], [50, 2], [49, 3], [49, 3]]
    assert [replay.output(stop) for stop in replay.stops[2:4]] == ["", "one\ntwo\n"]


def test_a_list_keeps_its_cards_while_sort_calls_a_key(tmp_path):
    replay = watch(tmp_path, "hand = ['KS', '2S']\nhand.sort(key=lambda card: card[0])")
    assert [replay.holders(stop) for stop in replay.stops[1:]] == [
        {"hand": "KS 2S"},
        {"hand": "2S KS"},
    ]


def test_huge_circular_and_endless_structures(tmp_path):
    replay = watch(
        tmp_path,
        """
        class Node:
            pass
        chain = Node()
        chain.next = chain
        grid = [[[]] * 1000] * 1000
        ring = [grid, chain]
        ring.append(ring)
        many = ["AS"] * 100_000
        def dive(hand):
            dive(hand)
        dive(["KH"])
        """,
    )
    assert replay.holders()["many"].count("AS") == 2000
    assert replay.data["error"].startswith("RecursionError")
