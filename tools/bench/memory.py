"""The server's resident memory over many requests, each with new names and a new seed."""

import random
import string
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil

from tools.bench.report import report
from tools.harness.serving import cardtable

REQUESTS = 100_000
SAMPLES = 10
SECONDS = 1800


def any_table(dice: random.Random) -> str:
    def word() -> str:
        return "".join(dice.choices(string.ascii_letters, k=dice.randint(2, 14)))

    players = ",".join(word() for _ in range(dice.randint(1, 6)))
    panel = dice.choices(["none", "python", "odds"], [8, 1, 1])[0]
    return f"/deal?players={players}&n={dice.randint(0, 5)}&seed={word()}&panel={panel}&move=draw.0"


def run() -> None:
    dice, sizes, deadline = random.Random(1), [], time.monotonic() + SECONDS
    with (
        cardtable() as server,
        closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as link,
    ):
        for _ in range(SAMPLES):
            for _ in range(REQUESTS // SAMPLES):
                link.request("GET", any_table(dice))
                response = link.getresponse()
                assert response.status == 200
                assert b"</html>" in response.read()
                assert time.monotonic() < deadline
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
    figure = f"{', '.join(f'{size:.1f}' for size in sizes)} MB, after each {REQUESTS // SAMPLES:,}"
    report("memory", f"{figure} (under 80, flat)", max(sizes) < min(80, sizes[0] + 2))
