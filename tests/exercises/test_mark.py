import csv

import pytest

from app.command.cli import main
from app.exercises import marking
from app.exercises.handout import files_of
from tests.exercises.answers import DEAL, changed, mark, model

RIGHT = model("console")
STARTER = files_of("console", with_solution=False)["cards.py"]
HEAD, CARD, DECK, HAND = RIGHT.split("\nclass ")


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    "files",
    [
        {
            "Week 5 (final).v2.py": RIGHT,
            "cards.py": STARTER,
            "check.py": "raise SystemExit",
            "broken.py": "def (",
        },
        {"cards.py": f"{RIGHT}\nDeck = Deck()\nname = input()\nwhile True: print(name)"},
        {"cards.py": f"{RIGHT}\nimport sys\nprint(missing)\nsys.exit(1)"},
        {
            "src/card.py": f"class {CARD}\ninput('Press Enter')",
            "src/deck.py": f"import random\nfrom card import Card\nclass {DECK}",
            "src/hand.py": f"from card import Card\nclass {HAND}",
            "src/main.py": "input()",
            "__MACOSX/._card.py": "\0",
        },
        {
            "game/__init__.py": "",
            "game/card.py": f"class {CARD}",
            "game/rest.py": f"import random\nfrom .card import Card\nclass {DECK}\nclass {HAND}",
        },
    ],
    ids=["any name", "an unguarded main", "it stops late", "several modules", "a package"],
)
def test_a_right_answer_passes_however_it_is_laid_out(tmp_path, files):
    lay_out(tmp_path / "student", files)
    result = mark("console", tmp_path / "student")
    assert (result.reasons, set(result.statuses)) == ({}, {"pass"})


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("while True: pass", "endless loop"),
        ("while True:\n            try: input()\n            except: pass", "endless loop"),
        ("return input()", "input()"),
        ("raise SystemExit", "exit()"),
        ("while True: print('x' * 99)", "flood"),
    ],
)
def test_code_that_runs_wild_costs_only_its_own_checks(tmp_path, deal, reason):
    lay_out(tmp_path, {"a.py": changed("console", DEAL, deal)})
    result = mark("console", tmp_path / "a.py")
    assert [reason in one and "line " in one for one in result.reasons.values()] == [True]
    assert result.passed == len(result.statuses) - 5


@pytest.mark.parametrize(
    ("deal", "reason"),
    [("import os; os._exit(0)", "ended the whole process"), ("sum(range(10**12))", "3 seconds")],
)
def test_what_passed_before_a_process_died_is_kept(tmp_path, monkeypatch, deal, reason):
    monkeypatch.setattr(marking, "SECONDS", 3)
    lay_out(tmp_path, {"a.py": changed("console", DEAL, deal)})
    result = mark("console", tmp_path / "a.py")
    assert [reason in one for one in result.reasons.values()] == [True]
    assert result.passed >= 9


def test_a_class(tmp_path, capsys):
    public = changed("console", "__deck", "deck")
    files = {
        "=1+1.py": public,
        "007/cards.py": public,
        "Müller, Jo.py": f"open('left-behind', 'w').close()\n{RIGHT}",
        "syntax.py": "class Card:\n  def (",
        "late.zip": "",
        "empty/notes.txt": "",
    }
    lay_out(tmp_path / "class", files)
    before = sorted(tmp_path.rglob("*"))
    marks = tmp_path / "marks.csv"
    assert main(["mark", "console", str(tmp_path / "class"), "--csv", str(marks)]) == 0
    assert sorted(tmp_path.rglob("*")) == sorted([*before, marks])

    printed, progress = capsys.readouterr()
    assert "Marked 5 of 5" in progress
    assert "SyntaxError: invalid syntax (line 2)" in printed
    assert "late.zip" in printed
    assert "2 of 5  The deck's list is private" in printed.split("failed most")[1]
    header, *rows = csv.reader(marks.read_text(encoding="utf-8-sig").splitlines())
    total = len(header) - 3
    assert header[:4] == ["submission", "passed", "of", "The code loads"]
    assert {row[0]: int(row[1]) for row in rows} == {
        "'007": total - 1,
        "'=1+1.py": total - 1,
        "empty": 0,
        "Müller, Jo.py": total,
        "syntax.py": 0,
    }
    assert all(int(row[1]) == row[3:].count("1") for row in rows)


@pytest.mark.parametrize("arguments", [["nowhere"], ["empty"], [".", "--csv", "a.py"]])
def test_a_slip_is_refused_before_anything_runs(tmp_path, monkeypatch, capsys, arguments):
    lay_out(tmp_path, {"a.py": RIGHT, "empty/all.zip": ""})
    monkeypatch.chdir(tmp_path)
    assert main(["mark", "console", *arguments]) == 1
    assert "Marked" not in capsys.readouterr().err
