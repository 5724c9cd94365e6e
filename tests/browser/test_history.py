"""One history for a lesson's steps and the teacher's moves, and one switch for the answers."""

import random
from urllib.parse import parse_qs, urlsplit

import pytest

from app.teaching.lessons.ready import LESSONS
from tests.browser.teacher import click, hands, linked, press, settle
from tests.helpers import as_sweeps

WALL = """() => [...document.querySelectorAll(".seat .card, .tally, .words p, #round")]
    .map(one => one.dataset.card ?? one.textContent)"""
HER_MOVES = "#moves :is(.hand button[name=move], .draw, .tally, #next-round):not([aria-disabled])"


def made(page):
    return parse_qs(urlsplit(page.get_attribute("#permalink", "href")).query).get("move", [])


@pytest.mark.parametrize(
    "key",
    [
        "place-value-war",
        *as_sweeps("bob-and-sue", "python", "selection-sort", "quick-war", "live-odds"),
    ],
)
@pytest.mark.parametrize("seed", [0, *as_sweeps(1, 2)])
def test_page_up_takes_back_whatever_came_last_and_page_down_makes_it_again(visit, key, seed):
    """The model is a list of what the wall has shown, and a place in it."""
    dice, page = random.Random(seed), visit(LESSONS[key].start)

    def wall():
        return page.evaluate(WALL), made(page), linked(page, "lesson")

    shown, at = [wall()], 0
    for _ in range(40):
        act = dice.choice(["PageDown", "PageDown", "PageUp", "PageUp", "move"])
        is_in_the_lesson = page.get_attribute("#lesson", "data-forward")
        if act == "PageUp":
            press(page, act)
            at = max(at - 1, 0)
        elif act == "PageDown" and at + 1 < len(shown) and is_in_the_lesson:
            press(page, act)
            at += 1
        elif is_in_the_lesson:
            ids = page.locator(HER_MOVES).evaluate_all("all => all.map(one => one.id)")
            press(page, act) if act == "PageDown" else click(page, f"#{dice.choice(ids)}")
            at += 1
            shown[at:] = [wall()]
        assert wall() == shown[at]


def test_a_star_that_was_undone_never_comes_back(visit):
    page = visit(LESSONS["place-value-war"].start)
    click(page, "#point-0")
    press(page, "PageDown")
    click(page, "#undo")
    press(page, "PageUp")
    assert (made(page), page.inner_text("#point-0")) == ([], "0")

    page = visit("/deal?n=1&rounds=yes")
    click(page, "#point-0")
    click(page, "#undo")
    with page.expect_navigation():
        page.click("#permalink")
    press(page, "PageDown")
    assert linked(page, "move") == ["round"]


def test_the_banner_and_the_screen_reader_obey_the_switch(visit):
    page = visit(LESSONS["live-odds"].start)
    press(page, "PageDown", "o")
    click(page, "#move-cards")
    assert not page.is_visible("#lesson-answer")
    assert "4/52" not in page.text_content("#said")

    page = visit(LESSONS["blackjack"].start)
    for key, is_shown in [("PageDown", True), ("o", False), ("o", True)]:
        press(page, key)
        assert page.is_visible("#lesson-answer") == is_shown

    page = visit("/trials?n=1&event=hearts&atleast=1&trials=0&answer=hidden")
    press(page, "PageDown")
    assert "1/4" not in page.text_content("#said")
    press(page, "o")
    assert "1/4" in page.text_content("#said")


def test_all_the_teams_of_a_lesson_can_be_renamed(visit):
    page = visit(LESSONS["high-card"].start)
    press(page, "PageDown", "PageDown")
    before = hands(page)
    with page.expect_navigation():
        page.click("#change-setup")
    page.fill("#players", "Owls, Foxes, Bears, Hawks, Otters, Wolves")
    with page.expect_navigation():
        page.click(".go .primary")
    assert (hands(page), page.is_visible("#lesson")) == (before, True)


