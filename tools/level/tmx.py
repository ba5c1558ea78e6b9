"""A finite .tmx map. It is edited in place, so whatever the tool does not know about is kept."""
import base64
import os
import struct
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

from .blocks import TILE_BITS, Block, Cell, Grid, flipped
from .elements import Property, number, property_value, set_property
from .files import LevelError, read_xml, write_xml
from .tileset import Tileset

TERRAIN = 'Terrain'
BACK = 'Back'
SCENERY = 'Scenery'
OBJECTS = 'Objects'
AUTO_BACK = 'Auto back'
AUTO_DETAIL = 'Auto detail'
AUTO_SCENERY = 'Auto scenery'
AUTO_BURIED = 'Auto buried scenery'
GENERATED = AUTO_BACK, AUTO_DETAIL, AUTO_SCENERY, AUTO_BURIED
# Where a new layer goes, from back to front. One of another name goes just behind Terrain.
LAYER_ORDER = ('Far scenery', AUTO_BACK, BACK, AUTO_DETAIL, 'Detail', AUTO_SCENERY, SCENERY, '',
               TERRAIN, AUTO_BURIED, 'Near scenery', 'Nuts', OBJECTS, 'Front')
LAYER_TAGS = 'layer', 'objectgroup', 'imagelayer', 'group'
# A rectangle of this name, with no class, gets no scattered props.
BARE = 'bare'
MOST_CELLS = 4_000_000


