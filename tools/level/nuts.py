"""Lays nuts along the path that the robot really takes, so that a trail can always be followed."""
import json
import math
import subprocess
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from .dressing import Dressing
from .elements import class_of, decimal
from .files import LevelError, read_text
from .import_objects import give_ids
from .object_lines import Point, build
from .plan import ObjectLine
from .tmx import Map

NUTS = 'Nuts'
WORLD_CELL = 40
# In cells: a nut stands this far above the robot's feet, and so meets a sliding robot too.
LIFT = 0.2

Span = tuple[float, float]


def trace(game: Path, level: Path, script: Path, at: str | None) -> list[Point]:
    """Where the robot's feet are on each tick, in cells."""
    done = subprocess.run([game.resolve(), 'simulate', level, '--inputs', '-', '--trace',
                           *(['--at', at] if at else [])],
                          input=read_text(script), capture_output=True, encoding='utf-8')
    if done.returncode:
        raise LevelError(script, f'`simulate` failed: {done.stderr.strip()}')
    states = [json.loads(line) for line in done.stdout.splitlines()]
    for state in states:
        if state['deaths']:
            raise LevelError(script, f'the robot dies on tick {state["tick"]}; end it sooner')
    return [(state['robot']['x'] / WORLD_CELL, state['robot']['y'] / WORLD_CELL)
            for state in states]


def spaced(path: list[Point], apart: float) -> list[Point]:
    """Both ends of the path, and points at equal distances along it, about `apart` apart."""
    distances = [0.0, *accumulate(math.dist(*step) for step in pairwise(path))]
    gaps = round(distances[-1] / apart)
    points, i = [path[0]], 0
    for gap in range(1, gaps + 1):
        distance = distances[-1] * (gap / gaps)
        while distances[i + 1] < distance:
            i += 1
        share = (distance - distances[i]) / (distances[i + 1] - distances[i])
        (x, y), (next_x, next_y) = path[i:i + 2]
        points.append((x + (next_x - x) * share, y + (next_y - y) * share))
    return points


def lay_nuts(level: Map, path: list[Point], spans: list[Span], apart: float) -> None:
    """Replaces the Nuts layer's nuts in each span of columns. With none, the path is the span."""
    if not path:
        raise LevelError(level.path, 'the script has no ticks, so there is no path')
    spans = spans or [(min(path)[0], max(path)[0])]
    points: list[Point] = []
    for left, right in spans:
        passes = [list(part) for is_inside, part in
                  groupby(path, lambda point: left <= point[0] <= right) if is_inside]
        if not passes:
            raise LevelError(level.path, f'the robot is never in columns {left:g} to {right:g}')
        points += [point for part in passes for point in spaced(part, apart)]

    layer = level.layer(NUTS, 'objectgroup')
    old = {}
    for thing in layer.findall('object'):
        # Places are rounded to a hundredth, which may put a nut just outside its span.
        column = level.number(thing, 'x') / level.cell_width
        if class_of(thing) == 'nut' and any(a - 0.01 <= column <= b + 0.01 for a, b in spans):
            old[thing.get('id', '')] = thing
            layer.remove(thing)
    dressing, place = Dressing(level), level.place(layer)
    cells = (f'{decimal(round(x - 0.5, 2))},{decimal(round(y - 1 - LIFT, 2))}' for x, y in points)
    nuts = [build(dressing, ObjectLine(place=place, words=['object', 'nut', cell], origin=(0, 0),
                                       layer=NUTS)) for cell in cells]
    layer.extend(nuts)
    give_ids(dressing, dict.fromkeys(nuts, place), old)
