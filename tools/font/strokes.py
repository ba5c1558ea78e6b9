"""Centre lines, and the outline that a round pen leaves along them.

Lengths are in the drawing's units, with y down. A capital's centre line runs from 0 to 29.
"""
import math
from dataclasses import dataclass

import pyclipper
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]
Contour = list[Point]

# How far a polygon may stray from its curve: a seventh of a pixel in a heading on a 4K screen.
TOLERANCE = 0.03
# Clipper works in whole numbers.
GRID = 1000


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    width: float
    is_filled: bool = False

    def moved(self, by_x: float, by_y: float) -> "Stroke":
        points = tuple((x + by_x, y + by_y) for x, y in self.points)
        return Stroke(points, self.width, self.is_filled)


class FlatteningPen(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Contour] = []

    def _moveTo(self, point: Point) -> None:
        self.lines.append([point])

    def _lineTo(self, point: Point) -> None:
        self.lines[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        controls = (self.lines[-1][-1], first, second, end)
        bend = max(math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1])
                   for a, b, c in (controls[:3], controls[1:]))
        steps = max(1, math.ceil(math.sqrt(0.75 * bend / TOLERANCE)))
        for step in range(1, steps + 1):
            t = step / steps
            shares = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3)
            self._lineTo((sum(share * x for share, (x, _) in zip(shares, controls)),
                          sum(share * y for share, (_, y) in zip(shares, controls))))

    def _closePath(self) -> None:
        self._lineTo(self.lines[-1][0])


def trace(path: str, width: float, is_filled: bool = False) -> list[Stroke]:
    """The strokes of an SVG path."""
    pen = FlatteningPen()
    parse_path(path, pen)
    return [Stroke(tuple(line), width, is_filled) for line in pen.lines]


def bounds(lines: list) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of some lists of points."""
    xs, ys = zip(*(point for line in lines for point in line))
    return min(xs), min(ys), max(xs), max(ys)


def outline(strokes: list[Stroke]) -> list[Contour]:
    """The edges of the ink, with no overlaps."""
    union = pyclipper.Pyclipper()
    for stroke in strokes:
        pen = pyclipper.PyclipperOffset(arc_tolerance=TOLERANCE * GRID)
        pen.AddPath([(round(x * GRID), round(y * GRID)) for x, y in stroke.points],
                    pyclipper.JT_ROUND,
                    pyclipper.ET_CLOSEDPOLYGON if stroke.is_filled else pyclipper.ET_OPENROUND)
        union.AddPaths(pen.Execute(stroke.width / 2 * GRID), pyclipper.PT_SUBJECT)
    merged = union.Execute(pyclipper.CT_UNION, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return [[(x / GRID, y / GRID) for x, y in contour]
            for contour in pyclipper.CleanPolygons(merged, TOLERANCE * GRID / 3) if contour]
