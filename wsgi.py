"""The app, for `flask run` and any WSGI server."""

try:
    from app.web import create_app
except ModuleNotFoundError as error:
    if error.name != "app.web":
        raise
    # `flask run` tries wsgi.py before app.py, so it can find this file from a student's folder.
    # The name `app` is then the student's own page, and that is the one to serve.
    from app import *  # noqa: F403
else:
    app = create_app()
