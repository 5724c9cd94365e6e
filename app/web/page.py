"""A template and its values, to a response."""

import json
from typing import Any
from urllib.parse import quote

from flask import Response, request
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.address.parameters import MAX_DECKS
from app.cards.markup import ROOT
from app.web.assets import VERSION

templates = Environment(
    loader=FileSystemLoader(ROOT / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
templates.globals["max_decks"] = MAX_DECKS
# Load every template now: under load there may be no file handle to spare.
for _name in templates.list_templates():
    templates.get_template(_name)


def root() -> str:
    """The path prefix that the app is served under; usually empty."""
    return quote(request.script_root)


def page(template: str, status: int = 200, **values: Any) -> Response:
    prefix = root()
    html = templates.get_template(template).render(
        values, root=prefix, static=f"{prefix}/static/{VERSION}"
    )
    return Response(html, status, content_type="text/html; charset=utf-8")


def as_json(data: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps(data), status, mimetype="application/json")
