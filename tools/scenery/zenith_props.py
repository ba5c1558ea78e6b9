"""What floats in the expert sky. The ruins are hazy and tilted, so that none looks like floor."""
from random import Random

from .landscape import cloud
from .output import Props
from .parts import FLAGS, bunting, darker, lighter, masonry, ribbon, sail
from .svg import (Art, across, at, clipped, disc, downward, faded, line, oval, path, polar, rect,
                  ring, through, wave)

props = Props('zenith_props')
STONE = '#b4aed8'
TIMBER = '#8c7ca8'


def tail(phase: float, colour: str) -> Art:
    points = [(n * 1.3 + n * 0.4 * wave(n / 14 - phase), n * 4) for n in range(21)]
    yield line(through(points), '#fff4e8', 1)
    yield [at(*points[n], path('M-5-3 5 3V-3L-5 3z', colour), turn=25 * wave(n / 14 - phase))
           for n in (5, 10, 15, 20)]


@props.moving(100, 160, 6, 120)
def kite(phase: float) -> Art:
    yield at(-10, -128, [path('M0-28 22-6 0 38-22-6z', FLAGS[1]),
                         path('M0-28 22-6H-22L0 38z', FLAGS[0]),
                         line('M0-28V38M-22-6H22', TIMBER, 1)], turn=-14 + 2 * wave(phase))
    yield at(-1 - wave(phase), -92, tail(phase, FLAGS[2]))


@props.moving(170, 60, 6, 110)
def carp_kite(phase: float) -> Art:
    def edge(side: int) -> list[tuple[float, float]]:
        return [(n * 10 - 60, -30 + n * 0.6 * wave(n / 11 - phase) + side * half)
                for n, half in enumerate((9, 14, 17, 18, 18, 17, 15, 12, 9, 6, 6, 11, 16, 19))]

    top, bottom = edge(-1), edge(1)
    body = through([*top, (58, (top[-2][1] + bottom[-2][1]) / 2), *reversed(bottom)])
    yield [line('M-60-39-82-30-60-21', '#fff4e8', 0.8), path(body, FLAGS[2])]
    yield clipped(path(body, ''), [
        line(through(bottom), FLAGS[1], 9),
        [line(f'M{x} {y + down}q7 4 0 8', FLAGS[1], 1.3)
         for x, y in top[3:9] for down in (1, 10, 19)], rect(-61, -50, 5, 40, FLAGS[0])])
    yield [disc(-45, -33, 5, '#fffaf0'), disc(-45, -33, 2.4, TIMBER)]


@props.moving(180, 70, 6, 90)
def streamers(phase: float) -> Art:
    return [at(-86, -35, ribbon(170 - i * 16, 7, phase + i * 0.3, FLAGS[i], 8), turn=(i - 1) * 7)
            for i in range(3)]


@props.moving(110, 190, 4, 160)
def bunting_ring(phase: float) -> Art:
    for i in range(20):
        x, y = polar(1, i * 18)
        yield at(x * 34, y * 74 - 95, path('M0-6V6L16 0z', FLAGS[i % 5]),
                 turn=i * 18 + 12 * wave(phase + i * 0.3))
    hoop = 'M0-169a34 74 0 0 1 0 148a34 74 0 0 1 0-148'
    yield [line(hoop, '#b87868', 4.5), line(hoop, '#fff4e0', 2.4)]


@props.moving(240, 70, 4, 180)
def sky_bunting(phase: float) -> Art:
    yield bunting((-104, -36), (104, -36), 20, phase)
    for x, colour in (-104, FLAGS[0]), (104, FLAGS[2]):
        yield [line(f'M{x}-44v8', '#fff4e8'), oval(x, -56, 11, 13, colour),
               oval(x + 4, -60, 3, 4, '#ffffff', 0.5)]


def crag(seed: int) -> Art:
    """About the middle of its top, which is rounded."""
    rng = Random(seed)
    shape = 'M-78 6Q-40-22 6-20T80 4L64 34 46 42 30 82 14 70 0 112-20 66-36 72-50 36-68 28z'
    yield path(shape, downward('#9890c8', '#8884c4'))
    yield clipped(path(shape, ''), [
        path('M80 4 64 34 46 42 30 82 24 30 40 0zM14 70 0 112-2 40 10 20z', '#d0b8d8'),
        line('M-80 26Q0 40 80 20M-60 52Q0 64 60 48', '#7874b4', 2, 0.6),
        [disc(x, x * x / 280 - 19, rng.uniform(9, 15), '#94c4bc') for x in range(-80, 81, 11)]])
    for x in -58, -30, 52:
        yield line(f'M{x} 10q-6 24 0 44t-2 {rng.randint(10, 36)}', '#84b0b4', 1.6)


@props.still(320, 400)
def sky_mill() -> Art:
    tower = 'M-44 0-30-150-20-164-12-152 0-176 12-160 30-168 44 0z'
    yield at(0, -122, [
        path(tower, across('#a09cd0', STONE, '#f0dce0')),
        clipped(path(tower, ''), masonry(Random(1), -48, -176, 96, 176, STONE)),
        line('M-24-156-8-196 22-190 26-166M-8-196 4-166', TIMBER, 3.5),
        path('M-11-10V-42a11 11 0 0 1 22 0V-10zM-6-86v-16a6 6 0 0 1 12 0v16z', '#6c68a8'),
        line('M30-70 18-60 22-48 14-38', '#7874b4', 1.2),
        [at(0, -140, sail(length, True, TIMBER, '#f4e4e8'), turn=turn)
         for length, turn in ((128, -48), (120, 222), (70, 42), (104, 132))],
        disc(0, -140, 8, TIMBER), disc(0, -140, 3, lighter(TIMBER)), crag(1)], turn=-7)
    yield [at(x, y, crag(x), scale, x / 5) for x, y, scale in ((-112, -90, 0.2), (108, -56, 0.14))]


@props.still(150, 200)
def ruined_arch() -> Art:
    arch = 'M-50 0V-70Q-50-112-4-116L8-106 0-96Q-30-94-30-68V0zM30 0V-58L38-50 44-66 50-60V0z'
    return at(0, -92, [path(arch, across('#a09cd0', '#e4d2e0')),
                       clipped(path(arch, ''), masonry(Random(2), -56, -120, 110, 120, STONE)),
                       rect(18, -108, 16, 11, STONE, 2),
                       rect(36, -90, 11, 8, darker(STONE, 0.1), 2),
                       crag(2)], 0.8, 10)


@props.still(130, 130)
def lost_sail() -> Art:
    return at(-52, -34, [sail(112, True, TIMBER, '#f4e4e8'), ring(0, 0, 4, TIMBER, 3)], turn=-38)


@props.still(200, 60)
def dawn_cloud() -> Art:
    return faded(0.7, cloud(Random(3), 0, -2, 185, ('#fff6ea', '#ecdcf0', '#c8c0ec')))
