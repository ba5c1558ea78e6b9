"""The mills, the workshop and the weather that several cards show."""
from random import Random

from ..firstmill import brass, ice, mills
from ..governor import works
from ..governor.metal import GOLD, cast_brass, teeth
from ..landscape import Tones, cloud_bank
from ..parts import darker
from ..svg import (INK, Art, Point, across, at, between, clipped, disc, downward, faded, glow,
                   inked, line, masked, path, polar, rect, reused, through, wave)
from .cast import core

WARM = mills.Paint('#ffe9c0', '#e0a878', '#a86868', '#6c3c48', '#fff0d0')
COLD = mills.Paint('#b8d8f8', '#6888d0', '#4458a8', '#2c3878', '#a8c8f0')
DAWN_ICE = '#ffffff', '#b0d0f8', '#8088d8'
NIGHT_ICE = '#a8e8f8', '#5890d8', '#3850a8'


def sky(bottom: float, *colours: str) -> str:
    return rect(-27, -10, 854, 500, between(0, bottom, *colours))


def sun(x: float, y: float, radius: float) -> Art:
    rays = [ice.polygon([(0, 0), polar(900, turn - 4), polar(900, turn + 4)], '#fff8e0', 0.24)
            for turn in range(0, 360, 20)]
    return at(x, y, [
        masked(glow(0, 0, radius * 16, '#fff', 1), rays),
        [disc(0, 0, radius * share, '#fff0b8', 0.24) for share in (2.3, 1.8, 1.45, 1.18)],
        disc(0, 0, radius, '#fffce8')])


def clouds(rng: Random, y: float, rows: tuple[Tones, ...]) -> Art:
    for n, tones in enumerate(rows):
        top, size = y + n * (26 + 12 * n), 17 + 11 * n
        yield [rect(-27, top + size * 0.2, 854, 200, tones[2]),
               at(-30, 0, cloud_bank(rng, 880, top, size, tones))]


def whirl(radius: float, width: float, turn: float = 0) -> Art:
    """The trails of four sails."""
    return [line(through(polar(radius * share, turn + start + n * share * 4) for n in range(12)),
                 '#fff', width * share, 0.75)
            for start in range(0, 360, 90) for share in (1, 0.88, 0.74)]


