"""Forms: what the setup form posts, and the text that fills a form in."""

from contextlib import suppress
from typing import Any

from flask import request

from app.address.kinds import Choice, Number
from app.address.names import read_names, write_names
from app.address.parameters import PLAYERS
from app.address.query import Query, parse_query, printable
from app.address.refusal import Refusal
from app.address.signature import Signature
from app.classlist.roster import read_class_list, write_class_list

SETUP_FORM = "parts/setup_form.html"


def posted() -> Query:
    """Read the body as a query string: `request.form` would hide bytes that are not UTF-8."""
    if request.mimetype not in ("", "application/x-www-form-urlencoded"):
        raise Refusal(None, "The form must be sent as application/x-www-form-urlencoded.")
    return parse_query(request.get_data())


def with_names_read(query: Query) -> Query:
    """Put a plain line of names in place of the class list."""
    texts = query.get("players", [])
    PLAYERS.check_utf8(texts)
    return {**query, "players": [write_names(read_class_list(text)) for text in texts]}


def fields_as_typed(signature: Signature[Any], query: Query) -> dict[str, str]:
    """The text for each field. Of two values the last is kept, as it is the one typed by hand."""
    fields = {}
    for parameter in signature.parameters:
        if texts := query.get(parameter.key):
            text = printable("\n".join(texts) if parameter.repeats else texts[-1])
            if isinstance(parameter, Choice | Number):  # Spell it as the form's options do.
                with suppress(Refusal):
                    (text,) = parameter.write(parameter.read([text]))
            fields[parameter.key] = text
    return fields


def fields_from_address(signature: Signature[Any], query: Query) -> dict[str, str]:
    """The same, but with an address's line of names set out as a list."""
    fields = fields_as_typed(signature, query)
    if "players" in fields:
        with suppress(Refusal):
            names = [name for line in query["players"] for name in read_names(printable(line))]
            fields["players"] = write_class_list(names)
    return fields
