"""Scatters props over floors, ceilings, walls and earth, clear of all that the designer placed."""
import itertools
import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from typing import NamedTuple

from .blocks import EMPTY, FLIP_X, FLIP_Y, Cell, Grid, pick, roll
from .dressing import Dressing
from .elements import Property, class_of, decimal, set_property
from .kinds import read_kinds
from .rules import Scatter
from .tmx import BARE, Map

# A picture's edges are mostly clear, so this share of its width may overlap other things.
LOOSE_SHARE = 0.2
# A rectangle that is wider than this, in cells, is a zone such as an arena, and may hold props.
WIDEST_THING = 4
# In cells: how far a buried prop stays from the ground's edge, which has a pattern of its own.
BURIED_DEPTH = 0.75
# In cells: a shorter floor gets no props at its ends.
SHORTEST_FLOOR = 3


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: 'Box') -> bool:
        return (self.left < other.right and other.left < self.right and
                self.top < other.bottom and other.top < self.bottom)


class Prop(NamedTuple):
    name: str
    flips: int
    x: float
    y: float
    width: float
    height: float
    spin: float = 0

    @property
    def box(self) -> Box:
        reach = self.width * (1 - LOOSE_SHARE) / 2
        return Box(self.x - reach, self.y - self.height, self.x + reach, self.y)

    def element(self, dressing: Dressing, id: str) -> ET.Element:
        gid = dressing.prop_gid(self.name) | self.flips
        element = ET.Element('object', id=id, gid=str(gid), x=decimal(self.x),
                             y=decimal(self.y), width=decimal(self.width),
                             height=decimal(self.height))
        if self.spin:
            set_property(element, 'spin', Property('float', decimal(self.spin)))
        return element


def occupied(level: Map) -> tuple[list[Box], list[Box]]:
    """The boxes of the map's own props and bare areas, and those of its game objects."""
    props, things = [], []
    kinds = read_kinds()
    for group in level.layers('objectgroup'):
        offset = level.offset(group)
        for thing in group.findall('object'):
            x, y, width, height = (level.number(thing, key)
                                   for key in ('x', 'y', 'width', 'height'))
            x, y = x + offset[0], y + offset[1]
            if 'gid' in thing.attrib and not class_of(thing):
                props.append(Prop('', 0, x, y, width, height).box)
            elif thing.get('name') == BARE and not class_of(thing):
                props.append(Box(x, y, x + width, y + height))
            elif width and 'gid' not in thing.attrib:
                if width <= WIDEST_THING * level.cell_width:
                    things.append(Box(x, y, x + width, y + height))
            elif class_of(thing) or 'template' in thing.attrib:
                kind = kinds.get(class_of(thing))
                size = kind.icon_size if kind else (level.cell_width, level.cell_height)
                things.append(Prop('', 0, x, y, *size).box)
    return props, things


