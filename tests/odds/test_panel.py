from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.domain import Deck, Hand
from app.table.scoring import Blackjack
from app.teaching.odds.counting import Chance
from app.teaching.odds.panel import bust_chance
from tests.helpers import address, any_card, parse, text
from tests.model import ONLY, played_tables


@given(model=played_tables(), event=st.sampled_from(list(ONLY)))
def test_odds_against_enumeration(client, model, event):
    unseen = model.deck + model.unseen_in_hands()
    matching = sum(code in ONLY[event] for code in unseen)
    data = client.get(address("/api/deal", **model.parameters, event=event)).json
    has_odds = not (model.by and model.unseen_in_hands())
    assert data["odds"] == ({"matching": matching, "unseen": len(unseen)} if has_odds else None)
    page = parse(client.get(address(**model.parameters, event=event, panel="odds")))
    assert len(page.select("#odds .cell:not(.seen)")) == len(set(unseen))
    assert len(page.select("#odds .cell.lit:not(.seen)")) == len(set(unseen) & set(ONLY[event]))
    on_show = [*" ".join(model.shown()).split(), *model.pile[:-5:-1]]
    lit = [card["data-card"] for card in page.select(".card.match")]
    assert lit == [code for code in on_show if code in ONLY[event]]
    if model.deck and has_odds:
        assert page.select_one(".fraction b").text == f"{matching}/{len(unseen)}"


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("n=0&event=a heart or a face card", "22/52 = 11/26 ≈ 42.3%"),
        ("n=0&event=hearts", "13/52 = 1/4 = 25%"),
        ("n=1&players=Bob&event=an ace&seed=16", "3/51 = 1/17 ≈ 5.88%"),
        ("n=1&players=Bob&event=an ace&seed=16&facedown=1", "4/52 = 1/13 ≈ 7.69%"),
        ("n=26&event=hearts", "The deck is empty, so there is no next card."),
        ("n=26&facedown=yes", "The deck is empty, so there is no next card."),
    ],
)
def test_textbook_values(client, query, answer):
    page = parse(client.get(f"/deal?panel=odds&{query}"))
    assert text(page.select_one("#odds .chances p")) == answer


def test_with_no_event_the_common_chances_show(client):
    page = parse(client.get("/deal?panel=odds&seed=monday"))
    shown = {text(row.dt): row.b.text for row in page.select(".common div")}
    counts = {"Clubs": 13, "Diamonds": 10, "Hearts": 12, "Spades": 11, "Red": 22, "Black": 24}
    assert shown == {words: f"{count}/46" for words, count in (counts | {"Face": 10}).items()}


def test_percentages_round_halves_up():
    assert (Chance(1, 32).percent, Chance(5, 16).percent) == ("≈ 3.13%", "≈ 31.3%")


@given(st.lists(any_card, max_size=5))
def test_the_chance_of_a_bust_against_enumeration(held):
    hand, busts = Hand(), 0
    for card in held:
        hand.add_card(card)
    for card in Deck():
        hand.add_card(card)
        busts += hand.bj_total() > 21
        hand.play_card(-1)
    assert bust_chance(Blackjack(), hand, list(Deck())).reduced == Fraction(busts, 52)


def test_only_a_face_up_hand_shows_its_chance_of_a_bust(client):
    moves = ["show.0.0", "show.0.1", "show.0.2"]
    path = address(seed="monday", score="blackjack", panel="odds", facedown="yes", move=moves)
    bob, sue = parse(client.get(path)).select(".seat")
    assert text(bob.select_one(".bust-chance")) == "Bust next 41/49 ≈ 83.7%"
    assert not sue.select(".bust-chance")


def test_the_sample_space(client):
    page = parse(client.get("/deck?event=hearts or face"))
    assert (len(page.select(".card.match")), len(page.select(".card"))) == (22, 52)
    assert "22 of 52" in page.text


def test_a_working_has_no_equals_sign_before_a_rounded_percentage(client):
    event = "13 cards with replacement: at least 1 is an ace"
    page = parse(client.get("/deal", query_string={"n": 0, "panel": "odds", "event": event}))
    answer = " ".join(page.select_one("#chances .answer").text.split())
    assert answer.startswith("1 − (48/52)¹³ ≈ 64.7%")
