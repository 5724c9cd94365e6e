import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import click, hands, linked, pause, press, settle
from tests.helpers import as_sweeps
from tools.harness.browser import FAULTS

TWO = "/deal?hands=AS+2S+3S;KH+QH&seed=a"
ROW = "/deal?players=Row&hands=5H+4H+3H+2H+AH&row=yes&facedown=yes&score=none&seed=a"
STEPS = ["#card-0", "#card-2", "#card-1", "#to-seat-1", "#card-3", "#to-pile", "#card-4"]
STEPS += ["#turn-over", "#to-pile", "#to-seat-0", "#card-0", "#put-down", "#done"]
MADE = ["swap.0.0.2", "give.0.1.1", "play.1.0", "hide.1.0", "take.0"]


@pytest.mark.parametrize("way", ["mouse", *as_sweeps("touch", "keyboard", "no script")])
@pytest.mark.sweep
def test_every_move_in_every_way(visit, way):
    page = visit(TWO, java_script_enabled=way != "no script", has_touch=way == "touch")
    for step in ["#more", "#move-cards", *STEPS]:
        if way == "no script":
            page.click(step)
            continue
        pause(page)
        if way == "keyboard":
            page.press(step, "Enter")
        elif way == "touch":
            page.wait_for_timeout(400)  # Two quicker taps in one place are a double tap.
            page.tap(step)
        else:
            page.click(step)
        settle(page)
    assert linked(page, "move") == MADE
    assert hands(page) == ["3S AS KH", "?? 2S"]
    assert not page.locator("#prompt").count()


def test_the_keyboard_alone_and_what_is_announced(visit):
    page = visit(TWO)
    press(page, "m")
    press(page, "Enter")
    assert page.text_content("#said").startswith("Where does the Ace of Spades go?")
    press(page, "Tab", "Enter")
    assert page.text_content("#said").startswith("Bob swaps the Ace of Spades at 0 with the 2 of")
    press(page, "Enter")
    press(page, "Escape")
    assert page.text_content("#prompt") == "Choose a card to move."
    press(page, "PageUp")
    assert (hands(page)[0], page.is_visible("#prompt")) == ("AS 2S 3S", True)
    press(page, "Escape")
    assert not page.locator("#prompt").count()
    assert page.url.endswith("seed=a&move=swap.0.0.1&at=0")


@pytest.mark.sweep
def test_a_reload_or_a_new_deal_does_not_turn_moving_into_playing(visit):
    page = visit(TWO)
    press(page, "m")
    page.reload()
    assert page.is_visible("#prompt")
    press(page, "n")
    page.reload()
    assert page.is_visible("#prompt")
    click(page, "#done")
    page.reload()
    assert not page.locator("#prompt").count()


@pytest.mark.sweep
def test_in_a_row_a_card_turns_either_way_and_its_number_moves_it(visit):
    page = visit(ROW)
    for step in ["#card-0", "#card-4", "#place-0-0", "#place-0-4", "#card-0"]:
        click(page, step)
    assert hands(page) == ["AH ?? ?? ?? ??"]
    assert page.locator("#counts b").all_inner_texts() == ["2", "1"]
    assert not page.locator("#prompt").count()


def test_picking_up_keeps_the_moves_that_wait(visit):
    page = visit(f"{ROW}&move=swap.0.0.1&move=show&at=0")
    for step in ["#place-0-0", "#place-0-1"]:
        click(page, step)
    assert (linked(page, "move"), linked(page, "at")) == (["swap.0.0.1", "show"], ["1"])


@pytest.mark.parametrize(("motion", "gliding"), [("no-preference", 2), ("reduce", 0)])
@pytest.mark.sweep
def test_cards_glide_unless_asked_not_to(visit, motion, gliding):
    page = visit(f"{ROW}&move=swap.0.0.4&at=0", reduced_motion=motion)
    page.evaluate("Element.prototype.animate = () => { glides += 1 }; window.glides = 0")
    press(page, "PageDown")
    assert page.evaluate("window.glides") == gliding


@on_screens((1280, 720), sweep=[(1024, 768), (1920, 1080)])
@pytest.mark.sweep
def test_a_row_of_fifteen_is_one_line_that_the_back_row_can_read(visit, screen):
    page = visit("/deal?players=Row&n=15&row=yes&score=none&seed=a", screen)
    assert page.evaluate(FAULTS, True) == []
    assert len({card.bounding_box()["y"] for card in page.locator(".seat .card").all()}) == 1
    assert page.locator(".number").all_inner_texts() == [str(place) for place in range(15)]
    sizes = "parts => parts.map(part => parseFloat(getComputedStyle(part).fontSize) / innerHeight)"
    assert min(page.locator(".number, #counts b").evaluate_all(sizes)) >= 0.03


@on_screens((1280, 720), sweep=[(1024, 768), (1280, 800)])
@pytest.mark.sweep
def test_prepared_tables_fit(visit, screen):
    page = visit("/deal", screen)
    for query in [
        "row=yes&only=A-9&move=give.0.0.1&move=give.0.0.1&move=draw.1",
        "row=yes&players=A,B,C,D&n=8",
        "row=yes&players=Row&n=15&panel=python",
        "score=poker&best=yes&players=Ann,Bob,Cy,Di,Ed,Flo&n=5&hands=KS+KH+KD+2C+3C",
        "score=matches&event=red&n=13&players=N,E,S,W",
        "facedown=yes&n=5&decks=20" + "&move=play.0.0" * 5,
        "hands=AS+2S+3S+4S+5S+6S+7S+8S;KH&panel=odds&event=red+then+red",
    ]:
        page.goto(f"/deal?seed=a&{query}")
        assert page.evaluate(FAULTS, True) == [], query


def test_a_hidden_answer_hides_the_best_hand_and_its_name(visit):
    page = visit(f"{TWO}&score=poker&best=yes&answer=hidden")
    edge = "getComputedStyle(document.querySelector('.best')).outlineColor"
    assert "High card" not in page.inner_text(".seats")
    assert (page.is_visible(".rosette"), page.evaluate(edge)) == (False, "rgba(0, 0, 0, 0)")
    press(page, "PageDown")
    assert "High card" in page.inner_text(".seats")
    assert page.is_visible(".rosette")
