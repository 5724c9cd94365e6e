import pytest

from tests.helpers import address, cases, fixes, form_values, names, parse, reason, text


def players(count):
    return ",".join(f"P{number}" for number in range(count))


def from_json(data):
    return [
        [[one["name"], one["card"]["code"]] for one in group["players"]] for group in data["groups"]
    ]


def from_page(page):
    return [
        [
            [text(one.select_one(".name")), one.select_one(".card")["data-card"]]
            for one in group.select("li")
        ]
        for group in page.select(".group")
    ]


@pytest.mark.parametrize("case", cases("groups"), ids=lambda case: case["query"][-30:])
def test_a_seed_deals_the_same_groups_for_good(client, case):
    data = client.get(f"/api/groups?{case['query']}").json
    assert list(data) == ["seed", "url", "groups"]
    assert from_json(data) == from_page(parse(client.get(data["url"]))) == case["groups"]


@pytest.mark.parametrize("size", [2, 3, 4, 7])
def test_nobody_is_alone_and_the_card_tells_the_group(client, size):
    for count in range(2, 53):
        data = client.get(
            address("/api/groups", players=players(count), size=size, seed=count)
        ).json
        groups = [[one["card"] for one in group["players"]] for group in data["groups"]]
        sizes = [len(group) for group in groups]
        assert sum(sizes) == count
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(size, 3))
        tells = [
            {(c["rank"], c["color"] if len(groups) > 13 else "") for c in group} for group in groups
        ]
        assert len(set().union(*tells)) == len(groups) == sum(map(len, tells))
        if len(groups) <= 13 and max(sizes) <= 4:
            assert [[c["suit"] for c in group].count("h") for group in groups] == [1] * len(groups)


@pytest.mark.parametrize(
    ("count", "first", "last"),
    [(1, "Aces", "Aces"), (12, "Aces", "Sixes"), (30, "Red aces", "Black twos")],
)
def test_groups_are_named_by_their_cards(client, count, first, last):
    titles = parse(client.get(address("/groups", players=players(count), size=2))).select(
        ".group h2"
    )
    assert (text(titles[0]), text(titles[-1])) == (first, last)


@pytest.mark.parametrize(
    ("query", "words", "fix"),
    [
        (f"players={players(7)}&groups=4", "someone would be alone", "Make 3 groups"),
        (f"players={players(60)}&groups=27", "only 26 apart", "Make 26 groups"),
        (f"players={players(200)}", "makes 67 groups", "Make groups of 8"),
        (f"players={players(7)}&groups=2&size=3", "Give only one", "Make groups of 3"),
        ("players=Ann&groups=1", "someone would be alone", "Leave out “groups”"),
        ("size=1", "from 2 to 200", "Leave out “size”"),
    ],
    ids=range(6),
)
def test_refusals_and_their_fixes(client, query, words, fix):
    response = client.get(f"/groups?{query}")
    assert words in reason(response) == client.get(f"/api/groups?{query}").json["error"]
    assert parse(client.get(fixes(response)[fix])).select(".group")


def test_with_no_seed_each_load_deals_again(client):
    path = address("/groups", players=players(20))
    page = parse(client.get(path))
    assert from_page(page) != from_page(parse(client.get(path)))
    assert from_page(page) == from_page(parse(client.get(page.select_one("#permalink")["href"])))


def test_the_absent_are_left_out_of_the_groups_and_the_table_but_stay_in_the_class(client):
    whole = "groups?players=Ann,Bob,Cy,Di,Ed,Flo&size=2&seed=a"
    data = client.get(f"/api/{whole}&absent=4,1, 4").json
    assert (
        data["groups"]
        == client.get("/api/groups?players=Ann,Cy,Di,Flo&size=2&seed=a").json["groups"]
    )
    assert data["url"] == "/groups?players=Ann,Bob,Cy,Di,Ed,Flo&absent=1,4&size=2&seed=a"
    page = parse(client.get(data["url"]))
    assert (
        page.select_one("#to-table")["href"]
        == "/deal?players=Ann,Cy,Di,Flo&away=1%3ABob,4%3AEd&n=1"
    )
    form = page.select_one("#roll-form")
    sent = client.get(address(form["action"], **form_values(form))).location
    assert client.get(f"/api{sent}").json == data
    for absent in ("6", "0,1,2,3,4", "-1", "Bob"):
        assert client.get(f"/api/{whole}&absent={absent}").json["parameter"] == "absent"


