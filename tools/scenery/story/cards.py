"""The cards of the last act. A caption covers each below y = 385."""
from random import Random

from ..firstmill import brass, ice
from ..firstmill.orrery_sky import MOONLIT, SUNLIT
from ..governor import parts as governor_parts
from ..governor.metal import GOLD
from ..governor.poses import ASLEEP, GLAD, HINGE, turned
from ..landscape import cloud, house, mountains, tree, windmill
from ..output import Card
from ..parts import bunting, lantern, ribbon
from ..quiet.sky_parts import curtain
from ..svg import (INK, Art, across, at, disc, faded, glow, inked, line, mirrored, oval, path,
                   polar, rect, through)
from .cast import (LEAPING, SITTING, STREAMING, crown, friend, governor, governor_head, hum,
                   in_shadow, pip_in_hat, rotor, sheep, tock)
from .places import (COLD, DAWN_ICE, NIGHT_ICE, WARM, berg_mill, clouds, curl, first_mill, flowers,
                     gust, hill, home_mill, sky, sun, workshop)

DAWN = '#3868d0', '#88a0e8', '#f8b0c0', '#ffd890'
DAWN_CLOUDS = (('#fffce0', '#ffd0b0', '#e8a0b8'), ('#ffe8c8', '#e8a8c0', '#a880c8'),
               ('#e8b0d0', '#9878c8', '#584898'))
STORM_CLOUDS = (('#90e0d8', '#4868a8', '#343c80'), ('#7080c0', '#3c4080', '#282858'))
FIDGET = '#b0f0ff'
# Far enough to take the Governor's hat or monocle out of the picture.
GONE = -9000j


def frozen_mill() -> Art:
    """The first mill as it has stood for three hundred years, with the Governor asleep in it."""
    rng = Random(3)
    return [glow(0, 0, 260, '#58c8e8', 0.45),
            first_mill(COLD, NIGHT_ICE, MOONLIT, '', is_turning=False),
            faded(0.55, at(0, 186, ice.cluster(rng, 290, NIGHT_ICE))),
            glow(0, 0, 100, '#ff4f9a', 0.8), at(0, 4, in_shadow(governor_head(ASLEEP)), 0.66),
            [[glow(x, 5, 20, '#ff4f9a', 1), oval(x, 5, 7, 2.6, '#ffe6f2')] for x in (-16, 16)],
            [ice.glint(*polar(196, turn), 12) for turn in (-130, -70, 10)]]


def turning_mill() -> Art:
    return [glow(0, 0, 330, '#fff0b0', 0.9), first_mill(
        WARM, DAWN_ICE, brass.BRASS, at(0, 4, governor_head(GLAD, hat=GONE, monocle=GONE), 0.62))]


def ending_4() -> Art:
    rng = Random(4)
    yield [sky(300, '#0c1440', '#183068', '#287888'), ice.stars(rng, 800, 260, 130),
           curtain(3, (-40, 130), (520, 70), 110, '#50f0b0', '#a060f0', 0.6)]
    yield [at(x, y, berg_mill(rng, COLD, NIGHT_ICE), size, turn)
           for x, y, size, turn in ((84, 150, 0.5, -10), (262, 110, 0.3, 12), (766, 214, 0.22, -8))]
    yield [at(580, 136, frozen_mill(), 0.62), clouds(rng, 300, STORM_CLOUDS),
           hill('M-30 420Q400 350 560 372T830 362', 360, '#283c68', '#182448', '#385080'),
           windmill(560, 372, 1.1, '#f8cc88'), windmill(668, 380, 0.9, '#f8cc88'),
           hill('M-30 384Q180 358 380 396T830 420', 370, '#2c5850', '#182c40', '#487860')]
    yield [at(268, 266, hum(5), turn=-22), at(500, 170, hum(4), turn=158),
           glow(262, 270, 60, '#ff80a0', 0.7),
           at(192, 380, tock('open', hand=(31, -46), held=at(2, -3, crown(), 0.62, 8), nod=-20),
              2.1),
           at(80, 300, friend(is_glad=False), 1.2, -14)]


