"""Writes the campaign's Tiled project from the pack that `rotorfall new` makes."""
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from .files import LevelError

NAME = 'campaign.tiled-project'
# Tiled takes these from the project's folder, assets/source/tiled.
FOLDERS = ['../../levels', '../../tilesets', 'templates']
REPOSITORY = '%projectpath/../../..'


def campaign_command(command: dict[str, Any]) -> dict[str, Any]:
    """A pack's command, run from the repository's root on the game's own assets."""
    arguments = command['arguments'].replace(' --mod %projectpath', '')
    return command | {'command': 'build/rotorfall', 'workingDirectory': REPOSITORY,
                      'arguments': arguments.replace('solution.replay', 'build/solution.replay')}


def write_project(game: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, 'pack')
        made = subprocess.run([game.absolute(), 'new', pack], capture_output=True, text=True)
        if made.returncode != 0:
            raise LevelError(game, f'`new` failed: {made.stderr.strip()}')
        project = json.loads((pack / 'pack.tiled-project').read_text(encoding='utf-8'))
        if (folder / 'templates').exists():
            shutil.rmtree(folder / 'templates')
        shutil.copytree(pack / 'templates', folder / 'templates')

    commands = [campaign_command(command) for command in project['commands']]
    commands.append(commands[0] | {'name': 'Dress', 'shortcut': 'F9', 'command': 'python3',
                                   'arguments': '-m tools.level dress %mapfile'})
    project |= {'folders': FOLDERS, 'commands': commands}
    (folder / NAME).write_text(json.dumps(project, indent=4) + '\n', encoding='utf-8')

    # Given a project on its command line, Tiled 1.8 opens it only if its session names it. Git
    # ignores the session, because Tiled keeps each person's open files there.
    session = (folder / NAME).with_suffix('.tiled-session')
    state = json.loads(session.read_text(encoding='utf-8')) if session.exists() else {}
    session.write_text(json.dumps(state | {'project': NAME}, indent=4) + '\n', encoding='utf-8')
