"""Thorns, and the thicket that they grow from. Flips turn the thorns to the other three sides."""
from random import Random

from .output import CELL, Joins, Tiles, all_joins
from .svg import INK, Art, at, clipped, disc, inked, line, path, rect

tiles = Tiles('bramble')
SHADE = '#23383f'
STEM = '#3f7c54'


def stem(d: str, width: float, colour: str, edge: str) -> Art:
    return [line(d, edge, width + 2.6), line(d, colour, width)]


def leaf(x: float, y: float, turn: float, colour: str) -> str:
    return at(x, y, [path('M-7 0Q0-7 7 0Q0 7-7 0z', colour), line('M-5 0H4', SHADE, 0.6, 0.6)],
              turn=turn)


def thicket(joins: Joins, variant: int) -> Art:
    """Stems cross every edge at the same places, so that any two tiles meet."""
    rng = Random(variant)

    def tangle() -> Art:
        for d in ('M10-4V0C10 {0} {1} 28 10 40v4', 'M-4 28H0C{0} 28 26 {1} 40 28h4',
                  'M30-4V0C30 {0} {1} 24 30 40v4', 'M-4 10H0C14 {0} {1} 10 40 10h4'):
            yield stem(d.format(rng.randint(4, 30), rng.randint(8, 36)), 3.4, '#35594c', SHADE)
        yield [leaf(rng.uniform(8, 32), rng.uniform(8, 32), rng.uniform(0, 180), '#447454')
               for _ in range(2)]
        if variant == 2:
            yield [disc(x, y, 2.2, '#7c5ca4') for x, y in ((18, 19), (22, 19), (20, 22.5))]
        for i, is_joined in enumerate(joins[::2]):
            if not is_joined:
                edge = [rect(-20, -20, CELL, 7, STEM),
                        [leaf(x, -11, 65, '#4f9c58') for x in range(-20, 21, 8)],
                        [leaf(x, -15, 115, '#84c868') for x in range(-16, 21, 8)]]
                yield at(20, 20, edge, turn=90 * i)
        yield [[disc(x, y, 10, '#4f9c58'), disc(x, y, 2.5, INK)] for x, y in joins.inner_corners()]

    body = joins.body(SHADE, 10)
    return [body, clipped(body, tangle()), inked(joins.body('none', 10))]


def thorns(variant: int) -> Art:
    for i, x in enumerate((7.5, 20, 32.5)):
        yield at(x, 35, [inked(path('M-5.5 0Q-1-8 1-21Q4-9 5.5 0z', '#e8487c'), 1.7),
                         path('M-1.2-9Q0-13 1-18.5Q1.8-13 2.4-9z', '#ffe4ec')],
                 0.88 + 0.14 * ((i + variant) % 2), (i - 1) * 6 * (variant - 1))
    yield stem('M-10 31Q0 35 10 38T30 33T50 38', 4, '#7c3c6c', INK)
    yield stem('M-10 38Q0 35 10 32T30 38T50 32', 4, '#a85080', INK)


tiles.add_wangset('thicket', all_joins(), thicket, 4)
for number in range(3):
    tiles.add(thorns(number), 'spikes', style='bramble')
