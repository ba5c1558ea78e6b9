"""The backdrop `hangar`: a marble hall, with its shutters open to the night."""
from random import Random

from ..foundry.shop_parts import (arch, bricks, chain, rim_lit, rounded, shaded, voussoirs, washed)
from ..foundry.stack import Stack
from ..landscape import cloud_bank
from ..output import Layers, Sheet
from ..svg import (Art, at, between, blurred, clipped, disc, downward, glow, line, oval, path, rect,
                   reused)
from . import tempest_sky
from .ship_parts import banner, both_sides, column, crown, rotor, royal_flyer, sagging

layers = Layers('hangar')
sheet = Sheet('backdrop_hangar', detail=1)
STONE = '#b4a0ac'
GOLD = '#c09c60'
RED = '#903450'
MIST = '#84708f'
LIGHT = '#fff0d0'
FLYERS = (170, 250, 1), (560, 120, 0.7), (850, 250, 0.85)


def gate(shut: int, seed: int) -> Art:
    """Its shutter has come down as far as `shut`."""
    rng = Random(seed)
    opening = arch(0, 130, 290, 450)
    yield voussoirs(0, 275, 150, 26, 17, '#c0acb4')
    yield clipped(path(opening, ''), [
        rect(-150, 130, 300, 320, downward('#1c2050', '#343878', '#68609c')),
        [disc(rng.uniform(-140, 140), rng.uniform(140, 360), rng.uniform(0.6, 1.3), '#c8c8f0')
         for _ in range(40)],
        path('M-90 450-30 130H30zM110 450-150 200v50z', '#d8e0ff', 0.16),
        at(-180, 0, cloud_bank(rng, 380, 425, 32, ('#a8a0d0', '#68649c', '#58548c'))),
        [[rect(-150, y - 14, 300, 14, '#7c4c68'), rect(-150, y - 14, 300, 3, '#885870'),
          rect(-150, y - 2, 300, 2, '#6c405c')] for y in range(shut, 120, -14)],
        [disc(x, shut, 7.5, '#7c4c68') for x in range(-150, 151, 15)],
        crown(0, shut - 44, 56, GOLD)])
    yield [line(opening, '#6c5c84', 9), line(arch(0, 124, 302, 460), GOLD, 4),
           disc(0, 106, 21, GOLD), disc(0, 106, 17, RED), crown(0, 107, 20, GOLD)]


@layers.add(840, 560, wraps=False)
def shutters() -> Art:
    yield [rect(0, 0, 840, 560, '#a490a4'),
           bricks(Random(2), (0, 0, 840, 450), (42, 21), ('#ac98a8', '#9c8aa0'), 0.8),
           at(210, 0, gate(225, 1)), at(630, 0, gate(320, 2))]
    yield [at(x + side, 452, reused(column(24, 370, STONE, GOLD))) for x in (0, 420, 840)
           for side in (-19, 19)]
    yield [rect(0, 60, 840, 20, STONE), rect(0, 70, 840, 3, GOLD),
           [[rect(x + 4, 8, 34, 44, '#786488', 3), disc(x + 21, 30, 6, GOLD)]
            for x in range(0, 840, 42)], rect(0, 450, 840, 110, downward('#a090b0', MIST))]
    yield rect(0, 0, 840, 560, downward((0, '#381c48', 0.7), (0.4, '#60487c', 0.16),
                                        (0.75, MIST, 0.25), (0.92, MIST, 1)))


@layers.add(1150, 330)
def flyers() -> Art:
    flyer = reused(royal_flyer(RED, GOLD, '#585084'))
    yield washed(rim_lit([
        [at(x, y, flyer, size) for x, y, size in FLYERS],
        [at(x, y, [path(f'M-84 0H84l-10 12H30Q14 20 16 60V{330}H-16V60Q-14 20-30 12H-74z',
                        rounded(STONE)), rect(-80, 3, 160, 3, GOLD)], size)
         for x, y, size in FLYERS],
        rect(0, 276, 1151, 6, STONE), rect(0, 304, 1151, 30, STONE),
        [oval(x, 295, 4, 14, STONE) for x in range(0, 1150, 14)]], LIGHT, 0.35, (-1.5, -2)),
        rect(0, 0, 1151, 330, between(150, 320, (0, MIST, 0.38), (0.6, MIST, 0.45),
                                      (1, '#6c587c', 1))))


@sheet.moving(190, 20, 8, 110)
def idling_rotor(phase: float) -> Art:
    return rotor(88, GOLD, phase)


@layers.add(1000, 500)
def searchlights() -> Art:
    beam = downward((0, LIGHT, 0), (0.3, LIGHT, 0.07), (1, LIGHT, 0.2))
    return blurred(3, 0, [path('M300 500 60 0h130l134 500z', beam),
                          path('M640 500 790 0h110L660 500z', beam)])


@layers.add(1240, 800)
def colonnade() -> Art:
    red, gold, stone = '#68203c', '#9c7448', '#94809c'
    swag = [path('M0 0H310Q250 120 0 130z', red),
            [line(f'M0 {y}Q{y * 1.9} {y - 6} {y * 2.4} 0', shaded(red, 0.22), 5)
             for y in (35, 70, 100)], line('M310 0Q250 120 0 130', gold, 4)]
    chandelier = [chain(0, -260, -26, gold), line('M0-30V22', gold, 5), disc(0, 26, 6, gold),
                  both_sides([[line(f'M0 12Q{x} 34 {x} 0', gold, 3), rect(x - 2, -13, 4, 13, STONE),
                               oval(x, -18, 2.5, 5, '#ffe0a0')] for x in (18, 38, 58)])]
    yield washed(rim_lit([
        line(sagging((60, 330), (680, 330), 36), gold, 2.5),
        at(60, 820, column(56, 700, stone, gold)), at(680, 820, column(56, 700, stone, gold)),
        [at(x, 0, both_sides(swag)) for x in (60, 680)],
        [at(x, 300, banner(74, 210, red, gold)) for x in (60, 680)],
        at(370, 170, chandelier), at(990, 260, chandelier),
        [at(370 + x, 366 - abs(x) ** 2 / 2700, banner(26, 44, red, gold))
         for x in range(-210, 211, 70)]], LIGHT, 0.25, (-2, 0)),
        rect(-300, 0, 1900, 800, between(300, 800, (0, '#584068', 0.2), (1, '#604c74', 0.6))))
    yield [glow(370, 156, 110, LIGHT, 0.25, 0.6), glow(990, 246, 110, LIGHT, 0.25, 0.6)]


stack = Stack('hangar', {'light': '#fff8fc', 'pit': '#201028'}, [
    {'image': 'hangar/shutters.png', 'y': -70, 'parallax': (0.07, 0.03)},
    {'image': 'hangar/flyers.png', 'y': 105, 'parallax': (0.2, 0.08), 'below': '#6c587c',
     'sprites': [{'sheet': sheet.name, 'x': x, 'y': round(y - 124 * size)}
                 for x, y, size in FLYERS]},
    {'image': 'hangar/searchlights.png', 'y': -10, 'parallax': (0.28, 0), 'drift': 26},
    {'image': 'hangar/colonnade.png', 'y': -305, 'parallax': (0.44, 0.15)}])

# Where the hangar ends in 3-S, in world pixels. The storm lies beyond.
GATE = 171 * 40
with_storm = Stack('hangar_gate', stack.settings, [
    *({**layer, 'right': GATE} for layer in stack.layers),
    *({**layer, 'left': GATE} for layer in tempest_sky.stack.layers)])
