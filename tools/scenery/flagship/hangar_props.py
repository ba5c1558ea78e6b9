"""The props of the King's hangar and of his throne deck."""
from ..foundry.shop_parts import arch, chain, lit, rim_lit, rivets, rounded, shaded
from ..output import Props
from ..svg import Art, at, disc, downward, glow, line, oval, path, polar, rect, ring, wave
from . import ship_parts
from .sections import cabin
from .ship_parts import banner, both_sides, column, crown, rotor, sagging

props = Props('hangar_props')
STONE = '#b0a4c0'
GOLD = '#b88c48'
RED = '#8c2844'
LIGHT = '#fff0d0'
BURIED = '#5c3850'
DULL_GOLD = '#785038'
FOREGROUND = '#200c20'


def steps(width: float, count: int) -> Art:
    """Dim, and without an outline, since they cannot be stood on."""
    return [[rect(n * 14 - width / 2, -8 * n - 8, width - n * 28, 8, shaded(STONE, 0.3 - n * 0.05)),
             rect(n * 3 - 28, -8 * n - 8, 56 - n * 6, 8, lit(RED, n * 0.03))] for n in range(count)]


def wing(colour: str) -> Art:
    """A fan of rotor blades, to the right of the origin."""
    return [at(0, 0, [path(f'M0 0Q{reach * 0.7}-17 {reach} 0Q{reach * 0.7} 11 0 0z', colour),
                      line(f'M10 0H{reach - 14}', shaded(colour), 1)], turn=turn)
            for turn, reach in ((12, 64), (-8, 78), (-28, 90), (-48, 98), (-68, 92))]


def king(stone: str) -> Art:
    """A statue, on the origin and 130 high."""
    return [path('M-22-84Q-48-40-42 0H42Q48-40 22-84z', shaded(stone, 0.2)),
            path('M-26-78H26Q30-36 12-22V0H-12V-22Q-30-36-26-78z', rounded(stone)),
            both_sides(path('M16-86q22-2 22 18H18z', stone)), disc(0, -95, 15, stone),
            both_sides([path('M0-93q12-5 24-9-4 18-24 13z', lit(stone, 0.3)),
                        line('M3-99l7-3', shaded(stone, 0.4), 2)]),
            path('M0-68 11-54 0-40-11-54z', shaded(stone, 0.2)), crown(0, -117, 26, GOLD)]


@props.still(220, 220)
def rotor_pedestal() -> Art:
    """The prize hangs two cells above its foot."""
    yield [path(arch(0, -190, 140, -16), downward('#401430', RED)),
           [at(0, -84, path('M0 0 66-6V6z', GOLD, 0.25), turn=turn) for turn in range(0, 360, 24)],
           glow(0, -84, 70, LIGHT, 0.4), line(arch(0, -190, 140, -16), GOLD, 7),
           [at(x, -16, column(18, 116, STONE, GOLD)) for x in (-74, 74)],
           both_sides(at(10, -180, wing(GOLD), 0.42, 20)), crown(0, -203, 30, lit(GOLD)),
           steps(210, 2), path('M-26-16l12-8v-14l-10-6h48l-10 6v14l12 8z', rounded(STONE)),
           rect(-27, -54, 54, 11, lit(RED, 0.1), 5), both_sides(line('M26-47l3 9', GOLD, 2.5))]


@props.still(220, 240)
def great_throne() -> Art:
    back = 'M-30-60-38-160Q-30-190 0-200Q30-190 38-160L30-60z'
    return [both_sides(at(12, -116, wing(shaded(GOLD, 0.2)))), path(back, rounded(RED)),
            line(back, GOLD, 7), [disc(x, y, 1.8, GOLD) for y in range(-166, -70, 22)
                                  for x in ((-16, 16) if y % 44 > 20 else (0,))],
            crown(0, -218, 36, GOLD), steps(190, 3), rect(-40, -56, 80, 32, shaded(GOLD), 3),
            rect(-36, -68, 72, 16, lit(RED, 0.1), 7), crown(0, -38, 18, GOLD),
            both_sides([path('M34-24V-84h16V-38l6 14z', rounded(GOLD)), disc(43, -88, 11, GOLD),
                        ring(43, -88, 6, shaded(GOLD), 1.5)])]


@props.still(280, 140)
def royal_flyer() -> Art:
    return [ship_parts.royal_flyer(RED, GOLD, '#484078'), at(0, -126, rotor(100, GOLD))]


@props.still(100, 180)
def king_statue() -> Art:
    return [at(0, -46, king(STONE)), rect(-36, -44, 72, 44, rounded(shaded(STONE))),
            rect(-44, -48, 88, 7, STONE, 2), rect(-44, -8, 88, 8, shaded(STONE, 0.1), 2),
            rect(-18, -32, 36, 14, GOLD, 2)]


@props.moving(150, 90, 6, 130)
def alarm_beacon(phase: float) -> Art:
    """It hangs. Its beam goes round, and never flashes."""
    reach = 74 * wave(phase + 0.08)
    return [glow(reach / 2, -56, abs(reach) / 2 + 1, '#ff4838', 0.9, 0.6),
            glow(0, -58, 32, '#ff4838', 0.7), path('M-11-72v12a11 11 0 0 0 22 0v-12z', '#d83030'),
            oval(reach / 12, -60, 3.5, 7, '#ffd8b0'),
            path('M-6-90v10l-9 4v5h30v-5l-9-4v-10z', rounded(GOLD))]


