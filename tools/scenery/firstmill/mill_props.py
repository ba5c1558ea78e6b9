"""The first mills and their flying pieces. What turns is a prop of its own, to be given `spin`."""
from random import Random

from ..output import Props
from ..parts import beam, cog, lantern
from ..svg import Art, at, disc, faded, glow, line, oval, path, polar, rect, ring
from .ice import SNOW, WINDOW, berg, drift
from .mill_tiles import SLATE
from .mills import Paint, arch, burst_mill, cap, hazy, mill, rubble, sail, sails

props = Props('first_mills_props')
PAINT = Paint('#e8c0a8', '#9084ac', '#605c94', '#443860', '#f0dcc8')
BURIED = hazy(PAINT, SLATE, 0.72)
BLAZE = '#ffb858'


@props.still(120, 220)
def whole_mill() -> Art:
    """`mill_sails` go 1.125 cells higher."""
    return [at(0, 0, mill(PAINT), 1.25), drift(118, 10)]


@props.still(240, 240)
def mill_sails() -> Art:
    return at(0, -120, sails(114, PAINT, 4, (2,)))


@props.still(300, 280)
def bursting_mill() -> Art:
    """`mill_sails` go 2.5625 cells higher."""
    return [at(0, 0, burst_mill(Random(3), PAINT, BLAZE), 1.25), drift(130, 10)]


@props.still(400, 360)
def great_mill() -> Art:
    """The landmark. `great_sails` go 2.625 cells higher."""
    return [at(0, 0, burst_mill(Random(8), PAINT, BLAZE), 1.6), drift(200, 14)]


@props.still(360, 360)
def great_sails() -> Art:
    return at(0, -180, sails(170, PAINT, 6, (1, 4)))


@props.still(140, 110)
def flying_stones() -> Art:
    """Small and without an outline, so that none is taken for a foothold."""
    rng = Random(2)
    return [at(n * 9 - 56 + rng.uniform(-5, 5), -16 - n * 5.6 + rng.uniform(-n, n) * 1.8,
               rubble(13 - n * 0.7, PAINT), turn=rng.randint(-70, 70)) for n in range(14)]


@props.still(110, 110)
def flying_sail() -> Art:
    return at(-48, -62, sail(96, PAINT, True))


@props.still(56, 56)
def flying_cog() -> Art:
    return at(0, -28, cog(27, 10, 4, '#a88478', PAINT.wood))


def millstone_face(paint: Paint) -> Art:
    return [disc(0, 0, 31, paint.shade), disc(0, 0, 28, paint.stone),
            [at(0, 0, line('M7 3 26 8M10 9 22 15', paint.shade, 1.2), turn=turn)
             for turn in range(0, 360, 60)], rect(-5, -5, 10, 10, paint.wood, 1)]


@props.still(64, 64)
def millstone() -> Art:
    return at(0, -32, millstone_face(PAINT))


@props.still(90, 70)
def fallen_cap() -> Art:
    return [at(-8, -6, cap(PAINT), 1.05, 24), drift(88, 15)]


@props.still(90, 90)
def spilt_flour() -> Art:
    """The sack has split, and its flour has never come down."""
    rng = Random(1)
    return [[disc(n * 2 - 18 + rng.uniform(-n, n) * 0.5, -26 - n * 2.2 + rng.uniform(-n, n) * 0.4,
                  rng.uniform(2, 7) * (1 - n / 30), SNOW, 0.6) for n in range(24)],
            path('M-38 0q-6-16 4-28l5 3 4-5 4 5 6-3q9 14 3 28z', '#c8a898'),
            path('M-20 0q5-12 0-25l5-3q9 14 3 28z', '#98809c'), ring(-27, -12, 4, PAINT.shade, 1.4)]


@props.still(100, 40)
def snowy_fence() -> Art:
    return [line('M-44-24 44-21M-44-12 20-10', PAINT.wood, 3), line('M-44-26 44-23', SNOW, 1.8),
            [[rect(x - 2.5, -tall, 5, tall, PAINT.wood, 1), oval(x, -tall, 4.4, 2.6, SNOW)]
             for x, tall in ((-36, 34), (-2, 31), (34, 33))], at(10, 0, drift(70, 7))]


@props.still(60, 50)
def frozen_wheat() -> Art:
    """Still bent by a wind that stopped long ago."""
    for n, x in enumerate(range(-24, 12, 6)):
        tall = 24 + n * 7 % 13
        yield [line(f'M{x} 0q0 {-tall * 0.7} 10 {-tall}', '#b89888', 1.1),
               at(x + 13, -tall - 4, oval(0, 0, 2.2, 6.5, '#f0d8b8'), turn=38)]


@props.still(80, 130)
def frosted_tree() -> Art:
    yield rect(-2.5, -20, 5, 20, PAINT.wood)
    for y, half, tall in (-12, 36, 54), (-40, 28, 48), (-66, 21, 42), (-92, 13, 34):
        bough = f'M0 {y - tall}Q{-half * 0.4} {y - tall * 0.3} {-half} {y}'
        yield [path(f'{bough}q{half} 9 {half * 2} 0Q{half * 0.4} {y - tall * 0.3} 0 {y - tall}',
                    '#385888'),
               path(f'{bough}q{half * 0.4} 0 {half * 0.6}-9q{half * 0.3} 5 {half * 0.5}-5'
                    f'q{half * 0.2} 3 {half * 0.35} 0z', '#c0c8f0')]


@props.still(60, 100)
def hanging_lantern() -> Art:
    return [line('M0-100V-40', PAINT.wood, 1.5), lantern(0, -30, 29, strength=0.8)]


@props.still(120, 70)
def berg_keel() -> Art:
    """For the underside of an island."""
    return at(0, -70, berg(Random(4), 110, 68, ('#9890e8', '#5850c0', '#383090'), '#5850c0'))


@props.still(70, 80)
def lit_window() -> Art:
    return [glow(0, -40, 35, BLAZE, 0.4), arch(0, -18, 28, 44, BURIED.light),
            arch(0, -22, 20, 36, '#c89058'), glow(0, -32, 10, WINDOW, 0.9),
            line('M0-22v-36M-10-40h20', BURIED.wood, 2), rect(-17, -20, 34, 4, BURIED.light, 1)]


@props.still(130, 100)
def buried_gearing() -> Art:
    return [arch(0, -2, 116, 96, '#181448'), faded(0.5, [
        beam((-56, -40), (56, -40), 7, BURIED.light),
        at(-14, -42, cog(36, 12, 4, '#886c68', BURIED.wood)),
        at(30, -26, cog(22, 8, 4, '#886c68', BURIED.wood))]),
        [at(x, y - 40, rect(-4, -5.5, 9, 11, BURIED.stone, 1.5), turn=turn)
         for turn in range(180, 361, 12) for x, y in [polar(55, turn)]]]


@props.still(64, 64)
def buried_millstone() -> Art:
    return at(0, -32, millstone_face(BURIED), 0.8)
