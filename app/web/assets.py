"""Styles, scripts and pictures, under an address that changes whenever they do.

A browser may then keep them for good, and a reload asks for the page alone.
"""

import gzip
import hashlib
from pathlib import PurePath

from flask import Flask, Response, abort, request

from app.cards.markup import ROOT

# Python's own table of types reads the Windows registry, which can call a script plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The files of static/css/ are served as one, in this order.
STYLESHEETS = [
    "font", "base", "card", "frame", "seats", "deck", "code", "odds", "lab", "setup", "print",
]  # fmt: skip

STATIC = ROOT / "static"
FILES = {path.name: path.read_bytes() for path in sorted(STATIC.glob("[ij]*/*"))}
FILES["style.css"] = b"\n".join((STATIC / f"css/{name}.css").read_bytes() for name in STYLESHEETS)
ZIPPED = {name: gzip.compress(data) for name, data in FILES.items()}
VERSION = hashlib.sha256(b"".join(FILES.values())).hexdigest()[:10]


def register(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<name>", view_func=asset)


def asset(version: str, name: str) -> Response:
    if name not in FILES:
        abort(404)
    response = Response(FILES[name], mimetype=TYPES[PurePath(name).suffix])
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(ZIPPED[name])
        response.content_encoding = "gzip"
    # A page from another release still gets today's file, but must not keep it.
    if version == VERSION:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
