import pytest

from app.address import parameters
from app.address.kinds import Text
from tests.helpers import parse


def form_values(form):
    """What a browser would send."""
    values = {"players": [form.textarea.text]}
    for field in form.select("input:not([type=radio]), input[checked]"):
        values.setdefault(field["name"], []).append(field["value"])
    chosen = form.select_one("option[selected]") or form.option
    return values | {"decks": [chosen.text]}


def test_the_form_leaves_out_defaults(client):
    response = client.post("/", data=form_values(parse(client.get("/")).form))
    assert (response.status_code, response.location) == (303, "/deal")


@pytest.mark.parametrize(
    "path",
    [
        "/deal?players=Ann,Joe,Li&n=2&only=red+face&decks=3&facedown=yes&score=blackjack",
        "/deal?only=hearts&style=large&colors=4&panel=odds&event=face&seed=monday",
        "/deal?players=%22Doe,+Jon%22",
        "/deal?players=Name,Bob,-+Sue",
    ],
)
def test_change_setup_comes_back_to_the_same_table(client, path):
    link = parse(client.get(path)).find("a", string="Change setup")
    form = parse(client.get(link["href"])).form
    assert client.post("/", data=form_values(form)).location == path


def test_the_ready_lessons_work_and_have_no_seed(client):
    links = [link["href"] for link in parse(client.get("/")).select(".lessons a")]
    assert {"/deal?panel=python", "/deal?panel=odds", "/card"} < set(links)
    for link in links:
        assert "seed" not in link
        assert client.get(link).status_code == 200


def test_the_form_has_a_field_for_every_parameter_but_the_moves(client, monkeypatch):
    new = Text("motto", "A motto", None, limit=20)
    monkeypatch.setattr(parameters, "OF_A_TABLE", [*parameters.OF_A_TABLE, new])
    fields = {field["name"] for field in parse(client.get("/")).select("form [name]")}
    assert fields == {parameter.key for parameter in parameters.OF_A_TABLE} - {"move", "at"}
