"""The sheet `falling_rotor`: one of the flagship's own rotors, 12 cells across.

A puppet's blades turn smoothly. Each step's small picture is only there to be its mask.
"""
from ..output import DETAIL, XML, Files
from ..puppet import Piece, piece_element
from ..svg import (INK, Art, at, disc, document, downward, element, inked, line, path, polar, rect,
                   text)
from .sheets import PINK

NAME = 'falling_rotor'
REACH = 240
# Half a turn loops.
STEPS, STEP_TICKS = 36, 5
# A mask's side in the image, and how many are in a row.
MASK, ROW = 120, 6
MASKS_TOP = 94


def blade() -> Art:
    """It points right, and turns clockwise."""
    return [path(f'M30 0L{REACH - 6} 0Q{REACH - 6}-32 {REACH - 16}-62Q130-30 30 0z',
                 '#ffd6ea', 0.2),
            inked(path(f'M20-9L74-12Q96-22 150-22H{REACH - 22}Q{REACH - 2}-20 {REACH - 2} 0'
                       f'T{REACH - 22} 20H150Q96 20 74 12L20 9z',
                       downward('#eef4ff', '#a9b6d6', '#626d96')), 3),
            path(f'M84 8H{REACH - 46}V-20H{REACH - 22}Q{REACH - 4}-18 {REACH - 4} 0'
                 f'T{REACH - 22} 19H150Q104 19 84 13z', PINK),
            line(f'M104 14H{REACH - 24}', '#ffe6f2', 2.5),
            [path(f'M{x}-20h12l-10 27h-12z', '#962a60') for x in (146, 170)],
            line('M112-19l6 9l-7 5l5 9', INK, 2),
            inked(rect(52, -15, 12, 30, '#ffd23e', 3), 2)]


def hub() -> Art:
    return [inked(disc(0, 0, 36, downward('#c04878', '#6c1c48')), 3),
            [disc(*polar(29, turn), 2.6, '#ffd23e') for turn in range(0, 360, 30)],
            inked(disc(0, 0, 21, downward('#fff7c9', '#ffc83d', '#dd8d1e')), 2),
            inked([at(0, 0, path('M0 0Q7-8 0-16Q-7-8 0 0z', '#962a60'), turn=turn)
                   for turn in range(0, 360, 90)], 1)]


def frame(left: int, top: int, right: int, bottom: int, inside: Art = '', **more: object) -> str:
    return element('framerect', inside, left=left, top=top, right=right, bottom=bottom, **more)


class FallingRotor:
    def files(self) -> Files:
        drawings = [at(4, 64, blade()), at(300, 40, hub())]
        steps = []
        scale = MASK / (2 * REACH)
        for step in range(STEPS):
            left, top = step % ROW * MASK, MASKS_TOP * DETAIL + step // ROW * MASK
            angle = step * 180 / STEPS
            # Narrower than the blades, since they ease on while it waits for the next step.
            drawings.append(at((left + MASK / 2) / DETAIL, (top + MASK / 2) / DETAIL,
                               [rect(12 - REACH, -7, 2 * REACH - 24, 14, PINK),
                                disc(0, 0, 28, PINK)], scale / DETAIL, angle + 90 / STEPS))
            steps += [(left, top, angle, STEP_TICKS - 1)] if step < STEPS - 1 else [
                (left, top, angle, STEP_TICKS - 2), (left, top, 180 - 180 / STEPS / STEP_TICKS, 0)]
        box = 0, 0, ROW * MASK // DETAIL, MASKS_TOP + STEPS // ROW * MASK // DETAIL
        yield f'assets/source/sprites/{NAME}.svg', document(NAME, drawings, box, DETAIL)

        parts = [element('animation', frame(*(edge * DETAIL for edge in edges)), name=name,
                         shape='none', scale=DETAIL, pivotX=x * DETAIL, pivotY=y * DETAIL)
                 for name, edges, x, y in (('blade', (0, 0, REACH + 8, 90), 4, 64),
                                           ('hub', (260, 0, 340, 80), 40, 40))]
        turn = element('animation', [
            frame(left, top, left + MASK, top + MASK, map(piece_element, (
                Piece('blade', 0, angle), Piece('blade', 0, angle + 180), Piece('hub', 0, angle))),
                delayNextFrame=delay) for left, top, angle, delay in steps],
            name='turn', canLoop='true', scale=scale, pivotX=MASK // 2, pivotY=MASK // 2,
            mask=f'{NAME}.png')
        yield f'assets/sprites/{NAME}.xml', XML + element(
            'animations', text([parts, turn]), image=f'{NAME}.png')


sheet = FallingRotor()
