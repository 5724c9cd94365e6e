"""Draw a replay, for a page of the app or as one HTML file that needs nothing else."""

import re
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from app.cards.markup import ROOT, macros, render_back, render_card
from app.cards.spelling import SUIT_OF
from app.cards.styles import STATIC, bundled, with_figures_inside
from app.domain import Card
from app.teaching.listings.highlight import colored

# Each comes after those that it imports.
REPLAY_SCRIPTS = "data cover layout cards variables program replay".split()
SCRIPTS = ["page", *(f"replay/{name}" for name in REPLAY_SCRIPTS)]
# A long line may wrap after an opening bracket, or before a dot, but never inside a word.
BREAK = re.compile(r"(?<=[(\[,])(?=</span>)|(?<=<span class=\"o\">)(?=\.</span>)")


def replay_values(replay: dict[str, Any]) -> dict[str, Any]:
    """Return the values that templates/replay/replay.html shows."""
    data = {key: value for key, value in replay.items() if key != "files"}
    return {
        "replay": replay,
        "replay_json": htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":")),
        "files": [(file["name"], code_lines(file["text"])) for file in replay["files"]],
        "cards": drawings_of(replay),
        "has_cards": has_cards(replay),
    }


def drawings_of(replay: dict[str, Any]) -> dict[str, Markup]:
    """Return the drawing for each letter. The one for '?' is a back, which covers any card."""
    drawings = {"?": render_back()}
    for letter, code in replay["codes"].items():
        if not code.startswith("["):
            drawings[letter] = render_back() if code == "?" else render_card(Card.parse(code))
    for letter, text, suit in replay["plain"]:
        # A word such as 'diamonds' is too small to read on a card, so it gets its sign too.
        sign = suit or (SUIT_OF.get(text.lower()) if len(text) > 3 else None)
        drawings[letter] = Markup(macros().plain(text, Card(1, sign.lower()) if sign else None))
    return drawings


def code_lines(text: str) -> list[tuple[int, Markup]]:
    """Return each line's indent apart from its HTML, so that a long line can wrap under itself."""
    lines = text.expandtabs(4).split("\n")
    indents = [len(line) - len(line.lstrip(" ")) for line in lines]
    html = [
        Markup(BREAK.sub("<wbr>", line)) for line in colored([line.lstrip(" ") for line in lines])
    ]
    return list(zip(indents, html, strict=False))


def has_cards(replay: dict[str, Any]) -> bool:
    return any(letters for _, letters, _, _ in replay["holdings"])


def replay_script() -> str:
    """Join the scripts into one, since a page that is opened from a file cannot import any."""
    script = "\n".join((STATIC / f"js/{name}.js").read_text("utf-8") for name in SCRIPTS)
    return re.sub(r"^import [^;]*;|^export ", "", script, flags=re.MULTILINE)


def replay_file(replay: dict[str, Any]) -> str:
    environment = Environment(
        loader=FileSystemLoader(ROOT / "templates"), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("replay/replay_file.html").render(
        styles=Markup(with_figures_inside(bundled(STATIC / "css/bundles/replay.css"))),
        script=Markup(replay_script()),
        **replay_values(replay),
    )
