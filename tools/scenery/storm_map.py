"""World 3's page of the map: the King's fleet, in one night from the last light to dawn.

campaign.json puts the markers on it, and the sails and birds that come back with its cores.
"""
from random import Random

from .heights_map import tower
from .landscape import cloud, cloud_bank, cumulus
from .output import Screen
from .parts import darker, lighter
from .svg import Art, at, between, blurred, clipped, disc, glow, line, oval, path, rect, wave

DARK, GOLD, LANTERN, WOOD = '#241830', '#f0b848', '#ffd878', '#8c4c30'
STORM = '#7c68a8', '#483c78', '#282450'


def sky(rng: Random) -> Art:
    yield rect(-27, -10, 854, 500, between(0, 400, '#141434', '#302860', '#583870'))
    yield [disc(rng.uniform(-27, 827), rng.uniform(-10, 200), rng.uniform(0.4, 1.1), '#fff', 0.7)
           for _ in range(110)]
    yield [glow(10, 310, 330, '#58a088', 0.9), glow(20, 320, 240, '#ffc860', 1, 0.7),
           glow(820, 290, 330, '#ff7898', 1), glow(800, 310, 200, '#ffe0a0', 1),
           disc(786, 292, 26, '#fffbe8')]
    yield [at(x, 24 + 10 * wave(x / 170), glow(0, 0, 26, '#70f0c0', 0.2, 0.3), turn=100)
           for x in range(520, 830, 5)]


def thunderhead(rng: Random) -> Art:
    yield cumulus(rng, 400, 250, 200, STORM)
    yield [[glow(x + 4, y + 16, 40, '#a0ff80', 0.5),
            at(x, y, line('M0 0-7 14H3L-5 34M3 14 12 24', '#e0ffc0', 1.8))]
           for x, y in ((358, 96), (446, 92))]


def eye(rng: Random) -> Art:
    """The ring of cloud, and the throne deck in it."""
    lit = '#f0a8e0', '#9858a8', '#483070'
    yield [glow(640, 104, 90, '#ff70d8', 0.55), cloud(rng, 590, 122, 84, lit),
           cloud(rng, 694, 118, 88, lit), disc(640, 76, 25, '#f8f0ff', 0.9)]
    yield at(640, 118, [
        path('M-42 0H42L30 13 12 16 4 27-8 17-28 14z', '#d8d0e0'), rect(-44, -2, 88, 4, GOLD, 2),
        path('M-12-2V-36L-6-30 0-42 6-30 12-36V-2z', GOLD), rect(-8, -27, 16, 24, '#b82848', 4),
        [[line(f'M{x} -2V-46', GOLD, 1.6), path(f'M{x} -46l14 4-14 5z', '#b82848')]
         for x in (-32, 30)]])
    yield [cloud(rng, 604, 156, 96, lit), cloud(rng, 682, 152, 90, lit)]


def boat(x: float, y: float, size: float, bag: str) -> Art:
    return at(x, y, [
        line('M-24 0-20-26M24 0 20-26M0 0V-24', DARK, 1),
        path('M-30-36-44-48V-24z', darker(bag, 0.3)), oval(0, -36, 36, 15, bag),
        oval(-4, -41, 27, 6, lighter(bag, 0.3)), line('M-12-50V-22M12-50V-22', GOLD, 1.2),
        path('M-32-2H36Q26 15 8 15H-20Q-31 12-32-2z', WOOD), rect(-33, -3, 69, 3, GOLD, 1.5),
        [[glow(side, -7, 13, LANTERN, 0.9), disc(side, -7, 2.4, '#fff8d8')] for side in (-30, 34)]],
        size)


def flame(x: float, y: float, size: float) -> Art:
    shape = 'M-10 0Q-16-12-5-21Q-4-13 0-14Q-1-28 9-36Q7-22 13-14Q16-5 10 0z'
    return at(x, y, [glow(0, -12, 36, '#ff8030', 0.7), path(shape, '#ff7028'),
                     at(0, 0, path(shape, '#ffe070'), 0.6)], size)


def gasbag() -> Art:
    shape = 'M246 190Q262 138 400 136Q540 138 596 184Q540 232 400 234Q262 232 246 190z'
    yield [path('M540 160 590 122 612 126 592 182z', '#701838'),
           path('M540 210 590 244 610 238 592 186z', '#50142c')]
    yield clipped(path(shape, ''), [
        path(shape, between(136, 234, '#e05860', '#a82848', '#481430')),
        [line(f'M{x} 130Q{x - 18} 186 {x} 240', DARK, 1.6, 0.55) for x in range(330, 600, 34)],
        line('M270 166Q400 136 560 166', '#ffb098', 3, 0.5),
        path('M240 196Q286 208 322 192Q304 226 250 216z', DARK),
        path('M250 198' + 'l6 10 5-8.6' * 6 + 'z', '#fff4e0'),
        path('M282 166 312 176Q292 188 282 166z', '#ffe858'),
        path('M500 130 492 168 512 186 498 208 510 240H610V130z', '#30142c'),
        glow(548, 190, 70, '#ff8030', 0.95),
        [line(f'M{x} 130Q{x - 14} 186 {x} 240', DARK, 3.4) for x in range(524, 600, 17)],
        line('M496 166H600M500 204H600', DARK, 2)])
    yield [line(shape, DARK, 2),
           at(406, 196, path('M-22 0-26-28-12-15 0-34 12-15 26-28 22 0z', GOLD))]


