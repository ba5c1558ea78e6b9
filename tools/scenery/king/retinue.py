"""What the King spawns. Each is drawn about its feet, in world pixels."""
import random

from ..puppet import PuppetSheet
from ..svg import (INK, Art, at, disc, downward, glow, inked, line, oval, path,
                   rect, through, wave)
from .parts import GOLD, PALE_PINK, PINK, use

sheet = PuppetSheet('king_retinue', includes='king.svg')

BOLT_REACH = 260


def lance() -> Art:
    return [path('M8-15L38-11L8-7z', '#e3ecf4'), line('M17-13.5l2 4.8M25-12.4l1 2.6', '#1f7be0', 2),
            path('M9-19Q3-11 9-3z', GOLD)]


def keg() -> Art:
    return [disc(15, -8, 8.5, downward('#6a6490', '#2e2647')), rect(13, -20, 5, 4, GOLD, 1),
            line('M11-11q1-2 4-2', '#fff', 1.4)]


def trumpet() -> Art:
    return [path('M16-17h11v13l-5.5-3l-5.5 3z', '#7a3fc0'),
            path('M10-19H26L35-25V-11L26-16.5H10z', GOLD)]


def guard(colours: tuple[str, str, str], carried: Art, phase: float, is_hot: bool) -> Art:
    """A heliboy in livery, under a bearskin."""
    flap = 3 * wave(phase)
    eye = PINK if is_hot else INK
    return at(0, 0, [inked([
        rect(-2, -42, 4, 8, '#8d9bbd'),
        path(f'M-8-24Q-20-26-31 {-20 + flap}L-26 {-13 + flap / 2}L-30 {-5 - flap}Q-16-8-8-5z',
             '#7a3fc0'),
        disc(0, -16, 16, downward(*colours)), oval(6, -18, 9.5, 8, '#fff1dc'),
        path('M-15-22Q-19-39-1-39T15-25Q0-27-15-22z', downward('#5b5380', '#2e2647'))], 2),
        line('M-14-23Q0-28 14-25.4M-12-20Q-9-6 4-2', GOLD, 2),
        line('M-10-32q2-4 7-4', '#9a92c4', 1.5),
        oval(4.5, -19, 1.6, 2.6, eye), oval(11, -19, 1.6, 2.6, eye),
        line('M4-13.6q3-2 4-1q1-1 4 1', INK, 1.4), inked(at(0, flap / 4, carried), 1.6),
        [glow(24, -14, 13, PINK, 1), disc(24, -14, 4, '#fff')] * is_hot],
        turn=wave(phase + 0.25) * 2)


def column(half: int, opacity: float) -> Art:
    """A bolt's glow. It fades at both ends, which are in view in a free fall."""
    return rect(-half, -BOLT_REACH, 2 * half, 2 * BOLT_REACH, downward(
        (0, PINK, 0), (0.1, PINK, opacity), (0.9, PINK, opacity), (1, PINK, 0)))


def bolt(seed: int) -> Art:
    rng = random.Random(seed)
    points = [(rng.uniform(5, 15) * (-1) ** i, y + rng.uniform(-8, 8))
              for i, y in enumerate(range(-BOLT_REACH + 44, BOLT_REACH - 40, 36))]
    forks = ''.join(through([(x, y), (x * 1.7, y + 14), (x * 1.3, y + 20), (x * 1.9, y + 36)])
                    for x, y in points[seed % 3::3])

    def tips(width: int) -> str:
        return ''.join(f'M{x - width / 2} {y}L0 {end}L{x + width / 2} {y}z' for (x, y), end
                       in ((points[0], 10 - width / 2 - BOLT_REACH),
                           (points[-1], BOLT_REACH - 10 + width / 2)))
    return [column(22, 0.28), line(forks, PALE_PINK, 2),
            [[line(through(points), colour, width), path(tips(width), colour)]
             for colour, width in ((INK, 19), (PINK, 15), (PALE_PINK, 9), ('#fff', 5))]]


