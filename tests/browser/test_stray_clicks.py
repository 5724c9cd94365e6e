"""A slip of the hand does no harm."""

import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import BLACKJACK, click, hands, linked, middle, pause, press, settle

FACE_DOWN = ["?? ??"] * 4
CONTROLS = """Object.fromEntries([...document.querySelectorAll(selector)].map(control => {
    const box = control.getBoundingClientRect();
    const scrolled = control.closest('.seat') ? scrollY : 0;
    return [control.id, [box.x, box.y + scrolled, box.width].map(Math.round)];
}))"""


@on_screens((1280, 720), sweep=[(375, 667), (1024, 768), (853, 480)])
def test_no_move_shifts_a_control(visit, screen):
    page = visit(BLACKJACK, screen)
    # Where seats flow down the page, a hand that needs another row pushes later seats down.
    selector = f".rail .button, {'.draw' if screen[1] > 700 else '#draw-0'}"
    places = page.evaluate(f"selector => {CONTROLS}", selector)
    assert {"show-all", "undo", "redo", "return", "new-deal", "draw-0"} <= set(places)
    for control in (
        "#show-all",
        "#draw-0",
        "#show-all",
        "#draw-0",
        "#card-0",
        "#show-all",
        "#undo",
    ):
        page.locator(control).evaluate("control => control.click()")
        settle(page)
        assert page.evaluate(f"selector => {CONTROLS}", selector) == places, control


@pytest.mark.sweep
def test_one_undo_too_many_says_why_and_shows_nothing(visit):
    page = visit(BLACKJACK)
    press(page, "PageDown", "PageDown")
    spot = middle(page, "#undo")
    for _ in range(3):
        page.mouse.click(*spot)
        settle(page)
    assert hands(page) == FACE_DOWN
    assert page.inner_text("#message") == "There is no move to undo."


@pytest.mark.parametrize("control", ["#card-0", "#draw-0", "#show-all"])
@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_double_click_is_one_move(visit, control, pointer):
    page = visit(BLACKJACK, has_touch=True)
    x, y = middle(page, control)
    for count in (1, 2):
        if pointer == "finger":
            page.touchscreen.tap(x + 4 * count, y)
        else:
            pause(page)  # However slow a double click the system is set to allow.
            page.mouse.move(x, y)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        settle(page)
    assert len(linked(page, "move")) == 1


def test_a_click_beside_the_menu_closes_it_and_acts(visit):
    page = visit(BLACKJACK)
    click(page, "#more")
    pause(page)
    page.mouse.click(*middle(page, "#card-0"))
    settle(page)
    assert not page.locator("#sort-rank").is_visible()
    assert linked(page, "move") == ["show.0.0"]


@pytest.mark.parametrize("control", ["#draw-0", "#card-0", "#new-deal"])
@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_does_not_repeat_what_the_mouse_clicked(visit, control, key):
    page = visit(BLACKJACK)
    click(page, control)
    link = page.get_attribute("#permalink", "href")
    press(page, key, key)
    assert page.get_attribute("#permalink", "href") == link


def test_a_slow_server_shows_and_impatience_does_not_pile_up(visit):
    page, held = visit(BLACKJACK), []
    page.evaluate("window.canBeSlow = true")
    page.route("**/deal?*", lambda route: route.continue_() if held else held.append(route))

    def be_impatient():
        for control in ("#card-0", "#card-0", "#draw-1"):
            pause(page)
            page.mouse.click(*middle(page, control))
        page.keyboard.press("PageDown")

    be_impatient()
    assert page.get_attribute("body", "aria-busy") == "true"
    page.get_by_text("Waiting for the server").wait_for()
    be_impatient()
    (request,) = held
    request.continue_()
    settle(page)
    assert linked(page, "move") == ["show.0.0", "draw.1", "show.0.1"]
    assert "1 press was not made" in page.inner_text("#message")


@pytest.mark.sweep
def test_on_a_phone_draw_stays_under_the_finger(visit):
    page = visit(BLACKJACK, (390, 750))
    spot = middle(page, "#draw-1")
    for _ in range(4):
        pause(page)
        page.mouse.click(*spot)
        settle(page)
    assert linked(page, "move") == ["draw.1"] * 4


def test_enter_twice_on_a_card_only_shows_it(visit):
    page = visit(BLACKJACK)
    page.focus("#card-0")
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    assert linked(page, "move") == ["show.0.0"]


def test_she_is_told_where_her_moves_went(visit):
    page = visit(f"{BLACKJACK}&move=show.0.0&move=show.0.1&at=1")
    for slip in (lambda: click(page, "#card-5"), lambda: press(page, "PageUp")):
        slip()
        assert "Previous deal" in page.inner_text("#message")
    click(page, "#previous")
    press(page, "PageDown")
    assert hands(page) == ["3D JH", *FACE_DOWN[1:]]

    press(page, "n", "PageDown")
    page.reload()
    assert "Page Up brings back" in page.inner_text("#message")


@pytest.mark.sweep
def test_blanking_covers_the_share_panel_too(visit):
    page = visit(BLACKJACK)
    click(page, "#share")
    press(page, "b")
    assert page.locator("#blank").is_visible()
    press(page, "PageDown")
    assert (page.locator("#blank").is_visible(), hands(page)) == (False, FACE_DOWN)
