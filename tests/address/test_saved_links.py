"""A saved link deals its cards and keeps a right answer. It never gets a wrong one."""

import csv
from fractions import Fraction

import pytest

from app.cards.shuffle import shuffled
from tests.helpers import address, cards, cases, codes, form_values, hands, parse, reason, text

NOT_FACES = [rank + suit for suit in "CDHS" for rank in "A 2 3 4 5 6 7 8 9 10".split()]


def answer(client, event):
    return client.get(address("/api/deal", n=0, event=event)).json


def chances(data):
    return [Fraction(one["matching"], one["unseen"]) for one in data.get("readings", [])]


def dealt_from(client, **deck):
    """Return the deck in the order of the seed 'a', and check that the page's own link agrees."""
    page = parse(client.get(address("/deck", seed="a", **deck)))
    link = page.select_one("#permalink")["href"]
    again = parse(client.get(link.replace("seed=a", "shuffle=yes")))
    dealt, redealt = ([card["data-card"] for card in one.select(".card")] for one in (page, again))
    assert sorted(dealt) == sorted(redealt)
    return " ".join(dealt)


@pytest.mark.parametrize(("words", "deck"), cases("released-selections").items(), ids=ascii)
def test_a_seeded_link_keeps_its_deck(client, words, deck):
    assert dealt_from(client, only=words) == codes(shuffled(cards(deck), "a"))


@pytest.mark.parametrize(
    ("key", "words", "deck"),
    [
        ("only", "the first red king drawn", "KD KH"),
        ("only", "the chance of a black ace", "AC AS"),
        ("only", "red aces drawn or black twos", "2C AD AH 2S"),
        ("only", "aces of spades, not picture cards", " ".join(NOT_FACES)),
        ("only", "odds of hearts", "3H 5H 7H 9H"),
        ("only", "two hearts or picture cards of clubs", "JC QC KC 2H"),
        ("mix", "2 7 hearts, 1 cards; and 3 red aces drawn", "7H 7H AC AD AH AD"),
    ],
)
def test_a_seeded_link_keeps_a_deck_of_later_words(client, key, words, deck):
    assert dealt_from(client, **{key: words}) == codes(shuffled(cards(deck), "a"))


def test_the_page_says_how_a_doubtful_deck_was_read(client):
    page = parse(client.get("/deal?only=king or queen of hearts&n=2&seed=a"))
    assert text(page.select_one(".notes")) == "5 cards: king or (queen of hearts)"


@pytest.mark.parametrize(
    "link",
    [
        "/deal?n=0&only=not a red king",
        "/deal?n=0&only=two hearts",
        "/deal?n=0&seed=a&only=not a black picture card",
        "/deal?n=0&seed=a&only=kings and queens",
        "/deal?n=0&seed=a&only=two kings",
        "/deal?n=0&seed=a&mix=5 not a red king",
        "/trials?n=1&seed=a&only=not a red king",
    ],
)
def test_a_deck_that_no_seeded_link_ever_dealt_is_refused(client, link):
    assert reason(client.get(link)).startswith(("only is", "mix is"))


def test_no_form_writes_an_old_link(client):
    fields = {"seed": "a", "only": "two hearts", "n": "1", "players": "Al"}
    assert client.post("/", data=fields).status_code == 400
    for page, selector in [("/trials?seed=a", "#experiment"), ("/deck?seed=a&decks=0", "form")]:
        response = client.get(page)
        form = parse(response, response.status_code).select_one(selector)
        sent = address(form["action"], **form_values(form) | fields | {"decks": "1"})
        assert "two of hearts" in reason(client.get(sent))


@pytest.mark.parametrize("case", cases("events"), ids=lambda case: case["text"])
def test_cases(client, case):
    data = answer(client, case["text"])
    if "odds" in case:
        assert list(data["odds"].values()) == case["odds"]
    elif "readings" in case:
        expected = [Fraction(*reading) for reading in case["readings"]]
        assert "odds" not in data
        assert chances(data)[0] == expected[0]
        assert set(expected) <= set(chances(data))
    else:
        offered = chances(data) or [Fraction(*data["odds"].values())]
        assert offered[0] == Fraction(*case["odds_or_first_reading"])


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
    "ace and ace without replacement": [12, 2652],
    "king then (queen or jack) then king": [96, 132600],
    "the second card is a king": [4, 52],
    "the first card is a king or a queen": [8, 52],
    "given that the card is red, it is a heart": [13, 26],
    "a king if it is a picture card": [4, 12],
    "P(red ∪ king)": [28, 52],
    "P(king | face)": [4, 12],
    "2 cards: card 1 is red; card 2 is a king drawn": [102, 2652],
}


