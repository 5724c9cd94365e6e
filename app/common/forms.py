"""Forms: what a browser posts, and the text that fills a form in."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from app.address.kinds import Choice, Number, Parameter
from app.address.names import read_names, write_names
from app.address.query import BAD_BYTE, Query, parse_query, printable
from app.address.refusal import Refusal
from app.address.signature import Signature

MAX_FORM = 256 * 1024
MAX_CHECK_FORM = 3 * MAX_FORM  # The check page sends the paste back, with a field for each row.
MOST_FIELDS = 25_000
SETUP_TEMPLATE = "parts/setup_form.html"


class Form(NamedTuple):
    """The form on a refusal's page, which keeps what was typed."""

    template: str
    fields_for: Callable[[Query], dict[str, str]]


def form_of(signature: Signature[Any], template: str) -> Form:
    """Return a form that has a field for each of a page's parameters."""
    return Form(template, partial(fields_from_address, signature.parameters))


def posted() -> Query:
    """Read the body as a query string: `request.form` would hide bytes that are not UTF-8."""
    # A proxy that is still sending a body takes an early answer for a fault, so read it first.
    size = len(request.get_data())
    if size > MAX_CHECK_FORM or request.get_data().count(b"&") > MOST_FIELDS:
        raise RequestEntityTooLarge
    if request.mimetype not in ("", "application/x-www-form-urlencoded"):
        raise Refusal(None, "The form must be sent as application/x-www-form-urlencoded.")
    typed = parse_query(request.get_data())
    if (len(players_text(typed)) if "do" in typed else size) > MAX_FORM:
        raise RequestEntityTooLarge
    if any(BAD_BYTE.search(text) for key, texts in typed.items() for text in [key, *texts]):
        raise Refusal(None, "The form has bytes that are not UTF-8. Type it again.")
    return typed


def players_text(typed: Query) -> str:
    return "\n".join(typed.get("players", []))


def in_its_words(refusal: Refusal, parameters: Sequence[Parameter]) -> Refusal:
    """Reword a refusal to begin with its field's label, and not its key in the address."""
    for parameter in parameters:
        if parameter.key == refusal.parameter and parameter.label:
            reason = str(refusal).removeprefix(parameter.key)
            return Refusal(parameter.key, f"“{parameter.label}”{reason}")
    return refusal


def fields_as_typed(parameters: Sequence[Parameter], query: Query) -> dict[str, str]:
    """The text for each field. Of two values the last is kept."""
    fields = {}
    for parameter in parameters:
        if texts := query.get(parameter.key):
            text = printable("\n".join(texts) if parameter.repeats else texts[-1])
            if isinstance(parameter, Choice | Number):  # Spell it as the form's options do.
                with suppress(Refusal):
                    (text,) = parameter.write(parameter.read([text]))
            fields[parameter.key] = text
    return fields


def fields_from_address(parameters: Sequence[Parameter], query: Query) -> dict[str, str]:
    """Return the text for each field, with a name on each line.

    The extra field `filled` tells the form that these names need no guessing.
    """
    fields = fields_as_typed(parameters, query)
    if "players" in fields:
        with suppress(Refusal):
            names = [name for line in query["players"] for name in read_names(printable(line))]
            fields |= {"players": "\n".join(names), "filled": write_names(names)}
    return fields
