import gzip
import shutil
import threading

import pytest

from app.address.parameters import N
from app.address.signature import Signature
from app.common import turns
from app.common.refusals import takes
from app.web import assets, create_app
from tests.helpers import fixes, parse, reason


@pytest.mark.parametrize(
    "path", ["/", "/deal", "/deal/", "/deal?n=x", "/deck", "/card", "/api/deal", "/nowhere"]
)
def test_headers(client, path):
    headers = client.get(path).headers
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "script-src 'self';" in headers["Content-Security-Policy"]
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert not {"X-Frame-Options", "Set-Cookie"} & set(headers.keys())


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/deal?panel=odds&seed=a&move=draw.0",
        "/deal?n=30",
        "/deal/share",
        "/groups",
        "/trials?atleast=9&panel=figures",
        "/deck",
        "/card",
        "/nowhere",
    ],
)
def test_every_link_keeps_a_path_prefix(client, path):
    response = client.get(path, base_url="http://localhost/cards")
    page = parse(response, response.status_code)
    links = [tag[key] for key in ("href", "src", "action") for tag in page.select(f"[{key}]")]
    assert {link.split("/")[1] for link in links} == {"cards"}


def test_styles_are_kept_only_under_their_own_version(client):
    path = parse(client.get("/")).select_one("[rel=stylesheet]")["href"]
    assert "immutable" in client.get(path).headers["Cache-Control"]
    assert "no-cache" in client.get("/static/older/style.css").headers["Cache-Control"]
    assert client.get("/static/older/nothing.css").status_code == 404


@pytest.mark.parametrize("path", ["/deal?seed=a", "/api/deal?seed=a", "/static/any/style.css"])
def test_what_is_sent_is_compressed_if_the_browser_can_take_it(client, path):
    plain, zipped = client.get(path), client.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.data) == plain.data
    assert (zipped.content_encoding, zipped.headers["Vary"]) == ("gzip", "Accept-Encoding")


def test_even_a_fault_has_a_way_forward():
    app = create_app()
    app.add_url_rule("/fault", "fault", lambda: 1 / 0)
    assert not app.debug
    assert parse(app.test_client().get("/fault"), 500).select_one(".refusal a")["href"] == "/deal"


def test_a_new_page_needs_only_its_signature_to_refuse_with_a_fix():
    app = create_app()
    app.add_url_rule("/new", "new", takes(Signature([N], dict))(lambda values: values))
    client = app.test_client()
    assert client.get("/new?n=7").json == {"n": 7}
    assert "n must be a whole number" in reason(client.get("/new?n=x"))
    assert fixes(client.get("/new?n=x")) == {"Leave out “n”": "/new"}


@pytest.mark.parametrize("name", ["css/base.css", "js/controls.js"])
def test_in_debug_an_edit_shows_without_a_restart(monkeypatch, tmp_path, name):
    monkeypatch.setattr(assets, "STATIC", shutil.copytree(assets.STATIC, tmp_path / "static"))
    app = create_app()
    app.debug = True
    client = app.test_client()

    def served():
        page = parse(client.get("/deal"))
        paths = [page.select_one("[rel=stylesheet]")["href"], page.script["src"]]
        return paths, "".join(client.get(path).text for path in paths)

    old_paths, _ = served()
    (assets.STATIC / name).write_text("/* An edit */")
    new_paths, text = served()
    assert "An edit" in text
    assert set(old_paths).isdisjoint(new_paths)


@pytest.mark.parametrize(
    ("path", "is_costly"),
    [
        ("/trials?trials=10000", True),
        ("/api/trials.csv?n=40&replace=yes", True),
        ("/watch?program=war", True),
        ("/deal?seed=a" + "&move=show" * 900, True),
        ("/deal/share?seed=a" + "&move=show" * 900, True),
        ("/api/deal?event=9 cards: none are red; none are face; card 1 is a 2", True),
        ("/deal?seed=a&move=draw.0&panel=odds&event=5 cards: all are red", False),
        ("/trials?trials=1000", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_only_costly_work_waits_in_the_queue(client, monkeypatch, path, is_costly):
    monkeypatch.setattr(turns.costly_pages, "places", threading.Semaphore(0))
    assert client.get(path).status_code == (503 if is_costly else 200)
