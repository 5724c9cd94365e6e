"""From a paste to a table, or to groups."""

import io
import json

import pytest

from tests.browser.teacher import click, press
from tests.groups.test_in_browser import groups
from tests.helpers import cases
from tools.harness.browser import FAULTS, FULL_NAMES, TWO_DRAWS_EACH

PASTE = "Last name\tFirst name\tGrade\nDoe\tJon\t95\nRoe\tAnn\t87\nPoe\tLi\t66"
TOO_SMALL = """[...document.querySelectorAll('a, button, select, summary, input, textarea')]
    .map(control => control.closest('label') ?? control)
    .filter(control => control.checkVisibility())
    .filter(control => control.getBoundingClientRect().height < 43.9).map(c => c.outerHTML)"""


def check_page(visit, *screen, **options):
    page = visit("/", *screen, **options)
    page.click("#players")
    page.keyboard.insert_text(PASTE)
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_selector("#check")
    page.wait_for_load_state()
    return page


@pytest.mark.sweep
def test_the_check_by_keyboard(visit):
    page = check_page(visit)
    page.get_by_label("Ann Roe").press("Space")
    assert page.inner_text("h1") == "2 players"
    page.get_by_label("Part 2 of the name").press("Home")
    page.get_by_label("Jon", exact=True).wait_for()
    page.get_by_label("Li", exact=True).press("Enter")
    page.wait_for_url("**/deal?players=Jon,Li")


def test_a_name_is_mended_and_someone_is_added(visit):
    page = check_page(visit)
    page.get_by_label("Name 2").fill("Jonny")
    page.keyboard.press("Enter")
    page.click("#add-row")
    page.keyboard.type("Kim")
    assert (page.inner_text("h1"), page.locator(".name").nth(1).text_content()) == (
        "4 players",
        "Jonny",
    )
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Jonny,Ann+Roe,Li+Poe,Kim")


@pytest.mark.sweep
def test_back_to_the_check_keeps_what_was_typed(visit):
    page = check_page(visit)
    page.get_by_label("Name 2").fill("Jonny")
    page.get_by_label("Add someone").fill("Kim")
    page.click("#seat-them")
    page.wait_for_url("**/deal?*")
    page.go_back()
    page.get_by_label("Jonny").wait_for()
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Jonny,Ann+Roe,Li+Poe,Kim")


@pytest.mark.sweep
def test_a_saved_class_is_replaced_only_when_asked_and_can_be_edited_and_downloaded(visit):
    page = visit("/deal")

    def stored():
        return json.loads(page.evaluate("localStorage['cardtable-classes']"))["classes"]

    for players, name in [("Ann,Bob", "Period 3"), ("Cy,Di", "period  3")]:
        page.goto(f"/deal?players={players}")
        click(page, "#save-class")
        page.keyboard.type(name)
        press(page, "Enter")
    assert stored() == [{"name": "Period 3", "players": ["Ann", "Bob"]}]
    click(page, "#replace-class")
    page.goto("/")
    page.get_by_label("Edit Period 3").click()
    for row, name in enumerate(["", "Di (tall)", "Roe, Ed"]):
        page.get_by_label("A name").nth(row).fill(name)
    page.get_by_role("button", name="Save").click()
    assert stored() == [{"name": "Period 3", "players": ["Di (tall)", "Roe, Ed"]}]
    with page.expect_download() as download:
        page.get_by_label("Download Period 3").click()
    page.fill("#players", download.value.path().read_text(encoding="utf-8"))
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_selector(".seat")
    assert page.locator(".name").all_inner_texts() == ["Di (tall)", "Roe, Ed"]


def test_a_class_is_saved_only_when_asked_and_can_be_forgotten(visit):
    page = visit("/groups?players=Ann,Bob,Cy&absent=1")
    assert page.evaluate("localStorage.length") == 0
    click(page, "#save-class")
    page.keyboard.type("Period 3 <b>")
    press(page, "Enter")
    page.goto("/")
    page.get_by_label("Groups for Period 3 <b>").click()
    assert sorted(page.locator(".group .name").all_inner_texts()) == ["Ann", "Bob", "Cy"]
    page.goto("/")
    page.get_by_label("Forget Period 3 <b>").click()
    assert page.evaluate("localStorage.length") == 0
    page.reload()
    page.get_by_label("Undo forgetting Period 3 <b>").click()
    assert page.get_by_label("Groups for Period 3 <b>").is_visible()


def test_classes_saved_in_version_1_of_the_format_open(visit):
    page, saved = visit("/"), cases("saved-classes")
    page.evaluate("text => localStorage.setItem('cardtable-classes', text)", json.dumps(saved))
    page.reload()
    page.get_by_role("link", name="Period 3", exact=True).click()
    page.wait_for_selector(".seat")
    assert page.locator(".name").all_inner_texts() == saved["classes"][0]["players"]


@pytest.mark.parametrize("moves", ["", TWO_DRAWS_EACH], ids=["as dealt", "grown"])
@pytest.mark.sweep
def test_a_long_name_stays_whole_and_clear_of_its_cards(visit, moves):
    page = visit(f"/deal?seed=a&n=1&decks=2&players={FULL_NAMES}{moves}")
    assert page.evaluate(FAULTS, False) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.sweep
