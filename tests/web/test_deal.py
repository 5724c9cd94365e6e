import pytest

from tests.helpers import address, hands, names, parse, text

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
        ("score=blackjack&only=AS,KS&n=2&players=Bob&move=sort.rank", ["Blackjack 21"]),
        ("score=blackjack&only=AS,KS&n=1&players=Bob&move=draw.0", ["Total 21"]),
        ("score=blackjack&only=AS,KS,QS&players=Bob&move=sort.rank&move=play.0.2", ["Total 21"]),
        ("score=blackjack&only=AS,KS,QS&players=Bob", ["Total 21"]),
    ],
)
def test_scores(client, query, scores):
    page = parse(client.get(f"/deal?seed=monday&{query}"))
    assert [text(score) for score in page.select(".score")] == scores
