"""What the robot meets in the fall: the sheets `crown`, `wreckage` and `crossbolt`."""
from random import Random

from ..output import Sheet
from ..svg import (INK, Art, at, clipped, disc, downward, element, glow, inked, line, oval, path,
                   polar, rect, through, wave)

PINK = '#ff4f9a'
TIMBER = '#b8764c'
COPPER = '#e08a50'
# Half the length of a crossbolt.
REACH = 146

crown = Sheet('crown')
wreckage = Sheet('wreckage', is_own_mask=True)
crossbolt = Sheet('crossbolt', detail=1, strike=(2 * REACH + 28, 16))


def circlet() -> Art:
    shape = 'M-18 0-23-21-13-11-10-24-4-12 1-26 6-12 12-24 14-11 24-21 19 0Q0 4-18 0z'
    return at(0, 11, [
        inked(path(shape, downward('#fff7c9', '#ffc83d', '#ffc83d', '#dd8d1e')), 2),
        line('M-18-6Q0-2 19-6', '#b5722a', 1.3),
        inked([path('M1-9l4 5-4 5-4-5z', PINK), disc(-10, -2.5, 1.9, '#6ff3ff'),
               disc(12, -2.5, 1.9, '#6ff3ff')], 1)])


def glint(x: float, y: float, size: float) -> Art:
    star = 'M0-10Q1.2-1.2 10 0Q1.2 1.2 0 10Q-1.2 1.2-10 0Q-1.2-1.2 0-10z'
    return at(x, y, path(star, '#ffffff'), size) if size > 0 else ''


@crown.moving(88, 88, 18, 50)
def tumble(phase: float) -> Art:
    yield glow(0, 0, 44, '#ffd860', 0.6)
    yield at(0, 0, circlet(), 1.1, 360 * phase)
    yield [glint(20, -18, 1.9 * wave(phase)), glint(-22, 12, -1.3 * wave(phase))]


@crown.moving(64, 64, 6, 100)
def held(phase: float) -> Art:
    yield [glow(0, 0, 32, '#ffd860', 0.6), at(0, 0, circlet(), 0.8, -8)]
    yield [glint(16, -14, wave(phase)), glint(-18, -6, -0.8 * wave(phase))]


def flame(x: float, y: float, size: float, phase: float) -> Art:
    """It streams upward, and is too faint for the mask."""
    lean = 5 * wave(phase)
    return at(x, y, [path(f'M-9 0Q-12-14 {lean - 3}-24l2 8L{lean + 3}-32Q13-14 9 0Q0 9-9 0z',
                          '#ff8a3c', 0.46)], size)


@wreckage.moving(176, 176, 20, 67)
def spar(phase: float) -> Art:
    """A broken yard. Its halves are alike, so half a turn loops."""
    half = [path('M-1-9H62l9-4-3 6 15 3-12 4 8 6-13-1 2 5-8-1H-1', TIMBER),
            path('M50-9H62l9-4-3 6 15 3-12 4 8 6-13-1 2 5-8-1H50l5-6-5-4 4-4z', PINK)]
    trim = [line('M12-5H46', '#f0b888', 2), line('M20 4H42', '#7c4838', 1.6),
            line('M58-3 70-3M58 3 65 3', '#ffe6f2', 2),
            inked(rect(28, -11, 7, 22, '#8d9bbd', 2), 2)]
    yield at(0, 0, [[at(0, 0, [glow(64, 0, 23, PINK, 0.45), inked(half), trim], turn=turn)
                     for turn in (0, 180)],
                    inked([rect(-10, -13, 20, 26, '#56607f', 4), disc(0, 0, 4.5, '#c8d0e4')], 2)],
             turn=180 * phase)


@wreckage.moving(96, 96, 10, 67)
def barrel(phase: float) -> Art:
    staves = 'M-16-22Q-26 0-16 22H16Q26 0 16-22z'
    yield [glow(0, 0, 40, PINK, 0.4), flame(0, -12, 1.1, 2 * phase)]
    yield at(0, 0, [
        path(staves, '#c8404c'),
        clipped(path(staves, ''), [rect(-24, -22, 11, 44, '#f07868'),
                                   rect(13, -22, 11, 44, '#8c2c48'),
                                   [rect(-24, y, 48, 5, '#4a5372') for y in (-18, 13)]]),
        line(staves, INK, 2.5),
        inked(path(through(polar(5 + 6 * (i % 2), 22.5 * i) for i in range(16)) + 'z', '#ffe6f2'),
              1.2),
        inked([path(f'M-7 {22 * side}l7 {10 * side} 7 {-10 * side}z', PINK) for side in (-1, 1)],
              2)], turn=180 * phase)


def electrodes(is_live: bool) -> Art:
    """Two of the carrier's lightning kites."""
    for x in -REACH, REACH:
        yield at(x, 0, [glow(0, 0, 30, PINK, 0.9 if is_live else 0.2),
                        inked(path('M0-19 12 0 0 19-12 0z', COPPER), 2),
                        path('M0-16V0H-10z', '#ffd0a0'),
                        inked(disc(0, 0, 4.5, '#ffffff' if is_live else '#6c4468'), 1.5)])


def zigzag(seed: int, height: float) -> str:
    rng = Random(seed)
    return through([(-REACH, 0), *((x, (-1) ** i * height * rng.uniform(0.2, 1)) for i, x in
                                   enumerate(range(18 - REACH, REACH - 8, 18))), (REACH, 0)])


@crossbolt.still(356, 64)
def rest() -> Art:
    return [line(f'M{-REACH} 0H{REACH}', '#c8a8d8', 1.2, 0.45), electrodes(False)]


@crossbolt.moving(356, 64, 3, 83)
def warn(phase: float) -> Art:
    yield rect(-REACH, -9, 2 * REACH, 18, PINK, 9, 0.25)
    yield element('g', line(f'M{-REACH} 0H{REACH}', '#ff8fc0', 3.5), stroke_dasharray='10 14',
                  stroke_dashoffset=24 * phase)
    yield electrodes(True)


@crossbolt.moving(356, 64, 3, 67)
def strike(phase: float) -> Art:
    seed = round(phase * 3)
    yield [oval(0, 0, REACH + 20, 30, downward((0, PINK, 0), (0.5, PINK, 0.55), (1, PINK, 0))),
           line(zigzag(seed + 5, 22), '#ffb0d8', 1.5), line(zigzag(seed, 12), PINK, 11),
           line(zigzag(seed, 12), '#ffffff', 4.5), electrodes(True)]
