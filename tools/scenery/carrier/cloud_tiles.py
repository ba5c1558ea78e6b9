"""The tileset of the thunderhead: cloud that is solid, and St Elmo's fire for its spikes."""
from random import Random

from ..foundry.shop_tiles import Ground, Wall, shop_tiles
from ..output import CELL, Joins
from ..svg import (INK, Art, at, clipped, downward, element, inked, line, mix, path, rect,
                   reused)
from .fittings import add_fittings

DARK = '#1c1434'
RIM = '#d8c8ff'
VIOLET = '#7858c0'
ACID = '#a8f830'
HAZE = '#3c2c64'
# From the edge inward: how deep each band starts, and its colour.
BANDS = ((0, INK), (2.4, RIM), (5, VIOLET), (10, mix(VIOLET, DARK, 0.5)),
         (18, mix(VIOLET, DARK, 0.8)), (26, DARK))
# The widths of the puffs along one side of a cell, and how deep the clefts between them are.
PUFFS = (40,), (16, 24), (40,), (26, 14), (40,), (20, 20)
CLEFT = 7


def curls(variant: int, colour: str, curl: str) -> Art:
    rng = Random(variant)
    x, y = rng.randint(3, 12), rng.randint(14, 32)
    return [rect(0, 0, CELL, CELL, colour),
            line(f'M{x} {y}a7 7 0 0 1 11-5a8 8 0 0 1 14 4', curl, 2) * (variant in (1, 3))]


def scallops(variant: int, depth: float) -> str:
    """All that is further in than a band's edge. The inner bands have puffs of their own."""
    puffs = ''.join(f'c{wide * 0.2} {-rise} {wide * 0.8} {-rise} {wide} 0'
                    for wide in PUFFS[(variant + (depth > 9) * int(depth / 6)) % 6]
                    for rise in [CLEFT * (0.85 + wide / 84)])
    return f'M-9 {depth + CLEFT}H0{puffs}H49V99H-9z'


def cloud_tile(ground: Ground, joins: Joins, variant: int) -> Art:
    sides = joins.up, joins.right, joins.down, joins.left
    if all(joins):
        yield reused(ground.fill(variant))
        return
    for depth, colour in BANDS:
        left, top, right, bottom = (-CELL if joined else depth for joined in
                                    (joins.left, joins.up, joins.right, joins.down))
        if max(left + right, top + bottom) >= CELL:
            break
        band = rect(left, top, CELL - left - right, CELL - top - bottom, colour, max(24 - depth, 6))
        for i in (i for i in range(4) if not sides[i]):
            band = clipped(element('path', d=scallops(variant + i, depth),
                                   transform=f'rotate({90 * i} 20 20)'), band)
        hollows = ''.join(f'M{x - reach} {y}a{reach} {reach} 0 1 0 0-.01z'
                          for x, y in joins.inner_corners() for reach in [depth + CLEFT])
        yield clipped(element('path', d=f'M-50-50H90V90H-50z{hollows}', clip_rule='evenodd'), band)


def cloud_slope(ground: Ground, left: int, right: int) -> Art:
    top = Joins(*[True] * 8)._replace(up=False, up_left=False, up_right=False)
    return element('g', cloud_tile(ground, top, 1),
                   transform=f'matrix(1 {(right - left) / CELL:g} 0 1 0 {left})')


def elmos_fire(variant: int) -> Art:
    flame = 'M-6 0-7-9-3-7-4-17-1-14 1-27 4-13 6-16 5-6 8-8 6 0z'
    yield rect(0, 6, CELL, 34, downward((0, ACID, 0), (1, ACID, 0.4)))
    for i, x in enumerate((7, 20, 33)):
        yield at(x, 40, [inked(path(flame, ACID), 1.6), at(0, 0, path(flame, '#ffffff'), 0.5)],
                 0.8 + 0.22 * ((i + variant) % 2))
    yield line('M0 38.5l7-1.5 6 2 7-2 7 2 6-2 7 1.5', '#f0ffc8', 2.4)


tiles = add_fittings(shop_tiles(
    'thunderhead',
    Ground('cloud', lambda i: curls(i, DARK, mix(VIOLET, DARK, 0.8)), str, str, str, str),
    Wall('cloud_wall', 'cloud_window', lambda i: curls(i, HAZE, mix(HAZE, VIOLET, 0.2)),
         mix(HAZE, VIOLET, 0.15), ''), cloud_tile, cloud_slope), '#d88850', elmos_fire)
