"""The backdrop `flue`: the far side of the great chimney, which ends under the storm carrier."""
import math
from random import Random

from ..landscape import cloud
from ..output import Layers
from ..svg import (Art, across, at, clipped, disc, downward, glow, line, mix, oval, path, rect,
                   through)
from .shop_parts import chain, hook, truss, wheel
from .stack import Stack, repeated, travel
from .unfinished import Stage, dummy

layers = Layers('flue')
# The height of the map: the chimney's rim comes into view at its top.
ROWS = 332
PARALLAX = 0, 0.25
SOOT = '#241c2c'
BRICK = '#5e3e42'
COURSE = 20


def on_wall(degrees: float, y: float) -> tuple[float, float]:
    """A point of the round wall, seen from below. 0 degrees is straight ahead."""
    return 400 + 430 * math.sin(math.radians(degrees)), y + 90 * math.cos(math.radians(degrees))


def panel(start: float, end: float, y: float, height: float, steps: int = 1) -> str:
    turns = [start + (end - start) * i / steps for i in range(steps + 1)]
    return through([on_wall(each, y) for each in turns] +
                   [on_wall(each, y + height) for each in turns[::-1]]) + 'z'


def shaded(colour: str, degrees: float) -> str:
    return mix(colour, SOOT, min(0.85, round(((degrees - 8) / 78) ** 2 * 10) / 10))


def courses(first: int, last: int) -> Art:
    """They repeat every 24 rows, which is the layer's height."""
    shapes: dict[str, str] = {}
    for row in range(first, last):
        rng = Random(row % 24)
        for i in range(-12, 12):
            start = (i + row % 2 / 2) * 6.4
            tone = rng.choice((BRICK, BRICK, BRICK, '#664444', '#563a40'))
            colour = shaded(tone, start + 3)
            shapes[colour] = shapes.get(colour, '') + panel(start + 0.2, start + 6.2,
                                                            row * COURSE + 1, COURSE - 2)
    return [path(d, colour) for colour, d in shapes.items()]


def round_fill(colour: str) -> str:
    return across(*(shaded(colour, each) for each in (-72, -40, -20, 0, 20, 40, 72)))


def hoop(y: float, height: float, colour: str) -> Art:
    yield [path(panel(-75, 75, y + height, 5, 30), round_fill('#84503e')),
           path(panel(-75, 75, y, height, 30), round_fill(colour))]
    yield [disc(*on_wall(each, y + height / 2), 2, shaded('#6c5058', each))
           for each in range(-66, 70, 6)]


def far_hatch(degrees: float, y: float, is_lit: bool) -> Art:
    x, y = on_wall(degrees, y)
    half = 24 * math.cos(math.radians(degrees))
    arch = f'M{-half} 0V-34a{half} 24 0 0 1 {2 * half} 0V0z'
    return at(x, y, [
        oval(0, -86, half * 1.2, 60, downward((0, SOOT, 0), (1, SOOT, 0.4))),
        line(arch, shaded('#6e4a48', degrees), 10),
        path(arch, downward('#6e4640', '#a87048') if is_lit else '#352634'),
        [line('M0-58V-36', '#54383c', 1.5),
         at(0, -24, dummy(Stage.ROTOR, '#5e3e3e', 0), 0.36)] * is_lit])


@layers.add(800, 480, wraps=False)
def wall() -> Art:
    yield [rect(0, 0, 800, 480, round_fill('#4c343c')), courses(-6, 24)]
    yield line(''.join(through([on_wall(-47, y), on_wall(-43, y)]) for y in range(-80, 480, 16)) +
               ''.join(f'M{on_wall(each, 0)[0]} 0V480' for each in (-47, -43)), '#2c2030', 2.4)
    yield [far_hatch(-22, 130, True), far_hatch(12, 84, False), far_hatch(38, 330, True)]
    yield hoop(170, 16, '#403040')


