"""Search for the costliest legal address on each route, turning several things up at once."""

import random
import time
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Flask

from app.layout.search import choose_layout
from app.layout.sizes import seats_style
from app.teaching.replay.ready import PROGRAMS
from tools.bench.report import report
from tools.bench.speed import APP, UNSEEN, best_times
from tools.harness.calling import call
from tools.harness.pastes import posts

MOST_TIMES, MOST_BYTES = 10_000, 2_000_000
LONGEST_ADDRESS = 64_000
BARE = "',"
ROUNDS, STEPS = 2, 50

Query = dict[str, object]
Knobs = dict[str, list[Query]]


def moves(first: list[str], again: list[str]) -> Query:
    return {"move": [*first, *islice(cycle(again), 1000 - len(first))]}


def seats(players: int, name: str, n: int) -> Query:
    return {"players": ",".join(f"{name}{number}" for number in range(players)), "n": n}


SORTS = ["sort.rank", "sort.suit"]
EVERY_OTHER = [f"hide.{seat}.0" for seat in range(0, 200, 2)]
EVENTS = [
    "red",
    "not a red 7 or " * 13 + "K",
    "red then face then odd then not clubs then less than 9",
    "not a red 7 or 8 then not red face then odd or red then not 2 or 3 then less than 9",
    "13 cards: at least 6 are red; at most 7 are even; exactly 5 are 2-7",
    "13 cards: at least 6 are red; or at most 7 are even; or card 1 is all; "
    "given card 2 is not QH; given card 3 is not 2S; given at least 1 is 2-7",
    "13 cards: " + "; ".join(f"card {place} is not {place + 1}" for place in range(1, 7)),
    "13 cards: at least 1 is red; at least 1 is 2-7; "
    + "; ".join(f"given card {place} is not {place + 1}" for place in range(1, 5)),
]
DECK: Knobs = {
    "deck": [{"decks": 20}, {"mix": "1040 hearts"}, {"decks": 2}, {"only": EVENTS[1], "decks": 20}],
    "event": [{"event": words} for words in ["", *EVENTS]],
    "seed": [{"seed": "a"}, {"seed": "小" * 100}],
    "answer": [{}, {"answer": "hidden"}, {"title": "&" * 120, "lesson": "live-odds.2"}],
}
SCORES: list[Query] = [{"score": key} for key in ("points", "blackjack", "matches", "poker")]
VALUES = ", ".join(f"{worth} for {rank}" for worth, rank in enumerate("A23456789JQK", 1))
CLASSES = [
    seats(1, "", 1040),
    seats(2, "", 20),
    seats(90, "Student", 5),  # Its link is about the longest that gets a QR code.
    seats(12, "Ab Cd " * 8, 4),
    seats(40, "W W" * 18, 1),
    seats(200, "", 0),
    seats(200, "", 5),
    seats(200, "&" * 57, 5),
    seats(200, "'" * 57, 5),
    seats(200, "小" * 20, 5),
]
TABLE: Knobs = DECK | {
    "class": CLASSES,
    "score": SCORES,
    "panel": [{}, {"panel": "python"}, {"panel": "odds"}],
    "lie": [{}, {"facedown": "yes"}, {"row": "yes", "best": "yes"}, {"sorted": "suit"}],
    "picked": [{}, {"moving": "yes"}, {"moving": "yes", "pick": "0.0"}, {"at": 999}],
    "stacked": [{}, {"top": "AH 2H 3H 4H " * 10}, {"hands": "AH 2H 3H 4H 5H " * 20}],
    "moves": [
        {},
        moves([], ["draw.0"]),
        moves([], SORTS),
        moves([], ["sort.rank", "swap.0.0.1", "sort.suit", "swap.0.0.1"]),
        moves(["show", "hide.0.0"], SORTS),
        moves([f"hide.{seat}.0" for seat in range(0, 200, 6)], SORTS),
        moves(EVERY_OTHER, SORTS),
        moves(EVERY_OTHER, ["show.0.0", "sort.rank", "hide.0.0", "sort.suit"]),
        moves([], ["show", "hide"]),
        moves(["round", "return"] * 10, SORTS) | {"rounds": "yes", "best": "yes", "n": 2},
        moves([], ["round", "return"]) | {"rounds": "yes", "best": "yes", "n": 10},
        moves([], ["point.0"]) | {"rounds": "yes"},
        moves([], ["swap.000000199.000000003.000000004", "sort.rank"]),
        moves([], ["give.199.0.198", "give.198.0.199"]),
        moves([], ["'" * 6]) | {"at": 0},
        moves([], ["'" * 40]) | {"at": 0},
        moves([], ["draw.0", "play.0.0", "return"]),
        moves([], [f"draw.{seat % root}" for root in range(1, 41) for seat in range(root)]),
    ],
}
TRIALS: Knobs = DECK | {
    "deck": [
        {"decks": 20, "trials": 1057},
        {"decks": 4, "trials": 5288},
        {"mix": "110 all", "trials": 10_000},
        {"mix": "110 hearts", "trials": 10_000},
        {"trials": 10_000},
    ],
    "hand": [{"n": 5}, {"n": 20}, {"n": 40}, {"n": 40, "replace": "yes"}],
    "score": [*SCORES, {"until": "yes"}, {"values": VALUES}],
    "range": [{}, {"atleast": 7}, {"atleast": "Pair"}, {"mean": "yes", "atmost": 7}],
    "panel": [{}, {"panel": "python"}],
}
GROUPS: Knobs = {
    "class": CLASSES,
    "size": [{}, {"size": 2}, {"size": 8}, {"size": 200}],
    "absent": [{}, {"absent": "0,1"}, {"absent": "1," * 9000}],
}
LITERALS = ["12", "'h'", "[" * 20 + "]" * 20, "9" * 40, "9**9**9**9", "<" * 40]
ROUTES: dict[str, Knobs] = {
    **dict.fromkeys(["/deal", "/api/deal", "/deal/share", "/deal/program"], TABLE),
    "/deal/ask": TABLE | {"draft": [{"add": "yes"}, {"words1": EVENTS[1]}]},
    **dict.fromkeys(
        ["/trials", "/api/trials", "/api/trials.csv", "/trials/share", "/trials/program"], TRIALS
    ),
    **dict.fromkeys(["/groups", "/api/groups", "/groups/share"], GROUPS),
    "/deck": DECK,
    "/watch": {"program": [{"program": name} for name in PROGRAMS], "other": [{}]},
    "/": TABLE,
    "/card": {key: [{key: text} for text in LITERALS] for key in ("rank", "suit")},
}


