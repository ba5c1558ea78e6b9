"""The backdrop `daybreak`: stars, a storm, and a dawn under it, for a map of ROWS rows.

The night is a lid over the dawn, which lifts as the view falls. The hills rise meanwhile.
"""
import json
from collections.abc import Iterator
from random import Random

from ..landscape import (Tones, billow, cloud_bank, ground, house, mountains, skyline, tree,
                         windmill)
from ..output import CELL, Files, Layers
from ..svg import (Art, at, between, blurred, clipped, disc, downward, element, faded, glow, line,
                   mix, path, polar, rect, through)

ROWS = 1104
# The row at the top of the view as the storm's underside comes in at its bottom.
STORM_ENDS = 575
NIGHT_PARALLAX = 0.14
NIGHT = round(STORM_ENDS * CELL * NIGHT_PARALLAX) + 480
BAND = NIGHT // 2 + 2

layers = Layers('daybreak')


@layers.add(800, 480, wraps=False)
def sky() -> Art:
    yield rect(0, 0, 800, 480, downward((0, '#6c68b8', 1), (0.28, '#c884b8', 1),
                                        (0.52, '#f8a0a0', 1), (0.72, '#ffcc94', 1),
                                        (1, '#ffecb0', 1)))


@layers.add(800, 420, wraps=False)
def sun() -> Art:
    rays = [path(through([(0, 0), polar(330, turn - 3.5), polar(330, turn + 3.5)]), '')
            for turn in range(-170, 0, 20)]
    yield at(520, 330, [clipped(rays, glow(0, 0, 280, '#fff4c8', 0.6)),
                        [disc(0, 0, radius, '#fff0b8', 0.16) for radius in (150, 110, 76)],
                        disc(0, 0, 48, '#fffbe4')])


@layers.add(1040, 130)
def peaks() -> Art:
    yield mountains(Random(2), 1040, 130, 105, ('#f0a8a8', '#a880b8', '#e0a8b0'), '#fff0dc')


def farmland(seed: int, colour: str, scale: float, height: int) -> Art:
    rng = Random(seed)
    top = skyline(rng, 1000, height * 0.52, 6 + 6 * scale, (2, 3, 7))
    land = ground(top, 1000, height, colour)
    yield [windmill(x, top(x), scale, mix(colour, '#50386c', 0.45)) for x in (90, 330, 410, 700)]
    yield [at(0, -2, ground(top, 1000, height, mix(colour, '#ffe8a8', 0.6))), land]
    for x in range(0, 1000, 125):
        y, wide = top(x) + rng.uniform(14, 24) * scale, rng.uniform(50, 90)
        yield clipped(land, path(f'M{x} {y}h{wide}l{-16 * scale} {12 * scale}h{-wide - 12}z',
                                 mix(colour, '#ffdc88', rng.uniform(0.15, 0.4))))
    for _ in range(22):
        x = rng.uniform(0, 1000)
        yield tree(x, top(x) + rng.uniform(3, 16), 5 * scale, mix(colour, '#38486c', 0.3),
                   mix(colour, '#ffe8a8', 0.25))
    yield [at(x, top(x) + 12, house(0, 0, '#ffe8d0', '#c86868', '#ffc850'), scale * 0.7)
           for x in (200, 222, 560, 820)]


@layers.add(1000, 70)
def far_hills() -> Art:
    return farmland(3, '#b8a0ac', 0.6, 70)


@layers.add(1000, 130)
def hills() -> Art:
    return farmland(4, '#94a494', 1.2, 130)


@layers.add(1000, 220)
def near_hills() -> Art:
    return farmland(7, '#6c9880', 2.1, 220)


@layers.add(900, 700)
def cores() -> Art:
    """Freed, and streaming home. They are pale and have no outline, as none can be taken."""
    rng = Random(5)
    for i in range(20):
        yield at(i * 45 + rng.uniform(0, 30), 90 + i * 233 % 580, [
            path('M-4 0 0-58 4 0z', '#fff4c8', 0.35), disc(0, 0, 14, '#fff8d8', 0.2),
            path('M0-10 7 0 0 10-7 0z', '#fff8e0', 0.7)], rng.uniform(0.4, 0.7), 14)


