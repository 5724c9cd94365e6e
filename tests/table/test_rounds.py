import pytest

from tests.helpers import address, parse, reason, text


def table(client, **query):
    return client.get(address("/api/deal", **{"seed": "monday", "rounds": "yes"} | query)).json


def test_the_best_hand_gains_a_point_and_all_hands_go_to_the_pile(client):
    data = table(client, n=2, best="yes", move=["point.0", "point.0", "round"])
    assert [card["code"] for card in data["pile"]] == ["3D", "6S", "KD", "2S"]
    assert [[card["code"] for card in one["cards"]] for one in data["players"]] == [
        ["JH", "4C"],
        ["8D", "9H"],
    ]
    assert (data["round"], [player["tally"] for player in data["players"]]) == (2, [2, 1])
    assert "round" not in table(client, rounds="no")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"move": "round"}, "needs rounds=yes"),
        ({"move": "point.0"}, "needs rounds=yes"),
        ({"rounds": "yes", "move": "point.2"}, "no seat 2"),
        ({"rounds": "yes", "n": 14, "move": "round"}, "too few cards"),
        ({"rounds": "yes", "n": 0, "players": "a," * 200, "move": ["round"] * 11}, "move 11,"),
        ({"rounds": "yes", "n": 250, "decks": 20, "move": ["round", "return"] * 21}, "move 41,"),
    ],
)
def test_refusals(client, query, words):
    assert words in reason(client.get(address(seed="a", **query)))


def test_the_clicker_plays_to_the_end_and_the_page_names_the_winner(client):
    query, moves = {"seed": "monday", "n": 1, "only": "2-7 of clubs", "facedown": "yes"}, []
    query |= {"rounds": "yes", "best": "yes"}
    while move := (page := parse(client.get(address(**query, move=moves)))).select_one("#table")[
        "data-next"
    ]:
        assert ("As it stands" in text(page.select_one("#round"))) == (moves.count("round") == 2)
        moves.append(move)
    assert moves == ["show.0.0", "show.1.0", "round"] * 2 + ["show.0.0", "show.1.0"]
    players = table(client, **query, move=moves)["players"]
    tally, name = max((one["tally"] + one["best"], one["name"]) for one in players)
    assert f"{name} wins with {tally}" in text(page.select_one("#leader"))
    stars = [int(text(star)) for star in page.select(".tally")]
    assert stars == [one["tally"] + one["best"] for one in players]


def test_with_no_best_hand_the_last_round_gives_the_tallies_as_they_stand(client):
    query = {"seed": "a", "n": 13, "rounds": "yes", "move": ["point.0", "round"]}
    assert "Bob wins with 1" in text(parse(client.get(address(**query))).select_one("#leader"))
    query["move"].append("point.1")
    assert "are tied on 1" in text(parse(client.get(address(**query))).select_one("#leader"))


def test_blackjack_counts_its_last_point_though_a_player_stands_under_17(client):
    link = "/deal?seed=a&n=2&only=7-10+of+clubs&hands=7C+9C;+8C&score=blackjack&rounds=yes&best=yes"
    assert "Bob wins with 1" in text(parse(client.get(link)).select_one("#leader"))


def test_next_round_says_that_a_card_face_down_scores_for_nobody(client):
    link = "/deal?seed=a&n=1&rounds=yes&best=yes&facedown=yes"
    pages = [parse(client.get(link + more)) for more in ("", "&move=show")]
    assert ["nobody will score" in text(page.select_one("#round")) for page in pages] == [
        True,
        False,
    ]


def test_a_blackjack_beats_a_21_of_three_cards(client):
    data = table(client, hands="AS KS; 7C 7D 7H", score="blackjack", best="yes")
    assert [player["best"] for player in data["players"]] == [True, False]


def test_stacked_cards_are_drawn_before_a_winner_is_revealed(client):
    link = "/deal?seed=a&hands=AH+KH+9H+4H;QS+QD+QC+7S+8D&top=2H&score=poker&best=yes"
    presses = [parse(client.get(link + more)).select_one("#table") for more in ("", "&move=draw.0")]
    assert [one["data-next"] for one in presses] == ["draw.0", ""]


def test_pokers_names_are_answers_even_with_no_best_hand(client):
    page = parse(client.get("/deal?n=5&score=poker&answer=hidden"))
    assert (len(page.select(".score .answer")), len(page.select("[for=reveal]"))) == (2, 1)


def test_a_hand_that_grows_changes_only_its_own_style(client):
    page = parse(client.get(address(seed="a", move=["draw.0"] * 6)))
    assert ["large" in one["class"] for one in page.select("#table, .seat")] == [False, True, False]
