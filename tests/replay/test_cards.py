"""What is a card, what is a holder, and what each is called."""

import pytest

from app.teaching.replay.reading.faces import face_in_text, usual_code
from tests.replay.replays import watch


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
        ("AS, KD", None),
        ("15 of Hearts", None),
        ("Hearts", None),
    ],
)
def test_what_text_names_a_card(text, code):
    face = face_in_text(text)
    assert (face and usual_code(face)) == code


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
        "pairs": "AS [12H] 7D",
        "queue": "KD [3C]",
        "bag": "2C KS",
        "pile": "KH ?",
        "seats['Al'][0].__cards": "10H ['Joker'] 2C",
        "loose": "2D",
    }
    assert replay.labels() == {"top": 0}


CARD = """
class Card:
    def __init__(self, **attributes):
        vars(self).update(attributes)
"""
ECHO = "    def __str__(self): return f'{self.rank} of {self.suit}'"
NAMES = "'2 3 4 5 6 7 8 9 10 Jack Queen King Ace'.split()"
LOOKS_UP = f"    def __str__(self): return {NAMES}[self.rank] + ' of ' + self.suit"


@pytest.mark.parametrize(
    ("method", "ranks", "drawn"),
    [
        ("", "range(1, 14)", "AH 2H JH KH"),
        ("", "range(2, 15)", "2H 3H QH AH"),
        ("", "[*range(2, 11), 'J', 'Q', 'K', 'A']", "2H 3H QH AH"),
        ("", "range(13)", "[0H] [1H] [10H] [12H]"),
        ("", "[*range(2, 11), 10, 10, 10, 11]", "[2H] [3H] [10H] [11H]"),
        ("", "[*range(1, 13), 14]", "[1H] [2H] [11H] [14H]"),
        ("", "[*range(2, 11), 'Valet', 'Dame', 'Roi', 'As']", "[2H] [3H] [DameH] [AsH]"),
        (ECHO, "range(1, 14)", "AH 2H JH KH"),
        (ECHO, "range(13)", "[0H] [1H] [10H] [12H]"),
        (ECHO, "[*range(2, 11), 10, 10, 10, 11]", "[2H] [3H] [10H] [11H]"),
        (LOOKS_UP, "range(13)", "2H 3H QH AH"),
    ],
)
def test_a_number_is_a_rank_only_if_the_whole_run_says_so(tmp_path, method, ranks, drawn):
    deck = f"deck = [Card(rank=rank, suit='Hearts') for rank in {ranks}]"
    replay = watch(tmp_path, f"{CARD}{method}\n{deck}\nhand = [deck[i] for i in (0, 1, 10, 12)]")
    assert replay.holders()["hand"] == drawn


def test_a_card_is_read_again_when_it_changes(tmp_path):
    program = """
hand = [Card(rank="A", suit="S")] * 2 + [{"rank": "2", "suit": "C"}, ["3", "D"]]
hand[0].rank = "K"
hand[2]["suit"] = "H"
hand[3][0] = "9"
hand[1].is_face_up = False
"""
    replay = watch(tmp_path, CARD + program)
    assert [replay.holders(stop)["hand"] for stop in replay.stops[1:]] == [
        "AS AS 2C 3D",
        "KS KS 2C 3D",
        "KS KS 2H 3D",
        "KS KS 2H 9D",
        "? ? 2H 9D",
    ]


def test_what_only_has_a_suit_or_a_letter_is_no_card(tmp_path):
    program = """
class Thing:
    def __init__(self, **attributes):
        vars(self).update(attributes)
hand = ["AS"]
others = [Thing(trump="Hearts", round=3), Thing(name="Spades", value=4), Thing(grade="A", set="C")]
"""
    assert watch(tmp_path, program).holders() == {"hand": "AS"}


def test_numbers_are_cards_only_in_a_program_that_has_no_others(tmp_path):
    program = "row = [3, 1, 'K']\nnames = ['Al']\nif row[0] > row[1]: row.reverse()\n"
    replay = watch(tmp_path, program)
    assert (replay.holders(), replay.marked(replay.stops[2])) == (
        {"row": "[K] [1] [3]"},
        "[3] [1]",
    )
    assert not replay.page.select("#cards .plain[data-card], #cards .plain.card")
    replay = watch(tmp_path, program + "hand = ['AS']")
    assert [replay.holders(stop) for stop in replay.stops] == [{}, {"hand": "AS"}]


