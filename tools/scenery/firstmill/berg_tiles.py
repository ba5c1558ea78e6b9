"""The tileset `berg`: deep blue rock crystal under snow, and the stone of buried mills."""
from random import Random

from ..foundry.shop_grounds import falling_light, side_light
from ..foundry.shop_tiles import Ground, Wall
from ..output import CELL
from ..svg import Art, disc, line, mix, path, rect
from .ice import AMETHYST, SNOW, glint, hazed, polygon
from .tiles import courses, ledge, loose_block, snow_cap, tileset, upturned

DEEP = '#201c62'
GLOW = '#6858f0'
STONE = '#8c80b8'


def facets(variant: int, colour: str, light: str) -> Art:
    """A lozenge in each cell, cut about a point of its own."""
    rng = Random(variant)
    heart = rng.randint(13, 27), rng.randint(13, 27)
    rim = [(14, 0), (40, 15), (14, 40), (0, 15)]
    yield rect(0, 0, CELL, CELL, colour)
    yield [polygon([rim[n - 1], rim[n], heart], mix(colour, light, share))
           for n, share in enumerate(rng.sample((0, 0.03, 0.06, 0.1), 4))]
    yield glint(*heart, 2.5, mix(colour, light, 0.6)) * (variant == 4)


def crystal_edge() -> Art:
    light, middle, shade = AMETHYST
    return [side_light(GLOW, 0.55), path('M0 0H12L16 13 10 24 14 33 12 40H0z', shade),
            path('M0 0H6L16 13 5 19 14 33 6 40H0z', middle),
            path('M0 0H6L4 10 7 18 4 30 6 40H0z', light)]


def snowy_top(variant: int) -> Art:
    return [falling_light(10, GLOW, 0.6), snow_cap(variant)]


def stone_edge() -> Art:
    return [[rect(0, y + 0.6, wide, 18.8, STONE, 2) for y, wide in ((0, 17), (20, 11))],
            rect(0, 0, 4.6, CELL, '#d0c8f0')]


def rime(variant: int) -> Art:
    return [facets(variant, '#38489c', '#70d0f0'), line('M26 30l6-7', '#4860b0') * (variant == 1)]


tiles = tileset(
    'berg',
    Ground('crystal', lambda i: facets(i, DEEP, '#7080ff'), snowy_top, crystal_edge,
           lambda: upturned(crystal_edge()),
           lambda: [disc(0, 0, 12, AMETHYST[2]), disc(0, 0, 6, hazed(AMETHYST, GLOW, 0.2)[0])]),
    Ground('old_stone', lambda i: courses(i, '#484078', '#282454', '#d0c8f0'), snow_cap, stone_edge,
           lambda: upturned(stone_edge()), lambda: disc(0, 0, 8, STONE)),
    Wall('rime_wall', 'rime_window', rime, '#4460b0', ''),
    lambda joins: ledge(joins, '#b88458', '#6044c0', SNOW), AMETHYST[1],
    loose_block('#d8c8f8', SNOW))
