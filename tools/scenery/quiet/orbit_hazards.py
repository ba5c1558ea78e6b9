"""What hurts at the edge of space: belts of ice splinters, and shooting stars."""
from random import Random

from ..output import CELL, Joins, Sheet, Tiles, all_joins
from ..svg import (Art, at, blurred, disc, downward, glow, inked, masked, path, polar, rect,
                   through, wave)

tiles = Tiles('splinters')
meteor = Sheet('meteor', fall=(24, 24))
HAZE = '#481048'
FACES = ('#ff6ca8', '#b82c78'), ('#ffb0d0', '#e04890'), ('#e04890', '#882468')
# The middle of each side and corner, in the order of `Joins`.
SEAMS = (20, 0), (40, 0), (40, 20), (40, 40), (20, 40), (0, 40), (0, 20), (0, 0)


def splinter(x: float, y: float, length: float, turn: float, tone: int) -> str:
    lit, shade = FACES[tone]
    half = length * 0.4
    top = f'M{-length} 0L{-half} {-half}L{length} 0'
    return at(x, y, [inked(path(f'{top}L{half} {half}z', shade), 1.2), path(f'{top}z', lit),
                     path(f'M{half} {-half / 2}L{length} 0H{half}z', '#ffffff')], turn=turn)


def belt(joins: Joins, variant: int) -> Art:
    """The same splinter lies across each seam in both tiles, so that no grid shows."""
    rng = Random(f'{[int(each) for each in joins]} {variant}')
    left, top, right, bottom = (-CELL if is_joined else 9
                                for is_joined in (joins.left, joins.up, joins.right, joins.down))
    haze = rect(left, top, CELL - left - right, CELL - top - bottom, HAZE, 10, 0.6)
    hollows = [disc(x, y, 13, '#000000') for x, y in joins.inner_corners()]

    yield blurred(4, 4, masked([rect(-CELL, -CELL, 3 * CELL, 3 * CELL, '#ffffff'), hollows], haze))
    for i, (x, y) in enumerate(SEAMS):
        if joins[i]:
            yield splinter(x, y, *((9, -35, 2), (6, -70, 2), (10, -50, 2), (6, -70, 2))[i % 4])
    yield [disc(rng.uniform(3, 37), rng.uniform(3, 37), rng.uniform(0.5, 1.2), '#ffc8e0', 0.8)
           for _ in range(5)]
    first = rng.uniform(0, 360)
    if all(joins[::2]):
        yield splinter(20, 20, rng.uniform(12, 20), rng.uniform(-75, -15), variant % 3)
        return
    for i, length in enumerate((10, 12, 17)):
        x, y = polar(20 - length, first + 120 * i)
        yield splinter(20 + x, 20 + y, length, rng.uniform(-85, -5), (2, 0, 1)[i])


tiles.add_blob('splinters', all_joins(), belt, 5, 'molten', style='splinters')


@meteor.moving(80, 160, 4, 70)
def fall(phase: float) -> Art:
    """It falls to the right, and only its head hurts."""
    def tail(half: float, length: float, colour: str) -> str:
        return path(f'M{-half} 0Q{-half} {-length / 2} {2 * wave(phase)} {-length}'
                    f'Q{half} {-length / 2} {half} 0z',
                    downward((0, colour, 0), (0.9, colour, 0.9)))

    rock = through(polar(12.5 + 2 * (i % 2), 45 * i + 90 * phase) for i in range(8))
    return at(0, 0, [tail(17, 80, '#ff4898'), tail(9, 58 + 6 * wave(phase + 0.25), '#ffe0f0'),
                     glow(0, 0, 36, '#ff4898', 0.8), inked(path(f'{rock}z', '#ff6ca8'), 2),
                     disc(0, 2, 8, '#fff4f8')], turn=-17)


SETS = tiles, meteor
