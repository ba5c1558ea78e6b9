"""The backdrop `storm_edge`: the last light, between the storm's shelf and a sea of cloud."""
from random import Random

from ..foundry.stack import Stack
from ..landscape import Tones, cumulus
from ..output import Layers, Sheet
from ..parts import ribbon
from ..svg import (Art, at, disc, downward, faded, glow, line, mirrored, oval, path, polar, rect,
                   through)
from .rigging import far_boat, kite, kite_tail, soft_bank, upside_down

layers = Layers('storm_edge')
sheet = Sheet('backdrop_storm_edge', detail=1)
SUN = 300, 292
BOAT = '#94906c'
BOATS = (150, 150, 0.62), (560, 96, 0.42), (980, 176, 0.66), (1330, 110, 0.5)
KITES = (250, 52), (1090, 40), (1400, 36)


@layers.add(800, 480, wraps=False)
def last_light() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#34585c', 1), (0.2, '#6c8c68', 1),
                                        (0.36, '#ccc868', 1), (0.5, '#f0d070', 1),
                                        (0.62, '#f4a868', 1), (0.76, '#d88068', 1)))
    yield at(*SUN, [path(through([(0, 0), polar(700, turn), polar(700, turn + wide)]),
                         '#fff4b0', 0.1) for turn, wide in
                    ((190, 7), (208, 9), (232, 6), (254, 10), (281, 6), (302, 9),
                     (324, 6), (341, 5))])
    yield [glow(*SUN, 250, '#fff0a0', 0.8, 0.55), disc(*SUN, 44, '#fff0b0')]
    yield [oval(rng.uniform(0, 800), y, rng.uniform(70, 170), rng.uniform(1.5, 3.5),
                '#d89068', 0.45)
           for y in range(222, 310, 9)]


@layers.add(1500, 330)
def far_rain() -> Art:
    """Curtains of it, over towers of cloud."""
    rng = Random(2)
    for x in (*range(660, 980, 22), *range(1280, 1420, 26)):
        wide = rng.uniform(14, 50)
        yield path(f'M{x} 0h{wide}l-80 330h{-wide}z', '#58786c', 0.09)
    yield [cumulus(rng, x, 345, tall, ('#fcd890', '#d89c78', '#c48870'), -1)
           for x, tall in ((40, 110), (850, 150), (1150, 100))]
    yield [at(x, y, far_boat('#b09870', '#f8d890'), size)
           for x, y, size in ((440, 240, 0.2), (405, 262, 0.15), (470, 272, 0.13))]


def shelf(seed: int, width: int, height: int, size: float, tones: Tones) -> Art:
    """Cloud that hangs from the layer's top, and is lit from below."""
    return upside_down(height, soft_bank(Random(seed), width, size * 2.1, height, size, tones))


@layers.add(1100, 230)
def far_shelf() -> Art:
    return shelf(3, 1100, 230, 27, ('#dcd47c', '#a0ac6c', '#708c68'))


@layers.add(1300, 270)
def near_shelf() -> Art:
    return [shelf(4, 1300, 270, 40, ('#84a06c', '#587c64', '#426460')),
            shelf(8, 1300, 180, 44, ('#507464', '#385a5c', '#2c4a54'))]


def sea(seed: int, width: int, size: float, tones: Tones) -> Art:
    return soft_bank(Random(seed), width, size * 2.1, size * 4, size, tones)


@layers.add(1000, 64)
def far_sea() -> Art:
    return sea(5, 1000, 16, ('#ffd898', '#eab080', '#cc9878'))


@layers.add(1600, 200)
def fleet() -> Art:
    yield [line(f'M{x} {y}Q{x - 20} {y + 70} {boat[0] + 20} {boat[1]}', BOAT, 0.8)
           for (x, y), boat in zip(KITES, (BOATS[0], *BOATS[2:]))]
    yield [at(x, y, far_boat(BOAT, '#f0d888'), size) for x, y, size in BOATS]


@sheet.moving(130, 60, 6, 100)
def signal_kite(phase: float) -> Art:
    return [kite_tail(56, phase, '#a86858'), at(0, 0, kite(0.55, '#b86850', '#e0c080'), turn=28)]


@sheet.moving(130, 40, 6, 90)
def streamer(phase: float) -> Art:
    return faded(0.8, mirrored(ribbon(56, 5, phase, '#a86858', 4)))


@layers.add(1200, 112)
def middle_sea() -> Art:
    return sea(6, 1200, 28, ('#d8b080', '#ac9474', '#848470'))


@layers.add(1400, 168)
def near_sea() -> Art:
    return sea(7, 1400, 42, ('#8c9870', '#648068', '#486460'))


stack = Stack('storm_edge', {'light': '#fff8e4', 'pit': '#1c3440', 'motes': 'rain'}, [
    {'image': 'storm_edge/last_light.png'},
    {'image': 'storm_edge/far_rain.png', 'y': 0, 'parallax': (0.012, 0)},
    {'image': 'storm_edge/far_sea.png', 'y': 284, 'parallax': (0.04, 0.008), 'drift': -5,
     'below': '#cc9878'},
    {'image': 'storm_edge/far_shelf.png', 'y': -70, 'parallax': (0.05, 0.02), 'drift': -9},
    {'image': 'storm_edge/middle_sea.png', 'y': 300, 'parallax': (0.12, 0.03), 'drift': -16,
     'below': '#848470'},
    {'image': 'storm_edge/near_shelf.png', 'y': -150, 'parallax': (0.14, 0.04), 'drift': -24},
    {'image': 'storm_edge/fleet.png', 'y': 130, 'parallax': (0.18, 0.05), 'drift': 4,
     'sprites': [*(sheet.placed('signal_kite', x, y) for x, y in KITES),
                 *(sheet.placed('streamer', x - 60 * size, y - 52 * size)
                   for x, y, size in BOATS)]},
    {'image': 'storm_edge/near_sea.png', 'y': 345, 'parallax': (0.3, 0.06), 'drift': -46,
     'below': '#486460'}])
SETS = layers, sheet, stack
