"""What the tests of tools/level share."""
import contextlib
import io
import os
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from tools.level.cli import main
from tools.level.files import ROOT, TILESETS
from tools.level.tmx import Map

GAME = ROOT / os.environ.get('BUILD', 'build') / 'rotorfall'


class LevelTest(unittest.TestCase):
    """Each test has a folder laid out like assets/, and a map in it at self.map."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        (self.folder / 'tilesets').symlink_to(TILESETS)
        (self.folder / 'levels').mkdir()
        self.map = self.folder / 'levels/test.tmx'
        self.plan = self.folder / 'plan.txt'

    def tool(self, *arguments: object, status: int = 0) -> str:
        """Runs the tool, and returns its messages."""
        messages = io.StringIO()
        with contextlib.redirect_stderr(messages):
            self.assertEqual(main([str(each) for each in arguments]), status, messages.getvalue())
        return messages.getvalue()

    def game(self, *arguments: object, inputs: str = '') -> str:
        done = subprocess.run([GAME, *map(str, arguments)], input=inputs, capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout + done.stderr

    def build(self, plan: str, status: int = 0) -> str:
        self.plan.write_text(plan, encoding='utf-8')
        return self.tool('import', self.plan, self.map, status=status)

    def export(self) -> str:
        self.tool('export', self.map, self.plan)
        return self.plan.read_text(encoding='utf-8')

    def edit(self, old: str, new: str) -> None:
        text = self.map.read_text(encoding='utf-8')
        self.assertIn(old, text)
        self.map.write_text(text.replace(old, new, 1), encoding='utf-8')

    def record(self, level: Path) -> Path:
        """A replay holds the layout hash, so it verifies only on a map that plays the same."""
        replay = self.folder / 'run.replay'
        self.game('simulate', level, '--inputs', '-', '--record', replay, inputs='60 right jump\n')
        return replay

    def tiles(self, name: str = 'Terrain') -> dict[tuple[int, int], int]:
        level = Map.open(self.map)
        layer = level.find(name)
        assert layer is not None, f'no layer "{name}"'
        return {cell: level.tile(gid)[1] for cell, gid in level.gids(layer).items()}

    def blocks(self, name: str = 'Terrain') -> dict[tuple[int, int], str]:
        level = Map.open(self.map)
        return {cell: block.name for cell, block in level.grid(level.find(name)).blocks.items()}

    def objects(self, name: str = 'Objects') -> list[ET.Element]:
        return ET.parse(self.map).findall(f'.//objectgroup[@name="{name}"]/object')
