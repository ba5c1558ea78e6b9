"""Machines that are both in a backdrop and props. Each stands on the origin, in a given colour."""
from random import Random

from ..parts import beam, cog, sail
from ..svg import (Art, at, clipped, disc, downward, glow, line, mix, oval, path, polar, rect, ring,
                   through, wave)
from .shop_parts import (arch, bricks, chain, dial, lit, pipe, rivets, rounded, shaded, truss,
                         voussoirs, wheel)


def wrecked_mill(stone: str, wood: str, cloth: str) -> Art:
    """About 150 high and 170 wide."""
    tower = 'M-38 8-24-104l9 7 8-16 10 10 9-8 12 9L38 8z'
    yield [path(tower, rounded(stone)), clipped(path(tower, ''), bricks(
        Random(1), (-44, -112, 84, 120), (12, 7), (shaded(stone, 0.12), lit(stone, 0.1)), 0.3))]
    yield [path(arch(0, -30, 20, 8), shaded(stone, 0.45)),
           path(arch(-3, -72, 10, -56), shaded(stone, 0.45)),
           at(8, -104, path('M-30 0Q-26-26 0-34Q26-26 30 0z', rounded(wood)), turn=20)]
    yield at(14, -106, [[at(0, 0, sail(length, True, wood, cloth), turn=turn)
                         for length, turn in ((82, 38), (78, 142), (56, 228))],
                        beam((0, 0), (18, -22), 5, wood), disc(0, 0, 6, shaded(wood))])


def scrap_heap(rng: Random, width: float, height: float, colour: str, wood: str, cloth: str) -> Art:
    """Sails, cogs and millstones."""
    def top(x: float) -> float:
        return -height * (1 - abs(2 * x / width) ** 1.4)

    for x in -0.2 * width, 0.03 * width, 0.2 * width:
        yield at(x, top(x) + 14, sail(rng.uniform(44, 62), True, wood, cloth),
                 turn=x / width * 130 - rng.uniform(80, 110))
    yield path(through([(-width / 2, 2), *((x, top(x) + rng.uniform(-3, 4)) for x in (
        width * i / 24 for i in range(-11, 12))), (width / 2, 2)]), shaded(colour, 0.2))
    for i in range(int(width * height / 420)):
        x = rng.uniform(-0.38, 0.38) * width
        tone = rng.choice((colour, lit(colour), wood, mix(colour, wood, 0.5)))
        piece = (beam((-17, 0), (17, 0), 5, wood), at(0, 0, cog(28, 10, 4, tone, colour), 0.5),
                 beam((-12, 0), (12, 0), 7, tone),
                 [disc(0, 0, 10, tone), ring(0, 0, 7, shaded(tone, 0.1), 1),
                  rect(-2.5, -2.5, 5, 5, shaded(tone, 0.4))])[i % 4]
        yield at(x, top(x) * rng.random() ** 0.6 + 4, piece, turn=rng.uniform(-60, 60))


def press_frame(iron: str, brass: str) -> Art:
    """230 high. Its ram works in the opening, and its wheel turns about 0,-180."""
    yield [rect(-40, -160, 80, 150, shaded(iron, 0.3)),
           line('M-26-150V-30M26-150V-30', lit(iron), 4)]
    yield path('M-76 0l14-30 8-122q0-52 54-52t54 52l8 122 14 30zM-34-34H34V-124q0-18-18-18h-32'
               'q-18 0-18 18z', rounded(iron))
    yield [rect(-24, -46, 48, 12, lit(iron), 2), rect(-66, -28, 132, 5, shaded(iron), 2),
           rect(-60, -156, 120, 7, brass, 2), dial(48, -96, 9, brass, lit(iron, 0.5)),
           rivets([(x, y) for x in (-46, 46) for y in (-134, -116, -72, -54)], iron, 2),
           rivets([(x, -12) for x in range(-54, 55, 18)], iron, 2)]


def press_works(phase: float, iron: str, brass: str) -> Art:
    drop = 22 - 22 * wave(phase + 0.25)
    yield [rect(-7, -142, 14, drop + 24, rounded(lit(iron))),
           rect(-24, -120 + drop, 48, 30, rounded(iron), 5), rect(-24, -112 + drop, 48, 4, brass)]
    yield at(0, -180, wheel(44, 5, shaded(iron, 0.08), brass), turn=72 * phase)


