"""Crystals, snow and starlight."""
from random import Random

from ..svg import Art, Point, at, disc, glow, line, mix, path, through

# A crystal's lit, middle and shaded faces.
Faces = tuple[str, str, str]
TURQUOISE = '#a8fff0', '#40d0dc', '#2888c0'
AMETHYST = '#dcc0ff', '#9870f0', '#6044c0'
SNOW = '#f8f8ff'
SNOW_SHADE = '#b4b8f0'
WINDOW = '#ffd880'


def hazed(faces: Faces, haze: str, share: float) -> Faces:
    light, middle, shade = (mix(each, haze, share) for each in faces)
    return light, middle, shade


def polygon(points: list[Point], fill: str, opacity: float = 1) -> str:
    return path(through((round(x, 1), round(y, 1)) for x, y in points) + 'z', fill, opacity)


def glint(x: float, y: float, size: float, colour: str = '#ffffff', opacity: float = 1) -> str:
    return at(x, y, path('M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8', colour, opacity), size / 8)


def crystal(wide: float, tall: float, faces: Faces) -> Art:
    """On the origin. Its tip is blunt, or it would be taken for a spike."""
    light, middle, shade = faces
    half, neck = wide / 2, wide * 0.42 - tall
    left, right = (-half, neck + wide * 0.05), (half, neck)
    near, far = (-half * 0.4, neck + wide * 0.16), (half * 0.45, neck + wide * 0.13)
    tips = (-half * 0.22, -tall), (half * 0.26, 1 - tall)
    yield [polygon([(-half * 0.8, 8), left, *tips, right, (half * 0.8, 8)], middle),
           polygon([(-half * 0.8, 8), left, near, (-half * 0.32, 8)], mix(light, middle, 0.45)),
           polygon([(half * 0.8, 8), right, far, (half * 0.36, 8)], shade),
           polygon([left, tips[0], near], light),
           polygon([near, *tips, far], mix(light, middle, 0.3)),
           polygon([near, far, (-half * 0.35, neck * 0.35)], light, 0.22),
           line(through([tips[0], near, (-half * 0.35, neck * 0.4)]), light, 0.6 + wide / 70)]


def cluster(rng: Random, size: float, faces: Faces, count: int = 7) -> Art:
    """A fan on the origin, `size` tall."""
    for n in sorted(range(count), key=lambda each: abs(each - (count - 1) / 2)):
        side = (n - (count - 1) / 2) / (count / 2)
        tall = size * (1 - abs(side) * 0.7) * rng.uniform(0.8, 1)
        yield at(side * size * 0.24, 0, crystal(size * 0.09 + tall * 0.17, tall, faces),
                 turn=round(side * 52 + rng.uniform(-7, 7)))


def shard(rng: Random, size: float, faces: Faces) -> Art:
    """A loose chip, about the origin."""
    rim = [(x * size * rng.uniform(0.7, 1), y * size * rng.uniform(0.7, 1))
           for x, y in ((0, -1), (0.6, -0.2), (0.3, 0.9), (-0.55, 0.3))]
    return [polygon(rim, faces[1]), polygon([rim[0], (0, 0), rim[3]], faces[0]),
            polygon([rim[1], (0, 0), rim[2]], faces[2])]


def berg(rng: Random, wide: float, deep: float, faces: Faces, snow: str) -> Art:
    """Afloat, with the middle of its top on the origin."""
    half = wide / 2
    for share in (-0.8, 0.8, -0.55, 0.55, -0.28, 0.3, 0):
        x, reach = share * half, half * (0.2 + 0.2 * (1 - abs(share)))
        tip = x * 0.8, deep * (1 - abs(share) * 0.85) * rng.uniform(0.75, 1)
        knee = x + reach * rng.uniform(-0.2, 0.2), tip[1] * 0.4
        left, right = (x - reach * 0.8, tip[1] * 0.45), (x + reach * 0.75, tip[1] * 0.5)
        yield [polygon([(x - reach, 0), left, tip, right, (x + reach, 0)], faces[1]),
               polygon([(x, 0), knee, tip, right, (x + reach, 0)], faces[2]),
               polygon([(x - reach, 0), left, knee], faces[0])]
    drips = ''.join(f'q{-wide / 16} {wide * rng.uniform(0.02, 0.07)} {-wide / 8} 0'
                    for _ in range(8))
    crest = f'Q{-half * 0.6} {-half * 0.04} {-half * 0.4} {-half / 7}T{half * 0.3} {-half / 8}'
    yield path(f'M{-half - 2} 2{crest}T{half + 2} 2h-2{drips}z', snow)


def drift(wide: float, tall: float, light: str = SNOW, shade: str = SNOW_SHADE) -> Art:
    half = wide / 2
    crest = f'M{-half} 0C{-half / 2} 0 {-half / 2} {-tall} 0 {-tall}'
    return [path(f'{crest}S{half / 2} 0 {half} 0z', shade),
            path(f'{crest}Q{half * 0.3} {-tall / 2} {-half * 0.2} 0z', light)]


def stars(rng: Random, width: int, height: int, count: int) -> Art:
    for n in range(count):
        x, y = rng.randrange(width), round(height * rng.random() ** 1.4)
        colour = rng.choice(('#ffffff', '#c8e0ff', '#ffe8c0'))
        yield ([glow(x, y, 10, colour, 0.3), glint(x, y, rng.randint(3, 6), colour)] if n % 22 == 0
               else disc(x, y, rng.choice((0.5, 0.7, 1)), colour, rng.choice((0.4, 0.65, 0.9))))
