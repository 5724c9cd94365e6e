"""The check of a pasted class list."""

import pytest

from tests.helpers import cases, form_values, names, parse, reason, text

GRADEBOOK = (
    "Last name,First name,Email,Plan,Grade\n"
    "Doe,Jon,jon@example.org,Reader,95\nRoe,Ann,ann@example.org,Scribe,87\n"
    ",,kim@example.org,,71\nPoe,Li,li@example.org,Reader,66\nAverage,,,,79.8"
)
PRIVATE = ["example.org", "Reader", "Scribe", "95", "79.8"]


@pytest.fixture
def paste(client):
    def paste(players, **changes):
        values = form_values(parse(client.get("/")).form) | {"players": players, "n": "1"}
        return client.post("/", data=values | changes)

    return paste


def rows(page):
    return [
        (text(p.select_one(".name")), p.input.has_attr("checked")) for p in page.select(".person")
    ]


def ticked(page):
    return [name for name, is_ticked in rows(page) if is_ticked]


def send(client, page, button="#seat-them", **changes):
    return client.post("/", data=form_values(page.select_one("#check"), button) | changes)


def in_sight(page):
    """The page's text and links, less what is folded away."""
    for folded in page.select("details:not([open]) > :not(summary)"):
        folded.decompose()
    return " ".join([page.body.text, *(link["href"] for link in page.select("a"))])


def test_a_paste_is_shown_before_it_is_seated(client, paste):
    page = parse(paste(GRADEBOOK))
    assert text(page.h1) == "3 players"
    assert rows(page) == [
        ("First name Last name", False),
        ("Jon Doe", True),
        ("Ann Roe", True),
        ("Row 4", False),
        ("Li Poe", True),
        ("Average", False),
    ]
    assert send(client, page).location == "/deal?players=Jon+Doe,Ann+Roe,Li+Poe&n=1"
    assert send(client, page, person=["2", "3"]).location == "/deal?players=Ann+Roe,Row+4&n=1"
    assert "Scribe" in page.select_one("details").text
    assert [cell for cell in PRIVATE if cell in in_sight(page)] == []


@pytest.mark.parametrize(
    "case",
    [case for case in cases("exports") + cases("class-lists") if "names" in case],
    ids=lambda case: case["case"],
)
def test_what_the_check_shows_is_what_is_seated(client, paste, case):
    response = paste(case["text"])
    if response.status_code == 200:
        assert ticked(parse(response)) == case["names"]
        response = send(client, parse(response))
    assert names(parse(client.get(response.location))) == case["names"]


@pytest.mark.parametrize(
    ("players", "is_checked"),
    [
        ("Ann, Joe, Li", False),
        ("Doe, Jon; Roe, Ann\r\n", False),
        ("Team 1, Team 2", False),
        ("Ann\tJoe", True),
        ("Ann <ann@example.org>", True),
        ("Ann 95, Joe 87", True),
        ("Ann, 7, Joe", True),
        ("Ann, Joe (IEP), Li", True),
        ("Sam (tall), Sam (short)", False),
    ],
)
def test_only_a_typed_line_of_plain_names_deals_at_once(paste, players, is_checked):
    assert paste(players).status_code == (200 if is_checked else 303)


def test_other_columns_are_shown_first_and_keep_her_ticks(client, paste):
    page = parse(send(client, parse(paste(GRADEBOOK)), column=["0", "1", ""], person=["1", "4"]))
    assert ticked(page) == ["Doe Jon", "Poe Li"]
    assert send(client, page).location == "/deal?players=Doe+Jon,Poe+Li&n=1"


def test_an_ambiguous_table_is_shown_and_can_be_read_either_way(client, paste):
    page = parse(paste("Bob,Sue,Ann\nJoe,Li,Max"))
    assert ticked(page) == ["Bob", "Sue", "Ann", "Joe", "Li", "Max"]
    assert ticked(parse(send(client, page, column=["2", "0"]))) == ["Ann, Bob", "Max, Joe"]


def test_with_no_column_of_names_she_can_choose_one(client, paste):
    page = parse(paste("ID,Grade\n101,95\n102,87"))
    assert text(page.h1) == text(parse(send(client, page)).h1) == "0 players"
    assert ticked(parse(send(client, page, column="0"))) == ["101", "102"]


def test_the_names_can_be_edited_in_the_form_with_its_settings_kept(client, paste):
    form = parse(send(client, parse(paste(GRADEBOOK, score="none")), "[value=edit]")).form
    assert form.textarea.text == "Jon Doe\nAnn Roe\nLi Poe"
    assert client.post("/", data=form_values(form)).location.endswith("Li+Poe&n=1&score=none")


def test_refusals_keep_the_other_cells_out_of_sight(client, paste):
    too_many = send(client, parse(paste(GRADEBOOK, n="20")))
    unreadable = paste(GRADEBOOK + "\x07")
    assert "The most is 17 each" in reason(too_many)
    assert "control character in line 6" in reason(unreadable)
    assert parse(unreadable, 400).textarea.text == GRADEBOOK + "\x07"
    for response in (too_many, unreadable):
        assert [cell for cell in PRIVATE if cell in in_sight(parse(response, 400))] == []


def test_pasted_text_stays_text(paste):
    page = parse(paste('<b>Name</b>\tScore\n<b>Bob</b>\t"><b>9\n{{7*seven}}\t8'))
    assert "<b>Bob</b>" in ticked(page)
    assert not page.select("#check b")


def test_the_check_leads_on_to_groups(client, paste):
    page = parse(paste("Ann\nBob\nCy\nDi", to="groups", size="2"))
    assert send(client, page).location == "/groups?players=Ann,Bob,Cy,Di&size=2"
