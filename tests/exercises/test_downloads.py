"""Whose work each file of a download is."""

import sys

import pytest

from app.command.cli import main
from app.teaching.exercises.marking.downloads import read_download
from app.teaching.exercises.marking.entries import Entry, in_zip, open_download
from tests.exercises.answers import zipped


def read(*paths, usernames=()):
    entries = [Entry(tuple(path.split("/")), read=bytes) for path in paths]
    return read_download(entries, "download", usernames)


def files_by_name(download):
    return {work.name: [entry.path for entry in work.entries] for work in download.works}


@pytest.mark.parametrize(
    "paths",
    [
        ["ann_2026_10_09/cards.py", "bob_2026_10_09/cards.py", "cy_2026_10_09/cards.py"],
        ["ann_2025_10_09/cards.py", "bob_2026_10_09/cards.py"],
        ["ann_101_3_cards.py", "bob_101_3_cards.py"],
        ["ann_101_3_cards.py", "ann_101_4_cards.py", "bob.py", "cy.py"],
        ["Doe, Jo - 7/cards.py", "Wu, Li - 8/cards.py"],
    ],
)
def test_names_that_only_look_like_a_sites_get_a_row_each(paths):
    download = read(*paths)
    assert download.site == "no site"
    assert list(files_by_name(download)) == [path.split("/")[0] for path in paths]


def test_any_other_item_in_a_sites_download_gets_a_row_of_its_own():
    download = read("ann_1_5_cards.py", "ann_1_6_main.py", "bob_2_7_cards.py", "late/cards.py")
    assert (download.site, download.file_count) == ("Canvas", 4)
    assert files_by_name(download) == {
        "ann": ["cards.py", "main.py"],
        "bob": ["cards.py"],
        "late": ["cards.py"],
    }


def test_canvas_numbers_are_dropped_unless_two_names_would_collide():
    download = read("ann_1_5_lab5-1.py", "ann_1_6_lab5-2.py", "ann_1_7_main-3.py")
    assert files_by_name(download) == {"ann": ["lab5-1.py", "lab5-2.py", "main.py"]}


def test_numbered_copies_in_a_lone_folder_are_a_class():
    download = read("Week5/cards.py", "Week5/cards(1).py", "Week5/cards (2).py")
    assert (download.site, len(download.works)) == ("Google Classroom", 3)


def test_a_gradebook_tells_where_a_lone_username_begins():
    path = "Week_5_j_smith_attempt_2026-10-02-21-04-11_cards.py"
    assert read(path, usernames={"smith", "j_smith"}).works[0].id == "j_smith"


def with_name_bytes(tmp_path, name):
    """Make a zip that does not say how its names are written."""
    download = zipped(tmp_path / "all.zip", {f"{'x' * len(name)}/cards.py": ""})
    download.write_bytes(download.read_bytes().replace(b"x" * len(name), name))
    return download


@pytest.mark.skipif(sys.version_info < (3, 11), reason="zipfile cannot be told the encoding.")
def test_the_names_in_a_zip_are_read_as_utf_8(tmp_path, capsys):
    with open_download(with_name_bytes(tmp_path, "Jose\u0301 Núñez".encode())) as archive:
        assert in_zip(archive)[0].parts[0] == "José Núñez"
    assert (
        main(["mark", "strict", str(with_name_bytes(tmp_path, "José Núñez".encode("cp437")))]) == 1
    )
    assert "Unzip it" in capsys.readouterr().err
