"""The replay of a ready program, and its source to save."""

from flask import Blueprint, Response, render_template

from app.address.kinds import Choice
from app.address.signature import Signature
from app.replay.page import replay_values
from app.replay.ready import PROGRAMS, path_of, run_ready_program
from app.web.refusals import takes

blueprint = Blueprint("watch", __name__)

WATCH = Signature([Choice("program", None, "dealing", PROGRAMS)], lambda program: program)


@blueprint.get("/watch")
@takes(WATCH)
def page(name: str) -> str:
    values = replay_values(run_ready_program(name))
    return render_template("pages/watch.html", name=name, title=PROGRAMS[name], **values)


@blueprint.get("/watch/source")
@takes(WATCH)
def source(name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}.py"}
    return Response(path_of(name).read_bytes(), mimetype="text/x-python", headers=headers)
