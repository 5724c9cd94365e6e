import io
import itertools
import math

import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import middle
from tests.helpers import as_sweeps
from tools.harness.browser import MOST_BYTES, MOST_REQUESTS, TRANSFERS, transfers

PAGES = [
    "/",
    "/deal",
    "/deal?n=0",
    "/deal?facedown=yes&seed=a&move=play.0.0&decks=2",
    "/deal?seed=monday&score=blackjack&move=draw.0&panel=odds&event=red&colors=4",
    "/deal?score=blackjack&only=AS,KS&n=2&players=Bob&panel=odds",
    "/deal?panel=python&seed=a&move=show",
    "/deal?n=1&players=" + "Maximilianus," * 40,
    "/deck?event=hearts or face&colors=4&style=classic",
    "/deal?panel=odds&event=heart then ace&answer=hidden",
    "/deal?panel=odds&event=not a red king&only=king or queen of hearts&n=1",
    "/deal?row=yes&seed=a&move=play.0.0&pick=0.1&best=yes&score=poker",
    "/deal?seed=a&move=play.0.0&moving=yes",
    "/deal/share",
    "/groups?players=Ann,Bob,Cy,Di",
    "/trials?n=5&event=hearts&atleast=3&answer=hidden&trials=30",
    "/trials?n=5&score=poker&panel=figures&atleast=Pair",
    "/trials?n=30&mean=yes&panel=python&trials=0",
    "/trials?n=0&atleast=3",
    "/card",
    "/card?rank=0",
    "/deal?n=abc&seed=a",
    "/deck?only=7s",
    "/card?rank=1&rank=2",
    "/nowhere",
    "/lessons/poker",
    "/deal?players=Class&n=0&score=none&top=AH&panel=odds&event=an+ace&lesson=live-odds.1.answer",
    "/deck?event=hearts&answer=hidden&lesson=the-deck.1",
    "/deal?n=1&rounds=yes&best=yes&mystery=yes&panel=odds&title=Who?&lesson=poker.1",
    "/watch?program=war",
    "/deal/ask?seed=a&draw=5&test1=all are&words1=red&test2=all are&words2=harts",
]


def violations(page):
    from axe_playwright_python.sync_playwright import Axe

    # A column of a fine chart is as wide as its data allows; the range can be typed instead.
    context = {"exclude": [".chart:not(.few, .sideways) a"]}
    results = Axe().run(page, context, options={"rules": {"target-size": {"enabled": True}}})
    return [(v["id"], v["nodes"][0]["html"]) for v in results.response["violations"]]


@on_screens((1280, 720), sweep=[(375, 667)])
@pytest.mark.parametrize("path", [*PAGES[:2], *as_sweeps(*PAGES[2:])], ids=lambda path: path[:40])
def test_axe_finds_nothing(visit, path, screen):
    assert violations(visit(path, screen)) == []


@pytest.mark.sweep
def test_axe_finds_nothing_in_the_list_of_keys(visit):
    page = visit("/deal")
    page.keyboard.press("?")
    assert page.locator("#keys").is_visible()
    assert violations(page) == []


@pytest.mark.parametrize(("opener", "shown"), [("#more", "#previous"), ("#share", ".qr")])
@pytest.mark.sweep
def test_axe_finds_nothing_in_the_menu_or_the_share_panel(visit, opener, shown):
    page = visit("/deal", extra_http_headers={"X-Forwarded-Host": "example.org"})
    page.click(opener)
    page.locator(shown).wait_for()
    assert violations(page) == []


@pytest.mark.parametrize("vision", ["none", "deuteranopia", "protanopia"])
@pytest.mark.sweep
def test_four_colors_stay_apart(visit, vision):
    from PIL import Image

    page = visit("/deck?colors=4&only=aces&style=classic")
    page.context.new_cdp_session(page).send(
        "Emulation.setEmulatedVisionDeficiency", {"type": vision}
    )
    screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    inks = [screen.getpixel(middle(page, f"[data-card=A{suit}] i")) for suit in "CDHS"]
    assert min(math.dist(*pair) for pair in itertools.combinations(inks, 2)) > 70


@pytest.mark.sweep
def test_axe_finds_nothing_in_the_check_or_the_roll(visit):
    page = visit("/")
    page.fill("#players", "Name,Grade\nAnn,95\nBob,87")
    page.get_by_text("Make groups").click()
    page.get_by_text("Show all that was pasted").click()
    assert violations(page) == []
    page.click("#seat-them")
    page.get_by_text("Who is here?").click()
    assert violations(page) == []


def test_a_screen_reader_hears_a_card_once(visit):
    page = visit("/deal?players=Bob&n=1&only=QH")
    assert page.get_by_role("button", name="Play Queen of Hearts", exact=True).count() == 1


@pytest.mark.sweep
def test_suits_and_ranks_use_our_own_typeface(visit):
    page = visit("/deck")
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    found = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": ".rank, .suit"})
    fonts = [devtools.send("CSS.getPlatformFontsForNode", {"nodeId": n}) for n in found["nodeIds"]]
    assert {font["familyName"] for used in fonts for font in used["fonts"]} == {"Card Table"}


@pytest.mark.sweep
def test_dealing_takes_under_a_second_and_honors_reduced_motion(visit):
    timings = """[...document.querySelectorAll('.seat .card')].map(getComputedStyle)
        .map(style => parseFloat(style.animationDelay) + parseFloat(style.animationDuration))"""
    assert 0 < max(visit("/deal?n=26", reduced_motion="no-preference").evaluate(timings)) < 1
    assert max(visit("/deal?n=26").evaluate(timings)) == 0


@pytest.mark.sweep
def test_a_handout(visit):
    page = visit("/deal?seed=monday")
    page.emulate_media(media="print")
    assert page.locator("#permalink code").inner_text() == "monday"
    assert page.locator("#permalink").is_visible()
    assert page.locator("button:visible").count() == page.locator(".seat .card").count() == 6
    assert page.locator("a:visible").all_inner_texts() == ["Card Table", "monday"]
    assert page.evaluate("getComputedStyle(document.body).backgroundImage") == "none"


@pytest.mark.parametrize("path", ["/deal", "/deal?players=N,E,S,W&n=13"])
def test_weight(visit, site, path):
    page = visit(path)
    sizes = transfers(page)
    assert all(url.startswith(site) for url in sizes)
    assert len(sizes) <= MOST_REQUESTS
    assert sum(sizes.values()) <= MOST_BYTES
    page.reload(wait_until="networkidle")
    assert len(page.evaluate(TRANSFERS)) == 1