def quiet_1() -> Art:
    rng = Random(6)
    yield [sky(340, '#080c30', '#1c2c78', '#4870c0', '#ffd8b0'), ice.stars(rng, 800, 220, 130),
           curtain(5, (200, 110), (840, 60), 100, '#50f0b0', '#e060f0', 0.5), sun(70, 322, 30)]
    yield [at(676, 116, frozen_mill(), 0.36),
           [at(x, y, berg_mill(rng, COLD, DAWN_ICE), size, turn) for x, y, size, turn in (
               (590, 290, 0.2, 6), (752, 292, 0.3, -9), (470, 276, 0.46, 9), (84, 160, 0.42, -12))]]
    yield [clouds(rng, 336, (DAWN_CLOUDS[0], DAWN_CLOUDS[2], STORM_CLOUDS[1])),
           [line(f'M{x} {y}q20-20 34-56', '#fff', 2.4, 0.7)
            for x, y in ((196, 342), (222, 350), (252, 336))]]
    scarf = at(-6, -34, mirrored(inked(ribbon(58, 9, 0.3, '#e8483c', 6), 1.2)), turn=-26)
    yield [at(384, 166, hum(7), turn=-10), glow(372, 168, 56, '#ff80a0', 0.7),
           at(268, 272, [scarf, tock('keen', STREAMING, (31, -42), at(2, -3, crown(), 0.6, 8),
                                     flies=True),
                         inked(rect(-11, -36, 22, 6, '#e8483c', 3), 1.5)], 2.2, 10)]


def finale_1() -> Art:
    rng = Random(1)
    yield [sky(380, *DAWN), sun(400, 176, 84), faded(0.7, ice.stars(rng, 800, 70, 30))]
    yield [at(x, y, berg_mill(rng, WARM, DAWN_ICE), size, turn) for x, y, size, turn in (
        (70, 300, 0.42, -6), (176, 330, 0.22, 4), (730, 310, 0.5, 6), (624, 336, 0.2, -5))]
    startled = governor_head(GLAD, eyes='staring', mouth='frown', hat=-10 - 74j, hat_turn=-16,
                             monocle=30 + 30j, whiskers=1, bristle=35, vane=0, steam=1.2)
    yield [clouds(rng, 366, DAWN_CLOUDS[:2]),
           at(400, 176, first_mill(WARM, DAWN_ICE, brass.BRASS, at(0, 4, startled, 0.66)), 0.94),
           clouds(rng, 456, DAWN_CLOUDS[2:])]
    for _ in range(64):
        turn, reach = rng.uniform(140, 400), rng.uniform(170, 400)
        yield at(400, 176, [line(f'M{reach - 34} 0h20', '#fff', 1.4, 0.6),
                            at(reach, 0, ice.shard(rng, rng.uniform(4, 14), DAWN_ICE),
                               turn=rng.uniform(0, 360))], turn=turn)
    yield [[ice.glint(rng.uniform(20, 780), rng.uniform(20, 330), rng.uniform(4, 10))
            for _ in range(14)],
           at(140, 214, tock(legs=LEAPING, cannon=200, flies=True), 1.75, -10),
           at(680, 176, mirrored(friend(FIDGET)), 1.05, 14)]


