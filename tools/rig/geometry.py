"""Points and placements. As in SVG, y points down and angles are degrees clockwise."""

import math
import re
from dataclasses import dataclass

# x is the real part and y the imaginary, so multiplying by `rotation` turns a point.
Point = complex


def rotation(degrees: float) -> complex:
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def angle_of(vector: Point) -> float:
    return math.degrees(math.atan2(vector.imag, vector.real))


@dataclass(frozen=True)
class Placement:
    """Scales, then rotates, then moves to `at`."""

    at: Point = 0j
    angle: float = 0
    scale_x: float = 1
    scale_y: float = 1

    def apply(self, point: Point) -> Point:
        scaled = Point(point.real * self.scale_x, point.imag * self.scale_y)
        return self.at + scaled * rotation(self.angle)

    def invert(self, point: Point) -> Point:
        scaled = (point - self.at) / rotation(self.angle)
        return Point(scaled.real / self.scale_x, scaled.imag / self.scale_y)


def _apply_function(name: str, numbers: list[float], point: Point) -> Point:
    match name, numbers:
        case "translate", [x]:
            return point + x
        case "translate", [x, y]:
            return point + Point(x, y)
        case "scale", [factor]:
            return point * factor
        case "scale", [x, y]:
            return Point(point.real * x, point.imag * y)
        case "rotate", [angle]:
            return point * rotation(angle)
        case "rotate", [angle, x, y]:
            return (point - Point(x, y)) * rotation(angle) + Point(x, y)
        case "matrix", [a, b, c, d, x, y]:
            return Point(a, b) * point.real + Point(c, d) * point.imag + Point(x, y)
    raise ValueError(f"{name} with {len(numbers)} numbers is no move, rotation or scaling")


def parse_transform(text: str, origin: Point) -> Placement:
    """Where an SVG transform puts a shape at `origin`. Raises ValueError with the cause."""
    function = re.compile(r"(\w+)\s*\(([^()]*)\)")
    if function.sub("", text).replace(",", "").strip():
        raise ValueError("it is not a list of SVG transforms")
    points = [origin, origin + 1, origin + 1j]
    for name, arguments in reversed(function.findall(text)):
        numbers = [float(word) for word in re.findall(r"[-+]?(?:[eE][-+]|[^\s,+-])+", arguments)]
        points = [_apply_function(name, numbers, point) for point in points]

    at, right, down = points[0], points[1] - points[0], points[2] - points[0]
    # A mirrored shape gets a negative scale_x, and is not taken to be upside down.
    sign = math.copysign(1, (right.conjugate() * down).imag)
    angle = angle_of(right * sign)
    down /= rotation(angle)
    if not (abs(right) > 1e-6 and down.imag > 1e-6 and abs(down.real) < 1e-4):
        raise ValueError("a joint cannot be skewed or flattened")
    return Placement(at, angle, abs(right) * sign, down.imag)
