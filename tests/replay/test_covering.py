"""A game that is being played shows only the cards that its output has named."""

import pytest

from app.teaching.replay.address import CODE
from tests.replay.replays import watch
from tests.replay.test_in_browser import enter_answer, holders, keys, undo_answer
from tests.replay.test_students import FOLDER


@pytest.mark.parametrize(
    ("printed", "named"),
    [
        ("The Queen of Clubs beats the 7 of hearts", "QC 7H"),
        ("[Q♣] 7♥️", "QC 7H"),
        ("[('Q', 'Clubs'), ('7', 'H')]", "QC 7H"),
        ("Card(rank='Q', suit='C') and ♥7", "QC 7H"),
        ("AS and QC", "AS QC"),
        ("Hand: Qc 7s\nI give you 2 As", "QC 7S"),
        ("Any 7s? Go fish, as I have 17 hearts", ""),
    ],
)
def test_the_output_names_cards_in_the_usual_ways(tmp_path, printed, named):
    data = watch(tmp_path, f"hand = ['QC', '7H', '7S', 'AS']\nprint({printed!r})").data
    assert {data["codes"][letter] for letter in data["known"][-1][1]} == set(named.split())


@pytest.mark.parametrize(("cards", "named"), [("'H-10', 'A-D'", "10H AD"), ("'10H', 'AD'", "")])
def test_a_code_with_a_hyphen_names_a_card_if_the_program_writes_it_so(tmp_path, cards, named):
    data = watch(tmp_path, f"hand = [{cards}]\nprint('H-10, and rows A-D')").data
    assert {data["codes"][letter] for letter in data["known"][-1][1]} == set(named.split())


def play(visit, code):
    return visit(f"/watch?code={CODE.write(code)[0]}&seed=a")


def case(name):
    return (FOLDER / f"kinds/{name}.py").read_text(encoding="utf-8")


def faces(page, name):
    holder = page.locator(".holder", has=page.locator(f".name:text-is('{name}')"))
    return holder.locator("[data-card]").evaluate_all("all => all.map(one => one.dataset.card)")


def answer(page, text):
    page.fill("#typed", text)
    enter_answer(page, text)


SHOE = """
shoe = ["7S", "7S", "7S", "KH"] + ["2C"] * 30
mine, bank = [shoe.pop(3), shoe.pop(0)], []
print(mine)
input()
bank.append(shoe.pop(0))
print(mine)
input()
bank.clear()
print(mine)
mine.pop()
bank.append(shoe.pop(0))
input()
"""


@pytest.mark.usefixtures("sandbox")
def test_naming_a_card_does_not_show_its_twin(visit):
    page = play(visit, SHOE)
    keys(page, "End")
    assert faces(page, "mine") == ["KH", "7S"]
    for _ in range(2):
        answer(page, "go")
        assert (holders(page)["bank"], faces(page, "bank"), faces(page, "mine")) == (
            "7S",
            [],
            ["KH"],
        )


@pytest.mark.usefixtures("sandbox")
def test_the_hole_card_is_a_back_until_the_teacher_chooses(visit):
    page = play(visit, case("hole_card") + "input('Again? ')")
    keys(page, "End")
    mine, bank = holders(page)["mine"].split(), holders(page)["bank"].split()
    assert (faces(page, "mine"), faces(page, "bank"), faces(page, "deck")) == (mine, bank[:1], [])
    assert page.is_visible("#why-covered")
    assert not page.is_visible("#variables")

    page.locator("[data-turn]").first.click()
    assert len(faces(page, "deck")) == 44
    answer(page, "no")
    assert (len(faces(page, "deck")), faces(page, "bank")) == (44, bank)
    page.locator("[data-turn]").first.click()
    assert faces(page, "deck") == []

    page.click("#show-all")
    page.reload()
    assert len(faces(page, "deck")) == 44
    assert page.is_visible("#variables")


