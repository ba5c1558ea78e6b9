"""A sprite sheet of packed parts, and animations that pose them: see docs/sheets.md."""
from collections.abc import Iterable
from typing import NamedTuple

from .output import DETAIL, XML, Files
from .svg import Art, at, clipped, document, element, rect, text

# Left, top, right and bottom, from a pivot.
Box = tuple[int, int, int, int]


class Piece(NamedTuple):
    """In world pixels. x is the real part of `place`, and y the imaginary."""
    name: str
    place: complex
    angle: float = 0
    size: float = 1


class Part(NamedTuple):
    name: str
    box: Box
    frames: list[str]
    ticks: int
    shape: Box | None


class Motion(NamedTuple):
    name: str
    steps: list[tuple[int, list[Piece]]]
    shape: Box | None
    next: str


def edges(box: Iterable[float]) -> dict[str, int]:
    return dict(zip(('left', 'top', 'right', 'bottom'), map(round, box)))


def piece_element(piece: Piece) -> str:
    return element('piece', name=piece.name, x=round(piece.place.real), y=round(piece.place.imag),
                   angle=round(piece.angle) or '', size='' if piece.size == 1 else piece.size)


class PuppetSheet:
    """Parts are drawn in units of `unit` world pixels, and may use the ids of `includes`."""
    WIDTH = 720
    GAP = 2
    # The whole figure, for what cannot show pieces, is this many times smaller than its parts.
    SHRINK = 4

    def __init__(self, name: str, unit: int = 1, includes: str = '') -> None:
        self.name, self.unit, self.includes = name, unit, includes
        self.parts: dict[str, Part] = {}
        self.motions: list[Motion] = []

    def part(self, name: str, box: Box, *frames: Art, ticks: int = 4,
             shape: Box | None = None) -> None:
        left, top, right, bottom = (edge * self.unit for edge in box)
        self.parts[name] = Part(name, (left, top, right, bottom),
                                [at(0, 0, art, self.unit) for art in frames], ticks, shape)

    def likeness(self, box: Box, pieces: list[Piece]) -> None:
        """The picture of every frame that has pieces. `box` is in world pixels."""
        art = [at(each.place.real, each.place.imag, self.parts[each.name].frames[0], each.size,
                  each.angle) for each in pieces if each.size]
        left, top, right, bottom = (edge // self.SHRINK for edge in box)
        self.parts['likeness'] = Part('likeness', (left, top, right, bottom),
                                      [at(0, 0, art, 1 / self.SHRINK)], 1, None)

    def motion(self, name: str, steps: list[tuple[int, list[Piece]]], shape: Box | None,
               then: str = '') -> None:
        """It loops, unless it `then` goes on to another."""
        self.motions.append(Motion(name, steps, shape, then))

    def pack(self) -> dict[tuple[str, int], Box]:
        """Each frame's cell, in rows from the tallest to the shortest."""
        cells = {}
        x = y = bottom = 0
        for part in sorted(self.parts.values(), key=lambda part: part.box[1] - part.box[3]):
            width, height = part.box[2] - part.box[0], part.box[3] - part.box[1]
            for frame in range(len(part.frames)):
                if x + width > self.WIDTH:
                    x, y = 0, bottom + self.GAP
                cells[part.name, frame] = x, y, x + width, y + height
                x, bottom = x + width + self.GAP, max(bottom, y + height)
        return cells

    def animation(self, name: str, part: Part, frames: Art, shape: Box | None, then: str) -> str:
        scale = DETAIL / self.SHRINK if part.name == 'likeness' else DETAIL
        x, y = -part.box[0] * DETAIL, -part.box[1] * DETAIL
        box = element('collisionrect', **edges(
            origin + edge * scale for origin, edge in zip((x, y, x, y), shape))) if shape else ''
        return element('animation', [frames, box], name=name, canLoop='' if then else 'true',
                       next=then, shape='' if shape else 'none', scale=scale, pivotX=x, pivotY=y)

    def files(self) -> Files:
        cells = self.pack()

        def framerect(name: str, frame: int, ticks: int, pieces: Iterable[Piece] = ()) -> str:
            return element('framerect', map(piece_element, pieces),
                           **edges(edge * DETAIL for edge in cells[name, frame]),
                           delayNextFrame=ticks - 1)

        drawings = []
        for (name, frame), (x, y, _, _) in cells.items():
            left, top, right, bottom = self.parts[name].box
            drawings.append(at(x - left, y - top, clipped(
                rect(left, top, right - left, bottom - top, ''), self.parts[name].frames[frame])))
        if self.includes:
            drawings.append(element('defs', element('include', href=self.includes,
                                                    xmlns='http://www.w3.org/2001/XInclude')))
        box = 0, 0, self.WIDTH, max(cell[3] for cell in cells.values())
        yield f'assets/source/sprites/{self.name}.svg', document(self.name, drawings, box, DETAIL)

        parts = [self.animation(part.name, part, [framerect(part.name, frame, part.ticks)
                                                  for frame in range(len(part.frames))],
                                part.shape, '') for part in self.parts.values()]
        motions = [self.animation(each.name, self.parts['likeness'],
                                  [framerect('likeness', 0, *step) for step in each.steps],
                                  each.shape, each.next) for each in self.motions]
        yield f'assets/sprites/{self.name}.xml', XML + element(
            'animations', text([parts, motions]), image=f'{self.name}.png')
