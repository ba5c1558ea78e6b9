"""Makes a shop's tileset from a few drawings: its ground with slopes, a back wall and windows."""
from collections.abc import Callable
from typing import NamedTuple

from ..output import CELL, Joins, Tiles, all_joins, box_joins
from ..svg import (INK, Art, at, clipped, disc, element, inked, line, mirrored, path, rect, reused)
from .shop_parts import lit, shaded

# How far down its cell each slope's surface is, on the left and on the right.
SLOPES = {'slope_up': (40, 0), 'slope_down': (0, 40), 'slope_up_low': (40, 20),
          'slope_up_high': (20, 0), 'slope_down_high': (0, 20), 'slope_down_low': (20, 40)}
GROUND_VARIANTS = 6
WALL_VARIANTS = 4


class Ground(NamedTuple):
    """Each drawing covers a cell from its top left. Those with a number have variants."""
    name: str
    fill: Callable[[int], Art]
    top: Callable[[int], Art]
    left_side: Callable[[], Art]
    underside: Callable[[], Art]
    corner: Callable[[], Art]  # About the origin, for where two edges meet in a hollow.


class Wall(NamedTuple):
    name: str
    window: str
    fill: Callable[[int], Art]
    frame: str
    bars: str  # The path of a window's bars in one cell.


def ground_tile(ground: Ground, joins: Joins, variant: int) -> Art:
    def art() -> Art:
        yield reused(ground.fill(variant))
        side = reused(ground.left_side())
        yield [side * (not joins.left), at(CELL, 0, mirrored(side)) * (not joins.right)]
        if not joins.down:
            yield reused(ground.underside())
        if not joins.up:
            yield reused(ground.top(variant))
        for x, y in joins.inner_corners():
            yield at(x, y, [reused(ground.corner()), disc(0, 0, 2.5, INK)])

    return [clipped(joins.body(INK, 4), art()), inked(joins.body('none', 4))]


def slope_tile(ground: Ground, left: int, right: int) -> Art:
    """The surface crosses the cell's sides at these heights, which may be above it."""
    def sheared(art: Art) -> str:
        return element('g', art, transform=f'matrix(1 {(right - left) / CELL:g} 0 1 0 {left})')

    width = 2.5 * (1.3 if abs(right - left) == CELL else 1.1)
    return [clipped(path(f'M0 {left}L{CELL} {right}V80H0z', ''), reused(ground.fill(0))),
            sheared([reused(ground.top(0)), rect(-1, 0, CELL + 2, width, INK)])]


def frame(joins: Joins, colour: str, width: float) -> Art:
    """Along the open sides. It is dim all round, so that it is not taken for a ledge."""
    sides = joins.up, joins.right, joins.down, joins.left
    edge = [rect(-20, -20, CELL, width + 2, shaded(colour, 0.3)),
            rect(-20, -20, CELL, width, colour),
            disc(0, width / 2 - 20, 1.2, lit(colour, 0.12))]
    yield [at(20, 20, edge, turn=90 * i) for i, joined in enumerate(sides) if not joined]
    yield [rect(x - width, y - width, width * 2, width * 2, colour)
           for x, y in joins.inner_corners()]


def window_tile(wall: Wall, joins: Joins) -> Art:
    """Clear, so that the backdrop shows. Its top corners are rounded."""
    left, top, right = (-80 if joined else 4 for joined in (joins.left, joins.up, joins.right))
    bottom = 120 if joins.down else 36
    corner = 36 if joins.left or joins.right else 16
    end = CELL - right
    pane = (f'M{left} {bottom}V{top + corner}a{corner} {corner} 0 0 1 {corner} {-corner}'
            f'H{end - corner}a{corner} {corner} 0 0 1 {corner} {corner}V{bottom}z')
    outside = element('path', d=f'M-90-90H130V130H-90z{pane}', clip_rule='evenodd')
    return [line(wall.bars, shaded(wall.frame), 1.6), clipped(outside, reused(wall.fill(0))),
            line(pane, shaded(wall.frame, 0.3), 8), line(pane, wall.frame, 5)]


def shop_tiles(name: str, ground: Ground, wall: Wall,
               draw: Callable[[Ground, Joins, int], Art] = ground_tile,
               draw_slope: Callable[[Ground, int, int], Art] = slope_tile) -> Tiles:
    """The ground has no style, so it draws a map's plain `solid`."""
    tiles = Tiles(name)
    tiles.add_blob(ground.name, all_joins(), lambda joins, i: draw(ground, joins, i),
                   GROUND_VARIANTS, 'solid')
    for slope, (left, right) in SLOPES.items():
        tiles.add(draw_slope(ground, left, right), slope)
        tiles.add(draw_slope(ground, left - CELL, right - CELL), 'solid', under=slope)
    tiles.add_blob(wall.name, all_joins(),
                   lambda joins, i: [reused(wall.fill(i)), frame(joins, wall.frame, 7)],
                   WALL_VARIANTS, decor=wall.name)
    tiles.add_blob(wall.window, box_joins(), lambda joins, _: window_tile(wall, joins), 1,
                   decor=wall.window)
    return tiles
