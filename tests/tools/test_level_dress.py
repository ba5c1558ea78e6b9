"""`dress`: the tiles that it picks, the scenery that it adds, and what it leaves alone."""
import base64
import gzip
import json
import re
import shutil
import struct
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path
from unittest import mock

from level_support import LevelTest
from tools.level.files import DRESSINGS, ROOT, TILESETS
from tools.level.rules import dressing_names, read_rules
from tools.level.tmx import GENERATED, Map

MEADOW = '!! size 120x14\n!! fill 8 0,12 120x2\n!! object start 1,11\n!! object exit 118,11\n'


def own_parts(path: Path) -> list[str]:
    """Every layer but the two that are tiled and those that are generated."""
    root = ET.parse(path).getroot()
    return [ET.canonicalize(ET.tostring(each), strip_text=True) for each in root
            if each.tag != 'tileset' and each.get('name') not in ('Terrain', 'Back', *GENERATED)]


class Campaign(LevelTest):
    def test_every_level_plays_the_same_dressed_and_through_a_plan(self) -> None:
        listed = [json.loads(line) for line in self.game('levels').splitlines()]
        maps = {each['id']: Path(each['path']) for each in listed if each['path'].endswith('.tmx')}
        self.assertGreaterEqual(len(maps), 15)
        for id, path in maps.items():
            with self.subTest(id):
                shutil.copy(path, self.map)
                self.tool('dress', self.map)
                self.game('verify', ROOT / f'tests/replays/{id}.replay', '--level', self.map)
                self.assertEqual(own_parts(self.map), own_parts(path))
                dressed = self.map.read_bytes()
                self.assertEqual(self.build(self.export()), '')
                self.assertEqual(self.map.read_bytes(), dressed)


