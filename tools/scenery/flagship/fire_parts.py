"""Flames, and what burns. Fire has no outline and no pink, because it does no harm."""
import math
from random import Random

from ..foundry.shop_parts import lit, shaded
from ..svg import (Art, at, between, clipped, downward, element, glow, line, masked, mix, oval,
                   path, polar, rect, through, wave)
from .ship_parts import crown, sagging

# From the outside to the heart.
Heat = tuple[str, str, str]


def tongue(x: float, width: float, height: float, phase: float) -> str:
    """The outline of one flame, whose ripple climbs as the phase goes on."""
    def edge(side: int) -> list[tuple[float, float]]:
        return [(x + width * (0.36 * up * wave(up * 1.1 - phase) + 0.3 * up * up +
                              side * 0.5 * math.sin(math.pi * (0.3 + 0.7 * up)) * (1 - up * 0.45)),
                 -height * up) for up in (n / 14 for n in range(15))]

    return through(edge(-1) + edge(1)[::-1]) + 'z'


def flames(width: float, height: float, phase: float, heat: Heat) -> Art:
    """Standing on the origin."""
    places = (-0.32, 0.5), (-0.15, 0.8), (0.02, 1), (0.18, 0.66), (0.32, 0.44)
    for colour, size in zip(heat, (1, 0.68, 0.38)):
        yield path(''.join(
            tongue(x * width * (0.6 + 0.4 * size), width * 0.3 * (0.35 + 0.65 * size),
                   height * tall * size * (0.88 + 0.12 * wave(phase + i * 0.4)), phase + i * 0.37)
            for i, (x, tall) in enumerate(places)), colour)
    for i in range(3):
        age = (phase + i / 3) % 1
        yield at(width * (0.24 * i - 0.18), -height * (0.62 + 0.3 * age),
                 path(tongue(0, width * 0.07, height * 0.14, age), heat[1]), 1 - age * 0.8)


def gasbag(length: float, cloth: str, rib: str, gold: str, heat: Heat, seed: int) -> Art:
    """About its middle. Its right half has burnt to the ribs, and is lit from inside."""
    rng = Random(seed)
    half, girth = length / 2, length * 0.2
    shape = oval(0, 0, half, girth, '')
    hoops = ''.join(f'M{x} {-r}q{r * 0.36} {r} 0 {2 * r}q{-r * 0.36} {-r} 0 {-2 * r}'
                    for x, r in ((half * n / 6, girth * math.sqrt(1 - (n / 6) ** 2))
                                 for n in range(-5, 6)))
    stringers = ''.join(f'M{-half} 0a{half} {abs(r)} 0 0 {int(r > 0)} {length} 0'
                        for r in (girth * n for n in (-1, -0.78, -0.32, 0.32, 0.78, 1)))
    burn = through((half * (0.1 * wave(n / 17) + n / 160 + rng.uniform(-0.025, 0.025)),
                    girth * (n / 20 - 1)) for n in range(41))
    skin = path(f'{burn}H{-half}V{-girth}z', '')
    yield at(-half * 0.8, 0, path('M10-30-30-72H-58L-40 0-58 72H-30L10 30z', shaded(cloth)),
             length / 400)
    yield [glow(half * 0.3, 0, half * 0.72, heat[0], 0.9, 0.55),
           clipped(shape, glow(half * 0.2, girth * 0.2, half * 0.55, heat[1], 0.95, 0.7)),
           line(hoops, rib, length / 130), line(stringers, rib, length / 220)]
    yield clipped(shape, clipped(skin, [
        oval(0, 0, half, girth, downward(lit(cloth, 0.06), cloth, shaded(cloth, 0.4))),
        glow(half * 0.15, 0, half * 0.7, heat[0], 0.75, 0.7),
        line(hoops + stringers, shaded(cloth, 0.3), length / 300, 0.7),
        crown(-half * 0.48, 0, girth * 0.7, gold),
        line(burn, shaded(cloth, 0.5), length / 18), line(burn, heat[0], length / 75),
        line(burn, heat[2], length / 260)]))


