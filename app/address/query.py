"""A query string as it was typed: each key with its values, still as text."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, quote_plus

Query = Mapping[str, Sequence[str]]

# Python reads each byte that is not UTF-8 as one of these.
BAD_BYTE = re.compile("[\udc80-\udcff]")


def parse_query(data: bytes) -> dict[str, list[str]]:
    """Group values under lower-case keys. An empty value means the default, so it is left out."""
    query: dict[str, list[str]] = {}
    for key, value in parse_qsl(data.decode(errors="surrogateescape"), errors="surrogateescape"):
        if value.strip():
            # A link copied out of a page's source says '&amp;' for '&'.
            query.setdefault(key.strip().lower().removeprefix("amp;"), []).append(value)
    return query


def write_query(query: Query) -> str:
    return "&".join(
        f"{key}={quote_plus(value, safe=',', errors='surrogateescape')}"
        for key, values in query.items()
        for value in values
    )


def link(path: str, *query_strings: str) -> str:
    """Join a path and the parts of its query string, any of which may be empty."""
    query = "&".join(filter(None, query_strings))
    return f"{path}?{query}" if query else path


def printable(value: str) -> str:
    """Text that a page can hold, with a replacement mark for each bad byte."""
    return BAD_BYTE.sub("\ufffd", value)
