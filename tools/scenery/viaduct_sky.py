"""The backdrop `viaduct`: an autumn valley, and the viaduct that streams under the train."""
from random import Random

from .landscape import cloud, cumulus, ground, house, mountains, skyline, tree, windmill
from .output import Layers
from .svg import (Art, across, at, between, clipped, disc, downward, faded, glow, line,
                  masked, mix, outward, oval, path, rect, reused, through)

layers = Layers('viaduct')
HAZE = '#f6dcae'
LEAVES = '#e8a23c', '#dd7c34', '#c85a3c', '#efc04e', '#a8a850'


@layers.add(800, 480, wraps=False)
def sky() -> Art:
    yield rect(0, 0, 800, 480, downward((0, '#3f92c4', 1), (0.25, '#86c4d4', 1),
                                        (0.47, '#e6e6c4', 1), (0.62, '#ffdc9c', 1)))
    rays = [at(0, 0, path(f'M0 0 700 {-14 - i * 7 % 4 * 9}V30z', '#fff6d8'), turn=i * 22.5)
            for i in range(16)]
    yield at(590, 135, [masked(disc(0, 0, 520, outward('#555555', '#222222', '#000000')), rays),
                        glow(0, 0, 260, '#fff0b8', 0.95), disc(0, 0, 44, '#fff8dc', 0.45),
                        disc(0, 0, 34, '#fffdf0')])


@layers.add(1500, 230)
def clouds() -> Art:
    rng = Random(1)
    tones = '#fffaea', '#fbe8cc', '#e8cfc0'
    yield [cumulus(rng, x, 235, tall, tones) for x, tall in ((170, 180), (1020, 140))]
    yield [cloud(rng, x, y, width, tones) for x, y, width in
           ((420, 66, 170), (820, 110, 120), (1290, 70, 210))]
    yield [oval(x, y, width, 2.5, '#fff6e0', 0.6) for x, y, width in
           ((470, 74, 130), (640, 150, 110), (690, 158, 70), (1240, 78, 150))]


@layers.add(1560, 150)
def peaks() -> Art:
    rng = Random(2)
    yield rect(0, 135, 1561, 15, HAZE)
    yield mountains(rng, 1560, 140, 130, ('#d2bcc4', '#9fa2c6', HAZE), '#fff6ea')
    yield mountains(rng, 1560, 150, 70, ('#dcb49c', '#b89ca8', HAZE))


def streaked(reach: float, art: Art) -> Art:
    """Motion blur. A filter would fade at the layer's ends, and leave a seam."""
    once = reused(art)
    return [at(-reach, 0, once), faded(0.5, at(reach, 0, once)), faded(0.4, once)]


def woods(rng: Random, width: int, y: float, size: float, count: int, haze: float) -> Art:
    top = skyline(rng, width, y, size * 0.7 + 4, (2, 5, 9))
    yield ground(top, width, y + 150, between(y - 10, y + 60, mix('#d8a444', HAZE, haze),
                                              mix('#c08a48', HAZE, haze + 0.15)))
    for depth in range(count):
        x = rng.choice(range(0, width, 190)) + rng.gauss(0, 44)
        colour = mix(rng.choice(LEAVES), HAZE, haze)
        yield tree(x, top(x) + 3 + depth / count * size * 2, size * rng.uniform(0.7, 1.2), colour,
                   mix(colour, '#fff0b0', 0.4))


def far_viaduct() -> Art:
    """The line doubles back across the valley, so its arches show from the roofs too."""
    openings = ''.join(f'M{x} 44V14a9 9 0 0 1 18 0v30z' for x in range(-206, 200, 26))
    yield masked([rect(-230, -4, 460, 48, across('#000000', *['#ffffff'] * 6, '#000000')),
                  path(openings, '#000000')],
                 [rect(-230, 0, 460, 44, downward('#b88c84', '#d8b094')),
                  rect(-230, -2, 460, 3, '#fbe8cc')])