def night(top: int) -> Art:
    return at(0, -top, rect(-1, 0, 202, NIGHT + 8, between(
        0, NIGHT, (0, '#0c1034', 1), (0.16, '#1c2058', 1), (0.32, '#48306c', 1),
        (0.46, '#7c3c64', 1), (0.62, '#30285c', 1), (0.82, '#1e2448', 1), (1, '#40346c', 1))))


@layers.add(200, BAND, wraps=False)
def upper_night() -> Art:
    return night(0)


@layers.add(200, BAND, wraps=False)
def lower_night() -> Art:
    return night(NIGHT - BAND)


@layers.add(800, 760, wraps=False)
def stars() -> Art:
    rng = Random(1)
    yield blurred(3, 5, [rect(x, 6 + 14 * abs(x % 300 - 150) / 150, 9, rng.uniform(30, 64),
                              '#58e8c0', 0, 0.2) for x in range(380, 790, 12)])
    for _ in range(230):
        y = rng.uniform(0, 760)
        yield disc(rng.uniform(0, 800), y, rng.uniform(0.5, 1.4), '#ffffff', 1 - y / 800)
    yield [disc(640, 330, radius, '#b8c0ff', 0.06) for radius in (92, 66)]
    yield [disc(640, 330, 44, '#d4d8f4'), disc(626, 318, 9, '#b8bce4'),
           disc(654, 346, 12, '#b8bce4'), disc(657, 311, 5, '#b8bce4')]


def smoke(rng: Random, x: float, y: float, length: float, colour: str) -> Art:
    return faded(0.4, [disc(x + rng.uniform(-4, 4) + rise / 9, y - rise, 3 + rise / 13, colour)
                       for rise in range(6, int(length), 7)])


@layers.add(800, 620, wraps=False)
def carrier() -> Art:
    """Broken in two, and going down by the bows."""
    rng = Random(6)
    dark, lit = '#40306c', '#684888'
    tear = 'l-14 20 18 14-20 22 16 18-10 26'
    bow = [path(f'M0-50{tear}Q150 54 205 0Q150-54 0-50z', dark),
           line('M14-46Q150-50 200-2M40-44V46M90-42V42M140-34V34', lit, 2),
           path('M20 48h110l-18 24H34z', dark),
           [rect(x, 56, 5, 5, '#ff9848') for x in range(40, 110, 14)]]
    stern = [path(f'M0-50{tear}Q-90 50-150 16l-34 38-10-54 10-54 34 38Q-90-50 0-50z', dark),
             line('M-14-46Q-90-46-146-15M-50-44V44M-100-34V34', lit, 2)]
    for x, y, turn, half in (210, 400, 58, bow), (96, 330, 24, stern):
        yield smoke(rng, x, y, 290, '#584878')
        yield at(x, y, [glow(0, 0, 90, '#ff7838', 0.55), half, line(f'M0-50{tear}', '#ffa850', 3)],
                 0.9, turn)


def scraps(colour: str, haze: str) -> Art:
    rng = Random(8)
    shapes = ('M-22-3H20l5 3-5 3H-18z', 'M-16-12H14l-5 8 9 5-6 11H-12l4-9z',
              'M-26-2H26v4H2V20H-2V2H-26z', 'M-20 10Q-14-18 20-12L8-6 12 2 0 0-6 10z')
    for i in range(14):
        x, y = i * 64 + rng.uniform(0, 40), 130 + i * 317 % 740
        if i % 2:
            yield [smoke(rng, x, y, 110, haze), disc(x, y, 11, '#ff9048', 0.3)]
        yield at(x, y, path(shapes[i % 4], colour), rng.uniform(0.6, 1.2), rng.uniform(0, 360))


@layers.add(900, 900)
def debris() -> Art:
    return scraps('#54487c', '#605088')


