"""The backdrop `dynamo`: a tiled hall of flywheels, fed by stolen cores in jars."""
from random import Random

from ..output import Layers, Sheet
from ..svg import (Art, at, between, clipped, disc, downward, glow, line, path, rect, reused, ring)
from .shop_machines import core_jar, insulator, stator
from .shop_parts import (arch, bricks, dial, pipe, rim_lit, rounded, shafts, voussoirs, washed,
                         wheel)

layers = Layers('dynamo')
sheet = Sheet('backdrop_dynamo', detail=1)
LIGHT = '#a8f0dc'
MIST = '#4c9c98'
IRON = '#32747c'
COPPER = '#70846c'


@layers.add(840, 560, wraps=False)
def windows() -> Art:
    wall = '#2e7078'
    pane = arch(0, 120, 130, 430)
    bay = reused([
        glow(0, 280, 140, LIGHT, 0.22, 1.5), voussoirs(0, 185, 68, 17, 13, '#448888'),
        path(pane, downward('#58a4b8', '#8cd0c8', '#a8e0c8')),
        clipped(path(pane, ''), path('M-70 430V372l26-14v14l26-14v-62h12v70h22q-2-30 8-46h22'
                                     'q8 18 8 46h20v64z', '#84c4bc')),
        line('M-22 222V430M22 222V430' + ''.join(f'M-65 {y}H65' for y in range(222, 430, 42)) +
             'M-65 222a21 21 0 0 1 43 0a22 22 0 0 1 44 0a21 21 0 0 1 43 0', '#448890', 3),
        ring(0, 164, 30, '#448890', 3),
        [at(0, 164, ring(0, -16, 11, '#448890', 1.6), turn=turn) for turn in range(0, 360, 60)],
        line(pane, '#286470', 5), rect(-156, 0, 32, 560, rounded('#327880')),
        rect(-162, 176, 44, 12, '#448888', 3),
        line('M-140 176Q-130 50 0 40Q130 50 140 176', '#3c8084', 10),
        disc(0, 74, 11, '#448888'), disc(0, 74, 6, '#286470')])
    yield [rect(0, 0, 841, 560, wall),
           bricks(Random(1), (0, 0, 840, 480), (20, 10), ('#337880', '#2b6a74'), 0.4)]
    yield [at(x, 0, bay) for x in (140, 420, 700, 980)]
    yield shafts([(x + shift, 34) for x in (-140, 140, 420, 700) for shift in (-62, -18, 26)], 230,
                 520, 90,
                 downward((0, LIGHT, 0), (0.3, LIGHT, 0.13), (1, LIGHT, 0)))
    yield rect(0, 0, 840, 560, downward((0, '#142c50', 0.75), (0.5, '#24607c', 0.2),
                                        (0.72, MIST, 0.35), (0.9, MIST, 1)))


@layers.add(1150, 330)
def jars() -> Art:
    """On columns, wired one to the next."""
    metal = '#3c8088'
    places = (60, 150), (170, 190), (280, 150), (640, 200), (750, 135), (860, 200)
    wires = ''.join(f'M{a} {b - 98}Q{(a + c) / 2} {max(b, d) - 40} {c} {d - 98}' for (a, b), (c, d)
                    in zip(places, (*places[1:], (1210, 150))))
    stands = [[rect(x - 14, y, 28, 330 - y, rounded(metal)),
               path(f'M{x - 29} {y}h58l-15 16h-28z', metal),
               [rect(x - 17, y + down, 34, 4, '#689088', 2) for down in range(28, 64, 7)]]
              for x, y in places]
    yield line(wires, '#2c6874', 2)
    yield washed([stands, rect(0, 290, 1151, 40, metal)],
                 rect(0, 0, 1151, 330, between(190, 292, (0, MIST, 0), (1, MIST, 1))))
    yield [at(x, y, core_jar(0, metal, '#98e4dc'), 0.8) for x, y in places]


@layers.add(1300, 330)
def dynamos() -> Art:
    works = [pipe('M0 258H1300', 12, COPPER, [(x, 258, 0) for x in range(50, 1300, 130)]),
             at(300, 150, stator(135, IRON, COPPER)),
             line('M900 52 1130 186M900 268 1130 254', '#286070', 5),
             path('M840 300l44-150h32l44 150z', rounded(IRON)),
             at(1130, 220, [stator(62, IRON, COPPER), wheel(36, 5, IRON, COPPER)]),
             rect(540, 196, 110, 100, rounded(IRON), 10),
             [at(x, 196, insulator(48, '#58989c', COPPER)) for x in (560, 595, 630)],
             [dial(x, 222, 11, COPPER, '#78b8b0') for x in (572, 618)],
             rect(0, 290, 1301, 40, IRON)]
    yield washed(rim_lit(works, LIGHT, 0.35, (-2, -2)),
                 rect(0, 0, 1301, 330, between(210, 296, (0, '#347c80', 0), (1, '#347c80', 1))))


@sheet.moving(224, 224, 6, 70)
def flywheel(phase: float) -> Art:
    return at(0, 0, wheel(110, 6, IRON, COPPER), turn=60 * phase)


@sheet.moving(224, 170, 6, 50)
def rotor(phase: float) -> Art:
    return at(0, 0, wheel(83, 8, '#408488', COPPER), turn=-45 * phase)


@layers.add(1400, 800)
def arches() -> Art:
    iron = '#1e4a5c'

    def art() -> Art:
        for x in 40, 740:
            yield rect(x - 13, 0, 26, 800, rounded(iron))
            for y in 20, 260:
                yield at(x, y, [
                    line('M0 150Q10 10 350 0Q690 10 700 150', iron, 8), line('M0 0H700', iron, 3),
                    [ring(350 + side * away, size + 2, size, iron, 4) for side in (-1, 1)
                     for away, size in ((310, 28), (262, 19), (229, 13))],
                    path('M-24 140h48l-11 22h-26z', rounded(iron)),
                    [[line(f'M{lamp} 8V{drop}', iron, 2), disc(lamp, drop + 10, 9, '#90d8c8'),
                      path(f'M{lamp - 13} {drop + 8}q13-20 26 0z', iron)]
                     for lamp, drop in ((200, 100), (500, 80))]])

    yield washed(rim_lit(art(), LIGHT, 0.2, (-1.5, 0)),
                 rect(-60, 0, 1560, 800,
                      between(380, 760, (0, '#2c6478', 0.45), (1, '#2c6c74', 0.8))))
    yield [glow(x + lamp, y + drop + 12, 40, LIGHT, 0.35) for x in (40, 740) for y in (20, 260)
           for lamp, drop in ((200, 100), (500, 80))]