class Tiles(LevelTest):
    def test_edges_and_corners(self) -> None:
        self.build('!! size 9x5\n\n 888  8\n 888\n 888\n')
        tiles = self.tiles()
        self.assertEqual([tiles[cell] for cell in ((1, 1), (3, 1), (1, 3), (3, 3), (6, 1))],
                         [10, 26, 4, 34, 0])
        self.assertIn(tiles[2, 1], (31, *range(48, 54)))
        self.assertIn(tiles[2, 2], (46, *range(54, 68)))

    def test_earth_runs_on_behind_stone_and_stone_has_an_outline(self) -> None:
        self.build('!! size 4x3\n\n 8%\n')
        self.assertEqual(self.tiles(), {(1, 1): 2, (2, 1): 112})

    def test_slopes_runs_and_spikes(self) -> None:
        self.build('!! size 12x4\n = === ^v{}\n /uU\n 888\n')
        tiles = self.tiles()
        self.assertEqual([tiles[column, 0] for column in (1, 3, 4, 5)], [86, 87, 88, 89])
        self.assertEqual([tiles[column, row] for row in (1, 2) for column in (1, 2, 3)],
                         [80, 82, 83, 96, 98, 99])

    def test_ice_joins_a_berg_and_a_ramp_has_an_edge_where_it_hangs_free(self) -> None:
        self.build('!! size 9x5\n!! set dressing=floes moves=flight\n! I = ice\n! A = ice_up\n'
                   '\n    A  A8\n 8II8 888\n')
        root = ET.parse(TILESETS / 'floes.tsx').getroot()
        tiles = self.tiles()

        def piece(column: int, row: int) -> str | None:
            found = root.find(f'tile[@id="{tiles[column, row]}"]//property[@name="piece"]')
            return None if found is None else found.get('value')

        self.assertEqual([piece(4, 1), piece(4, 2), piece(7, 1), piece(7, 2)],
                         ['open_right', 'open_right_down', None, 'open_down'])
        shapes = {int(each.get('tileid', '')): each.get('wangid') for each in root.iter('wangtile')}
        self.assertEqual([shapes[tiles[column, 2]] for column in (1, 2)],
                         ['0,0,1,0,0,0,0,0', '0,0,1,0,0,0,1,0'])

    def test_molten_metal_has_a_surface_a_depth_and_falls(self) -> None:
        self.build('!! set dressing=foundry\n8 ~ 8\n8~~~8\n8~~~8\n88888\n')
        tiles = self.tiles()
        self.assertEqual([tiles[cell] for cell in ((1, 1), (1, 2), (2, 0), (2, 1))],
                         [200, 201, 202, 203])

    def test_plain_blocks_get_variants_that_follow_the_seed(self) -> None:
        self.build(MEADOW)
        tiled = self.map.read_text()
        plain = re.sub(r'(?<=[\n,])[1-9]\d*(?=[\n,])', '47', tiled)
        self.assertNotEqual(plain, tiled)
        self.map.write_text(plain)
        self.tool('dress', '--bare', self.map)
        self.assertEqual(self.map.read_text(), tiled)
        before = self.tiles()
        self.assertGreater(len(set(before.values())), 10)
        self.tool('dress', '--seed', 1, self.map)
        self.assertNotEqual(self.tiles(), before)

    def test_each_world_draws_a_map_that_plays_the_same(self) -> None:
        self.build('P  ^v{} /\\ uUDd == mm cx %%  E\n888888888888888888888888888888\n')
        replay = self.record(self.map)
        for name in dressing_names():
            with self.subTest(name):
                self.tool('dress', '--dressing', name, self.map)
                self.game('verify', replay, '--level', self.map)
                self.assertIn('0 errors, 0 warnings', self.game('check', self.map))
                rules = read_rules(DRESSINGS / f'{name}.json')
                used = {each.name for each in Map.open(self.map).tilesets.values()}
                # A level with its own ground borrows the plan's other blocks from its world.
                worlds = [each for each in rules.more_tiles if each in ('foundry', 'carrier')]
                borrowed = set(worlds[:1])
                scattered = set(rules.more_props) - {rules.props}
                self.assertEqual(used - scattered, {rules.tileset, rules.props} | borrowed)

    def test_a_style_is_drawn_from_its_own_tileset_or_else_as_plain_terrain(self) -> None:
        plan = '!! set dressing=zenith\n! t = thicket\n! v = bramble_spikes_down\ntt8\nv ^\n'
        self.build(plan)
        self.assertEqual(self.blocks(), {(0, 0): 'thicket', (1, 0): 'thicket', (2, 0): 'solid',
                                         (0, 1): 'bramble_spikes_down', (2, 1): 'spikes'})
        self.assertEqual([each.name for each in Map.open(self.map).tilesets.values()],
                         ['hills', 'hills_props', 'bramble'])
        self.tool('dress', '--dressing', 'foundry', self.map)
        self.assertEqual([self.blocks()[0, row] for row in (0, 1)], ['solid', 'spikes_down'])

    def test_flipped_tiles_and_a_marked_layer_keep_their_terrain(self) -> None:
        self.build('P ^^/// E\n888888888\n')
        level = Map.open(self.map)
        layer = level.layer('Terrain')
        gids = level.gids(layer)
        for column, flips in (2, 7), (3, 3), (4, 4), (5, 2):
            gids[column, 10] |= flips << 29
        gids[6, 10] = 177
        level.set_gids(layer, gids)
        level.save()
        self.edit('<data', '<properties><property name="terrain" value="crate"/></properties><data')
        replay = self.record(self.map)
        self.tool('dress', self.map)
        self.game('verify', replay, '--level', self.map)
        self.assertEqual(self.tiles()[6, 10], 93)
        self.assertEqual(self.tiles()[5, 10], 80)

    def test_every_encoding_but_zstd_is_read(self) -> None:
        self.build(MEADOW)
        csv = self.map.read_text()
        data = re.findall(r'<data.*</data>', csv, re.S)[0]
        gids = [int(each) for each in re.findall(r'\d+', data)]
        raw = struct.pack(f'<{len(gids)}I', *gids)
        forms = [f'<data encoding="base64"{how}>{base64.b64encode(packed).decode()}</data>'
                 for how, packed in (('', raw), (' compression="zlib"', zlib.compress(raw)),
                                     (' compression="gzip"', gzip.compress(raw)))]
        for form in *forms, '<data>' + ''.join(f'<tile gid="{gid}"/>' for gid in gids) + '</data>':
            self.edit(data, form)
            self.tool('dress', '--bare', self.map)
            self.assertEqual(self.map.read_text(), csv)
        self.edit('encoding="csv"', 'encoding="base64" compression="zstd"')
        self.assertRegex(self.tool('dress', self.map, status=1), 'test.tmx: layer "Terrain": .*CSV')

    def test_props_survive_a_tileset_that_has_grown(self) -> None:
        self.build(MEADOW + '!! prop cottage 9,11\n')
        level = Map.open(self.map)
        first = int(level.root.findall('tileset')[1].attrib['firstgid'])
        self.edit(f'firstgid="{first}"', 'firstgid="100"')
        self.edit(f'gid="{first + 34}"', 'gid="134"')
        self.tool('dress', self.map)
        self.assertIn('!! prop cottage 9,11 #', self.export())


