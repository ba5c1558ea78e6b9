"""The backdrop `thunderhead`: caves of cloud, lit from within, where the kites gather lightning."""
from random import Random

from ..foundry.stack import Stack
from ..landscape import Tones, billow, cloud_bank
from ..output import Layers, Sheet
from ..svg import Art, at, disc, downward, faded, glow, line, rect, wave
from .rigging import fork, kite, upside_down

layers = Layers('thunderhead')
sheet = Sheet('backdrop_thunderhead', detail=1)
GREEN = '#a0e880'
KITES = (180, 150, 0.8), (260, 90, 0.55), (760, 120, 0.7), (1120, 190, 0.9), (1210, 110, 0.6)


@layers.add(800, 480, wraps=False)
def heart() -> Art:
    """Rings of cloud, one within another."""
    yield [rect(0, 0, 800, 480, downward('#6c54a8', '#7c68b8')), glow(470, 230, 190, '#c0f0c0', 0.8)]
    rng = Random(1)
    for reach, size, tones in ((150, 36, ('#b0d0c0', '#8078b8', '#7464ac')),
                               (250, 56, ('#94a0c0', '#6858a4', '#604c9c')),
                               (390, 84, ('#8078b8', '#564490', '#503c88'))):
        yield [at(470, 230, at(0, reach, billow(rng, [(0, rng.uniform(-9, 9), size),
                                                      (size * 0.7, size * 0.8, size * 1.2)], tones)),
                  turn=turn) for turn in range(0, 360, 24)]


def cave(seed: int, width: int, height: int, pillars: tuple[int, ...], size: float,
         tones: Tones) -> Art:
    """A roof and a floor, and pillars that narrow between them."""
    rng = Random(seed)
    for x in pillars:
        for y in range(int(size), height, int(size * 0.95)):
            flare = abs(y / height - 0.5) * 2
            middle = x + size * 0.7 * wave(y / height + x)
            yield billow(rng, [(middle + side * size * (0.2 + flare ** 2 * 2), y + rng.uniform(-8, 8),
                                size * rng.uniform(0.65, 0.95)) for side in (-1, 0, 1)], tones)
    bank = [rect(0, height - size * 1.2, width + 1, size * 1.2, tones[2]),
            cloud_bank(rng, width, height - size * 1.4, size, tones)]
    yield [bank, at(-170, 0, upside_down(height, bank))]


@layers.add(1150, 560)
def far_caves() -> Art:
    return cave(2, 1150, 560, (130, 820), 42, ('#8884c0', '#4c3c88', '#443478'))


@layers.add(1500, 420)
def kites() -> Art:
    for x, y, size in KITES:
        yield [line(f'M{x} {y}Q{x - 20} {y + 170} {x - 130} 420', '#886078', 1),
               glow(x, y, 44 * size, GREEN, 0.25),
               at(x, y, kite(size, '#a87068', '#805060'), turn=18),
               disc(x + 7 * size, y - 22 * size, 2, GREEN)]


@layers.add(1500, 700)
def near_caves() -> Art:
    return cave(3, 1500, 700, (1080,), 60, ('#6864a0', '#382a68', '#30245c'))


@sheet.moving(170, 300, 9, 130)
def bolt(phase: float) -> Art:
    """It swells and dies over a second, so it is no flash."""
    d = fork(Random(5), (10, -140), (-10, 140), 12, 3)
    return faded(max(0, wave((phase + 0.1) / 1.98)), [
        line(d, GREEN, 12, 0.1), line(d, GREEN, 5, 0.3), line(d, '#e8ffe0', 1.6)])


@sheet.moving(50, 50, 4, 130)
def corona(phase: float) -> Art:
    rng = Random(phase)
    return [at(0, 0, line(fork(rng, (0, 0), (0, -15), 3, 0), GREEN, 1, 0.7),
               turn=turn + rng.uniform(-20, 20)) for turn in (-50, 10, 70)]


sheet.rests['bolt'] = 2300
stack = Stack('thunderhead', {'light': '#f8f4ff', 'pit': '#100a24', 'motes': 'rain'}, [
    {'image': 'thunderhead/heart.png'},
    {'image': 'thunderhead/far_caves.png', 'y': -70, 'parallax': (0.08, 0.035), 'drift': -5,
     'sprites': [sheet.placed('bolt', x, y) for x, y in ((330, 260), (1000, 300), (620, 280))]},
    {'image': 'thunderhead/kites.png', 'y': 70, 'parallax': (0.16, 0.05),
     'sprites': [sheet.placed('corona', x + 7 * size, y - 22 * size) for x, y, size in KITES]},
    {'image': 'thunderhead/near_caves.png', 'y': -200, 'parallax': (0.26, 0.1), 'drift': -14}])
SETS = layers, sheet, stack
