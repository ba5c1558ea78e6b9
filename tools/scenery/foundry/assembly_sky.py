"""The backdrop `assembly`: an atrium of lamplit galleries, crossed by the moving line."""
from random import Random

from ..output import Layers
from ..parts import cog
from ..svg import Art, across, at, clipped, disc, downward, glow, line, mix, path, rect, ring
from .stack import Stack, repeated, travel
from .unfinished import Stage, dummy, hooked

layers = Layers('assembly')
ROWS = 200
HAZE = '#525f4c'
WARM = '#d4a460'
IRON = '#364e48'
NEAR = '#283e3e'


def bay(rng: Random) -> Art:
    """An arch of the far wall, with a workshop in it."""
    arch = 'M-46 0V-74a46 46 0 0 1 92 0V0z'
    light = mix(HAZE, WARM, rng.choice((0.12, 0.3, 0.45, 0.62)))
    shade = mix(HAZE, light, 0.25)
    yield [line(arch, '#5c6650', 9), path(arch, downward(mix(HAZE, light, 0.35), light))]
    work = rng.choice((
        [at(x, -62, hooked(Stage.SHELL, 46, shade, shade, 0), 0.42) for x in (-28, 0, 28)],
        at(rng.choice((-22, 22)), -30, [ring(0, 0, 34, shade, 7),
                                        line('M-34 0H34M0-34V34M-24-24 24 24M24-24-24 24',
                                             shade, 4)]),
        [line('M-30 0V-34L-8-58 14-44', shade, 6), at(20, -26, dummy(Stage.TAIL, shade, 0), 0.5)],
        [line('M-46-8 46-76M-46-22 46-90', shade, 3)]))
    yield clipped(path(arch, ''), [
        line('M-46-74H46M0-74V-120M0-74-33-107M0-74 33-107', shade, 1.6),
        ring(0, -74, 4, shade, 8), work])


@layers.add(768, 480)
def galleries() -> Art:
    rng = Random(3)
    yield rect(0, 0, 769, 480, HAZE)
    for floor in 144, 304, 464:
        yield [at(x, floor, bay(rng)) for x in range(64, 768, 128)]
        yield [rect(x - 5, floor - 144, 10, 144, '#4a5848') for x in range(0, 768, 128)]
        yield [line(f'M0 {floor - 15}H768' + ''.join(f'M{x} {floor}v-15' for x in range(0, 768, 8)),
                    '#4a5848', 1.5),
               rect(0, floor, 769, 8, '#5a654e'), rect(0, floor + 8, 769, 8, '#485646')]


def globe(x: float, y: float) -> Art:
    return [glow(x, y, 58, '#ffd890', 0.5), disc(x, y, 7, '#f4dca0'),
            path(f'M{x - 12} {y - 2}q12-18 24 0z', IRON)]


@layers.add(960, 600)
def arcade() -> Art:
    """Cast-iron columns, with one great arch to each storey."""
    shaft = across('#3e584e', '#506a56', IRON, '#304642')
    for x in 0, 480:
        spandrel = 'M0 10Q240 150 480 10V270H462A222 170 0 0 0 18 270H0z'
        holes = ''.join(f'M{cx - r} {cy}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z'
                        for side in (-1, 1) for dx, cy, r in ((186, 114, 30), (132, 96, 15),
                                                              (208, 166, 11))
                        for cx in [240 + side * dx])
        yield at(x, 0, [
            path(spandrel + holes, IRON), line('M18 270A222 170 0 0 1 462 270', '#48604e', 6),
            [[line(f'M{n} 120V{y}', IRON, 1.6), globe(n, y + 8)]
             for n, y in ((130, 196), (350, 196))]])
    for x in 0, 480:
        yield [rect(x - 18, 0, 36, 600, shaft), line(f'M{x - 6} 300V540M{x + 6} 300V540', IRON, 2),
               path(f'M{x - 30} 262h60l-12 26h-36z', '#5c6c50'),
               [rect(x - 22, y, 44, 9, '#52664e', 3) for y in (290, 552)]]


def conveyor(stages: tuple[Stage, ...]) -> Art:
    yield [rect(0, 2, 481, 4, '#3e5046'), line('M0 9H480', '#3e5046', 1)]
    yield [at(40 + 80 * i, 6, hooked(stages[i % len(stages)], 62 + i % 2 * 14, '#46584c', '#3e5046',
                                     0.3), 0.66) for i in range(6)]


@layers.add(480, 80)
def shells() -> Art:
    return conveyor((Stage.SHELL, Stage.SHELL, Stage.TAIL))


@layers.add(480, 80)
def finished() -> Art:
    return conveyor((Stage.ROTOR, Stage.ASLEEP))


@layers.add(1240, 720)
def lift_gear() -> Art:
    """The next shaft's guides, cables, sheave and counterweight."""
    yield line(''.join(f'M150 {y}l64 45-64 45M150 {y}h64' for y in range(-90, 720, 90)), NEAR, 5)
    yield [[rect(x - 6, 0, 12, 720, NEAR), rect(x - 6, 0, 2.5, 720, '#40584c')] for x in (150, 214)]
    yield [line('M182 330H284L214 420', NEAR, 10), line('M230 0V720M338 0V720', NEAR, 2.5),
           at(284, 330, cog(60, 30, 6, '#304846', NEAR))]
    yield line('M846 0V720M858 0V720M870 0V720', NEAR, 2)
    yield [path('M834 520 858 490 882 520z', NEAR), rect(828, 518, 60, 110, NEAR, 5),
           [rect(834, y, 48, 13, '#324a46', 2) for y in range(526, 620, 16)]]


def storeys(image: str, parallax: tuple[float, float], bottom: int, apart: int,
            **more: object) -> list[dict[str, object]]:
    return repeated(f'assembly/{image}.png', parallax, bottom, -10 - travel(ROWS, parallax[1]),
                    apart, **more)


stack = Stack('assembly', {'light': '#fff6e4', 'pit': '#14201f'}, [
    *storeys('galleries', (0.08, 0.1), 10, 480),
    *storeys('shells', (0.16, 0.2), 150, 600, drift=16),
    *storeys('finished', (0.16, 0.2), -130, 600, drift=-22),
    *storeys('arcade', (0.24, 0.28), -80, 600),
    *storeys('lift_gear', (0.46, 0.5), -220, 720)])
