"""`cardtable mark`, from a course site's download to the CSV."""

import csv
import json
import os
import signal
import subprocess
import sys
import zipfile
from importlib.metadata import PackageNotFoundError

import psutil
import pytest

from app.command.cli import main
from app.teaching.exercises.marking import unpacking
from app.teaching.exercises.marking.marks_csv import as_text
from run import COMMAND
from tests.exercises.answers import answer, lay_out, marked, rows_of, within, zipped

RIGHT = answer("strict")
SLIPPED = answer("strict", "min(self.rank, 10)", "self.rank")
CARDS, MAIN = RIGHT["cards.py"], RIGHT["main.py"]


def summary(download):
    rows = marked(download, "strict")
    return [(row["submission"], row["passed"], row["id"], row["late"]) for row in rows]


def notes(download):
    return {row["submission"]: row["note"] for row in rows_of(download.with_name("marks.csv"))}


SITES = {
    "Canvas": (
        {
            "doejo_101_5002_main.py": MAIN,
            "doejo_101_5010_cards-1.py": CARDS,
            **within("doejo_LATE_102_5003_", SLIPPED),
            "kimli_103_text.html": "<p>Sorry</p>",
            "ngoan_104_5020_marks.csv": "",
        },
        [
            ("doejo", "8", "101", ""),
            ("doejo", "7", "102", "yes"),
            ("kimli", "", "103", ""),
            ("ngoan", "", "104", ""),
        ],
    ),
    "Moodle": (
        {
            **within("Zoë Müller_21_assignsubmission_file/", RIGHT),
            "Zoë Müller_21_assignsubmission_onlinetext/onlinetext.html": "",
            **within("Li Wu_22_assignsubmission_file_/week5/", SLIPPED),
            **within("Ana Paz_23_assignsubmission_file_", RIGHT),
            "Ben Ode_24_assignsubmission_onlinetext_onlinetext.html": "",
        },
        [
            ("Ana Paz", "8", "23", ""),
            ("Ben Ode", "", "24", ""),
            ("Li Wu", "7", "22", ""),
            ("Zoë Müller", "8", "21", ""),
        ],
    ),
    "Blackboard": (
        {
            **within("Week_5_j_smith_attempt_2026-10-02-21-04-11_", RIGHT),
            "Week_5_j_smith_attempt_2026-10-02-21-04-11.txt": "A receipt",
            **within("Week_5_j_smith_attempt_2026-10-03-08-00-00_", SLIPPED),
            **within("Week_5_a_smith_attempt_2026-10-01-10-00-00_", RIGHT),
            "Week_5_kim_attempt_2026-10-01-10-00-00.txt": "A receipt",
        },
        [("a_smith", "8", "a_smith", ""), ("j_smith", "7", "j_smith", ""), ("kim", "", "kim", "")],
    ),
    "Brightspace": (
        {
            "index.html": "",
            **within("31-900 - Jo Doe-Li - Oct 9, 2026 904 PM/", SLIPPED),
            **within("31-900 - Jo Doe-Li - Oct 10, 2026 1204 AM/", RIGHT),
            **within("32-900 - Li Wu - Sep 30, 2026 1159 PM - ", RIGHT),
            **within("32-900 - Li Wu - Oct 1, 2026 115 AM - ", SLIPPED),
        },
        [("Jo Doe-Li", "8", "31", ""), ("Li Wu", "7", "32", "")],
    ),
    "Brightspace, in 24 hours": (
        {
            **within("31-900 - Jo Doe - Oct 9, 2026 904/", SLIPPED),
            **within("31-900 - Jo Doe - Oct 9, 2026 2104/", RIGHT),
            **within("32_Li Wu_Sep 30, 2026 2359_", RIGHT),
            **within("32_Li Wu_Oct 1, 2026 015_", SLIPPED),
        },
        [("Jo Doe", "8", "31", ""), ("Li Wu", "7", "32", "")],
    ),
    "Canvas, anonymous": (
        {
            "anon_aB3xZ_501_cards.py": CARDS,
            "anon_aB3xZ_502_main.py": MAIN,
            **within("LATE_anon_12345_503_", SLIPPED),
        },
        [("anon", "7", "12345", "yes"), ("anon", "8", "aB3xZ", "")],
    ),
    "Schoology": (
        {
            **within("Doe, Jo - 71/Revision 9 - On time/", SLIPPED),
            **within("Doe, Jo - 71/Revision 10 - Late/", RIGHT),
            **within("Wu, Li - s72/Revision 1 - On time/", SLIPPED),
        },
        [("Doe, Jo", "8", "71", "yes"), ("Wu, Li", "7", "s72", "")],
    ),
    "Google Classroom": (
        {"cards.py": CARDS, "cards(1).py": SLIPPED["cards.py"]},
        [("cards(1).py", "6", "", ""), ("cards.py", "7", "", "")],
    ),
    "any other": (
        {**within("ana/", RIGHT), "ben.py": CARDS, "cy.docx": "", ".DS_Store": ""},
        [("ana", "8", "", ""), ("ben.py", "7", "", ""), ("cy.docx", "", "", "")],
    ),
}


