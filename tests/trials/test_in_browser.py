import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import click, linked, pause, press, settle

HEARTS = "/trials?n=5&event=hearts&trials=0"
LOOKS = [
    "n=30&mean=yes&trials=10000&atleast=7.5",
    "n=5&event=hearts&trials=0&atleast=3",
    "n=24&mix=35 red, 13 black&event=red&trials=1000&atleast=21&atmost=14",
    "event=5 cards: exactly 3 are kings; exactly 2 are aces; none are red fives&atleast=1",
    "n=1&trials=1",
    "n=2&score=blackjack&trials=30&atleast=21&answer=hidden",
    "n=7&score=poker&decks=2&trials=10000&atleast=Three of a kind&atmost=Four of a kind",
    "n=5&score=poker&trials=10000&atleast=Straight&panel=figures",
    "n=40&decks=20&trials=1000&panel=python&atleast=300",
    "n=13&event=red&trials=10000&replace=yes&mix=35 red, 13 black&atmost=6",
]
FAULTS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .map((one) => [one, one.getBoundingClientRect()]).filter(([, box]) => box.width);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    const faults = [], root = document.documentElement, isWall = innerWidth > 900;
    if (root.scrollWidth > innerWidth || (isWall && root.scrollHeight > innerHeight))
        faults.push("the page scrolls");
    for (const [selector, room] of [[".felt > *", ".felt"], [".latest .card", ".latest"],
            ["#chart text:not(.pointer)", "#chart"], [".rail .button:not([open] *)", "body"]]) {
        const all = shown(selector), [[, outer]] = shown(room);
        all.forEach(([one, box], index) => {
            if (!one.checkVisibility()) return;
            if (box.left < outer.left - 1 || box.right > outer.right + 1
                || (room !== "body" && box.bottom > outer.bottom + 1))
                faults.push(`outside: ${one.textContent}`);
            const others = all.slice(index + 1).filter(([other]) => other.checkVisibility());
            if (others.some(([, its]) => overlap(box, its)))
                faults.push(`overlap: ${one.textContent}`);
        });
    }
    for (const [label] of isWall ? shown(".chart text:not(.pointer), figcaption, #marked") : [])
        if (parseFloat(getComputedStyle(label).fontSize) < 0.025 * innerHeight)
            faults.push(`small: ${label.textContent}`);
    return faults;
}"""


def count(page):
    return page.inner_text("#summary b")


@on_screens((1280, 720), sweep=[(1024, 768), (1920, 1080), (375, 667)])
@pytest.mark.parametrize("query", LOOKS)
@pytest.mark.sweep
def test_it_fits_with_no_script(visit, query, screen):
    page = visit(f"/trials?seed=a&{query}", screen, java_script_enabled=False)
    assert page.evaluate(FAULTS) == []


def test_a_lesson_with_the_clicker_and_a_reload(visit):
    page = visit(HEARTS)
    seed = linked(page, "seed")
    press(page, "PageDown", "PageDown", "PageDown", "PageUp")
    assert count(page) == "2"
    assert page.locator(".dot").count() == 2
    page.dblclick("#add-10")
    settle(page)
    click(page, "#mark-2")
    click(page, "#at-least")
    verdict = page.inner_text("#marked")
    assert verdict.startswith("2 or more:")
    assert " of 22 " in verdict
    assert linked(page, "seed") == seed

    page.reload()
    assert count(page) == "22"
    assert linked(page, "seed") != seed
    press(page, "PageUp")
    assert (linked(page, "seed"), page.inner_text("#marked")) == (seed, verdict)

    click(page, "#as-table")
    page.wait_for_url("**/deal?*")
    page.go_back()
    settle(page)
    assert (linked(page, "seed"), page.inner_text("#marked")) == (seed, verdict)


@pytest.mark.parametrize("seed", ["", "monday"])
def test_start_again_has_new_cards_unless_the_deal_is_fixed(visit, seed):
    page = visit(f"{HEARTS}&seed={seed}")
    click(page, "#add-100")
    before = linked(page, "seed")
    click(page, "#start-afresh")
    assert count(page) == "0"
    assert (linked(page, "seed") == before) == bool(seed)
    press(page, "Shift+ArrowLeft")
    assert (count(page), linked(page, "seed")) == ("100", before)


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.sweep
def test_changing_the_question_and_typing_a_range(visit, script):
    page = visit("/trials", java_script_enabled=script)
    seed = linked(page, "seed")
    page.click("#change")
    page.fill("#experiment [name=n]", "5")
    page.fill("#counted", "an ace")
    if not script:
        page.check("[value=matches]")
    page.fill("[name=atleast]", "1")
    page.keyboard.press("Enter")
    assert "chance 18472/54145 ≈ 34.1%" in page.inner_text("#marked")
    assert linked(page, "seed") == seed
    pause(page)
    page.click("#change")
    page.fill("#experiment [name=n]", "50")
    page.keyboard.press("Enter")
    assert page.inner_text("#reason").startswith("“How many cards” must be")
    if script:
        assert (linked(page, "seed"), count(page)) == (seed, "100")
        page.fill("#experiment [name=n]", "6")
        press(page, "Enter")
        assert (linked(page, "seed"), linked(page, "n")) == (seed, ["6"])


def test_hidden_answers_are_out_of_sight_until_revealed(visit):
    page = visit("/trials?n=2&score=blackjack&atleast=21&answer=hidden&panel=figures&seed=a")
    for media in ("print", "screen"):
        page.emulate_media(media=media)
        assert "4.83" not in page.inner_text("main")
        assert not page.locator(".outline").is_visible()
    press(page, "o", "PageDown")
    assert "chance 32/663 ≈ 4.83%" in page.inner_text("#marked")
    assert page.locator(".outline").is_visible()
    click(page, "#mark-20")
    assert not page.locator(".outline").is_visible()


@pytest.mark.sweep
def test_before_any_trial_the_scales_give_nothing_away(visit):
    def labels(event):
        page = visit(f"/trials?n=1&trials=0&atleast=1&answer=hidden&event={event}")
        return page.locator(".chart text:visible").all_text_contents()

    assert labels("red") == labels("QH")


@pytest.mark.sweep
def test_the_latest_choice_in_the_form_wins(visit):
    page = visit("/trials?event=aces&until=yes&trials=0")

    def deal_these():
        click(page, "#run")
        return page.inner_text(".question h1")

    click(page, "#change")
    page.fill("[name=values]", "5 for aces, -1 for the rest")
    assert deal_these() == "The total value of 1 card"
    click(page, "#change")
    page.fill("[name=n]", "5")
    page.fill("#counted", "aces")
    assert deal_these() == "How many of 5 cards are “aces”?"
    click(page, "#change")
    page.fill("[name=n]", "5")
    page.check("[name=until][value=yes]")
    page.fill("#counted", "spades")
    assert deal_these() == "How many cards are dealt until 5 match “spades”?"
