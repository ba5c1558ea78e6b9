"""Inserts or removes columns or rows, and moves all that lies beyond them."""
import xml.etree.ElementTree as ET

from .blocks import Cell
from .elements import decimal
from .files import LevelError
from .object_lines import path_of, points_of
from .tmx import GENERATED, Map, check_size

COLUMNS, ROWS = 0, 1


def resize(level: Map, axis: int, at: int, count: int) -> None:
    """Inserts `count` copies of the column or row before `at`, or removes -`count` from `at`."""
    size = [level.columns, level.rows]
    if not 0 <= at <= size[axis] + min(count, 0):
        raise LevelError(level.path, f'that reaches outside the map, which is {size[0]}x{size[1]}')
    size[axis] += count
    check_size(level.path, *size)

    def moved(cell: Cell) -> list[Cell]:
        line = cell[axis]
        lines = [line] if line < at else [line + count] if line + count >= at else []
        if line == max(at - 1, 0):
            lines += range(at, at + count)
        return [(each, cell[1]) if axis == COLUMNS else (cell[0], each) for each in lines]

    level.set_size(size[0], size[1], {
        layer: {new: gid for cell, gid in level.gids(layer).items() for new in moved(cell)}
        for layer in level.layers('layer')})
    for group in level.layers('objectgroup'):
        if group.get('name') not in GENERATED:
            for thing in group.findall('object'):
                move_object(level, thing, axis, at, count, level.offset(group)[axis])


def move_object(level: Map, thing: ET.Element, axis: int, at: int, count: int,
                offset: float) -> None:
    cell = (level.cell_width, level.cell_height)[axis]
    position, extent = (('x', 'width'), ('y', 'height'))[axis]

    def moved(value: float, nudge: float) -> float:
        """`nudge` says which side of a grid line a value that lies on it belongs to."""
        beyond = value + offset + nudge - at * cell
        if 0 <= beyond < -count * cell:
            raise LevelError(level.place(thing), 'it lies in what would be removed; move or '
                             'delete it first')
        return value + count * cell if beyond >= 0 else value

    # What stands on a floor, or is sunk a little into it, belongs to the row above.
    standing = -cell / 8 if axis == ROWS else 0
    start, length = level.number(thing, position), level.number(thing, extent)
    is_area = length > 0 and 'gid' not in thing.attrib and 'template' not in thing.attrib
    new_start = moved(start, 0 if is_area else standing)
    if is_area:
        thing.set(extent, decimal(moved(start + length, -0.5) - new_start))
    path = path_of(thing)
    if path is not None:
        points = [list(point) for point in points_of(level, thing)]
        for point in points:
            point[axis] = moved(start + point[axis], standing) - new_start
        path.set('points', ' '.join(f'{decimal(x)},{decimal(y)}' for x, y in points))
    thing.set(position, decimal(new_start))
