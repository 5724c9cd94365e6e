"""Throw scrambled input at every reader, and look for a 500 or a hang."""

import random
import string
import time
from collections import Counter
from contextlib import suppress
from urllib.parse import quote_plus

from app.address.table import TABLE
from app.domain import Card
from app.selection import select
from app.selection.event import read_event
from app.teaching.deck.address import DECK
from app.teaching.groups.address import GROUPS
from app.teaching.lab.pages import LAB
from app.teaching.replay.address import CODE
from app.teaching.trials.address import TRIALS
from app.web import create_app
from tools.harness.calling import call

SECONDS = 900
APP = create_app()

PIECES = [
    *"\"'\\,;\t\n\r <>()[]{}@.-/%&=+#*|:_\x00\x85\xa0\ufeff\u2028\u202e，、“’²٣İß♥\ufe0f😀小\udcff",
    *"Bob|Doe, Jon|Name|First name|Last name|Points Possible|To:|a@example.org|1.|95|B+".split("|"),
    *"a an not or and of to card hearts red face 7s QH 10 A K 0 1 13 999999999999".split(),
    *"either neither nor both except then given between less than even two that is".split(),
    *"2 cards:|card 1 is|; exactly 2 are|; given|; or|same suit|odds of|number of".split("|"),
    *"was drawn|in a row|next|with replacement|no|without|are|the".split("|"),
    *"True None 1e999 1j 0x1 b' f' ''' \\N{ \\ud800 \\x lambda ... if".split(),
]
GOOD = {
    "players": ["Bob", "Al,Bo,Cy", "x," * 40],
    "n": ["0", "1", "13"],
    "seed": ["a"],
    "only": ["AS", "face", "king or queen of hearts", "7 hearts", "the first king drawn"],
    "decks": ["2", "20"],
    "facedown": ["yes"],
    "score": ["blackjack", "none", "tens", "matches", "poker"],
    "mix": ["35 red, 13 black", "1040 AS", "1 red", "5 red and 3 black"],
    "hands": ["AS KS; QH", ";2C", "AS AS"],
    "top": ["KH 5D"],
    "sorted": ["rank", "suit"],
    "row": ["yes"],
    "best": ["yes"],
    "moving": ["yes"],
    "pick": ["0.0", "1.2", "pile"],
    "panel": ["odds", "python", "figures"],
    "event": ["red", "2C", "not a red 7 or 8", "2C given red", "red then face with replacement"],
    "answer": ["hidden"],
    "size": ["2", "5"],
    "groups": ["1", "14"],
    "trials": ["0", "1", "30", "1,000"],
    "replace": ["yes"],
    "mean": ["yes"],
    "atleast": ["1", "11.5", "35/3", "-1", "a pair", "1/0", "0." + "3" * 20],
    "atmost": ["0", "9" * 40, "flush"],
    "at": ["0", "1"],
    "move": ["draw.0", "play.0.0", "show", "show.1.0", "sort.suit", "return", "hide"],
}
GOOD["move"] += ["hide.0.1", "swap.0.0.2", "give.1.0.0", "take.1"]
GOOD["event"] += ["5 cards: at least 1 is red; none are 2C", "2 cards: same rank", "7 hearts"]
GOOD["event"] += ["3 cards with replacement: card 2 is red; or all are 2C; given none are aces"]
GOOD |= {"draw": ["1", "13"], "add": ["yes"], "remove": ["1"], "joint2": ["or", "given"]}
for row in "12":
    GOOD[f"test{row}"] = ["card 2 is", "all are", "same suit", "at most 3 are"]
    GOOD[f"words{row}"] = ["red", "not a red 7", "two hearts"]
GOOD["move"] += ["point.1", "round"]
GOOD |= {"rounds": ["yes"], "mystery": ["yes"], "title": ["Who?"], "lesson": ["sample-means.2"]}
GOOD |= {"absent": ["0", "1,1"], "here": ["0"], "table": ["n=2&row=yes"], "added": ["Al"]}
GOOD |= {"program": ["war", "dealing", "blackjack", "own"], "input": ["hit", "stand", ""]}
PROGRAMS = ["hand = ['AS', input()]", "def (", "import tkinter", "print('</script>\\ud800')", "\0"]
GOOD["code"] = [CODE.write(program)[0] for program in PROGRAMS]
ROUTES = """/ /watch /watch/source /watch/share /deal /deal /deal/ask /deal/program /trials/program
    /deal/share /api/deal /deck /groups /groups/roll
    /groups/share /api/groups /trials /trials /trials/share /api/trials /api/trials.csv""".split()
DECLARED = [one for signature in (TABLE, GROUPS, TRIALS, DECK, LAB) for one in signature.parameters]
PARAMETERS = list(dict.fromkeys(parameter.key for parameter in DECLARED))
GUESSES = [guess for parameter in DECLARED for guess in parameter.mistaken_for]
KEYS = [*PARAMETERS, *["players", "move"] * 4, *GOOD, "cards", "min"]


def scramble(dice: random.Random) -> str:
    """A few pieces, now and then repeated at length to catch a pattern that backtracks."""
    if dice.random() < 0.01:
        return dice.choice(PIECES) + dice.choice(string.punctuation) * 15_000 + dice.choice(PIECES)
    text = dice.choice(["", " "]).join(dice.choices(PIECES, k=dice.choice([1, 2, 3, 6, 15])))
    return text * (15_000 // len(text) if dice.random() < 0.01 else 1)


def encode(text: str) -> str:
    return quote_plus(text, errors="surrogateescape")


def any_query(dice: random.Random) -> str:
    pairs = ["seed=a"] if dice.random() < 0.7 else []
    for key in dice.choices(KEYS, k=dice.randint(0, 6)):
        good = key in GOOD and dice.random() < 0.8
        pairs.append(f"{key}={encode(dice.choice(GOOD[key]) if good else scramble(dice))}")
    return "&".join(pairs)


def try_one(dice: random.Random) -> int:
    """Make one request, and return its status. The classes may raise only ValueError."""
    text = scramble(dice)
    for read in (Card.parse, select, read_event):
        with suppress(ValueError):
            read(text)
    kind = dice.choice([*ROUTES, "form", "list", "lab", "run"])
    if kind == "run":
        return call(APP, "/watch", f"code={encode(text)}&{any_query(dice)}".encode())[0]
    if kind == "lab":
        return call(APP, f"/card?{dice.choice(['rank', 'suit'])}={encode(text)}")[0]
    if kind == "list":
        lines = "\n".join(scramble(dice) for _ in range(dice.randint(1, 4)))
        check = dice.choice(
            ["", "&from_form=yes", "&from_form=1&do=seat&column=1&shown=0&person=1"]
        )
        return call(APP, "/", f"players={encode(lines)}{check}".encode())[0]
    if kind == "form":
        odd_key = dice.choice(["", "&from_form=1", f"&from_form=1&{encode(text)}=1"])
        return call(APP, "/", (any_query(dice) + odd_key).encode())[0]
    return call(APP, f"{kind}?{any_query(dice)}")[0]


def fuzz(cases: int) -> tuple[Counter[int], float]:
    """Count the statuses, and time the slowest case. Case N is try_one(Random(N))."""
    statuses: Counter[int] = Counter()
    slowest, deadline = 0.0, time.monotonic() + SECONDS
    for case in range(cases):
        start = time.monotonic()
        if start > deadline:
            break
        status = try_one(random.Random(case))
        slowest = max(slowest, time.monotonic() - start)
        statuses[status] += 1
        if status >= 500:
            print(f"case {case} gave a {status}")
    return statuses, slowest
