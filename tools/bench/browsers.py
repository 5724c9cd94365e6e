"""A teacher's main flows in Firefox and in WebKit, which is Safari's engine."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from app.teaching.frozen import frozen_contents
from app.teaching.lessons.ready import LESSONS
from app.teaching.replay.ready import run_ready_program
from app.teaching.replay.showing.drawing import replay_file
from app.teaching.sandbox.host import Sandbox
from tools.bench.report import report
from tools.harness.browser import FAULTS
from tools.harness.serving import cardtable
from tools.harness.webdriver import Tab, find_firefox, find_webkit, firefox, webkit

Checks = Iterator[tuple[str, Any]]  # Each thing that should be so, and whether it is.

SCREENS = [
    "/deal?seed=monday",
    "/deal?seed=monday&n=5&players=Ann,Bob,Cy,Di&panel=odds&event=face",
    f"/deal?seed=monday&n=1&players={'Maximilianus,' * 30}",
    "/deal?seed=monday&n=13&players=Ann,Bob,Cy,Di",
    "/deck",
]


def cards(tab: Tab) -> list[str]:
    return list(tab.value("[...document.querySelectorAll('.felt .card')].map(c => c.dataset.card)"))


def shows(tab: Tab, selector: str) -> bool:
    return bool(tab.value(f"document.querySelector('{selector}')?.getClientRects().length"))


def looks(tab: Tab, site: str) -> Checks:
    for path in SCREENS:
        tab.do("Navigate", url=site + path)
        found = tab.value(f"({FAULTS.strip().removesuffix(';')})()")
        yield f"{path[:40]} fits {found}", not found
    notice = tab.value("getComputedStyle(document.documentElement, '::before').content")
    yield "the browser is not called old", notice == "none"


def place(tab: Tab, site: str) -> Checks:
    tab.do("Navigate", url=f"{site}/deal?players=Bob,Sue&n=3")
    dealt = cards(tab)
    tab.press("PageDown")
    tab.click("#seat-1 .draw")
    drawn = cards(tab)
    yield "a key and a click each draw", len(drawn) == 8
    tab.press("PageUp", "PageUp")
    yield "Page Up undoes", cards(tab) == dealt
    tab.press("PageDown", "PageDown")
    yield "Page Down redoes", cards(tab) == drawn
    tab.click("nav a[href$='/card']")
    tab.do("Back")
    yield "Back from the lab finds the table", cards(tab) == drawn
    tab.press("PageDown")
    tab.do("Forward")
    yield "Forward finds the lab", not shows(tab, "#table")
    tab.click("#to-table")
    tab.press("PageDown")
    later = cards(tab)
    yield "the lab's link finds the table", len(later) == 10 and set(drawn) < set(later)
    tab.do("Back")
    tab.do("Back")
    yield "an older entry shows the latest move", cards(tab) == later
    tab.do("Refresh")
    yield "a reload reshuffles", len(cards(tab)) == 6 and cards(tab) != dealt
    tab.press("PageUp")
    yield "Page Up brings back the lost deal", cards(tab) == later
    tab.click("#share")
    yield "Share opens", shows(tab, "#share-link")


def hidden_answer(tab: Tab, site: str) -> Checks:
    tab.do("Navigate", url=f"{site}/deal?seed=monday&panel=odds&event=red&answer=hidden")
    yield "the answer starts hidden", shows(tab, "#odds") and not shows(tab, ".fraction")
    tab.press("o")
    yield "O reveals it", shows(tab, ".fraction")
    tab.click("nav a[href$='/card']")
    tab.do("Back")
    if not shows(tab, ".fraction"):  # A browser that loads the page again hides the answer again,
        tab.press("PageDown")  # and Page Down reveals that before it draws.
    tab.press("PageDown")
    yield "the next answer is hidden", len(cards(tab)) == 7 and not shows(tab, ".fraction")
    tab.click("[for=reveal]")
    tab.do("Refresh")
    yield "a reload hides it", shows(tab, "#odds") and not shows(tab, ".fraction")
    tab.click("#event")
    tab.value("document.getElementById('event').select()")
    tab.press(*"face", "Enter")
    title = tab.value("document.getElementById('panel-title').textContent")
    yield "a new question is hidden", "face" in title and not shows(tab, ".fraction")


def other_pages(tab: Tab, site: str) -> Checks:
    tab.do("Navigate", url=site)
    tab.click("#players")
    tab.press(*"Ann", "Enter", *"Bob", "Enter", *"Cy", "Enter", *"Di")
    tab.click(".go .primary")
    tab.click("#name-3")
    tab.press("End", "p")
    tab.click("#seat-them")
    seated = cards(tab)
    yield "a class list is checked and seated", len(seated) == 12
    tab.do("Back")
    yield "Back finds what was typed", tab.value("document.getElementById('name-3').value") == "Dip"
    tab.do("Forward")
    yield "Forward finds the class's table", cards(tab) == seated
    tab.click("#more")
    tab.click("#to-groups")
    yield "it is dealt into groups", shows(tab, ".group")
    tab.do("Navigate", url=f"{site}/trials?n=5&event=hearts&trials=0")
    tab.click("#add-1000")
    yield "trials pile up", "trials=1000" in tab.value("document.getElementById('permalink').href")


def questions_and_rounds(tab: Tab, site: str) -> Checks:
    def text(selector: str) -> str:
        return str(tab.value(f"document.querySelector('{selector}')?.textContent"))

    tab.do("Navigate", url=f"{site}/deal?n=0&panel=odds&event=2+cards:+all+are+red")
    tab.click("#change-question")
    tab.click("#add-row")
    tab.press("Tab", "Tab", "Tab", *"aces", "Enter")
    yield "a question is built", text(".fraction b") == "48/1,326"
    for key, presses in [("quick-war", 6), ("the-deck", 5)]:
        lesson = LESSONS[key]
        tab.do("Navigate", url=site + lesson.start)
        for _ in range(presses):
            tab.press("PageDown")
        yield f"{key} is taught", text("#lesson-answer") == lesson.questions[-1].answer
        for _ in range(presses):
            tab.press("PageUp")
        yield f"{key} goes back", text("#lesson-question") == lesson.questions[0].asks
    tab.do("Navigate", url=f"{site}/groups?players=Ann,Bob,Cy,Di")
    tab.click("#roll summary")
    tab.click("[name=here]")
    tab.click("#deal-the-rest")
    yield "the absent are left out", "1 absent" in text("#summary")


def replay(tab: Tab, site: str) -> Checks:
    hand = "document.querySelector('.owner .holder')?.dataset.cards.split(' ').length"
    with TemporaryDirectory() as folder:
        file = Path(folder, "replay.html")
        file.write_text(replay_file(run_ready_program("dealing", "monday")), encoding="utf-8")
        for where, url in [("the server", f"{site}/watch"), ("a file", file.as_uri())]:
            tab.do("Navigate", url=url)
            tab.press(*["PageDown"] * 5)
            yield f"a replay from {where} steps", tab.value(hand) == 2
            fits = tab.value("holders.scrollHeight <= holders.clientHeight")
            yield f"a replay from {where} fits", fits


def editor(tab: Tab, site: str) -> Checks:
    tab.do("Navigate", url=f"{site}/watch?program=own")
    tab.click("#code")
    tab.value("document.getElementById('code').select()")
    tab.press(*"hand = ['AS']", "Enter", *"hand.append(input())")
    tab.click("#run")
    tab.do("Refresh")
    tab.press("End")
    tab.click("#typed")
    tab.press(*"KH", "Enter")
    tab.do("Refresh")
    tab.press("End")
    hand = tab.value("document.querySelector('.holder')?.dataset.cards")
    yield "an edited program runs, and takes an answer", hand == "AS KH"


def run() -> None:
    Sandbox(frozen_contents()).set_up(print)
    engines = [("Firefox", find_firefox(), firefox), ("WebKit", find_webkit(), webkit)]
    for name, program, start in engines:
        if not program:
            print(f"skip {name} is not installed")
            continue
        with cardtable() as server, start() as tab:
            tab.do("SetWindowRect", width=1280, height=800)
            flows = (looks, place, hidden_answer, other_pages, questions_and_rounds, replay, editor)
            checks = [check for flow in flows for check in flow(tab, server.url)]
        failed = [what for what, holds in checks if not holds]
        figure = "; not: ".join([f"{len(checks) - len(failed)} of {len(checks)} checks", *failed])
        report(f"{name} {tab.version}", figure, not failed)
