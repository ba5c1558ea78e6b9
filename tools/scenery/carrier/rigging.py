"""Balloons, bows, sterns, kites and lightning, which the fleet's props and skies share."""
import math
from random import Random

from ..landscape import Puff, Tones
from ..output import CELL, Prop, Props
from ..parts import BRASS, IRON, LAMP, WOOD, beam, darker, lantern, lighter
from ..svg import (Art, Point, at, clipped, disc, element, glow, line, oval, path, polar,
                   rect, reused, ring, through, wave)

ROPE = '#a89070'
CROWN = 'M-10 6-12-6-5-1 0-9 5-1 12-6 10 6z'


def upside_down(y: float, art: Art) -> str:
    """What was at the height 0 is at `y`."""
    return element('g', art, transform=f'matrix(1 0 0 -1 0 {y})')


def porthole(x: float, y: float, radius: float, rim: str) -> str:
    return at(x, y, [disc(0, 0, 11.5, darker(rim, 0.8)), disc(0, 0, 10, darker(rim, 0.4)),
                     disc(0, 0, 7.4, '#1c2838'), path('M-6 2a6.3 6.3 0 0 0 12 0z', '#b87848'),
                     line('M-4-1a4 4 0 0 1 3-3.5', '#88a8b8', 1.3)], radius / 10)


def envelope(long: float, tall: float, cloth: str, stripe: str) -> Art:
    """A gasbag about the origin, nose to the right. The lengths are halves."""
    def outline(share: float) -> str:
        y = tall * share
        return (f'M{-long} 0C{-long * 0.5} {-y * 1.25} {long} {-y * 1.45} {long} 0'
                f'C{long} {y * 1.45} {-long * 0.5} {y * 1.25} {-long} 0z')

    yield [path(f'M{-long * 0.5} 0L{-long * 0.8} {side * tall * 0.98}h{-long * 0.26}'
                f'L{-long * 0.93} 0z', darker(stripe, 0.2 + side * 0.1)) for side in (-1, 1)]
    yield [path(outline(share), stripe if i % 2 else cloth)
           for i, share in enumerate((1, 0.8, 0.52, 0.18))]
    yield clipped(path(outline(1), ''), [
        line(''.join(f'M{long * x} {-tall}q{long * 0.16} {tall} 0 {tall * 2}'
                     for x in (-0.55, -0.15, 0.25, 0.62)), darker(cloth, 0.45), long / 110, 0.7),
        path(f'M{-long} 0Q{long * 0.3} {tall * 0.9} {long} {tall * 0.1}V{tall * 2}H{-long}z',
             '#241c3c', 0.25),
        oval(long * 0.25, -tall * 0.62, long * 0.45, tall * 0.12, '#fff0d8', 0.22),
        disc(long * 1.03, 0, tall * 0.3, darker(BRASS, 0.2))])


def shrouds(spread: float, top: float, rope: str = ROPE) -> Art:
    """From a deck at the origin up to a gasbag, with ratlines at each side."""
    for side in -1, 1:
        foot, head = side * spread * 0.55, side * spread
        yield line(f'M{foot - 6} 0L{head - 16} {top}M{foot + 6} 0L{head + 16} {top}'
                   f'M{foot} 0L{-head * 0.2} {top}', rope, 1.1)
        yield line(''.join(f'M{foot + (head - foot) * share - half} {top * share}h{half * 2}'
                           for share in (n / 11 for n in range(1, 11))
                           for half in [6 + 10 * share]), rope, 0.8, 0.8)
        yield [disc(foot + x, -7, 2.6, darker(WOOD)) for x in (-6, 6)]


def bow(depth: float, hull: str, stripe: str, trim: str) -> Art:
    """The far side of a hull, rising to a stem. The origin is the end of a deck."""
    reach = 30 + depth * 0.25
    sheer = f'M-62 2Q{reach * 0.3} -4 {reach} -30'
    stem = f'C{reach - 4} {depth * 0.3} {reach * 0.4} {depth - 2} -34 {depth - 3}'
    body = path(f'{sheer}{stem}z', hull)
    yield [beam((0, 4), (reach + 36, -26), 4.5, darker(WOOD, 0.1)), body]
    yield clipped(body, [[at(0, y, line(sheer, darker(hull, 0.3), 1.3))
                          for y in range(26, int(depth) + 30, 11)],
                         at(0, 9, line(sheer, stripe, 10)),
                         at(0, 16, line(sheer, lighter(trim, 0.2), 1.6))])
    yield [line(sheer, trim, 3), line(f'M{reach} -30{stem}', trim, 4),
           line(f'M{reach} -28c5-12 2-23-7-23c-8 0-9 11-2 12q4 0 4-4', trim, 4),
           line(f'M{reach + 32} -24v7', IRON, 1), at(reach + 32, -9, lantern(0, 0, 17), 0.75)]


