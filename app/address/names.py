"""Names as an address holds them: one line, such as `Bob,Sue` or `"Doe, Jon","Roe, Ann"`.

These rules can never change: one seat more or less changes every hand of a saved link.
"""

import re
from collections.abc import Sequence
from urllib.parse import quote_plus

from app.address.refusal import Fix, Refusal
from app.wording import quoted

MAX_PLAYERS = 200
MAX_NAME = 60
# This leaves room for every move in a server's 64 KB request head.
MAX_ENCODED = 40_000

COMMAS = ",，、\t"
LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]")
NEEDS_QUOTES = re.compile(f'^"|[;{COMMAS}]')


def cell_pattern(separators: str) -> re.Pattern[str]:
    """Match one name: its quoted start if any, the rest, and the separator after it."""
    return re.compile(rf'[^\S{separators}]*("(?:[^"]|"")*")?([^{separators}]*)([{separators}]?)')


ANY_CELL = cell_pattern(";" + COMMAS)
SEMICOLON_CELL = cell_pattern(";")


def read_names(line: str) -> list[str]:
    """Split one line into names.

    >>> read_names("Doe, Jon; Roe, Ann;")
    ['Doe, Jon', 'Roe, Ann']
    """
    if LINE_BREAK.search(line):
        raise Refusal(
            "players",
            f"players has a line break in {quoted(line)}. An address takes names on one line, "
            "as in Bob,Sue; the form takes a pasted list.",
            [Fix("Open this list in the form", {}, to_form=True)],
        )
    if CONTROL.search(line):
        raise Refusal("players", f"players has a control character in {quoted(line)}. Remove it.")
    cells = ANY_CELL.findall(line)
    if any(separator == ";" for _, _, separator in cells):
        cells = SEMICOLON_CELL.findall(line)
    names = [unquoted(in_quotes, rest) for in_quotes, rest, _ in cells if in_quotes or rest]
    if not any(names):
        raise Refusal(
            "players", f"players has no names in {quoted(line)}. Give at least one, as in Bob,Sue."
        )
    return [name for name in names if name]


def unquoted(in_quotes: str, rest: str) -> str:
    if rest.startswith('"') or (in_quotes and rest.strip()):
        raise Refusal(
            "players",
            f"players has a stray quote in {quoted(in_quotes + rest)}. A name that starts with "
            'a quote must end with one, with "" for a quote inside it.',
        )
    return " ".join((in_quotes[1:-1].replace('""', '"') or rest).split())


def write_names(names: Sequence[str]) -> str:
    """Make the line that `read_names` reads back as these names."""
    return ",".join(
        '"' + name.replace('"', '""') + '"' if NEEDS_QUOTES.search(name) else name for name in names
    )


def check_count(count: int) -> None:
    if count > MAX_PLAYERS:
        raise Refusal("players", f"players has {count:,} names, and a table seats {MAX_PLAYERS}.")


def check_limits(names: Sequence[str]) -> None:
    check_count(len(names))
    for name in names:
        if len(name) > MAX_NAME:
            raise Refusal(
                "players",
                f"players has a name of {len(name):,} characters, {quoted(name)}, "
                f"and the most is {MAX_NAME}. Is a comma missing?",
            )
    size = len(quote_plus(write_names(names)))
    if size > MAX_ENCODED:
        raise Refusal(
            "players",
            f"players takes {size:,} bytes of the address, and the most is {MAX_ENCODED:,}. "
            "Use shorter names, or fewer.",
        )
