"""What the night flight passes: buoys, balloons, rooftops and searchlights."""
from random import Random

from .landscape import cloud
from .output import Props
from .parts import LAMP, darker, lantern, lighter, masonry, ribbon
from .svg import (Art, across, at, blurred, clipped, disc, downward, faded, glow, inked, line,
                  masked, outward, oval, path, rect, ring, wave)

props = Props('night_props')
STONE = '#46508e'
SLATE = '#2c3470'
MOONLIT = '#93a8e4'


@props.moving(80, 120, 6, 200)
def sky_buoy(phase: float) -> Art:
    bag = 'M0-108C30-108 28-76 7-62H-7C-28-76-30-108 0-108z'
    yield at(0, 2 * wave(phase), [
        path(bag, '#4a7ca8'),
        clipped(path(bag, ''), [oval(0, -86, 14, 26, '#b4c0dc'), oval(0, -86, 6, 26, '#4a7ca8'),
                                ring(-9, -92, 34, SLATE, 16, 0.45), glow(0, -60, 26, LAMP, 0.8)]),
        line('M-7-62 0-50 7-62M0-108v-6', MOONLIT, 1), rect(-8, -64, 16, 3, '#a88860', 1),
        at(0, -50, [line('M0 20v14', MOONLIT, 0.8), path('M0 32l3 6-3 5-3-5z', '#4a7ca8'),
                    lantern(0, 11, 36)], turn=5 * wave(phase + 0.25))])


@props.still(180, 280)
def barrage_balloon() -> Art:
    bag = 'M-84-236C-84-280-10-278 72-240V-232C-10-194-84-192-84-236z'
    yield rect(-25.6, -170, 1.2, 170, downward((0, MOONLIT, 0.8), (1, MOONLIT, 0)))
    yield line('M-62-208-25-170-36-204M-8-206-25-170 18-214', MOONLIT, 0.8, 0.8)
    yield path('M34-250Q62-286 82-270Q88-254 70-238zM34-222Q62-186 82-202Q88-218 70-234z', STONE)
    yield path(bag, downward('#8ea2dc', '#56649f', '#343c7c'))
    yield clipped(path(bag, ''), [
        [line(f'M{x}-275q-13 39 0 78', SLATE, 1, 0.45) for x in range(-60, 60, 20)],
        line('M-4-275q-13 39 0 78', '#70467e', 14, 0.8), line('M-84-236H72', SLATE, 1, 0.4),
        line('M-72-251Q-50-268-12-261', '#c8d6fa', 2.5, 0.7)])
    yield [path('M40-236Q66-248 86-238Q66-226 40-236z', '#6a78b4'), lantern(-25, -162, 26)]


def window(x: float, y: float, width: float, height: float) -> Art:
    half = width / 2
    return at(x, y, [glow(0, -height / 2, height, '#ffb060', 0.35),
                     path(f'M{-half} 0V{half - height}a{half} {half} 0 0 1 {width} 0V0z', LAMP),
                     line(f'M0 0V{-height}M{-half} {-height / 2}h{width}', SLATE, 1.2),
                     rect(-half - 2, 0, width + 4, 2, MOONLIT)])


def wall(seed: int, half: float, height: float, colour: str = STONE) -> Art:
    """Lit from the left, by the moon."""
    shape = rect(-half, -height, 2 * half, height, colour)
    return [shape, clipped(shape, masonry(Random(seed), -half, -height, 2 * half, height, colour)),
            rect(-half, -height, 2 * half, height,
                 across((0, MOONLIT, 0.45), (0.25, MOONLIT, 0), (0.6, SLATE, 0), (1, SLATE, 0.7)))]


def roof(d: str, top: int, bottom: int) -> Art:
    return [path(d, across('#6c82c4', SLATE, darker(SLATE))),
            clipped(path(d, ''), line(''.join(f'M-60 {y}q60 7 120 0' for y in
                                              range(top, bottom, 8)), darker(SLATE), 0.8, 0.5))]


@props.still(100, 300)
def church_spire() -> Art:
    yield wall(1, 30, 140)
    yield roof('M-33-138Q-14-170 0-274Q14-170 33-138z', -270, -138)
    yield [path(f'M{x - 5}-136v-12l5-20 5 20v12z', colour)
           for x, colour in ((-29, '#6c82c4'), (29, SLATE))]
    yield [line('M0-272v-22M-7-281H7', MOONLIT, 1.2),
           path('M-9-296l5 2h6l2-5 4 3-3 7H-5z', MOONLIT), window(0, -160, 6, 13)]
    yield [rect(-33, y, 66, 4, '#6674b0') for y in (-139, -84)]
    yield at(0, -110, [glow(0, 0, 38, '#ffb060', 0.4), disc(0, 0, 17, SLATE), disc(0, 0, 14, LAMP),
                       [at(0, 0, line('M10 0h2', SLATE), turn=30 * i) for i in range(12)],
                       line('M-4-6 0 0V-10', SLATE, 1.6)])
    yield [window(x, -36, 11, 32) for x in (-11, 11)]


