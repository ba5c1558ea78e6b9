"""The sprites of the assembly floors: the hoist's car, and the paint shop's sprayer."""
from ..output import Sheet
from ..svg import (INK, Art, at, disc, glow, inked, line, mirrored, oval, path, rect, ring, wave)
from .shop_parts import lit, rivets, shaded

car = Sheet('hoist')
sprayer = Sheet('sprayer', spray=(260, 30))
BRASS = '#e0a848'
LACQUER = '#c83c48'
CREAM = '#fffae0'
STEEL = '#8890b0'
PINK = '#ff4f9a'


def railing(start: int) -> Art:
    """Thin and dim, as it is behind the rider."""
    return [line(''.join(f'M{x} 0l10-30 10 30M{x}-30l10 30 10-30' for x in range(start, 20, 20)),
                 shaded(BRASS, 0.35), 1.4, 0.7), rect(start, -33, 20 - start, 3.5, BRASS)]


def floor() -> Art:
    return [rect(-20, -1, 40, 27, INK), rect(-20, 1, 40, 6, CREAM), rect(-20, 7, 40, 13, LACQUER),
            rect(-20, 20, 40, 4, BRASS), path('M-6 13.5 0 9 6 13.5 0 18z', lit(BRASS, 0.4))]


def end() -> Art:
    return [glow(-14, -62, 26, '#ffe8a0', 0.8),
            inked([rect(-17, -54, 6, 56, BRASS), disc(-14, -62, 8, CREAM),
                   path('M-19 25H20V28Q-2 28-14 42z', BRASS), rect(-21, 0, 9, 26, BRASS, 3)], 2)]


@car.still(40, 90)
def middle() -> Art:
    return [railing(-20), floor()]


@car.still(84, 180)
def left() -> Art:
    return [railing(-20), floor(), end()]


@car.still(84, 180)
def right() -> Art:
    return mirrored([railing(-20), floor(), end()])


@car.still(84, 180)
def single() -> Art:
    return [floor(), end(), mirrored(end())]


@car.still(20, 48)
def rail() -> Art:
    return [disc(0, 14, 8, INK, 0.35), ring(0, 14, 5, BRASS, 2, 0.55)]


def pinion(phase: float) -> Art:
    teeth = [at(0, 0, rect(-4.5, -33, 9, 66, STEEL, 2), turn=36 * i) for i in range(5)]
    return at(0, 22, [inked([teeth, disc(0, 0, 26, STEEL)], 2), ring(0, 0, 17, shaded(STEEL), 4),
                      disc(0, 0, 9, BRASS)], turn=36 * phase)


@car.still(72, 116)
def gear() -> Art:
    return pinion(0)


@car.moving(72, 116, 3, 50)
def turning(phase: float) -> Art:
    return pinion(phase)


def gun(pot: str, kick: float = 0) -> Art:
    """At the left end of its jet."""
    return at(-150 - kick, 0, [inked([
        rect(-14, -30, 22, 20, pot, 4), rect(-17, -33, 28, 6, STEEL, 2),
        path('M-22-12H6L20-5V5L6 12H-22z', STEEL), rect(16, -8, 6, 16, BRASS, 2),
        rect(-27, -20, 8, 40, shaded(STEEL), 2)]), rivets([(-10, 0), (0, 0)], STEEL)])


@sprayer.still(364, 72)
def rest() -> Art:
    return gun(LACQUER)


@sprayer.moving(364, 72, 2, 90)
def warn(phase: float) -> Art:
    return [rect(-126, -15, 256, 30, PINK, 12, 0.22),
            [disc(x + phase * 20, 0, 3.5, PINK) for x in range(-118, 120, 20)],
            gun(CREAM if phase else PINK, phase * 4)]


@sprayer.moving(364, 72, 2, 70)
def spray(phase: float) -> Art:
    blobs = [(x, 3 * wave(x / 70 - phase), min(8 + (x + 122) / 7, 18) + 2 * wave(x / 45 + phase))
             for x in range(-122, 125, 15)]
    yield [[disc(x, y, size + 2, INK) for x, y, size in blobs],
           [disc(x, y, size, PINK) for x, y, size in blobs],
           [oval(x, y - 2, 11, size * 0.3, '#ffd8ec') for x, y, size in blobs[::2]]]
    yield [disc(x + phase * 30, 28 * (-1) ** i, 3, PINK)
           for i, x in enumerate(range(-70, 130, 33))]
    yield gun(PINK, 3)