def hull() -> Art:
    shape = 'M268 240H508L498 256 510 268 496 284 500 300H326Q284 292 268 240z'
    yield line(''.join(f'M{x} 242l12-16 12 16' for x in range(290, 490, 24)), DARK, 1.2)
    yield clipped(path(shape, ''), [
        path(shape, between(240, 300, '#50384c', '#20182c')), rect(260, 240, 260, 5, GOLD),
        rect(260, 268, 260, 3, '#b82848'),
        [[glow(x + 4, y + 4, 11, '#ff9838', 0.8), rect(x, y, 8, 7, LANTERN, 1)]
         for y in (253, 279) for x in range(300, 384, 17)],
        rect(388, 250, 96, 44, '#d88838', 5), glow(436, 270, 50, '#fff0b0', 0.9),
        line('M388 265H424M444 265H484M388 280H452M468 280H484', '#583028', 3)])
    yield [line('M318 298V306M364 298V306', DARK, 3), rect(302, 304, 78, 30, '#e0d8e8', 9),
           rect(307, 309, 68, 20, '#b82848', 6), glow(340, 318, 40, LANTERN, 0.7),
           [rect(x, 309, 3, 20, '#e0d8e8') for x in range(317, 370, 15)]]
    yield at(556, 282, [path('M-40-28H30Q34 14 4 26H-44L-38 12-46-4-34-14z', '#382438'),
                        rect(-40, -28, 70, 5, GOLD),
                        [rect(x, -12, 8, 7, '#ff8838', 1) for x in (-22, -4, 14)],
                        flame(-30, -24, 0.8), flame(12, -26, 1)], turn=18)


def fall(rng: Random) -> Art:
    for step in range(26):
        x, y = 650 + step * 2.4 + rng.gauss(0, 15), 156 + step * 5.6
        size = rng.uniform(1.5, 4.5)
        yield [line(f'M{x - 6} {y - 20} {x} {y}', '#ffe0c0', size / 2, 0.4),
               at(x, y, rect(-size * 2, -size / 2, size * 4, size, '#482840'),
                  turn=rng.uniform(0, 180))]
    yield [glow(716, 244, 26, '#fff0a0', 1),
           at(716, 244, path('M-8 6-10-6-4-1 0-9 4-1 10-6 8 6z', '#ffc828'), turn=28)]


def ground(rng: Random) -> Art:
    yield rect(-27, 376, 854, 120, between(376, 490, '#383060', STORM[2]))
    yield at(-27, 0, cloud_bank(rng, 700, 366, 26, ('#c098a0', '#685084', '#383060')))
    yield at(-27, 0, cloud_bank(rng, 660, 424, 38, STORM))
    yield [path('M500 490Q610 330 740 334T830 318V490z', between(330, 470, '#d8a090', '#584878')),
           tower(768, 300, 0.4), tower(660, 326, 0.28),
           path('M540 490Q620 366 720 372T830 352V490z', between(350, 480, '#b8c070', '#386858')),
           path('M610 490Q700 410 830 420V490z', between(410, 490, '#68a058', '#204850'))]
    for _ in range(16):
        x, y, size = rng.uniform(690, 827), rng.uniform(376, 414), rng.uniform(4, 7)
        yield [disc(x, y, size, '#407050'), disc(x + 1.4, y - 1.6, size * 0.65, '#98b860')]
    yield [cloud(rng, 560, 494, 220, STORM)]


def picture() -> Art:
    rng = Random(20)
    dusk = '#f8d890', '#88987c', '#405c68'
    smoke = blurred(5, 5, [disc(540 + i * 7, 140 - i * 15, 16 + i * 2, '#20142c', 0.6)
                           for i in range(5)])
    return [sky(rng), cloud(rng, 50, 190, 170, dusk), cloud(rng, 190, 140, 130, STORM),
            cloud(rng, 130, 352, 150, dusk), thunderhead(rng), smoke, eye(rng), ground(rng),
            boat(40, 250, 0.5, '#38887c'), boat(160, 206, 0.45, '#784898'), gasbag(), hull(),
            [flame(x, y, size) for x, y, size in ((512, 150, 1), (540, 158, 1.4), (570, 172, 0.9))],
            boat(104, 296, 0.95, '#38a08c'), boat(232, 282, 1, '#d88838'), fall(rng)]


screen = Screen('map_storm', picture)