@layers.add(800, 240, wraps=False)
def rim() -> Art:
    yield clipped(path(panel(-80, 80, 20, 300, 30), ''),
                  [rect(0, 0, 800, 240, round_fill('#4c343c')), courses(0, 12)])
    yield [path(panel(each, each + 3.2, 20, 26), shaded('#6a5468', each))
           for each in range(-72, 72, 6)]
    yield [path(panel(-75, 75, 0, 24, 30), round_fill('#6a5a78')),
           path(panel(-75, 75, 0, 4, 30), round_fill('#a0a4d0'))]


def carrier() -> Art:
    hull, lit = '#2c2c5c', '#4a4c88'
    for x in -170, -70, 70, 170:
        yield [rect(x - 3, -58, 6, 50, hull), oval(x, -58, 52, 4, '#8c94d0', 0.5),
               oval(x, -58, 8, 4, hull)]
    yield [path('M-20-14V-44H-8V-70H14V-52H34L44-14z', hull), line('M3-70V-96M-6-86H12', hull, 2),
           path('M-240-20H250L214 14Q120 50 0 50T-200 22z', hull), rect(-240, -21, 490, 3, lit),
           path('M-200 22Q-110 36 0 36T214 14Q120 50 0 50T-200 22', '#5c3c64'),
           [rect(x, 0, 5, 3, '#e8c484') for x in range(-190, 200, 14) if x % 5],
           rect(-4, -62, 14, 4, '#e8c484')]
    yield [[path(f'M{x - 16} 36h32l-6 22h-20z', hull), glow(x, 60, 24, '#7cd0f0', 0.7, 0.6)]
           for x in (-110, 0, 110)]


@layers.add(800, 480, wraps=False)
def stars() -> Art:
    rng = Random(2)
    yield rect(0, 0, 800, 480, downward('#12163c', '#283270', '#5a4a88'))
    yield [disc(rng.uniform(0, 800), rng.uniform(0, 400), rng.choice((0.6, 0.8, 1.3)), '#dce4ff',
                rng.choice((0.5, 0.9))) for _ in range(190)]
    tones = '#8890d0', '#4c5296', '#3a4084'
    yield [glow(500, 170, 260, '#8494e0', 0.5, 0.6), cloud(rng, 610, 190, 420, tones),
           cloud(rng, 330, 205, 260, tones),
           line('M690 188l-14 30 12 2-20 40M676 218l-18 10', '#b8d4ff', 1.6, 0.8),
           at(480, 170, carrier(), 0.85, -4), cloud(rng, 130, 300, 240, tones)]


@layers.add(800, 170, wraps=False)
def heat() -> Art:
    return rect(0, 0, 800, 170, downward((0, '#e0602c', 0), (0.5, '#e0602c', 0.13),
                                         (1, '#ff8c38', 0.42)))


@layers.add(800, 720, wraps=False)
def tackle() -> Art:
    """Jibs that reach in from the sides, nearer to us."""
    iron = '#33263a'
    for x, y, drop, lean in (170, 150, 250, 1), (630, 470, 170, -1):
        yield [truss((x - lean * 200, y - 130), (x, y), 14, iron),
               truss((x - lean * 200, y + 110), (x, y), 14, iron)]
        yield [chain(x - 22, y, y + drop, iron, 12), chain(x + 22, y, y + drop / 2, iron, 12),
               at(x, y, wheel(28, 5, iron)), hook(x - 22, y + drop, iron)]


TOP = 300 - travel(ROWS, PARALLAX[1])
stack = Stack('flue', {'light': '#ffeee0', 'pit': '#3c1414', 'motes': 'ember'}, [
    {'image': 'flue/stars.png'},
    {'image': 'flue/rim.png', 'y': TOP, 'parallax': PARALLAX},
    *({'image': 'flue/wall.png', 'y': y, 'parallax': PARALLAX} for y in range(TOP + 200, 490, 480)),
    *repeated('flue/tackle.png', (0, 0.5), -230, 1600 - travel(ROWS, 0.5), 720),
    {'image': 'flue/heat.png', 'y': 310}])
