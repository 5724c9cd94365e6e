"""Tell a program's own files from those of Python, of its packages and of Card Table."""

import sysconfig
from importlib.util import decode_source
from pathlib import Path

from app.teaching.replay.recording.source import Source

PACKAGE = Path(__file__).resolve().parents[3]
LIBRARIES = [
    PACKAGE,
    PACKAGE.with_name("cardtable.py"),
    Path(sysconfig.get_path("stdlib")).resolve(),
]


class OwnFiles:
    """Adds each file of the program to `sources`, as its code first runs."""

    def __init__(self, program: Path, text: str, sources: list[Source]) -> None:
        self.folder, self.sources = program.resolve().parent, sources
        self.numbers: dict[str, int] = {str(program): 0}
        self.others: set[str] = set()
        sources.append(Source(program.name, text))

    def number_of(self, filename: str) -> int | None:
        """Return the number of one of the program's own files, or None for any other."""
        if filename not in self.numbers and filename not in self.others:
            path = Path(filename).resolve()
            if path.is_relative_to(self.folder) and path.is_file() and not self.is_installed(path):
                self.sources.append(Source(path.relative_to(self.folder).as_posix(), text_of(path)))
                self.numbers[filename] = len(self.sources) - 1
            else:
                self.others.add(filename)
        return self.numbers.get(filename)

    def is_installed(self, path: Path) -> bool:
        if {"site-packages", "dist-packages"}.intersection(path.relative_to(self.folder).parts):
            return True
        return any(
            path.is_relative_to(library) and not self.folder.is_relative_to(library)
            for library in LIBRARIES
        )


def text_of(module: Path) -> str:
    try:
        return decode_source(module.read_bytes())
    except (SyntaxError, UnicodeDecodeError):  # `import` lets any bytes pass in a comment.
        return module.read_text(encoding="utf-8", errors="replace")
