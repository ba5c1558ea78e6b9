"""Over the Foundry's roofs: stacks, smoke rings, cranes and tanks."""
from ..output import Props
from ..parts import darker, lighter
from ..svg import (INK, Art, across, at, clipped, disc, faded, glow, line, oval, path, polar, rect,
                   ring, wave)
from .smog_sky import LAMP, crane, smoke_ring

props = Props('rooftops_props')
IRON = '#38524e'
BRICK = '#6c6450'
COPPER = '#5c8874'
SMOKE = '#b4bc94'
FOREGROUND = '#142426'


def lit_round(colour: str) -> str:
    return across(darker(colour, 0.25), colour, colour, lighter(colour, 0.25))


@props.still(90, 320)
def tall_stack() -> Art:
    shape = path('M-38 0-25-300H25L38 0z', lit_round(BRICK))
    return [shape, clipped(shape, [
        line(''.join(f'M-40 {y}q40-6 80 0' for y in range(-290, 0, 10)), darker(BRICK), 0.7, 0.6),
        line(''.join(f'M-40 {y}q40-6 80 0' for y in range(-240, 0, 70)), IRON, 5)]),
        path('M-26-286-33-304V-316H33V-304L26-286z', lit_round(BRICK)),
        rect(-35, -319, 70, 6, IRON, 2)]


@props.moving(110, 150, 6, 170)
def smoke_puffs(phase: float) -> Art:
    """For the top of a stack."""
    return [faded(0.85 * (1 - share ** 2), smoke_ring(-8 * share, -10 - 120 * share,
                                                      18 + 21 * share, SMOKE, '#e4dca8'))
            for share in ((phase + i) / 3 for i in range(3))]


@props.still(120, 210)
def great_smoke_ring() -> Art:
    """Upright, to fly through. It marks a refill, so it is outlined like a pickup."""
    puffs = [(x * 0.42, y - 105, 13 + 3 * wave(i * 0.37)) for i in range(30)
             for x, y in [polar(86, i * 12)]]
    return [[disc(x, y, size + 2.5, INK) for x, y, size in puffs],
            [[disc(x + dx, y + dy, size * share, tone) for x, y, size in puffs]
             for dx, dy, share, tone in ((0, 0, 1, '#8ca080'), (2, -1.5, 0.76, SMOKE),
                                         (4, -3, 0.4, '#dcd8a4'))]]


@props.still(360, 370)
def tower_crane() -> Art:
    return at(-82, 0, crane(IRON), 1.5)


@props.still(130, 200)
def water_tower() -> Art:
    return [line('M-46 0-34-100M46 0 34-100M-44-10 38-56-34-100M44-10-38-56 34-100', IRON, 4),
            rect(-48, -166, 96, 68, lit_round(BRICK), 5),
            line('M-48-150H48M-48-130H48M-48-110H48', IRON, 2),
            path('M-56-164 0-194 56-164z', lit_round(COPPER)), disc(0, -195, 4, IRON)]


@props.still(200, 330)
def clock_tower() -> Art:
    return [rect(-52, -170, 104, 170, lit_round(BRICK)),
            rect(-60, -250, 120, 96, lit_round(BRICK), 3), rect(-66, -158, 132, 8, IRON, 2),
            path('M-70-248Q-24-262 0-328Q24-262 70-248z', lit_round(COPPER)),
            at(0, -204, [glow(0, 0, 70, LAMP, 0.4), disc(0, 0, 37, IRON), disc(0, 0, 32, '#d8cc90'),
                         [at(0, 0, line('M24 0h5', IRON, 2), turn=30 * i) for i in range(12)],
                         line('M0-23V0L-14 11', IRON, 3)]),
            [path(f'M{x} {y}v-30a8 8 0 0 1 16 0v30z', '#a8a068' if x * y % 3 else IRON)
             for x in (-32, -8, 16) for y in (-90, -24)]]


@props.moving(50, 64, 3, 110)
def roof_cowl(phase: float) -> Art:
    ball = oval(0, -42, 20, 17, lit_round(COPPER))
    return [rect(-9, -30, 18, 30, lit_round(IRON)), ball, clipped(ball, line(''.join(
        f'M0-60Q{(i + phase) * 13} -42 0-24' for i in range(-4, 4)), IRON, 1.5))]


@props.still(70, 56)
def chimney_pots() -> Art:
    return [[[path(f'M{x - 7}-20l2 {-tall}h10l2 {tall}z', lit_round('#8c7454')),
              rect(x - 7, -22 - tall, 14, 4, BRICK, 1)]
             for x, tall in ((-20, 22), (0, 32), (20, 18))],
            rect(-31, -22, 62, 22, lit_round(BRICK)), rect(-34, -24, 68, 5, darker(BRICK), 1)]


@props.still(60, 110)
def aerial() -> Art:
    return line('M0 0V-106M-22-92H22M-16-80H16M-10-68H10M0-50-26 0M0-50 26 0', IRON, 2)


@props.still(60, 80)
def lit_window() -> Art:
    pane = 'M-16-10V-50a16 16 0 0 1 32 0V-10z'
    return [line(pane, '#54605c', 8), path(pane, '#a8985c'),
            line('M0-66V-10M-16-48H16M-16-29H16', '#28383c', 2.4), rect(-23, -9, 46, 5, '#54605c')]


@props.still(70, 70)
def wall_fan() -> Art:
    return at(0, -35, [disc(0, 0, 30, '#54605c'), disc(0, 0, 25, '#1c282c'),
                       [at(0, 0, oval(12, 0, 11, 6, '#40545a'), turn=72 * i) for i in range(5)],
                       ring(0, 0, 15, '#54605c', 1.2), disc(0, 0, 4, '#54605c')])


@props.still(40, 160)
def stay_cable() -> Art:
    """Holds up what hangs in the air. Stretch or stack it."""
    return line('M-5 0V-160M5 0V-160', IRON, 2)


@props.still(280, 130)
def front_roof() -> Art:
    return [path('M-140 0-60-70H-30V-104H-34V-112H14V-104H10V-70H60L140 0z', FOREGROUND),
            [rect(x, -128, 11, 20, FOREGROUND, 2) for x in (-26, -5)],
            line('M44-70v-48M30-108H58M34-98H54', FOREGROUND, 3)]