@props.still(130, 220)
def tower_top() -> Art:
    yield [wall(2, 34, 100), at(0, -84, wall(3, 43, 42))]
    yield [path(f'M{x - 4}-84h8l-4 11z', SLATE) for x in range(-36, 37, 12)]
    yield roof('M-52-124Q-20-146 0-196Q20-146 52-124Q0-116-52-124z', -194, -120)
    yield [line('M0-194v-22', MOONLIT, 1.2), at(0, -211, ribbon(34, 9, 0.2, '#a8688c', 3))]
    yield [window(x, -93, 9, 18) for x in (-24, 0, 24)] + [window(-6, -30, 11, 24)]


@props.moving(160, 280, 6, 160)
def chimney_stack(phase: float) -> Art:
    for n in range(7):
        age = (n + phase) / 7
        yield disc(30 - 82 * age ** 1.5, -192 - 62 * age, 8 + 16 * age,
                   '#b8687c' if age < 0.2 else '#7a6498', 0.6 * (1 - age))
    body = 'M8 0 17-184H43L52 0z'
    brick = '#64406e'
    yield [glow(30, -192, 34, '#ff8a4a', 0.7), path(body, brick)]
    yield clipped(path(body, ''), [
        masonry(Random(4), 0, -184, 60, 184, brick, 10),
        [rect(0, y, 60, 4, SLATE) for y in (-150, -100, -50)],
        rect(8, -184, 44, 184, across((0, MOONLIT, 0.4), (0.4, SLATE, 0.2), (1, '#f0604c', 0.45)))])
    yield [path('M15-180 12-192H48L45-180z', lighter(brick, 0.1)), oval(30, -192, 16, 2, '#ffb05c')]


@props.still(160, 60)
def rooftops() -> Art:
    for x, tall in (-50, 24), (46, 20), (-2, 30):
        yield at(x, 0, [wall(tall, 22, tall), rect(9, -tall - 24, 7, 20, STONE),
                        roof(f'M-28 {-tall}L0 {-tall - 27} 28 {-tall}z', -60, -tall),
                        window(-9, -6, 7, 12), window(9, -6, 7, 12)])


@props.still(720, 720)
def searchlight() -> Art:
    """The lamp is at its centre, so that `spin` sweeps the beams round it."""
    light = [path(f'M0 0 {-wide}-360H{wide}zM0 0 {-wide} 360H{wide}z', '#cfe4ff', 0.13)
             for wide in (44, 32, 16)]
    return at(0, -360, masked(disc(0, 0, 360, outward('#ffffff', '#bbbbbb', '#000000')),
                              at(0, 0, light, turn=20)))


@props.still(220, 440)
def light_beam() -> Art:
    fade = downward((0, '#cfe4ff', 0), (1, '#e6f2ff', 0.22))
    return [path(f'M-92 0 {60 - wide}-440H{60 + wide}L-86 0z', fade) for wide in (48, 34, 16)]


@props.still(320, 70)
def cloud_wisp() -> Art:
    return faded(0.4, blurred(5, 1.6, [
        cloud(Random(5), -20, -22, 150, ('#e6eeff', '#b4c4f0', '#93a8e4')),
        oval(0, -22, 140, 6, '#b4c4f0'), oval(50, -11, 90, 3, '#cfdcff')]))


# These stand over `unseen` blocks, so they fill whole cells and have the outline of what is solid.

def solid(seed: int, left: float, top: float, width: float, height: float, colour: str) -> Art:
    shape = rect(left, top, width, height, colour)
    return [shape, clipped(shape, masonry(Random(seed), left, top, width, height, colour)),
            rect(left, top, width, height,
                 across((0, '#ffffff', 0.3), (0.3, '#ffffff', 0), (0.6, SLATE, 0),
                        (1, SLATE, 0.5))),
            inked(rect(left, top, width, height, 'none'))]


def tiled_roof(d: str, top: int, bottom: int) -> Art:
    rows = ''.join(f'M{x + y % 20 / 2} {y}q5 7 10 0' for y in range(top, bottom, 10)
                   for x in range(-90, 90, 10))
    return [path(d, across('#f08a6c', '#c8504c', '#8c3450')),
            clipped(path(d, ''), line(rows, '#6c2848', 1, 0.6)), inked(path(d, 'none'))]


