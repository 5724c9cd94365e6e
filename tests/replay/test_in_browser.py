"""A replay, opened from its file with no server."""

import io

import pytest
from PIL import Image

from tests.helpers import ROOT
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
            print("A round is dealt")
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


def enter_answer(page, text):
    """Send what has been typed. The address changes with each step too, so wait for this change."""
    keys(page, "Enter")
    page.wait_for_url(lambda url: f"input={text}" in url)


def undo_answer(page, text):
    page.click("#undo-answer")
    page.wait_for_url(lambda url: f"input={text}" not in url)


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
    assert page.inner_text("#output").strip().endswith("</script><img src=x onerror=alert(1)>")
    assert page.locator("img, #source b").count() == 0
    page.click(".count")
    assert page.locator("#spread .card").count() == 24
    keys(page, "Escape", "Home")
    assert (holders(page), page.inner_text("#output")) == ({}, "")


@pytest.mark.sweep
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
@pytest.mark.sweep
def test_cards_glide_unless_motion_is_reduced(visit, replay, motion, glides):
    page = visit(replay, reduced_motion=motion)
    keys(page, "PageDown", "PageDown")
    count = "document.getElementById('next-stop').click(), document.getAnimations().length"
    assert bool(page.evaluate(count)) == glides


@pytest.mark.sweep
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


@pytest.mark.sweep
def test_a_players_own_name_comes_before_what_the_program_calls_it(visit):
    page = visit("/watch?program=dealing")
    keys(page, "End")
    assert page.locator(".legend").all_text_contents() == ["Player “Bob” bob", "Player “Sue” sue"]


def test_the_step_outlasts_a_reload_in_a_file_and_from_the_server(visit, replay):
    for address in (replay, "/watch?program=war"):
        page = visit(address)
        keys(page, *["PageDown"] * 9)
        step, before = page.input_value("#position"), holders(page)
        page.wait_for_url(f"**/*#step={step}")
        page.reload()
        assert (page.input_value("#position"), holders(page)) == (step, before)


@pytest.mark.parametrize("key", ["b", "."])
@pytest.mark.sweep
def test_a_blank_screen_lasts_until_the_next_press(visit, replay, key):
    page = visit(replay)
    keys(page, "PageDown", key)
    step = page.input_value("#position")
    assert page.is_visible("#blank")
    keys(page, "PageDown")
    assert (page.is_visible("#blank"), page.input_value("#position")) == (False, step)


def test_a_click_goes_to_a_lines_next_run_or_to_where_it_printed(visit, replay):
    page = visit(replay)
    for size in (48, 44):
        page.click("#source li:has-text('A round is dealt')")
        assert len(holders(page)["deck"].split()) == size
    page.locator("#output span").first.click()
    assert len(holders(page)["deck"].split()) == 48


def test_a_click_on_a_name_folds_its_holder_and_opens_it(visit, replay):
    page = visit(replay)
    keys(page, "End")
    deck, before = page.locator(".holder", has_text="deck"), holders(page)
    for is_open in (False, True):
        deck.locator(".name").click()
        assert (deck.locator(".card").first.is_visible(), holders(page)) == (is_open, before)


def watched(visit, folder, path, *more):
    watch(
        folder,
        (ROOT / path)
        .read_text(encoding="utf-8")
        .replace("sys.argv[1] if len(sys.argv) > 1 else None", "'a'"),
    )
    return visit((folder / "game.replay.html").as_uri(), *more)


@pytest.mark.sweep
def test_piles_lie_in_their_order_with_the_empty_ones_as_outlines(visit, tmp_path):
    page = watched(visit, tmp_path, "tests/cases/programs/kinds/piles_out_of_order.py")
    keys(page, "End")
    assert list(holders(page)) == [*(f"piles[{n}]" for n in range(4)), "homes[0]", "homes[1]"]


@pytest.mark.sweep
def test_in_war_the_hands_are_alike_and_the_empty_deck_gives_way(visit, tmp_path):
    page = watched(visit, tmp_path, "examples/war.py")
    keys(page, *["PageDown"] * 12)
    bobs, sues = (cards.bounding_box() for cards in page.locator(".owner .cards").all())
    assert bobs["width"] == sues["width"]
    assert page.locator(".holder.folded .name").all_text_contents() == ["deck"]


OVERLAPS = """() => {
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(element => element.getBoundingClientRect()).filter(box => box.width);
    const labels = boxes('.owner > .legend, .pointer');
    const all = [...labels, ...boxes('.holder .name, .holder .card')];
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return labels.filter(one => all.some(other => one !== other && overlap(one, other))).length;
}"""


@pytest.mark.parametrize("name", ["covered_name", "sort_in_one_press", "player_inside_player"])
@pytest.mark.sweep
def test_no_label_covers_a_name_or_a_card(visit, tmp_path, name):
    page = watched(visit, tmp_path, f"tests/cases/programs/kinds/{name}.py")
    for _ in range(6):
        keys(page, "PageDown")
        assert page.evaluate(OVERLAPS) == 0
    assert page.locator(".legend, .pointer").count() >= 2
    assert page.locator(".owner:not(.bare) .owner:not(.bare)").count() == 0


@pytest.mark.sweep
def test_on_a_phone_the_line_and_the_cards_are_in_view_together(visit):
    page = visit("/watch?program=bubble_sort", (375, 667))
    keys(page, "PageDown", "PageDown")
    for selector in ("#source [aria-current]", ".compared", "#next-stop"):
        box = page.locator(selector).first.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 667


@pytest.mark.sweep
def test_a_printed_board_is_shown_whole(visit, tmp_path):
    watch(tmp_path, "hand = ['AS']\nprint(*['|  AS  ' * 9] * 10, sep='\\n')")
    page = visit((tmp_path / "game.replay.html").as_uri())
    keys(page, "End")
    assert page.evaluate("output.scrollHeight <= output.clientHeight + 1")


def test_a_holder_that_is_long_away_gives_up_its_room(visit, tmp_path):
    program = """
        row = ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S"] * 6
        def cut():
            top, bottom = row[:24], row[24:]
            row[:] = bottom + top[::-1]
        for turn in range(2):
            cut()
            for number in range(12):
                row.append(row.pop(0))
                print(number)
        """
    watch(tmp_path, program)
    page = visit((tmp_path / "game.replay.html").as_uri())
    keys(page, *["PageDown"] * 9)
    assert page.locator(".room:not([hidden])").count() == 1


@pytest.mark.sweep
def test_only_the_card_that_leaves_a_deck_glides(visit, tmp_path):
    watch(tmp_path, "deck = list(range(40))\ndeck.append(deck.pop(0))\nprint(deck[0])")
    page = visit((tmp_path / "game.replay.html").as_uri(), reduced_motion="no-preference")
    keys(page, "PageDown")
    count = "document.getElementById('next-stop').click(), document.getAnimations().length"
    assert 1 <= page.evaluate(count) <= 2
