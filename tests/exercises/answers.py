"""Answers to the exercises, and two ways to judge one: by check.py, and by `cardtable mark`.

An answer in tests/cases/answers either has a first comment that gives its right mark, or a name
that starts with `right`, `slip` or `wrong`. Those of the second kind that have a folder were
written by a model that had seen only the statements. The others here are the model answers, each
with one change.
"""

import csv
import re
import subprocess
import sys
import zipfile

import pytest

from app.command.cli import main
from app.teaching.exercises.handout import check_program, files_of
from tests.helpers import ROOT

CASES = sorted(path for path in ROOT.glob("tests/cases/answers/*/*") if path.name[0] != "_")
WITH_A_RIGHT_MARK = [
    path
    for path in CASES
    if any(file.read_bytes().startswith(b"# Right mark") for file in path.glob("cards.py*"))
]
ANSWERS = [path for path in CASES if path not in WITH_A_RIGHT_MARK]
SHUFFLE = "random.shuffle(self.__deck)"
SWAPS = """d = self.__deck
        for i in {}:
            j = {}
            d[i], d[j] = d[j], d[i]"""
DECK_NEXT = "self.__index >= len(self.__deck)"
DEAL = "return self.__deck.pop()"
PLAY = "return self.__cards.pop(index)"
NEW_HAND = "    def __init__(self) -> None:\n        self.__cards: list[Card] = []"

# Each has its exercise, the old text, the new, and some words of the one check that must fail.
MISTAKES = [
    ("console", DECK_NEXT, "self.__index >= 52", "after some are dealt"),
    ("console", DECK_NEXT, f"{DECK_NEXT} - 1", "loop over a deck gives each"),
    ("console", "self.__index >= len(self.__cards)", "self.__index >= 5", "loop over a hand"),
    ("console", "value = 12", "value = 10", "values run from 1"),
    ("console", "index: int = 0) -> Card:\n", "i=0):\n        index = i\n", "playCard removes"),
    ("console", "self.__cards.append(card)", "self.cards.append(card)", "addCard puts"),
    ("console", "self.suit = suit", "self.suit = rank", "public suit"),
    ("console", "Card(suit, rank, value)", "Card(rank, suit, value)", "each of the 52"),
    ("console", '== "Ace"', '== "ace"', "new deck has cards"),
    ("console", "__deck.append", "__deck.apend", "new deck has cards"),
    ("console", "self.__cards: list[Card] = []", "cards = []", "addCard puts"),
    ("page", "self.createCards()", "createCards()", "new deck has cards"),
    ("page", "import random", "", "changes their order"),
    ("strict", "self.suit = suit", "suit = suit", "prints as"),
    ("page", '" ".join', '"".join', "renders each"),
    ("page", "{self.icon}</span>", "</span>", "shows which card"),
    ("page", ', "C": "&clubs;"', "", "keeps its rank"),
    ("strict", "rank: int, suit: str", "suit: str, rank: int", "52 good cards"),
    ("console", "__deck", "deck", "deck's list is private"),
    ("console", "__cards", "cards", "hand's list is private"),
    ("console", PLAY, f"try: {PLAY}\n        except IndexError: print('No')", "does not hide"),
    ("console", PLAY, "return self.__cards[index]", "playCard removes"),
    ("console", "index: int = 0", "index: int = -1", "playCard removes"),
    ("console", DEAL, "return self.__deck[-1]", "takes it out"),
    ("console", DEAL, "self.__deck.pop()", "takes it out"),
    ("console", NEW_HAND, "    __cards = []", "Each hand has a list"),
    ("console", "for rank in ranks:", "for rank in ranks[:-1]:", "each of the 52"),
    ("console", "return len(self.__deck)", "return 52", "left in the deck"),
    ("console", "total += card.value", "total = card.value", "totalPoints"),
    ("console", 'return f"{self.rank} of', 'print(self.rank); f"', "prints as"),
    ("console", "import random", "import random\nrandom.seed(42)", "different every time"),
    ("console", SHUFFLE, SWAPS.format("range(52)", "random.randint(0, i)"), "that are left"),
    ("page", "color: {self.color}", "color: red", "shows which card"),
    ("page", "raise ValueError", "raise Exeption", "does not exist"),
    ("console", "class Hand", "class Hands", "Each hand has"),
    ("console", SHUFFLE, "random.sample(self.__deck, len(self.__deck))", "changes their order"),
    ("console", SHUFFLE, f"self.__deck = {SHUFFLE}", "changes their order"),
    ("console", SHUFFLE, f"random.seed(1); {SHUFFLE}", "different every time"),
    ("console", SHUFFLE, SWAPS.format("range(len(d))", "random.randrange(len(d))"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(1, len(d))", "random.randrange(i)"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(len(d) - 1)", "random.randint(0, i)"), "is fair"),
    ("console", SHUFFLE, SWAPS.format("range(2, len(d))", "random.randint(0, i)"), "is fair"),
    ("page", "        self.assignColor()\n", "        self.color = None\n", "are red"),
    ("page", 'in ["D", "H"]', '== "D" or "H"', "are red"),
    ("page", "&diams;", "&diamonds;", "HTML entity"),
    ("page", 'raise ValueError(f"{suit!r} is not a suit")', "suit = 'S'", "does not exist"),
    ("page", "self.cards.pop(index)", "self.cards[index]", "takes it out"),
    ("page", "randrange(len(self.cards))", "randint(0, max(len(self.cards) - 2, -1))", "all 52"),
    ("page", "        self.shuffle()\n", "", "already shuffled"),
    (
        "page",
        "        self.cards: list[Card] = []\n        self.create",
        "        self.cards = SHARED\n        self.create",
        "Each deck has a list",
    ),
    (
        "page",
        "name\n        self.cards: list[Card] = []",
        "name\n        self.cards = SHARED",
        "Each player has",
    ),
    ("page", 'return "No Cards"', 'return "None"', "No Cards"),
    ("strict", "rank > 13", "rank > 14", "outside 1 to 13"),
    ("strict", "rank > 13", "rank >= 13", "52 good cards"),
    ("strict", "isinstance(rank, int)", "isinstance(rank, (int, float))", "not an int"),
    ("strict", 'TypeError(f"the suit', 'ValueError(f"the suit', "not a string"),
    ("strict", "suit not in SUITS", "suit not in 'shcd'", "other than s, h"),
    ("strict", "min(self.rank, 10)", "self.rank", "bjValue"),
    ("strict", "self.rank - 1", "self.rank - 2", "prints as"),
]

