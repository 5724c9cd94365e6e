"""Let costly work take turns, so that cheap pages never wait behind it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache, wraps
from typing import Any

from flask import current_app, request
from werkzeug.exceptions import ServiceUnavailable

PAGES_KEPT = 4


class Turns:
    """A queue. Each place holds a thread, so a server must have more threads than it has places."""

    def __init__(self, at_once: int, places: int) -> None:
        self.working = threading.Semaphore(at_once)
        self.places = threading.Semaphore(places)

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self.places.acquire(blocking=False):
            raise ServiceUnavailable
        try:
            yield
        finally:
            self.places.release()

    @contextmanager
    def take(self) -> Iterator[None]:
        with self.place(), self.working:
            yield


PLACES_FOR_PAGES = 100
# Python computes one page at a time, so more at once would only slow the cheap ones.
costly_pages = Turns(at_once=1, places=PLACES_FOR_PAGES)


def takes_turns_if_costly(view: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Make a view wait for its turn, if it is given something whose `is_costly` is true."""

    @wraps(view)
    def view_in_turn(wanted: Any) -> Any:
        with costly_pages.take() if wanted.is_costly else nullcontext():
            return view(wanted)

    return view_in_turn


def keeps_costly_pages(view: Callable[[Any], str]) -> Callable[[Any], str]:
    """A whole class opens one shared link at once, so keep the latest costly pages with a seed."""

    # The address is part of the key, since a page's links and notices depend on it.
    @lru_cache(maxsize=PAGES_KEPT)
    def kept_page(wanted: Any, address: str) -> str:
        return view(wanted)

    @wraps(view)
    def page(wanted: Any) -> str:
        if wanted.is_costly and wanted.seed and not current_app.debug:
            return kept_page(wanted, request.script_root + repr(request.query_string))
        return view(wanted)

    return page
