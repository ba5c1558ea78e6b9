"""The backdrop `gunwall`: the carrier's side, close by, with four decks of guns that fire."""
from random import Random

from ..foundry.shop_parts import lit, rivets, shaded
from ..foundry.stack import Stack
from ..output import Layers, Sheet
from ..svg import (Art, at, between, disc, downward, faded, glow, line, mix, path, rect,
                   reused, ring)
from .rigging import CROWN, airscrew, badge, far_boat, festoon, soft_bank, soft_cloud

layers = Layers('gunwall')
sheet = Sheet('backdrop_gunwall', detail=1)
WIDTH = 1280
BLACK = '#241826'
CRIMSON = '#501a2a'
GILT = '#7c5438'
EMBER = '#d06830'
HAZE = '#884048'
RAIL, KEEL = 130, 806
DECKS = 215, 360, 505, 650
RIBS = 0, 480, 800
# Between the last two ribs is the King's badge, and no guns but the top deck's.
PORTS = [(x, y) for row, y in enumerate(DECKS) for x in
         ((90, 240, 390, 890, 1040, 1190), (165, 315, 965, 1115))[row % 2]] + [(640, DECKS[0])]


@layers.add(800, 200, wraps=False)
def night() -> Art:
    rng = Random(1)
    return [rect(0, 0, 800, 200, downward('#181c38', '#483058', '#784058')),
            [disc(rng.uniform(0, 800), rng.uniform(0, 90), 0.9, '#c8b8d8') for _ in range(40)]]


def port() -> Art:
    """The gun points out and to the left."""
    return [glow(0, 12, 92, EMBER, 0.42, 0.72),
            rect(-31, -27, 62, 54, shaded(CRIMSON, 0.6), 4), rect(-29, -25, 58, 50, GILT, 3),
            rect(-25, -21, 50, 42, downward('#883420', '#c86828', '#e8983c'), 2),
            path('M-25-21H25V21h-6V-14H-25z', BLACK, 0.45),
            path('M-29-26H29L36-43H-36z', lit(CRIMSON, 0.04)),
            path('M-29-26H29L31-31H-31z', mix(CRIMSON, EMBER, 0.45)),
            line('M-36-43H36M-18-43-14-60M18-43 14-60', shaded(GILT, 0.2), 1.6),
            path('M-25 24H25L34 42H-34z', EMBER, 0.2),
            rect(-8, 14, 24, 7, '#582820'), line('M6 3-8 8', '#402028', 19),
            line('M7-5-6-1', mix(BLACK, EMBER, 0.6), 2),
            disc(-11, 8, 12, '#502c34'), ring(-11, 8, 11, '#844838', 1.6),
            disc(-12, 8.5, 6.5, '#24141c')]


def wale(y: float) -> Art:
    return [rect(0, y + 7, WIDTH + 1, 7, '#100a18', 0, 0.4),
            rect(0, y, WIDTH + 1, 7, shaded(GILT, 0.4)),
            rect(0, y + 5, WIDTH + 1, 1.5, GILT)]


def rib(x: float) -> Art:
    iron = '#302232'
    shape = f'M{x - 17} {RAIL - 20}h34V700q0 70-30 {KEEL - 700}h-30q26-40 26-{KEEL - 700}z'
    return [at(9, 0, path(shape, '#100a18', 0.4)), path(shape, iron),
            rect(x - 17, RAIL - 20, 3, 590, mix(iron, EMBER, 0.22)),
            rivets([(x + side, y) for side in (-8, 9) for y in range(RAIL, 710, 24)],
                   shaded(iron), 1.7),
            [[rect(x - 21, y + 62, 42, 20, shaded(GILT, 0.45), 3),
              disc(x, y + 72, 5, shaded(GILT, 0.1))] for y in DECKS[:3]],
            path(f'M{x - 23} {RAIL - 20}h46l-23-30z', shaded(GILT, 0.3))]


