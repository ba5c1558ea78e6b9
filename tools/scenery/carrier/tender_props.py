"""The props of the dressing `tenders`. Boats face right, and flags stream to the left."""
from ..output import Props
from ..parts import BRASS, FLAGS, IRON, LAMP, WOOD, beam, bunting, darker, lantern, lighter, ribbon
from ..svg import (Art, at, between, clipped, disc, glow, line, mirrored, oval, path, rect, ring,
                   through, wave)
from . import rigging
from .rigging import ROPE, badge, barrel, envelope, kite, kite_tail, pod, shrouds

props = Props('tenders_props')
HULL, STRIPE, TRIM, CLOTH = '#404870', '#a85448', '#b08050', '#dcc8a0'
SHADOW = '#18242e'


@props.still(64, 80)
def hung_lantern() -> Art:
    return [line('M0-80V-42', IRON, 1.5), lantern(0, -32, 32)]


rigging.add_ends(props, HULL, STRIPE, TRIM, CLOTH)


@props.still(290, 280)
def balloon() -> Art:
    return [shrouds(84, -200), at(4, -222, [envelope(132, 54, CLOTH, '#c06850'),
                                            at(34, -2, badge(19, HULL, BRASS))])]


@props.still(150, 220)
def small_balloon() -> Art:
    bag = 'M-14-104C-76-140-66-216 0-216S76-140 14-104z'
    return [line('M-24 0-13-104M24 0 13-104M-24 0 13-104M24 0-13-104', ROPE, 1),
            path(bag, '#5c9088'), clipped(path(bag, ''), [
                [oval(0, -160, wide, 60, tone) for wide, tone in
                 ((42, CLOTH), (26, '#5c9088'), (9, CLOTH))],
                path('M-70-170Q10-110 50-200H80V-90H-70z', '#241c3c', 0.22)]),
            line('M-55-160' + 'q11 16 22 0' * 5, STRIPE, 2.5), rect(-16, -107, 32, 6, TRIM, 2)]


@props.still(100, 56)
def keel() -> Art:
    fin = 'M46-56Q20-14-42-2Q-26-26-34-56z'
    return [path(fin, darker(CLOTH, 0.25)), clipped(path(fin, ''), [
        line('M-50-22Q0-26 40-48', darker(STRIPE, 0.15), 9),
        line('M40-56-40-4M40-56-30-34', darker(CLOTH, 0.5), 1.2)]),
        line('M46-56Q20-14-42-2', darker(TRIM, 0.2), 3.5)]


@props.still(80, 50)
def engine() -> Art:
    return at(0, -50, pod(STRIPE))


@props.still(60, 62)
def sandbags() -> Art:
    return [[line(f'M{x}-62V{y}', ROPE, 1.2),
             at(x, y, [path('M-3 0Q-13 20 0 20T3 0l3-4H-6z', darker(CLOTH, 0.15 + x / 200)),
                       line('M-3 1h6', darker(WOOD), 1.6)])]
            for x, y in ((-18, -38), (0, -22), (18, -44))]


@props.moving(130, 110, 4, 110)
def windsock(phase: float) -> Art:
    def edge(n: int, side: int) -> tuple[float, float]:
        return -6 - n * 11, -94 + n * 0.8 * (1 + wave(n / 5 - phase)) + side * (10 - n * 1.2)

    return [beam((0, 0), (0, -106), 4), disc(0, -106, 3, BRASS),
            [path(through([edge(n, -1), edge(n + 1, -1), edge(n + 1, 1), edge(n, 1)]),
                  (lighter(STRIPE, 0.1), CLOTH)[n % 2]) for n in range(5)],
            oval(-5, -94, 2, 10, IRON)]


@props.moving(200, 150, 4, 110)
def streamers(phase: float) -> Art:
    return [line('M0-110-22 0M0-110 22 0', ROPE, 0.9), beam((0, 0), (0, -144), 4),
            [at(-2, y, mirrored(ribbon(long, 9, phase + y / 40, colour)))
             for y, long, colour in ((-137, 96, FLAGS[0]), (-122, 70, FLAGS[2]))],
            disc(0, -145, 3, BRASS)]


