"""Turns an object into a line of a plan, and such a line into an object.

A line counts in cells. A point at 12,7 stands at the bottom centre of that cell, as a character in
a row does, and a rectangle at 12,7 has that cell as its top left.
"""
import re
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field

from .blocks import FLIP_X, FLIP_Y
from .dressing import Dressing
from .elements import Property, class_of, decimal, properties, set_property
from .files import LevelError, unknown
from .kinds import read_kinds
from .plan import NUMBER, ObjectLine, quote, unquote
from .tmx import BARE, Map

Point = tuple[float, float]

# In the map's pixels: how far a prop reaches into the floor or the ceiling, to hide the seam.
FLOOR_SINK = 2
CEILING_SINK = 6
FLIPS = {'flip': FLIP_X, 'upend': FLIP_Y}
FLAGS: dict[str, list[str]] = {'object': ['closed'], 'path': ['closed'], 'prop': ['hang', *FLIPS],
                               'spot': [], 'bare': []}
WRITABLE_ATTRIBUTES = {'id', 'name', 'type', 'class', 'gid', 'x', 'y', 'width', 'height'}


def path_of(thing: ET.Element) -> ET.Element | None:
    return next((child for child in thing if child.tag in ('polyline', 'polygon')), None)


def points_of(level: Map, thing: ET.Element) -> list[Point]:
    path = path_of(thing)
    pairs = [] if path is None else [pair.split(',') for pair in path.get('points', '').split()]
    try:
        return [(float(x), float(y)) for x, y in pairs]
    except ValueError:
        raise LevelError(level.place(thing), 'its points are not pairs of numbers') from None


def property_word(name: str, each: Property) -> str | None:
    """None if a line cannot say it."""
    if not re.fullmatch(r'\w+', name):
        return None
    if each.type == 'string':
        return f'{name}={quote(each.value)}'
    if each.type == 'color':
        return f'{name}={each.value}'
    if each.type == 'object':
        return f'{name}=#{each.value}'
    is_plain = re.fullmatch(f'true|false|{NUMBER}', each.value)
    return f'{name}={each.value}' if each.type in ('bool', 'int', 'float') and is_plain else None


def parse_property(place: str, word: str, types: dict[str, str]) -> tuple[str, Property]:
    """A reference keeps its @name, if it has one, until every object has an id."""
    name, equals, value = word.partition('=')
    if not equals or not re.fullmatch(r'\w+', name):
        raise LevelError(place, f'"{word}" should be NAME=VALUE')
    if types.get(name) == 'string':
        return name, Property('string', unquote(place, value))
    if types.get(name) == 'color':
        if not re.fullmatch(r'(#([0-9a-fA-F]{2}){3,4})?', value):
            raise LevelError(place, f'"{name}" takes a colour such as #ffb080, not {value}')
        return name, Property('color', value)
    if re.fullmatch(r'#\d+|@.+', value):
        return name, Property('object', value.removeprefix('#'))
    if value in ('true', 'false'):
        return name, Property('bool', value)
    if re.fullmatch(NUMBER, value):
        is_float = '.' in value or types.get(name) == 'float'
        return name, Property('float' if is_float else 'int', value)
    if name in types:
        example = {'object': '@name or #12', 'bool': 'true or false'}.get(types[name], 'a number')
        raise LevelError(place, f'"{name}" takes {example}, not {value or "nothing"}')
    return name, Property('string', unquote(place, value))


def describe(dressing: Dressing, thing: ET.Element) -> list[str]:
    """The words of its line. An object that a line cannot describe is kept by its id."""
    kind, name = class_of(thing), thing.get('name', '')
    shape = shape_words(dressing, thing)
    settings = [property_word(*each) for each in properties(thing).items()]
    known = read_kinds()[kind].property_types if kind in read_kinds() else {'spin': 'float'}
    if not shape or None in settings or set(thing.attrib) - WRITABLE_ATTRIBUTES or \
            set(properties(thing)) - set(known):
        return ['keep', f'#{thing.get("id")}']
    named = [f'@{quote(name)}'] if name not in ('', kind or shape[0]) else []
    return [*shape, *named, *filter(None, settings), f'#{thing.get("id")}']


