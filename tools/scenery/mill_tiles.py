"""The inside of the great mill: half-timbered terrain, and the dim walls behind it."""
from random import Random

from .output import CELL, Joins, Tiles, all_joins
from .parts import beam, darker
from .svg import INK, Art, at, clipped, disc, inked, line, oval, path, rect

tiles = Tiles('mill')
OAK = '#a8683c'
PLASTER = '#b89470'
WALL = '#54424c'
DIM_OAK = '#402e3c'


def timber(joins: Joins, variant: int) -> Art:
    frame = '#8c6248'

    def art() -> Art:
        yield rect(0, 3, CELL, 3, INK, 0, 0.1)
        yield (beam((20, 0), (20, CELL), 6, frame), beam((2, CELL), (38, 0), 5, frame),
               beam((2, 0), (38, CELL), 5, frame), line('M10 12l5 6-2 5 6 6', '#9c7c60', 0.8),
               [rect(x, y, 10, 4.5, '#a87458', 1) for x, y in ((9, 16), (20, 16), (14, 21.5))],
               oval(18, 24, 9, 4, '#c09c78'))[variant]
        yield [beam((0, y), (CELL, y), 6, frame) for y in (0, CELL)]
        yield [rect(x - 11, y - 11, 22, 22, OAK) for x, y in joins.inner_corners()]
        if not joins.left:
            yield beam((6, CELL), (6, 0), 10, OAK)
        if not joins.right:
            yield beam((34, CELL), (34, 0), 10, OAK)
        if not joins.down:
            yield [beam((0, 34), (CELL, 34), 10, darker(OAK, 0.15)), disc(20, 33, 1.3, INK, 0.6)]
        if not joins.up:
            yield [rect(0, 14, CELL, 7, INK, 0, 0.2), rect(15, 14, 10, 8, darker(OAK), 1),
                   beam((0, 13), (CELL, 13), 8, OAK), beam((0, 5.5), (CELL, 5.5), 8, '#eab468'),
                   line('M30 2v7', darker(OAK), 0.8)]
        yield [disc(x, y, 2.5, INK) for x, y in joins.inner_corners()]

    body = joins.body(PLASTER, 3)
    return [body, clipped(body, art()), inked(joins.body('none', 3))]


def plaster(variant: int) -> Art:
    rng = Random(variant)
    yield rect(0, 0, CELL, CELL, WALL)
    yield [oval(rng.uniform(11, 29), rng.uniform(6, 34), rng.uniform(5, 10), rng.uniform(2, 5),
                rng.choice(('#584650', '#503f4a'))) for _ in range(3)]
    if variant == 6:
        yield [rect(x, y, 11, 5, '#654a4e', 1) for x, y in ((6, 12), (18, 12), (12, 18), (24, 18))]
    if variant == 7:
        yield line('M12 6l6 8-3 7 7 9M18 14l7 1', '#463642', 0.8)


def pillar() -> Art:
    return [rect(8, 0, 28, CELL, INK, 0, 0.18), beam((18, CELL), (18, 0), 18, '#5e4040')]


def girder() -> Art:
    return [rect(0, 12, CELL, 22, INK, 0, 0.18), beam((0, 18), (CELL, 18), 16, '#5e4040')]


def drive_shaft() -> Art:
    return [beam((20, CELL), (20, 0), 12, '#7c5844'), rect(12, 17, 16, 5, '#565470', 1),
            at(20, 19.5, path('M-4-1h2v2h-2zM2-1h2v2H2z', '#8c88a0'))]


tiles.add_wangset('timber', all_joins(), timber, 6)
for number in range(8):
    tiles.add(plaster(number), decor='plaster')
tiles.add(pillar(), decor='pillar')
tiles.add(girder(), decor='girder')
tiles.add(drive_shaft(), decor='axle')
