"""The dressing that a map uses: its rules, its tilesets and its seed."""
from collections import ChainMap

from .blocks import Block, Cell, pick, roll
from .elements import property_value
from .files import TILESETS, LevelError, read_xml, unknown
from .palette import Palette
from .rules import dressing_names, read_rules, rules_path
from .tileset import Picture, Tileset, Variants
from .tmx import Map


def dressing_name(level: Map) -> str:
    """The map's `dressing` property, or else the first of its tilesets that has a dressing."""
    names = [each.name for each in level.tilesets.values() if each.name in dressing_names()]
    name = property_value(level.root, 'dressing') or next(iter(names), '')
    if not name:
        raise LevelError(level.path, 'none of its tilesets has a dressing; choose one of '
                         f'{", ".join(dressing_names())} with `dress --dressing`')
    return name


def read_tileset(name: str) -> Tileset:
    path = TILESETS / f'{name}.tsx'
    return Tileset(path, read_xml(path, 'tileset'))


class Dressing:
    def __init__(self, level: Map) -> None:
        self.level = level
        self.path = rules_path(level.path, dressing_name(level))
        self.rules = read_rules(self.path)
        self.seed = property_value(level.root, 'seed') or '0'
        # The others join the map only once it has something of theirs.
        self.main = [level.use_tileset(TILESETS / f'{name}.tsx')
                     for name in (self.rules.tileset, self.rules.props)]
        self.tiles = Palette([self.main[0], *map(read_tileset, self.rules.more_tiles)])
        self.collections = [self.main[1], *map(read_tileset, self.rules.more_props)]
        self.pictures = dict(ChainMap(*(each.pictures for each in self.collections)))
        for tileset in self.tiles.tilesets:
            if tileset.tile_size != (level.cell_width, level.cell_height):
                raise LevelError(level.path, f'its tiles are {level.cell_width}x'
                                 f'{level.cell_height}, and those of {tileset.path.name} are not')
        for collection in self.collections:
            if collection.alignment != 'bottom':
                raise LevelError(collection.path, 'its object alignment must be Bottom')
        self._check_names()

    def _check_names(self) -> None:
        rules = self.rules
        for name in rules.walls:
            self.block(f'{self.path}: walls', name)
        for i, support in enumerate(rules.supports):
            for name in support.under, support.tile, support.top or support.tile:
                self.block(f'{self.path}: supports[{i}]', name)
        for i, fitting in enumerate(rules.fittings):
            for name in fitting.wall, fitting.tile:
                self.block(f'{self.path}: fittings[{i}]', name)
        for i, scatter in enumerate(rules.scatter):
            place = f'{self.path}: scatter[{i}]'
            if not scatter.props:
                raise LevelError(place, 'it has no props')
            for name in scatter.of + scatter.walls:
                self.block(place, name)
            for name in [*scatter.props, *(each.prop for each in scatter.attach)]:
                self.picture(place, name)

    def block(self, place: object, name: str) -> Block:
        if name not in self.tiles.names:
            raise unknown(place, f'block of {self.tiles.name}', name, self.tiles.names)
        return self.tiles.names[name]

    def picture(self, place: object, name: str) -> Picture:
        if name not in self.pictures:
            raise unknown(place, f'prop of the dressing {self.path.stem}', name, self.pictures)
        return self.pictures[name]

    def prop_gid(self, name: str) -> int:
        collection = next(each for each in self.collections if name in each.pictures)
        return self._gid(collection, collection.pictures[name].tile)

    def prop_name(self, gid: int) -> str:
        """Empty if it is not one of the dressing's props."""
        tileset, id = self.level.tile(gid)
        if tileset is None or tileset.name not in (each.name for each in self.collections):
            return ''
        return next((name for name, picture in tileset.pictures.items()
                     if picture.tile == id and self.pictures.get(name) == picture), '')

    def choose(self, block: Block, variants: Variants, cell: Cell) -> int:
        """The gid of one of the block's variants."""
        return self._gid(self.tiles.owner(self.tiles.drawn_as(block)),
                         pick(variants, roll(self.seed, 'tile', cell)))

    def _gid(self, tileset: Tileset, tile: int) -> int:
        if tileset not in self.main:
            tileset = self.level.use_tileset(tileset.path)
        return self.level.gid(tileset, tile)
