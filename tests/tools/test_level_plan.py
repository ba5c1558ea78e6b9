"""`import`, `export` and `resize`: a map as text, and back."""
import re
import shutil

from level_support import LevelTest
from tools.level.elements import Property, properties
from tools.level.files import ROOT

FLOOR = '!! size 30x12\n!! fill 8 0,11 30x1\n!! object start 1,10\n!! object exit 28,10\n'
THINGS = FLOOR + r'''
!! object sign 3,10 text="Say \"é\" = 1,2 #3\nthen go"
!! object switch 5.5,10 @lever
!! object door 8,8 1x3 switch=@lever
!! object platform 12,6 path=@route width=2
!! path 12,6 16,6 16,3 closed @route
!! object platform 20,6 24,6 speed=2
!! prop vine_1 4,2 hang flip
!! prop gear 9,4 2x2 spin=18
!! bare 20,0 5x11
'''


class TextMaps(LevelTest):
    def test_one_of_the_games_text_maps_plays_the_same_as_a_tmx(self) -> None:
        self.build('\ufeff! name: First steps\r\n! par: 30\r\n! █ = checkpoint\r\n'
                   '! / = slope_up\r\n! 5 = TileDirt\r\n####\r\n\r\n   mm   o o\r\n'
                   '       =====  H r\r\n P  ^^  S   █  /888  E  #\r\n'
                   '8888888  888888555246888\r\n\r\n')
        self.game('verify', self.record(self.plan), '--level', self.map)
        self.assertIn('!! set name="First steps"\n!! set par=30\n', self.export())


class Objects(LevelTest):
    def test_points_rectangles_paths_and_props(self) -> None:
        self.build(THINGS)
        self.assertIn('0 errors, 0 warnings', self.game('check', self.map))
        sign, switch, door, platform, route, mover = self.objects()[2:]
        self.assertEqual(properties(sign)['text'].value, 'Say "é" = 1,2 #3\nthen go')
        self.assertEqual((switch.get('x'), switch.get('y')), ('480', '880'))
        self.assertEqual([door.get(key) for key in ('x', 'y', 'width', 'height')],
                         ['640', '640', '80', '240'])
        self.assertEqual(properties(door)['switch'], Property('object', switch.attrib['id']))
        self.assertEqual(properties(platform), {'path': Property('object', route.attrib['id']),
                                                'width': Property('int', '2')})
        self.assertEqual((route[0].tag, route[0].get('points')), ('polygon', '0,0 320,0 320,-240'))
        self.assertEqual(mover[1].tag, 'polyline')
        vine, gear, _ = self.objects('Scenery')
        self.assertEqual(float(vine.attrib['y']) - float(vine.attrib['height']), 2 * 80 - 6)
        self.assertGreater(int(vine.attrib['gid']), 1 << 31)
        self.assertEqual(properties(gear)['spin'], Property('float', '18'))

    def test_an_export_makes_the_same_map_from_nothing(self) -> None:
        self.build(THINGS + '!! layer Back\n!! fill cave 2,2 3x3\n')
        first, replay = self.export(), self.record(self.map)
        self.map.unlink()
        self.build(first)
        self.assertEqual(self.export(), first)
        self.game('verify', replay, '--level', self.map)

    def test_the_same_plan_twice_changes_nothing(self) -> None:
        self.build(THINGS + '\n oo H\n')
        once = self.map.read_bytes()
        self.assertEqual(self.build(THINGS + '\n oo H\n'), '')
        self.assertEqual(self.map.read_bytes(), once)

    def test_at_moves_all_that_follows_and_a_legend_carries_properties(self) -> None:
        self.build(FLOOR + '! h = heliboy chain=true\n!! at 10,4\n=h ! a remark\n'
                   '!! fill x 2,1 1x1\n!! object nut 3,2\n')
        text = self.export()
        self.assertIn('!! object heliboy 11,4 chain=true #', text)
        self.assertIn('!! object nut 13,6 #', text)
        self.assertEqual([self.blocks()[10, 4], self.blocks()[12, 5]], ['oneway', 'crate'])

    def test_what_a_line_cannot_say_is_kept(self) -> None:
        self.build(FLOOR)
        odd = '<object id="77" name="note" x="8" y="8" rotation="45"><ellipse/></object>'
        self.edit('</objectgroup>', odd + '</objectgroup>')
        self.build(self.export().replace('start 1,10', 'start 2,10'))
        self.assertEqual([(each.get('id'), each.get('x')) for each in self.objects()],
                         [('1', '200'), ('2', '2280'), ('77', '8')])
        self.assertEqual(self.objects()[2][0].tag, 'ellipse')

    def test_only_the_layers_that_a_plan_names_are_replaced(self) -> None:
        self.build(THINGS)
        terrain = self.tiles()
        self.assertRegex(self.build('!! prop cottage 9,10\n'), 'layer "Scenery": removed 3 ')
        self.assertEqual((self.tiles(), len(self.objects())), (terrain, 8))

    def test_a_false_wall_joins_the_ground_and_gives_no_terrain(self) -> None:
        self.build(FLOOR)
        replay = self.record(self.map)
        self.build('!! layer Front\n!! fill 8 5,10 1x1\n')
        self.assertEqual(self.tiles('Front'), {(5, 10): 5})
        self.game('verify', replay, '--level', self.map)

    def test_terrain_left_in_another_layer_is_reported(self) -> None:
        self.build(FLOOR + '!! layer Back\n!! fill 8 5,11 1x1\n')
        self.edit('<property name="terrain" value="empty"/>', '')
        self.assertIn('layer "Back", cell 5,11: "solid" here is terrain too',
                      self.build(FLOOR + '!! fill . 5,11 1x1\n'))