@pytest.mark.usefixtures("sandbox")
def test_no_step_of_a_shuffle_shows_or_speaks_the_order(visit):
    page = play(visit, case("shuffle_shows_order"))
    for _ in range(110):
        keys(page, "ArrowDown")
        assert page.locator("#holders [data-card]").count() == 0
        assert " of " not in page.text_content("#said")
    assert page.text_content("#step") == "Your turn"


@pytest.mark.usefixtures("sandbox")
def test_a_card_that_was_printed_before_a_shuffle_is_covered_again(visit):
    code = """import random
deck = [r + s for r in "A23456789JQK" for s in "SHDC"]
print(deck)
random.shuffle(deck)
hand = [deck.pop()]
input("Guess: ")"""
    page = play(visit, code)
    keys(page, "End")
    assert faces(page, "hand") == []


@pytest.mark.usefixtures("sandbox")
def test_a_round_that_has_returned_stays_on_the_felt_at_the_next_prompt(visit):
    code = """def play_a_round():
    hand, bank = ["AS", "KH"], ["9C", "2D"]
    print(hand, bank[0])
play_a_round()
input("Again? ")"""
    page = play(visit, code)
    keys(page, "End")
    assert (faces(page, "hand"), faces(page, "bank")) == (["AS", "KH"], ["9C"])


def test_a_game_with_no_cards_says_so_at_its_prompt(visit, sandbox):
    page = play(visit, "total = 17\ninput('Twist? ')")
    assert page.inner_text("#no-cards h2") == "No cards so far"
    assert page.inner_text("#why-covered") == "The variables are hidden until you press Show all."


def test_a_replay_that_is_not_played_starts_uncovered(visit):
    page = visit("/watch?program=bubble_sort")
    keys(page, "PageDown", "PageDown")
    assert len(faces(page, "row")) == 7
    assert page.inner_text("#came-to") in ("True", "False")
    assert "comparisons = 1" in page.inner_text("#variables .frame")
    keys(page, "o")
    assert (faces(page, "row"), page.is_visible("#came-to")) == ([], False)


@pytest.mark.usefixtures("sandbox")
def test_a_mistyped_answer_shows_no_card_and_can_be_taken_back(visit):
    page = play(visit, case("hole_card").replace('input("Twist? ")', 'int(input("Bet? "))'))
    keys(page, "End")
    answer(page, "ten")
    assert "ValueError" in page.inner_text("#output")
    assert (len(faces(page, "bank")), faces(page, "deck")) == (1, [])
    undo_answer(page, "ten")
    assert page.inner_text("#step") == "Your turn"


@pytest.mark.usefixtures("sandbox")
def test_a_whole_turn_of_output_is_in_sight_and_so_is_the_marked_line(visit):
    page = play(visit, "hand = ['AS']\n" + "print('Something happens')\n" * 9 + "input('Go? ')")
    keys(page, "End")
    assert page.evaluate("output.scrollHeight <= output.clientHeight + 1")
    line, output = (page.locator(one).bounding_box() for one in ("[aria-current=step]", "#output"))
    assert line["y"] + line["height"] <= output["y"] + 1


@pytest.mark.usefixtures("sandbox")
def test_a_deck_of_backs_is_one_card_high_and_a_fold_outlasts_an_answer(visit):
    page = play(visit, case("hole_card") + "input('Again? ')")
    keys(page, "End")
    deck, mine = (page.locator(".holder", has_text=name) for name in ("deck", "mine"))
    heights = [one.locator(".cards").bounding_box()["height"] for one in (deck, mine)]
    assert heights[0] == heights[1]
    deck.locator(".name").click()
    answer(page, "no")
    assert "deck" in page.locator(".folded .name").all_text_contents()


@pytest.mark.usefixtures("sandbox")
def test_empty_lines_do_not_push_a_turn_out_of_sight(visit):
    page = play(visit, "print('No match' + '\\n' * 50)\ninput('Go? ')")
    keys(page, "End")
    assert page.evaluate("output.scrollHeight <= output.clientHeight + 1")