class Scenery(LevelTest):
    def spots(self) -> set[tuple[float, float, float]]:
        return {(float(each.attrib['x']), float(each.attrib['y']), float(each.attrib['width']))
                for each in self.objects('Auto scenery')}

    def test_props_stand_on_the_ground_and_clear_of_the_designers_things(self) -> None:
        self.build(MEADOW + '!! fill . 20,12 9x2\n!! bare 40,0 30x14\n!! prop cottage 90,11\n')
        self.tool('dress', self.map)
        self.assertGreater(len(self.spots()), 15)
        for x, y, width in self.spots():
            self.assertEqual(y, 12 * 80 + 2)
            for left, right in (1, 2), (20, 29), (40, 70), (88.5, 92.5), (118, 119):
                self.assertFalse(left * 80 < x < right * 80, x)
            self.assertFalse(x + width / 2 > 20 * 80 and x - width / 2 < 29 * 80, x)

    def test_an_edit_changes_only_the_props_near_it(self) -> None:
        self.build(MEADOW)
        self.tool('dress', self.map)
        before = self.spots()
        self.build(MEADOW + '!! fill . 5,12 12x2\n')
        changed = before ^ self.spots()
        self.assertTrue(changed)
        self.assertLess(max(x for x, _, _ in changed), 60 * 80)

    def test_a_second_run_changes_nothing_and_bare_takes_it_away(self) -> None:
        self.build(MEADOW + '!! fill = 30,8 4x1\n')
        self.tool('dress', self.map)
        once = self.map.read_bytes()
        self.tool('dress', self.map)
        self.assertEqual(self.map.read_bytes(), once)
        self.tool('dress', '--bare', self.map)
        self.assertNotIn('Auto', self.map.read_text())

    def test_buried_props_stay_inside_the_ground_and_survive_a_plan(self) -> None:
        self.build('!! size 60x14\n!! fill 8 10,6 40x8\n!! prop station_halt 20,5\n')
        self.tool('dress', self.map)
        buried = self.objects('Auto buried scenery')
        self.assertGreater(len(buried), 10)
        for each in buried:
            x, y, width, height = (float(each.attrib[key]) for key in ('x', 'y', 'width', 'height'))
            self.assertTrue(10.5 * 80 < x - width / 2 and x + width / 2 < 49.5 * 80, x)
            self.assertGreater(y - height, 6.5 * 80)
        dressed = self.map.read_bytes()
        self.assertIn('prop station_halt 20,5', self.export())
        self.build(self.export())
        self.assertEqual(self.map.read_bytes(), dressed)

    def test_props_on_a_back_wall_stay_on_it(self) -> None:
        self.build('!! size 60x14\n!! layer Back\n!! fill cave 10,2 30x8\n')
        self.tool('dress', self.map)
        self.assertGreater(len(self.spots()), 5)
        for x, y, width in self.spots():
            self.assertTrue(10 * 80 <= x - width / 2 and x + width / 2 <= 40 * 80, x)
            self.assertTrue(2 * 80 < y <= 10 * 80, y)

    def test_a_wagon_has_two_wheels_under_each_end(self) -> None:
        self.build('!! set dressing=train\n!! size 20x12\n!! fill chassis 2,6 8x1\n')
        self.tool('dress', self.map)
        self.assertEqual(sorted((x, y) for x, y, width in self.spots() if width == 84),
                         [(x, 8 * 80) for x in (230, 330, 630, 730)])

    def test_a_boat_has_one_bow_and_one_stern_as_deep_as_its_hull(self) -> None:
        # A step on the deck, a short raft and the roof of a cabin get none.
        self.build('!! set dressing=tenders\n!! size 40x16\n!! fill 8 4,10 12x2\n'
                   '!! fill 8 8,9 4x1\n!! fill 8 20,10 2x1\n!! fill 8 28,4 6x1\n'
                   '!! layer Back\n!! fill cabin_wall 28,5 6x3\n')
        self.tool('dress', self.map)
        ends = [(float(each.attrib['x']), float(each.attrib['y']), each.attrib['width'])
                for each in self.objects('Auto scenery') if each.attrib['height'] in
                ('192', '272', '352')]
        self.assertEqual(sorted(ends), [(4 * 80, 12 * 80, '320'), (16 * 80, 12 * 80, '440')])

    def test_posts_reach_the_ground_past_other_planks(self) -> None:
        self.build(MEADOW + '!! fill = 30,7 3x1\n!! fill = 30,10 3x1\n')
        self.tool('dress', self.map)
        self.assertEqual(self.blocks('Auto detail'), {
            (31, row): 'post_top' if row in (7, 10) else 'post' for row in range(7, 12)})

    def test_a_back_wall_runs_on_behind_the_terrain_and_gets_windows(self) -> None:
        self.build(MEADOW + '!! fill 8 10,4 14x1\n!! fill x 15,11 1x1\n'
                   '!! layer Back\n!! fill wall 10,5 14x7\n!! fill . 15,11 1x1\n')
        self.tool('dress', self.map)
        behind = self.blocks('Auto back')
        self.assertEqual([behind.get(cell) for cell in ((15, 11), (12, 12), (12, 13), (5, 12))],
                         ['wall', 'wall', None, None])
        self.assertEqual(self.blocks('Auto detail'),
                         {(column, 9): 'wall_window' for column in (12, 17, 22)})

    def test_a_game_object_in_a_generated_layer_is_refused_not_lost(self) -> None:
        self.build(MEADOW)
        self.tool('dress', self.map)
        self.edit('</objectgroup>', '<object id="900" type="core" x="9" y="9"/></objectgroup>')
        self.assertRegex(self.tool('dress', self.map, status=1), 'test.tmx: object 900: .*move it')


