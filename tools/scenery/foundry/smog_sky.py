"""The backdrop `smog`: over the Foundry's roofs, in green and gold at dusk."""
from random import Random

from ..landscape import billow, cloud_bank
from ..output import Layers
from ..svg import (Art, at, between, clipped, disc, downward, element, faded, glow, line, mix, oval,
                   path, rect)

layers = Layers('smog')
LAMP = '#f0d488'


@layers.add(800, 480, wraps=False)
def dusk() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#24484e', 1), (0.28, '#4c7460', 1),
                                        (0.55, '#9ca462', 1), (0.74, '#d8b868', 1)))
    yield [glow(540, 270, 300, '#f4d880', 0.7, 0.7), disc(540, 262, 62, '#f8e4a0')]
    yield [oval(x, y, wide, 4, '#c4b46a', 0.8) for x, y, wide in
           ((500, 246, 130), (600, 274, 150), (470, 292, 110))]
    yield [oval(rng.uniform(0, 800), y, rng.uniform(90, 220), rng.uniform(3, 7), '#b0bc78', 0.13)
           for y in range(50, 230, 15)]


def smoke_ring(x: float, y: float, radius: float, colour: str, lit: str) -> Art:
    return [at(x, y + drop, element('ellipse', rx=radius, ry=radius * 0.3, fill='none', stroke=tone,
                                    stroke_width=radius * thick), turn=-8)
            for drop, tone, thick in ((0, colour, 0.32), (radius * 0.07, lit, 0.13))]


def chimney(x: float, top: float, base: float, wide: float, fill: str) -> Art:
    return [path(f'M{x - wide} {base}L{x - wide * 0.6} {top}h{wide * 1.2}L{x + wide} {base}z',
                 fill), rect(x - wide * 0.8, top + 2, wide * 1.6, wide * 0.45, fill)]


def sheds(x: float, y: float, count: int, size: float, depth: float, fill: str, glass: str) -> Art:
    yield path(f'M{x} {y + depth}V{y}' + f'l{size} {-size * 0.45}v{size * 0.45}' * count +
               f'v{depth}z', fill)
    yield [path(f'M{x + size * (i + 0.97)} {y - size * 0.38}v{size * 0.32}h{-size * 0.1}'
                f'v{-size * 0.28}z', glass) for i in range(count)]


@layers.add(1300, 250)
def far_works() -> Art:
    rng = Random(2)
    fill = between(90, 230, '#8c9c68', '#b4ac68')
    for x in range(30, 1300, 87):
        x, top = x + rng.randint(-25, 25), rng.randint(90, 165)
        yield chimney(x, top, 250, 6, fill)
        yield [faded(0.5 - n * 0.13, smoke_ring(x - n * n * 3, top - 10 - n * 19, 7 + n * 4,
                                                '#a8b078', '#d0c484')) for n in range(x % 3 * 2)]
        yield sheds(x - 40, rng.randint(190, 215), 4, 22, 60, fill, '#c4b870')
    yield rect(0, 222, 1301, 28, fill)


def cooling_tower(x: float, height: float, rng: Random) -> Art:
    top, half = 340 - height, height * 0.27
    shape = (f'M{x - half * 1.55} 340Q{x - half * 0.7} {top + height * 0.35} {x - half} {top}'
             f'H{x + half}Q{x + half * 0.7} {top + height * 0.35} {x + half * 1.55} 340z')
    yield faded(0.6, billow(rng, [(x - n * n * 6, top - n * 21 + 6, half * (0.7 - n * 0.07))
                                  for n in range(4)], ('#dcd090', '#9cac7c', '#8ca070')))
    yield path(shape, between(140, 340, '#668064', '#929c64'))
    yield clipped(path(shape, ''), [
        at(half * 1.5, 0, path(shape, '#d8c878', 0.3)),
        line(''.join(f'M{x - 99} {y}q99-14 198 0' for y in range(int(top) + 16, 340, 26)),
             '#56745c', 1.4, 0.35), rect(x - 99, top, 198, 5, '#56745c', 0, 0.5)])


@layers.add(1500, 340)
def towers() -> Art:
    rng = Random(3)
    yield [cooling_tower(x, height, rng) for x, height in
           ((130, 200), (290, 160), (900, 210), (1260, 150))]
    fill = between(140, 340, '#668064', '#929c64')
    for x, top in (690, 150), (1080, 170):
        yield chimney(x, top, 340, 13, fill)
        yield [faded(0.75 - n * 0.17, smoke_ring(x - n * n * 5, top - 18 - n * 33, 15 + n * 9,
                                                 '#a0b07c', '#dcd090')) for n in range(4)]
    yield [rect(450, 280, 110, 60, fill), oval(505, 280, 55, 12, fill),
           line('M445 340V258H565V340M475 258v30M505 258v20M535 258v30', fill, 2)]


@layers.add(1200, 90)
def smog() -> Art:
    return [rect(0, 60, 1201, 30, '#7c905c'),
            cloud_bank(Random(4), 1200, 52, 24, ('#c8c078', '#98a464', '#7c905c'))]


def crane(iron: str) -> Art:
    yield line('M-9 0V-200M9 0V-200' + ''.join(f'M-9 {-y}l18-10-18-10' for y in range(0, 200, 20)) +
               'M-56-200H170L156-188H-56zM-50-200 0-238 110-200M0-238V-200' +
               ''.join(f'M{x}-188l7-12 7 12' for x in range(-50, 150, 14)), iron, 2.4)
    yield [rect(-60, -190, 28, 20, iron), rect(6, -188, 22, 18, iron, 3),
           rect(16, -184, 9, 7, LAMP), line('M130-188V-128q9 4 3 12q-7 3-9-4', iron, 2)]


@layers.add(1700, 300)
def cranes() -> Art:
    rng = Random(5)
    fill = between(170, 300, '#48685a', '#607c58')
    yield [at(330, 270, crane('#4c6c5a')), at(1220, 280, crane('#4c6c5a'), 0.8)]
    for x in range(0, 1700, 170):
        y = rng.randint(228, 256)
        yield [sheds(x, y, 4, 43, 80, fill, '#a8a864'),
               chimney(x + 60, y - rng.randint(30, 70), y, 7, fill)]
        yield [rect(x + n, y + 12, 6, 10, mix('#607c58', LAMP, rng.choice((0.1, 0.2, 0.6))), 2)
               for n in range(12, 165, 14)]


@layers.add(1440, 130)
def roofs() -> Art:
    rng = Random(6)
    dark = '#304c4a'
    for x in range(0, 1440, 240):
        y = rng.randint(66, 90)
        yield [sheds(x, y, 2, 80, 70, dark, '#7c8854'),
               path(f'M{x + 158} 130V{y}l42-30 42 30V130z', '#365450'),
               disc(x + 200, y + 2, 8, '#8c9058'),
               line(f'M{x + 190} {y + 2}h20M{x + 200} {y - 8}v20', '#365450', 2),
               chimney(x + 30, y - 56, y, 9, dark)]