def ladle(iron: str, heat: str) -> Art:
    """About its trunnions. 90 wide, and 48 below them."""
    yield path('M-42-30H42L35 34Q33 48 18 48H-18Q-33 48-35 34z', rounded(iron))
    yield [rect(-45, -35, 90, 9, lit(iron, 0.08), 3), path('M-42-35h-12l13 14z', lit(iron, 0.08)),
           oval(0, -35, 39, 3, heat), rect(-41, -6, 82, 12, shaded(iron), 2),
           rect(-37, 26, 74, 6, shaded(iron), 2),
           rivets([(x, y) for x in range(-30, 31, 12) for y in (-18, 17)], iron),
           line('M-30-27v9M-22-27v5M20-27v7', mix(heat, iron, 0.5), 3)]


def bail(top: float, iron: str) -> Art:
    """What a ladle hangs by, from `top` down to the origin."""
    return [chain(0, top, -66, iron, 10), path('M-5-56H5L9 0a9 9 0 0 1-18 0z', shaded(iron, 0.1)),
            disc(0, -62, 11, iron), disc(0, -62, 4, shaded(iron)), disc(0, 0, 4, lit(iron))]


def blast_furnace(iron: str, heat: str) -> Art:
    """400 high and 260 wide."""
    yield pipe('M-22-300V-360q0-22 22-22t22 22V-300M0-382v-12q0-14 16-6L104-320q14 10 14 30V0', 17,
               iron, [(-22, -330, 90), (22, -330, 90), (118, -250, 90), (118, -130, 90)])
    yield truss((-130, 0), (-34, -300), 16, iron)
    yield path('M-58 0V-60l-14-50L-42-290l10-16h64l10 16L72-110 58-60V0z', rounded(iron))
    for y in range(-280, -120, 38):
        half = 44 + (y + 290) / 6
        yield [rect(-half, y, half * 2, 5, shaded(iron), 2),
               rivets([(half * i / 4, y + 11) for i in range(-3, 4)], iron, 1.2)]
    yield [pipe(f'M{x * 1.3}-104v24l{-x * 0.3} 20', 7, iron) for x in (-60, -22, 22, 60)]
    yield [pipe('M-84-108H84', 22, iron, [(-50, -108, 0), (0, -108, 0), (50, -108, 0)]),
           glow(0, -22, 70, heat, 0.55), path(arch(0, -46, 40, 0), heat),
           line('M-10-44V0M0-46V0M10-44V0', iron, 3), disc(0, -186, 11, shaded(iron)),
           disc(0, -186, 7, heat), glow(0, -186, 28, heat, 0.4)]


def stove(height: float, iron: str) -> Art:
    yield path(arch(0, -height, 64, 0), rounded(iron))
    yield [rect(-33, -y, 66, 3, shaded(iron, 0.16)) for y in range(30, int(height) - 25, 40)]
    yield line(f'M14 0V{20 - height}M22 0V{20 - height}' + ''.join(
        f'M14 {-y}h8' for y in range(0, int(height) - 20, 7)), shaded(iron), 1)


def core_jar(phase: float, metal: str, light: str) -> Art:
    """A stolen core under glass. 130 high and 70 wide."""
    glass = arch(0, -112, 54, -24)
    core = [path('M0-19 13 0 0 19-13 0z', light), path('M0-19 13 0 0 19 4 0z', shaded(light, 0.2)),
            path('M0-19-13 0h9z', lit(light, 0.5))]
    yield [path(glass, light, 0.2), glow(0, -66, 44, light, 0.5 + 0.12 * wave(phase)),
           at(0, -66 + 2.5 * wave(phase), core),
           line('M0-112v18M-7-92h14M0-24v-14M-7-39h14', metal, 3),
           line(glass, lit(light, 0.3), 1.5, 0.55),
           line('M-20-40V-84q1-13 10-18', '#ffffff', 3, 0.3)]
    yield [rect(-10, -120, 20, 11, rounded(metal), 3), disc(0, -124, 5, metal),
           path('M-35 0v-8l5-5v-13h60v13l5 5V0z', rounded(metal)),
           rect(-32, -28, 64, 5, lit(metal), 2),
           rivets([(x, -14) for x in range(-21, 22, 14)], metal)]