@props.still(80, 100)
def lamp_post() -> Art:
    return [line('M10 0V-80q0-14-12-14t-10 12', IRON, 3), rect(5, -8, 10, 8, IRON, 2),
            lantern(-12, -70, 28)]


@props.still(110, 28)
def rope_rail() -> Art:
    return rigging.rail(110, WOOD)


@props.still(70, 32)
def water_casks() -> Art:
    return [barrel(-20, 0), barrel(4, 0, darker(WOOD, 0.12)),
            [oval(23, -3 - n * 4, 11 - n, 3, darker(ROPE, 0.2 - n * 0.1)) for n in range(3)]]


@props.still(56, 60)
def helm() -> Art:
    return [path('M-9 0-5-34H5L9 0z', darker(WOOD)), ring(0, -34, 17, WOOD, 4),
            [at(0, -34, line('M-24 0H24', lighter(WOOD, 0.1), 2.6), turn=turn)
             for turn in range(10, 190, 45)], disc(0, -34, 5, BRASS)]


@props.still(130, 34)
def gallery() -> Art:
    return [rect(-62, -32, 124, 30, darker(HULL, 0.6), 6), line('M-62-3H62', TRIM, 3),
            [[path(f'M{x - 9}-7V-20a9 9 0 0 1 18 0V-7z', '#d89850'),
              line(f'M{x}-29V-7M{x - 9}-17h18', darker(HULL, 0.6), 1.4)]
             for x in range(-48, 49, 24)]]


@props.still(36, 36)
def life_ring() -> Art:
    return at(0, -18, [ring(1, 2, 11, darker(HULL, 0.6), 8), ring(0, 0, 11, darker(CLOTH, 0.2), 7),
                       [at(0, 0, rect(-3.5, -14.6, 7, 7.4, STRIPE), turn=45 + 90 * n)
                        for n in range(4)]])


@props.still(90, 36)
def royal_badge() -> Art:
    return at(0, -18, [[turn(line('M18 0q12-12 22-3q-6 7-9 1M18 4q8 8 16 5', darker(TRIM), 2))
                        for turn in (str, mirrored)], badge(14, darker(STRIPE), TRIM)])


@props.still(80, 50)
def sea_chart() -> Art:
    return [rect(-34, -48, 68, 44, darker(CLOTH, 0.3), 2), ring(18, -34, 7, darker(STRIPE), 1),
            line('M-26-14q10-22 22-10t20-8M18-44v20M8-34h20', darker(STRIPE), 1)]


@props.still(220, 300)
def signal_mast() -> Art:
    return [shrouds(-10, -200), line('M-100 0 0-280 100 0', ROPE, 1), beam((0, 0), (0, -286), 9),
            beam((-62, -238), (62, -238), 5), bunting((0, -280), (104, -20), 12),
            bunting((-104, -20), (0, -280), 12), path('M-24-206h48l-5 28h-38z', HULL),
            rect(-26, -208, 52, 6, TRIM, 2), rect(-22, -197, 44, 6, STRIPE),
            lantern(-56, -222, 26), lantern(56, -222, 26, '#98e8b8'), disc(0, -288, 6, BRASS)]


@props.still(220, 280)
def beacon() -> Art:
    """A lightship's tower."""
    tower = 'M-40 0-22-170H22L40 0z'
    return [glow(0, -198, 82, LAMP, 0.7), path(tower, CLOTH), clipped(path(tower, ''), [
        [path(f'M-50 {y}l100-22v28l-100 22z', STRIPE) for y in (-140, -84, -28)],
        path('M10-170H50V0H18z', '#241c3c', 0.25)]),
        path('M-11 0V-28a11 11 0 0 1 22 0V0z', HULL), rigging.porthole(0, -104, 8, TRIM),
        rect(-18, -218, 36, 44, LAMP), oval(0, -198, 8, 13, '#fffbea'),
        line('M-18-218v44M18-218v44M-7-218v44M7-218v44M-32-172v-16H32v16', IRON, 1.8),
        rect(-35, -174, 70, 7, HULL, 2), path('M-26-217Q0-254 26-217z', HULL),
        line('M0-236v-22', IRON, 2), at(0, -262, path(rigging.CROWN, BRASS))]


