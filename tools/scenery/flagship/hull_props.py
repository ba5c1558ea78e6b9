"""The props of the mess decks, the magazine and the engine room."""
from ..foundry.shop_machines import duct
from ..foundry.shop_parts import (arch, chain, dial, lit, pipe, rim_lit, rivets, rounded, shaded,
                                  steam, wheel)
from ..output import Props
from ..svg import Art, at, disc, glow, line, outward, oval, path, rect, ring, wave
from .sections import DARK, cabin, frames, rib
from .ship_parts import (ball, boiler, bomb, both_sides, crown, cylinder, hammock, keg, keg_end,
                         lantern, mess_table, porthole, pyramid, sagging)

props = Props('hull_props')
OAK = '#6c402c'
PAINT = '#34685f'
CANVAS = '#d0b488'
PEWTER = '#90948c'
IRON = '#3c3448'
COPPER = '#b06848'
POWDER_KEG = '#54303c'
BRASS = '#b08c40'
ENAMEL = '#30645c'
LAMP = '#ffd488'
FIRE = '#f09038'
BURIED = '#3e4c50'
BURIED_RED = '#50344c'
BURIED_IRON = '#3c405c'
DULL_BRASS = '#645434'
FOREGROUND = '#180f1c'


@props.still(360, 280)
def great_engine() -> Art:
    """`engine_wheel` turns in front of it, and `engine_piston` works under each cylinder."""
    yield [pipe('M-120-226v-22q0-20 20-20H100q20 0 20 20v22', 16, COPPER,
                [(-60, -268, 0), (60, -268, 0)]), pipe('M0-268v50', 14, COPPER),
           path(arch(0, -232, 150, -10), shaded(ENAMEL, 0.3)),
           line(arch(0, -232, 150, -10), ENAMEL, 10),
           disc(0, -90, 70, outward(LAMP, FIRE, '#883c28'))]
    yield both_sides([line('M84-14 94-140M156-14 146-140', shaded(ENAMEL), 13),
                      line('M84-14 94-140M156-14 146-140', ENAMEL, 7),
                      pipe('M150-190q20 0 20 20V-20', 7, BRASS, [(170, -90, 90)])])
    yield [at(x, -134, [cylinder(80, 88, ENAMEL, BRASS), crown(0, -64, 24, BRASS),
                        dial(0, -24, 12, BRASS, CANVAS, x)]) for x in (-120, 120)]
    yield [dial(0, -200, 24, BRASS, CANVAS, -20), rect(-178, -22, 356, 22, shaded(ENAMEL), 4),
           rect(-178, -22, 356, 4, shaded(BRASS), 2),
           rivets([(x, -9) for x in range(-168, 170, 24)], ENAMEL, 2)]


@props.still(150, 150)
def engine_wheel() -> Art:
    return at(0, -75, [wheel(74, 6, IRON, BRASS), ring(0, 0, 66, BRASS, 2.5)])


@props.moving(56, 114, 6, 90)
def engine_piston(phase: float) -> Art:
    y = -58 + 30 * wave(phase)
    return [rect(-4, -114, 8, 114, rounded(PEWTER)), rect(-26, y - 8, 52, 16, rounded(BRASS), 4),
            disc(0, y, 5, shaded(BRASS))]


@props.still(170, 170)
def galley() -> Art:
    yield [glow(-20, -34, 64, FIRE, 0.5),
           path('M-40-170v40l-36 26H46L10-130v-40z', rounded(COPPER)),
           rect(-78, -106, 126, 6, shaded(COPPER), 2), rect(-72, -100, 5, 40, IRON),
           rect(37, -100, 5, 40, IRON), crown(-15, -122, 20, lit(COPPER)),
           path('M-54-62q-8-22 4-24h30q12 2 4 24z', rounded(COPPER)),
           steam(-35, -84, 24, 0.5, CANVAS, 0.6), rect(4, -76, 22, 14, rounded(PEWTER), 3),
           rect(-74, -62, 118, 62, rounded(IRON), 4), rect(-78, -64, 126, 6, lit(IRON), 2),
           path(arch(-36, -50, 44, -12), FIRE), oval(-36, -17, 18, 5, LAMP),
           line('M-47-48v36M-36-52v40M-25-48v36', IRON, 3), rect(0, -48, 34, 36, shaded(IRON), 3),
           line('M8-38h18', BRASS, 2.5), at(66, 0, keg(OAK, PEWTER))]
    yield [line('M48-103H82', IRON, 2),
           [[line(f'M{x}-103v{drop}', IRON, 2), disc(x, drop - 97, 7, COPPER)]
            for x, drop in ((58, 14), (74, 24))]]


@props.still(280, 150)
def great_bomb() -> Art:
    return [at(0, -84, bomb(IRON, COPPER), 3.4, -90),
            [[path(f'M{x - 26} 0l10-46q16 10 32 0l10 46z', rounded(POWDER_KEG)),
              rivets([(x, -12), (x, -28)], COPPER, 2)] for x in (10, 84)]]


