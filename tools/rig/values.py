"""Checks the type of each value in a pose list."""

from collections.abc import Collection
from typing import Any

from .errors import Place

# Far beyond any sheet, and small enough that a slip of the finger is refused quickly.
LARGEST = 10_000


def number(value: object, place: Place) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) <= LARGEST:
        raise place.error(f"must be a number from -{LARGEST} to {LARGEST}, not {value!r}")
    return value


def whole(value: object, place: Place, least: int = 1, most: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise place.error(f"must be a whole number from {least} to {most}, not {value!r}")
    return value


def flag(value: object, place: Place) -> bool:
    if not isinstance(value, bool):
        raise place.error(f"must be true or false, not {value!r}")
    return value


def text(value: object, place: Place) -> str:
    if not isinstance(value, str):
        raise place.error(f"must be text in quotes, not {value!r}")
    return value


def items(value: object, place: Place, count: int | None = None) -> list[Any]:
    if not isinstance(value, list) or count not in (None, len(value)):
        raise place.error(f"must be a list{f' of {count}' if count else ''}, not {value!r}")
    return value


def table(value: object, place: Place, keys: Collection[str] | None = None,
          needs: Collection[str] = ()) -> dict[str, Any]:
    """A table with no key outside `keys`, if those are given, and with all of `needs`."""
    if not isinstance(value, dict):
        raise place.error(f"must be a table, not {value!r}")
    if keys is not None:
        for key in value:
            place.known(key, keys, "key")
    for key in needs:
        if key not in value:
            raise place.error(f'needs "{key}"')
    return value
