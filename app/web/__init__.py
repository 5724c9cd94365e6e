"""The Flask app. It stores nothing: every page is a function of its address."""

import gzip

from flask import Flask, Response, request
from flask.json.provider import DefaultJSONProvider
from jinja2 import StrictUndefined
from werkzeug.middleware.proxy_fix import ProxyFix

from app.address import parameters
from app.cards.markup import ROOT, render_card
from app.common.sharing import is_asked_locally
from app.teaching.classlist.pages import routes as classlist
from app.teaching.deck import pages as deck
from app.teaching.groups import pages as groups
from app.teaching.groups import parameters as group_parameters
from app.teaching.lab import pages as lab
from app.teaching.lessons.pages import notes as lessons
from app.teaching.replay.pages import routes as watch
from app.teaching.trials import parameters as trial_parameters
from app.teaching.trials.pages import api as trials_api
from app.teaching.trials.pages import routes as trials
from app.web import assets, errors
from app.web.deal import api as deal_api
from app.web.deal import ask
from app.web.deal import copies as deal_copies
from app.web.deal import routes as deal
from app.web.home import routes as home
from app.wording import decimal, equals_percent, percent

__all__ = ["create_app"]

PARTS = [
    home, deal, deal_api, deal_copies, ask, classlist, groups, trials, trials_api,
    deck, lab, lessons, watch, assets, errors,
]  # fmt: skip
MAX_BODY = 16 * 1024 * 1024
# There is no frame-ancestors: teachers embed these pages in slides and course sites.
POLICY = (
    "default-src 'self'; script-src 'self'; style-src-attr 'unsafe-inline'; font-src data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def create_app() -> Flask:
    """Make the app, ready for any WSGI server."""
    app = Flask(__name__, static_folder=None, template_folder=ROOT / "templates")
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.url_map.strict_slashes = False
    app.json = DefaultJSONProvider(app)
    app.json.sort_keys = False
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals.update(
        parameters=parameters,
        group_parameters=group_parameters,
        trial_parameters=trial_parameters,
        render_card=render_card,
    )
    app.jinja_env.filters.update(decimal=decimal, percent=percent, equals_percent=equals_percent)
    for part in PARTS:
        app.register_blueprint(part.blueprint)
    app.after_request(add_headers)
    app.after_request(compress)
    # Only Share uses the host, to tell the one who asked where the class should go.
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_host=1)  # type: ignore[method-assign]
    return app


def add_headers(response: Response) -> Response:
    headers = response.headers
    # With no-store in place of no-cache, the Back button would lose the deal.
    headers.setdefault("Cache-Control", "private, no-cache")
    headers.add("X-Content-Type-Options", "nosniff")
    headers.add("Referrer-Policy", "no-referrer")
    headers.add("Content-Security-Policy", POLICY)
    # A sandboxed frame counts as another site, even for our own scripts. A page tells nothing that
    # its address does not, except that Share may tell where this machine is on its network.
    if not (request.path.rstrip("/").endswith("/share") and is_asked_locally()):
        headers.add("Access-Control-Allow-Origin", "*")
    return response


def compress(response: Response) -> Response:
    response.headers.add("Vary", "Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=6))
        response.content_encoding = "gzip"
    return response