def shape_words(dressing: Dressing, thing: ET.Element) -> list[str]:
    level, kind = dressing.level, class_of(thing)
    x, y, width, height = (level.number(thing, key) for key in ('x', 'y', 'width', 'height'))

    def cells(across: float, between: str, down: float) -> str:
        return decimal(across / level.cell_width) + between + decimal(down / level.cell_height)

    def standing(across: float, down: float) -> str:
        return cells(across - level.cell_width / 2, ',', down - level.cell_height)

    gid, path = int(level.number(thing, 'gid')), path_of(thing)
    if gid:
        name = dressing.prop_name(gid)
        if kind or not name:
            return []
        picture = dressing.pictures[name]
        hangs = (y - height + CEILING_SINK) % level.cell_height == 0
        foot = y - height + CEILING_SINK + level.cell_height if hangs else y - FLOOR_SINK
        is_scaled = (width, height) != (picture.width, picture.height)
        return ['prop', name, standing(x, foot), *[cells(width, 'x', height)] * is_scaled,
                *['hang'] * hangs, *(word for word, bit in FLIPS.items() if gid & bit)]
    if path is not None and (not kind or kind in read_kinds()):
        return [*(['object', kind] if kind else ['path']),
                *(standing(x + across, y + down) for across, down in points_of(level, thing)),
                *['closed'] * (path.tag == 'polygon')]
    if thing.get('name') == BARE and not kind and width and len(thing) == 0:
        return ['bare', cells(x, ',', y), cells(width, 'x', height)]
    if (kind and kind not in read_kinds()) or \
            any(each.tag not in ('properties', 'point') for each in thing):
        return []
    command = ['object', kind] if kind else ['spot']
    if width or height:
        return [*command, cells(x, ',', y), cells(width, 'x', height)]
    return [*command, standing(x, y)]


@dataclass
class Parts:
    """The words of a line, sorted."""
    points: list[Point] = field(default_factory=list)
    size: Point | None = None
    flags: list[str] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)
    settings: list[str] = field(default_factory=list)


def sort_words(level: Map, line: ObjectLine, words: list[str]) -> Parts:
    parts = Parts()
    for word in words:
        if match := re.fullmatch(f'({NUMBER}),({NUMBER})', word):
            parts.points.append(((float(match[1]) + line.origin[0]) * level.cell_width,
                                 (float(match[2]) + line.origin[1]) * level.cell_height))
        elif match := re.fullmatch(f'({NUMBER})x({NUMBER})', word):
            parts.size = float(match[1]) * level.cell_width, float(match[2]) * level.cell_height
        elif re.fullmatch(r'#[1-9]\d*', word):
            parts.attributes['id'] = word[1:]
        elif word.startswith('@'):
            parts.attributes['name'] = unquote(line.place, word[1:])
        elif '=' in word:
            parts.settings.append(word)
        elif word in FLAGS[line.words[0]]:
            parts.flags.append(word)
        else:
            forms = 'COLUMN,ROW', 'WIDTHxHEIGHT', '@name', '#id', 'NAME=VALUE'
            raise LevelError(line.place, f'"{word}" is none of: ' +
                             ' '.join([*forms, *FLAGS[line.words[0]]]))
    return parts


def build(dressing: Dressing, line: ObjectLine) -> ET.Element:
    """The object of any line but `keep`. Its id is '' if the line gives none."""
    level, command = dressing.level, line.words[0]
    has_subject = command in ('object', 'prop')
    subject = ''.join(line.words[1:2]) if has_subject else command
    parts = sort_words(level, line, line.words[1 + has_subject:])
    is_path = command == 'path' or len(parts.points) > 1 or 'closed' in parts.flags
    if len(parts.points) < 1 + is_path or (is_path and (parts.size or command == 'prop')):
        raise LevelError(line.place, 'it needs one COLUMN,ROW, or for a path two or more and no '
                         'size')
    thing = ET.Element('object', {'id': ''} | parts.attributes)
    types = {'spin': 'float'}
    if command == 'bare':
        if not parts.size:
            raise LevelError(line.place, 'write it as `!! bare COLUMN,ROW WIDTHxHEIGHT`')
        thing.set('name', BARE)
    elif command == 'object':
        if subject not in read_kinds():
            raise unknown(line.place, 'kind', subject, read_kinds())
        thing.set('type', subject)
        types = read_kinds()[subject].property_types

    x, y = parts.points[0]
    if command == 'prop':
        picture = dressing.picture(line.place, subject)
        parts.size = parts.size or (picture.width, picture.height)
        flips = sum(bit for word, bit in FLIPS.items() if word in parts.flags)
        thing.set('gid', str(dressing.prop_gid(subject) | flips))
        x += level.cell_width / 2
        y += (parts.size[1] - CEILING_SINK if 'hang' in parts.flags
              else level.cell_height + FLOOR_SINK)
    elif not parts.size:
        x, y = x + level.cell_width / 2, y + level.cell_height
    thing.attrib.update(x=decimal(x), y=decimal(y))
    if parts.size:
        thing.attrib.update(width=decimal(parts.size[0]), height=decimal(parts.size[1]))
    elif is_path:
        left, top = parts.points[0]
        ET.SubElement(thing, 'polygon' if 'closed' in parts.flags else 'polyline', points=' '.join(
            f'{decimal(across - left)},{decimal(down - top)}' for across, down in parts.points))
    else:
        ET.SubElement(thing, 'point')

    for word in parts.settings:
        name, value = parse_property(line.place, word, types)
        if name not in types:
            raise unknown(line.place, f'property of {subject}', name, types)
        set_property(thing, name, value)
    return thing
