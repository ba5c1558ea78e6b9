"""The stores: shelves of sleeping heliboys, patterns, skylights and emergency lamps."""
from random import Random

from ..output import Props
from ..parts import beam, cog, darker, lighter
from ..svg import (Art, at, clipped, disc, downward, faded, glow, line, oval, path, rect, ring,
                   wave)
from .stores_sky import MOON
from .unfinished import Stage, dummy

props = Props('stores_props')
IRON = '#38446c'
WOOD = '#74688c'
SHEET = '#8490bc'
SLEEPER = '#7c88b0'
FOREGROUND = '#0c1022'


def shelves(width: int, count: int) -> Art:
    half, top = width / 2, -count * 58 - 8
    return [rect(-half, top, width, -top, '#2c345c', 0, 0.75),
            line(f'M{-half} {top}L{half} 0M{half} {top}L{-half} 0', IRON, 2),
            [rect(-half, -10 - 58 * i, width, 5, '#505c8c') for i in range(count + 1)],
            [rect(x - 3, top - 4, 6, 4 - top, '#465280') for x in (-half, half)]]


def sleeper(x: float, y: float) -> Art:
    return at(x, y - 18, [dummy(Stage.ASLEEP, SLEEPER), line('M14 16 18 24', SHEET, 1),
                          rect(15, 22, 8, 5, '#a8a8b4')], 0.68)


@props.still(190, 190)
def sleeper_shelves() -> Art:
    return [shelves(176, 3), [sleeper(-52 + 56 * i, -10 - 58 * j) for i in range(3)
                              for j in range(3) if (i, j) != (2, 1)]]


@props.still(130, 74)
def low_shelf() -> Art:
    return [shelves(120, 1), sleeper(-24, -10), sleeper(34, -10)]


@props.moving(40, 60, 6, 260)
def snore(phase: float) -> Art:
    return [faded(round(1 - share * 0.8, 1),
                  at(-8 + 14 * share + 3 * wave(share), -6 - 44 * share,
                     line('M-4-4H4L-4 4H4', MOON, 1.6), 0.6 + share * 0.8))
            for share in (phase / 2, phase / 2 + 0.5)]


@props.still(130, 100)
def open_mould() -> Art:
    """Half of a heliboy's mould."""
    return [rect(-60, -96, 120, 96, darker(WOOD), 4), rect(-53, -89, 106, 82, '#68709c', 2),
            at(8, -40, dummy(Stage.ROTOR, '#7c84b0', 0)),
            at(8, -42, dummy(Stage.ROTOR, '#40487c', 0)),
            [rect(x, y, 8, 14, IRON, 2) for x in (-64, 56) for y in (-80, -30)]]


@props.still(150, 110)
def pattern_board() -> Art:
    return [rect(-72, -106, 144, 102, '#3c4470', 3), at(-30, -62, cog(36, 12, 5, WOOD, IRON)),
            at(40, -78, cog(22, 8, 4, lighter(WOOD, 0.1), IRON)),
            line('M20-18V-30q0-12 12-12H58', WOOD, 10), line('M-60-14H0', WOOD, 5)]


@props.still(110, 80)
def dust_sheet() -> Art:
    return [path('M-52 0Q-44-10-46-44L-32-40Q-20-46-16-58L-30-70Q0-80 36-68L20-56Q42-40 40-18'
                 'Q42-6 52 0z', SHEET),
            line('M-12-54Q-22-30-20-3M18-52Q28-30 24-3M2-66Q4-40 0-20M-38-34-36-4',
                 darker(SHEET, 0.22), 2.4)]


@props.still(70, 50)
def spare_shells() -> Art:
    return [at(x, y, dummy(Stage.SHELL, SLEEPER), 0.6, turn)
            for x, y, turn in ((-14, -12, -20), (13, -12, 40), (0, -32, 0))]


