import pytest

from tests.browser.screens import difference, on_screens
from tests.browser.teacher import click, hands, linked, press, settle
from tools.harness.browser import FAULTS


@pytest.mark.parametrize("media", ["screen", "print"])
@pytest.mark.parametrize(
    "page_at", ["/deal?panel=odds", "/deal?panel=python", "/deal?n=9", "/deck?decks=1"]
)
def test_hidden_answers_give_nothing_away(visit, page_at, media):
    """Two questions with other answers make the same picture, once their words are out of it."""
    page, pictures = visit("/card", java_script_enabled=False), []
    page.emulate_media(media=media)
    for event in ("2-9 given 2-9", "3-4 given 2-6"):
        page.goto(f"{page_at}&seed=monday&score=blackjack&answer=hidden&event={event}")
        assert page.locator(".answer").count() > page.locator(".answer:visible").count() == 0
        words = page.locator("#event, #panel-title, .notes")
        words.evaluate_all("parts => parts.forEach(part => part.style.visibility = 'hidden')")
        pictures.append(page.screenshot(full_page=True))
    box = difference(*pictures)
    assert box is None


@pytest.mark.sweep
def test_revealing_needs_no_javascript(visit):
    page = visit("/deck?event=red&answer=hidden", java_script_enabled=False)
    assert "26" not in page.inner_text(".notes")
    page.get_by_text("Reveal").click()
    assert "26 of 52" in page.inner_text(".notes")


def test_revealing_lasts_until_the_next_move_or_question(visit):
    page = visit("/deal?players=Class&n=0&seed=16&panel=odds&event=an+ace")
    fraction = page.locator(".fraction b")
    press(page, "o")
    assert "answer=hidden" in page.url

    def ask():
        page.fill("#event", "red")
        press(page, "Enter")

    for step, answer in [
        (page.reload, "4/52"),
        (lambda: press(page, "PageDown"), "3/51"),
        (ask, "25/51"),
    ]:
        step()
        assert not fraction.is_visible()
        press(page, "o")
        assert (fraction.is_visible(), fraction.inner_text()) == (True, answer)


def test_a_refused_question_leaves_her_in_the_field_with_no_old_answer(visit):
    page = visit("/deal?n=0&seed=a&panel=odds&event=red")
    page.click("#event")
    page.fill("#event", "harts")
    press(page, "Enter")
    assert "did you mean hearts?" in page.inner_text("#reason")
    assert (page.locator(".fraction").count(), page.inner_text("#message")) == (0, "")
    press(page, *"no")
    assert (page.input_value("#event"), linked(page, "seed")) == ("hartsno", ["a"])
    click(page, ".readings a")
    assert (page.inner_text(".fraction b"), page.input_value("#event")) == ("13/52", "hearts")


@pytest.mark.parametrize(
    ("question", "answer"), [("not a red king", "50/52"), ("kings and queens", "8/52")]
)
@pytest.mark.sweep
def test_enter_takes_the_likeliest_reading(visit, site, question, answer):
    page = visit("/deal?n=0&panel=odds")
    page.click("#event")
    page.fill("#event", question)
    press(page, "Enter")
    assert page.locator(".fraction").count() == 0
    press(page, "Enter")
    assert page.inner_text(".fraction b") == answer
    assert "seed" not in page.url


def test_a_question_is_built_by_keyboard_alone(visit):
    page = visit("/deal?n=0&panel=odds")
    page.focus("#draw")
    press(page, "5")
    press(page, "Tab", "Tab", *"exa", "Tab", "3", "Tab", *"kings", "Tab", "Enter")
    press(page, "Tab", *"exa", "Tab", "2", "Tab", *"aces", "Enter")
    assert page.inner_text(".fraction b") == "24/2,598,960"
    assert "seed" not in page.url
    press(page, "PageDown")
    assert hands(page)[0] != ""
    click(page, "#change-question")
    assert page.input_value("#words-2") == "aces"
    assert not page.locator(".fraction").is_visible()


def test_a_move_keeps_a_half_typed_question(visit):
    page = visit("/deal?seed=monday&panel=odds")
    page.fill("#event", "a heart or")
    click(page, "#draw-0")
    assert (hands(page)[0], page.input_value("#event")) == ("3D 6S JH 4C", "a heart or")


@on_screens((1280, 720), sweep=[(1024, 768)])
@pytest.mark.sweep
def test_every_kind_of_answer_fits_the_panel(visit, screen):
    page = visit("/deal", screen)
    long = "a red card that is greater than 3 and less than 9"
    for event in [
        "heart then ace",
        "13 cards with replacement: card 13 is a king; exactly 1 is a king; given none are even",
        f"6 cards: {'; '.join(f'card {number} is {long}' for number in range(1, 7))}",
        "13 cards: at least 3 are aces",
        f"{long} then an even card that is not a heart",
        "red then face then even then hearts then prime",
        "red then red then red then red then red",
        f"a prime given {long}",
        "not a red 7 or 8 or 9 or 10 or jack or queen or king or ace or 2 or 3 or 4 or 5 of hearts",
    ]:
        page.goto(f"/deal?panel=odds&decks=20&seed=a&event={event}")
        assert page.evaluate(FAULTS, True) == [], event
        assert page.evaluate("odds.scrollWidth <= odds.clientWidth"), event
        assert page.evaluate("odds.scrollHeight <= odds.clientHeight + 1"), event
        assert page.evaluate("chances.scrollHeight <= chances.clientHeight + 1"), event


@on_screens((1280, 720), sweep=[(1024, 768), (1920, 1080)])
@pytest.mark.sweep
def test_the_labs_source_is_large_and_unwrapped(visit, screen):
    lines = visit("/card?rank=0", screen).locator(".source .code > *")
    sizes = lines.evaluate_all(
        "all => all.map(one => [parseFloat(getComputedStyle(one).fontSize), one.offsetHeight])"
    )
    assert len(sizes) == 9
    assert all(0.03 * screen[1] <= size > height / 1.5 for size, height in sizes)


@pytest.mark.sweep
def test_right_to_left_names_stand_in_their_true_order(visit):
    page = visit("/deal?panel=python&n=1&players=محمد,سارة,يوسف,Ann")
    first, second, third = (
        page.locator("#python .s1", has_text=name).bounding_box()
        for name in ("محمد", "سارة", "يوسف")
    )
    assert first["x"] < second["x"] < third["x"]


@pytest.mark.sweep
def test_a_row_below_given_cannot_be_joined_by_or(visit):
    page = visit("/deal?panel=odds&event=3 cards: card 1 is red; card 2 is red; card 3 is red")
    click(page, "#change-question")
    for joint, offered in [("given", ["and", "given"]), ("or", ["or", "given"])]:
        page.select_option("#joint-2", joint)
        settle(page)
        assert page.locator("#joint-3 option").all_inner_texts() == offered
        assert page.evaluate("document.activeElement.id") == "joint-2"


def test_the_builder_offers_what_can_be_asked_and_trials_take_its_draft(visit):
    page = visit("/deal?n=0&panel=odds&event=13+cards:+at+least+2+are+aces")
    click(page, "#change-question")
    assert page.locator("#test-1 option:enabled").count() == 14
    page.select_option("#test-1", "suits split")
    assert not page.is_visible("#add-row")
    page.fill("#event", "4-4-3-2")
    with page.expect_navigation(url="**/trials?*"):
        page.click("#to-trials")
    assert "the suits split 4-4-3-2" in page.inner_text("h1")
