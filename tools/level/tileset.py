"""A tileset, with its tiles sorted by what each is for."""
import xml.etree.ElementTree as ET
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from .blocks import EMPTY, FLIP_DIAGONAL, FLIP_X, FLIP_Y, Block, flipped
from .elements import class_of, number, property_value

# Tile ids, which may carry flips, and their probabilities.
Variants = dict[int, float]


class Picture(NamedTuple):
    tile: int
    width: float
    height: float


class Tileset:
    def __init__(self, path: Path, root: ET.Element) -> None:
        self.path = path
        self.name = root.get('name', '')
        self.tile_size = number(path, root, 'tilewidth'), number(path, root, 'tileheight')
        self.alignment = root.get('objectalignment', 'bottomleft')
        self.tiles = {int(number(path, tile, 'id')): tile for tile in root.findall('tile')}
        self.span = max([int(number(path, root, 'tilecount')), *(id + 1 for id in self.tiles)])
        self.block_of: dict[int, Block] = {}
        self.names: dict[str, Block] = {'empty': EMPTY}
        self.pictures: dict[str, Picture] = {}
        # A block's tiles by their `piece`, which is '' for those that have none.
        self.pieces: dict[Block, dict[str, Variants]] = defaultdict(lambda: defaultdict(dict))
        # Likewise, for a block under the slope that is named.
        self.under: dict[tuple[Block, str], dict[str, Variants]] = defaultdict(
            lambda: defaultdict(dict))
        # In the order of the Wang sets. A shape has a bit for each neighbour, clockwise from up.
        self.shapes: dict[Block, dict[int, Variants]] = {}

        for id, tile in self.tiles.items():
            self._sort_tile(id, tile)
        for wangset in root.findall('wangsets/wangset'):
            self._sort_wangset(wangset)
        self._borrow_flipped()
        self.names |= {block.name: block for block in [*self.pieces, *self.shapes]}

    def _probability(self, id: int) -> float:
        return number(self.path, self.tiles[id], 'probability', 1)

    def _sort_tile(self, id: int, tile: ET.Element) -> None:
        image = tile.find('image')
        if image is not None:
            self.pictures[Path(image.get('source', '')).stem] = Picture(
                id, number(self.path, image, 'width'), number(self.path, image, 'height'))
        terrain = property_value(tile, 'terrain') or class_of(tile)
        block = Block(decor=property_value(tile, 'decor'))
        if terrain not in ('', 'empty'):
            block = Block(terrain, style=property_value(tile, 'style'))
        if block == EMPTY:
            return
        self.block_of[id] = block
        slope = property_value(tile, 'under')
        pieces = self.under[block, slope] if slope else self.pieces[block]
        pieces[property_value(tile, 'piece')][id] = self._probability(id)

    def _sort_wangset(self, wangset: ET.Element) -> None:
        shapes: dict[int, Variants] = defaultdict(dict)
        members = []
        for wangtile in wangset.findall('wangtile'):
            id = int(number(self.path, wangtile, 'tileid'))
            colours = wangtile.get('wangid', '').split(',')
            if id in self.block_of and len(colours) == 8 and set(colours) <= {'0', '1'}:
                shapes[int(''.join(reversed(colours)), 2)][id] = self._probability(id)
                members.append(id)
        if not members:
            return
        block = self.block_of[members[0]]
        block = block._replace(material=sum(each._replace(material=0) == block
                                            for each in self.shapes))
        # A member of another class would change play if it stood in for the rest.
        strangers = {id for id in members if self.block_of[id].terrain != block.terrain}
        self.block_of |= {id: block for id in members if id not in strangers}
        self.shapes[block] = {shape: kept for shape, variants in shapes.items()
                              if (kept := {id: variants[id] for id in variants
                                           if id not in strangers})}
        self.names[wangset.get('name', '').lower()] = block

    def _borrow_flipped(self) -> None:
        """Terrain with no tile of its own takes one that a flip turns into it, as spikes do."""
        for block, pieces in list(self.pieces.items()):
            for flips in FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X:
                turned = block._replace(terrain=flipped(block.terrain, flips))
                if turned not in self.pieces:
                    ends = {'left': 'right', 'right': 'left'} if flips == FLIP_X else {}
                    self.pieces[turned] = {
                        ends.get(piece, piece): {id | flips: p for id, p in variants.items()}
                        for piece, variants in pieces.items()}
