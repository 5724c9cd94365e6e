"""Random lessons in a real tab, beside a model of where the teacher should be."""

import random
import time
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qs, urlsplit

import pytest

from tests import helpers
from tests.browser.teacher import CLOCK, click, hands, linked, press
from tests.helpers import as_sweeps
from tools.harness.browser import find_browser

LAB = "the card lab"
SEEN = """document.readyState === "complete" && !document.body.hasAttribute("aria-busy") && {
    load: window.load, address: location.href, woken: window.woken,
    link: document.getElementById("permalink")?.dataset.whole,
    fixed: Boolean(document.querySelector(".fixed")),
    cards: [...document.querySelectorAll(".seat .card")].map(card => card.dataset.card).join(" "),
}"""
COUNT_LOADS = """addEventListener("pageshow", (event) => {
    window.load = Math.random();
    window.woken = event.persisted;
});"""


@dataclass(eq=False)
class Line:
    seed: str | None = None  # A fresh one is learned from the page.
    fixed: bool = False
    moves: list[str] = field(default_factory=list)
    at: int = 0
    panel: bool = False
    prepared: int = 0

    def query(self, whole=True):
        query = {"decks": ["4"], "panel": ["python"] if self.panel else []}
        if whole:
            at = [str(self.at)] if self.at < len(self.moves) else []
            query |= {"seed": [self.seed], "move": self.moves, "at": at}
        return {key: values for key, values in query.items() if values}


class Lesson:
    """Each act does a thing in the tab and in the model.

    It speaks DevTools, since Playwright loses track of a page that Back has woken.
    """

    def __init__(self, page, site, client, dice):
        self.page, self.site, self.client, self.dice = page, site, client, dice
        self.devtools = page.context.new_cdp_session(page)
        self.here = Line()
        self.lines, self.history, self.index = [self.here], [self.here], 0
        self.woken = 0
        page.goto(f"{site}/deal?decks=4")
        self.check()

    def run(self, script):
        answer = self.devtools.send(
            "Runtime.evaluate", {"expression": script, "returnByValue": True}
        )
        return answer["result"].get("value")

    def look(self, after_load=None):
        from playwright.sync_api import Error

        for _ in range(1500):
            try:
                seen = self.run(SEEN)
            except Error:  # It is between pages.
                seen = None
            if seen and seen.get("load") not in (None, after_load):
                return seen
            time.sleep(0.01)
        raise AssertionError("The page did not settle.")

    def navigate(self, script):
        load = self.look()["load"]
        self.run(f"setTimeout(() => {script})")
        self.woken += self.look(after_load=load)["woken"]

    def click(self, name):
        self.run(f"document.getElementById('{name}').click()")

    def press(self, key):
        self.run("window.now += 5000")
        self.page.keyboard.press(key)

    def check(self):
        seen = self.look()
        if self.history[self.index] == LAB:
            assert "/card" in seen["address"]
            return
        link, line = parse_qs(urlsplit(seen["link"]).query), self.here
        if line.seed is None:
            assert link["seed"][0] not in [other.seed for other in self.lines]
            (line.seed,) = link["seed"]
        assert link == line.query()
        assert parse_qs(urlsplit(seen["address"]).query) == line.query(whole=line.fixed)
        assert (seen["fixed"], "#" in seen["address"]) == (line.fixed, False)
        dealt = helpers.parse(self.client.get(helpers.address(**line.query())))
        assert seen["cards"] == " ".join(helpers.hands(dealt))

    def show(self, line):
        if line not in self.lines:
            self.lines.insert(self.lines.index(self.here) + 1, line)
        self.here = self.history[self.index] = line

    def visit(self, entry):
        self.index += 1
        self.history[self.index :] = [entry]
        if entry != LAB:
            self.show(entry)

    def turn(self, step):
        if 0 <= (index := self.lines.index(self.here) + step) < len(self.lines):
            self.show(self.lines[index])

    def move(self, move):
        line = self.here
        if line.moves[line.at : line.at + 1] not in ([], [move]):
            self.show(line := replace(line, moves=line.moves[: line.at], prepared=0))
        if line.at == len(line.moves):
            line.moves = [*line.moves, move]
        line.at += 1

    # The acts.

    def draw(self):
        seat = self.dice.randrange(2)
        self.click(f"draw-{seat}")
        self.move(f"draw.{seat}")

    def undo(self):
        self.click("undo")
        self.here.at = max(self.here.at - 1, 0)

    def start_again(self):
        self.click("start-again")
        if self.here.at:
            self.here.prepared = len(self.here.moves)
        self.here.at = 0

    def new_deal(self):
        self.press("n")
        self.show(Line(panel=self.here.panel))

    def previous_deal(self):
        self.click("previous")
        self.turn(-1)

    def next_deal(self):
        self.click("next")
        self.turn(1)

    def panel(self):
        self.click("python-panel")
        self.here.panel = not self.here.panel

    def reload(self):
        self.navigate("location.reload()")
        if self.history[self.index] != LAB and not self.here.fixed:
            self.show(Line(panel=self.here.panel))

    def link_to_this_deal(self):
        if not self.here.fixed:
            self.navigate("document.getElementById('permalink').click()")
            line = self.here
            if (kept := max(line.at, line.prepared)) < len(
                line.moves
            ):  # Undone moves are left out.
                line = replace(line, moves=line.moves[:kept], prepared=0)
            if line.at < len(line.moves):
                line.prepared = len(line.moves)
            line.fixed = True
            self.visit(line)

    def open_a_bookmark(self):
        line = Line(f"day{len(self.lines)}", fixed=True, moves=["draw.1", "draw.1"], at=1)
        self.navigate(f"location.assign('{helpers.address(**line.query())}')")
        self.visit(line)

    def go_to_the_lab(self):
        self.navigate(f"location.assign('/card?rank={self.dice.random()}')")
        self.visit(LAB)

    def link_to_the_table(self):
        self.navigate("document.getElementById('to-table').click()")
        self.visit(self.here)

    def go(self, step):
        if 0 <= self.index + step < len(self.history):
            self.navigate(f"history.go({step})")
            self.index += step
            if self.history[self.index] != LAB:
                self.here = self.history[self.index]

    def back(self):
        self.go(-1)

    def forward(self):
        self.go(1)


