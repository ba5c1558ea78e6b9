"""The backdrop `assembly`: a hall for each floor, and the evening over the roof.

Each hall fades with the map's layer of its name, and shows the next.
"""
from random import Random

from ..output import Layers
from ..svg import (Art, at, clipped, disc, downward, faded, glow, line, mix, oval, path, rect, ring,
                   wave)
from .smog_sky import chimney, sheds
from .stack import Layer, Stack, repeated, travel
from .unfinished import Stage, dummy, hooked

layers = Layers('assembly')
ROWS = 166
IRON = '#1c1c48'
BLUE, ARC = '#3c64a8', '#8cd8f0'
LILAC = '#8470bc'
PAINTS = '#68c0d0', '#d8b8a0', '#88a0f0'
WINE, AMBER = '#8c4854', '#e8a068'
ARCH = 'M-46 0V-74a46 46 0 0 1 92 0V0z'


def bay(rng: Random) -> Art:
    """An arch of the far wall, with a workshop in it."""
    light = mix(BLUE, ARC, rng.choice((0.1, 0.18, 0.28, 0.42)))
    shade = mix(BLUE, light, 0.2)
    yield [line(ARCH, '#4874b4', 9), path(ARCH, light)]
    work = rng.choice((
        [at(x, -62, hooked(Stage.SHELL, 46, shade, shade, 0), 0.42) for x in (-28, 0, 28)],
        at(rng.choice((-22, 22)), -30, [ring(0, 0, 34, shade, 7),
                                        line('M-34 0H34M0-34V34M-24-24 24 24M24-24-24 24',
                                             shade, 4)]),
        [line('M-30 0V-34L-8-58 14-44', shade, 6), at(20, -26, dummy(Stage.TAIL, shade, 0), 0.5)]))
    yield clipped(path(ARCH, ''), [
        line('M-46-74H46M0-74V-120M0-74-33-107M0-74 33-107', shade, 1.6),
        ring(0, -74, 4, shade, 8), work])


@layers.add(512, 480)
def shell_shop() -> Art:
    rng = Random(3)
    dark = '#345898'
    yield rect(0, 0, 513, 480, BLUE)
    for floor in 144, 304, 464:
        yield [at(x, floor, bay(rng)) for x in range(64, 512, 128)]
        yield [rect(x - 5, floor - 144, 10, 144, dark) for x in range(0, 512, 128)]
        yield [line(f'M0 {floor - 15}H512' + ''.join(f'M{x} {floor}v-15' for x in range(0, 512, 8)),
                    dark, 1.5), rect(0, floor, 513, 8, '#4874b4'), rect(0, floor + 8, 513, 8, dark)]


def paint_fall(paint: str, y: int) -> Art:
    """It pours into a vat with its rim at `y`, and on out of the bottom."""
    tone, iron = mix(LILAC, paint, 0.55), '#6c5ca8'
    yield [rect(-17, 0, 34, 480, tone), rect(-11, 0, 5, 480, mix(tone, '#ffffff', 0.2))]
    yield [path(f'M-88 {y}v44q0 62 66 70v16h44v-16q66-8 66-70v-44z', iron),
           path(f'M-74 {y}v44q0 40 30 54q-14-24-14-54v-44z', '#7c6cb8'),
           oval(0, y, 92, 11, tone), oval(0, y - 3, 34, 9, mix(tone, '#ffffff', 0.25))]
    yield [rect(x - 7, y, 14, 40 + 26 * wave(x / 53), tone, 7) for x in range(-78, 80, 26)]
    yield [disc(x, y - 26 + 9 * wave(x / 37), 4, tone) for x in (-52, -34, 38, 57)]


@layers.add(840, 480)
def paint_shop() -> Art:
    rng = Random(5)
    yield [rect(0, 0, 841, 480, LILAC),
           line(''.join(f'M0 {y}H840' for y in range(20, 480, 40)) +
                ''.join(f'M{x} 0V480' for x in range(0, 840, 40)), '#7c68b4', 2)]
    for x in range(0, 840, 280):
        yield [at(x, y, [line(ARCH, '#7460ac', 9), path(ARCH, '#a490d4'),
                         line('M-46-74H46M0 0V-120M-46-37H46', LILAC, 3)]) for y in (170, 410)]
    for n in range(14):
        x, y = rng.randint(0, 840), rng.randint(30, 430)
        splash = mix(LILAC, PAINTS[n % 3], 0.3)
        yield [disc(x, y, 12, splash), rect(x - 3, y, 6, 34, splash, 3),
               [disc(x + rng.randint(-18, 18), y + rng.randint(-16, 12), 5, splash)
                for _ in range(4)]]
    yield [at(140 + 280 * i, 0, paint_fall(paint, (90, 300, 190)[i]))
           for i, paint in enumerate(PAINTS)]