class Scatterer:
    def __init__(self, dressing: Dressing, terrain: Grid, back: Grid, detail: Grid) -> None:
        self.dressing = dressing
        self.terrain = terrain
        self.back = back
        self.detail = detail
        self.width, self.height = dressing.level.cell_width, dressing.level.cell_height
        self.reserved, self.things = occupied(dressing.level)
        self.near: list[Prop] = []
        self.far: list[Prop] = []
        self.fitted: set[tuple[int, int, int]] = set()

    def scatter(self) -> tuple[list[Prop], list[Prop]]:
        """The props that go behind the terrain, and those that go over it."""
        glows: list[Prop] = []
        buried: list[Prop] = []
        on_walls: list[Prop] = []
        sides: list[Prop] = []
        for rule in self.dressing.rules.scatter:
            if rule.on == 'surface':
                glows += list(self._cover_surfaces(rule))
            elif rule.on == 'ends':
                self.near += list(self._hang_under_ends(rule))
            elif rule.on in ('left', 'right'):
                sides += list(self._fit_to_sides(rule))
            elif rule.on in ('back', 'inside'):
                self._spread(rule, buried if rule.on == 'inside' else on_walls)
            else:
                self._scatter(rule)
        return on_walls + self.far + sides + self.near + glows, buried

    def _is(self, names: list[str], grid: Grid, column: int, row: int) -> bool:
        return any(grid.at(column, row) == self.dressing.tiles.names[name] for name in names)

    def _roll(self, rule: Scatter, cell: Cell, purpose: str) -> float:
        return roll(self.dressing.seed, rule.on, *rule.props, cell, purpose)

    def _name(self, rule: Scatter, cell: Cell) -> str:
        index = pick(dict(enumerate(rule.props.values())), self._roll(rule, cell, 'prop'))
        return list(rule.props)[index]

    def _cover_surfaces(self, rule: Scatter) -> Iterator[Prop]:
        """One prop, stretched along each open surface."""
        surface = {(x, y): block for (x, y), block in self.terrain.blocks.items()
                   if self.terrain.at(x, y - 1) == EMPTY}
        grid = Grid(self.terrain.columns, self.terrain.rows, surface)
        for name in rule.of:
            for run in grid.runs(self.dressing.tiles.names[name].name):
                picture = self._name(rule, run[0])
                prop = Prop(picture, 0, (run[0][0] + len(run) / 2) * self.width,
                            run[0][1] * self.height + rule.sink, len(run) * self.width,
                            self.dressing.pictures[picture].height)
                if prop.box not in self.reserved:
                    yield prop

    def _hang_under_ends(self, rule: Scatter) -> Iterator[Prop]:
        """One prop under each end of each run, as a wagon has wheels. The left is mirrored."""
        for name in rule.of:
            for run in self.terrain.runs(self.dressing.tiles.names[name].name):
                for cell, inward, flips in (run[0], 1, FLIP_X), (run[-1], -1, 0):
                    prop = self._prop_at(rule, cell)
                    prop = prop._replace(x=prop.x + inward * rule.inset * self.width, flips=flips)
                    yield from [prop, *self._attachments(rule, prop)]

    def _fit_to_sides(self, rule: Scatter) -> Iterator[Prop]:
        """One prop at the top of each free end of a floor, as a boat has a bow and a stern."""
        outward = 1 if rule.on == 'right' else -1
        for column, row in sorted(self.terrain.blocks):
            side = list(itertools.takewhile(lambda y: self._is(rule.of, self.terrain, column, y),
                                            range(row, self.terrain.rows)))
            if len(side) < rule.height or (column, row, outward) in self.fitted:
                continue
            around = range(row - 1, side[-1] + 2)
            clear = [(column, row - 1), *((column + outward * (1 + n), y)
                                          for n in range(1 + rule.room) for y in around)]
            floor = [(column - outward * n, row) for n in range(SHORTEST_FLOOR)]
            if any(self.terrain.at(*cell) != EMPTY for cell in clear) or \
                    not all(self._is(rule.of, self.terrain, *cell) for cell in floor) or \
                    rule.walls and not all(self._is(rule.walls, self.back, column - outward, y)
                                           for y in around):
                continue
            self.fitted.add((column, row, outward))
            prop = self._prop_at(rule, (column, row))._replace(
                x=(column + 0.5 + outward / 2) * self.width, flips=0)
            if not any(prop.box.meets(other) for other in self.reserved):
                yield from [prop, *self._attachments(rule, prop)]

    def _spread(self, rule: Scatter, placed: list[Prop]) -> None:
        """Over the whole area of a back wall or of the ground, clear of those `placed` on it."""
        is_buried = rule.on == 'inside'
        grid = self.terrain if is_buried else self.back
        wanted = {self.dressing.tiles.names[name] for name in rule.of}
        area = {cell for cell, block in grid.blocks.items() if block in wanted and (
            is_buried or self.terrain.at(*cell) not in self.dressing.tiles.shapes and
            self.detail.at(*cell) == EMPTY)}
        reach = range(-math.ceil(rule.apart), math.ceil(rule.apart))
        around = [(x, y) for x in reach for y in reach if math.hypot(x, y) < rule.apart]
        others = self.reserved + [each.box for each in placed]
        crowded: set[Cell] = set()
        for cell in sorted(area, key=lambda each: self._roll(rule, each, 'order')):
            if cell in crowded:
                continue
            prop = self._prop_at(rule, cell)
            box = prop.box
            if not area.issuperset(self._cells(prop, BURIED_DEPTH * is_buried, rule.room)) or \
                    any(box.meets(other) for other in others):
                continue
            crowded.update((cell[0] + x, cell[1] + y) for x, y in around)
            if self._roll(rule, cell, 'chance') < rule.chance:
                placed += [prop, *self._attachments(rule, prop)]
                others.append(box)

    def _cells(self, prop: Prop, margin: float, room: int) -> Iterator[Cell]:
        """Those that it covers with a margin all round and room below, down to the map's bottom."""
        reach = prop.width / 2 + margin * self.width
        top = math.floor((prop.y - prop.height) / self.height - margin)
        end = min(math.ceil(prop.y / self.height + margin) + room, self.terrain.rows)
        return itertools.product(self._columns(prop.x - reach, prop.x + reach), range(top, end))

    def _scatter(self, rule: Scatter) -> None:
        outward = 1 if rule.on == 'ceiling' else -1
        anchors = [(x, y) for x, y in self.terrain.blocks
                   if self.terrain.at(x, y + outward) == EMPTY and
                   self._is(rule.of, self.terrain, x, y)]
        taken: list[Cell] = []
        for cell in sorted(anchors, key=lambda each: self._roll(rule, each, 'order')):
            if any(math.dist(cell, other) < rule.apart for other in taken):
                continue
            prop = self._prop_at(rule, cell)
            if not self._fits(rule, cell, prop, outward):
                continue
            # A place that chance leaves bare is taken too, or its neighbour would fill it.
            taken.append(cell)
            if self._roll(rule, cell, 'chance') < rule.chance:
                (self.far if rule.far else self.near).extend([prop, *self._attachments(rule, prop)])

    def _prop_at(self, rule: Scatter, cell: Cell) -> Prop:
        name = self._name(rule, cell)
        picture = self.dressing.pictures[name]
        x = (cell[0] + 0.5) * self.width
        if rule.on == 'wall':
            y = (cell[1] - rule.height + 0.5) * self.height + picture.height / 2
        elif rule.on in ('back', 'inside'):
            y = round((cell[1] + self._roll(rule, cell, 'y')) * self.height + picture.height / 2)
        elif rule.on in ('ceiling', 'ends'):
            y = (cell[1] + 1) * self.height - rule.sink + picture.height
        else:
            x += round((self._roll(rule, cell, 'x') - 0.5) * self.width / 2)
            y = cell[1] * self.height + rule.sink
        flips = FLIP_X if rule.flip and self._roll(rule, cell, 'flip') < 0.5 else 0
        flips |= FLIP_Y if rule.upend else 0
        return Prop(name, flips, x, y, picture.width, picture.height, rule.spin)

    def _attachments(self, rule: Scatter, prop: Prop) -> Iterator[Prop]:
        for each in rule.attach:
            picture = self.dressing.pictures[each.prop]
            x = prop.x + (-each.x if prop.flips & FLIP_X else each.x)
            yield Prop(each.prop, prop.flips & FLIP_X, x, prop.y + each.y,
                       picture.width, picture.height, each.spin)

    def _columns(self, left: float, right: float) -> range:
        return range(math.floor(left / self.width), math.ceil(right / self.width))

    def _fits(self, rule: Scatter, anchor: Cell, prop: Prop, outward: int) -> bool:
        box = prop.box
        columns = self._columns(box.left, box.right)
        first = anchor[1] + outward
        last = (math.ceil(box.bottom / self.height) - 1 if outward > 0
                else math.floor(box.top / self.height))
        rows = range(first, last + outward, outward)
        end = last + outward * rule.room
        if rule.open:
            end = self.terrain.rows - 1 if outward > 0 else 0
        if columns[0] < 0 or columns[-1] >= self.terrain.columns or \
                not 0 <= last < self.terrain.rows:
            return False
        # A far prop, such as a balloon on ropes, rests on the middle half of its width.
        reach = prop.width / (4 if rule.far else 2)
        base = [anchor[0]] if rule.on == 'wall' else self._columns(prop.x - reach, prop.x + reach)
        if not all(self._is(rule.of, self.terrain, column, anchor[1]) for column in base):
            return False
        for column in columns:
            if any(self.terrain.at(column, row) != EMPTY
                   for row in range(first, end + outward, outward)):
                return False
            if rule.walls and not all(self._is(rule.walls, self.back, column, row) for row in rows):
                return False
            # Something small may stand at the foot of a post, but nothing hides a window.
            if len(rows) > 1 and any(self.detail.at(column, row) != EMPTY for row in rows):
                return False
        others = self.reserved + [each.box for each in (self.far if rule.far else self.near)]
        others += [] if rule.far else self.things
        return not any(box.meets(other) for other in others)
