import json
from pathlib import Path
from urllib.parse import quote_plus, urlencode

import pytest
from bs4 import BeautifulSoup
from hypothesis import strategies as st

from app.domain import Card

ROOT = Path(__file__).resolve().parent.parent


def cases(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text(encoding="utf-8"))


def as_sweeps(*values):
    """Cases of a test that run only under `-m sweep`."""
    return [pytest.param(value, marks=pytest.mark.sweep) for value in values]


def cards(text):
    return [Card.parse(code) for code in text.split()]


def codes(some_cards):
    return " ".join(card.code for card in some_cards)


def address(path="/deal", **parameters):
    return f"{path}?{urlencode(parameters, doseq=True)}"


def parse(response, status=200):
    assert response.status_code == status, response.text
    return BeautifulSoup(response.text, "html.parser")


def text(element):
    return " ".join(element.get_text().split())


def names(page):
    return [heading.get_text() for heading in page.select(".seat .name")]


def hands(page):
    """Each hand as text such as '3D ?? JH', with ?? for a face-down card."""
    return [
        " ".join(card.get("data-card", "??") for card in seat.select(".card"))
        for seat in page.select(".seat")
    ]


def reason(response):
    return text(parse(response, 400).select_one(".refusal #reason"))


def fixes(response):
    return {text(a): a["href"] for a in parse(response, 400).select(".refusal a.primary")}


def form_values(form, button=None):
    """What a browser would send."""
    values = {}
    fields = "textarea, select, input:not([type=radio], [type=checkbox]), input[checked]"
    for field in [*form.select(fields), *(form.select(button) if button else [])]:
        if field.name == "select":
            option = field.select_one("[selected]") or field.option
            value = option.get("value", option.text)
        else:
            value = field.get("value", field.text)
        values.setdefault(field["name"], []).append(value.replace("\r", "").replace("\n", "\r\n"))
    return values


def players_of_size(size):
    """Names that take exactly so many bytes of an address."""
    line = ",".join(["小" * 60] * 73) + ",小小"
    while (short := size - len(quote_plus(line))) > 0:
        line += "," + "x" * min(short - 3, 58) if short > 3 else "x" * short
    return line


any_card = st.builds(Card, st.integers(1, 13), st.sampled_from("cdhs"))
plain_text = st.text(
    st.sampled_from("\"'\\,;<>&{}%#+ ")
    | st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]),
    min_size=1,
    max_size=12,
).filter(str.strip)
any_name = plain_text.map(lambda name: " ".join(name.split()))
