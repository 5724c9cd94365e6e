import pytest

from tests import helpers
from tests.browser.teacher import BLACKJACK, click, hands, linked, press, settle
from tools.harness.serving import cardtable

MONDAY = ["3D 6S JH", "KD 2S 8D"]


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


def test_a_reload_reshuffles_even_after_a_move_and_loses_nothing(visit, site):
    page = visit("/deal?players=Bob,Sue&n=3")
    click(page, "#draw-1")
    played = hands(page)
    assert [len(hand.split()) for hand in played] == [3, 4]
    assert page.url == f"{site}/deal?players=Bob,Sue&n=3"
    assert page.locator(".fixed").count() == 0
    page.reload()
    page.reload()
    assert hands(page)[0] != played[0]
    click(page, "#previous")
    click(page, "#previous")
    assert hands(page) == played
    assert hands(visit(page.get_attribute("#permalink", "href"))) == played


def test_a_whole_lesson_by_keys(visit, site):
    page = visit("/deal?seed=monday&n=1&facedown=yes&panel=odds&event=red")
    press(page, "f", "o", "PageDown", "PageDown")  # The first press reveals the odds.
    assert hands(page) == ["3D", "??"]
    assert page.inner_text("#said").startswith("Bob shows the 3 of Diamonds.")
    press(page, "ArrowRight", *["PageDown"] * 7)
    assert hands(page) == ["3D 6S", "KD ??"]
    assert not page.locator(".fraction b").is_visible()
    press(page, "PageUp", "ArrowLeft", "o")
    assert hands(page) == ["3D ??", "KD"]
    assert page.inner_text(".fraction b") == "24/50"

    press(page, "b")
    assert page.locator("#blank").is_visible()
    press(page, "PageDown")
    assert not page.locator("#blank").is_visible()
    assert hands(page) == ["3D ??", "KD"]

    press(page, "N")
    assert hands(page) == ["??", "??"]
    assert "seed" not in page.url
    press(page, "PageUp")
    assert hands(page) == ["3D ??", "KD"]
    assert page.evaluate("document.fullscreenElement !== null")


def test_a_whole_lesson_without_javascript(visit):
    page = visit("/", java_script_enabled=False, has_touch=True)
    page.fill("#players", "Name\tGrade\nDoe, Jon\t95\nAnn\t87")
    page.get_by_label("Face down").check()
    page.get_by_text("Look, panel and seed").click()
    page.fill("[name=seed]", "Monday")
    steps = [
        "Deal",
        "Seat them",
        "Show Face-down card",
        "Play 3 of Diamonds",
        "Show all",
        "Return pile",
    ]
    for label in [*steps, "Sort by rank", "Draw for Ann"]:
        if label in ("Return pile", "Sort by rank"):
            page.get_by_text("More").tap()
        with page.expect_navigation():
            page.get_by_role("button", name=label, exact=True).first.tap()
    assert hands(page) == ["6S JH", "2S 8D KD ??"]
    with page.expect_navigation():
        page.get_by_role("link", name="Undo").click()
    assert hands(page) == ["6S JH", "2S 8D KD"]
    assert page.locator(".name").all_inner_texts() == ["Doe, Jon", "Ann"]
    assert page.inner_text("#remaining") == "Number of cards remaining in the deck: 47"


@pytest.mark.sweep
def test_without_javascript_only_another_move_drops_those_that_wait(visit):
    line = ["draw.0", "play.1.0", "draw.1", "draw.0"]
    page = visit(helpers.address(seed="monday", move=line, at=0), java_script_enabled=False)
    for control, moves, at in [
        ("#draw-0", line, ["1"]),
        ("#card-3", line, ["2"]),
        ("#redo", line, ["3"]),
        ("#draw-1", [*line[:3], "draw.1"], []),
    ]:
        with page.expect_navigation():
            page.click(control)
        assert (linked(page, "move"), linked(page, "at")) == (moves, at)


@pytest.mark.sweep
def test_quick_presses_are_applied_in_order(visit):
    page = visit("/deal?seed=monday")
    press(page, *["PageDown"] * 9, "PageUp", "PageUp", "PageDown")
    assert linked(page, "move") == ["draw.0", "draw.1"] * 4 + ["draw.0"]
    assert linked(page, "at") == ["8"]


def test_quick_clicks_play_the_cards_that_were_clicked(visit):
    page = visit("/deal?seed=monday")
    page.evaluate("""for (const id of ["sort-rank", "card-3", "card-0", "card-1", "card-1"])
        document.getElementById(id).click()""")
    settle(page)
    assert hands(page) == ["JH", "2S 8D"]


def test_the_clicker_never_throws_a_table_away(visit):
    page = visit("/deal?only=kings&n=2")
    dealt = hands(page)
    press(page, "PageDown", "PageDown")
    assert hands(page) == dealt
    assert "nothing more" in page.inner_text("#message")


def test_focus_stays_put_or_near(visit):
    page = visit("/deal?seed=monday")
    page.focus("#draw-0")
    press(page, "Enter")
    assert page.evaluate("document.activeElement.id") == "draw-0"
    press(page, "Tab", "Enter")
    assert page.locator(":focus .card").get_attribute("data-card") == "6S"


