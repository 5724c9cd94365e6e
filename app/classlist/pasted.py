"""The lines and cells of pasted text, and the kinds of cell that are not names."""

import csv
import re
from typing import NamedTuple

from app.address.refusal import Refusal
from app.wording import quoted

MAIL = re.compile(r"(?<![^\s@])[^\s@]+@[^\s@]+")
BRACKETED_MAIL = re.compile(r"[<(\[][^\s<>()\[\]@]+@[^\s<>()\[\]@]+[>)\]]")
MARKER = re.compile(r"^(?:\(?\d{1,3}[.)](?!\d)|[-*–—]\s|[•◦▪·●‣\uf0b7])\s*")
# A number, a score, a percentage, a date or a time.
FIGURE = re.compile(r"[-+#(]?\d[\d\s.,:/%)+-]*(?:[ap]m|pts|points)?", re.IGNORECASE)


class Line(NamedTuple):
    """Some text, and the line of the paste that it came from."""

    number: int
    text: str

    def refusal(self, reason: str) -> Refusal:
        return Refusal(
            "players", f"players: line {self.number} {reason}. It reads {quoted(tidy(self.text))}."
        )


def tidy(text: str) -> str:
    return " ".join(text.split())


def bare(text: str) -> str:
    """Drop a list marker before a name, and a bracketed mail address or a separator after it."""
    return BRACKETED_MAIL.sub("", MARKER.sub("", text)).strip().rstrip(",;，、")


def first_separator(text: str, candidates: str) -> str | None:
    return next((mark for mark in candidates if mark in text and len(cells(text, mark)) > 1), None)


def cells(text: str, separator: str) -> list[str]:
    """Split one line as a spreadsheet would, honoring quotes."""
    row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [tidy(cell) for cell in row]
