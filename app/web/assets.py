"""Styles, scripts and pictures, under an address that changes whenever they do.

A browser may then keep them for good, and a reload asks for the page alone.
"""

import hashlib
from pathlib import PurePath
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, current_app
from flask.blueprints import BlueprintSetupState

from app.cards.styles import STATIC, bundled

blueprint = Blueprint("assets", __name__)

# Python's own table of types reads the Windows registry, which can call a script plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Assets(NamedTuple):
    files: dict[str, bytes]
    version: str


def read_assets() -> Assets:
    paths = sorted([*STATIC.glob("js/**/*.js"), *STATIC.glob("img/*.svg")])
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    for bundle in sorted(STATIC.glob("css/bundles/*.css")):
        files[bundle.name] = bundled(bundle).encode()
    return Assets(files, hashlib.sha256(b"".join(files.values())).hexdigest()[:10])


@blueprint.record_once
def load(state: BlueprintSetupState) -> None:
    state.app.extensions["assets"] = read_assets()


def assets() -> Assets:
    """Return the files as read at the start or, under `flask run --debug`, as they are now."""
    return read_assets() if current_app.debug else current_app.extensions["assets"]


@blueprint.url_defaults
def add_version(endpoint: str, values: dict[str, Any]) -> None:
    values["version"] = assets().version


@blueprint.get("/static/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    files, current = assets()
    if name not in files:
        abort(404)
    response = Response(files[name], mimetype=TYPES[PurePath(name).suffix])
    # A page from another release still gets today's file, but must not keep it.
    if version == current:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