def test_hidden_odds_are_revealed_before_each_draw(visit):
    page = visit("/deal?n=0&players=Class&panel=odds&event=red&answer=hidden")
    press(page, "PageDown")
    assert (page.is_checked("#reveal"), linked(page, "move")) == (True, [])
    press(page, "PageDown")
    assert (page.is_checked("#reveal"), linked(page, "move")) == (False, ["draw.0"])


def test_a_game_outlasts_any_number_of_reloads_and_a_stray_press(visit):
    page = visit("/deal?n=1&rounds=yes")
    press(page, "PageDown", "PageDown")
    game = hands(page)
    for _ in range(23):
        page.reload()
        settle(page)
    press(page, "PageDown", "PageUp", "PageUp")
    assert (hands(page), page.inner_text("#round b")) == (game, "3")


def test_a_game_outlasts_a_reload_while_the_server_was_down(visit):
    from playwright.sync_api import Error

    page = visit("/deal?n=1&rounds=yes")
    press(page, "PageDown")
    game = hands(page)
    page.route("**/*", lambda route: route.abort())
    with pytest.raises(Error):
        page.reload()
    page.wait_for_timeout(200)
    page.unroute("**/*")
    page.reload()
    press(page, "PageUp")
    assert hands(page) == game


def test_a_stacked_card_goes_to_the_short_hand(visit):
    page = visit("/deal?hands=9S+9D+9C+4S+4D;+AH+KH+QH+JH&top=10H&score=poker&best=yes")
    press(page, "PageDown")
    assert hands(page)[1] == "AH KH QH JH 10H"


def test_slow_clicks_on_one_card_play_it(visit):
    page = visit("/deal?n=1&facedown=yes")
    for _ in range(3):
        page.evaluate("window.now += 500")
        page.locator(".hand button").first.click()
        settle(page)
    assert linked(page, "move") == ["show.0.0", "play.0.0"]


def test_the_card_lab_keeps_full_screen(visit):
    page = visit("/card")
    press(page, "f")
    page.wait_for_function("() => document.fullscreenElement")
    click(page, ".examples a")
    page.fill("[name=rank]", "99")
    press(page, "Enter")
    assert "99" in page.inner_text("#call")
    assert page.evaluate("Boolean(document.fullscreenElement)")


GAPS = """() => {
    const ink = (one) => {
        const range = document.createRange();
        range.selectNodeContents(one);
        return (one.matches(".name") ? range : one).getBoundingClientRect();
    };
    const gap = (a, b) => Math.hypot(Math.max(a.left - b.right, b.left - a.right, 0),
        Math.max(a.top - b.bottom, b.top - a.bottom, 0));
    const seats = [...document.querySelectorAll(".seat")]
        .map(seat => [...seat.querySelectorAll(".name, .card, .draw")].map(ink));
    const between = (some, others) => some.flatMap(a => others.map(b => gap(a, b)));
    return seats.map(own => [Math.max(...between(own, own)),
        Math.min(...between(own, seats.filter(seat => seat !== own).flat()))]);
}"""


def test_in_a_class_each_seat_is_one_unit_and_each_name_can_be_read(visit):
    some = ["Li Wu", "Muhammad Abdul-Rahman", "Alexandria Montgomery-Smyth", "Amara Okafor"]
    some += ["Wolfgang Mohammed Wambugu", "Sebastian Kowalski", "Charlotte Williams"]
    page = visit("/deal?n=1&players=" + ",".join((some * 5)[:30]), (1280, 720))
    assert [gaps for gaps in page.evaluate(GAPS) if gaps[0] >= gaps[1]] == []
    sizes = "all => all.map(one => parseFloat(getComputedStyle(one).fontSize))"
    assert min(page.locator(".name").evaluate_all(sizes)) >= 18
    is_whole = "all => all.every(one => one.scrollHeight <= one.clientHeight + 3)"
    assert page.locator(".name").evaluate_all(is_whole)
