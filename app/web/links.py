"""The address that was asked for, and addresses to link to."""

from flask import request, url_for

from app.address.query import Query, parse_query, write_query


def asked() -> Query:
    """The query as it was typed: `request.args` would hide bytes that are not UTF-8."""
    return parse_query(request.query_string)


def link(endpoint: str, query: Query) -> str:
    """A page's address. The JSON's `url` is spelled so, and `url_for` would encode less."""
    return with_query(url_for(endpoint), query)


def with_query(path: str, query: Query) -> str:
    text = write_query(query)
    return f"{path}?{text}" if text else path
