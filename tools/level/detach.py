"""Frees a map from assets/source, which an installed game does not have."""
import copy
import xml.etree.ElementTree as ET
from pathlib import Path

from .elements import class_of, properties, set_property
from .files import SOURCE, LevelError, read_xml
from .tmx import Map


def detach(level: Map) -> None:
    """Each object from one of the project's templates or icons becomes a plain one."""
    for thing in level.objects():
        template = (level.path.parent / thing.get('template', '')).resolve()
        if 'template' in thing.attrib and template.is_relative_to(SOURCE):
            apply_template(level, thing, template)
        tileset, id = level.tile(int(level.number(thing, 'gid')))
        if tileset and tileset.path.is_relative_to(SOURCE) and id in tileset.tiles:
            make_point(level, thing, class_of(thing) or class_of(tileset.tiles[id]))
    for tileset in list(level.tilesets.values()):
        if tileset.path != level.path and tileset.path.is_relative_to(SOURCE):
            level.drop_if_unused(tileset)
            if tileset in level.tilesets.values():
                raise LevelError(level.path, f'a tile layer uses {tileset.path.name}, which is not '
                                 'installed with the game; place its icons as objects')


def apply_template(level: Map, thing: ET.Element, path: Path) -> None:
    model = read_xml(path, 'template').find('object') if path.is_file() else None
    if model is None:
        raise LevelError(level.place(thing), f'its template {path} is missing or empty')
    del thing.attrib['template']
    for name, value in model.attrib.items():
        if name != 'gid' and not (name == 'type' and class_of(thing)):
            thing.attrib.setdefault(name, value)
    for name, inherited in properties(model).items():
        if name not in properties(thing):
            set_property(thing, name, inherited)
    if all(child.tag == 'properties' for child in thing):
        thing.extend(copy.deepcopy(child) for child in model if child.tag != 'properties')
    if 'gid' in model.attrib and 'gid' not in thing.attrib:
        make_point(level, thing, class_of(thing))


def make_point(level: Map, thing: ET.Element, kind: str) -> None:
    """An icon is placed by its bottom centre, which is where the game stands the object."""
    if level.number(thing, 'rotation'):
        raise LevelError(level.place(thing), 'its icon is rotated, which only moves it; set its '
                         'rotation to 0')
    for name in 'gid', 'width', 'height', 'class':
        thing.attrib.pop(name, None)
    thing.set('type', kind)
    ET.SubElement(thing, 'point')
