"""Writes a plan into a map. The layers that the plan names are replaced, and the rest stay."""
import re
from pathlib import Path

from .autotile import lay_tiles
from .blocks import EMPTY, Block, Cell, Grid
from .detach import detach
from .dress import dress, is_dressed
from .dressing import Dressing, read_tileset
from .elements import properties, set_property
from .files import LevelError, unknown
from .import_objects import import_objects
from .kinds import read_kinds
from .object_lines import parse_property, property_word
from .plan import LEAST_ROWS, LEGEND, Mark, ObjectLine, Plan, split_words
from .rules import read_rules, rules_path
from .tmx import BACK, GENERATED, TERRAIN, Map, check_size

DEFAULT_DRESSING = 'hills'
MAP_PROPERTY_TYPES = {'name': 'string', 'par': 'int', 'dressing': 'string'}

# A block, or the kind and the properties of an object.
Meaning = Block | list[str]
Layers = dict[str, dict[Cell, Block]]


def import_plan(plan: Plan, path: Path) -> list[str]:
    """Saves the map, and returns notes for the designer."""
    level = Map.open(path) if path.exists() else new_map(plan, path)
    detach(level)
    for place, word in plan.properties:
        name, value = parse_property(place, word, MAP_PROPERTY_TYPES)
        if name == 'dressing':
            rules_path(place, value.value)
        if name not in properties(level.root) or \
                property_word(name, properties(level.root)[name]) != word:
            set_property(level.root, name, value)
    dressing = Dressing(level)

    meanings = legend_meanings(dressing, plan)
    marks = plan.marks
    if not plan.has_commands:
        marks = cut_to_size([mark for mark in marks if meanings[mark.symbol] != EMPTY])
    layers: Layers = {name: {} for name in plan.tile_layers}
    lines = list(plan.objects)
    for mark in marks:
        meaning = meanings[mark.symbol]
        blocks = layers.setdefault(mark.layer, {})
        if isinstance(meaning, list):
            lines.append(ObjectLine(mark.place, '', mark.cell, ['object', *meaning, '0,0']))
        elif meaning == EMPTY:
            blocks.pop(mark.cell, None)
        elif mark.layer == TERRAIN and meaning.name in dressing.rules.walls:
            raise LevelError(mark.place, f'"{meaning.name}" is a back wall, and would hide the '
                             f'scenery here; draw it after `!! layer {BACK}`')
        else:
            blocks[mark.cell] = meaning

    fit(level, plan, [mark for mark in marks if meanings[mark.symbol] != EMPTY], layers)
    notes = import_tiles(dressing, layers)
    notes += import_objects(dressing, plan.object_layers, lines)
    dress(level, is_dressed(level))
    level.save()
    return notes


def new_map(plan: Plan, path: Path) -> Map:
    place, name = str(plan.path), DEFAULT_DRESSING
    for where, word in plan.properties:
        key, value = parse_property(where, word, MAP_PROPERTY_TYPES)
        if key == 'dressing':
            place, name = where, value.value
    tiles = read_tileset(read_rules(rules_path(place, name)).tileset)
    level = Map.blank(path, tiles.tile_size)
    level.use_tileset(tiles.path)
    level.layer(TERRAIN)
    return level


def legend_meanings(dressing: Dressing, plan: Plan) -> dict[str, Meaning]:
    """What each symbol that the plan uses stands for."""
    def meaning(place: str, text: str) -> Meaning | None:
        name = text.split()[0]
        # `rope` is a tile and a kind. As a kind it needs a rectangle, which no character gives.
        if name in read_kinds() and not (plan.has_commands and text in dressing.tiles.names):
            return split_words(place, text)
        if re.fullmatch(r'tile:\d+', text):
            return dressing.level.block(int(text[5:]))._replace(gid=int(text[5:]))
        return dressing.tiles.names.get(text)

    meanings: dict[str, Meaning] = {}
    for mark in plan.marks:
        if mark.symbol in meanings:
            continue
        usual = LEGEND.get(mark.symbol, mark.symbol if len(mark.symbol) > 1 else None)
        place, text = plan.legend.get(mark.symbol, (mark.place, usual))
        if text is None:
            raise LevelError(place, f'{mark.symbol!r} is not in the legend; add a line such as '
                             f'`! {mark.symbol} = walker`')
        found = meaning(place, text)
        # The game takes `! 5 = TileDirt` for a comment, and so its maps may have such lines.
        if found is None and usual and not plan.has_commands:
            found = meaning(place, usual)
        if found is None:
            raise unknown(place, f'kind, or block of {dressing.tiles.name},', text,
                          [*read_kinds(), *dressing.tiles.names])
        meanings[mark.symbol] = found
    return meanings


def cut_to_size(marks: list[Mark]) -> list[Mark]:
    """As the game does to a text map: no empty rows around it, but padded on top to a screen."""
    rows = [mark.cell[1] for mark in marks] or [0]
    shift = max(-min(rows), LEAST_ROWS - 1 - max(rows))
    return [mark._replace(cell=(mark.cell[0], mark.cell[1] + shift)) for mark in marks]


def fit(level: Map, plan: Plan, marks: list[Mark], layers: Layers) -> None:
    """Gives the map the plan's size. No tile may fall outside it."""
    size = level.columns, level.rows
    if plan.size:
        size = plan.size
    elif TERRAIN in layers or not level.path.exists():
        if not marks:
            raise LevelError(plan.path, 'it has no terrain and no size')
        size = max(mark.cell[0] for mark in marks) + 1, max(mark.cell[1] for mark in marks) + 1
        check_size(plan.path, *size)

    def is_outside(cell: Cell) -> bool:
        return cell[0] >= size[0] or cell[1] >= size[1]

    cause = f'it is outside the map, which would be {size[0]}x{size[1]}; set a larger `!! size`'
    for mark in marks:
        if is_outside(mark.cell):
            raise LevelError(f'{mark.place}: cell {mark.cell[0]},{mark.cell[1]}', cause)
    tiles = {layer: level.gids(layer) for layer in level.layers('layer')}
    for layer, gids in tiles.items():
        if layer.get('name') not in (*layers, *GENERATED):
            for cell in filter(is_outside, gids):
                raise LevelError(level.place(layer, cell), cause)
    if size != (level.columns, level.rows):
        level.set_size(*size, tiles)


def import_tiles(dressing: Dressing, layers: Layers) -> list[str]:
    """A cell whose block has not changed keeps its tile."""
    level = dressing.level
    was = level.grid(level.find(TERRAIN))
    terrain = Grid(level.columns, level.rows, layers.get(TERRAIN, was.blocks))
    for name, blocks in layers.items():
        layer = level.layer(name)
        old = level.grid(layer).blocks
        changed = {cell: block for cell, block in blocks.items() if old.get(cell) != block}
        kept = {cell: gid for cell, gid in level.gids(layer).items() if cell in blocks}
        # Ground in another layer, such as a false wall, joins the real ground around it.
        around = terrain.under(Grid(level.columns, level.rows, blocks))
        level.set_gids(layer, kept | lay_tiles(dressing, layer, around, changed))

    return [f'{level.place(layer, cell)}: "{block.name}" here is terrain too, and stays'
            for layer in level.layers('layer')
            if layer.get('name') != TERRAIN and level.layer_terrain(layer) != 'empty'
            for cell, block in level.grid(layer).blocks.items()
            if block.terrain and was.at(*cell).terrain != terrain.at(*cell).terrain]
