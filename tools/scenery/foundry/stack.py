"""Backdrops for tall maps, whose layers are repeated up to the map's top."""
import json
import math
from typing import NamedTuple

from ..output import CELL, Files

VIEW = 480
Layer = dict[str, object]


def travel(rows: int, parallax: float) -> int:
    """How far a layer moves while the camera climbs a map."""
    return math.ceil((rows * CELL - VIEW) * parallax)


def repeated(image: str, parallax: tuple[float, float], bottom: int, top: int, apart: int,
             **more: object) -> list[Layer]:
    """Copies whose tops run from `bottom` up to `top`, or just past it."""
    return [{'image': image, 'y': y, 'parallax': parallax, **more}
            for y in range(bottom, top - apart, -apart)]


class Stack(NamedTuple):
    name: str
    settings: dict[str, str]
    layers: list[Layer]

    def files(self) -> Files:
        head = ''.join(f'  "{key}": "{value}",\n' for key, value in self.settings.items())
        body = ',\n'.join(f'    {json.dumps(layer)}' for layer in self.layers)
        yield f'assets/backdrops/{self.name}.json', f'{{\n{head}  "layers": [\n{body}\n  ]\n}}\n'
