"""The burning top deck. Its fires are small, soft and behind the robot, since they do no harm."""
from random import Random

from ..foundry.shop_parts import chain, pipe, rim_lit, steam, wheel
from ..output import Props
from ..svg import Art, at, between, clipped, disc, faded, glow, line, oval, path, rect
from .fire_parts import faded_foot, flames, gasbag, mast, ribs, tattered_sail
from .sections import DARK, cabin, frames, rib
from .ship_parts import ball, banner, hammock, keg, keg_end, porthole, sagging

props = Props('wreck_props')
CHAR = '#34202e'
WOOD = '#5c3438'
CLOTH = '#7c4458'
EMBER = '#d87038'
GOLD = '#a87448'
HEAT = '#b85838', '#d88c48', '#f0c880'
BURIED = '#483444'
FOREGROUND = '#140a18'


def firelit(art: Art) -> Art:
    return rim_lit(art, '#f09850', 0.55, (1.2, -1.2))


@props.still(360, 240)
def burning_gasbag() -> Art:
    """`deck_fire` and `tall_fire` go on its bare half."""
    return [line('M-70-100-40 0M-10-96-40 0M60-96 50 0M120-110q20 50 4 76', CHAR, 1.5),
            at(8, -144, gasbag(320, '#702c54', CHAR, GOLD, HEAT, 3), turn=6)]


@props.still(240, 280)
def broken_mast() -> Art:
    return firelit(at(-14, 4, mast(280, CHAR, CLOTH, EMBER, 4), turn=8))


@props.still(220, 150)
def bare_ribs() -> Art:
    return firelit(at(8, 0, ribs(5, 36, 148, CHAR, EMBER, 1)))


@props.moving(70, 56, 6, 110)
def deck_fire(phase: float) -> Art:
    return [faded(0.85, flames(46, 52, phase, HEAT)),
            line('M-24-2-2-9M-8-2 22-8M4-2H26', CHAR, 5), line('M-14-5l5-2M8-5l6-1', EMBER, 1.2)]


@props.moving(80, 110, 6, 110)
def tall_fire(phase: float) -> Art:
    return faded(0.8, faded_foot(flames(70, 104, phase, HEAT), 120, 18))


@props.still(110, 44)
def broken_rail() -> Art:
    return firelit([line('M-50-30H-8l8 5M22-18 50-31', WOOD, 4.5),
                    [at(x, 0, path(f'M-2 0q-5-8 0-16V{-tall}h4V-16q5 8 0 16z', WOOD), turn=turn)
                     for x, tall, turn in ((-46, 38, 0), (-30, 30, 0), (-14, 30, 4), (4, 18, 14),
                                           (28, 20, -10), (46, 36, 3))]])


@props.still(100, 60)
def wrecked_gun() -> Art:
    return firelit([at(-4, -22, [path('M-36-11Q-48 0-36 11L42 7V-7z', '#443850'),
                                 rect(38, -9, 6, 18, '#443850', 2), rect(-14, -11, 4, 22, GOLD)],
                       turn=-22), path('M-38 0l8-20h30l14 20z', WOOD),
                    at(-16, -13, wheel(13, 5, CHAR)), ball(32, -6, 6, '#443850')])


@props.still(90, 40)
def debris() -> Art:
    return firelit([line('M-40-3-6-26M-20-3 12-14', WOOD, 6), line('M-34-16 4-3', CHAR, 6),
                    at(12, -13, keg(WOOD, CHAR), 0.8, 84)])


@props.still(70, 76)
def ships_wheel() -> Art:
    return firelit([path('M-12 0-5-40H5L12 0z', CHAR), at(0, -42, [
        [at(0, 0, line('M0 0H30', WOOD, 3.5), turn=turn) for turn in (10, 55, 100, 145, 190, 235)],
        line('M20-8A22 22 0 1 1-8-20', WOOD, 5), disc(0, 0, 5, GOLD)])])


@props.still(80, 120)
def scorched_colours() -> Art:
    burnt = 'M-30 44q8-6 14 4t14 4 12 10 20-4'
    return firelit(at(-14, 0, [line('M0 0V-112', CHAR, 4), at(0, -104, clipped(
        path(f'{burnt}V-4H-30z', ''), [banner(38, 80, '#803048', GOLD), line(burnt, CHAR, 9),
                                       line(burnt, EMBER, 3)]))], turn=10))


