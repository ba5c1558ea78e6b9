"""The highest mill. Its ball of ice lies over its turning sails, on a layer that fades."""
from random import Random

from ..output import Props
from ..svg import Art, at, clipped, disc, glow, line, outward, path, polar, ring, through
from .berg_props import NEAR, drift
from .parts import BRASS, FLAME, glint, sails, tower

props = Props('last_mill')


@props.still(200, 320)
def last_tower() -> Art:
    """The hub is 280 px up."""
    return [at(0, -4, tower(Random(5), NEAR), 2.5), drift(96, 14)]


@props.still(280, 280)
def golden_sails() -> Art:
    bars = ''.join(f'M{x} 0V{14 + x / 6}' for x in range(46, 130, 14))
    blade = [path('M32 0H130V36L32 19z', '#ffe8b0'), path('M32 0H130V12L32 7z', '#f8a848'),
             line(f'{bars}M32 0V19L130 36V0', BRASS, 1.6), line('M0 0H134', '#8c6040', 5)]
    return at(0, -140, [glow(0, 0, 138, FLAME, 0.7),
                        [at(0, 0, blade, turn=90 * i) for i in range(4)], disc(0, 0, 14, BRASS)])


@props.still(310, 310)
def frozen_sails() -> Art:
    rng = Random(3)
    corners = [polar(rng.uniform(147, 153), 24 * i) for i in range(15)]
    ball = path(f'{through(corners)}z',
                outward((0, '#283078', 1), (0.7, '#34449c', 1), (1, '#6890e0', 1)))
    facets = [path(f'{through((corners[i - 1], corners[i], polar(96, 24 * i + 10)))}z', NEAR.lit,
                   rng.choice((0.08, 0.16, 0.3))) for i in range(15)]
    return at(0, -155, [ball, sails(rng, 126, 38, NEAR.through_air('#5070c8', 0.35)),
                        clipped(ball, [facets, ring(16, -14, 158, NEAR.snow, 14, 0.3)]),
                        glint(92, -100, 14), glint(-118, 56, 8)])
