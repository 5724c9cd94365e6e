import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.address import parameters
from app.address.kinds import Choice, Text
from app.address.names import write_names
from app.address.query import parse_query
from app.address.table import TABLE
from tests.helpers import (
    address,
    any_name,
    fixes,
    form_values,
    hands,
    names,
    parse,
    plain_text,
    reason,
)


def test_the_form_leaves_out_defaults(client):
    response = client.post("/", data=form_values(parse(client.get("/")).form))
    assert (response.status_code, response.location) == (303, "/deal")


def change_setup(client, path):
    return parse(client.get(parse(client.get(path)).select_one("#change-setup")["href"])).form


def setup_at(path):
    return TABLE.read(parse_query(path.partition("?")[2].encode()))


ODD_NAMES = st.sampled_from(["Ann B+", "Sam@home.org", "Name", "7", "Bob 95", "Doe, Jon", "- Sue"])
WORDS = st.sampled_from(["", "red", "Hearts", "A-10 of spades", "not face", "KS, 2 of hearts"])
ANY_SETUP = {
    "players": st.lists(any_name | ODD_NAMES, max_size=4).map(write_names),
    "n": st.integers(0, 2),
    "decks": st.integers(4, 20),
    "only": WORDS,
    "event": WORDS.filter(bool),
    "seed": plain_text | st.sampled_from(["", "math-test-week", "k7m2-x9qp-4hwe"]),
    **{
        p.key: st.sampled_from(list(p.options))
        for p in parameters.OF_A_TABLE
        if isinstance(p, Choice)
    },
}


@given(query=st.fixed_dictionaries(ANY_SETUP))
def test_change_setup_sent_untouched_gives_the_same_setup(client, query):
    values = {"values": "2 for red, -1 for the rest"} if query["score"] == "values" else {}
    path = address(**query, **values)
    response = client.post("/", data=form_values(change_setup(client, path)))
    assert response.status_code == 303
    assert setup_at(response.location) == setup_at(path)


def test_change_setup_keeps_a_stacked_deck(client):
    path = address(mix="9 red, 9 kings", hands="; A♦, kc", top="KC 2D", row="yes")
    form = change_setup(client, path)
    assert form.select_one("details[open] [name=hands]")["value"] == ";AD KC"
    assert setup_at(client.post("/", data=form_values(form)).location) == setup_at(path)


def test_a_name_added_on_a_new_line_is_one_more_player(client):
    values = form_values(change_setup(client, address(players='Ann B+,"Doe, Jon",Sam@home.org')))
    values["players"][0] += "\r\nKim"
    check = parse(client.post("/", data=values)).select_one("#check")
    table = client.post("/", data=form_values(check, "#seat-them"), follow_redirects=True)
    assert names(parse(table)) == ["Ann B+", "Doe, Jon", "Sam@home.org", "Kim"]


def test_an_empty_form_has_no_names_for_a_paste_to_join(client):
    assert parse(client.get("/")).textarea.text == ""
    assert change_setup(client, "/deal").textarea.text == "Bob\nSue"


@pytest.mark.parametrize(("chip", "location"), [("", "/deal"), ("red", "/deal?only=red")])
def test_a_chip_takes_the_place_of_old_words(client, chip, location):
    values = form_values(change_setup(client, "/deal?only=A-10+of+spades"))
    assert client.post("/", data=values | {"only": chip}).location == location


def test_closing_the_odds_keeps_the_event(client):
    closed = parse(client.get("/deal?panel=odds&event=red")).select_one("#odds-panel")["href"]
    assert change_setup(client, closed).select_one("[name=event]")["value"] == "red"


@pytest.mark.parametrize(
    ("changes", "words", "fix"),
    [
        ({"n": "x"}, "“Cards each” must be a whole number", "Leave out “Cards each”"),
        (
            {"only": "words", "only_in_words": "harts"},
            "“Cards in the deck” is",
            "Leave out “Cards in the deck”",
        ),
        (
            {"players": "x," * 60, "to": "groups", "size": "2"},
            "“Group size” is 2",
            "Make groups of 3",
        ),
    ],
)
def test_a_refusal_of_the_form_uses_its_labels(client, changes, words, fix):
    response = client.post("/", data=form_values(parse(client.get("/")).form) | changes)
    assert reason(response).startswith(words)
    assert client.get(fixes(response)[fix]).status_code == 200


