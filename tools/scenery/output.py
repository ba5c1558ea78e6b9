"""What a set can be: a backdrop's layers, a screen, a card, a sprite sheet, props, or tiles.

Maps refer to props and tiles by their order here, so add only at the end of a set.
"""
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .svg import Art, at, clipped, document, element, rect, reused, text

CELL = 40
# Tiles and props have two pixels to each of the world's.
DETAIL = 2
# Cards have fewer, to keep their files small.
CARD_DETAIL = 1.6
XML = '<?xml version="1.0" encoding="UTF-8"?>\n'

Files = Iterator[tuple[str, str]]
Still = Callable[[], Art]
Moving = Callable[[float], Art]


class Layers:
    def __init__(self, name: str) -> None:
        self.name = name
        self.layers: list[tuple[Still, int, int, bool]] = []

    def add(self, width: int, height: int, wraps: bool = True) -> Callable[[Still], None]:
        """What overhangs one side of a layer that wraps comes in at the other."""
        return lambda draw: self.layers.append((draw, width, height, wraps))

    def files(self) -> Files:
        for draw, width, height, wraps in self.layers:
            art = draw()
            if wraps:
                once = reused(art)
                art = [at(x, 0, once) for x in (-width, 0, width)]
            name = f'{self.name}/{draw.__name__}'
            yield (f'assets/source/backdrops/{name}.svg',
                   document(name, art, (0, 0, width, height), 1))


class Screen(NamedTuple):
    """A picture in assets/ui that fills every window. It is drawn in the 800x480 view."""
    name: str
    draw: Still

    def files(self) -> Files:
        yield (f'assets/source/ui/{self.name}.svg',
               document(self.name, self.draw(), (-27, -10, 854, 500), DETAIL))


class Card(NamedTuple):
    """A picture in assets/story, named after its function."""
    draw: Still

    def files(self) -> Files:
        name = self.draw.__name__
        yield (f'assets/source/story/{name}.svg',
               document(name, self.draw(), (0, 0, 800, 480), CARD_DETAIL))


class Prop(NamedTuple):
    name: str
    draw: Moving
    width: int
    height: int
    frames: int
    milliseconds: int


