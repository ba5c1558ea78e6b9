"""The blocks of several tilesets as one set. The first tileset that has a block draws it."""
from collections import ChainMap

from .blocks import Block
from .tileset import Tileset


class Palette:
    def __init__(self, tilesets: list[Tileset]) -> None:
        self.tilesets = tilesets
        self.name = ', '.join(each.name for each in tilesets)
        self.names = dict(ChainMap(*(each.names for each in tilesets)))
        self.pieces = dict(ChainMap(*(dict(each.pieces) for each in tilesets)))
        self.under = tilesets[0].under
        self.shapes = {block: self.owner(block).shapes[block]
                       for each in tilesets for block in each.shapes}

    def drawn_as(self, block: Block) -> Block:
        """The plain terrain stands in for a material or a style that no tileset has."""
        is_known = block in self.shapes or block in self.pieces
        return block if is_known else block._replace(material=0, style='')

    def owner(self, block: Block) -> Tileset:
        return next((each for each in self.tilesets
                     if block in each.shapes or block in each.pieces), self.tilesets[0])