@props.still(130, 300)
def steeple() -> Art:
    """Three cells by five, under a spire of one by two."""
    yield solid(5, -59, -196, 118, 200, '#b8b0c8')
    yield tiled_roof('M-26-200Q-14-230 0-290Q14-230 26-200z', -290, -200)
    yield inked([rect(-62, y, 124, 9, '#e0dcec', 2) for y in (-202, -112)], 2)
    yield at(0, -153, [glow(0, 0, 54, '#ffb060', 0.5), inked(disc(0, 0, 28, '#fff0b8'), 2),
                       [at(0, 0, line('M21 0h4', SLATE, 2), turn=30 * i) for i in range(12)],
                       line('M-7-11 0 0V-20', SLATE, 3)])
    yield [window(x, -34, 20, 54) for x in (-24, 24)]


@props.still(170, 170)
def town_house() -> Art:
    """Four cells by three, under a ridge of two by one."""
    yield [rect(-78, -100, 156, 104, '#e4d4c0'), rect(30, -100, 48, 104, SLATE, 0, 0.2),
           line('M-78-50H78M-26-100V0M26-100V0M-26-50 26-100M-26-100 26-50', '#6c4850', 4),
           inked(rect(-78, -100, 156, 104, 'none'))]
    yield [window(x, y, 18, 28) for x in (-52, 52) for y in (-58, -12)]
    yield inked(path('M-12 2V-26a12 12 0 0 1 24 0V2z', '#8c5848'), 2)
    yield tiled_roof('M-83-96-76-120-40-160H40L76-120 83-96z', -160, -96)
    yield window(0, -114, 14, 22)


@props.still(240, 110)
def blimp() -> Art:
    """Five cells by two."""
    bag = 'M-104-46C-104-100 40-100 104-52V-40C40 8-104 8-104-46z'
    yield inked(path('M52-70Q80-104 104-92Q110-70 96-50zM52-22Q80 4 104-4Q110-24 96-42z',
                     '#b4337c'))
    yield path(bag, downward('#f4f0ff', '#c0bce0', '#7c78ac'))
    yield clipped(path(bag, ''), [
        [line(f'M{x}-92q-16 46 0 92', SLATE, 1.2, 0.4) for x in range(-70, 90, 26)],
        line('M-5-92q-16 46 0 92', '#e8488c', 24), disc(-108, -46, 20, '#e8ad45'),
        line('M-82-66Q-56-82-28-79', '#ffffff', 3, 0.8)])
    yield inked([path(bag, 'none'), rect(-9, -10, 18, 8, '#e8ad45', 3)])


@props.still(100, 410)
def smokestack() -> Art:
    """Two cells by ten. Sink it for a shorter one."""
    yield solid(6, -36, -384, 72, 390, '#b85c50')
    yield inked([rect(-39, y, 78, 9, '#585070', 2) for y in (-300, -200, -100)], 2)
    yield [rect(-35, y, 70, 16, '#f0e0d0', 0, 0.85) for y in (-368, -336)]
    yield inked(rect(-41, -400, 82, 20, '#585070', 3))
    yield rect(-34, -397, 68, 4, '#ffb05c', 2)


@props.still(100, 410)
def hanging_pipe() -> Art:
    """Two cells by ten. Raise it for a shorter one."""
    yield inked(rect(-35, -414, 70, 396, across('#b8c4e0', '#7884ac', '#484c78')))
    yield rect(-25, -410, 6, 390, '#ffffff', 0, 0.35)
    for y in -330, -230, -130:
        yield [inked(rect(-40, y, 80, 13, '#c88848', 3), 2),
               [disc(x, y + 6.5, 2, SLATE) for x in range(-30, 31, 15)]]
    mouth = rect(-41, -30, 82, 28, '#ffd23e', 3)
    yield [mouth, clipped(mouth, [line(f'M{x} 2l22-36', '#2e2647', 9) for x in range(-66, 50, 24)]),
           inked(rect(-41, -30, 82, 28, 'none', 3))]


@props.still(10, 200)
def mooring_cable() -> Art:
    return inked(rect(-2, -204, 4, 208, '#c8c4e0'), 1.5)


@props.still(340, 120)
def moonlit_cloud() -> Art:
    return [oval(0, -26, 160, 22, '#8fa4e0'),
            cloud(Random(8), 0, -24, 270, ('#f0f4ff', '#bccaf4', '#8fa4e0'))]
