"""The tilesets of the assembly floors, the flue, the stores and the rooftops."""
from random import Random

from ..output import CELL, Joins, box_joins
from ..svg import Art, clipped, disc, downward, inked, line, oval, path, rect
from .shop_grounds import courses, falling_light, plate, shadow, side_light
from .shop_parts import lit, rivets, shaded
from .shop_tiles import Ground, Wall, shop_tiles

ENAMEL = '#24244c'
TRIM = '#b88448'
CREAM = '#f0e0ac'
PAINTED = '#48487c'
FIREBRICK = '#33222e'
SANDSTONE = '#d8a074'
CASES = '#3a2c3a'
DEAL = '#d0ac8c'
SLATE = '#26343e'
VERDIGRIS = '#58b09c'


def panels(variant: int) -> Art:
    yield [rect(0, 0, CELL, CELL, shaded(ENAMEL, 0.4)), rect(1, 1, 38, 38, ENAMEL, 4),
           rect(4, 2, 32, 1.4, lit(ENAMEL, 0.08), 1),
           rivets([(x, y) for x in (6, 34) for y in (7, 34)], shaded(ENAMEL, 0.25), 1.1)]
    yield ('', rect(10, 11, 20, 19, shaded(ENAMEL, 0.2), 3), '',
           line('M12 15h16M12 20h16M12 25h16', shaded(ENAMEL, 0.4), 2), '',
           line('M10 27 24 12M17 28l8-8', lit(ENAMEL, 0.04), 2))[variant]


def chequer(_: int) -> Art:
    yield [falling_light(22, TRIM, 0.45), shadow(25), rect(0, 0, CELL, 25, shaded(TRIM, 0.25))]
    yield [rect(x + row * 5, 12 + row * 5, 5, 5, lit(TRIM, 0.35))
           for row in (0, 1) for x in range(0, CELL, 10)]
    yield [rect(0, 22, CELL, 3, TRIM), rect(0, 0, CELL, 12, shaded(CREAM, 0.5)),
           rect(0, 0, CELL, 10.6, CREAM), rect(0, 0, CELL, 5.6, '#fffae0')]


def pinstripe() -> Art:
    return [side_light(TRIM, 0.3), rect(0, 0, 16, CELL, shaded(ENAMEL, 0.5)),
            rect(0, 0, 14, CELL, TRIM), rect(0, 0, 6, CELL, shaded(CREAM, 0.12)),
            rivets([(10, 10), (10, 30)], TRIM, 1.3)]


def bulkhead(joins: Joins, _: int) -> Art:
    """Striped, as whatever bars the lift is."""
    stripes = line('M-20 20 20-20M-10 50 50-10M20 60 60 20', '#30284c', 13)
    return [clipped(joins.body('', 4), [rect(0, 0, CELL, CELL, '#f0b838'), stripes,
                                        rect(0, 0, CELL, 6, '#fffae0') * (not joins.up)]),
            inked(joins.body('none', 4))]


def cornice(colour: str, edge: str) -> Art:
    return [shadow(24), rect(0, 26, CELL, 14, shaded(colour, 0.45)),
            [rect(x, 27, 6, 6, colour, 1) for x in range(2, CELL, 10)], rect(0, 34, CELL, 6, edge)]


def worn_coping(variant: int) -> Art:
    yield [falling_light(14, '#b8603c', 0.4), shadow(17),
           rect(0, 0, CELL, 18, shaded(SANDSTONE, 0.7))]
    yield [[rect(x + 0.6, 0, 12.2, 16.5, shaded(SANDSTONE, (i + variant) % 3 * 0.09), 2),
            rect(x + 0.6, 13, 12.2, 3.5, shaded(SANDSTONE, 0.36), 1.5)]
           for i, x in enumerate((0, 13.33, 26.66))]
    yield rect(0, 0, CELL, 6, '#ffe0b4')


def headers() -> Art:
    brick = '#a85c40'
    return [side_light('#e07038', 0.3), [
        [rect(0, y, wide + 1, 10, shaded(brick, 0.7)), rect(0, y + 0.6, wide, 8.8, brick, 2),
         rect(0, y + 0.6, 5, 8.8, '#e09860')]
        for y, wide in ((0, 11), (10, 18), (20, 11), (30, 18))]]


def scorched() -> Art:
    return [rect(0, 8, CELL, 22, downward((0, '#e07038', 0), (1, '#e07038', 0.28))),
            rect(0, 27, CELL, 13, shaded(FIREBRICK)),
            [rect(x + 0.6, 28, 8.8, 12, downward('#7c4038', '#f0a058'), 2)
             for x in range(0, CELL, 10)]]


