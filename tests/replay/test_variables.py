"""Every variable is on show in its own frame, and no secret is."""

import json

import pytest

from tests.replay.replays import WATCH, Replay, run, watch, write
from tests.replay.test_students import FOLDER


def played(folder, name, typed=""):
    """Watch a case. When its typed lines run out, it ends in an EOFError at a prompt."""
    run(folder, [*WATCH, "--out", "out.html", str(FOLDER / f"kinds/{name}.py")], typed)
    return Replay((folder / "out.html").read_text(encoding="utf-8"))


def test_each_call_lists_its_values_and_an_objects_attributes(tmp_path):
    program = """
        import random
        class Bank:
            def __init__(self):
                self.hand, self.total, self.bet = ["KH", "9C"], 19, None
        def settle(mine):
            odds = 1.5
            print("done")
        bank, names = Bank(), ["Al", "Bo"]
        settle(20)
    """
    replay = watch(tmp_path, program)
    inside = max(step for step in range(len(replay.data["steps"])) if replay.line(step) == 7)
    assert replay.variables(inside) == {
        "The program": ["bank.total = 19", "bank.bet = None", "names = ['Al', 'Bo']"],
        "settle()": ["mine = 20", "odds = 1.5"],
    }
    assert list(replay.variables()) == ["The program"]


def test_a_crash_keeps_the_frames_of_its_traceback(tmp_path):
    program = """
        def top(cards):
            best = None
            return best + 1
        top(["AS"])
    """
    replay = watch(tmp_path, program)
    assert replay.variables() == {"The program": [], "top()": ["best = None"]}
    assert replay.holders() == {"cards": "AS"}


@pytest.mark.parametrize(
    ("name", "typed", "holders", "values"),
    [
        ("none_in_list", "", {"pile": "[9] [6] [None]"}, ["before = 6", "after = None"]),
        ("returned_locals", "", {"hand": "[12] [7] [13]"}, []),
        ("line_ends", "", {"hand": "AS KH 2C 3D ['Joker\n']"}, []),
    ],
)
def test_the_last_step_has_just_these(tmp_path, name, typed, holders, values):
    replay = played(tmp_path, name, typed)
    assert (replay.holders(), replay.variables()["The program"]) == (holders, values)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [("index_as_card", "3\n1\n", "slot_of_card = 0"), ("not_cards", "", "takings = [-5, 2.5]")],
)
def test_an_index_and_money_are_values(tmp_path, name, typed, value):
    replay = played(tmp_path, name, typed)
    assert (list(replay.holders()), replay.variables()["The program"]) == (
        ["deck", "hand"],
        [value],
    )


def test_a_grid_keeps_its_rows_and_its_capitals(tmp_path):
    replay = played(tmp_path, "letter_grid")
    assert replay.holders()["shown[0]"] == "[F] [*] [*] [*]"
    places = replay.data["places"]
    assert [place["name"] for place in places if place["isGrid"]] == ["answer", "shown"]
    assert [place["name"] for place in places if place["foldedFrom"] is not None] == ["letters"]


def test_variables_that_are_left_behind_give_up_their_room(tmp_path):
    places = played(tmp_path, "leftovers", "up\nup\nup\n").data["places"]
    folded = {place["name"] for place in places if place["foldedFrom"] is not None}
    assert folded == {"made", "spare"}


@pytest.mark.parametrize(
    ("others", "folded"), [("deck[:]", ["deck", "mine"]), ("deck[2:]", ["deck"])]
)
def test_a_hand_is_not_left_behind_because_its_twins_lie_elsewhere(tmp_path, others, folded):
    program = f"""
        deck = [1, 2] * 4
        mine = deck[:2]
        rest = {others}
        for turn in range(3):
            rest.append(rest.pop(0))
    """
    places = watch(tmp_path, program).data["places"]
    assert [place["name"] for place in places if place["foldedFrom"] is not None] == folded


@pytest.mark.parametrize(("turned", "folded"), [("hand", ["deck"]), ("deck", [])])
def test_a_deck_that_most_of_the_run_does_not_use_is_folded(tmp_path, turned, folded):
    program = f"""
        def look(row):
            for index in range(6):
                print(row[0] < row[1])
        deck = list(range(30))
        hand = [deck.pop(), deck.pop()]
        look({turned})
    """
    places = watch(tmp_path, program).data["places"]
    assert [place["name"] for place in places if place["foldedFrom"] is not None] == folded


def test_a_weave_has_stops_and_keeps_both_halves_open(tmp_path):
    replay = played(tmp_path, "folded_half")
    sizes = {len(replay.holders(stop).get("top", "").split()) for stop in replay.stops}
    assert len(sizes & set(range(25, 48))) >= 2
    assert not {"top", "bottom"} & set(replay.folded())


def test_a_test_says_what_it_came_to(tmp_path):
    program = """
        turns = 0
        while turns < 2:
            if turns == 1:
                print("second")
            elif turns > 5:
                print("never")
            turns += 1
    """
    steps = watch(tmp_path, program).data["steps"]
    assert [(step[1], step[6]) for step in steps if step[6] is not None] == [
        (2, True), (3, False), (5, False), (2, True), (3, True), (2, False),
    ]  # fmt: skip


@pytest.mark.parametrize("name", ["secret_lowered", "secret_other_prompt"])
def test_a_typed_password_is_nowhere_in_the_file(tmp_path, name):
    replay = played(tmp_path, name, "Tr0ub4dor\n")
    assert replay.data["error"] == ""
    assert "(not shown)" in json.dumps(replay.data)
    assert "tr0ub4" not in str(replay.page).lower()


def test_a_password_is_hidden_after_a_long_question_and_as_a_list(tmp_path):
    write(tmp_path, game="print('Password:\\n(8 letters)')\nletters = list(input())\nhand = []")
    run(tmp_path, [*WATCH, "game.py"], "Zebra7741\n")
    replay = Replay((tmp_path / "game.replay.html").read_text(encoding="utf-8"))
    assert "Zebra" not in replay.output()
    assert "letters = (not shown)" in replay.variables()["The program"]


def test_a_loop_over_a_password_does_not_spell_it_out(tmp_path):
    write(tmp_path, game="for letter in input('Password: '):\n    other = 'x'")
    run(tmp_path, [*WATCH, "game.py"], "Zebra7741\n")
    replay = Replay((tmp_path / "game.replay.html").read_text(encoding="utf-8"))
    assert {text for _, text, _ in replay.data["values"]} == {"(not shown)", "'x'"}
