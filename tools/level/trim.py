"""The tiles that go behind the terrain: backing, supports and fittings."""
from .autotile import NEIGHBOURS, joins
from .blocks import EMPTY, SOLID, Block, Cell, Grid
from .dressing import Dressing
from .rules import Fitting, Support


def backing(dressing: Dressing, terrain: Grid, back: Grid) -> dict[Cell, Block]:
    """What shows through the rounded corners and gaps of terrain tiles, where the sky must not."""
    tiles = dressing.tiles
    walls = [tiles.names[name] for name in dressing.rules.walls]
    blocks = {}
    for (column, row), block in terrain.blocks.items():
        if (column, row) in back.blocks:
            continue
        around = [(column + x, row + y) for x, y in NEIGHBOURS]
        open_cells = [cell for cell in around if terrain.at(*cell) not in tiles.shapes]
        gaps = [back.at(*cell) for cell in open_cells if terrain.at(*cell) == EMPTY]
        near = [back.at(*cell) for cell in open_cells if back.at(*cell) in walls]
        if near and gaps.count(EMPTY) <= len(near) // 2:
            blocks[column, row] = max(near, key=near.count)
        elif block != SOLID and block in tiles.shapes and SOLID in tiles.shapes:
            sides = [terrain.at(*cell) for cell in around[::2]]
            if SOLID in sides and all(joins(tiles, SOLID, side) for side in sides):
                blocks[column, row] = SOLID
    return blocks


def is_open(block: Block) -> bool:
    """Whether a post shows behind it, and so must run on down."""
    return block.is_slope or block.terrain.startswith(('oneway', 'spikes')) or block == EMPTY


def post_columns(length: int, apart: int) -> list[int]:
    """Evenly spread along a run, and one cell in from its ends if it is long enough."""
    if length <= 3:
        return [length // 2] if length != 2 else [0, 1]
    first, last = (1, length - 2) if length > 4 else (0, length - 1)
    gaps = max(1, round((last - first) / apart))
    return [first + round(i * (last - first) / gaps) for i in range(gaps + 1)]


def supports(dressing: Dressing, rule: Support, terrain: Grid, own: Grid) -> dict[Cell, Block]:
    names = dressing.tiles.names
    blocks: dict[Cell, Block] = {}
    for run in terrain.runs(names[rule.under].name):
        (left, row), (right, _) = run[0], run[-1]
        is_held = [terrain.at(column, row) in dressing.tiles.shapes
                   for column in (left - 1, right + 1)]
        if all(is_held) or any((column, row + 1) in own.blocks for column, _ in run):
            continue
        for column in (left + i for i in post_columns(len(run), rule.apart)):
            if (is_held[0] and column - left < 2) or (is_held[1] and right - column < 2):
                continue
            end = next((y for y in range(row + 1, terrain.rows)
                        if not is_open(terrain.at(column, y))), terrain.rows)
            if 0 < end - row - 1 <= rule.longest:
                blocks = {(column, y): names[rule.tile] for y in range(row, end)} | blocks
                blocks[column, row] = names[rule.top or rule.tile]
    return blocks


def fittings(dressing: Dressing, rule: Fitting, terrain: Grid, back: Grid,
             own: Grid) -> dict[Cell, Block]:
    names = dressing.tiles.names
    blocks: dict[Cell, Block] = {}
    for (column, floor), block in terrain.blocks.items():
        if column % rule.apart != rule.shift % rule.apart or block not in dressing.tiles.shapes:
            continue
        rows = []
        for row in range(floor - 1, -1, -1):
            if terrain.at(column, row) in dressing.tiles.shapes:
                break
            rows.append(row)
        if rule.height:
            # One free cell above it keeps it off the ceiling.
            rows = rows[rule.height - 1:rule.height + 1] if len(rows) > rule.height else []
        cells = [(column + side, row) for row in rows for side in (-1, 0, 1)]
        if all(back.at(*cell) == names[rule.wall] and cell not in own.blocks and
               (terrain.at(*cell) == EMPTY or not rule.height) for cell in cells):
            blocks |= {(column, row): names[rule.tile] for row in rows[:1 if rule.height else None]}
    return blocks


def detail(dressing: Dressing, terrain: Grid, back: Grid, own: Grid) -> dict[Cell, Block]:
    """`own` has the designer's detail, which these keep clear of."""
    blocks: dict[Cell, Block] = {}
    for support in dressing.rules.supports:
        blocks |= supports(dressing, support, terrain, own)
    for fitting in dressing.rules.fittings:
        taken = own.under(Grid(own.columns, own.rows, blocks))
        blocks |= fittings(dressing, fitting, terrain, back, taken)
    return blocks
