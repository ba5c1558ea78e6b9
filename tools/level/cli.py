"""The command line."""
import argparse
import sys
from pathlib import Path

from .detach import detach
from .dress import dress, is_dressed
from .dressing import Dressing
from .elements import Property, set_property
from .export_plan import export_plan
from .files import PROJECT, ROOT, LevelError, inputs, write_text
from .import_plan import import_plan
from .medals import set_medals
from .nuts import Span, lay_nuts, trace
from .plan import read_plan
from .project import write_project
from .resize import COLUMNS, ROWS, resize
from .tmx import Map


def run_import(options: argparse.Namespace) -> None:
    for note in import_plan(read_plan(options.plan), options.map):
        print(note, file=sys.stderr)


def run_export(options: argparse.Namespace) -> None:
    text = ''.join(f'{line}\n' for line in export_plan(Map.open(options.map)))
    write_text(options.plan, text)


def run_dress(options: argparse.Namespace) -> None:
    for path in options.maps:
        level = Map.open(path)
        if options.seed is not None:
            set_property(level.root, 'seed', Property('int', str(options.seed)))
        if options.dressing:
            set_property(level.root, 'dressing', Property('string', options.dressing))
        dress(level, with_scenery=not options.bare)
        if options.dressing:
            dressing = Dressing(level)
            for tileset in list(level.tilesets.values()):
                if tileset not in dressing.main:
                    level.drop_if_unused(tileset)
        level.save()


def run_resize(options: argparse.Namespace) -> None:
    level = Map.open(options.map)
    detach(level)
    axis, at = (ROWS, options.row) if options.column is None else (COLUMNS, options.column)
    resize(level, axis, at, options.by)
    dress(level, is_dressed(level))
    level.save()


def run_nuts(options: argparse.Namespace) -> None:
    level = Map.open(options.map)
    detach(level)
    path = trace(options.game, options.map, options.inputs, options.at)
    lay_nuts(level, path, options.columns, options.apart)
    dress(level, is_dressed(level))
    level.save()


def run_medals(options: argparse.Namespace) -> None:
    level = Map.open(options.map)
    detach(level)
    passed = [f'--{name}={value}' for name in ('hold', 'runs')
              if (value := getattr(options, name)) is not None]
    print(set_medals(options.game, level, options.id, passed))
    level.save()


def run_detach(options: argparse.Namespace) -> None:
    for path in options.maps:
        level = Map.open(path)
        detach(level)
        level.save()


def run_project(options: argparse.Namespace) -> None:
    write_project(options.game, options.folder)


def map_path(text: str) -> Path:
    if not text.endswith('.tmx'):
        raise argparse.ArgumentTypeError(f'"{text}" is not a .tmx file')
    return Path(text)


def plan_path(text: str) -> Path:
    if text.endswith('.tmx'):
        raise argparse.ArgumentTypeError(f'"{text}" is a map, and a plan is a text file')
    return Path(text)


def span(text: str) -> Span:
    left, right = map(float, text.split(','))
    return left, right


def spacing(text: str) -> float:
    if not 0.5 <= float(text) <= 100:
        raise argparse.ArgumentTypeError(f'{text} is not from 0.5 to 100 cells')
    return float(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog='python3 -m tools.level',
        description='Blocks out, tiles and dresses Tiled maps. See docs/level-tool.md.')
    commands = parser.add_subparsers(required=True, metavar='COMMAND')

    command = commands.add_parser('import', help='write a text plan into a map, or make the map')
    command.add_argument('plan', type=plan_path)
    command.add_argument('map', type=map_path)
    command.set_defaults(run=run_import)

    command = commands.add_parser('export', help='write a map as a text plan')
    command.add_argument('map', type=map_path)
    command.add_argument('plan', type=plan_path)
    command.set_defaults(run=run_export)

    command = commands.add_parser('dress', help='choose the tiles, and add scenery')
    command.add_argument('maps', type=map_path, nargs='+', metavar='map')
    command.add_argument('--dressing', metavar='NAME', help='a file in assets/source/dressing')
    command.add_argument('--seed', type=int, help='another number gives other variants and props')
    command.add_argument('--bare', action='store_true', help='tiles only: remove added scenery')
    command.set_defaults(run=run_dress)

    command = commands.add_parser('resize', help='insert or remove columns or rows')
    command.add_argument('map', type=map_path)
    where = command.add_mutually_exclusive_group(required=True)
    where.add_argument('--column', type=int, help='the first that moves or goes')
    where.add_argument('--row', type=int, help='likewise')
    command.add_argument('--by', type=int, required=True, help='how many; negative removes')
    command.set_defaults(run=run_resize)

    command = commands.add_parser('nuts', help='lay nuts along the path of a simulated run')
    command.add_argument('map', type=map_path)
    command.add_argument('--inputs', type=Path, required=True, metavar='SCRIPT')
    command.add_argument('--at', metavar='X,Y', help='where the run starts, in world pixels')
    command.add_argument('--columns', type=span, nargs='+', default=[], metavar='LEFT,RIGHT',
                         help='only these parts of the path')
    command.add_argument('--apart', type=spacing, default=1.8, metavar='CELLS')
    command.add_argument('--game', type=Path, default=ROOT / 'build/rotorfall')
    command.set_defaults(run=run_nuts)

    command = commands.add_parser('medals', help="set a map's three times, and its gold ghost")
    command.add_argument('map', type=map_path)
    command.add_argument('--id', help="the map's level, if it is one of the game's own")
    command.add_argument('--hold', type=int, metavar='TICKS', help='as for `rotorfall medals`')
    command.add_argument('--runs', type=int, metavar='N', help='likewise')
    command.add_argument('--game', type=Path, default=ROOT / 'build/rotorfall')
    command.set_defaults(run=run_medals)

    command = commands.add_parser('detach', help="make plain objects of the project's templates")
    command.add_argument('maps', type=map_path, nargs='+', metavar='map')
    command.set_defaults(run=run_detach)

    command = commands.add_parser('project', help="refresh the campaign's Tiled project")
    command.add_argument('--game', type=Path, default=ROOT / 'build/rotorfall')
    command.add_argument('--folder', type=Path, default=PROJECT)
    command.set_defaults(run=run_project)
    return parser


def main(arguments: list[str]) -> int:
    options = make_parser().parse_args(arguments)
    inputs.clear()
    try:
        options.run(options)
    except LevelError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f'{error.filename}: {error.strerror}', file=sys.stderr)
        return 1
    return 0
