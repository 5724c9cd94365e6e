"""A refusal's fixes, as links whose parameters have been checked."""

from collections.abc import Callable

from app.address.parameters import REPEATED, SINGLE, read_parameters
from app.address.query import Query, link, write_query
from app.address.refusal import Fix, Refusal
from app.address.setup import read_deck_setup, read_setup
from app.lessons.lab import OPENING
from app.web.page import root

READERS: dict[str, Callable[[Query], object]] = {
    "/deal": read_setup,
    "/deck": read_deck_setup,
    "/card": lambda query: read_parameters(query, OPENING),
}


def fix_links(refusal: Refusal, path: str, query: Query) -> list[tuple[str, str]]:
    """The label and address of each fix that leads to a page, not to another refusal."""
    fixes = list(refusal.fixes)
    if refusal.parameter in SINGLE:
        fixes.append(Fix(f"Leave out “{refusal.parameter}”", {refusal.parameter: []}))
    known = {key: query[key] for key in query if key in SINGLE or key in REPEATED}
    links = []
    for fix in fixes:
        if working := fix if fix.to_form else completed(fix, path, known):
            address = root() + ("/" if fix.to_form else path)
            links.append((working.label, link(address, write_query({**known, **working.changes}))))
    return links


def completed(fix: Fix, path: str, query: Query) -> Fix | None:
    """Add a second change if the fix needs one: only=sevens, say, is too few for two hands."""
    for _ in range(2):
        try:
            READERS[path]({**query, **fix.changes})
        except Refusal as refusal:
            only_drops = not any(fix.changes.values())
            if only_drops or not refusal.fixes:
                return None
            more = refusal.fixes[0]
            fix = Fix(
                f"{fix.label}; {more.label[0].lower()}{more.label[1:]}",
                {**fix.changes, **more.changes},
            )
        else:
            return fix
    return None
