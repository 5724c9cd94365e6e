import random
import re
import subprocess
import sys

import pytest

from app.command.cli import main
from app.teaching.exercises.checker.fairness import bias_in
from app.teaching.exercises.handout import EXERCISES, files_of
from tests.exercises.answers import (
    ANSWERS,
    DEAL,
    MISTAKES,
    OTHER_RIGHT_WAYS,
    SHUFFLE,
    answer,
    by_both,
    by_mark,
    files_in,
    judges,
    model,
)
from tests.replay.replays import WATCH, Replay

# Some words of the check that each slipped or wrong answer must fail first.
FIRST_FAILURES = {
    "slip_args_rank_first.py": "public suit",
    "slip_suit_misspelt.py": "each of the 52",
    "slip_value_named_points.py": "public suit",
    "slip_hand_loop_not_reset": "loop over a hand",
    "slip_hands_share_one_list": "Each hand has",
    "slip_main_shuffle_not_called": "main program",
    "slip_main_stale_deck_size": "main program",
    "slip_swap_with_any_shuffle": "is fair",
    "slip_diamonds_entity": "HTML entity",
    "slip_exception_not_raised": "does not exist",
    "slip_main_never_tries_suit_type": "main program",
    "slip_main_one_try_for_all_bad": "main program",
    "slip_suit_substring_test": "other than s, h",
    "slip_or_chain.py": "52 good cards",
    "wrong_ace_is_11.py": "bjValue",
    "wrong_only_prints.py": "not an int",
    "wrong_str_is_raw.py": "prints as",
    "wrong_str_says_everything.py": "prints as",
}


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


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
@pytest.mark.sweep
def test_pytest_runs_the_same_checks(tmp_path, options, status):
    main(["exercise", "console", str(tmp_path), *options])
    failed = python(tmp_path, "check.py").stdout.count("FAIL")
    result = python(tmp_path, "-m", "pytest", "check.py")
    assert (result.returncode, result.stdout.count("FAILED check.py")) == (status, failed)


def test_nothing_is_ever_overwritten(tmp_path, capsys):
    (tmp_path / "cards.py").write_text("mine")
    assert main(["exercise", "page", str(tmp_path)]) == 1
    assert "already has cards.py" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("cards.py", "mine")]


@judges
@pytest.mark.parametrize("path", ANSWERS, ids=lambda path: f"{path.parent.name} {path.name}")
def test_students_answers(tmp_path, judge, path):
    report = judge(tmp_path, path.parent.name, files_in(path))
    if path.name.startswith("right"):
        assert (report.failed, report.passed) == ([], report.of)
    elif path.name == "wrong_empty_class.py":
        assert "Not marked: it refuses every card" in report.text
    else:
        assert FIRST_FAILURES[path.name] in report.failed[0]
    if path.name.startswith("slip"):
        assert len(report.of_classes) <= 1
        assert report.passed >= report.of * 2 / 3


@judges
@pytest.mark.parametrize(("exercise", "old", "new", "words"), MISTAKES)
def test_a_mistake_is_named_first_and_costs_a_third_at_most(
    tmp_path, judge, exercise, old, new, words
):
    report = judge(tmp_path, exercise, answer(exercise, old, new))
    assert words in report.failed[0]
    assert len(report.of_classes) <= 2, report.text
    assert report.passed >= report.of * 2 / 3, report.text


@judges
@pytest.mark.parametrize(("exercise", "old", "new"), OTHER_RIGHT_WAYS)
def test_an_open_choice_never_fails(tmp_path, judge, exercise, old, new):
    report = judge(tmp_path, exercise, answer(exercise, old, new))
    assert report.passed == report.of, report.text


@judges
@pytest.mark.parametrize(
    ("exercise", "old", "new", "hint"),
    [
        ("console", "__init__(self, suit", "_init_(self, suit", "Spell _init_ as __init__"),
        (
            "console",
            "__init__(self) -> None:\n        suits",
            "__init_(self):\n        suits",
            "Spell __init_ as",
        ),
        ("page", "__init__(self, name", "__int__(self, name", "Spell __int__ as __init__"),
        ("strict", "__init__", "_init_", "Spell _init_ as __init__"),
        ("strict", "__str__", "_str_", "Spell _str_ as __str__"),
        ("console", SHUFFLE, f"self.__deck = {SHUFFLE}", "in place and returns None"),
        ("page", "random.shuffle(", "self.cards = random.shuffle(", "in place and returns None"),
        ("console", DEAL, "return self.__deck.pop", ".pop has no brackets"),
    ],
)
def test_a_well_known_slip_is_named(tmp_path, judge, exercise, old, new, hint):
    report = judge(tmp_path, exercise, answer(exercise, old, new))
    assert hint in report.text
    assert len(report.of_classes) <= 2, report.text
    assert report.passed >= report.of * 2 / 3


@judges
@pytest.mark.parametrize("exercise", EXERCISES)
@pytest.mark.parametrize(
    "cards", [None, "class Card: pass\nclass Deck: pass\nclass Hand: pass", ""]
)
def test_no_work_earns_nothing(tmp_path, judge, exercise, cards):
    files = files_of(exercise, with_solution=False)
    if cards is not None:
        files["cards.py"] = cards
    can_run_no_check = cards == "" or (cards and exercise == "strict")
    assert judge(tmp_path, exercise, files).passed == (None if can_run_no_check else 0)


@judges
@pytest.mark.parametrize("exercise", EXERCISES)
@pytest.mark.parametrize(
    "program", [None, "", "Dear teacher,", "import cards\nprint(52, 5, 47, 46)"]
)
def test_the_main_program_is_checked(tmp_path, judge, exercise, program):
    files = {"cards.py": model(exercise)} | ({} if program is None else {"main.py": program})
    report = judge(tmp_path, exercise, files)
    assert (report.of - report.passed, report.of_classes) == (1, [])


