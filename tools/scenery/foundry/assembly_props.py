"""The assembly floors: where heliboys are welded, given rotors, painted and given orders."""
from ..output import Props
from ..parts import LAMP, cog, darker, lighter
from ..svg import (Art, Point, across, at, clipped, disc, downward, glow, line, mirrored, oval,
                   path, polar, rect, ring, through, wave)
from .unfinished import Stage, dummy, hooked, rotor

props = Props('assembly_props')
PRIMER = '#a8acc4'
STEEL = '#6874ac'
DEEP = '#303460'
CREAM = '#c8bca8'
BRASS = '#a08c58'
PAINT = '#c07078'
CHALK = '#c8d4bc'
BURIED = '#383c70'


def cabinet(x: float, y: float, width: float, height: float, colour: str = STEEL) -> Art:
    return [rect(x, y, width, height, darker(colour), 4),
            rect(x, y, width - 3, height - 3, colour, 4),
            rect(x + 3, y + 2, width - 9, 2, lighter(colour, 0.2), 1)]


def dial(x: float, y: float, radius: float, degrees: float) -> Art:
    return at(x, y, [disc(0, 0, radius, BRASS), disc(0, 0, radius * 0.78, CREAM),
                     line(through([(0, 0), polar(radius * 0.62, degrees)]), DEEP, 1.3)])


def arm(joints: list[Point]) -> Art:
    yield [line(through(joints), darker(CREAM, 0.4), 12),
           at(-1, -1.5, line(through(joints), CREAM, 8))]
    yield [[disc(x, y, 8.5, STEEL), disc(x, y, 4, DEEP), disc(x, y, 2, BRASS)] for x, y in joints]


def cradle(x: float) -> Art:
    return [path(f'M{x - 20} 0l12-8v-10l-9-12h34l-9 12v10l12 8z', DEEP)]


@props.moving(150, 160, 8, 140)
def rotor_fitter(phase: float) -> Art:
    step = int(phase * 8)
    lift = (30, 18, 6, 0, 0, 0, 12, 26)[step]
    span = (1, 1, 1, 0.3, 1, 0.4, 1, 0.5)[step]
    yield [cradle(32), at(32, -46, dummy(Stage.AWAKE if step > 4 else Stage.ASLEEP, PRIMER), 0.85),
           rect(30.5, -74, 3, 8, darker(PRIMER)),
           at(32, -74 - lift * (step < 3), rotor(CREAM, span), 0.85)]
    yield [line(f'M32 {-100 - lift}v12m-8 10v-10h16v10', DEEP, 4),
           arm([(-46, -44), (-38 + lift * 0.3, -116 - lift * 0.5), (32, -102 - lift)]),
           cabinet(-70, -40, 50, 40), dial(-46, -20, 10, phase * 360)]


@props.moving(140, 110, 4, 110)
def welder(phase: float) -> Art:
    y = -50 + 4 * wave(phase)
    yield [cradle(-28), at(-28, -46, mirrored(dummy(Stage.SHELL, PRIMER)), 0.85),
           line(f'M14 {y - 14}L-8 {y}', DEEP, 4), arm([(44, -34), (50, -92), (14, y - 14)]),
           cabinet(22, -30, 46, 30), line('M30-18h28M30-12h28', DEEP, 2)]
    yield at(-10, y, [[disc(0, 0, size + 2 * wave(phase * 2 + 0.25), '#c8ecf0', 0.25)
                       for size in (5, 10, 18)], [
        line(through([polar(6 + i % 3 * 4, turn), polar(11 + i % 3 * 6, turn)]), '#e4f0e4', 1)
        for i in range(6) for turn in [i * 60 + phase * 170]]])


@props.moving(240, 170, 3, 150)
def paint_booth(phase: float) -> Art:
    """One goes in grey, and one comes out painted. The glass keeps the red dull."""
    glass = rect(-100, -122, 200, 88, '#b4a8c8', 10)
    yield [rect(-70, -170, 26, 30, across(STEEL, lighter(STEEL, 0.15), DEEP)),
           cabinet(-114, -146, 228, 146), rect(-104, -126, 208, 96, DEEP, 13), glass]
    yield clipped(glass, [
        oval(4, -76, 42, 32, PAINT, 0.25), line('M-100-116H100', DEEP, 3),
        at(-62, -116, hooked(Stage.TAIL, 52, PRIMER, DEEP), 0.72),
        at(4, -116, hooked(Stage.TAIL, 52, PRIMER, DEEP), 0.72),
        clipped(rect(-30, -78 - 5 * wave(phase), 70, 40, ''),
                at(4, -116, hooked(Stage.TAIL, 52, PAINT, DEEP), 0.72)),
        at(74, -116, hooked(Stage.TAIL, 52, PAINT, DEEP), 0.72),
        [at(4 + side * 30, -40, [
            path('M0-12-14-44H14z', '#c09080', 0.35),
            [disc(9 * wave(i * 0.37), -20 - (i * 5 + phase * 20) % 24, 1.2, PAINT)
             for i in range(7)],
            path('M-5 10V-6L0-14 5-6V10z', DEEP)], turn=-side * (38 + 12 * wave(phase)))
         for side in (-1, 1)],
        path('M-70-122h26l-44 88h-26zM-36-122h8l-44 88h-8z', '#ffffff', 0.1)])
    yield [[rect(x, -23, 16, 20, CREAM, 2), path(f'M{x}-23h16v6l-3 5-2-6-5 3-6-3z', PAINT)]
           for x in (-96, -76, -56)]
    yield [dial(62, -15, 9, -60 + 30 * wave(phase)), dial(88, -15, 9, -130),
           line('M-20-20h56M-20-14h56M-20-8h56', DEEP, 2.4)]


