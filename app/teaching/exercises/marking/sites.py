"""How each course site names a student's work in its download."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from app.teaching.exercises.marking.entries import Entry, inside

CANVAS, ANONYMOUS_CANVAS = "Canvas", "Canvas, anonymous"
MOODLE, BLACKBOARD, BRIGHTSPACE, SCHOOLOGY = "Moodle", "Blackboard", "Brightspace", "Schoology"

CANVAS_FILE = r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html))(?P<file>.+)"
BRIGHTSPACE_TIME = r"(?P<attempt>[A-Z][a-z]{2,8} \d+, \d{4} \d{1,4}(?:\s[AP]M)?)"
# The forms of the name of a file or a folder. `file` is the name that the student gave it.
FORMS = {
    MOODLE: [r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?"],
    BLACKBOARD: [
        r"(?P<name>.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|(?P<receipt>\.txt))"
    ],
    BRIGHTSPACE: [
        rf"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- {BRIGHTSPACE_TIME}(?: - (?P<file>.+))?",
        rf"(?P<id>\d+)(?:-\d+)?_(?P<name>.+?)_{BRIGHTSPACE_TIME}(?:_(?P<file>.+))?",
    ],
    SCHOOLOGY: [r"(?P<name>.+) - (?P<id>\S+)"],
    ANONYMOUS_CANVAS: [rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z\d]+)_{CANVAS_FILE}"],
    CANVAS: [rf"(?P<name>.+?)(?P<late>_LATE)?_(?P<id>\d+)_{CANVAS_FILE}"],
}
REVISION = re.compile(r"Revision (?P<number>\d{1,6})(?: - (?:(?P<late>Late)|.+))?")


@dataclass
class Item:
    """One thing that a student handed in, and what its name says."""

    name: str
    id: str = ""
    attempt: str = ""  # It sorts by time.
    is_late: bool = False
    upload: str = ""  # Canvas's id of the file.
    entries: list[Entry] = field(default_factory=list)  # Under the names that the student gave.


def items_of(site: str, top_name: str, entries: list[Entry]) -> list[Item]:
    """Read a file or a folder at the top of a download. The list is empty if it lacks the form."""
    found = next(filter(None, (re.fullmatch(form, top_name) for form in FORMS[site])), None)
    if not found or (site in (CANVAS, ANONYMOUS_CANVAS) and inside(entries)):
        return []  # Canvas sends only files, so a folder such as ann_2026_10_09 is not from it.
    says = defaultdict(str, found.groupdict(""))
    if site == SCHOOLOGY:
        return revisions_in(says["name"], says["id"], inside(entries))
    attempt = sortable_time(says["attempt"]) if site == BRIGHTSPACE else says["attempt"]
    files = [] if says["receipt"] else files_of(entries, says["file"] or top_name)
    return [Item(says["name"], says["id"], attempt, bool(says["late"]), says["upload"], files)]


def files_of(entries: list[Entry], file_name: str) -> list[Entry]:
    """Return what a folder holds, or else the lone file under the name that is given."""
    lone = [one for one in entries if (one.read or one.is_link) and len(one.parts) == 1]
    return [entry.at(file_name) for entry in lone] + inside(entries)


def revisions_in(name: str, id: str, entries: list[Entry]) -> list[Item]:
    revisions = []
    for folder in dict.fromkeys(entry.parts[0] for entry in entries):
        if found := REVISION.fullmatch(folder):
            files = inside([entry for entry in entries if entry.parts[0] == folder])
            attempt = found["number"].zfill(6)
            revisions.append(Item(name, id, attempt, bool(found["late"]), entries=files))
    return revisions


def sortable_time(written: str) -> str:
    """Rewrite 'Oct 9, 2026 904 PM' or 'Oct 9, 2026 2104' as '2026-10-09 21:04:00'."""
    month, day, year, time, *half = written.split()
    clock = "%I%M %p" if half else "%H%M"
    with suppress(ValueError):
        tidy = " ".join([month[:3], day, year, time.zfill(4), *half])
        return str(datetime.strptime(tidy, f"%b %d, %Y {clock}"))
    return written
