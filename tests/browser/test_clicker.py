"""Page Up and Page Down undo each other, and nothing happens unannounced."""

import random

import pytest

from app.lessons.ready import LESSONS
from tests.browser.teacher import click, hands, linked, press, settle
from tests.helpers import as_sweeps

OPPOSITE = {"PageDown": "PageUp", "PageUp": "PageDown"}
ON_THE_WALL = """() => [
    document.querySelector("#permalink code").textContent,
    [...document.querySelectorAll(".card")].map(card => card.dataset.card).join(),
    [...document.querySelectorAll("#summary, #round, .seat .tally")].map(one => one.textContent),
    Boolean(document.getElementById("reveal")?.checked),
]"""
WITH_A_CLICKER = [key for key in LESSONS if key not in ("card-lab", "the-deck")]
USUAL = ["quick-war", "the-long-run", "random-groups"]


@pytest.mark.parametrize("key", [*USUAL, *as_sweeps(*sorted(set(WITH_A_CLICKER) - set(USUAL)))])
def test_in_a_random_lesson_each_key_undoes_the_other(visit, key):
    page, dice, changes = visit(LESSONS[key].start), random.Random(key), 0
    for _ in range(25):
        if dice.random() < 0.2:
            press(page, dice.choice("no"))
        name, before = dice.choice(["PageDown", "PageDown", "PageUp"]), page.evaluate(ON_THE_WALL)
        press(page, name)
        after = page.evaluate(ON_THE_WALL)
        if after != before:
            changes += 1
            press(page, OPPOSITE[name])
            assert page.evaluate(ON_THE_WALL) == before
            press(page, name)
            assert page.evaluate(ON_THE_WALL) == after
    assert changes


def test_one_page_up_too_many_is_announced_and_page_down_comes_back(visit):
    page = visit("/deal")
    page.goto("/deal?seed=monday")
    press(page, "PageUp")
    assert "previous deal" in page.inner_text("#message")
    press(page, "PageDown")
    assert (linked(page, "seed"), linked(page, "move")) == (["monday"], [])


@pytest.mark.parametrize(
    ("path", "progress"),
    [("move=draw.1&move=sort.rank&at=0", ["Move 2 of 2"]), ("n=1&row=yes&facedown=yes", [])],
)
def test_it_stops_at_the_end_of_a_prepared_game_or_a_row(visit, path, progress):
    page = visit(f"/deal?seed=monday&{path}")
    press(page, *["PageDown"] * 4)
    assert (len(linked(page, "move")), page.locator("#progress").all_inner_texts()) == (2, progress)
    click(page, "#play-on")
    press(page, "PageDown")
    assert len(linked(page, "move")) == 4


def test_the_next_table_is_ready_before_it_is_wanted(visit):
    page = visit("/deal?seed=monday")
    with page.expect_response("**/*move=draw.0&move=draw.1") as ahead:
        press(page, "PageDown")
    ahead.value.finished()
    page.context.set_offline(True)
    press(page, "PageDown")
    assert hands(page) == ["3D 6S JH 4C", "KD 2S 8D 9H"]


def test_quick_clicks_on_redo_each_count(visit):
    page = visit(f"/deal?seed=monday{'&move=draw.0' * 5}&at=0")
    page.click("#redo", click_count=4)
    settle(page)
    assert linked(page, "at") == ["4"]


def test_after_a_reload_a_button_brings_the_deal_back_and_covers_no_card(visit):
    page = visit("/deal")
    press(page, "PageDown")
    played = hands(page)
    page.reload()
    message, felt = (page.locator(part).bounding_box() for part in ("#message", ".felt"))
    assert message["y"] + message["height"] <= felt["y"] + 1
    click(page, "#go-back")
    assert hands(page) == played
