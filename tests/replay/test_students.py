"""Programs in many styles, which a model wrote without seeing how cards are found."""

import json
import sys
from textwrap import indent

import pytest

from tests.helpers import ROOT
from tests.replay.replays import WATCH, Replay, run, watch

FOLDER = ROOT / "tests/cases/programs"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["program"])
def test_it_prints_the_same_and_ends_with_the_right_cards(tmp_path, monkeypatch, case):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    program = str(FOLDER / case["program"])
    plain = run(tmp_path, [sys.executable, program], case["typed"])
    watched = run(tmp_path, [*WATCH, "--out", "out.html", program], case["typed"])
    assert (watched.returncode, watched.stdout) == (0, plain.stdout)
    replay = Replay((tmp_path / "out.html").read_text(encoding="utf-8"))
    assert [hand for hand in case["hands"] if hand not in replay.holders().values()] == []


def watched(folder, name):
    return watch(folder, (FOLDER / f"kinds/{name}.py").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "holders"),
    [
        ("face_down", {"dealer": "? 6D"}),
        ("name_and_points_pair", {"deck": "JC JD JH JS QC QD QH QS KC KD KH KS"}),
        ("numbers_as_cards", {"mine": "[A] [7]", "house, pile": "[K] [5]"}),
        ("player_inside_player", {"ann.hand": "AS", "bob.hand": "KH"}),
        ("text_as_cards", {"hand": "4C 9D KS"}),
        ("wrong_changed_card", {"hand": "5H 9H KH"}),
        ("wrong_points_as_rank", {"hand": "AS KH QD"}),
        ("wrong_zero_based_rank", {"hand": "[5S] [10H] [12D]"}),
    ],
)
def test_each_kind_of_program_ends_with_just_its_own_cards(tmp_path, name, holders):
    replay = watched(tmp_path, name)
    assert replay.holders() == holders
    drawn = {place["name"] for place in replay.data["places"] if place["width"]}
    assert "words" not in drawn


def test_a_card_from_a_large_holder_is_drawn_by_itself_too(tmp_path):
    replay = watched(tmp_path, "lone_card")
    assert (replay.holders()["showing"], replay.holders()["coming"]) == ("[8H]", "[3C]")


@pytest.mark.sweep
def test_a_run_past_the_limit_ends_on_its_last_cards_and_output(tmp_path):
    program = (FOLDER / "kinds/line_limit.py").read_text(encoding="utf-8")
    for text in (program, f"def main():\n{indent(program, '    ')}\nmain()"):
        replay = watch(tmp_path, text)
        assert sorted(replay.holders()["hand"].split()) == ["AC", "AD", "AH", "AS"]
        assert replay.output().startswith("Found after")


def test_only_a_large_holder_that_is_never_used_starts_folded(tmp_path):
    folded = watched(tmp_path, "clutter").folded()
    assert ("players[3].scorer.order" in folded, "players[3].hand" in folded) == (True, False)
    assert watched(tmp_path, "slow_deal").folded() == []
    compared = "hand = ['AS']\nrow = ['2S'] * 20\nrow[0] < row[1]"
    assert watch(tmp_path, compared).folded() == []


@pytest.mark.parametrize(
    ("name", "comparisons", "most_stops"),
    [("rounds_in_one_press", 4, 11), ("slow_deal", 0, 5), ("sort_in_one_press", 351, 380)],
)
def test_each_kind_of_program_has_its_stops(tmp_path, name, comparisons, most_stops):
    replay = watched(tmp_path, name)
    assert sum(bool(replay.marked(stop)) for stop in replay.stops) == comparisons
    assert len(replay.stops) <= most_stops
