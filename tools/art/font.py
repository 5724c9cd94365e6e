"""Draw the cards' typeface, and write it to static/css/font.css: python -m tools.art.font

With a face of our own, a rank is the same size on every system and a suit is never an emoji.
Glyphs are SVG paths on a grid 100 high, and that is the em: font-size is the ink's height.
"""

import base64
import io
from pathlib import Path
from typing import Any, NamedTuple

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

TARGET = Path(__file__).resolve().parents[2] / "static/css/font.css"
PEN = 18
BEARING = 3


class Glyph(NamedTuple):
    width: int
    strokes: str = ""  # Center lines, for the pen to follow.
    fills: str = ""


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 0 1"
    return f"M{x - across} {y} {arc} {x + across} {y} {arc} {x - across} {y}Z"


GLYPHS = {
    # 1 and 0 appear only as 10, so they are narrow.
    "1": Glyph(25, fills="M0 13L11 0H25V100H7V26H0Z"),
    "0": Glyph(52, "M9 32C9 16 15 8 26 8S43 16 43 32V68C43 84 37 92 26 92S9 84 9 68Z"),
    "2": Glyph(
        68,
        "M10 34C10 17 19 8 34 8C49 8 58 17 58 30C58 56 12 58 11 91",
        "M2 82H53V73H68V100H2Z",
    ),
    "3": Glyph(
        68,
        "M24 47C46 40 59 51 59 67C59 83 49 92 34 92C20 92 11 85 9 71",
        "M4 0H65V15L38 46L22 42L41 18H19V26H4Z",
    ),
    "4": Glyph(74, fills="M38 0H62V60H74V77H62V100H43V77H0V60ZM43 25L19 60H43Z"),
    "5": Glyph(
        68,
        "M14 52C20 44 27 41 35 41C50 41 59 51 59 66C59 82 49 92 34 92C20 92 11 86 9 73",
        "M9 0H62V18H25L22 54L5 51Z",
    ),
    "6": Glyph(68, oval(34, 66, 25, 26) + "M9 66V50C9 22 19 8 37 8C47 8 54 13 58 22"),
    "7": Glyph(66, fills="M0 0H66V16C48 42 40 66 39 100H17C19 68 29 42 45 18H15V29H0Z"),
    "8": Glyph(68, oval(34, 27.5, 21.5, 19.5) + oval(34, 69.5, 25, 22.5)),
    "9": Glyph(68, oval(34, 34, 25, 26) + "M59 34V50C59 78 49 92 31 92C21 92 14 87 10 78"),
    "A": Glyph(
        84,
        fills="M31 0H53L77 86H84V100H49V86H57L54 74H28L25 86H33V100H0V86H7ZM41 25L32 58H50Z",
    ),
    "J": Glyph(66, "M48 7V67C48 84 41 92 28 92C16 92 9 84 9 70V62", "M27 0H66V15H27Z"),
    "Q": Glyph(
        78,
        "M9 38C9 18 19 8 37 8S65 18 65 38V60C65 80 55 90 37 90S9 80 9 60ZM32 62C50 68 48 94 78 94",
    ),
    "K": Glyph(
        82,
        fills="M0 0H33V14H26V45L51 14H44V0H80V14H72L49 42L75 86H82V100H47V86H54L36 56L26 68V86"
        "H33V100H0V86H7V14H0Z",
    ),
    # The club is three balls on thin stalks and the spade one point, to differ from far away.
    "♣": Glyph(
        100,
        fills=oval(50, 22, 22, 22)
        + oval(22, 60, 22, 22)
        + oval(78, 60, 22, 22)
        + "M42 40H58L55 51L60 53V66H54C55 84 59 93 68 100H32C41 93 45 84 46 66H40V53L45 51Z",
    ),
    "♦": Glyph(100, fills="M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z"),
    "♥": Glyph(
        100,
        fills="M50 100C38 76 2 58 2 28C2 12 13 2 27 2C38 2 47 10 50 22C53 10 62 2 73 2"
        "C87 2 98 12 98 28C98 58 62 76 50 100Z",
    ),
    "♠": Glyph(
        100,
        fills="M50 0C62 22 93 38 93 62C93 75 84 83 73 83C65 83 58 79 54 72C55 86 59 94 67 100"
        "H33C41 94 45 86 46 72C42 79 35 83 27 83C16 83 7 75 7 62C7 38 38 22 50 0Z",
    ),
}


def trace(data: str) -> Any:
    """Read an SVG path into font units, which are ten times finer and run upward."""
    path = pathops.Path()
    parse_path(data, TransformPen(path.getPen(), (10, 0, 0, -10, 10 * BEARING, 1000)))
    return path


def outline(glyph: Glyph) -> Any:
    strokes = trace(glyph.strokes)
    strokes.stroke(10 * PEN, pathops.LineCap.BUTT_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    strokes.convertConicsToQuads()
    whole = pathops.op(strokes, trace(glyph.fills), pathops.PathOp.UNION, clockwise=True)
    pen = TTGlyphPen(None)
    whole.draw(Cu2QuPen(pen, max_err=1))
    return pen.glyph()


def build() -> bytes:
    names = {ord(char): f"uni{ord(char):04X}" for char in GLYPHS}
    drawn = {".notdef": Glyph(50), **{names[ord(char)]: glyph for char, glyph in GLYPHS.items()}}
    builder = FontBuilder(unitsPerEm=1000, isTTF=True)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(glyph) for name, glyph in drawn.items()})
    outlines = builder.font["glyf"]
    builder.setupHorizontalMetrics(
        {name: (10 * (g.width + 2 * BEARING), outlines[name].xMin) for name, g in drawn.items()}
    )
    builder.setupHorizontalHeader(ascent=1040, descent=-40)
    builder.setupNameTable({"familyName": "Card Table", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=1040, sTypoDescender=-40, usWinAscent=1040, usWinDescent=40)
    builder.setupPost(keepGlyphNames=False)
    # A fixed date, so that the same drawing always makes the same file.
    builder.updateHead(created=0xE0000000, modified=0xE0000000)
    builder.font.recalcTimestamp = False
    builder.font.flavor = "woff2"
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


if __name__ == "__main__":
    TARGET.write_text(
        "/* Made by tools/art/font.py. Inline, so that no card is ever drawn in another face. */\n"
        '@font-face {\n  font-family: "Card Table";\n'
        f'  src: url("data:font/woff2;base64,{base64.b64encode(build()).decode()}");\n}}\n',
        encoding="ascii",
    )
