"""World 2's page of the map: the works on their island, each shop cut open to show its light.

campaign.json puts the markers on it, and the sails and plants that come back with its cores.
"""
from random import Random

from ..heights_map import tower
from ..landscape import cloud
from ..output import Screen
from ..parts import darker, lighter
from ..svg import (Art, across, at, between, blurred, clipped, disc, glow, line, oval, path, polar,
                   rect, ring, through)

HORIZON, QUAY, WATERLINE = 286, 322, 368
IRON = '#2c2440'


def sky(rng: Random) -> Art:
    yield rect(-27, -10, 854, 300, between(0, HORIZON, '#2c4870', '#5c8c88', '#d8c878', '#ffb060'))
    yield rect(-27, -10, 854, 300, across((0.45, '#282050', 0), (1, '#1c1840', 0.92)))
    yield [glow(70, 216, 220, '#ffe8a0', 0.8, 0.7), disc(70, 216, 27, '#fff8dc')]
    yield [disc(rng.uniform(480, 827), rng.uniform(-10, 170), rng.uniform(0.4, 1), '#fff', 0.6)
           for _ in range(50)]
    smog = '#f0dca0', '#b8b488', '#788c84'
    storm = '#70649c', '#443c74', '#2c2858'
    yield [cloud(rng, 60, 128, 130, smog), cloud(rng, 220, 86, 84, smog),
           cloud(rng, 800, 96, 170, storm), cloud(rng, 640, 56, 110, storm)]
    yield [line('M790 100 780 122H789L778 148', '#fff0a0', 2), glow(784, 122, 34, '#fff0a0', 0.4)]
    yield path('M-27 286V268Q0 254 24 270T84 286z', '#a89870')


def far_works(rng: Random) -> Art:
    haze = between(150, HORIZON, '#688078', '#a89870')
    for x, top, width in (268, 176, 30), (344, 158, 37), (446, 190, 26):
        yield path(f'M{x - width} {top}Q{x - width * 0.7} {top + 50} {x - width * 1.5} {QUAY}'
                   f'H{x + width * 1.5}Q{x + width * 0.7} {top + 50} {x + width} {top}z', haze)
        yield [oval(x, top, width, 4, '#4c6064'), blurred(4, 4, [
            disc(x + i * i * 1.6, top - 12 - i * 10, width * 0.55 + i * 2, '#f0e8c8', 0.34 - i / 18)
            for i in range(5)])]
    for x in range(150, 660, 46):
        top = rng.uniform(190, 240)
        yield [rect(x, top, 7, 130, haze), rect(x - 1, top, 9, 3, haze),
               rect(x - 20, rng.uniform(252, 276), 48, 70, haze)]
    for x, y, size in (372, 134, 13), (410, 112, 20), (462, 92, 27):
        yield at(x, y, line(f'M{-size} 0a{size} {size * 0.4} 0 1 0 0-0.1', '#f8f0d8',
                            size / 4, 0.7), turn=-14)


def sea(rng: Random) -> Art:
    yield rect(-27, HORIZON, 854, 210, between(HORIZON, 470, '#c89868', '#38506c', '#1c2448'))
    yield rect(-27, HORIZON, 854, 210, across((0.3, '#181838', 0), (1, '#181838', 0.8)))
    for x, top, colour in ((40, HORIZON, '#fff0b8'), (160, WATERLINE, '#ffd8a0'),
                           (286, WATERLINE, '#ff8838'), (416, WATERLINE, '#58e0d0'),
                           (620, WATERLINE, '#ff7050')):
        for _ in range(44):
            down = rng.uniform(2, 100)
            yield oval(x + rng.gauss(0, 16 + down * 0.2), top + down, rng.uniform(4, 14), 0.8,
                       colour, 0.8 - down / 140)


