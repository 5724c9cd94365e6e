"""The commands keep the teacher's files."""

import errno
import os
import signal
import subprocess
from pathlib import Path

import pytest

from app.__main__ import main as start
from app.command.cli import main
from tests.replay.replays import WATCH, write

MARK = ["mark", "strict", "class", "--csv", "marks.csv", "--feedback", "notes"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for student in ("ann", "bob"):
        main(["exercise", "strict", f"class/{student}", "--solution"])
    write(tmp_path, game="hand = ['AS']")
    (tmp_path / "notes").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("command", "name"),
    [(MARK, "marks.csv"), (MARK, "notes/bob.txt"), (["watch", "--out", "a.md", "game.py"], "a.md")],
)
def test_a_file_of_another_kind_is_refused_before_any_work(folder, capsys, command, name):
    (folder / name).write_text("Name,Quiz")
    assert main(command) != 0
    said = capsys.readouterr().err
    assert ("left alone" in said, "Checked" in said) == (True, False)
    assert (folder / name).read_text() == "Name,Quiz"


def test_marks_and_feedback_that_she_edited_are_kept_under_a_number(folder, sandbox, capsys):
    main(MARK)
    edited = {
        "marks.csv": (folder / "marks.csv").read_bytes().replace(b",", b";").replace(b'"', b""),
        "notes/ann.txt": b"Well done!\n" + (folder / "notes/ann.txt").read_bytes(),
    }
    for name, content in edited.items():
        (folder / name).write_bytes(content)
    assert main(MARK) == 0
    assert capsys.readouterr().err.count("is kept as") == 2
    kept = {path.name: path.read_bytes() for path in folder.rglob("*.1.*")}
    assert kept == {"marks.1.csv": edited["marks.csv"], "ann.1.txt": edited["notes/ann.txt"]}
    assert sorted(path.name for path in Path("notes").iterdir()) == ["ann.txt", "bob.txt"]
    assert Path("notes.earlier/ann.1.txt").is_file()


def test_feedback_may_lie_in_the_download_but_not_in_a_students_folder(folder, sandbox, capsys):
    assert main(["mark", "strict", "class", "--feedback", "class/bob"]) == 1
    assert "a folder of its own" in capsys.readouterr().err
    for _ in range(2):
        assert main([*MARK[:3], "--feedback", "class/notes", "--csv", "class/notes/all.csv"]) == 0
        assert "Marked 2 of 2" in capsys.readouterr().out


def test_the_replay_of_another_students_program_of_that_name_is_kept(folder, capsys):
    for program in ("game.py", "game.py", "class/ann/main.py", "class/bob/main.py"):
        (folder / program).write_text(f"hand = ['AS']  # {program}")
        assert main(["watch", "--no-browser", program]) == 0
    assert [path.name for path in folder.glob("*.1.html")] == ["main.replay.1.html"]
    assert "class/ann" in (folder / "main.replay.1.html").read_text(encoding="utf-8")
    assert capsys.readouterr().err.count("is kept as") == 1


def test_the_marks_are_written_though_nobody_reads_the_progress(folder, sandbox, monkeypatch):
    def fail(text):
        raise BrokenPipeError

    monkeypatch.setattr("sys.stderr.write", fail)
    assert main(MARK) == 0
    assert (folder / "marks.csv").exists()


def test_ctrl_c_while_the_command_loads_gives_no_traceback(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("builtins.__import__", interrupt)
        status = start()
    assert status == 130


@pytest.mark.parametrize(
    "command", [MARK, ["watch", "--no-browser", "game.py"], ["exercise", "page", "notes"]]
)
def test_a_full_disk_gives_a_sentence_and_changes_no_file(
    folder, sandbox, capsys, monkeypatch, command
):
    if command[0] != "exercise":
        main(command)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    write_bytes = Path.write_bytes

    def fill_the_disk(path, content):
        if path.suffix == ".part" and (b"Check your work" in content or command[0] != "exercise"):
            write_bytes(path, content[:9])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert (main(command), "No space left on device." in capsys.readouterr().err) == (1, True)
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_second_ctrl_c_does_not_lose_the_replay(tmp_path):
    write(tmp_path, game="row = ['AS', 'KH']\nfor _ in range(4000): row.reverse()\ninput('Go')")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*WATCH, "game.py"], cwd=tmp_path, start_new_session=True, **pipes
    ) as watch:
        watch.stdout.read(2)
        os.killpg(watch.pid, signal.SIGINT)
        while b"KeyboardInterrupt" not in watch.stderr.readline():
            pass
        os.killpg(watch.pid, signal.SIGINT)
        assert b"The replay is in" in watch.stderr.read()