@pytest.mark.parametrize(("words", "odds"), RIGHT.items())
def test_what_was_answered_rightly_keeps_its_chance(client, words, odds):
    data = answer(client, words)
    assert list(data["odds"].values()) == odds
    assert client.get(f"/api{data['url']}&from_form=yes").json == data


@pytest.mark.parametrize(
    "words",
    [
        "the number of hearts",
        "the number of hearts is 2",
        "all five cards are diamonds",
        "the cards are red",
        "at least one ace",
        "2 or more hearts",
        "no aces",
        "3 kings and 2 aces",
        "two face cards",
        "3 clubs",
        "four suits",
        "two of the kings",
        "an ace in five",
        "a heart and a heart",
        "king, king, queen",
        "a king, a queen, and then a jack",
        "an ace, not a heart, then a queen",
        "king, queen, jack in order",
        "a king and a queen in a row",
        "a king and a queen without replacement",
        "a heart and the next card is a king",
        "a heart is drawn and a king is drawn",
        "hearts in a row",
        "a king, a queen and a jack",
        "an ace and a ten or a face card",
        "a king with replacement",
        "the second is a king and the first is a queen",
        "king then queen or queen then king",
        "red given face then ace",
        "a king given that a queen was drawn",
        "given a heart was drawn, the next card is a heart",
        "the second card is a king given the first is a king",
        "not a red king",
    ],
)
def test_any_other_sentence_opens_its_table_and_the_builder(client, words):
    link = address(seed="monday", move="draw.0", event=words)
    page = parse(client.get(link))
    assert hands(page) == ["3D 6S JH 4C", "KD 2S 8D"]
    assert page.select_one("#builder #event")["value"] == words
    assert words in text(page.select_one("#builder #reason"))
    assert not page.select(".fraction, .match")
    assert client.get(f"/api{link}").status_code == 400


@pytest.mark.parametrize(
    ("words", "readings"),
    [
        ("3 clubs", ["3 cards: all are clubs", "3 of clubs"]),
        ("two red cards", ["2 cards: all are red cards", "red twos"]),
        ("two aces", ["2 cards: all are aces"]),
        ("a heart and a heart", ["a heart"]),
        ("king, king, queen", ["king or queen"]),
    ],
)
def test_a_count_or_a_list_is_refused_with_its_readings(client, words, readings):
    assert [one["words"] for one in answer(client, words)["readings"]] == readings


def test_the_deck_opens_with_a_sentence_about_several_draws(client):
    page = parse(client.get("/deck?event=heart then heart"))
    assert (len(page.select(".card")), page.select(".match")) == (52, [])
    assert parse(client.get(page.select_one(".notes a")["href"])).select("#builder")


# These decks and chances are what version 1 itself gave, with this seed and player.
VERSION_1 = cases("version-1-links")
TABLE = {"seed": "a", "players": "A"}


def deck_of(case):
    return {key: case[key] for key in ("only", "mix") if key in case}


@pytest.mark.parametrize("case", VERSION_1["decks"], ids=lambda case: ascii(deck_of(case)))
def test_a_deck_from_version_1_is_dealt_in_the_same_order(client, case):
    dealt = case["dealt"].split()
    data = client.get(address("/api/deal", **TABLE, n=len(dealt), **deck_of(case))).json
    assert [card["code"] for card in data["players"][0]["cards"]] == dealt
    assert data["remaining"] == 0
    assert client.get(f"/api{data['url']}&from_form=yes").json == data


@pytest.mark.parametrize("case", VERSION_1["trials"], ids=lambda case: ascii(deck_of(case)))
def test_trials_from_version_1_draw_the_same_cards(client, case):
    drawn = case["drawn"].split()
    link = address("/api/trials.csv", seed="a", n=1, trials=len(drawn), **deck_of(case))
    rows = csv.DictReader(client.get(link).text.splitlines())
    assert [row["cards"] for row in rows] == drawn


@pytest.mark.parametrize("case", VERSION_1["chances"], ids=lambda case: ascii(case["event"]))
def test_a_certain_sentence_from_version_1_keeps_its_chance(client, case):
    data = client.get(address("/api/deal", **TABLE, n=11, event=case["event"])).json
    assert Fraction(data["odds"]["matching"], data["odds"]["unseen"]) == Fraction(case["chance"])
    assert client.get(f"/api{data['url']}&from_form=yes").json == data


@pytest.mark.parametrize("words", VERSION_1["without_a_chance"], ids=ascii)
def test_a_sentence_that_is_like_a_certain_one_gets_the_builder(client, words):
    page = parse(client.get(address(**TABLE, event=words)))
    assert page.select_one("#builder #event")["value"] == words
    assert not page.select(".fraction, .match")
