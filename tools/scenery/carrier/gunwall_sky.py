"""The backdrop `gunwall`: the whole carrier by moonlight, which a level passes from bow to stern.

It has no red or pink, so that the rings of her shells stand out.
"""
from random import Random

from ..foundry.stack import Stack
from ..landscape import Tones, cumulus
from ..output import Layers, Sheet
from ..svg import (Art, at, between, clipped, disc, downward, faded, glow, line, oval, path, rect,
                   reused)
from .rigging import CROWN, badge, far_boat, festoon, soft_bank

layers = Layers('gunwall')
sheet = Sheet('backdrop_gunwall', detail=1)
DARK, IRON, PLATE, RIM = '#232f5c', '#2d3c6e', '#3b5086', '#8fb4dc'
GILT, LAMP = '#8c8c84', '#d8b878'
MOON = 190, 130
# The bow's tip, in the layer. The ship is drawn about it.
BOW = 400, 200
BODY = 'M0 0C120-70 330-104 620-104H1050Q1330-96 1480-8Q1330 88 1050 96H620C330 96 130 64 0 0z'
PORTS = [(x, y) for y, start in ((-52, 430), (-8, 402), (36, 430))
         for x in range(start, 1270, 56) if abs(x - 850) > 70]
ROTORS = (330, -128), (560, -156), (1130, -156), (1320, -118)


@layers.add(800, 480, wraps=False)
def night() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#1c2c64', 1), (0.3, '#3860a4', 1),
                                        (0.58, '#64a4cc', 1), (0.76, '#b0e0e0', 1)))
    yield [disc(rng.uniform(0, 800), rng.uniform(0, 170), rng.uniform(0.5, 1.1), '#d0e4f8', 0.8)
           for _ in range(60)]
    yield [glow(*MOON, 190, '#c8ecf8', 0.5), disc(*MOON, 58, '#e0f0f0'),
           [disc(MOON[0] + x, MOON[1] + y, radius, '#c4dce8')
            for x, y, radius in ((-22, -16, 14), (16, 22, 10), (24, -20, 7), (-14, 30, 5))]]


def upperworks() -> Art:
    """Her bridge, fins, gondola and masts, as one silhouette."""
    return ('M640-100v-26h110l10-30h44v-16h92v16h44l10 30h110v26z'
            'M1300-60 1420-150h76L1450-8l46 132h-76L1300 50z'
            'M600 90H1100l-50 44H660zM780 130H930l-24 20H804zM4-4-64 0 4 5z'
            + ''.join(f'M{x - 5} {y}h10V-40h-10z' for x, y in ROTORS))


def face() -> Art:
    teeth = ''.join(f'M{x} {12 + x * 0.075}l11 19 10-17z' for x in range(56, 250, 23))
    teeth += ''.join(f'M{x} {22 + x * 0.185}l10-15 11 19z' for x in range(114, 240, 23))
    return [path('M30 13 290 33Q270 78 200 66Q100 44 30 13z', '#161c40'), path(teeth, '#a8c0dc'),
            glow(205, -28, 60, LAMP, 0.4), path('M166-18 250-50Q246-8 166-18z', '#f0d890'),
            oval(214, -26, 4, 10, DARK), line('M158-17 258-55', '#161c40', 6)]


def port() -> Art:
    return [rect(-10, -8, 20, 16, DARK, 2), rect(-8, -6, 16, 12, '#586490', 1),
            disc(-1, 1, 5, DARK), rect(-11, -12, 22, 3, PLATE)]


