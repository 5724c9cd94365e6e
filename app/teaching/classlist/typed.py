"""A typed line of names, such as 'Bob, Sue'. It is taken as it is, unless it may hold more."""

import re
from collections.abc import Sequence

from app.address.names import MAX_NAME

# These mean that a line came from a spreadsheet or a mail program, or has a caption. The
# last is the Arabic comma, which parts names here but not in an address.
MARKS_OF_A_PASTE = "\t@:،"
# A bracket, a star, a dash between spaces, a number of its own, or a grade such as B+.
SIGN_OF_MORE = re.compile(rf"[(\[（*{MARKS_OF_A_PASTE}]| [-–—] |[ =]\d|^\d+ | [A-F][-+−](?: |$)")


def is_paste(text: str) -> bool:
    """Tell whether the text is more than one typed line, so that the teacher must check it."""
    text = text.strip()
    return len(text.splitlines()) > 1 or any(mark in text for mark in MARKS_OF_A_PASTE)


def are_just_names(names: Sequence[str]) -> bool:
    if any(SIGN_OF_MORE.search(name) or len(name) > MAX_NAME for name in names):
        return False
    # A last word such as 'ADHD' or 'asthma' may be a note, unless most of the names end so.
    endings = [name.rpartition(" ")[2] for name in names if " " in name]
    for is_in_that_case in (is_in_capitals, str.islower):
        if 0 < 2 * sum(map(is_in_that_case, endings)) <= len(names):
            return False
    return True


def is_in_capitals(word: str) -> bool:
    return word.isupper() and len(word.strip(".")) > 1
