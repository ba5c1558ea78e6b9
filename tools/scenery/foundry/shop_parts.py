"""Pipes, trusses, brickwork and lighting, which the Foundry's shops share."""
import math
from collections.abc import Iterable
from random import Random

from ..svg import (Art, Point, across, at, blurred, define, disc, element, line, masked, mix, oval,
                   path, polar, rect, reused, ring, through)


def lit(colour: str, share: float = 0.15) -> str:
    return mix(colour, '#fff0d8', share)


def shaded(colour: str, share: float = 0.22) -> str:
    return mix(colour, '#161228', share)


def rounded(colour: str) -> str:
    """The fill of an upright cylinder, lit from the left."""
    bands = (0.14, colour), (0.34, lit(colour)), (0.66, colour), (0.86, shaded(colour, 0.14)), \
        (1, shaded(colour, 0.28))
    starts = [0, *(end for end, _ in bands)]
    return across(*((offset, tone, 1) for start, (end, tone) in zip(starts, bands)
                    for offset in (start, end)))


def filtered(art: Art, *steps: str) -> str:
    effect = define('filter', steps, color_interpolation_filters='sRGB')
    return element('g', art, filter=f'url({effect})')


def washed(art: Art, wash: Art) -> Art:
    """`wash`, such as haze or a glow, is painted only where `art` is."""
    once = reused(art)
    white = element('feColorMatrix', values='0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0')
    return [once, masked(filtered(once, white), wash)]


def rim_lit(art: Art, colour: str, opacity: float, toward: Point) -> str:
    """With light along the edges that face `toward`, and as deep as that is long."""
    return filtered(
        art, element('feOffset', **{'in': 'SourceAlpha'}, dx=-toward[0], dy=-toward[1], result='a'),
        element('feFlood', flood_color=colour, flood_opacity=opacity),
        element('feComposite', in2='a', operator='out'),
        element('feComposite', in2='SourceGraphic', operator='atop'))


def rivets(points: Iterable[Point], colour: str, radius: float = 1.5) -> Art:
    return [[disc(x + radius / 3, y + radius / 2, radius, shaded(colour, 0.35)),
             disc(x, y, radius, lit(colour, 0.22))] for x, y in points]


def pipe(d: str, width: float, colour: str, flanges: Iterable[tuple[float, float, float]] = ()
         ) -> Art:
    """Each flange is a place, and the pipe's direction there."""
    yield [line(d, shaded(colour), width),
           at(-width / 12, -width / 12, line(d, colour, width * .7)),
           at(-width / 5, -width / 5, line(d, lit(colour), width / 6))]
    for x, y, turn in flanges:
        yield at(x, y,
                 [rect(-width / 5, -width * 0.66, width * 0.4, width * 1.32, shaded(colour), 1),
                  rect(-width / 5, -width * 0.66, width / 4, width * 1.32, lit(colour, 0.1), 1)],
                 turn=turn)


def truss(start: Point, end: Point, depth: float, colour: str) -> str:
    length, half = math.dist(start, end), depth / 2
    bays = max(1, round(length / depth))
    braces = [through((length * i / bays, side * half * (-1) ** i) for i in range(bays + 1))
              for side in (1, -1)]
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return at(*start, [line(braces[0], shaded(colour, 0.12), depth / 11),
                       line(braces[1], colour, depth / 11),
                       line(f'M0 {-half}H{length}M0 {half}H{length}', colour, depth / 6)],
              turn=turn)


def chain(x: float, top: float, bottom: float, colour: str, link: float = 8) -> Art:
    for i in range(math.ceil((bottom - top) / link)):
        y = top + i * link
        yield line(f'M{x} {y}v{link}', shaded(colour, 0.12), link / 3.5) if i % 2 else element(
            'rect', x=x - link / 3, y=y - link / 6, width=link / 1.5, height=link * 1.33,
            rx=link / 3, fill='none', stroke=colour, stroke_width=link / 4.5)


def hook(x: float, y: float, colour: str, scale: float = 1) -> str:
    return at(x, y, [line('M0 10v9c11 4 10 19-1 19q-8 0-9-9', colour, 4.5), disc(0, 3, 9, colour),
                     disc(0, 3, 3.5, shaded(colour))], scale)