def cases(variant: int) -> Art:
    """Packing cases, stacked tight."""
    edge = lit(CASES, 0.07)
    yield [rect(0, 0, CELL, CELL, shaded(CASES, 0.5)), rect(1, 1, 38, 38, CASES, 1),
           line('M2 14H38M2 26H38', shaded(CASES, 0.3), 1)]
    yield ('', line('M5 35 35 5', edge, 4), line('M5 5 35 35', edge, 4),
           line('M20 18a6 6 0 1 0 .1 0M20 18v-5M12 12h16', lit(CASES, 0.16), 1.3), '',
           line('M15 28V13l-3 4m3-4 3 4M25 28V13l-3 4m3-4 3 4', lit(CASES, 0.14), 1.3))[variant]
    yield line('M3.5 3.5h33v33h-33z', edge, 4)


def floorboards(variant: int) -> Art:
    return [falling_light(16, '#8098e0', 0.3), shadow(19), rect(0, 0, CELL, 19, shaded(DEAL, 0.65)),
            rect(0, 12, CELL, 6, shaded(DEAL, 0.35)), rect(0, 0, CELL, 11, DEAL),
            rect(0, 0, CELL, 6, '#f0f4ff'), line(f'M{6 + variant * 5} 6v5', shaded(DEAL, 0.5), 1),
            rivets([(10, 15), (30, 15)], shaded(DEAL, 0.3), 1)]


def upright(colour: str, edge: str) -> Art:
    return [side_light(colour, 0.25), rect(0, 0, 13, CELL, shaded(colour, 0.7)),
            rect(0, 0, 11.5, CELL, colour), rect(0, 0, 4.4, CELL, edge),
            [oval(8, y, 1.2, 2.4, shaded(colour, 0.55)) for y in (7, 20, 33)]]


def boards(variant: int) -> Art:
    rng = Random(variant)
    colour = '#48507c'
    yield rect(0, 0, CELL, CELL, colour)
    yield [[rect(x, 0, 1.2, CELL, shaded(colour, 0.2)),
            line(f'M{x + rng.randint(4, 10)} {rng.randint(2, 20)}v14', shaded(colour, 0.08), 1)]
           for x in (0, 13.33, 26.66)]


def copper_tiles(_: int) -> Art:
    for y, shift, dim in (22, 0, 0.5), (14, 5, 0.3), (6, 0, 0.08):
        yield [[disc(x + shift, y + 2, 6, shaded(SLATE, 0.4)),
                path(f'M{x + shift - 4.6} {y - 7}v7a4.6 5.6 0 0 0 9.2 0v-7z',
                     shaded(VERDIGRIS, dim))]
               for x in range(0, 41, 10)]
    yield [rect(0, 0, CELL, 7.6, shaded(VERDIGRIS, 0.5)), rect(0, 0, CELL, 6.4, '#ecf4c8')]


assembly = shop_tiles(
    'assembly',
    Ground('enamel', panels, chequer, pinstripe, lambda: cornice(TRIM, shaded(CREAM, 0.2)),
           lambda: plate(TRIM)),
    Wall('painted_wall', 'shop_glazing', lambda i: courses(i, PAINTED, 10, 0.03, 0.03), '#5c5c94',
         'M0 0V40M20 0V40M40 0V40M0 0H40M0 40H40'))
assembly.add_wangset('bulkhead', box_joins(), bulkhead)
flue = shop_tiles(
    'flue',
    Ground('firebrick', lambda i: courses(i, FIREBRICK, 10, 0.13, 0.05), worn_coping, headers,
           scorched, lambda: plate('#84584c')),
    Wall('sooty_wall', 'flue_grating', lambda i: courses(i, '#4c3844', 10, 0.05, 0.02), '#5c4650',
         'M10 0V40M30 0V40'))
stores = shop_tiles(
    'stores',
    Ground('cases', cases, floorboards, lambda: upright('#7884b0', '#c8d4f8'),
           lambda: cornice('#7884b0', '#a0acd8'), lambda: plate('#7884b0')),
    Wall('boarding', 'wire_cage', boards, '#58608c', 'M20 0 40 20 20 40 0 20zM0 0 40 40M40 0 0 40'))
rooftops = shop_tiles(
    'rooftops',
    Ground('roofing', lambda i: courses(i, SLATE, 10, 0.12, 0.05), copper_tiles,
           lambda: upright('#5c7870', '#c8cc90'), lambda: cornice('#5c7870', '#8c9c78'),
           lambda: plate('#5c7870')),
    Wall('gable', 'loft_window', lambda i: courses(i, '#4c6058', 10, 0.04, 0.02), '#5c7060',
         'M0 0V40M40 0V40M0 20H40'))
