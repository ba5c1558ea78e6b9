"""The sheet `runaway`: the six sails of the sealed mill, as a puppet."""
from ..output import DETAIL, XML, Files
from ..puppet import Piece, piece_element
from ..svg import INK, Art, at, disc, document, element, inked, path, polar, text
from .ice import TURQUOISE, crystal
from .mills import Paint, sail

NAME = 'runaway'
SAILS, REACH = 6, 180
# The pivot leads the hub, so that the sails show at the edge of the view before they hurt.
HUB_X = -90
THAWED = Paint('#ffe9a8', '#b8764c', '#7c4838', '#4a2438', '#ffd9a0')
PINK = '#ff4f9a'
# The name, the pivot and the edges of each piece.
PIECES = (('sail', 4, 14, (0, 0, 196, 70)), ('barbed', 4, 50, (0, 70, 216, 180)),
          ('hub', 30, 30, (216, 0, 276, 60)))


def barbed() -> Art:
    """It turns clockwise, and trails a blur."""
    return [path(f'M40 0H{REACH}Q{REACH}-24 {REACH - 10}-46Q110-22 40 0z', '#ffd6ea', 0.3),
            inked([path(f'M{REACH - 8} {y}l32 {7 + y // 5}l-33 {10 - y // 5}z', PINK)
                   for y in (-2, 15, 32)], 2),
            sail(REACH, THAWED._replace(cloth='#ff9fc4')),
            [at(x, 0, crystal(10, 16, TURQUOISE), turn=-30) for x in (70, 112, 150)]]


def hub() -> Art:
    return [inked(disc(0, 0, 26, '#dd8d1e'), 2.5), inked(disc(0, 0, 13, '#ffe9a8'), 2),
            [disc(*polar(19.5, turn), 2.2, INK) for turn in range(0, 360, 360 // SAILS)]]


def frame(edges: tuple[int, ...], inside: Art = '', **more: object) -> str:
    left, top, right, bottom = (edge * DETAIL for edge in edges)
    return element('framerect', inside, left=left, top=top, right=right, bottom=bottom, **more)


def step(piece: str, angle: float, ticks: int, size: float = 1) -> str:
    pieces = [Piece(piece, HUB_X, angle + 360 * n / SAILS, size) for n in range(SAILS)]
    return frame(PIECES[2][3], map(piece_element, [*pieces, Piece('hub', HUB_X, angle)]),
                 delayNextFrame=ticks - 1)


def turning(piece: str, ticks: int, size: float = 1) -> Art:
    """From one sail to the next. The last tick keeps it from easing back."""
    pitch = 360 / SAILS
    return [step(piece, 0, ticks - 1, size), step(piece, pitch - pitch / ticks, 1, size)]


class Runaway:
    def files(self) -> Files:
        pictures = sail(REACH, THAWED), barbed(), hub()
        drawings = [at(edges[0] + x, edges[1] + y, picture)
                    for (_, x, y, edges), picture in zip(PIECES, pictures)]
        yield f'assets/source/sprites/{NAME}.svg', document(NAME, drawings, (0, 0, 276, 180),
                                                            DETAIL)

        parts = [element('animation', frame(edges), name=name, shape='none', pivotX=x * DETAIL,
                         pivotY=y * DETAIL) for name, x, y, edges in PIECES]
        box = element('collisionrect', '', left=(HUB_X - 120) * DETAIL, top=-140 * DETAIL,
                      right=(HUB_X + 110) * DETAIL, bottom=140 * DETAIL)
        loops = [element('animation', steps, name=name, canLoop='true', pivotX=0, pivotY=0)
                 for name, steps in (('calm', turning('sail', 26, 0.86)),
                                     ('rouse', turning('sail', 12, 0.93)),
                                     ('run', [turning('barbed', 13), box]))]
        yield f'assets/sprites/{NAME}.xml', XML + element(
            'animations', text([parts, loops]), image=f'{NAME}.png', scale=DETAIL)


sheet = Runaway()
