"""Where the fall ends."""
from random import Random

from ..output import Props
from ..svg import INK, Art, at, disc, downward, line, path, rect

props = Props('home_props')


@props.still(960, 132)
def meadow() -> Art:
    """Lay it over three rows of `unseen`."""
    rng = Random(1)
    yield rect(-481, -120, 962, 121, downward('#6cac58', '#40885c', '#2c6058'))
    yield path('M-481-120H481v16' + 'q-13 14-26 0' * 37 + 'z', '#a8d068')
    yield [rect(-481, -120, 962, 6, '#f0ec9c'), line('M-481-120H481', INK, 2.5)]
    for i in range(70):
        x, y = i * 13.7 - 478, rng.uniform(-86, -6)
        if i % 3:
            yield line(f'M{x - 4} {y - 6}l3 6 1-9 2 9 4-6', '#88c068', 1.5, 0.7)
        else:
            petal = rng.choice(('#fff4e0', '#ffb8c0'))
            yield [at(x, y, disc(3, 0, 2.4, petal), turn=72 * n) for n in range(5)]
            yield disc(x, y, 1.8, '#ffc83d')
