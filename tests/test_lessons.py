import contextlib
import io
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.domain import Card, Deck, Hand
from app.lessons.odds import Chance, bust_chance
from tests.helpers import address, any_card, codes, parse, plain_text, text
from tests.model import ONLY, played_tables


def run_listing(page):
    variables, output = {}, io.StringIO()
    with contextlib.redirect_stdout(output):
        exec(page.select_one("#python").text, variables)
    return variables, output.getvalue()


@given(model=played_tables())
def test_the_listing_makes_the_table_on_the_wall(client, model):
    variables, output = run_listing(parse(client.get(address(**model.parameters, panel="python"))))
    assert [player.name for player in variables["players"]] == model.names
    assert [codes(player.hand).split() for player in variables["players"]] == [
        [code for code, _ in hand] for hand in model.hands
    ]
    assert codes(variables["deck"]).split() == model.deck
    assert output.endswith(f"Cards remaining: {len(model.deck)}\n")


@given(seed=plain_text | st.just("'); raise SystemExit #"))
def test_any_seed_stays_a_string(client, seed):
    page = parse(client.get(address(seed=seed, panel="python", move=["play.0.0", "return"] * 2)))
    replay = client.get(page.select_one("#permalink")["href"] + "&move=draw.0")
    drawn = parse(replay).select(".seat")[0].select(".card")[-1]
    assert run_listing(page)[0]["deck"].deal_card().code == drawn["data-card"]


@pytest.mark.parametrize(
    ("moves", "marked"),
    [
        ([], ["deck.deal(players, 3)"]),
        (["draw.0", "draw.1"], ["players[1].give_card(deck.deal_card())"]),
        (["show.1.2"], ["# players[1] turns card 2 face up."]),
        (
            ["play.0.0", "return"],
            ["while pile:", "deck.add_card(pile.pop(0))", "deck.shuffle('a/1')"],
        ),
    ],
)
def test_the_newest_lines_are_marked(client, moves, marked):
    page = parse(client.get(address(seed="a", panel="python", move=moves)))
    assert [text(line) for line in page.select("#python mark")] == marked


def test_the_lab_opens_on_the_queen_of_hearts(client):
    page = parse(client.get("/card"))
    facts = [text(fact) for fact in page.select(".made dd")]
    assert facts == ["Queen of Hearts", "Card(12, 'h')", "10", "red", "&hearts;"]
    assert page.select_one(".markup code").text == Card(12, "h").render()
    assert "raise TypeError" in page.select_one(".source pre").text


@pytest.mark.parametrize(
    ("rank", "suit", "call", "rule"),
    [
        ("1", "s", "Card(1, 's')", None),
        ("13", "‘h’", "Card(13, 'h')", None),
        (" 7 ", "“c”", "Card(7, 'c')", None),
        ("c", "7", "Card('c', 7)", 1),
        ("'7'", "h", "Card('7', 'h')", 1),
        ("True", "h", "Card(True, 'h')", 1),
        ("1.0", "h", "Card(1.0, 'h')", 1),
        ("3+4", "h", "Card('3+4', 'h')", 1),
        ("exit()", "h", "Card('exit()', 'h')", 1),
        ("{[]}", "h", "Card('{[]}', 'h')", 1),
        ("7", "None", "Card(7, None)", 2),
        ("0", "h", "Card(0, 'h')", 3),
        ("14", "h", "Card(14, 'h')", 3),
        ("7", "S", "Card(7, 'S')", 4),
        ("7", "<b>\x00", "Card(7, '<b>\\x00')", 4),
    ],
)
def test_the_lab(client, rank, suit, call, rule):
    page = parse(client.get(address("/card", rank=rank, suit=suit)))
    assert text(page.select_one("#call")) == call
    assert bool(page.select(".made .card")) == (rule is None)
    if rule:
        with pytest.raises((TypeError, ValueError)) as raised:
            eval(call)
        assert f"{raised.typename}: {raised.value}" in text(page.select_one(".raised"))
        assert f"rule {rule}" in text(page.select_one(".raised"))
        assert f"raise {raised.typename}" in page.select(".source mark")[-1].text


def test_the_labs_examples_cover_every_rule(client):
    pages = [parse(client.get(a["href"])) for a in parse(client.get("/card")).select(".examples a")]
    assert len({text(rule) for page in pages for rule in page.select(".broken")}) == 4


@given(model=played_tables(), event=st.sampled_from(list(ONLY)))
def test_odds_against_enumeration(client, model, event):
    unseen = model.deck + model.face_down()
    matching = sum(code in ONLY[event] for code in unseen)
    data = client.get(address("/api/deal", **model.parameters, event=event)).json
    assert data["odds"] == {"matching": matching, "unseen": len(unseen)}
    page = parse(client.get(address(**model.parameters, event=event, panel="odds")))
    assert len(page.select("#odds .cell:not(.seen)")) == len(set(unseen))
    assert len(page.select("#odds .cell.lit:not(.seen)")) == len(set(unseen) & set(ONLY[event]))
    for card in page.select(".card"):
        assert ("match" in card["class"]) == (card.get("data-card") in ONLY[event])
    if model.deck:
        assert page.select_one(".fraction b").text == f"{matching}/{len(unseen)}"


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("n=0&event=a heart or a face card", "22/52 = 11/26 ≈ 42.3%"),
        ("n=0&event=hearts", "13/52 = 1/4 = 25%"),
        ("n=1&players=Bob&event=an ace&seed=16", "3/51 = 1/17 ≈ 5.9%"),
        ("n=1&players=Bob&event=an ace&seed=16&facedown=1", "4/52 = 1/13 ≈ 7.7%"),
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
    assert (Chance(1, 16).percent, Chance(1039, 1040).percent) == ("≈ 6.3%", "≈ 99.9%")


@given(st.lists(any_card, max_size=5))
def test_the_chance_of_a_bust_against_enumeration(held):
    hand, busts = Hand(), 0
    for card in held:
        hand.add_card(card)
    for card in Deck():
        hand.add_card(card)
        busts += hand.bj_total() > 21
        hand.play_card(-1)
    assert bust_chance(hand, list(Deck())).reduced == Fraction(busts, 52)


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
