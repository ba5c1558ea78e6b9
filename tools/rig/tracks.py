"""Expands a track, the short way to write one value for each frame of an animation."""

import math
from collections.abc import Callable
from typing import Any

from . import values
from .errors import Place

# Returns a good value, and raises an error at the place for any other.
Check = Callable[[object, Place], Any]

WAVE_KEYS = ("wave", "around", "phase", "cycles")
ADJUST_KEYS = ("times", "plus")


def _numbers(spec: dict[str, Any], place: Place, keys: tuple[str, ...]) -> dict[str, float]:
    return {key: values.number(value, place / key)
            for key, value in values.table(spec, place, keys).items()}


def _wave(spec: dict[str, Any], place: Place, count: int) -> list[float]:
    wave = _numbers(values.table(spec, place, WAVE_KEYS, ["wave"]), place, WAVE_KEYS)
    step = 360 * wave.get("cycles", 1) / count
    return [wave.get("around", 0)
            + wave["wave"] * math.sin(math.radians(wave.get("phase", 0) + step * frame))
            for frame in range(count)]


def _adjust(spec: dict[str, Any], place: Place, before: list[Any], rest: Any) -> list[float]:
    change = _numbers(spec, place, ADJUST_KEYS)
    old = [rest if value is None else value for value in before]
    if not all(isinstance(value, (int, float)) for value in old):
        raise place.error("there is no earlier number to change")
    return [value * change.get("times", 1) + change.get("plus", 0) for value in old]


def expand(spec: object, place: Place, check: Check, before: list[Any],
           rest: object = None) -> list[Any]:
    """Lays a track over the values `before` it, where None stands for the rig's own, `rest`."""
    count = len(before)
    if isinstance(spec, dict) and all(key.isdecimal() for key in spec):
        track = list(before)
        for key, value in spec.items():
            track[values.whole(int(key), place / key, most=count) - 1] = check(value, place / key)
        return track

    if isinstance(spec, dict):
        values.table(spec, place, WAVE_KEYS + ADJUST_KEYS)
        adjusts = any(key in spec for key in ADJUST_KEYS)
        spec = _adjust(spec, place, before, rest) if adjusts else _wave(spec, place, count)
    cycle = spec if isinstance(spec, list) else [spec]
    if not cycle or count % len(cycle):
        raise place.error(f"has {len(cycle)} values, and needs {count} or a number that divides it")
    return [check(value, place) for value in cycle] * (count // len(cycle))
