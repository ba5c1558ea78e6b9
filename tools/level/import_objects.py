"""Replaces the objects of the layers that a plan names."""
import xml.etree.ElementTree as ET

from .dressing import Dressing
from .elements import Property, properties, set_property
from .files import LevelError, unknown
from .object_lines import build, describe
from .plan import ObjectLine, unquote
from .tmx import OBJECTS, SCENERY, Map


def import_objects(dressing: Dressing, layers: list[str], lines: list[ObjectLine]) -> list[str]:
    """Returns a note for each layer that lost objects."""
    level = dressing.level
    names = [line.layer or (SCENERY if line.words[0] in ('prop', 'bare') else OBJECTS)
             for line in lines]
    groups = {name: level.layer(name, 'objectgroup') for name in [*layers, *names]}
    before = {group: group.findall('object') for group in groups.values()}
    old = {thing.get('id', ''): thing for things in before.values() for thing in things}
    for group, things in before.items():
        group[:] = [child for child in group if child not in things]

    places: dict[ET.Element, str] = {}
    for name, line in zip(names, lines):
        thing = kept(line, old) if line.words[0] == 'keep' else build(dressing, line)
        if thing in places:
            raise LevelError(line.place, f'{places[thing]} keeps this object already')
        groups[name].append(thing)
        places[thing] = line.place
    give_ids(dressing, places, old)
    resolve_references(level, places)

    # An object that the plan leaves as it was keeps its own spelling, so that a diff stays small.
    for group in groups.values():
        group[:] = [old[each.attrib['id']] if each.get('id') in old and
                    describe(dressing, old[each.attrib['id']]) == describe(dressing, each)
                    else each for each in group]
    ids = {thing.get('id') for thing in places}
    lost = {group: [thing.get('id', '') for thing in things if thing.get('id') not in ids]
            for group, things in before.items()}
    return [f'{level.place(group)}: removed {len(gone)} that the plan no longer has: '
            f'#{" #".join(gone[:10])}{" ..." * (len(gone) > 10)}'
            for group, gone in lost.items() if gone]


def kept(line: ObjectLine, old: dict[str, ET.Element]) -> ET.Element:
    id = ' '.join(line.words[1:]).removeprefix('#')
    if id not in old:
        raise LevelError(line.place, f'the layers that the plan names have no object #{id}')
    return old[id]


def give_ids(dressing: Dressing, places: dict[ET.Element, str], old: dict[str, ET.Element]) -> None:
    """A line with no id takes that of the old object of its kind in its place, or a new one."""
    def spot(thing: ET.Element) -> tuple[str | None, ...]:
        return tuple(thing.get(key) for key in ('type', 'gid', 'x', 'y'))

    level = dressing.level
    taken = {thing.get('id', ''): level.place(thing) for thing in level.objects()
             if thing not in places}
    for thing, place in places.items():
        if thing.get('id') in taken:
            raise LevelError(place, f'#{thing.get("id")} is also the id of '
                             f'{taken[thing.attrib["id"]]}; leave it out to get a new one')
        if thing.get('id'):
            taken[thing.attrib['id']] = place
    highest = max((int(id) for id in taken if id.isdigit()), default=0)
    if highest >= level.number(level.root, 'nextobjectid'):
        level.root.set('nextobjectid', str(highest + 1))
    spare: dict[tuple[str | None, ...], list[str]] = {}
    for id, thing in old.items():
        if id not in taken:
            spare.setdefault(spot(thing), []).append(id)
    for thing in places:
        if not thing.get('id'):
            ids = spare.get(spot(thing))
            thing.set('id', ids.pop(0) if ids else level.new_id('nextobjectid', ('object',)))


def resolve_references(level: Map, places: dict[ET.Element, str]) -> None:
    things = level.objects()
    ids = {'0', *(thing.get('id') for thing in things)}
    for thing in things:
        place = places.get(thing) or level.place(thing)
        for key, each in properties(thing).items():
            if each.type == 'object' and each.value.startswith('@'):
                name = unquote(place, each.value[1:])
                set_property(thing, key, Property('object', id_named(place, things, name)))
            elif each.type == 'object' and each.value not in ids:
                raise LevelError(place, f'its "{key}" is #{each.value}, and no object has that id')


def id_named(place: str, things: list[ET.Element], name: str) -> str:
    found = [thing.attrib['id'] for thing in things if thing.get('name') == name]
    if not found:
        raise unknown(place, 'object name', name, {each.get('name', '') for each in things} - {''})
    if len(found) > 1:
        raise LevelError(place, f'{len(found)} objects are named "{name}"')
    return found[0]