OTHER_RIGHT_WAYS = [
    ("console", "Shuffle(", "shuffle("),
    ("console", "dealCard", "deal_card"),
    ("console", "__deck.pop()", "__deck.pop(0)"),
    ("console", "__deck", "_pile"),
    ("console", SHUFFLE, SWAPS.format("range(1, len(d))", "random.randint(0, i)")),
    ("console", SHUFFLE, "self.__deck = random.sample(self.__deck, len(self.__deck))"),
    ("console", SHUFFLE, f"import time; print('Shuffling'); time.sleep(1); {SHUFFLE}"),
    (
        "console",
        "self.__index = 0\n        return self",
        "yield from next(iter(vars(self).values()))",
    ),
    (
        "console",
        "import random",
        "import io, random, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
    ),
    ("console", DEAL, f"input('Press Enter'); {DEAL}"),
    ("page", "&diams;", "&#9830;"),
    ("page", '"red"', '"#cc0000"'),
    ("page", "self.suit", "self._suite"),
    ("page", "self.color", "self.__colour"),
    ("page", "self.cards.pop(index)", "self.cards.pop()"),
    ("page", "ValueError", "Exception"),
    ("page", "ValueError", "IOError"),
    ("page", "Card(rank, suit))", "Card(int(rank) if rank.isdigit() else rank, suit))"),
    ("strict", "not isinstance(rank, int)", "type(rank) is not int"),
    ("strict", '"2", "3"', '"two", "Three"'),
]


def model(exercise, name="cards.py"):
    return files_of(exercise, with_solution=True)[name]


def answer(exercise, old="", new=""):
    """Return the files of the model answer, with one change."""
    assert old in model(exercise)
    cards = model(exercise).replace(old, new) + "\nSHARED = []\n"
    return {"cards.py": cards, "main.py": model(exercise, "main.py").replace(old, new)}


def files_in(path):
    """Return the files of an answer in tests/cases. One with only classes gets the model's main."""
    if path.is_dir():
        # A file that cannot be parsed ends in .txt, so that the linter passes over it.
        files = [*path.glob("*.py"), *path.glob("*.py.txt")]
        return {file.name.removesuffix(".txt"): file.read_text(encoding="utf-8") for file in files}
    return answer(path.parent.name) | {"cards.py": path.read_text(encoding="utf-8")}


def within(prefix, files):
    return {prefix + name: text for name, text in files.items()}


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def marked(download, exercise="console"):
    """Run `cardtable mark`, and return the rows of its CSV. The feedback is beside the download."""
    marks, feedback = download.with_name("marks.csv"), download.with_name("feedback")
    assert (
        main(["mark", exercise, str(download), "--csv", str(marks), "--feedback", str(feedback)])
        == 0
    )
    return rows_of(marks)


def rows_of(marks):
    return list(csv.DictReader(marks.read_text(encoding="utf-8-sig").splitlines()))


class Report:
    """What check.py prints, or what a feedback file holds."""

    def __init__(self, text):
        self.text = text
        self.failed = re.findall(r"^FAIL +(.*)", text, re.MULTILINE)
        self.waiting = re.findall(r"^WAIT +(.*)", text, re.MULTILINE)
        self.places = re.findall(r"^ +Look at: +(.*)", text, re.MULTILINE)
        self.passed, self.of = None, 0  # Work that is not marked has no score.
        if not re.search(r"^Not marked: ", text, re.MULTILINE):
            self.passed, self.of = map(int, re.search(r"(\d+) of (\d+) checks", text).groups())
        self.of_classes = [name for name in self.failed if "main program" not in name]


def by_check_py(folder, exercise, files):
    lay_out(folder / "own", files | {"check.py": check_program(exercise)})
    command = [sys.executable, "-S", "check.py"]  # With -S, no package can be found.
    result = subprocess.run(command, cwd=folder / "own", capture_output=True, text=True)
    assert result.stderr == ""
    return Report(result.stdout)


def by_mark(folder, exercise, files):
    lay_out(folder / "class", within("student/", files) | {"another.pdf": ""})
    marked(folder / "class", exercise)
    return Report((folder / "feedback/student.txt").read_text(encoding="utf-8"))


def by_both(folder, exercise, files):
    own, teachers = by_check_py(folder, exercise, files), by_mark(folder, exercise, files)
    assert own.passed == teachers.passed
    if own.passed is not None:  # The feedback of work that is not marked has only the cause.
        assert (own.failed, own.waiting) == (teachers.failed, teachers.waiting)
    return teachers


# Each answer is judged by check.py. The sweep marks it too, and the two must agree.
judges = pytest.mark.parametrize(
    "judge", [by_check_py, pytest.param(by_both, marks=pytest.mark.sweep)]
)
