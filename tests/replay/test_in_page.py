"""A program that is typed into the page, and run in the sandbox."""

import json
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.common.turns import Turns
from app.teaching.replay.address import CODE
from app.teaching.replay.pages import runner
from app.teaching.replay.ready import PROGRAMS, path_of, run_ready_program
from app.teaching.replay.showing.shape import checked_replay
from app.teaching.sandbox import files
from app.teaching.sandbox.host import Sandbox, SandboxError
from app.web import create_app
from tests.helpers import parse
from tests.replay.replays import Replay

pytestmark = pytest.mark.usefixtures("sandbox")


def post(client, code, **fields):
    data = {"code": code, "seed": "a", **fields}
    return client.post("/watch", data=data, follow_redirects=True)


def replay_of(client, code, **fields):
    return Replay(post(client, code, **fields).text)


def code_in(response):
    return parse(response, response.status_code).select_one("#code").text.removeprefix("\n")


def notice_of(response):
    return parse(response, response.status_code).select_one("#notice").text


def test_a_link_keeps_its_program_and_its_input(client):
    code = "eNrLSMxLUbBViFZyDFbSUcjMKygt0VByTixKsVdQ0ozlKijKzCvRyEnN08gAKdRWyMksLt"
    code += "GAKNPU1NRRUHo0c4GSJgDy-BXq"
    replay = Replay(client.get(f"/watch?code={code}&seed=a&input=KH&input=").text)
    assert (replay.holders(), replay.output()) == ({"hand": "AS KH"}, "Card? KH\n\n2 ♠\n")


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_ready_program_deals_the_same_cards_in_the_sandbox(client, name):
    ready = Replay(client.get(f"/watch?program={name}&seed=a").text)
    edited = replay_of(client, path_of(name).read_text())
    assert (edited.holders(), edited.output()) == (ready.holders(), ready.output())


def test_a_run_is_a_redirect_and_its_program_can_be_saved_and_shared(client):
    response = client.post("/watch", data={"code": "\ufeffx = '♠'\r\nprint(x)\r\n"})
    assert (response.status_code, "seed=" in response.location) == (303, True)
    page = parse(client.get(response.location))
    assert client.get(page.select_one("#save")["href"]).text == "x = '♠'\nprint(x)\n"
    shared = client.get(page.select_one("#share")["href"])
    assert response.location.replace("&", "&amp;") in shared.text


def test_each_typed_line_goes_on_with_the_same_cards(client):
    code = """import random
hand = []
while True:
    hand.append(random.choice("23456789") + random.choice("CDHS"))
    try:
        if input("More? ") == "no": break
    except:
        pass
"""
    runs = [replay_of(client, code, input=typed) for typed in ([], [""], ["", "no"])]
    first, second, last = (run.holders()["hand"].split() for run in runs)
    assert (len(first), len(second), second[:1], last) == (1, 2, first, second)
    assert [bool(run.page.select("#typed")) for run in runs] == [True, True, False]


@pytest.mark.parametrize(
    ("code", "line", "error"),
    [
        ("x = 1\nif x\n    pass", 2, "SyntaxError: expected ':'"),
        ("hand = ['AS']\n\nhand[1]", 3, "IndexError: list index out of range"),
        ("deck = []\ndek", 2, "NameError: name 'dek' is not defined. Did you mean: 'deck'?"),
        ("input('You have', 2)", 1, "TypeError: input expected at most 1 argument, got 2"),
        (
            "from cardtable import Deck\nDeck.shuffle()",
            2,
            "TypeError: Deck.shuffle() missing 1 required positional argument: 'self'",
        ),
        ("def f():\n    raise KeyError('</script>')\nf()", 2, "KeyError: '</script>'"),
    ],
)
def test_an_error_is_on_its_line(client, code, line, error):
    response = post(client, code)
    replay = Replay(response.text)
    assert (replay.line(), replay.data["error"], code_in(response)) == (line, error, code)


@pytest.mark.parametrize("body", ["pass", "print('x' * 999)"])
def test_an_endless_loop_ends_in_a_replay(client, body):
    response = post(client, f"hand = ['AS']\nwhile True:\n try: {body}\n except: pass")
    assert "endless loop" in notice_of(response)
    assert Replay(response.text).holders() == {"hand": "AS"}
    assert len(response.data) < 2_000_000


def test_a_line_that_never_ends_keeps_the_code(client, monkeypatch):
    monkeypatch.setattr(runner, "FUEL", 10**9)
    response = post(client, "sum(iter(int, 1))")
    assert (notice_of(response), code_in(response)) == (runner.TOO_MUCH_WORK, "sum(iter(int, 1))")


@pytest.mark.parametrize("line", ["import tkinter", "from cards import Deck", "import pygame"])
def test_what_the_page_lacks_is_named_with_a_command(client, line):
    advice = parse(post(client, line)).select_one("#advice")
    command = advice.select_one("code").text
    assert "with your rights" in advice.text
    assert command.endswith(" watch program.py")
    assert "run.py" in command


@pytest.mark.parametrize(
    "line", ["import randon", "import Random", "import maths", "import ctypes"]
)
def test_a_standard_module_never_gets_that_advice(client, line):
    assert not parse(post(client, line)).select("#advice")


