"""The files that the sandbox is built from, and where it is kept."""

import hashlib
import platform
import shutil
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import jinja2
import markupsafe
from platformdirs import user_cache_path

HERE = Path(__file__).resolve().parent
PACKAGES = ["componentize-py", "wasmtime"]
OWN_FILES = ["inside.py", "world.wit"]
CHECKSUM_SIZE = 32
SECONDS_TO_BUILD, DAY = 1800, 24 * 3600


class Contents(NamedTuple):
    """What is frozen into a sandbox, besides Python's own library."""

    files: dict[Path, Path]  # Each file, by its path in the sandbox.
    preparation: str  # This code runs once, as the sandbox is built. Only what it imports is kept.


def built_file(contents: Contents) -> Path:
    """Return where the sandbox is kept. Its name changes with anything that it is built from.

    It is machine code, so it must be in a folder that only this user can write to.
    """
    paths = [*contents.files.values(), *(HERE / name for name in [*OWN_FILES, "worker.py"])]
    parts = [contents.preparation, *(path.read_text("utf-8") for path in paths)]
    parts += [platform.machine(), *map(version, [*PACKAGES, "jinja2", "markupsafe"])]
    digest = hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
    return user_cache_path("cardtable", appauthor=False) / f"sandbox-{digest}.cwasm"


def add_checksum(path: Path) -> None:
    """End a sandbox's file with a hash of its contents. wasmtime takes no notice of that."""
    checksum = hashlib.sha256(path.read_bytes()).digest()
    with path.open("ab") as file:
        file.write(checksum)


def is_whole(path: Path) -> bool:
    content = memoryview(path.read_bytes())  # Its slices are not copies.
    return hashlib.sha256(content[:-CHECKSUM_SIZE]).digest() == content[-CHECKSUM_SIZE:]


def remove_leftovers(built: Path) -> None:
    """Remove the other sandboxes, and any folder that a build left when the power failed.

    Another copy of Card Table may be running, so what it may be building or using is spared.
    """
    with suppress(OSError):  # That copy may be removing the same files.
        others = [path for path in built.parent.glob("sandbox-*") if path != built]
        for folder in filter(Path.is_dir, others):
            if age_of(folder) > SECONDS_TO_BUILD:
                shutil.rmtree(folder)
        for newer_ones, file in enumerate(sorted(filter(Path.is_file, others), key=age_of)):
            if newer_ones or age_of(file) > DAY:
                file.unlink()


def age_of(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def copy_sources(contents: Contents, folder: Path) -> None:
    sources = {Path(name): HERE / name for name in OWN_FILES} | contents.files
    for package in (jinja2, markupsafe):
        paths = Path(package.__path__[0]).glob("*.py")
        sources |= {Path(package.__name__, path.name): path for path in paths}
    for target, path in sources.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / target)
    (folder / "preparation.py").write_text(contents.preparation, encoding="utf-8")
    (folder / "site-packages").mkdir()
