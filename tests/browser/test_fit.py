import pytest

from app.teaching.lessons.ready import LESSONS
from tests.browser.screens import on_screens
from tests.helpers import address
from tools.harness.browser import FAULTS, INK_TARGETS, smallest_ink

SCREENS = [(1280, 720), (1024, 768), (1280, 800), (1920, 1080), (3840, 2160)]
SHAPES = [(1, 1), (1, 52), (2, 0), (2, 3), (2, 26), (3, 17), (4, 13), (5, 10), (6, 6), (8, 5)]
SHAPES += [(10, 5), (13, 4), (17, 3), (21, 2), (26, 2), (30, 1), (33, 1), (40, 0), (40, 1)]
LONG_NAMES = ["Alexandra Montgomery-Richardson", "Jon Doe", "W" * 16, "小明" * 6, "محمد عبد الله"]

screens = on_screens(SCREENS[0], sweep=SCREENS[1:])


def table(seats, cards_each, name="Maximilianus", **more):
    return address(players=",".join([name] * seats), n=cards_each, seed="k7m2-x9qp-4hwe", **more)


@pytest.mark.sweep
@screens
def test_tables_fit_without_javascript(visit, screen):
    page = visit("/deck", screen, java_script_enabled=False)
    assert page.evaluate(FAULTS, True) == []
    for shape in SHAPES:
        for name in ("Maximilianus", "Al"):
            page.goto(table(*shape, name))
            assert page.evaluate(FAULTS, True) == [], (shape, name)


@on_screens(SCREENS[0], sweep=SCREENS[1:3])
def test_tables_fit_in_a_wide_typeface_with_every_control_showing(visit, screen):
    page = visit("/deal", screen)
    for shape in [(2, 3), (4, 12), (8, 5), (30, 1), (40, 1)]:
        page.goto(table(*shape, move="play.0.0", score="blackjack", decks=20))
        page.evaluate("document.body.style.setProperty('--sans', '\"DejaVu Sans\", Verdana')")
        assert page.evaluate(FAULTS, True) == [], shape


@on_screens(SCREENS[0], sweep=SCREENS[1:3])
@pytest.mark.sweep
def test_long_names_shrink_or_wrap(visit, screen):
    page = visit("/deal", screen)
    for seats, cards_each in [(2, 3), (5, 10), (25, 2), (40, 1)]:
        page.goto(address(players=",".join((LONG_NAMES * 8)[:seats]), n=cards_each))
        assert page.evaluate(FAULTS, False) == [], seats


@screens
@pytest.mark.parametrize("name", INK_TARGETS)
def test_ink_heights(visit, screen, name):
    path, wide, square = INK_TARGETS[name]
    page = visit(path, screen)
    assert smallest_ink(page) >= (wide if screen[0] / screen[1] > 1.7 else square)
    assert page.locator(".felt .mirror").first.is_visible() == (name == "2x3")


@pytest.mark.parametrize("shape", [(2, 3), (8, 5), (30, 1)], ids=str)
@pytest.mark.sweep
def test_seats_keep_their_places_as_a_hand_grows(visit, shape):
    seats = "[...document.querySelectorAll('.seat')].map(s => s.getBoundingClientRect().toJSON())"
    page = visit(table(*shape))
    dealt = page.evaluate(seats)
    for draws in (1, 2, 5, 12):
        page.goto(table(*shape, move=["draw.0"] * draws))
        assert page.evaluate(seats) == dealt
        assert page.evaluate(FAULTS, True) == []


@screens
@pytest.mark.parametrize(
    "query",
    [
        "panel=python" + "&move=draw.0&move=play.0.0&move=return" * 9,
        "panel=odds&score=blackjack&n=2&decks=6",
        "panel=odds&score=blackjack&n=2&decks=6&players=Ann,Bob,Cy,Di,Edward,Florence,Dealer",
        "panel=odds&decks=6&players=Ann,Bob,Cy,Di,Edward,Florence,Dealer",
        "panel=odds&event=a heart or a face card",
    ],
    ids=["python", "odds", "seven at blackjack", "seven", "event"],
)
@pytest.mark.sweep
def test_panels_fit(visit, screen, query):
    page = visit(f"/deal?seed=a&{query}", screen)
    assert page.evaluate(FAULTS, True) == []