@props.moving(240, 260, 4, 130)
def great_kite(phase: float) -> Art:
    return [line('M70-14Q60-130 6-206', ROPE, 1.2), rect(54, -14, 34, 14, darker(WOOD), 2),
            disc(70, -18, 11, WOOD), disc(70, -18, 6, ROPE),
            at(24, -166, kite_tail(136, phase, FLAGS[0])),
            at(0, -212, [kite(2, STRIPE, CLOTH), at(0, -7, badge(11, HULL, BRASS))], turn=-26)]


@props.still(260, 220)
def front_shrouds() -> Art:
    return [line(''.join(f'M{x} 4L{-128 + n * 9} -220' for n, x in enumerate(range(-110, 40, 44))),
                 SHADOW, 3.5),
            line(''.join(f'M{-110 - y * 0.08} {-y}q{(132 - y * 0.48) / 2} 8 {132 - y * 0.48} 0'
                         for y in range(30, 220, 26)), SHADOW, 2),
            path('M-130 0V-26Q20-30 128 0z', SHADOW)]


@props.still(300, 90)
def front_flags() -> Art:
    return at(0, -88, bunting((-88, 0), (88, 0), 34, 0, (SHADOW, '#3c2830')), 1.7)


@props.moving(170, 180, 3, 50)
def wind_engine(phase: float) -> Art:
    """It blows to the left."""
    return [[beam((x, 0), (18, -80), 7) for x in (-36, 18, 66)],
            at(14, -160, [list(pod(STRIPE))[1:], at(-18, 34, badge(6, HULL, BRASS))], 2),
            at(-62, -92, rigging.airscrew(43, phase, TRIM), 2)]


@props.still(520, 230)
def storm_carrier() -> Art:
    """Far off, with the last light on its belly and its bow to the left."""
    dark, mid, lit, fire = '#2c3450', '#484468', '#e8a870', '#ffd078'
    body = 'M-205 0C-130-74 170-84 222-4C190 66-120 68-205 0z'
    works = ('M-140-20-184-84h-34l22 84-22 74h34l44-54zM-90 36H120L92 74H-62zM-14 72h70L42 88H0z'
             'M-96-40v-24h70l6-28h12v-14h40v14h12l6 28h70v24zM216-9 256-3 216 4z')
    plating = [line(''.join(f'M{x}-70q-14 70 0 140' for x in range(-150, 200, 34)), dark, 1, 0.5),
               line('M-205-2Q0-30 222-8M-205 2Q0 36 222 0', lit, 1.4, 0.45),
               [[rect(x - 1.5, y - 1.5, 9, 8, dark, 1), rect(x, y, 6, 5, fire, 1)]
                for y, start in ((-10, -110), (4, -102), (26, -76)) for x in range(start, 120, 16)],
               path('M140 12Q190 22 222 6L206 34Q160 44 140 12z', '#701c34'),
               path('M140 12l10 13 5-10 9 14 6-12 9 13 6-12 9 11 5-13 8 9 4-14 10-6Q190 20 140 12z',
                    CLOTH)]
    rotors = [[rect(x - 2, y, 4, -40 - y, dark), oval(x, y, 50, 5, CLOTH, 0.3),
               oval(x, y, 38, 1.8, dark), disc(x, y, 4, BRASS)]
              for x, y in ((-122, -72), (-66, -92), (90, -92), (150, -70))]
    return at(0, -92, mirrored([
        rotors, at(0, 1.5, path(works, lit)), path(works, dark),
        at(12, -112, path(rigging.CROWN, BRASS), 1.7),
        [rect(x, y, 4, 6, fire, 1) for y, xs in ((-86, range(-10, 36, 10)),
                                                 (56, range(-56, 90, 10))) for x in xs],
        at(0, 2, path(body, lit)), path(body, between(-64, 56, dark, mid, '#8c5c68')),
        clipped(path(body, ''), plating), glow(172, -20, 30, '#ff6848', 0.7),
        path('M150-30l42 14q-30 10-42-14z', '#ffc890')]))
