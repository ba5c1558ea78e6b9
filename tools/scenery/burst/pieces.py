"""The sheets `debris`, `mill_wall` and `mill_cap`. Each is drawn from the middle of its top."""
from random import Random

from ..puppet import PuppetSheet
from ..svg import (INK, Art, across, at, clipped, disc, downward, glow, inked, line, path, rect,
                   through)

PINK = '#ff4f9a'
SNOW = '#f6fbff'
BRASS = downward('#ffe9a8', '#d9a040', '#96602a')
FIRE = '#ffb23e'


class Sheet(PuppetSheet):
    WIDTH = 280


def snow(half: int) -> Art:
    """What can be stood on is white on top."""
    lumps = ''.join(f'q{-half / 6} {7 + 4 * (i % 2)} {-half / 3} 0' for i in range(6))
    return inked(path(f'M{-half} 4q0-5 6-5H{half - 6}q6 0 6 5{lumps}z', SNOW), 1.5)


def stone() -> Art:
    body = rect(-59, 0, 118, 34, across('#6f6f8c', '#d8d2cc', '#b4adb4', '#5e5c7c'), 9)
    yield inked([rect(-9, 30, 18, 12, BRASS, 2), body])
    yield [line(f'M{x} 8l{8 - abs(x) / 10} 22', '#55506c', 1.6, 0.7) for x in range(-52, 50, 11)]
    yield inked(rect(-60, 16, 120, 8, BRASS, 2), 1.5)
    yield [disc(x, 20, 1.6, INK) for x in (-50, -28, 0, 28, 50)]
    yield snow(59)


def heat(flicker: int) -> Art:
    """The teeth that a moving stone has."""
    teeth = [(x, 33 + 11 * ((i + flicker) % 2)) for i, x in enumerate(range(-54, 55, 9))]
    edge = [(-60, 14), (-70 + 4 * flicker, 19), (-61, 24), (-66, 33), *teeth, (66, 33), (61, 24),
            (66 + 4 * flicker, 19), (60, 14)]
    return [glow(0, 26, 76, PINK, 0.7, 0.36), inked(path(through(edge) + 'z', PINK), 2),
            line('M-54 21H54', '#ffe6f2', 3.5)]


def masonry() -> Art:
    rng = Random(4)
    outline = 'M-60 0H60L58 22 62 38 56 58 59 76 36 80 18 73 -4 80 -30 74 -58 80 -56 56 -62 36z'
    bricks = [rect(x + 15 * (row % 2), row * 16 + 1, 28, 14,
                   rng.choice(('#e8d8c0', '#d8c4b0', '#c8b4a8', '#f0e2cc')), 3)
              for row in range(5) for x in range(-90, 70, 30)]
    crack = 'M-60 44l14 5 8-9 10 14M60 30l-12 8 3 12-12 9 4 18'
    yield clipped(path(outline, ''), [
        path(outline, '#7c6878'), bricks,
        rect(-64, 0, 128, 80, downward((0, '#2c2448', 0), (1, '#2c2448', 0.45))),
        line(crack, FIRE, 7, 0.45), line(crack, '#fff0b0', 2), line(outline, FIRE, 9, 0.6)])
    yield inked(path('M-13 56V32a13 13 0 0 1 26 0V56z', downward('#fff6c8', FIRE)), 2)
    yield [line('M0 20V56M-13 38H13', INK, 2), line(outline, INK, 2.5), snow(60)]


def roof() -> Art:
    """A cap with a flat top, and its gallery."""
    dome = 'M-98 0H98Q122 22 124 62H-124Q-122 22-98 0z'
    tiles = [line(f'M{x + 10 * (row % 2)} {row * 13}q10 16 20 0', '#1f5560', 1.5, 0.8)
             for row in range(5) for x in range(-140, 130, 20)]
    yield glow(0, 74, 130, FIRE, 0.8, 0.16)
    yield clipped(path(dome, ''), [path(dome, across('#2c6c74', '#7fd0bc', '#4a9c98', '#28586c')),
                                   tiles])
    yield [line(dome, INK, 2.5), inked(rect(-130, 60, 260, 16, BRASS, 4))]
    yield [disc(x, 68, 2, INK) for x in range(-120, 121, 20)]
    yield at(0, 36, [inked([disc(0, 0, 19, BRASS), disc(0, 0, 13, '#fff6d8')], 2),
                     line('M0-10V0L6 4', INK, 2)])
    yield snow(100)


millstone = Sheet('debris')
millstone.part('idle', (-64, -4, 64, 46), stone(), shape=(-48, 6, 48, 30))
millstone.part('hot', (-78, -2, 78, 56), heat(0), heat(1))

wall = Sheet('mill_wall')
wall.part('idle', (-66, -4, 66, 84), masonry())

cap = Sheet('mill_cap')
cap.part('idle', (-134, -4, 134, 96), roof())
