import code
import contextlib
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import address, codes, hands, parse, plain_text, text
from tests.model import played_tables


def run_listing(page):
    """Paste it at Python's prompt, a line at a time."""
    variables, output = {}, io.StringIO()
    prompt = code.InteractiveConsole(variables)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors := io.StringIO()):
        wants_more = [prompt.push(line) for line in page.select_one("#python").text.splitlines()]
    assert (errors.getvalue(), wants_more[-1]) == ("", False)
    return variables, output.getvalue()


@pytest.mark.parametrize(
    ("query", "printed"),
    [
        (
            "n=1&move=play.0.0",
            "Bob|No Cards|Points 0|Sue|King of Diamonds|Points 13|Pile 1 3 of Diamonds",
        ),
        (
            "hands=AS,AD;KS&score=poker&move=play.1.0&move=take.0",
            "Bob|Ace of Spades|Ace of Diamonds|King of Spades|Pair|Sue|No Cards|Pile 0",
        ),
        ("players=Al&hands=KH,2S&score=tens", "Al|King of Hearts|2 of Spades|Total 12"),
        (
            "players=Al&hands=KH,2S&score=matches&event=red",
            "Al|King of Hearts|2 of Spades|Matches 1",
        ),
        ("players=Al&n=0&score=matches&event=red+spades", "Al|No Cards|Matches 0"),
        ("n=0&score=none&move=sort.rank", "Bob|No Cards|Sue|No Cards"),
        (
            "players=Al&n=4&score=blackjack&only=kings&move=sort.suit",
            "Al|King of Clubs|King of Diamonds|King of Hearts|King of Spades|Bust 40",
        ),
    ],
)
def test_it_prints_what_the_wall_shows(client, query, printed):
    _, output = run_listing(parse(client.get(f"/deal?panel=python&seed=monday&{query}")))
    assert output.splitlines()[:-1] == printed.split("|")


@pytest.mark.parametrize("path", ["/deal?players=Zoë,Al&seed=a&move=draw.0", "/trials?trials=5"])
def test_it_can_be_saved_as_a_file(client, path):
    page = parse(client.get(f"{path}&panel=python"))
    saved = client.get(page.select_one("#save-program")["href"])
    assert saved.data.decode().strip() == page.select_one("#python").text.strip()
    assert saved.headers["Content-Disposition"].endswith(".py")


@given(model=played_tables())
def test_the_listing_makes_the_table_on_the_wall(client, model):
    variables, output = run_listing(parse(client.get(address(**model.parameters, panel="python"))))
    assert [player.name for player in variables["players"]] == model.names
    assert [codes(player.hand).split() for player in variables["players"]] == model.codes()
    assert codes(variables["deck"]).split() == model.deck
    assert codes(variables.get("pile", [])).split() == model.pile
    assert variables.get("tally", []) == model.tally
    assert output.endswith(f"Cards remaining: {len(model.deck)}\n")


def test_the_listing_imports_what_a_student_does(client):
    listing = parse(client.get("/deal?panel=python&only=red")).select_one("#python").text
    assert listing.startswith("from cardtable import Deck, Player, select\n\ndeck = ")


@given(seed=plain_text | st.just("'); raise SystemExit #"))
def test_any_seed_stays_a_string(client, seed):
    page = parse(client.get(address(seed=seed, panel="python", move=["play.0.0", "return"] * 2)))
    replay = client.get(page.select_one("#permalink")["href"] + "&move=draw.0")
    drawn = parse(replay).select(".seat")[0].select(".card")[-1]
    assert run_listing(page)[0]["deck"].deal_card().code == drawn["data-card"]


@pytest.mark.parametrize(
    ("moves", "marked"),
    [
        ([], ["deck.deal(players, 3)"]),
        (["draw.0", "draw.1"], ["players[1].give_card(deck.deal_card())"]),
        (["swap.1.0.2"], ["hand = players[1].hand", "hand[0], hand[2] = hand[2], hand[0]"]),
        (["show.1.2"], ["# players[1] turns card 2 face up."]),
        (
            ["play.0.0", "return"],
            ["while pile:", "deck.add_card(pile.pop(0))", "deck.shuffle('a/1')"],
        ),
    ],
)
def test_the_newest_lines_are_marked(client, moves, marked):
    page = parse(client.get(address(seed="a", panel="python", move=moves)))
    assert [text(line) for line in page.select("#python mark") if text(line)] == marked


def test_a_long_list_of_seats_is_named_once_and_again_when_it_changes(client):
    moves = ["hide.3.0", "sort.rank", "sort.suit", "hide.15.0", "sort.rank"]
    players = ",".join(map(str, range(20)))
    page = parse(client.get(address(players=players, n=2, seed="a", panel="python", move=moves)))
    named = [line for line in page.select_one("#python").text.splitlines() if "face_up =" in line]
    assert named == [
        "face_up = [0, 1, 2, *range(4, 20)]",
        "face_up = [0, 1, 2, *range(4, 15), 16, 17, 18, 19]",
    ]
    variables, _ = run_listing(page)
    dealt = [codes(player.hand) for player in variables["players"]]
    assert [seat for seat, hand in enumerate(hands(page)) if hand != dealt[seat]] == [3, 15]
