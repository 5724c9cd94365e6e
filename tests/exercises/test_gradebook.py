"""Grades and feedback, back to the course site."""

import zipfile
from fractions import Fraction

import pytest

from app.command.cli import main
from app.teaching.exercises.handout import starters_of
from app.teaching.exercises.marking.gradebook import read_gradebook
from tests.exercises.answers import answer, within, zipped

RIGHT = answer("strict")
SLIPPED = answer("strict", "min(self.rank, 10)", "self.rank")
CANVAS = """Student,ID,SIS User ID,Lab 5 (801),Lab 50 (802)\r
,,,Manual Posting,\r
    Points Possible,,,10.00,5.00\r
"Doe, Jo",101,102,{},\r
"Doe, Jo",102,101,{},3.00\r
"Kim, Li",103,,,\r
"Ngo, An",104,,0.00,\r
"Paz, Ana",105,,,\r
"""
CANVAS_FILES = {
    **within("doejo_101_5001_", RIGHT),
    **within("doejo_LATE_102_5003_", SLIPPED),
    "kimli_103_text.html": "",
    **within("ngoan_104_5005_", RIGHT),
    "zed_999_5007_essay.pdf": "",
}
TO_THE_SITE = ["mark", "strict", "all.zip", "--gradebook", "book.csv", "--points", "10"]


@pytest.fixture
def canvas(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    zipped(tmp_path / "all.zip", CANVAS_FILES)
    (tmp_path / "book.csv").write_bytes(CANVAS.format("", "").encode())
    return tmp_path


def test_the_round_trip_for_canvas(canvas, sandbox, capsys):
    assert main([*TO_THE_SITE, "--column", "lab 5 (", "--feedback", "back.zip"]) == 0
    assert (canvas / "book.csv").read_bytes() == CANVAS.format("", "").encode()
    assert (canvas / "book.marked.csv").read_bytes() == CANVAS.format("10.00", "8.75").encode()
    printed = capsys.readouterr().out.splitlines()
    assert printed[0] == "Read as a download from Canvas: 5 students, 8 files."
    assert printed[-4:] == [
        "Sent nothing: Paz, Ana",
        "Not marked: Kim, Li",
        "Had a grade already, which was kept: Ngo, An (has 0.00, and would now get 10.00)",
        "Not in the gradebook: zed",
    ]
    with zipfile.ZipFile(canvas / "back.zip") as feedback:
        assert b"Score: 8 of 8" in feedback.read("doejo_101_5001_feedback.txt")
        assert b"Score: 7 of 8" in feedback.read("doejo_102_5003_feedback.txt")


def test_the_wrong_exercise_gives_no_grades_or_feedback(canvas, sandbox, capsys):
    starters = starters_of("strict")
    zipped(canvas / "all.zip", within("doejo_101_1_", starters) | within("kimli_103_2_", starters))
    main([*TO_THE_SITE, "--column", "801", "--feedback", str(canvas / "back.zip")])
    assert not (canvas / "back.zip").exists()
    assert (canvas / "book.marked.csv").read_bytes() == (canvas / "book.csv").read_bytes()
    assert "Is strict the exercise that you handed out?" in capsys.readouterr().out


def test_a_signed_starter_gives_way_to_the_answer_and_a_zero_is_named(canvas, sandbox, capsys):
    starters = starters_of("strict")
    both = {
        "cards.py": "# Jo Doe\n" + starters["cards.py"],
        "final.py": RIGHT["cards.py"],
        "main.py": RIGHT["main.py"],
    }
    zipped(canvas / "all.zip", within("doejo_101_1_", both) | within("doejo_102_2_", starters))
    main([*TO_THE_SITE[:-1], "20", "--column", "801"])
    assert (canvas / "book.marked.csv").read_bytes() == CANVAS.format("20.00", "0.00").encode()
    printed = capsys.readouterr().out
    assert "2 new grades" in printed
    assert "full marks are worth 10.00" in printed
    assert "Got 0: Doe, Jo 102\n" in printed


def test_the_round_trip_for_moodle_keeps_earlier_feedback_apart(canvas, sandbox):
    sheet = "\ufeffIdentifier;Full name;Grade;Maximum Grade\nParticipant 21;Zoë Müller;{};10,00\n"
    (canvas / "book.csv").write_bytes(sheet.format("").encode())
    for files in (RIGHT, SLIPPED):
        zipped(canvas / "all.zip", within("Zoë Müller_21_assignsubmission_file/", files))
        assert main([*TO_THE_SITE, "--column", "Grade", "--feedback", "back.zip"]) == 0
    assert (canvas / "book.marked.csv").read_bytes() == sheet.format("8,75").encode()
    for path, score in [("back.zip", b"7 of 8"), ("back.earlier/back.1.zip", b"8 of 8")]:
        with zipfile.ZipFile(canvas / path) as feedback:
            assert score in feedback.read("Zoë Müller_21_assignsubmission_file/feedback.txt")


@pytest.mark.parametrize(
    ("site", "before", "after"),
    [
        (
            "Blackboard",
            b'"Last Name","Username","Lab [Total Pts: 10] |7"\r\n"Doe","JDoe","Needs Grading"',
            b'"Last Name","Username","Lab [Total Pts: 10] |7"\r\n"Doe","JDoe","6.67"',
        ),
        ("Canvas", b"Student,ID,Lab\nJos\xe9,7\n", b"Student,ID,Lab\nJos\xe9,7,6.67\n"),
        (
            "Canvas",
            b'My class\n\nID,Lab,Note\n7, ,"a\nb"\n',
            b'My class\n\nID,Lab,Note\n7,6.67,"a\nb"\n',
        ),
        ("Canvas", b"ID\tLab\n7\tEX\n", b"ID\tLab\n7\tEX\n"),
    ],
)
def test_only_an_empty_cell_changes(tmp_path, site, before, after):
    (tmp_path / "book.csv").write_bytes(before)
    gradebook = read_gradebook(tmp_path / "book.csv", site, "Lab")
    assert gradebook.with_grades(dict.fromkeys(["7", "jdoe"], Fraction(20, 3))) == after


@pytest.mark.parametrize(
    ("more", "files", "words"),
    [
        ([], CANVAS_FILES, "go together"),
        (["--column", "Lab 5"], CANVAS_FILES, "fits “Lab 5 (801)”, “Lab 50 (802)”"),
        (["--column", "Quiz"], CANVAS_FILES, "No heading has “Quiz”"),
        (["--column", "801"], {"doejo_7_1_cards.py": ""}, "No row of book.csv"),
        (["--column", "801"], {"Doe, Jo/cards.py": "", "101/cards.py": ""}, "no such ids"),
        (["--column", "801"], {"anon_101_1_cards.py": ""}, "no such ids"),
        (["--column", "801"], {"Jo_101_assignsubmission_file/cards.py": ""}, "“Identifier”"),
        (["--column", "801", "--feedback", "all.zip"], CANVAS_FILES, "left alone"),
        (["--column", "801", "--csv", "book.marked.csv"], CANVAS_FILES, "a name of its own"),
    ],
)
def test_it_refuses_before_it_marks(canvas, capsys, more, files, words):
    zipped(canvas / "all.zip", files)
    assert main([*TO_THE_SITE, *more]) == 1
    said = capsys.readouterr().err
    assert (words in said, "Checked" in said) == (True, False)
    assert sorted(path.name for path in canvas.iterdir()) == ["all.zip", "book.csv"]
