"""The backdrop `amber_moon`. Its sky is cool, so that a standstill's amber shows against it."""
from random import Random

from ..foundry.stack import Stack
from ..output import Layers, Sheet
from ..svg import (Art, at, clipped, disc, downward, faded, mix, polar, rect,
                   ring, wave)
from .clouds import cloud_sea, streak
from .ice import berg, crystal, glint, hazed, shard, stars
from .mills import BURST_HUB, HUB, Paint, burst_mill, hazy, mill, rubble, sail, sails

layers = Layers('amber_moon')
sheet = Sheet('backdrop_amber_moon', detail=1)
NEAR = Paint('#d0a0b8', '#7068c0', '#5450a8', '#443c98', '#b8a8e0')
FAR = hazy(NEAR, '#8c78d0', 0.62)
ICE = '#b098d8', '#7068cc', '#5854b8'
FAR_SIZE, NEAR_SIZE = 0.34, 0.8
# Where each mill stands. Along the level, more and more of the near ones have burst.
FAR_MILLS = (60, 190), (300, 120), (590, 215), (800, 150), (1010, 205), (1210, 90)
NEAR_MILLS = ((170, 300, False), (800, 250, True), (1290, 330, False), (1690, 230, True),
              (2020, 335, True), (2330, 260, True))


@layers.add(200, 480, wraps=False)
def sky() -> Art:
    return rect(0, 0, 200, 480, downward(
        (0, '#202088', 1), (0.25, '#3840c0', 1), (0.48, '#6860d8', 1), (0.64, '#a878d0', 1),
        (0.76, '#e098a0', 1), (1, '#ffc090', 1)))


@layers.add(800, 480, wraps=False)
def moon() -> Art:
    rng, face = Random(4), disc(0, 0, 128, downward('#ffdc98', '#f8b068', '#e88468'))
    seas = [disc(x + rng.uniform(-20, 20), y + rng.uniform(-14, 14), rng.uniform(9, 22), '#c86850')
            for x, y in ((-48, -52), (26, -66), (62, -14), (-66, 14), (10, 34)) for _ in range(7)]
    craters = [[disc(x, y + 1, size + 0.8, '#fff0c0', 0.5), disc(x, y, size, '#e09060', 0.6)]
               for _ in range(16) for size in [rng.uniform(2, 8)]
               for x, y in [polar(rng.uniform(30, 120), rng.uniform(0, 360))]]
    yield stars(rng, 800, 270, 170)
    yield at(500, 270, [
        [disc(0, 0, 128 + reach, '#ffb880', 0.06) for reach in (8, 20, 38, 62, 94)],
        ring(0, 0, 246, '#ffd8b0', 2, 0.12), face,
        clipped(face, [faded(0.2, seas), craters, ring(5, 6, 134, '#fff4d0', 8, 0.7)])])


@layers.add(1100, 300)
def horizon() -> Art:
    return [[streak(x, y, wide, '#8870b0', '#f0a898') for x, y, wide in (
        (150, 40, 260), (600, 66, 240), (420, 96, 170), (900, 20, 200), (980, 84, 220))],
        cloud_sea(Random(1), 1100, 125, 300, '#ffd0a0', '#b080c0', '#4840a8')]


@layers.add(1400, 200)
def wreckage() -> Art:
    """A river of what the mills threw off, high in the sky."""
    rng = Random(6)
    for n in range(230):
        x = rng.randrange(1400)
        y = 100 + 56 * wave(x / 1400) + rng.gauss(0, 14)
        piece = sail(26, FAR, True) if n % 26 == 0 else glint(0, 0, 3, '#ffd8a0') if n % 7 == 0 \
            else rubble(1.5 + 6 * rng.random() ** 3, FAR)
        yield at(x, y, piece, turn=rng.randrange(360))


@layers.add(1400, 300)
def far_mills() -> Art:
    rng = Random(2)
    return [at(x, y, [at(0, 0, mill(FAR), FAR_SIZE),
                      berg(rng, rng.uniform(60, 96), rng.uniform(44, 70),
                           hazed(ICE, '#8c78d0', 0.6), '#a8a0d0')]) for x, y in FAR_MILLS]


@layers.add(2600, 500)
def near_mills() -> Art:
    rng = Random(7)
    for x, y, has_burst in NEAR_MILLS:
        art = burst_mill(rng, NEAR, '#ffb060') if has_burst else mill(NEAR)
        yield at(x, y, [
            [at(across, 0, crystal(wide, tall, ICE), turn=across / 4)
             for across, wide, tall in ((-50, 20, 48), (-66, 13, 26), (56, 17, 36))],
            at(0, 0, art, NEAR_SIZE),
            berg(rng, rng.uniform(160, 200), 160, ICE, mix(ICE[0], '#9080d8', 0.6)),
            [at(side * rng.uniform(80, 130), rng.uniform(30, 130),
                shard(rng, rng.uniform(5, 15), ICE)) for side in (-1, 1, -1, 1, 1)]])


@layers.add(1300, 90)
def mist() -> Art:
    return cloud_sea(Random(3), 1300, 26, 90, '#c890c8', '#5048b0', '#383490', (0.8, 1))


@sheet.moving(154, 154, 12, 70)
def near_sails(phase: float) -> Art:
    return at(0, 0, sails(92, NEAR), NEAR_SIZE, 90 * phase)


@sheet.moving(68, 68, 12, 100)
def far_sails(phase: float) -> Art:
    return at(0, 0, sails(92, FAR), FAR_SIZE, 90 * phase)


stack = Stack('amber_moon', {'light': '#ffffff', 'pit': '#181c50'}, [
    {'image': 'amber_moon/sky.png'},
    {'image': 'amber_moon/moon.png'},
    {'image': 'amber_moon/wreckage.png', 'y': -10, 'parallax': (0.025, 0.03), 'drift': -9},
    {'image': 'amber_moon/horizon.png', 'y': 225, 'parallax': (0.03, 0.015), 'drift': -4},
    {'image': 'amber_moon/far_mills.png', 'y': 110, 'parallax': (0.07, 0.04),
     'sprites': [sheet.placed('far_sails', x, y - HUB * FAR_SIZE) for x, y in FAR_MILLS]},
    {'image': 'amber_moon/near_mills.png', 'y': -10, 'parallax': (0.18, 0.08),
     'sprites': [sheet.placed('near_sails', x, y - (BURST_HUB if burst else HUB) * NEAR_SIZE)
                 for x, y, burst in NEAR_MILLS]},
    {'image': 'amber_moon/mist.png', 'y': 405, 'parallax': (0.34, 0.14), 'drift': -16,
     'below': '#383490'}])
