"""Payoffs, dealing until, splits and poker names, against plain enumeration."""

import contextlib
import csv
import io
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest

from app.cards.poker import NAMES
from cardtable import Card, poker_hand, select
from tests.helpers import address, form_values, parse, reason, text

GAME = "10 for faces, 20 for aces, -5 for the rest"
SMALL_DECKS = [
    ({"only": "A-4 of hearts or J-K of spades"}, select("A-4 of hearts or J-K of spades")),
    ({"only": "red aces or KC", "decks": 2}, select("red aces or KC") * 2),
    ({"only": "aces or black kings"}, select("aces or black kings")),
]


def trials(client, **query):
    return client.get(address("/api/trials", seed="a", **query)).json


def check(data, outcomes):
    """Compare every exact figure with a list of equally likely outcomes."""
    chances = {value: Fraction(count, len(outcomes)) for value, count in Counter(outcomes).items()}
    assert {one["value"]: Fraction(one["exact"]) for one in data["outcomes"]} == chances
    mean = Fraction(sum(outcomes), len(outcomes))
    variance = sum((value - mean) ** 2 * chance for value, chance in chances.items())
    assert (Fraction(data["mean"]), Fraction(data["variance"])) == (mean, variance)


def draws(deck, n, replace):
    return list(product(deck, repeat=n) if replace else permutations(deck, n))


@pytest.mark.parametrize(
    ("query", "figures"),
    [
        ({"n": 1, "values": GAME}, {"mean": "5/13"}),
        ({"n": 1, "values": "$1,000 for the ace of spades, -$1 otherwise"}, {"mean": "73/4"}),
        ({"n": 2, "event": "aces"}, {"mean": "2/13", "variance": "400/2873"}),
        ({"event": "aces", "until": "yes"}, {"mean": "53/5"}),
        ({"event": "5 cards: two pair"}, {"mean": "198/4165"}),
        ({"event": "13 cards: suits split 2-4-3-4"}, {"mean": "342132219/1587533899"}),
        ({"n": 5, "score": "poker"}, {"mean": None, "variance": None}),
    ],
)
def test_the_textbooks_answers(client, query, figures):
    assert trials(client, **query).items() >= figures.items()


def test_the_wall_gives_each_figure_as_a_fraction_too(client):
    link = "/trials?event=spades&n=3&until=yes&atleast=6&atmost=6"
    assert "100529/1566040" in text(parse(client.get(link)).select_one("#marked"))
    theory = parse(client.get("/trials?n=2&event=aces")).select("#spread td.exact")
    assert list(map(text, theory)) == ["2/13 ≈ 0.154", "400/2873 ≈ 0.139", "≈ 0.373"]


@pytest.mark.parametrize(("setup", "deck"), SMALL_DECKS)
@pytest.mark.parametrize("seed", range(4))
def test_values_and_splits_agree_with_enumeration(client, setup, deck, seed):
    dice, replace = random.Random(seed), seed % 2
    n, (ace, king, rest) = dice.randint(2, 4), dice.sample(range(-30, 30), 3)
    hands = draws(deck, n, replace)
    worth = {1: ace, 13: king}
    values = f"{ace} for aces, {king} for kings, {rest} for the rest"
    data = trials(client, n=n, values=values, replace=replace, **setup)
    check(data, [sum(worth.get(card.rank, rest) for card in hand) for hand in hands])

    for attribute in ("suit", "rank"):
        splits = [
            sorted(Counter(getattr(card, attribute) for card in one).values()) for one in hands
        ]
        split = dice.choice(splits)
        head = f"{n} cards with replacement" if replace else f"{n} cards"
        event = f"{head}: {attribute}s split {'-'.join(map(str, split))}-0"
        check(trials(client, event=event, **setup), [int(one == split) for one in splits])


@pytest.mark.parametrize(("setup", "deck"), SMALL_DECKS)
@pytest.mark.parametrize("n", [1, 2])
def test_until_and_given_agree_with_enumeration(client, setup, deck, n):
    orders = permutations(card.color == "black" for card in deck)
    waits = [[at for at, is_black in enumerate(one, 1) if is_black][n - 1] for one in orders]
    check(trials(client, event="black", until="yes", n=n, **setup), waits)

    event = "3 cards: card 1 is an ace; given at least 1 is black"
    kept = [hand for hand in draws(deck, 3, False) if any(card.color == "black" for card in hand)]
    check(trials(client, event=event, **setup), [int(hand[0].rank == 1) for hand in kept])


@pytest.mark.parametrize(
    ("only", "decks"),
    [("A-5 of hearts or A-4 of clubs or 2S or 2D", 1), ("A-5 of hearts or 2S", 3)],
)
def test_each_poker_name_agrees_with_enumeration(client, only, decks):
    names = Counter(poker_hand(hand).name for hand in combinations(select(only) * decks, 5))
    for name in NAMES:
        link = address("/api/deal", n=0, only=only, decks=decks, event=f"5 cards: {name}")
        assert client.get(link).json["odds"] == {"matching": names[name], "unseen": names.total()}


@pytest.mark.parametrize("condition", [*NAMES[:-1], "suits split 3-1-1", "ranks split 2-2-1"])
def test_the_product_in_the_panel_comes_to_the_answer(client, condition):
    link = address(n=0, panel="odds", event=f"5 cards: {condition}")
    top = text(parse(client.get(link)).select_one(".working .over span"))
    python = top.translate(str.maketrans({"×": "*", "−": "-", "²": "**2", "³": "**3", "⁵": "**5"}))
    assert eval(python, {"C": comb}) == client.get(f"/api{link}").json["odds"]["matching"]