@layers.add(900, 900)
def lit_debris() -> Art:
    return scraps('#b07c9c', '#ffe0d0')


def clouds(seed: int, tones: Tones, size: float) -> Art:
    """Lone clouds, for copies of the layer to be stacked."""
    rng = Random(seed)
    for x, y in (90, 130), (640, 300), (330, 500):
        yield billow(rng, [(x + along * size, y + rng.uniform(-0.15, 0.15) * size,
                            size * (1 - abs(along) / 3.4) * rng.uniform(0.85, 1.05))
                           for along in (-2.3, -1.3, 2.2, 1.2, 0)], tones)


@layers.add(900, 600)
def storm_clouds() -> Art:
    yield clouds(9, ('#7c70b4', '#403c74', '#2c2c58'), 62)
    yield line('M650 352l-14 34 14 6-22 48 10 4-14 40M650 392l24 30', '#a898e0', 1.6, 0.5)


@layers.add(900, 600)
def dawn_clouds() -> Art:
    return faded(0.85, clouds(10, ('#fff4d0', '#fcc4b4', '#e0a0b8'), 40))


@layers.add(900, 230)
def storm_base() -> Art:
    """Upside down, so that the dawn lights it from below."""
    rng = Random(11)
    banks = [(150, ('#ffd8a0', '#e08c9c', '#9c5c94')), (112, ('#f09c9c', '#94588c', '#5c4080')),
             (66, ('#a86c9c', '#544078', '#40346c'))]
    for y, tones in banks:
        yield rect(0, 0, 901, y + 10, tones[2])
        yield element('g', cloud_bank(rng, 900, -y, 36, tones), transform='scale(1 -1)')


Layer = dict[str, object]


def layer(name: str, parallax: float, row: float, y: float, **more: object) -> Layer:
    """Its top is at `y` in the view when the view's top is at `row`."""
    climb = (ROWS - row) * CELL - 480
    across = 0 if name in ('sky', 'sun', 'stars', 'carrier') else min(parallax, 0.5)
    return {'image': f'daybreak/{name}.png', 'y': round(y - climb * parallax),
            'parallax': [across, parallax], **more}


def stack(name: str, parallax: float, first: int, last: int, apart: int) -> Iterator[Layer]:
    """Copies that pass between those rows. Each drifts its own way, so no two line up."""
    for i in range(int((last - first) * CELL * parallax / apart)):
        yield layer(name, parallax, first, 480 + i * apart, drift=(i * 7 % 5 - 2) * 6 + 3)


class Arrangement:
    @staticmethod
    def files() -> Files:
        end = ROWS - 12
        listed = [
            layer('sky', 0, 0, 0), layer('sun', 0.009, end, -130),
            layer('peaks', 0.008, end, 175, below='#e0a8b0'),
            layer('far_hills', 0.009, end, 250, below='#b8a0ac'),
            layer('hills', 0.016, end, 235, below='#94a494'),
            layer('near_hills', 0.06, end, 215, below='#6c9880'),
            *stack('cores', 0.3, 590, 770, 700), *stack('cores', 0.45, 610, 740, 700),
            *stack('lit_debris', 0.4, 760, 960, 900),
            *stack('dawn_clouds', 0.6, 630, 985, 760),
            layer('upper_night', NIGHT_PARALLAX, 0, -2),
            layer('lower_night', NIGHT_PARALLAX, 0, NIGHT - BAND - 2),
            layer('storm_base', NIGHT_PARALLAX, STORM_ENDS, 470),
            layer('stars', 0.09, 0, 0), layer('carrier', 0.11, 0, 130),
            *stack('debris', 0.4, -20, 400, 900), *stack('storm_clouds', 0.5, 335, 585, 520)]
        lines = ',\n'.join(f'    {json.dumps(each)}' for each in listed)
        yield ('assets/backdrops/daybreak.json',
               f'{{\n  "light": "#fff0e8",\n  "layers": [\n{lines}\n  ]\n}}\n')


arrangement = Arrangement()
