"""Drive the Chromium or Chrome that is on this machine, and measure what it draws."""

import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The tests import this file to find out whether they can run at all.
    from playwright.sync_api import Browser, Page

ADVICE = "No browser found: install Chromium or Chrome, or set CHROME to its path."
PLACES = [
    "chromium-headless-shell",  # It opens a tab in a third of the time that a whole browser takes.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
FIRST_NAMES = "Olivia,Liam,Charlotte,Noah,Sebastian,Mia," * 5
FULL_NAMES = (
    "Olivia Chen,Liam O'Connor,Muhammad Abdul-Rahman,Mia Kim,Sebastian Kowalski,Ana García López,"
    "Noah Patel,Charlotte Williams,Li Wu,Amara Okafor,"
) * 3
TWO_DRAWS_EACH = "".join(f"&move=draw.{seat}" for seat in range(30)) * 2
# Each table, and the least ink height for its ranks on a 16:9 screen and on a 4:3.
INK_TARGETS = {
    "2x3": ("/deal?seed=monday", 7, 6),
    "4x13": (f"/deal?seed=monday&n=13&players={'Maximilianus,' * 4}", 5, 4),
    "8x5": (f"/deal?seed=monday&n=5&players={'Maximilianus,' * 8}", 5, 4),
    "30x1": (f"/deal?seed=monday&n=1&players={'Maximilianus,' * 30}", 4.5, 4),
    "30x3, grown": (
        f"/deal?seed=monday&n=1&decks=2&players={FIRST_NAMES}{TWO_DRAWS_EACH}",
        4.3,
        3.5,
    ),
    "30x1, full names": (f"/deal?seed=monday&n=1&players={FULL_NAMES}", 4.2, 3.5),
    "30x3, full names": (
        f"/deal?seed=monday&n=1&decks=2&players={FULL_NAMES}{TWO_DRAWS_EACH}",
        4,
        3.5,
    ),
    "deck": ("/deck", 5, 4),
}
MOST_REQUESTS, MOST_BYTES = 20, 60_000  # For a first visit.
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
TRANSFERS = """performance.getEntries().filter(entry => entry.transferSize)
    .map(entry => [entry.name, entry.transferSize])"""
RANK_BOXES = """[...document.querySelectorAll('.felt .card')].map(card => {
    const box = card.querySelector('.rank').getBoundingClientRect();
    return [box.left, box.top, box.right, box.bottom].map(Math.round);
})"""


def find_browser() -> str | None:
    places = [os.environ["CHROME"]] if "CHROME" in os.environ else PLACES
    return next(filter(None, map(shutil.which, places)), None)


@contextmanager
def open_browser() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    path = find_browser()
    if not path:
        raise SystemExit(ADVICE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


def transfers(page: "Page") -> dict[str, int]:
    """The bytes on the wire for each address that a first visit asked for."""
    page.wait_for_load_state("networkidle")
    sizes = dict(page.evaluate(TRANSFERS))
    # A headless browser may not ask for the icon, but a teacher's does. 500 is for headers.
    icon = page.locator("[rel=icon]").evaluate("link => link.href")
    sizes.setdefault(icon, len(page.request.get(icon).body()) + 500)
    return sizes


def smallest_ink(page: "Page") -> float:
    """The height of the shortest rank's dark pixels, as a percentage of the screen's height."""
    from PIL import Image

    screen = Image.open(io.BytesIO(page.screenshot())).convert("L")
    ink = screen.point(lambda shade: 255 if shade < 160 else 0)
    boxes = [ink.crop(box).getbbox() or (0, 0, 0, 0) for box in page.evaluate(RANK_BOXES)]
    return float(100 * min(bottom - top for _, top, _, bottom in boxes) / screen.height)
