"""The files that the sandbox is built from and those that it may see; and where it is kept."""

import hashlib
import platform
import shutil
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import jinja2
import markupsafe
from platformdirs import user_cache_path

from app.cards.markup import PACKAGE, ROOT
from app.cards.styles import PARTS

HERE = Path(__file__).resolve().parent
PACKAGES = ["componentize-py", "wasmtime"]
# What `import cardtable` needs. The code never sees anything else of the project.
LIBRARY = "__init__.py domain.py wording.py cards/*.py selection/*.py table/poker.py".split()
ARTWORK = [
    "templates/card.html",
    "static/img/cards.svg",
    *(f"static/css/{one}.css" for one in PARTS),
]
DAY = 24 * 3600


def built_file() -> Path:
    """Return where the sandbox is kept. Its name changes with anything that it is built from.

    It is machine code, so it must be in a folder that only this user can write to.
    """
    parts = [(HERE / name).read_text("utf-8") for name in ("inside.py", "worker.py", "world.wit")]
    parts += [platform.machine(), *map(version, [*PACKAGES, "jinja2", "markupsafe"])]
    digest = hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
    return user_cache_path("cardtable", appauthor=False) / f"sandbox-{digest}.cwasm"


def remove_leftovers(built: Path) -> None:
    """Remove older sandboxes, and what a killed build left. A recent one may still be in use."""
    for path in built.parent.glob("sandbox-*"):
        with suppress(OSError):
            if path == built or time.time() - path.stat().st_mtime < DAY:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def copy_sources(folder: Path) -> None:
    """Copy all that is frozen into the sandbox."""
    copy(HERE, ["inside.py", "world.wit"], folder)
    for package in (jinja2, markupsafe):
        copy(Path(package.__path__[0]), ["*.py"], folder / package.__name__)
    (folder / "site-packages").mkdir()


def copy_library(folder: Path) -> None:
    copy(PACKAGE.parent, ["cardtable.py"], folder)
    copy(PACKAGE, LIBRARY, folder / "app")
    copy(ROOT, ARTWORK, folder)


def copy(source: Path, patterns: list[str], target: Path) -> None:
    for pattern in patterns:
        for path in source.glob(pattern):
            copied = target / path.relative_to(source)
            copied.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copied)
