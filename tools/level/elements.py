"""Attributes and custom properties of Tiled's XML elements."""
import math
import xml.etree.ElementTree as ET
from typing import NamedTuple

from .files import LevelError


class Property(NamedTuple):
    type: str
    value: str


def number(place: object, element: ET.Element, name: str, default: float = 0) -> float:
    text = element.get(name)
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise LevelError(place, f'{name}="{text}" in a <{element.tag}> is not a number')
    return value


def decimal(value: float) -> str:
    return f'{round(value, 6) + 0.0:.6f}'.rstrip('0').rstrip('.')


def class_of(element: ET.Element) -> str:
    return element.get('type') or element.get('class') or ''


def properties(element: ET.Element) -> dict[str, Property]:
    return {each.get('name', ''):
            Property(each.get('type', 'string'), each.get('value', each.text or ''))
            for each in element.findall('properties/property')}


def property_value(element: ET.Element, name: str) -> str:
    return properties(element).get(name, Property('', '')).value


def set_property(element: ET.Element, name: str, new: Property) -> None:
    if properties(element).get(name) == new:
        return
    holder = element.find('properties')
    if holder is None:
        holder = ET.Element('properties')
        element.insert(0, holder)
    added = ET.Element('property', name=name)
    if new.type != 'string':
        added.set('type', new.type)
    added.set('value', new.value)
    others = [each for each in holder if each.get('name') != name]
    holder[:] = sorted([*others, added], key=lambda each: each.get('name', ''))
