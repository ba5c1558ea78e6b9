"""Timber, lamps, flags and cogs, which several sets of props share."""
import math
from random import Random

from .svg import (Art, Point, at, disc, glow, line, mix, path, polar, rect, ring, through, wave)

WOOD = '#96684a'
BRASS = '#c9a060'
IRON = '#565470'
LAMP = '#ffd98a'
FLAGS = '#e87868', '#f8e6c0', '#58b4c4', '#f0b860', '#8cc47c'


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, '#fff0d8', share)


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, '#241c3c', share)


def beam(start: Point, end: Point, width: float, colour: str = WOOD) -> str:
    length, half = math.dist(start, end), width / 2
    grain = ''.join(f'M{x} {half * 0.35 * wave(x / 47)}h{min(19, length - x - 3)}'
                    for x in range(5, int(length) - 6, 31))
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return at(*start, [rect(0, -half, length, width, colour),
                       rect(0, -half, length, width * 0.2, lighter(colour, 0.16)),
                       rect(0, half * 0.55, length, half * 0.45, darker(colour)),
                       line(grain, darker(colour), 0.7)], turn=turn)


def lantern(x: float, y: float, reach: float, light: str = LAMP, strength: float = 0.6) -> str:
    return at(x, y, [glow(0, 0, reach, light, strength), path('M-5-6H5L4 7H-4z', light),
                     rect(-1.5, -3, 3, 7, '#fffbea', 1.5), line('M-5-6-4 7H4L5-6', IRON, 1.1),
                     path('M-7-6 0-12 7-6zM-3 7H3L0 11z', IRON)])


def ribbon(length: float, width: float, phase: float, colour: str, ripple: float = 5) -> Art:
    """A tapering flag that streams to the right of the origin."""
    def edge(side: float) -> list[Point]:
        return [(length * n / 24, ripple * (n / 24) ** 0.6 * wave(n * length / 1700 - phase) +
                 side * width * (1 - n / 25)) for n in range(25)]

    return [path(through(edge(-0.5) + edge(0.5)[::-1]), colour),
            path(through(edge(0.15) + edge(0.5)[::-1]), darker(colour, 0.18))]


def bunting(start: Point, end: Point, sag: float, phase: float = 0,
            colours: tuple[str, ...] = FLAGS) -> Art:
    def along(share: float) -> Point:
        return (start[0] + (end[0] - start[0]) * share,
                start[1] + (end[1] - start[1]) * share + sag * 4 * share * (1 - share))

    count = int(math.dist(start, end) / 15)
    yield line(through(along(n / 20) for n in range(21)), '#d8c4a4', 1)
    for i in range(1, count):
        yield at(*along(i / count), path('M-5 0H5L0 13z', colours[i % len(colours)]),
                 turn=12 * wave(phase + i * 0.3))


def cog(radius: float, teeth: int, spokes: int, colour: str, trim: str = IRON) -> Art:
    """About the origin. `radius` reaches the tips of its teeth."""
    rim, thick = radius - 9, 5 + radius * 0.12
    yield [at(0, 0, rect(rim - 3, -4, 12, 8, lighter(colour, 0.1), 2), turn=360 * i / teeth)
           for i in range(teeth)]
    yield [beam((0, 0), polar(rim - 3, 360 * i / spokes), thick * 0.8, darker(colour, 0.14))
           for i in range(spokes)]
    if radius > 70:
        yield ring(0, 0, radius * 0.45, darker(colour, 0.08), thick * 0.5)
    yield [ring(0, 0, rim - thick / 2, colour, thick),
           ring(0, 0, rim - 1, lighter(colour, 0.14), 2),
           ring(0, 0, rim - thick, darker(colour), 2)]
    for i in range(spokes):
        yield at(0, 0, [rect(rim - thick, -4, thick, 8, trim, 1),
                        disc(rim - thick / 2, 0, 1.5, lighter(trim))], turn=360 * i / spokes)
    yield [disc(0, 0, thick * 1.15, trim), ring(0, 0, thick * 0.9, lighter(trim, 0.15), 1),
           rect(-thick / 2.4, -thick / 2.4, thick / 1.2, thick / 1.2, darker(trim), 1)]


def masonry(rng: Random, left: float, top: float, width: float, height: float, colour: str,
            size: int = 16) -> Art:
    """Odd stones picked out on a wall."""
    for row, y in enumerate(range(int(top), int(top + height), size // 2)):
        for x in range(int(left), int(left + width), size):
            if rng.random() < 0.4:
                yield rect(x + row % 2 * size / 2, y, size - 1.5, size / 2 - 1.5,
                           rng.choice((lighter(colour, 0.14), darker(colour, 0.16))), 1.5)


def sail(length: float, is_torn: bool, wood: str = WOOD, cloth: str = '#eadcc4') -> Art:
    """A windmill's, along the x axis."""
    start, wide = length * 0.22, length * 0.22
    torn = f'M{start} 0H{length * 0.8}l-9 {wide * 0.4} -12-4 2 {wide * 0.5} -15-8 -9 11H{start}z'
    yield path(torn, cloth) if is_torn else rect(start, 0, length - start, wide, cloth)
    yield line(''.join(f'M{x} 0v{wide}' for x in range(int(start), int(length), 12)) +
               f'M{start} {wide}H{length * (0.7 if is_torn else 1)}M{start} {wide / 2}H{length}',
               wood, 1.4)
    yield beam((0, 0), (length, 0), 5, wood)
