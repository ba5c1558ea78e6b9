"""The scrap yard and the stamping hall. Nothing is outlined, since nothing can be touched."""
from random import Random

from ..output import Props
from ..parts import cog, sail
from ..svg import (INK, Art, at, clipped, disc, downward, inked, line, mirrored, oval, path, rect,
                   ring, wave)
from .shop_machines import (duct, pendant, press_frame, press_works, scrap_heap, vault,
                            wrecked_mill)
from .shop_parts import (chain, dial, hook, lit, pipe, rivets, rounded, shaded, shafts, steam,
                         truss,
                         wheel)

props = Props('stamping_props')
PAINT = '#5c7c80'
IRON = '#686078'
BRASS = '#b08c5c'
WOOD = '#8c644c'
CLOTH = '#d4c0a4'
STONE = '#a4948c'
TIN = '#9c9cac'
BURIED = '#5c5470'
FOREGROUND = '#261c30'


def shell(x: float, y: float, colour: str, turn: float = 0) -> str:
    """Half a heliboy, as it leaves the press."""
    return at(x, y, [disc(0, 0, 12, shaded(colour)), disc(-1, -1, 10.6, colour),
                     line('M-8-3a8 8 0 0 1 5-5', lit(colour, 0.4), 1.6),
                     [oval(side, -1, 2.2, 3, shaded(colour, 0.5)) for side in (-2, 5)],
                     line('M-2 6h7', shaded(colour, 0.5), 1.5)], turn=turn)


@props.still(270, 250)
def mill_wreck() -> Art:
    return [at(-14, -8, wrecked_mill(STONE, WOOD, CLOTH), 1.5, -8),
            scrap_heap(Random(3), 250, 42, IRON, WOOD, CLOTH)]


@props.still(200, 110)
def sail_heap() -> Art:
    return scrap_heap(Random(8), 190, 56, IRON, WOOD, CLOTH)


@props.still(220, 280)
def yard_crane() -> Art:
    yield [truss((-60, -26), (-60, -250), 22, PAINT), truss((-96, -206), (84, -254), 15, PAINT),
           line('M-96-210-60-274 80-258M-60-274v24', shaded(PAINT), 2),
           rect(-106, -212, 28, 30, rounded(IRON), 3), at(80, -252, wheel(11, 4, IRON)),
           path('M-98 0l14-34h48l14 34z', rounded(PAINT)),
           rect(-80, -96, 44, 44, rounded(PAINT), 7),
           rect(-62, -88, 20, 18, '#e8d8b0', 3), at(-60, -30, wheel(17, 5, BRASS))]
    yield [chain(66, -246, -170, IRON), at(20, -118, sail(92, True, WOOD, CLOTH), turn=-20),
           hook(66, -170, IRON, 0.8)]


@props.moving(130, 190, 6, 120)
def drop_press(phase: float) -> Art:
    return at(0, 0, [press_frame(PAINT, BRASS), press_works(phase, PAINT, BRASS)], 0.82)


@props.still(90, 70)
def shell_bin() -> Art:
    yield [shell(x, y, TIN, x * 3)
           for x, y in ((-10, -54), (12, -52), (-24, -40), (0, -40), (24, -40))]
    yield [path('M-42-38H42L35-9H-35z', rounded(PAINT)), rect(-44, -40, 88, 5, lit(PAINT), 2),
           rivets([(x, -29) for x in range(-30, 31, 12)], PAINT, 1.2),
           [at(x, -9, wheel(9, 4, IRON)) for x in (-22, 22)]]


@props.still(80, 70)
def punched_sheets() -> Art:
    for x, turn, tone in (-26, -10, IRON), (-24, 9, lit(IRON)):
        yield at(x, 0, [rect(0, -62, 50, 62, tone, 2),
                        [[disc(a, b, 9.5, lit(tone, 0.3)),
                          disc(a - 0.5, b - 0.8, 9, shaded(tone, 0.4))]
                         for a in (14, 36) for b in (-46, -20)]], turn=turn)


@props.still(80, 50)
def old_millstones() -> Art:
    yield [rect(-6, y, 44, 11, rounded(STONE), 3) for y in (-11, -22.5)]
    yield at(-14, -23, [disc(2, 0, 23, shaded(STONE)), disc(0, 0, 23, STONE),
                        [at(0, 0, line('M7 2l14 3M8 7l10 6', shaded(STONE), 1), turn=turn)
                         for turn in range(0, 360, 45)], rect(-4, -4, 8, 8, shaded(STONE, 0.55))])


@props.still(60, 26)
def swarf() -> Art:
    return [at(10, -4, cog(30, 10, 4, BRASS, IRON), 0.55), shell(-10, -7, TIN, -50),
            line('M-28-1q3-10 6-3t5-2M20-1q6-9 8-2', TIN, 1.2)]


@props.still(130, 160)
def shop_lamp() -> Art:
    return pendant(44, 160, PAINT, '#ffe4a8')


@props.moving(110, 80, 4, 70)
def line_shaft(phase: float) -> Art:
    yield [line('M-48-80-26-36-6-80M18-80 34-50 48-80', IRON, 4),
           line('M-22-61 36-64M-19-12 38-37', shaded(WOOD), 2.5)]
    yield [at(x, y, wheel(size, 5, PAINT, BRASS), turn=72 * phase)
           for x, y, size in ((-26, -36, 25), (34, -50, 13))]


@props.still(50, 110)
def hung_shells() -> Art:
    return [chain(-10, -110, -60, IRON, 6), chain(10, -110, -26, IRON, 6), shell(-10, -52, TIN, 20),
            shell(10, -18, TIN, -15)]


