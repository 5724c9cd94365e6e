"""An answer gets the mark that it has earned, and feedback that points to its slip."""

import ast
from collections import Counter

import pytest

from app.teaching.exercises.handout import EXERCISES, check_program, files_of
from tests.exercises.answers import (
    NEW_HAND,
    SHUFFLE,
    WITH_A_RIGHT_MARK,
    answer,
    by_both,
    by_check_py,
    by_mark,
    files_in,
    judges,
    model,
)

# For each answer: its mark, some words of each check that it fails, and some of its feedback.
RIGHT_MARKS = {
    "iter_without_next": (23, ["loop over a deck gives", "loop over a hand"], "asks for __next__"),
    "shuffle_grows": (20, ["Shuffle keeps", "main program"], "adds to that same list"),
    "unused_stdlib_import": (25, [], "25 of 25"),
    "unused_turtle_import": (25, [], "25 of 25"),
    "wrong_heading_no_import": (23, ["Shuffle keeps", "main program"], "Write import random"),
    "wrong_line_iter_reset": (22, ["loop over a deck", "loop over a hand"], "set the index back"),
    "wrong_values_pass": (22, ["public suit", "prints as", "values run"], "Got:      11"),
    "colour_never_shown": (19, ["shows which card"], 'style="color: red"'),
    "wrong_line_shared_hand": (19, ["Each player has"], "self.hand = []"),
    "right_main_blamed": (6, ["52 good cards", "main program"], "are swapped"),
}
# What each "Look at" must name: the start of a line of code, or a class.
RIGHT_PLACES = {
    "iter_without_next": {"class Deck", "class Hand"},
    "shuffle_grows": {"for card in self.__deck:"},
    "wrong_heading_no_import": {"among the imports"},
    "wrong_line_iter_reset": {"def __iter__(self):"},
    "wrong_values_pass": {"class Card"},
    "colour_never_shown": {"class Card"},
    "wrong_line_shared_hand": {"hand = []"},
    "right_main_blamed": {"def __init__(self, suit, rank):"},
}
# The note of each answer on which no check can run has all of these words.
CAUSES = {
    "missing_colon": ["cards.py cannot be parsed", "expected ':'", ", line ", "end with a colon"],
    "class_named_playingcard": ["no class called Card", "PlayingCard", "must be called Card"],
    "or_chain_zero": ["refuses every card", "suit must be s, h", ", line ", "with 'and'"],
}


def code_at(place, files):
    """Return the line of code that a place names, or else what it says after the file's name."""
    file, _, rest = place.partition(", ")
    if not rest.startswith("line "):
        return rest
    return files[file].splitlines()[int(rest.removeprefix("line ")) - 1].strip()


@judges
@pytest.mark.parametrize("path", WITH_A_RIGHT_MARK, ids=lambda path: path.name)
def test_an_answer_gets_its_right_mark(tmp_path, judge, path):
    files = files_in(path)
    report = judge(tmp_path, path.parent.name, files)
    if path.name in CAUSES:
        note = report.text.split("Not marked: ")[1]
        assert [words for words in CAUSES[path.name] if words not in note] == []
        return
    passed, failed, words = RIGHT_MARKS[path.name]
    assert report.passed == passed
    assert all(words in name for words, name in zip(failed, report.failed, strict=True))
    assert words in report.text
    assert len(report.failed + report.waiting) == report.of - passed
    assert {code_at(place, files) for place in report.places} == RIGHT_PLACES.get(path.name, set())


# Each has its exercise, the old text, the new, the start of the line to look at, and the hint.
COMMONEST_SLIPS = [
    ("strict", "suit not in SUITS", "not (suit == 's' or 'h')", "if not (suit", "in ['s', 'h']"),
    ("strict", "suit not in SUITS", "suit not in 'shcd'", "if suit not in", "Use a list"),
    ("strict", "return min(", "min(", "def bjValue", "without a return"),
    ("strict", "rank < 1 or", "rank < 1 and", "if rank < 1", "with 'or'"),
]
OTHER_SLIPS = [
    ("strict", "suit not in SUITS", "suit != ('s' or 'h')", "if suit !=", "not in ['s', 'h']"),
    ("strict", "isinstance(suit, str)", "suit == str", "if not suit", "isinstance(suit, str)"),
    ("strict", "raise ValueError", "ValueError", "ValueError(", "never raised"),
    ("strict", "raise ValueError", "print", "if rank < 1", "Raise an error"),
    ("strict", "self.suit = suit", "suit = suit", "suit = suit", "put self.suit on the left"),
    ("strict", "bjValue(self)", "bjValue()", "def bjValue", "Make self the first"),
    ("page", 'in ["D", "H"]', '== "D" or "H"', "if self.suit ==", "in ['D', 'H']"),
    ("page", "self.assignColor()", "self.assignColor", "self.assignColor", "no brackets"),
    ("page", "self.createCards()", "createCards()", "createCards()", "write self.createCards"),
    ("console", NEW_HAND, "    __cards = []", "__cards = []", "shared by all"),
    ("console", NEW_HAND, "    def __init__(self, x=[]): self.__cards = x", "def", "only once"),
    ("console", "Card(suit, rank,", "Card(rank, suit,", "self.__deck.append", "in this call"),
    ("console", "raise StopIteration", "return None", "def __next__", "raise StopIteration"),
    ("console", "deck.Shuffle()", "deck.Shuffle", "deck.Shuffle", "no brackets"),
    ("console", "return total", "    return total", "return total", "inside the loop"),
]


