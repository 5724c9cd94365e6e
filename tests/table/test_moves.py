import re
from collections import Counter
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.address.query import parse_query
from app.address.table import TABLE, make_moves
from app.domain import Card, Player
from app.table.move import ImpossibleMove
from app.table.moves import MOVES, read_move
from app.table.offers import next_move
from app.web.deal.routes import deal
from tests.helpers import address, cases, codes, fixes, hands, names, parse
from tests.model import played_tables


def table_at(path):
    table = deal(TABLE.read(parse_query(path.partition("?")[2].encode())))
    make_moves(table)
    return table


def offered(page):
    return {button["value"] for button in page.select("#moves button[name=move]")}


@given(played_tables())
def test_every_card_is_in_exactly_one_place_and_where_the_model_has_it(model):
    table = table_at(address(**model.parameters))
    held = [codes(seat.player.hand).split() for seat in table.seats]
    assert held == model.codes()
    lying = [(laid.face_up, laid.seen) for laid in table.in_hands()]
    assert lying == [(one.up, one.seen) for one in model.held()]
    assert codes(table.deck).split() == model.deck
    assert codes(table.pile).split() == model.pile
    everywhere = [*(code for hand in held for code in hand), *model.deck, *model.pile]
    assert Counter(everywhere) == Counter(model.everything)


def test_a_card_added_to_a_seats_hand_is_on_the_table():
    table = table_at("/deal?seed=monday")
    table.seats[0].hand.add_card(Card.parse("AS"))
    assert codes(laid.card for laid in table.seats[0].laid_cards) == "3D 6S JH AS"


def test_a_move_calls_the_players_own_methods(monkeypatch):
    table, given_to = table_at("/deal?seed=monday"), []
    monkeypatch.setattr(Player, "give_card", lambda player, card: given_to.append(player.name))
    for move in ("draw.1", "give.1.0.0", "play.0.0", "take.1"):
        read_move(move).make(table)
    assert given_to == ["Sue", "Bob", "Sue"]


@given(model=played_tables())
def test_the_page_its_permalink_and_the_json_agree(client, model):
    page = parse(client.get(address(**model.parameters)))
    data = client.get(address("/api/deal", **model.parameters)).json
    assert names(page) == [player["name"] for player in data["players"]] == model.names
    in_json = [" ".join(c["code"] if c else "??" for c in p["cards"]) for p in data["players"]]
    assert hands(page) == in_json == model.shown()
    assert [card["code"] for card in data["pile"]] == model.pile
    assert data["remaining"] == int(page.select_one("#remaining b").text) == len(model.deck)
    assert data["url"] == page.select_one("#permalink")["href"]
    assert hands(parse(client.get(data["url"]))) == model.shown()
    assert offered(page) <= set(model.possible_moves())
    counts = [model.looks, model.swaps] if model.row else []
    assert [int(count.text) for count in page.select("#counts b")] == counts
    assert [data[key] for key in ("looks", "swaps") if key in data] == counts


@settings(max_examples=25)
@given(model=played_tables())
@pytest.mark.sweep
def test_picking_up_offers_every_move_of_a_card_or_the_pile_and_no_other(client, model):
    def page(**more):
        return parse(client.get(address(**model.parameters, moving="yes", **more)))

    picks = {button["value"] for button in page().select("[name=pick]")}
    reached = {move for pick in picks for move in offered(page(pick=pick))}
    assert reached <= set(model.possible_moves())
    no_change = {
        f"{'show' if held.up else 'hide'}.{seat}.{i}"
        for seat, hand in enumerate(model.hands)
        for i, held in enumerate(hand)
    }
    of_cards = {move for move in model.possible_moves() if re.match(r"take|\w+\.\d+\.", move)}
    assert of_cards - no_change <= reached


@pytest.mark.parametrize("case", cases("saved-links"), ids=lambda case: case["query"][:40])
def test_saved_links_show_the_same_table_for_good(client, case):
    page = parse(client.get(f"/deal?{case['query']}"))
    assert (names(page), hands(page)) == (case["names"], case["hands"])


def test_the_json_of_the_reference(client):
    card = {
        "code": "3D",
        "name": "3 of Diamonds",
        "rank": 3,
        "suit": "d",
        "color": "red",
        "value": 3,
    }
    assert client.get("/api/deal?players=Bob&n=1&seed=monday").json == {
        "seed": "monday",
        "players": [{"name": "Bob", "score": 3, "cards": [card]}],
        "pile": [],
        "remaining": 51,
        "url": "/deal?players=Bob&n=1&seed=monday",
    }


