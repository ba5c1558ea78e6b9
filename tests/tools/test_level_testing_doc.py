"""The shell test in docs/testing-levels.md passes on a good level, and fails when it should."""
import os
import re
import shlex
import subprocess

from level_support import GAME, LevelTest
from tools.level.files import ROOT

# A gap of three cells just past x=500, with a higher ledge after it.
CAVE = '                        E\n P               88888888\n88888888888888   88888888\n'


class HeadlessTest(LevelTest):
    def run_snippet(self, level: str, sabotage: str = '') -> int:
        """`sabotage` is shell that runs in front of each call of the game."""
        doc = (ROOT / 'docs/testing-levels.md').read_text(encoding='utf-8')
        snippet = re.findall(r'## A headless test\s+```sh\n(.*?)```', doc, re.S)[0]
        self.build(level)
        stand_in = self.folder / 'rotorfall'
        stand_in.write_text(f'#!/bin/sh\ngame={shlex.quote(str(GAME))}\n{sabotage}\n'
                            'exec "$game" "$@"\n')
        stand_in.chmod(0o755)
        self.map.replace(self.map.with_name('cave.tmx'))
        path = f'{self.folder}{os.pathsep}{os.environ["PATH"]}'
        return subprocess.run(['sh', '-c', snippet], cwd=self.map.parent, capture_output=True,
                              env=os.environ | {'PATH': path}).returncode

    def test_it_passes_on_a_good_level(self) -> None:
        self.assertEqual(self.run_snippet(CAVE), 0)

    def test_it_fails_on_a_level_that_running_right_wins(self) -> None:
        self.assertNotEqual(self.run_snippet(' P' + ' ' * 22 + 'E\n' + '8' * 25), 0)

    def test_it_fails_when_the_game_does(self) -> None:
        for call in '*"--inputs -"', '*--at*':
            for fault in 'exit 1', 'exit 0', '"$game" "$@"; exit 1':
                with self.subTest(call=call, fault=fault):
                    sabotage = f'case "$*" in {call}) {fault} ;; esac'
                    self.assertNotEqual(self.run_snippet(CAVE, sabotage), 0)
