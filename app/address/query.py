"""A query string as it was typed: each key with its values, still as text."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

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
    """Encode a query for an address. Commas stay as they are, so that names can be read."""
    pairs = [(key, text) for key, texts in query.items() for text in texts]
    return urlencode(pairs, safe=",", errors="surrogateescape")


def printable(value: str) -> str:
    """Text that a page can hold, with a replacement mark for each bad byte."""
    return BAD_BYTE.sub("\ufffd", value)


def as_typed(query: Query, key: str) -> str:
    """Return a key's last value, tidied so that a page can show it back. It may be empty."""
    return " ".join(printable(query.get(key, [""])[-1]).split())
