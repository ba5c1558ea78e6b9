"""Where the project's files are, and reading and writing them with errors that name the place."""
import difflib
import os
import shutil
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TILESETS = ROOT / 'assets/tilesets'
SOURCE = ROOT / 'assets/source'
DRESSINGS = SOURCE / 'dressing'
PROJECT = SOURCE / 'tiled'

# What the running command has read, which write_text will not replace.
inputs: set[Path] = set()


class LevelError(Exception):
    """A fault in a file. The place is the file, and the line, cell or object if there is one."""

    def __init__(self, place: object, cause: str) -> None:
        super().__init__(f'{place}: {cause}')


def unknown(place: object, what: str, name: str, known: Iterable[str]) -> LevelError:
    names = sorted(known)
    near = difflib.get_close_matches(name, names, 1)
    hint = f'did you mean "{near[0]}"?' if near else 'there are: ' + (', '.join(names) or 'none')
    return LevelError(place, f'unknown {what} "{name}"; {hint}')


def read_text(path: Path) -> str:
    inputs.add(path)
    data = path.read_bytes()
    try:
        return data.decode('utf-8-sig')
    except UnicodeDecodeError as error:
        line = data.count(b'\n', 0, error.start) + 1
        raise LevelError(f'{path}:{line}', 'it is not UTF-8; save it as that') from None


def read_xml(path: Path, tag: str) -> ET.Element:
    inputs.add(path)
    parser = ET.XMLParser(target=ET.TreeBuilder(insert_comments=True))
    try:
        root = ET.parse(path, parser).getroot()
    except ET.ParseError as error:
        raise LevelError(f'{path}:{error.position[0]}', f'it is not XML: {error}') from None
    if root.tag != tag:
        raise LevelError(path, f'it holds a <{root.tag}>, not a <{tag}>')
    return root


def write_text(path: Path, text: str) -> None:
    for source in sorted(inputs) if path.is_file() else []:
        if path.samefile(source):
            raise LevelError(path, f'this would replace an input ({source}); name another file')
    path.write_text(text, encoding='utf-8')


def write_xml(path: Path, root: ET.Element) -> None:
    """Writes as Tiled does, and in one step, because the game may be watching the file."""
    ET.indent(root, ' ')
    body = ET.tostring(root, encoding='unicode').replace(' />', '/>')
    data = f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
    path = path.resolve()
    if path.exists() and path.read_bytes() == data:
        return
    draft = path.with_name(f'.{path.name}.new')
    draft.write_bytes(data)
    if path.exists():
        shutil.copymode(path, draft)
    os.replace(draft, path)
