"""Cards in someone else's page."""

import pytest

from cardtable import Deck, stylesheet
from tests.browser.screens import difference

# Their page uses our names, as Bootstrap's does.
THEIR_STYLES = """<style>
:root { --card: white; --red: pink; --x: 9; }
body { letter-spacing: 3px; text-indent: 2em; text-transform: lowercase; }
.card { display: flex; padding: 1em; border: 5px solid; color: green; }
.figure, .rank, i { display: inline-block; margin: 1em; background: blue; }
</style>"""
THEIR_MARKUP = """<div class="card red back match large"><span class="index mirror">A</span>
<p class="rank suit figure pips stack cell" role="img" data-card="KH"><i>B</i></p></div>"""
EVERY_STYLE = """[document.documentElement, ...document.querySelectorAll('body, body *')]
    .map(element => getComputedStyle(element))
    .map(style => [...style, '--paper'].map(name => style.getPropertyValue(name)))"""


@pytest.fixture
def page(browser):
    page = browser.new_page(offline=True, viewport={"width": 1400, "height": 900})
    yield page
    page.close()


def picture(page, html):
    """Every card, each in a spot of its own."""
    spots = "".join(
        f'<div style="position: absolute; left: {place % 13 * 105}px; top: {place // 13 * 150}px;'
        f' text-indent: 0">{card.render()}</div>'
        for place, card in enumerate(Deck())
    )
    page.set_content(f"<!doctype html>{html}{spots}")
    page.evaluate("document.fonts.ready")
    return page.screenshot()


@pytest.mark.sweep
def test_the_stylesheet_touches_nothing_but_cards(page):
    page.set_content(f"<!doctype html>{THEIR_MARKUP}")
    plain = page.evaluate(EVERY_STYLE)
    page.set_content(f"<!doctype html>{stylesheet()}{THEIR_MARKUP}")
    assert page.evaluate(EVERY_STYLE) == plain


@pytest.mark.sweep
def test_their_styles_do_not_touch_the_cards(page):
    box = difference(picture(page, f"{stylesheet()}{THEIR_STYLES}"), picture(page, stylesheet()))
    assert box is None


@pytest.mark.sweep
def test_the_courts_are_drawn_with_no_network(page):
    no_figures = "<style>.figure { visibility: hidden !important }</style>"
    assert difference(picture(page, stylesheet()), picture(page, f"{stylesheet()}{no_figures}"))
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
