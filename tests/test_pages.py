import gzip

import pytest

from app.web import create_app
from tests.helpers import address, cases, hands, names, parse, text

REMAINING = "Number of cards remaining in the deck: "


def test_bob_and_sue(client):
    page = parse(client.get("/deal?players=Bob,Sue&n=3&seed=monday"))
    assert [heading.text for heading in page.select(".seat h2.name")] == ["Bob", "Sue"]
    assert hands(page) == ["3D 6S JH", "KD 2S 8D"]
    assert [text(score) for score in page.select(".seat .score")] == ["Points 20", "Points 23"]
    assert page.select_one("#remaining").text == REMAINING + "46"
    assert "This deal is fixed" in page.text
    assert page.select_one("#new-deal")["href"] == "/deal"


def test_each_load_is_fresh_and_its_link_replays_it(client):
    response = client.get("/deal?n=13")
    page = parse(response)
    assert response.headers["Cache-Control"] == "private, no-cache"
    assert "fixed" not in page.text
    assert hands(parse(client.get("/deal?n=13"))) != hands(page)
    assert hands(parse(client.get(page.select_one("a#permalink")["href"]))) == hands(page)


@pytest.mark.parametrize(
    "query",
    [
        "PLAYERS=+Bob+,+Sue,&N=+3+&Seed=+MONDAY+",
        "players=Bob&players=&players=Sue&seed=monday&seed=Monday&n=3&n=03",
        "seed=monday&n=&only=&decks=&facedown=OFF&score=Points&panel=none&move=&utm_source=%FF",
        "n=３&amp;seed=monday",
    ],
)
def test_untidy_addresses_deal_the_same(client, query):
    assert hands(parse(client.get(f"/deal?{query}"))) == ["3D 6S JH", "KD 2S 8D"]


def test_no_cards(client):
    page = parse(client.get("/deal?n=0"))
    assert [text(hand) for hand in page.select(".hand")] == ["No Cards", "No Cards"]


@pytest.mark.parametrize("panel", ["none", "python", "odds"])
@pytest.mark.parametrize("name", ["<b>Bob</b>", "{{7*7}}", 'x" onclick="y', "</textarea><b>"])
def test_text_stays_text(client, name, panel):
    page = parse(client.get(address(players=name, seed=name, move="draw.0", panel=panel)))
    assert names(page) == [name]
    assert page.select_one("#table")["data-said"].startswith(name)
    assert not page.select(".name *, #python b, [onclick]")
    refusal = parse(client.get(address(players=name, n=name)), 400)
    assert refusal.textarea.text == refusal.select_one("[name=n]")["value"] == name
    assert not refusal.select("b, [onclick]")


def test_only_and_decks_say_what_they_matched(client):
    page = parse(client.get("/deal?only=red+face&decks=2&n=6"))
    assert sorted(" ".join(hands(page)).split()) == sorted("JD QD KD JH QH KH".split() * 2)
    assert text(page.select_one(".notes")) == "6 cards: red face 2 decks, 12 cards in all"


@pytest.mark.parametrize(
    ("query", "scores"),
    [
        ("score=none", []),
        ("facedown=yes&move=show.0.0", []),
        ("facedown=yes&move=show", ["Points 20", "Points 23"]),
        ("score=blackjack", ["Total 19", "Total 20"]),
        ("score=blackjack&move=draw.0", ["Bust 23", "Total 20"]),
        ("score=blackjack&only=AS,KS&n=2&players=Bob", ["Blackjack 21"]),
        ("score=blackjack&only=AS,KS,QS&players=Bob", ["Total 21"]),
    ],
)
def test_scores(client, query, scores):
    page = parse(client.get(f"/deal?seed=monday&{query}"))
    assert [text(score) for score in page.select(".score")] == scores


