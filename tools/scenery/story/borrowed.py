"""Parts and frames taken from the drawings in assets/source/sprites."""
import hashlib
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ...rig.__main__ import build
from ..svg import DEFINITIONS, element

SPRITES = Path(__file__).resolve().parents[3] / 'assets/source/sprites'
# Colours to replace, as pairs of old and new.
Swaps = tuple[tuple[str, str], ...]


def renamed(sheet: str, swaps: Swaps, id: str) -> str:
    return 'ref' + hashlib.sha256(f'{sheet} {swaps} {id}'.encode()).hexdigest()[:8]


def relinked(sheet: str, markup: str, swaps: Swaps = ()) -> str:
    """With its references pointing at the sheet's borrowed definitions."""
    return re.sub(r'(href="#|url\(#)(?!ref\w{8})([\w-]+)',
                  lambda m: m[1] + renamed(sheet, swaps, m[2]), markup)


def written(node: Element, id: str = '') -> str:
    attributes = {key.split('}')[-1]: value for key, value in node.items() if key != 'id'}
    return element(node.tag.split('}')[-1], map(written, node), id=id, **attributes)


@cache
def load(sheet: str, swaps: Swaps = ()) -> Element:
    """Defines everything in it that has an id. A rig is posed first."""
    source = SPRITES / f'{sheet}.svg'
    is_rig = source.with_suffix('.toml').exists()
    markup = build(source)[0] if is_rig else source.read_text(encoding='utf-8')
    root = ElementTree.fromstring(markup)
    included = [ElementTree.parse(SPRITES / node.attrib['href']).getroot()
                for node in root.iter('{http://www.w3.org/2001/XInclude}include')]
    for node in (each for tree in (*included, root) for each in tree.iter() if each.get('id')):
        id = renamed(sheet, swaps, node.attrib['id'])
        if '-frame-' in node.attrib['id']:
            node.attrib.pop('transform', None)
        DEFINITIONS[id] = relinked(sheet, written(node, id), swaps)
        for old, new in swaps:
            DEFINITIONS[id] = DEFINITIONS[id].replace(old, new)
    return root


def part(sheet: str, id: str, swaps: Swaps = ()) -> str:
    style = {key: value for key, value in load(sheet, swaps).items() if key.startswith('stroke')}
    return element('use', href='#' + renamed(sheet, swaps, id), **style)


def frame(rig: str, animation: str, number: int = 1, swaps: Swaps = ()) -> str:
    """About its pivot."""
    return part(rig, f'{animation}-frame-{number}', swaps)