def arch(x: float, top: float, width: float, bottom: float) -> str:
    """The outline of a round-headed opening."""
    half = width / 2
    return f'M{x - half} {bottom}V{top + half}a{half} {half} 0 0 1 {width} 0V{bottom}z'


def voussoirs(x: float, y: float, radius: float, depth: float, count: int, colour: str) -> Art:
    """The stones round the head of an arch whose centre is at x, y."""
    for i in range(count):
        one, other = 180 + 180 * (i + 0.04) / count, 180 + 180 * (i + 0.96) / count
        outer = radius + depth * (1.3 if i == count // 2 else 1 - i % 2 * 0.14)
        yield at(x, y, path(through([polar(radius, one), polar(outer, one), polar(outer, other),
                                     polar(radius, other)]), lit(colour, i % 2 * 0.07)))


def bricks(rng: Random, box: tuple[int, int, int, int], size: tuple[int, int],
           colours: tuple[str, ...], share: float) -> Art:
    """A share of the bricks in a wall, picked out."""
    left, top, width, height = box
    picked = [f'M{x + row % 2 * size[0] // 2} {y}h{size[0] - 1}v{size[1] - 1}h{1 - size[0]}z'
              for row, y in enumerate(range(top, top + height, size[1]))
              for x in range(left, left + width, size[0]) if rng.random() < share]
    rng.shuffle(picked)
    return [path(''.join(picked[i::len(colours)]), each) for i, each in enumerate(colours)]


def spokes(radius: float, count: int, colour: str) -> Art:
    """Curved, as a cast wheel's are."""
    curve = f'M0 0C{radius * .4} {-radius * .22} {radius * .6} {radius * .16} {radius * .92} 0'
    return [at(0, 0, line(curve, colour, radius / 9), turn=360 * i / count) for i in range(count)]


def wheel(radius: float, count: int, colour: str, hub: str = '') -> Art:
    yield [spokes(radius * 0.95, count, shaded(colour, 0.12)),
           ring(0, 0, radius * 0.9, colour, radius / 5),
           ring(0, 0, radius * 0.82, shaded(colour), radius / 25),
           ring(0, 0, radius * 0.96, lit(colour, 0.1), radius / 30),
           disc(0, 0, radius / 4.5, hub or colour), disc(0, 0, radius / 10, shaded(hub or colour))]
    yield rivets((polar(radius * 0.89, 120 * i / count) for i in range(count * 3)), colour,
                 radius / 45)


def dial(x: float, y: float, radius: float, case: str, face: str, needle: float = -40) -> str:
    marks = ''.join(through([polar(6, turn), polar(7.4, turn)]) for turn in range(150, 391, 30))
    return at(x, y, [disc(0, 0, 10.5, case), disc(0, 0, 8.4, face),
                     line(marks, shaded(case), 0.6),
                     line(through([(0, 0), polar(6.5, needle)]), shaded(case, 0.5), 1),
                     disc(0, 0, 1.3, shaded(case, 0.5))], radius / 10)


def steam(x: float, y: float, height: float, phase: float, colour: str, opacity: float) -> Art:
    """Puffs that rise from x, y."""
    for i in range(5):
        age = (i + phase) / 5
        yield disc(x + height * 0.12 * math.sin(age * 7) * age, y - height * 0.78 * age,
                   height * (0.04 + 0.17 * age), colour, opacity * (1 - age))


def smoke(rng: Random, width: int, y: float, colour: str, opacity: float) -> str:
    return blurred(14, 6, [oval(x, y + rng.uniform(-30, 30), rng.uniform(60, 130),
                                rng.uniform(8, 20), colour, opacity) for x in range(0, width, 130)])


def shafts(beams: Iterable[tuple[float, float]], top: float, bottom: float, lean: float,
           fill: str) -> Art:
    """Of light. Each has its left edge and its width at the top."""
    return [path(f'M{x} {top}h{wide}L{x + lean + wide * 1.6} {bottom}H{x + lean}z', fill)
            for x, wide in beams]
