"""What breaks up the earth and the caves of the hills, and some landmarks for them."""
from random import Random

from .output import Props
from .parts import FLAGS, IRON, LAMP, WOOD, beam, cog, darker, lantern, lighter
from .svg import (Art, across, at, clipped, disc, downward, faded, glow, line, masked, oval, path,
                  polar, rect, ring, through, wave)

props = Props('earth_props')
# Those of hills.svg.
EARTH = '#70443c'
CAVE = '#433244'
BONE = '#b8967c'


def stone(rng: Random, x: float, y: float, size: float, colour: str) -> str:
    points = [polar(size * rng.uniform(0.8, 1.1), 51 * i + rng.uniform(-12, 12)) for i in range(7)]
    shape = through((dx, dy * 0.72) for dx, dy in points) + 'z'
    return at(x, y, [at(0, 2, line(shape, darker(EARTH), 4, 0.6)), path(shape, colour),
                     clipped(path(shape, ''), [
                         oval(-size * 0.3, -size * 0.5, size * 0.8, size * 0.4,
                              lighter(colour, 0.13)),
                         oval(size * 0.4, size * 0.7, size, size * 0.4, darker(colour, 0.18))])])


def seams(seed: int, half: int, colours: tuple[str, ...], thick: float) -> Art:
    """Bands that thin to nothing at both ends."""
    rng = Random(seed)

    def edge(level: float, reach: float) -> list[tuple[float, float]]:
        shares = [n / 30 for n in range(-30, 31)]
        return [(share * reach, -thick * (len(colours) / 2 + 0.7) +
                 thick * 0.5 * wave(share * 0.6 + seed / 3) + 0.9 * wave(share * 4 + level / 3) +
                 level * thick * (1 - abs(share) ** 3)) for share in shares]

    for i, colour in enumerate(colours):
        level = i - len(colours) / 2
        top = edge(level, half - 2)
        yield path(through(top + edge(level + 1.1, half - 2)[::-1]), colour)
        yield [oval(x, y + thick / 2, rng.uniform(1.5, 4), 1.4, lighter(colour, 0.12))
               for x, y in rng.sample(top[8:-8], 7)]


@props.still(320, 56)
def strata_1() -> Art:
    return seams(1, 160, ('#80503e', '#8e5e46', '#623a38', '#7a4a3e'), 10)


@props.still(200, 40)
def strata_2() -> Art:
    return seams(2, 100, ('#603a3a', '#7c5850', '#684444'), 9)


@props.still(90, 56)
def buried_stones() -> Art:
    rng = Random(3)
    return [stone(rng, x, y, size, '#826460')
            for x, y, size in ((-12, -30, 25), (24, -18, 14), (27, -42, 8), (-34, -11, 7))]


@props.still(44, 32)
def buried_stone() -> Art:
    return stone(Random(4), 0, -17, 16, '#86604e')


def root(rng: Random, x: float, y: float, heading: float, width: float, colour: str) -> Art:
    dx, dy = polar(7 + width * 1.6, heading)
    yield line(f'M{x} {y}l{dx} {dy}', colour, width)
    if width > 1:
        yield root(rng, x + dx, y + dy, heading + rng.uniform(-24, 24), width * 0.74, colour)
        if rng.random() < 0.7:
            yield root(rng, x + dx, y + dy, heading + rng.choice((-48, 48)), width * 0.5, colour)


@props.still(110, 76)
def roots() -> Art:
    rng = Random(5)
    fade = rect(-55, -76, 110, 76, downward((0, '#000000', 1), (0.3, '#ffffff', 1)))
    return masked(fade, [root(rng, x, -76, heading, width, '#94644a')
                         for x, heading, width in ((-22, 96, 3.4), (0, 84, 5), (26, 78, 2.8))])


@props.still(56, 56)
def ammonite() -> Art:
    yield disc(0, -28, 27, darker(EARTH, 0.15))
    for n in range(44):
        radius = 1.6 * 1.056 ** n
        x, y = polar(radius, n * 21)
        yield [disc(x - 2, y - 27, radius * 0.46 + 0.6, '#86604e'),
               disc(x - 2, y - 27, radius * 0.46, BONE if n % 2 else darker(BONE, 0.1))]


@props.still(170, 64)
def skeleton() -> Art:
    spine = [(-40 + n * 8, -40 + 7 * wave(n / 15 + 0.5) + n * 0.5) for n in range(16)]
    yield oval(0, -32, 84, 30, darker(EARTH, 0.12))
    yield [line(f'M{x} {y}q8 10 1 {24 - abs(n - 2) * 3}', BONE, 2.2)
           for n, (x, y) in enumerate(spine[1:8])]
    yield [[oval(x, y, 3.4, 3.6 - n * 0.14, BONE), line(f'M{x} {y}l2-{8 - n * 0.4}', BONE, 1.4)]
           for n, (x, y) in enumerate(spine)]
    yield [path('M-43-42Q-50-54-62-47L-80-40V-34H-75l2 4 2-4 3 4 2-4 3 4 2-4H-56L-76-24-52-26z',
                BONE),
           disc(-55, -43, 3.4, darker(EARTH))]


