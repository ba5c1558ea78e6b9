"""The backdrop `polar_night`: far curtains turn from green to magenta over a range of ice."""
from random import Random

from ..foundry.stack import Stack
from ..output import Layers
from ..svg import Art, across, at, disc, downward, glow, masked, mirrored, path, rect, wave
from .parts import FLAME, Light, far_berg, mill, shard
from .sky_parts import SKY_SCALE, cloud_rows, curtain, fleet, starry

layers = Layers('polar_night')
NIGHT = Light('#70a0e0', '#3090b8', '#2844a0', '#1c2c80', '#382c88', '#141848')
HEADROOM = 220
FAR = 0.04, 0.04


@layers.add(1100, 350, wraps=False)
def sky() -> Art:
    return at(0, 0, [
        rect(0, 0, 2200, 700, downward((0, '#040618', 1), (0.35, '#090e30', 1), (0.6, '#141e54', 1),
                                       (0.78, '#284078', 1), (1, '#284078', 1))),
        glow(520, 545, 520, '#30c0b0', 0.65, 0.36), glow(1450, 545, 720, '#c050c0', 0.6, 0.3)],
        SKY_SCALE)


@layers.add(1100, 200, wraps=False)
def curtains() -> Art:
    return at(0, 0, [curtain(1, (10, 220), (760, 340), 200, '#28d0a8', '#5858e8', 0.24),
                     curtain(2, (1060, 170), (440, 290), 150, '#30b0d8', '#9050e0', 0.17),
                     curtain(3, (800, 250), (1560, 350), 220, '#e058c8', '#5848e0', 0.24),
                     curtain(4, (2170, 200), (1300, 300), 180, '#9868f0', '#d04890', 0.24)], 0.5)


@layers.add(1400, 120, wraps=False)
def moon() -> Art:
    lit = masked([disc(0, 0, 22, '#ffffff'), disc(-8, -5, 21, '#000000')],
                 disc(0, 0, 22, '#e0ecff'))
    return at(650, 60, [glow(4, 3, 58, '#a0c0ff', 0.3), disc(0, 0, 21.6, '#1c2858'), lit])


@layers.add(1500, 150)
def peaks() -> Art:
    rng = Random(3)
    for light, tallest, count in ((NIGHT.through_air('#2c5898', 0.6), 112, 26),
                                  (NIGHT.through_air('#244490', 0.35), 64, 34)):
        for n in rng.sample(range(count), count):
            x, tall = 1500 * n / count + rng.uniform(-24, 24), tallest * rng.uniform(0.5, 1)
            tall *= 0.7 + 0.3 * wave(3 * n / count + tallest / 9)
            yield at(0, 150, shard(x, 16 + tall * 0.36, (x + rng.uniform(-9, 9), -tall),
                                   light, (-tallest * 0.6, 20), rng))


@layers.add(1000, 130)
def sea() -> Art:
    return cloud_rows(4, 1000, 130, ((12, 12, ('#70b8c8', '#386898', '#2c4c88')),
                                     (32, 22, ('#58a0b8', '#2c5490', '#203874')),
                                     (68, 36, ('#6878c0', '#243c7c', '#182860'))))


@layers.add(1300, 160)
def near_sea() -> Art:
    return cloud_rows(5, 1300, 160, ((84, 60, ('#386898', '#182860', '#101844')),))


@layers.add(1700, 210)
def far_bergs() -> Art:
    return fleet(8, NIGHT.through_air('#284078', 0.4), (
        (130, 130, 58, True), (420, 150, 30, False), (560, 110, 46, True), (930, 140, 64, True),
        (1060, 90, 26, False), (1380, 120, 50, True), (1500, 160, 28, False)))


@layers.add(2700, 420)
def beacon_bergs() -> Art:
    rng = Random(5)
    beam = path('M0-3 330-30V26L0 3z', across((0, FLAME, 0.36), (1, FLAME, 0)))
    mills = [at(-100, -12, mill(rng, 44, NIGHT, -8)), at(108, -8, mill(rng, 36, NIGHT, 10)),
             at(31, -106, [beam, mirrored(beam)], turn=-5), at(30, -20, mill(rng, 128, NIGHT)),
             glow(31, -106, 44, FLAME, 0.7)]
    return [fleet(2, NIGHT, ((300, 210, 110, True), (400, 260, 32, False), (1020, 270, 46, False),
                             (1680, 180, 44, False), (2200, 220, 130, True))),
            at(1330, 226, far_berg(Random(4), 270, NIGHT, 0.24, mills), turn=2)]


stack = Stack('polar_night', {'light': '#e8f0ff', 'pit': '#080c28'}, [
    {'image': 'polar_night/sky.png', 'scale': SKY_SCALE, 'y': -HEADROOM, 'parallax': FAR},
    starry(-200, (0.01, 0.04)),
    {'image': 'polar_night/moon.png', 'y': 30, 'parallax': (0.01, 0.02)},
    {'image': 'polar_night/curtains.png', 'scale': 0.5, 'y': -80, 'parallax': FAR},
    {'image': 'polar_night/peaks.png', 'y': 196, 'parallax': (0.05, 0.045)},
    {'image': 'polar_night/sea.png', 'y': 326, 'parallax': (0.07, 0.046), 'drift': -2,
     'below': '#182860'},
    {'image': 'polar_night/far_bergs.png', 'y': 110, 'parallax': (0.075, 0.052)},
    {'image': 'polar_night/beacon_bergs.png', 'y': -30, 'parallax': (0.11, 0.06)},
    {'image': 'polar_night/near_sea.png', 'y': 356, 'parallax': (0.22, 0.08), 'drift': -6,
     'below': '#101844'}])
SETS = layers, stack
