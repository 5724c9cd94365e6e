"""The check of a pasted class list."""

import re

import pytest

from app.address.names import write_names
from tests.helpers import cases, form_values, names, parse, reason, text
from tools.harness.pastes import posts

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
        (text(p.select_one(".name")), p.label.input.has_attr("checked"))
        for p in page.select(".person")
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
    assert "Row 4 is ticked" in text(
        parse(send(client, page, person=["2", "3"])).select_one("#reason")
    )
    assert "Scribe" in page.select_one("details").text
    assert [cell for cell in PRIVATE if cell in in_sight(page)] == []


PASTES = [
    case
    for file in ("exports", "class-lists", "pastes", "class-pastes", "note-cells")
    for case in cases(file)
    if "names" in case
]


@pytest.mark.parametrize("case", PASTES, ids=lambda case: case["case"])
def test_what_the_check_shows_is_what_is_seated(client, paste, case):
    response = paste(case["text"])
    if response.status_code == 200:
        assert ticked(parse(response)) == case["names"]
        assert [word for word in case.get("private", []) if word in in_sight(parse(response))] == []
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
        ("Note: Ann, Joe", True),
        ("Ann, 7, Joe", True),
        ("Ann, Joe (IEP), Li", True),
        ("Sam (tall), Sam (short)", True),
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
    assert ticked(parse(send(client, page, column="-1"))) == "Bob Sue Ann Joe Li Max".split()
    assert ticked(parse(send(client, page, column=["2", "0"]))) == ["Ann Bob", "Max Joe"]


def test_with_no_column_of_names_she_can_choose_one(client, paste):
    page = parse(paste("ID,Grade\n101,95\n102,87"))
    assert text(page.h1) == text(parse(send(client, page)).h1) == "0 players"
    assert ticked(parse(send(client, page, column="0"))) == ["101", "102"]


def test_a_name_can_be_typed_over_and_a_row_added(client, paste):
    changes = {"name-1": " Jonny  Doe", "name-3": "Kim", "person": ["1", "3"], "added": ["Al", ""]}
    page = parse(send(client, parse(paste(GRADEBOOK, score="none")), "#add-row", **changes))
    assert (ticked(page), text(page.h1)) == (["Jonny Doe", "Kim"], "3 players")
    assert send(client, page).location == "/deal?players=Jonny+Doe,Kim,Al&n=1&score=none"


@pytest.mark.parametrize(
    ("players", "step", "expected"),
    [
        ("Group 1\nAl\nBo\n\nGroup 2\nCy", {"person": ["1", "2", "4"]}, "Al,Bo,Cy"),
        ("Name\tScore\t\tName\tScore\nAl\t6\t\tCy\t7\nBo\t7", {"column": "-1"}, "Al,Cy,Bo"),
        (
            "Voornaam;Tussenvoegsel;Achternaam\nMira;van;Talvik\nOwen;;Brask",
            {"column": ["0", "1", "2"]},
            "Mira+van+Talvik,Owen+Brask",
        ),
    ],
)
def test_a_rare_layout_is_mended_in_a_step(client, paste, players, step, expected):
    page = parse(send(client, parse(paste(players)), "#add-row", **step))
    assert send(client, page).location == f"/deal?players={expected}&n=1"


@pytest.mark.parametrize(
    "players",
    [
        "Jon\tDoe\nAnn\tRoe",
        "Jon,Doe,95\nAnn,Roe,87",
        "1\tJon\tDoe\tjon@example.org\n2\tAnn\tRoe\tann@example.org",
        "Name\t\tScore\nJon\tDoe\t60\nAnn\tRoe\t70",
        "Nimi,Surname\nJon,Doe\nAnn,Roe",
    ],
)
def test_a_second_column_is_joined_only_by_a_click(client, paste, players):
    page = parse(paste(players))
    assert len(set(in_sight(parse(paste(players))).split()) & {"Jon", "Doe"}) == 1
    page = parse(send(client, page, "#join-next"))
    assert send(client, page).location == "/deal?players=Jon+Doe,Ann+Roe&n=1"