@props.still(100, 72)
def buried_gears() -> Art:
    return faded(0.75, [at(-14, -36, cog(34, 10, 5, '#94684c', '#6c6464'), turn=10),
                        at(30, -24, cog(26, 8, 4, '#6c7c70', '#6c6464'), 0.72)])


def shard(x: float, y: float, length: float, turn: float, colour: str) -> str:
    half = length * 0.17
    return at(x, y,
              [path(f'M{-half} 0V{-length * 0.75}L0 {-length} {half} {-length * 0.75}V0z', colour),
               path(f'M0 0V{-length}L{half} {-length * 0.75}V0z', lighter(colour, 0.45))],
              turn=turn)


@props.still(56, 48)
def geode() -> Art:
    yield [stone(Random(6), 0, -25, 26, '#826460'), oval(0, -25, 17, 12, '#38284c')]
    for degrees in range(0, 360, 36):
        x, y = polar(1, degrees)
        yield shard(x * 17, y * 12 - 25, 9, degrees - 90, '#8870c0')


@props.still(140, 100)
def glowing_crystals() -> Art:
    yield glow(0, -30, 70, '#58c8d8', 0.5)
    yield [shard(x, 2, length, turn, '#4ca0c0') for x, length, turn in
           ((-12, 30, -34), (12, 34, 28), (-4, 50, -9), (6, 24, 10), (22, 15, 50))]


@props.still(110, 110)
def crystal_vein() -> Art:
    yield [glow(0, -55, 55, '#9878f0', 0.42),
           line('M-38-36-18-52 2-52 20-66 38-70', darker(CAVE), 4)]
    yield [shard(x, y, length, turn, '#7c64c0') for x, y, length, turn in
           ((-18, -50, 15, -40), (-6, -51, 24, -12), (4, -52, 17, 24), (20, -65, 11, -20),
            (-2, -52, 12, 170))]


def spires(colour: str) -> Art:
    """They hang from y=0, and are blunt, so that they are not taken for spikes."""
    for x, half, length in (-30, 13, 42), (26, 15, 56), (-4, 18, 84), (44, 7, 24):
        shape = f'M{x - half} 0Q{x - 4} {length * 0.4} {x - 3} {length}q3 5 6 0' \
                f'Q{x + 4} {length * 0.4} {x + half} 0z'
        yield [path(shape, across(lighter(colour, 0.12), colour, darker(colour))),
               clipped(path(shape, ''), [line(f'M{x - 20} {y}q20 7 40 0', darker(colour), 1, 0.5)
                                         for y in range(8, length, 13)])]


@props.still(110, 90)
def stalactites() -> Art:
    return at(0, -90, spires('#665068'))


@props.still(110, 90)
def stalagmites() -> Art:
    return at(0, 0, spires('#564258'), turn=180)


@props.still(190, 130)
def cave_hollow() -> Art:
    """A gap in the wall, and a deeper cave beyond it."""
    gap = 'M-90-52-76-96-40-118 6-126 56-112 88-76 84-34 50-10-6-4-62-16z'
    yield [at(0, 2, path(gap, '#58445a')), path(gap, downward('#241c38', '#2c3050', '#346078'))]
    yield clipped(path(gap, ''), [
        glow(10, -24, 70, '#58c8d8', 0.4, 0.6), at(30, -124, spires('#2c2844'), 0.8),
        at(-44, -120, spires('#342a44'), 0.7), at(-30, 0, spires('#2c3450'), 0.7, 180),
        at(54, -4, spires('#2c3450'), 0.5, 180),
        [disc(x, y, 1, '#a8f4ff', 0.7) for x, y in ((0, -50), (44, -62), (-56, -56), (18, -34))]])


@props.still(120, 60)
def cave_rocks() -> Art:
    for x, y, width in (-56, -56, 62), (10, -50, 44), (-36, -32, 70), (-58, -18, 26):
        shape = f'M{x} {y + 5}l7-5h{width - 14}l7 6-3 12-9 3H{x + 5}z'
        yield [at(0, 2, path(shape, darker(CAVE, 0.35))), path(shape, '#4c3a4e'),
               line(f'M{x + 8} {y + 1}h{width - 20}', '#5c485c', 1.5)]


