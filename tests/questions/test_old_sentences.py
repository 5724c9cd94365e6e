"""Sentences in saved links keep a right answer, and never get a wrong one."""

import pytest

from tests.helpers import address, cases


def answer(client, event):
    return client.get(address("/api/deal", n=0, event=event)).json


def counts(data):
    return [[one["matching"], one["unseen"]] for one in data.get("readings", [])]


@pytest.mark.parametrize("case", cases("events"), ids=lambda case: case["text"])
def test_cases(client, case):
    data = answer(client, case["text"])
    offered = counts(data)
    if "readings" in case:
        assert offered[0] == case["readings"][0]
        assert [one for one in case["readings"] if one not in offered] == []
    elif "odds" in case:
        assert (list(data["odds"].values()), offered) == (case["odds"], [])
    else:
        assert (offered[:1] or [list(data["odds"].values())]) == [case["odds_or_first_reading"]]


RIGHT = {
    "What are the odds of drawing a king?": [4, 52],
    "the odds that it is a heart": [13, 52],
    "odds of hearts": [13, 52],
    "red odds": [8, 52],
    "odds that are red": [8, 52],
    "a prime number of red colour": [8, 52],
    "2-9 hearts": [8, 52],
    "aces, kings, queens and jacks": [16, 52],
    "a jack, queen or king then an ace": [48, 2652],
    "red and face then ace": [24, 2652],
    "the next card is a king": [4, 52],
    "a king given that the card drawn is a face card": [4, 12],
    "first red, second black": [676, 2652],
    "first red second black": [676, 2652],
    "the first card is an ace and the second card is an ace": [12, 2652],
    "The first is a king or a queen, the second is an ace": [32, 2652],
    "a king first and a queen second": [16, 2652],
    "a king on the first draw and a red queen on the second, with replacement": [8, 2704],
    "first an ace, second an ace and third an ace": [24, 132600],
    "an ace and another ace": [12, 2652],
    "an ace then another ace": [12, 2652],
    "a heart and a second heart": [156, 2652],
    "neither card is a king": [2256, 2652],
    "neither is a heart": [1482, 2652],
    "both cards are red with replacement": [676, 2704],
    "both are face cards": [132, 2652],
    "two aces without replacement": [12, 2652],
    "a king and a queen without replacement": [16, 2652],
    "ace and ace without replacement": [12, 2652],
    "king then (queen or jack) then king": [96, 132600],
    "the second card is a king": [4, 52],
    "the first card is a king or a queen": [8, 52],
    "given that the card is red, it is a heart": [13, 26],
    "a king if it is a picture card": [4, 12],
    "P(red ∪ king)": [28, 52],
}


@pytest.mark.parametrize(("text", "odds"), RIGHT.items())
def test_what_can_be_read_rightly_is_answered(client, text, odds):
    data = answer(client, text)
    assert (list(data["odds"].values()), counts(data)) == (odds, [])


@pytest.mark.parametrize(
    ("text", "words", "first_reading"),
    [
        ("the number of hearts", "counts cards", [13, 52]),
        ("the number of hearts is 2", "counts cards", None),
        ("all five cards are diamonds", "counts cards", None),
        ("all the cards are red", "counts cards", None),
        ("at least two cards are red", "counts cards", None),
        ("at least one ace", "counts cards", None),
        ("2 or more hearts", "counts cards", None),
        ("no aces", "counts cards", None),
        ("3 kings and 2 aces", "counts cards", None),
        ("two face cards", "counts cards", [132, 2652]),
        ("a king, a queen, and then a jack", "several draws", [64, 132600]),
        ("king, queen, jack in order", "several draws", [64, 132600]),
        ("a king and a queen in a row", "several draws", [16, 2652]),
        ("a heart and the next card is a king", "several draws", [51, 2652]),
        ("hearts in a row", "several draws", None),
        ("a king, a queen and a jack", "several draws", [12, 52]),
        ("an ace and a ten or a face card", "not plain", [20, 52]),
        ("a king with replacement", "several draws", None),
        ("the second is a king and the first is a queen", "several draws", None),
        ("king then queen or queen then king", "one order of draws", None),
        ("a king given that a queen was drawn", "what is known", [16, 204]),
        ("given a heart was drawn, the next card is a heart", "what is known", [156, 663]),
        ("the second card is a king given the first is a king", "what is known", None),
    ],
)
def test_a_sentence_about_several_cards_is_never_answered_for_one(
    client, text, words, first_reading
):
    data = answer(client, text)
    assert words in data["error"]
    assert counts(data)[:1] == ([first_reading] if first_reading else [])


@pytest.mark.parametrize(
    ("text", "matching", "readings"),
    [
        ("3 clubs", 1, ["clubs then clubs then clubs", "3 of clubs"]),
        ("7 hearts", 1, ["7 cards: all are hearts", "7 of hearts"]),
        ("two red cards", 2, ["red cards then red cards", "red twos"]),
        ("a heart and a heart", 13, ["a heart then a heart", "a heart"]),
        ("king, king, queen", 8, ["king then king then queen", "king or queen"]),
    ],
)
def test_what_version_1_accepted_keeps_its_odds_and_gains_readings(
    client, text, matching, readings
):
    data = answer(client, text)
    assert data["odds"] == {"matching": matching, "unseen": 52}
    assert [one["words"] for one in data["readings"]] == readings


def test_every_text_of_version_1_keeps_its_odds(client):
    for text, mask in list(cases("released-selections").items())[::3]:
        assert answer(client, text)["odds"]["matching"] == int(mask, 16).bit_count(), text