class Map:
    def __init__(self, path: Path, root: ET.Element) -> None:
        self.path = path
        self.root = root
        if root.get('orientation') != 'orthogonal' or root.get('infinite') == '1':
            raise LevelError(path, 'it must be orthogonal and finite; see Map > Map Properties')
        self.columns, self.rows, self.cell_width, self.cell_height = (
            int(number(path, root, name))
            for name in ('width', 'height', 'tilewidth', 'tileheight'))
        check_size(path, self.columns, self.rows)
        self.tilesets = {each: self._read_tileset(each) for each in root.findall('tileset')}
        self._make_room()

    @classmethod
    def open(cls, path: Path) -> 'Map':
        return cls(path, read_xml(path, 'map'))

    @classmethod
    def blank(cls, path: Path, tile_size: tuple[float, float]) -> 'Map':
        return cls(path, ET.Element(
            'map', version='1.8', orientation='orthogonal', renderorder='right-down', width='1',
            height='1', tilewidth=f'{tile_size[0]:g}', tileheight=f'{tile_size[1]:g}',
            infinite='0', nextlayerid='1', nextobjectid='1'))

    def save(self) -> None:
        write_xml(self.path, self.root)

    def place(self, element: ET.Element, cell: Cell | None = None) -> str:
        if element.tag == 'object':
            return f'{self.path}: object {element.get("id")}'
        where = f', cell {cell[0]},{cell[1]}' if cell else ''
        return f'{self.path}: layer "{element.get("name")}"{where}'

    def number(self, element: ET.Element, name: str) -> float:
        return number(self.place(element), element, name)

    def new_id(self, counter: str, tags: tuple[str, ...]) -> str:
        """`counter` is the map's attribute that numbers these elements."""
        if counter not in self.root.attrib:
            used = [number(self.path, each, 'id') for each in self.root.iter() if each.tag in tags]
            self.root.set(counter, str(int(max(used, default=0)) + 1))
        id = int(number(self.path, self.root, counter))
        self.root.set(counter, str(id + 1))
        return str(id)

    # Tilesets

    def _read_tileset(self, element: ET.Element) -> Tileset:
        source = element.get('source')
        if source is None:
            return Tileset(self.path, element)
        path = (self.path.parent / source).resolve()
        if not path.is_file():
            raise LevelError(self.path, f'its tileset "{source}" is missing')
        return Tileset(path, read_xml(path, 'tileset'))

    def _first_gids(self) -> list[tuple[int, ET.Element]]:
        return sorted(((int(number(self.path, each, 'firstgid', 1)), each)
                       for each in self.tilesets), key=lambda pair: pair[0])

    def _make_room(self) -> None:
        """Renumbers the tiles if a tileset has grown into the next since the map was saved."""
        end = 1
        for _, element in self._first_gids():
            first = int(number(self.path, element, 'firstgid', 1))
            if first < end:
                self._shift_gids(first, end - first)
            end = max(first, end) + self.tilesets[element].span
        self._ranges = [(first, self.tilesets[each]) for first, each in self._first_gids()]

    def _shift_gids(self, first: int, by: int) -> None:
        def shifted(gid: int) -> int:
            return gid + by if gid & TILE_BITS >= first else gid

        for layer in self.root.iter('layer'):
            self.set_gids(layer, {cell: shifted(gid) for cell, gid in self.gids(layer).items()})
        for thing in self.objects():
            if 'gid' in thing.attrib:
                thing.set('gid', str(shifted(int(self.number(thing, 'gid')))))
        for old, element in self._first_gids():
            element.set('firstgid', str(shifted(old)))

    def use_tileset(self, path: Path) -> Tileset:
        """The map's tileset of this file's name. It is added if the map has none."""
        for tileset in self.tilesets.values():
            if path.stem in (tileset.name, tileset.path.stem if tileset.path != self.path else ''):
                return tileset
        first = max((first + each.span for first, each in self._ranges), default=1)
        source = Path(os.path.relpath(path, self.path.resolve().parent)).as_posix()
        element = ET.Element('tileset', firstgid=str(first), source=source)
        layers = [i for i, each in enumerate(self.root) if each.tag in LAYER_TAGS]
        self.root.insert(min(layers, default=len(self.root)), element)
        self.tilesets[element] = self._read_tileset(element)
        self._make_room()
        return self.tilesets[element]

    def drop_if_unused(self, tileset: Tileset) -> None:
        gids = {gid for layer in self.root.iter('layer') for gid in self.gids(layer).values()}
        gids |= {int(self.number(thing, 'gid')) for thing in self.objects()}
        if all(self.tile(gid)[0] is not tileset for gid in gids):
            element = next(each for each in self.tilesets if self.tilesets[each] is tileset)
            self.root.remove(element)
            del self.tilesets[element]
            self._make_room()

    def gid(self, tileset: Tileset, tile: int) -> int:
        return next(first for first, each in self._ranges if each is tileset) + tile

    def tile(self, gid: int) -> tuple[Tileset | None, int]:
        for first, tileset in reversed(self._ranges):
            if gid & TILE_BITS >= first:
                return tileset, (gid & TILE_BITS) - first
        return None, 0

    def block(self, gid: int, layer_terrain: str = '') -> Block:
        tileset, id = self.tile(gid)
        block = tileset.block_of.get(id) if tileset else None
        if layer_terrain and not (block and block.terrain):
            block = Block(layer_terrain)
        flips = gid & ~TILE_BITS
        if block is None or (block.decor and flips):
            return Block(gid=gid)
        turned = block._replace(terrain=flipped(block.terrain, flips))
        # An upturned slope is solid, but was chosen for its look.
        return turned if turned.is_slope == block.is_slope else turned._replace(gid=gid)

    # Layers

    def layers(self, tag: str) -> list[ET.Element]:
        inside_tilesets = {each for element in self.root.findall('tileset')
                           for each in element.iter(tag)}
        return [each for each in self.root.iter(tag) if each not in inside_tilesets]

    def objects(self) -> list[ET.Element]:
        return [thing for group in self.layers('objectgroup') for thing in group.findall('object')]

    def find(self, name: str, tag: str = 'layer') -> ET.Element | None:
        found = [each for each in self.layers(tag) if each.get('name') == name]
        if len(found) > 1:
            raise LevelError(self.place(found[0]), 'two layers have this name; rename one')
        return found[0] if found else None

    def ancestry(self, layer: ET.Element) -> list[ET.Element]:
        """The layer, and then the groups around it from the nearest outward."""
        groups = [group for group in self.root.iter('group') if layer in group.iter(layer.tag)]
        return [layer, *reversed(groups)]

    def offset(self, layer: ET.Element) -> tuple[float, float]:
        chain = self.ancestry(layer)
        return (sum(self.number(each, 'offsetx') for each in chain),
                sum(self.number(each, 'offsety') for each in chain))

    def layer_terrain(self, layer: ET.Element) -> str:
        marks = (property_value(each, 'terrain') for each in self.ancestry(layer))
        return next((mark for mark in marks if mark), '')

    def layer(self, name: str, tag: str = 'layer') -> ET.Element:
        """Finds or adds it. Of the tile layers that are added, only Terrain gives terrain."""
        layer = self.find(name, tag)
        if layer is not None:
            return layer
        layer = ET.Element(tag, id=self.new_id('nextlayerid', LAYER_TAGS), name=name)
        if tag == 'layer':
            self.set_gids(layer, {})
            if name != TERRAIN:
                set_property(layer, 'terrain', Property('string', 'empty'))
        elif 'scenery' in name.lower():
            layer.set('draworder', 'index')
        if name.startswith('Front'):
            set_property(layer, 'front', Property('bool', 'true'))
        rank = 'Front' if name.startswith('Front') else name if name in LAYER_ORDER else ''
        later = LAYER_ORDER[LAYER_ORDER.index(rank) + 1:]
        places = [i for i, each in enumerate(self.root) if any(
            inner.tag in LAYER_TAGS and inner.get('name') in later for inner in each.iter())]
        self.root.insert(min(places, default=len(self.root)), layer)
        return layer

    def remove(self, name: str, tag: str = 'layer') -> None:
        layer = self.find(name, tag)
        if layer is not None:
            [*self.ancestry(layer), self.root][1].remove(layer)

    def gids(self, layer: ET.Element) -> dict[Cell, int]:
        try:
            gids = decode(layer.find('data'))
        except (ValueError, zlib.error, struct.error) as error:
            raise LevelError(self.place(layer), f'its tiles cannot be read: {error}') from None
        if len(gids) != self.columns * self.rows:
            raise LevelError(self.place(layer), f'it has {len(gids)} cells, and the map is '
                             f'{self.columns}x{self.rows}')
        return {(i % self.columns, i // self.columns): gid for i, gid in enumerate(gids) if gid}

    def set_gids(self, layer: ET.Element, gids: dict[Cell, int]) -> None:
        data = layer.find('data')
        if data is None:
            data = ET.SubElement(layer, 'data')
        data.clear()
        data.set('encoding', 'csv')
        rows = (','.join(str(gids.get((column, row), 0)) for column in range(self.columns))
                for row in range(self.rows))
        data.text = '\n' + ',\n'.join(rows) + '\n'
        layer.attrib.update(width=str(self.columns), height=str(self.rows))

    def grid(self, layer: ET.Element | None) -> Grid:
        if layer is None:
            return Grid(self.columns, self.rows, {})
        gids = self.gids(layer)
        mark = self.layer_terrain(layer)
        blocks = {gid: self.block(gid, '' if mark == 'empty' else mark)
                  for gid in set(gids.values())}
        return Grid(self.columns, self.rows, {cell: blocks[gid] for cell, gid in gids.items()})

    def set_size(self, columns: int, rows: int, tiles: dict[ET.Element, dict[Cell, int]]) -> None:
        """`tiles` has the new contents of every tile layer."""
        self.columns, self.rows = columns, rows
        self.root.attrib.update(width=str(columns), height=str(rows))
        for layer, gids in tiles.items():
            self.set_gids(layer, gids)


def check_size(place: object, columns: int, rows: int) -> None:
    if min(columns, rows) < 1 or max(columns, rows) > 65536 or columns * rows > MOST_CELLS:
        raise LevelError(place, f'a level cannot be {columns}x{rows}: it has 1 to 65,536 cells '
                         'a side, and at most 4 million')


def decode(data: ET.Element | None) -> list[int]:
    if data is None:
        return []
    if data.get('encoding') == 'csv':
        return [int(gid) for gid in (data.text or '').split(',')]
    if data.get('encoding') is None:
        return [int(tile.get('gid', 0)) for tile in data.findall('tile')]
    if data.get('compression') == 'zstd':
        raise ValueError('Python has no zstd; choose CSV in Map > Map Properties')
    raw = base64.b64decode(data.text or '')
    if data.get('compression'):
        raw = zlib.decompress(raw, zlib.MAX_WBITS | 32)
    return [gid for gid, in struct.iter_unpack('<I', raw)]