@layers.add(1520, 170)
def valley() -> Art:
    rng = Random(3)
    yield woods(rng, 1520, 30, 5, 170, 0.5)
    yield [windmill(x, 36, 0.9, '#c4987c') for x in (300, 870, 1250)]
    yield at(640, 22, far_viaduct())
    fields = skyline(rng, 1520, 56, 5, (3, 4))
    yield ground(fields, 1520, 170, '#edc878')
    for x in range(0, 1520, 95):
        yield path(f'M{x} {fields(x) + 2}L{x + 88} {fields(x + 88) + 2}l-36 26h-88z',
                   rng.choice(('#e2b064', '#f4d88c', '#cfc078', '#e0a46c')))
    bank = skyline(rng, 1520, 84, 7, (3, 5))
    river = through((x, bank(x)) for x in range(-10, 1531, 10))
    yield clipped(rect(0, 0, 1521, 170, ''), [line(river, '#fbeec8', 23),
                                              line(river, '#8cc4d2', 18),
                                              at(0, 3, line(river, '#aad8dc', 8))])
    for x in rng.sample(range(1520), 60):
        yield rect(x, bank(x) + rng.uniform(-6, 5), rng.uniform(8, 22), 1.2, '#fffbe8', 0.6)
    for x in range(0, 1520, 76):
        y = bank(x) + rng.uniform(20, 30)
        yield path(f'M{x} {y}h70l-50 44h-70z', rng.choice(('#dca858', '#c8bc6c', '#e09c60')), 0.7)
        for n in range(rng.randint(2, 6)):
            colour = mix(rng.choice(LEAVES), HAZE, 0.35)
            yield tree(x - n * 6, y + n * 5, 6.5, colour, mix(colour, '#fff0b0', 0.4))
    for x in 210, 1010:
        yield [house(x + n * 17, bank(x) - 15 - n % 2 * 5, '#fbeed6', '#cc7c60', '#a88c8c')
               for n in range(5)]
    for x in 560, 1380:
        yield at(x, bank(x), [path('M-8 0H8L5 3H-5z', '#a8705c'), path('M0-1V-16L8-1z', '#fffaf0')])


@layers.add(1330, 130)
def forest() -> Art:
    yield woods(Random(4), 1330, 44, 11, 150, 0.28)


@layers.add(1140, 150)
def treetops() -> Art:
    yield streaked(3, woods(Random(5), 1140, 72, 22, 70, 0.12))


@layers.add(1280, 320)
def arches() -> Art:
    """The rail's top is at y=150. It is blurred as it is seen from the train."""
    rng = Random(6)
    openings = [path(f'M{x + 22} 330V232a58 54 0 0 1 116 0v98z', '#000000')
                for x in range(-160, 1440, 160)]
    wall = [rect(-20, 166, 1320, 160, between(166, 320, '#6c5468', '#54486c'))]
    for row, y in enumerate(range(180, 320, 14)):
        wall += [rect(x + row % 2 * 20, y, 37, 12, rng.choice(('#94747c', '#54445c', '#806470')),
                      2, 0.4) for x in range(-40, 1320, 40)]
    for x in range(0, 1281, 160):
        wall += [line(f'M{x + 18} 320V232a61.5 57.5 0 0 1 123 0v88', '#a4848a', 7),
                 path(f'M{x + 73} 170h14l-2 10h-10z', '#ecd2b0'),
                 rect(x - 22, 230, 44, 7, '#b49490')]
    yield faded(0.9, streaked(3, path('M60 142V22h6v120zM46 32h34v4H46zM50 46h26v4H50z',
                                      '#94707a')))
    yield [line(f'M63 {y}q640 44 1280 0', '#94707a', 1, 0.55) for y in (31, 45)]
    yield clipped(rect(0, 0, 1280, 320, ''), streaked(4, [
        masked([rect(-20, 0, 1320, 330, '#ffffff'), openings], wall),
        [rect(x + 12, 124, 16, 26, '#c4a08c') for x in range(0, 1280, 40)],
        [rect(x - 12, 110, 24, 40, '#d2b094') for x in range(0, 1281, 320)],
        rect(-20, 118, 1320, 7, '#e2c4a0'), rect(-20, 143, 1320, 26, '#8a7078'),
        [rect(x, 154, 34, 6, '#64505f') for x in range(0, 1280, 64)],
        rect(-20, 163, 1320, 7, '#d8b898'), rect(-20, 170, 1320, 3, '#7c6070', 0, 0.5),
        rect(-20, 150, 1320, 4, '#6a6482'), rect(-20, 150, 1320, 1.4, '#e6dce0')]))
