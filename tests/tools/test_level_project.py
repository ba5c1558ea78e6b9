"""The campaign's Tiled project is current, and no shipped map depends on it."""
import xml.etree.ElementTree as ET
from pathlib import Path

from level_support import GAME, LevelTest
from tools.level.files import PROJECT, ROOT, SOURCE

STALE = 'assets/source/tiled is stale; run `make tiled`'


def files_not_installed(path: Path) -> list[Path]:
    """Those that a map, tileset or template refers to, and those that they refer to in turn."""
    missing = []
    for element in ET.parse(path).iter():
        for name in filter(None, (element.get('source'), element.get('template'))):
            target = (path.parent / name).resolve()
            if target.is_relative_to(SOURCE) or not target.is_relative_to(ROOT / 'assets'):
                missing.append(target)
            elif target.suffix in ('.tsx', '.tx'):
                missing += files_not_installed(target)
    return missing


class Project(LevelTest):
    def pixels(self, icon: Path) -> bytes:
        """Saved again by this game, because another libpng may pack the same pixels otherwise."""
        self.map.write_text('<map orientation="orthogonal" width="1" height="1" tilewidth="400" '
                            f'tileheight="400"><imagelayer><image source="{icon}"/></imagelayer>'
                            '</map>')
        self.game('map', self.map, '--plain', '-o', self.folder / 'icon.png')
        return (self.folder / 'icon.png').read_bytes()

    def test_it_is_what_the_game_writes_now(self) -> None:
        fresh = self.folder / 'tiled'
        self.tool('project', '--game', GAME, '--folder', fresh)
        names = [{path.relative_to(folder) for path in folder.rglob('*.*')
                  if path.suffix != '.tiled-session'} for folder in (PROJECT, fresh)]
        self.assertIn(Path('templates/heliboy.tx'), names[1])
        self.assertEqual(names[0], names[1], STALE)
        for name in names[0]:
            if (PROJECT / name).read_bytes() != (fresh / name).read_bytes():
                self.assertTrue(name.suffix == '.png' and
                                self.pixels(PROJECT / name) == self.pixels(fresh / name),
                                f'{name}: {STALE}')

    def test_shipped_maps_need_only_installed_files(self) -> None:
        # A retired map passed this when it was released, and has not changed since.
        maps = sorted(path for path in (ROOT / 'assets/levels').rglob('*.tmx')
                      if path.parent.name != 'retired')
        self.assertGreaterEqual(len(maps), 15)
        for path in maps:
            self.assertEqual(files_not_installed(path), [],
                             f'run `python3 -m tools.level detach {path.relative_to(ROOT)}`')

    def test_templates_and_icons_are_detached_and_play_the_same(self) -> None:
        templates = sorted((PROJECT / 'templates').glob('*.tx'))
        placed = [f'<object id="{100 + i}" template="{path}" '
                  f'x="{160 * (i % 60) + 7}" y="{1200 - 320 * (i // 60)}"/>'
                  for i, path in enumerate(templates) if path.stem not in ('start', 'warp')]
        placed += [
            f'<object id="899" template="{PROJECT}/templates/warp.tx" x="90" y="400">'
            '<properties><property name="to" type="object" value="900"/></properties></object>',
            f'<object id="900" template="{PROJECT}/templates/heliboy_chain.tx" x="90" y="800">'
            '<properties><property name="chain" type="bool" value="false"/></properties></object>',
            f'<object id="901" template="{PROJECT}/templates/fan.tx" x="9" y="8" height="99"/>',
            '<object id="902" gid="5001" x="400" y="900" width="240" height="160"/>']
        for command in 'detach', 'dress':
            with self.subTest(command):
                self.map.unlink(missing_ok=True)
                self.build('!! size 300x40\n!! set moves="flight throw rotors"\n'
                           '!! fill 8 0,39 300x1\n!! object start 1,38\n')
                self.edit('</objectgroup>', ''.join(placed) + '</objectgroup>')
                self.edit('<layer', f'<tileset firstgid="5001" '
                          f'source="{PROJECT}/templates/icons/hanging.tsx"/><layer')
                replay = self.record(self.map)
                self.assertEqual(len(files_not_installed(self.map)), len(placed))
                self.tool(command, self.map)
                self.assertEqual(files_not_installed(self.map), [])
                self.game('verify', replay, '--level', self.map)
