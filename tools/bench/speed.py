"""CPU time, as ratios: the best of 15 rounds, with the rivals taking turns in each."""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from urllib.parse import quote_plus

import pydealer
import treys
from flask import Flask

from app.domain import Deck, Player
from app.selection.reading import read_selection
from app.web import create_app
from tools.bench.report import report
from tools.harness.calling import call

ROUNDS = 15
APP = create_app()
UNSEEN = count()  # A key that means nothing, so that no page comes from those that are kept.


def best_times(jobs: Sequence[Callable[[], object]], repeats: int) -> list[float]:
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for number, job in enumerate(jobs):
            start = time.process_time()
            for _ in range(repeats):
                job()
            best[number] = min(best[number], (time.process_time() - start) / repeats)
    return best


def get(path: str) -> bytes:
    status, body = call(APP, f"{path}&unseen={next(UNSEEN)}")
    assert status == 200, path
    return body


def names(seats: int) -> str:
    return ",".join(f"Seat+{number}" for number in range(seats))


def requests() -> None:
    bare = Flask("bare")
    bare.add_url_rule("/", "constant", lambda: "Hello")
    targets = {"2x3": ("players=Bob,Sue&n=3", 20), "4x13": ("players=Bob,Sue,Ann,Joe&n=13", 30)}
    jobs = [partial(get, f"/deal?{query}") for query, _ in targets.values()]
    base, *times = best_times([partial(call, bare, "/"), *jobs], 300)
    for (name, (_, most)), taken in zip(targets.items(), times, strict=True):
        figure = f"{taken / base:.1f} times a bare route ({taken * 1e6:.0f} us; at most {most})"
        report(f"a {name} page", figure, taken / base <= most)


def with_tuples() -> list[int]:
    deck = [(rank, suit) for suit in "cdhs" for rank in range(1, 14)]
    random.shuffle(deck)
    hands = [[deck.pop() for _ in range(5)] for _ in range(2)]
    return [sum(rank for rank, _ in hand) for hand in hands]


def with_ours() -> list[int]:
    deck = Deck()
    deck.shuffle()
    players = [Player("Bob"), Player("Sue")]
    deck.deal(players, 5)
    return [player.hand.total_points() for player in players]


def with_treys() -> list[int]:
    deck = treys.Deck()  # It shuffles itself.
    return [sum(map(treys.Card.get_rank_int, deck.draw(5))) for _ in range(2)]


def with_pydealer() -> list[int]:
    deck = pydealer.Deck()
    deck.shuffle()
    values = pydealer.DEFAULT_RANKS["values"]
    return [sum(values[card.value] for card in deck.deal(5)) for _ in range(2)]


def classes() -> None:
    base, *times = best_times([with_tuples, with_ours, with_treys, with_pydealer], 1000)
    ours, in_treys, in_pydealer = (taken / base for taken in times)
    report(
        "shuffle, deal and total",
        f"{ours:.2f} times plain tuples (at most 1.4); "
        f"treys {in_treys:.2f}, pydealer {in_pydealer:.2f}",
        ours <= min(1.4, in_treys, in_pydealer),
    )


def trials() -> None:
    """Time a whole page of trials against loops that only deal and count."""
    deck, evaluator = [(rank, suit) for suit in "cdhs" for rank in range(13)], treys.Evaluator()

    def plain_hearts() -> None:
        tally: Counter[int] = Counter()
        for _ in range(10_000):
            random.shuffle(deck)
            tally[sum(suit == "h" for _, suit in deck[:5])] += 1

    def treys_poker() -> None:
        tally: Counter[int] = Counter()
        for _ in range(10_000):
            hand = treys.Deck().draw(5)
            tally[evaluator.get_rank_class(evaluator.evaluate(hand[:2], hand[2:]))] += 1

    for query, rival, name, most in [
        ("event=hearts", plain_hearts, "a loop over random.shuffle", 0.7),
        ("score=poker", treys_poker, "treys", 1),
    ]:
        base, ours = best_times([rival, partial(get, f"/trials?n=5&trials=10000&{query}")], 1)
        figure = f"{ours / base:.2f} times {name} ({ours * 1e3:.0f} ms; at most {most})"
        report(f"10,000 trials, {query}", figure, ours / base <= most)


def scaling() -> None:
    cycle = "&move=draw.0&move=sort.rank&move=play.0.0&move=return"
    pairs = {
        "cards": ("n=52&decks=2", "n=520&decks=20"),
        "players": (f"players={names(20)}&n=5&decks=2", f"players={names(200)}&n=5&decks=20"),
        "moves": ("seed=a" + cycle * 25, "seed=a" + cycle * 250),
        "moves, with the listing": tuple(f"panel=python&seed=a{cycle * n}" for n in (25, 250)),
    }
    for name, queries in pairs.items():
        small, large = (partial(get, f"/deal?{query}") for query in queries)
        quick, slow = best_times([small, large], 3)
        time_ratio, size_ratio = slow / quick, len(large()) / len(small())
        figure = f"{time_ratio:.1f} times the time, {size_ratio:.1f} the size (at most 12)"
        report(f"ten times the {name}", figure, max(time_ratio, size_ratio) <= 12)


def refusals() -> None:
    """Time the refusal at each limit: just past its edge, and as far past as a request can go."""
    queries = [f"players={names(201)}", "players=" + "x," * 32_000, "decks=21"]
    queries += ["players=" + quote_plus(",".join(["小" * 60] * 74))]
    queries += [f"{key}={'x' * n}" for key in ("players", "seed", "only") for n in (201, 64_000)]
    queries += ["seed=a" + "&move=show" * made for made in (1001, 6400)]
    lists = ["x\n" * 201, "Doe, Jon\n" * 1000, "x\n" * 60_000, "x," * 60_000, "x" * 262_144]
    lists += ["Name,Quiz\n" + ("Jon Doe" + ",9" * 60 + "\n") * 990]
    jobs = [partial(call, APP, f"/deal?{query}") for query in queries]
    jobs += [partial(call, APP, "/card?rank=" + "(" * length) for length in (41, 64_000)]
    jobs += [partial(call, APP, "/", f"players={quote_plus(text)}".encode()) for text in lists]
    assert all(job()[0] == 400 for job in jobs)
    slowest = max(best_times(jobs, 1))
    report("the slowest refusal past a limit", f"{slowest * 1e3:.0f} ms (under 100)", slowest < 0.1)


def selections() -> None:
    """Time the longest texts that repeat each kind of doubt, alone and in pairs."""
    pieces = [
        "not a red 7 or ",
        "K or Q of h,",
        "K and Q ",
        "not r ",
        "red K or Q,",
        "A ♠,",
        "((",
        "2 h,",
    ]
    pieces += [
        "not K,",
        "h but not K,",
        "between 2 and 9 or ",
        "harts ",
        "either ",
        "K Q ",
        "c 2,3,",
    ]
    texts = [(one + other) * 50 for one in pieces for other in pieces]
    texts = [
        text[: text.rindex(" ", 0, 199)] + " K" if " " in text else text[:200] for text in texts
    ]
    texts += [(piece * 50)[: 198 // len(piece) * len(piece)] + "K" for piece in pieces]

    def read(text: str) -> None:
        with suppress(ValueError):
            read_selection(text)

    slowest = max(best_times([partial(read, text) for text in texts], 1))
    report("the slowest 200 characters", f"{slowest * 1e3:.0f} ms (under 50)", slowest < 0.05)


def run() -> None:
    requests()
    classes()
    trials()
    scaling()
    refusals()
    selections()
