"""The props that every berg may have: keels, wrecks, lanterns, and what is sealed in the ice."""
from random import Random

from ..output import Props
from ..svg import (Art, at, clipped, downward, faded, glow, line, masked, outward, oval, path,
                   through, wave)
from .parts import FLAME, Light, cog, glint, icicles, keel, mill, sail, sails, tower

props = Props('floes_props')
NEAR = Light('#f4f0ff', '#a8d0f8', '#5078c8', '#3c54a8', '#9888d8', '#544068')
UNDER = NEAR._replace(lit='#6890e0', shade='#3450a8', deep='#283884', haze='#8878d0')
SEALED = Light('#78a8e8', '#6890d8', '#3c5cb0', '#243878', '#3458b0', '#1c2868')
OLD_BRASS = '#b88850'


def drift(half: float, height: float) -> Art:
    return path(f'M{-half} 0C{-half * 0.5} 0 {-half * 0.5} {-height} 0 {-height}'
                f'S{half * 0.6} 0 {half} 0z', downward(NEAR.snow, '#c8c8f0'))


def lantern(phase: float = 0) -> Art:
    """Hanging from the origin."""
    return [glow(0, 15, 30 + 2 * wave(phase), FLAME, 0.6), line('M0 0v5', NEAR.wood, 1.2),
            path('M-6 9h12l-2 14h-8z', FLAME), oval(0, 17, 2.2, 3.6 + 0.6 * wave(phase), '#fffce8'),
            line('M-6 9l2 14h8l2-14', '#80502c', 1.3), path('M-8 10 0 3 8 10z', '#80502c'),
            path('M-7 8 0 2 7 8 0 6z', NEAR.snow)]


@props.still(320, 200)
def great_keel() -> Art:
    return at(0, -200, keel(Random(3), 316, 204, UNDER, 9))


@props.still(200, 130)
def wide_keel() -> Art:
    return at(0, -130, keel(Random(5), 196, 134, UNDER))


@props.still(116, 84)
def small_keel() -> Art:
    return at(0, -84, keel(Random(8), 112, 86, UNDER, 5))


@props.still(40, 36)
def stub_keel() -> Art:
    return at(0, -36, keel(Random(2), 36, 36, UNDER, 3))


@props.still(40, 20)
def rime() -> Art:
    return at(0, -20, icicles(Random(4), -16, 16, 19, '#a0c0f0'))


@props.still(90, 16)
def snowdrift() -> Art:
    return [at(-10, 0, drift(34, 13)), at(20, 0, drift(24, 8))]


@props.still(70, 50)
def ice_blocks() -> Art:
    """Blunt, so that they are not taken for spikes."""
    for x, size, turn in (-14, 0.7, -16), (2, 1.05, 4), (19, 0.55, 22):
        yield at(x, 2, [path('M-9 0-10-34-3-42 9-38 10 0z', '#6890d8'),
                        path('M1 0V-33l8-5L10 0z', '#a0c8f8'),
                        path('M-10-34-3-42 9-38 1-32z', NEAR.snow)], size, turn)
    yield drift(34, 7)


@props.moving(80, 110, 3, 180)
def lantern_post(phase: float) -> Art:
    return [line('M-14 0-12-84q1-14 18-12', NEAR.wood, 3.6), line('M-12-76l12-20', NEAR.wood, 1.6),
            line('M-14-88q3-12 19-10', NEAR.snow, 2.4), at(6, -95, lantern(phase)),
            at(-13, 0, drift(18, 8))]


@props.still(70, 80)
def hung_lantern() -> Art:
    return [line('M0-80v34', NEAR.wood, 1.4), at(0, -48, lantern())]


@props.still(110, 120)
def fallen_sail() -> Art:
    return [at(-34, 6, sail(130, NEAR), turn=-62), at(-22, 0, drift(32, 12))]


@props.still(80, 50)
def old_cog() -> Art:
    return [at(0, -10, [cog(34, OLD_BRASS), line('M-22-17q20-20 42-3', NEAR.snow, 4)], turn=8),
            drift(40, 11)]


@props.still(130, 84)
def marker_flags() -> Art:
    yield [line('M-54 0-52-76M54 0 55-52', NEAR.wood, 2.6),
           line('M-52-73Q0-40 55-50', NEAR.wood, 0.9)]
    for n in range(1, 8):
        t = n / 8
        x, y = -52 + 106 * t, -73 * (1 - t) ** 2 - 80 * t * (1 - t) - 50 * t * t
        yield path(f'M{x - 4} {y - 1}l9 2-2 12z', ('#e8b870', '#88b8e8', '#e8e0f0')[n % 3])
    yield [at(x, 0, drift(11, 5)) for x in (-54, 54)]


@props.still(240, 270)
def frozen_mill() -> Art:
    return [at(0, 0, mill(Random(2), 148, NEAR, -3)), drift(70, 16)]


@props.still(200, 190)
def broken_mill() -> Art:
    rng = Random(6)
    stump = path('M-60 10V-70l42-10 10 14 8-8 9 16 9-4 40 10V10z', '')
    return [at(10, -14, sails(rng, 86, -125, NEAR, 5)),
            at(-36, 0, clipped(stump, tower(rng, NEAR)), 1.7),
            at(-30, 0, drift(66, 15)), at(36, 0, drift(62, 24))]


def facets(seed: int, width: int, height: int) -> Art:
    """Planes that catch the light deep in the ice, and fade at the edges."""
    rng = Random(seed)
    corners = {(i, j): (width * ((i + rng.uniform(-0.36, 0.36)) / 4 - 0.5),
                        -height * (j + rng.uniform(-0.36, 0.36)) / 3)
               for i in range(-1, 6) for j in range(-1, 5)}
    planes = [path(through([corners[i, j], corners[third], corners[i + 1, j + 1]]), colour,
                   rng.choice((0.08, 0.16, 0.3)))
              for i in range(-1, 5) for j in range(-1, 4)
              for third, colour in (((i + 1, j), '#101868'), ((i, j + 1), '#78c8ff'))]
    return masked(oval(0, -height / 2, width / 2, height / 2,
                       outward((0.35, '#ffffff', 1), (1, '#ffffff', 0))), planes)


@props.still(200, 150)
def great_facets() -> Art:
    return facets(1, 200, 150)


@props.still(110, 90)
def small_facets() -> Art:
    return facets(2, 110, 90)


@props.still(56, 38)
def bubbles() -> Art:
    return [[oval(x, y, size, size * 0.45, '#a8d8ff', 0.22)
             for x, y, size in ((-8, -5, 9), (-6, -13, 6.5), (-9, -20, 4.5), (-6, -26, 2.6),
                                (15, -12, 5), (17, -18, 3))], glint(14, -30, 5, '#c8e8ff', 0.6)]


@props.still(100, 100)
def sealed_cog() -> Art:
    return [glow(0, -50, 50, '#90d0ff', 0.35), faded(0.55, at(0, -50, cog(32, OLD_BRASS)))]


@props.still(190, 190)
def sealed_mill() -> Art:
    return [glow(0, -95, 95, '#90d0ff', 0.5),
            faded(0.7, at(-22, -24, mill(Random(3), 84, SEALED, 16)))]


@props.still(80, 80)
def sealed_lantern() -> Art:
    return [glow(0, -40, 40, '#90d0ff', 0.3), faded(0.4, at(5, -54, lantern(), turn=20))]
