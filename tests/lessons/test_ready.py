"""The ready lessons: on the front page, on the wall and in their notes."""

import re
from itertools import pairwise
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from app.teaching.lessons.ready import LESSONS
from tests.helpers import address, form_values, hands, parse, reason, text

# For each question that the table answers too, the figures that both must show.
COMPUTED = {
    "the-deck": ["13 of 52", "12 of 52", "22"],
    "live-odds": ["4/52 1/13", "3/51", "4/52", "1/221", "4/40"],
    "whole-hands": ["1,287 2,598,960", "34.1%", "24"],
    "the-long-run": ["", "25%", ""],
    "rare-hands": ["", "0.197% 0.392%", ""],
    "sample-means": ["", "1.18", "0.683"],
    "is-this-game-fair": ["", "5/13", ""],
    "waiting-for-an-ace": ["", "53/5", "15.1%"],
    "randomization-test": ["17.5", "2.45%", "4.90%"],
}


def follow(client, page, link):
    return parse(client.get(page.select_one(link)["href"]))


def press(client, page, way="forward"):
    link = page.select_one("#lesson")[f"data-{way}"]
    return parse(client.get(link)) if link else None


def on_the_table(page):
    """The text that the class can see, but for the lesson's own words."""
    page = page.main.__copy__()
    is_hidden = page.select("#reveal:not([checked])")
    for part in page.select("#lesson, #builder" + (", .answer" if is_hidden else "")):
        part.extract()
    return text(page)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_clicker_teaches_each_to_its_end_and_goes_back_to_its_start(client, lesson):
    front = parse(client.get("/"))
    assert "seed" not in lesson.address
    pages = [follow(client, front, f'a[href$="lesson={lesson.key}.1"]')]
    while page := press(client, pages[-1]):
        pages.append(page)
    answered = [page for page in pages if page.select("#lesson-answer")]
    notes = text(follow(client, front, f'a[href="/lessons/{lesson.key}"]'))
    for question, page in zip(lesson.questions, answered, strict=True):
        assert [text(one) for one in page.select(".words p")] == [question.asks, question.answer]
        assert (question.asks in notes, question.answer in notes) == (True, True)

    figures = COMPUTED.get(lesson.key, [])
    for number, some in enumerate(figures):
        for figure in re.split(r"(?<!of) (?!of)", some):
            assert figure in lesson.questions[number].answer
            assert figure in on_the_table(answered[number])
    for number, figure in enumerate(figures):
        earlier = pages[: pages.index(answered[number])] if figure.endswith("%") else []
        assert not any(f"chance ≈ {figure}" in on_the_table(page) for page in earlier)

    for page, later in pairwise(pages):
        assert text(later.body) != text(page.body)
        assert text(press(client, later, "back").main) == text(page.main)
    assert press(client, pages[0], "back") is None


def test_a_hands_on_question_keeps_the_classes_work(client):
    page = parse(client.get(f"{LESSONS['selection-sort'].start}&seed=a&move=show&move=swap.0.0.5"))
    work = hands(page)
    while page := press(client, page):
        assert hands(page) == work


def test_an_answer_that_needs_its_own_table_gets_it_and_goes_with_the_next_move(client):
    page = press(client, parse(client.get(f"{LESSONS['whole-hands'].start}&seed=a&move=draw.0")))
    assert "1,287/2,598,960" in on_the_table(page)
    form = page.select_one("#moves")
    page = parse(client.get(address(**form_values(form, "#draw-0"))))
    assert page.select("#lesson-question")
    assert not page.select("#lesson-answer, #reveal[checked]")


def test_the_arrows_go_from_question_to_question(client):
    page = follow(client, parse(client.get(LESSONS["live-odds"].start)), "#next-question")
    page = follow(client, page, "#next-question")
    assert (hands(page), "We shuffle" in text(page.select_one("#lesson"))) == (["AH"], True)
    assert hands(follow(client, page, "#previous-question")) == [""]


