"""Files that a page offers to save."""

from flask import Response


def download(text: str, name: str, mimetype: str = "text/x-python") -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(text, mimetype=mimetype, headers=headers)