@pytest.mark.parametrize("line", ["import os; os.remove('marks.csv')", "open('deck.txt', 'w')"])
def test_what_the_page_forbids_is_not_advised_elsewhere(client, line):
    response = post(client, line)
    assert "not allowed" in notice_of(response)
    assert not parse(response).select("#advice")


def test_another_computer_is_not_told_where_card_table_is(client):
    link = client.post("/watch", data={"code": "import pygame"}).location
    page = parse(client.get(link, base_url="http://cards.example"))
    assert page.select_one("#advice code").text == "cardtable watch program.py"


def test_a_link_from_another_site_runs_nothing(client, monkeypatch):
    monkeypatch.delattr(runner.Runner, "run")
    link = client.post("/watch", data={"code": "print(1)", "input": "a"}).location
    response = client.get(link, headers={"Sec-Fetch-Site": "cross-site"})
    assert (response.status_code, code_in(response)) == (200, "print(1)")
    assert parse(response).select("#editor:not([hidden]) [name=input][value=a]")
    assert "Sec-Fetch-Site" in ",".join(response.headers.getlist("Vary"))


def test_a_full_queue_keeps_the_code_and_never_holds_up_the_teacher():
    app = create_app()
    turns = app.extensions["runner"].turns = Turns(at_once=2, places=2)
    student = app.test_client()
    student.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    with turns.take(), turns.take():
        response = post(student, "print(1)")
        assert student.get("/watch?program=war").status_code == 200
        assert post(app.test_client(), "print(2)").status_code == 200
    assert (response.status_code, code_in(response)) == (503, "print(1)")
    assert post(student, "print(1)").status_code == 200


def test_a_class_that_opens_one_link_runs_it_once(monkeypatch):
    app, runs, real = create_app(), [], runner.Runner.outcome_of
    monkeypatch.setattr(runner.Runner, "outcome_of", lambda *all: runs.append(1) or real(*all))
    with ThreadPoolExecutor(8) as pool:
        outputs = pool.map(lambda _: replay_of(app.test_client(), "print(7)").output(), range(8))
    assert (set(outputs), len(runs)) == ({"7\n"}, 1)


def test_the_first_run_sets_up_and_says_why_if_it_cannot(monkeypatch):
    may_end = threading.Event()

    def fail(sandbox, say):
        may_end.wait()
        raise SandboxError("the disk is full")

    monkeypatch.setattr(Sandbox, "works", lambda sandbox: False)
    monkeypatch.setattr(Sandbox, "set_up", fail)
    app = create_app()
    waiting = [post(app.test_client(), "print(1)") for _ in range(2)]
    may_end.set()
    app.extensions["runner"].builder.join()
    assert [response.status_code for response in waiting] == [202, 202]
    assert "the disk is full" in notice_of(post(app.test_client(), "print(1)"))


def test_a_sandbox_that_is_damaged_between_runs_is_built_again(sandbox, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(Sandbox, "build", lambda copy: shutil.copy2(sandbox.built, copy.built))
    copy, app = shutil.copy2(sandbox.built, tmp_path), create_app()
    assert replay_of(app.test_client(), "print(1)").output() == "1\n"
    os.truncate(copy, 1000)
    assert post(app.test_client(), "print(2)").status_code == 202
    app.extensions["runner"].builder.join()
    assert replay_of(app.test_client(), "print(2)").output() == "2\n"


@pytest.mark.parametrize(
    ("code", "fields", "cause"),
    [
        (" \n", {}, "no program"),
        ("#" * 30_001, {}, "30,001 characters"),
        ("input()", {"input": ["a"] * 501}, "500 typed lines"),
        ("input()", {"seed": "s" * 101}, "100"),
    ],
    ids=range(4),
)
def test_a_refusal_keeps_the_code(client, code, fields, cause):
    response = post(client, code, **fields)
    assert (response.status_code, code_in(response)) == (400, code)
    assert cause in notice_of(response)


def test_a_link_that_is_cut_short_or_unpacks_too_far_is_refused(client):
    for packed in (CODE.write("print('Hello')")[0][:-4], CODE.write("#" * 10**7)[0], "é"):
        response = client.get("/watch", query_string={"code": packed})
        assert (response.status_code, "whole program" in response.text) == (400, True)


@pytest.mark.parametrize(
    "change",
    [
        {"steps": []},
        {"steps": [[0, 1, 10**6, 0, 0, 0]]},
        {"codes": {"a": "<b>"}},
        {"stops": [-1]},
        {"output": [1]},
        {"error": None},
    ],
    ids=str,
)
def test_a_replay_of_the_wrong_shape_is_not_drawn(change):
    replay = run_ready_program("dealing", "a")
    assert checked_replay(json.dumps(replay))
    assert checked_replay(json.dumps(replay | change)) is None


def test_code_from_a_web_page_is_indented_with_spaces(client):
    assert replay_of(client, "if 1:\n\xa0 \xa0 print('a\xa0b')").output() == "a\xa0b\n"


def test_tiles_with_long_words_are_drawn_in_the_page(client):
    code = "deck = [f'Turquoise Reverse {n}' for n in range(14)]"
    holders = replay_of(client, code).holders()
    assert holders["deck"].split()[0] == "[Turquoise,Reverse,0]"
