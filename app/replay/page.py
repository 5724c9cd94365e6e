"""Draw a replay, for a page of the app or as one HTML file that needs nothing else."""

import re
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.cards.markup import ROOT, render_back, render_card
from app.cards.styles import STATIC, with_figures_inside
from app.domain import STANDARD_CARDS
from app.listings.highlight import colored
from app.replay.spellings import LETTERS, NO_CARD

STYLESHEETS = ["colors", "font", "base", "card", "looks", "code", "replay"]
SCRIPTS = ["replay-data", "replay-layout", "replay-cards", "replay"]  # Each after what it imports.
JSON_OPTIONS = {"json.dumps_kwargs": {"separators": (",", ":")}}


def replay_values(replay: dict[str, Any]) -> dict[str, Any]:
    """Return the values that templates/parts/replay.html shows."""
    cards = dict(zip(LETTERS, map(render_card, STANDARD_CARDS), strict=True))
    return {
        "replay": {key: value for key, value in replay.items() if key != "files"},
        "files": [(file["name"], code_lines(file["text"])) for file in replay["files"]],
        "cards": cards | {NO_CARD: render_back()},
        "has_cards": has_cards(replay),
    }


def code_lines(text: str) -> list[tuple[int, Markup]]:
    """Return each line's indent apart from its HTML, so that a long line can wrap under itself."""
    lines = text.expandtabs(4).split("\n")
    indents = [len(line) - len(line.lstrip(" ")) for line in lines]
    return list(zip(indents, colored([line.lstrip(" ") for line in lines]), strict=False))


def has_cards(replay: dict[str, Any]) -> bool:
    return any(letters for _, letters, _, _ in replay["holdings"])


def replay_styles() -> str:
    return "\n".join((STATIC / f"css/{name}.css").read_text("utf-8") for name in STYLESHEETS)


def replay_script() -> str:
    """Join the scripts into one, since a page that is opened from a file cannot import any."""
    script = "\n".join((STATIC / f"js/{name}.js").read_text("utf-8") for name in SCRIPTS)
    return re.sub(r"^import [^;]*;|^export ", "", script, flags=re.MULTILINE)


def replay_file(replay: dict[str, Any]) -> str:
    environment = Environment(
        loader=FileSystemLoader(ROOT / "templates"), autoescape=True, undefined=StrictUndefined
    )
    environment.policies.update(JSON_OPTIONS)
    return environment.get_template("pages/replay_file.html").render(
        styles=Markup(with_figures_inside(replay_styles())),
        script=Markup(replay_script()),
        **replay_values(replay),
    )
