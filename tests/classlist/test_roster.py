import pytest

from app.address.refusal import Refusal
from app.teaching.classlist.roster import read_class_list
from tests.helpers import cases, names, parse, reason

JON_AND_ANN = ["Jon Doe", "Ann Roe"]
DOE_AND_ROE = ["Doe, Jon", "Roe, Ann"]


@pytest.mark.parametrize("case", cases("class-lists"), ids=lambda case: case["case"])
def test_cases_through_the_form(client, case):
    response = client.post("/", data={"players": case["text"], "n": 1}, follow_redirects=True)
    if "refused" in case:
        assert case["refused"] in reason(response)
        assert parse(response, 400).textarea.text == case["text"]
    else:
        assert names(parse(response)) == case["names"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '\ufeff"Student","ID","Quiz 1 (88)"\r\n"","","Manual Posting"\r\n'
            '"    Points Possible","","10"\r\n"Doe, Jon","101","9.5"\r\n"Roe, Ann","102",""\r\n',
            DOE_AND_ROE,
        ),
        ("Last Name,First Name,Quiz\nDate,,9/1/26\nPoints,,10\nDoe,Jon,9\nRoe,Ann,8", JON_AND_ANN),
        ("Name\tQuiz\n2026-09-01\t\nJon Doe\t9\nAnn Roe\t8\nClass average\t8.5", JON_AND_ANN),
        ('Name,"Quiz\n1",Note\nJon Doe,9,"late,\nagain"\nAnn Roe,8,', JON_AND_ANN),
        ("sep=;\nName;Vorname\nDoe;Jon\n;\nRoe;Ann", JON_AND_ANN),
        ("Name,First name\nJon Doe,Jon\nAnn Roe,Ann", JON_AND_ANN),
        ("Student,Name\n101,Jon Doe\nStudent,Name\n102,Ann Roe", JON_AND_ANN),
        ("| Name | Grade |\n|---|---|\n| Jon Doe | A |\n| Ann Roe | B |", JON_AND_ANN),
        ('"Name" , "Grade"\n"Jon Doe" , 9\n"Ann Roe" , 8', JON_AND_ANN),
        ("Student Name (Last, First)\nDoe, Jon\nRoe, Ann", DOE_AND_ROE),
        ("Name\n1. Jon Doe <jon@example.org>\n2. Ann Roe,", JON_AND_ANN),
        ('To: "Doe, Jon" <jon@example.org>, "Roe, Ann" <ann@example.org>', DOE_AND_ROE),
        ("'Jon Doe' <jon@example.org>; Ann Roe (ann@example.org);", JON_AND_ANN),
        ("To: Jon Doe <jon@example.org>,\n Ann Roe <ann@example.org>", JON_AND_ANN),
        ("Jon\xa0Doe\u200b\n\xa0\n•\tAnn\u202fRoe", JON_AND_ANN),
        ('"Doe, Jon",95\nRoe, Ann, 87', DOE_AND_ROE),
        ("Jon Doe;7,5\rAnn Roe;8", JON_AND_ANN),
        ("1, 2, 3", ["1", "2", "3"]),
        ("Team 1\nTeam 2", ["Team 1", "Team 2"]),
        ("Name\nMax\n😀\n-----\nTotal: 2", ["Max", "😀"]),
        ("Students\nPeriod 3\nName,Grade\nJon Doe,95\nAnn Roe,87", JON_AND_ANN),
        ("Students:,2\nName,Grade\nJon Doe,95\nAnn Roe,87", JON_AND_ANN),
        ("Mark\nBob", ["Mark", "Bob"]),
    ],
)
def test_what_teachers_paste(text, expected):
    assert read_class_list(text) == expected


@pytest.mark.parametrize("case", cases("exports") + cases("pastes"), ids=lambda case: case["case"])
def test_files_shaped_like_real_exports(case):
    assert read_class_list(case["text"]) == case["names"]


