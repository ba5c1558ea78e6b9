"""Picks the tile for each block, by its neighbours."""
import xml.etree.ElementTree as ET

from .blocks import EMPTY, ICE, SOLID, Block, Cell, Grid
from .dressing import Dressing
from .files import LevelError
from .palette import Palette
from .tileset import Variants

# In the order of a Wang id: clockwise from the top.
NEIGHBOURS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
SIDES = 0x55


def joins(tiles: Palette, block: Block, other: Block) -> bool:
    """An earlier Wang set runs on behind a later one, which is drawn with its own outline.

    But a Wang set of ice is one mass with the plain ground.
    """
    other = SOLID if other.is_slope else other._replace(gid=0)
    if ICE in tiles.shapes:
        block, other = (SOLID if each == ICE else each for each in (block, other))
    order = list(tiles.shapes)
    return other in order and order.index(other) >= order.index(block)


def shape_at(tiles: Palette, grid: Grid, block: Block, cell: Cell) -> int:
    shape = sum(joins(tiles, block, grid.at(cell[0] + x, cell[1] + y)) << i
                for i, (x, y) in enumerate(NEIGHBOURS))
    # A corner shows only between two sides.
    sides = shape & SIDES
    return shape & (sides | sides << 1 & (sides >> 1 | sides << 7))


def shape_variants(shapes: dict[int, Variants], shape: int) -> Variants:
    """A shape that the set lacks takes the most like it. A wrong side is worse than any corners."""
    return shapes.get(shape) or shapes[min(shapes, key=lambda other: (
        ((shape ^ other) & SIDES).bit_count(), (shape ^ other).bit_count()))]


def liquid_piece(grid: Grid, block: Block, cell: Cell) -> str:
    def is_falling(column: int, row: int) -> bool:
        sides = grid.at(column - 1, row), grid.at(column + 1, row)
        return grid.at(column, row) == block and block not in sides and EMPTY in sides

    column, row = cell
    if is_falling(column, row):
        return 'fall'
    if is_falling(column, row - 1):
        return 'splash'
    return 'deep' if grid.at(column, row - 1) == block else 'surface'


def run_piece(grid: Grid, block: Block, cell: Cell) -> str:
    left, right = (grid.at(cell[0] + side, cell[1]) == block for side in (-1, 1))
    return ('single', 'left', 'right', 'middle')[2 * left + right]


def open_piece(tiles: Palette, grid: Grid, block: Block, cell: Cell) -> str:
    """Names the sides that hang free: a slope's high one, or any of the ground under it."""
    sides = {'left': (-1, 0), 'right': (1, 0), 'down': (0, 1)}
    if block.is_slope:
        high = 'right' if '_up' in block.terrain else 'left'
        sides = {high: sides[high]}
    return '_'.join(['open', *(name for name, (x, y) in sides.items()
                               if not joins(tiles, SOLID, grid.at(cell[0] + x, cell[1] + y)))])


def variants_at(tiles: Palette, grid: Grid, block: Block, cell: Cell) -> Variants:
    """Empty if the tileset cannot draw the block."""
    above = grid.at(cell[0], cell[1] - 1)
    block = tiles.drawn_as(block)
    sloped = tiles.pieces.get(block) if block.is_slope else tiles.under.get((block, above.terrain))
    if sloped and (variants := sloped.get(open_piece(tiles, grid, block, cell)) or sloped.get('')):
        return variants
    if block in tiles.shapes:
        return shape_variants(tiles.shapes[block], shape_at(tiles, grid, block, cell))
    pieces = tiles.pieces.get(block, {})
    piece = (liquid_piece if 'surface' in pieces else run_piece)(grid, block, cell)
    return next((pieces[name] for name in (piece, '', 'middle', 'surface', *pieces)
                 if pieces.get(name)), {})


def lay_tiles(dressing: Dressing, layer: ET.Element, grid: Grid,
              blocks: dict[Cell, Block]) -> dict[Cell, int]:
    """The gids of `blocks`, whose neighbours are those of `grid`."""
    gids = {}
    for cell, block in blocks.items():
        variants = {} if block.gid else variants_at(dressing.tiles, grid, block, cell)
        if not variants and not block.gid:
            raise LevelError(dressing.level.place(layer, cell),
                             f'{dressing.main[0].path.name} has no tile for "{block.name}"')
        gids[cell] = block.gid or dressing.choose(block, variants, cell)
    return gids
