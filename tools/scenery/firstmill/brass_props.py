"""The first mill's works. They are tarnished, so that a boss of bright brass stands out."""
from ..output import Props
from ..svg import Art, at, disc, glow, line, path, polar, ring
from .brass import BRASS, dial, gear, globe, hoop, shaft
from .brass_tiles import ENAMEL
from .ice import AMETHYST, TURQUOISE, drift, glint, hazed

props = Props('brassworks_props')
OLD = '#e0c088', '#94785c', '#584858'
GREEN = '#88c8b8', '#408890', '#285878'
BURIED = hazed(BRASS, ENAMEL, 0.68)


@props.still(240, 240)
def great_gear() -> Art:
    return at(0, -120, gear(119, 36, OLD))


@props.still(120, 120)
def green_gear() -> Art:
    return at(0, -60, gear(59, 18, GREEN, 5))


@props.still(60, 60)
def small_gear() -> Art:
    return at(0, -30, gear(29, 10, OLD, 4))


@props.still(40, 160)
def drive_shaft() -> Art:
    """Copies join end to end."""
    return shaft(20, 160, OLD, (40, 120))


@props.still(400, 440)
def great_armillary() -> Art:
    """The landmark. `armillary_wheel` goes 3 cells higher."""
    yield [path('M-90 0Q-24-10-16-64H16Q24-10 90 0z', OLD[2]), shaft(26, 66, OLD, (12, 44))]
    yield at(0, -240, [glow(0, 0, 150, TURQUOISE[1], 0.35), hoop(168, 56, -24, 6, GREEN),
                       hoop(168, 84, 58, 5, OLD), dial(174, 18, OLD),
                       [at(*polar(174, turn), globe(size, glass)) for turn, size, glass in (
                           (-140, 17, AMETHYST), (-35, 21, TURQUOISE), (35, 13, AMETHYST))],
                       glint(0, -186, 14, OLD[0])])
    yield [at(-50, 0, drift(110, 12)), at(60, 0, drift(80, 8))]


@props.still(240, 240)
def armillary_wheel() -> Art:
    return at(0, -120, [
        [at(0, 0, [path(f'M20-11 {reach} 0H20z', OLD[0]), path(f'M20 11 {reach} 0H20z', OLD[1])],
            turn=turn) for first, reach in ((22.5, 74), (0, 116)) for n in range(8)
         for turn in [first + n * 45]], gear(40, 16, GREEN), globe(22, TURQUOISE)])


@props.still(70, 110)
def star_lamp() -> Art:
    return [shaft(6, 66, OLD, (4, 22, 62)), at(0, -79, [
        glow(0, 0, 31, TURQUOISE[1], 0.8), globe(10, ('#ffffff', TURQUOISE[0], TURQUOISE[1])),
        ring(0, 0, 14, OLD[0], 1.6)]), at(0, 0, drift(34, 5))]


@props.still(60, 110)
def hanging_planet() -> Art:
    return [line('M0-110V-40', OLD[1], 1.5),
            at(0, -26, [globe(15, hazed(AMETHYST, '#384890', 0.25)), hoop(26, 6, -18, 2, OLD)])]


@props.still(100, 90)
def telescope() -> Art:
    return [line('M-20 0 0-44 20 0M0-44V0', OLD[2], 3),
            at(-34, -32, [shaft(8, 30, OLD, (3,)), at(0, -26, shaft(14, 56, GREEN, (4, 52)))],
               turn=60), disc(0, -48, 4.5, OLD[0])]


@props.still(120, 40)
def balustrade() -> Art:
    """It sags, since a level rail would be taken for a ledge."""
    return [line('M-54-30q27 26 54 0 27 26 54 0', OLD[1], 2),
            [at(x, 0, [shaft(6, 32, OLD, (4,)), disc(0, -35, 4, OLD[0])]) for x in (-54, 0, 54)]]


@props.still(90, 50)
def sunken_gear() -> Art:
    return [at(0, -4, gear(42, 14, GREEN, 5), turn=9), drift(90, 10)]


@props.still(150, 110)
def buried_movement() -> Art:
    return [at(x, y, [disc(0, 0, radius + 2, '#0c1c30'), gear(radius, teeth, BURIED, 5),
                      disc(0, 0, 3, TURQUOISE[2])])
            for x, y, radius, teeth in ((-26, -56, 46, 18), (38, -78, 27, 10), (40, -28, 25, 10))]


@props.still(60, 60)
def buried_jewel() -> Art:
    return at(0, -30, [glow(0, 0, 30, TURQUOISE[1], 0.35), gear(21, 12, BURIED, 4),
                       globe(9, hazed(TURQUOISE, ENAMEL, 0.35))])


@props.still(130, 70)
def inlaid_stars() -> Art:
    points = (-58, -20), (-30, -40), (-4, -34), (20, -14), (56, -26), (44, -60)
    return [line('M-58-20-30-40-4-34 20-14 56-26 44-60-4-34', BURIED[1], 1),
            [glint(x, y, 6, hazed(BRASS, ENAMEL, 0.35)[0]) for x, y in points]]


@props.still(30, 30)
def night_star() -> Art:
    """For the map's own layer `Night`, which must show something before a trigger can fade it."""
    return [glow(0, -15, 15, '#c8e0ff', 0.4), glint(0, -15, 7)]