def stern(depth: float, hull: str, stripe: str, trim: str, cloth: str) -> Art:
    """As `bow`, for the left end, with a rudder of canvas."""
    fin = (f'M-10 -4C-34-12-50-34-76-42q9 18 1 31q9 12 2 {depth * 0.3 + 8}'
           f'Q-50 {depth * 0.4} -10 {depth * 0.55}z')
    sheer = 'M58 2Q4 0-22-22'
    post = f'C-24 {depth * 0.4} -10 {depth - 2} 34 {depth - 3}'
    body = path(f'{sheer}{post}z', hull)
    yield [path(fin, cloth), clipped(path(fin, ''), [
        path('M0 12-90-16V8z', stripe),
        line('M0 12-76-42M0 12-75-11M0 14-75 22', darker(cloth), 1.5)])]
    yield [body, clipped(body, [at(0, 9, line(sheer, stripe, 10)),
                                [at(0, y, line(sheer, darker(hull, 0.3), 1.3))
                                 for y in range(26, int(depth) + 20, 11)]]),
           line(sheer, trim, 3), line(f'M-22-22{post}', trim, 4), disc(-22, -24, 4, trim),
           line(f'M0 {depth * 0.72}H-44', IRON, 4)]


def airscrew(radius: float, phase: float, colour: str) -> Art:
    """Seen from the side, about the origin. One phase is half a turn."""
    tip = radius * (0.3 + 0.7 * abs(math.cos(phase * math.pi)))
    return [oval(0, 0, radius * 0.2, radius, '#fff0d8', 0.2),
            [oval(0, side * tip / 2, radius * 0.12, tip / 2, darker(colour, 0.12 + side * 0.12))
             for side in (-1, 1)], path('M4-4H0Q-9 0 0 4H4z', BRASS)]


def far_boat(colour: str, lit: str, lamp: str = LAMP) -> Art:
    """A silhouette, about 120 long, with its deck at the origin."""
    return [line('M-30 0-38-40M-10 0-14-40M12 0 16-40M30 0 38-40M40-4 66-14', colour, 1),
            [path(f'M-60-52C-30{-78 + y} 58{-82 + y} 58-52C58-26-30-30-60-52z', tone)
             for y, tone in ((-2, lit), (2, colour))],
            path('M-38-52-54-74h-13l7 22-7 20h13zM-44-9Q0 5 48-11Q42 15 20 15H-24Q-40 14-44-9z'
                 'M-26 0v-11h20V0zM-42 0-60-12v24zM-6 14l-10 12h16l14-12z', colour),
            glow(62, -8, 10, lamp, 0.6), [disc(x, y, 1.6, lamp) for x, y in
                                          ((62, -8), (-16, 7), (-2, 8), (12, 7))]]


def kite(size: float, one: str, other: str) -> str:
    return at(0, 0, [path('M0-20 15-4 0 26-15-4z', one), path('M0-20 15-4H-15L0 26z', other),
                     line('M0-22V27M-16-4H16', darker(one, 0.45), 1.1)], size)


def kite_tail(length: float, phase: float, colour: str) -> Art:
    """It streams to the left of the origin."""
    points = [(-length * n / 16, n * 0.9 + 7 * (n / 16) ** 0.6 * wave(n / 11 - phase))
              for n in range(17)]
    return [line(through(points), colour, 1),
            [at(x, y, path('M-3-4 3 4H-3L3-4z', colour), turn=y * 3) for x, y in points[3::3]]]


def fork(rng: Random, start: Point, end: Point, rough: float, branches: int = 2) -> str:
    """The path of a bolt of lightning."""
    steps = max(4, int(math.dist(start, end) / 13))
    points = [(start[0] + (end[0] - start[0]) * n / steps + rng.uniform(-rough, rough) * (n > 0),
               start[1] + (end[1] - start[1]) * n / steps + rng.uniform(-4, 4) * (n > 0))
              for n in range(steps + 1)]
    return through(points) + ''.join(
        fork(rng, (x, y), (x + (-1) ** i * rng.uniform(3, 5) * rough, y + rough * 5), rough / 2, 0)
        for i, (x, y) in enumerate(rng.sample(points[1:-2], branches)))


