import pytest

from tests.helpers import address, fixes, names, parse, players_of_size, reason

REFUSED = [
    ("n=abc", "n", "whole number from 0 to 1,040, not “abc”"),
    ("n=-1", "n", "not “-1”"),
    ("n=2.5", "n", "not “2.5”"),
    ("n=%C2%B2", "n", "not “²”"),
    ("n=" + "9" * 5000, "n", "whole number"),
    ("n=27", "n", "54 cards for 2 players, but the deck has 52"),
    ("n=2&n=3", "n", "both “2” and “3”"),
    ("players=,", "players", "no names"),
    ("players=Bob%0ASue", "players", "line break"),
    ("players=Jos%E9", "players", "not UTF-8"),
    ("seed=a%0Ab", "seed", "one line"),
    ("decks=0", "decks", "from 1 to 20"),
    ("facedown=maybe", "facedown", "yes or no"),
    ("score=whist", "score", "points, blackjack, none, tens, matches, poker or values"),
    ("colors=3", "colors", "2 or 4"),
    ("only=7s", "only", "'sevens' or '7S'"),
    ("event=harts", "event", "unknown word"),
    ("count=5", "count", "spell it n"),
    ("Names=Bob", "names", "spell it players"),
    ("colours=4", "colours", "spell it colors"),
    ("seed=a&move=show&at=2", "at", "at is 2, but the address has 1 move"),
    ("at=-1", "at", "whole number"),
    ("move=draw.0&at=0", "move", "needs a seed"),
    ("move=draw.0", "move", "needs a seed"),
    (
        "seed=a&move=draw.0&move=draw.2",
        "move",
        "move 2, “draw.2”, cannot be made: there is no seat",
    ),
    ("seed=a&move=play.0.3", "move", "there is no card 3"),
    ("seed=a&move=draw.-1", "move", "a move is draw.S"),
    ("seed=a&n=26&move=draw.0", "move", "the deck is empty"),
    ("seed=a&move=return", "move", "the pile is empty"),
    ("seed=a&facedown=1&move=play.0.0&move=return", "move", "a card is face down"),
]
ONLY_THE_FORM_CAN_FIX = ["players=,", "players=Jos%E9"]


@pytest.mark.parametrize(("query", "parameter", "words"), REFUSED, ids=[r[0][:40] for r in REFUSED])
def test_refusals_explain_and_their_fixes_work(client, query, parameter, words):
    response = client.get(f"/deal?{query}")
    assert reason(response).startswith(parameter)
    assert words in reason(response)
    statuses = {client.get(link).status_code for link in fixes(response).values()}
    assert statuses == (set() if query in ONLY_THE_FORM_CAN_FIX else {200})
    api = client.get(f"/api/deal?{query}")
    assert (api.status_code, api.json) == (400, {"error": reason(response), "parameter": parameter})
    assert api.headers["Access-Control-Allow-Origin"] == "*"


def test_a_raw_byte_in_the_query_or_the_form(client):
    raw = client.get("/deal", environ_overrides={"QUERY_STRING": "players=Jos\xe9"})
    posted = client.post("/", data=b"players=Jos%E9")
    assert "not UTF-8" in reason(raw)
    assert "not UTF-8" in reason(posted)


def test_a_class_too_big_for_one_deck(client):
    players = ",".join("x" * 30)
    assert fixes(client.get(f"/deal?players={players}")) == {
        "Use 2 decks": f"/deal?players={players}&decks=2",
        "Deal 1 each": f"/deal?players={players}&n=1",
    }


def test_a_fix_that_needs_a_second_change_gets_it(client):
    assert fixes(client.get("/deal?only=7s")) == {
        "Use “sevens”; use 2 decks": "/deal?only=sevens&decks=2",
        "Use “7S”; use 6 decks": "/deal?only=7S&decks=6",
        "Leave out “only”": "/deal",
    }


@pytest.mark.parametrize(
    ("query", "link"),
    [
        ("player=Ann,Bo&cards=5", "/deal?players=Ann,Bo&n=5"),
        ("cards=AS,2S&n=1", "/deal?n=1&only=AS,2S"),
        ("deck=2&colour=4", "/deal?decks=2&colors=4"),
        ("deck=red", "/deal?only=red"),
    ],
)
def test_one_fix_puts_every_misspelled_key_right(client, query, link):
    assert list(fixes(client.get(f"/deal?{query}")).values()) == [link]


def test_an_impossible_move_links_to_the_table_before_it(client):
    response = client.get("/deal?seed=a&move=draw.0&move=x&move=draw.1")
    assert fixes(response) == {"See the table before move 2": "/deal?seed=a&move=draw.0"}


def test_a_line_break_links_to_the_form(client):
    (link,) = fixes(client.get("/deal?players=Bob%0ASue")).values()
    assert parse(client.get(link)).textarea.text == "Bob\nSue"


def test_a_refused_form_and_its_links_hold_names_only(client):
    pasted = "Name,Email,Grade\nAnn,ann@example.org,95\nJoe,joe@example.org,87"
    response = client.post("/", data={"players": pasted, "n": "27", "score": "none"})
    page = parse(response, 400)
    assert page.textarea.text == "Ann\nJoe"
    assert "example.org" not in response.text
    assert page.select_one("[name=score][checked]")["value"] == "none"
    assert fixes(response)["Deal 26 each"] == "/deal?players=Ann,Joe&n=26&score=none"


@pytest.mark.parametrize(("path", "key"), [("/deck", "only"), ("/card", "rank")])
def test_other_pages_keep_what_was_typed(client, path, key):
    page = parse(client.get(address(path, **{key: "x" * 41})), 400)
    assert page.select_one(f"form[action='{path}'] [name={key}]")["value"] == "x" * 41


EDGES = {
    "players": (200, lambda count: address(players=",".join("x" * count), n=0)),
    "name": (60, lambda length: address(players="é" * length)),
    "encoded players": (40_000, lambda size: address(players=players_of_size(size), n=0)),
    "decks": (20, lambda decks: address(decks=decks)),
    "seed": (100, lambda length: address(seed="é" * length)),
    "only": (200, lambda length: address(only="red".ljust(length - 4) + "face")),
    "event": (200, lambda length: address("/deal", event="red".ljust(length - 4) + "face")),
    "literal": (40, lambda length: address("/card", rank="1" * length)),
    "moves": (1000, lambda count: address(seed="a", move=["show"] * count)),
}


@pytest.mark.parametrize(("limit", "make"), EDGES.values(), ids=EDGES)
def test_each_limit_at_and_past_its_edge(client, limit, make):
    assert client.get(make(limit)).status_code == 200
    assert f"{limit:,}" in reason(client.get(make(limit + 1)))


def test_the_size_of_the_form_at_and_past_its_edge(client):
    body = b"players=Ann".ljust(256 * 1024, b"+")
    assert names(parse(client.post("/", data=body, follow_redirects=True))) == ["Ann"]
    assert "256 KB" in reason(client.post("/", data=body + b"+"))


def test_wrong_paths_and_methods(client):
    assert parse(client.get("/dael"), 404).select_one(".refusal a")["href"] == "/deal"
    response = client.post("/deal")
    assert parse(response, 405).select(".refusal a")
    assert "GET" in response.allow
    api = client.get("/api/dael")
    assert (api.status_code, set(api.json)) == (404, {"error", "parameter"})
