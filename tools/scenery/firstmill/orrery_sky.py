"""The backdrop `orrery`: the works stand still under the stars, and turn when `Night` fades."""
from random import Random

from ..foundry.stack import Layer, Stack
from ..output import Layers, Sheet
from ..svg import (Art, at, disc, downward, faded, glow, line, oval, path, polar, rect, through)
from .brass import dial, gear, globe, hoop, shaft
from .clouds import cloud_sea, streak
from .ice import AMETHYST, TURQUOISE, Faces, glint, hazed, polygon, stars

layers = Layers('orrery')
sheet = Sheet('backdrop_orrery', detail=1)
# The middle of the rings, where the sun comes up.
HEART = 400, 268
MOONLIT = '#a8a098', '#485898', '#303c84'
SUNLIT = '#fff0c8', '#d898a8', '#b07ca8'
NIGHT_WORKS = '#8890b0', '#2c4888', '#203470'
DAY_WORKS = '#ffd8b0', '#a878a8', '#8060a0'
NEAR = '#b09878', '#303c74', '#222a5c'
# The hub of each tower's wheel.
TOWERS = (70, 150), (730, 120), (1010, 200), (1330, 100)


@layers.add(800, 480, wraps=False)
def sunrise() -> Art:
    yield rect(0, 0, 800, 480, downward((0, '#4880d8', 1), (0.3, '#88a8e8', 1),
                                        (0.55, '#f0b0c0', 1), (0.75, '#ffd098', 1)))
    yield at(*HEART, [[polygon([(0, 0), polar(560, turn - 4), polar(560, turn + 4)], '#fff8e0', 0.1)
                       for turn in range(0, 360, 20)],
                      [disc(0, 0, radius, '#fff0b8', 0.22) for radius in (140, 108, 84, 68)],
                      disc(0, 0, 58, '#fffce8')])
    yield [streak(x, y, wide, '#d8a8d8', '#fff0d0')
           for x, y, wide in ((110, 230, 240), (660, 190, 220), (620, 300, 200), (230, 120, 150))]
    yield cloud_sea(Random(2), 800, 345, 480, '#fffce0', '#f8c0b0', '#a888c8')


@layers.add(800, 480, wraps=False)
def night() -> Art:
    rng = Random(9)
    yield rect(0, 0, 800, 480, downward((0, '#141858', 1), (0.35, '#1c2c80', 1),
                                        (0.62, '#2058a0', 1), (0.76, '#38a0b0', 1)))
    yield at(400, 150, [
        [glow(x, y, 190, colour, 0.5, 0.4) for x, y, colour in (
            (-330, 0, '#38a0e0'), (-150, 14, '#8060e0'), (40, -8, '#5878f0'), (210, 8, '#b060d8'),
            (370, -6, '#6870f0'))],
        [disc(rng.randint(-450, 450), round(rng.gauss(0, 24)), 0.6, '#e8e8ff', 0.6)
         for _ in range(520)]], turn=-20)
    yield [stars(rng, 800, 340, 190), cloud_sea(Random(2), 800, 345, 480, '#a0f0e0', '#3880b0',
                                                '#203478')]


def rings(metal: Faces, haze: str) -> Art:
    yield [at(0, 400, shaft(18, 160, metal, (150, 120))), hoop(370, 104, -13, 5, metal),
           hoop(290, 128, 24, 4, metal), dial(232, 16, metal), dial(96, 8, metal)]
    yield [line(through([polar(100, turn), polar(224, turn)]), metal[1], 1.5)
           for turn in range(30, 390, 60)]
    for reach, turn, size, glass in ((232, -128, 24, AMETHYST), (160, -30, 15, TURQUOISE),
                                     (352, -20, 30, TURQUOISE), (340, 176, 19, AMETHYST),
                                     (160, 150, 10, AMETHYST)):
        yield at(*polar(reach, turn), [globe(size, hazed(glass, haze, 0.42)),
                                       hoop(size * 1.7, size * 0.35, -20, 2, metal) if size > 20
                                       else ''])


@layers.add(800, 480, wraps=False)
def day_rings() -> Art:
    return faded(0.8, at(*HEART, rings(SUNLIT, '#e8b8d0')))


@layers.add(800, 480, wraps=False)
def night_rings() -> Art:
    return at(*HEART, [rings(MOONLIT, '#284890'), disc(0, 0, 64, '#78d0f0', 0.16),
                       disc(0, 0, 59.5, '#a0e0f8'), disc(0, 1.5, 58.5, '#1c3480'),
                       glint(-34, -48, 12, '#e0f8ff')])


def works(metal: Faces) -> Art:
    """Towers on an arcade, each with a place for a wheel."""
    dark = metal[1], metal[2], metal[2]
    for x, y in TOWERS:
        yield at(x, y, [at(-52, 78, gear(44, 14, dark)), at(48, 130, gear(58, 18, dark)),
                        at(0, 400 - y, shaft(20, 470 - y, metal, (470 - y, 300 - y, 130))),
                        path('M-14-72C-20-90-3-92 0-104C3-92 20-90 14-72z', metal[1]),
                        glint(0, -108, 6, metal[0])])
    yield [at(x, 330, gear(radius, radius // 3, dark))
           for x, radius in ((250, 52), (560, 64), (880, 44), (1170, 70), (1470, 48))]
    for x in range(0, 1600, 100):
        yield [path(f'M{x} 400V340Q{x + 30} 322 {x + 50} 298q20 24 51 42v60h-11v-26'
                    'a40 40 0 0 0-80 0v26z', metal[1]),
               line(f'M{x + 10} 374a40 40 0 0 1 80 0', metal[0], 1.2, 0.6),
               oval(x + 50, 320, 2.5, 5, metal[0])]


@layers.add(1600, 400)
def day_works() -> Art:
    return works(DAY_WORKS)


@layers.add(1600, 400)
def night_works() -> Art:
    return [works(NIGHT_WORKS), [at(x, y, gear(62, 24, NIGHT_WORKS)) for x, y in TOWERS]]


@layers.add(1900, 260)
def near_wheels() -> Art:
    return [at(x, y, gear(radius, radius // 4, NEAR), turn=x) for x, y, radius in (
        (20, 230, 130), (196, 262, 64), (840, 250, 150), (1040, 268, 66), (1420, 270, 100))]


@sheet.moving(128, 128, 12, 70)
def wheel(phase: float) -> Art:
    return at(0, 0, gear(62, 24, DAY_WORKS), turn=60 * phase)


WORKS: Layer = {'y': 90, 'parallax': (0.12, 0.07)}
DAY = [{'image': 'orrery/sunrise.png'}, {'image': 'orrery/day_rings.png'},
       {'image': 'orrery/day_works.png', **WORKS,
        'sprites': [sheet.placed('wheel', x, y) for x, y in TOWERS]}]
NIGHT = [{'image': 'orrery/night.png'}, {'image': 'orrery/night_rings.png'},
         {'image': 'orrery/night_works.png', **WORKS}]
stack = Stack('orrery', {'light': '#ffffff', 'pit': '#101840'}, [
    *DAY, *({**layer, 'fade': 'Night'} for layer in NIGHT),
    {'image': 'orrery/near_wheels.png', 'y': 232, 'parallax': (0.3, 0.16)}])