def shop(shape: str, wall: str, top: float, light: tuple[str, str], inside: Art) -> Art:
    """A building with its front wall taken off."""
    return [clipped(path(shape, ''), [path(shape, between(top, QUAY, *light)), inside]),
            line(shape, darker(wall, 0.35), 9), at(-0.8, -1, line(shape, wall, 6)),
            at(-2, -3, line(shape, lighter(wall, 0.4), 1.2, 0.8))]


def wheel(x: float, y: float, radius: float, colour: str, rim: str) -> Art:
    return at(x, y, [ring(0, 0, radius, colour, radius / 3),
                     [line(through([(0, 0), polar(radius, turn)]), colour, radius / 9)
                      for turn in range(0, 360, 45)],
                     [disc(*polar(radius, turn), radius / 9, rim) for turn in range(0, 360, 20)],
                     disc(0, 0, radius / 5, rim)])


def shell(x: float, y: float, colour: str) -> Art:
    return at(x, y, [line('M0-11V-4M-3 0H-9', IRON, 1.2), disc(0, 0, 4.6, colour),
                     disc(1.8, -0.4, 2, '#fff0dc')])


def yard(rng: Random) -> Art:
    yield [at(66, 268, tower(0, 0, 0.62), turn=-16),
           line('M44 250 86 290M84 246 50 284', '#7c4c38', 3),
           line('M100 322V222M100 228H38M100 222 38 228M100 222 118 228H100M44 228V246',
                '#3c7068', 2.4)]
    yield path('M20 324Q40 296 62 306T112 300V324z', '#584058')
    yield [wheel(rng.uniform(34, 104), rng.uniform(308, 318), rng.uniform(3, 7), '#9c7468',
                 '#e0b888') for _ in range(8)]


def stamping_hall() -> Art:
    inside = [[path(f'M{x} 244h12l40 80h-26z', '#fff4c8', 0.4) for x in (108, 142, 176)],
              [[rect(x + 6, 250, 4, y - 250, IRON), rect(x, y, 16, 12, '#584058', 2),
                rect(x, y + 9, 16, 3, '#f8c838')] for x, y in ((126, 268), (156, 258), (186, 280))],
              rect(112, 308, 104, 6, IRON, 3)]
    return shop('M112 322V240L146 256V240L180 256V240L216 256V322z', '#b86858', 240,
                ('#ffe0b0', '#c88878'), inside)


def melt_shop() -> Art:
    inside = [glow(286, 318, 76, '#ffd060', 0.9), rect(230, 252, 112, 4, '#78c8e0'),
              line('M270 256V270M322 256V264', IRON, 1.6), rect(280, 277, 4, 40, '#fff0a0'),
              at(270, 278, path('M-13-9H13L9 10H-9z', IRON), turn=28),
              path('M312 264H332L329 279H315z', IRON), rect(228, 312, 116, 10, '#ffb838')]
    return shop('M228 322V268Q232 224 286 222Q340 224 344 268V322z', '#585070', 222,
                ('#501c38', '#f05820'), inside)


def dynamo_hall() -> Art:
    inside = [glow(416, 262, 60, '#c0fff0', 0.7), wheel(416, 264, 27, '#185058', '#f09848'),
              [[rect(x - 6, 284, 12, 26, '#c0fff4', 6, 0.5), rect(x - 7, 308, 14, 12, '#b86838'),
                path(f'M{x} 289l4 8-4 8-4-8z', '#fff')] for x in (371, 461)],
              line('M371 282l6-10-5-3 12-12M461 282l-6-10 5-3-12-12', '#e0ffff', 1.2)]
    return [line('M416 220V198', '#b86838', 3), glow(416, 196, 16, '#a0ffff', 0.9),
            disc(416, 196, 4, '#e0ffff'),
            shop('M356 322V254H378Q382 218 416 216Q450 218 454 254H476V322z', '#38987c', 216,
                 ('#185868', '#38b0a8'), inside)]


