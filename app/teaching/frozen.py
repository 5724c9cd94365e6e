"""The one list of our code that is frozen into the sandbox: the library, and the recorder.

Editing any of these files makes the next use build the sandbox again, which takes about a minute.
So the list has only what runs there. The checker is not on it, since each job brings its own.
"""

from pathlib import Path

from app.cards.markup import PACKAGE, ROOT
from app.cards.styles import PARTS
from app.teaching.sandbox.files import Contents

CODE = {
    "": "__init__ domain wording",
    "cards": "*",
    "selection": "__init__ chosen counts doubts errors grammar phrases reading words",
    "teaching": "__init__",
    "teaching/replay": "__init__ in_page output secrecy",
    "teaching/replay/reading": "*",
    "teaching/replay/recording": "*",
    "teaching/replay/showing": "__init__ covering data room stops",
}
ARTWORK = [
    "templates/card.html",
    "static/img/cards.svg",
    *(f"static/css/{one}.css" for one in PARTS),
]
PREPARATION = """
import app.teaching.replay.in_page
import cardtable

# No file is kept, so the cards' template and styles are read now.
cardtable.stylesheet()
cardtable.Card(1, "s").render()
"""


def frozen_contents() -> Contents:
    files = {Path("cardtable.py"): PACKAGE.with_name("cardtable.py")}
    for folder, names in CODE.items():
        for name in names.split():
            for path in sorted((PACKAGE / folder).glob(f"{name}.py")):
                files[Path("app", folder, path.name)] = path
    files |= {Path(name): ROOT / name for name in ARTWORK}
    return Contents(files, PREPARATION)
