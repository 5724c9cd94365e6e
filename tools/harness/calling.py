"""Call a WSGI app directly, with no server or test client in the way."""

import io
from typing import Any

from flask import Flask
from werkzeug.test import create_environ

ENVIRON = create_environ(base_url="http://school.example")  # So that Share draws a QR code.


def call(app: Flask, path: str, form: bytes | None = None) -> tuple[int, bytes]:
    """GET a path, or POST a form to it. Return the status and the body."""
    route, _, query = path.partition("?")
    environ = ENVIRON | {"PATH_INFO": route, "QUERY_STRING": query}
    if form is not None:
        environ |= {
            "REQUEST_METHOD": "POST",
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(form)),
            "wsgi.input": io.BytesIO(form),
        }
    statuses = []

    def start_response(status: str, *_: Any, **__: Any) -> Any:
        statuses.append(int(status[:3]))

    body = b"".join(app(environ, start_response))
    return statuses[0], body
