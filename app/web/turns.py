"""Let costly work take turns, so that cheap pages never wait behind it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from flask import current_app, request
from werkzeug.exceptions import ServiceUnavailable

from app.web.links import asked

PAGES_KEPT = 4


class Turns:
    """A queue. Each place holds a thread, so a server must have more threads than it has places."""

    def __init__(self, at_once: int, places: int) -> None:
        self.working = threading.Semaphore(at_once)
        self.places = threading.Semaphore(places)

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self.places.acquire(blocking=False):
            raise ServiceUnavailable
        try:
            with self.working:
                yield
        finally:
            self.places.release()


PLACES_FOR_PAGES, PLACES_FOR_RUNS = 100, 40
# Python computes one page at a time, so more at once would only slow the cheap ones.
costly_pages = Turns(at_once=1, places=PLACES_FOR_PAGES)


def takes_turns_if_costly(view: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Make a view wait for its turn, if it is given something whose `is_costly` is true.

    A whole class opens one shared link at once, so the latest costly pages with a seed are kept.
    """
    kept: dict[str, str] = {}

    @wraps(view)
    def view_in_turn(wanted: Any) -> Any:
        if not wanted.is_costly:
            return view(wanted)
        address = f"{request.script_root}?{request.query_string!r}"
        with costly_pages.take():
            answer = kept.get(address) or view(wanted)
            if isinstance(answer, str) and "seed" in asked() and not current_app.debug:
                kept[address] = answer
                if len(kept) > PAGES_KEPT:
                    del kept[next(iter(kept))]
            return answer

    return view_in_turn