@pytest.mark.parametrize(
    "query",
    [
        {"n": 3, "values": GAME},
        {"event": "hearts", "until": "yes", "n": 2},
        {"event": "5 cards: a pair"},
        {"event": "4 cards: suits split 2-1-1"},
        {"event": "2 cards: card 2 is red; given card 1 is black; given at most 1 is an ace"},
    ],
)
def test_the_program_prints_the_same_tally(client, query):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(client.get(address("/trials/program", seed="a", **query)).text, {})
    seen = [one for one in trials(client, **query)["outcomes"] if one["count"]]
    assert printed.getvalue().splitlines() == [f"{one['value']} {one['count']}" for one in seen]


def test_values_score_a_table_and_its_program(client):
    query = {"seed": "a", "hands": "QS 2H 3H; 4C", "values": "1 for hearts, 13 for QS"}
    players = client.get(address("/api/deal", **query)).json["players"]
    assert [player["score"] for player in players] == [15, 0]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(client.get(address("/deal/program", **query)).text, {})
    assert "Total 15" in printed.getvalue()


def test_a_dropped_trial_is_shown_and_has_no_value(client):
    query = {"seed": "a", "event": "1 card: card 1 is a king; given card 1 is a face card"}
    rows = list(csv.DictReader(io.StringIO(client.get(address("/api/trials.csv", **query)).text)))
    assert all((row["value"] != "") == (Card.parse(row["cards"]).rank > 10) for row in rows)
    assert client.get(address("/api/trials", **query)).json["kept"] == sum(
        row["value"] != "" for row in rows
    )
    first = next(row["trial"] for row in rows if not row["value"])
    page = parse(client.get(address("/trials", trials=first, atleast=1, **query)))
    assert text(page.select_one("#latest .score")) == "Dropped"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"values": "1 for hearts, 5 for kings"}, "is in both"),
        ({"values": "1 for red, 5 for hearts"}, "is in both"),
        ({"values": "1.5 for hearts"}, "whole number"),
        ({"values": "1 for hearts 2 for spades"}, "whole number"),
        ({"values": "2000 for aces"}, "1,000"),
        ({"values": "1 for harts"}, "hearts"),
        ({"values": GAME, "score": "poker"}, "also have the values"),
        ({"values": "1000 for aces, 1 for kings, -997 for twos", "n": 40}, "too many"),
        ({"until": "yes"}, "needs an event"),
        ({"until": "yes", "event": "aces", "n": 5}, "the deck has 4"),
        ({"until": "yes", "event": "aces", "replace": "yes"}, "only counts"),
        ({"event": "4 cards: two pair"}, "needs 5 cards"),
        ({"event": "5 cards: suits split 3-3"}, "adds up to 6"),
        ({"event": "5 cards: a flush; given card 1 is red"}, "only condition"),
        (
            {"event": "1 card: card 1 is red; given card 1 is a club", "only": "red"},
            "cannot happen",
        ),
    ],
)
def test_a_refusal_names_its_cause(client, query, cause):
    assert cause in reason(client.get(address("/trials", **query)))


def test_a_card_in_two_parts_is_settled_by_a_click(client):
    page = parse(client.get(address("/trials", n=1, values="1 for hearts, 5 for kings")), 400)
    links = [link["href"] for link in page.select(".refusal a") if "except" in link["href"]]
    assert [client.get(f"/api{link}").json["mean"] for link in links] == ["8/13", "7/13"]


def test_the_form_asks_for_a_wait_and_for_values(client):
    values = form_values(parse(client.get("/trials")).select_one("#experiment"))
    for changes, mean in [({"until": "yes", "event": "aces"}, "53/5"), ({"values": GAME}, "5/13")]:
        page = parse(client.get(address("/trials", **values | changes | {"n": 1})))
        assert mean in text(page.select_one("#spread"))
    too_many = values | {"until": "yes", "event": "aces", "n": 5}
    assert "the deck has 4" in reason(client.get(address("/trials", **too_many)))


@pytest.mark.parametrize(
    "more", ["event=red&atleast=1", "score=points&mean=yes", "event=red&until=yes"]
)
@pytest.mark.parametrize("panel", ["none", "python", "figures"])
def test_two_mystery_decks_look_alike_until_a_trial_is_dealt(client, more, panel):
    link = f"/trials?n=1&seed=a&mystery=yes&panel={panel}&{more}"
    fair, rigged = (
        parse(client.get(f"{link}&trials=0{deck}")) for deck in ("", "&mix=9+red,+1+club")
    )
    assert text(fair) == text(rigged)
    assert not rigged.select("[name=mix]:not([type=hidden])")
    assert "9 red" in text(parse(client.get(rigged.select_one("#reveal-deck")["href"])))
    assert "Theory" not in text(parse(client.get(link)))


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("a pair", "a pair"),
        ("full house", "a full house"),
        ("two or more hearts", "at least 2 are hearts"),
    ],
)
def test_a_refusal_offers_the_question(client, words, question):
    response = client.get(address("/deal/ask", n=0, panel="odds", words1=words))
    offer = parse(response, 400).select_one(".readings a")
    assert text(offer) == f"5 cards: {question}"
    assert parse(client.get(offer["href"])).select(".fraction")


def test_the_figures_give_each_chance_as_a_fraction(client):
    page = parse(client.get("/trials?n=1&values=10+for+faces,+20+for+aces&panel=figures"))
    chances = [cell.text for cell in page.select("#figures td.exact")]
    assert chances == ["9/13 ≈ 69.2%", "3/13 ≈ 23.1%", "1/13 ≈ 7.69%"]
