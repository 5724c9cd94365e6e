"""What shares a cell with a name, such as a grade or a note, gets a column of its own."""

import re
from collections import Counter, defaultdict

from app.classlist.cells import BRACKETED_MAIL, MAIL, Row

NUMBER_FIRST = re.compile(r"\d+ (\D.*)")
DATA = re.compile(rf"[:=] ?(?=\d|[A-F][-+−*]?$)| (?=\(?\d|[A-F][-+−](?: |$)|{MAIL.pattern})")
NOTE = re.compile(r" [-–—] |: | (?=[(\[])")
SIGNED_GRADE = re.compile(r" [A-F][-+−]$")
INITIALS = re.compile("[A-Z]{3,4}")  # Such as IEP or ADHD.
LETTER = re.compile(r" (?=[A-F]$)")


def split_tails(rows: list[Row], column: int, width: int) -> list[Row]:
    """Leave the names in a column, and put the rest after the sheet's last."""
    texts = [row.cell(column) for row in rows]
    if 2 * sum(bool(NUMBER_FIRST.fullmatch(text)) for text in texts) > len(texts):
        texts = [NUMBER_FIRST.sub(r"\1", text) if text[:1].isdigit() else text for text in texts]
    # Beside a B+, an F is a grade too. Otherwise it is an initial.
    cuts = [DATA, LETTER] if any(map(SIGNED_GRADE.search, texts)) else [DATA]
    labels = counting_labels(texts)
    kept = [text if text.rpartition(" ")[0] in labels else head(text, cuts) for text in texts]
    # A note that tells two Sams apart is a part of their names.
    bare = [without_note(text) for text in kept]
    alike = Counter(dict(zip(kept, bare, strict=True)).values())
    names = [short if alike[short] == 1 else text for text, short in zip(kept, bare, strict=True)]

    def split(row: Row, text: str, name: str) -> Row:
        address = BRACKETED_MAIL.search(" ".join(row.cells[column : column + 1]))
        tail = text.removeprefix(name).strip(" :=-–—") or (address[0][1:-1] if address else "")
        if not tail and name == row.cell(column):
            return row
        cells = row.cells + [""] * (width - len(row.cells))
        cells[column] = name
        return row._replace(cells=[*cells, tail] if tail else cells)

    return list(map(split, rows, texts, names))


def head(text: str, cuts: list[re.Pattern[str]]) -> str:
    for cut in cuts:
        text = cut.split(text, maxsplit=1)[0].rstrip(" -–—") or text
    return text


def without_note(text: str) -> str:
    """Drop a note from a name: one in brackets, after a dash or colon, or at the end."""
    words = head(text, [NOTE]).split()
    if len(words) > 2 and words[0].istitle() and words[1][0].isupper():
        while (words[-1].islower() or INITIALS.fullmatch(words[-1])) and len(words) > 2:
            words.pop()
    return " ".join(words)


def counting_labels(texts: list[str]) -> set[str]:
    """The words whose numbers count, as in 'Team 1', 'Team 2', and not in 'Bob 95', 'Sue 87'."""
    numbers = defaultdict(list)
    for text in texts:
        if found := re.fullmatch(r"([^\d:=]+) (\d{1,4})", text):
            numbers[found[1]].append(int(found[2]))
    if len(numbers) == 1:
        return {word for word, found in numbers.items() if len(found) > 1 or found[0] < 10}
    return {
        word
        for word, found in numbers.items()
        if len(found) > 1 and sorted(found) == list(range(1, len(found) + 1))
    }
