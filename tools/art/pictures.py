"""Make the pictures in docs/ from the real page and real shuffles: python -m tools.art.pictures"""

from PIL import Image, ImageDraw, ImageFont

from tools.bench.fairness import TRIALS, UNFAIR
from tools.harness.browser import open_browser
from tools.harness.fairness import OURS, Tally, tally
from tools.harness.serving import ROOT, cardtable

SCREENSHOTS = {
    "table.png": "/deal?players=Bob,Sue&n=3&seed=monday",
    "odds.png": "/deal?seed=monday&n=5&facedown=yes&score=none&panel=odds"
    "&event=5+cards:+at+least+1+is+an+ace",
    "trials.png": "/trials?n=5&event=hearts&trials=1000&atleast=3&seed=friday",
}
CELL, MARGIN, TITLE = 8, 24, 48
FULL_COLOR = 0.25  # How far from an even share a cell is when it is all red or all blue.


def take_screenshots() -> None:
    with cardtable() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        for name, path in SCREENSHOTS.items():
            page.goto(server.url + path)
            page.screenshot(path=ROOT / "docs" / name)
        page.goto(f"{server.url}/watch?program=war")
        for _ in range(5):
            page.keyboard.press("PageDown")
        page.screenshot(path=ROOT / "docs/replay.png")


def heat_map(result: Tally) -> Image.Image:
    image = Image.new("RGB", (52, 52))
    for card, row in enumerate(result.positions):
        for position, count in enumerate(row):
            excess = count * 52 / result.trials - 1
            pale = round(240 * (1 - min(abs(excess) / FULL_COLOR, 1)))
            image.putpixel((position, card), (240, pale, pale) if excess > 0 else (pale, pale, 240))
    return image.resize((52 * CELL, 52 * CELL), Image.Resampling.NEAREST)


def draw_fairness() -> None:
    step = 52 * CELL + MARGIN
    picture = Image.new("RGB", (2 * step + MARGIN, step + TITLE), "white")
    font = ImageFont.load_default(22)
    for column, name in enumerate(["Deck.shuffle()", "swap with any position"]):
        left = MARGIN + column * step
        picture.paste(heat_map(tally((OURS | UNFAIR)[name], TRIALS)), (left, TITLE))
        ImageDraw.Draw(picture).text((left, 12), name, fill="black", font=font)
    picture.save(ROOT / "docs/fairness.png", optimize=True)


if __name__ == "__main__":
    take_screenshots()
    draw_fairness()
