"""Change a program in the page, run it, and type to it."""

import pytest

from tests.replay.test_in_browser import enter_answer, holders, keys, undo_answer

pytestmark = pytest.mark.usefixtures("sandbox")


def run(page):
    with page.expect_navigation():
        page.click("#run")


def test_one_change_is_run_with_the_same_cards(visit):
    page = visit("/watch?program=bubble_sort")
    keys(page, "End")
    rising = holders(page)["row"].split()
    page.click("#edit")
    page.fill("#code", page.input_value("#code").replace(" > ", " < "))
    run(page)
    keys(page, "End")
    assert holders(page)["row"].split() == rising[::-1]


def test_keys_in_the_editor_indent_and_never_work_the_clicker(visit):
    page = visit("/watch?program=war")
    page.click("#edit")
    page.fill("#code", "")
    page.keyboard.type("if bps.f:\nx\n")
    keys(page, "Shift+Tab", "y", "Enter", "Tab", "z", "PageDown", "ArrowDown", "End", "Escape")
    assert page.input_value("#code") == "if bps.f:\n    x\ny\n    z"
    assert page.input_value("#position") == "0"
    assert page.evaluate("document.activeElement.id") == "run"


def test_the_class_plays_blackjack(visit):
    page = visit("/watch?program=blackjack&seed=b")
    keys(page, "End")
    before = holders(page)
    page.keyboard.type("hit")
    enter_answer(page, "hit")
    assert "We draw the" in page.inner_text("#output")
    assert holders(page)["ours"].split()[:-1] == before["ours"].split()


@pytest.mark.parametrize("program", ["own", "war"])
def test_her_code_outlasts_a_reload_and_a_lost_server_until_it_is_run(visit, program):
    page = visit(f"/watch?program={program}")
    if program != "own":
        page.click("#edit")
    page.fill("#code", "if mine")
    page.reload()
    page.context.set_offline(True)
    page.click("#run")
    page.wait_for_selector("#trouble:not(:empty)")
    with page.expect_download() as saving:
        page.click("#save")
    assert saving.value.path().read_text() == "if mine"
    page.context.set_offline(False)
    run(page)
    assert "SyntaxError" in page.inner_text("#output")
    assert page.input_value("#code") == "if mine"
    page.goto(f"/watch?program={program}")
    assert page.input_value("#code") == page.text_content("#code") != "if mine"


@pytest.mark.sweep
def test_a_file_is_opened_from_the_front_page(visit, tmp_path):
    (tmp_path / "game.py").write_bytes("\ufeffhand = ['A♠']\r\nprint(hand)\r\n".encode())
    page = visit("/")
    with page.expect_navigation():
        page.click("#own-program")
    page.set_input_files("#file", tmp_path / "game.py")
    page.wait_for_function("() => document.querySelector('#code').value")
    run(page)
    keys(page, "End")
    assert holders(page) == {"hand": "AS"}


@pytest.mark.sweep
def test_a_change_that_was_not_run_outlasts_a_new_deal_and_can_be_reverted(visit):
    page = visit("/watch?program=war")
    page.click("#edit")
    original = page.input_value("#code")
    page.fill("#code", "mine")
    with page.expect_navigation():
        page.click("#new-deal")
    assert page.input_value("#code") == "mine"
    page.click("#revert")
    assert page.input_value("#code") == original


def test_answers_in_a_row_are_typed_in_a_row_and_the_last_can_be_taken_back(visit):
    page = visit("/watch?program=own")
    page.fill("#code", "name = input('Name? ')\nx = 1\nbet = int(input('Bet? '))")
    run(page)
    keys(page, "End")
    for answer in ("Al", "bob"):
        page.keyboard.type(answer)
        enter_answer(page, answer)
    keys(page, "End")
    assert "Name? Al Bet? bob ValueError" in " ".join(page.inner_text("#output").split())
    undo_answer(page, "bob")
    assert page.inner_text("#step") == "Your turn"


def test_a_slip_that_was_mended_stays_mended(visit):
    page = visit("/watch?program=own")
    for code in ("[].reverse()", "[].revrse()", "[].reverse()"):
        page.fill("#code", code)
        run(page)
        page.click("#edit")
        assert page.input_value("#code") == code
    page.fill("#code", "# never run")
    page.goto("/watch?program=own")
    page.fill("#code", code)
    run(page)
    assert page.input_value("#code") == code


def test_full_screen_outlasts_an_answer_and_back_takes_it_back(visit):
    page = visit("/watch?program=blackjack&seed=b&input=what")
    keys(page, "f", "End")
    page.wait_for_function("() => document.fullscreenElement")
    page.keyboard.type("stand")
    enter_answer(page, "stand")
    assert (page.inner_text("#step"), page.locator("#typed").count()) == ("The end", 0)
    assert page.evaluate("Boolean(document.fullscreenElement)")
    page.go_back()
    page.wait_for_selector("#typed")


def test_share_has_a_copy_button_and_goes_back_to_the_step(visit):
    page = visit("/watch?program=war")
    keys(page, *["PageDown"] * 5)
    step = page.input_value("#position")
    with page.expect_navigation(url="**/share?*"):
        page.click("#share")
    page.click("#copy-link")
    page.wait_for_selector(".message:not(:empty)")
    with page.expect_navigation():
        page.click("#close-share")
    assert page.input_value("#position") == step
