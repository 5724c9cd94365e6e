"""The Flask app. It stores nothing: every page is a function of its address."""

from flask import Flask, Response, request

from app.web import assets, errors, views

__all__ = ["create_app"]

MAX_FORM = 256 * 1024
# There is no frame-ancestors: teachers embed these pages in slides and course sites.
POLICY = (
    "default-src 'self'; script-src 'self'; style-src-attr 'unsafe-inline'; font-src data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def create_app() -> Flask:
    """Make the app, ready for any WSGI server."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FORM
    app.url_map.strict_slashes = False
    views.register(app)
    assets.register(app)
    errors.register(app)
    app.after_request(add_headers)
    return app


def add_headers(response: Response) -> Response:
    headers = response.headers
    # With no-store in place of no-cache, the Back button would lose the deal.
    headers.setdefault("Cache-Control", "private, no-cache")
    headers.add("X-Content-Type-Options", "nosniff")
    headers.add("Referrer-Policy", "no-referrer")
    headers.add("Content-Security-Policy", POLICY)
    if request.path.startswith("/api/"):
        headers.add("Access-Control-Allow-Origin", "*")
    return response
