"""`nuts`: a trail along a simulated run."""
import json
import math
from itertools import pairwise

from level_support import GAME, LevelTest
from tools.level.nuts import spaced
from tools.level.tmx import Map

JUMP = '20 right\n40 right jump\n40 right\n'


class Nuts(LevelTest):
    def setUp(self) -> None:
        super().setUp()
        self.build('!! size 40x12\n!! fill 8 0,11 30x1\n!! object start 1,10\n'
                   '!! object exit 38,2\n')

    def lay(self, script: str, *options: object, status: int = 0) -> str:
        path = self.folder / 'run.txt'
        path.write_text(script, encoding='utf-8')
        return self.tool('nuts', self.map, '--inputs', path, '--game', GAME, *options,
                         status=status)

    def columns(self) -> list[float]:
        width = Map.open(self.map).cell_width
        return sorted(float(nut.attrib['x']) / width for nut in self.objects('Nuts'))

    def test_spacing_follows_distance_and_not_time(self) -> None:
        points = spaced([(0, 0), (0, 0), (0.5, 0), (4, 0), (4, 0), (4, 4)], 2.1)
        self.assertEqual(points, [(0, 0), (2, 0), (4, 0), (4, 2), (4, 4)])

    def test_the_run_takes_every_nut_and_walking_does_not(self) -> None:
        def score(script: str) -> int:
            state = self.game('simulate', self.map, '--inputs', '-', inputs=script)
            return int(json.loads(state)['score'])

        self.lay(JUMP)
        self.assertGreater(len(self.columns()), 6)
        self.assertEqual(score(JUMP), len(self.columns()))
        self.assertLess(score('100 right\n'), len(self.columns()))

    def test_it_replaces_only_the_nuts_in_its_columns(self) -> None:
        self.lay('150 right\n', '--at', '200,440', '--columns', '6,10', '14,20', '--apart', 2)
        self.lay('150 right\n', '--columns', '6,10', '--apart', 1)
        self.assertEqual([round(x) for x in self.columns()], [6, 7, 8, 9, 10, 14, 16, 18, 20])
        for left, right in pairwise(self.columns()[:5]):
            self.assertTrue(math.isclose(right - left, 1, abs_tol=0.05))

    def test_laying_again_changes_nothing(self) -> None:
        self.lay(JUMP)
        before = self.map.read_bytes()
        self.lay(JUMP)
        self.assertEqual(self.map.read_bytes(), before)

    def test_a_bad_run_leaves_the_map_alone(self) -> None:
        before = self.map.read_bytes()
        self.assertIn('run.txt: the robot dies on tick', self.lay('400 right\n', status=1))
        self.assertIn('run.txt: `simulate` failed', self.lay('9 sideways\n', status=1))
        self.assertIn('never in columns 25 to 28', self.lay(JUMP, '--columns', '25,28', status=1))
        self.assertEqual(self.map.read_bytes(), before)
