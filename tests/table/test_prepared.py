from collections import Counter

import pytest

from app.teaching.lessons.ready import SUBJECTS
from tests.helpers import address, cases, fixes, hands, parse, reason, text


def codes_of(data):
    return [[card and card["code"] for card in player["cards"]] for player in data["players"]]


@pytest.mark.parametrize("case", cases("prepared-tables"), ids=lambda case: case["query"][:50])
def test_prepared_tables(client, case):
    data = client.get(f"/api/deal?{case['query']}").json
    data |= {"query": case["query"], "hands": codes_of(data)}
    assert {key: data[key] for key in case} == case


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H;;QD",
        " as, th ; ; qd ; ",
        "A♠ 10♥️;;Q ♦",
        "ace of spades, ten of hearts; ,; Queen of Diamonds",
        "A spades 10 Hearts;; queen diamonds",
        "SA\u00a0H10;;DQ;;;",
    ],
)
def test_hands_as_people_type_them(client, typed):
    data = client.get(address("/api/deal", players="A,B,C", hands=typed, seed=1)).json
    assert data["url"] == "/deal?players=A,B,C&hands=AS+10H%3B%3BQD&seed=1"


@pytest.mark.parametrize(
    "typed",
    [
        "3 red, 2 kings",
        "3x RED; 2 × kings,",
        "Three red, two kings",
        "3 red cards, and 2 (kings, kings), 0 aces",
    ],
)
def test_a_mix_as_people_type_it(client, typed):
    spread = parse(client.get(address("/deck", mix=typed, decks=2))).select(".spread .card")
    assert [card["data-card"] for card in spread] == "AD 2D 3D KC KD".split() * 2


@pytest.mark.parametrize(
    ("query", "says", "fix"),
    [
        ("hands=AS+KX", "“KX”, which is not a card", "Leave out “hands”"),
        ("hands=5+1,+k;12", "needs a suit", "Use “5S AS, kS;QS”"),
        ("top=1H", "“1H”, which is not a card", "Leave out “top”"),
        ("hands=AS&only=red", "this deck has no Ace of Spades", "Leave out “hands”"),
        ("hands=AS&top=AS", "the Ace of Spades is named 2 times", "Use 2 decks"),
        ("hands=AS;KS;QS", "seat number 3, but the table has 2 players", "Leave out “hands”"),
        ("top=AS&n=26", "the deck has 51 besides those named", "Deal 25 each"),
        ("mix=35+red+and+13+black", "needs a comma", "Use “35 red, 13 black”"),
        ("mix=35+red+13+black", "needs a comma", "Use “35 red, 13 black”"),
        ("mix=9+harts,+3+black", "did you mean hearts", "Use “9 hearts, 3 black”"),
        ("mix=9+not+a+red+king", "more than one way", "Use “9 not (a red king)”"),
        ("mix=red", "not a count and then some cards", "Leave out “mix”"),
        ("mix=0+red", "leaves no card", "Leave out “mix”"),
        ("mix=9+red&only=face", "Give one or the other", "Use “9 red”"),
        ("mix=521+red&decks=2", "1,042 cards", "Use 1 deck"),
        ("mix=999999999+red", "the most is 1,040", "Leave out “mix”"),
        ("score=matches", "needs an event", "Count the hearts"),
        ("score=matches&event=not+a+red+king", "more than one way", "Use “not (a red king)”"),
        ("score=matches&event=red+then+red", "that is a question", "Use “red”"),
        ("seed=a&move=take.0", "the pile is empty", "See the table before move 1"),
        ("seed=a&move=give.0.0.0", "to itself", "See the table before move 1"),
        ("seed=a&move=give.0.0.2", "there is no seat 2", "See the table before move 1"),
        ("seed=a&move=swap.0.1.1", "with itself", "See the table before move 1"),
        ("seed=a&move=swap.0.1.3", "there is no card 3", "See the table before move 1"),
    ],
)
def test_a_refusal_names_its_cause_and_its_fix_works(client, query, says, fix):
    response = client.get(f"/deal?{query}")
    assert says in reason(response)
    assert client.get(fixes(response)[fix]).status_code == 200


