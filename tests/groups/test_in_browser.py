import pytest

from tests.browser.screens import on_screens
from tests.browser.teacher import click, linked, press
from tests.helpers import address

MISFITS = """[...document.querySelectorAll('.group li')].filter(member => {
    const name = member.querySelector('.name');
    const [own, group] = [name, member.closest('.group')].map(part => part.getBoundingClientRect());
    return own.right > group.right || member.getBoundingClientRect().bottom > group.bottom + 1
        || parseFloat(getComputedStyle(name).fontSize) < 0.03 * innerHeight;
}).map(member => member.textContent)"""


def groups(count, name="Maximilianus", **more):
    return address("/groups", players=",".join([name] * count), **more)


def test_the_absent_stay_in_the_class_and_can_be_ticked_back(visit):
    page = visit("/groups?players=Ann,Bob,Cy,Di")
    seed = linked(page, "seed")
    page.get_by_text("Who is here?").click()
    for name in ("Ann", "Bob", "Cy", "Di"):
        page.get_by_label(name).uncheck()
    press(page, "ArrowDown", "ArrowRight")
    click(page, "#deal-the-rest")
    assert (linked(page, "seed"), "Nobody is here" in page.inner_text("#message")) == (seed, True)
    for name in ("Ann", "Cy", "Di"):
        page.get_by_label(name).check()
    click(page, "#deal-the-rest")
    page.wait_for_url("**/groups?players=Ann,Bob,Cy,Di&absent=1")
    link = page.get_attribute("#permalink", "href")
    page.get_by_text("Who is here?").click()
    page.get_by_label("Bob").check()
    press(page, "Escape")
    page.get_by_text("Who is here?").click()
    assert (page.get_by_label("Bob").is_checked(), page.get_attribute("#permalink", "href")) == (
        False,
        link,
    )
    page.get_by_label("Bob").check()
    click(page, "#deal-the-rest")
    assert (linked(page, "late"), linked(page, "seed")[0] in link) == (["1"], True)


@on_screens((1280, 720), sweep=[(1280, 800), (1920, 1080)])
@pytest.mark.sweep
def test_a_class_of_36_fits_with_names_that_can_be_read(visit, screen):
    page = visit("/groups", screen, java_script_enabled=False)
    for name in ("Al", "Maximilianus", "Alexandra Richardson"):
        for split in [{"size": size} for size in (2, 3, 4, 5, 6)] + [{"groups": 1}, {"groups": 2}]:
            page.goto(groups(36, name, **split))
            assert page.locator(".group li").count() == 36
            assert page.evaluate(MISFITS) == [], (name, split)
            assert page.evaluate("document.documentElement.scrollHeight") <= screen[1]


def test_the_clicker_deals_groups_again_and_gets_the_old_ones_back(visit):
    page = visit("/deal?players=Ann,Bob,Cy,Di,Ed,Flo&seed=monday&move=draw.0")
    click(page, "#more")
    with page.expect_navigation():
        click(page, "#to-groups")
    first = linked(page, "seed")
    press(page, "PageDown")
    second = linked(page, "seed")
    page.reload()
    assert len({*first, *second, *linked(page, "seed")}) == 3
    press(page, "PageUp", "PageUp", "PageUp")
    assert linked(page, "seed") == first

    with page.expect_navigation():
        page.click("#to-table")
    assert linked(page, "move") == ["draw.0"]
    page.goto("/groups?players=Gus,Hal")
    with page.expect_navigation():
        page.click("#to-table")
    assert page.locator(".name").all_inner_texts() == ["Gus", "Hal"]


@pytest.mark.sweep
def test_the_names_stand_in_the_class_order_and_then_gather(visit):
    page = visit(groups(12, "Al"), reduced_motion="no-preference")
    press(page, "PageDown")
    at = """time => {
        for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = time;
        }
        const place = (member) => member.getBoundingClientRect();
        return [...document.querySelectorAll('.group li')]
            .sort((a, b) => Math.round(place(a).y - place(b).y) || place(a).x - place(b).x)
            .map(member => Number(member.dataset.number));
    }"""
    assert page.evaluate(at, 1500) == list(range(12))
    assert page.evaluate(at, 3000) != list(range(12))