def insulator(height: float, china: str, metal: str) -> Art:
    return [rect(-3, -height, 6, height, shaded(china)), disc(0, -height, 5, metal),
            [path(f'M-11 {-y}q2-6 11-6t11 6z', rounded(china))
             for y in range(2, int(height) - 8, 7)]]


def stator(radius: float, iron: str, copper: str) -> Art:
    """A dynamo's ring of coils, about the origin. Its rotor has 0.62 of the radius."""
    coil = [rect(64, -9, 22, 18, copper, 4), rect(64, -9, 22, 5, lit(copper), 3),
            line('M69-9V9M73-9V9M77-9V9M81-9V9', shaded(copper), 0.8)]
    return at(0, 0, [path('M-104 112l30-56H74l30 56z', rounded(iron)),
                     disc(0, 0, 90, shaded(iron, 0.35)),
                     [at(0, 0, coil, turn=turn) for turn in range(0, 360, 20)],
                     ring(0, 0, 93, iron, 14), ring(0, 0, 98, lit(iron), 2),
                     rivets((polar(92, turn) for turn in range(10, 360, 20)), iron, 1.8),
                     ring(0, -106, 7, iron, 4)], radius / 100)


def lamplight(y: float, width: float, length: float, colour: str, opacity: float) -> str:
    """A cone from a lamp at 0,y."""
    fill = downward((0, colour, opacity), (1, colour, 0))
    return ''.join(path(f'M-10 {y}h20L{half} {y + length}H{-half}z', fill)
                   for half in (width / 2, width / 3))


def pendant(drop: float, height: float, shade: str, light: str) -> Art:
    """A lamp that hangs `drop` from the top of a prop of that height, and shines to its foot."""
    y = drop - height
    return [lamplight(y, 130, -y, light, 0.16), glow(0, y + 2, 30, light, 0.6),
            line(f'M0 {-height}V{y - 12}', shaded(shade, 0.5), 1.8), disc(0, y, 6, lit(light, 0.7)),
            path(f'M-19 {y}q2-11 13-13v-6h12v6q11 2 13 13z', rounded(shade)),
            line(f'M-19 {y}h38', lit(shade, 0.5), 1.5)]


def vault(width: float, height: float, stone: str, light: str, inside: Art) -> Art:
    """A barred cellar, for the inside of the ground. The bars say that it is no way through."""
    half = width / 2
    opening = arch(0, -height, width, -8)
    bars = ''.join(f'M{x}-8V{-height}' for x in range(8 - int(half), int(half), 16))
    yield [line(opening, shaded(stone, 0.6), 22), rect(-half - 9, half - height, width + 18,
                                                       height - half - 4, stone),
           voussoirs(0, half - height, half, 11, 13, stone),
           path(opening, downward(shaded(stone, 0.8), mix(shaded(stone, 0.6), light, 0.35)))]
    yield clipped(path(opening, ''), [inside, line(bars, shaded(stone, 0.6), 2.2),
                                      at(3, 3, line(opening, shaded(stone, 0.85), 8, 0.6))])
    yield rect(-half - 12, -9, width + 24, 7, lit(stone, 0.06), 2)


def duct(length: float, colour: str) -> Art:
    """A pipe that comes out of the ground and goes back in, with a valve. 60 high."""
    half = length / 2 - 18
    yield [[disc(x, y, 16, shaded(colour, 0.6)), disc(x, y, 14, shaded(colour)),
            rivets([(x + a, y + b) for a, b in (polar(11, turn) for turn in range(0, 360, 60))],
                   colour, 1.1)] for x, y in ((-half, -42), (half, -18))]
    yield pipe(f'M{-half}-42H-22q10 0 16 12t16 12H{half}', 15, colour,
               [(-half / 2 - 14, -42, 0), (half / 2 + 24, -18, 0), (24, -18, 0)])
    yield at(-36, -40, wheel(13, 5, lit(colour, 0.12)))
