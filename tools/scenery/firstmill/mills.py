"""The first windmills: whole, sealed in ice, or caught as they burst."""
from random import Random
from typing import NamedTuple

from ..svg import (Art, at, clipped, disc, faded, glow, line, mix, path, polar, rect, reused,
                   through)
from .ice import WINDOW, Faces, glint, polygon

# A mill is drawn on the origin, with its hub this high.
HUB = 132
BURST_HUB = 178
TOWER = 'M-38 0Q-27-50-22-116H22Q27-50 38 0z'


class Paint(NamedTuple):
    light: str
    stone: str
    shade: str
    wood: str
    cloth: str


def hazy(paint: Paint, haze: str, share: float) -> Paint:
    return Paint(*(mix(each, haze, share) for each in paint))


def arch(x: float, y: float, wide: float, tall: float, fill: str) -> str:
    return path(f'M{x - wide / 2} {y}v{wide / 2 - tall}a1 1 0 0 1 {wide} 0V{y}z', fill)


def sail(length: float, paint: Paint, is_torn: bool = False) -> Art:
    """Along the x axis. The first sails were fans, wider at the tip."""
    start, root, tip = length * 0.2, length * 0.11, length * 0.27
    end = 0.6 if is_torn else 1
    reach, wide = start + (length - start) * end, root + (tip - root) * end
    hem = f'l{-tip * 0.3} {wide * 0.4} {tip * 0.2} {wide * 0.2}L' if is_torn else \
        f'Q{length * 1.02} {tip / 2} '
    yield path(f'M{start} 0H{reach}{hem}{reach * 0.97} {wide}L{start} {root}z', paint.cloth)
    bars = ''.join(f'M{start + (length * 0.97 - start) * n / 6} {-length * 0.035}'
                   f'V{root + (tip - root) * n / 6}' for n in range(7))
    yield [line(f'{bars}L{start} {root}M{start} {root / 2}L{length} {tip / 2}', paint.wood,
                0.4 + length / 150), line(f'M0 0H{length}', paint.wood, 0.6 + length / 34)]


def sails(length: float, paint: Paint, count: int = 4, torn: tuple[int, ...] = ()) -> Art:
    return [[at(0, 0, reused(sail(length, paint, n in torn)), turn=360 * n / count)
             for n in range(count)],
            disc(0, 0, length * 0.085, paint.wood), disc(0, 0, length * 0.045, paint.light)]


def cap(paint: Paint) -> Art:
    """An onion dome, on the origin."""
    dome = 'M-26 0C-34-26-6-30 0-46C6-30 34-26 26 0z'
    return [line('M0-44V-56', paint.wood, 1.6), disc(0, -50, 2.4, paint.light),
            path(dome, paint.wood),
            path('M-26 0C-34-26-6-30 0-46C-4-28-22-22-15 0z', mix(paint.wood, paint.light, 0.4)),
            rect(-29, -3, 58, 6, paint.stone, 2), rect(-29, -3, 20, 6, paint.light, 2)]


def tower(paint: Paint) -> Art:
    rng = Random(4)
    stones = [rect(rng.randint(-36, 28), y, rng.randint(7, 12), 4, rng.choice(paint[:3]), 1, 0.55)
              for y in range(-112, 0, 6) for _ in range(2)]
    yield [path(TOWER, paint.stone), clipped(path(TOWER, ''), [
        path('M-40 0V-116H-13Q-16-50-23 0z', paint.light),
        path('M40 0V-116H8Q10-50 15 0z', paint.shade), stones])]
    yield [[arch(x, y + 1.5, wide + 3, tall + 3, paint.wood), arch(x, y, wide, tall, WINDOW),
            line(f'M{x} {y}v{-tall}M{x - wide / 2} {y - tall / 2}h{wide}', paint.wood, 0.9)]
           for x, y, wide, tall in ((-3, -84, 8, 13), (4, -56, 8, 12), (-2, -2, 13, 22))]
    rails = ''.join(f'M{x}-40v-9' for x in range(-44, 45, 8))
    yield [line(f'{rails}M-44-49H44M-42-39-31-26M42-39 31-26', paint.wood, 1.3),
           rect(-46, -41, 92, 3.5, paint.wood, 1)]


def mill(paint: Paint, turn: float | None = None, count: int = 4) -> Art:
    """With no `turn` it has no sails, so that moving ones can be put on its hub."""
    yield [reused(tower(paint)), at(0, -116, reused(cap(paint)))]
    if turn is not None:
        yield at(0, -HUB, sails(92, paint, count), turn=turn)


def rubble(size: float, paint: Paint) -> Art:
    return [rect(-size / 2, -size / 3, size, size / 1.5, paint.shade, 1),
            rect(-size / 2, -size / 3, size, size / 3.4, paint.light, 1)]


def burst_mill(rng: Random, paint: Paint, blaze: str) -> Art:
    """Its tower flies apart course by course."""
    whole = reused(tower(paint))
    yield [glow(0, -88, 95, blaze, 0.7),
           [polygon([(0, -88), *((x, y - 88) for side in (-3, 3)
                                 for x, y in [polar(reach, turn + side)])], blaze, 0.4)
            for turn in range(-35, 216, 25) for reach in [rng.uniform(60, 118)]],
           glow(0, -88, 40, '#fff8d8', 1),
           clipped(path('M-50 0V-58h26v-6h13v10h14v-7h12v-9h35V0z', ''), whole),
           at(0, HUB - BURST_HUB, [
               clipped(path('M-40-120V-92h26v-7h12v9h11v-8h31v-22z', ''), whole),
               at(0, -116, reused(cap(paint)))])]
    for n in range(44):
        turn = rng.uniform(-48, 34) + 180 * (n % 2) + 14 * (n % 2)
        reach = 18 + 96 * rng.random() ** 1.3
        x, y = polar(reach, turn)
        size = rng.uniform(0.7, 1.3) * (13 - reach / 14)
        piece = [rect(-size, -1, size * 2.4, 2, paint.wood)] if n % 6 == 0 else \
            rubble(size, paint)
        yield at(x, y - 94, piece, turn=rng.randint(-60, 60))


def sealed(inside: Art, wide: float, tall: float, faces: Faces, body: str) -> Art:
    """A great crystal on the origin, with `inside` showing through its faces."""
    light, middle, shade = faces

    def face(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x * wide / 2, -y * tall) for x, y in points]

    rim = face((-0.72, 0), (-1, 0.62), (-0.66, 0.86), (-0.1, 1), (0.56, 0.9), (1, 0.66), (0.74, 0))
    front = face((-0.52, 0), (-0.74, 0.6), (-0.48, 0.8), (-0.06, 0.9), (0.42, 0.83), (0.76, 0.63),
                 (0.54, 0))
    yield [polygon(rim, body), clipped(polygon(rim, ''), [
        glow(0, -tall * 0.55, wide * 0.55, light, 0.75, 1.2), inside,
        polygon(face((-1, 0.2), (1, 0.72), (1, 0.8), (-1, 0.28)), light, 0.16),
        polygon(face((-1, 0.14), (1, 0.66), (1, 0.68), (-1, 0.16)), light, 0.2)])]
    tones = middle, light, light, middle, shade, shade
    yield [polygon([rim[n], rim[n + 1], front[n + 1], front[n]], tone, 0.62 + n % 2 * 0.16)
           for n, tone in enumerate(tones)]
    yield faded(0.7, line(through(rim) + through(front), light, 1.2))
    yield [glint(*front[2], wide / 22), glint(*rim[4], wide / 34)]