@pytest.mark.parametrize(
    ("row", "shown", "whole"),
    [
        ("Xin Yi WONG", "Xin Yi", "Xin Yi WONG"),
        ("Ada van der berg", "Ada", "Ada van der berg"),
        ("Robert (Bob) Poe", "Robert", "Robert Poe"),
        ("Sam 2", "Sam", "Sam 2"),
        ("Poe, Li", "Poe", "Poe, Li"),
    ],
)
def test_a_word_in_doubt_is_held_back_until_one_click_restores_it(client, paste, row, shown, whole):
    page = parse(paste(f"Jon Doe\nAnn Roe\n{row}"))
    assert (ticked(page)[2], whole in in_sight(page.__copy__())) == (shown, False)
    page = parse(send(client, page, ".restore"))
    assert (ticked(page)[2], page.select(".restore")) == (whole, [])
    assert names(parse(client.get(send(client, page).location)))[2] == whole


@pytest.mark.parametrize(
    "players",
    ["Al Roe\tBo Doe\nCy Poe\tDi Low", "Name,Mark,Name\nAl Roe,4,Bo Doe\nCy Poe,5,Di Low"],
)
def test_people_side_by_side_are_asked_about(client, paste, players):
    page = parse(send(client, parse(paste(players)), "#every-cell"))
    assert ticked(page) == ["Al Roe", "Bo Doe", "Cy Poe", "Di Low"]


def test_arabic_commas_part_names(paste):
    assert ticked(parse(paste("محمد علي، فاطمة حسن"))) == ["محمد علي", "فاطمة حسن"]


def test_a_downloaded_class_pastes_back_exactly(client, paste):
    odd = ["Name", "Doe, Jon", "Sam (tall)", "Owen ADHD", "Total 2", "1. Al", "Sam (tall)", '"Q"']
    response = paste("\r\n".join(["\ufeffCard Table class: one name on each line", *odd, ""]))
    assert names(parse(client.get(response.location))) == odd


def test_a_name_typed_after_a_comma_is_one_more_player(paste):
    page = parse(paste("Doe, Jon\nSue, Tom,Al", filled='"Doe, Jon",Sue'))
    assert ticked(page) == ["Doe, Jon", "Sue", "Tom", "Al"]


def test_seating_nobody_says_so(client, paste):
    page = parse(send(client, parse(paste(GRADEBOOK)), person=[]))
    assert "Nobody is ticked" in text(page.select_one("#reason"))


def test_after_a_refusal_only_a_fold_with_something_set_is_open(paste):
    folds = parse(paste("Al", n="x", style="large"), 400).select("form > details")
    assert [fold.has_attr("open") for fold in folds] == [False, True]


def test_a_gradebook_that_passes_the_check_can_be_seated(client, paste):
    rows = [f"Student {'x' * (row % 26 + 1)},{'95,' * 261}" for row in range(195)]
    page = parse(paste("\n".join(["Name,Quiz", *rows]), decks="4"))
    assert len(names(parse(client.get(send(client, page).location)))) == 195


def test_a_key_that_is_not_utf_8_is_refused(client):
    assert "not UTF-8" in reason(client.post("/", data=b"from_form=1&players=a%0Ab&%ff=1"))


@pytest.mark.sweep
def test_no_post_makes_a_huge_page(client):
    for name, body in posts():
        response = client.post("/", data=body)
        assert (response.status_code < 500, len(response.data) <= 2_000_000) == (True, True), name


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
    page = parse(paste("Ann\nBob\nCy\nDi", to="groups", size="2", n=""))
    assert send(client, page).location == "/groups?players=Ann,Bob,Cy,Di&size=2"