def omen(phase: float) -> Art:
    arrows = ''.join(f'M-9 {y + phase * 40}l9 9l9-9' for y in range(-300, BOLT_REACH, 40))
    return [column(20, 0.2),
            line(f'M-20 {-BOLT_REACH}v520M20 {-BOLT_REACH}v520', PALE_PINK, 1.5, 0.8),
            line(arrows, INK, 6, 0.7), line(arrows, PALE_PINK, 3)]


def pyre(phase: float) -> Art:
    """Its tongues are 40 apart, so that a row of them joins up."""
    def tongue(x: int, size: float, colour: str) -> Art:
        lick = wave(phase + x % 200 * 0.37 / 40)
        return at(x, 0, path(f'M-30 0Q-28-26-12-36L-8-26L{7 * lick} {-62 - 8 * lick}Q18-44 18-30'
                             'L24-38Q32-20 30 0z', colour), size)
    return [rect(-100, -64, 200, 64, downward((0, '#ff7a2a', 0), (1, '#ff7a2a', 0.8))),
            [[tongue(x, size, colour) for x in range(-120, 121, 40)]
             for size, colour in ((0.78, PINK), (0.6, '#ff9c2e'), (0.38, '#fff0b8'))]]


def shock(phase: float) -> Art:
    lick = 4 * wave(phase)
    d = (f'M-34 0L-24 {-16 - lick}L-16-10L-9 {-32 + lick}L-2-22L{8 + lick} -50'
         f'Q24-26 18 0z')
    return [glow(0, -16, 36, PINK, 0.9), inked(path(d, PINK), 2),
            at(3, 0, path(d, PALE_PINK), 0.68), at(5, 0, path(d, '#fff'), 0.4)]


def thermal(phase: float) -> Art:
    rng = random.Random(5)
    art: list[Art] = [glow(0, 0, 60, '#ff7a2a', 0.9, 3.8), glow(0, 0, 36, '#ffe98a', 0.8, 3)]
    for i in range(4):
        share = (i + phase) / 4
        d = f'M-18 {-share * 220}l18-13l18 13'
        art.append(line(d, '#ffe0a0', 4, min(1, 2.2 - 2.2 * share) * 0.9))
    for lane in -36, -25, 27, 38:
        start = rng.random()
        for i in range(3):
            share = (i + (phase + start) % 1) / 3
            x, y = lane + 5 * wave(share * 2 + start), -share * 220
            art += [line(f'M{x} {y}v16', '#ff9c2e', 1.6, 0.7 - 0.7 * share),
                    disc(x, y, 2.4, '#ffe98a', 1 - share * share)]
    return art


def tumbling_crown(phase: float) -> Art:
    crown = at(0, 0, use('crown', 0, 24, 2), turn=-360 * phase)
    return at(0, -24, [glow(0, 0, 58, '#ffe98a', 0.7), crown])


def phases(count: int) -> list[float]:
    return [i / count for i in range(count)]


for name, livery, arms in (('pikeman', ('#b5f6ff', '#3c9cf5', '#1f4fb0'), lance()),
                           ('grenadier', ('#ffd9a0', '#ff7a1f', '#b03412'), keg()),
                           ('herald', ('#fff7c9', '#f0b830', '#b5722a'), trumpet())):
    for suffix, hot, count in ('', False, 4), ('_warn', True, 1):
        sheet.part(name + suffix, (-34, -45, 41, 5),
                   *(guard(livery, arms, phase, hot) for phase in phases(count)), ticks=6,
                   shape=(-22, -42, 22, 0))
sheet.part('omen', (-22, -BOLT_REACH, 22, BOLT_REACH), *map(omen, phases(4)), ticks=3)
sheet.part('bolt', (-32, -BOLT_REACH, 32, BOLT_REACH), *map(bolt, range(3)),
           shape=(-14, -BOLT_REACH, 14, BOLT_REACH))
sheet.part('pyre', (-100, -100, 100, 0), *map(pyre, phases(4)), ticks=5, shape=(-100, -52, 100, 0))
sheet.part('shock', (-38, -54, 38, 2), *map(shock, phases(4)), ticks=3, shape=(-14, -36, 14, 0))
sheet.part('thermal', (-60, -236, 60, 20), *map(thermal, phases(5)), ticks=3)
sheet.part('crown', (-60, -84, 60, 36), *map(tumbling_crown, phases(8)), ticks=5)