def test_a_class_of_30_prints_on_one_sheet(visit, paper):
    import pypdf

    page = visit(f"/deal?n=1&players={FULL_NAMES}")
    assert len(pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1


@pytest.mark.parametrize("paste", [PASTE, "Ann Roe 85", "Ann Roe - ADHD"])
def test_a_paste_is_veiled_until_the_teacher_asks_to_see_it(visit, paste):
    page = visit("/", permissions=["clipboard-read", "clipboard-write"])
    color = "getComputedStyle(document.getElementById('players')).color"
    plain = page.evaluate(color)
    page.click("#players")
    page.evaluate("text => navigator.clipboard.writeText(text)", paste)
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.press("Enter")
    assert page.evaluate(color) == "rgba(0, 0, 0, 0)"
    page.click("#unveil")
    assert (page.evaluate(color), page.input_value("#players")) == (plain, f"{paste}\n")


@pytest.mark.sweep
def test_the_check_without_javascript(visit):
    page = check_page(visit, java_script_enabled=False)
    page.get_by_label("Part 2 of the name").select_option("")
    page.get_by_text("Show these names").click()
    page.get_by_label("Ann", exact=True).uncheck()
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Jon,Li")


@pytest.mark.sweep
def test_on_a_phone_every_target_is_large_and_nothing_scrolls_sideways(visit):
    page = check_page(visit, (360, 640))
    for path in [None, "/?only=A-10&seed=a", "/deal?n=x", "/deal?facedown=yes", groups(5)]:
        if path:
            page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page.evaluate(TOO_SMALL) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.sweep
def test_the_cards_in_the_deck_are_one_control(visit):
    page = visit("/?only=A-10+of+spades", java_script_enabled=False)
    words = page.get_by_label("The cards, in your own words")
    assert words.is_visible()
    page.get_by_label("All 52").check()
    assert not words.is_visible()


@pytest.mark.parametrize(
    ("path", "seed"), [("/deal", ""), ("/deal?seed=k7m2-x9qp-4hwe", "k7m2-x9qp-4hwe")]
)
@pytest.mark.sweep
def test_change_setup_keeps_a_seed_only_if_the_deal_is_fixed(visit, path, seed):
    page = visit(path)
    press(page, "PageDown")
    page.click("#change-setup")
    assert page.input_value("[name=seed]") == seed


@pytest.mark.parametrize(
    "path",
    ["/deal?n=5&decks=9&players=" + "Sam," * 60, "/deck?decks=5", groups(150, size=6)],
    ids=range(3),
)
@pytest.mark.sweep
def test_in_print_every_sheet_has_the_seed(visit, path):
    import pypdf

    sheets = pypdf.PdfReader(io.BytesIO(visit(f"{path}&seed=monday").pdf())).pages
    assert len(sheets) > 1
    for sheet in sheets:
        assert "Seed:monday" in "".join(sheet.extract_text().split())


def paste_into(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.press("End")
    page.keyboard.press("ControlOrMeta+v")


def with_a_saved_class(visit, *screen, **options):
    page = visit("/", *screen, **options)
    saved = {"version": 1, "classes": [{"name": "Period 3", "players": ["Ann Roe", "Jon Doe"]}]}
    page.evaluate("text => localStorage.setItem('cardtable-classes', text)", json.dumps(saved))
    page.reload()
    return page


def test_a_paste_into_a_saved_class_adds_names_alone(visit):
    page = with_a_saved_class(visit, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Edit Period 3").click()
    fields = page.get_by_label("A name")
    pastes = [
        "Nina Roe (IEP)",
        "1029\tOmar Diaz\t88",
        "Name,Grade\nAnn Roe,A\nLi Poe,B",
        "Sam (tall)",
    ]
    for count, text in enumerate(pastes, start=3):
        paste_into(page, fields.last, text)
        fields.nth(count).wait_for()
    page.get_by_label("Restore the rest of Sam").click()
    page.click("#save-editing")
    page.wait_for_function("() => document.activeElement.ariaLabel === 'Edit Period 3'")
    (saved,) = json.loads(page.evaluate("localStorage['cardtable-classes']"))["classes"]
    assert saved["players"][2:] == ["Nina Roe", "Omar Diaz", "Li Poe", "Sam (tall)"]


@pytest.mark.sweep
def test_a_paste_into_the_check_page_adds_names_alone(visit):
    page = check_page(visit, permissions=["clipboard-read", "clipboard-write"])
    paste_into(page, page.get_by_label("Name 2", exact=True), " <jon@school.example>")
    paste_into(page, page.get_by_label("Add someone"), "1029\tNina Roe\t88\n1030\tOmar Diaz\t71")
    page.get_by_label("Omar Diaz").wait_for()
    page.click("#seat-them")
    page.wait_for_url("**/deal?players=Jon+Doe,Ann+Roe,Li+Poe,Nina+Roe,Omar+Diaz")


@pytest.mark.sweep
def test_saved_classes_come_first_and_keep_the_focus(visit):
    page = with_a_saved_class(visit, (360, 640))
    assert page.get_by_label("Forget Period 3").bounding_box()["y"] < 400
    focused = "document.activeElement.ariaLabel"
    page.get_by_label("Forget Period 3").press("Enter")
    assert page.evaluate(focused) == "Undo forgetting Period 3"
    page.keyboard.press("Enter")
    assert page.evaluate(focused) == "Period 3"


@pytest.mark.sweep
def test_a_double_click_on_save_clicks_nothing_beneath(visit):
    page = with_a_saved_class(visit)
    page.get_by_label("Edit Period 3").click()
    page.evaluate(
        "document.addEventListener('click', () => { window.clicks = 1 + (window.clicks ?? 0) })"
    )
    page.dblclick("#save-editing", delay=50)
    page.wait_for_function("() => document.activeElement.ariaLabel === 'Edit Period 3'")
    assert page.evaluate("window.clicks") == 1