@props.moving(90, 90, 6, 140)
def works_clock(phase: float) -> Art:
    return [disc(3, -42, 41, shaded(IRON, 0.5), 0.3), ring(0, -45, 38, IRON, 7),
            dial(0, -45, 34, BRASS, '#c8b498', -130),
            at(0, -45, line('M0 4V-24', shaded(IRON), 1.6), turn=10 * wave(phase) + 40)]


@props.still(110, 80)
def blueprint() -> Art:
    ink = '#94a4b8'
    return at(0, -40, [
        rect(-46, -31, 96, 66, '#40303c', 0, 0.3), rect(-48, -34, 96, 66, '#566484'),
        line('M-43-29H43V27H-43zM-12-10v-8M-34-19H10M5 0 30-3l5-9v16L5 9M18 17h20M18 21h14', ink,
             1.1),
        ring(-12, 6, 16, ink, 1.3), ring(-19, 3, 3, ink, 1), ring(-9, 3, 3, ink, 1),
        line('M-20 14h13', ink, 1), rivets([(-44, -30), (44, -30)], BRASS)], turn=-2)


@props.still(200, 200)
def sunbeam() -> Art:
    return shafts([(-98, 36), (-90, 12), (-52, 18)], -200, 0, 110,
                  downward((0, '#ffe8b4', 0), (0.1, '#ffe8b4', 0.26), (1, '#ffe8b4', 0)))


@props.still(170, 120)
def cog_cellar() -> Art:
    return vault(136, 100, BURIED, '#d8a068', [at(-20, -24, cog(50, 14, 5, '#6c5454', BURIED)),
                                               at(44, -46, cog(28, 9, 4, '#5c4c58', BURIED))])


@props.still(200, 60)
def buried_drain() -> Art:
    return duct(200, '#5c6474')


@props.still(140, 50)
def buried_sail() -> Art:
    return at(-64, -30, sail(126, True, '#74585c', '#6c647c'), turn=-5)


@props.still(40, 40)
def tie_plate() -> Art:
    return at(0, -20, [[at(0, 0, path('M-5 0 0-18 5 0z', rounded('#746478')), turn=turn)
                        for turn in range(0, 360, 72)], rivets([(0, 0)], BURIED, 4)])


@props.still(70, 70)
def culvert() -> Art:
    return at(0, -35, [disc(0, 0, 34, shaded(BURIED, 0.6)),
                       [at(0, 0, rect(22, -5, 10, 10, lit(BURIED, turn % 48 / 400), 1.5), turn=turn)
                        for turn in range(0, 360, 24)],
                       clipped(disc(0, 0, 21), [rect(-21, 9, 42, 14, '#405c68'), line(
                           'M-12-21v42M-4-21v42M4-21v42M12-21v42', BURIED, 2)])])


@props.moving(70, 110, 5, 110)
def steam_whistle(phase: float) -> Art:
    return [steam(6, -52, 56, phase, '#fff0e0', 0.6), pipe('M-10 0V-20q0-8 8-8t8-8V-44', 7, PAINT,
                                                           [(-10, -5, 90)]),
            rect(1, -56, 10, 16, rounded(BRASS), 3), dial(-12, -30, 7, BRASS, CLOTH)]


@props.still(280, 130)
def front_scrap() -> Art:
    return [at(-40, -10, sail(130, True, FOREGROUND, FOREGROUND), turn=-118),
            at(40, -8, cog(64, 16, 6, FOREGROUND, FOREGROUND)),
            path('M-140 0l40-24 30 4 34-22 60 20 70-8 46 30z', FOREGROUND)]


@props.still(110, 200)
def front_chains() -> Art:
    return [chain(-26, -204, -70, FOREGROUND, 17), hook(-26, -62, FOREGROUND, 1.5),
            chain(24, -204, -110, FOREGROUND, 17)]


@props.still(328, 680)
def great_stamp() -> Art:
    """A crusher's big brother, to lie over solid cells. So it alone has an outline."""
    steel, plum, yellow = '#8c90a8', '#8c3c74', '#f0b840'
    yield inked([rect(-80, -676, 160, 124, rounded(IRON)), rect(-160, -560, 320, 556, steel, 10)])
    yield [rect(-80, y, 160, 12, rounded(BRASS)) for y in (-660, -600)]
    yield [rect(-160, -552, 16, 540, lit(steel)), rect(140, -552, 20, 540, shaded(steel)),
           rivets([(x, y) for x in (-134, 130) for y in range(-530, -90, 40)], steel, 5),
           [rect(x, -250, 24, 150, shaded(steel), 12) for x in range(-102, 100, 45)]]
    yield [inked(rect(-112, -500, 224, 220, plum, 16)), rect(-104, -492, 208, 14, lit(plum), 7)]
    eye = [inked(path('M18-416L92-446v40q0 26-36 26t-38-36z', '#fff4e8')), disc(40, -402, 13, INK)]
    yield [eye, mirrored(eye), inked(rect(-76, -350, 152, 44, '#fff4e8', 10)),
           line('M-76-328h152' + ''.join(f'M{x}-350v44' for x in range(-50, 51, 25)), INK, 3)]
    for y, height in (-552, 32), (-80, 72):
        band = rect(-160, y, 320, height, yellow)
        yield [band, clipped(band, [path(f'M{x} {y}h28l-{height} {height}h-28z', INK)
                                    for x in range(-160, 240, 56)])]
