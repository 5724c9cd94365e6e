"""Conditions, several draws, and what the page does with words that are in doubt."""

from fractions import Fraction
from itertools import permutations, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.selection import select
from app.selection.event import read_event
from app.teaching.odds import draws
from app.teaching.odds.counting import Chance, chance
from tests.helpers import address, any_card, fixes, parse, text

words = st.sampled_from(["hearts", "red", "black", "face", "aces", "even", "QH", "all"])


@given(st.lists(words, min_size=2, max_size=4), st.lists(any_card, max_size=7), st.booleans())
def test_draws_against_enumeration(each, unseen, replaces):
    rows = "; ".join(f"card {number} is {one}" for number, one in enumerate(each, 1))
    event = read_event(f"{len(each)} cards{' with replacement' if replaces else ''}: {rows}")
    kinds = [set(select(one)) for one in each]
    orders = list(
        product(unseen, repeat=len(each)) if replaces else permutations(unseen, len(each))
    )
    matching = sum(all(map(set.__contains__, kinds, order)) for order in orders)
    assert chance(event.question, unseen) == (matching, len(orders))
    if orders and (paths := draws.paths(event.question.selections, replaces, unseen)):
        total = sum(prod(factor.reduced for factor in path) for path in paths)
        assert total == Fraction(matching, len(orders))
    if orders and len(each) == 2:
        branches = draws.tree(event.question.selections, replaces, unseen)
        wanted = [(one, two) for one in branches for two in one.branches if two.is_wanted]
        assert sum(Fraction(*one.factor) for one in branches) == 1
        assert sum(prod(Fraction(*b.factor) for b in pair) for pair in wanted) == Fraction(
            matching, len(orders)
        )


def panel(client, event, **more):
    return parse(client.get(address(**{"n": 0, "seed": "a"} | more, panel="odds", event=event)))


@pytest.mark.parametrize(
    ("event", "shown"),
    [
        ("heart then heart", "13/52 × 12/51 = 156/2,652 = 1/17 ≈ 5.88%"),
        ("heart then ace", "12/52 × 4/51 + 1/52 × 3/51 = 51/2,652 = 1/52 ≈ 1.92%"),
        ("heart then ace with replacement", "13/52 × 4/52 = 52/2,704 = 1/52 ≈ 1.92%"),
        ("2 cards: all are aces", "4/52 × 3/51 = 12/2,652 = 1/221 ≈ 0.452%"),
        ("3 cards: card 2 is red", "26/52 = 1/2 = 50%"),
        ("QH then QH", "1/52 × 0/51 = 0/2,652 = 0 = 0%"),
        (
            "ace then ace then ace",
            "4/52 × 3/51 × 2/50 = 24/132,600 = 1/5,525 ≈ 0.0181%",
        ),
        (
            "king given face",
            "4/12 = 1/3 ≈ 33.3% 12 unseen cards fit what is given, and 4 of those match.",
        ),
        (
            "prime",
            "16/52 = 4/13 ≈ 30.8% 16 of the 52 unseen cards match. Aces are low: prime = 2 3 5 7",
        ),
    ],
)
def test_the_working_is_as_a_class_would_write_it(client, event, shown):
    assert text(panel(client, event).select_one("#chances")) == shown


def test_a_chance_never_looks_impossible_or_certain_unless_it_is():
    assert (Chance(1, 270_725).percent, Chance(9_999, 10_000).percent) == (
        "≈ 0.000369%",
        "= 99.99%",
    )


@pytest.mark.parametrize("event", ["1 card: card 1 is king; given card 1 is red", "king given red"])
def test_a_condition_grays_out_the_cards_that_it_rules_out(client, event):
    page = panel(client, event)
    assert (len(page.select(".cell.ruled-out")), len(page.select(".cell.lit"))) == (26, 2)
    deck = parse(client.get(address("/deck", event=event)))
    assert [card["data-card"] for card in deck.select(".match")] == ["KD", "KH"]
    assert (len(deck.select(".ruled-out .card")), text(deck.select_one(".answer"))) == (
        26,
        "2 of 26",
    )


def test_the_deck_asks_in_place_about_words_in_doubt(client):
    page = parse(client.get("/deck?event=kings and queens"))
    assert (len(page.select(".card")), page.select_one("#event")["value"]) == (
        52,
        "kings and queens",
    )
    assert text(page.select_one(".readings a")) == "kings or queens 8 of 52"


@pytest.mark.parametrize(
    ("query", "odds", "why"),
    [
        ("only=red&event=king given black", [0, 0], "cannot happen"),
        ("only=kings&n=3&players=Al&facedown=1&event=red then red", [0, 0], "too few cards"),
        ("facedown=1&event=red then red with replacement", None, "face down"),
    ],
)
def test_with_no_fraction_the_panel_says_why(client, query, odds, why):
    answer = client.get(f"/api/deal?{query}").json["odds"]
    assert (answer and list(answer.values())) == odds
    page = parse(client.get(f"/deal?panel=odds&{query}"))
    assert why in text(page.select_one("#chances"))
    assert not page.select(".fraction, .tree")


@pytest.mark.parametrize(
    "path", ["/deal?n=0&panel=odds", "/deal?n=0&panel=python", "/deck?decks=1"]
)
def test_the_page_asks_in_place_of_answering(client, path):
    page = parse(client.get(f"{path}&event=not a red king"))
    links = page.select(".readings a")
    assert [text(link.span) for link in links] == ["not (a red king)", "(not a red) king"]
    assert not page.select(".fraction, .match")
    assert text(parse(client.get(links[0]["href"])).select_one(".answer")).startswith("50")


def test_refused_words_have_their_readings_as_fixes(client):
    query = "event=kings and queens&seed=monday"
    assert list(fixes(client.get(f"/trials?{query}")))[:2] == [
        "Use “kings or queens”",
        "Use “both kings and queens”",
    ]
    first = client.get(f"/api/deal?{query}").json["readings"][0]
    assert first == {"words": "kings or queens", "matching": 7, "unseen": 46}
    assert list(fixes(client.get("/deal?only=kings and queens"))) == [
        "Use “kings or queens”",
        "Leave out “only”",
    ]


def test_a_hand_that_is_bust_has_no_chance_of_it(client):
    bob, sue = panel(client, "", n=3, seed="monday", score="blackjack", move="draw.0").select(
        ".seat"
    )
    assert (bool(bob.select(".bust-chance")), bool(sue.select(".bust-chance"))) == (False, True)
