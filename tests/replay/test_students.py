"""Programs in many styles, which a model wrote without seeing how cards are found."""

import json
import sys

import pytest

from tests.helpers import ROOT
from tests.replay.replays import WATCH, Replay, run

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
