import pytest

from app.address.refusal import Refusal
from app.classlist.roster import read_class_list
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
        ("1\tJon\tDoe\tjon@example.org\t95%\n2\tAnn\tRoe\tann@example.org\tB+", JON_AND_ANN),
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


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Bob\n\nsue@example.org", "line 3 has a mail address with no name"),
        ("Bob <bob@example.org>, <sue@example.org>", "line 1 has a mail address with no name"),
        ("Bob, sue@example.org", "line 1 has a mail address"),
        ("Bob\nSue sue@example.org", "line 2 has a mail address"),
        ("Name,Email\nBob,b@example.org\n,s@example.org", "line 3 has a mail address with no"),
        ("Doe, Jon <j@example.org>, Roe, Ann <a@example.org>", "commas inside its names"),
        ("Jon\tDoe\t95", "line 1 may hold a grade"),
        ("Bob 95\nSue 87", "line 1 may hold a grade"),
        ("Bob\nSue: 87", "line 2 may hold a grade"),
        ("Bob\tA\nSue\tB", "line 1 ends in a grade"),
        ("Name,Grade\nDoe, Jon,95", "line 2 has more columns"),
        ('Name,Grade\n"Bob,95\nSue,87', "line 2 has a quote"),
        ("Student,Grade\n101,95", "line 2 has a number"),
        ("Kid,Grade\nBob,95", "line 1 is a header with no column of names"),
        ("Last name,First name,Grade", "line 1 is a header with no names"),
        ("Name\nBob,95\nSue,87", "line 2 may hold a grade"),
        ("Name\nBob\nStudent\nSue", "line 3 looks like a second header"),
        ("Period 3\nName", "line 2 is a header with no names"),
    ],
)
def test_what_is_ambiguous_is_refused_by_its_line(text, why):
    with pytest.raises(Refusal, match=why):
        read_class_list(text)
