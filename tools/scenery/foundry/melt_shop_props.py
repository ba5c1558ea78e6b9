"""The melt shop's furnaces, ladles and moulds. Their fire is harmless, so it is barred or dull."""
from random import Random

from ..output import Props
from ..svg import (Art, at, clipped, disc, downward, glow, line, oval, path, rect, ring, wave)
from .shop_machines import bail, duct, ladle, pendant, vault
from .shop_parts import (arch, bricks, chain, dial, hook, lit, pipe, rim_lit, rivets, rounded,
                         shaded,
                         steam, truss, wheel)

props = Props('melt_shop_props')
IRON = '#50445c'
RUST = '#7c5048'
SAND = '#94745c'
FIRE = '#f0a058'
EMBER = '#b86038'
BURIED = '#464460'
FOREGROUND = '#181020'


def firelit(art: Art) -> str:
    return rim_lit(art, FIRE, 0.5, (1.2, 1.2))


def flames(phase: float, width: int, height: float) -> Art:
    """Along the x axis."""
    for colour, share in (EMBER, 1), (FIRE, 0.6):
        for x in range(-width // 2, width // 2 + 1, 11):
            tall = height * share * (0.8 + 0.25 * wave(phase + x * 0.137))
            yield path(f'M{x - 9} 0q0 {-tall / 2} {9 + 3 * wave(phase + x * .21)} {-tall}'
                       f'Q{x + 9} {-tall / 2} {x + 9} 0z', colour)


@props.still(200, 300)
def great_furnace() -> Art:
    """A face of dials and bars. `furnace_fire` goes at the same place."""
    body = 'M-84 0V-110q0-60 50-84v-102h68v102q50 24 50 84V0z'
    yield firelit([pipe('M-60-150q-28 0-28-30v-50q0-30 30-30H58q30 0 30 30v50q0 30-28 30', 14, RUST,
                        [(-88, -206, 90), (88, -206, 90)]), path(body, rounded(IRON)),
                   [rect(-38, y, 76, 8, rounded(RUST), 2) for y in (-240, -202)],
                   path('M-34-278l-10-21 17 8 9-9 9 9 9-9 9 9 9-9 9 9 17-8-10 21z', rounded(RUST)),
                   rect(-88, -100, 176, 9, rounded(RUST), 2),
                   rect(-92, -14, 184, 14, rounded(RUST), 3)])
    yield [rivets([(x, -95.5) for x in range(-78, 79, 13)], RUST),
           rivets([(x, y) for x in (-70, 70) for y in range(-78, -20, 14)], IRON, 2),
           dial(-27, -138, 19, RUST, '#d8a878', -30), dial(27, -138, 19, RUST, '#d8a878', -150),
           line('M-50-168-10-156M50-168 10-156', shaded(IRON, 0.45), 6),
           rect(-56, -80, 112, 62, shaded(IRON, 0.5), 20)]


@props.moving(130, 100, 4, 110)
def furnace_fire(phase: float) -> Art:
    mouth = rect(-50, -75, 100, 52, '#5c2828', 16)
    return [mouth, clipped(mouth, [at(0, -22, flames(phase, 110, 52)),
                                   line(''.join(f'M{x}-76v54' for x in range(-36, 37, 18)),
                                        shaded(IRON, 0.4), 6)])]


@props.moving(90, 130, 4, 120)
def cupola(phase: float) -> Art:
    door = path(arch(0, -52, 36, -16), '#5c2828')
    return [firelit([rect(-11, -130, 22, 50, rounded(RUST)), rect(-15, -130, 30, 6, RUST, 2),
                     pipe('M24-66q14 0 14 14V0', 8, RUST),
                     path(arch(0, -96, 62, -8), rounded(IRON)),
                     rect(-35, -10, 70, 10, rounded(RUST), 2), rect(-32, -64, 64, 5, RUST)]),
            dial(0, -78, 8, RUST, '#d8a878'), line(arch(0, -52, 36, -16), shaded(IRON, 0.5), 5),
            door,
            clipped(door, [at(0, -15, flames(phase, 44, 32)),
                           line('M-9-52v40M0-52v40M9-52v40', shaded(IRON, 0.4), 3)])]


@props.still(110, 150)
def hung_ladle() -> Art:
    return at(0, -40, [glow(0, -30, 50, FIRE, 0.4, 0.6),
                       at(0, 0, firelit([ladle(IRON, EMBER), bail(-140, RUST)]), 0.8)])


@props.still(100, 84)
def slag_car() -> Art:
    return firelit([at(0, -52, ladle(IRON, shaded(EMBER)), 0.75),
                    path('M-40-14-6-56H6L40-14H28L0-46-28-14z', RUST),
                    rect(-46, -19, 92, 7, RUST, 2),
                    [at(x, -10, wheel(10, 4, IRON)) for x in (-28, 28)],
                    disc(0, -52, 5, lit(RUST))])


@props.still(100, 60)
def shell_mould() -> Art:
    """Open, with the print of a heliboy in each half."""
    for x, turn in (-23, -4), (24, 5):
        yield at(x, -28, [firelit(rect(-22, -27, 44, 55, IRON, 3)), rect(-18, -23, 36, 47, SAND, 2),
                          disc(0.6, 5, 14, lit(SAND, 0.2)), disc(0, 4, 14, shaded(SAND, 0.35)),
                          line('M0-9v-14M-12-15h24', shaded(SAND, 0.35), 3),
                          [oval(side, 1, 2.6, 3.4, SAND) for side in (-5, 5)],
                          line('M-5 11h10', SAND, 2)], turn=turn)


@props.still(70, 30)
def pig_iron() -> Art:
    return [[path(f'M{x - 11} {y}l3-9h16l3 9z', rounded(tone)),
             line(f'M{x - 7} {y - 8.4}h14', SAND, 1)]
            for x, y, tone in ((-22, 0, IRON), (0, 0, RUST), (22, 0, IRON), (-11, -9, RUST),
                               (11, -9, IRON), (0, -18, EMBER))]


@props.still(90, 56)
def coke_heap() -> Art:
    rng = Random(2)
    yield [line('M10-20 28-50M23-53l10 6', SAND, 3), path('M-42 0Q-4-50 42 0z', shaded(IRON, 0.5))]
    for _ in range(30):
        x = rng.uniform(-34, 34)
        yield at(x, -rng.random() ** 0.5 * (24 - x * x / 60) - 2, path(
            'M-5 2-3-4 3-5 6 1 1 5z', rng.choice((IRON, shaded(IRON), shaded(IRON, 0.4)))),
                 turn=x * 40)


@props.still(40, 120)
def crane_hook() -> Art:
    return firelit([chain(0, -120, -44, IRON), hook(0, -42, IRON)])


@props.still(130, 150)
def caged_lamp() -> Art:
    return pendant(36, 150, IRON, '#ffc080')


@props.moving(80, 120, 5, 110)
def blast_valve(phase: float) -> Art:
    return [steam(10, -50, 68, phase, '#e8b8a0', 0.5),
            firelit([pipe('M-22 0V-18q0-10 10-10H0q10 0 10-10V-48', 12, RUST,
                          [(-22, -4, 90), (10, -48, 90)]), at(-6, -28, wheel(13, 5, IRON))])]


@props.moving(90, 90, 4, 60)
def extractor(phase: float) -> Art:
    blades = [at(0, 0, path('M0 0Q-16-20-6-35 10-36 14-28Q4-16 0 0z', shaded(IRON, 0.5)),
                 turn=72 * (i + phase)) for i in range(5)]
    return at(0, -45,
              [disc(0, 0, 40, downward('#4c2c34', '#804030')), blades, ring(0, 0, 40, '#5c4048', 8),
               disc(0, 0, 7, '#5c4048')])


@props.still(180, 60)
def wall_main() -> Art:
    return duct(180, '#603c3c')


@props.still(170, 120)
def checker_chamber() -> Art:
    return vault(136, 100, BURIED, EMBER, [glow(0, -4, 90, EMBER, 0.8, 0.8), bricks(
        Random(1), (-72, -70, 150, 64), (16, 9), ('#40242c', '#582c2c'), 0.6)])


@props.still(200, 60)
def buried_main() -> Art:
    return duct(200, '#5c4450')


@props.still(70, 70)
def spy_hole() -> Art:
    return at(0, -35, [disc(0, 0, 30, shaded(BURIED, 0.6)), disc(0, 0, 28, BURIED),
                       [at(0, 0, rivets([(23, 0)], BURIED, 1.8), turn=turn)
                        for turn in range(0, 360, 45)],
                       disc(0, 0, 17, downward('#40242c', EMBER)), glow(0, 4, 34, EMBER, 0.35),
                       line('M-8-15v30M0-17v34M8-15v30', shaded(BURIED, 0.5), 3)])


@props.still(160, 44)
def buried_truss() -> Art:
    return [rect(-78, -40, 156, 36, shaded(BURIED, 0.7), 3),
            truss((-74, -22), (74, -22), 32, BURIED),
            [[rect(x - 6, -43, 12, 42, BURIED, 2), rivets([(x, -35), (x, -22), (x, -9)], BURIED)]
             for x in (-73, 73)]]


@props.still(60, 36)
def louvre() -> Art:
    return [rect(-28, -34, 56, 32, BURIED, 4),
            [rect(-21, y, 42, 4, tone, 2) for y, tone in ((-28, '#40242c'), (-20, '#643430'),
                                                          (-12, '#8c4834'))]]


@props.still(170, 230)
def front_ladle() -> Art:
    return at(0, -74, rim_lit([ladle(FOREGROUND, FOREGROUND), bail(-110, FOREGROUND)], EMBER, 0.6,
                              (0, 1.5)), 1.5)


@props.still(300, 110)
def front_pipes() -> Art:
    return rim_lit([line('M-130 10V-24q0-22 22-22H40q22 0 22 22V10M120 10V-70', FOREGROUND, 30),
                    [rect(x, y, wide, tall, FOREGROUND, 3) for x, y, wide, tall in (
                        (-84, -67, 12, 42), (10, -67, 12, 42), (98, -88, 44, 14), (-38, -86, 7, 30),
                        (-60, -92, 51, 7))]], EMBER, 0.5, (1, -1.5))