class Props:
    """Each is drawn about the middle of its bottom edge."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.props: list[Prop] = []

    def still(self, width: int, height: int) -> Callable[[Still], None]:
        return lambda draw: self.props.append(
            Prop(draw.__name__, lambda _: draw(), width, height, 1, 0))

    def moving(self, width: int, height: int, frames: int,
               milliseconds: int) -> Callable[[Moving], None]:
        """The drawing is given its phase, from 0 up to 1."""
        return lambda draw: self.props.append(
            Prop(draw.__name__, draw, width, height, frames, milliseconds))

    def files(self) -> Files:
        tiles: list[str] = []
        for prop in self.props:
            animation = element('animation', (
                element('frame', tileid=len(tiles) + i, duration=prop.milliseconds)
                for i in range(prop.frames))) * (prop.frames > 1)
            for i in range(prop.frames):
                name = f'{self.name}/{prop.name}' + f'_frame{i + 1}' * (i > 0)
                box = -prop.width / 2, -prop.height, prop.width, prop.height
                yield (f'assets/source/tilesets/{name}.svg',
                       document(name, prop.draw(i / prop.frames), box, DETAIL))
                image = element('image', width=prop.width * DETAIL, height=prop.height * DETAIL,
                                source=f'{name}.png')
                tiles.append(element('tile', [image, animation * (i == 0)], id=len(tiles)))
        yield f'assets/tilesets/{self.name}.tsx', XML + element(
            'tileset', [element('grid', orientation='orthogonal', width=1, height=1), tiles],
            version='1.8', name=self.name,
            tilewidth=max(each.width for each in self.props) * DETAIL,
            tileheight=max(each.height for each in self.props) * DETAIL,
            tilecount=len(tiles), columns=0, objectalignment='bottom')


class Sheet(Props):
    """A sprite sheet with a row for each animation. Each is drawn about its middle.

    `rests` has the milliseconds for which an animation waits on its last frame.
    `boxes` has the width and height of the shape of each animation that can be touched. With
    `is_own_mask`, whatever is at least half opaque can be.
    """

    def __init__(self, name: str, detail: int = DETAIL, is_own_mask: bool = False,
                 **boxes: tuple[int, int]) -> None:
        super().__init__(name)
        self.detail = detail
        self.is_own_mask = is_own_mask
        self.boxes = boxes
        self.rests: dict[str, int] = {}

    def placed(self, animation: str, x: float, y: float,
               flashes: bool = False) -> dict[str, object]:
        """As one of the `sprites` of a backdrop's layer."""
        place = {'sheet': self.name, 'animation': animation, 'x': round(x), 'y': round(y)}
        return {**place, 'flashes': True} if flashes else place

    def shape(self, prop: Prop) -> str:
        if prop.name not in self.boxes:
            return ''
        width, height = self.boxes[prop.name]
        left, top, right, bottom = (
            (cell + side * box) * self.detail // 2
            for side in (-1, 1) for cell, box in ((prop.width, width), (prop.height, height)))
        return element('collisionrect', left=left, top=top, right=right, bottom=bottom)

    def files(self) -> Files:
        detail = self.detail
        drawings, animations, top = [], [], 0
        for prop in self.props:
            width, height = prop.width, prop.height
            drawings += [at((i + 0.5) * width, top + height / 2,
                            clipped(rect(-width / 2, -height / 2, width, height, ''),
                                    text(prop.draw(i / prop.frames)))) for i in range(prop.frames)]
            waits = [prop.milliseconds] * prop.frames
            waits[-1] += self.rests.get(prop.name, 0)
            frames = [element('framerect', left=i * width * detail, top=top * detail,
                              right=(i + 1) * width * detail, bottom=(top + height) * detail,
                              delayNextFrame=max(round(waits[i] * 0.06) - 1, 0))
                      for i in range(prop.frames)]
            shape = self.shape(prop)
            animations.append(element('animation', [frames, shape], name=prop.name, canLoop='true',
                                      shape='' if shape or self.is_own_mask else 'none',
                                      pivotX=width * detail // 2, pivotY=height * detail // 2))
            top += height
        box = 0, 0, max(each.width * each.frames for each in self.props), top
        yield f'assets/source/sprites/{self.name}.svg', document(self.name, drawings, box, detail)
        yield f'assets/sprites/{self.name}.xml', XML + element(
            'animations', animations, image=f'{self.name}.png', scale=detail,
            mask=f'{self.name}.png' * self.is_own_mask)


class Joins(NamedTuple):
    """The neighbours that a tile runs on into, in the order of a Wang id."""
    up: bool
    up_right: bool
    right: bool
    down_right: bool
    down: bool
    down_left: bool
    left: bool
    up_left: bool

    def body(self, fill: str, radius: float) -> str:
        """A rectangle that ends at the open sides, and reaches well past the others."""
        left, top, right, bottom = (-CELL if joined else 1.25
                                    for joined in (self.left, self.up, self.right, self.down))
        return rect(left, top, CELL - left - right, CELL - top - bottom, fill, radius)

    def inner_corners(self) -> list[tuple[int, int]]:
        corners = (CELL, 0), (CELL, CELL), (0, CELL), (0, 0)
        return [corner for i, corner in enumerate(corners)
                if self[2 * i] and self[(2 * i + 2) % 8] and not self[2 * i + 1]]


def all_joins() -> Iterator[Joins]:
    """The 47 in which a corner is joined only between two joined sides."""
    for bits in range(256):
        joins = Joins(*(bool(bits >> i & 1) for i in range(8)))
        if all(joins[i - 1] and joins[(i + 1) % 8] for i in (1, 3, 5, 7) if joins[i]):
            yield joins


def box_joins() -> list[Joins]:
    """The 16 that rectangles need."""
    return [joins for joins in all_joins() if not joins.inner_corners()]


class Tiles:
    """Each is drawn from its top left."""
    COLUMNS = 16

    def __init__(self, name: str) -> None:
        self.name = name
        self.drawings: list[str] = []
        self.tiles: list[str] = []
        self.wangsets: list[str] = []

    def add(self, art: Art, terrain: str = '', **properties: str) -> None:
        row, column = divmod(len(self.tiles), self.COLUMNS)
        self.drawings.append(at(column * CELL, row * CELL,
                                clipped(rect(0, 0, CELL, CELL, ''), text(art))))
        listed = [element('property', name=key, value=value) for key, value in properties.items()]
        self.tiles.append(element('tile', element('properties', listed) * bool(listed),
                                  id=len(self.tiles), type=terrain))

    def add_run(self, style: str, terrain: str, draw: Callable[[Joins], Art]) -> None:
        for i, piece in enumerate(('single', 'left', 'right', 'middle')):
            joins = Joins(*[False] * 8)._replace(right=bool(i & 1), left=bool(i & 2))
            self.add(draw(joins), terrain, style=style, piece=piece)

    def add_wangset(self, style: str, shapes: Iterable[Joins], draw: Callable[[Joins, int], Art],
                    variants: int = 1) -> None:
        self.add_blob(style, shapes, draw, variants, 'solid', style=style)

    def add_blob(self, name: str, shapes: Iterable[Joins], draw: Callable[[Joins, int], Art],
                 variants: int, terrain: str = '', **properties: str) -> None:
        """A Wang set. The shapes that run on to the left and right have several variants."""
        first, members = len(self.tiles), []
        for joins in shapes:
            is_common = joins.left and joins.right and not joins.inner_corners()
            for variant in range(variants if is_common else 1):
                members.append(element('wangtile', tileid=len(self.tiles),
                                       wangid=','.join(str(int(each)) for each in joins)))
                self.add(draw(joins, variant), terrain, **properties)
        colour = element('wangcolor', name=name, color='#c9b8a6', tile=first, probability=1)
        self.wangsets.append(element('wangset', [colour, members], name=name.title(),
                                     type='mixed', tile=first))

    def files(self) -> Files:
        rows = -(-len(self.tiles) // self.COLUMNS)
        width, height = self.COLUMNS * CELL, rows * CELL
        yield (f'assets/source/tilesets/{self.name}.svg',
               document(self.name, self.drawings, (0, 0, width, height), DETAIL))
        image = element('image', source=f'{self.name}.png', width=width * DETAIL,
                        height=height * DETAIL)
        yield f'assets/tilesets/{self.name}.tsx', XML + element(
            'tileset', [image, self.tiles, element('wangsets', self.wangsets)], version='1.8',
            name=self.name, tilewidth=CELL * DETAIL, tileheight=CELL * DETAIL,
            tilecount=rows * self.COLUMNS, columns=self.COLUMNS)
