"""Where a name ends, in a column of names."""

import pytest

from app.address.refusal import Refusal
from app.teaching.classlist.roster import read_class_list, read_roster

OTHERS = ["Mira Talvik", "Owen Brask", "Lena Okoro", "Tomas Vidal", "Priya Menon"]
NOTES = [
    " has EpiPen", " Nut allergy", " Has Severe asthma", "-IEP", "-504", "-nut allergy",
    "- Nut Allergy", " -IEP", "--Asthma", "/IEP", " / Asthma", "\\Asthma", " #504", " 504",
    " Plan 504", "504", "—Asthma", " – Asthma", "; Asthma", ": Asthma", " | Asthma", "!",
    " ~Asthma", " +EAL", "_IEP", " = Asthma", " [Asthma]", " {Asthma}",
    " (Nut Allergy, Free Lunch)", "*", " ⚠ Asthma", " IEP", " IEP Plan", ".IEP",
    ". Has asthma", " I.E.P.", ' "IEP"', ' "Nut Allergy"', ", IEP", ", Nut allergy",
    ", Asthma", " and her aide", " w/ Aide", " B+", " grace@school.example",
    " <grace@school.example>",
]  # fmt: skip
NAMES = [
    "Emma van der Berg", "Maria Elena de la Cruz", "Grace Kim-O'Neil", "Kim Ji-woo",
    "J.-P. Roux", "J.R. Smith", "TJ Smith", "JON DOE", 'Robert "Bob" Poe',
    "Robert “Bob” Poe", "Sam Roe-1", "Ravi s/o Kumar", "Ann & Bob", "Martin King Jr.",
    "Henry Ford III", "Omar al-Rashid", "Zoe\u0308 D’Arcy", "Siti binti Ahmad",
    "Nguyễn Thị Minh Khai", "प्रिया मेनन", "محمد علي", "ジョン・スミス", "Sam B",
    "Gerard 't Hooft", "Anna List", "Max Page", "Will Marks",
]  # fmt: skip


def with_row(row, place):
    return [*OTHERS[:place], row, *OTHERS[place:]]


@pytest.mark.parametrize("note", NOTES)
def test_a_note_is_cut_from_its_name(note):
    for place in (0, 2, 5):
        rows = with_row(f"Grace Kim{note}", place)
        assert read_class_list("\n".join(["Name", *rows])) == with_row("Grace Kim", place)
        table = ["Name\tQuiz", *(f"{row}\t7" for row in rows)]
        assert read_class_list("\n".join(table)) == with_row("Grace Kim", place)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_whole(name):
    for place in (0, 2, 5):
        assert read_class_list("\n".join(with_row(name, place))) == with_row(name, place)


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize("note", ["/IEP", " #504", " plan 504", "- asthma", " (asthma)"])
def test_in_a_list_of_one_case_the_other_rules_hold(case, note):
    names = [case(name) for name in with_row("Grace Kim", 2)]
    assert read_class_list(case("\n".join(with_row(f"Grace Kim{note}", 2)))) == names


def test_notes_are_cut_even_if_every_row_has_one():
    assert read_class_list("\n".join(f"{name} needs a reader" for name in OTHERS)) == OTHERS


def test_notes_in_capitals_are_cut_even_if_most_rows_have_one():
    rows = [f"{name} IEP" for name in OTHERS]
    assert read_class_list("\n".join([*rows, "Grace Kim"])) == [*OTHERS, "Grace Kim"]


def test_a_program_is_refused_a_row_that_may_be_a_note():
    with pytest.raises(Refusal, match="line 3 may be a note"):
        read_class_list("\n".join(with_row("has epilepsy", 2)))


@pytest.mark.parametrize("mark", ["85", "B", "C+"])
def test_a_column_of_marks_does_not_shorten_a_long_name(mark):
    names = with_row("Mary Jane Ostrow", 2)
    assert read_class_list("\n".join(f"{name} {mark}" for name in names)) == names


def test_what_is_cut_can_be_restored():
    person = read_roster("\n".join(with_row("Grace Kim Nut allergy", 2))).best_guess()[2]
    assert (person.name, person.whole) == ("Grace Kim", "Grace Kim Nut allergy")


@pytest.mark.parametrize(
    "line",
    ["Class list", "Student Roster", "Biology Class List", "Total students: 5", "5 students",
     "End of list", "Printed on Monday", "Page 1 of 2", "Class average 63.5"],
)  # fmt: skip
def test_a_title_or_a_footer_is_no_student(line):
    for place in (0, 5):
        assert read_class_list("\n".join(with_row(line, place))) == OTHERS


@pytest.mark.parametrize(
    ("heading", "first", "second", "count"),
    [("ID", 1, 2, 2), ("Code", "S1041", "S1043", 2), ("ID", 7, 7, 1), ("Minutes", 40, 8, 1)],
)
def test_in_a_log_only_an_id_tells_two_of_one_name_apart(heading, first, second, count):
    rows = f"Name\t{heading}\tSeen\nEmma Roe\t{first}\t09:10\nEmma Roe\t{second}\t10:40"
    assert read_class_list(rows) == ["Emma Roe"] * count
