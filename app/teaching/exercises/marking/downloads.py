"""Find each student's work in a course site's download."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile

from app.teaching.exercises.marking import sites
from app.teaching.exercises.marking.entries import Entry, inside
from app.teaching.exercises.marking.sites import Item, files_of, items_of

CLASSROOM, ONE_STUDENT, NO_SITE = "Google Classroom", "one student's work", "no site"
NUMBERED_COPY = re.compile(r"cards ?\(\d+\)\.(py|ipynb)", re.IGNORECASE)
CANVAS_NUMBER = re.compile(r"-\d+(?=\.\w+$)")  # Canvas calls a second cards.py 'cards-1.py'.

Tops = dict[str, list[Entry]]  # The entries, by the name of the file or folder at the top.


@dataclass
class Work:
    """What one student handed in, with the files under their own names."""

    name: str
    id: str = ""
    is_late: bool = False
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    upload: str = ""  # Canvas's id of one of the files.


@dataclass
class Download:
    site: str
    works: list[Work]  # In the order of their names.
    file_count: int


def read_download(entries: list[Entry], name: str, usernames: Collection[str] = ()) -> Download:
    """Tell how a download names its students, and give each one's files to that student alone.

    `usernames` are those of a gradebook. They help to part Blackboard's from the title before them.
    """
    tops = by_top_name(entries)
    while len(tops) == 1 and holds_the_class(tops):
        entries = inside(entries)
        tops = by_top_name(entries)
    file_count = sum(bool(entry.read) for top in tops.values() for entry in top)
    if "cards.py" in tops and set(tops) <= {"cards.py", "main.py", "README.md"}:
        return Download(ONE_STUDENT, [Work(name, entries=entries)], file_count)

    site = site_of(tops)
    students: dict[tuple[str, str], list[Item]] = defaultdict(list)
    others = []
    for top_name, top in without_the_index(tops, site).items():
        items = items_of(site, top_name, top) if site in sites.FORMS else []
        for item in items:
            students[item.name, item.id].append(item)
        if not items:
            others.append(Work(top_name, entries=files_of(top, top_name)))
    works = [work_of(items) for items in students.values()]
    if site == sites.BLACKBOARD:
        take_off_the_title(works, usernames)
    if site in (sites.CANVAS, sites.ANONYMOUS_CANVAS):
        for work in works:
            take_off_canvas_numbers(work)
    works = sorted(works + others, key=lambda work: (work.name.casefold(), work.id))
    return Download(site, works, file_count)


def by_top_name(entries: list[Entry]) -> Tops:
    """Group the entries by the file or folder at the top. A sheet of marks is nobody's work."""
    tops = defaultdict(list)
    for entry in entries:
        name = entry.parts[0]
        if not name.lower().endswith(".csv") or has_a_sites_form(name, [entry]):
            tops[name].append(entry)
    return tops


def has_a_sites_form(name: str, entries: list[Entry]) -> bool:
    return any(items_of(site, name, entries) for site in sites.FORMS)


def holds_the_class(tops: Tops) -> bool:
    """Tell whether a download's only folder is to be read in its place, or is one student's."""
    ((name, entries),) = tops.items()
    names = [entry.parts[0] for entry in inside(entries)]
    if not names or has_a_sites_form(name, entries):
        return False
    return "cards.py" not in names or any(map(NUMBERED_COPY.fullmatch, names))


def without_the_index(tops: Tops, site: str) -> Tops:
    """Leave out the page with which Brightspace lists its download."""
    if site != sites.BRIGHTSPACE:
        return tops
    return {name: top for name, top in tops.items() if name != "index.html"}


def site_of(tops: Tops) -> str:
    """Return the site whose form most of the names have, so long as no id then has two names."""
    for site in sites.FORMS:
        read = [items_of(site, name, top) for name, top in without_the_index(tops, site).items()]
        students = {(item.id, item.name) for items in read for item in items if item.id}
        has_an_id_twice = len({id for id, _ in students}) < len(students)
        if 2 * sum(map(bool, read)) > len(read) and not has_an_id_twice:
            return site
    return CLASSROOM if any(map(NUMBERED_COPY.fullmatch, tops)) else NO_SITE


def work_of(items: list[Item]) -> Work:
    """Return the latest attempt among one student's items."""
    attempts = sorted({item.attempt for item in items})
    latest = [item for item in items if item.attempt == attempts[-1]]
    work = Work(latest[0].name, latest[0].id, is_late=any(item.is_late for item in latest))
    work.entries = [entry for item in latest for entry in item.entries]
    work.upload = next((item.upload for item in latest if item.upload), "")
    if len(attempts) > 1:
        work.notes.append(f"Took the latest of {len(attempts)} attempts.")
    paths = {entry.path for item in items for entry in item.entries if entry.read}
    if earlier := sorted(paths - {entry.path for entry in work.entries}):
        work.notes.append(f"Only an earlier one has {', '.join(earlier[:4])}.")
    return work


def take_off_the_title(works: list[Work], usernames: Collection[str]) -> None:
    """Blackboard puts the assignment's title before each username, and either may have a '_'.

    The title is the words with which every name begins, unless fewer of them leave more usernames
    that the gradebook knows.
    """
    words = [work.name.split("_")[:-1] for work in works]
    shared = [
        same[0] for same in takewhile(lambda same: len(set(same)) == 1, zip(*words, strict=False))
    ]
    titles = ["".join(f"{word}_" for word in shared[:count]) for count in range(len(shared) + 1)]

    def usernames_found(title: str) -> int:
        return sum(work.name.removeprefix(title).casefold() in usernames for work in works)

    best = max(titles, key=usernames_found)
    title = best if usernames_found(best) else titles[-1]
    for work in works:
        work.name = work.id = work.name.removeprefix(title)


def take_off_canvas_numbers(work: Work) -> None:
    """Give 'cards-1.py' its own name back, unless another file would then have that name too."""
    own_names = [CANVAS_NUMBER.sub("", entry.path) for entry in work.entries]
    counts = Counter(name.casefold() for name in own_names)
    work.entries = [
        entry.at(name) if counts[name.casefold()] == 1 else entry
        for entry, name in zip(work.entries, own_names, strict=True)
    ]