@props.still(70, 130)
def step_ladder() -> Art:
    return [line(''.join(f'M{-27 + n * 2.6} {-14 - n * 18}h24' for n in range(6)), WOOD, 3),
            beam((-28, 0), (-10, -126), 4, WOOD), beam((-4, 0), (14, -126), 4, WOOD),
            line('M14-124 30 0', darker(WOOD), 3)]


@props.still(200, 280)
def skylight() -> Art:
    """It hangs from a ceiling, with its beam of moonlight."""
    rng = Random(1)
    pane = 'M-6-278H94L84-248H4z'
    return [[path(f'M{x}-248h24L{x - 52} 0h-50z', downward((0, MOON, 0.42), (1, MOON, 0)))
             for x in (4, 32, 60)],
            [disc(rng.uniform(10, 76) + share * -80, -248 + 248 * share, 0.9, '#ffffff', 0.6)
             for share in (rng.uniform(0.1, 0.7) for _ in range(22))],
            path(pane, '#c4d8ff'), line(pane + 'M27-278l3 30M61-278l-3 30', IRON, 4)]


@props.still(140, 170)
def moon_window() -> Art:
    pane = 'M-52-12V-108a52 52 0 0 1 104 0V-12z'
    return [line(pane, '#505c8c', 14), path(pane, downward('#4864b4', '#90ace8')),
            clipped(path(pane, ''), [glow(14, -112, 50, '#ffffff', 0.6),
                                     disc(14, -112, 17, '#eef4ff'),
                                     path('M-52-12V-44l22-12v12l22-12v12h14v-40h9v40h40v32z',
                                          '#485c9c')]),
            line('M-52-108H52M-52-60H52M-18-156V-12M18-156V-12', IRON, 3),
            rect(-64, -10, 128, 7, '#606c9c', 2)]


@props.moving(80, 80, 2, 600)
def emergency_lamp(phase: float) -> Art:
    return at(0, -40, [glow(0, 0, 40, '#f05848', 0.45 + 0.15 * wave(phase + 0.25)),
                       rect(-12, -8, 24, 16, IRON, 8), rect(-9, -5, 18, 10, '#e07060', 5),
                       line('M-4-6V6M4-6V6M-10 0H10', IRON, 1.2)])


@props.still(360, 260)
def giant_pattern() -> Art:
    """The wooden pattern for a heliboy too big to build, in its scaffold."""
    wood = '#5c6490'
    return [line('M-150 0V-250M150 0V-250M-160-236H160M-150-170-90-236M150-170 90-236', IRON, 7),
            at(34, -104, dummy(Stage.ASLEEP, wood, 0.6), 3.8),
            clipped(disc(34, -104, 76), line('M-50-150H120M-50-60H120M4-190Q-30-104 4-20',
                                             darker(wood, 0.25), 1.2)),
            line('M-40-236v12M110-236v12', SHEET, 2)]


@props.still(110, 70)
def buried_drawers() -> Art:
    return [rect(-53, -67, 106, 64, '#261c2c', 3),
            [[rect(x, y, 32, 18, '#4c3c50', 2), rect(x + 10, y + 4, 12, 4, '#74647c'),
              disc(x + 16, y + 13, 1.5, '#261c2c')]
             for x in (-50, -16, 18) for y in (-64, -44, -24)]]


@props.still(80, 70)
def buried_sleeper() -> Art:
    return [rect(-38, -68, 76, 66, '#4c3c50', 5), rect(-33, -63, 66, 56, '#201a2c', 3),
            oval(0, -10, 30, 4, '#4c3c50'), at(8, -29, dummy(Stage.ASLEEP, '#4c547c', 0.6), 0.76)]


@props.still(220, 200)
def front_shelves() -> Art:
    return [line('M-100 0V-196M100 0V-196M-104-110H104M-104-8H104', FOREGROUND, 11),
            at(-14, -148, dummy(Stage.ROTOR, FOREGROUND, 0), 1.3),
            ring(50, -48, 30, FOREGROUND, 10), rect(-84, -62, 64, 52, FOREGROUND, 3)]
