"""Copy one student's work into a scratch folder, as Python files that can be imported."""

import io
import re
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from app.common.notebooks import code_of
from app.teaching.exercises.marking.entries import Entry, in_zip

MOST_BYTES = 100_000_000
MOST_FILES = 1000
DEEPEST_FOLDER = 12
DEEPEST_ZIP = 3
CODE_AS_TEXT = re.compile(r"(cards|main|.+(?=\.py))(\.py)?\.txt", re.IGNORECASE)
NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]|[. ]+$')
DEVICES = re.compile(r"(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))", re.IGNORECASE)
# These are what zipfile raises for a file that is damaged, or has a password.
OF_A_BAD_ZIP = (BadZipFile, EOFError, NotImplementedError, RuntimeError, ValueError, zlib.error)


class CannotMark(Exception):
    """Work that cannot be judged. The message says why."""


def file_name(name: str) -> str:
    """Return a name that every system takes for one ordinary file."""
    plain = NOT_IN_A_NAME.sub("_", name)
    return f"_{plain}" if DEVICES.match(plain) else plain


class Unpacker:
    """Writes entries into a folder. The limits hold for all of them together."""

    def __init__(self, folder: Path, notes: list[str]) -> None:
        self.folder = folder
        self.notes = notes  # Each file that is passed over adds one.
        self.size = self.count = 0
        self.has_code = False

    def unpack(self, entries: list[Entry], zips_deep: int = 0) -> None:
        files = [entry for entry in entries if entry.read]
        self.size += sum(entry.size for entry in files)
        self.count += len(files)
        if self.size > MOST_BYTES:
            raise CannotMark(f"it is larger than {MOST_BYTES // 10**6} MB")
        if self.count > MOST_FILES:
            raise CannotMark(f"it has more than {MOST_FILES:,} files")
        if zips_deep > DEEPEST_ZIP or any(len(entry.parts) > DEEPEST_FOLDER for entry in files):
            raise CannotMark("its folders or zip files are nested too deeply")
        if links := [entry.path for entry in entries if entry.is_link]:
            self.notes.append(f"Did not follow the link {links[0]}.")
        # A real cards.py goes first, so that a notebook or a text file never takes its name.
        for entry in sorted(files, key=lambda entry: not entry.path.endswith(".py")):
            try:
                self.unpack_file(entry, zips_deep)
            except OF_A_BAD_ZIP as error:
                reason = f"{entry.path} cannot be read: {error}"
                if entry.path.lower().endswith(".py") and not zips_deep:
                    raise CannotMark(reason) from None
                # It may be just an old zip or an empty notebook, beside the real answer.
                self.notes.append(f"{reason}.")

    def unpack_file(self, entry: Entry, zips_deep: int) -> None:
        assert entry.read
        data, path = entry.read(), self.folder.joinpath(*map(file_name, entry.parts))
        if path.suffix.lower() == ".zip":
            with ZipFile(io.BytesIO(data)) as archive:
                members = [one.at(*entry.parts, *one.parts) for one in in_zip(archive)]
                self.unpack(members, zips_deep + 1)
            return
        if path.suffix.lower() == ".ipynb":
            data, path = code_of(data).encode(), path.with_suffix(".py")
        elif as_text := CODE_AS_TEXT.fullmatch(path.name):
            path = path.with_name(f"{as_text[1]}.py")
        if path.exists():
            self.notes.append(f"Took {path.name}, and not {entry.path}.")
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        if path.suffix.lower() == ".py":
            self.has_code = True