@props.moving(150, 76, 4, 420)
def sleeper(phase: float) -> Art:
    return at(0, -73, hammock(140, CANVAS, OAK, '#8c5850', phase))


@props.still(150, 76)
def empty_hammock() -> Art:
    return at(0, -73, hammock(140, PAINT, OAK))


@props.still(90, 100)
def ship_lantern() -> Art:
    return [chain(0, -100, -68, IRON, 6), at(0, -46, lantern(IRON, LAMP, 45), 1)]


@props.still(90, 48)
def table() -> Art:
    return mess_table(OAK, PEWTER)


@props.still(80, 40)
def provisions() -> Art:
    return [at(-20, 0, keg(OAK, PAINT)), keg_end(24, -13, 13, OAK, PAINT),
            path('M-10 0Q-16-18-3-24l-4-6h14l-4 6Q16-18 10 0z', shaded(CANVAS, 0.15)),
            line('M-3-24h6', OAK, 1.5)]


@props.still(120, 56)
def washing() -> Art:
    return [line(sagging((-57, -54), (57, -54), 12), OAK, 1.2),
            at(-28, -45, path('M-8 0-15 6-11 11-8 8V24H8V8l3 3 4-5L8 0z', CANVAS), turn=8),
            line('M-35-33l14 2M-36-27l14 2', PAINT, 2.5),
            [at(x, -43, path('M-3 0V13q0 5 9 5 3-4-3-7V0z', colour)) for x, colour in
             ((0, PAINT), (14, '#984434'))],
            at(34, -46, path('M-8 0H8L3 16l4 6-8-3z', CANVAS), turn=-10)]


@props.still(50, 50)
def wall_port() -> Art:
    return porthole(0, -25, 22, shaded(BRASS, 0.15), '#38687c')


@props.still(70, 80)
def kings_portrait() -> Art:
    return [oval(0, -40, 31, 38, shaded(BRASS, 0.15)), oval(0, -40, 26, 33, '#48304c'),
            path('M-19-17Q0-38 19-17Q0 3-19-17z', '#803848'), disc(0, -40, 12, '#b08c74'),
            both_sides([path('M0-38q9-4 17-6-3 14-17 9z', CANVAS), line('M3-43l5-2', IRON, 1.5)]),
            crown(0, -57, 20, BRASS)]


@props.still(84, 76)
def powder_kegs() -> Art:
    return [at(x, y, [keg(POWDER_KEG, COPPER), crown(0, -19, 11, CANVAS)])
            for x, y in ((-17, 0), (17, 0), (0, -36))]


@props.still(70, 52)
def shot_pile() -> Art:
    return [[ball(x, y - 3, 9, IRON) for x, y in pyramid(3, 9)], rect(-32, -6, 64, 6, COPPER, 2)]


@props.still(120, 90)
def bomb_rack() -> Art:
    return [line('M-55 0V-52H55V0', POWDER_KEG, 5),
            [at(x, -46, bomb(IRON, COPPER)) for x in (-34, 0, 34)],
            rect(-56, -16, 112, 7, POWDER_KEG, 2)]


@props.still(90, 80)
def safety_lamp() -> Art:
    return [glow(0, -45, 45, '#ffb088', 0.6, 0.75), rect(-2, -80, 4, 22, IRON),
            rect(-9, -57, 18, 24, '#ffc8a0', 8), line('M-4-57v23M4-57v23M-9-45H9', POWDER_KEG, 1.4),
            path('M-13-55q13-16 26 0z', rounded(COPPER))]


@props.still(56, 56)
def no_flames() -> Art:
    return [disc(0, -28, 25, shaded(CANVAS, 0.3)),
            path('M0-44Q16-26 8-17H-8Q-14-26-5-33l2 5z', POWDER_KEG),
            ring(0, -28, 23, '#883438', 4.5), line('M-16-44 16-12', '#883438', 4)]


@props.still(110, 130)
def donkey_boiler() -> Art:
    return [pipe('M0-80v-46', 16, COPPER, [(0, -122, 90)]),
            path('M-42 0l10-30h64l10 30z', shaded(IRON)),
            at(0, -54, boiler(ENAMEL, BRASS, FIRE), 0.8)]


@props.still(50, 70)
def telegraph() -> Art:
    return [path('M-14 0l8-10 2-26h8l2 26 8 10z', rounded(BRASS)), line('M0-46 13-65', BRASS, 3.5),
            dial(0, -44, 15, BRASS, CANVAS, -56)]


@props.still(90, 40)
def coal() -> Art:
    return [line('M16-14 34-37m-4-2 8 5', OAK, 2.5),
            path('M-44 0l10-12 8-2 9-12 12-5 10 7 9 1 10 12 10 3 8 8z', '#28222e'),
            line('M-26-12l6 2M-8-25l5 3M2-14l7-2M-12-7l5 1M20-7l5 2', lit(IRON, 0.1), 1.6)]