@pytest.mark.parametrize(("files", "rows"), SITES.values(), ids=SITES)
def test_each_student_gets_one_row_from_the_zip_or_its_folder(tmp_path, files, rows):
    assert summary(zipped(tmp_path / "download.zip", files)) == rows
    lay_out(tmp_path / "downloads", within("week 5/", files))
    assert summary(tmp_path / "downloads") == rows
    assert len(list((tmp_path / "feedback").iterdir())) == len(rows)


def test_a_choice_among_files_or_attempts_is_said(tmp_path, capsys):
    files = SITES["Blackboard"][0].copy()
    files["Week_5_kim_attempt_2026-09-01-10-00-00_cards.py"] = CARDS
    marked(zipped(tmp_path / "download.zip", files), "strict")
    said = notes(tmp_path / "download.zip")
    assert said["j_smith"] == "Took the latest of 2 attempts."
    assert said["kim"].endswith("2 attempts. Only an earlier one has cards.py.")
    table = capsys.readouterr().out
    assert all(note in table for note in said.values())
    assert "Marked 2 of 3 submissions.\n1 not marked." in table


def test_code_is_found_in_a_zip_a_notebook_or_a_text_file(tmp_path):
    cells = [("markdown", "My answer"), ("code", "%pip install x"), ("code", CARDS), ("code", MAIN)]
    notebook = {"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]}
    environment = {f"venv5/lib/{number}.py": "" for number in range(1100)} | {
        "venv5/pyvenv.cfg": ""
    }
    files = {
        "ana.zip": zipped(tmp_path / "ana.zip", within("work/", RIGHT) | environment).read_bytes(),
        "ben/cards.ipynb": json.dumps(notebook),
        "cy/cards.txt": CARDS,
        "cy/main.py.txt": MAIN,
    }
    assert [row[1] for row in summary(zipped(tmp_path / "all.zip", files))] == ["8", "8", "8"]


def test_a_file_that_cannot_be_read_costs_an_answer_nothing(tmp_path):
    locked = bytearray(zipped(tmp_path / "locked.zip", {"cards.py": CARDS}).read_bytes())
    locked[locked.index(b"PK\x01\x02") + 8] |= 1  # This is the flag for a password.
    spare = {"Untitled.ipynb": "", "old.zip": "half of a zip", "locked.zip": bytes(locked)}
    files = within("ana/", RIGHT | spare) | {"ben/work.zip": bytes(locked)}
    assert [row[1] for row in summary(zipped(tmp_path / "all.zip", files))] == ["8", ""]
    said = notes(tmp_path / "all.zip")
    assert all(name in said["ana"] for name in spare)
    assert "work.zip/cards.py cannot be read: it has a password." in said["ben"]


def test_one_students_own_folder_is_one_submission(tmp_path):
    lay_out(tmp_path / "class", within("ana/", RIGHT))
    assert summary(tmp_path / "class") == summary(tmp_path / "class/ana") == [("ana", "8", "", "")]


def test_a_class_in_one_folder_among_others_is_not_merged(tmp_path, capsys):
    files = within("class/ana/", RIGHT) | within("class/ben/", RIGHT) | {"syllabus.pdf": ""}
    lay_out(tmp_path / "course", files)
    assert [row[1] for row in summary(tmp_path / "course")] == ["", ""]
    assert "unclear which file" in notes(tmp_path / "course")["class"]
    assert "Everyone" not in capsys.readouterr().out


def test_work_that_cannot_be_judged_is_not_marked(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_BYTES", 100_000)
    nested = zipped(tmp_path / "0.zip", RIGHT)
    for depth in range(1, 4):
        nested = zipped(tmp_path / f"{depth}.zip", {"in.zip": nested.read_bytes()})
    works = {
        "numpy": {"cards.py": f"import numpy\n{CARDS}"},
        "PermissionError": RIGHT | {"main.py": "open('out.txt', 'w')"},
        "new thread": RIGHT | {"main.py": "import threading\nthreading.Thread().start()"},
        "unclear which file": {"first.py": CARDS, "second.py": CARDS},
        "no file has a class": {"main.py": MAIN},
        "larger than": RIGHT | {"big.txt": " " * 100_001},
        "more than 1,000 files": {f"{number}.py": "" for number in range(1001)},
        "nested too deeply": {"in.zip": nested.read_bytes()},
        "cannot be read": {"work.zip": "half of a zip"},
        "not a notebook": {"cards.ipynb": "[]"},
    }
    files = {f"{words}/{name}": text for words in works for name, text in works[words].items()}
    rows = marked(zipped(tmp_path / "all.zip", files), "strict")
    assert len(rows) == len(works)
    for row in rows:
        assert (row["passed"], row["of"], row["note"][:11]) == ("", "8", "Not marked:")
        assert row["submission"] in row["note"]


def test_a_full_disk_gives_no_mark(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    download = zipped(tmp_path / "all.zip", within("ana/", RIGHT))
    monkeypatch.setattr(unpacking.Unpacker, "unpack", fail)
    assert summary(download) == [("ana", "", "", "")]
    assert "No space left" in notes(download)["ana"]


def test_nothing_outside_the_scratch_folder_is_written_or_read(tmp_path, monkeypatch):
    scratch, secret = tmp_path / "a/b/scratch", tmp_path / "secret.py"
    scratch.mkdir(parents=True)
    secret.write_text(CARDS)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    escapes = {"ana/../../out.py": "", f"ana/{tmp_path}/out.py": "", "ana/..\\..\\out.py": ""}
    download = zipped(tmp_path / "all.zip", within("ana/", RIGHT) | escapes)
    link = zipfile.ZipInfo("ben/cards.py")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(download, "a") as archive:
        archive.writestr(link, str(secret))
    assert summary(download) == [("ana", "8", "", ""), ("ben", "", "", "")]
    assert (list(tmp_path.rglob("out.py")), list(scratch.iterdir())) == ([], [])


@pytest.mark.skipif(os.name == "nt", reason="A link needs an administrator there.")
def test_a_link_is_not_followed(tmp_path):
    lay_out(tmp_path, within("class/ana/", RIGHT) | {"class/ben/main.py": MAIN})
    (tmp_path / "class/ben/cards.py").symlink_to(tmp_path / "class/ana/cards.py")
    (tmp_path / "class/cy").symlink_to(tmp_path / "class/ana")
    assert [row[1] for row in summary(tmp_path / "class")] == ["8", "", ""]
    assert "Did not follow the link cards.py" in notes(tmp_path / "class")["ben"]


@pytest.mark.parametrize(
    "name", "=1+1|+a|-a|@a| =a|007|1e+5|Mar 3|3 March|1/2|12:30 pm|5%|TRUE".split("|")
)
def test_a_spreadsheet_keeps_a_name_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["May", "April Li", "Müller, Jo", "101", "ana5", "2026_ana.py"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_names_stay_text_in_the_csv_and_in_the_feedbacks_names(tmp_path):
    names = ["a;=1+1", "CON", "con", "a:b?", "a_b_", "-rf", "\x1b[31m"]
    marked(zipped(tmp_path / "all.zip", {f"{name}/b;=2+2.pdf": "" for name in names}), "strict")
    lines = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    for delimiter in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "-"))]
    assert {path.stem for path in (tmp_path / "feedback").iterdir()} == {
        "a;=1+1", "_CON", "_con (2)", "a_b_", "a_b_ (2)", "rf", " [31m",
    }  # fmt: skip


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there.")
def test_ctrl_c_keeps_the_marks_so_far_and_leaves_no_process(tmp_path):
    waits = RIGHT | {"main.py": "import select\nselect.select([], [], [], 1000)"}
    lay_out(tmp_path / "class", within("ana/", RIGHT) | within("ben/", waits))
    hears = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    command = [sys.executable, "-c", hears + COMMAND, "mark", "strict", "class", "--csv", "m.csv"]
    command += ["--feedback", "notes"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        assert any("ana" in line for line in process.stderr)
        workers = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert (process.returncode, errors) == (130, "")
    assert output.endswith("Mark again before you upload.\n")
    assert [row["passed"] for row in rows_of(tmp_path / "m.csv")] == ["8", ""]
    assert [path.name for path in (tmp_path / "notes").iterdir()] == ["ana.txt"]
    assert not any(worker.is_running() for worker in workers)


@pytest.mark.parametrize(
    "arguments",
    [
        ["nowhere"],
        ["empty"],
        ["a.py"],
        [".", "--csv", "a.py"],
        [".", "--feedback", "a.py"],
        [".", "--csv", "marks.xlsx"],
        [".", "--csv", "out", "--feedback", "out"],
        [".", "--feedback", "."],
    ],
)
def test_a_slip_is_refused_before_anything_runs(tmp_path, monkeypatch, capsys, arguments):
    lay_out(tmp_path, {"a.py": CARDS, "empty/.DS_Store": ""})
    monkeypatch.chdir(tmp_path)
    assert main(["mark", "strict", *arguments]) == 1
    assert "Checked" not in capsys.readouterr().err


def test_without_the_sandboxs_packages_nothing_is_run(tmp_path, monkeypatch, capsys):
    def version(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr("app.teaching.sandbox.files.version", version)
    (tmp_path / "ana.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\nclass Card: pass")
    assert main(["mark", "strict", str(tmp_path)]) == 1
    assert "needs the package componentize-py" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()