def barrel(x: float, y: float, colour: str = WOOD) -> str:
    return at(x, y, [path('M-10 0Q-15-14-10-28H10Q15-14 10 0z', colour),
                     path('M4 0Q8-14 4-28h6Q15-14 10 0z', darker(colour, 0.2)),
                     line('M-4 0Q-6-14-4-28', darker(colour, 0.25), 0.8),
                     line('M-11-6H11M-11-22H11', IRON, 2.2)])


def pod(colour: str) -> Art:
    """An engine that hangs from the origin. Its airscrew goes 38 to the left and 34 down."""
    return [line('M-14 0-4 26M18 0 8 26', IRON, 3.5),
            path('M-36 34Q-16 19 10 20Q34 21 34 34Q34 47 10 48Q-16 49-36 34z', colour),
            path('M-36 34Q0 42 34 34Q34 47 10 48Q-16 49-36 34z', darker(colour, 0.25)),
            line('M-8 26Q8 22 22 25', lighter(colour), 2), line('M20 22q5 12 0 24', BRASS, 2.5),
            [rect(x, 29, 3, 8, '#f0a850', 1.5) for x in (-8, -1, 6)]]


def rail(width: int, colour: str) -> Art:
    posts = range(-width // 2 + 4, width // 2, (width - 8) // 3)
    return [line(f'M{posts[0]} -20' + f'q{posts.step / 2} 10 {posts.step} 0' * 3, ROPE, 1.6),
            [[rect(x - 2, -22, 4, 22, colour), disc(x, -23, 3, BRASS)] for x in posts]]


def badge(radius: float, field: str, metal: str) -> Art:
    return [disc(0, 0, radius, field), ring(0, 0, radius, metal, radius / 8),
            at(0, radius / 16, path(CROWN, metal), radius / 18)]


def sag(start: Point, end: Point, drop: float, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share,
            start[1] + (end[1] - start[1]) * share + drop * 4 * share * (1 - share))


def festoon(start: Point, end: Point, drop: float, count: int, size: float = 1) -> Art:
    """A line of round lanterns."""
    yield line(through(sag(start, end, drop, n / 16) for n in range(17)), darker(ROPE), size)
    for n in range(count):
        colour = ('#f0a850', '#f0d088', '#88d0b0')[n % 3]
        yield at(*sag(start, end, drop, (n + 1) / (count + 1)), [
            disc(0, 8, 12, colour, 0.12), oval(0, 8, 5.5, 6.5, colour),
            oval(0, 8, 2.4, 5, '#fff4d0'),
            rect(-2.5, 0, 5, 2.5, IRON)], size)


def soft_cloud(rng: Random, puffs: list[Puff], tones: Tones, toward: Point = (0, -1)) -> Art:
    """Lit broadly from one side, in three steps, with no rim."""
    circles = [[disc(x, y, radius), [disc(x + dx, y + dy, radius * rng.uniform(0.3, 0.45))
                                     for turn in range(0, 360, 52)
                                     for dx, dy in [polar(radius * 0.8,
                                                          turn + rng.uniform(0, 30))]]]
               for x, y, radius in puffs]
    size = sum(radius for _, _, radius in puffs) / len(puffs)
    shape = reused(circles)
    return clipped(circles, [at(size * depth * (0.3 - toward[0]), -size * depth * toward[1],
                                element('g', shape, fill=tone))
                             for depth, tone in zip((0, 0.24, 0.7), tones)])


def soft_bank(rng: Random, width: int, y: float, bottom: float, size: float, tones: Tones) -> Art:
    """An unbroken row of it across a layer that wraps, solid down to `bottom`."""
    count = round(width / size / 1.25)
    puffs = [(width * n / count, y + size * (0.5 * wave(3 * n / count + y / 7) + rng.random() / 3),
              size * rng.uniform(0.7, 1.25)) for n in range(count)]
    return [rect(0, y + size * 0.3, width + 1, bottom, tones[2]), soft_cloud(rng, puffs, tones),
            rect(0, y + size * 0.9, width + 1, bottom, tones[2])]


def add_ends(props: Props, hull: str, stripe: str, trim: str, cloth: str) -> None:
    """`bow_N` and `stern_N` for a hull N cells deep, and the `airscrew` of sterns and engines."""
    for cells in 1, 2, 3:
        depth = cells * CELL
        for name, art in (('bow', bow(depth, hull, stripe, trim)),
                          ('stern', stern(depth, hull, stripe, trim, cloth))):
            drawing = at(0, -depth, art)
            props.props.append(Prop(f'{name}_{cells}', lambda _, drawing=drawing: drawing,
                                    220 if name == 'bow' else 160, depth + 56, 1, 0))
    props.props.append(Prop('airscrew', lambda phase: at(0, -24, airscrew(23, phase, trim)),
                            20, 48, 3, 50))
