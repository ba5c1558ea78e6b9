"""The sheet `mill_sails`: four sails, 12 cells across.

They are a puppet, and each step's small picture is only there to be its mask.
"""
from ..fall.great_rotor import frame
from ..output import DETAIL, XML, Files
from ..puppet import Piece, piece_element
from ..svg import Art, at, disc, document, element, inked, line, path, polar, rect, text
from .pieces import BRASS, PINK

NAME = 'mill_sails'
REACH = 240
# A quarter of a turn loops.
STEPS, STEP_TICKS = 18, 7
# A mask's side in the image, and how many are in a row.
MASK, ROW = 120, 6
MASKS_TOP = 84


def sail() -> Art:
    """It points right, and turns clockwise."""
    teeth = ''.join(f'M{x} 12l9 13 9-13z' for x in range(72, REACH - 18, 18))
    yield path(f'M70-24H{REACH - 8}V10H70z', '#ffe9dc', 0.85)
    yield path(f'M{REACH - 48}-24h40V10h-40z', PINK)
    yield [line(f'M{x}-24V10', '#5c3448', 3) for x in range(70, REACH, 18)]
    yield line(f'M70-24H{REACH - 8}M70-8H{REACH - 8}', '#5c3448', 3)
    yield inked([path(teeth, PINK), rect(10, 3, REACH - 14, 11, '#b8764c', 3)], 2)


def hub() -> Art:
    return [inked(disc(0, 0, 34, BRASS), 3),
            [disc(*polar(26, turn), 2.6, '#5c3448') for turn in range(0, 360, 30)],
            inked(disc(0, 0, 16, PINK), 2), disc(0, 0, 7, '#ffe6f2')]


class MillSails:
    def files(self) -> Files:
        drawings = [at(4, 40, sail()), at(300, 40, hub())]
        steps = []
        scale = MASK / (2 * REACH)
        arm = rect(14 - REACH, -9, 2 * REACH - 28, 18, PINK)
        for step in range(STEPS):
            left, top = step % ROW * MASK, MASKS_TOP * DETAIL + step // ROW * MASK
            angle = step * 90 / STEPS
            drawings.append(at((left + MASK / 2) / DETAIL, (top + MASK / 2) / DETAIL,
                               [arm, at(0, 0, arm, turn=90), disc(0, 0, 28, PINK)],
                               scale / DETAIL, angle + 45 / STEPS))
            steps += [(left, top, angle, STEP_TICKS - 1)] if step < STEPS - 1 else [
                (left, top, angle, STEP_TICKS - 2), (left, top, 89, 0)]
        box = 0, 0, ROW * MASK // DETAIL, MASKS_TOP + STEPS // ROW * MASK // DETAIL
        yield f'assets/source/sprites/{NAME}.svg', document(NAME, drawings, box, DETAIL)

        parts = [element('animation', frame(*(edge * DETAIL for edge in edges)), name=name,
                         shape='none', scale=DETAIL, pivotX=x * DETAIL, pivotY=40 * DETAIL)
                 for name, edges, x in (('sail', (0, 0, REACH + 8, 80), 4),
                                        ('hub', (260, 0, 340, 80), 40))]
        turn = element('animation', [
            frame(left, top, left + MASK, top + MASK, map(piece_element, (
                *(Piece('sail', 0, angle + each) for each in range(0, 360, 90)),
                Piece('hub', 0, angle))), delayNextFrame=delay)
            for left, top, angle, delay in steps],
            name='turn', canLoop='true', scale=scale, pivotX=MASK // 2, pivotY=MASK // 2,
            mask=f'{NAME}.png')
        yield f'assets/sprites/{NAME}.xml', XML + element(
            'animations', text([parts, turn]), image=f'{NAME}.png')


sheet = MillSails()
