"""The backdrop `zenith`: thin dawn air, a halo round the sun, and towers of cloud."""
from random import Random

from .landscape import cloud, cloud_bank, cumulus, windmill
from .output import Layers
from .svg import (Art, at, blurred, disc, downward, faded, glow, line, masked, mix, oval, path,
                  rect, ring)

layers = Layers('zenith')
SPECTRUM = '#ff8f9c', '#ffc98a', '#fff6b0', '#9cf0c4', '#8cccff', '#b79cf4'


@layers.add(800, 480, wraps=False)
def sky() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#28409c', 1), (0.25, '#4a7cd0', 1),
                                        (0.5, '#8fb8ea', 1), (0.68, '#ecc8e0', 1),
                                        (0.8, '#ffe2c0', 1)))
    for _ in range(70):
        y = rng.uniform(0, 130)
        yield disc(rng.uniform(0, 800), y, rng.uniform(0.5, 1.1), '#ffffff', 0.8 - y / 170)
    yield blurred(5, 1.5, [path(f'M{x} {y}q90-8 190-{lift}q-80 {lift - 2}-190 {lift + 5}z',
                                '#ffe8f4', 0.4) for x, y, lift in
                           ((30, 130, 40), (70, 148, 32), (10, 176, 26), (590, 90, 34))])
    halo = [ring(0, 0, 148 + i * 4.5, colour, 5.5, 0.62) for i, colour in enumerate(SPECTRUM)]
    yield at(500, 262, [
        glow(0, 0, 300, '#ffe6c8', 0.75), blurred(2, 2, halo), ring(0, 0, 250, '#ffffff', 8, 0.07),
        glow(0, 0, 300, '#ffffff', 0.7, 0.025), glow(0, 0, 14, '#ffffff', 0.7, 13),
        [glow(x, 0, 30, '#fffbe8', 0.95, 0.8) for x in (-158, 158)],
        glow(0, -158, 50, '#fffbe8', 0.6, 0.25), glow(0, 0, 90, '#fffbe0', 1),
        disc(0, 0, 25, '#fffef6')])


@layers.add(1600, 230)
def far_towers() -> Art:
    rng = Random(2)
    tones = '#fff0e2', '#e6cce6', '#cfc0e8'
    yield [cumulus(rng, x, 215, tall, tones) for x, tall in
           ((250, 150), (760, 120), (1050, 200), (1400, 130))]
    yield rect(0, 205, 1601, 25, tones[2])
    yield cloud_bank(rng, 1600, 200, 17, tones)


def islet(x: float, y: float, scale: float) -> Art:
    return at(x, y, [windmill(4, 0, 1, '#8f94d0'),
                     path('M-26 0H26L19 11 12 13 4 32-4 20-10 23-17 9z', '#8f94d0'),
                     path('M26 0 19 11 12 13 4 32 7 2z', '#c4b0dc'),
                     oval(0, 0, 27, 3, '#a4c4d4')], scale)


@layers.add(1500, 260)
def kites() -> Art:
    rng = Random(3)
    yield [islet(x, y, scale) for x, y, scale in ((310, 110, 0.9), (380, 160, 0.5), (1130, 90, 1))]
    kites_at = (90, 60), (660, 40), (715, 95), (900, 120), (1330, 50), (1390, 110)
    for (x, y), bright in zip(kites_at, SPECTRUM):
        colour = mix(bright, '#a8b4ea', 0.35)
        yield masked(rect(x - 90, y, 100, 140, downward('#ffffff', '#000000')),
                     line(f'M{x} {y}q-14 90-80 140', '#ffffff', 0.7, 0.6))
        yield at(x, y, [path('M0-10 7-2 0 12-7-2z', colour),
                        path('M0-10 7-2H-7L0 12z', '#ffffff', 0.4),
                        line('M0 12q7 7 1 13t3 14', colour, 1.2)], turn=rng.uniform(-40, -10))


@layers.add(1700, 420)
def towers() -> Art:
    rng = Random(4)
    tones = '#fff2e0', '#d9c6ea', '#aaa8e0'
    yield [cumulus(rng, x, 400, tall, tones) for x, tall in ((70, 340), (950, 390), (1300, 210))]
    yield faded(0.9, cloud(rng, 560, 190, 130, tones))
    yield rect(0, 385, 1701, 35, tones[2])
    yield cloud_bank(rng, 1700, 378, 26, tones)


@layers.add(1300, 120)
def cloud_sea() -> Art:
    yield rect(0, 80, 1301, 40, '#8c90d4')
    yield cloud_bank(Random(5), 1300, 72, 36, ('#ffe6dc', '#bdb4e8', '#8c90d4'))
