import gzip

import pytest

from app.web import create_app
from tests.helpers import parse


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
    "path", ["/", "/deal?panel=odds&seed=a&move=draw.0", "/deal?n=30", "/deck", "/card", "/nowhere"]
)
def test_every_link_keeps_a_path_prefix(client, path):
    response = client.get(path, base_url="http://localhost/cards")
    page = parse(response, response.status_code)
    links = [tag[key] for key in ("href", "src", "action") for tag in page.select(f"[{key}]")]
    assert {link.split("/")[1] for link in links} == {"cards"}


def test_styles_are_kept_only_under_their_own_version(client):
    path = parse(client.get("/")).select_one("[rel=stylesheet]")["href"]
    plain, zipped = client.get(path), client.get(path, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in plain.headers["Cache-Control"]
    assert gzip.decompress(zipped.data) == plain.data
    assert "no-cache" in client.get("/static/older/style.css").headers["Cache-Control"]
    assert client.get("/static/older/nothing.css").status_code == 404


def test_even_a_fault_has_a_way_forward():
    app = create_app()
    app.add_url_rule("/fault", "fault", lambda: 1 / 0)
    assert not app.debug
    assert parse(app.test_client().get("/fault"), 500).select_one(".refusal a")["href"] == "/deal"
