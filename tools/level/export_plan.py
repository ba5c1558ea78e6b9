"""Writes a map as a plan, which `import` turns into the same map."""
import itertools
import string
from collections.abc import Iterator

from .blocks import EMPTY, Block, Grid
from .detach import detach
from .dressing import Dressing
from .elements import properties
from .object_lines import describe, property_word
from .plan import LEGEND, quote
from .tmx import GENERATED, TERRAIN, Map

PANEL_COLUMNS = 100
SPARE_SYMBOLS = ':;|-+_,' + string.ascii_letters


def choose_symbols(blocks: set[Block]) -> dict[Block, str]:
    usual = {name: symbol for symbol, name in reversed(LEGEND.items())}
    endless = itertools.chain(SPARE_SYMBOLS, map(chr, itertools.count(0x100)))
    spare = (symbol for symbol in endless if symbol not in LEGEND)
    return {block: usual.get(block.name) or next(spare) for block in sorted(blocks)}


def panels(grid: Grid, symbols: dict[Block, str]) -> Iterator[str]:
    """The layer in slices, each under a ruler and with its rows' numbers on the right."""
    for left in range(0, grid.columns, PANEL_COLUMNS):
        columns = range(left, min(left + PANEL_COLUMNS, grid.columns))
        rows = [row for column, row in grid.blocks if column in columns]
        if not rows:
            continue
        yield f'!! at {left},{min(rows)}'
        yield ('!' + ' ' * 9 + ''.join(f'|{column:<9}' for column in columns[10::10])).rstrip()
        for row in range(min(rows), max(rows) + 1):
            blocks = (grid.at(column, row) for column in columns)
            yield ''.join(' ' if block == EMPTY else symbols[block] for block in blocks) + \
                f' ! {row}'


def export_plan(level: Map) -> Iterator[str]:
    detach(level)
    dressing = Dressing(level)

    def own_layers(tag: str) -> list[str]:
        names = [layer.get('name', '') for layer in level.layers(tag)]
        return sorted((name for name in names if name not in GENERATED),
                      key=lambda name: name != TERRAIN)

    grids = {name: level.grid(level.find(name)) for name in own_layers('layer')}
    symbols = choose_symbols({block for grid in grids.values() for block in grid.blocks.values()})
    yield f'!! size {level.columns}x{level.rows}'
    for name, value in properties(level.root).items():
        if word := property_word(name, value):
            yield f'!! set {word}'
    for block, symbol in symbols.items():
        yield f'! {symbol} = {block.name}'
    for name, grid in grids.items():
        yield f'!! layer {quote(name)}'
        yield from panels(grid, symbols)
    yield '!! at 0,0'
    for name in own_layers('objectgroup'):
        yield f'!! objects {quote(name)}'
        for thing in level.layer(name, 'objectgroup').findall('object'):
            yield '!! ' + ' '.join(describe(dressing, thing))
