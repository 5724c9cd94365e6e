"""The people of a mail program's To line, or of a whole mail header."""

import re

from app.teaching.classlist.cells import BRACKETED_MAIL, MAIL, Row, tidy

FIELD = re.compile(r"\s*([^\W\d_][\w-]{0,15}):\s*(.*)")
RECIPIENTS = ("to", "cc", "bcc")
ADDRESS = re.compile(f"({BRACKETED_MAIL.pattern}|{MAIL.pattern})")
MAILTO = re.compile(r"<mailto:[^<>]*>")  # Some programs repeat each address in this way.
QUOTED_OR_BARE = re.compile(r'"[^"]*"|[^;"]+')


def is_mail(lines: list[tuple[int, str]]) -> bool:
    """Tell whether lines come from a mail program.

    They do if they have a To field, or several people on one line, or are a single person with an
    address in brackets.
    """
    people_needed = 1 if len(lines) == 1 else 2
    for _, text in lines:
        field = FIELD.match(text)
        if field and field[1].lower() in RECIPIENTS:
            return True
        addresses = BRACKETED_MAIL.findall(MAILTO.sub("", text))
        if "\t" not in text and len(addresses) >= people_needed:
            return True
    return False


def read_mail(lines: list[tuple[int, str]]) -> list[Row]:
    """A row for each person, with a name and an address. A long field may wrap anywhere."""
    fields: list[tuple[int, str, list[str]]] = []
    for number, text in lines:
        if field := FIELD.match(text):
            fields.append((number, field[1].lower(), [field[2]]))
        elif fields:
            fields[-1][2].append(text)
        else:
            fields.append((number, "to", [text]))
    rows = []
    for number, name, parts in fields:
        text = MAILTO.sub("", " ".join(parts))
        if name in RECIPIENTS or "@" in text:
            aside = "" if name in RECIPIENTS else "not a recipient"
            rows += [Row(number, cells, aside) for cells in people_in(text)]
    return rows


def people_in(text: str) -> list[list[str]]:
    """Split a field into people. An address ends a person, so a comma may be inside a name."""
    people = []
    pieces = [*ADDRESS.split(text), ""]
    for before, address in zip(pieces[::2], pieces[1::2], strict=True):
        names: list[str] = []
        for piece in QUOTED_OR_BARE.findall(before):
            piece = piece.strip(", \t")
            is_one = ";" in text or piece.startswith('"') or (address and piece.count(",") < 2)
            names += [piece.strip("\"'")] if is_one else piece.split(",")
        people += [[tidy(name)] for name in names if name.strip()]
        has_its_name = any(names) and not before.rstrip().endswith((",", ";"))
        if address:
            people.append([people.pop()[0] if has_its_name else "", address.strip("<>()[]")])
    return people
