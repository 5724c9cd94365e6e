"""The app, for `flask run` and any WSGI server."""

from app.web import create_app

app = create_app()
