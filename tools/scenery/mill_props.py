"""The great mill's windows and machinery. They are dim, to stay behind the timber terrain."""
from random import Random

from .mill_tiles import DIM_OAK, WALL
from .output import Props
from .parts import IRON, LAMP, beam, cog, darker, lantern, lighter, masonry
from .svg import (Art, across, at, blurred, clipped, disc, downward, faded, glow, line, masked,
                  oval, path, rect, ring, wave)

props = Props('mill_props')
OAK = '#7e5840'
SACK = '#a8947c'
FLOUR = '#e6dac8'
ROPE = '#9c8468'
FOREGROUND = '#211828'


@props.still(110, 110)
def round_window() -> Art:
    pane = disc(0, 0, 31, downward('#8cc4ec', '#fdf0cc'))
    return at(0, -55, [
        glow(0, 0, 55, LAMP, 0.7), ring(0, 0, 36, '#7c645c', 11),
        [at(0, 0, line('M31 0H41', WALL, 1.2), turn=30 * i + 15) for i in range(12)], pane,
        clipped(pane, [oval(-12, -6, 14, 5, '#ffffff', 0.8), oval(14, 30, 34, 14, '#a8cc9c'),
                       oval(-20, 32, 26, 12, '#88b890')]),
        line('M-31 0H31M0-31V31', DIM_OAK, 2.6), ring(0, 0, 14, DIM_OAK, 1.6),
        ring(0, 0, 31, DIM_OAK, 3)])


@props.still(260, 260)
def light_shaft() -> Art:
    """From a window 40 px in from its top left corner."""
    rng = Random(1)
    light = across((0, '#ffe6a8', 0.26), (0.5, '#ffe6a8', 0.13), (1, '#ffe6a8', 0))
    return at(-90, -220, [
        [path(f'M0 {near}L255 {near * 1.9}v{wide * 1.9}L0 {near + wide}z', light)
         for near, wide in ((-30, 60), (-26, 20), (4, 20))],
        [disc(rng.uniform(40, 200), rng.uniform(-34, 34), rng.uniform(0.5, 1.2), '#fff4d8', 0.5)
         for _ in range(26)]], turn=47)


@props.still(200, 220)
def alcove() -> Art:
    """An arch through the wall, with the next hall's machinery in the haze beyond it."""
    opening = 'M-82-8V-122a82 82 0 0 1 164 0V-8z'
    yield [line(opening, '#665058', 18), path(opening, downward('#2c2438', '#54404c', '#a87c5c'))]
    yield [at(0, -122, line('M83 0h8', darker(WALL), 1.2), turn=-15 * i) for i in range(13)]
    yield clipped(path(opening, ''), [
        glow(30, -70, 90, '#f0b878', 0.5), path('M22-60v-36a11 11 0 0 1 22 0v36z', '#dcb888'),
        line('M33-106v46M22-84h22', '#6c5050', 1.6),
        faded(0.55, [at(-8, -168, cog(38, 12, 4, '#3c2e40', '#3c2e40')),
                     line('M-90-40H90M-90-54H90M66-200V0' +
                          ''.join(f'M{x}-54v14' for x in range(-80, 90, 12)), '#3c2e40', 3)]),
        at(-52, -92, cog(66, 20, 6, '#34283a', '#2c2438'), turn=12),
        line('M14-210 90-130M46-210v74', '#2c2438', 5), oval(46, -126, 9, 12, '#2c2438'),
        at(7, 5, line(opening, '#211828', 18, 0.55))])


@props.still(200, 110)
def wall_braces() -> Art:
    wood = '#5e4040'
    pieces = ((-88, -96), (0, -14)), ((88, -96), (0, -14)), ((0, -100), (0, -4)), \
        ((-98, -100), (98, -100))
    yield [line(f'M{a[0] + 2} {a[1] + 4}L{b[0]} {b[1]}', darker(WALL, 0.25), 12) for a, b in pieces]
    yield [beam(a, b, 11, wood) for a, b in pieces]
    yield [disc(x, y, 1.8, DIM_OAK) for x, y in ((-86, -100), (0, -100), (86, -100), (0, -16))]


@props.still(100, 60)
def bare_bricks() -> Art:
    patch = path('M-46-30-34-50-6-48 10-58 36-48 47-26 30-8 2-10-14-2-36-10z', '#4a3642')
    return [at(0, 1.5, faded(0.5, patch)), patch,
            clipped(patch, [masonry(Random(seed), -56, -60, 110, 60, '#664648')
                            for seed in (1, 2)])]


@props.still(240, 240)
def great_cog() -> Art:
    return at(0, -120, cog(119, 36, 8, OAK))


@props.still(120, 120)
def wooden_cog() -> Art:
    return at(0, -60, cog(59, 18, 6, OAK))


@props.still(64, 64)
def pinion() -> Art:
    return at(0, -32, cog(31, 9, 4, lighter(OAK, 0.08)))


def staves(radius: float, top: float, height: float, count: int, phase: float, colour: str) -> Art:
    """The near half of a ring of pegs that turns about an upright axis."""
    for i in range(count):
        turns = (i + phase) / count
        facing = wave(turns + 0.25)
        if facing > 0:
            width = 1 + 3.5 * facing
            yield rect(radius * wave(turns) - width / 2, top, width, height, colour, 1)


