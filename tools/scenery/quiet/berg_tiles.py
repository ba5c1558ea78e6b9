"""The tilesets of floating bergs. Snow is white and lumpy, and slippery ice is aqua and sheer."""
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ..flagship.ship_tiles import add_wall, crate, spikes
from ..foundry.shop_parts import lit, shaded
from ..foundry.shop_tiles import GROUND_VARIANTS, SLOPES, Wall
from ..output import CELL, Joins, Tiles, all_joins
from ..svg import (INK, Art, at, clipped, disc, downward, element, inked, line, mirrored, mix, path,
                   rect, reused, through)
from .parts import BRASS, TIMBER

AQUA = '#48e8f0'
INSIDE = Joins(*[True] * 8)
# The sides of the cell under a slope that may hang free.
OPEN_SIDES = (), ('left',), ('right',), ('down',), ('left', 'down'), ('right', 'down')
# The lower edge of the snow, from the left of a cell to its right.
DRIFTS = ('c6 0 7 4 13 4s8-5 14-5 8 1 13 1', 'c4 0 5-2 9-2s5 9 11 9 6-8 11-8 5 1 9 1',
          'c8 0 12-2 18-2s7 6 12 6 6-4 10-4', 'c3 0 4 6 9 6s6-7 13-7 10 1 18 1',
          'c7 0 10 3 20 3s13-3 20-3', 'c5 0 6 3 10 3s5-4 9-4 4 8 9 8 6-7 12-7')


class Berg(NamedTuple):
    body: str
    facet: str  # Where light gets into it.
    bounce: str  # The light from below.
    snow: str
    snow_shade: str
    stone: str


Top = Callable[[Berg, int], Art]


def heart(berg: Berg, variant: int) -> Art:
    rng = Random(variant)
    x, y = rng.randint(12, 28), rng.randint(12, 28)
    yield rect(-1, -1, CELL + 2, CELL + 2, berg.body)
    if variant in (1, 4):
        yield path(f'M{x + 6} {y - 11}l-3 13-9 9 2-13z', mix(berg.body, berg.facet, 0.12))
    if variant == 2:
        yield [disc(x + dx, y + dy, size, mix(berg.body, berg.facet, 0.25))
               for dx, dy, size in ((0, 0, 1.5), (4, -6, 1), (-2, -10, 0.7))]


def teeth(variant: int, depth: float, rough: float) -> str:
    """A band along the top of a cell, whose lower edge is broken into facets."""
    rng = Random(variant * 7 + depth)
    flip = rng.choice((-1, 1))
    edge = [(x + rng.uniform(-4, 4), depth + rough * flip * side * rng.uniform(0.5, 1))
            for x, side in ((9, 1), (20, -0.6), (31, 0.8))]
    return through([(-1, -1), (-1, depth), (0, depth), *edge, (CELL, depth), (41, depth), (41, -1)])


def snow(berg: Berg, variant: int) -> Art:
    drift = f'M-1-1V13H0{DRIFTS[variant]}h1V-1z'
    return [path(teeth(variant, 31, 8), berg.facet, 0.2),
            path(teeth(variant, 23, 7), berg.facet, 0.34),
            at(0, 2.5, path(drift, shaded(berg.body, 0.2), 0.6)), path(drift, berg.snow_shade),
            at(0, -4, path(drift, berg.snow))]


def glaze(berg: Berg, variant: int) -> Art:
    x = 12 + variant * 3
    glints = f'M{x} 5h7l-7 11h-7zM{x + 10} 5h2.5l-7 11h-2.5z'
    return [rect(-1, 16, 42, 23, downward((0, AQUA, 0.5), (1, AQUA, 0))),
            rect(-1, -1, 42, 19, downward('#b0fcff', AQUA, '#18b0e0')),
            path(glints, '#ffffff', 0.7) * (variant % 2 == 0), rect(-1, -1, 42, 5.5, '#f0ffff'),
            rect(-1, 17, 42, 1.8, '#1070b8')]


def flank(berg: Berg, variant: int, light: str) -> Art:
    return [path(teeth(variant, 20, 9), light, 0.16), path(teeth(variant, 11, 6), light, 0.3),
            rect(-1, -1, 42, 6, light, opacity=0.6)]


