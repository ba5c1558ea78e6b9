"""The backdrop `melt_shop`: furnaces and gantries in smoke, lit from the casting floor."""
from random import Random

from ..output import Layers, Sheet
from ..svg import Art, at, between, disc, downward, glow, line, path, rect, reused, wave
from .shop_machines import bail, blast_furnace, ladle, stove
from .shop_parts import (arch, chain, hook, pipe, rim_lit, rivets, rounded, shaded, smoke, truss,
                         washed, wheel)

layers = Layers('melt_shop')
sheet = Sheet('backdrop_melt_shop', detail=1)
# Far duller than the molten metal that hurts.
FIRE = '#e89454'
GLOW = '#a85434'
DARK = '#241a30'


@layers.add(800, 540)
def nave() -> Art:
    """The shop's ribs, one behind another into the glare."""
    yield rect(0, 0, 801, 540, downward((0, DARK, 1), (0.35, '#48263c', 1), (0.62, '#8c4434', 1),
                                        (0.85, '#cc7840', 1)))
    yield glow(400, 400, 330, '#f0a858', 0.6, 0.7)
    for i, width in enumerate((170, 270, 400, 560, 760)):
        top = 300 - width * 0.36
        yield [line(arch(400, top, width, 600), DARK, 6 + i * 4, 0.1 + i * 0.035),
               line(arch(400, top + 5 + i * 2, width - 10 - i * 4, 600), FIRE, 1.5, 0.14)]
    yield smoke(Random(1), 800, 210, '#9c5044', 0.25)


@layers.add(1200, 470)
def furnaces() -> Art:
    iron = '#5c3440'
    works = [pipe('M0 330H1200', 12, iron, [(x, 330, 0) for x in range(30, 1200, 100)]),
             [at(x, 430, stove(height, iron)) for x, height in
              ((410, 230), (482, 260), (554, 230), (1030, 190), (1100, 160))],
             at(220, 430, blast_furnace(iron, FIRE)), at(860, 430, blast_furnace(iron, FIRE), 0.75),
             rect(0, 425, 1201, 45, iron)]
    yield washed(rim_lit(works, FIRE, 0.4, (2, 2)),
                 rect(-50, 0, 1300, 470,
                      between(40, 430, (0, '#34203c', 0.6), (0.45, '#74383c', 0.3),
                              (0.85, GLOW, 0.6), (1, '#b86438', 1))))


@layers.add(1300, 330)
def casting_floor() -> Art:
    iron = '#4c2c38'
    teeming = reused([
        line('M-52 0 0-180 52 0M-38-50H38M-24-100H24M-38-50 24-100M38-50-24-100', iron, 8),
        at(0, -180, ladle(iron, '#d07c44'), 1.25, -52), at(0, -180, wheel(22, 5, iron)),
        path('M-110 0l6-46h60l6 46z', rounded(iron)), rect(-108, -50, 68, 7, iron, 2)])
    works = [[at(x, 280, teeming) for x in (330, 1010)],
             pipe('M520 290V200q0-22 22-22h90q22 0 22 22V290', 24, iron,
                  [(520, 226, 90), (586, 178, 0), (654, 226, 90)]),
             [path(f'M{x} 284l5-42h20l5 42z', rounded(iron))
              for x in (30, 68, 106, 730, 768, 1170)],
             rect(0, 276, 1301, 54, iron)]
    yield washed(rim_lit(works, FIRE, 0.5, (-2, 2)),
                 [[glow(x - 74, 190, 130, FIRE, 0.5) for x in (330, 1010)],
                  rect(0, 0, 1301, 330, between(170, 284, (0, '#843e30', 0), (1, '#843e30', 1)))])
    yield [glow(x - 74, 226, 70, FIRE, 0.45) for x in (330, 1010)]


@sheet.moving(70, 140, 6, 80)
def pour(phase: float) -> Art:
    stream = 'M4-62Q-4-52-3-20T-2 58'
    yield [line(stream, '#c47040', 7), line(stream, '#dc8c50', 3.5)]
    for i in range(4):
        yield line(f'M-2.5 {-44 + (i + phase) * 23}v9', '#eca868', 2)
    for i in range(9):
        age = (phase + i * 0.37) % 1
        yield disc(-2 + (i - 4) * 7.5 * age, 58 - 26 * wave(age * 0.42), 1.2, '#f8c078', 1 - age)


@layers.add(1400, 800)
def gantries() -> Art:
    iron = '#32222f'

    def crane(x: float, y: float, load: Art) -> str:
        return at(x, y, [load, rect(-38, 8, 76, 18, iron, 4),
                         [at(side, 0, wheel(13, 4, iron)) for side in (-22, 22)]])

    def art() -> Art:
        # The rails are thin, so that they are not taken for floors.
        yield [line(f'M0 {y + 14}H1400', iron, 5) for y in (60, 292)]
        yield [line(f'M{x} {y - 50}q350 120 700 0', iron, 2.5) for x in (60, 760)
               for y in (60, 292)]
        for x, y, drop in (330, 292, 130), (1020, 60, 140):
            yield crane(x, y, at(0, drop, [ladle(iron, '#c87444'), bail(20 - drop, iron)], 0.95))
        for x, y, drop in (1130, 292, 120), (470, 60, 110):
            yield crane(x, y, [chain(0, 20, drop, iron, 10), hook(0, drop, iron, 1.3)])
        for x in 60, 760:
            yield [truss((x, 0), (x, 800), 38, iron), pipe(f'M{x + 34} 0V800', 9, iron)]
            for y in 60, 292:
                yield at(x, y, [line('M-90 14-19 84M90 14 19 84', shaded(iron, 0.1), 8),
                                rect(-27, -22, 54, 44, iron, 4),
                                rivets([(a, b) for a in (-18, 0, 18) for b in (-13, 13)], iron, 2)])

    yield washed(rim_lit(art(), FIRE, 0.3, (0, 2)),
                 rect(-60, 0, 1560, 800,
                      between(330, 760, (0, '#482838', 0.55), (1, '#7c3c30', 0.85))))
