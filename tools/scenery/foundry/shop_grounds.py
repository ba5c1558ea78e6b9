"""The tilesets of the stamping hall, the melt shop and the dynamo hall."""
from random import Random

from ..output import CELL
from ..svg import INK, Art, across, disc, downward, line, path, rect
from .shop_parts import lit, rivets, shaded
from .shop_tiles import Ground, Wall, shop_tiles

BLUE_BRICK = '#453f5c'
BUFF = '#e2bc84'
DIM_BRICK = '#7c5c5c'
CAST_IRON = '#2f2f46'
STEEL = '#8490b0'
SOOT = '#432a32'
BOTTLE_GREEN = '#153a3c'
COPPER = '#c87c4c'
CREAM = '#a8d4b0'
DIM_GREEN = '#2c6260'


def courses(variant: int, colour: str, height: int, contrast: float, shine: float) -> Art:
    """Bricks that cross the cell's sides are plain, so that any variants meet."""
    rng = Random(variant)
    yield rect(0, 0, CELL, CELL, shaded(colour, contrast * 3))
    for row, y in enumerate(range(0, CELL, height)):
        for x in range(-10 * (row % 2), CELL, 20):
            tone = colour if x in (-10, 30) else rng.choice(
                (colour, colour, lit(colour, contrast * 0.6), shaded(colour, contrast * 1.5)))
            yield [rect(x + 0.6, y + 0.6, 18.8, height - 1.2, tone, 1.5),
                   rect(x + 2.5, y + 1.6, 11, 1.1, lit(tone, shine), 0.5)]


def shadow(y: float) -> str:
    return rect(0, y, CELL, 4, INK, 0, 0.35)


def falling_light(y: float, colour: str, opacity: float) -> str:
    return rect(0, y, CELL, CELL - y, downward((0, colour, opacity), (1, colour, 0)))


def side_light(colour: str, opacity: float) -> str:
    return rect(0, 0, 34, CELL, across((0, colour, opacity), (1, colour, 0)))


def plate(colour: str) -> Art:
    return [rect(-12, -12, 24, 24, shaded(colour, 0.5), 4), rect(-11, -11, 22, 22, colour, 3),
            rivets([(x, y) for x in (-6.5, 6.5) for y in (-6.5, 6.5)], colour, 1.3)]


def coping(variant: int) -> Art:
    yield [falling_light(14, '#c88c70', 0.42), shadow(15)]
    yield [[rect(x, 14, 10, 9, shaded(BUFF, 0.62), 1),
            rect(x + 1, 14, 8, 7.5, shaded(BUFF, 0.3), 1)]
           for x in (5, 25)]
    yield [rect(0, 0, CELL, 16, shaded(BUFF, 0.55)), rect(0.5, 0, 39, 14.5, BUFF, 2),
           rect(0.5, 11, 39, 3.5, shaded(BUFF, 0.14), 1.5), rect(0, 0, CELL, 6, '#fff0c8')]
    yield ('', line('M12 6l3 3-1 4', shaded(BUFF, 0.35), 0.8), '',
           [disc(x, y, 0.9, shaded(BUFF)) for x, y in ((9, 9), (13, 8), (29, 9.5))],
           path('M22 15l4-4 5 4z', shaded(BUFF, 0.5)), '')[variant]


def quoins() -> Art:
    stone = shaded(BUFF, 0.3)
    return [side_light('#c88c70', 0.25),
            [[rect(0, y, wide + 1.2, 20, shaded(stone, 0.55), 1),
              rect(0, y + 0.6, wide, 18.8, stone, 2),
              rect(0, y + 0.6, wide, 2, lit(stone, 0.2), 1)] for y, wide in ((0, 10), (20, 16))]]


def lintel() -> Art:
    iron = '#74708c'
    return [shadow(25), rect(0, 27, CELL, 13, shaded(iron)), rect(0, 27, CELL, 2.5, lit(iron)),
            rect(0, 35, CELL, 5, iron), rivets([(10, 32), (30, 32)], iron, 1.2)]


def iron_plates(variant: int, colour: str = CAST_IRON) -> Art:
    """Long plates, with their joints staggered by the variants."""
    yield [rect(0, 0, CELL, CELL, colour), rect(0, 0, CELL, 1.3, lit(colour, 0.09)),
           rect(0, 37, CELL, 3, shaded(colour, 0.4)),
           rivets([(x, 6) for x in (5, 15, 25, 35)], shaded(colour, 0.2), 1.1)]
    if variant in (1, 4):
        x = 8 + variant * 4
        yield [rect(x - 1, 0, 13, 38, shaded(colour, 0.4)), rect(x, 0, 10, 37, lit(colour, 0.05)),
               rivets([(x + 5, y) for y in (7, 19, 31)], colour, 1.4)]
    if variant == 2:
        yield line('M14 9v15M17 9v8M25 9v11', '#7c4434', 1.8, 0.3)
    if variant == 3:
        yield line('M8 26l9-5M13 28l7-4', lit(colour, 0.07), 0.9)


