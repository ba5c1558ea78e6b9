"""Ducts and lattice girders for the open air, and the hot pipes and barbs that line them."""
from ..output import CELL, Joins, Tiles, all_joins
from ..svg import INK, Art, at, clipped, disc, downward, inked, line, oval, path, rect
from .shop_parts import lit, rivets, shaded

tiles = Tiles('ducts')
COPPER = '#c07040'
STEEL = '#586c80'
DARK = '#232838'


def edged(joins: Joins, inside: Art, edge: Art, colour: str, radius: float) -> Art:
    """`edge` is drawn for the top, about the cell's middle, and turned to each open side."""
    body = joins.body(DARK, radius)
    art = [inside, [at(20, 20, edge, turn=90 * i) for i in (1, 3, 2, 0) if not joins[2 * i]],
           [[disc(x, y, 10, colour), disc(x, y, 2.5, INK)] for x, y in joins.inner_corners()]]
    return [body, clipped(body, art), inked(joins.body('none', radius))]


def duct(joins: Joins, variant: int) -> Art:
    """A bundle of pipes, which run along its length."""
    tone = '#4c5868'
    pipes = [[rect(-20, y + 0.6, CELL, 12, tone), rect(-20, y + 2.4, CELL, 2.2, lit(tone, 0.35)),
              rect(-20, y + 9, CELL, 3.6, shaded(tone, 0.3)),
              rect(i * 8 - 11, y, 6, 13.3, shaded(COPPER, 0.2), 1.5) * (variant == i + 1)]
             for i, y in enumerate((-20, -6.67, 6.67))]
    is_upright = joins.up and joins.down and not (joins.left or joins.right)
    edge = [rect(-20, -20, CELL, 11.5, DARK),
            rect(-20, -20, CELL, 10, downward(COPPER, '#ffd8b0', COPPER, shaded(COPPER, 0.5))),
            rect(-3, -20, 6, 11.5, downward(STEEL, '#d8e4ec', STEEL, DARK), 1)]
    return edged(joins, at(20, 20, pipes, turn=90 * is_upright), edge, COPPER, 9)


def lattice(joins: Joins, _: int) -> Art:
    web = [line('M0 0 40 40M40 0 0 40', shaded(STEEL, 0.25), 5),
           rect(14, 14, 12, 12, shaded(STEEL, 0.1), 2), rivets([(20, 20)], STEEL)]
    edge = [rect(-20, -20, CELL, 11.5, INK), rect(-20, -20, CELL, 10, STEEL),
            rect(-20, -18, CELL, 2.4, lit(STEEL, 0.5)), rivets([(-10, -13), (10, -13)], STEEL, 1.1)]
    return edged(joins, web, edge, STEEL, 3)


def hot_pipe(variant: int) -> Art:
    for i, x in enumerate((7, 20, 33)):
        flame = 'M0 0C-9-2-5-10-2-13L1-21Q2-14 5-10Q8-2 0 0z'
        yield at(x, 32, [inked(path(flame, '#f03858'), 1.6),
                         at(0, -1, path(flame, '#ffe0a0'), 0.52)],
                 0.82 + 0.16 * ((i + variant) % 2))
    yield [inked(rect(-5, 30, 50, 10, downward('#ffc080', '#f04848', '#a82048')), 2),
           inked(rect(17, 28.5, 6, 12, '#c83850', 1.5), 1.4) * (variant == 0)]


def barbs() -> Art:
    yield [[line(d, INK, 3.6), line(d, '#b8c0d0', 1.3)] for x in (0, 20, 40)
           for d in [f'M{x} 23a8 8 0 1 0 .1 0']]
    barb = 'M-5.5 0-3-9-7-11-2-13 0-23 2-13 7-11 3-9 5.5 0z'
    for x in 10, 30:
        yield at(x, 37, [inked(path(barb, '#f04880'), 1.6), oval(0, -11, 1, 6, '#ffe4ec')])
    yield [inked(rect(-5, 35, 50, 6, '#f8c838'), 1.6),
           [path(f'M{x} 40l4-5h5l-4 5z', INK) for x in range(0, CELL, 10)]]


tiles.add_wangset('duct', all_joins(), duct, 4)
tiles.add_wangset('lattice', all_joins(), lattice)
for number in range(2):
    tiles.add(hot_pipe(number), 'spikes', style='hot')
tiles.add(barbs(), 'spikes', style='barbed')
