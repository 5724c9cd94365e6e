"""Every error is a page with a way forward or, under /api/, JSON."""

from contextlib import suppress

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from app.address.query import parse_query
from app.address.refusal import Refusal
from app.web import form
from app.web.fixes import fix_links
from app.web.page import as_json, page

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
        posted = form.posted()
        fields = form.fields_as_typed(posted)
        # Links are made only from a list that has been read, so they hold names alone.
        if refusal.parameter != "players":
            fixes = fix_links(refusal, "/deal", form.with_names_read(posted))
    return refusal_page(refusal, "/deal", fields, fixes)


def too_large(_: RequestEntityTooLarge) -> Response:
    limit = current_app.config["MAX_CONTENT_LENGTH"] // 1024
    message = f"players is too long: the form takes {limit} KB. Paste the names alone."
    return refusal_page(Refusal("players", message), "/deal", {"players": ""}, [])


def refusal_page(
    refusal: Refusal, path: str, fields: dict[str, str], fixes: list[tuple[str, str]]
) -> Response:
    return page("refusal.html", 400, refusal=refusal, path=path, fields=fields, fixes=fixes)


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
