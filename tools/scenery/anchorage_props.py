"""The Commodore's anchorage. Its colours are dull, so that he and his shots stand out."""
from random import Random

from .output import Props
from .parts import (BRASS, IRON, LAMP, beam, bunting, cog, darker, lantern, lighter, masonry,
                    ribbon, sail)
from .svg import (Art, across, at, clipped, disc, downward, glow, line, oval, path, rect, ring)

props = Props('anchorage_props')
PLUM = '#5c4c80'
STEEL = '#6c6c98'
WOOD = '#7c5c58'
CANVAS = '#b0a0b8'
ROPE = '#a8949c'
SIGNALS = '#9c5c88', '#c8bcc8', '#5c84a8', '#b8986c'


def anchor(colour: str) -> Art:
    return [ring(0, -17, 3.5, colour, 2.4),
            line('M0-13V16M-8-7H8M-14 5Q-12 17 0 17T14 5', colour, 3),
            path('M-18 9-14 0-9 8zM18 9 14 0 9 8z', colour)]


@props.still(140, 380)
def mooring_mast() -> Art:
    def half(y: float) -> float:
        return 12 + 40 * (1 + y / 300) ** 1.7

    levels = [0, -56, -106, -150, -190, -224, -254, -280, -300]
    for low, high in zip(levels, levels[1:]):
        a, b = half(low), half(high)
        yield line(f'M{-a} {low}L{b} {high}H{-b}L{a} {low}', darker(STEEL, 0.2), 2.2)
        yield [line(f'M{side * a} {low}L{side * b} {high}', colour, 5)
               for side, colour in ((-1, lighter(STEEL, 0.12)), (1, STEEL))]
    yield line('M-4 0V-300M4 0V-300' + ''.join(f'M-4 {y}h8' for y in range(-296, 0, 9)), IRON, 1)
    yield [path('M-14-284-28-302H28L14-284z', STEEL), rect(-19, -334, 38, 32, PLUM, 3),
           glow(0, -319, 50, LAMP, 0.5), [rect(x, -328, 8, 15, LAMP, 3) for x in (-15, -4, 7)],
           path('M-25-333Q-18-354 0-356Q18-354 25-333z', across(lighter(STEEL), darker(STEEL))),
           line('M0-356v-20M19-316H56', STEEL, 3), path('M52-316 68-326v20z', BRASS),
           at(1, -372, ribbon(52, 10, 0.1, SIGNALS[0], 3)),
           [path(f'M{x - 12} 0l4-10h16l4 10z', IRON) for x in (-52, 52)]]


@props.still(480, 300)
def flagship() -> Art:
    bag = 'M-228-206C-214-290 80-300 206-214V-198C80-112-214-122-228-206z'
    yield [path('M120-246 176-290H226L204-214zM120-166 176-124H226L204-198z', darker(PLUM, 0.1)),
           line('M190-284 178-230M208-284 194-222M190-130 178-182M208-130 194-190', CANVAS, 4, 0.6)]
    yield line(''.join(f'M{x}-150L{x * 0.8 - 14}-78 {x + 40}-150' for x in range(-140, 81, 40)),
               ROPE, 1, 0.8)
    yield path(bag, downward(lighter(PLUM, 0.3), PLUM, darker(PLUM, 0.45)))
    yield clipped(path(bag, ''), [
        [line(f'M-228-206C-200 {y} 80 {y} 206-206', CANVAS, 9, 0.3)
         for y in (-268, -232, -180, -144)],
        [line(f'M{x}-290q-22 84 0 168', darker(PLUM), 1.4, 0.7) for x in range(-170, 190, 44)],
        oval(-232, -206, 30, 60, BRASS, 0.8), line('M-180-248Q-110-276-10-268', '#e0d0e8', 3, 0.5)])
    yield [line('M-238-206h12', BRASS, 4), disc(-50, -206, 33, BRASS, 0.85),
           disc(-50, -206, 29, darker(PLUM)), at(-50, -205, anchor(BRASS), 1.1),
           bunting((-190, -166), (-20, -142), 22, 0, SIGNALS),
           bunting((-20, -142), (150, -176), 26, 0, SIGNALS)]
    hull = 'M-160-92Q-130-76-100-76H44V-100H112Q112-30 60-22H-70Q-138-30-160-92z'
    yield [line('M-150-86-200-106', WOOD, 3.5), path(hull, downward(WOOD, darker(WOOD, 0.45))),
           clipped(path(hull, ''), [[line(f'M-170 {y - 8}Q-60 {y + 8} 120 {y}', darker(WOOD), 1)
                                     for y in range(-66, -20, 9)],
                                    line('M-160-90Q-130-73-100-73H112M44-98H112', BRASS, 3, 0.8)])]
    for x in range(-96, 50, 32):
        yield [glow(x, -52, 16, LAMP, 0.4), disc(x, -52, 6.5, BRASS), disc(x, -52, 4.4, LAMP)]
    yield [[rect(x, -92, 10, 14, LAMP, 4) for x in (55, 72, 89)], lantern(122, -104, 26),
           line('M106-52h26', IRON, 4), oval(133, -52, 4, 28, CANVAS, 0.5),
           disc(133, -52, 4, BRASS)]


