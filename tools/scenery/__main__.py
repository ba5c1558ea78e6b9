"""Writes each drawing and tileset that has changed, and prints the drawings for `make art`."""
from pathlib import Path

from .sets import all_files

ROOT = Path(__file__).resolve().parents[2]

for name, text in all_files().items():
    path = ROOT / name
    if not path.exists() or path.read_text(encoding='utf-8') != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding='utf-8')
        if path.suffix == '.svg':
            print(name)