def test_the_deck_in_order(client):
    page = parse(client.get("/deck"))
    rows = [[card["data-card"] for card in row.select(".card")] for row in page.select("#deck div")]
    assert [(row[0], row[-1], len(row)) for row in rows] == [
        (f"A{suit}", f"K{suit}", 13) for suit in "CDHS"
    ]
    assert page.select_one("#remaining").text == REMAINING + "52"


def deck_order(client, path):
    return " ".join(card["data-card"] for card in parse(client.get(path)).select(".card"))


@pytest.mark.parametrize("case", cases("seeded-deals"), ids=lambda case: ascii(case["seed"]))
def test_the_deck_with_a_seed(client, case):
    path = address("/deck", seed=case["seed"], decks=case["decks"])
    assert deck_order(client, path) == case["order"]


def test_the_deck_shuffled(client):
    assert deck_order(client, "/deck?shuffle=yes") != deck_order(client, "/deck?shuffle=yes")


def form_values(form):
    """What a browser would send."""
    values = {"players": [form.textarea.text]}
    for field in form.select("input:not([type=radio]), input[checked]"):
        values.setdefault(field["name"], []).append(field["value"])
    chosen = form.select_one("option[selected]") or form.option
    return values | {"decks": [chosen.text]}


def test_the_form_leaves_out_defaults(client):
    response = client.post("/", data=form_values(parse(client.get("/")).form))
    assert (response.status_code, response.location) == (303, "/deal")


@pytest.mark.parametrize(
    "path",
    [
        "/deal?players=Ann,Joe,Li&n=2&only=red+face&decks=3&facedown=yes&score=blackjack",
        "/deal?only=hearts&style=large&colors=4&panel=odds&event=face&seed=monday",
        "/deal?players=%22Doe,+Jon%22",
        "/deal?players=Name,Bob,-+Sue",
    ],
)
def test_change_setup_comes_back_to_the_same_table(client, path):
    link = parse(client.get(path)).find("a", string="Change setup")
    form = parse(client.get(link["href"])).form
    assert client.post("/", data=form_values(form)).location == path


def test_the_ready_lessons_work_and_have_no_seed(client):
    links = [link["href"] for link in parse(client.get("/")).select(".lessons a")]
    assert {"/deal?panel=python", "/deal?panel=odds", "/card"} < set(links)
    for link in links:
        assert "seed" not in link
        assert client.get(link).status_code == 200


@pytest.mark.parametrize(
    "path", ["/", "/deal", "/deal/", "/deal?n=x", "/deck", "/card", "/api/deal", "/nowhere"]
)
def test_headers(client, path):
    headers = client.get(path).headers
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "script-src 'self';" in headers["Content-Security-Policy"]
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert not {"X-Frame-Options", "Set-Cookie"} & set(headers.keys())


@pytest.mark.parametrize(
    "path", ["/", "/deal?panel=odds&seed=a&move=draw.0", "/deal?n=30", "/deck", "/card", "/nowhere"]
)
def test_every_link_keeps_a_path_prefix(client, path):
    response = client.get(path, base_url="http://localhost/cards")
    page = parse(response, response.status_code)
    links = [tag[key] for key in ("href", "src", "action") for tag in page.select(f"[{key}]")]
    assert {link.split("/")[1] for link in links} == {"cards"}


def test_styles_are_kept_only_under_their_own_version(client):
    path = parse(client.get("/")).select_one("[rel=stylesheet]")["href"]
    plain, zipped = client.get(path), client.get(path, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in plain.headers["Cache-Control"]
    assert gzip.decompress(zipped.data) == plain.data
    assert "no-cache" in client.get("/static/older/style.css").headers["Cache-Control"]
    assert client.get("/static/older/nothing.css").status_code == 404


def test_even_a_fault_has_a_way_forward():
    app = create_app()
    app.add_url_rule("/fault", "fault", lambda: 1 / 0)
    assert not app.debug
    assert parse(app.test_client().get("/fault"), 500).select_one(".refusal a")["href"] == "/deal"
