"""Writes the font. The same source always gives the same bytes."""
import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from .kerning import kern
from .sheet import MISSING
from .source import OVER_SMALL, Source, SourceError
from .strokes import Contour, bounds, outline

# src/ui/typeface.h counts on a capital, with its ink, being 0.72 of the em.
EM, CAPITAL, INK_BASELINE = 50, 36, 32.5
UNITS = 40
# The game's dark rim is 4 wide, and must not cover the letter before.
SIDE_BEARING = 2.2
PAIR_LIMIT = 10920
DATE = timestampFromString("Thu Jan  1 00:00:00 2026")


def name_of(letter: str) -> str:
    return letter if letter == MISSING else f"u{ord(letter):04X}"


def place(letter: str, contours: list[Contour], zero: list[Contour]) -> tuple[float, float, float]:
    """How far the outline moves across and down, and its advance."""
    left, _, right, _ = bounds(contours)
    if letter != MISSING and unicodedata.combining(letter):
        return -EM / 4, OVER_SMALL, 0
    # Digits share a width, so that a running clock does not jitter.
    if letter in "0123456789" and zero:
        left, _, right, _ = bounds(zero)
    return SIDE_BEARING - left, 0, right - left + 2 * SIDE_BEARING


def draw(contours: list[Contour], by_x: float, by_y: float):
    pen = TTGlyphPen(None)
    for contour in contours:
        first, *rest = [(round((x + by_x) * UNITS), round((INK_BASELINE - y - by_y) * UNITS))
                        for x, y in contour]
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def kern_table(pairs: dict[tuple[str, str], float]):
    """SDL_ttf reads kerning from this table, and not from GPOS."""
    if len(pairs) > PAIR_LIMIT:
        raise SourceError(f'{len(pairs)} pairs are kerned, of {PAIR_LIMIT} at most; '
                          'take letters out of "kerned"')
    subtable = KernTable_format_0()
    subtable.coverage = 1
    subtable.kernTable = {(name_of(first), name_of(second)): -round(amount * UNITS)
                          for (first, second), amount in pairs.items()}
    table = newTable("kern")
    table.version, table.kernTables = 0, [subtable]
    return table


def write_ttf(source: Source, path: Path) -> None:
    outlines = {letter: outline(strokes) for letter, strokes in source.letters.items()}
    characters = sorted({*outlines, *source.spaces} - {MISSING})
    glyphs, advances = {}, {}
    for letter in [MISSING, *characters]:
        contours = outlines.get(letter, [])
        x, y, advance = (place(letter, contours, outlines.get("0", [])) if contours
                         else (0, 0, source.spaces.get(letter, EM / 2)))
        glyphs[name_of(letter)] = draw(contours, x, y)
        advances[name_of(letter)] = round(advance * UNITS)

    builder = FontBuilder(EM * UNITS, isTTF=True)
    builder.updateHead(created=DATE, modified=DATE, flags=3)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name_of(letter) for letter in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advances[name], getattr(glyph, "xMin", 0))
                                    for name, glyph in glyphs.items()})
    ascent = max(getattr(glyph, "yMax", 0) for glyph in glyphs.values())
    descent = min(getattr(glyph, "yMin", 0) for glyph in glyphs.values())
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": source.name, "styleName": "Regular"}, mac=False)
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=descent, usWinAscent=ascent,
                     usWinDescent=-descent, sCapHeight=CAPITAL * UNITS, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    if source.kerned:
        builder.font["kern"] = kern_table(kern(outlines, source.kerned))
    builder.font.recalcTimestamp = False
    builder.save(path)
