"""What code in the sandbox can do, and what it cannot. Each file and socket is the test's own."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.teaching.frozen import frozen_contents
from app.teaching.sandbox import files, host
from app.teaching.sandbox.host import Job, Sandbox, SandboxError
from tests.helpers import ROOT

RUNNER = """
def run(code, worker):
    send = worker.send
    try:
        exec(code, {"send": send})
    except Exception as error:
        send(type(error).__name__)
"""


@pytest.fixture
def run(sandbox, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/mine.txt").write_text("mine")
    (tmp_path / "marks.csv").write_text("the teacher's")

    def run(code, seed="a"):
        outcome = sandbox.run(
            Job("runner.run", code, seed, 5 * 10**9, RUNNER, str(tmp_path / "own"))
        )
        return [*map(json.loads, outcome.messages), outcome.ending]

    return run


def test_it_has_the_standard_library_our_cards_and_its_own_folder(run):
    code = """
import collections.abc, dataclasses, statistics, unittest.mock, cardtable
assert exit and quit
send(open("mine.txt", encoding="cp1252").read())
send("QH" in cardtable.select("queen of hearts")[0].render() and len(cardtable.stylesheet()) > 0)
"""
    assert run(code) == ["mine", True, "done"]


@pytest.mark.parametrize(
    "act",
    [
        "open('new.txt', 'w')",
        "open('mine.txt', 'a')",
        "os.remove('mine.txt')",
        "os.rename('mine.txt', 'other.txt')",
        "os.mkdir('folder')",
        "os.truncate('mine.txt', 0)",
        "open(__import__('cardtable').__file__)",
        "open('../marks.csv')",
        "open(OUTSIDE)",
        "os.remove(OUTSIDE)",
        "os.listdir('..')",
        "open(PROJECT)",
    ],
)
def test_it_can_write_no_file_and_read_no_other(run, tmp_path, act):
    def every_file():
        return {path: path.is_file() and path.read_text() for path in tmp_path.rglob("*")}

    before, paths = every_file(), (str(tmp_path / "marks.csv"), str(ROOT / "README.md"))
    error, _ = run(f"import os; OUTSIDE, PROJECT = {paths}; {act}; send('done it')")
    assert error in ("PermissionError", "FileNotFoundError", "OSError")
    assert every_file() == before


def test_it_sees_no_model_answer_and_no_environment_variable(run, monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    assert run("import os; send(dict(os.environ)); import app") == [
        {},
        "ModuleNotFoundError",
        "done",
    ]
    assert not [path for path in frozen_contents().files if "exercises" in path.parts]


def test_only_code_that_runs_in_it_is_frozen_into_it():
    contents = frozen_contents()
    script = f"{contents.preparation}\nimport sys\nprint(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    code = [path.with_suffix("") for path in contents.files if path.suffix == ".py"]
    frozen = {".".join(path.parts).removesuffix(".__init__") for path in code}
    assert frozen == {name for name in imported if name.split(".")[0] in ("app", "cardtable")}


def test_it_can_start_no_process(run, tmp_path):
    command = f"echo > {tmp_path / 'started'}"
    assert run(f"import subprocess; subprocess.run({command!r}, shell=True)") == ["OSError", "done"]
    assert run("import os; os.fork()") == ["AttributeError", "done"]
    assert run(f"import os, time; time.sleep(9999); send(os.system({command!r}))") == [0, "done"]
    assert not (tmp_path / "started").exists()


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_it_can_open_no_socket(run, kind):
    with socket.socket(type=getattr(socket, kind)) as ours:
        ours.bind(("127.0.0.1", 0))
        ours.setblocking(False)
        if kind == "SOCK_STREAM":
            ours.listen()
        code = f"import socket; s = socket.socket(type=socket.{kind})\n"
        assert run(f"{code}s.connect({ours.getsockname()}); s.send(b'hi')")[0] == "PermissionError"
        with pytest.raises(BlockingIOError):
            ours.accept() if kind == "SOCK_STREAM" else ours.recv(9)


def test_memory_work_and_messages_are_bounded(run):
    assert run("send(len(bytearray(150 * 10**6))); bytearray(270 * 10**6)") == [
        150 * 10**6,
        "MemoryError",
        "done",
    ]
    assert run("send('before')\nwhile True: pass") == ["before", "fuel"]
    *sent, ending = run("while True: send('x' * 10**6)")
    assert (len(sent), ending) == (8, "crash")


def test_the_seed_decides_all_randomness_and_the_clock(run):
    code = """
import datetime, os, random, secrets, time, uuid
send([random.random(), secrets.token_hex(), os.urandom(8).hex(), str(uuid.uuid4())])
send([random.Random().random(), time.time(), time.perf_counter(), str(datetime.datetime.now())])
"""
    first, other = run(code), run(code, seed="b")
    assert run(code) == first
    assert set(first[0] + first[1]).isdisjoint(other[0] + other[1])


def test_the_clock_ends_code_that_only_waits(run, monkeypatch):
    monkeypatch.setattr(host, "SECONDS_TO_RUN", 1)
    with pytest.raises(SandboxError, match="no answer in 1 seconds"):
        run("import select; select.select([], [], [], 1000)")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path


@pytest.mark.parametrize("place", [0, 0.5, 0.99])
def test_damage_is_found_in_a_sandbox_that_is_in_use(sandbox, cache, place):
    copy = Sandbox(frozen_contents())
    shutil.copy2(sandbox.built, copy.built)
    assert copy.works()
    with copy.built.open("r+b") as file:
        file.seek(int(place * copy.built.stat().st_size))
        file.write(b"damage")
    assert not copy.works()


@pytest.mark.parametrize(
    ("hours_old", "kept"),
    [
        ({"a.cwasm": 1, "b.cwasm": 2, "c.cwasm": 3}, {"a.cwasm"}),
        ({"a.cwasm": 25}, set()),
        ({"building": 0.1, "killed": 1}, {"building"}),
    ],
)
def test_only_what_another_copy_may_be_using_stays_in_the_cache(cache, hours_old, kept):
    built = files.built_file(frozen_contents())
    ages = {built: 1000, cache / "notes.txt": 1000}
    ages |= {cache / f"sandbox-{name}": hours for name, hours in hours_old.items()}
    for path, hours in ages.items():
        path.touch() if path.suffix else path.mkdir()
        os.utime(path, (0, time.time() - 3600 * hours))
    Sandbox(frozen_contents())
    left = {path.name for path in cache.iterdir()}
    assert left == {built.name, "notes.txt", *(f"sandbox-{name}" for name in kept)}


@pytest.mark.sweep
def test_two_builds_at_once_mend_a_damaged_sandbox(cache):
    files.built_file(frozen_contents()).write_bytes(b"half of a sandbox")
    said = []

    def use(_):
        sandbox = Sandbox(frozen_contents())
        sandbox.set_up(said.append)
        return sandbox.run(Job("runner.run", "send(1)", "a", 10**9, RUNNER)).messages

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(use, range(2))) == [["1"], ["1"]]
    assert (use(3), len(said)) == (["1"], 2)
    assert list(cache.iterdir()) == [files.built_file(frozen_contents())]
