"""From a paste to a table, or to groups."""

import io

import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import click, linked, press
from tests.helpers import address

PASTE = "Last name\tFirst name\tGrade\nDoe\tJon\t95\nRoe\tAnn\t87\nPoe\tLi\t66"
MISFITS = """[...document.querySelectorAll('.group li')].filter(member => {
    const name = member.querySelector('.name');
    const [own, group] = [name, member.closest('.group')].map(part => part.getBoundingClientRect());
    return own.right > group.right || member.getBoundingClientRect().bottom > group.bottom + 1
        || parseFloat(getComputedStyle(name).fontSize) < 0.03 * innerHeight;
}).map(member => member.textContent)"""
TOO_SMALL = """[...document.querySelectorAll('a, button, select, summary, input, textarea')]
    .map(control => control.closest('label') ?? control)
    .filter(control => control.checkVisibility())
    .filter(control => control.getBoundingClientRect().height < 43.9).map(c => c.outerHTML)"""


def groups(count, name="Maximilianus", **more):
    return address("/groups", players=",".join([name] * count), **more)


def check_page(visit, *screen, **options):
    page = visit("/", *screen, **options)
    page.click("#players")
    page.keyboard.insert_text(PASTE)
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_selector("#check")
    page.wait_for_load_state()
    return page


def test_the_check_by_keyboard(visit):
    page = check_page(visit)
    page.get_by_label("Ann Roe").press("Space")
    assert page.inner_text("h1") == "2 players"
    page.get_by_label("Part 2 of the name").press("Home")
    page.get_by_label("Jon", exact=True).wait_for()
    page.get_by_label("Li", exact=True).press("Enter")
    page.wait_for_url("**/deal?players=Jon,Li")


def test_a_pasted_table_is_veiled_until_she_clicks_on_it(visit):
    page = visit("/", permissions=["clipboard-read", "clipboard-write"])
    color = "getComputedStyle(document.getElementById('players')).color"
    plain = page.evaluate(color)
    page.click("#players")
    page.evaluate("text => navigator.clipboard.writeText(text)", PASTE)
    page.keyboard.press("ControlOrMeta+v")
    assert page.evaluate(color) == "rgba(0, 0, 0, 0)"
    page.click("#players")
    assert (page.evaluate(color), page.input_value("#players")) == (plain, PASTE)


def test_the_check_without_javascript(visit):
    page = check_page(visit, java_script_enabled=False)
    page.get_by_label("Part 2 of the name").select_option("")
    page.get_by_text("Show these names").click()
    page.get_by_label("Ann", exact=True).uncheck()
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Jon,Li")


def test_on_a_phone_every_target_is_large_and_nothing_scrolls_sideways(visit):
    page = check_page(visit, (360, 640))
    for path in [None, "/?only=A-10&seed=a", "/deal?n=x", "/deal?facedown=yes", groups(5)]:
        if path:
            page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page.evaluate(TOO_SMALL) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_the_cards_in_the_deck_are_one_control(visit):
    page = visit("/?only=A-10+of+spades", java_script_enabled=False)
    words = page.get_by_label("The cards, in your own words")
    assert words.is_visible()
    page.get_by_label("All 52").check()
    assert not words.is_visible()


@pytest.mark.parametrize(
    ("path", "seed"), [("/deal", ""), ("/deal?seed=k7m2-x9qp-4hwe", "k7m2-x9qp-4hwe")]
)
def test_change_setup_keeps_a_seed_only_if_the_deal_is_fixed(visit, path, seed):
    page = visit(path)
    press(page, "PageDown")
    page.click("#change-setup")
    assert page.input_value("[name=seed]") == seed


@on_screens((1280, 720), sweep=[(1280, 800), (1920, 1080)])
def test_a_class_of_36_fits_with_names_that_can_be_read(visit, screen):
    page = visit("/groups", screen, java_script_enabled=False)
    for name in ("Al", "Maximilianus", "Alexandra Richardson"):
        for split in [{"size": size} for size in (2, 3, 4, 5, 6)] + [{"groups": 1}, {"groups": 2}]:
            page.goto(groups(36, name, **split))
            assert page.locator(".group li").count() == 36
            assert page.evaluate(MISFITS) == [], (name, split)
            assert page.evaluate("document.documentElement.scrollHeight") <= screen[1]


def test_the_clicker_deals_groups_again_and_gets_the_old_ones_back(visit):
    page = visit("/deal?players=Ann,Bob,Cy,Di,Ed,Flo&seed=monday&move=draw.0")
    click(page, "#more")
    with page.expect_navigation():
        click(page, "#to-groups")
    first = linked(page, "seed")
    press(page, "PageDown")
    second = linked(page, "seed")
    page.reload()
    assert len({*first, *second, *linked(page, "seed")}) == 3
    press(page, "PageUp", "PageUp", "PageUp")
    assert linked(page, "seed") == first

    page.get_by_text("Who is here?").click()
    page.get_by_label("Cy").uncheck()
    with page.expect_navigation():
        click(page, "#deal-the-rest")
    assert page.inner_text("#summary") == "5 players in 2 groups"
    with page.expect_navigation():
        page.click("#to-table")
    assert linked(page, "move") == ["draw.0"]


def test_the_names_stand_in_the_class_order_and_then_gather(visit):
    page = visit(groups(12, "Al"), reduced_motion="no-preference")
    press(page, "PageDown")
    at = """time => {
        for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = time;
        }
        const place = (member) => member.getBoundingClientRect();
        return [...document.querySelectorAll('.group li')]
            .sort((a, b) => Math.round(place(a).y - place(b).y) || place(a).x - place(b).x)
            .map(member => Number(member.dataset.number));
    }"""
    assert page.evaluate(at, 1500) == list(range(12))
    assert page.evaluate(at, 3000) != list(range(12))


@pytest.mark.parametrize(
    "path",
    ["/deal?n=5&decks=9&players=" + "Sam," * 60, "/deck?decks=5", groups(150, size=6)],
    ids=range(3),
)
def test_in_print_every_sheet_has_the_seed(visit, path):
    import pypdf

    sheets = pypdf.PdfReader(io.BytesIO(visit(f"{path}&seed=monday").pdf())).pages
    assert len(sheets) > 1
    for sheet in sheets:
        assert "Seed:monday" in "".join(sheet.extract_text().split())