def test_the_absent_stay_in_the_class_between_groups_the_table_and_the_form(client):
    groups = "/groups?players=Sam,Bob,Sam,Di,Ed&absent=2,3"

    def through_the_form(page, **changes):
        form = parse(client.get(page.select_one("#change-setup")["href"])).form
        return parse(client.post("/", data=form_values(form) | changes, follow_redirects=True))

    page = parse(client.get(groups))
    table = parse(client.get(page.select_one("#to-table")["href"]))
    for one in (table, through_the_form(table), through_the_form(page)):
        assert names(one) == ["Sam", "Bob", "Ed"]
        assert one.select_one("#save-class")["data-players"] == '["Sam", "Bob", "Sam", "Di", "Ed"]'
        assert one.select_one("#to-groups")["href"].startswith(groups)
    assert through_the_form(table, to="groups").select_one("#new-deal")["href"].startswith(groups)
    assert len(names(through_the_form(table, away=[]))) == 5
    assert names(through_the_form(table, players="Al, Jo")) == ["Al", "Jo"]


@pytest.mark.parametrize("split", ["", "&groups=2", "&size=4&seed=a"])
@pytest.mark.parametrize(
    ("changes", "is_kept"),
    [
        ({}, True),
        ({"title": "Lab partners", "decks": "2"}, True),
        ({"players": "Ann, Rob, Cy, Di, Ed, Flo, Gus, Hal"}, True),
        ({"players": "Ann, Bob, Cyrus, Di, Ed, Flo, Gus, Hal"}, True),
        ({"players": "Ann, Bob, Di, Ed, Flo, Gus, Hal"}, True),
        ({"players": "Hal, Gus, Flo, Ed, Di, Cy, Bob, Ann"}, True),
        ({"players": "Ann, Rob, Cy, Di, Ed, Flo, Gus, Hal, Ivy"}, False),
        ({"size": "2"}, False),
        ({"away": []}, False),
    ],
)
def test_nobody_moves_unless_she_changes_who_is_there_or_the_size(client, split, changes, is_kept):
    page = parse(client.get(f"/groups?players=Ann,Bob,Cy,Di,Ed,Flo,Gus,Hal&absent=2&late=4{split}"))
    form = parse(client.get(page.select_one("#change-setup")["href"])).form
    assert form.select_one(".go button")["value"] == "groups"  # It is the one that Enter presses.
    location = client.post("/", data=form_values(form, "[name=to]") | changes).location
    groups = str(from_page(parse(client.get(location)))).replace("Rob", "Bob")
    assert (groups == str(from_page(page)), "late=" in location) == (is_kept, is_kept)


def test_groups_remember_how_the_form_was_set(client):
    chosen = {"n": ["5"], "decks": ["2"], "only": ["red"], "score": ["poker"]}
    values = form_values(parse(client.get("/")).form, "[name=to]") | chosen
    page = parse(client.post("/", data=values | {"players": players(6)}, follow_redirects=True))
    form = parse(client.get(page.select_one("#change-setup")["href"])).form
    assert {key: form_values(form)[key] for key in chosen} == chosen
    assert page.select_one("#to-table")["href"].endswith("n=5&only=red&decks=2&score=poker")


def test_the_table_of_some_groups_deals_as_many_cards_as_fit(client):
    page = parse(client.get(address("/groups", players=players(28), table="n=5&decks=2")))
    table = parse(client.get(page.select_one("#to-table")["href"]))
    assert text(table.select_one("#message")).startswith("Each player has 3 cards")


def test_fixed_groups_keep_their_late_arrivals_through_the_form(client):
    groups = "/groups?players=Ann,Bob,Cy,Di,Ed,Flo,Gus&late=4&seed=a"
    form = parse(client.get(parse(client.get(groups)).select_one("#change-setup")["href"])).form
    assert client.post("/", data=form_values(form, "[name=to]")).location == groups


def test_the_late_join_the_smallest_groups_and_nobody_else_moves(client):
    def cards(places):
        data = client.get(f"/api/groups?players=A,B,C,D,E,F,G,H,I,J&seed=a&{places}").json
        return {
            one["name"]: one["card"]["code"] for group in data["groups"] for one in group["players"]
        }

    before = cards("absent=0,4,9")
    assert cards("late=9,0,4") == before | {"J": "2D", "A": "3D", "E": "AC"}
    assert cards("absent=4,0&late=9") == before | {"J": "2D"}
    for places in ("absent=1&late=1", "late=3", "late=0,1"):
        assert client.get(f"/api/groups?players=A,B,C&{places}").json["parameter"] == "late"


def test_going_to_groups_and_back_keeps_the_setup(client):
    table = "/deal?players=Ann,Bob,Cy&n=5&only=face&decks=2&facedown=yes&score=poker"
    groups = parse(client.get(parse(client.get(table)).select_one("#to-groups")["href"]))
    assert groups.select_one("#to-table")["href"] == table


def test_change_setup_comes_back_to_the_same_groups(client):
    path = address("/groups", players=players(9), size=4, seed="monday").replace("%2C", ",")
    form = parse(client.get(parse(client.get(path)).select_one("#change-setup")["href"])).form
    assert client.post("/", data=form_values(form, "[value=groups]")).location == path