@pytest.mark.parametrize("typed", ["Amy, Ben, Cara\nDev, Eli, Flo", "Amy, Ben, Zoë,\nDev, Eli"])
def test_names_with_commas_on_two_lines_are_never_one_player_each(client, paste, typed):
    everyone = parse(send(client, parse(paste(typed)), "#every-cell"))
    assert ticked(everyone) == typed.replace(",", "").split()


def test_one_name_with_two_commas_does_not_split_the_others(paste):
    names = ["King, Martin, Jr", "Doe, Jon", "Roe, Ann"]
    assert ticked(parse(paste("\n".join(names)))) == names


def test_two_rows_that_are_left_with_one_name_say_so(paste):
    page = parse(paste("Amy\nEmma (S)\nEmma (J)\nDev"))
    said = ["another row has this name" in text(person) for person in page.select(".person")]
    assert said == [False, True, True, False]


@pytest.mark.parametrize("case", PASTES, ids=lambda case: case["case"])
def test_a_class_pasted_over_itself_is_read_as_on_an_empty_form(client, paste, case):
    response = paste(case["text"], filled=write_names(case["names"]))
    if response.status_code == 200:
        assert [word for word in case.get("private", []) if word in in_sight(parse(response))] == []
        response = send(client, parse(response))
    assert names(parse(client.get(response.location))) == case["names"]


FILLED = ["Ann Roe", "Jon Doe", "Li Poe", "Max Low"]


@pytest.mark.parametrize(
    ("typed", "added"),
    [
        ("Ann Roe,A\nJon Doe,Gifted\nLi Poe,IEP\nMax Low,", []),
        ("Ann Roe, IEP\nJon Doe\nLi Poe\nMax Low", []),
        ("Ann Roe, Nut allergy\nJon Doe, 85\nLi Poe\nMax Low", []),
        ("Ann Roe\nJon Doe\nLi Poe\nMax Low, Tom", ["Tom"]),
        ("Ann Roe\nJon Doe\nLi Poe\nMax Low,Tom Vidal (IEP)", ["Tom Vidal"]),
        ("Ann Roe\nJon Doe\nLi Poe\nMax Low\n1029\tNina Roe\t88", ["Nina Roe"]),
        ("Ann Roe\nJon Doe\nLi Poe\nMax Low\nNina Roe Nut allergy", ["Nina Roe"]),
    ],
)
def test_a_filled_form_gains_people_and_never_notes(paste, typed, added):
    assert ticked(parse(paste(typed, filled=",".join(FILLED)))) == FILLED + added


ADDITIONS = [
    ("Nina Roe (IEP)", ["Nina Roe"]),
    ("Nina Roe/IEP", ["Nina Roe"]),
    ("Nina Roe has EpiPen", ["Nina Roe"]),
    ("Nina Roe, IEP", ["Nina Roe"]),
    ("Nina Roe <nina@school.example>", ["Nina Roe"]),
    ("1029\tNina Roe\t88", ["Nina Roe"]),
    ("1029,Nina Roe,88", ["Nina Roe"]),
    ("Nina Roe has asthma\tPass", ["Nina Roe"]),
    ("Nina Roe, Omar Diaz", ["Nina Roe", "Omar Diaz"]),
    ("Last name,First name,Plan\nRoe,Nina,IEP\nDiaz,Omar,", ["Nina Roe", "Omar Diaz"]),
    ("Card Table class: one name on each line\nSam (tall)", ["Sam (tall)"]),
]


@pytest.mark.parametrize(("pasted", "added"), ADDITIONS)
def test_add_someone_is_read_like_any_paste_and_shown_before_it_is_seated(
    client, paste, pasted, added
):
    response = send(client, parse(paste("\n".join(FILLED))), added=pasted)
    assert ticked(parse(response)) == FILLED + added
    assert {"IEP", "EpiPen", "1029", "88"}.isdisjoint(re.findall(r"\w+", in_sight(parse(response))))
    assert names(parse(client.get(send(client, parse(response)).location))) == FILLED + added


