"""Tiles a map's terrain and back walls, and writes its generated layers."""
import xml.etree.ElementTree as ET

from .autotile import lay_tiles, variants_at
from .blocks import Block, Cell, Grid
from .detach import detach
from .dressing import Dressing
from .files import LevelError
from .scatter import Prop, Scatterer
from .tmx import AUTO_BACK, AUTO_BURIED, AUTO_DETAIL, AUTO_SCENERY, BACK, GENERATED, TERRAIN, Map
from .trim import backing, detail


def is_dressed(level: Map) -> bool:
    return level.find(AUTO_SCENERY, 'objectgroup') is not None


def dress(level: Map, with_scenery: bool) -> None:
    detach(level)
    dressing = Dressing(level)
    layer = level.find(TERRAIN)
    if layer is None:
        raise LevelError(level.path, f'it has no tile layer named "{TERRAIN}"')
    if level.offset(layer) != (0, 0):
        raise LevelError(level.place(layer), 'it has an offset; move its tiles instead')
    terrain = level.grid(layer)
    retile(dressing, layer, terrain, {cell: block for cell, block in terrain.blocks.items()
                                      if block.terrain})

    layer = level.find(BACK)
    back = level.grid(layer)
    if layer is not None:
        retile(dressing, layer, back, {
            cell: block for cell, block in back.blocks.items()
            if block.decor and variants_at(dressing.tiles, back, block, cell)})
    generate(dressing, AUTO_BACK, terrain, backing(dressing, terrain, back))

    if with_scenery:
        add_scenery(dressing, terrain, back)
    else:
        level.remove(AUTO_DETAIL)
        level.remove(AUTO_SCENERY, 'objectgroup')
        level.remove(AUTO_BURIED, 'objectgroup')


def retile(dressing: Dressing, layer: ET.Element, grid: Grid, blocks: dict[Cell, Block]) -> None:
    level = dressing.level
    level.set_gids(layer, level.gids(layer) | lay_tiles(dressing, layer, grid, blocks))


def generate(dressing: Dressing, name: str, grid: Grid, blocks: dict[Cell, Block]) -> None:
    level = dressing.level
    if not blocks:
        level.remove(name)
        return
    layer = level.layer(name)
    if level.layer_terrain(layer) != 'empty':
        raise LevelError(level.place(layer), 'the tool writes the layer of this name, and this '
                         'one is not marked terrain=empty; rename it')
    layer.set('locked', '1')
    level.set_gids(layer, lay_tiles(dressing, layer, grid, blocks))


def add_scenery(dressing: Dressing, terrain: Grid, back: Grid) -> None:
    level = dressing.level
    own = level.grid(None)
    for layer in level.layers('layer'):
        if layer.get('name') not in (TERRAIN, BACK, *GENERATED):
            own = own.under(level.grid(layer))
    added = Grid(level.columns, level.rows, detail(dressing, terrain, back, own))
    generate(dressing, AUTO_DETAIL, added, added.blocks)

    ids = clear_props(level, AUTO_SCENERY) + clear_props(level, AUTO_BURIED)
    behind, buried = Scatterer(dressing, terrain, back, own.under(added)).scatter()
    add_props(dressing, AUTO_SCENERY, behind, ids)
    if buried:
        add_props(dressing, AUTO_BURIED, buried, ids[len(behind):])
    else:
        level.remove(AUTO_BURIED, 'objectgroup')


def clear_props(level: Map, name: str) -> list[str]:
    """Empties a generated layer, and returns the ids that were in it."""
    group = level.find(name, 'objectgroup')
    if group is None:
        return []
    ids = []
    for thing in group.findall('object'):
        if level.tile(int(level.number(thing, 'gid')))[0] is None or \
                {'type', 'class', 'template'} & set(thing.attrib):
            raise LevelError(level.place(thing), f'it is in "{name}", which the tool '
                             'rewrites; move it to another layer')
        ids.append(thing.get('id', ''))
        group.remove(thing)
    return ids


def add_props(dressing: Dressing, name: str, props: list[Prop], ids: list[str]) -> None:
    """Taking the old ids again makes a second run change nothing."""
    level = dressing.level
    group = level.layer(name, 'objectgroup')
    group.set('locked', '1')
    for i, prop in enumerate(props):
        id = ids[i] if i < len(ids) else level.new_id('nextobjectid', ('object',))
        group.append(prop.element(dressing, id))