def arms() -> Art:
    """The King's badge on a banner, between wings."""
    gilt, cloth = shaded(GILT, 0.12), '#40203c'
    wing = [path('M40 0Q90-26 128-22Q112 2 48 16z', shaded(gilt, 0.12 * n)) for n in range(4)]
    return [path('M-78-250H90V122L6 172-78 122z', '#100a18', 0.4),
            path('M-84-250H84V112L0 162-84 112z', cloth),
            [rect(x, -250, 12, 366, shaded(cloth, 0.15)) for x in (-56, -6, 44)],
            line('M-74-250V106L0 150 74 106V-250', gilt, 3), line('M-96-250H96', gilt, 7),
            [at(0, -y, path(CROWN, shaded(gilt, 0.15)), 1.5) for y in (130, 195)],
            [f'<g transform="scale({side} 1)">{at(0, 0, feather, 1 - n * 0.08, n * 17 - 14)}</g>'
             for side in (-1, 1) for n, feather in reversed(list(enumerate(wing)))],
            badge(56, CRIMSON, GILT)]


def topsides() -> Art:
    for x in 240, 1040:
        yield [rect(x - 6, 0, 12, RAIL, BLACK), rect(x - 30, 34, 60, 9, BLACK),
               line(''.join(f'M{x} 10L{x + n * 26} {RAIL}' for n in range(-5, 6)), BLACK, 1.2),
               festoon((x, 44), (x + 240, RAIL - 44), 20, 7, 0.6)]
    yield [path(f'M550 {RAIL}V84h24V56h132V84h24V{RAIL}z', BLACK), rect(610, 10, 26, 50, BLACK),
           rect(650, 22, 26, 40, BLACK),
           [rect(x, 68, 9, 12, '#b06830', 2) for x in range(586, 700, 20)],
           [rect(x, RAIL - 18, 5, 20, BLACK) for x in range(0, WIDTH, 16)],
           rect(0, RAIL - 21, WIDTH + 1, 5, shaded(GILT, 0.3))]


def engine(x: float) -> Art:
    return at(x, 800, [path('M-30-50h70l-16 40h-40z', BLACK),
                       path('M-92 6Q-50-28 20-26Q78-24 78 6Q78 36 20 38Q-50 40-92 6z', '#342234'),
                       path('M-92 6Q0 34 78 6Q78 36 20 38Q-50 40-92 6z', '#502c3c'),
                       line('M44-22q12 28 0 56', GILT, 4),
                       [rect(n, -8, 6, 20, '#b05828', 3) for n in range(-34, 24, 13)]])


@layers.add(WIDTH, 900)
def hull() -> Art:
    rng = Random(2)
    yield [topsides(), rect(0, RAIL, WIDTH + 1, 900, between(KEEL, 880, HAZE, '#a85448')),
           rect(0, RAIL, WIDTH + 1, KEEL - RAIL, between(690, KEEL, BLACK, '#402030', '#6c3034'))]
    yield [rect(0, y - 42, WIDTH + 1, 84, CRIMSON) for y in DECKS]
    for y in range(RAIL, 720, 12):
        yield rect(0, y, WIDTH + 1, 1, '#100a18', 0, 0.3)
        yield [rect(x + rng.randint(0, 60), y + 1, rng.randint(50, 110), 11,
                    rng.choice(('#100a18', '#a05858')), 0, 0.07) for x in range(0, WIDTH, 210)]
    yield [rect(0, y, WIDTH + 1, 1.5, '#100a18', 0, 0.5) for y in (738, 758, 774, 787, 797)]
    yield [[wale(y - 49), wale(y + 42)] for y in DECKS]
    yield [line(f'M{x} {y + 56}q40 34 80 0', '#38242e', 2.5)
           for y in DECKS[:3] for x in range(0, WIDTH, 80)]
    gun = reused(port())
    yield [[at(x, y, gun) for x, y in PORTS], [rib(x) for x in RIBS], at(640, 560, arms()),
           engine(250), engine(1050)]
    yield rect(0, RAIL, WIDTH + 1, KEEL - RAIL, downward(
        (0, '#201c40', 0.45), (0.45, '#302040', 0.2), (0.75, '#58283c', 0.2), (1, '#a04838', 0.25)))


