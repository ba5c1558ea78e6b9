"""The train's wheels and furniture, and its locomotive."""
from random import Random

from .landscape import billow
from .output import Props
from .parts import BRASS, LAMP, darker, lantern, lighter
from .svg import (INK, Art, across, at, clipped, disc, downward, faded, glow, inked, line, mirrored,
                  oval, path, polar, rect, ring, text, wave)
from .train_tiles import CREAM, GOLD, STEEL

props = Props('train_props')
BLUE = '#2c4c94'
RED = '#b8403c'
SILVER = '#c8c8dc'


def spoked(radius: float, spokes: int) -> Art:
    yield disc(0, 0, radius - 2, INK, 0.55)
    yield [at(0, 0, line(f'M0 0H{radius - 4}', RED, 2 + radius / 30), turn=360 * i / spokes)
           for i in range(spokes)]
    yield clipped(disc(0, 0, radius - 3), rect(-radius, -radius, radius * 0.45, 2 * radius, RED))
    yield [ring(0, 0, radius - 5, darker(RED, 0.15), 3), ring(0, 0, radius - 2, STEEL, 4),
           ring(0, 0, radius - 2.5, SILVER, 1.2), disc(0, 0, radius * 0.22, BRASS)]


@props.still(42, 42)
def wheel() -> Art:
    return at(0, -21, spoked(21, 8))


@props.still(100, 30)
def bogie() -> Art:
    return [path('M-46-30H46L40-14H14L8-6H-8L-14-14H-40z', darker(STEEL)),
            line('M-12-22Q0-12 12-22M-8-17Q0-11 8-17', lighter(STEEL), 1.6)]


@props.still(44, 28)
def coupling() -> Art:
    """Half of one, so two meet across a gap of two cells."""
    return [line('M-22-14Q0 0 21-3', darker(STEEL), 2.5), rect(-22, -23, 38, 6, STEEL),
            rect(-22, -25, 14, 10, RED, 2), rect(15, -28, 5, 16, lighter(STEEL), 2.5),
            line('M-6-22H13', SILVER, 1)]


@props.still(80, 64)
def saloon_window() -> Art:
    pane = rect(-30, -56, 60, 46, downward('#7cacc0', '#d8cca8', '#d0a068'), 7)
    drape = text([path('M-36-61H-17Q-19-38-31-28L-28-6H-36z', '#8c3c48'),
                  line('M-26-58Q-27-42-33-30', '#6c2c40', 1.2), rect(-37, -30, 8, 3, BRASS, 1)])
    return [rect(-34, -60, 68, 54, '#865840', 9), pane,
            clipped(pane, [path('M-30-24q14-12 30-3t30-5V0H-30z', '#c09878'),
                           line('M-24-18h26M6-14h20M-12-42h24', '#f0dcb0', 1.2)]),
            line('M0-56v46', '#865840', 2), drape, mirrored(drape),
            line('M-38-61H38', BRASS, 2), rect(-36, -7, 72, 3, '#a87450', 1)]


@props.still(64, 44)
def seat() -> Art:
    plush = '#3c6c70'
    half = text([rect(20, -8, 4, 8, '#4a2c34'), rect(2, -16, 27, 9, plush, 4),
                 path('M2-12V-40Q11-43 12-34L10-12z', lighter(plush, 0.1)),
                 line('M13-15H25', lighter(plush), 1), rect(3, -39, 8, 7, '#b8a898', 2)])
    return [half, mirrored(half), rect(-2, -42, 4, 42, '#865840', 2)]


@props.still(90, 64)
def saloon_lamp() -> Art:
    return [glow(0, -40, 45, LAMP, 0.45, 0.85), line('M0-64v14', BRASS, 1.5),
            disc(0, -42, 4.5, '#fff4d0'), path('M-11-43Q-9-53 0-53T11-43z', '#d89c58')]


@props.still(64, 44)
def luggage() -> Art:
    for x, y, width, height, colour in ((-30, -22, 44, 22, '#7c5444'),
                                        (-24, -36, 32, 14, '#4c6078'),
                                        (15, -15, 16, 15, '#94687c')):
        yield [rect(x, y, width, height, colour, 3), rect(x, y + 4, width, 1, darker(colour)),
               [rect(x + width * n - 1, y, 2.5, height, lighter(colour)) for n in (0.22, 0.78)]]
    yield line('M-13-36v-4h10v4', '#a88860', 1.5)