HEAD, CARD, DECK, HAND = model("console").split("\nclass ")
MAIN = model("console", "main.py")
UNGUARDED = MAIN.replace("from cards import Deck, Hand", "").replace('__name__ == "__main__"', "1")
POINTER_DECK = (
    model("console")
    .replace("self.__deck: list[Card] = []", "self.__deck, self.__top = [], 0")
    .replace(SHUFFLE, "d, t = self.__deck, self.__top; d[t:] = random.sample(d[t:], 52 - t)")
    .replace(DEAL, "self.__top += 1; return self.__deck[self.__top - 1]")
    .replace("return len(self.__deck)", "return 52 - self.__top")
    .replace("self.__index = 0", "self.__index = self.__top", 1)
)
LAYOUTS = {
    "any name": {
        "Week 5 (final).v2.py": model("console") + UNGUARDED,
        "broken.py": "def (",
        **{name: text for name, text in files_of("console", False).items() if name != "check.py"},
    },
    "a name used again": {
        "cards.py": f"{model('console')}{UNGUARDED}\nDeck = Deck()\nraise SystemExit"
    },
    "constants below": answer("console", "in suits:", "in SUITS:")
    | {
        "cards.py": model("console").replace("in suits:", "in SUITS:")
        + "def suits(): return 'Clubs Diamonds Hearts Spades'.split()\nSUITS = suits()"
    },
    "several modules": {
        "src/card.py": f"class {CARD}\ninput('Press Enter')",
        "src/deck.py": f"import random\nfrom card import Card\nclass {DECK}",
        "src/hand.py": f"from card import Card\nclass {HAND}",
        "src/run.py": f"from deck import Deck\nfrom hand import Hand\n{UNGUARDED}",
        "__MACOSX/._card.py": "\0",
        "env/pyvenv.cfg": "",
        "env/lib/cards.py": "class Card: pass",
    },
    "renamed by a browser": {"cards (1).py": model("console"), "main.py": MAIN},
    "behind a menu": {
        "cards.py": model("console"),
        "main.py": MAIN.replace(
            "    main()", "    while (choice := input()) != '2':\n        if choice == '1': main()"
        ),
    },
    "a package": {
        "game/__init__.py": "",
        "game/card.py": f"class {CARD}",
        "game/rest.py": f"import random\nfrom .card import Card\nclass {DECK}\nclass {HAND}",
        "main.py": MAIN.replace("from cards", "from game.rest"),
    },
    "a deck that keeps its dealt cards": {"cards.py": POINTER_DECK, "main.py": MAIN},
}


@judges
@pytest.mark.parametrize("files", LAYOUTS.values(), ids=LAYOUTS)
def test_a_right_answer_passes_however_it_is_laid_out(tmp_path, judge, files):
    report = judge(tmp_path, "console", files)
    assert report.passed == report.of, report.text


@judges
@pytest.mark.parametrize(
    "ending",
    [
        "print(missing)",
        "raise SystemExit(1)",
        "while True: input()",
        "while True: Deck().Shuffle()",
    ],
)
def test_the_classes_are_checked_if_the_file_stops_after_them(tmp_path, judge, ending):
    report = judge(tmp_path, "console", {"cards.py": model("console") + ending})
    assert (report.of - report.passed, report.of_classes) == (1, [])


@judges
@pytest.mark.parametrize("broken", [model("console") + "def (", "", f"class {CARD}"])
def test_an_old_copy_never_stands_in_for_the_answer(tmp_path, judge, broken):
    files = {"cards.py": broken, "backup.py": model("console"), "old/cards.py": model("console")}
    report = judge(tmp_path, "console", files)
    assert report.passed == (2 if broken.startswith("class") else None)
    assert "Checked the classes of cards.py, and not of backup.py, old/cards.py." in report.text


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("while True: pass", "endless loop"),
        ("while True:\n            try: input()\n            except: pass", "endless loop"),
        ("return [card for card in iter(int, 1) if card]", "endless loop"),
        ("while True: input()", "input()"),
        ("raise SystemExit", "exit()"),
        ("while True: print('x' * 99)", "flood"),
        ("return self.dealCard()", "calling itself"),
    ],
)
@pytest.mark.sweep
def test_code_that_runs_wild_costs_only_the_checks_that_meet_it(tmp_path, deal, reason):
    report = by_both(tmp_path, "console", answer("console", DEAL, deal))
    assert (len(report.of_classes), report.of - report.passed) == (1, 5)
    assert re.search(rf"Got: .*{re.escape(reason)}.*\n +Look at: +cards.py, line", report.text)


@pytest.mark.sweep
def test_a_str_that_calls_itself_costs_only_the_checks_that_print(tmp_path):
    report = by_both(tmp_path, "console", answer("console", "{self.rank} of", "{self} of"))
    assert (report.of - report.passed, "calling itself" in report.text) == (2, True)


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("import os; os._exit(0)", "Python itself was stopped"),
        ("sum(iter(int, 1))", "a great deal of work"),
        ("[0] * 10**8", "MemoryError"),
    ],
)
@pytest.mark.sweep
def test_the_other_checks_still_run_after_the_sandbox_has_ended(tmp_path, deal, reason):
    report = by_mark(tmp_path, "console", answer("console", "return self.__cards.pop(index)", deal))
    assert (report.of - report.passed, reason in report.text) == (3, True)


def test_a_cut_is_no_shuffle_although_any_card_can_land_anywhere():
    dice = random.Random(1)
    cuts = [dice.randrange(52) for _ in range(3000)]
    assert "neighbors" in bias_in([(*range(cut, 52), *range(cut)) for cut in cuts])