def finale_2() -> Art:
    rng = Random(2)
    swing, size, lean, neck = 80, 1.2, -7, 400 + 196j
    yield [sky(400, '#58a0f0', '#ffc8c0', '#ffe098'), sun(400, 150, 96),
           faded(0.6, at(400, 170, [brass.dial(290, 18, SUNLIT), brass.dial(390, 10, SUNLIT)])),
           [at(x, y, brass.gear(radius, radius // 4, SUNLIT), turn=x)
            for x, y, radius in ((60, 390, 100), (200, 400, 56), (730, 380, 110), (584, 400, 52))],
           clouds(rng, 392, DAWN_CLOUDS[1:])]

    def trails(sweep: int) -> Art:
        return [line(f'M{-reach} 62A{reach} {reach * 0.24} 0 0 {sweep} {reach} 62',
                     across((0, colour, 0.2), (0.1, colour, 0.8), (0.32, colour, 0),
                            (0.68, colour, 0), (0.9, colour, 0.8), (1, colour, 0.2)), wide)
                for reach, colour, wide in ((262, '#fff', 2), (236, GOLD, 13), (206, '#fff', 3))]

    left, right = (HINGE + turned(230j, side * swing) for side in (1, -1))
    yield at(neck.real, neck.imag, [
        trails(0), trails(1),
        governor(GLAD, arms=swing, blur=0, needle=222, hat=GONE, monocle=GONE, nod=-5,
                 bristle=34, whiskers=0.9, flush=0.5),
        at(left.real + 2, left.imag - 20, tock(legs=SITTING, cannon=215, hand=(22, -54), nod=-18),
           1.7, -14),
        at(right.real + 2, right.imag - 72, mirrored(friend(FIDGET)), 1.15, 16),
        [at(side * x, y, inked(path('M0-7Q7 3 0 5Q-7 3 0-7z', '#b0f0ff'), 1.2), 1.2, -side * turn)
         for side in (-1, 1) for x, y, turn in ((96, -84, 110), (116, -70, 80))]], size, lean)
    yield clouds(rng, 446, DAWN_CLOUDS[2:])
    yield [at(580, 66, [line('M-84-2q14-12 30-14M-78 12q12-10 28-12', '#fff', 3),
                        at(0, 0, governor_parts.hat(), 0.62, 32)]),
           at(226, 62, [line('M14 12q30 6 26 26t30 22', GOLD, 2), governor_parts.monocle()]),
           [ice.glint(rng.uniform(20, 780), rng.uniform(16, 130), rng.uniform(4, 10))
            for _ in range(10)]]


def washing() -> Art:
    """A line that has come away from its post, at the origin."""
    shirt = 'M-9 0H9L19 8 14 14 10 11 13 30Q2 26-7 31L-9 11-13 14-19 8z'
    sock = 'M-4 0H4V14L12 18Q13 25 6 24L-4 19z'
    bloomers = 'M-11 0H11L18 24 6 27 1 12-2 28-14 26z'
    yield line('M0 0Q90 0 200-84', INK, 1.6)
    for t, shape, colour in ((0.17, sock, '#ffe058'), (0.38, shirt, '#fff'),
                             (0.6, bloomers, '#ff98b8'), (0.8, shirt, '#68c8f0'),
                             (0.97, sock, '#e8483c')):
        yield at(180 * t * (1 - t) + 200 * t * t, -84 * t * t, inked(path(shape, colour), 1.6),
                 turn=-22 - 36 * t)


def finale_3() -> Art:
    rng = Random(3)
    white = '#ffffff', '#e8f0ff', '#b8d0f0'
    yield [sky(300, '#2870d8', '#68b8f0', '#fff0c8'), sun(104, 66, 26),
           at(104, 62, turning_mill(), 0.25), cloud(rng, 90, 146, 190, white),
           cloud(rng, 470, 84, 150, white), cloud(rng, 740, 60, 120, white),
           mountains(rng, 910, 292, 100, ('#a8c4f0', '#7898d8', '#d0e8e8'), '#fff'),
           hill('M-30 290Q120 256 300 288T830 270', 260, '#a0d890', '#58a878', '#d0f0a8')]
    yield [[at(x, y, home_mill(x), size) for x, y, size in (
               (60, 280, 0.24), (150, 280, 0.14), (420, 304, 0.22), (500, 312, 0.16))],
           hill('M-30 330Q200 296 400 326T830 310', 300, '#88cc60', '#389060', '#c0e878'),
           path('M330 318Q400 330 350 344T420 400H540Q390 356 420 342T346 319z', '#88d8f8'),
           [at(x, y, house(0, 0, '#fff4dc', '#e8603c', '#3c88a8'), 1.5)
            for x, y in ((226, 322), (256, 328), (288, 324), (470, 344), (500, 350))],
           [at(x, 340 + x % 13, tree(0, 0, 15, '#2f9454', '#78c860'), turn=22)
            for x in (20, 52, 170, 318, 548)]]
    yield [gust((112, 72), (840, y), wide, phase, colour) for y, wide, phase, colour in (
        (120, 20, 0.1, '#ffe890'), (190, 30, 0.3, '#90f8d0'), (262, 24, 0.55, '#ffb8e0'),
        (320, 14, 0.8, '#ffffff'))]
    yield [hill('M-30 372Q140 352 330 388T830 350', 350, '#60b848', '#1c6848', '#a0dc58'),
           at(690, 382, home_mill(24), 1.02), faded(0.4, flowers(rng, 410, 50)),
           inked(rect(56, 290, 6, 80, '#b5763f', 2), 2), at(62, 298, washing()),
           at(500, 212, sheep(), 1.3, -24), at(566, 282, sheep(), 0.7, 150),
           at(590, 98, governor_parts.hat(), 0.42, 40),
           [at(x, y, curl(), size, 8)
            for x, y, size in ((300, 80, 0.9), (540, 140, 1), (400, 286, 0.7))]]
    yield [at(rng.uniform(180, 800), rng.uniform(90, 350),
              oval(0, 0, 4.5, 2, rng.choice(('#ff98b8', '#fff', '#58b048'))),
              turn=rng.uniform(0, 180))
           for _ in range(50)]
    yield at(348, 228, tock(legs=STREAMING, hand=(30, -34), cannon=170, flies=True), 1.8, 26)


def cup() -> Art:
    return [line('M2-10q-4-5 0-9t0-9', '#fff', 1.2, 0.7),
            inked(path('M-5-7H9Q9 3 2 3T-5-7z', '#fff4dc'), 1.3), line('M-3-4H7', '#38a0b0', 1.4)]


def tea_table() -> Art:
    return [inked([rect(-7, -34, 14, 34, '#8c5434'), rect(-46, -42, 92, 9, '#c08850', 4),
                   path('M-14-58Q-28-54-29-72H-38Q-36-44-14-46z', '#58c0c8')], 2),
            line('M16-64q16-2 13 9t-13 7', INK, 6.4), line('M16-64q16-2 13 9t-13 7', '#58c0c8', 3),
            inked([disc(0, -87, 4, '#58c0c8'), oval(0, -63, 21, 21, '#58c0c8')], 2),
            at(0, -50, crown(), 1.02), line('M-34-76q-7-9 0-16t0-16', '#fff', 2, 0.6)]


def finale_4() -> Art:
    rng = Random(7)
    yield [sky(320, '#242868', '#684898', '#e87890', '#ffd080'), ice.stars(rng, 800, 150, 80),
           glow(690, 300, 260, '#ffe0a0', 0.9, 0.6), disc(690, 296, 36, '#fff4c8'),
           curtain(8, (330, 96), (840, 70), 70, '#70f0c0', '#c070f0', 0.35),
           at(690, 66, turning_mill(), 0.2),
           cloud(rng, 560, 200, 150, ('#ffd0a0', '#d880a0', '#a060a0')),
           hill('M-30 300Q300 270 520 300T830 296', 280, '#986098', '#584078', '#e098a0'),
           [[glow(x, y - 16, 26, '#ffd070', 0.7), windmill(x, y, size, '#ffe0b0')]
            for x, y, size in ((536, 304, 0.9), (784, 310, 1.1), (290, 292, 0.8))],
           hill('M-30 346Q300 330 520 352T830 364', 340, '#508050', '#182c40', '#b0b060')]
    yield [[disc(204 + n * n * 3.2, 138 - n * 15, 7 + n * 2.4, '#f0d0e0', 0.5 - n * 0.06)
            for n in range(7)], at(150, 346, workshop()),
           inked(rect(752, 190, 6, 176, '#8c5434', 2), 2), bunting((250, 196), (754, 196), 20),
           [lantern(250 + 504 * t, 208 + 80 * t * (1 - t), 34) for t in (0.05, 0.5, 0.93)],
           line(through([(56, 256), (56, 284)]), INK, 1.4), at(56, 296, rotor(), 0.8, 72),
           faded(0.3, flowers(rng, 400, 40)), glow(470, 330, 190, '#ffc870', 0.4, 0.55)]
    yield [inked([rect(318, 338, 70, 36, '#b5763f', 3),
                  line('M326 346h54v20h-54zl54 20', INK, 1.5)]),
           at(352, 362, tock(legs=SITTING, hand=(25, -32), held=at(2, -3, cup()), cannon=120), 2.3),
           at(484, 376, tea_table(), 1.15),
           at(604, 312, mirrored(pip_in_hat()), 1.65, 4),
           at(700, 354, mirrored(sheep()), 1.05),
           at(678, 342, inked(path('M-4 0H4V14L12 18Q13 25 6 24L-4 19z', '#e8483c'), 1.6), 0.9,
              170)]


CARDS = [Card(draw) for draw in (ending_4, quiet_1, finale_1, finale_2, finale_3, finale_4)]