def outline(joins: Joins) -> str:
    """Rounded at the top, and chipped at the bottom."""
    left, top, right, bottom = (-CELL if joined else 1.25
                                for joined in (joins.left, joins.up, joins.right, joins.down))
    right, bottom = CELL - right, CELL - bottom
    return (f'M{left} {top + 7}q0-7 7-7H{right - 7}q7 0 7 7V{bottom - 15}l-4 9-9 6'
            f'H{left + 13}l-9-6-4-9z')


def mass(berg: Berg, joins: Joins, variant: int) -> Art:
    yield reused(heart(berg, variant))
    side = reused(at(0, CELL, flank(berg, variant, berg.facet), turn=-90))
    yield [side * (not joins.left), at(CELL, 0, mirrored(side)) * (not joins.right)]
    if not joins.down:
        yield reused(at(CELL, CELL, flank(berg, variant, berg.bounce), turn=180))
    for x, y in joins.inner_corners():
        yield at(x, y, [[path(f'M0 {-r}L{r} 0 0 {r} {-r} 0z', berg.facet, share)
                         for r, share in ((20, 0.16), (11, 0.3), (6, 0.6))], disc(0, 0, 2.5, INK)])


def level_tile(berg: Berg, top: Top, joins: Joins, variant: int) -> Art:
    art = [mass(berg, joins, variant), reused(top(berg, variant)) * (not joins.up)]
    return [clipped(path(outline(joins), ''), art), inked(path(outline(joins), 'none'))]


def slope_tile(berg: Berg, top: Top, left: int, right: int, sides: tuple[str, ...] = ()) -> Art:
    """The surface crosses the cell's sides at these heights, which may be above it."""
    joins = INSIDE._replace(**dict.fromkeys(sides, False))
    width = 2.5 * (1.3 if abs(right - left) == CELL else 1.1)
    surface = element('g', [reused(top(berg, 0)),
                            rect(-1, -2, CELL + 2, width + 2, INK)],
                      transform=f'matrix(1 {(right - left) / CELL:g} 0 1 0 {left})')
    edge = outline(joins)
    return clipped(path(f'M0 {left}L{CELL} {right}V80H0z', ''), [
        clipped(path(edge, ''), [mass(berg, joins, 0), surface]), inked(path(edge, 'none'))])


def add_slopes(tiles: Tiles, berg: Berg, top: Top, kind: str, grounds: tuple[str, ...]) -> None:
    for name, (left, right) in SLOPES.items():
        slope = name.replace('slope', kind)
        high_side = 'left' if left < right else 'right'
        tiles.add(slope_tile(berg, top, left, right), slope)
        tiles.add(slope_tile(berg, top, left, right, (high_side,)), slope,
                  piece=f'open_{high_side}')
        for ground in grounds:
            for sides in OPEN_SIDES:
                piece = {'piece': '_'.join(('open', *sides))} if sides else {}
                tiles.add(slope_tile(berg, top, left - CELL, right - CELL, sides), ground,
                          under=slope, **piece)


def masonry(berg: Berg, joins: Joins, variant: int) -> Art:
    """The first millers' stonework, bound in brass."""
    tone = berg.stone
    art = [rect(0, 0, CELL, CELL, shaded(tone, 0.4)),
           [[rect(x + 0.8, y + 0.8, 38.4, 18.4, lit(tone, 0.06 * (y == 0)), 3),
             rect(x + 4, y + 2.4, 20, 1.5, lit(tone, 0.25), 0.7)]
            for x, y in ((0, 0), (-20, 20), (20, 20))]]
    if not joins.down:
        art += [rect(0, 31, CELL, 9, shaded(BRASS, 0.3)), rect(0, 31, CELL, 2, BRASS),
                [disc(x, 35.5, 1.2, shaded(BRASS, 0.7)) for x in (10, 30)]]
    if not joins.up:
        drift = f'M-1-1V13H0{DRIFTS[variant]}h1V-1z'
        art += [at(0, -2, path(drift, berg.snow_shade)), at(0, -5, path(drift, berg.snow))]
    return [clipped(joins.body(INK, 4), art), inked(joins.body('none', 4)),
            [disc(x, y, 2.5, INK) for x, y in joins.inner_corners()]]


