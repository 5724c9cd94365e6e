import random
import re
import subprocess
import sys

import pytest

from app.command.cli import main
from app.exercises.checker.decks import bias_in
from app.exercises.handout import EXERCISES
from tests.exercises.answers import MISTAKES, OTHER_RIGHT_WAYS, changed, mark
from tests.replay.replays import WATCH, Replay


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


def marked(folder, exercise, source):
    (folder / "answer.py").write_text(source, encoding="utf-8")
    return mark(exercise, folder / "answer.py")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_model_answer_passes_prints_the_example_and_can_be_watched(tmp_path, name):
    assert main(["exercise", name, str(tmp_path), "--solution"]) == 0
    assert python(tmp_path, "-S", "check.py").returncode == 0  # With -S, no package can be found.
    printed = python(tmp_path, "main.py").stdout
    example = (tmp_path / "README.md").read_text().split("```text\n")[1].split("```")[0]
    assert printed.splitlines()[-1] == example.splitlines()[-1]
    assert python(tmp_path, *WATCH[1:], "main.py").returncode == 0
    replay = Replay((tmp_path / "main.replay.html").read_text(encoding="utf-8"))
    assert not replay.page.select("#no-cards")
    assert len(replay.stops) < 30


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_runs_and_fails(tmp_path, name):
    main(["exercise", name, str(tmp_path)])
    assert python(tmp_path, "main.py").returncode == 0
    result = python(tmp_path, "check.py")
    assert (result.returncode, result.stderr) == (1, "")
    assert re.search(
        r"FAIL .*\n +Tried: .*\n +Expected: .*\n +Got: .*\n +Look at: +cards.py", result.stdout
    )


@pytest.mark.parametrize(("options", "status"), [([], 1), (["--solution"], 0)])
def test_pytest_runs_the_same_checks(tmp_path, options, status):
    main(["exercise", "console", str(tmp_path), *options])
    passed = re.search(r"(\d+) of \d+ checks", python(tmp_path, "check.py").stdout)[1]
    result = python(tmp_path, "-m", "pytest", "check.py")
    assert (result.returncode, f" {passed} passed" in result.stdout) == (status, True)


def test_nothing_is_ever_overwritten(tmp_path, capsys):
    (tmp_path / "cards.py").write_text("mine")
    assert main(["exercise", "page", str(tmp_path)]) == 1
    assert "already has cards.py" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("cards.py", "mine")]


@pytest.mark.parametrize(("exercise", "old", "new", "words"), MISTAKES)
def test_each_mistake_fails_just_the_check_that_names_it(tmp_path, exercise, old, new, words):
    failed = marked(tmp_path, exercise, changed(exercise, old, new)).reasons
    assert [words in name for name in failed] == [True], failed


@pytest.mark.parametrize(("exercise", "old", "new"), OTHER_RIGHT_WAYS)
def test_an_open_choice_never_fails(tmp_path, exercise, old, new):
    result = marked(tmp_path, exercise, changed(exercise, old, new))
    assert (result.reasons, set(result.statuses)) == ({}, {"pass"})


def test_a_cut_is_no_shuffle_although_any_card_can_land_anywhere():
    dice = random.Random(1)
    cuts = [dice.randrange(52) for _ in range(3000)]
    assert "neighbors" in bias_in([(*range(cut, 52), *range(cut)) for cut in cuts])
