"""Write the teacher's files. None is ever left half written, and none of her own is replaced."""

import itertools
import os
import re
import shutil
from pathlib import Path


def is_hers(path: Path, mark_of_ours: bytes) -> bool:
    """Tell whether something is at a path, other than an empty file or one that has our mark."""
    if not path.is_file():
        return path.exists()
    content = path.read_bytes()
    return bool(content) and not re.search(mark_of_ours, content)


def write_whole(path: Path, content: bytes) -> None:
    path = path.resolve()  # So a link to the file stays a link.
    draft = path.with_name(f".cardtable-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def keep_a_copy(path: Path, new_content: bytes, folder: Path) -> Path | None:
    """Copy a file that is about to change to a numbered name in a folder, and return the copy."""
    if not path.is_file() or path.read_bytes() in (b"", new_content):
        return None
    folder.mkdir(exist_ok=True)
    numbered = (folder / f"{path.stem}.{number}{path.suffix}" for number in itertools.count(1))
    copy = next(one for one in numbered if not one.exists())
    write_whole(copy, path.read_bytes())
    shutil.copymode(path, copy)
    return copy
