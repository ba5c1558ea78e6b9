"""The tileset `first_mills`: blue slate with pale quoins under snow, and old timber."""
from ..flagship.grounds import strakes, upright_boards
from ..foundry.shop_grounds import falling_light, plate, side_light
from ..foundry.shop_parts import lit, rivets, shaded
from ..foundry.shop_tiles import Ground, Wall
from ..output import CELL
from ..svg import INK, Art, disc, line, rect
from .ice import SNOW
from .tiles import courses, ledge, loose_block, snow_cap, tileset, upturned

SLATE = '#2a2870'
QUOIN = '#a89cac'
MOONLIT = '#fff0d8'
OAK = '#b07848'


def quoins() -> Art:
    yield side_light('#7068e0', 0.4)
    for y, wide in (0, 19), (20, 12):
        yield [rect(0, y, wide + 1.4, 20, shaded(SLATE, 0.5), 2),
               rect(0, y + 0.8, wide, 18.4, shaded(QUOIN, y / 130), 2.5),
               rect(0, y + 0.8, 5, 18.4, MOONLIT), line(f'M8 {y + 13}h2.5', shaded(QUOIN), 1)]


def coping(variant: int) -> Art:
    yield [falling_light(20, '#7068e0', 0.45), rect(0, 0, CELL, 24, shaded(SLATE, 0.5))]
    yield [[rect(x + 0.7, 0, 18.6, 22.4, shaded(QUOIN, 0.1 + (variant + x) % 3 * 0.08), 2.5),
            disc(x + 10, 18.6, 1.2, shaded(QUOIN, 0.55))] for x in (0, 20)]
    yield snow_cap(variant, '#fffaf0', '#c8c0e8')


def post() -> Art:
    return [rect(0, 0, 12.5, CELL, INK), rect(0, 0, 11, CELL, OAK),
            rect(0, 0, 4.6, CELL, lit(OAK, 0.55)), line('M7.5 3q1 6 0 12', shaded(OAK), 0.8),
            rivets([(7.6, 28)], shaded(OAK, 0.4))]


tiles = tileset(
    'first_mills',
    Ground('slate', lambda i: courses(i, SLATE, '#201c58', '#b0b8ff'), coping, quoins,
           lambda: upturned(quoins()), lambda: plate(shaded(QUOIN, 0.15))),
    Ground('old_timber', lambda i: strakes(i, '#5c3c40'),
           lambda i: [rect(0, 0, CELL, 19.5, INK), rect(0, 0, CELL, 18, OAK), snow_cap(i)], post,
           lambda: upturned(post()), lambda: plate(OAK)),
    Wall('loft_wall', 'loft_window', lambda i: upright_boards(i, '#5850a0'), '#6860b0',
         'M20 0V40M0 20H40'),
    lambda joins: ledge(joins, OAK, '#606888', SNOW), QUOIN, loose_block('#e0c098', MOONLIT))
