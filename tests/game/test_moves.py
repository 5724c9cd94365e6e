import re
from collections import Counter
from dataclasses import fields

import pytest
from hypothesis import given

from app.address.query import parse_query
from app.address.table import TABLE, played_table
from app.game.moves import MOVES, read_move
from app.game.offers import next_move
from tests.helpers import address, cases, codes, hands, names, parse
from tests.model import played_tables


def table_at(path):
    return played_table(TABLE.read(parse_query(path.partition("?")[2].encode())))


def offered(page):
    return {button["value"] for button in page.select("#moves button[name=move]")}


@given(played_tables())
def test_every_card_is_in_exactly_one_place_and_where_the_model_has_it(model):
    table = table_at(address(**model.parameters))
    held = [codes(seat.player.hand).split() for seat in table.seats]
    assert held == [[code for code, _ in hand] for hand in model.hands]
    assert held == [[place.card.code for place in seat.places] for seat in table.seats]
    assert (codes(table.deck).split(), codes(table.pile).split()) == (model.deck, model.pile)
    everywhere = [*(code for hand in held for code in hand), *model.deck, *model.pile]
    assert Counter(everywhere) == Counter(model.everything)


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
        ("n=1", "draw.0 draw.1 play.0.0 play.1.0"),
        ("n=1&facedown=yes&move=play.0.0", "draw.0 draw.1 show.1.0 show"),
        ("n=1&only=AS,KS&move=play.0.0", "play.1.0 return"),
        ("players=Bob&n=2&only=AS,KS", "play.0.0 play.0.1 sort.rank sort.suit"),
        ("move=show&" * 1000, ""),
    ],
    ids=range(5),
)
def test_only_moves_that_can_be_made_are_offered(client, query, moves):
    assert offered(parse(client.get(f"/deal?seed=a&{query}"))) == set(moves.split())


def test_a_clicker_shows_each_card_and_then_draws_in_turn():
    moves = []
    while move := next_move(table_at(address(seed=1, n=1, only="kings", facedown=1, move=moves))):
        moves.append(str(move))
    assert moves == ["show.0.0", "show.1.0", "draw.0", "show.0.1", "draw.1", "show.1.1"]


def test_undo_drops_the_last_move(client):
    page = parse(client.get("/deal?seed=a&move=draw.0&move=draw.1"))
    assert page.select_one("#undo")["href"] == "/deal?seed=a&move=draw.0"
    assert not parse(client.get("/deal?seed=a")).select("#undo")


@pytest.mark.parametrize("path", ["/deal?panel=odds", "/deal?panel=python", "/api/deal?panel=none"])
def test_nothing_gives_a_face_down_card_away(client, path):
    """Tables that differ only in their face-down cards differ only in their seed."""
    query = "facedown=yes&score=blackjack&event=red&move=draw.0&move=sort.rank"
    seen = {
        re.sub(r"seed\d+", "", client.get(f"{path}&{query}&seed=seed{number}").text)
        for number in range(10)
    }
    assert len(seen) == 1


@pytest.mark.parametrize("kind", MOVES)
def test_a_move_reads_back_from_its_spelling(kind):
    move = kind(*range(7, 7 + len(fields(kind))))
    assert read_move(str(move)) == move
