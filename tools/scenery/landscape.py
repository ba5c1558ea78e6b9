"""Clouds, hills and trees, which several backdrops share."""
import math
from collections.abc import Callable
from random import Random

from .svg import (Art, at, between, clipped, disc, element, mix, oval, path, polar, rect, reused,
                  through, wave)

# The lit rim, the body and the shadow.
Tones = tuple[str, str, str]
Puff = tuple[float, float, float]


def billow(rng: Random, puffs: list[Puff], tones: Tones, light: float = 1) -> Art:
    """One mass of cloud from its main puffs. `light` is 1 from the right, or -1 from the left."""
    circles = []
    for x, y, radius in puffs:
        circles.append(disc(x, y, radius))
        for degrees in range(-200, 30, 42):
            dx, dy = polar(radius * 0.82, degrees + rng.uniform(-14, 14))
            circles.append(disc(x + dx, y + dy, radius * rng.uniform(0.2, 0.42)))
    top = min(y - radius for _, y, radius in puffs)
    bottom = max(y + radius for _, y, radius in puffs)
    size = sum(radius for _, _, radius in puffs) / len(puffs)
    rim, body, shadow = tones
    shape = reused(circles)
    fills = ((0, between(top, bottom, rim, rim, shadow)),
             (0.09, between(top, bottom, mix(rim, body, 0.6), body, shadow)),
             (0.34, between(top, bottom, body, mix(body, shadow, 0.5), shadow)))
    return clipped(circles, [at(-light * size * depth * 0.7, size * depth,
                                element('g', shape, fill=fill)) for depth, fill in fills])


def cloud_bank(rng: Random, width: int, y: float, size: float, tones: Tones) -> Art:
    """An unbroken row of cloud across a layer that wraps."""
    puffs, x = [], 0.0
    while x < width:
        radius = size * rng.uniform(0.6, 1.3)
        puffs.append((x, y + size * 0.45 * wave(3 * x / width + y) + rng.uniform(0, size / 3),
                      radius))
        x += radius * 1.15
    return billow(rng, puffs, tones)


def cloud(rng: Random, x: float, y: float, width: float, tones: Tones) -> Art:
    """A lone cloud, whose flat base is at y."""
    heights = (-0.4, 0.07), (-0.25, 0.11), (-0.06, 0.17), (0.14, 0.13), (0.3, 0.09), (0.42, 0.05)
    puffs = [(x + along * width, y - size * width * 0.35, size * width * rng.uniform(0.85, 1.1))
             for along, size in heights]
    return clipped(rect(x - width * 0.52, y - width, width * 1.04, width, '', width * 0.04),
                   billow(rng, puffs, tones))


def cumulus(rng: Random, x: float, base: float, height: float, tones: Tones,
            light: float = 1) -> Art:
    """A tower of cloud, in tiers that widen toward its base."""
    for tier in range(6):
        share = tier / 5
        size = height * (0.13 + 0.03 * share)
        middle = x + height * 0.07 * wave(share + x)
        y = base - height + size * 1.3 + share * (height - size * 1.6)
        count = 2 + tier * 2 // 3
        puffs = [(middle + (i - (count - 1) / 2) * size * 1.15, y + size * rng.uniform(-0.3, 0.45),
                  size * rng.uniform(0.7, 1.05)) for i in range(count)]
        yield billow(rng, puffs, (mix(tones[0], tones[1], share * 0.35),
                                  mix(tones[1], tones[2], share * 0.4), tones[2]), light)


def skyline(rng: Random, width: int, y: float, height: float,
            cycles: tuple[int, ...]) -> Callable[[float], float]:
    """The height of rolling ground at each x. It repeats after `width`."""
    phases = [rng.random() for _ in cycles]
    return lambda x: y + height * sum(wave(count * x / width + phase) / (i + 1)
                                      for i, (count, phase) in enumerate(zip(cycles, phases)))


def ground(top: Callable[[float], float], width: int, bottom: float, fill: str) -> str:
    points = [(x, top(x)) for x in range(0, width + 1, 10)]
    return path(through([(-1, bottom), (-1, top(0)), *points, (width + 1, top(0)),
                         (width + 1, bottom)]), fill)


def mountains(rng: Random, width: int, base: float, height: float, tones: Tones,
              snow: str = '') -> Art:
    lit, body, haze = tones
    for i in rng.sample(range(width // 130), width // 130):
        x, tall = i * 130 + rng.uniform(-30, 30), height * rng.uniform(0.55, 1)
        top, half = base - tall, tall * rng.uniform(1.4, 1.9)

        def slope(reach: float, rough: float) -> list[tuple[float, float]]:
            return [(x + reach * n / 6 + rng.uniform(-rough, rough), top + tall * n / 6)
                    for n in range(1, 7)]

        left, right, spine = slope(-half, 9), slope(half, 9), slope(half * 0.1, tall * 0.13)
        whole = through([*reversed(left), (x, top), *right])
        yield path(whole, between(base - height, base, body, haze))
        yield path(through([*reversed(spine), (x, top), *right]),
                   between(base - height, base, lit, haze))
        if snow:
            edge = [(x + n * 9, top + tall * (0.24 + 0.07 * math.cos(n * 2.6)))
                    for n in range(-8, 9)]
            yield clipped(path(whole, ''), path(through([(x, top - 40), *edge]), snow, 0.7))


def tree(x: float, y: float, size: float, colour: str, lit: str) -> Art:
    yield rect(x - size * 0.08, y - size, size * 0.16, size, mix(colour, '#503048', 0.55))
    for dx, dy, radius in (-0.45, 0.85, 0.5), (0.45, 0.85, 0.5), (0, 1.3, 0.62):
        yield disc(x + dx * size, y - dy * size, radius * size, colour)
    yield oval(x + size * 0.18, y - size * 1.5, size * 0.36, size * 0.3, lit)
    yield oval(x + size * 0.56, y - size, size * 0.28, size * 0.22, lit)


def house(x: float, y: float, wall: str, roof: str, window: str) -> Art:
    return at(x, y, [rect(-6, -7, 12, 10, wall), path('M-8-7-4-13H4L8-7z', roof),
                     rect(2, -15, 2, 4, roof), rect(-4, -5, 2.5, 3, window),
                     rect(1.5, -5, 2.5, 3, window)])


def windmill(x: float, y: float, scale: float, colour: str) -> Art:
    sails = [at(0, -24, path('M-.6 0V-19H4V-5H.6V0z', colour), turn=x + 90 * i) for i in range(4)]
    return at(x, y, [path('M-6 3-3.5-23Q0-29 3.5-23L6 3z', colour), sails], scale)