def spar(berg: Berg, joins: Joins) -> Art:
    """A sail's stock, with snow along it."""
    left, right = -10 if joins.left else 1.25, 50 if joins.right else 38.75
    shape = rect(left, 1.25, right - left, 12, TIMBER, 4)
    return [path('M9 13h5l-2.5 7zM15 13h3l-1.5 4zM27 13h4l-2 5z', berg.snow_shade), shape,
            clipped(shape, [rect(0, 10, CELL, 4, shaded(TIMBER)), rect(18, 0, 5, 14, BRASS),
                            path('M0 0V6q6 3 12 1t14 0 14-1V0z', berg.snow)]),
            inked(rect(left, 1.25, right - left, 12, 'none', 4))]


def rotten_snow(berg: Berg) -> Art:
    lumps = ('M2 4q0-3 4-3H20l-3 8 4 7-8 3-11-2z', 'M23 1.5H35q4 0 4 4V17l-9 2-6-4-4-6z',
             'M3 20l10 2 4 5-3 8-9-3z', 'M17 21l6-3 6 4-1 10-7 7-3-6 2-6z', 'M32 22l6-2-2 11-5 2z')
    return [inked(path(d, berg.snow if i < 2 else berg.snow_shade), 2) for i, d in enumerate(lumps)]


def hollow(colour: str, variant: int) -> Art:
    x = 8 + 6 * variant
    return [rect(0, 0, CELL, CELL, colour),
            path(f'M{x + 9} 3l-2 19-8 15 1-20z', lit(colour, 0.06)) * (variant > 0)]


def old_boards(colour: str, variant: int) -> Art:
    return [rect(0, 0, CELL, CELL, shaded(colour, 0.2)),
            [rect(x + 0.5, 0, 12.3, CELL, colour) for x in (0, 13.33, 26.67)],
            line(f'M{5 + 13 * variant} 8v16', lit(colour, 0.14), 0.9)]


def berg_tiles(name: str, berg: Berg) -> Tiles:
    tiles = Tiles(name)
    tiles.add_blob('berg', all_joins(), lambda *tile: level_tile(berg, snow, *tile),
                   GROUND_VARIANTS, 'solid')
    tiles.add_blob('ice', all_joins(), lambda *tile: level_tile(berg, glaze, *tile), 2, 'ice')
    tiles.add_blob('masonry', all_joins(), lambda *tile: masonry(berg, *tile), 2, 'solid')
    add_slopes(tiles, berg, snow, 'slope', ('solid',))
    add_slopes(tiles, berg, glaze, 'ice', ('solid', 'ice'))
    tiles.add_run('', 'oneway', lambda joins: spar(berg, joins))
    tiles.add(spikes(berg.snow_shade), 'spikes')
    tiles.add(crate(), 'crate')
    tiles.add(rotten_snow(berg), 'crumble')
    tiles.add('', 'solid', style='unseen')
    cave, boards = mix(shaded(berg.body, 0.5), '#404868', 0.3), mix(berg.body, '#403040', 0.75)
    add_wall(tiles, Wall('ice_wall', 'ice_window', lambda i: hollow(cave, i), lit(cave, 0.1), ''))
    add_wall(tiles, Wall('mill_wall', 'mill_window', lambda i: old_boards(boards, i),
                         lit(boards, 0.1), 'M20 0V40M0 20H40'))
    return tiles


FLOES = Berg('#3458b0', '#90d0ff', '#ffb8b0', '#fffaf0', '#c8c4f0', '#8c7c94')
POLAR = Berg('#2c4490', '#88b0f8', '#c080f0', '#f0f8ff', '#a8c0f0', '#6c688c')
ORBIT = Berg('#443c88', '#c0b0ff', '#60c8ff', '#fff8f8', '#c0b0e8', '#78708c')
SETS = berg_tiles('floes', FLOES), berg_tiles('polar', POLAR), berg_tiles('orbit', ORBIT)
