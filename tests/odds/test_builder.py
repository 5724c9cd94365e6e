"""The odds panel's builder, as a browser with no script uses it."""

import pytest

from tests.helpers import address, cases, form_values, parse, text

START = "/deal?n=0&seed=a&panel=odds"


def send(client, page, **changes):
    form = page.select_one("#ask")
    response = client.get(address(form["action"], **form_values(form) | changes))
    if response.status_code == 303:
        response = client.get(response.location)
    return parse(response, response.status_code if response.status_code == 400 else 200)


def fraction(page):
    return text(page.select_one(".fraction b"))


def test_one_card_is_one_field(client):
    page = send(client, parse(client.get(START)), words1="a heart or a face card")
    assert fraction(page) == "22/52"
    assert page.select_one("#permalink")["href"].endswith("event=a+heart+or+a+face+card&seed=a")
    assert not send(client, page, words1="").select(".fraction")


def test_a_question_is_built_a_row_at_a_time(client):
    page = send(client, parse(client.get(START)), draw=5, words1="kings")
    assert page.select("#builder[open]")
    page = send(client, page, test1="exactly 3 are", add="yes")
    page = send(client, page, test2="exactly 2 are", words2="twos", add="yes")
    page = send(client, page, test3="exactly 2 are", words3="aces", remove=2)
    page = send(client, page)
    assert (fraction(page), page.select("#builder[open]")) == ("24/2,598,960", [])


def test_the_rows_read_downward(client):
    rows = {"test1": "card 3 is", "joint2": "given", "test2": "card 1 is", "test3": "card 2 is"}
    words = dict.fromkeys(["words1", "words2", "words3"], "an ace")
    page = send(client, parse(client.get(START)), draw=3, **rows, **words)
    assert "= 1/25" in text(page.select_one(".fraction"))
    assert [text(option) for option in page.select("#joint-3 option")] == ["and", "given"]
    assert "join it by 'and'" in text(send(client, page, joint3="or").select_one("#reason"))


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("a heart and a king", "its own condition"),
        ("a king and a queen", "its own condition"),
        ("one pair", "once 5 cards are drawn"),
        ("different colors", "same or different suits, colors or ranks"),
        ("two hearts", "belongs in the menu before it"),
    ],
)
def test_advice_fits_a_question_that_already_draws_several_cards(client, words, advice):
    page = send(client, parse(client.get(START)), draw=5, test1="all are", words1=words)
    reason = text(page.select_one("#reason"))
    assert (advice in reason, "number of cards" in reason) == (True, False)
    for offer in page.select(".readings a"):
        assert client.get(offer["href"]).status_code == 303


def test_two_cards_in_one_row_are_parted_by_a_click(client):
    page = send(
        client, parse(client.get(START)), draw=2, test1="all are", words1="an ace and a king"
    )
    page = parse(client.get(page.select_one(".readings a")["href"], follow_redirects=True))
    assert "= 8/663" in text(page.select_one(".fraction"))


def test_different_colors_is_on_the_menu(client):
    page = send(client, parse(client.get(START)), draw=2, test1="different colors")
    assert "= 26/51" in text(page.select_one(".fraction"))


@pytest.mark.parametrize(
    "event",
    [
        *(case["event"] for case in cases("questions")[::3]),
        "2 cards with replacement: all are red; or all are black",
        "a heart, and then an ace, with replacement",
        "a king given that it is a face card",
        "What are the odds of drawing a king?",
    ],
)
def test_a_saved_link_opens_with_the_same_choices(client, event):
    page = parse(client.get(address(n=0, seed="a", panel="odds", event=event)))
    again = send(client, page)
    for part in ("#panel-title", ".fraction"):
        assert text(again.select_one(part)) == text(page.select_one(part))


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("What is the probability of drawing a king?", "That is a sentence"),
        ("two hearts", "First change “card”"),
        ("four suits", "that counts cards"),
        ("at least one ace", "'exactly 1' or 'none'"),
        ("king then queen", "'card 1 is' and 'card 2 is'"),
        ("king given face", "joined by 'given'"),
        ("an ace and a king", "'exactly 1 is' takes them in any order"),
        ("a full house", "once 5 cards are drawn"),
        ("harts", "did you mean hearts?"),
        ("<b>x", "unknown word"),
    ],
)
def test_a_field_points_to_the_control_for_what_it_got(client, words, advice):
    page = send(client, parse(client.get(f"{START}&event=red")), words1=words)
    assert advice.lower() in text(page.select_one("#reason")).lower()
    assert page.select_one("[aria-invalid]")["value"] == words
    assert not page.select(".fraction")


def test_a_doubt_is_settled_in_its_own_row(client):
    rows = {"test1": "card 1 is", "words1": "red", "test2": "card 2 is", "words2": "not a red king"}
    page = send(client, parse(client.get(START)), draw=2, **rows)
    assert page.select_one("[aria-invalid]")["name"] == "words2"
    page = parse(client.get(page.select_one(".readings a")["href"], follow_redirects=True))
    assert "the second card is not (a red king)" in text(page.select_one("#panel-title"))


@pytest.mark.parametrize(
    "table", ["n=0", "n=3", "n=9&decks=2", "n=2&only=face", "n=3&mix=20+hearts,13+spades"]
)
@pytest.mark.parametrize("event", ["red", "ace then red", "3 cards: at least 1 is a king"])
def test_one_click_simulates_the_question_with_the_same_chance(client, table, event):
    link = f"/deal?{table}&seed=a&panel=odds&event={event}"
    odds = client.get(f"/api{link}").json["odds"]
    trials = parse(client.get(link)).select_one("#to-trials")["href"]
    top, _, bottom = client.get(f"/api{trials}").json["marked"]["exact"].partition("/")
    assert int(top) * odds["unseen"] == int(bottom or 1) * odds["matching"]
    assert text(parse(client.get(trials)).select_one("#marked b")) == "Yes:"


def test_a_dealt_table_says_so_and_offers_the_whole_deck(client):
    page = parse(client.get("/deal?seed=a&panel=odds&event=red"))
    assert "From the 46 cards not yet seen, what is" in text(page.select_one("#panel-title"))
    assert fraction(parse(client.get(page.select_one("#full-deck")["href"]))) == "26/52"
