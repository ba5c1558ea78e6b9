"""Heliboys in the making. They are pale, small and unoutlined, unlike the enemy."""
from enum import IntEnum

from ..parts import darker, lighter
from ..svg import Art, at, clipped, disc, line, mix, oval, path, rect

PRIMER = '#9aa494'


class Stage(IntEnum):
    SHELL = 0
    TAIL = 1
    ROTOR = 2
    ASLEEP = 3
    AWAKE = 4


def rotor(colour: str, span: float = 1) -> Art:
    return [[oval(side * 14 * span, 0, 14 * span, 3, colour) for side in (-1, 1)],
            disc(0, 0, 3.2, lighter(colour))]


def dummy(stage: Stage, colour: str = PRIMER, relief: float = 1) -> Art:
    """About the middle of its ball, of radius 20. Less `relief` flattens it, for the distance."""
    shade, light = darker(colour, 0.28 * relief), lighter(colour, 0.3 * relief)
    hole = darker(colour, 0.6 * relief)
    if stage >= Stage.TAIL:
        yield [path('M-15-7-33-9-36-20H-42L-40-1-15 9z', shade),
               line('M-7 17-9 25M7 17 9 25M-17 25H15q6 0 7-4', shade, 3)]
    yield path('M-8-17Q0-29 8-17z', shade)
    if stage >= Stage.ROTOR:
        yield [rect(-1.5, -32, 3, 10, shade), at(0, -32, rotor(shade))]
    yield [disc(0, 0, 20, shade), clipped(disc(0, 0, 20), disc(-2, -4, 20, colour)),
           line('M-14-7Q-11-14-4-16', light, 2.6), disc(-14, 4, 3.5, shade)]
    yield oval(6, 1, 12, 11, light if stage >= Stage.ASLEEP else hole)
    if stage == Stage.ASLEEP:
        yield [line('M-2-1q3 4 6 0M8-1q3 4 6 0', hole, 1.5), oval(7, 7, 1.6, 2, hole)]
    if stage == Stage.AWAKE:
        yield [[disc(x, -1, 4, mix(light, '#ffffff', 0.3 * relief)), disc(x + 1.3, -1, 1.7, hole)]
               for x in (2, 11)]
        yield line('M4 7h6', hole, 1.3)


def hooked(stage: Stage, drop: float, colour: str, iron: str, relief: float = 1) -> Art:
    """Hanging from a trolley at the origin, with its middle `drop` below."""
    return [line(f'M0 0V{drop - 22}', iron, 2.4), rect(-8, -3, 16, 8, iron, 3),
            at(0, drop, dummy(stage, colour, relief))]
