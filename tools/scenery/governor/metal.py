"""The colours and fittings that the Governor shares with his parts."""
from ..svg import INK, Art, across, at, disc, downward, inked, line, path, polar, through

PINK, PALE_PINK, GOLD = '#ff4f9a', '#ffd6ea', '#ffd23e'
BRASS, PALE_BRASS, DARK_BRASS = '#d99a2b', '#ffe9a8', '#7d4a1c'
IVORY, FROST, COAT = '#fff4dc', '#d4f0ff', '#17606e'


def turned_brass() -> str:
    """For what is round about an upright axis."""
    return across(DARK_BRASS, BRASS, PALE_BRASS, BRASS, '#b0701f', DARK_BRASS)


def cast_brass() -> str:
    return downward(PALE_BRASS, BRASS, '#a3651f')


def enamel() -> str:
    return across('#0b2a3c', COAT, '#37a0a4', COAT, '#10465a', '#0b2a3c')


def rivet(x: float, y: float, radius: float = 2.4) -> Art:
    return [disc(x, y + 0.8, radius + 0.5, DARK_BRASS), disc(x, y, radius, PALE_BRASS)]


def spike(reach: float, length: float, turn: float) -> Art:
    """It points up, before it is turned."""
    return at(0, 0, [inked(path(f'M-8 {-reach}L0 {-reach - length}L8 {-reach}z', PINK), 2),
                     line(f'M-2 {-reach - 3}L0 {-reach - length + 6}', PALE_PINK, 1.6)], turn=turn)


def teeth(count: int, inner: float, outer: float, turn: float = 0) -> str:
    tooth = (0, inner), (0.14, outer), (0.4, outer), (0.54, inner)
    return through(polar(radius, turn + (i + share) * 360 / count) for i in range(count)
                   for share, radius in tooth) + 'z'


def rimmed(d: str, colour: str, width: float) -> Art:
    return [line(d, INK, width + 4), line(d, colour, width)]