def tattered_sail(rng: Random, width: float, drop: float, cloth: str, ember: str) -> Art:
    """Hung from a yard through the origin."""
    hem = through((width * (n / 30 - 0.5), drop * (0.88 - n / 60 + 0.1 * wave(n / 13 + drop) +
                                                   rng.uniform(-0.035, 0.035))) for n in range(31))
    holes = ''.join(
        through((width * x + dx * 1.2, drop * y + dy) for dx, dy in (
            polar(drop * size * rng.uniform(0.7, 1.2), turn) for turn in range(0, 360, 36))) + 'z'
        for x, y, size in ((-0.24, 0.5, 0.13), (0.08, 0.26, 0.08)))
    outline = f'{hem}L{width / 2} 0H{-width / 2}z{holes}'
    yield clipped(element('path', d=outline, clip_rule='evenodd'), [
        rect(-width / 2, 0, width, drop * 1.1, downward(cloth, mix(cloth, ember, 0.35))),
        line(''.join(f'M{width * n / 8} 0q8 {drop / 2} 5 {drop}' for n in range(-3, 4)),
             shaded(cloth, 0.2), 1),
        line(hem + holes, shaded(cloth, 0.3), 7), line(hem + holes, ember, 2)])


def mast(height: float, wood: str, cloth: str, ember: str, seed: int) -> Art:
    """Standing on the origin, with its yards askew."""
    rng = Random(seed)
    top, spread = -height * 0.62, height * 0.17
    yield line(''.join(f'M{spread * n / 2} 0 0 {top}' for n in (-2, -1, 1, 2)) + ''.join(
        f'M{-spread * (1 - n / 14)} {top * n / 14}H{spread * (1 - n / 14)}' for n in range(1, 12)),
        wood, height / 300)
    yield path(f'M{-height / 48} 0 {-height / 90} {-height}l3 9 3-5L{height / 48} 0z', wood)
    for share, reach, turn in (0.56, 0.22, 14), (0.85, 0.14, -26):
        yield at(0, -height * share, [
            tattered_sail(rng, height * reach * 1.8, height * reach * 0.9, cloth, ember),
            line(f'M{-height * reach} 0H{height * reach}', wood, height / 60),
            line(sagging((-height * reach, 0), (0, -height * 0.12), 4), wood, 1)], turn=turn)
    yield at(0, top, path('M-15-14H15L11 0H-11z', wood), height / 300)


def ribs(count: int, apart: float, height: float, wood: str, ember: str, seed: int) -> Art:
    """A hull's frames, in a row about the origin, burnt to different heights."""
    rng = Random(seed)
    thick = apart * 0.3
    left = -apart * (count - 1) / 2
    yield line(f'M{left - 14} {-height * 0.2}l{apart * count * 0.8}-6M{left - 20} {-height * 0.42}'
               f'l{apart * count * 0.45}-9', shaded(wood), thick * 0.6)
    for i in range(count):
        tall = height * rng.uniform(0.75, 1) * (1 - 0.5 * i / count)
        yield at(left + apart * i, 0, path(
            f'M0 0Q{-tall * 0.28} {-tall * 0.5} 0 {-tall}l{thick * 0.3} 7 {thick * 0.4}-4 '
            f'{thick * 0.2} 8Q{thick - tall * 0.25} {-tall * 0.5} {thick * 1.3} 0z',
            between(-tall, 0, (0, mix(ember, wood, 0.5), 1), (0.3, wood, 1))))


def faded_foot(art: Art, size: float, depth: float) -> str:
    """Fades out toward the origin's level, so that a fire may stand anywhere."""
    return masked(rect(-size, -size, size * 2, size, between(-depth, 0, '#ffffff', '#000000')), art)
