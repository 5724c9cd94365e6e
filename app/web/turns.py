"""Let costly work take turns, so that cheap pages never wait behind it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Busy(Exception):
    """Every place in the queue is taken."""


class Turns:
    """A queue. Each place holds a thread, so a server must have more threads than it has places."""

    def __init__(self, at_once: int, places: int) -> None:
        self.working = threading.Semaphore(at_once)
        self.places = threading.Semaphore(places)

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self.places.acquire(blocking=False):
            raise Busy
        try:
            with self.working:
                yield
        finally:
            self.places.release()
