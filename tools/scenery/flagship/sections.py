"""What is seen in section inside thick ground. It is dim, so that it is never taken for a room."""
from ..foundry.shop_parts import lit, rivets, shaded
from ..svg import Art, clipped, element, glow, line, path, rect
from .ship_parts import both_sides

DARK = '#100e1c'


def cabin(width: float, height: float, timber: str, light: str, inside: Art) -> Art:
    """On the origin, with knees at its top corners. `inside` stands on the origin too."""
    half = width / 2
    room = rect(7 - half, 7 - height, width - 14, height - 14, shaded(light, 0.76))
    yield [rect(-half, -height, width, height, DARK, 4, 0.7),
           rect(2 - half, 2 - height, width - 4, height - 4, timber, 3), room]
    yield clipped(room, [
        line(''.join(f'M{x} 0V{-height}' for x in range(int(-half), int(half), 12)), DARK, 1, 0.25),
        glow(0, -height * 0.55, half, light, 0.5, 0.8),
        element('g', inside, transform='translate(0 -7)'),
        rect(-half, 7 - height, width, 5, DARK, 0, 0.4)])
    yield both_sides([path(f'M{half - 6} {6 - height}h-22q19 3 22 22z', timber),
                      rivets([(half - 7, 7 - height), (half - 5, -5)], timber, 1.2)])


def frames(width: int, height: int, timber: str) -> Art:
    """Ribs and the braces between them, where the planking is cut away."""
    half = width // 2
    posts = range(8 - half, half, (width - 16) // max(1, round(width / height)))
    yield rect(-half, -height, width, height, DARK, 4, 0.6)
    for left, right in zip(posts, posts[1:]):
        yield [line(f'M{left} -8 {right} {8 - height}', shaded(timber, 0.3), 6),
               line(f'M{right} -8 {left} {8 - height}', shaded(timber, 0.15), 6)]
    yield [rect(2 - half, y, width - 4, 6, shaded(timber, 0.1), 2) for y in (2 - height, -8)]
    yield [[rect(x - 6, -height, 12, height, timber, 2),
            rect(x - 5, 1 - height, 2, height - 2, lit(timber, 0.08)),
            rivets([(x, -6), (x, 6 - height)], timber, 1.4)] for x in posts]


def rib(height: int, timber: str, strap: str) -> Art:
    """One bowed frame, scarfed and strapped."""
    bow = f'M8-8Q-16 {-height / 2} 8 {8 - height}'
    return [line(bow, DARK, 16, 0.6), line(bow, timber, 12),
            line(f'M5-10Q-18 {-height / 2} 5 {10 - height}', lit(timber, 0.08), 2),
            [[rect(x - 8, y - 3, 16, 6, strap, 1.5), rivets([(x - 4, y), (x + 4, y)], strap, 1)]
             for x, y in ((0, -height * 0.22), (-4, -height / 2), (0, -height * 0.78))]]