def test_a_variable_that_came_first_takes_no_hands_name(tmp_path):
    program = """
        from cardtable import Card, Player
        winner, winners = None, []
        ann, bob = Player("Ann"), Player("Bob")
        bob.give_card(Card(1, "s"))
        winner = bob
        winners.append(bob)
        ann.give_card(Card(2, "s"))
        """
    assert watch(tmp_path, program).holders() == {"ann.hand": "2S", "bob.hand": "AS"}


def test_a_secret_is_left_out_of_the_values(tmp_path):
    program = """
        import os
        def log_in(word):
            return len(word)
        hand, passes = ["AS"], 2
        db_password = os.name + "1"
        apiKey, authToken = os.name + "2", os.name + "3"
        log_in(db_password)
        """
    values = watch(tmp_path, program).data["values"]
    assert {name: text for name, text, _ in values} == {
        "passes": "2",
        **dict.fromkeys(["db_password", "apiKey", "authToken", "word"], "(not shown)"),
    }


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
    assert replay.variables(swap)["swap()"] == ["i = 1"]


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


def test_cards_in_a_code_that_we_cannot_read_are_all_plain(tmp_path):
    """In Dutch, KH is the king of clubs."""
    program = """
        deck = [suit + rank for suit in "HKRS" for rank in "789BVHA"]
        hand = [deck[0], deck[12], deck[-4]]
    """
    holders = watch(tmp_path, program).holders()
    assert holders["hand"] == "['H7'] ['KH'] ['SB']"
    assert len(holders["deck"].split()) == 28


def test_a_pair_of_numbers_from_a_deck_of_pairs_is_one_card(tmp_path):
    program = """
        deck = [[suit, rank] for suit in range(1, 5) for rank in range(1, 14)]
        hand = [deck.pop(), deck.pop(0)]
    """
    holders = watch(tmp_path, program).holders()
    assert (list(holders), holders["hand"]) == (["deck", "hand"], "[4,13] [1,1]")
    hands = watch(tmp_path, "hands = [[10, 5], [3, 4]]").holders()
    assert hands == {"hands[0]": "[10] [5]", "hands[1]": "[3] [4]"}


def test_a_function_that_names_a_number_does_not_hide_the_numbers(tmp_path):
    program = """
        def name(number):
            return f"{number} of Clubs"
        hand = [7, 9]
        print(name(hand[0]))
    """
    assert watch(tmp_path, program).holders() == {"hand": "[7] [9]"}


def test_a_list_that_is_gone_is_not_left_on_the_table(tmp_path):
    program = """
        hand = ["KH", "2S"]
        del hand
        print("done")
    """
    assert watch(tmp_path, program).holders() == {}


def test_a_function_that_has_returned_never_hides_a_later_card(tmp_path):
    program = """
        def draw(rank):
            name = rank + " of Clubs"
            return name, 0
        for rank in ("Jack", "King"):
            card, points = draw(rank)
        print(card)
    """
    assert watch(tmp_path, program).holders() == {"card": "KC"}


def test_numbers_suits_and_placeholders_are_plain_and_lists_of_names_are_left_out(tmp_path):
    program = """
        RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
        ranks, suits, shown = ["K"], ["HEARTS"], ["*", "*"]
        suits.append("Clubs")
        shown[0] = "K"
        next_card, num_cards = 12, 5
        uno = [[color, number] for color in ("Red", "Blue") for number in range(7)]
        pile = [uno.pop()]
        del uno
        valores = ["As", "2", "3", "4", "5", "6"]
        baraja = [f"{valor} de picas" for valor in range(14)]
        carta = baraja.pop()
        baraja, counts = [], [0] * 13
        counts[2] += 1
    """
    assert watch(tmp_path, program).holders() == {
        "ranks": "[K]",
        "suits": "[HEARTS] [Clubs]",
        "shown": "[K] [*]",
        "pile": "[Blue,6]",
        "baraja": "",
        "carta": "[13,de,picas]",
    }


def test_numbers_that_are_not_from_the_deck_and_typed_answers_are_variables(tmp_path):
    program = """
        input = lambda: "2 3"
        deck = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10] * 4
        hand, scores = [deck.pop(0), deck.pop()], []
        scores.append(sum(hand))
        hand[0] = 1
        for turn in "45":
            spot = (input() + turn).split()
    """
    replay = watch(tmp_path, program)
    assert (list(replay.holders()), replay.holders()["hand"]) == (["deck", "hand"], "[1] [10]")
    assert {"scores = [21]", "spot = ['2', '35']"} <= set(replay.variables()["The program"])


