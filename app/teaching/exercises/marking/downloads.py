"""Find each student's work in a course site's download."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile

from app.teaching.exercises.marking.entries import Entry

# How each site names a student's file or folder. `file` is the name that the student gave it.
SITES = {
    "Moodle": r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?",
    "Blackboard": r"(?P<name>.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})"
    r"(?:_(?P<file>.+)|(?P<receipt>\.txt))",
    "Brightspace": r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<attempt>[A-Z][a-z]{2} \d+, \d{4} \d{3,4}\s[AP]M)(?: - (?P<file>.+))?",
    "Canvas": r"(?P<name>.+?)(?P<late>_LATE)?_(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html))(?P<file>.+)",
}
SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas calls a second cards.py 'cards-1.py'.


@dataclass
class Work:
    """What one student handed in, with the files under their own names."""

    name: str
    id: str = ""
    is_late: bool = False
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Item:
    """A file or a folder at the top of the download, and what its name says."""

    site: str
    says: dict[str, str]
    entries: list[Entry]

    def says_of(self, key: str) -> str:
        return self.says.get(key) or ""


def works_in(entries: list[Entry], download_name: str) -> list[Work]:
    """Return each student's work, in the order of their names."""
    tops = by_top_name(entries)
    while len(tops) == 1 and holds_the_class(*next(iter(tops.items()))):
        entries = inside(entries)
        tops = by_top_name(entries)
    if "cards.py" in tops and set(tops) <= {"cards.py", "main.py", "README.md"}:
        return [Work(download_name, entries=entries)]  # It is one student's own folder.

    students: dict[tuple[str, str], list[Item]] = defaultdict(list)
    for name, its_entries in tops.items():
        item = item_of(name, its_entries)
        students[item.site, item.says_of("id") or item.says["name"]].append(item)
    if any(site == "Brightspace" for site, _ in students):
        students.pop(("", "index.html"), None)
    # Blackboard puts the assignment's title before each username, and either may have a '_'.
    titled = [name.split("_")[:-1] for site, name in students if site == "Blackboard"]
    shared = takewhile(lambda words: len(set(words)) == 1, zip(*titled, strict=False))
    title = "".join(f"{words[0]}_" for words in shared)

    works = []
    for (site, _), items in students.items():
        work = work_of(items)
        if site == "Blackboard":
            work.name = work.id = work.name.removeprefix(title)
        works.append(work)
    return sorted(works, key=lambda work: (work.name.casefold(), work.id))


def by_top_name(entries: list[Entry]) -> dict[str, list[Entry]]:
    """Group the entries by the file or folder at the top. A sheet of marks is nobody's work."""
    tops = defaultdict(list)
    for entry in entries:
        name = entry.parts[0]
        if not name.lower().endswith(".csv") or item_of(name, []).site:
            tops[name].append(entry)
    return tops


def inside(entries: list[Entry]) -> list[Entry]:
    return [entry.at(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]


def holds_the_class(name: str, entries: list[Entry]) -> bool:
    """Tell whether a download's only folder is to be read in its place, or is one student's."""
    names = [entry.parts[0] for entry in inside(entries)]
    return bool(names) and "cards.py" not in names and not item_of(name, entries).site


def item_of(name: str, entries: list[Entry]) -> Item:
    site, says = "", {"name": name}
    for known, pattern in SITES.items():
        if found := re.fullmatch(pattern, name):
            site, says = known, found.groupdict()
            break
    files = [
        entry.at(says.get("file") or name)
        for entry in entries
        if (entry.read or entry.is_link) and len(entry.parts) == 1
    ]
    return Item(site, says, [] if says.get("receipt") else files + inside(entries))


def attempt_of(item: Item) -> str:
    """Return when an item was handed in, in a form that sorts by time."""
    written = " ".join(item.says_of("attempt").split())
    with suppress(ValueError):
        day, time, half = written.rsplit(" ", 2)
        return str(datetime.strptime(f"{day} {time:0>4} {half}", "%b %d, %Y %I%M %p"))
    return written


def work_of(items: list[Item]) -> Work:
    first = items[0]
    is_late = any(item.says_of("late") for item in items)
    work = Work(first.says["name"], first.says_of("id"), is_late)
    attempts = sorted(set(map(attempt_of, items)))
    latest = [item for item in items if attempt_of(item) == attempts[-1]]
    latest.sort(key=lambda item: int(item.says_of("upload") or 0))
    work.entries = [entry for item in latest for entry in item.entries]
    if len(attempts) > 1:
        work.notes.append(f"Took the latest of {len(attempts)} attempts.")
    paths = {entry.path for item in items for entry in item.entries if entry.read}
    if earlier := sorted(paths - {entry.path for entry in work.entries}):
        work.notes.append(f"Only an earlier one has {', '.join(earlier[:4])}.")
    if first.site == "Canvas":
        keep_the_last_uploads(work)
    return work


def keep_the_last_uploads(work: Work) -> None:
    """Give each file that was sent again its own name back, in place of the earlier one."""
    last = {SENT_AGAIN.sub("", entry.path): entry for entry in work.entries}
    for entry in work.entries:
        newest = last[SENT_AGAIN.sub("", entry.path)]
        if entry is not newest:
            work.notes.append(f"Took {newest.path}, and not the earlier {entry.path}.")
    work.entries = [entry.at(*path.split("/")) for path, entry in last.items()]
