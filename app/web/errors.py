"""Every error is a page with a way forward or, under /api/, JSON."""

from collections.abc import Callable
from contextlib import suppress

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from app.address import read_deck_setup, read_setup
from app.lessons.lab import OPENING
from app.parameters import REPEATED, SINGLE, read_parameters
from app.query import Query, link, parse_query, write_query
from app.refusal import Fix, Refusal
from app.web import form
from app.web.page import as_json, page, root

READERS: dict[str, Callable[[Query], object]] = {
    "/deal": read_setup,
    "/deck": read_deck_setup,
    "/card": lambda query: read_parameters(query, OPENING),
}
EXPLANATIONS = {
    404: ("No such page", "There is nothing at this address. The cards are dealt at /deal."),
    405: ("Not that way", "This address does not take that kind of request. Open it as a link."),
    500: ("A misdeal", "Something went wrong on our side. Your link is unchanged: try it again."),
}


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, refused)
    app.register_error_handler(RequestEntityTooLarge, too_large)
    app.register_error_handler(HTTPException, failed)


def refused(refusal: Refusal) -> Response:
    if request.path.startswith("/api/"):
        return as_json({"error": str(refusal), "parameter": refusal.parameter}, 400)
    if request.method != "POST":
        path, query = request.path.rstrip("/"), parse_query(request.query_string)
        fields = form.fields_from_address(query)
        return refusal_page(refusal, path, fields, fix_links(refusal, path, query))
    fields, fixes = {}, []
    with suppress(Refusal):
        fields = form.fields_as_typed(form.posted())
        # Links are made only from a list that has been read, so they hold names alone.
        if refusal.parameter != "players":
            fixes = fix_links(refusal, "/deal", form.with_names_read(form.posted()))
    return refusal_page(refusal, "/deal", fields, fixes)


def too_large(_: RequestEntityTooLarge) -> Response:
    limit = current_app.config["MAX_CONTENT_LENGTH"] // 1024
    message = f"players is too long: the form takes {limit} KB. Paste the names alone."
    return refusal_page(Refusal("players", message), "/deal", {"players": ""}, [])


def refusal_page(
    refusal: Refusal, path: str, fields: dict[str, str], fixes: list[tuple[str, str]]
) -> Response:
    return page("refusal.html", 400, refusal=refusal, path=path, fields=fields, fixes=fixes)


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


def failed(error: HTTPException) -> Response:
    status = error.code or 500
    title, message = EXPLANATIONS.get(status, (error.name, error.description))
    if request.path.startswith("/api/"):
        response = as_json(
            {"error": f"{error.name}. Try GET /api/deal.", "parameter": None}, status
        )
    else:
        response = page("error.html", status, title=title, message=message)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or [])
    return response
