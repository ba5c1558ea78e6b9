"""Gives a map the times that `rotorfall medals` suggests, and its gold ghost."""
import json
import subprocess
from pathlib import Path

from .elements import Property, set_property
from .files import LevelError
from .tmx import Map

TIMES = 'gold_time', 'silver_time', 'par'


def set_medals(game: Path, level: Map, id: str | None, options: list[str]) -> str:
    """Returns a line that says what was set. With an id, the ghost names no path."""
    ghost = level.path.parent / 'ghosts' / f'{level.path.stem}.replay'
    ghost.parent.mkdir(exist_ok=True)
    done = subprocess.run([game.resolve(), 'medals', id or level.path, '-o', ghost, *options],
                          capture_output=True, encoding='utf-8')
    if done.returncode:
        raise LevelError(level.path, f'`medals` failed: {done.stderr.strip()}')
    figures = json.loads(done.stdout)
    for name in TIMES:
        set_property(level.root, name, Property('int', str(figures[name])))
    return f'{level.path.stem}: {done.stdout.strip()}'