def test_keys_that_are_not_ours(visit):
    page = visit("/deal?seed=monday&panel=odds")
    page.evaluate("addEventListener('keydown', e => window.taken ||= e.defaultPrevented)")
    press(page, "Control+b", "Alt+n", "Meta+ArrowRight")
    page.dispatch_event("body", "keydown", {"key": "F5", "bubbles": True, "cancelable": True})
    page.locator("#event").press_sequentially("not face")
    press(page, "ArrowLeft", "PageDown")
    assert not page.evaluate("window.taken")
    assert hands(page) == MONDAY


@pytest.mark.sweep
def test_letter_keys_can_be_turned_off(visit):
    page = visit("/deal?seed=monday")
    press(page, "?")
    page.uncheck("#letter-keys")
    press(page, "Escape", "n")
    assert hands(page) == MONDAY


@pytest.mark.sweep
def test_a_panel_that_makes_a_class_scroll_leaves_the_clicker_dealing(visit):
    page = visit(f"/deal?n=1&panel=odds&players={'Maximilianus,' * 30}")
    assert page.locator("#table.scrolls").count() == 1
    press(page, "PageDown")
    assert linked(page, "move") == ["draw.0"]


@pytest.mark.sweep
def test_on_a_table_that_no_screen_could_hold_the_page_keys_scroll(visit):
    page = visit("/deal?n=5&decks=9&players=" + "Sam," * 60)
    press(page, "PageDown")
    page.wait_for_function("() => scrollY > 0")
    press(page, "ArrowRight")
    assert linked(page, "move") == ["draw.0"]


@pytest.mark.sweep
def test_the_server_is_killed_and_comes_back(visit, expect):
    with cardtable() as first:
        page = visit(f"{first.url}/deal?seed=monday")
        click(page, "#draw-0")
    page.keyboard.press("PageDown")
    expect(page.locator("#message")).to_contain_text("not answering")
    assert hands(page) == ["3D 6S JH 4C", "KD 2S 8D"]
    with cardtable(first.port):
        expect(page.locator("#message")).to_have_text("", timeout=15_000)
        press(page, "PageDown")
    assert hands(page) == ["3D 6S JH 4C", "KD 2S 8D 9H"]
    assert page.inner_text("#message") == ""


def test_panels_and_questions_keep_the_table(visit, site):
    page = visit("/deal")
    press(page, "PageDown")
    played = hands(page)
    click(page, "#odds-panel")
    page.fill("#event", "all")
    press(page, "Enter")
    assert (hands(page), page.url) == (played, f"{site}/deal?panel=odds&event=all")


@pytest.mark.sweep
def test_copy(visit, expect):
    page = visit("/deal?panel=python", permissions=["clipboard-read", "clipboard-write"])
    page.click("#copy")
    expect(page.locator("#message")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == page.text_content("#python").splitlines()


@pytest.mark.sweep
def test_the_largest_table_that_the_form_takes_can_be_played_to_its_last_move(visit):
    page = visit("/")
    page.fill("#players", helpers.players_of_size(40_000))
    page.select_option("[name=decks]", "20")
    page.fill("[name=n]", "12")
    page.get_by_role("button", name="Deal").click()
    page.wait_for_url("**/deal?*")
    moves = "&move=show.73.11" * 999
    page.goto(f"{page.url}&seed={'😀' * 100}&event={'♥ ' * 100}{moves}")
    press(page, "ArrowRight")
    assert len(linked(page, "move")) == 1000


@pytest.mark.sweep
def test_a_clicker_finishes_a_round_of_blackjack(visit):
    page = visit(BLACKJACK)
    turns = []
    while page.locator(".seat.next").count():
        turns.append(page.inner_text(".seat.next .name"))
        press(page, "PageDown")
    assert turns[:8] == ["Ann", "Ann", "Bob", "Bob", "Cy", "Cy", "Dealer", "Dealer"]
    assert "Bob" not in turns[8:]  # He is dealt 18.
    assert min(map(int, page.locator(".score b").all_text_contents())) >= 17
    press(page, "PageDown")
    assert "every hand has 17 or more" in page.inner_text("#message")
    assert len(linked(page, "move")) == len(turns)


@pytest.mark.parametrize("screen", [(853, 480), (375, 667)], ids=str)
@pytest.mark.sweep
def test_in_a_short_window_page_down_deals_and_keeps_the_seat_in_view(visit, screen):
    page = visit(BLACKJACK, screen)
    assert page.evaluate("document.documentElement.scrollHeight") > screen[1]
    for key, seat in [
        *zip(["PageDown"] * 9, [0, 0, 1, 1, 2, 2, 3, 3, 0], strict=True),
        ("PageUp", 0),
        ("PageUp", 3),
    ]:
        press(page, key)
        box = page.locator(f"#seat-{seat}").bounding_box()
        assert -1 <= box["y"] <= page.locator("#undo").bounding_box()["y"] - box["height"] + 1
    assert linked(page, "at") == ["7"]
