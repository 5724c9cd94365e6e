"""`cardtable watch` runs a program just as Python does."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.replay.replays import WATCH, Replay, run, watch, write

PROGRAMS = {
    "arguments, input and its own modules": """
        import sys, app, json, copy
        print(sys.argv, __name__, __file__, sys.path[0], app.HAND, json.MINE, copy.MINE)
        print(input("Name? ").upper())
        sys.exit(3)
        """,
    "an exception": """
        import app
        app.fail()
        """,
    "no more input": "input(); input()",
    "a message for an exit": "raise SystemExit('Bye')",
    "a comprehension at the top, in a class and in a function": """
        suits, ranks = "CD", "A2"
        deck = [r + s for s in suits for r in ranks]
        class Rules:
            order = [r + s for s in "HS" for r in "KQ"]
        def pairs():
            return [(a, b) for a in deck for b in deck if a < b]
        print(deck, Rules.order, pairs())
        """,
    "a str that never ends": """
        class Card:
            rank, suit = "A", "Spades"
            def __str__(self):
                while True:
                    pass
        hand = [Card()]
        hand.append(Card())
        print(len(hand))
        """,
    "a str that counts its calls": """
        import itertools
        calls, log, numbers = 0, [], itertools.count()
        class Card:
            looks = 0
            def __str__(self):
                global calls
                calls += 1
                Card.looks += 1
                type(self).last = self
                log.append("seen")
                return "AS"
        class Other:
            def __repr__(self):
                return f"KS {next(numbers)}"
        hand = [Card(), Card(), Other()]
        print(calls, log, Card.looks, hasattr(Card, "last"), next(numbers))
        """,
    "stdout wrapped again": """
        import codecs, io, sys
        print("one", flush=True)
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
        print("two", flush=True)
        sys.stdout = codecs.getwriter("utf-8")(sys.stdout.detach())
        print("three")
        """,
    "objects that change when they are looked at": """
        import random
        random.seed(1)
        class Card:
            def __init__(self):
                self.looks = []
                self.looks.append(0)
            def __str__(self):
                print("looked at", random.random())
                self.looks.append(1)
                return "AS"
        class Brief:
            rank, suit = 1, "s"
            def __del__(self):
                print("gone")
        class Deck(list):
            def __iter__(self):
                print("looped")
                return super().__iter__()
            def __len__(self):
                raise ValueError
            def __getattr__(self, name):
                print("asked for", name)
            @property
            def top(self):
                return self.pop()
        deck = Deck([Card(), Card()])
        brief = Brief()
        del brief
        print(deck[1].looks, random.random())
        """,
}


def replay_in(folder):
    return Replay((folder / "game.replay.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_it_does_what_python_does(tmp_path, program):
    app = "HAND = ['AS']\ndef fail():\n    HAND.pop()\n    HAND.pop()"
    write(tmp_path, game=program, app=app, json="MINE = 1", copy="MINE = 2")
    (here := tmp_path / "elsewhere").mkdir()
    arguments = ["../game.py", "--out", "x"]
    plain = run(here, [sys.executable, *arguments], typed="sue\n")
    watched = run(here, [*WATCH, *arguments], typed="sue\n")
    assert (watched.returncode, watched.stdout) == (plain.returncode, plain.stdout)
    assert watched.stderr.startswith(plain.stderr)
    assert replay_in(here).output().replace("sue\n", "") == plain.stdout


def test_a_caught_recursion_error_is_said_to_stop_the_recording(tmp_path):
    program = """
        def dive():
            dive()
        try:
            dive()
        except RecursionError:
            hand = ["AS"]
        print("after")
        """
    replay = watch(tmp_path, program)
    assert (replay.holders(), replay.output()) == ({"hand": "AS"}, "after\n")
    assert "Recording stopped" in replay.data["notice"]


@pytest.mark.parametrize("first_line", ["# caf\xe9", "# coding: cp1252\n# caf\xe9", "import other"])
def test_a_file_in_cp1252_does_what_python_does(tmp_path, first_line):
    (tmp_path / "game.py").write_bytes(f"{first_line}\nprint(['AS'])".encode("cp1252"))
    (tmp_path / "other.py").write_bytes("\n\nhand = ['AS']  # caf\xe9".encode("cp1252"))
    plain, watched = run(tmp_path, [sys.executable, "game.py"]), run(tmp_path, [*WATCH, "game.py"])
    assert (watched.returncode, watched.stdout) == (plain.returncode, plain.stdout)
    assert watched.stderr.startswith(plain.stderr)


def test_a_notebooks_code_cells_are_replayed(tmp_path):
    cells = [("code", "%pip install x\nhand = ['AS']"), ("markdown", "Hi"), ("code", "hand[1]")]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    (tmp_path / "game.ipynb").write_text(json.dumps(notebook))
    assert "hand[1]" in run(tmp_path, [*WATCH, "game.ipynb"]).stderr
    replay = replay_in(tmp_path)
    assert (replay.holders(), replay.line()) == ({"hand": "AS"}, 4)


def test_a_password_that_is_typed_is_not_kept(tmp_path):
    write(tmp_path, game="word = input('Password? ')")
    run(tmp_path, [*WATCH, "game.py"], typed="hunter2\n")
    assert "hunter2" not in (tmp_path / "game.replay.html").read_text(encoding="utf-8")


def test_an_exception_ends_the_replay_on_its_line(tmp_path):
    replay = watch(tmp_path, "import rules\nrules.play()", rules=(
        "def play():\n    hand = ['AS', 'KS']\n    return hand[2]\n"
    ))  # fmt: skip
    assert (replay.data["steps"][-1][:2], replay.holders()) == ([1, 3], {"hand": "AS KS"})
    assert replay.data["error"] == "IndexError: list index out of range"


def test_the_library_works_beside_an_app_py(tmp_path):
    replay = watch(tmp_path, "import app", app="from cardtable import Deck\ndeck = Deck()")
    assert len(replay.holders()["app.deck"].split()) == 52


@pytest.mark.parametrize("name", ["broken.py", "missing.py"])
def test_a_program_that_cannot_start_gets_pythons_message_and_no_replay(tmp_path, name):
    write(tmp_path, broken="def (")
    plain, watched = run(tmp_path, [sys.executable, name]), run(tmp_path, [*WATCH, name])
    assert (watched.returncode, watched.stderr) == (plain.returncode, plain.stderr)
    assert not list(tmp_path.glob("*.html"))


def test_with_no_cards_it_says_what_one_is(tmp_path):
    assert watch(tmp_path, "deck = 52").page.select("#no-cards li")
    assert "No cards were found" in run(tmp_path, [*WATCH, "game.py"]).stderr


@pytest.mark.parametrize("out", ["game.py", "nowhere/game.html", "."])
def test_a_bad_place_for_the_replay_is_refused_before_the_program_runs(tmp_path, out):
    write(tmp_path, game="print('ran')")
    result = run(tmp_path, [*WATCH, "--out", out, "game.py"])
    assert (result.returncode, result.stdout) == (2, "")


def test_recording_stops_and_the_program_runs_on(tmp_path):
    write(tmp_path, game="hand = ['AS']\nfor i in range(30_000):\n    pass\nprint('done')")
    assert run(tmp_path, [*WATCH, "game.py"]).stdout == "done\n"
    assert "after 20,000 lines" in replay_in(tmp_path).page.select_one("#notice").text


if os.name == "posix":

    def test_ctrl_c_still_writes_the_replay(tmp_path):
        write(tmp_path, game="hand = ['AS']\ninput('ready\\n')")
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [*WATCH, "game.py"]
        with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
            process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(30) == 130
        replay = replay_in(tmp_path)
        assert (replay.data["error"], replay.holders()) == ("KeyboardInterrupt", {"hand": "AS"})


@pytest.mark.parametrize("program", ["deck = []\nprint(dek)", "input('You have', 2)"])
def test_an_error_reads_as_pythons_own(tmp_path, program):
    write(tmp_path, game=program)
    plain = run(tmp_path, [sys.executable, "game.py"]).stderr.splitlines()[-1]
    run(tmp_path, [*WATCH, "game.py"])
    replay = Replay((tmp_path / "game.replay.html").read_text(encoding="utf-8"))
    assert replay.data["error"] == plain
