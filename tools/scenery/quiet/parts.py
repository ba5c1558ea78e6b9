"""Bergs, mills and stars, which the props and the skies share."""
from random import Random
from typing import NamedTuple

from ..svg import (Art, Point, across, at, between, clipped, disc, glow, line, mix, path, polar,
                   rect, ring, through)

BRASS = '#e0a848'
TIMBER = '#a87050'
FLAME = '#ffc860'


class Light(NamedTuple):
    """The colours of something frozen. `haze` is what its foot fades into."""
    snow: str
    lit: str
    shade: str
    deep: str
    haze: str
    wood: str
    lamp: str = FLAME

    def through_air(self, air: str, share: float) -> 'Light':
        return Light(*(mix(each, air, share) for each in self[:-1]), self.lamp)


def shard(x: float, half: float, tip: Point, light: Light, span: Point, rng: Random) -> Art:
    """A spike of ice from y = 0, with a face to the light on its right."""
    knee = rng.uniform(0.35, 0.6)
    left = (x - half * rng.uniform(0.6, 0.8) + (tip[0] - x) * knee, tip[1] * knee)
    right = (x + half * rng.uniform(0.5, 0.7) + (tip[0] - x) * knee, tip[1] * (knee + 0.12))
    ridge = (x + half * rng.uniform(-0.2, 0.25), tip[1] * knee * 0.8)
    foot = (x + half * rng.uniform(-0.3, 0.3), 0)

    def face(points: list[Point], colour: str) -> str:
        return path(through(points), between(*span, colour, mix(colour, light.haze, 0.7)))

    return [face([(x - half, 0), left, tip, right, (x + half, 0)], light.shade),
            face([(x - half, 0), left, tip, ridge], light.deep),
            face([foot, ridge, tip, right, (x + half, 0)], mix(light.shade, light.lit, 0.3)),
            face([ridge, tip, right], light.lit)]


def keel(rng: Random, width: float, depth: float, light: Light, count: int = 7) -> Art:
    """The underside of a berg, hanging from y = 0. It is deepest near its middle."""
    half = width / (count + 1) * 1.25
    places = [(n / (count - 1) * 2 - 1) for n in range(count)]
    for along in sorted(places, key=lambda each: abs(each) + rng.uniform(0, 0.2)):
        x = along * (width / 2 - half)
        drop = depth * (1 - 0.72 * abs(along) ** 0.9) * rng.uniform(0.8, 1)
        reach = half * (1 + 0.9 * (1 - abs(along)))
        yield shard(x, reach, (x * 0.92 + rng.uniform(-0.2, 0.2) * half, drop), light, (0, depth),
                    rng)


def far_berg(rng: Random, width: float, light: Light, peak: float = 0.3, load: Art = '') -> Art:
    """Its top is never level, so that it is not taken for a floor."""
    half = width / 2
    yield keel(rng, width, width * rng.uniform(0.62, 0.85), light)
    crest = light._replace(lit=light.snow, shade=mix(light.snow, light.shade, 0.7),
                           deep=light.shade, haze=light.snow)
    for along, tall in (-0.3, 1.35), (0.45, 0.75), (-0.62, 0.8), (0.72, 0.42):
        x = along * half
        yield shard(x, half * min(0.36, 0.96 - abs(along)),
                    (x + rng.uniform(-0.08, 0.08) * half, -width * peak * tall), crest,
                    (0, -width * peak), rng)
    yield load
    drips = ''.join(f'q{-width / 16} {width * rng.uniform(0.02, 0.11)} {-width / 8} {width * fall}'
                    for fall in (0.025, 0.015, -0.01, 0.02, -0.01, -0.02, 0.005, -0.025))
    cap = (f'M{half} 0{drips}C{-half * 0.7} {-width * 0.03} {-half * 0.7} {-width * 0.13} '
           f'{-half * 0.3} {-width * 0.07}Q{half * 0.3} {-width * 0.15} {half} 0z')
    yield [at(0, width * 0.016, path(cap, light.deep, 0.5)),
           path(cap, across(mix(light.snow, light.shade, 0.62), light.snow))]


def icicles(rng: Random, left: float, right: float, longest: float, colour: str) -> str:
    """Hanging from y = 0."""
    step = max(longest / 5, 2.2)
    return path(''.join(f'M{left + n * step} 0h{step}l{-step / 2} '
                        f'{longest * rng.uniform(0.4, 1) ** 2}z'
                        for n in range(int((right - left) / step)) if rng.random() < 0.8), colour)


