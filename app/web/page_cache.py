"""A whole class opens one shared link at once, so the costly pages keep their latest answers."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from flask import Flask, current_app, request

from app.web.links import asked

COSTLY_PAGES = ["deal.page", "trials.page"]
ANSWERS_KEPT = 4  # For each page.


def cache_costly_pages(app: Flask) -> None:
    for endpoint in COSTLY_PAGES:
        app.view_functions[endpoint] = cached(app.view_functions[endpoint])


def cached(view: Callable[[], Any]) -> Callable[[], Any]:
    """Return a view that reuses its answer to a seeded address. Any other must deal afresh."""

    @lru_cache(maxsize=ANSWERS_KEPT)
    def answer_to(path_prefix: str, query_string: bytes) -> Any:
        return view()

    @wraps(view)
    def cached_view() -> Any:
        if "seed" in asked() and not current_app.debug:
            return answer_to(request.script_root, request.query_string)
        return view()

    return cached_view
