"""The page of a replay, with its editor; and its program to save, and its link to share."""

import re
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, current_app, redirect, render_template, request
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ServiceUnavailable

from app.address.parameters import SEED
from app.address.refusal import Refusal
from app.common.downloads import download
from app.common.links import link
from app.common.page_size import LARGEST_PAGE
from app.common.refusals import takes
from app.common.sharing import is_from_this_computer, share_page
from app.common.turns import costly_pages
from app.table.seeds import fresh_seed
from app.teaching.replay.address import CODE, OWN, WATCH, Watched, check_program, check_typed
from app.teaching.replay.in_page import Replay, empty_replay
from app.teaching.replay.pages.advice import command_to_watch
from app.teaching.replay.pages.runner import NoReplay, Runner, SettingUp
from app.teaching.replay.ready import PROGRAMS, path_of, run_ready_program
from app.teaching.replay.showing.drawing import replay_values

blueprint = Blueprint("watch", __name__)

LONGEST_SENT_BACK = 250_000  # Of a program that is refused. The browser has its own copy too.
FROM_ELSEWHERE = "This program has come from another site. Read it, and then press Run."
SETTING_UP = (
    "Setting up, which happens only once and takes about a minute. It will then run by itself."
)
BUSY = (
    "The server is busy with other programs. Yours is still here, so press Run again in a moment."
)
TOO_LARGE = "This program's replay is too large for a page."


@blueprint.record_once
def add_runner(state: BlueprintSetupState) -> None:
    state.app.extensions["runner"] = Runner()


@blueprint.after_request
def vary(response: Response) -> Response:
    response.vary.add("Sec-Fetch-Site")  # A link from another site gets another page.
    return response


@blueprint.get("/watch")
@takes(WATCH)
def page(watched: Watched) -> ResponseReturnValue:
    seed, typed = watched.seed or fresh_seed(), typed_lines()
    watched = replace(watched, seed=seed)
    try:
        check_typed(typed)
    except Refusal as refusal:
        return editor_page(watched, [], str(refusal)), 400
    if watched.is_ready:
        with costly_pages.take():
            return replay_page(watched, typed, run_ready_program(watched.program, seed, typed))
    if watched.code is None:
        return editor_page(watched, [], "")
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        return editor_page(watched, typed, FROM_ELSEWHERE)

    runner: Runner = current_app.extensions["runner"]
    try:
        replay = runner.run(watched.code, seed, typed, is_from_this_computer())
    except SettingUp:
        return editor_page(watched, typed, SETTING_UP, is_waiting=True), 202
    except ServiceUnavailable:
        return editor_page(watched, typed, BUSY), 503
    except NoReplay as reason:
        return editor_page(watched, [], str(reason))
    html = replay_page(watched, typed, replay)
    return html if len(html) <= LARGEST_PAGE else editor_page(watched, [], TOO_LARGE)


@blueprint.post("/watch")
def run() -> ResponseReturnValue:
    """Send the browser to an address that holds the program. Nothing is run until it gets there."""
    code = re.sub("\r\n?", "\n", request.form.get("code", "").removeprefix("\ufeff"))
    # Code that is copied from a web page is often indented with no-break spaces.
    code = re.sub("(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), code)
    typed, seed = request.form.getlist("input"), fresh_seed()
    try:
        if request.form.get("seed", "").strip():
            seed = SEED.read([request.form["seed"]])
        check_program(code)
        check_typed(typed)
    except Refusal as refusal:
        draft = code[:LONGEST_SENT_BACK]
        return editor_page(Watched(OWN, None, seed), [], str(refusal), code=draft), 400
    return redirect(link(".page", query_of(Watched(OWN, code, seed), typed)), 303)


@blueprint.get("/watch/source")
@takes(WATCH)
def source(watched: Watched) -> Response:
    return download(code_of(watched), file_name(watched))


@blueprint.get("/watch/share")
@takes(WATCH)
def share(watched: Watched) -> str:
    return share_page(link(".page", query_of(watched, typed_lines())), "this program")


def typed_lines() -> list[str]:
    return request.args.getlist("input")  # Unlike any other value, an empty line counts.


def query_of(watched: Watched, typed: list[str]) -> dict[str, list[str]]:
    query = {"seed": [watched.seed] if watched.seed else [], "input": typed}
    if watched.code is None:
        return {"program": [watched.program], **query}
    return {"code": CODE.write(watched.code), **query}


def code_of(watched: Watched) -> str:
    if watched.is_ready:
        return path_of(watched.program).read_text(encoding="utf-8")
    return watched.code or ""


def file_name(watched: Watched) -> str:
    return f"{watched.program}.py" if watched.is_ready else "program.py"


def replay_page(watched: Watched, typed: list[str], replay: Replay, **more: Any) -> bytes:
    code, query = code_of(watched), query_of(watched, typed)
    shown = "" if more.get("is_editing") else code
    values = {
        "title": PROGRAMS[watched.program] if watched.is_ready else "Your program",
        "code": code,
        "query": query,
        "file_name": file_name(watched),
        "command_to_watch": command_to_watch,
        "links": {
            "permalink": link(".page", query),
            "undo_answer": link(".page", {**query, "input": typed[:-1]}),
            "new_deal": link(".page", {**query, "seed": [], "input": []}),
            "save": link(".source", {**query, "seed": [], "input": []}),
            "share": link(".share", query),
        },
        "is_editing": False,
        "is_waiting": False,
        **replay_values(replay | {"files": [{"name": file_name(watched), "text": shown}]}),
    }
    # A program can print half of a character, which UTF-8 cannot hold.
    return render_template("replay/watch.html", **values | more).encode(errors="replace")


def editor_page(watched: Watched, typed: list[str], notice: str, **more: Any) -> bytes:
    """Draw the program in its editor, with no replay, and say why there is none."""
    return replay_page(watched, typed, empty_replay() | {"notice": notice}, is_editing=True, **more)
