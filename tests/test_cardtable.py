"""The module that a student imports, and the examples that use it."""

import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from bs4 import BeautifulSoup

import cardtable
from app import domain, selection
from examples import page, war
from tests.helpers import ROOT, cards, codes, parse, text
from tools.harness.serving import free_port

ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def python(*arguments, folder):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, capture_output=True, errors="replace"
    )


def test_the_names_are_the_apps_own():
    for name in ("Card", "Deck", "Hand", "Player"):
        assert getattr(cardtable, name) is getattr(domain, name)
    assert cardtable.select is selection.select


def test_it_loads_no_flask(tmp_path):
    program = "import sys, cardtable; cardtable.Deck()._repr_html_(); print('flask' in sys.modules)"
    assert python("-c", program, folder=tmp_path).stdout.strip() == "False"


A_STUDENTS_PROGRAM = """
from cardtable import Deck, poker_hand, select, stylesheet
deck = Deck(select("kings or aces"))
deck.shuffle("monday")
print(poker_hand(deck), deck.render().count("data-card"), stylesheet().startswith("<style>"))
"""


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("app.py", ["app.py"]),
        ("app.py", ["-c", "import cardtable, app"]),
        ("app/__init__.py", ["-c", "import cardtable, app"]),
        ("app/__init__.py", ["-c", "import app"]),
    ],
)
def test_it_works_beside_a_students_own_app(tmp_path, file, command):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(A_STUDENTS_PROGRAM)
    result = python(*command, folder=tmp_path)
    assert (result.stdout.strip(), result.stderr) == ("Four of a kind 8 True", "")


def test_flask_run_serves_a_students_app(tmp_path):
    shutil.copy(ROOT / "examples/page.py", tmp_path / "app.py")
    port = free_port()
    command = [sys.executable, "-m", "flask", "run", "--port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stderr=subprocess.PIPE) as server:
        try:
            assert any(b"Running on" in line for line in server.stderr)
            with urlopen(f"http://127.0.0.1:{port}/", timeout=20) as response:
                shown = BeautifulSoup(response.read(), "html.parser")
        finally:
            server.kill()
    assert len(shown.select(".card")) == 6


@pytest.mark.parametrize(
    ("mine", "theirs", "winner", "won"),
    [
        ("AC", "KS", "Bob", "AC KS"),
        ("5S 2C 3C 4C 6C", "5H 2D 3D 4D 7D", "Sue", "5S 5H 2C 3C 4C 2D 3D 4D 6C 7D"),
        ("5S 9C", "5H 2D 3D", "Bob", "5S 5H 2D 9C 3D"),
        ("5S", "5H 2D", "Sue", "5S 5H"),
    ],
)
def test_a_battle_of_war(mine, theirs, winner, won):
    bob, sue, pot = cardtable.Player("Bob"), cardtable.Player("Sue"), cardtable.Hand()
    bob.hand, sue.hand = cardtable.Hand(cards(mine)), cardtable.Hand(cards(theirs))
    assert (war.battle(bob, sue, pot).name, codes(pot)) == (winner, won)


@pytest.mark.parametrize("seed", ["monday", "1", "2", "3"])
def test_a_game_of_war_ends_with_every_card(capsys, seed):
    war.play(seed)
    _, bob, sue = map(int, re.findall(r"\d+", capsys.readouterr().out.splitlines()[-1]))
    assert bob + sue == 52


def test_the_flask_page():
    shown = parse(page.app.test_client().get("/"))
    assert [text(name) for name in shown.select("h3")] == ["Bob", "Sue"]
    assert len({card["data-card"] for card in shown.select(".card")}) == 6
    assert len(shown.select("style")) == 1
    assert "remaining in the deck: 46" in shown.text


@pytest.mark.sweep
def test_the_notebook_runs_and_draws_the_walls_cards(tmp_path):
    pytest.importorskip("nbclient", reason="pip install -r requirements-test.txt")
    import nbformat

    # It starts an event loop, and this process has one as soon as the browser is open.
    script = """import sys, nbclient, nbformat
notebook = nbformat.read("examples/pairs.ipynb", as_version=4)
nbformat.write(nbclient.execute(notebook), sys.argv[1])"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "run.ipynb"], cwd=ROOT, check=True)
    notebook = nbformat.read(tmp_path / "run.ipynb", as_version=4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = [html for output in outputs if (html := output.get("data", {}).get("text/html"))]
    for html, shown in zip(drawn, ["QH", "3D KD 6S 2S JH", "JD QD KD JH QH KH"], strict=True):
        assert cardtable.Hand(cards(shown)).render() in html
        assert cardtable.stylesheet() in html
    assert outputs[-1].text == "Exactly: 49.3%\n"


def test_in_a_notebook_a_hand_is_small_and_a_name_stays_text():
    player = cardtable.Player("<i>Bob</i>")
    cardtable.Deck().deal([player], 52)
    html = player._repr_html_()
    assert len(html.encode()) < 80_000
    assert BeautifulSoup(html, "html.parser").b.text == "<i>Bob</i>"
