"""A replay, opened from its file with no server."""

import io

import pytest
from PIL import Image

from tests.replay.replays import watch

GAME = """
    class Player:
        def __init__(self):
            self.hand = []

    def deal(cards):
        return cards.pop()

    def main():
        deck = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
        players = [Player() for _ in range(4)]
        for _ in range(7):
            for player in players:
                player.hand.append(deal(deck))
        print("</script><img src=x onerror=alert(1)>")  # </style><b>
    main()
    """


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replay")
    watch(folder, GAME)
    return (folder / "game.replay.html").as_uri()


def holders(page):
    return dict(
        page.locator(".holder").evaluate_all(
            "all => all.map(one => [one.querySelector('.name').textContent, one.dataset.cards])"
        )
    )


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_a_clicker_steps_through_and_each_holder_keeps_its_place(visit, replay):
    page = visit(replay, offline=True)
    keys(page, "PageDown", "PageDown", "PageDown")
    assert holders(page)["players[0].hand"] == "KS"
    assert "players[0].hand gets King of Spades." in page.text_content("#said")
    assert page.inner_text("#source [aria-current]").strip() == "player.hand.append(deal(deck))"
    box = page.locator(".owner .holder").first.bounding_box()
    keys(page, "PageDown", "PageUp")
    assert holders(page)["players[0].hand"] == "KS"
    keys(page, "End")
    assert holders(page)["players[3].hand"] == "10S 6S 2S JH 7H 3H QD"
    assert page.locator(".owner .holder").first.bounding_box() == box
    assert page.inner_text("#output").strip() == "</script><img src=x onerror=alert(1)>"
    assert page.locator("img, #source b").count() == 0
    page.click(".count")
    assert page.locator("#spread .card").count() == 24
    keys(page, "Escape", "Home")
    assert (holders(page), page.inner_text("#output")) == ({}, "")


def test_lines_skipping_dragging_and_playing(visit, replay):
    page = visit(replay)
    keys(page, "ArrowDown", "ArrowDown", "ArrowUp")
    assert page.input_value("#position") == "1"
    keys(page, "PageDown", "PageDown", "PageDown", "s")
    assert [len(cards.split()) for cards in holders(page).values()] == [48, 1, 1, 1, 1]
    last = int(page.get_attribute("#position", "max"))
    page.fill("#position", str(last - 8))
    page.select_option("#speed", label="Fast")
    page.click("#play")
    page.get_by_text("The end", exact=True).wait_for()


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(visit, replay, motion, glides):
    page = visit(replay, reduced_motion=motion)
    keys(page, "PageDown", "PageDown")
    count = "document.getElementById('next-stop').click(), document.getAnimations().length"
    assert bool(page.evaluate(count)) == glides


def test_four_hands_of_seven_can_be_read_from_the_back_row(visit, replay):
    page = visit(replay)
    keys(page, "End")
    assert page.evaluate("parseFloat(getComputedStyle(source).fontSize)") >= 0.03 * 720
    assert page.evaluate("holders.scrollHeight <= holders.clientHeight")
    ink = Image.open(io.BytesIO(page.screenshot())).convert("L").point(lambda x: 255 * (x < 160))
    for rank in page.locator(".owner .index:not(.mirror) .rank").all():
        x, y, width, height = rank.bounding_box().values()
        _, top, _, bottom = ink.crop((x + 4, y, x + width - 4, y + height)).getbbox()
        assert bottom - top >= 0.04 * 720


def test_a_ready_program_runs_under_the_apps_policy(visit):
    page = visit("/watch?program=dealing")
    keys(page, *["PageDown"] * 9)
    assert len(holders(page)["deck, spare"].split()) == 46


def test_a_players_own_name_comes_before_what_the_program_calls_it(visit):
    page = visit("/watch?program=dealing")
    keys(page, "End")
    assert page.locator(".legend").all_text_contents() == ["Player “Bob” bob", "Player “Sue” sue"]
