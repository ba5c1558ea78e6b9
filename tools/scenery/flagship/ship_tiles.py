"""What every tileset of the flagship has: ground, slopes, planks, spikes, crates and walls."""
from collections.abc import Callable

from ..foundry.shop_parts import lit, rivets, shaded
from ..foundry.shop_tiles import (GROUND_VARIANTS, SLOPES, Ground, Wall, frame, ground_tile,
                                  slope_tile, window_tile)
from ..output import CELL, Joins, Tiles, all_joins, box_joins
from ..svg import INK, Art, at, clipped, disc, inked, line, path, rect, reused

WALL_VARIANTS = 3


def spikes(socket: str) -> Art:
    """Flips turn them to the other three sides."""
    blade = 'M-10 35Q-5 22 0 5.5Q5 22 10 35z'
    steel = [path(blade, '#fff4f8'), rect(0, 0, 10, 35, '#f8b8d0'),
             path('M-10 35V28L0 23 10 28v7z', '#ff4884'), path('M0 35V23L10 28v7z', '#d02c6c')]
    yield [at(x, 0, [line(blade, INK, 3.6), clipped(path(blade, ''), steel), line(blade, INK, 1)])
           for x in (10, 30)]
    yield [rect(0, 32.5, CELL, 7.5, INK), rect(0, 34.5, CELL, 4, socket),
           [disc(x, 36.5, 1.2, INK) for x in (10, 30)]]


def crate() -> Art:
    """Pale, thin and split, unlike any ground."""
    pine = '#e0a860'
    yield rect(2, 2, 36, 36, '#50302c')
    yield [rect(x, 3, 7.4, 34, shaded(pine, 0.2)) for x in (3.5, 12, 20.5, 29)]
    yield [line('M7 33 33 7', '#50302c', 8.5), line('M7 33 33 7', pine, 6)]
    yield [[rect(2, y - 1, 36, 9, '#50302c'), rect(2, y, 36, 7, pine),
            rect(2, y, 36, 2, lit(pine, 0.55)), disc(6.5, y + 4, 1.1, INK),
            disc(33.5, y + 4, 1.1, INK)] for y in (2, 31)]
    yield [line('M17 2l3 8-5 5 7 5-3 6 5 5M15 15l-5 1M22 20l6 1', INK, 1.5),
           inked(rect(1.25, 1.25, 37.5, 37.5, 'none', 2.5))]


def plank(joins: Joins, colour: str, band: str) -> Art:
    left, right = -10 if joins.left else 1.25, 50 if joins.right else 38.75
    shape = rect(left, 1.25, right - left, 11, colour, 3)
    yield [inked(at(20, 12, path(f'M{side * 14} 0v9q0-7 {-side * 12}-9z', shaded(band))), 2)
           for side, joined in ((-1, joins.left), (1, joins.right)) if not joined]
    yield [shape, clipped(shape, [rect(0, 0, CELL, 5.5, lit(colour, 0.7)),
                                  rect(0, 9, CELL, 4, shaded(colour)), rect(17, 0, 6, 13, band),
                                  disc(20, 7, 1.1, INK)]),
           inked(rect(left, 1.25, right - left, 11, 'none', 3))]


def stanchion(colour: str) -> Art:
    return [rect(16, 0, 8, CELL, colour), rect(21, 0, 3, CELL, shaded(colour)),
            rect(14.5, 17, 11, 6, lit(colour, 0.08), 1.5), rivets([(20, 20)], colour, 1)]


def add_wall(tiles: Tiles, wall: Wall) -> None:
    tiles.add_blob(wall.name, all_joins(),
                   lambda joins, i: [reused(wall.fill(i)), frame(joins, wall.frame, 7)],
                   WALL_VARIANTS, decor=wall.name)
    tiles.add_blob(wall.window, box_joins(), lambda joins, _: window_tile(wall, joins), 1,
                   decor=wall.window)


def add_styled_ground(tiles: Tiles, ground: Ground) -> None:
    tiles.add_wangset(ground.name, all_joins(), lambda joins, i: ground_tile(ground, joins, i), 4)


def ship_tiles(name: str, ground: Ground, wall: Wall, board: str, metal: str,
               draw: Callable[[Ground, Joins, int], Art] = ground_tile) -> Tiles:
    """The ground has no style, so it draws a map's plain `solid`."""
    tiles = Tiles(name)
    tiles.add_blob(ground.name, all_joins(), lambda joins, i: draw(ground, joins, i),
                   GROUND_VARIANTS, 'solid')
    for slope, (left, right) in SLOPES.items():
        tiles.add(slope_tile(ground, left, right), slope)
        tiles.add(slope_tile(ground, left - CELL, right - CELL), 'solid', under=slope)
    tiles.add_run('', 'oneway', lambda joins: plank(joins, board, metal))
    tiles.add(spikes(metal), 'spikes')
    tiles.add(crate(), 'crate')
    tiles.add(stanchion(shaded(wall.frame, 0.15)), decor='stanchion')
    add_wall(tiles, wall)
    return tiles
