"""Stores, timbers and regalia that are both in a backdrop and props, in any colours."""
from ..foundry.shop_parts import lit, rivets, rounded, shaded
from ..svg import (Art, Point, at, clipped, disc, glow, line, mirrored, oval, path, rect, ring,
                   wave)


def both_sides(art: Art) -> Art:
    once = list(art) if not isinstance(art, str) else art
    return [once, mirrored(once)]


def sagging(start: Point, end: Point, sag: float) -> str:
    return (f'M{start[0]} {start[1]}Q{(start[0] + end[0]) / 2} {(start[1] + end[1]) / 2 + sag * 2} '
            f'{end[0]} {end[1]}')


def crown(x: float, y: float, width: float, colour: str) -> str:
    return at(x, y, [path('M-8 4-10-6-4.5-1 0-9 4.5-1 10-6 8 4zM-8 5.2H8V8H-8z', colour),
                     [disc(*tip, 1.5, colour) for tip in ((-10, -7), (0, -10), (10, -7))]],
              width / 20)


def lantern(metal: str, light: str, reach: float, strength: float = 0.55) -> Art:
    """About its flame."""
    return [glow(0, 0, reach, light, strength), path('M-7-8H7l2 7-3 10H-6l-3-10z', light),
            oval(0, 1, 3, 5, lit(light, 0.8)),
            line('M-7-8-9-1-6 9H6L9-1 7-8M-3-8-4-1-2.5 9M3-8 4-1 2.5 9', metal, 1.1),
            path('M-9-7.5Q-3-11-2-16H2Q3-11 9-7.5zM-7 9H7L2 12 0 16-2 12z', metal),
            ring(0, -18, 2.5, metal, 1.2)]


def keg(wood: str, hoop: str) -> Art:
    """Upright on the origin, 30 by 36."""
    shape = path('M-12 0Q-19-18-12-36H12Q19-18 12 0z', rounded(wood))
    return [shape, clipped(shape, [line('M-5 0Q-8-18-5-36M5 0Q8-18 5-36', shaded(wood), 0.8),
                                   [rect(-17, y, 34, 2.6, hoop) for y in (-34, -27, -12, -5)]])]


def keg_end(x: float, y: float, radius: float, wood: str, hoop: str) -> str:
    return at(x, y, [disc(0, 0, 10, shaded(wood, 0.35)), disc(0, 0, 9.3, hoop),
                     disc(0, 0, 8, shaded(wood)), disc(0.4, 0.6, 7.3, wood),
                     line('M-2.5-6.5V7M3-6V7', shaded(wood, 0.15), 0.6),
                     disc(0, 3.5, 1.2, shaded(wood, 0.4))], radius / 10)


def pyramid(count: int, radius: float) -> list[Point]:
    """The centres of round things stacked on the origin."""
    return [((i * 2 - (count - row - 1)) * radius, -radius - row * radius * 1.73)
            for row in range(count) for i in range(count - row)]


def ball(x: float, y: float, radius: float, iron: str) -> Art:
    return [disc(x, y, radius, shaded(iron)),
            disc(x - radius / 8, y - radius / 8, radius * 0.8, iron),
            disc(x - radius / 3, y - radius / 2.6, radius / 4.5, lit(iron))]


def bomb(iron: str, band: str) -> Art:
    """Nose down, about its middle, 30 by 80."""
    body = path('M0 40C-20 34-18-2-4-26H4C18-2 20 34 0 40z', rounded(iron))
    return [path('M-3-14-14-28V-40L0-32 14-40V-28L3-14z', shaded(band)), body,
            clipped(body, [rect(-20, 19, 40, 5, band), rect(-20, -10, 40, 2, band)]),
            crown(0, 7, 11, band), rect(-1, -38, 2, 20, band)]


def hammock(length: float, cloth: str, rope: str, sleeper: str = '', phase: float = 0) -> Art:
    """Slung from either side of the origin."""
    half, low = length / 2, 46 + 2 * wave(phase)
    end = half * 0.66
    yield both_sides([line(f'M{half} 0 {end - 6} 21M{half} 0 {end + 2} 28M{half} 0 {end - 2} 24',
                           rope, 1), ring(half, 0, 2.5, rope, 1.5)])
    if sleeper:
        yield [disc(-12, 29, 14, sleeper),
               line('M-18 26q3 3 6 0m3 0q3 3 6 0', shaded(sleeper, 0.5)),
               path('M-25 23Q-22 9-8 13L0 20Q-12 16-25 23zM-22 16-33 24-24 22z', lit(cloth, 0.1)),
               disc(-33, 25, 2.5, lit(cloth, 0.2)),
               oval(12, 35, 20, 9 + wave(phase), shaded(sleeper, 0.15))]
    yield [path(f'M{-end} 27 {6 - end} 20Q0 {low} {end - 6} 20L{end} 27Q0 {low + 32} {-end} 27z',
                cloth),
           line(f'M{4 - end} 26Q0 {low + 14} {end - 4} 26', shaded(cloth, 0.14), 2),
           line(f'M{2 - end} 28Q0 {low + 26} {end - 2} 28', shaded(cloth, 0.25), 2)]


def mess_table(wood: str, pewter: str) -> Art:
    return [line('M-30 0-18-24M-18 0-30-24M30 0 18-24M18 0 30-24', shaded(wood), 4),
            rect(-42, -28, 84, 5, wood, 2),
            path('M-14-28h30l-2 14-13-3-13 3z', shaded(pewter, 0.1)),
            [[rect(x, -38, 7, 10, pewter, 1), ring(x + 8, -33, 2.5, pewter, 1.3)]
             for x in (-33, 24)],
            path('M-8-28q-8-12 4-14h8q12 2 4 14z', rounded(pewter)), disc(0, -43, 2, pewter)]


