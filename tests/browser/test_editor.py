"""Change a program in the page, run it, and type to it."""

import pytest

from tests.browser.test_replay import holders, keys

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
    before, step = holders(page), page.input_value("#position")
    page.keyboard.type("hit")
    with page.expect_navigation():
        keys(page, "Enter")
    assert (holders(page), page.input_value("#position")) == (before, step)
    keys(page, "PageDown")
    assert holders(page)["ours"].split()[:-1] == before["ours"].split()


@pytest.mark.parametrize("program", ["own", "war"])
def test_her_code_outlasts_a_reload_a_lost_server_and_back(visit, program):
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
    page.go_back()
    assert (page.input_value("#code"), page.is_visible("#code")) == ("if mine", True)


def test_a_file_is_opened_from_the_front_page(visit, tmp_path):
    (tmp_path / "game.py").write_bytes("\ufeffhand = ['A♠']\r\nprint(hand)\r\n".encode())
    page = visit("/")
    page.click("#own-program")
    page.set_input_files("#file", tmp_path / "game.py")
    page.wait_for_function("() => document.querySelector('#code').value")
    run(page)
    keys(page, "End")
    assert holders(page) == {"hand": "AS"}
