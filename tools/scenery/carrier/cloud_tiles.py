"""The tileset of the thunderhead: cloud that is solid, and St Elmo's fire for its spikes."""
from random import Random

from ..foundry.shop_tiles import Ground, Wall, shop_tiles
from ..output import CELL, Joins
from ..svg import (INK, Art, at, disc, downward, element, inked, line, mix, path, rect, reused)
from .fittings import add_fittings

DARK = '#1c1434'
RIM = '#d8c8ff'
VIOLET = '#7858c0'
ACID = '#a8f830'
HAZE = '#3c2c64'
# From the edge inward: how deep each band starts, and its colour.
BANDS = ((0, INK), (2.2, RIM), (4.6, VIOLET), (9, mix(VIOLET, DARK, 0.45)),
         (15, mix(VIOLET, DARK, 0.78)))
# Along one side of a cell: each puff's place and radius. They meet alike at the corners.
PUFFS = (((11, 14), (30, 13)), ((20, 25),), ((8, 10), (26, 18)), ((14, 18), (32, 10)),
         ((20, 25),), ((10, 13), (29, 14)))


def curls(variant: int, colour: str, curl: str) -> Art:
    rng = Random(variant)
    x, y = rng.randint(3, 12), rng.randint(14, 32)
    return [rect(0, 0, CELL, CELL, colour),
            line(f'M{x} {y}a7 7 0 0 1 11-5a8 8 0 0 1 14 4', curl, 2) * (variant in (1, 3))]


def cloud_tile(_: Ground, joins: Joins, variant: int) -> Art:
    """Each band is the same puffs, drawn smaller."""
    sides = joins.up, joins.right, joins.down, joins.left

    def band(depth: float) -> Art:
        left, top, right, bottom = (-CELL if joined else depth + 5.5 for joined in
                                    (joins.left, joins.up, joins.right, joins.down))
        yield rect(left, top, max(0, CELL - left - right), max(0, CELL - top - bottom), '', 12)
        for i in (i for i in range(4) if not sides[i]):
            is_corner = not (sides[i - 1] and sides[(i + 1) % 4])
            puffs = ((15, 15), (25, 15)) if is_corner else PUFFS[(variant + i) % 6]
            beyond = [(-10, 13)] * sides[i - 1] + [(50, 13)] * sides[(i + 1) % 4]
            yield at(20, 20, [disc(x - 20, min(radius, 19) - 20, max(0, min(radius, 19) - depth))
                              for x, radius in (*puffs, *beyond)], turn=90 * i)

    yield [element('g', band(depth), fill=colour) for depth, colour in (*BANDS, (20, DARK))]
    if all(sides):
        yield reused(curls(variant, DARK, mix(VIOLET, DARK, 0.8)))
    for x, y in joins.inner_corners():
        ends = [depth for depth, _ in BANDS[1:]] + [20]
        yield [disc(x, y, end + 3, colour) for end, (_, colour) in list(zip(ends, BANDS))[::-1]]


def slope_top(_: int) -> Art:
    return [[[rect(0, 0, CELL, depth, colour), disc(10, depth - 8, 12, colour),
              disc(30, depth - 8, 12, colour)] * (depth > 8) or rect(0, 0, CELL, depth, colour)
             for depth, colour in ((20, BANDS[4][1]), (15, BANDS[3][1]), (8, VIOLET), (5.5, RIM))]]


def elmos_fire(variant: int) -> Art:
    flame = 'M-6 0-7-9-3-7-4-17-1-14 1-27 4-13 6-16 5-6 8-8 6 0z'
    yield rect(0, 6, CELL, 34, downward((0, ACID, 0), (1, ACID, 0.4)))
    for i, x in enumerate((7, 20, 33)):
        yield at(x, 39, [inked(path(flame, ACID), 1.6), at(0, 0, path(flame, '#ffffff'), 0.5)],
                 0.8 + 0.22 * ((i + variant) % 2))
    yield line('M0 38.5l7-1.5 6 2 7-2 7 2 6-2 7 1.5', '#f0ffc8', 2.4)


tiles = add_fittings(shop_tiles(
    'thunderhead',
    Ground('cloud', lambda i: curls(i, DARK, mix(VIOLET, DARK, 0.8)), slope_top, str, str, str),
    Wall('cloud_wall', 'cloud_window', lambda i: curls(i, HAZE, mix(HAZE, VIOLET, 0.2)),
         mix(HAZE, VIOLET, 0.15), ''), cloud_tile), '#d88850', elmos_fire)