@pytest.mark.parametrize(("pasted", "added"), ADDITIONS)
def test_a_saved_class_has_its_pastes_read_the_same_way(client, pasted, added):
    people = client.post("/names", data={"players": pasted, "classmates": FILLED}).json["people"]
    assert [person["name"] for person in people] == added


@pytest.mark.parametrize(
    ("pasted", "classmates", "people"),
    [
        ("Roe, Nina", ["Doe, Jon", "Poe, Li"], [("Roe, Nina", "")]),
        ("Tom, Al", ["Bob", "Sue"], [("Tom", ""), ("Al", "")]),
        ("Nina\tRoe\nOmar\tDiaz", FILLED, [("Nina", "Nina Roe"), ("Omar", "Omar Diaz")]),
        ("Sam (tall)", FILLED, [("Sam", "Sam (tall)")]),
        ("nina roe", FILLED, [("nina roe", "")]),
        ("Al Wu <a@school.example>; bo@school.example", FILLED, [("Al Wu", ""), ("", "")]),
    ],
)
def test_an_addition_is_read_as_its_class_is_written(client, pasted, classmates, people):
    answer = client.post("/names", data={"players": pasted, "classmates": classmates}).json
    assert [(person["name"], person["whole"]) for person in answer["people"]] == people


def test_what_was_cut_from_an_addition_can_be_restored(client, paste):
    page = parse(send(client, parse(paste("\n".join(FILLED))), added="Sam (tall)"))
    page = parse(send(client, page, ".restore"))
    assert names(parse(client.get(send(client, page).location))) == [*FILLED, "Sam (tall)"]


def test_an_addition_that_cannot_be_read_leaves_the_check_as_it_was(client, paste):
    page = parse(send(client, parse(paste("\n".join(FILLED))), added="Nina\x07 IEP"))
    assert (ticked(page), "IEP" in str(page)) == (FILLED, False)
    assert "control character" in text(page.select_one("#reason"))


def test_a_line_may_begin_with_a_nickname(paste):
    page = parse(paste('"Bobby" Roe (IEP), Jon Doe - nut allergy'))
    assert ticked(page) == ['"Bobby" Roe', "Jon Doe"]


def test_a_refusal_never_quotes_a_paste(paste):
    response = paste('"Bobby Roe (IEP), Jon Doe - nut allergy')
    assert "stray quote in line 1" in reason(response)
    assert {"IEP", "allergy"}.isdisjoint(re.findall(r"\w+", in_sight(parse(response, 400))))


@pytest.mark.parametrize(
    "line", ["R2D2, Bob_1, Sue!", "Ann + Bob, Cy & Di", "The red team, The blue team", "Team #1"]
)
def test_a_typed_line_is_taken_as_it_is(client, paste, line):
    assert names(parse(client.get(paste(line).location))) == line.split(", ")


def test_a_row_in_small_letters_is_held_back_until_it_is_restored(client, paste):
    page = parse(paste("\n".join([*FILLED, "bell hooks"])))
    assert (ticked(page), "hooks" in in_sight(page.__copy__())) == (FILLED, False)
    assert ticked(parse(send(client, page, ".restore"))) == [*FILLED, "bell hooks"]


@pytest.mark.parametrize(("to", "first"), [("", "Deal"), ("groups", "Make groups of")])
def test_after_a_refusal_enter_presses_the_same_button_again(paste, to, first):
    page = parse(paste("Al, Bo", to=to, n="x", size="x", old_groups="seed=a"), 400)
    assert text(page.select_one(".go button")) == first


@pytest.mark.parametrize("empty_row", ["，", "1. ,"])
def test_a_row_with_no_cell_is_no_fault(paste, empty_row):
    assert {"Ann", "Bob"} <= set(ticked(parse(paste(f"Ann,A\n{empty_row}\nBob,B"))))