@props.moving(120, 240, 6, 70)
def waterfall(phase: float) -> Art:
    """The water repeats down its length, so several stack."""
    rng = Random(7)
    yield rect(-42, -240, 84, 240, across((0, '#a8e0f0', 0.3), (0.12, '#8cd0ec', 0.85),
                                          (0.6, '#68b4e0', 0.85), (0.9, '#a8e0f0', 0.85),
                                          (1, '#a8e0f0', 0.3)))
    for x in range(-36, 38, 6):
        start, length, width = rng.uniform(0, 80), rng.uniform(20, 52), rng.uniform(1.2, 3.6)
        yield [rect(x, y + (start + 80 * phase) % 80, width, length, '#f0fcff', 2, 0.6)
               for y in range(-400, 0, 80)]


@props.moving(150, 60, 6, 70)
def waterfall_foam(phase: float) -> Art:
    yield glow(0, -20, 75, '#f0fcff', 0.6, 0.5)
    for n in range(11):
        x, age = (n - 5) * 10, (phase + n * 0.37) % 1
        yield [disc(x, -8 - 3 * wave(age), 14 - abs(x) * 0.12 + 2 * wave(age), '#f0fcff', 0.9),
               disc(x * (1 + 0.3 * age), -20 - 30 * age, 3 * (1 - age) + 0.3, '#ffffff', 0.8)]


@props.still(40, 70)
def bridge_post() -> Art:
    return [line('M0-48-18 0', '#d8bc8c', 1.6), beam((0, 0), (0, -60), 10),
            oval(0, -60, 5, 2, '#d6ad7c'),
            line('M-5-51H5M-5-47H5M-5-43H5', '#d8bc8c', 2.6)]


@props.still(160, 56)
def bridge_ropes() -> Art:
    yield line('M-80-48Q0-8 80-48', '#d8bc8c', 2.2)
    yield [line(f'M{x} {-28 - x * x / 320}V0', '#b89c74', 1.2) for x in range(-64, 65, 16)]


@props.still(260, 170)
def station_halt() -> Art:
    green = '#4c8c7c'
    yield [rect(-96, -100, 124, 100, '#f0e0bc'), rect(-96, -34, 124, 34, green),
           line(''.join(f'M{x}-99V0' for x in range(-88, 28, 9)), '#8c7460', 0.7, 0.4),
           rect(-96, -100, 124, 18, '#584058', 0, 0.25), rect(-97, -36, 126, 3, lighter(green)),
           rect(-18, -72, 32, 72, darker(green), 3), rect(-13, -66, 22, 26, '#b4dce0', 2),
           disc(8, -32, 1.8, LAMP), rect(-82, -74, 46, 34, green, 3),
           rect(-78, -70, 38, 26, LAMP, 2),
           line('M-59-70v26M-78-57h38', green, 2), rect(-85, -41, 52, 7, WOOD, 2),
           [disc(x, -43, 3.2, FLAGS[x % 2]) for x in range(-80, -36, 7)],
           line('M106 0V-100M106-78 88-100', green, 4), rect(-74, -156, 14, 30, '#b8705c'),
           path('M-112-100-92-138H104L124-100z', '#c86c54'),
           line('M-104-112H116M-98-125H110', '#a05044', 1.2),
           [path(f'M{x}-101h10v8l-5 5-5-5z', '#fff4dc') for x in range(-110, 120, 10)],
           path('M-22-112V-140L6-164 34-140V-112z', '#f0e0bc'),
           line('M-27-137 6-165 39-137', green, 4),
           disc(6, -132, 14, green), disc(6, -132, 11, '#fffaf0'), line('M6-140v8l5 3', IRON, 1.6),
           line('M44 0v-16h48V0M42-24H94M42-31H94M48-31v14M88-31v14', WOOD, 3.4)]
    yield at(68, -66,
             [line('M-16-10V-24M16-10V-24', IRON), rect(-26, -12, 52, 26, darker(green), 4),
              path('M-17 6V-7H-7v5H8V-8h5v6h3V6z', '#fff4dc'),
              [disc(x, 8, 3, '#fff4dc') for x in (-11, 0, 11)]])
    yield lantern(-108, -74, 22)


@props.moving(110, 200, 2, 1200)
def railway_signal(phase: float) -> Art:
    light = '#8cf0a0' if phase else '#ff9a6a'
    yield [line('M16 0 6-150M24 0 14-150', IRON, 1.2),
           line(''.join(f'M{16 - n * 0.8} {-n * 12}h8' for n in range(13)), IRON, 1.2),
           rect(-4, -180, 8, 180, '#f0e8dc'), rect(1, -180, 3, 180, '#b8b0b8'),
           rect(-5, -30, 10, 30, IRON), path('M-6-180 0-197 6-180z', '#c85448'),
           at(0, -160, [rect(-50, -6, 54, 12, '#d85848', 1), rect(-40, -6, 7, 12, '#fff4dc')],
              turn=70 * phase),
           glow(12, -158, 24, light, 0.7), disc(12, -158, 5, light), ring(12, -158, 6, IRON, 2.4)]
