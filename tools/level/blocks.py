"""A block is what a cell holds, whichever tile draws it."""
import hashlib
from typing import NamedTuple

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
FLIP_DIAGONAL = 1 << 29
TILE_BITS = (1 << 28) - 1

Cell = tuple[int, int]


class Block(NamedTuple):
    terrain: str = ''
    material: int = 0  # Which of the terrain's Wang sets draws it.
    decor: str = ''
    gid: int = 0  # A tile that the tool would never choose, and so leaves as it is.
    style: str = ''  # Another look for the terrain, such as bramble for spikes.

    @property
    def name(self) -> str:
        if self.gid:
            return f'tile:{self.gid}'
        if self.style:
            return self.style if self.terrain == 'solid' else f'{self.style}_{self.terrain}'
        if self.material:
            return f'{self.terrain}_{self.material + 1}'
        return self.terrain or self.decor or 'empty'

    @property
    def is_slope(self) -> bool:
        return self.terrain.startswith(('slope_', 'ice_'))


EMPTY = Block()
SOLID = Block('solid')
ICE = Block('ice')


class Grid:
    """The blocks of a layer. Past the map's edges, the outermost blocks run on."""

    def __init__(self, columns: int, rows: int, blocks: dict[Cell, Block]) -> None:
        self.columns = columns
        self.rows = rows
        self.blocks = blocks

    def at(self, column: int, row: int) -> Block:
        cell = min(max(column, 0), self.columns - 1), min(max(row, 0), self.rows - 1)
        return self.blocks.get(cell, EMPTY)

    def under(self, upper: 'Grid') -> 'Grid':
        return Grid(self.columns, self.rows, self.blocks | upper.blocks)

    def runs(self, name: str) -> list[list[Cell]]:
        """Each unbroken row of the block of this name."""
        runs: list[list[Cell]] = []
        for row, column in sorted((y, x) for (x, y), b in self.blocks.items() if b.name == name):
            if not runs or runs[-1][-1] != (column - 1, row):
                runs.append([])
            runs[-1].append((column, row))
        return runs


SWAPS = (
    (FLIP_DIAGONAL, (('spikes', 'spikes_left'), ('spikes_down', 'spikes_right'))),
    (FLIP_X, (('spikes_left', 'spikes_right'), ('slope_up', 'slope_down'),
              ('slope_up_low', 'slope_down_low'), ('slope_up_high', 'slope_down_high'),
              ('ice_up', 'ice_down'), ('ice_up_low', 'ice_down_low'),
              ('ice_up_high', 'ice_down_high'), ('conveyor_left', 'conveyor_right'))),
    (FLIP_Y, (('spikes', 'spikes_down'),)),
)


def flipped(terrain: str, flips: int) -> str:
    """The terrain that a flipped tile gives, as the game's terrain_flipped has it."""
    if Block(terrain).is_slope and flips & (FLIP_Y | FLIP_DIAGONAL):
        return 'ice' if terrain.startswith('ice_') else 'solid'
    for flip, pairs in SWAPS:
        for one, other in pairs if flips & flip else ():
            terrain = {one: other, other: one}.get(terrain, terrain)
    return terrain


def roll(*key: object) -> float:
    """From 0 up to 1, and always the same for a key. So an edit changes only what is near it."""
    digest = hashlib.blake2b(repr(key).encode(), digest_size=6).digest()
    return int.from_bytes(digest, 'big') / (1 << 48)


def pick(weights: dict[int, float], chance: float) -> int:
    left = chance * sum(weights.values())
    for choice, weight in weights.items():
        left -= weight
        if left < 0:
            return choice
    return next(iter(weights))