@props.still(560, 240)
def locomotive() -> Art:
    """14x6 cells, whose solid parts end on cell edges. See docs/level-tool.md."""
    boiler = downward('#7c9ce0', '#3c60b0', BLUE, '#1c2c60')
    brass = across('#a87838', '#ffe8a4', GOLD, '#a87838')
    yield rect(-250, -60, 470, 34, darker(STEEL, 0.5))
    yield inked([
        path('M170-160 166-204 161-222V-238H199V-222L194-204 190-160z', across(STEEL, '#8484a4',
                                                                               darker(STEEL))),
        rect(161, -238, 38, 11, brass, 2), path('M1-158V-180Q1-199 20-199T39-180V-158z', brass),
        rect(-160, -159, 330, 84, boiler, 4),
        path('M150-159H222Q239-159 239-118T222-75H150z', downward('#8484a4', STEEL, '#2c2840')),
        path('M214-62H244L278-6H214z', RED), rect(-279, -79, 522, 18, RED, 3),
        rect(150, -62, 62, 32, downward('#5c7cc8', BLUE, '#1c2c60'), 8),
        rect(-274, -192, 114, 113, BLUE),
        rect(-279, -199, 118, 14, downward('#eceaf2', '#8484a4'), 5)])
    yield [line('M226-58 232-9M235-58 248-9M242-56 263-9', darker(RED, 0.5), 2.5),
           line('M-274-74H238', lighter(RED, 0.4), 1.5),
           rect(-156, -151, 304, 4, '#ffffff', 2, 0.4),
           [rect(x, -157.5, 5, 78, downward('#ffe8a4', GOLD, '#8c6030'))
            for x in (-120, -50, 70, 143, 156)],
           [disc(x, y, 1.2, SILVER) for x in (170, 218) for y in range(-150, -80, 9)],
           line('M-158-130H205', SILVER, 2),
           [disc(x, -130, 2.6, GOLD) for x in range(-140, 210, 68)],
           line('M-158-96H-84q10 0 10 10v5M96-157v48q0 12 12 12h34', '#d88c58', 3),
           [rect(x, -59, 4, 26, GOLD) for x in (158, 200)]]
    yield [inked(rect(-32, -118, 84, 24, RED, 12), 1.5), line('M-20-114H40M-20-98H40', GOLD, 1.2),
           [at(10, -106, oval(0, -5, 2.4, 5, CREAM), turn=45 + 90 * i) for i in range(4)],
           [path(f'M{x}-110l4 4-4 4-4-4z', GOLD) for x in (-14, 34)]]
    for x in -264, -214:
        yield [rect(x - 2, -178, 46, 46, GOLD, 9),
               rect(x + 1, -175, 40, 40, downward('#7c3c40', '#ffb05c'), 7)]
    yield [disc(-194, -150, 10, '#38283a'), path('M-206-157h28v-3h-6q-10-13-22-2z', '#38283a'),
           path('M-210-135q16-14 32 0z', '#38283a'), line('M-262-122h90v34h-90z', GOLD, 1.5),
           disc(-217, -105, 11, GOLD), disc(-217, -105, 9, RED),
           line('M-220-108l4-3v12', CREAM, 2.4)]
    yield [glow(250, -128, 30, '#fff4c0', 0.9),
           inked([rect(232, -139, 16, 22, brass, 3), oval(249, -128, 4, 10, '#fffbe0')], 1.5)]


@props.moving(480, 100, 8, 33)
def driving_wheels(phase: float) -> Art:
    turn = 360 * phase
    x, y = polar(22, turn)
    axles = -125, -25, 75
    yield [at(each, -47, spoked(47, 14), turn=turn) for each in axles]
    yield [at(each, -18, spoked(18, 7), turn=2 * turn) for each in (-215, 150, 190)]
    rods = f'M{axles[0] + x} {y - 47}H{axles[2] + x}M{axles[1] + x} {y - 47}L{118 + x}-46H150'
    yield [line(rods, darker(STEEL), 8), line(rods, SILVER, 5),
           rect(110 + x, -53, 16, 14, BRASS, 3)]
    yield [[disc(each + x, y - 47, 6, BRASS), disc(each + x, y - 47, 2.4, STEEL)] for each in axles]


@props.moving(400, 130, 8, 50)
def engine_smoke(phase: float) -> Art:
    """It leaves the funnel at its bottom right. Puffs of two shapes alternate."""
    for n in range(13, -1, -1):
        age = (n + 2 * phase - 1) / 13
        if 0 < age < 1:
            size = 9 + 24 * age ** 0.6
            puff = billow(Random(n % 2), [(-5, 2, 8), (4, 0, 9)], ('#ffffff', '#d8d4e0', '#8884a8'))
            yield faded(min(1, 2 * (1 - age)), at(
                180 - 345 * age ** 1.35, -4 - 78 * age ** 0.4 + 6 * age * wave(n / 2 + 0.25), puff,
                size / 11))


@props.still(60, 60)
def tail_lamp() -> Art:
    return lantern(0, -30, 30, '#ff9a6a')


@props.moving(320, 160, 10, 48)
def tunnel_wall(phase: float) -> Art:
    """It tiles both ways, and passes at the speed of the viaduct's arches."""
    rng = Random(8)
    stones = [rect(x + row % 2 * 40, row * 20 + 2, 74, 16,
                   rng.choice(('#5c5474', '#4c4664', '#6a6080')), 8)
              for row in range(8) for x in range(0, 320, 80)]
    rib = [rect(0, 0, 36, 160, '#8a7c94', 0, 0.5), rect(36, 0, 16, 160, '#2c2840', 0, 0.5)]
    return [rect(-160, -160, 320, 160, '#443e5a'),
            [at(x - 320 * phase, -160, [stones, rib]) for x in (-480, -160, 160)]]