def lift_shaft() -> Art:
    inside = [[[glow(520, y - 20, 30, '#fff4b0', 0.8), rect(490, y, 60, 3, '#38604c'),
                shell(503, y - 18, colour), shell(540, y - 18, colour)]
               for y, colour in ((186, '#e04038'), (220, '#e04038'), (254, '#d8d0c0'),
                                 (288, '#9098a0'))],
              line('M517 140V258M523 140V258', IRON, 0.8), rect(511, 256, 18, 18, '#f8c838', 2),
              rect(514, 259, 12, 10, IRON)]
    return [wheel(520, 140, 13, IRON, '#f8c838'),
            shop('M489 322V150H551V322z', '#d8cc98', 150, ('#88a060', '#486848'), inside)]


def press_house() -> Art:
    inside = [glow(622, 300, 70, '#fff0c0', 1),
              [rect(x, 240, 8, 82, '#8890b0') for x in (584, 652)],
              rect(580, 214, 84, 42, '#8c2468', 7), rect(580, 214, 84, 8, '#b84088', 4),
              path('M594 229 616 237Q602 246 594 229zM650 229 628 237Q642 246 650 229z', '#ffe858'),
              path('M592 256' + 'l5 10 5-10' * 6 + 'z', '#e0e4f4'), rect(574, 312, 96, 10, IRON)]
    return shop('M564 322V216L586 194H658L680 216V322z', '#684058', 194, ('#48183c', '#ff7038'),
                inside)


def chimney() -> Art:
    shape = 'M692 322 704 96H732L744 322z'
    yield [glow(718, 90, 44, '#ff8838', 0.9), blurred(4, 4, [
        disc(720 + i * i * 2.4, 78 - i * 12, 11 + i * 4, '#281c38', 0.6) for i in range(6)])]
    yield clipped(path(shape, ''), [
        path(shape, across('#c87858', '#904848', '#482c48')),
        [line(f'M690 {y}Q718 {y + 5} 746 {y}', '#381c38', 0.7, 0.5) for y in range(100, 322, 8)],
        [line(f'M690 {y}Q718 {y + 5} 746 {y}', IRON, 4) for y in (124, 236)],
        [rect(714, y, 8, 13, '#ffb848', 4) for y in (142, 256)], glow(718, 322, 40, '#ff8030', 1)])
    yield [rect(699, 90, 38, 9, '#583048', 3), path('M706 322V306Q718 290 730 306V322z', '#ffd060')]


def island(rng: Random) -> Art:
    shape = f'M-4 {WATERLINE}Q4 336 20 {QUAY}H764Q786 340 796 {WATERLINE}z'
    yield clipped(path(shape, ''), [
        path(shape, between(QUAY, WATERLINE, '#605070', '#2c2848')),
        [rect(x + y % 3 * 9, y, 24, 8, '#9080a0', 2, rng.uniform(0.04, 0.22))
         for y in range(QUAY + 5, WATERLINE, 10) for x in range(-20, 800, 27)],
        rect(0, QUAY, 800, 4, '#c8a888')])
    yield [[path(f'M{x - 12} {WATERLINE}V352Q{x} 334 {x + 12} 352V{WATERLINE}z', '#181830'),
            glow(x, 364, 20, colour, 0.7), rect(x - 3, 352, 6, 16, colour)]
           for x, colour in ((206, '#88b8c0'), (342, '#ffa038'), (676, '#ffa038'))]
    yield [rect(462, 331, 124, 32, '#181830', 8), rect(465, 334, 118, 27, '#303868', 6),
           [[disc(x, y, 3.2, '#6874b0'), rect(x - 5, y + 3, 10, 1.4, '#181830')]
            for x in range(474, 580, 10) for y in (341, 353)], glow(570, 338, 12, '#ff4040', 0.9)]


def picture() -> Art:
    rng = Random(19)
    return [sky(rng), sea(rng), far_works(rng), tower(160, 214, 0.4), tower(262, 200, 0.3),
            tower(604, 162, 0.36), tower(764, 286, 0.4), yard(rng), stamping_hall(), melt_shop(),
            dynamo_hall(), lift_shaft(), press_house(), chimney(), island(rng)]


screen = Screen('map_foundry', picture)