def chalk_robot(colour: str) -> Art:
    return line('M-13-22h26q4 0 4 4v14q0 4-4 4h-26q-4 0-4-4v-14q0-4 4-4M-3-15v7M7-15v7M-6-22-9-31'
                'M-9 0v15H9V0M-6 15v7h-5M6 15v7h5M9 6h11M-9 5l-7 6', colour, 1.6)


@props.moving(320, 190, 2, 500)
def classroom(phase: float) -> Art:
    """A loudspeaker on a stand points out the robot to a class that nods."""
    room = 'M-152 0V-140q0-42 42-42H110q42 0 42 42V0z'
    yield [line(room, DEEP, 14), line(room, STEEL, 8), path(room, '#b89070'),
           rect(-152, -44, 304, 44, '#744c58'), rect(-152, -46, 304, 3, '#946060'),
           path('M-66-160h16L10 0H-126z', downward((0, LAMP, 0.3), (1, LAMP, 0))),
           line('M-58-182v14', DEEP, 2), disc(-58, -159, 5, LAMP),
           path('M-72-159q14-20 28 0z', DEEP)]
    yield [rect(6, -160, 132, 92, '#7c6448', 3), rect(11, -155, 122, 82, '#2c443e'),
           at(100, -108, chalk_robot(CHALK)), ring(100, -112, 29, '#c8988c', 1.4),
           line('M100-146v9M100-87v9M66-112h9M125-112h6', '#c8988c', 1.4),
           line('M24-134a8 8 0 1 0 .1 0M24-134v-5M15-140h18M38-126q16-4 26 6l-1-7m1 7-7 0'
                'M18-100h30M18-92h22M18-84h34', CHALK, 1.3), dial(-122, -136, 13, -90)]
    yield [line('M44-4V-56M30-2H58', DEEP, 5),
           line(f'M44-46 70-56 {92 - phase * 16} {-92 - phase * 8}', CREAM, 2),
           at(44, -64, [path('M10-6H-4L-24-17V17L-4 6H10z', BRASS), oval(-24, 0, 5, 17, DEEP),
                        path('M-10-11 4-18 20-11 4-5z', DEEP)], turn=phase * 14),
           line('M12-74q-5 10 0 20M5-79q-7 15 0 30', CREAM, 1.5) * (phase > 0)]
    for i, x in enumerate((-118, -72, -26)):
        yield [at(x, -42, dummy(Stage.AWAKE if i else Stage.ASLEEP, PRIMER), 0.68,
                  (phase * 24 - 12) if i else 14),
               path(f'M{x - 14} 0v-24h20l18-7v31h-4v-16h-30V0z', '#6c5844')]
    yield line('M-112-78h6l-6 7h6M-102-92h8l-8 9h8', CHALK, 1.3)


@props.moving(80, 110, 4, 220)
def hung_shell(phase: float) -> Art:
    return at(6, -108, hooked(Stage.TAIL, 96, PRIMER, DEEP), 0.78, 2.5 * wave(phase))


@props.still(240, 100)
def shell_hooks() -> Art:
    """Several join into a line."""
    yield [line('M-60-100v14M60-100v14', DEEP, 4), rect(-120, -88, 240, 5, DEEP)]
    yield [at(-84 + 60 * i, -85, hooked(Stage(i), 72, PRIMER, DEEP), 0.72, (4, -3, 2, -4)[i])
           for i in range(4)]


@props.still(150, 190)
def pendant_lamp() -> Art:
    return [path('M-15-150H15L75 0H-75z', downward((0, LAMP, 0.34), (1, LAMP, 0))),
            line('M0-190v28', DEEP, 2), glow(0, -148, 38, LAMP, 0.7), disc(0, -149, 7, '#fff4cc'),
            path('M-20-148Q-17-164 0-166Q17-164 20-148z', STEEL), rect(-21, -150, 42, 3, CREAM, 1)]