def test_a_named_card_does_not_bias_a_deck_with_duplicates(client):
    """Were the first copy taken after the shuffle, the other ace would come next 1 time in 3."""
    tables = (
        client.get(f"/api/deal?mix=2+AS,1+KS&hands=AS&n=1&seed={seed}").json for seed in range(400)
    )
    assert 170 < Counter(codes_of(data)[1][0] for data in tables)["AS"] < 230


@pytest.mark.parametrize(
    ("query", "scores", "best"),
    [
        ("hands=AS KS;5H 6H;2C&score=tens", [11, 11, 2], "110"),
        ("hands=AS KH;5H 6H;2C&score=matches&event=hearts", [1, 2, 0], "010"),
        ("hands=KS KH 3C;KC KD 4C&n=0&score=poker", ["Pair", "Pair", None], "010"),
        ("hands=KS QS 5S;2C&n=0&score=blackjack", [25, 2, 0], "010"),
        ("hands=KS QS 5S&n=0&score=blackjack", [25, 0, 0], "000"),
        ("hands=KS;2C;3C&move=hide.1.0", [13, None, 3], "000"),
        ("hands=KS;2C;3C&score=none", [None] * 3, "000"),
    ],
)
def test_scores_and_the_best(client, query, scores, best):
    query = f"/deal?players=A,B,C&best=yes&seed=a&{query}"
    players, page = client.get(f"/api{query}").json["players"], parse(client.get(query))
    marks = [mark == "1" for mark in best]
    assert [(player["score"], player["best"]) for player in players] == [
        *zip(scores, marks, strict=True)
    ]
    assert ["best" in seat["class"] for seat in page.select(".seat")] == marks
    assert [text(b) for b in page.select(".score b")] == [str(s) for s in scores if s is not None]


def test_a_stacked_table_and_its_odds_say_so(client):
    page = parse(client.get("/deal?top=AS&panel=odds&event=aces"))
    assert "Stacked" in text(page.select_one(".notes"))
    assert "does not know how" in text(page.select_one("#odds"))
    assert "tacked" not in parse(client.get("/deal?panel=odds&mix=9+red")).text


def test_a_sorted_hand_that_is_unseen_has_no_odds_of_any_kind(client):
    query = "sorted=rank&facedown=yes&score=blackjack&n=1&panel=odds&seed=a&move=show.0.0"
    page = parse(client.get(f"/deal?{query}"))
    assert "sorted hand gives its cards away" in text(page.select_one("#chances"))
    assert not page.select(".bust-chance, .common, .fraction")
    assert parse(client.get(f"/deal?{query}&move=show&move=hide")).select(".common")


def test_the_pile_shows_its_top_four_with_the_top_first(client):
    page = parse(client.get(address(hands="AS 2S 3S 4S 5S", seed=1, move=["play.0.0"] * 5)))
    assert [card["data-card"] for card in page.select("#pile .card")] == "5S 4S 3S 2S".split()


@pytest.mark.parametrize("pick", ["9.9", "pile", "x", "0.0.0", "%FF"])
def test_a_pick_that_makes_no_sense_is_no_pick(client, pick):
    assert client.get(f"/deal?seed=a&pick={pick}").text == client.get("/deal?seed=a").text


def test_high_card_always_has_one_winner(client):
    (lesson,) = [one for subject in SUBJECTS for one in subject.lessons if one.title == "High card"]
    for seed in range(20):
        page = parse(client.get(f"{lesson.address}&seed={seed}&move=show"))
        assert (len(hands(page)), len(page.select(".seat.best"))) == (6, 1)
        assert not page.select_one("#table")["data-next"]  # A seventh press draws nothing.
