"""The tilesets of the hull, the hangar and the wreck."""
from random import Random

from ..foundry.shop_grounds import falling_light, iron_plates, plate, shadow, side_light
from ..foundry.shop_parts import lit, rivets, shaded
from ..foundry.shop_tiles import Ground, Wall
from ..output import CELL, Joins
from ..svg import (INK, Art, at, clipped, disc, downward, element, line, mix, path, rect, reused,
                   through)
from .ship_tiles import add_styled_ground, add_wall, ship_tiles

TAR = '#23303c'
OAK = '#c88c4c'
PAINT = '#24706c'
SLATE = '#2c2236'
COPPER = '#d0845c'
IRON = '#242638'
BRASS = '#c8a048'
WINE = '#38182e'
MARBLE = '#dcd4e4'
GOLD = '#cc9c44'
ROYAL = '#a02440'
CHAR = '#281c2c'
ASH = '#c0a494'
EMBER = '#e8742c'


def strakes(variant: int, colour: str, contrast: float = 1) -> Art:
    """Level planks. Only a piece between two butts has a tone of its own, so any variants meet."""
    rng = Random(variant)
    for row, y in enumerate(range(0, CELL, 10)):
        tone = lit(colour, row % 2 * 0.02 * contrast)
        yield [rect(0, y, CELL, 10, tone), rect(0, y, CELL, 1, lit(tone, 0.05 * contrast)),
               rect(0, y + 8.8, CELL, 1.2, shaded(colour, 0.4 * contrast))]
        x = rng.randint(8, 30)
        if rng.random() < 0.28:
            yield [rect(x, y, 1.2, 10, shaded(colour, 0.4 * contrast)),
                   [disc(x + side, y + 4.6, 0.9, lit(tone, 0.13 * contrast)) for side in (-3, 4)]]
        elif rng.random() < 0.5:
            yield line(f'M{x - 6} {y + 4}q6 2 13 0', shaded(tone, 0.25 * contrast), 0.7)