ANYWHERE = "back back back forward forward reload go_to_the_lab open_a_bookmark".split()
AT_THE_LAB = [*ANYWHERE, *["link_to_the_table"] * 3]
AT_A_TABLE = [*ANYWHERE, *"draw draw undo".split() * 3]
AT_A_TABLE += "start_again new_deal previous_deal next_deal panel link_to_this_deal".split()


@pytest.fixture(scope="module", params=["cache on", *as_sweeps("cache off")])
def any_browser(request, browser):
    """Playwright turns off the cache in which a teacher's browser keeps pages for Back."""
    if request.param == "cache off":
        yield browser
        return
    with_cache = browser.browser_type.launch(
        executable_path=find_browser(),
        ignore_default_args=["--disable-back-forward-cache"],
        args=["--enable-bfcache"],  # Chromium's headless shell needs this as well.
    )
    yield with_cache
    with_cache.close()


@pytest.mark.parametrize("seed", [0, *as_sweeps(*range(1, 8))])
@pytest.mark.sweep
def test_the_teacher_never_loses_her_place(any_browser, browser, site, client, seed):
    dice = random.Random(seed)
    with any_browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(CLOCK + COUNT_LOADS)
        lesson = Lesson(context.new_page(), site, client, dice)
        for _ in range(70):
            act = dice.choice(AT_THE_LAB if lesson.history[lesson.index] == LAB else AT_A_TABLE)
            print(act)
            getattr(lesson, act)()
            lesson.check()

        # A page that sleeps through a change is dropped (memory.js). This one sleeps through none.
        for act in [lesson.open_a_bookmark, lesson.draw, lesson.go_to_the_lab, lesson.back]:
            act()
            lesson.check()
        assert bool(lesson.woken) == (any_browser is not browser)

        for walk in [lesson.previous_deal, lesson.next_deal]:
            for _ in lesson.lines:
                walk()
                lesson.check()


@pytest.mark.sweep
def test_the_last_twenty_deals_are_kept_and_one_in_use_is_the_last_to_go(visit):
    page, seeds = visit("/deal?seed=monday"), []
    press(page, *"n" * 20, *["Shift+ArrowLeft"] * 20)
    assert linked(page, "seed") == ["monday"]
    press(page, *"n" * 5, *["Shift+ArrowLeft"] * 5)
    while linked(page, "seed") != seeds[-1:]:
        seeds += linked(page, "seed")
        press(page, "Shift+ArrowRight")
    assert (seeds[0], len(seeds)) == ("monday", 21)


@pytest.mark.sweep
def test_with_no_storage_back_still_finds_the_table(visit):
    page = visit("/card")
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', { get() { throw 1 } })")
    page.goto("/deal")
    press(page, "PageDown")
    played = hands(page)
    press(page, "n")
    click(page, "#previous")
    page.goto("/card")
    page.go_back()
    press(page)
    assert hands(page) == played
