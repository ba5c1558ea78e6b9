"""The backdrop `stores`: moonlit aisles of sleeping heliboys. It is pale, for a dark level."""
from random import Random

from ..output import Layers
from ..svg import Art, at, between, clipped, disc, downward, glow, line, mix, path, rect, ring
from .stack import Stack, repeated, travel
from .unfinished import Stage, dummy

layers = Layers('stores')
ROWS = 80
HAZE = '#56689c'
MOON = '#c8dcff'


def rack(rng: Random, bays: int, shelves: int, iron: str, goods: str, relief: float) -> Art:
    """From its top left. Each bay is 100 wide, and each shelf 80 high."""
    yield rect(0, 0, bays * 100, shelves * 80, mix(iron, goods, 0.25))
    for x, y in ((50 + 100 * i, 80 + 80 * j) for i in range(bays) for j in range(shelves)):
        sleeper = at(6, -30, dummy(Stage.ASLEEP, goods, relief), 0.85)
        yield at(x, y, rng.choice((
            sleeper, sleeper, sleeper, sleeper,
            [ring(-12, -32, 20, goods, 7), line('M-32-32H8M-12-52V-12', goods, 4),
             rect(18, -34, 22, 26, goods, 2)],
            [path('M-38-8Q-36-40-14-44Q4-66 22-44Q36-34 38-8z', goods),
             line('M-12-38-18-10M16-38 22-10', mix(goods, iron, 0.4), 2)])))
    yield [rect(0, 72 + 80 * j, bays * 100, 8, iron) for j in range(shelves)]
    yield [rect(100 * i - 4, 0, 8, shelves * 80, iron) for i in range(bays + 1)]


@layers.add(960, 480)
def aisles() -> Art:
    rng = Random(1)
    yield rect(0, 0, 961, 480, downward('#303c6c', HAZE, '#46588c'))
    for x in 160, 480, 800:
        pane = f'M{x - 90} 24H{x + 90}L{x + 66} 124H{x - 66}z'
        yield [line(pane, '#2c3664', 10), path(pane, downward('#7c9ce0', '#a8c4f8'))]
        yield clipped(path(pane, ''), [
            [glow(x + 20, 66, 70, '#ffffff', 0.7), disc(x + 20, 66, 24, '#f4f8ff')] * (x == 480),
            [disc(x + rng.uniform(-80, 80), rng.uniform(28, 110), 1, '#ffffff') for _ in range(9)]])
        yield line(f'M{x - 78} 74H{x + 78}' + ''.join(
            f'M{x + n * 45} 24L{x + n * 33} 124' for n in (-1, 0, 1)), '#34406e', 3)
    yield line('M0 140H960M0 176H960' + ''.join(f'M{x} 140l20 36 20-36' for x in range(0, 960, 40)),
               '#3e4c7e', 3)
    for scale, top, iron, goods, inset in ((0.2, 290, '#506296', '#5a6ca0', 110),
                                           (0.32, 250, '#485a8e', '#56689c', 64)):
        yield [at(x - inset, top, rack(rng, round(inset / 50 / scale), int(4 / scale / 1.3), iron,
                                       goods, 0.15), scale) for x in (0, 320, 640)]
    beam = between(124, 480, (0, MOON, 0.3), (1, MOON, 0))
    yield [path(f'M{x + n * 33} 124h30l-80 356h-56z', beam) for x in (160, 480, 800)
           for n in range(-2, 2)]


@layers.add(1100, 480)
def racks() -> Art:
    rng = Random(5)
    yield [at(x, 0, rack(rng, bays, 8, '#323e6a', '#4a5a8a', 0.45), 0.75)
           for x, bays in ((40, 3), (660, 2))]
    yield line('M276 0V480M300 0V480' + ''.join(f'M276 {y}h24' for y in range(0, 481, 20)),
               '#323e6a', 3)
    yield [[glow(x, y, 54, '#e06058', 0.4), rect(x - 3, y - 5, 6, 10, '#d8786c', 3)]
           for x, y in ((190, 150), (660, 330))]


stack = Stack('stores', {'light': '#e8eeff', 'pit': '#0c1024'}, [
    {'image': 'stores/aisles.png', 'parallax': (0.1, 0)},
    *repeated('stores/racks.png', (0.32, 0.32), 10, -10 - travel(ROWS, 0.32), 480)])
