"""What one cell of a paste holds: words that could be a name, or something else."""

import re
import string
from typing import NamedTuple

MAIL = re.compile(r"(?<![^\s@<(\[,;])[^\s@<(\[,;]+@[^\s@>)\],;.]+\.[^\s@>)\],;]+")
BRACKETED_MAIL = re.compile(r"[<(\[][^\s<>()\[\]@]+@[^\s<>()\[\]@]+[>)\]]")
MARKER = re.compile(r"^\s*(?:\(?\d{1,3}[.)](?!\d)|[-*–—]\s|[•◦▪·●‣☐☑\uf0b7])\s*")
# A number, a score, a percentage, a date or a time.
FIGURE = re.compile(r"[-+#(]?\d[\d\s.,:/%)+-]*(?:[ap]m|pts|points)?", re.IGNORECASE)
TIME = re.compile(r"\b\d\d?:\d\d\b")
GRADE = re.compile(r"[A-F][-+−*]?|(?i:absent|present|late|excused|missing|yes|no|true|false|n/a)")
DIGIT = re.compile(r"\d")


class Row(NamedTuple):
    """Some cells, and the line of the paste on which they start."""

    line: int
    cells: list[str]
    aside: str = ""  # Why it is no player, if its place in the paste tells.
    doubt: str = ""  # Words after a comma, which may be a note or more of the name.

    def cell(self, column: int) -> str:
        """A cell's text, less any list marker, bracketed address, or placeholder such as '_'."""
        text = self.cells[column] if column < len(self.cells) else ""
        text = BRACKETED_MAIL.sub("", MARKER.sub("", text) or text) or text
        return tidy_lines(text).rstrip(",;，、") if text.strip(string.punctuation + " –—") else ""

    @property
    def addresses(self) -> set[str]:
        return {mail.lower() for cell in self.cells if "@" in cell for mail in MAIL.findall(cell)}


def tidy(text: str) -> str:
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """Tidy the spaces, but keep any line break, since a name ends there."""
    return "\n".join(map(tidy, text.strip().splitlines()))


def is_plain_data(cell: str) -> bool:
    """Whether it is wholly an address, a number, a date or a grade such as B+."""
    is_mail = "@" in cell and MAIL.fullmatch(cell.strip("<>()[]"))
    return bool(is_mail or FIGURE.fullmatch(cell) or re.fullmatch("[A-F][-+−]", cell))


def is_words(cell: str) -> bool:
    """Whether it is no number, code, address or grade."""
    return bool(cell) and not (
        DIGIT.search(cell) or "@" in cell or cell[0] == "#" or GRADE.fullmatch(cell)
    )
