"""Triggers, warps and ice in a plan."""
from level_support import LevelTest

PLAN = r'''
!! size 30x12
!! set moves=flight
!! fill 8 0,11 30x1
!! fill ice 10,11 6x1
!! fill ice_up 15,10 1x1
!! object start 1,10
!! object exit 28,10 next="cave"
!! spot 20,10 @landing
!! spot 4,11 3x1 @bridge
!! object warp 2,9 1x2 to=@landing hidden=true
!! object trigger 5,0 1x11 @trap collapse=@bridge light=#223344 fade=Front text="One\n\nTwo"
!! object walker 24,10 wave=@trap
!! layer Front
!! fill 8 18,8 3x3
'''


class Triggers(LevelTest):
    def test_they_play_and_survive_an_export(self) -> None:
        self.build(PLAN)
        self.map.with_name('cave.txt').write_text(' P E\n88888\n', encoding='utf-8')
        self.assertIn('0 errors', self.game('check', self.map))
        self.assertIn('"robot":{"x":820,',
                      self.game('simulate', self.map, '--inputs', '-', inputs='4 right\n9 up\n'))
        self.assertEqual(self.blocks()[15, 10], 'ice_up')

        before = self.map.read_text(encoding='utf-8')
        plan = self.export()
        self.assertNotIn('keep', plan)
        self.assertIn('!! spot 4,11 3x1 @bridge', plan)
        self.assertIn('light=#223344', plan)
        self.map.unlink()
        self.build(plan)
        self.assertEqual(self.map.read_text(encoding='utf-8').count('<property '),
                         before.count('<property '))
