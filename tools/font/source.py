"""Reads a list of letters, and puts accents on those that Unicode says are made of two parts."""
import tomllib
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from .sheet import Sheet
from .strokes import Point, Stroke, bounds, trace

WEIGHTS = {"bold": 7, "medium": 6.5, "light": 5, "hair": 4}
BASELINE, X_HEIGHT = 29, 8
OVER_CAPITAL, OVER_SMALL, OVER_ACCENT = -9.3, -1.5, -8.5
DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
# By the combining class of an accent. Any other goes above.
PLACES = {202: "below", 216: "horn", 220: "below"}
OGONEK = "\u0328"


class SourceError(Exception):
    pass


@dataclass
class Source:
    name: str
    letters: dict[str, list[Stroke]] = field(default_factory=dict)
    spaces: dict[str, float] = field(default_factory=dict)
    kerned: str = ""


def read_part(part: str, source: Source, paths: dict[str, str]) -> list[Stroke]:
    """`WEIGHT PATH`, `WEIGHT #ID`, `LETTER` or `LETTER X Y`."""
    first, _, rest = part.partition(" ")
    if first in WEIGHTS:
        return trace(paths.get(rest, rest), WEIGHTS[first])
    if first not in source.letters:
        raise ValueError(f'"{first}" is neither a weight nor an earlier letter')
    x, y = map(float, rest.split()) if rest else (0, 0)
    return [stroke.moved(x, y) for stroke in source.letters[first]]


def anchor(place: str, base: str, strokes: list[Stroke], anchors: dict) -> Point:
    """Where an accent's origin goes on a letter."""
    left, top, right, _ = bounds([stroke.points for stroke in strokes])
    x, y = {"above": ((left + right) / 2, OVER_CAPITAL if top < X_HEIGHT / 2 else OVER_SMALL),
            "below": ((left + right) / 2, BASELINE),
            "ogonek": (right, BASELINE),
            "horn": (right, top + 4)}[place]
    return anchors.get(place, {}).get(base, x), y


def compose(letter: str, source: Source, anchors: dict) -> list[Stroke]:
    base, *accents = unicodedata.normalize("NFD", letter)
    places = ["ogonek" if accent == OGONEK else PLACES.get(unicodedata.combining(accent), "above")
              for accent in accents]
    base = DOTLESS.get(base, base) if "above" in places else base
    if any(part not in source.letters for part in [base, *accents]):
        raise SourceError(f'"{letter}" (U+{ord(letter):04X}) has no drawing; add it to [letters]')
    strokes = list(source.letters[base])
    for i, (accent, place) in enumerate(zip(accents, places)):
        x, y = anchor(place, base, source.letters[base], anchors)
        y += OVER_ACCENT * places[:i].count(place)
        strokes += [stroke.moved(x, y) for stroke in source.letters[accent]]
    return strokes


def read_source(path: Path) -> Source:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise SourceError(str(error)) from error
    sheet = Sheet(path.parent / table["sheet"]) if "sheet" in table else None
    source = Source(table.get("name", path.stem), sheet.letters if sheet else {},
                    table.get("spaces", {}), table.get("kerned", ""))
    for letter, parts in table.get("letters", {}).items():
        try:
            source.letters[letter] = [
                stroke for part in ([parts] if isinstance(parts, str) else parts)
                for stroke in read_part(part, source, sheet.paths if sheet else {})]
        except (ValueError, IndexError) as error:
            raise SourceError(f'the letter "{letter}" cannot be read: {error}') from error
    for first, last in table.get("complete", []):
        for letter in map(chr, range(first, last + 1)):
            if letter not in source.letters:
                source.letters[letter] = compose(letter, source, table.get("anchors", {}))
    return source