def deck(variant: int) -> Art:
    """Plank ends, on a painted beam with a rope along it."""
    yield [falling_light(22, '#48a090', 0.26), shadow(24), rect(0, 0, CELL, 24, PAINT),
           rect(0, 21.5, CELL, 2.5, shaded(OAK, 0.25)), rect(0, 0, CELL, 14.5, shaded(OAK, 0.65))]
    yield [line(f'M{x + 1} 19l3-2.5', '#7cb09c', 1.7) for x in range(0, CELL, 5)]
    yield [[rect(x + 0.5, 0, 19, 12.5, lit(OAK, (variant + x // 20) % 3 * 0.08), 1.5),
            disc(x + 10, 9.3, 1, shaded(OAK, 0.5))] for x in (0, 20)]
    yield rect(0, 0, CELL, 6.2, '#ffeab8')


def frame_timber() -> Art:
    oak = shaded(OAK, 0.18)
    return [side_light('#48a090', 0.22), rect(0, 0, 17, CELL, shaded(TAR, 0.5)),
            rect(0, 0, 15, CELL, PAINT), rect(0, 0, 10.5, CELL, oak),
            rect(0, 0, 5, CELL, lit(OAK, 0.4)), line('M7.5 2q1 6 0 11', shaded(oak), 0.7),
            rect(0, 22, 17, 7, '#3c4454', 1.5), rivets([(6, 25.5), (13, 25.5)], '#687080', 1.2)]


def beam_ends() -> Art:
    oak = shaded(OAK, 0.3)
    return [shadow(22), rect(0, 25, CELL, 15, shaded(PAINT)), rect(0, 33, CELL, 7, oak),
            rect(0, 35.5, CELL, 5, OAK), rect(12, 20, 16, 14, shaded(oak, 0.6), 2),
            rect(13.2, 21.2, 13.6, 12, oak, 1.5), line('M16 30a5 5 0 0 1 8-4', shaded(oak), 0.9)]


def sheathing(variant: int, colour: str, contrast: float = 1) -> Art:
    """Nailed sheets, which overlap like slates."""
    yield rect(0, 0, CELL, CELL, shaded(colour, 0.4 * contrast))
    for x, y in (0, 0), (-20, 20), (20, 20):
        tone = lit(colour, variant % 3 * 0.02) if x == 0 else colour
        yield [rect(x + 0.6, y, 38.8, 18.6, tone, 2),
               [disc(x + along, y + 15.5, 0.9, lit(tone, 0.12 * contrast))
                for along in range(4, CELL, 8)]]


def copper_sill(_: int) -> Art:
    yield [falling_light(20, '#b04858', 0.3), shadow(23), rect(0, 0, CELL, 23, INK)]
    yield [path(f'M{x} 22l9-10h10l-9 10z', '#c8b8a4') for x in (-10, 10, 30)]
    yield [rect(0, 0, CELL, 11.5, COPPER), rect(0, 0, CELL, 6, '#ffe4c8'),
           rect(0, 21, CELL, 2.4, shaded(COPPER)), rivets([(10, 8.7), (30, 8.7)], COPPER, 1)]


def edging(colour: str, light: str) -> Art:
    metal = shaded(colour, 0.2)
    return [side_light(light, 0.22), rect(0, 0, 13, CELL, shaded(metal, 0.7)),
            rect(0, 0, 11, CELL, metal), rect(0, 0, 4.6, CELL, lit(colour, 0.4)),
            rivets([(7.6, 10), (7.6, 30)], metal)]


def flange(colour: str) -> Art:
    metal = shaded(colour, 0.35)
    return [shadow(25), rect(0, 28, CELL, 12, metal), rect(0, 35, CELL, 5, colour),
            rivets([(10, 31.5), (30, 31.5)], metal, 1.3)]


def footplate(variant: int) -> Art:
    yield [falling_light(22, '#6878a8', 0.25), shadow(24), rect(0, 0, CELL, 24, '#3c425c')]
    yield [rect(x, 14, 3.6, 6.5, '#d87838' if variant == 3 else '#181828', 1.8)
           for x in range(6, 34, 6)]
    yield [rect(0, 22, CELL, 2.4, shaded(BRASS)), rect(0, 0, CELL, 12, shaded(BRASS, 0.6)),
           rect(0, 0, CELL, 10.6, BRASS), rect(0, 0, CELL, 5.8, '#fff4c0'),
           line('M4 9.5l2-2.5M14 9.5l2-2.5M24 9.5l2-2.5M34 9.5l2-2.5',
                shaded(BRASS, 0.4), 1)]


def upright_boards(variant: int, colour: str) -> Art:
    yield [[rect(x, 0, 10, CELL, lit(colour, x % 20 * 0.002)),
            rect(x, 0, 1.2, CELL, shaded(colour, 0.2))] for x in range(0, CELL, 10)]
    if variant:
        yield line(f'M{variant * 20 - 5} 8q2 9 0 22', shaded(colour, 0.12), 0.8)


def lozenges(variant: int) -> Art:
    """Inlaid porphyry."""
    gilt = mix(WINE, GOLD, 0.2)
    yield [rect(0, 0, CELL, CELL, WINE), path('M20 0 40 20 20 40 0 20z', mix(WINE, ROYAL, 0.14)),
           line('M20 0 40 20 20 40 0 20z', gilt, 0.9)]
    if variant == 1:
        yield path('M14.5 24l-1.5-8 4 3 3-5 3 5 4-3-1.5 8z', gilt)
    elif variant > 3:
        yield line(f'M10 {10 + variant * 2}l7 2 4-4 8 3', lit(WINE, 0.1), 0.7)


def cornice(variant: int) -> Art:
    """Marble, over a red valance."""
    yield [falling_light(20, ROYAL, 0.45), shadow(18)]
    yield [[disc(x, 16, 11, GOLD), disc(x, 15, 10.2, ROYAL),
            line(f'M{x - 6} 19q6 5 12 0', shaded(ROYAL), 1)] for x in (10, 30)]
    yield [rect(0, 0, CELL, 17, shaded(GOLD, 0.6)), rect(0, 0, CELL, 15.6, GOLD),
           rect(0, 0, CELL, 12.4, MARBLE), rect(0, 0, CELL, 6, '#fffcf4'),
           rect(0, 10.6, CELL, 1.8, shaded(MARBLE)), rect(0, 6, 0.8, 6, shaded(MARBLE, 0.35)),
           line(f'M{6 + variant * 4} 6.5l4 2 5 0 2 2', shaded(MARBLE, 0.25), 0.7)]


def pilaster() -> Art:
    stone = shaded(MARBLE, 0.2)
    return [side_light(ROYAL, 0.4), rect(0, 0, 16.5, CELL, shaded(GOLD, 0.7)),
            rect(0, 0, 15, CELL, GOLD), rect(0, 0, 12.5, CELL, stone), rect(0, 0, 5, CELL, MARBLE),
            [rect(x, 0, 1.3, CELL, shaded(stone, 0.25)) for x in (6, 9.5)]]


def dentils() -> Art:
    stone = shaded(MARBLE, 0.32)
    return [shadow(22), rect(0, 25, CELL, 15, shaded(stone, 0.55)),
            rect(0, 24, CELL, 2.2, shaded(GOLD, 0.15)),
            [rect(x + 2, 27.5, 6, 7, stone) for x in range(0, CELL, 10)],
            rect(0, 33, CELL, 7, shaded(MARBLE, 0.15))]


def damask(variant: int) -> Art:
    silk = '#4c3058'
    figure = lit(silk, 0.06 + 0.02 * (variant == 1))
    yield [rect(0, 0, CELL, CELL, silk), rect(0, 0, 5, CELL, shaded(silk, 0.1)),
           rect(35, 0, 5, CELL, shaded(silk, 0.1))]
    yield [at(20, 20, path('M0 0Q-6-8 0-12Q6-8 0 0', figure), turn=turn) for turn in (0, 120, 240)]


def charred(variant: int) -> Art:
    yield strakes(variant, CHAR, 1.5)
    if variant == 2:
        yield [line('M5 19.5H35', '#40242e', 4), line('M9 19.5h13m4 0h5', '#84382c', 1.1)]


def scorched_deck(variant: int) -> Art:
    yield [falling_light(14, '#a04838', 0.4), shadow(19), rect(0, 0, CELL, 19, '#682838'),
           rect(0, 17, CELL, 2, shaded(GOLD, 0.4)), rect(0, 0, CELL, 13.5, INK)]
    yield [rect(x + 0.5, 0, 19, 12, shaded(ASH, (variant + x // 20) % 3 * 0.1), 1.5)
           for x in (0, 20)]
    if variant == 1:
        bite = 'M6 18q1-7 8-6 4-5 9-1 9-2 11 7'
        yield [path(f'{bite}v3H6z', CHAR), line(bite, EMBER, 1.2)]
    yield rect(0, 0, CELL, 6, '#f8e8d4')


def broken_frame() -> Art:
    """A rib, which the planks' ends stand out from."""
    rib = '#584454'
    return [side_light('#b04c34', 0.4), rect(13, 0, 10, CELL, INK), rect(14, 0, 7.5, CELL, rib),
            rect(14, 0, 2, CELL, '#8c5c54'), rivets([(18, 10), (18, 30)], rib, 1.2)]


def burnt_underside() -> Art:
    return rect(0, 8, CELL, 32, downward((0, '#b04c34', 0), (1, '#b04c34', 0.5)))


def torn_outline(joins: Joins, variant: int) -> str:
    """Planks snapped at different lengths. It is square, since points would be taken for spikes."""
    top = -20 if joins.up else 1.25
    ends = (3, 0), (1.3, 1), (1.3, 10), (8, 10), (10, 15), (7, 20), (1.3, 20), (2, 29), (6, 30), \
        (5, 36), (3, 36)
    right = [(60, top), (60, 37)] if joins.right else [
        (37, top), *((CELL - x, y + 1.3) for x, y in ends)]
    left = [(-20, 37), (-20, top)] if joins.left else [
        *((x, y + 1.3) for x, y in reversed(ends)), (3, top)]
    start, deep = 31 - variant % 3 * 4, 28 + variant % 2 * 3
    gap = [(start + 2, 38.7), (start, deep + 3), (start - 7, deep + 3), (start - 5, deep),
           (start - 15, deep), (start - 13, 38.7)]
    bottom = [(right[-1][0], 60), (left[0][0], 60)] if joins.down else [
        *[(CELL, 37)] * joins.right, *gap, *[(0, 37)] * joins.left]
    return through([*right, *bottom, *left]) + 'z'


def torn_tile(ground: Ground, joins: Joins, variant: int) -> Art:
    outline = torn_outline(joins, variant)
    side = reused(ground.left_side())
    embers = element('g', line(outline, EMBER, 5.4), stroke_dasharray='9 13 2 11')
    yield clipped(path(outline, ''), [
        reused(ground.fill(variant)), side * (not joins.left),
        at(CELL, CELL, side, turn=180) * (not joins.right),
        reused(ground.underside()) * (not joins.down),
        line(outline, '#a06458', 5.4), embers, reused(ground.top(variant)) * (not joins.up),
        [at(x, y, reused(ground.corner())) for x, y in joins.inner_corners()]])
    yield line(outline, INK, 2.5)


def burnt_boards(variant: int) -> Art:
    yield upright_boards(variant, '#44283c')
    if variant == 2:
        yield line('M10.6 8v14M30.6 20v12', '#6c3434', 1.2)


hull = ship_tiles(
    'hull', Ground('timber', lambda i: strakes(i, TAR), deck, frame_timber, beam_ends,
                   lambda: plate('#4c5868')),
    Wall('panelling', 'stern_window', lambda i: upright_boards(i, '#74482f'), '#845434',
         'M20 0 40 20 20 40 0 20z'), OAK, '#589890')
add_styled_ground(hull, Ground(
    'magazine', lambda i: sheathing(i, SLATE), copper_sill, lambda: edging(COPPER, '#b04858'),
    lambda: flange(COPPER), lambda: plate(shaded(COPPER, 0.3))))
add_styled_ground(hull, Ground(
    'engine_room', lambda i: iron_plates(i, IRON), footplate, lambda: edging(BRASS, '#6878a8'),
    lambda: flange(BRASS), lambda: plate(shaded(BRASS, 0.3))))
add_wall(hull, Wall('red_lining', 'light_room', lambda i: sheathing(i, '#743438', 0.4), '#884440',
                    'M10 0V40M30 0V40M0 20H40'))
add_wall(hull, Wall('boiler_plate', 'engine_grille', lambda i: sheathing(i, '#4c6878', 0.5),
                    '#648088', 'M0 0 40 40M40 0 0 40'))
hangar = ship_tiles(
    'hangar', Ground('marble', lozenges, cornice, pilaster, dentils,
                     lambda: plate(shaded(GOLD, 0.15))),
    Wall('damask', 'palace_window', damask, '#6c5474', 'M20 0V40M0 0H40M0 40H40'), MARBLE, GOLD)
wreck = ship_tiles(
    'wreck', Ground('charred', charred, scorched_deck, broken_frame, burnt_underside,
                    lambda: [plate('#584454'), disc(0, 0, 4.2, INK)]),
    Wall('burnt_boards', 'burnt_window', burnt_boards, '#54303c', 'M20 0V14l-2 4M20 40V30M0 20h9'),
    ASH, '#84687c', torn_tile)
