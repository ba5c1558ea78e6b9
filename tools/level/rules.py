"""The rules of a dressing: a file in assets/source/dressing that says what scenery goes where."""
import dataclasses
import json
import typing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from .files import DRESSINGS, LevelError, read_text, unknown


@dataclass
class Support:
    """Posts under each run of a block, down to the ground or the bottom of the map."""
    under: str
    tile: str
    top: str = ''
    apart: int = 4
    longest: int = 10


@dataclass
class Fitting:
    """A tile on a back wall at regular columns: one above the floor, or a whole pillar."""
    wall: str
    tile: str
    apart: int
    shift: int = 0
    height: int = 0  # In cells above the floor. With 0, it reaches from floor to ceiling.


@dataclass
class Attachment:
    prop: str
    x: float = 0
    y: float = 0
    spin: float = 0


@dataclass
class Scatter:
    on: Literal['floor', 'ceiling', 'wall', 'surface', 'ends', 'left', 'right', 'back', 'inside']
    props: dict[str, float]
    of: list[str] = field(default_factory=lambda: ['solid'])
    walls: list[str] = field(default_factory=list)
    apart: float = 1
    chance: float = 1
    room: int = 0
    height: int = 3
    sink: float = 2
    inset: float = 0
    spin: float = 0
    open: bool = False
    far: bool = False
    flip: bool = True
    upend: bool = False
    attach: list[Attachment] = field(default_factory=list)


@dataclass
class Rules:
    tileset: str
    props: str
    more_tiles: list[str] = field(default_factory=list)
    more_props: list[str] = field(default_factory=list)
    walls: list[str] = field(default_factory=list)
    supports: list[Support] = field(default_factory=list)
    fittings: list[Fitting] = field(default_factory=list)
    scatter: list[Scatter] = field(default_factory=list)


def dressing_names() -> list[str]:
    return sorted(path.stem for path in DRESSINGS.glob('*.json'))


def rules_path(place: object, name: str) -> Path:
    if name not in dressing_names():
        raise unknown(place, 'dressing', name, dressing_names())
    return DRESSINGS / f'{name}.json'


def read_rules(path: Path, heirs: tuple[Path, ...] = ()) -> Rules:
    """`heirs` are the files that are `like` this one, and wait for it."""
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise LevelError(f'{path}:{error.lineno}', error.msg) from None
    if path in heirs:
        raise LevelError(f'{path}: like', 'it leads back to this file')
    base = None
    if isinstance(document, dict) and 'like' in document:
        base = read_rules(rules_path(f'{path}: like', str(document.pop('like'))), (*heirs, path))
        document = {'tileset': base.tileset, 'props': base.props} | document
    rules: Rules = convert(f'{path}: ', Rules, document)
    for key, value in vars(base).items() if base else ():
        if isinstance(value, list):
            getattr(rules, key).extend(value)
    return rules


def convert(place: str, wanted: Any, value: Any) -> Any:
    """The JSON value as the wanted type, which it must match."""
    origin, arguments = typing.get_origin(wanted), typing.get_args(wanted)
    if origin is Literal:
        if value not in arguments:
            raise unknown(place, 'value', str(value), arguments)
        return value
    shape = dict if dataclasses.is_dataclass(wanted) else origin or wanted
    if type(value) is not shape and (shape, type(value)) != (float, int):
        raise LevelError(place, f'{json.dumps(value)[:40]} is not of type {shape.__name__}')
    if origin is list:
        return [convert(f'{place}[{i}]', arguments[0], each) for i, each in enumerate(value)]
    if origin is dict:
        return {key: convert(f'{place}.{key}', arguments[1], value[key]) for key in value}
    return convert_fields(place, wanted, value) if shape is dict else value


def convert_fields(place: str, wanted: Any, value: dict[str, Any]) -> Any:
    types = typing.get_type_hints(wanted)
    for key in value:
        if key not in types:
            raise unknown(place.rstrip(': '), 'key', key, types)
    for each in dataclasses.fields(wanted):
        is_needed = each.default is each.default_factory is dataclasses.MISSING
        if is_needed and each.name not in value:
            raise LevelError(place.rstrip(': '), f'it needs "{each.name}"')
    prefix = place if place.endswith(' ') else f'{place}.'
    made = wanted(**{key: convert(prefix + key, types[key], value[key]) for key in value})
    if getattr(made, 'apart', 1) < 1:
        raise LevelError(f'{prefix}apart', 'it must be 1 or more')
    return made