def test_a_table_of_names_that_starts_with_none_leaves_no_outline(tmp_path):
    replay = watch(tmp_path, "names = [None, 'A', '2']\nhand = ['AS']")
    assert [replay.holders(stop) for stop in replay.stops] == [{}, {"hand": "AS"}]


def test_a_table_of_names_is_no_deck_and_hides_no_hand(tmp_path):
    program = "names = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split()\nhand = [0, 12]"
    assert watch(tmp_path, program).holders() == {"hand": "[0] [12]"}


def test_the_place_of_a_card_that_was_taken_is_blank_and_no_back(tmp_path):
    program = """
        row = ["AS", "2S", "3S", "4S"]
        row[0], row[1], row[3] = None, "  ", None
        nothing, lines = None, ["", ""]
    """
    replay = watch(tmp_path, program)
    assert replay.holders() == {"row": "[None] [] 3S [None]"}
    assert {replay.data["codes"][letter] for letter in replay.data["blanks"]} == {"[None]", "[]"}


def test_a_dict_of_card_names_is_a_deck_and_a_finished_loop_leaves_no_card(tmp_path):
    program = """
        deck = {suit + rank: 10 for suit in "HS" for rank in ("10", "J", "Q", "K", "A")}
        drawn = "H10"
        points = deck.pop(drawn)
        for gone in ["2♣"]:
            pass
        print(points, [gone for gone in 'ab'])
    """
    assert watch(tmp_path, program).holders() == {
        "deck": "JH QH KH AH 10S JS QS KS AS",
        "drawn": "10H",
    }


def test_a_plain_method_may_name_a_card_and_a_hand_may_be_a_dict(tmp_path):
    program = """
        class Card:
            def __init__(self, num, typ):
                self.num, self.typ = num, typ
            def show(self):
                return "A23456789TJQK"[self.num] + "♥♦♣♠"[self.typ]
        pile = [Card(4, 0), Card(12, 3)]
        mine = {}
        mine["Two of Clubs"] = 2
    """
    assert watch(tmp_path, program).holders() == {"pile": "5H KS", "mine": "2C"}


def test_a_trick_keeps_each_card_and_a_player_that_is_a_dict_has_its_name(tmp_path):
    program = """
        ana = {"name": "Ana", "hand": ["2♣", "9♥"]}
        trick = [("Ana", ana["hand"][0]), ("Lee", "K♠")]
    """
    replay = watch(tmp_path, program)
    assert replay.holders() == {"ana['hand']": "2C 9H", "trick[0][1]": "2C", "trick[1][1]": "KS"}
    assert ["“Ana”"] in [aliases for *_, aliases in replay.data["holdings"]]


def test_a_dict_with_a_suit_may_keep_its_rank_under_any_key(tmp_path):
    program = 'hand = [{"name": n, "suit": "clubs", "power": 3} for n in ("9", "10", "K")]'
    assert watch(tmp_path, program).holders() == {"hand": "9C 10C KC"}


@pytest.mark.parametrize(
    ("card", "drawn"),
    [
        ("[rank, '♥', False]", "KH"),
        ("[rank + '♥', True]", "KH"),
        ("(rank, 'Hearts', 'red')", "KH"),
        ("{'name': rank + ' of Hearts', 'points': 10}", "KH"),
        ("Card(name=rank + ' of Hearts', points=10)", "KH"),
        ("{'rank': rank, 'points': 10}", "[K]"),
        ("Card(picture=rank + '!', matched=False)", "[K!]"),
        ("[rank, False]", "[K]"),
        ("rank + '!'", "[K!]"),
        ("{'name': rank + 'D', 'score': 0}", None),
        ("['d', rank, 'm']", None),
    ],
)
def test_a_card_may_have_other_things_stored_with_it(tmp_path, card, drawn):
    program = f"{CARD}deck = [{card} for rank in 'JQKJQK']\nhand = deck[-1:]"
    assert watch(tmp_path, program).holders().get("hand") == drawn


def test_the_end_does_not_go_back_to_a_card_that_a_call_threw_away(tmp_path):
    program = """
    def discard():
        gone = hand.pop()
        print(gone)
    hand = ["2D", "5C"]
    discard()
    """
    assert watch(tmp_path, program).holders() == {"hand": "2D"}


def test_the_end_does_not_go_back_to_a_list_that_was_only_made_to_print(tmp_path):
    program = """
    def show(cards):
        print(cards)
    hand = ["2D", "5C", "9H", "KS", "AS"]
    show(["back"] + hand[1:])
    show(hand)
    """
    assert watch(tmp_path, program).holders() == {"hand": "2D 5C 9H KS AS"}
