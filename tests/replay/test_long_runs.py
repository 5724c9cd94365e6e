"""In the page, only the recording may stop. A program goes on to its end, or to its prompt."""

import subprocess
import sys

import pytest

from app.teaching.replay.pages.runner import Runner
from app.teaching.replay.ready import run_ready_program
from app.teaching.replay.recording.page_recorder import JUMP, LATE_START, NEVER_STARTED
from tests.replay.test_covering import case
from tests.replay.test_in_page import replay_of

pytestmark = pytest.mark.usefixtures("sandbox")


def test_a_long_game_has_its_last_answers_and_all_its_output(client):
    replay = replay_of(client, case("long_game"), input=["5", "stick", "y"] * 100)
    assert (replay.data["asks"], replay.data["notice"]) == (True, LATE_START)
    assert (replay.output(1).count("Again? y"), replay.output().count("Again? y")) == (96, 100)
    assert len(replay.holders()["pack.cards"].split()) == 52
    assert all(step > 1 for step, _ in replay.data["known"][1:])  # What came before is forgotten.


def test_a_ready_game_may_be_long_too():
    replay = run_ready_program("blackjack", "b", ["what?"] * 20)
    assert (replay["asks"], replay["notice"]) == (True, LATE_START)


def test_the_last_turn_is_recorded_however_long_the_others_are(client):
    code = """def play():
    hand = ["AS"]
    while True:
        hand.append(input("Card? "))
        for turn in range(500):
            pass
        print("You have", hand)
play()"""
    replay = replay_of(client, code, input=["2S", "3S", "4S", "5S", "6S", "7S"])
    assert (replay.data["notice"], replay.line()) == (JUMP, 4)
    assert replay.holders() == {"hand": "AS 2S 3S 4S 5S 6S 7S"}
    assert [len(known) for _, known in replay.data["known"][-2:]] == [0, 7]


def test_typed_lines_that_are_never_used_lose_no_output(client):
    replay = replay_of(client, "print(input())", input=["a"] * 20)
    assert (replay.output(), replay.data["notice"]) == ("a\na\n", NEVER_STARTED)


@pytest.mark.parametrize(
    "code",
    [
        "import random; random.seed(1)\n" + case("many_decks").replace("(30)", "(300)"),
        case("many_hands"),
        "print(sum(number for number in range(2_000_000)))",
    ],
    ids=["many_decks", "many_hands", "one_long_line"],
)
def test_a_program_that_outlasts_its_recording_runs_to_its_end(client, code):
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert replay_of(client, code).output() == printed


@pytest.mark.sweep
def test_one_link_ends_in_one_place():
    code = case("many_decks").replace("for game in range(30)", "while True")
    first, second = (Runner().run(code, "a", [], is_the_teachers=True) for _ in range(2))
    assert first == second
    assert "endless loop" in first["notice"]


def test_runaway_recursion_is_a_recursion_error(client):
    data = replay_of(client, case("runaway_recursion")).data
    assert data["error"].startswith("RecursionError")
    assert "endless" not in data["notice"]


def test_a_sleep_moves_the_clock_on(client):
    assert replay_of(client, case("sleep_loop")).output() == "4\n"


def test_stdin_can_be_looped_over_and_read(client):
    replay = replay_of(client, case("stdin_loop"), input=["a", "b"])
    assert (replay.output(), replay.data["asks"]) == ("a\na\nb\nb\n", True)
    replay = replay_of(client, "import sys\nprint(sys.stdin.read().split())", input=["a", "b", ""])
    assert replay.output() == "a\nb\n\n['a', 'b']\n"
