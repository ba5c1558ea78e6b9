"""The dynamo hall's machines. None sparks, since a spark is what hurts there."""
from ..output import Props
from ..svg import Art, at, disc, glow, line, path, rect, ring, wave
from .shop_machines import core_jar, duct, insulator, stator, vault
from .shop_parts import (arch, chain, dial, lit, pipe, rim_lit, rivets, rounded, shaded, wheel)

props = Props('dynamo_props')
ENAMEL = '#2c5c64'
COPPER = '#a87450'
BRASS = '#a8945c'
CHINA = '#b0c4b4'
LIGHT = '#88ecec'
BURIED = '#28585c'
DULL_COPPER = '#64503c'
FOREGROUND = '#0c1c28'


@props.still(240, 264)
def great_dynamo() -> Art:
    """`dynamo_rotor` turns inside it."""
    return at(0, -129, stator(115, ENAMEL, COPPER))


@props.still(140, 140)
def dynamo_rotor() -> Art:
    return at(0, -70, wheel(69, 8, lit(ENAMEL, 0.1), BRASS))


@props.moving(90, 130, 4, 220)
def jarred_core(phase: float) -> Art:
    return core_jar(phase, COPPER, LIGHT)


@props.moving(110, 100, 4, 260)
def switchboard(phase: float) -> Art:
    yield [line('M-40 0v-20M40 0v-20', shaded(ENAMEL), 6), rect(-50, -88, 100, 74, COPPER, 5),
           path(arch(0, -99, 44, -60), COPPER), rect(-46, -84, 92, 66, '#244850', 3),
           dial(0, -77, 16, BRASS, CHINA, -70 + 25 * wave(phase))]
    yield [dial(x, -67, 10, BRASS, CHINA, -90 + 40 * wave(phase + x / 90)) for x in (-31, 31)]
    for i, x in enumerate((-33, -11, 11, 33)):
        yield [rect(x - 6, -44, 12, 21, shaded(ENAMEL, 0.5), 2),
               line(f'M{x - 3}-33v{i % 2 * 16 - 8}h6V-33', COPPER, 2),
               disc(x, -50, 2.4, LIGHT if i == int(phase * 4) else ENAMEL)]


@props.still(90, 100)
def transformer() -> Art:
    return [[at(x, -56, insulator(tall, CHINA, COPPER))
             for x, tall in ((-24, 30), (0, 38), (24, 30))],
            rect(-38, -56, 76, 52, rounded(ENAMEL), 5), rect(-42, -58, 84, 6, COPPER, 2),
            [rect(x, -46, 5, 34, rounded(lit(ENAMEL, 0.08)), 2) for x in range(-32, 30, 10)],
            rect(-42, -6, 84, 6, shaded(ENAMEL), 2)]


@props.moving(70, 100, 4, 90)
def governor(phase: float) -> Art:
    reach = 23 * wave(0.25 + phase / 2)
    yield [path('M-18 0l8-12 4-26h12l4 26 8 12z', rounded(ENAMEL)), line('M0-36V-90', BRASS, 3),
           disc(0, -92, 4, BRASS), rect(-9, -42, 18, 5, COPPER, 2)]
    yield [[line(f'M0-88 {x}-62M{x * 0.6}-72 0-52', BRASS, 2), disc(x, -60, 8, rounded(COPPER))]
           for x in (-reach, reach)]


@props.still(70, 52)
def cable_drum() -> Art:
    return [line('M6-4q14 4 26 1', COPPER, 3), disc(-6, -25, 25, ENAMEL),
            disc(-6, -25, 21, DULL_COPPER),
            [ring(-6, -25, size, shaded(COPPER), 1.6) for size in (9, 12, 15, 18)],
            at(-6, -25, wheel(25, 4, ENAMEL))]


@props.still(70, 46)
def accumulators() -> Art:
    yield line('M-18-36q6-14 14 0M4-36q8-14 14 0', COPPER, 1.6)
    for x in -22, 0, 22:
        yield [rect(x - 10, -32, 20, 32, shaded(LIGHT, 0.5), 3, 0.9),
               rect(x - 8, -22, 16, 20, '#48a890', 2, 0.8),
               line(f'M{x - 4}-36v30M{x + 4}-36v30', DULL_COPPER, 2.5),
               rect(x - 11, -34, 22, 4, rounded(ENAMEL), 1),
               line(f'M{x - 7.5}-27v20', CHINA, 1, 0.6)]


