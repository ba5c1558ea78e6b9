"""The backdrop `night`: over moonlit cloud and villages, toward the Foundry's glow."""
from random import Random

from .landscape import (cloud, cloud_bank, cumulus, ground, house, mountains, skyline, tree,
                        windmill)
from .output import Layers
from .svg import (Art, at, between, blurred, clipped, disc, downward, faded, glow, line, outward,
                  oval, path, rect, ring, through)

layers = Layers('night')
LAMP = '#ffd98a'


def moon() -> Art:
    yield glow(0, 0, 250, '#7fa4ee', 0.6)
    yield [ring(0, 0, radius, '#b6ccff', 16, 0.05) for radius in (76, 84, 112)]
    yield disc(0, 0, 68, outward('#dfe6f8', '#d2dcf5', '#c3d2f4'))
    seas = (-22, -20, 20, 15), (-4, -34, 14, 10), (20, -8, 17, 20), (-30, 14, 11, 15), (6, 8, 12, 8)
    yield faded(0.45, [oval(x, y, across, down, '#a3b4e2') for x, y, across, down in seas])
    for x, y, radius in (8, 42, 9), (40, 26, 6), (-18, 38, 5), (36, -38, 5), (-48, -12, 4):
        yield [disc(x, y + 1.2, radius + 0.8, '#eaf0ff'), disc(x, y, radius, '#b2c1e8')]
    yield clipped(disc(0, 0, 68), ring(12, -9, 80, '#8fa3dc', 24, 0.4))


@layers.add(800, 480, wraps=False)
def sky() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#0f1440', 1), (0.35, '#1c2a6c', 1),
                                        (0.62, '#31499a', 1), (0.75, '#4c63b0', 1)))
    yield at(520, 110, [blurred(20, 14, [oval(0, 0, 340, 44, '#7a6ad8', 0.2),
                                         oval(30, 0, 220, 14, '#8fd0f0', 0.2)]),
                        [disc(rng.gauss(0, 170), rng.gauss(0, 22), 0.55, '#dfe6ff', 0.55)
                         for _ in range(260)]], turn=-22)
    for _ in range(170):
        y = rng.uniform(0, 310)
        yield disc(rng.uniform(0, 800), y, rng.choice((0.6, 0.7, 0.9, 1.2)), '#e6ecff', 1 - y / 380)
    for x, y in (60, 90), (420, 62), (505, 178), (640, 96), (735, 150), (370, 215):
        yield at(x, y, [glow(0, 0, 9, '#b6ccff', 0.5),
                        path('M0-5Q0 0 5 0Q0 0 0 5Q0 0-5 0Q0 0 0-5', '#eef3ff', 0.9)])
    yield at(215, 150, moon())
    yield [glow(690, 335, 330, '#d8405a', 0.85, 0.5), glow(690, 330, 170, '#ff9a4a', 0.95, 0.5)]
    yield foundry(rng)


def foundry(rng: Random) -> Art:
    stacks = (615, 42), (640, 66), (668, 92), (700, 108), (728, 78), (756, 54)
    yield blurred(4, 3, [oval(x - n * n * 1.5 - n * 4, 328 - tall - n * 8, 5 + n * 3, 4 + n,
                              '#6a3566', 0.5 - n * 0.05) for x, tall in stacks for n in range(9)])
    wall = between(220, 350, '#44265a', '#7a3258')
    for x, tall in stacks:
        yield glow(x, 333 - tall, 13, '#ffb04a', 0.9)
        yield [path(f'M{x - 7} 350l3 {-tall - 15}h8l3 {tall + 15}z', wall),
               rect(x - 5.5, 335 - tall, 11, 3, wall)]
    yield path('M585 360V322l18-10v10l18-10v10l18-10v-14h22a24 24 0 0 1 48 0h26v14l18-9v9l18-9v57z',
               wall)
    yield [rect(rng.randrange(640, 765, 6), rng.randrange(314, 336, 7), 3, 3.5, '#ffb85c')
           for _ in range(30)]


@layers.add(1500, 130)
def high_clouds() -> Art:
    rng = Random(2)
    tones = '#93aae6', '#465ca8', '#2c3e88'
    yield faded(0.85, [cloud(rng, x, y, width, tones) for x, y, width in
                       ((330, 112, 190), (760, 62, 130), (1130, 100, 230))])
    yield [oval(x, y, width, 2.5, '#7f96d8', 0.35) for x, y, width in
           ((300, 118, 150), (800, 68, 110), (1180, 106, 170), (80, 60, 90), (40, 68, 60))]


@layers.add(1560, 130)
def peaks() -> Art:
    rng = Random(3)
    yield cumulus(rng, 420, 130, 120, ('#9fb4ec', '#566db8', '#4459a4'), -1)
    yield mountains(rng, 1560, 125, 62, ('#3a4a96', '#5268b4', '#4459a4'), '#9fb4ec')
    yield cloud_bank(rng, 1560, 122, 15, ('#a9bdf0', '#6078c2', '#4459a4'))


@layers.add(1500, 130)
def valley() -> Art:
    rng = Random(4)
    for y, colour, foot, villages in ((26, '#2f4688', '#3a5096', (120, 560, 930, 1290)),
                                      (58, '#223872', '#2c4282', (330, 760, 1130))):
        top = skyline(rng, 1500, y, 8, (3, 7, 11))
        yield ground(top, 1500, 130, between(y - 10, y + 40, colour, foot))
        yield line(through((x, top(x)) for x in range(0, 1501, 10)), '#6f8cd0', 1, 0.5)
        for x in rng.sample(range(1500), 80):
            yield tree(x, top(x) + rng.uniform(2, 26), y / 22 + 2.5, '#1d3168', '#37548f')
        for x in villages:
            yield glow(x, top(x) + 6, 75, '#ffb060', 0.5, 0.4)
            yield windmill(x + 78, top(x + 78), 0.5 + y / 200, colour)
            yield at(x, top(x) + 6, [path('M-4 0V-20L0-36 4-20V0z', '#1a2860'),
                                     disc(0, -16, 1.6, LAMP)])
            for depth in range(12):
                yield at(x + rng.uniform(-48, 48), top(x) + 3 + depth * 1.5,
                         house(0, 0, '#34407e', '#1a2458', LAMP), 0.55 + y / 250)
            yield [disc(x - 55 - n * 11, top(x) + 20 + 4 * (n % 5 - 2) ** 2 / 4, 1, LAMP, 0.8)
                   for n in range(9)]


@layers.add(1400, 110)
def cloud_sea() -> Art:
    rng = Random(5)
    tones = '#b4c6f4', '#566eba', '#34488f'
    yield [cloud(rng, x, 70, width, tones) for x, width in ((180, 240), (700, 170), (1090, 260))]
    yield rect(0, 80, 1401, 30, tones[2])
    yield cloud_bank(rng, 1400, 78, 21, tones)


@layers.add(1200, 110)
def near_clouds() -> Art:
    yield rect(0, 70, 1201, 40, '#222f70')
    yield cloud_bank(Random(6), 1200, 66, 33, ('#8aa2e2', '#3b509e', '#222f70'))