@layers.add(2300, 360)
def hull() -> Art:
    gun = reused(port())
    plating = [[rect(340, y - 15, 1000, 30, DARK, 15, 0.45) for y in (-52, -8, 36)],
               line(''.join(f'M{x}-110q-30 110 0 220' for x in range(340, 1440, 112)),
                    DARK, 2, 0.6),
               line('M0-3Q300-84 620-80H1050Q1330-76 1480-8', RIM, 1.5, 0.3),
               line('M300 66H1400', GILT, 2, 0.5), face()]
    yield at(*BOW, [
        at(-1.5, -2, path(upperworks(), RIM)), path(upperworks(), IRON),
        at(850, -172, path(CROWN, GILT), 2.2),
        [rect(x, y, 6, 8, LAMP, 1, 0.7) for y, start, end in
         ((-146, 776, 930), (-119, 660, 1050), (110, 680, 1040)) for x in range(start, end, 18)],
        at(-1, -3, path(BODY, RIM)), path(BODY, between(-104, 96, PLATE, IRON, IRON, '#4870a0')),
        clipped(path(BODY, ''), plating), [at(x, y, gun) for x, y in PORTS],
        at(850, -8, badge(46, DARK, GILT))])


@sheet.moving(60, 50, 10, 90)
def gunfire(phase: float) -> Art:
    """Small and dull, so that nobody takes it for a blast."""
    yield glow(0, 0, 22, LAMP, max(0, 0.9 - phase * 3))
    if phase < 0.85:
        yield faded(0.5 * (1 - phase), [disc(x - 12 * phase, y - 6 * phase, 4 + 7 * phase, RIM)
                                        for x, y in ((-4, 1), (3, -2), (0, 4))])


@sheet.moving(220, 24, 3, 60)
def screw(phase: float) -> Art:
    return [oval(0, 0, 106, 8, RIM, 0.22), oval(0, 0, 100 - 100 * phase, 3, DARK),
            disc(0, 0, 7, GILT)]


sheet.rests['gunfire'] = 3700


def sea(seed: int, width: int, size: float, tones: Tones) -> Art:
    return soft_bank(Random(seed), width, size * 2.1, size * 4, size, tones)


@layers.add(1500, 170)
def towers() -> Art:
    rng = Random(2)
    return [[cumulus(rng, x, 150, tall, ('#c0e4ec', '#90bcd8', '#80acd0'), -1)
             for x, tall in ((110, 110), (620, 70), (1100, 130))],
            at(0, 106, sea(5, 1500, 16, ('#d0ecf0', '#a0cce0', '#84b0d4')))]


@layers.add(1900, 150)
def convoy() -> Art:
    """Other barges of the string, between the ship and the robot."""
    places = (200, 104), (320, 112), (1150, 110), (1270, 100), (1390, 112)
    yield [festoon((a + 28, b - 4), (c - 24, d - 4), 9, 4, 0.28)
           for (a, b), (c, d) in zip(places, places[1:]) if c - a < 300]
    yield [at(x, y, far_boat('#5c84b8', '#a8d0e4', LAMP), 0.55) for x, y in places]


@layers.add(1200, 104)
def middle_sea() -> Art:
    return sea(6, 1200, 26, ('#9cc4e0', '#749ccc', '#5c80b8'))


@layers.add(1400, 152)
def near_sea() -> Art:
    return sea(7, 1400, 38, ('#688cc4', '#4c68a8', '#384c8c'))


# Sprites start one after another, so the fire rolls along each deck.
stack = Stack('gunwall', {'light': '#ffffff', 'pit': '#182450'}, [
    {'image': 'gunwall/night.png'},
    {'image': 'gunwall/towers.png', 'y': 226, 'parallax': (0.02, 0.01), 'drift': -3,
     'below': '#84b0d4'},
    {'image': 'gunwall/hull.png', 'y': -40, 'parallax': (0.042, 0.035),
     'sprites': [*(sheet.placed('gunfire', BOW[0] + x, BOW[1] + y, flashes=True)
                   for x, y in PORTS),
                 *(sheet.placed('screw', BOW[0] + x, BOW[1] + y) for x, y in ROTORS)]},
    {'image': 'gunwall/convoy.png', 'y': 226, 'parallax': (0.12, 0.04), 'drift': -3},
    {'image': 'gunwall/middle_sea.png', 'y': 330, 'parallax': (0.18, 0.04), 'drift': -16,
     'below': '#5c80b8'},
    {'image': 'gunwall/near_sea.png', 'y': 366, 'parallax': (0.36, 0.06), 'drift': -40,
     'below': '#384c8c'}])
SETS = layers, sheet, stack