@props.still(110, 40)
def brass_rail() -> Art:
    return [[ring(x, -14, 10, ENAMEL, 2) for x in (-36, -12, 12, 36)],
            line('M-50 0V-30M0 0V-30M50 0V-30', ENAMEL, 4), line('M-50-28H50', DULL_COPPER, 2.5),
            [disc(x, -34, 3.6, BRASS) for x in (-50, 0, 50)]]


@props.still(100, 110)
def globe_lamp() -> Art:
    return [glow(0, -50, 50, '#d8ffe8', 0.45), chain(0, -110, -66, DULL_COPPER, 6),
            disc(0, -50, 12, '#c8ecd8'), disc(-2, -52, 8, '#f0fff0'),
            path('M-11-56q3-12 11-12t11 12z', rounded(COPPER)), disc(0, -37, 2.5, COPPER)]


@props.still(170, 70)
def slung_cables() -> Art:
    return [line('M-72-42Q-36 6 0-42Q36-8 72-42M-72-42Q0 30 72-42', '#183c48', 2.5),
            [at(x, -70, insulator(28, CHINA, COPPER), 0.9, 180) for x in (-72, 0, 72)]]


@props.still(110, 70)
def wall_meters() -> Art:
    return [pipe('M-48-8H48M-34-8v-20M0-8v-20M34-8v-20', 5, DULL_COPPER),
            [dial(x, y, size, DULL_COPPER, '#78a498', x * 2 - 80)
             for x, y, size in ((-34, -32, 13), (0, -44, 20), (34, -32, 13))]]


@props.still(100, 100)
def mosaic() -> Art:
    """The works' badge: a rotor in a wreath."""
    return at(0, -50, [disc(0, 0, 46, '#24545c'), ring(0, 0, 45, '#548478', 3),
                       [at(0, 0, path('M30 0l5-4 5 4-5 4z', '#64907c'), turn=turn)
                        for turn in range(0, 360, 20)],
                       [at(0, 0, path('M0 0Q-13-22 0-27Q13-22 0 0', '#7c7c5c'), turn=turn)
                        for turn in (0, 120, 240)], disc(0, 0, 5, '#64907c')])


@props.still(170, 120)
def jar_cellar() -> Art:
    return vault(136, 100, BURIED, '#48b8b0', [at(x, -8, core_jar(0, DULL_COPPER, '#50a8a8'), scale)
                                               for x,
                                               scale in ((-43, 0.44), (0, 0.62), (43, 0.44))])


@props.still(200, 60)
def buried_conduit() -> Art:
    return duct(200, DULL_COPPER)


@props.still(170, 44)
def bus_bars() -> Art:
    yield rect(-82, -42, 164, 40, shaded(BURIED, 0.75), 6)
    yield [pipe(f'M-76 {y}H76', 5, DULL_COPPER) for y in (-33, -22, -11)]
    yield [[rect(x - 6, -43, 12, 42, BURIED, 3),
            rivets([(x, y) for y in (-33, -22, -11)], BURIED, 2.4)]
           for x in (-76, -26, 26, 76)]


@props.still(44, 44)
def rosette() -> Art:
    return at(0, -22,
              [rect(-20, -20, 40, 40, shaded(BURIED, 0.6), 3), rect(-18, -18, 36, 36, BURIED, 2),
               [at(0, 0, path('M0 0Q-8-12 0-17Q8-12 0 0', '#3c7c6c'), turn=turn)
                for turn in range(45, 405, 90)], disc(0, 0, 4, DULL_COPPER)])


@props.still(64, 64)
def buried_meter() -> Art:
    return [disc(0, -32, 30, shaded(BURIED, 0.7)), dial(0, -32, 26, DULL_COPPER, '#38706c')]


@props.still(260, 140)
def front_flywheel() -> Art:
    return rim_lit(at(0, -8, wheel(126, 8, FOREGROUND)), LIGHT, 0.3, (-1.5, -1.5))


@props.still(320, 130)
def front_cables() -> Art:
    return [line('M-156-134Q-70 0 40-134M-90-134Q40 100 156-134M-20-134Q70-30 130-134', FOREGROUND,
                 7),
            at(-110, -132, insulator(56, FOREGROUND, FOREGROUND), 1.8, 180)]
