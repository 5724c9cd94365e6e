"""A whole school opens the link at once, while idle connections are held open."""

import asyncio
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from app.domain import Deck
from tools.harness.serving import cardtable

CLIENTS = 300
IDLE = 150
SECONDS = 30
# The limits on open files to start the server under, soft and hard.
FILE_LIMITS: dict[str, tuple[int, int] | None] = {"the usual open files": None}
if sys.platform != "win32":
    FILE_LIMITS |= {"256 files, as on macOS": (256, 1024), "256 files for good": (256, 256)}


class Outcome(NamedTuple):
    served: int
    seconds: float
    logged: str


async def student(port: int, number: int, held: list[asyncio.StreamWriter]) -> bool:
    """Ask for a table of one's own, and check that it came whole with the right cards."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    held.append(writer)  # Like a browser, it keeps the connection once it has its page.
    path = f"/deal?players=Student+{number}&n=5&seed={number}"
    writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    page = (await reader.readuntil(b"</html>")).decode()
    deck = Deck()
    deck.shuffle(number)
    right_cards = re.findall('data-card="(.+?)"', page) == [card.code for card in deck][:5]
    return page.startswith("HTTP/1.1 200") and f">Student {number}<" in page and right_cards


async def rush(port: int) -> int:
    held = [(await asyncio.open_connection("127.0.0.1", port))[1] for _ in range(IDLE)]
    visits = [asyncio.wait_for(student(port, n, held), SECONDS) for n in range(CLIENTS)]
    results = await asyncio.gather(*visits, return_exceptions=True)
    for writer in held:
        writer.close()
    return results.count(True)


def crowd(open_files: tuple[int, int] | None) -> Outcome:
    if sys.platform != "win32":  # The clients need more files than macOS starts with.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    with cardtable(open_files=open_files) as server:
        start = time.monotonic()
        # The caller's thread has an event loop already if it has opened the browser.
        with ThreadPoolExecutor(1) as pool:
            served = pool.submit(asyncio.run, rush(server.port)).result()
        return Outcome(served, time.monotonic() - start, server.log().partition("stop.\n")[2])