BOB_AND_SUE = ["Bob", "Sue"]
FOUR = ["Jon Doe", "Ann Roe", "Li Poe", "Max Low"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Grades and addresses, with no header.
        ("Bob\nSue sue@example.org", BOB_AND_SUE),
        ("Bob 95\nSue 87", BOB_AND_SUE),
        ("Bob 1\nSue 2", BOB_AND_SUE),
        ("Bob 95, Sue 87", BOB_AND_SUE),
        ("Bob\nSue: 87", BOB_AND_SUE),
        ("Bob (9/10)\nSue B+", BOB_AND_SUE),
        ("Bob\tA\nSue\tB", BOB_AND_SUE),
        ("1 Bob\n2 Sue", BOB_AND_SUE),
        ("Doe, Jon\nSue, 87\nRoe, Ann", ["Doe, Jon", "Sue", "Roe, Ann"]),
        ("Jon Doe    60   Pass\nAnn Roe    71   Merit", JON_AND_ANN),
        ("Jon Doe\tIll\nAnn Roe\t60\nLi Poe\t71\nMax Low\t8", FOUR),
        ("jdoe\tJon Doe\naroe\tAnn Roe", JON_AND_ANN),
        ("Jon Doe,Red\nAnn Roe,Blue\nLi Poe,Red\nMax Low,Green", FOUR),
        ("Jon Doe\tneeds a reader\nAnn Roe\tsits in front", JON_AND_ANN),
        ("Bob\t\nSue\tDyslexia\nLi\t\nMax\tAsthma", [*BOB_AND_SUE, "Li", "Max"]),
        ("Jon Doe, Dyslexia\nAnn Roe, Asthma\nLi Poe, Diabetes\nMax Low, Epilepsy", FOUR),
        ("Jon Doe, Dyslexia\nAnn Roe\nLi Poe\nMax Low", FOUR),
        ("Bob, Dyslexia\nSue\nLi", [*BOB_AND_SUE, "Li"]),
        ("Jon Doe: foster care\nAnn Roe: ADHD\nLi Poe EAL\nMax Low", FOUR),
        ("Jon Doe\tStudent\nAnn Roe\tTeacher", JON_AND_ANN),
        ("Jon Doe\tJoined\t9:00\nJon Doe\tLeft\t9:10\nAnn Roe\tJoined\t9:01", JON_AND_ANN),
        ("Doe, Jon <j@example.org>, Roe, Ann <a@example.org>", DOE_AND_ROE),
        ("Jon Doe <j@example.org>; Ann Roe <a@example.org>; Jon Doe <j@example.org>", JON_AND_ANN),
        ("Jon Doe A\nAnn Roe B+\nLi Poe F\nMax Low C-", FOUR),
        ("• Jon Doe (IEP)\n• Ann Roe – asthma\n• Li Poe nut allergy\n• Max Low", FOUR),
        ("1.\tJon Doe - IEP\n2.\tAnn Roe", JON_AND_ANN),
        ("1 Doe, Jon 880100 09 M 03/01/2010\n2 Roe, Ann 880101 09 F 03/02/2010", DOE_AND_ROE),
        ("Bob*\nSue *IEP\n*Li\nMax[EAL]", [*BOB_AND_SUE, "Li", "Max"]),
        ("First,Last\nJon,Doe (IEP)\nAnn*,Roe", JON_AND_ANN),
        # Headers and titles.
        ("Parent Name\tPhone\tChild\nIda Renn\t555-0100\tBob\nJo Low\t555-0101\tSue", BOB_AND_SUE),
        ("Kid,Grade\nBob,95\nSue,87", BOB_AND_SUE),
        ("Mwanafunzi;Alama\nJon Doe;7\nAnn Roe;8", JON_AND_ANN),
        ("Name\nBob,95\nSue,87", BOB_AND_SUE),
        ("Name\t1/9\t2/9\nBob\tP\tA\nSue\tP\tP", BOB_AND_SUE),
        ("Name,Grade\nDoe, Jon,95\nRoe, Ann,87", DOE_AND_ROE),
        ("Period 3\nBob\nSue", BOB_AND_SUE),
        ("Quiz results\nJon Doe\t7\nAnn Roe\t8\nLi Poe\t5\nMax Low\t8", FOUR),
        ("Period 1\nName,ID\nBob,1\n\nPeriod 2\nName,ID\nSue,2", BOB_AND_SUE),
        ("Teacher name,Student name\nIda Renn,Jon Doe\nIda Renn,Ann Roe", JON_AND_ANN),
        ("First name,Middle name,Last name\nJon,Ray,Doe\nAnn,,Roe", JON_AND_ANN),
        ("Фамилия;Имя;Класс\nDoe;Jon;7А\nRoe;Ann;7А", JON_AND_ANN),
        ("Timestamp,What is your name?\n3/2/26 9:00,Jon Doe\n3/2/26 9:01,Ann Roe", JON_AND_ANN),
        ("# Exported: 2026-03-02\n# By: office\nBob,7\nSue,8", BOB_AND_SUE),
        # What only looks like those.
        ("Sam A\nSam B\nJean de la Fontaine", ["Sam A", "Sam B", "Jean de la Fontaine"]),
        ("Bob\nSue\nLast\nLi", [*BOB_AND_SUE, "Last", "Li"]),
        ("Name,Mark\nBob,7\nSum Min,8", ["Bob", "Sum Min"]),
        ("Jon Doe,\nAnn Roe,7\nLi Poe,5\nMax Low,8", FOUR),
        ("Jon\tDoe,9\nAnn Roe,7\nLi Poe,5\nMax Low,8", FOUR),
        ("Sam 1\nSam 2\nLena", ["Sam 1", "Sam 2", "Lena"]),
        ("Red 1\nRed 2\nBlue 1\nBlue 2", ["Red 1", "Red 2", "Blue 1", "Blue 2"]),
        ("Name,Score\nSam,1\nSam,2", ["Sam", "Sam"]),
        ("Sam\ts@example.org\t9:00\nSam\tt@example.org\t9:01", ["Sam", "Sam"]),
        ("Bob\nMax\nMark\nMin", ["Bob", "Max", "Mark", "Min"]),
        ("A\nB\nC", ["A", "B", "C"]),
        ("García López, Juan\nRoe, Ann\nKim", ["García López, Juan", "Roe, Ann", "Kim"]),
    ],
)
def test_the_rules_hold_for_other_files_of_those_kinds(text, expected):
    assert read_class_list(text) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Bob\n\nsue@example.org", "line 3 has no name"),
        ("Bob <bob@example.org>, <sue@example.org>", "line 1 has no name"),
        ("Bob, sue@example.org", "line 1 has no name"),
        ("Name,Email\nBob,b@example.org\n,s@example.org", "line 3 has no name"),
        ("Student,Grade\n101,95", "no names"),
        ("Last name,First name,Grade", "no names"),
        ("Bob\nS\x00e", "control character in line 2"),
        ("x\n" * 1001, "1,001 lines"),
    ],
    ids=lambda value: value[:40],
)
def test_a_program_is_refused_a_list_that_would_lose_a_student(text, why):
    with pytest.raises(Refusal, match=why):
        read_class_list(text)