class BadPlans(LevelTest):
    def test_each_is_refused_with_its_line_and_nothing_is_written(self) -> None:
        for line, message in (
                (' 8?', ":3: '\\?' is not in the legend"),
                ('8\t8', r":2: '\\t' is not in the legend"),
                ('! w = wakler\nw', ': unknown kind.*did you mean "walker"'),
                ('~', ':1: unknown kind, or block of hills, ice, "molten"'),
                ('!! objet nut 1,1', ': unknown command "objet"; did you mean "object"'),
                ('!! object nutt 1,1', ': unknown kind "nutt"'),
                ('!! object nut', ': it needs one COLUMN,ROW'),
                ('!! object nut 1;1', ': "1;1" is none of'),
                ('!! object nut 1,1 pionts=2', ': unknown property of nut "pionts"'),
                ('!! object nut 1,1 points=many', ': "points" takes a number'),
                ('!! object sign 1,1 text="open', ': a quotation mark is not closed'),
                ('!! object door 1,1 1x3 switch=@lever', ': unknown object name "lever"'),
                ('!! object door 1,1 1x3 switch=#99', ': its "switch" is #99, and no object'),
                ('!! keep #9', ': .*no object #9'),
                ('!! prop cotage 1,1', ': unknown prop of the dressing hills "cotage"'),
                ('!! fill 8 29,0 2x1', ': cell 30,0: it is outside the map'),
                ('!! fill 8 1,1', ': write it as'),
                ('!! fill cave 1,1 1x1', ': "cave" is a back wall'),
                ('!! size 9000x9000', ': a level cannot be 9000x9000'),
                ('!! layer "Auto back"', ': the tool writes "Auto back"'),
                ('!! set dressing=moon', ': unknown dressing "moon"')):
            with self.subTest(line):
                self.assertRegex(self.build(f'{FLOOR}{line}\n', status=1), 'plan.txt:5' + message)
                self.assertFalse(self.map.exists())

    def test_an_id_is_not_given_twice(self) -> None:
        self.assertRegex(self.build('8\n!! object nut 0,0 #4\n!! object nut 0,0 #4\n', status=1),
                         'plan.txt:3: #4 is also the id of .*plan.txt:2')

    def test_a_plan_is_utf_8_and_must_exist(self) -> None:
        self.assertIn('plan.txt: No such', self.tool('import', self.plan, self.map, status=1))
        self.plan.write_bytes(b'888\n! name: caf\xe9\n')
        self.assertIn('plan.txt:2: it is not UTF-8',
                      self.tool('import', self.plan, self.map, status=1))

    def test_a_smaller_size_cuts_no_tile_off(self) -> None:
        self.build(FLOOR)
        self.assertIn('layer "Terrain", cell 20,11: it is outside',
                      self.build('!! size 20x12\n', status=1))


class Outputs(LevelTest):
    def test_a_plan_replaces_neither_the_map_nor_its_tileset(self) -> None:
        # Copies, so that a failure cannot harm the game's own tilesets.
        (self.folder / 'tilesets').unlink()
        shutil.copytree(ROOT / 'assets/tilesets', self.folder / 'tilesets')
        self.build(FLOOR)
        tileset = self.folder / 'tilesets/hills.tsx'
        source = re.findall(r'<tileset [^>]*source="([^"]*hills.tsx)"', self.map.read_text())[0]
        self.edit(source, str(tileset))
        (self.folder / 'hard').hardlink_to(self.map)
        (self.folder / 'soft').symlink_to(self.map)
        for plan in self.folder / 'hard', self.folder / 'soft', tileset:
            before = plan.read_bytes()
            self.assertIn('would replace an input', self.tool('export', self.map, plan, status=1))
            self.assertEqual(plan.read_bytes(), before)


class Resize(LevelTest):
    def test_columns_move_what_is_beyond_and_stretch_what_spans_them(self) -> None:
        self.build(THINGS)
        self.tool('resize', self.map, '--column', 22, '--by', 10)
        text = self.export()
        for line in ('size 40x12', 'start 1,10', 'exit 38,10', 'platform 20,6 34,6',
                     'bare 20,0 15x11'):
            self.assertIn(line, text)
        self.assertEqual(set(self.blocks()), {(column, 11) for column in range(40)})

    def test_rows_go_in_and_come_out_again(self) -> None:
        self.build(THINGS)
        before = self.export()
        self.tool('resize', self.map, '--row', 0, '--by', 5)
        self.assertIn('door 8,13 1x3', self.export())
        self.tool('resize', self.map, '--row', 0, '--by', -5)
        self.assertEqual(self.export(), before)

    def test_an_object_is_never_removed(self) -> None:
        self.build(FLOOR)
        self.assertIn('object 2: it lies in what would be removed',
                      self.tool('resize', self.map, '--column', 25, '--by', -5, status=1))


class Guide(LevelTest):
    def test_the_guides_plan_makes_a_clean_level_that_can_be_won(self) -> None:
        guide = (ROOT / 'docs/making-a-level.md').read_text(encoding='utf-8')
        self.build(re.findall(r'```text\n(.*?)```', guide, re.S)[0])
        self.tool('dress', self.map)
        self.assertIn('0 errors, 0 warnings', self.game('check', self.map))
        self.game('solve', self.map, '--all', '-o', self.folder / 'win.replay')
