"""Reads a plan: one of the game's text maps, with commands in lines that start with `!!`."""
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .blocks import Cell
from .files import LevelError, read_text, unknown
from .tmx import GENERATED, TERRAIN, check_size

# The game's own characters, and then those that only a plan has.
LEGEND = {
    ' ': 'empty', '#': 'empty', '8': 'solid', '5': 'solid', '2': 'solid', '4': 'solid',
    '6': 'solid', '=': 'oneway', '^': 'spikes', 'm': 'magnet', 'P': 'start', 'E': 'exit',
    'H': 'heliboy', 'o': 'nut', 'r': 'rotor', 'S': 'spawner', 'Z': 'zapper',

    '.': 'empty', '%': 'solid_2', '/': 'slope_up', '\\': 'slope_down', 'u': 'slope_up_low',
    'U': 'slope_up_high', 'D': 'slope_down_high', 'd': 'slope_down_low', 'v': 'spikes_down',
    '{': 'spikes_left', '}': 'spikes_right', '<': 'conveyor_left', '>': 'conveyor_right',
    '~': 'molten', 'c': 'crumble', 'x': 'crate', 'C': 'checkpoint', '*': 'core',
}
LEAST_ROWS = 12

NUMBER = r'-?\d+(?:\.\d+)?'
QUOTED = r'"(?:[^"\\]|\\.)*"'
WORD = re.compile(rf'(?:{QUOTED}|[^\s"])+')
LEGEND_LINE = re.compile(r'!\s*(\S)\s*=\s*(\S.*)')
PROPERTY_LINE = re.compile(
    r'!\s*(name|backdrop|music|par|silver_time|gold_time|moves|conveyor_speed)\s*:\s*(.*)')


class Mark(NamedTuple):
    """A character, or the name of a block, in a cell."""
    place: str
    layer: str
    cell: Cell
    symbol: str


class ObjectLine(NamedTuple):
    place: str
    layer: str  # Empty for the usual layer of its sort.
    origin: Cell
    words: list[str]


@dataclass
class Plan:
    path: Path
    size: Cell | None = None
    properties: list[tuple[str, str]] = field(default_factory=list)  # The place, and KEY=VALUE.
    legend: dict[str, tuple[str, str]] = field(default_factory=dict)  # The place, and the meaning.
    tile_layers: list[str] = field(default_factory=list)
    object_layers: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    objects: list[ObjectLine] = field(default_factory=list)
    has_commands: bool = False


def split_words(place: str, text: str) -> list[str]:
    if WORD.sub('', text).strip():
        raise LevelError(place, 'a quotation mark is not closed')
    return WORD.findall(text)


def quote(text: str) -> str:
    is_plain = re.fullmatch(r'[^\W\d][\w.-]*', text) and text not in ('true', 'false')
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def unquote(place: str, word: str) -> str:
    try:
        return str(json.loads(word)) if '"' in word else word
    except json.JSONDecodeError:
        raise LevelError(place, f'{word} is not quoted as JSON quotes text') from None


def whole_pair(place: str, word: str, between: str) -> Cell:
    match = re.fullmatch(rf'(\d+){between}(\d+)', word)
    if not match:
        raise LevelError(place, f'"{word}" should be two whole numbers, such as 12{between}7')
    return int(match[1]), int(match[2])


class Reader:
    USAGE = {'size': 'COLUMNSxROWS', 'at': 'COLUMN,ROW', 'layer': 'NAME', 'objects': 'NAME',
             'fill': 'BLOCK COLUMN,ROW WIDTHxHEIGHT'}
    OBJECT_COMMANDS = 'object', 'path', 'spot', 'prop', 'bare', 'keep'

    def __init__(self, path: Path) -> None:
        self.plan = Plan(path)
        self.layer = TERRAIN
        self.object_layer = ''
        self.origin = 0, 0
        self.row = 0

    def read_line(self, place: str, line: str) -> None:
        if line.startswith('!!'):
            self.plan.has_commands = True
            self.run(place, split_words(place, line[2:]) or [''])
        elif match := PROPERTY_LINE.fullmatch(line.rstrip()):
            value = match[2] if match[1] == 'par' else quote(match[2])
            self.plan.properties.append((place, f'{match[1]}={value}'))
        elif match := LEGEND_LINE.fullmatch(line.rstrip()):
            self.plan.legend[match[1]] = place, match[2]
        elif not line.startswith('!'):
            for column, symbol in enumerate(line.partition(' !')[0]):
                if symbol != ' ':
                    self.mark(f'{place}:{column + 1}', column, self.row, symbol)
            self.row += 1

    def mark(self, place: str, column: int, row: int, symbol: str) -> None:
        cell = self.origin[0] + column, self.origin[1] + row
        self.plan.marks.append(Mark(place, self.layer, cell, symbol))

    def run(self, place: str, words: list[str]) -> None:
        command, arguments = words[0], words[1:]
        if command in self.OBJECT_COMMANDS:
            self.plan.objects.append(ObjectLine(place, self.object_layer, self.origin, words))
        elif command == 'set':
            self.plan.properties += [(place, word) for word in arguments]
        elif command not in self.USAGE:
            raise unknown(place, 'command', command, [*self.USAGE, *self.OBJECT_COMMANDS, 'set'])
        elif len(arguments) != len(self.USAGE[command].split()):
            raise LevelError(place, f'write it as `!! {command} {self.USAGE[command]}`')
        elif command == 'size':
            self.plan.size = whole_pair(place, arguments[0], 'x')
            check_size(place, *self.plan.size)
        elif command == 'at':
            self.origin, self.row = whole_pair(place, arguments[0], ','), 0
        elif command == 'fill':
            self.fill(place, *arguments)
        else:
            self.choose_layer(place, command, unquote(place, arguments[0]))

    def fill(self, place: str, symbol: str, corner: str, size: str) -> None:
        (left, top), (width, height) = whole_pair(place, corner, ','), whole_pair(place, size, 'x')
        check_size(place, width, height)
        for row in range(top, top + height):
            for column in range(left, left + width):
                self.mark(place, column, row, symbol)

    def choose_layer(self, place: str, command: str, name: str) -> None:
        if name in GENERATED:
            raise LevelError(place, f'the tool writes "{name}"; choose another layer')
        if command == 'layer':
            self.layer, self.row = name, 0
            self.plan.tile_layers.append(name)
        else:
            self.object_layer = name
            self.plan.object_layers.append(name)


def read_plan(path: Path) -> Plan:
    reader = Reader(path)
    for number, line in enumerate(re.split(r'\r\n|\r|\n', read_text(path)), 1):
        reader.read_line(f'{path}:{number}', line)
    return reader.plan