@props.still(150, 60)
def steam_main() -> Art:
    return [pipe('M-62-60v14q0 14 14 14H48q14 0 14-14v-14', 11, COPPER,
                 [(-62, -54, 90), (62, -54, 90), (0, -32, 0)]),
            at(-28, -26, wheel(13, 4, BRASS)), dial(28, -16, 11, BRASS, CANVAS)]


@props.still(100, 60)
def gauges() -> Art:
    return [pipe('M-44-6H44M-30-6v-20M0-6v-20M30-6v-20', 5, shaded(COPPER)),
            [dial(x, y, size, shaded(BRASS), shaded(CANVAS), x * 2 - 60)
             for x, y, size in ((-30, -28, 11), (0, -38, 17), (30, -28, 11))]]


@props.still(190, 100)
def bunk_room() -> Art:
    return cabin(190, 100, BURIED, '#b87c40', [
        at(-30, -72, hammock(130, '#6c6450', DARK, '#684038'), 0.8),
        porthole(52, -56, 12, DULL_BRASS, '#284450'),
        at(44, 0, mess_table('#30242c', '#605848'), 0.7)])


@props.still(130, 80)
def spirit_room() -> Art:
    return cabin(130, 80, BURIED, '#b87c40',
                 [keg_end(x, y, 11, '#503830', '#40504c') for x, y in pyramid(3, 11)] +
                 [at(x, 0, keg('#44302c', '#40504c'), 0.7) for x in (-45, 45)])


@props.still(176, 56)
def braced_frames() -> Art:
    return frames(176, 56, BURIED)


@props.still(36, 130)
def oak_rib() -> Art:
    return rib(130, BURIED, '#30584f')


@props.still(40, 40)
def dead_light() -> Art:
    return porthole(0, -20, 17, DULL_BRASS, '#203844')


@props.still(170, 96)
def shell_room() -> Art:
    return cabin(170, 96, BURIED_RED, '#c04c48',
                 [at(x, -32, bomb('#2c1c30', '#784040'), 0.8) for x in range(-56, 57, 28)])


@props.still(150, 44)
def shot_locker() -> Art:
    return cabin(150, 44, BURIED_RED, '#a04048',
                 [ball(x, -11, 11, '#382c44') for x in range(-55, 56, 22)])


@props.still(96, 56)
def copper_frames() -> Art:
    return frames(96, 56, BURIED_RED)


@props.still(170, 100)
def stokehold() -> Art:
    return cabin(170, 100, BURIED_IRON, '#b86830',
                 [at(x, -36, boiler('#302c3c', DULL_BRASS, '#a85828'), 0.56) for x in (-37, 37)])


@props.still(200, 60)
def buried_steam() -> Art:
    return duct(200, DULL_BRASS)


@props.still(96, 56)
def buried_gears() -> Art:
    return cabin(96, 56, BURIED_IRON, '#806038', [at(-18, -16, wheel(25, 5, DULL_BRASS)),
                                                  at(22, -26, wheel(17, 4, BURIED_IRON))])


@props.still(280, 130)
def front_tackle() -> Art:
    return [line('M-136-134Q-60-10 30-134M-70-134Q50 40 136-134M-96-134v70M-88-134v70',
                 FOREGROUND, 5),
            oval(-92, -58, 14, 20, FOREGROUND),
            line('M-92-40v10c14 4 12 24-2 24q-10 0-11-11', FOREGROUND, 6)]


@props.still(220, 130)
def front_kegs() -> Art:
    return rim_lit([at(x, y, keg(FOREGROUND, lit(FOREGROUND, 0.07)), 2, turn) for x, y, turn in
                    ((-70, 14, 0), (-6, 14, 0), (-38, -54, 0), (34, -18, 90))],
                   LAMP, 0.3, (-1.5, -1.5))


@props.still(156, 156)
def flywheel() -> Art:
    """The wheel that runs away. It is bright and outlined, as the cast is."""
    ink, gold = '#1f1b33', '#f0b848'
    return at(0, -78, [
        [at(0, 0, rect(58, -8, 19, 16, ink, 4), turn=turn) for turn in range(0, 360, 30)],
        [at(0, 0, rect(58, -5.5, 16.5, 11, '#f8e8c0', 2), turn=turn) for turn in range(0, 360, 30)],
        disc(0, 0, 70, ink), disc(0, 0, 60, outward('#d85830', '#782838', '#401c38')),
        wheel(67, 6, '#f8c060', gold), ring(0, 0, 60, gold, 6), ring(0, 0, 52.5, ink, 2),
        disc(0, 0, 23, ink), disc(0, 0, 20.5, ENAMEL), crown(0, 1, 25, gold)])
