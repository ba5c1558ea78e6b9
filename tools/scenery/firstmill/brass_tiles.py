"""The tileset `brassworks`: dark enamel edged with brass, and copper plate."""
from ..flagship.grounds import sheathing
from ..foundry.shop_grounds import falling_light, plate, shadow, side_light
from ..foundry.shop_parts import rivets, shaded
from ..foundry.shop_tiles import Ground, Wall
from ..output import CELL
from ..svg import INK, Art, disc, line, mix, path, rect, ring
from .brass import BRASS
from .ice import glint
from .tiles import ledge, loose_block, tileset, upturned

ENAMEL = '#142c40'
VERDIGRIS = '#289890'
COPPER = '#c87850'


def engraving(variant: int, colour: str, cut: str) -> Art:
    """Interlaced circles, as on the back of a watch."""
    return [rect(0, 0, CELL, CELL, colour),
            [ring(x, y, 20, cut, 0.9) for x, y in ((0, 0), (40, 0), (0, 40), (40, 40), (20, 20))],
            glint(20, 20, 4, mix(cut, BRASS[1], 0.4)) if variant == 1 else disc(20, 20, 1.2, cut)]


def rule(_: int) -> Art:
    """A graduated rail, over a frieze."""
    light, middle, shade = BRASS
    return [falling_light(24, VERDIGRIS, 0.35), shadow(26), rect(0, 0, CELL, 26, '#187078'),
            line('M0 19.5q5-6 10 0t10 0 10 0 10 0M0 19.5q5 6 10 0t10 0 10 0 10 0', '#68d0b8', 1),
            rect(0, 24.5, CELL, 2, middle), rect(0, 0, CELL, 14.5, shade),
            rect(0, 0, CELL, 13, middle), rect(0, 0, CELL, 6.4, mix(light, '#ffffff', 0.5)),
            [rect(x + 2, 6.4, 1, 3 if x % 20 else 5.4, shade) for x in range(0, CELL, 5)]]


def band(light: str, middle: str, shade: str) -> Art:
    return [side_light(VERDIGRIS, 0.35), rect(0, 0, 13.5, CELL, INK), rect(0, 0, 12, CELL, shade),
            rect(0, 0, 10, CELL, middle), rect(0, 0, 4.6, CELL, light),
            rivets([(7.4, 10), (7.4, 30)], shade, 1.3)]


def copper_band() -> Art:
    return band('#ffe0c8', COPPER, shaded(COPPER, 0.4))


tiles = tileset(
    'brassworks',
    Ground('enamel', lambda i: engraving(i, ENAMEL, '#1c4054'), rule, lambda: band(*BRASS),
           lambda: upturned(band(*BRASS)), lambda: plate(BRASS[1])),
    Ground('copper', lambda i: sheathing(i, '#683c3c'),
           lambda _: [rect(0, 0, CELL, 13.5, INK), rect(0, 0, CELL, 12, COPPER),
                      path('M0 0H40V6H0z', '#fff0e0'), rivets([(10, 9), (30, 9)], COPPER, 1.1)],
           copper_band, lambda: upturned(copper_band()), lambda: plate(COPPER)),
    Wall('star_wall', 'star_window', lambda i: engraving(i, '#30508c', '#385c98'), '#486498',
         'M0 20A20 20 0 0 0 20 0 20 20 0 0 0 40 20 20 20 0 0 0 20 40 20 20 0 0 0 0 20'),
    lambda joins: ledge(joins, BRASS[1], VERDIGRIS, '#fff4d8'), BRASS[1],
    loose_block('#80c8b0', '#e8fff4'))