@screens
@pytest.mark.sweep
def test_the_newest_lines_of_a_long_listing_are_in_view(visit, screen):
    page = visit("/deal?seed=a&panel=python" + "&move=draw.0&move=play.0.0&move=return" * 9, screen)
    listing, newest = page.locator("#listing").bounding_box(), page.locator("#python mark").all()
    assert len(newest) == 4
    for line in newest:
        assert listing["y"] <= line.bounding_box()["y"] < listing["y"] + listing["height"]


@screens
@pytest.mark.sweep
def test_the_lab_fits(visit, screen):
    page = visit("/card", screen)
    for query in ("rank=10", "suit=d", "rank=c&suit=7", f"rank={'x' * 40}&suit={'y' * 40}"):
        page.goto(f"/card?{query}")
        assert page.evaluate("document.documentElement.scrollHeight") <= screen[1], query


@on_screens((320, 568), sweep=[(768, 1024), (640, 360), (1280, 720)])
@pytest.mark.sweep
def test_nothing_scrolls_sideways_and_the_count_stays_in_view(visit, screen):
    page = visit("/deal", screen)
    tables = ["/deal", table(4, 13), table(200, 5, "W" * 60, decks=20), "/deck?decks=3"]
    tables += ["/deal?panel=python&seed=" + "x" * 100, "/deal?panel=odds&decks=20"]
    for path in ["/", "/card", "/deal?n=" + "x" * 99, "/nowhere", *tables]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= screen[0], path[:40]
        if path in tables:
            count = page.locator("#remaining").bounding_box()
            assert 0 <= count["y"] <= screen[1] - count["height"]
            assert page.locator(".felt .card").first.bounding_box()["width"] >= 48


@pytest.mark.sweep
def test_zoom_enlarges_names_and_cards(visit):
    # At 200%, a 1280x720 screen is 640x360 in CSS pixels, each twice as large.
    plain, zoomed = visit("/deal"), visit("/deal", (640, 360))
    for part in (".name", ".seat .card", "#new-deal"):
        before, after = (page.locator(part).first.bounding_box() for page in (plain, zoomed))
        assert 2 * after["height"] > 1.3 * before["height"], part


@screens
@pytest.mark.sweep
def test_the_frame_is_calm(visit, screen):
    page = visit("/deal?seed=a&move=play.0.0&move=draw.1&at=1", screen)
    assert page.locator(".rail .button:visible").all_inner_texts() == [
        "Undo",
        "Redo",
        "More",
        "New deal",
    ]
    sentence, number = (
        page.locator(part).bounding_box() for part in ("#remaining", "#remaining b")
    )
    assert sentence["height"] < 1.2 * number["height"]


@pytest.mark.sweep
def test_a_crowd_hides_from_sight_what_each_seat_repeats(visit):
    page = visit(table(30, 1, move="draw.0"))
    in_sight = """parts => parts.filter(part => [part, part.parentElement]
        .every(element => getComputedStyle(element).clipPath === 'none')).map(p => p.textContent)"""
    (total,) = page.locator(".score > *").evaluate_all(in_sight)
    assert page.locator(".score").first.text_content() == f"Points {total}"
    assert page.locator(".score").count() == 30


@on_screens((1280, 720), sweep=[(1024, 768), (1920, 1080)])
@pytest.mark.sweep
def test_lessons_titles_and_rounds_fit(visit, screen):
    page = visit("/", screen)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    tables = [lesson.start for lesson in LESSONS.values() if lesson.address.startswith("/deal")]
    tables.append(f"/deal?n=1&rounds=yes&title={'Who wins? ' * 12}&players={'Charlotte,' * 30}")
    for path in tables:
        page.goto(f"{path}&seed=a")
        assert page.evaluate(FAULTS, False) == [], path
