"""The setup form: what it posts, and what fills it in."""

from contextlib import suppress

from flask import request

from app.address.names import read_names, write_names
from app.address.parameters import SINGLE, check_utf8, read_parameter, spelled
from app.address.query import Query, parse_query, printable
from app.address.refusal import Refusal
from app.classlist.roster import read_class_list, write_class_list

CHOICES = ("decks", "facedown", "score", "style", "colors", "panel")


def posted() -> Query:
    """Read the body as a query string: `request.form` would hide bytes that are not UTF-8."""
    if request.mimetype not in ("", "application/x-www-form-urlencoded"):
        raise Refusal(None, "The form must be sent as application/x-www-form-urlencoded.")
    return parse_query(request.get_data())


def with_names_read(query: Query) -> Query:
    """Put a plain line of names in place of the class list."""
    texts = query.get("players", [])
    check_utf8("players", texts)
    return {**query, "players": [write_names(read_class_list(text)) for text in texts]}


def fields_as_typed(query: Query) -> dict[str, str]:
    """The text for each field. Of two values the last is kept, as it is the one typed by hand."""
    fields = {key: printable(query[key][-1]) for key in SINGLE if key in query}
    for key in CHOICES:
        with suppress(KeyError, Refusal):
            fields[key] = spelled(read_parameter(key, [fields[key]]))
    if "players" in query:
        fields["players"] = printable("\n".join(query["players"]))
    return fields


def fields_from_address(query: Query) -> dict[str, str]:
    """The same, but with an address's line of names set out as a list."""
    fields = fields_as_typed(query)
    with suppress(KeyError, Refusal):
        names = [name for line in query["players"] for name in read_names(printable(line))]
        fields["players"] = write_class_list(names)
    return fields
