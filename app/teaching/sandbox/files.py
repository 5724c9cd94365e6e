"""The files that the sandbox is built from, and where it is kept."""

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
# What `import cardtable` and the recorder need. Nothing else of the project goes into the sandbox.
LIBRARY = """__init__.py domain.py wording.py cards/*.py selection/*.py teaching/__init__.py
    teaching/replay/**/*.py""".split()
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
    parts = [path.read_text("utf-8") for path in [*our_sources().values(), HERE / "worker.py"]]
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


def our_sources() -> dict[Path, Path]:
    """Return each file of ours that goes into the sandbox, by its path there."""
    groups = [
        (HERE, ["inside.py", "world.wit"], ""),
        (PACKAGE.parent, ["cardtable.py"], ""),
        (PACKAGE, LIBRARY, "app"),
        (ROOT, ARTWORK, ""),
    ]
    return {
        Path(target, path.relative_to(folder)): path
        for folder, patterns, target in groups
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
    }


def copy_sources(folder: Path) -> None:
    sources = our_sources()
    for package in (jinja2, markupsafe):
        paths = Path(package.__path__[0]).glob("*.py")
        sources |= {Path(package.__name__, path.name): path for path in paths}
    for target, path in sources.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / target)
    (folder / "site-packages").mkdir()