@props.still(110, 220)
def searchlight_stand() -> Art:
    return [at(-12, -36, [path('M-10-12-34-176H34L10-12z',
                               downward((0, LIGHT, 0), (1, LIGHT, 0.45))),
                          rect(-13, -14, 26, 26, rounded(GOLD), 7), oval(0, -14, 13, 4, LIGHT)],
               turn=10),
            line('M-12-32V-14M-28 0-12-16 4 0', shaded(GOLD, 0.35), 4),
            disc(-12, -32, 4, shaded(GOLD, 0.35))]


@props.still(110, 40)
def velvet_rope() -> Art:
    return [line(sagging((-46, -29), (0, -29), 11) + sagging((0, -29), (46, -29), 11), RED, 3.5),
            [[path(f'M{x - 7} 0l5-5v-26h4v26l5 5z', rounded(GOLD)), disc(x, -34, 4, GOLD)]
             for x in (-46, 0, 46)]]


@props.still(60, 84)
def palm_urn() -> Art:
    return [[at(0, -36, path('M0 0Q-9-26 0-44Q9-26 0 0', lit('#2c5850', abs(turn) / 700)),
                1 - abs(turn) / 210, turn) for turn in (-70, 70, -40, 40, -14, 14)],
            path('M-11 0l7-7v-5Q-18-18-14-34l-4-4h36l-4 4Q18-18 4-12v5l7 7z', rounded(STONE)),
            rect(-14, -31, 28, 3, GOLD)]


@props.still(90, 70)
def spare_blades() -> Art:
    """An airscrew on a stand. Its tips are round, since points would be taken for spikes."""
    return [path('M-16 0-3-40H3L16 0z', rounded(RED)), rect(-20, -4, 40, 4, shaded(GOLD), 2),
            [at(0, -40, oval(0, -16, 6, 14, rounded(GOLD)), turn=turn) for turn in (0, 120, 240)],
            disc(0, -40, 6, STONE), disc(0, -40, 2.5, RED)]


@props.still(56, 110)
def royal_banner() -> Art:
    return at(0, -108, banner(42, 104, RED, GOLD))


@props.still(110, 100)
def chandelier() -> Art:
    return [glow(0, -48, 55, LIGHT, 0.4, 0.8), chain(0, -100, -58, GOLD, 6),
            line('M0-58V-24', GOLD, 4),
            both_sides([[line(f'M0-32Q{x}-16 {x}-40', GOLD, 2), rect(x - 1.5, -50, 3, 10, STONE),
                         oval(x, -54, 2, 4, LIGHT), path(f'M{x * 0.7}-26l2 5-2 5-2-5z', STONE)]
                        for x in (14, 28, 42)])]


@props.still(110, 80)
def coat_of_arms() -> Art:
    return [both_sides(at(6, -30, wing(shaded(GOLD, 0.25)), 0.5, 14)),
            path('M-18-52h36v24Q18-10 0-3Q-18-10-18-28z', GOLD),
            path('M-15-49h30v21Q15-13 0-7Q-15-13-15-28z', RED),
            [at(0, -30, path('M0 0Q-6-9 0-13Q6-9 0 0', GOLD), turn=turn) for turn in (0, 120, 240)],
            crown(0, -62, 22, GOLD)]


@props.still(180, 100)
def treasury() -> Art:
    return cabin(180, 100, BURIED, '#b06848', [
        path('M-84 0Q-50-40-24-14Q10-50 50-12Q70-26 84 0z', DULL_GOLD),
        crown(8, -38, 22, '#98703c'),
        [oval(x, -6 - x * 7 % 13, 3, 1.5, '#98703c') for x in range(-66, 70, 11)],
        line(''.join(f'M{x} 0V-90' for x in range(-63, 64, 21)), '#281428', 2.5)])


@props.still(70, 110)
def statue_niche() -> Art:
    return [path(arch(0, -106, 62, -3), '#241024'), line(arch(0, -106, 62, -3), BURIED, 5),
            at(0, -5, king('#644c68'), 0.6), path(arch(0, -106, 62, -3), '#38182e', 0.35)]


@props.still(190, 54)
def arcade() -> Art:
    return [rect(-94, -53, 188, 52, BURIED, 3), line('M-92-50H92M-92-4H92', DULL_GOLD, 2),
            [[path(arch(x, -44, 26, -7), '#241024'), disc(x, -22, 3, DULL_GOLD),
              line(f'M{x}-44v20', DULL_GOLD, 0.8)] for x in range(-72, 73, 36)]]


@props.still(50, 50)
def medallion() -> Art:
    return at(0, -25, [disc(0, 0, 23, DULL_GOLD), disc(0, 0, 17, '#401830'),
                       rivets((polar(20, turn) for turn in range(0, 360, 30)), DULL_GOLD, 1.2),
                       crown(0, 1, 19, DULL_GOLD)])


@props.still(200, 260)
def front_curtain() -> Art:
    return rim_lit([path('M-100-260H96Q60-130-62-96Q-30-50-40 0H-100z', FOREGROUND),
                    line('M40-260Q10-150-72-100M-20-260Q-34-170-80-104M-76-88q14 40 8 88',
                         '#381028', 6), line('M-100-104q20 14 40 8l6 24', DULL_GOLD, 5)],
                   '#b04058', 0.5, (2, 1))


@props.still(260, 90)
def front_balustrade() -> Art:
    return rim_lit([rect(-120, -66, 240, 12, FOREGROUND),
                    [path(f'M{x - 4}-56q0 14-6 30-2 12 6 18v8h8v-8q8-6 6-18-6-16-6-30z', FOREGROUND)
                     for x in range(-84, 85, 28)],
                    both_sides([rect(104, -70, 24, 70, FOREGROUND),
                                disc(116, -78, 11, FOREGROUND)])],
                   LIGHT, 0.25, (-1.5, -1.5))