@pytest.mark.parametrize(
    ("query", "moves"),
    [
        ("n=1", "draw.0 draw.1 play.0.0 play.1.0 hide"),
        ("n=1&facedown=yes&move=play.0.0", "draw.0 draw.1 show.1.0 show"),
        ("n=1&only=AS,KS&move=play.0.0", "play.1.0 return hide"),
        ("players=Bob&n=2&only=AS,KS", "play.0.0 play.0.1 sort.rank sort.suit hide"),
        ("n=1&only=AS,KS&row=yes&move=hide.0.0", "show.0.0 hide.1.0 show hide"),
        ("move=show&" * 1000, ""),
    ],
    ids=range(6),
)
def test_only_moves_that_can_be_made_are_offered(client, query, moves):
    assert offered(parse(client.get(f"/deal?seed=a&{query}"))) == set(moves.split())


def clicked_through(**parameters):
    """The moves that a clicker makes, and why it then stops."""
    moves = []
    while True:
        try:
            moves.append(str(next_move(table_at(address(**parameters, move=moves)))))
        except ImpossibleMove as reason:
            return " ".join(moves), str(reason)


def test_a_clicker_shows_each_card_and_then_draws_in_turn():
    assert clicked_through(seed=1, n=1, only="kings", facedown=1) == (
        "show.0.0 show.1.0 draw.0 show.0.1 draw.1 show.1.1",
        "the deck is empty",
    )


def test_at_blackjack_a_clicker_passes_over_seventeen_or_more():
    # 3D JH, KD 8D, 6S 4C and 2S 9H are dealt; 4S, 3S, 6C, JD and 10D come next.
    assert clicked_through(seed="monday", n=2, players="A,B,C,D", score="blackjack") == (
        "draw.0 draw.2 draw.3 draw.2",
        "every hand has 17 or more",
    )


@given(model=played_tables(), data=st.data())
def test_at_is_the_table_after_so_many_moves(client, model, data):
    moves = model.parameters["move"]
    at = data.draw(st.integers(0, len(moves)))
    waiting = client.get(address("/api/deal", **model.parameters, at=at)).json
    shorter = client.get(address("/api/deal", **model.parameters | {"move": moves[:at]})).json
    assert waiting | {"url": ""} == shorter | {"url": ""}
    linked = parse_query(waiting["url"].partition("?")[2].encode())
    assert (linked.get("move", []), linked.get("at")) == (
        moves,
        None if at == len(moves) else [str(at)],
    )


def test_undo_keeps_the_move_for_redo(client):
    line = "/deal?seed=a&move=draw.0&move=draw.1"

    def steps(path):
        page = parse(client.get(path))
        return [page.find(id=name).get("href") for name in ("start-again", "undo", "redo")]

    assert steps(line) == [f"{line}&at=0", f"{line}&at=1", None]
    assert steps(f"{line}&at=1") == [f"{line}&at=0", f"{line}&at=0", line]
    assert steps(f"{line}&at=0") == [None, None, f"{line}&at=1"]


@pytest.mark.parametrize("move", ["draw.9", "nonsense"])
def test_a_waiting_move_is_checked_only_when_it_is_made(client, move):
    redo = parse(client.get(f"/deal?seed=a&move={move}&move=show&at=0")).select_one("#redo")["href"]
    assert fixes(client.get(redo)) == {"See the table before move 1": "/deal?seed=a"}


@given(model=played_tables())
def test_every_control_stays_and_either_works_or_says_why(client, model):
    dealt, played = (
        parse(client.get(address(**model.parameters, at=at))).select(".draw, .rail .button")
        for at in (0, "")
    )
    assert [control["id"] for control in dealt] == [control["id"] for control in played]
    for control in played:
        if control.name == "button" and not control.has_attr("hidden"):
            assert control.has_attr("value") != bool(control.get("title"))


@pytest.mark.parametrize("path", ["/deal?panel=odds", "/deal?panel=python", "/api/deal?panel=none"])
@pytest.mark.parametrize("more", ["", "sorted=rank&row=yes&pick=0.1"])
def test_nothing_gives_a_face_down_card_away(client, path, more):
    """Tables that differ only in their face-down cards differ only in their seed."""
    query = "facedown=yes&score=blackjack&event=red&move=draw.0&move=sort.rank&best=yes"
    query += f"&move=swap.0.0.1&move=give.0.2.1&move=hide.1.0&{more}"
    seen = {
        re.sub(r"seed\d+", "", client.get(f"{path}&{query}&seed=seed{number}").text)
        for number in range(10)
    }
    assert len(seen) == 1


@pytest.mark.parametrize("kind", MOVES)
def test_a_move_reads_back_from_its_spelling(kind):
    move = kind(*range(7, 7 + len(fields(kind))))
    assert read_move(str(move)) == move
