"""List what a folder or a zip file holds, in the same way for both, and with no clutter."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from app.teaching.exercises.checker.choosing import is_the_students

CLUTTER = {"desktop.ini", "Thumbs.db"}
HAS_A_PASSWORD = 1  # One of the flags of a file in a zip.
OF_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}


class Entry(NamedTuple):
    """A file, or else a folder or a link, which has nothing to read."""

    parts: tuple[str, ...]  # The names of its folders, and then its own.
    size: int = 0
    read: Callable[[], bytes] | None = None
    is_link: bool = False

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def at(self, *parts: str) -> "Entry":
        return self._replace(parts=parts)


def is_clutter(name: str) -> bool:
    return name in CLUTTER or not is_the_students(name)


def in_folder(folder: Path, left_out: list[Path], above: tuple[str, ...] = ()) -> Iterator[Entry]:
    try:
        items = sorted(os.scandir(folder), key=lambda item: item.name)
    except OSError as error:
        if not above:
            raise
        yield Entry((*above, "all"), read=partial(fail_with, error))  # It costs only one student.
        return
    if above and OF_AN_ENVIRONMENT.intersection(item.name for item in items):
        return
    for item in items:
        path, parts = Path(item.path), (*above, item.name)
        if is_clutter(item.name) or path in left_out:
            continue
        if item.is_file(follow_symlinks=False):
            yield Entry(parts, item.stat().st_size, path.read_bytes)
            continue
        yield Entry(parts, is_link=item.is_symlink())
        if item.is_dir(follow_symlinks=False) and len(parts) < 100:
            yield from in_folder(path, left_out, parts)


def fail_with(error: OSError) -> bytes:
    raise error


def open_download(path: Path) -> ZipFile:
    """Open a zip whose names are in UTF-8. A Mac writes them so, but does not say that it has."""
    if sys.version_info >= (3, 11):
        return ZipFile(path, metadata_encoding="utf-8")
    return ZipFile(path)


def in_zip(archive: ZipFile) -> list[Entry]:
    """No path that is returned leads upward, or starts at the root of a disk."""
    entries = []
    for member in archive.infolist():
        path = normalize("NFC", member.filename)  # A Mac keeps an accent apart from its letter.
        parts = tuple(part for part in re.split(r"[/\\]", path) if part.strip(". "))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if member.filename.endswith(("/", "\\")) or is_link:
            entries.append(Entry(parts, is_link=is_link))
        else:
            entries.append(Entry(parts, member.file_size, partial(read_member, archive, member)))
    environments = {
        entry.parts[:depth]
        for entry in entries
        for depth, name in enumerate(entry.parts[:20])
        if depth > 0 and name in OF_AN_ENVIRONMENT
    }
    return [
        entry
        for entry in entries
        if entry.parts and not any(map(is_clutter, entry.parts))
        if not any(entry.parts[:depth] in environments for depth in range(1, 20))
    ]


def read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    """Read no more than the size that the zip gave, which is what the limits were applied to."""
    if member.flag_bits & HAS_A_PASSWORD:
        raise NotImplementedError("it has a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError("it is compressed in an unusual way")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def inside(entries: list[Entry]) -> list[Entry]:
    """Return the entries without their top folder."""
    return [entry.at(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
