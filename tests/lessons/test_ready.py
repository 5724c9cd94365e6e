"""The ready lessons: on the front page, on the wall and in their notes."""

import pytest

from app.lessons.ready import LESSONS
from tests.helpers import address, hands, parse, reason, text


def follow(client, page, link):
    return parse(client.get(page.select_one(link)["href"]))


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_can_be_stepped_through_and_back_with_the_same_cards(client, lesson):
    front = parse(client.get("/"))
    assert "seed" not in lesson.address
    page = first = follow(client, front, f'a[href$="lesson={lesson.key}.1"]')
    notes = text(follow(client, front, f'a[href="/lessons/{lesson.key}"]'))
    for question in lesson.questions:
        assert text(page.select_one("#lesson-question")) == question.asks
        assert question.answer not in text(page)
        assert (question.asks in notes, question.answer in notes) == (True, True)
        assert hands(page) == hands(first)
        if question is not lesson.questions[-1]:
            page = follow(client, page, "a#next-question")
    while page.select("a#previous-question"):
        page = follow(client, page, "a#previous-question")
    assert text(page.main) == text(first.main)


def test_the_odds_lesson_gives_the_answers_in_its_notes(client):
    start = f"/api{LESSONS['live-odds'].start}&seed=a"
    for moves, odds in [
        ("", [4, 52]),
        ("draw.0", [3, 51]),
        ("draw.0&move=play.0.0&move=return", [4, 52]),
    ]:
        assert list(client.get(f"{start}&move={moves}").json["odds"].values()) == odds


@pytest.mark.parametrize("path", ["/deal", "/deck", "/trials", "/groups"])
def test_a_title_stays_text_and_stays_in_the_link(client, path):
    page = parse(client.get(address(path, title=" <b>Who</b>\n wins? ", lesson="3")))
    assert text(follow(client, page, "#permalink").select_one("#title")) == "<b>Who</b> wins?"
    assert "the most is 120" in reason(client.get(address(path, title="x" * 121)))


@pytest.mark.parametrize("panel", ["none", "odds", "python"])
def test_two_mystery_decks_look_alike_until_they_are_revealed(client, panel):
    common = f"/deal?n=0&seed=a&mystery=yes&event=red&score=blackjack&panel={panel}"
    fair, rigged = (parse(client.get(common + deck)) for deck in ("", "&mix=52+red&top=AH"))
    assert text(fair) == text(rigged)
    revealed = follow(client, rigged, "#reveal-deck")
    assert "52 cards: 52 red" in text(revealed)
    assert follow(client, revealed, "#new-deal").select("#reveal-deck")
