"""Python source as colored HTML."""

from itertools import accumulate

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER: "HtmlFormatter[str]" = HtmlFormatter(nowrap=True)
MOST_COLORED = 6000  # Letters, from the end, which is what shows. Coloring is slow and bulky.


def highlighted(lines: list[str], marked: range) -> list[tuple[Markup, bool]]:
    """Each line as HTML, and whether it is one of those to mark."""
    from_the_end = accumulate(len(line) for line in reversed(lines))
    plain = sum(letters > MOST_COLORED for letters in from_the_end)
    html = highlight("\n".join(lines[plain:]), LEXER, FORMATTER).removesuffix("\n")
    shown = [*map(escape, lines[:plain]), *map(Markup, html.split("\n"))]
    return [(line, number in marked) for number, line in enumerate(shown)]
