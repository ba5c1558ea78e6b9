"""The blocks that follow a set's ground: sheathing, planks, spikes, crates and rotten boards."""
from collections.abc import Callable

from ..foundry.duct_tiles import edged
from ..foundry.shop_parts import lit, rivets, shaded
from ..output import CELL, Joins, Tiles, all_joins
from ..svg import INK, Art, inked, line, path, rect

PINE = '#e0a860'


def sheathing(joins: Joins, metal: str) -> Art:
    tone = shaded(metal, 0.42)
    plates = [rect(0, 0, CELL, CELL, shaded(tone, 0.35)),
              [[rect(x + 0.6, y + 0.6, 38.8, 18.8, tone, 2),
                rect(x + 3, y + 2, 22, 1.4, lit(tone, 0.14), 0.7),
                rivets([(x + 5, y + 14), (x + 35, y + 14)], tone, 1.1)]
               for x, y in ((0, 0), (-20, 20), (20, 20))]]
    edge = [rect(-20, -20, CELL, 10.5, shaded(metal, 0.7)), rect(-20, -20, CELL, 9, metal),
            rect(-20, -20, CELL, 4.6, lit(metal, 0.55)),
            rivets([(-10, -13.2), (10, -13.2)], shaded(metal), 1)]
    return edged(joins, plates, edge, metal, 6)


def gangplank(joins: Joins) -> Art:
    left, right = (-9 if joined else 1.25 for joined in (joins.left, joins.right))
    yield [inked(rect(left, 1.25, CELL - left - right, 11, PINE, 4)),
           rect(left + 2, 2.5, CELL - left - right - 4, 3.4, '#fff0c8', 1.5),
           line('M8 9h9M24 8.5h7', shaded(PINE, 0.3), 0.8)]
    for x, joined in (9, joins.left), (31, joins.right):
        if not joined:
            yield [inked(rect(x - 3, 1, 6, 14, '#c8583c', 2), 1.5),
                   line(f'M{x} 3v10', '#f0a078', 0.9)]


def pikes(variant: int) -> Art:
    for i, x in enumerate((7, 20, 33)):
        tip = 12 + 4 * ((i + variant) % 2)
        yield [inked(path(f'M{x - 2.5} 36V31L{x - 6} 29 {x} {tip} {x + 6} 29 {x + 2.5} 31V36z',
                          '#f04880'), 1.6),
               path(f'M{x - 4} 28.5 {x} {tip + 2.5}V30z', '#ffe4ec')]
    yield [inked(rect(-5, 35, 50, 7, '#8c8ca8'), 1.6), rivets([(13, 38), (27, 38)], '#c8c8d8', 1)]


def crate() -> Art:
    brace = 'M9 31 31 9'
    return [inked(rect(1.25, 1.25, 37.5, 37.5, PINE, 3)),
            rect(7.5, 7.5, 25, 25, shaded(PINE, 0.3)),
            line('M15.5 8V32M24 8V32', shaded(PINE, 0.6), 1),
            line(brace, shaded(PINE, 0.65), 8), line(brace, lit(PINE, 0.2), 5.6),
            line('M7.5 7.5h25v25h-25z', shaded(PINE, 0.65), 1.2),
            rect(3, 2.6, 34, 2, '#fff0c8', 1),
            line('M14 2l3 8-4 4 6 5-2 5 6 5-1 9M19 19l7-1', INK, 1.3),
            rivets([(x, y) for x in (5, 35) for y in (6, 35)], '#787890', 1.3)]


def rotten_boards() -> Art:
    grey = '#b89c80'
    boards = ('M1 1.5H22l-3 6 4 5H1z', 'M25 1.5H39V12.5H26l-4-5z', 'M2 15H12l3 5-3 5H2z',
              'M16 15H38V25H16l3-5z', 'M3 28H27l-4 4 2 6H6z', 'M30 28h7l-2 9H28l-1-5z')
    return [[inked(path(d, shaded(grey, i // 2 * 0.17)), 2) for i, d in enumerate(boards)],
            line('M3.5 4H18M27 4H37', '#fff0c8', 2)]


def add_fittings(tiles: Tiles, metal: str, spikes: Callable[[int], Art] = pikes) -> Tiles:
    tiles.add_blob('sheathing', all_joins(), lambda joins, _: sheathing(joins, metal), 1, 'solid')
    tiles.add_run('', 'oneway', gangplank)
    for variant in range(2):
        tiles.add(spikes(variant), 'spikes')
    tiles.add(crate(), 'crate')
    tiles.add(rotten_boards(), 'crumble')
    return tiles