@props.still(100, 80)
def torn_rigging() -> Art:
    return firelit([line(sagging((-46, -80), (30, -80), 26) + 'M-20-80q4 40-6 62M40-80q-6 20 2 40',
                         CHAR, 2), oval(-27, -14, 5, 8, WOOD), chain(10, -80, -34, CHAR, 7)])


@props.still(70, 60)
def hanging_planks() -> Art:
    return firelit([at(x, -64, [path(f'M-4 0V{drop}l3-6 2 4 3-8V0z', WOOD)], turn=turn)
                    for x, drop, turn in ((-16, 40, 14), (0, 58, -5), (14, 30, -24))])


@props.still(90, 70)
def hanging_canvas() -> Art:
    return at(-3, -70, tattered_sail(Random(2), 72, 66, CLOTH, EMBER))


@props.still(180, 96)
def burning_cabin() -> Art:
    return cabin(180, 96, BURIED, '#b85030', [
        porthole(-50, -52, 12, BURIED, '#60302c'), at(30, 4, flames(90, 66, 0.2, (
            '#703030', '#8c4430', '#a86038'))), at(-34, -74, hammock(110, CHAR, DARK), 0.7, 24),
        line('M-6 0 70-80', CHAR, 8), keg_end(-62, -10, 10, CHAR, BURIED)])


@props.still(176, 56)
def charred_frames() -> Art:
    return [frames(176, 56, BURIED), glow(20, -24, 60, '#c85028', 0.35, 0.4)]


@props.still(36, 100)
def charred_rib() -> Art:
    return rib(100, BURIED, '#603438')


@props.still(96, 54)
def shot_hole() -> Art:
    hole = 'M-44-24h10v-10h14l-6-10h34l-4 8h24v10h-8l10 10h-22l4 10h-38l6-9h-18z'
    return [line(hole, '#70342c', 4), path(hole, DARK),
            clipped(path(hole, ''), [glow(0, -16, 44, '#b84c28', 0.7, 0.6),
                                     pipe('M-46-30H-8l8 6M12-30H46', 6, BURIED),
                                     rect(-24, -54, 8, 54, CHAR), rect(18, -54, 8, 54, CHAR)])]


@props.still(36, 36)
def cracked_port() -> Art:
    return [porthole(0, -18, 16, '#644438', '#6c3430'), line('M-6-26 1-18-3-10M1-18l9 2', DARK, 1)]


@props.still(300, 170)
def front_ribs() -> Art:
    return rim_lit(at(10, 0, ribs(4, 62, 168, FOREGROUND, '#582420', 2)), EMBER, 0.45, (2, -1))


@props.still(300, 150)
def front_spar() -> Art:
    return rim_lit(at(0, -126, [tattered_sail(Random(6), 230, 100, FOREGROUND, '#582420'),
                                rect(-146, -60, 292, 66, FOREGROUND)], turn=-8), EMBER, 0.4, (1, 2))


@props.moving(60, 100, 6, 170)
def smoulder(phase: float) -> Art:
    """For the floor that is walked on, where a flame would look dangerous."""
    rise = [((phase + i / 3) % 1, x) for i, x in enumerate((-10, 2, 12))]
    return [steam(0, -6, 96, phase, '#2c1c38', 0.6),
            [disc(x + age * 9, -10 - age * 60, 1.3, HEAT[2], 1 - age) for age, x in rise],
            line('M-22-2-2-8M-8-2 20-7', CHAR, 5), line('M-14-5l5-2M8-5l6-1', EMBER, 1.2)]


@props.still(150, 90)
def burnt_through() -> Art:
    """A wall's boards, with the fire beyond them."""
    rng = Random(3)
    yield glow(0, -45, 75, EMBER, 0.3, 0.6)
    for x in range(-40, 40, 10):
        reach = 38 - abs(x + 5) * 0.6
        top, bottom = (-45 + side * reach * rng.uniform(0.6, 1) for side in (-1, 1))
        yield rect(x, top, 10.2, bottom - top, between(-85, -5, '#603050', '#c06848'))
    yield line('M-44-36 44-52M-14-84V-6', '#38202f', 6)