PREPARED = "/deal?seed=monday&move=draw.0&move=play.1.0&at=0"


@pytest.mark.parametrize(
    ("changes", "is_kept"),
    [
        ({"style": "large"}, True),
        ({"players": "Al, Bo"}, True),
        ({"n": 4}, False),
        ({"seed": ""}, False),
    ],
)
def test_change_setup_keeps_the_moves_if_the_cards_are_the_same(client, changes, is_kept):
    values = form_values(change_setup(client, PREPARED)) | changes
    page = parse(client.post("/", data=values, follow_redirects=True))
    link = page.select_one("#permalink")["href"]
    assert link.endswith("move=draw.0&move=play.1.0&at=0") == is_kept
    assert ("were dropped" in page.select_one("#message").text) != is_kept


def test_the_form_asks_whether_a_comma_starts_another_hand(client):
    values = form_values(parse(client.get("/")).form)
    links = fixes(client.post("/", data=values | {"hands": "AS KS QS, 2H 2D"}))
    assert hands(parse(client.get(links["Deal 2 hands"]))) == ["AS KS QS", "2H 2D"]
    assert client.post("/", data=values | {"hands": "AS, KS"}).location == "/deal?hands=AS+KS"


def test_the_form_has_a_field_for_every_parameter_but_the_moves(client, monkeypatch):
    new = Text("motto", "A motto", None, limit=20)
    monkeypatch.setattr(parameters, "OF_A_TABLE", [*parameters.OF_A_TABLE, new])
    fields = {field["name"] for field in parse(client.get("/")).select("form [name]")}
    assert fields >= {parameter.key for parameter in parameters.OF_A_TABLE} - {
        "move",
        "at",
        "lesson",
        "since",
        "revealed",
        "moving",
        "away",
    }


@pytest.mark.parametrize(
    ("changes", "is_kept"),
    [
        ({"players": "Bobby, Sue"}, True),
        ({"players": "Owls, Foxes"}, True),
        ({"players": "Sue, Bob"}, False),
        ({"players": "Bobby, Sue", "n": "4"}, False),
        ({"players": "Bobby, Sue", "facedown": "yes"}, False),
    ],
)
def test_correcting_a_name_keeps_a_deal_that_is_not_fixed(client, changes, is_kept):
    form = parse(client.get("/?players=Bob,Sue&old_seed=monday&move=draw.0")).form
    location = client.post("/", data=form_values(form) | changes).location
    assert location.endswith("seed=monday&move=draw.0#back") == is_kept
    assert ("seed" in location) == is_kept


@pytest.mark.parametrize(
    ("count", "changes", "each"), [(28, {}, 1), (20, {}, 2), (17, {}, 3), (28, {"decks": "2"}, 3)]
)
def test_if_she_chose_no_cards_each_the_form_deals_what_fits(client, count, changes, each):
    for form in (parse(client.get("/")).form, change_setup(client, "/deal")):
        values = form_values(form) | {"players": "Sam, " * count} | changes
        page = parse(client.post("/", data=values, follow_redirects=True))
        assert [len(hand.split()) for hand in hands(page)] == [each] * count
        assert (f"Each player has {each} card" in page.select_one("#message").text) == (each < 3)


@pytest.mark.parametrize(("count", "n", "fix"), [(28, "3", "Use 2 decks"), (60, "", "Use 2 decks")])
def test_the_form_never_changes_her_number_or_adds_a_deck(client, count, n, fix):
    values = form_values(parse(client.get("/")).form) | {"players": "Sam, " * count, "n": n}
    assert len(names(parse(client.get(fixes(client.post("/", data=values))[fix])))) == count