def tread(variant: int) -> Art:
    web = shaded(STEEL, 0.42)
    yield [falling_light(20, STEEL, 0.2), shadow(25), rect(0, 0, CELL, 25, web)]
    if variant == 5:
        yield [rect(x, 13, 3, 6, '#d88448', 1.5) for x in (11, 16, 21, 26)]
    else:
        yield [rect(9, 13, 22, 6.5, shaded(web, 0.55), 3.2)]
    yield [rect(0, 21.5, CELL, 3.5, shaded(STEEL, 0.2)), rect(0, 0, CELL, 11.5, shaded(web)),
           rect(0, 0, CELL, 10, STEEL), rect(0, 0, CELL, 5.6, '#e4ecf8'),
           line('M4 9l2-2.5M14 9l2-2.5M24 9l2-2.5M34 9l2-2.5', shaded(STEEL, 0.35), 1),
           rivets([(0, 16), (CELL, 16)], STEEL)]


def angle_iron() -> Art:
    iron = shaded(STEEL, 0.32)
    return [side_light('#e08040', 0.16), rect(0, 0, 13, CELL, shaded(iron, 0.6)),
            rect(0, 0, 11, CELL, iron), rect(0, 0, 4.2, CELL, '#d09870'),
            rivets([(7.4, 10), (7.4, 30)], iron)]


def firelit_flange() -> Art:
    return [rect(0, 8, CELL, 22, downward((0, '#e07038', 0), (1, '#e07038', 0.25))), shadow(25),
            rect(0, 27, CELL, 13, downward('#5c4858', '#b87050')),
            rect(0, 35.5, CELL, 5, '#f0a868'),
            rivets([(10, 31), (30, 31)], '#94645c', 1.3)]


def copper_nosing(_: int) -> Art:
    yield [falling_light(20, '#38b090', 0.45), shadow(23), rect(0, 0, CELL, 23, '#1c6c5c')]
    yield [path(f'M{x} 16l5-5 5 5-5 5z', CREAM if x % 20 else '#40a088')
           for x in range(0, CELL, 10)]
    yield [rect(0, 21, CELL, 2.4, COPPER), rect(0, 0, CELL, 11.5, shaded(COPPER, 0.5)),
           rect(0, 0, CELL, 10.4, COPPER), rect(0, 0, CELL, 5.6, '#ffdcb0'),
           rivets([(10, 8), (30, 8)], COPPER, 1)]


def copper_bead() -> Art:
    return [side_light('#38b090', 0.3), rect(0, 0, 15, CELL, shaded(BOTTLE_GREEN, 0.5)),
            [rect(7, y + 0.5, 7, 9, '#2c8870', 1.5) for y in range(0, CELL, 10)],
            rect(0, 0, 7, CELL, shaded(COPPER, 0.15)), rect(3, 0, 1.6, CELL, lit(COPPER, 0.35))]


def scallops() -> Art:
    return [[[disc(x, 33, 9.5, shaded(BOTTLE_GREEN, 0.5)), disc(x, 33, 8.3, '#247864'),
              disc(x, 33, 4, '#48a488')] for x in (10, 30)],
            rect(0, 33, CELL, 7, shaded(COPPER, 0.2)), rect(0, 33, CELL, 1.5, lit(COPPER, 0.2))]


def corrugated(variant: int) -> Art:
    yield rect(0, 0, CELL, CELL, SOOT)
    yield [[rect(x, 0, 3, CELL, shaded(SOOT, 0.2)), rect(x + 5, 0, 1.5, CELL, lit(SOOT, 0.04))]
           for x in range(0, CELL, 10)]
    if variant == 2:
        yield [line('M15 8v20M25 8v11', '#6c3c30', 2.5, 0.5), rivets([(15, 8), (25, 8)], SOOT, 1)]


stamping = shop_tiles(
    'stamping',
    Ground('blue_brick', lambda i: courses(i, BLUE_BRICK, 10, 0.11, 0.06), coping, quoins, lintel,
           lambda: plate('#74708c')),
    Wall('hall_wall', 'hall_window', lambda i: courses(i, DIM_BRICK, 10, 0.04, 0.02), '#8c6c64',
         'M0 0V40M20 0V40M40 0V40M0 0H40M0 40H40'))
melt_shop = shop_tiles(
    'melt_shop',
    Ground('cast_iron', iron_plates, tread, angle_iron, firelit_flange,
           lambda: plate(shaded(STEEL, 0.32))),
    Wall('sheeting', 'grille', corrugated, '#54363a', 'M0 0 40 40M40 0 0 40'))
dynamo = shop_tiles(
    'dynamo',
    Ground('green_tile', lambda i: courses(i, BOTTLE_GREEN, 10, 0.13, 0.09), copper_nosing,
           copper_bead, scallops, lambda: plate(shaded(COPPER, 0.2))),
    Wall('tiled_wall', 'leaded_window', lambda i: courses(i, DIM_GREEN, 20, 0.05, 0.05), '#3c706c',
         'M20 0 40 20 20 40 0 20z'))
