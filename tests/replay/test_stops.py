"""Where the clicker stops."""

import pytest

from tests.replay.replays import WATCH, Replay, run, watch, write


def test_building_and_shuffling_a_deck_are_a_stop_each(tmp_path):
    replay = watch(
        tmp_path,
        """
        import random
        random.seed(1)

        def main():
            deck = []
            for suit in "CDHS":
                for rank in range(1, 14):
                    deck.append((str(rank), suit))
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


def marks_of(replay):
    return [replay.marked(stop) for stop in replay.stops if replay.marked(stop)]


def test_a_pair_is_shown_before_it_moves(tmp_path):
    replay = watch(tmp_path, "row = ['9S', '2H']\nif row[0] > row[1]: row.reverse()")
    shown = [(replay.holders(stop)["row"], replay.marked(stop)) for stop in replay.stops[1:]]
    assert shown == [("9S 2H", ""), ("9S 2H", "9S 2H"), ("2H 9S", "")]


CARDS = "from cardtable import Card, Hand\nrow = [Card(9, 's'), Card(2, 'h'), Card(5, 'd')]\n"


@pytest.mark.parametrize(
    ("code", "marks"),
    [
        ("mine = row[0].rank\nyours = row[2].value\nwin = mine > yours", ["9S 5D"]),
        ("def beats(a, b): return a.rank > b.rank\nbeats(*row[:2])", ["9S 2H"]),
        ("hand = Hand(row)\nsame = hand[-1].suit == hand[-2].suit", ["5D 2H"]),
        ("j = -1\nwin = j >= 0 and row[j] > row[0]", []),
        ("is_ace = row[0].rank == 1\nis_long = len(row) > len(row[1:])", []),
        ("total = 0\ntotal = total + row[0].rank\nwin = total > row[1].rank", []),
        ("def key(card): return card > row[0]\nordered = sorted(row[:], key=key)", []),
        ("class Box:\n  def __lt__(a, b):\n    return row[0] < row[1]\nsorted([Box(), Box()])", []),
    ],
)
def test_a_line_compares_cards_if_both_sides_come_from_cards(tmp_path, code, marks):
    assert marks_of(watch(tmp_path, CARDS + code)) == marks


def test_an_insertion_sort_of_numbers_marks_the_key_while_it_lies_in_the_row(tmp_path):
    program = """
        row = [7, 9, 4]
        for i in (1, 2):
            key, j = row[i], i - 1
            while j >= 0 and row[j] > key:
                row[j + 1] = row[j]
                j -= 1
            row[j + 1] = key
        """
    assert marks_of(watch(tmp_path, program)) == ["[7] [9]", "[9] [4]", "[7]"]


@pytest.mark.parametrize(("turns", "body", "stops"), [(8, "", 8), (9, "", 1), (9, "; print()", 9)])
def test_a_silent_loop_is_one_stop_if_it_would_be_more_than_eight(tmp_path, turns, body, stops):
    program = f"deck, hand = ['AS'] * 9, []\nfor _ in range({turns}): hand.append(deck.pop()){body}"
    replay = watch(tmp_path, program)
    sizes = {len(replay.holders(stop).get("hand", "").split()) for stop in replay.stops}
    assert len(sizes - {0}) == stops


def test_each_answer_that_is_typed_is_a_stop(tmp_path):
    write(tmp_path, game="for turn in range(3):\n    guess = input('Higher? ')\nprint('Bye')")
    run(tmp_path, [*WATCH, "game.py"], typed="y\nn\ny\n")
    replay = Replay((tmp_path / "game.replay.html").read_text(encoding="utf-8"))
    assert [replay.output(stop).count("Higher?") for stop in replay.stops] == [0, 1, 2, 3, 3]


def test_a_number_that_was_popped_is_a_variable(tmp_path):
    program = """
        ours, theirs = [8, 3], [12, 12]
        a = ours.pop(0)
        b = theirs.pop(0)
        print(a > b)
    """
    replay = watch(tmp_path, program)
    assert replay.holders() == {"ours": "[3]", "theirs": "[12]"}
    assert list(replay.variables().values()) == [["a = 8", "b = 12"]]


def test_a_card_that_was_popped_does_not_mark_its_twin(tmp_path):
    program = """
        ours, theirs = ["8H", "3H"], ["QS", "2S"]
        a = ours.pop(0)[0]
        b = theirs.pop(0)[0]
        print(a > b)
    """
    assert marks_of(watch(tmp_path, program)) == []


@pytest.mark.parametrize(("sign", "count"), [("==", 1), ("<", 6)])
def test_a_search_for_a_pair_stops_only_at_its_last_test(tmp_path, sign, count):
    program = f"""
        hand = ["2S", "3S", "4S"]
        for one in hand:
            for other in hand:
                found = one[0] {sign} other[0]
    """
    marks = marks_of(watch(tmp_path, program))
    assert (len(marks), marks[-1]) == (count, "4S 3S")


@pytest.mark.parametrize(("calls", "count"), [("search()", 3), ("for _ in 'ab':\n    search()", 1)])
def test_a_search_that_a_loop_calls_is_a_loop_within_a_loop(tmp_path, calls, count):
    program = """
hand, wanted = ["2S", "3S", "4S"], "9♥"
def search():
    for card in hand:
        found = card == wanted
"""
    assert len(marks_of(watch(tmp_path, program + calls))) == count


def test_a_shuffle_that_is_the_whole_program_shows_its_first_swaps(tmp_path):
    program = """
        deck = list(range(52))
        for i in range(26):
            deck[i], deck[51 - i] = deck[51 - i], deck[i]
        print(deck)
    """
    replay = watch(tmp_path, program)
    swaps = [replay.labels(stop)["i"] for stop in replay.stops if replay.line(stop) == 3]
    assert swaps == list(range(8))


def test_where_no_cards_move_each_turn_that_prints_is_a_stop(tmp_path):
    program = """
        for turn in range(3):
            points = turn * 2
            print("Turn", turn)
            print("Points", points)
    """
    replay = watch(tmp_path, program)
    assert [replay.output(stop).count("\n") for stop in replay.stops] == [0, 2, 4, 6]


@pytest.mark.parametrize(
    ("loop", "is_one_press"),
    [
        ("while left: pile.append(left.pop())", True),
        ("while right: pile.append((left if len(pile) % 2 == 0 else right).pop())", False),
    ],
)
def test_a_silent_deal_is_one_press_but_a_riffle_is_a_few(tmp_path, loop, is_one_press):
    start = "left, right, pile = list(range(1, 27)), list(range(27, 53)), []\n"
    replay = watch(tmp_path, start + loop.replace(": ", ":\n    "))
    in_the_loop = [stop for stop in replay.stops[:-1] if replay.line(stop) == 3]
    assert len(in_the_loop) <= 1 if is_one_press else 4 <= len(in_the_loop) <= 9