class Cost(NamedTuple):
    seconds: float
    size: int


def cost(address: str) -> Cost:
    """Measure the time and size of the answer to an address, with nothing in any cache."""
    choose_layout.cache_clear()
    seats_style.cache_clear()
    start = time.process_time()
    _, body = call(APP, f"{address}&unseen={next(UNSEEN)}")
    return Cost(time.process_time() - start, len(body))


def cost_of_post(body: bytes) -> Cost:
    start = time.process_time()
    _, answer = call(APP, "/", body)
    return Cost(time.process_time() - start, len(answer))


def climb(route: str, knobs: Knobs, measure: str, dice: random.Random) -> str:
    """From random settings, turn a knob or two at a time, and keep what costs more."""

    def address(settings: dict[str, Query]) -> str:
        query = {key: value for part in settings.values() for key, value in part.items()}
        # A client may send bare what our links must encode.
        return f"{route}?{urlencode(query, doseq=True, safe=BARE)}"

    best = {name: dice.choice(parts) for name, parts in knobs.items()}
    highest = 0.0
    for _ in range(STEPS):
        turned = dice.sample(sorted(knobs), dice.randint(1, 2))
        tried = best | {name: dice.choice(knobs[name]) for name in turned}
        if len(address(tried)) > LONGEST_ADDRESS:
            continue
        if (found := getattr(cost(address(tried)), measure)) > highest:
            best, highest = tried, found
    return address(best)


def costliest(route: str, knobs: Knobs) -> tuple[tuple[float, str], tuple[int, str]]:
    dice = random.Random(1)
    found = [climb(route, knobs, what, dice) for what in ["seconds", "seconds", "size"] * ROUNDS]
    slowest = max((min(cost(one).seconds for _ in range(3)), one) for one in found)
    return slowest, max((cost(one).size, one) for one in found)


def run() -> None:
    bare = Flask("bare")
    bare.add_url_rule("/", "constant", lambda: "Hello")
    (base,) = best_times([partial(call, bare, "/")], 300)
    costs = [(cost_of_post(body), name) for name, body in posts()]
    (seconds, _), name = max(costs)
    size = max(one.size for one, _ in costs)
    figure = (
        f"{seconds / base:,.0f} times a bare route ({seconds * 1e3:.0f} ms, {name}), {size:,} bytes"
    )
    report("the costliest POST", figure, seconds / base <= MOST_TIMES and size <= MOST_BYTES)
    for route, knobs in ROUTES.items():
        (seconds, _), (size, _) = costliest(route, knobs)
        figure = (
            f"{seconds / base:,.0f} times a bare route ({seconds * 1e3:.0f} ms), {size:,} bytes"
        )
        report(
            f"the costliest {route}", figure, seconds / base <= MOST_TIMES and size <= MOST_BYTES
        )