def banner() -> Art:
    cloth = '#743850'
    return [path('M-44 0H44V250L0 290-44 250z', cloth), rect(-52, -4, 104, 8, '#a86858', 4),
            line('M-35 10V246L0 278 35 246V10', '#985050', 2),
            path('M-24 130-29 88-12 106 0 78 12 106 29 88 24 130z', '#b87858')]


@layers.add(640, 480)
def drill_hall() -> Art:
    """Ranks of heliboys sit under the King's banners, and hear their orders."""
    window = 'M-92 0V-190a92 92 0 0 1 184 0V0z'
    yield rect(0, 0, 641, 480, WINE)
    for x in 160, 480:
        yield at(x, 320, [
            line(window, '#9c5858', 16), path(window, downward(mix(WINE, AMBER, 0.4), AMBER)),
            line('M-92-190H92M-92-95H92M-31 0V-190L0-282 31-190V0M-31-190-65-255M31-190 65-255',
                 '#a86058', 4)])
    yield [at(x, 30, banner()) for x in (0, 320)]
    for i, y in enumerate((340, 390, 440)):
        tone = mix('#ac6458', WINE, i * 0.2)
        yield [at(x + i % 2 * 20, y - 10, dummy(Stage.AWAKE, tone, 0.3), 0.5)
               for x in range(0, 640, 40)]
        yield [rect(0, y, 641, 18, '#7c4050'), rect(0, y, 641, 3, '#a05c58')]


@layers.add(960, 600)
def arcade() -> Art:
    """Cast-iron columns, with one great arch to each storey. Each hall's colour shows through."""
    spandrel = 'M0 50Q240 150 480 50V270H462A222 160 0 0 0 18 270H0z'
    holes = ''.join(f'M{cx - r} {cy}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z'
                    for side in (-1, 1) for dx, cy, r in ((186, 122, 30), (132, 110, 13),
                                                          (208, 172, 11))
                    for cx in [240 + side * dx])
    yield faded(0.3, [at(x, 0, [path(spandrel + holes, IRON), rect(-16, 0, 32, 600, IRON),
                                path('M-30 262h60l-12 26h-36z', IRON),
                                rect(-22, 552, 44, 9, IRON, 3)]) for x in (0, 480)])
    yield [[line(f'M{x} 130V196', IRON, 1.6, 0.4), glow(x, 204, 50, '#ffe8c0', 0.4),
            path(f'M{x - 13} 204q13-20 26 0z', IRON, 0.6)] for x in (130, 830)]


@layers.add(480, 80)
def conveyor() -> Art:
    return faded(0.26, [rect(0, 2, 481, 4, IRON), [
        at(40 + 80 * i, 6, hooked(Stage(i % 3), 62 + i % 2 * 14, IRON, IRON, 0), 0.66)
        for i in range(6)]])


@layers.add(900, 220)
def skyline() -> Art:
    rng = Random(2)
    for tone, base, size in ('#b07c98', 150, 7), ('#805c88', 196, 11):
        for x in range(0, 900, 150):
            x += rng.randint(0, 60)
            yield [chimney(x, base - rng.randint(60, 130), 220, size, tone),
                   sheds(x - 80, base + rng.randint(-8, 8), 6, 34, 90, tone, '#f0b890')]


def storeys(image: str, parallax: tuple[float, float], bottom: int, apart: int, fade: str,
            **more: object) -> list[Layer]:
    return repeated(f'assembly/{image}.png', parallax, bottom, -10 - travel(ROWS, parallax[1]),
                    apart, fade=fade, **more)


def outside(image: str, y: int, parallax: tuple[float, float], **more: object) -> Layer:
    """It is at `y` when the view is at the map's top."""
    return {'image': image, 'y': y - travel(ROWS, parallax[1]), 'parallax': parallax, **more}


stack = Stack('assembly', {'light': '#fffaf4', 'pit': '#181830'}, [
    {'image': 'sunset/sky.png'},
    outside('sunset/clouds.png', 60, (0.03, 0.02), drift=-3),
    outside('sunset/ridges.png', 270, (0.05, 0.03), below='#dcac9e'),
    outside('assembly/skyline.png', 300, (0.2, 0.1), below='#805c88'),
    *storeys('drill_hall', (0.1, 0.1), 90, 480, 'Orders'),
    *storeys('paint_shop', (0.1, 0.1), 10, 480, 'Paint'),
    *storeys('shell_shop', (0.1, 0.1), 10, 480, 'Shells'),
    *storeys('conveyor', (0.18, 0.2), 150, 400, 'Orders', drift=22),
    *storeys('arcade', (0.3, 0.3), -80, 600, 'Orders')])