@props.still(120, 240)
def anchor_chain() -> Art:
    for n in range(27):
        x, y = 36 - 62 * (n / 26) ** 0.6, -42 - n * 7.5
        yield ring(x, y, 3.4, STEEL, 1.7) if n % 2 else line(f'M{x} {y - 4}v8', darker(STEEL), 2.6)
    yield [at(32, -18, anchor(STEEL), 1.35, 12), path('M4 0Q30-14 58 0z', '#54405c')]


@props.moving(280, 60, 4, 170)
def signal_flags(phase: float) -> Art:
    return bunting((-138, -56), (138, -56), 36, phase, SIGNALS)


@props.moving(150, 200, 6, 110)
def pennant(phase: float) -> Art:
    return [line('M0 0V-190', STEEL, 3.5), disc(0, -193, 4, BRASS), path('M-9 0-4-12H4L9 0z', IRON),
            at(2, -174, ribbon(70, 24, phase, SIGNALS[0])), at(15, -174, anchor('#d8c4a8'), 0.36),
            at(2, -150, ribbon(54, 8, phase + 0.3, SIGNALS[1]))]


@props.moving(90, 150, 2, 700)
def signal_lamp(phase: float) -> Art:
    yield [line('M0 0V-132M-18-124H18M0-108-12-124M0-108 12-124', STEEL, 3),
           path('M-9 0-4-14H4L9 0z', IRON), disc(0, -134, 3.5, BRASS)]
    for i, (x, light) in enumerate(((-18, LAMP), (18, '#8cf0c0'))):
        is_lit = i == 2 * phase
        yield lantern(x, -111, 27, light if is_lit else darker(light, 0.5), 0.7 * is_lit)


@props.still(200, 170)
def gangway() -> Art:
    """A rope ladder of slats, which sags too much to be taken for a slope."""
    points = [(-90 + 180 * n / 16, -4 - 130 * (n / 16) ** 1.9) for n in range(17)]
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        yield [line(f'M{x} {y}L{next_x} {next_y}m0-30L{x} {y - 30}V{y}', ROPE, 1, 0.8),
               rect(x - 4, y - 1, 9, 3, WOOD, 1)]
    yield [beam((-92, 0), (-92, -42), 5, WOOD), disc(-92, -44, 3.5, BRASS)]


@props.still(280, 320)
def broken_mill() -> Art:
    wall = '#9c90a8'
    tower = 'M-62 0-42-212-30-226-20-210-4-232 12-214 26-224 42-206 62 0z'
    hole = 'M-30-150-16-160-12-178 6-166 24-176 24-154 36-140 22-126 22-106 2-116-18-104-18-126z'
    yield [line('M-38-214-22-266 18-274 38-212M-22-266-2-222M18-274 14-220', WOOD, 4),
           path('M-48-208Q-48-256-16-272L-20-250-30-244-24-226-34-208z', '#8c5460'),
           path(tower, across(lighter(wall, 0.15), wall, darker(wall, 0.35))),
           clipped(path(tower, ''), [masonry(Random(1), -64, -230, 128, 230, wall),
                                     glow(2, -142, 70, '#241c3c', 0.8)]),
           path('M-16 0V-36a16 16 0 0 1 32 0V0z', '#34284c'), beam((-20, -8), (20, -38), 6, WOOD),
           line(hole, lighter(wall, 0.2), 3), path(hole, '#241c3c'),
           clipped(path(hole, ''), at(-18, -116, cog(26, 8, 4, '#54405c'))),
           glow(3, -142, 24, '#6ce0f0', 0.35),
           line('M-7-152a14 14 0 0 0 0 20M13-152a14 14 0 0 1 0 20', BRASS, 2.5),
           line('M8-128q14 16 6 44M-2-126q-8 20 2 32', '#b8785c', 1.8),
           [disc(x, y, 1.8, '#a8f4ff') for x, y in ((14, -84), (0, -94))],
           line('M30-112 40-92 34-78 44-58M-24-160-34-180', darker(wall, 0.5), 1.2)]
    yield [at(-6, -214, sail(length, True, WOOD, CANVAS), turn=turn)
           for length, turn in ((120, 206), (112, -36), (58, 124))]
    yield [disc(-6, -214, 8, IRON), at(132, -24, sail(104, True, WOOD, CANVAS), turn=226),
           [at(x, -4, rect(-8, -5, 16, 10, wall, 2), turn=x) for x in (-92, -72, 70)]]


@props.still(110, 60)
def stores() -> Art:
    for x, y in (-30, 0), (2, 0), (-14, -28):
        yield at(x, y, [rect(-15, -29, 30, 29, WOOD, 9), rect(5, -27, 7, 25, darker(WOOD), 4),
                        line('M-14-21H14M-14-8H14', STEEL, 2.2)])
    yield [[disc(x, y, 7, IRON), disc(x - 2, y - 2, 2, lighter(IRON))]
           for x, y in ((30, -7), (45, -7), (37.5, -19))]
