"""The address that was asked for, and addresses to link to."""

from flask import g, request, url_for

from app.address.query import Query, parse_query, write_query
from app.address.saved_links import migrated


def asked() -> Query:
    """Return the request's query. `request.args` would hide bytes that are not UTF-8."""
    if "query" not in g:
        g.query = migrated(request.path, parse_query(request.query_string))
    query: Query = g.query
    return query


def link(endpoint: str, query: Query) -> str:
    """A page's address. The JSON's `url` is spelled so, and `url_for` would encode less."""
    return with_query(url_for(endpoint), query)


def with_query(path: str, query: Query) -> str:
    text = write_query(query)
    return f"{path}?{text}" if text else path
