"""Python source as colored HTML."""

from itertools import accumulate

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER: "HtmlFormatter[str]" = HtmlFormatter(nowrap=True)
MOST_COLORED = 6000  # Letters, from the end, which is what shows. Coloring is slow and bulky.


def colored(lines: list[str]) -> list[Markup]:
    html = highlight("\n".join(lines), LEXER, FORMATTER).removesuffix("\n")
    return [Markup(line) for line in html.split("\n")]


def highlighted(lines: list[str], marked: range) -> list[tuple[Markup, bool]]:
    """Each line as HTML, and whether it is one of those to mark."""
    from_the_end = accumulate(len(line) for line in reversed(lines))
    plain = sum(characters > MOST_COLORED for characters in from_the_end)
    shown = [*map(escape, lines[:plain]), *colored(lines[plain:])]
    return [(line, number in marked) for number, line in enumerate(shown)]
