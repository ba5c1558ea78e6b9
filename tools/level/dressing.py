"""The dressing that a map uses: its rules, its two tilesets and its seed."""
from .blocks import Block, Cell, pick, roll
from .elements import property_value
from .files import TILESETS, LevelError, unknown
from .rules import dressing_names, read_rules, rules_path
from .tileset import Picture, Variants
from .tmx import Map


def dressing_name(level: Map) -> str:
    """The map's `dressing` property, or else the first of its tilesets that has a dressing."""
    names = [each.name for each in level.tilesets.values() if each.name in dressing_names()]
    name = property_value(level.root, 'dressing') or next(iter(names), '')
    if not name:
        raise LevelError(level.path, 'none of its tilesets has a dressing; choose one of '
                         f'{", ".join(dressing_names())} with `dress --dressing`')
    return name


class Dressing:
    def __init__(self, level: Map) -> None:
        self.level = level
        self.path = rules_path(level.path, dressing_name(level))
        self.rules = read_rules(self.path)
        self.seed = property_value(level.root, 'seed') or '0'
        self.tiles = level.use_tileset(TILESETS / f'{self.rules.tileset}.tsx')
        self.props = level.use_tileset(TILESETS / f'{self.rules.props}.tsx')
        if self.tiles.tile_size != (level.cell_width, level.cell_height):
            raise LevelError(level.path, f'its tiles are {level.cell_width}x{level.cell_height}, '
                             f'and those of {self.tiles.path.name} are not')
        if self.props.alignment != 'bottom':
            raise LevelError(self.props.path, 'its object alignment must be Bottom')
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
        if name not in self.props.pictures:
            raise unknown(place, f'prop of {self.props.name}', name, self.props.pictures)
        return self.props.pictures[name]

    def choose(self, variants: Variants, cell: Cell) -> int:
        """The gid of one of the variants."""
        return self.level.gid(self.tiles, pick(variants, roll(self.seed, 'tile', cell)))
