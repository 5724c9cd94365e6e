"""Page Down and Page Up move through the steps of what is on the wall, and never leave it."""

import pytest

from app.teaching.lessons.ready import LESSONS, SCRIPTS
from tests.browser.teacher import click, hands, linked, press, settle
from tests.helpers import as_sweeps

USUAL = ["live-odds", "the-deck", "card-lab", "random-groups"]


@pytest.mark.parametrize("key", [*USUAL, *as_sweeps(*sorted(set(LESSONS) - set(USUAL)))])
def test_a_lesson_is_taught_with_two_keys(visit, key):
    page, walls, answers = visit(LESSONS[key].start), [], []
    for step in SCRIPTS[key][1:-1]:
        walls.append(page.inner_text("#table, #wall"))
        press(page, "PageDown")
        answers += page.locator("#lesson-answer:visible").all_inner_texts()
        assert page.locator("#reveal:checked").count() == step.is_revealed
    assert answers == [question.answer for question in LESSONS[key].questions]
    for wall in reversed(walls):
        press(page, "PageUp")
        assert page.inner_text("#table, #wall") == wall
    press(page, "PageUp")
    assert "start of the lesson" in page.inner_text("#message")


@pytest.mark.sweep
def test_after_the_last_answer_it_plays_the_table_and_page_up_comes_back(visit):
    page = visit(LESSONS["whole-hands"].start)
    press(page, *["PageDown"] * 8)  # The hidden odds are revealed before the second draw.
    assert (len(linked(page, "move")), page.locator("#lesson-answer").count()) == (2, 0)
    press(page, "PageUp", "PageUp")
    assert (hands(page), page.inner_text("#lesson-answer")[-3:]) == ([""], "24.")


@pytest.mark.sweep
def test_o_and_the_clicker_reveal_on_the_deck(visit):
    page = visit("/deck?event=hearts")
    for key, is_shown in [("o", False), ("PageDown", True), ("PageUp", False), ("o", True)]:
        press(page, key)
        assert page.locator(".notes .answer").is_visible() == is_shown


def test_page_up_stops_at_the_start_of_a_deal(visit):
    page = visit("/deal")
    page.goto("/deal?seed=monday")
    press(page, "PageDown", "PageUp", "PageUp")
    press(page, "PageUp")
    assert (linked(page, "seed"), linked(page, "at")) == (["monday"], ["0"])


@pytest.mark.parametrize("loss", ["reload", "reload reload", "n"])
def test_page_up_brings_back_a_lost_table_and_page_down_carries_on_in_it(visit, loss):
    page = visit("/deal")
    press(page, "PageDown")
    seed = linked(page, "seed")
    for way in loss.split():
        if way == "n":
            press(page, "n")
        else:
            page.reload()
            assert page.locator("#go-back").is_visible()
    press(page, "PageUp", "PageDown")
    assert (linked(page, "seed"), linked(page, "move")) == (seed, ["draw.0", "draw.1"])


@pytest.mark.parametrize(("undo", "move"), [("key", "point.0"), ("mouse", "round")])
def test_page_down_makes_again_only_what_page_up_undid(visit, undo, move):
    page = visit("/deal?seed=monday&rounds=yes")
    click(page, "#point-0")
    if undo == "key":
        press(page, "PageUp")
    else:
        click(page, "#undo")
        page.reload()
    press(page, "PageDown")
    assert linked(page, "move") == [move]


def test_start_again_prepares_a_game_in_the_tab_that_played_it(visit):
    page = visit("/deal")
    for control in ("#draw-1", "#draw-1", "#start-again", "#permalink"):
        click(page, control)
    press(page, *["PageDown"] * 3)
    assert (linked(page, "move"), page.inner_text("#progress")) == (["draw.1"] * 2, "Move 2 of 2")


@pytest.mark.sweep
def test_correcting_a_name_keeps_the_game_and_a_reload_still_reshuffles(visit):
    page = visit("/deal")
    press(page, "PageDown")
    played = hands(page)
    page.click("#change-setup")
    page.fill("#players", "Bobby\nSue")
    page.click(".go .primary")
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Bobby,Sue")
    assert hands(page) == played


def test_a_star_gives_a_point_even_with_a_card_picked_up(visit):
    page = visit(LESSONS["place-value-war"].start)
    click(page, "#card-0")
    click(page, "#point-1")
    assert linked(page, "move") == ["point.1"]
    assert (
        page.locator(".prompt").bounding_box()["y"] > page.locator(".bar").bounding_box()["height"]
    )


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


@pytest.mark.sweep
def test_the_next_table_is_ready_before_it_is_wanted(visit):
    page = visit("/deal?seed=monday")
    with page.expect_response("**/*move=draw.0&move=draw.1") as ahead:
        press(page, "PageDown")
    ahead.value.finished()
    page.context.set_offline(True)
    press(page, "PageDown")
    assert hands(page) == ["3D 6S JH 4C", "KD 2S 8D 9H"]


@pytest.mark.sweep
def test_quick_clicks_on_redo_each_count(visit):
    page = visit(f"/deal?seed=monday{'&move=draw.0' * 5}&at=0")
    page.click("#redo", click_count=4)
    settle(page)
    assert linked(page, "at") == ["4"]


@pytest.mark.sweep
def test_after_a_reload_a_button_brings_the_deal_back_and_covers_no_card(visit):
    page = visit("/deal")
    press(page, "PageDown")
    played = hands(page)
    page.reload()
    message, felt = (page.locator(part).bounding_box() for part in ("#message", ".felt"))
    assert message["y"] + message["height"] <= felt["y"] + 1
    click(page, "#go-back")
    assert hands(page) == played


@pytest.mark.sweep
def test_an_address_that_the_browser_ignored_is_written_later(visit):
    page = visit("/deal?seed=monday")
    page.evaluate("history.replaceState = () => {}; null")
    press(page, "PageDown")
    page.evaluate("delete history.replaceState")
    page.wait_for_url("**/deal?seed=monday&move=draw.0")
    assert linked(page, "move") == ["draw.0"]
