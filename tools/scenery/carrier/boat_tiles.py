"""The tilesets of the tenders and the barges, whose ground is a hull with a round bilge."""
from collections.abc import Callable
from random import Random

from ..foundry.shop_grounds import falling_light, shadow
from ..foundry.shop_parts import lit, rivets, shaded
from ..foundry.shop_tiles import Ground, Wall, shop_tiles
from ..output import CELL, Joins, Tiles
from ..svg import INK, Art, at, clipped, disc, downward, inked, line, path, rect, reused
from .fittings import add_fittings
from .rigging import porthole

NAVY = '#2e3868'
CREAM = '#f4e0b0'
RED = '#d0543c'
COPPER = '#c87c4c'
GREEN = '#22585c'
HONEY = '#d89c50'
IRON = '#686c88'
# How far the bilge's curve reaches along the bottom, and up the side.
BILGE = 38, 30


def outline(joins: Joins) -> str:
    """From the top left, down and round the bottom to the top right."""
    left, top, right, bottom = (-CELL if joined else 1.25
                                for joined in (joins.left, joins.up, joins.right, joins.down))
    right, bottom = CELL - right, CELL - bottom
    wide, high = BILGE if joins.left or joins.right else (18, 24)
    return (f'M{left} {top}V{bottom - high}Q{left + 2} {bottom} {left + wide} {bottom}'
            f'H{right - wide}Q{right - 2} {bottom} {right} {bottom - high}V{top}')


def hull_tile(ground: Ground, joins: Joins, variant: int, trim: str) -> Art:
    edge = outline(joins)
    has_porthole = joins.up and not joins.down and variant in (1, 4)
    art = [reused(ground.fill(variant)), reused(ground.underside()) * (not joins.down),
           porthole(20, 12, 8, trim) if has_porthole else '',
           line(edge, INK, 24, 0.3), line(edge, shaded(trim, 0.6), 17),
           line(edge, shaded(trim, 0.22), 14.5), line(edge, trim, 8),
           [at(x, y, [reused(ground.corner()), disc(0, 0, 2.5, INK)])
            for x, y in joins.inner_corners()],
           reused(ground.top(variant)) * (not joins.up)]
    return [clipped(path(edge + 'z', ''), art), inked(path(edge + 'z', 'none'))]


def strakes(variant: int, colour: str, count: int) -> Art:
    """Lapped planks. They keep one tone at the cell's sides, so that any variants meet."""
    rng, height = Random(variant), CELL / count
    for y in (row * height for row in range(count)):
        yield [rect(0, y, CELL, height + 0.5, colour), rect(0, y, CELL, 2.4, shaded(colour, 0.42)),
               rect(0, y + height - 1.4, CELL, 1.4, lit(colour, 0.1))]
        x = rng.randint(8, 30)
        yield rng.choice(('', '', line(f'M{x - 6} {y + height / 2}h13', lit(colour, 0.05), 0.9), [
            rect(x, y, 1, height, shaded(colour, 0.42)),
            rivets([(x - 3, y + height * 0.58), (x + 4, y + height * 0.58)], colour, 0.9)]))


def sheer_strake(variant: int) -> Art:
    yield [falling_light(24, '#6888c8', 0.3), shadow(24), rect(0, 0, CELL, 24, CREAM),
           rect(0, 10, CELL, 10.5, RED), rect(0, 10, CELL, 2.5, shaded(RED, 0.4)),
           rect(0, 23, CELL, 1.2, shaded(CREAM, 0.4))]
    yield [path(f'M{x} 16.4l3-2.6 3 2.6-3 2.6z', CREAM) for x in (7, 27)]
    yield [rect(0, 0, CELL, 10, HONEY), rect(0, 0, CELL, 6, '#fff4d0'),
           rect(6 * variant + 4, 6, 1, 4, shaded(HONEY))]


def rubbing_rail(variant: int) -> Art:
    rope = '#c8b088'
    yield [falling_light(20, '#58c0a0', 0.36), shadow(21), rect(0, 0, CELL, 22, shaded(HONEY, 0.6)),
           [line(f'M{x} 19.5l4-4', rope, 3.4) for x in range(-5, 45, 5)],
           rect(0, 0, CELL, 12.5, HONEY), rect(0, 10, CELL, 2.5, shaded(HONEY, 0.2)),
           rect(0, 0, CELL, 6, '#fff0c0')]
    if variant in (1, 4):
        yield [rect(15, 2, 10, 23, shaded(IRON, 0.5), 2), rect(16, 2, 8, 22, IRON, 2),
               rect(16, 2, 8, 4, '#e4ecf8'), rivets([(20, 11), (20, 19)], IRON, 1.3)]


def bottom_shade() -> Art:
    return rect(0, 0, CELL, CELL, downward((0, INK, 0), (1, INK, 0.4)))


def boards(variant: int, colour: str) -> Art:
    yield rect(0, 0, CELL, CELL, shaded(colour, 0.2))
    yield [rect(x + 0.5, 0, 12.3, CELL, colour) for x in (0, 13.33, 26.67)]
    yield ('', line('M5 8v14M33 20v12', shaded(colour, 0.14), 0.9),
           rect(13, 18, 14, 1, shaded(colour, 0.2)), '')[variant]


def boat_tiles(name: str, colour: str, planks: int, top: Callable[[int], Art], trim: str,
               cabin: str) -> Tiles:
    ground = Ground('hull', lambda i: strakes(i, colour, planks), top, str, bottom_shade,
                    lambda: [disc(0, 0, 8.5, shaded(trim, 0.6)), disc(0, 0, 7.3, trim)])
    wall = Wall('cabin_wall', 'cabin_window', lambda i: boards(i, cabin), lit(cabin, 0.08),
                'M20 0 40 20 20 40 0 20z')
    return shop_tiles(name, ground, wall, lambda *tile: hull_tile(*tile, trim))


tenders = add_fittings(boat_tiles('tenders', NAVY, 4, sheer_strake, COPPER, '#785850'), '#58a898')
barges = add_fittings(boat_tiles('barges', GREEN, 3, rubbing_rail, HONEY, '#54443c'), '#8c94b0')
