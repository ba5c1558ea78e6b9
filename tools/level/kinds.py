"""The kinds of object, from the campaign's Tiled project, which the game writes."""
import functools
from typing import NamedTuple

from .elements import class_of, number
from .files import PROJECT, read_xml


class Kind(NamedTuple):
    property_types: dict[str, str]
    icon_size: tuple[float, float]


@functools.cache
def read_kinds() -> dict[str, Kind]:
    templates = PROJECT / 'templates'
    sizes = {}
    for path in sorted(templates.glob('*.tx')):
        for thing in read_xml(path, 'template').findall('object[@gid]'):
            sizes[class_of(thing)] = number(path, thing, 'width'), number(path, thing, 'height')
    return {
        kind.attrib['name']: Kind({each.attrib['name']: each.attrib['type'] for each in kind},
                                  sizes.get(kind.attrib['name'], (0, 0)))
        for kind in read_xml(templates / 'object-types.xml', 'objecttypes').findall('objecttype')}