@props.moving(90, 160, 4, 90)
def turning_shaft(phase: float) -> Art:
    """Several stack into a longer one."""
    round_oak = across(darker(OAK), lighter(OAK, 0.15), OAK, darker(OAK, 0.5))
    yield [rect(-10, -160, 20, 160, round_oak), faded(0.5, staves(8, -160, 160, 5, phase, DIM_OAK))]
    yield [rect(-12, y, 24, 6, IRON, 1) for y in (-150, -20)]
    yield staves(30, -98, 34, 12, phase, lighter(OAK, 0.15))
    yield [rect(-36, y, 72, 9, round_oak, 3) for y in (-104, -68)]


@props.moving(150, 150, 4, 110)
def millstones(phase: float) -> Art:
    stone = across('#5c5468', '#9c94a0', '#847c8c', '#504860')
    yield [beam((x, 0), (x * 0.55, -132), 7, OAK) for x in (-66, 66)]
    yield [path('M-42-140H42L10-92H-10z', OAK), path('M14-140H42L10-92H2z', darker(OAK)),
           line('M-33-127H33M-24-114H24', darker(OAK), 1),
           path('M-36-140Q0-158 36-140z', '#c8a868'),
           rect(-45, -142, 90, 5, lighter(OAK, 0.12), 2)]
    yield [disc(wave(n * 0.4) * 2, -92 + (n + phase) * 6, 1.6, '#c8a868') for n in range(4)]
    yield [rect(-54, -34, 108, 26, stone, 6), rect(-52, -62, 104, 26, stone, 6),
           oval(0, -62, 50, 6, '#aca4ac'), oval(0, -62, 9, 2, DIM_OAK),
           faded(0.5, staves(49, -54, 16, 16, phase, '#484058')),
           rect(-56, -36.5, 112, 2.5, FLOUR, 1, 0.8), beam((-64, -5), (64, -5), 10, darker(OAK)),
           path('M36 0Q54-24 74 0z', FLOUR, 0.8)]


def sack(x: float, y: float) -> str:
    return at(x, y, [path('M-4 6-8-2 0 1 8-2 4 6Q20 16 17 40Q0 46-17 40Q-20 16-4 6z', SACK),
                     path('M4 6Q20 16 17 40Q10 43 4 43Q14 26 4 6z', darker(SACK, 0.2)),
                     line('M-5 6H5', OAK, 2), ring(-2, 26, 6.5, '#80685c', 1.2),
                     line('M-5 23l6 6m0-6-6 6', '#80685c', 1.2)])


@props.moving(70, 160, 8, 170)
def sack_hoist(phase: float) -> Art:
    yield at(0, -140, [line('M0 0V86', ROPE, 2), sack(0, 84)], turn=4 * wave(phase))
    yield [line('M12-142q5 50 12 74', ROPE, 1.6), disc(3, -142, 11, OAK),
           ring(3, -142, 8, darker(OAK), 1.5), path('M-3-160H9L6-140H0z', IRON)]


@props.moving(110, 160, 4, 90)
def flour_chute(phase: float) -> Art:
    yield [beam((-42, -158), (14, -98), 20, OAK), path('M2-104 22-110 26-88H8z', IRON),
           [at(x, y, rect(-2, -11, 4, 22, IRON), turn=47) for x, y in ((-28, -143), (-6, -119))],
           rect(13, -88, 8, 56, downward((0, FLOUR, 0.8), (1, FLOUR, 0.4)))]
    yield [oval(17 + 4 * wave(n * 0.37), -88 + (n + phase) * 8, 1.3, 2.6, '#fff8ec', 0.8)
           for n in range(6)]
    yield [glow(17, -40, 30, FLOUR, 0.35), sack(17, -43), oval(17, -42, 11, 4, FLOUR),
           sack(-24, -43)]


@props.still(110, 120)
def mill_lantern() -> Art:
    return [line('M0-120V-66', IRON, 1.5), lantern(0, -55, 55, LAMP, 0.55)]


@props.still(70, 60)
def cobweb() -> Art:
    return line('M-34-58-4-6 34-58M-14-58-4-6 14-58M-28-48q8-5 16 0 12-6 23 0 8-5 16 0'
                'M-20-34q6-4 11 0 8-5 14 0 6-4 11 0M-13-21q4-3 6 0 4-3 8 0 3-3 6 0', FLOUR, 0.6,
                0.3)


@props.still(280, 200)
def front_beam() -> Art:
    """For the top left of a view. It is out of focus, and fades toward its ends."""
    fade = rect(-140, -200, 280, 200, across((0, '#ffffff', 1), (0.7, '#ffffff', 1),
                                             (1, '#000000', 1)))
    return masked(fade, blurred(1.2, 1.2, [
        path('M-132-200H140V-168H20L-100-52V-30L-116-6-132-30zM-100-168V-92L-22-168z', FOREGROUND),
        line('M40-170q30 56 70 0M56-170v62', FOREGROUND, 3),
        line('M56-108q-9 8-2 14t9-4', FOREGROUND, 4)]))


@props.still(200, 200)
def front_cog() -> Art:
    return blurred(1.2, 1.2, at(0, -100, cog(96, 24, 6, FOREGROUND, FOREGROUND)))