@sheet.moving(260, 190, 16, 90)
def gunfire(phase: float) -> Art:
    """About a muzzle: it heats, it fires, and its smoke cools and is left behind."""
    step = round(phase * 16)
    if step < 2:
        yield [glow(0, 0, 22 + step * 12, EMBER, 0.6), disc(0, 0, 5 + step * 3, '#e89040')]
    elif step < 15:
        age, rng = (step - 2) / 12, Random(3)
        reach, cool = 22 + 34 * age ** 0.5, min(1, age * 1.3)
        puffs = [(x * reach - 56 * age, y * reach - 18 * age, reach * size) for x, y, size in
                 ((-0.6, 0.2, 0.5), (0.5, -0.3, 0.48), (0, -0.45, 0.55), (0.35, 0.35, 0.5),
                  (-0.2, 0.3, 0.55))]
        tones = (mix('#f8b060', '#b06450', cool), mix('#d06838', '#784448', cool),
                 mix('#98402c', '#543448', cool))
        yield glow(0, 0, 94, EMBER, max(0, 0.6 - age * 1.3))
        yield faded(min(0.8, 1.35 - age * 1.25), soft_cloud(rng, puffs, tones, (0.9, 0.6)))
        if age < 0.25:
            yield at(0, 0, [path('M0-24 6-10 20-15 12-2 24 8 8 9 4 24-5 11-24 20-14 3-32-6-10-9z',
                                 '#f8b050'), disc(-1, 0, 9, '#fff0c0')], 1.2 - age * 3)


@sheet.moving(40, 130, 3, 50)
def screw(phase: float) -> Art:
    return faded(0.6, airscrew(60, phase, '#584048'))


sheet.rests['gunfire'] = 3700


@layers.add(1900, 150)
def convoy() -> Art:
    """Other barges of the string, between the ship and the robot."""
    dark = '#341e30'
    places = (200, 104), (400, 112), (1150, 110), (1350, 100), (1550, 112)
    yield [festoon((a + 50, b - 8), (c - 40, d - 6), 14, 5, 0.42)
           for (a, b), (c, d) in zip(places, places[1:]) if c - a < 300]
    yield [at(x, y, far_boat(dark, '#884438', '#e0a058')) for x, y in places]


@layers.add(1700, 150)
def drifting_smoke() -> Art:
    rng = Random(5)
    return [faded(0.42, soft_cloud(rng, [
        (x + n * size * 0.9, y + rng.uniform(-8, 8), size * (1 - abs(n) / 6.5))
        for n in range(-3, 6)], ('#d87848', '#884850', '#58344c'), (0.2, 1)))
        for x, y, size in ((200, 70, 40), (720, 100, 26), (1250, 60, 34))]


@layers.add(1200, 120)
def smoke() -> Art:
    return soft_bank(Random(4), 1200, 62, 120, 29, ('#b86850', '#80444c', '#4c2c48'))


# Sprites start one after another, so this order makes the fire roll along each deck.
stack = Stack('gunwall', {'light': '#fff0e0', 'pit': '#1c1224'}, [
    {'image': 'gunwall/night.png', 'below': '#784058'},
    {'image': 'gunwall/hull.png', 'y': -440, 'parallax': (0.26, 0.2), 'drift': -7,
     'below': '#a85448',
     'sprites': [*(sheet.placed('gunfire', x - 12, y + 8, flashes=True) for x, y in PORTS),
                 *(sheet.placed('screw', x - 94, 806) for x in (250, 1050))]},
    *({'image': 'gunwall/drifting_smoke.png', 'y': y, 'parallax': (across, 0.22), 'drift': drift}
      for y, across, drift in ((-230, 0.31, -47), (110, 0.34, -30))),
    {'image': 'gunwall/convoy.png', 'y': 270, 'parallax': (0.4, 0.23), 'drift': -3},
    {'image': 'gunwall/smoke.png', 'y': 384, 'parallax': (0.5, 0.25), 'drift': -38,
     'below': '#4c2c48'}])
SETS = layers, sheet, stack
