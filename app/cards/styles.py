"""The wall's own styles and artwork, packed for cards in someone else's page."""

import base64
import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

from .markup import ROOT, macros

STATIC = ROOT / "static"
PARTS = ["anywhere", "colors", "font", "card"]


@cache
def stylesheet() -> Markup:
    """One <style> element, after which `render()` looks right in any page. It styles only cards."""
    css = "".join((STATIC / f"css/{part}.css").read_text(encoding="utf-8") for part in PARTS)
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    css = css.replace(":root", ".card[data-card]")
    return Markup(f"<style>{with_figures_inside(css)}</style>")


def bundled(bundle: Path) -> str:
    """Return a file of static/css/bundles/, with each @import replaced by the styles it names."""
    paths = re.findall(r'@import "(.+)";', bundle.read_text(encoding="utf-8"))
    return "\n".join((bundle.parent / path).read_text(encoding="utf-8") for path in paths)


def with_figures_inside(css: str) -> str:
    """Put the picture of the court figures into some styles, in place of its address."""
    figures = base64.b64encode((STATIC / "img/cards.svg").read_bytes()).decode()
    return css.replace("img/cards.svg", f"data:image/svg+xml;base64,{figures}")


def for_notebook(cards: Markup, name: object = None) -> str:
    """Return cards for a notebook. They bring their own styles, as other output may be cleared."""
    return str(stylesheet() + Markup(macros().notebook(cards, name)))
