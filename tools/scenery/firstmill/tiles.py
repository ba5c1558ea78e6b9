"""What the three tilesets share: two grounds, slopes, planks, spikes, loose blocks and a wall."""
from collections.abc import Callable
from random import Random

from ..flagship.ship_tiles import add_wall, crate
from ..foundry.shop_tiles import GROUND_VARIANTS, SLOPES, Ground, Wall, ground_tile, slope_tile
from ..output import CELL, Joins, Tiles, all_joins
from ..svg import INK, Art, at, clipped, inked, line, mix, path, rect
from .ice import SNOW, SNOW_SHADE


def snow_cap(variant: int, light: str = SNOW, shade: str = SNOW_SHADE) -> Art:
    """Thick and matt, where slippery ice is thin and glossy."""
    widths = ((18, 22), (12, 16, 12), (26, 14), (14, 26), (20, 20), (10, 18, 12))[variant]
    hem = ''.join(f'c{wide * 0.15} {wide * 0.36} {wide * 0.85} {wide * 0.36} {wide} 0'
                  for wide in widths)
    return [path(f'M0 0V12.5{hem}V0z', INK, 0.55), path(f'M0 0V10.5{hem}V0z', shade),
            path(f'M0 0V7{hem}V0z', light)]


def courses(variant: int, colour: str, joint: str, light: str) -> Art:
    """Dressed stone. Only a whole stone has a tone of its own, so any variants meet."""
    yield rect(0, 0, CELL, CELL, joint)
    for x, y in (0, 0), (-20, 20), (20, 20):
        tone = mix(colour, light, variant % 3 * 0.045 * (x == 0))
        yield [rect(x + 0.8, y + 0.8, 38.4, 18.4, tone, 3),
               rect(x + 3, y + 1.2, 34, 1.3, mix(tone, light, 0.14), 0.6)]
    x = Random(variant).randint(8, 26)
    yield line(f'M{x} 6l4 4-2 4', joint, 0.8) * (variant == 3)


def upturned(edge: Art) -> Art:
    """A left side, as an underside."""
    return at(0, CELL, edge, turn=-90)


def pink_spikes(socket: str) -> Art:
    """Flips turn them to the other three sides."""
    for x, tall in (7, 25), (33, 25), (20, 33):
        blade = f'M-5 37-6.5 28 0 {39 - tall} 6.5 28 5 37z'
        yield at(x, 0, [line(blade, INK, 3.4), clipped(path(blade, ''), [
            path(blade, '#ff4884'), rect(0, 0, 9, 40, '#d02c6c'),
            path(f'M-7 28 0 {38 - tall}V24z', '#fff4f8'),
            path(f'M7 28 0 {38 - tall}V24z', '#ffa8c8')])])
    yield [rect(0, 34, CELL, 6, INK), rect(0, 36, CELL, 2.6, socket)]


def loose_block(colour: str, light: str) -> Art:
    pieces = ('M2 26l10-3 6 5-2 9H6z', 'M21 28l8-5 9 2-4 11-13 2z', 'M1.5 1.5H15l-3 9 3 9-13 4z',
              'M17.5 1.5H38.5V9L26 13l-11-3z', 'M16 13l10 3 12-4v10l-10-2-8 5z')
    yield [inked(path(d, mix(colour, INK, 0.25 * (n < 2))), 2) for n, d in enumerate(pieces)]
    yield line('M4 4.2H12M19.5 4.2H36', light, 3)


def ledge(joins: Joins, colour: str, band: str, top: str) -> Art:
    left, right = -10 if joins.left else 1.25, 50 if joins.right else 38.75
    shape = rect(left, 1.25, right - left, 12, colour, 4)
    yield [inked(at(20, 12, path(f'M{side * 14} 0v9q0-7 {-side * 12}-9z', band)), 2)
           for side, joined in ((-1, joins.left), (1, joins.right)) if not joined]
    yield [shape, clipped(shape, [rect(0, 10, CELL, 4, mix(colour, INK, 0.3)),
                                  rect(17, 0, 6, 14, band),
                                  path('M0 0V6q6 3 12 0 8 3 16 0 6 3 12 0V0z', top)]),
           inked(rect(left, 1.25, right - left, 12, 'none', 4))]


def tileset(name: str, ground: Ground, second: Ground, wall: Wall, plank: Callable[[Joins], Art],
            socket: str, crumble: Art) -> Tiles:
    """The grounds draw a map's `solid` and `solid_2`."""
    tiles = Tiles(name)
    tiles.add_blob(ground.name, all_joins(), lambda joins, i: ground_tile(ground, joins, i),
                   GROUND_VARIANTS, 'solid')
    tiles.add_blob(second.name, all_joins(), lambda joins, i: ground_tile(second, joins, i), 2,
                   'solid')
    for slope, (left, right) in SLOPES.items():
        tiles.add(slope_tile(ground, left, right), slope)
        tiles.add(slope_tile(ground, left - CELL, right - CELL), 'solid', under=slope)
    tiles.add_run('', 'oneway', plank)
    tiles.add(pink_spikes(socket), 'spikes')
    tiles.add(crate(), 'crate')
    tiles.add(crumble, 'crumble')
    add_wall(tiles, wall)
    return tiles