@pytest.mark.parametrize(
    ("exercise", "old", "new", "line", "hint"),
    [*COMMONEST_SLIPS, *(pytest.param(*slip, marks=pytest.mark.sweep) for slip in OTHER_SLIPS)],
)
def test_a_hint_comes_with_the_line_of_its_slip(tmp_path, exercise, old, new, line, hint):
    files = {name: model(exercise, name).replace(old, new) for name in ("cards.py", "main.py")}
    report = by_check_py(tmp_path, exercise, files)
    assert hint in report.text.split("Hint:")[1].splitlines()[0]
    assert code_at(report.places[0], files).startswith(line)
    assert all(place.startswith(report.places[0].split(",")[0]) for place in report.places)


def test_a_slip_is_not_blamed_for_the_failure_of_another_check(tmp_path):
    files = answer("strict", "suit not in SUITS", "not (suit == 's' or 'h')")
    files["cards.py"] = files["cards.py"].replace("rank > 13", "rank > 14")
    report = by_check_py(tmp_path, "strict", files)
    assert "rank outside" in report.failed[0]
    assert report.places[0] == "cards.py, class Card"


@pytest.mark.sweep
@pytest.mark.parametrize(("ace", "is_right"), [(1, True), (11, False)])
def test_values_that_a_card_works_out_are_judged_as_they_are(tmp_path, ace, is_right):
    files = answer("console", "Card(suit, rank, value)", "Card(suit, rank)")
    faces = {"Ace": ace, "Jack": 11, "Queen": 12, "King": 13}
    files["cards.py"] = (
        files["cards.py"]
        .replace(", value: int)", ")")
        .replace("self.value = value", f"self.value = {faces}.get(rank) or int(rank)")
    )
    report = by_both(tmp_path, "console", files)
    assert ("ok    The deck's values" in report.text) == is_right
    assert "ok    The main program" in report.text


@pytest.mark.sweep
def test_our_card_does_not_put_a_decks_arguments_in_order(tmp_path):
    files = answer("page", "Card(rank, suit))", "Card(suit, rank))")
    files["cards.py"] = files["cards.py"].replace("self.rank = rank", "self.rank = rnak")
    assert "A new deck has each of the 52 cards once" in by_both(tmp_path, "page", files).failed


@pytest.mark.sweep
@pytest.mark.parametrize(
    "line",
    [
        "import os, tkinter",
        "from turtle import *",
        "from tkinter import ttk",
        "from os import fork",
        "from lib2to3.pgen2 import token",
        "try: import winsound\nexcept ImportError: winsound = None\nprint(winsound)",
    ],
)
def test_an_unused_import_from_the_standard_library_costs_nothing(tmp_path, line):
    files = {name: f"{line}\n{model('strict', name)}" for name in ("cards.py", "main.py")}
    assert by_both(tmp_path, "strict", files).passed == 8


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import turtle\nturtle.forward(1)", "it uses turtle"),
        ("from turtle import *\nforward(1)", "it uses turtle"),
        ("open('out.txt', 'w')", "the sandbox forbids"),
    ],
)
def test_using_what_the_sandbox_lacks_stops_the_marking(tmp_path, program, cause):
    report = by_mark(tmp_path, "strict", answer("strict") | {"main.py": program})
    assert (report.passed, cause in report.text) == (None, True)


@pytest.mark.sweep
@pytest.mark.parametrize("line", ["from Cards import *", "from card import *", "import randon"])
def test_a_misspelt_module_costs_only_the_main_program(tmp_path, line):
    files = answer("strict")
    files["main.py"] = f"{line}\n{files['main.py']}"
    report = by_both(tmp_path, "strict", files)
    assert (report.passed, "Spell the name as its file does" in report.text) == (7, True)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("for rank in ranks:", "for rank in ranks[-1:]:", "only the rank"),
        ("int(rank)", "rank", "is text, and not a number"),
    ],
)
def test_wrong_values_are_explained(tmp_path, old, new, words):
    report = by_check_py(tmp_path, "console", answer("console", old, new))
    assert any("values run" in name for name in report.failed)
    assert words in report.text


@pytest.mark.sweep
def test_an_import_that_no_python_allows_is_still_an_error(tmp_path):
    files = answer("strict")
    files["main.py"] = f"from random import shufle\n{files['main.py']}"
    report = by_both(tmp_path, "strict", files)
    assert (report.passed, "cannot import name 'shufle'" in report.text) == (7, True)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "loop",
    [
        "for card in self.__deck: self.__deck.insert(0, Card('Clubs', '2', 2))",
        f"for card in self.__deck: self.__deck.append(card); {SHUFFLE}",
        "while self.__deck: self.__deck.insert(0, self.__deck[-1])",
    ],
)
def test_a_shuffle_that_grows_the_deck_costs_only_the_checks_that_meet_it(tmp_path, loop):
    assert by_both(tmp_path, "console", answer("console", SHUFFLE, loop)).passed == 20


@pytest.mark.sweep
def test_a_starter_beside_work_under_another_name_is_no_zero(tmp_path):
    files = files_of("strict", with_solution=False)
    assert "cards.py is the untouched starter" in by_both(tmp_path / "a", "strict", files).text
    files["mine.py"] = model("strict").replace("class Card", "class PlayingCard")
    report = by_both(tmp_path / "b", "strict", files)
    assert (report.passed, "PlayingCard" in report.text) == (None, True)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_parts_of_check_py_do_not_hide_each_others_names(exercise):
    names = Counter()
    for statement in ast.parse(check_program(exercise)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names[statement.name] += 1
        elif isinstance(statement, ast.Assign):
            names.update(map(ast.unparse, statement.targets))
    assert [name for name, count in names.items() if count > 1] == []
