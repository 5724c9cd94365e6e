"""A crowd is served, a stall is outlasted, and a shared link does not hold up the teacher."""

import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote
from urllib.request import Request, urlopen

from tools.bench.report import report
from tools.harness.crowd import CLIENTS, FILE_LIMITS, crowd
from tools.harness.serving import cardtable
from tools.harness.stalling import STALLS

STALL, CLASS = 20, 30
# Each link that the class opens, and where the teacher's next click leads.
LONG_GAME = "/deal?seed=a&decks=20&n=0&panel=python" + "&move=draw.0&move=draw.1" * 500
TRIALS = "/trials?seed=a&n=5&score=poker&trials=10000"
SHARED = {
    "a 1,000-draw table": (LONG_GAME, f"{LONG_GAME}&at=999"),
    "10,000 trials": (TRIALS, f"{TRIALS}&atleast=Pair"),
}
HARD_QUESTION = (
    "13 cards: at least 3 are red; at least 3 are face; at least 2 are even; "
    "card 1 is red; card 2 is face; card 3 is odd"
)
OWN = {
    "10,000 trials": TRIALS,
    "hard question": f"/deal?seed=a&decks=20&panel=odds&event={quote(HARD_QUESTION)}",
}


def crowds() -> None:
    for name, open_files in FILE_LIMITS.items():
        served, seconds, logged = crowd(open_files)
        report(
            f"a crowd, with {name}",
            f"{served} of {CLIENTS} served in {seconds:.1f} s, {len(logged)} characters logged",
            served == CLIENTS and not logged,
        )


def stalls() -> None:
    with cardtable() as server, ThreadPoolExecutor() as pool:
        tries = {name: pool.submit(stall, server.port, STALL) for name, stall in STALLS.items()}
        for name, tried in tries.items():
            is_whole = not tried.exception() and tried.result()
            report(f"{name}, stalled for {STALL} s", "whole" if is_whole else "cut", is_whole)


def seconds_for(address: str) -> float:
    start = time.monotonic()
    with urlopen(Request(address, headers={"Accept-Encoding": "gzip"}), timeout=60) as response:
        response.read()
    return time.monotonic() - start


def shared_links() -> None:
    """Time the teacher's click behind a class that opens a link which is new to the server."""
    for name, (link, click) in SHARED.items():
        with cardtable() as server, ThreadPoolExecutor(CLASS) as pool:
            students = pool.map(seconds_for, [server.url + link] * CLASS)
            time.sleep(0.05)
            teacher, last = seconds_for(server.url + click), max(students)
        figure = f"the teacher's click took {teacher:.2f} s (under 2), the last student {last:.2f}"
        report(f"{CLASS} students open {name}", figure, teacher < 2)


def own_links() -> None:
    """Time the teacher's move behind students who each have a costly page of their own."""
    for name, link in OWN.items():
        links = [link.replace("seed=a", f"seed={student}") for student in range(CLASS)]
        with cardtable() as server, ThreadPoolExecutor(CLASS) as pool:
            students = pool.map(seconds_for, [server.url + link for link in links])
            time.sleep(0.05)
            teacher, last = seconds_for(f"{server.url}/deal?seed=a&move=draw.0"), max(students)
        figure = f"the teacher's move took {teacher:.2f} s (under 1), the last student {last:.2f}"
        report(f"{CLASS} students each open their own {name}", figure, teacher < 1)


def run() -> None:
    crowds()
    stalls()
    shared_links()
    own_links()
