"""Reads the letters of font.svg: paths that are placed in cells, in groups by weight."""
import re
from pathlib import Path
from xml.etree import ElementTree

from .strokes import Stroke, trace

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
COLUMNS, CELL_WIDTH, CELL_HEIGHT = 16, 56, 72
ORIGIN_X, ORIGIN_Y = 8.5, 21.5
MISSING = ".notdef"
# The cells from 127 hold these, in place of control characters.
SYMBOLS = dict(enumerate([MISSING, *"←↑→↓…✓★–"], 0x7f))


class Sheet:
    def __init__(self, path: Path) -> None:
        root = ElementTree.parse(path).getroot()
        groups = {group.get("id"): group for group in root.iter(SVG + "g")}
        shapes = {"#" + shape.attrib["id"]: shape for shape in root.iter(SVG + "path")}
        self.paths = {name: shape.attrib["d"] for name, shape in shapes.items()}
        self.letters: dict[str, list[Stroke]] = {}
        for weight in groups["face"]:
            for use in groups[weight.attrib[HREF][1:]]:
                shape = shapes[use.attrib[HREF]]
                strokes = trace(shape.attrib["d"], float(weight.attrib["stroke-width"]),
                                shape.get("fill") == "#fff")
                self._place(strokes, *map(float, re.findall(r"[-\d.]+", use.attrib["transform"])))

    def _place(self, strokes: list[Stroke], x: float, y: float) -> None:
        code = ord(" ") + int(y // CELL_HEIGHT) * COLUMNS + int(x // CELL_WIDTH)
        self.letters.setdefault(SYMBOLS.get(code, chr(code)), []).extend(
            stroke.moved(x % CELL_WIDTH - ORIGIN_X, y % CELL_HEIGHT - ORIGIN_Y)
            for stroke in strokes)
