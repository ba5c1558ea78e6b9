"""Pip's workshop. The game puts the robot on its stand, the wares on its shelves and the
heliboys under its rafters."""
from random import Random

from .landscape import cloud, tree, windmill
from .output import Screen
from .parts import BRASS, IRON, WOOD, beam, bunting, cog, darker, lantern, lighter
from .svg import (Art, at, between, blurred, clipped, disc, downward, faded, glow, line, mix,
                  outward,
                  oval, path, rect, ring)

FLOOR = 338
SHELVES = 236, 314
WINDOW = 190, 222, 104


def planks(rng: Random) -> Art:
    for x in range(-30, 830, 38):
        colour = mix('#74484c', '#8c5c50', rng.random())
        yield [rect(x, -10, 38, FLOOR + 10, colour),
               rect(x, -10, 1.5, FLOOR + 10, darker(colour, 0.4))]
        for _ in range(3):
            start = f'M{x + rng.uniform(7, 32)} {rng.uniform(0, 280)}'
            yield line(f'{start}q3 20 0 {rng.uniform(30, 70)}', darker(colour), 0.8, 0.5)
    yield rect(-27, -10, 854, 200, downward((0, '#241c3c', 0.75), (1, '#241c3c', 0)))
    yield rect(-27, FLOOR, 854, 160, between(FLOOR, 490, '#b8804c', '#6c4038'))
    yield [line(f'M{x} {FLOOR}L{400 + (x - 400) * 1.7} 490', '#50302c', 1.3, 0.55)
           for x in range(-40, 860, 44)]
    yield beam((-27, FLOOR - 4), (827, FLOOR - 4), 10, darker(WOOD, 0.35))


def window(rng: Random) -> Art:
    x, y, radius = WINDOW
    white = '#ffffff', '#eef6ff', '#b4d4f0'
    yield glow(x, y, 230, '#ffe0a0', 0.5)
    yield clipped(disc(x, y, radius), [
        rect(80, 110, 220, 220, downward('#48a0e8', '#b8e4f8', '#fff4d0')),
        cloud(rng, 140, 186, 80, white), cloud(rng, 258, 214, 70, white),
        path('M80 272Q130 244 190 266T300 252V330H80z', '#a0d4a8'),
        windmill(256, 260, 1.1, '#88b8b8'), windmill(120, 260, 0.7, '#88b8b8'),
        path('M80 290Q170 268 300 296V330H80z', '#80c870'),
        tree(132, 290, 11, '#50a868', '#90d078')])
    yield [ring(x, y, radius + 5, darker(WOOD, 0.45), 17),
           ring(x, y, radius + 4, lighter(WOOD, 0.1), 11),
           ring(x, y, radius - 1, lighter(WOOD, 0.6), 1.5),
           [at(x, y, disc(radius + 4, 0, 2.2, BRASS), turn=turn) for turn in range(15, 360, 30)]]
    yield blurred(6, 6, path('M110 290H280L400 470H90z', between(290, 470, (0, '#fff0b8', 0.3),
                                                                 (1, '#fff0b8', 0))))


def stand() -> Art:
    return [oval(190, 356, 78, 11, '#241c3c', 0.4), rect(124, 340, 132, 13, darker(IRON), 0),
            oval(190, 353, 66, 9, darker(IRON)), oval(190, 340, 66, 9, lighter(IRON, 0.45)),
            oval(190, 340, 54, 6.5, lighter(IRON, 0.25)),
            [disc(190 + x, 355 - x * x / 700, 2, '#6ff3ff') for x in range(-54, 55, 18)]]


def shelves() -> Art:
    yield [rect(372, 172, 408, 162, darker(WOOD, 0.3), 6), rect(379, 179, 394, 155, '#2c5464', 3),
           glow(576, 230, 230, '#70c0b8', 0.4, 0.42)]
    yield [disc(x, y, 0.9, '#183040', 0.6) for x in range(390, 770, 14)
           for y in range(188, 330, 14)]
    for y in SHELVES:
        yield [rect(379, y + 20, 394, 9, downward((0, '#101828', 0.45), (1, '#101828', 0))),
               rect(366, y, 420, 21, darker(WOOD, 0.15), 3),
               rect(366, y, 420, 3, lighter(WOOD, 0.45), 1.5)]


def clutter() -> Art:
    yield [at(6, 150, faded(0.8, cog(56, 14, 5, darker(WOOD, 0.2)))),
           at(40, 222, faded(0.8, cog(30, 8, 4, darker(BRASS, 0.35))))]
    yield [rect(-27, 296, 96, 9, lighter(WOOD), 2), rect(52, 305, 9, 46, darker(WOOD)),
           rect(-20, 305, 72, 22, WOOD), disc(20, 316, 2.4, BRASS),
           path('M8 296V282Q8 272 20 272T32 282V296zM31 284 42 274 44 277 32 292z', '#58b4c4'),
           line('M10 276Q20 260 30 276', IRON, 2), rect(47, 287, 10, 9, '#f8e6c0', 2)]
    yield [rect(316, 300, 40, 46, WOOD, 9), line('M317 311H355M317 335H355', IRON, 3),
           [at(336 + x, 302, oval(0, -26, 5, 28, colour), turn=x * 1.6)
            for x, colour in ((-9, '#c5d2e6'), (9, '#e87868'), (0, '#f8e6c0'))],
           rect(316, 298, 40, 8, lighter(WOOD), 3)]
    for x, y, colour in (470, 352, '#58b4c4'), (640, 356, '#e87868'), (668, 350, '#8cc47c'):
        yield [oval(x, y, 13, 2.6, colour, 0.8), oval(x + 17, y + 3, 3, 1, colour, 0.8)]
    yield [oval(400, 440, 400, 46, '#883c48'), oval(400, 440, 384, 39, '#c07850'),
           oval(400, 440, 374, 35, '#883c48')]


def rafters() -> Art:
    wood = darker(WOOD, 0.25)
    yield [beam((x, 56), (x + side * 90, -20), 13, darker(wood, 0.25))
           for x in (110, 400, 690) for side in (-1, 1)]
    yield [beam((-27, 58), (827, 58), 17, wood), beam((806, -10), (806, FLOOR + 6), 24, wood),
           bunting((-20, 66), (330, 66), 16), bunting((330, 66), (796, 66), 18)]
    for x, y in (334, 196), (800, 150):
        yield [line(f'M{x} 66V{y - 10}', IRON, 1.4), lantern(x, y, 90)]


def picture() -> Art:
    rng = Random(4)
    return [planks(rng), window(rng), shelves(), clutter(), stand(), rafters(),
            rect(-27, -10, 854, 500, outward((0.75, '#1f1b33', 0), (1, '#1f1b33', 0.3)))]


screen = Screen('workshop', picture)