def sail(length: float, light: Light, cloth: float = 0.6) -> Art:
    """Along x from the hub, with rime on its stock and a share of its cloth left."""
    wide, start = length * 0.21, length * 0.2
    bays = [start + (length - start) * n / 8 for n in range(9)]
    end = start + (length - start) * cloth
    rag = (f'M{start} 0H{end}l{-wide * 0.3} {wide * 0.3} {wide * 0.2} {wide * 0.25} '
           f'{-wide * 0.5} {wide * 0.45}H{start}z')
    return [path(rag, mix(light.snow, light.shade, 0.3), 0.85) * (cloth > 0),
            line(''.join(f'M{x} 0v{wide}' for x in bays) +
                 f'M{start} {wide}H{length}M{start} {wide / 2}H{length}', light.wood, length / 80),
            line(f'M0 0H{length * 1.03}', light.wood, length / 26),
            line(f'M{start / 2} {-length / 55}H{length}', light.snow, length / 70)]


def sails(rng: Random, length: float, turn: float, light: Light, count: int = 4) -> Art:
    for n in range(count):
        angle = turn + 360 * n / count
        yield [[at(*polar(length * share / 10, angle),
                   icicles(rng, -length / 24, length / 24, length * 0.17, light.lit))
                for share in range(3, 11) if rng.random() < 0.7],
               at(0, 0, sail(length, light, rng.choice((0, 0.45, 0.7, 1))), turn=angle)]
    yield [disc(0, 0, length * 0.075, light.wood),
           disc(0, 0, length * 0.048, mix(BRASS, light.wood, 0.3)),
           disc(0, 0, length * 0.018, light.wood)]


def window(x: float, y: float, size: float, colour: str) -> Art:
    return [glow(x, y - size, size * 5, colour, 0.45),
            path(f'M{x - size} {y}v{-size * 1.8}a{size} {size} 0 0 1 {size * 2} 0V{y}z', colour)]


def tower(rng: Random, light: Light) -> Art:
    """A mill without its sails, 100 high to the hub."""
    wall = mix(light.wood, light.shade, 0.45)
    body = path('M-27 4Q-18-40-14-92H14Q18-40 27 4z', wall)
    yield [body, clipped(body, [
        path('M8 4 4-92H30V4z', mix(wall, light.lit, 0.4)),
        path('M-30 4V-92H-8L-14 4z', light.wood, 0.4),
        line(''.join(f'M-30 {-y}q30 4 60 0' for y in range(8, 92, 7)), light.wood, 0.5, 0.45),
        path('M-30 4V-20l7 8 5-16 6 18 9 5 8-3 7-13 5 9 6-14 7 10V4z', light.lit, 0.7)])]
    yield [window(1, -64, 2.6, light.lamp), path('M-5-6v-12a5 5 0 0 1 10 0V-6z', light.wood),
           line('M-28-40H28M-28-47H28M-26-40l7 10M26-40l-7 10' +
                ''.join(f'M{x}-40v-7' for x in range(-28, 29, 7)), light.wood, 1.1),
           line('M-28-40H28', light.wood, 2.6), line('M-28-48H28', light.snow, 1.2),
           at(0, -39, icicles(rng, -28, 28, 11, light.lit))]
    yield [path('M-18-90Q-18-108 0-114Q18-108 18-90z', light.wood),
           path('M-19-96Q-16-111 0-116Q16-111 19-96q-5 1-7-3-5 3-9-2-7 4-11 0-5 6-11 5z',
                light.snow),
           at(0, -90, icicles(rng, -18, 18, 10, light.lit)), line('M0-116v-8', light.wood, 1.2),
           disc(0, -125, 1.8, BRASS)]


def mill(rng: Random, height: float, light: Light, lean: float = 0) -> Art:
    return at(0, 0, [tower(rng, light), at(0, -98, sails(rng, 72, rng.uniform(15, 70), light))],
              height / 100, lean)


def cog(radius: float, colour: str, count: int = 12) -> Art:
    tooth = rect(radius * 0.8, -radius * 1.4 / count, radius * 0.2, radius * 2.8 / count, colour, 1)
    return [[at(0, 0, tooth, turn=360 * n / count) for n in range(count)],
            ring(0, 0, radius * 0.75, colour, radius * 0.18),
            ring(0, 0, radius * 0.15, colour, radius * 0.14),
            [line(through([polar(radius * 0.2, turn), polar(radius * 0.7, turn)]), colour,
                  radius * 0.11) for turn in range(0, 360, 60)]]


def glint(x: float, y: float, size: float, colour: str = '#ffffff', opacity: float = 1) -> str:
    return at(x, y, path('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10z', colour, opacity),
              size / 10)


def stars(rng: Random, width: int, height: int, count: int) -> Art:
    for n in range(count):
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        colour = rng.choice(('#ffffff', '#c8d8ff', '#a8c0ff', '#ffe8d0'))
        yield (glint(x, y, rng.uniform(3, 5), colour, 0.8) if n % 45 == 0 else
               disc(x, y, 0.5 + rng.random() ** 4 * 0.8, colour, rng.choice((0.3, 0.5, 0.8))))
