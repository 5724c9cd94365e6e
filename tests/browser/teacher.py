"""What a teacher does at a table, and what she then sees."""

from urllib.parse import parse_qs, urlsplit

from bs4 import BeautifulSoup

from tests import helpers

BLACKJACK = "/deal?players=Ann,Bob,Cy,Dealer&n=2&facedown=yes&score=blackjack&seed=monday"
# The page's clock moves only when a test pauses, and its server is slow only when a test says so.
CLOCK = """window.now = 1e6; Date.now = () => window.now;
    const later = setTimeout;
    window.setTimeout = (action, delay, ...rest) =>
        action.name === "noteSlowness" && !window.canBeSlow ? 0 : later(action, delay, ...rest);"""


def hands(page):
    return helpers.hands(BeautifulSoup(page.content(), "html.parser"))


def linked(page, key):
    """A parameter of the table on show, with any moves that wait."""
    link = page.locator("#permalink").evaluate("link => link.dataset.whole ?? link.href")
    return parse_qs(urlsplit(link).query).get(key, [])


def pause(page):
    page.evaluate("window.now += 5000")


def settle(page):
    page.wait_for_function("() => !document.body.hasAttribute('aria-busy')")


def press(page, *keys):
    """After a pause, press keys quickly, and wait until all that they began is done."""
    pause(page)
    for key in keys:
        page.keyboard.press(key)
    settle(page)


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, selector):
    """After a pause, click a control, even a disabled one. Open the menu first if it is there."""
    if not page.locator(selector).first.is_visible():
        click(page, "#more")
    pause(page)
    page.locator(selector).first.click(force=True)
    settle(page)