@pytest.mark.parametrize(
    ("changes", "stays"),
    [({}, True), ({"trials": "7"}, True), ({"mix": "36 red, 12 black"}, False)],
)
def test_another_study_drops_the_lessons_words_and_does_what_the_form_shows(client, changes, stays):
    page = follow(client, parse(client.get(LESSONS["randomization-test"].start)), "#next-question")
    values = form_values(page.select_one("#experiment")) | {"atmost": "15"}
    page = parse(client.get(address("/trials", **values | changes)))
    assert bool(page.select("#lesson-question")) == stays
    assert re.findall(r"\d+", text(page.select_one("#marked b"))) == ["15", "21"]


def moves_at(page):
    return parse_qs(urlsplit(page.select_one("#permalink")["href"]).query).get("move", [])


def after_her_moves(client, key, question, moves):
    """Reach a question by the clicker, and then make some moves by hand."""
    page = parse(client.get(f"{LESSONS[key].start}&seed=a"))
    while text(page.select_one("#lesson-question")) != LESSONS[key].questions[question - 1].asks:
        page = press(client, page)
    for move in moves.split():
        hidden = [(one["name"], one["value"]) for one in page.select("#moves > input")]
        page = parse(client.get(f"/deal?{urlencode([*hidden, ('move', move)])}"))
    return page


@pytest.mark.parametrize(
    ("key", "question", "hers", "at_the_answer"),
    [
        ("place-value-war", 3, "round", "sort.rank round"),
        ("selection-sort", 1, "show.0.2 show.0.3 hide.0.2", "show.0.2 show.0.3 hide.0.2"),
        ("python", 2, "draw.1", "draw.1"),
        ("bob-and-sue", 2, "draw.1", "draw.1 draw.0"),
        ("a-rigged-deck", 1, "draw.0 draw.0", "draw.0 " * 5),
        ("live-odds", 2, "draw.0 draw.0", "draw.0"),
    ],
)
def test_a_questions_moves_are_never_made_twice(client, key, question, hers, at_the_answer):
    page = after_her_moves(client, key, question, hers)
    while not page.select("#lesson-answer"):
        page = press(client, page)
    assert moves_at(page) == at_the_answer.split()


def test_her_moves_in_one_question_do_not_stop_those_of_the_next(client):
    page = after_her_moves(client, "bob-and-sue", 1, "draw.0")
    for _ in range(4):
        page = press(client, page)
    assert moves_at(page) == ["draw.0", "draw.0", "draw.1"]


def test_a_rematch_plays_its_first_round(client):
    page = press(client, press(client, after_her_moves(client, "place-value-war", 3, "")))
    assert press(client, follow(client, page, "#new-deal")) is None


@pytest.mark.parametrize(("players", "stays"), [("Owls,Hawks", True), ("Owls,Hawks,Jays", False)])
def test_renaming_the_teams_keeps_the_lesson(client, players, stays):
    page = parse(client.get(LESSONS["place-value-war"].start.replace("Left,Right", players)))
    assert bool(page.select("#lesson")) == stays


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [("live-odds", "an+ace", "a+king"), ("the-deck", "hearts", "red"), ("poker", "n=5", "n=4")],
)
def test_another_question_or_setup_leaves_the_lesson(client, key, old, new):
    page = parse(client.get(LESSONS[key].start.replace(old, new)))
    assert not page.select("#lesson")
    assert "lesson" not in page.select_one("#permalink")["href"]


def test_a_blank_field_in_the_labs_lesson_is_explained(client):
    page = parse(client.get("/card?rank=&suit='c'&lesson=card-lab.1"))
    assert "The rank was blank" in text(page.select_one(".taken"))


def test_place_value_war_is_shared_and_linked_with_its_swapping(client):
    page = parse(client.get(LESSONS["place-value-war"].start))
    shared = text(follow(client, page, "#share").select_one("#share-link"))
    assert parse(client.get(shared)).select("#prompt")
    assert follow(client, page, "#permalink").select("#prompt")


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