@props.still(130, 96)
def blueprint() -> Art:
    ink = '#94b4bc'
    return [rect(-59, -87, 122, 86, DEEP, 0, 0.4), rect(-62, -90, 122, 86, '#48687c'),
            at(4, -44, [ring(0, 0, 19, ink, 1.2), line(
                'M-18-6-34-8-37-18H-43L-41 0-17 8M0-19v-11M-27-32H27M-16 26H18M-7 18v8M7 18v8'
                'M34-32V26m-3 0h6M31-32h6M-4-8h16v16h-16zM-58 30h26M-58 34h18', ink, 1.1)]),
            [disc(x, -86, 1.8, BRASS) for x in (-58, 56)]]


@props.still(64, 90)
def wanted_poster() -> Art:
    return at(0, -45, [path('M-26-40H26V32L18 40H-26z', '#a09874'),
                       at(0, 4, chalk_robot(DEEP), 0.85),
                       line('M-18-32H18M-18 30H8', '#7c5850', 4)], turn=-4)


@props.still(100, 64)
def shell_bin() -> Art:
    yield [at(x, y, dummy(Stage.SHELL, PRIMER), 0.62, turn)
           for x, y, turn in ((-24, -38, -30), (22, -38, 50), (0, -46, -80))]
    yield [path('M-44-36H44L38-8H-38z', STEEL), rect(-46, -38, 92, 5, lighter(STEEL, 0.12), 2),
           line('M-20-30v18M0-30v18M20-30v18', darker(STEEL), 2),
           [[disc(x, -6, 6, DEEP), disc(x, -6, 2, BRASS)] for x in (-26, 26)]]


@props.still(80, 90)
def rotor_rack() -> Art:
    return [line('M0-2V-86M-20-2H20', DEEP, 4),
            [at(0, -22 - 14 * i, rotor(PRIMER, 1.1), turn=7 * wave(i * 0.4)) for i in range(5)]]


@props.still(90, 84)
def lockers() -> Art:
    return [[cabinet(x, -84, 29, 84), line(f'M{x + 7}-72h13m-13 5h13m-13 5h13', DEEP, 1.5),
             disc(x + 20, -42, 2, BRASS)] for x in (-44, -15, 14)]


@props.still(140, 170)
def lift_gate() -> Art:
    doorway = rect(-46, -112, 92, 112, downward('#b8a06c', '#5c6450'))
    return [path('M-32-124a32 32 0 0 1 64 0z', BRASS), path('M-27-126a27 26 0 0 1 54 0z', CREAM),
            [at(0, -126, line('M19 0h5', DEEP, 1.4), turn=-15 - 25 * i) for i in range(7)],
            line('M0-127 13-143', DEEP, 2), cabinet(-58, -124, 118, 127), doorway,
            clipped(doorway, line(''.join(f'M{x} 0l56-112M{x} -112l56 112'
                                          for x in range(-102, 50, 14)), DEEP, 1.5))]


@props.still(280, 280)
def winding_wheel() -> Art:
    return at(0, -140, cog(139, 44, 8, '#68405c', '#b07c58'))


@props.still(190, 50)
def buried_tube() -> Art:
    """A pneumatic tube that carries shells between the floors."""
    return [rect(-88, -41, 176, 32, BURIED, 8), rect(-80, -37, 160, 24, '#202044', 4),
            [at(x, -24, dummy(Stage.SHELL, '#505890', 0.6), 0.48, x * 3) for x in (-54, -4, 20)],
            line('M-74-34H74', '#585c98', 1.4),
            [rect(x, -45, 9, 40, '#484c84', 3) for x in (-92, 42, 83)]]


@props.still(100, 80)
def buried_gearbox() -> Art:
    return [rect(-48, -78, 96, 76, BURIED, 12), rect(-43, -73, 86, 66, '#1c1c40', 9),
            at(-13, -42, cog(28, 10, 4, '#444880', BURIED)),
            at(24, -26, cog(17, 7, 3, '#6c5860', BURIED))]


@props.still(60, 50)
def buried_vent() -> Art:
    return [rect(-28, -46, 56, 42, BURIED, 6),
            line('M-18-36h36m-36 7.5h36m-36 7.5h36m-36 7.5h36', '#1c1c40', 3.5)]


@props.still(150, 110)
def buried_windows() -> Art:
    """Too small and dim to be taken for a way in."""
    for x, light in (-48, '#7c5858'), (0, '#a87858'), (48, '#584868'):
        pane = f'M{x - 17}-14V-82a17 17 0 0 1 34 0V-14z'
        yield [line(pane, BURIED, 8), path(pane, light),
               line(f'M{x}-14V-99M{x - 17}-76h34M{x - 17}-45h34', '#24244c', 2.5)]
    yield rect(-73, -11, 146, 6, BURIED, 2)