def porthole(x: float, y: float, radius: float, brass: str, glass: str) -> str:
    return at(x, y, [disc(0, 0, 10.5, shaded(brass)), disc(0, 0, 9.6, brass),
                     disc(0, 0, 7.4, shaded(glass)), disc(0.5, 0.7, 6.5, glass),
                     line('M-4 1 1-4M-2 4 4-2', lit(glass, 0.2), 0.9),
                     [at(0, 0, disc(8.5, 0, 0.6, shaded(brass, 0.4)), turn=turn)
                      for turn in range(0, 360, 45)]], radius / 10)


def banner(width: float, length: float, cloth: str, gold: str) -> Art:
    """Hung from the origin."""
    half = width / 2
    inner = half * 0.78
    return [path(f'M{-half} 0V{length}L0 {length - half}L{half} {length}V0z', rounded(cloth)),
            line(f'M{-inner} 4V{length - half * 0.6}L0 {length - half * 1.35}'
                 f'L{inner} {length - half * 0.6}V4', gold, width / 34),
            crown(0, length * 0.45, width * 0.5, gold),
            line(f'M{-half - 4} 1H{half + 4}', gold, width / 14)]


def column(width: float, height: float, stone: str, gold: str) -> Art:
    """Fluted, and standing on the origin."""
    half = width / 2
    yield [rect(-half, -height, width, height, rounded(stone)),
           line(''.join(f'M{half * share} 0V{-height}' for share in (-0.66, -0.24, 0.24, 0.66)),
                shaded(stone, 0.12), width / 16)]
    yield [rect(-half * 1.25, -half, width * 1.25, half / 2, rounded(gold), half / 4),
           rect(-half * 1.4, -half * 0.6, width * 1.4, half * 0.6, rounded(stone))]
    yield at(0, -height, [path('M-10 18-15 2H15L10 18z', rounded(gold)),
                          rect(-11, 17, 22, 2, gold, 1), rect(-17, -3, 34, 4, stone),
                          line('M-6 16-8 7M0 16V7M6 16 8 7', shaded(gold), 1),
                          both_sides([disc(13, 5, 4.2, gold),
                                      ring(13, 5, 2, shaded(gold), 0.9)])], width / 20)


def royal_flyer(body: str, gold: str, glass: str) -> Art:
    """A swan-necked state coach under a rotor's mast, on the origin. Its hub is at 0,-124."""
    hull = path('M-62-62Q-60-18-8-18H22Q62-20 66-56L40-60Q36-96 0-98Q-36-96-40-60z', body)
    yield [line('M-48-2H52q12 0 12-10M-26-2l8-18M30-2l-8-18', gold, 3.5),
           path('M-50-58-122-76-120-69-52-34z', shaded(body, 0.12)),
           [at(-116, -72, path('M0 0Q-12-20 0-34Q10-18 0 0', gold), turn=turn)
            for turn in (-5, -40, -75)],
           rect(-2.5, -124, 5, 28, gold), hull]
    yield clipped(hull, [oval(0, -14, 80, 20, shaded(body)),
                         line('M-64-56Q0-36 68-54', gold, 3), oval(-14, -92, 24, 5, lit(body, 0.1)),
                         line('M-50-40q10 14 18 4t-6-4M50-38q-10 14-18 4t6-4', gold, 1.6)])
    yield [[path(d, glass), line(d, gold, 2)]
           for d in ('M-30-58Q-30-82-14-86V-55z', 'M-8-54V-88H8V-54z', 'M30-58Q30-82 14-86V-55z')]
    yield [line('M60-44C86-50 60-76 72-88q9-6 13 4', gold, 7), path('M84-88l11 9-13-1z', gold),
           crown(0, -33, 15, gold), crown(0, -104, 20, gold)]


def rotor(reach: float, gold: str, phase: float = 0) -> Art:
    """Seen from the side, about its hub."""
    tip = reach * wave(0.25 + phase / 2)
    return [both_sides(path(f'M0-1Q{tip * 0.7}-8 {tip}-1Q{tip * 0.7} 5 0 1z', gold)),
            disc(0, 0, 4.5, lit(gold, 0.1))]


def boiler(iron: str, brass: str, fire: str) -> Art:
    """End on, about its middle, with a radius of 60."""
    yield [disc(0, 0, 60, shaded(iron)), disc(-2, -2, 56, iron), ring(0, 0, 57, brass, 3),
           [at(0, 0, rivets([(50, 0)], iron, 1.5), turn=turn) for turn in range(0, 360, 15)],
           [disc(x, y, 3, shaded(iron, 0.3)) for y, reach in ((-34, 20), (-24, 30), (-14, 30))
            for x in range(-reach, reach + 1, 10)],
           glow(0, 24, 56, fire, 0.6), path('M-24 42V22a24 20 0 0 1 48 0V42z', brass),
           path('M-19 38V23a19 16 0 0 1 38 0V38z', fire), oval(0, 33, 15, 5, lit(fire, 0.45)),
           line('M-11 11V38M0 7V38M11 11V38', shaded(iron, 0.3), 3)]


def cylinder(width: float, height: float, lagging: str, brass: str) -> Art:
    """Lagged and banded, on the origin."""
    half = width / 2
    return [oval(0, -height, half * 0.85, half * 0.4, rounded(brass)),
            rect(-half, -height, width, height, rounded(lagging)),
            line(''.join(f'M{half * share} 0V{-height}' for share in (-0.7, -0.28, 0.28, 0.7)),
                 shaded(lagging, 0.18), 1),
            [rect(-half - 4, y, width + 8, 7, rounded(brass), 2) for y in (-height - 2, -7)],
            rect(-half - 1, -height / 2 - 2, width + 2, 4, rounded(brass))]
