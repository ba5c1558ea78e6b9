"""The backdrop `stamping`: a brick hall in morning sun, with the scrap yard beyond its arches."""
from random import Random

from ..landscape import cloud
from ..output import Layers, Sheet
from ..svg import (Art, at, between, clipped, disc, downward, element, faded, glow, line, path,
                   rect,
                   reused)
from .shop_machines import press_frame, press_works, scrap_heap, wrecked_mill
from .shop_parts import (arch, bricks, chain, hook, lit, pipe, rim_lit, shaded, shafts, truss,
                         voussoirs, washed, wheel)

layers = Layers('stamping')
sheet = Sheet('backdrop_stamping', detail=1)
SUN = '#ffe8b4'
DUST = '#d4ac94'
BRICK = '#a47c78'
MACHINE = '#8c7c88'
BRASS = '#b4947c'


@layers.add(800, 480, wraps=False)
def morning() -> Art:
    rng = Random(1)
    yield rect(0, 0, 800, 480, downward((0, '#84b4cc', 1), (0.35, '#b8ccc8', 1),
                                        (0.62, '#f4d8ac', 1)))
    yield [glow(190, 170, 250, '#fff2c8', 0.9), disc(190, 170, 26, '#fffae4')]
    yield faded(0.6, [cloud(rng, x, y, width, ('#fff4dc', '#ecdcc8', '#d8ccc4'))
                      for x, y, width in ((440, 170, 190), (690, 215, 150), (60, 240, 130))])
    for x, top in (330, 236), (362, 214), (560, 226), (740, 246):
        yield path(f'M{x - 7} 380l3 {top - 380}h8l3 {380 - top}z', '#dcc4ac')


@layers.add(1120, 230)
def yard() -> Art:
    rng = Random(2)
    far = [at(x, 160, scrap_heap(rng, 300, height, '#c8b0a4', '#c0a498', '#e4d0b8'), 0.8)
           for x, height in ((100, 80), (380, 60), (640, 90), (900, 66))]
    crane = at(520, 160, [truss((0, 0), (0, -130), 10, '#b09c9c'),
                          truss((-26, -116), (100, -146), 8, '#b09c9c'),
                          line('M96-144v50', '#b09c9c', 1.2), disc(96, -90, 7, '#b09c9c')])
    mills = [at(x, 168, wrecked_mill('#c4aca4', '#a88c88', '#e4d0bc'), scale, turn)
             for x, scale, turn in ((230, 0.9, -9), (780, 0.75, 14), (1010, 0.55, -20))]
    yield washed(rim_lit([far, crane, mills, rect(0, 158, 1121, 72, '#c0a498')], SUN, 0.6,
                         (-2, -1)),
                 rect(-200, 0, 1520, 230, between(90, 200, (0, '#e8ccac', 0.1), (1, '#d4b49c', 1))))


@layers.add(900, 620)
def arcade() -> Art:
    """Three bays under a sawtooth roof."""
    rng = Random(3)
    openings = ''.join(arch(x, 214, 204, 500) for x in (150, 450, 750))
    roof = 'M0 620V120' + ''.join(f'L{x} 30L{x + 300} 120' for x in (0, 300, 600)) + 'h1V620z'
    shape = element('path', d=roof + openings, fill=BRICK, fill_rule='evenodd', clip_rule='evenodd')
    bars = line('M-102 316H102M-102 322H102M-62 316a62 62 0 0 1 124 0M-24 316a24 24 0 0 1 48 0'
                'M0 292V214M-17 299l-55-55M17 299l55-55M-22 307l-72-30M22 307l72-30', '#94787c',
                2.5)
    bay = reused([bars, line(arch(0, 214, 204, 500), shaded(BRICK, 0.14), 7),
                  voussoirs(0, 316, 104, 20, 17, '#b8948c'), rect(-112, 496, 224, 8, '#b8948c'),
                  line('M-150 30 150 120', '#846c78', 9),
                  [[disc(x, y, size + 4, '#b8948c'), disc(x, y, size, '#e8d8b8'),
                    line(f'M{x - size} {y}h{size * 2}M{x} {y - size}v{size * 2}', '#94787c', 2)]
                   for x, y, size in ((-70, 112, 19),)],
                  rect(-150, 160, 300, 7, '#b08c84'),
                  [rect(x, 167, 8, 7, shaded(BRICK, 0.12)) for x in range(-146, 150, 20)],
                  rect(-167, 30, 40, 590, shaded(BRICK, 0.12)),
                  rect(-167, 30, 32, 590, lit(BRICK, 0.06)),
                  rect(-167, 30, 4, 590, lit(BRICK, 0.22)),
                  [rect(-172, y, 44, 9, '#bc9c90', 2) for y in (26, 158, 312)]])
    yield washed([shape, clipped(shape, bricks(rng, (0, 30, 900, 520), (18, 8),
                                               ('#9c7474', '#ac847c', '#a87c70'), 0.4)),
                  [at(x, 0, bay) for x in (150, 450, 750, 1050)]],
                 rect(-40, 0, 1280, 620,
                      between(60, 540, (0, '#6c5878', 0.6), (0.45, '#98788c', 0.2),
                              (1, DUST, 0.85))))
    yield shafts([(x + shift, wide) for x in (20, 320, 620)
                  for shift, wide in ((40, 46), (52, 18), (104, 12))], 112, 560, 270,
                 downward((0, SUN, 0), (0.08, SUN, 0.24), (1, SUN, 0)))


@layers.add(1100, 300)
def presses() -> Art:
    works = [pipe('M0 226H1100', 13, MACHINE, [(x, 226, 0) for x in range(40, 1100, 110)]),
             pipe('M380 260V150q0-18 18-18h40q18 0 18 18V260', 16, MACHINE,
                  [(380, 180, 90), (456, 180, 90)]),
             [at(x, 250, press_frame(MACHINE, BRASS)) for x in (200, 720)],
             at(950, 254, scrap_heap(Random(4), 230, 70, MACHINE, '#9c7c78', '#c0a898')),
             rect(0, 248, 1101, 52, MACHINE)]
    yield washed(rim_lit(works, SUN, 0.45, (-2, -2)),
                 rect(-50, 0, 1250, 300, between(165, 255, (0, '#b08c84', 0), (1, '#b08c84', 1))))


@sheet.moving(100, 190, 10, 110)
def press(phase: float) -> Art:
    return at(0, 135, press_works(phase, MACHINE, BRASS))


@layers.add(1300, 820)
def columns() -> Art:
    """They carry the line shaft, whose belts drive the presses."""
    iron = '#6c5c74'

    def art() -> Art:
        for y in 70, 300:
            yield line(f'M0 {y}H1300', iron, 6)
            for x, size in (170, 24), (225, 15), (760, 28), (1130, 18):
                yield at(x + y, y, wheel(size, 5, iron))
        yield [chain(x, top, bottom, iron) for x, top, bottom in ((330, 70, 190), (850, 300, 390))]
        yield [hook(330, 190, iron), hook(850, 390, iron)]
        for x in 20, 670:
            yield truss((x, 0), (x, 820), 26, iron)
            for y in 70, 300:
                yield at(x, y, [line('M-80 0Q-14 4-14 80M80 0Q14 4 14 80', iron, 5),
                                rect(-19, -10, 38, 20, iron, 3)])

    yield washed(rim_lit(art(), SUN, 0.4, (-1.5, -1.5)),
                 rect(-100, 0, 1650, 820,
                      between(330, 780, (0, '#a4847c', 0), (1, '#a4847c', 0.8))))
