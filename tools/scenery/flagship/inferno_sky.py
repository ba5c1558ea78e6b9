"""The backdrop `inferno`: the carrier's gasbags and masts, on fire under their own smoke."""
from random import Random

from ..foundry.shop_parts import rim_lit, washed
from ..foundry.stack import Stack
from ..landscape import billow, cloud_bank
from ..output import Layers, Sheet
from ..svg import Art, at, between, downward, faded, glow, line, mix, path, rect, wave
from .fire_parts import faded_foot, flames, gasbag, mast, ribs
from .ship_parts import sagging

layers = Layers('inferno')
sheet = Sheet('backdrop_inferno', detail=1)
HEAT = '#c86840', '#e09c54', '#f4d490'
# A plume's tones, at its foot and at its head.
PLUME = ('#e8a060', '#783c54'), ('#a85450', '#38204c'), ('#985050', '#38204c')


@layers.add(800, 480, wraps=False)
def smoke_pall() -> Art:
    rng = Random(4)
    yield [rect(0, 0, 800, 480, downward('#281840', '#582c58', '#a04c50', '#cc7c50', '#e0a058')),
           glow(430, 300, 400, '#ffd888', 0.3, 0.5)]
    for x in 40, 560:
        column = [billow(rng, [(x + n * n * 1.3 + side * (5 + n * 4) + 10 * wave(n / 5),
                                400 - n * 28, 16 + n * 4.5) for side in (-1, 1)],
                         [mix(low, high, n / 12) for low, high in PLUME], -1) for n in range(13)]
        yield faded(0.6, column)
    yield at(830, 14, cloud_bank(rng, 880, 0, 56, ('#7c3c50', '#38204c', '#201430')), turn=180)


@layers.add(1300, 420)
def gasbags() -> Art:
    rng = Random(2)
    yield washed([line('M170 220 230 420M300 230V420M420 220 370 420'
                       'M860 260 900 420M1010 280 980 420', '#482444', 2),
                  at(330, 170, gasbag(560, '#482450', '#482444', '#986048', HEAT, 1), turn=-7),
                  at(950, 240, gasbag(330, '#643058', '#603048', '#986048', HEAT, 2), turn=17)],
                 rect(-100, 0, 1500, 420, between(100, 400, (0, '#683050', 0.15),
                                                  (1, '#b05848', 0.6))))
    yield [cloud_bank(rng, 1300, 385, 40, ('#e09058', '#984850', '#743850')),
           rect(0, 400, 1301, 20, '#743850')]


@layers.add(1500, 600)
def masts() -> Art:
    wood, cloth, ember = '#402040', '#603050', '#c86840'
    hull = path('M0 600V520l90-6 20 22 60-4 10-30 190 14 30 30 140 8 20-26 60 4 6-22 210-20 14 34 '
                '90 10 30 26 170-14 10-24 180 8 20 20 150-4V600z', wood)
    yield washed(rim_lit([
        at(640, 540, mast(480, wood, cloth, ember, 1), turn=13),
        at(1120, 550, mast(330, wood, cloth, ember, 2), turn=-36),
        at(1330, 530, ribs(6, 42, 210, wood, ember, 3)),
        at(200, 545, ribs(5, 34, 170, wood, ember, 5)),
        line(sagging((744, 90), (935, 295), 50) + sagging((705, 250), (1000, 384), 44), wood, 1.5),
        hull], '#f09850', 0.55, (2, -1)),
        rect(-100, 0, 1700, 600, between(200, 590, (0, '#583050', 0.15), (1, '#583050', 0.7))))
    yield rect(0, 580, 1501, 20, downward((0, '#4e2a49', 0), (1, '#4e2a49', 1)))


@layers.add(900, 130)
def low_smoke() -> Art:
    return [cloud_bank(Random(8), 900, 82, 40, ('#8c4450', '#44244c', '#301c3c')),
            rect(0, 104, 901, 26, '#301c3c')]


@sheet.moving(170, 170, 6, 120)
def great_fire(phase: float) -> Art:
    return at(0, 80, faded(0.85, faded_foot(flames(150, 160, phase, HEAT), 170, 50)))


@sheet.moving(80, 90, 6, 110)
def small_fire(phase: float) -> Art:
    return at(0, 42, faded(0.85, faded_foot(flames(66, 82, phase, HEAT), 90, 22)))


def fires(*places: tuple[str, int, int]) -> list[dict[str, object]]:
    return [{'sheet': sheet.name, 'animation': f'{size}_fire', 'x': x, 'y': y}
            for size, x, y in places]


stack = Stack('inferno', {'light': '#fff4ec', 'pit': '#180c20', 'motes': 'ember'}, [
    {'image': 'inferno/smoke_pall.png'},
    {'image': 'inferno/gasbags.png', 'y': 20, 'parallax': (0.07, 0.04), 'below': '#743850',
     'sprites': fires(('great', 385, 28), ('small', 490, 50), ('small', 560, 84),
                      ('small', 975, 160), ('small', 1050, 196))},
    {'image': 'inferno/masts.png', 'y': -130, 'parallax': (0.24, 0.1), 'below': '#4e2a49',
     'sprites': fires(('small', 780, 312), ('great', 990, 490), ('small', 130, 510),
                      ('small', 460, 530))},
    {'image': 'inferno/low_smoke.png', 'y': 370, 'parallax': (0.45, 0.16), 'drift': -46,
     'below': '#301c3c'}])
