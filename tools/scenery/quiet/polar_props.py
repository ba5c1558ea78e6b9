"""The lights of the polar night, caught deep in the ice."""
from random import Random

from ..output import Props
from ..svg import Art, glow, masked, outward, oval, path, through
from .parts import glint

props = Props('polar_props')
GREEN = '#48f0b0'
MAGENTA = '#e078f0'


def prisms(seed: int, width: int, height: int, colour: str) -> Art:
    """Tall planes, so that no one takes them for a ribbon to ride."""
    rng = Random(seed)
    planes = []
    for x in range(-width // 2, width // 2, 13):
        half = rng.uniform(9, 17)
        top, bottom = -height * rng.uniform(0.66, 1), -height * rng.uniform(0, 0.3)
        for side, fill, opacity in ((-1, colour, rng.uniform(0.2, 0.55)), (1, '#101868', 0.3)):
            planes.append(path(through([(x + 12, top), (x + 9 + side * half, top + 20),
                                        (x - 9 + side * half, bottom - 20), (x - 12, bottom)]),
                               fill, opacity))
    fading = outward((0, '#ffffff', 1), (0.6, '#ffffff', 0.8), (1, '#ffffff', 0))
    return [glow(0, -height / 2, width / 2, colour, 0.35, height / width),
            masked(oval(0, -height / 2, width / 2, height / 2, fading), planes),
            glint(width * rng.uniform(-0.2, 0.2), -height * 0.66, 6, '#e8f8ff', 0.7)]


@props.still(180, 130)
def green_prisms() -> Art:
    return prisms(1, 180, 130, GREEN)


@props.still(180, 130)
def magenta_prisms() -> Art:
    return prisms(2, 180, 130, MAGENTA)


@props.still(100, 74)
def green_shards() -> Art:
    return prisms(3, 100, 74, GREEN)


@props.still(100, 74)
def magenta_shards() -> Art:
    return prisms(4, 100, 74, MAGENTA)
