"""Python source as colored HTML."""

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER: "HtmlFormatter[str]" = HtmlFormatter(nowrap=True)


def highlighted(lines: list[str], marked: range) -> list[tuple[Markup, bool]]:
    """Each line as HTML, and whether it is one of those to mark."""
    html = highlight("\n".join(lines), LEXER, FORMATTER).removesuffix("\n")
    return [(Markup(line), number in marked) for number, line in enumerate(html.split("\n"))]