class NewWorld(LevelTest):
    def setUp(self) -> None:
        super().setUp()
        self.rules = self.folder / 'aurora.json'
        self.rules.write_text((DRESSINGS / 'hills.json').read_text())
        patch = mock.patch('tools.level.rules.DRESSINGS', self.folder)
        patch.start()
        self.addCleanup(patch.stop)

    def test_a_tileset_with_a_new_terrain_needs_only_data(self) -> None:
        tileset = ET.parse(TILESETS / 'hills.tsx')
        tileset.getroot().set('name', 'aurora')
        for tile in tileset.findall('tile'):
            if 112 <= int(tile.attrib['id']) <= 173:
                tile.set('type', 'ice')
        tileset.write(self.folder / 'aurora.tsx')
        shutil.copy(TILESETS / 'hills_props.tsx', self.folder)
        self.rules.write_text('{"tileset": "aurora", "props": "hills_props", "scatter": '
                              '[{"on": "floor", "of": ["ice"], "props": {"mushroom": 1}}]}')
        with mock.patch('tools.level.dressing.TILESETS', self.folder):
            self.build('!! set dressing=aurora\n!! size 9x4\n! i = ice\n\n\n iiiii 8\n')
            self.tool('dress', self.map)
        self.assertEqual([self.tiles()[column, 2] for column in (1, 2, 5, 7)], [114, 127, 125, 0])
        self.assertTrue(self.objects('Auto scenery'))

    def test_a_fault_in_the_rules_is_named(self) -> None:
        good = self.rules.read_text()
        for old, new, message in (
                ('"apart": 11', '"aprat": 11', r'scatter\[0\]: unknown key "aprat"; .*"apart"'),
                ('"apart": 11', '"apart": "far"', r'scatter\[0\].apart: "far" is not of type'),
                ('"apart": 5', '"apart": 0', r'fittings\[0\].apart: it must be 1'),
                ('"pine"', '"pines"', r'scatter\[0\]: unknown prop .*did you mean "pine"'),
                ('"on": "floor", ', '', r'scatter\[0\]: it needs "on"'),
                ('"tileset": "hills"', '"like": "aurora"', 'like: it leads back to this file'),
                ('"tileset": "hills"', '"like": "hils"', 'like: unknown dressing "hils"'),
                ('"hills",', '"hills"', '3: Expecting')):
            with self.subTest(new):
                self.rules.write_text(good.replace(old, new, 1))
                self.assertRegex(self.build('!! set dressing=aurora\n8\n', status=1),
                                 'aurora.json: ?' + message)


class BadMaps(LevelTest):
    def test_each_is_refused_with_its_place_and_left_as_it_was(self) -> None:
        self.build(MEADOW)
        good = self.map.read_text()
        for old, new, message in (
                ('infinite="0"', 'infinite="1"', ': it must be orthogonal and finite'),
                ('name="Terrain"', 'name="Ground"', ': it has no tile layer named "Terrain"'),
                ('0,0,', '0,', ': layer "Terrain": it has 1679 cells'),
                ('0,0,', '0,x,', ': layer "Terrain": its tiles cannot be read'),
                ('hills.tsx', 'gone.tsx', ': its tileset ".*gone.tsx" is missing'),
                ('x="120"', 'x="far"', ': object 1: x="far" .*not a number'),
                ('</layer>', '', r':\d+: it is not XML')):
            with self.subTest(new):
                self.map.write_text(good)
                self.edit(old, new)
                bad = self.map.read_text()
                self.assertRegex(self.tool('dress', self.map, status=1), 'test.tmx' + message)
                self.assertEqual(self.map.read_text(), bad)

    def test_terrain_that_the_tileset_cannot_draw(self) -> None:
        self.build('!! set dressing=foundry\n88~\n')
        self.assertIn('layer "Terrain", cell 2,0: hills.tsx has no tile for "molten"',
                      self.tool('dress', '--dressing', 'hills', self.map, status=1))
