"""What sweeps past the train: the sheets of the kinds `gantry`, `mail_hook` and `tunnel_mouth`."""
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from .output import DETAIL, XML, Files, Sheet
from .parts import BRASS, darker
from .svg import (INK, Art, across, blurred, disc, document, downward, element, faded, glow, inked,
                  line, mirrored, oval, path, rect)

BEAM = 480
PINK = '#ff4f9a'
POST = '#94707a'
LEFT, TOP, BOTTOM = -60, -150, 460


class Lineside(NamedTuple):
    """One picture, facing right. Its post is harmless, so it is as faint as the backdrop."""
    name: str
    height: int
    draw: Callable[[], Art]

    def files(self) -> Files:
        width, height = BEAM - LEFT, BOTTOM - TOP
        art = [post(self.height), beam(self.height), self.draw()]
        yield (f'assets/source/sprites/{self.name}.svg',
               document(self.name, art, (LEFT, TOP, width, height), DETAIL))
        frame = element('framerect', left=0, top=0, right=width * DETAIL, bottom=height * DETAIL)
        yield f'assets/sprites/{self.name}.xml', XML + element(
            'animations', element('animation', frame, name='pass'), image=f'{self.name}.png',
            scale=DETAIL, pivotX=-LEFT * DETAIL, pivotY=-TOP * DETAIL)


def post(height: int) -> Art:
    top = -height - 22
    return faded(0.6, blurred(2, 0, [
        rect(-46, top, 10, BOTTOM - top, POST), rect(-50, top, 62, 7, POST),
        line(f'M-40 {top + 34}L-12 {top + 5}', POST, 4)]))


def beam(height: int) -> Art:
    """The warning, which shows the height that will be swept."""
    yield rect(0, -height, BEAM, height, across((0, PINK, 0.45), (1, PINK, 0.08)))
    for y in -height, -2:
        yield rect(0, y, BEAM, 2, across((0, PINK, 1), (1, PINK, 0.4)))
    for x in range(70, BEAM - 10, 78):
        arrow = f'M{x} {-height / 2 - 12}l13 12l-13 12'
        yield [line(arrow, '#ffffff', 8, 0.8), line(arrow, PINK, 4.5)]


def gantry() -> Art:
    yield line('M-10-138V-118M8-138V-118', INK, 3)
    yield inked(rect(-21, -119, 42, 118, downward('#4a4668', '#2c2844'), 7))
    yield rect(-20, -26, 40, 22, '#f6f1dc')
    yield [path(f'M{x}-4l10-22h9l-10 22z', '#d8385c') for x in (-20, -2)]
    for y in -97, -56:
        yield [disc(0, y, 15, BRASS), disc(0, y, 12, PINK), glow(0, y, 34, PINK, 0.6),
               disc(2, y - 2, 6, '#ffe6f2')]


def mail_hook() -> Art:
    cloth = '#c8484c'
    yield line('M2-62v8q8 5 0 12', INK, 3.5)
    yield inked([path('M-6-36Q-22-22-18-7Q-16-1 0-1T18-7Q22-22 6-36L10-45H-10z',
                      downward(cloth, darker(cloth)))])
    yield [rect(-8, -38, 16, 4, BRASS, 2), rect(-10, -23, 20, 14, '#fbf3dc', 2),
           line('M-9-22L0-15L9-22', darker(cloth), 1.5)]


mouth = Sheet('tunnel_mouth', 1)


def pier() -> Art:
    """A pier from the side, with the day to its right. Like a post, it has no outline."""
    rng = Random(3)
    shade = '#1c1830'
    yield rect(-320, -500, 260, 1000, across((0, shade, 0), (1, shade, 0.85)))
    yield rect(-70, -500, 150, 1000, '#6c5a64')
    for row, y in enumerate(range(-500, 500, 40)):
        joint, end = (-10, 104) if row % 2 else (24, 84)
        for left, right in (-70, joint), (joint, end):
            stone = rng.choice(('#d8b88c', '#c8a47c', '#e4c89c'))
            yield rect(left + 1, y + 1, right - left - 2, 38,
                       downward(stone, stone, darker(stone, 0.2)), 5)
    yield rect(-70, -500, 110, 1000, across((0, shade, 0.75), (1, shade, 0)))
    for y in range(-480, 500, 130):
        yield [oval(rng.gauss(88, 13), rng.gauss(y, 22), 12, 6,
                    rng.choice(('#7c9448', '#9cac54', '#5c7844'))) for _ in range(22)]


@mouth.still(640, 900)
def entrance() -> Art:
    return pier()


@mouth.still(640, 900)
def way_out() -> Art:
    return mirrored(pier())


sheets = Lineside('gantry', 120, gantry), Lineside('mail_hook', 44, mail_hook), mouth
