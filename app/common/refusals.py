"""A page says which parameters it takes. What they refuse becomes a 400 with ways forward."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.address.fixes import working_fixes
from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.signature import Made, Signature
from app.common.forms import Form, in_its_words
from app.common.links import asked, link

View = Callable[..., ResponseReturnValue]


def takes(
    signature: Signature[Made],
    form: Form | None = None,
    set_aside: Callable[[Refusal, Query], Query] = lambda *_: {},
) -> Callable[[Callable[[Made], ResponseReturnValue]], View]:
    """Give a page what its address says. A refusal keeps what was typed, in the `form`.

    A page may be able to go on without what was refused, and say so itself. `set_aside` then
    returns the changes to make to the query.
    """

    def decorate(view: Callable[[Made], ResponseReturnValue]) -> View:
        @wraps(view)
        def read_and_answer() -> ResponseReturnValue:
            query = asked()
            try:
                return view(signature.read(query))
            except Refusal as refusal:
                with suppress(Refusal):
                    if changes := set_aside(refusal, query):
                        return view(signature.read({**query, **changes}))
                from_form = "from_form" in query
                fixes = working_fixes(refusal, signature, query, by_label=from_form)
                links = fix_links(fixes, str(request.endpoint))
                said = in_its_words(refusal, signature.parameters) if from_form else refusal
                if not form:
                    return refused(said, links)
                return refused(said, links, form.template, form.fields_for(query))

        return read_and_answer

    return decorate


def takes_for_json(
    signature: Signature[Made], about_readings: Callable[[Refusal], dict[str, Any]] = lambda _: {}
) -> Callable[[Callable[[Made], ResponseReturnValue]], View]:
    """Give a view under /api/ what its address says.

    If words are refused for having several readings, `about_readings` adds to the answer.
    """

    def decorate(view: Callable[[Made], ResponseReturnValue]) -> View:
        @wraps(view)
        def read_and_answer() -> ResponseReturnValue:
            try:
                return view(signature.read(asked()))
            except Refusal as refusal:
                more = about_readings(refusal) if refusal.readings else {}
                return as_json(refusal) | more, 400

        return read_and_answer

    return decorate


def wants_json() -> bool:
    return request.path.startswith("/api/")


def as_json(refusal: Refusal) -> dict[str, Any]:
    return {"error": str(refusal), "parameter": refusal.parameter}


def unclear_event(refusal: Refusal, _: Query) -> Query:
    """Set aside an event that is in doubt, or is a sentence, so that the page can ask about it.

    A table asks in its odds panel. The deck has no panel, and ignores that key.
    """
    if refusal.parameter == "event" and refusal.asks_in_place:
        return {"event": [], "panel": ["odds"]}
    return {}


def fix_links(fixes: Sequence[Fix], endpoint: str) -> list[tuple[str, str]]:
    return [
        (fix.label, link("home.page" if fix.to_form else endpoint, fix.changes)) for fix in fixes
    ]


def refused(
    refusal: Refusal,
    links: Sequence[tuple[str, str]] = (),
    form: str | None = None,
    fields: dict[str, Any] | None = None,
    old_moves: Query | None = None,
) -> ResponseReturnValue:
    if wants_json():
        return as_json(refusal), 400
    values = {"refusal": refusal, "links": links, "form": form, "fields": fields or {}}
    return render_template("pages/refusal.html", old_moves=old_moves or {}, **values), 400