def first_mill(paint: mills.Paint, faces: ice.Faces, metal: ice.Faces, hub: Art,
               is_turning: bool = True, has_sails: bool = True) -> Art:
    """About its hub. Its sails reach 174, and its berg is 190 below."""
    rng = Random(5)
    sail = works.sail() if is_turning else at(0, 0, mills.sail(174, paint), turn=-90)
    yield [brass.dial(196, 11, metal), brass.hoop(270, 70, -14, 4, metal),
           at(-258, 74, brass.globe(17, ice.AMETHYST)),
           at(250, -84, brass.globe(21, ice.TURQUOISE))]
    yield [at(x, y, brass.gear(radius, radius // 3, metal))
           for x, y, radius in ((-72, 150, 44), (78, 158, 36), (-128, 178, 24), (124, 180, 20))]
    yield [at(0, 190, mills.mill(paint), 1.45),
           at(0, 190, ice.berg(rng, 340, 150, faces, faces[0])),
           [at(x, 184, ice.cluster(rng, size, faces, 5)) for x, size in ((-150, 40), (156, 30))]]
    if not has_sails:
        return
    yield [whirl(178, 3, -30) if is_turning else '',
           [at(0, 0, reused(sail), turn=turn) for turn in range(52, 360, 90)],
           inked(path(teeth(14, 40, 47), cast_brass()), 2), hub]


def berg_mill(rng: Random, paint: mills.Paint, faces: ice.Faces) -> Art:
    return [mills.mill(paint, rng.uniform(10, 80)), ice.berg(rng, 170, 120, faces, faces[0])]


def home_mill(turn: float, wall: str = '#fbeed6') -> Art:
    """On the origin, with its hub 150 up."""
    tower = 'M-54 0Q-38-74-32-146H32Q38-74 54 0Q0 9-54 0z'
    sail = inked([rect(2, -118, 30, 90, '#fff3dc'), rect(2, -118, 30, 15, '#ff9838'),
                  line('M17-103V-28' + ''.join(f'M2 {y}h30' for y in range(-88, -30, 15)),
                       '#a56a45', 1.3), rect(-2.5, -122, 5, 122, '#b5763f', 2)], 1.8)
    return [path(tower, wall), clipped(path(tower, ''), [
        path('M22 9 14-150H60V9z', darker(wall, 0.16)), rect(-60, -20, 120, 30, '#a8a4bc')]),
        line(tower, INK, 2.2),
        inked([path('M-40-140Q-39-184 0-190Q39-184 40-140Q0-133-40-140z', '#e2643c'),
               path('M8 3V-26a11 11 0 0 1 22 0V2z', '#3f8fa8'), disc(-8, -62, 20, '#f7b23c')], 2.2),
        at(-8, -62, core(), 1.15),
        at(0, -150, [whirl(124, 3, turn - 82), [at(0, 0, reused(sail), turn=turn + 90 * n)
                                                for n in range(4)], inked(disc(0, 0, 8, GOLD), 2)])]


def hill(d: str, top: float, lit: str, shade: str, rim: str) -> Art:
    shape = f'{d}V500H-30z'
    return [path(shape, between(top, top + 130, lit, shade)),
            clipped(path(shape, ''), line(d, rim, 9))]


def flowers(rng: Random, top: float, count: int) -> Art:
    for n in range(count):
        petal = ('#fff', '#ff98b0', '#ffe058')[n % 3]
        yield at(rng.uniform(0, 800), rng.uniform(top, 478), [
            line('M0 0Q-3 6-3 11', '#1c5840', 1.2),
            [disc(*polar(2.8, turn), 2, petal) for turn in range(0, 360, 72)],
            disc(0, 0, 1.5, '#f09020')], rng.uniform(0.6, 1.1))


def gust(start: Point, end: Point, width: float, phase: float, colour: str) -> Art:
    """A ribbon that sweeps down, levels out and widens."""
    def edge(side: float) -> list[Point]:
        return [(start[0] + (end[0] - start[0]) * t,
                 start[1] + (end[1] - start[1]) * (1 - (1 - t) ** 2.4) +
                 22 * t * wave(1.6 * t + phase) + side * width * t * (1.1 + wave(2 * t + phase)))
                for t in (n / 60 for n in range(61))]

    return [path(through(edge(-0.5) + edge(0.5)[::-1]),
                 across((0, colour, 0.9), (1, colour, 0.45))),
            line(through(edge(-0.5)), '#fff', 1.3, 0.85)]


def curl() -> Art:
    return line('M-70 6Q-30 12 0 4C22-4 16-26 1-22C-10-18-5-6 4-10', '#fff', 2.4, 0.9)


def workshop() -> Art:
    """On the origin, with its lamps lit."""
    return [path('M-52 0H-8L30 70H-110z', downward((0, '#ffd878', 0.55), (1, '#ffd878', 0))),
            inked([rect(40, -190, 24, 60, '#b0604c'), rect(36, -196, 32, 9, '#c8785c', 2),
                   rect(-110, -96, 210, 98, downward('#c89898', '#f0c8a0')),
                   path('M-128-90-92-162H86L118-90z', downward('#38a0b0', '#206888'))]),
            line('M-116-114H106M-104-138H96', '#185070', 1.6),
            inked([path('M-80-88-30-160 20-88z', '#e0b8a0'),
                   path('M-92-86-30-174 32-86H19L-30-155-79-86z', '#e8603c'),
                   disc(-30, -114, 13, '#ffe090'),
                   path('M-58 1V-44a28 28 0 0 1 56 0V1z', '#ffe8a0'),
                   rect(30, -66, 46, 38, '#ffd878', 3), rect(26, -28, 54, 9, '#8c5434', 2)]),
            line('M53-66v38M30-47h46M-43-114h26M-30-127v26', INK, 1.8),
            faded(0.6, [rect(-56, -42, 52, 3, '#b0604c'),
                        at(-40, -52, brass.gear(10, 8, brass.BRASS)),
                        rect(-24, -54, 9, 12, '#38a0b0', 2), rect(-50, -16, 24, 16, '#d04838', 2)]),
            [disc(x, -30, 4, ('#ff7898', '#fff')[x % 2]) for x in range(32, 78, 7)],
            glow(-30, -30, 80, '#ffd070', 0.5), glow(53, -47, 56, '#ffd070', 0.45)]
