"""The backdrop `thunderhead`: caves of cloud, lit from within, where the kites gather lightning."""
from random import Random

from ..foundry.stack import VIEW, Stack, travel
from ..landscape import Tones
from ..output import Layers, Sheet
from ..svg import (Art, at, disc, downward, faded, glow, line, masked, mix, polar, rect, ring,
                   wave)
from .rigging import fork, kite, soft_bank, soft_cloud, upside_down

layers = Layers('thunderhead')
sheet = Sheet('backdrop_thunderhead', detail=1)
GREEN = '#a0e880'
KITES = (180, 150, 0.8), (260, 90, 0.55), (760, 120, 0.7), (1120, 190, 0.9), (1210, 110, 0.6)
# The light, from the top of the cloud to its foot. The layers before it only shade it.
LIGHT = ('#ffd070', '#ffc060', '#ffb078', '#e8a8c0', '#90a8e8', '#58c0d8', '#38a0b0', '#5878c0',
         '#7058b0', '#584098')
LIGHT_PARALLAX = 0.9
LIGHT_SCALE = 0.25
LIGHT_TRAVEL = travel(128, LIGHT_PARALLAX)
LIGHT_HEIGHT = round((VIEW + LIGHT_TRAVEL) * LIGHT_SCALE)


@layers.add(200, LIGHT_HEIGHT, wraps=False)
def sky() -> Art:
    return rect(0, 0, 200, LIGHT_HEIGHT, downward(*LIGHT))


def rings() -> Art:
    """Rings of cloud, one within another. The whiter, the deeper the shade."""
    rng = Random(1)
    for n in range(9):
        reach, size = 95 + 24 * n + 3.2 * n * n, 20 + 7 * n
        tone = mix('#101010', '#686868', (n / 8) ** 0.7)
        puffs = [(470 + x, 230 + y, size * rng.uniform(0.55, 1.05)) for turn in range(0, 360, 14)
                 for x, y in [polar(reach + size * 0.3 * wave(turn / 120 + n / 3), turn + n * 5)]]
        yield [[disc(x, y, radius + 3, mix(tone, '#000000', 0.35)) for x, y, radius in puffs],
               [disc(*puff, tone) for puff in puffs], ring(470, 230, reach + 200, tone, 400)]


@layers.add(800, 480, wraps=False)
def heart() -> Art:
    return [glow(470, 230, 190, '#f0fff0', 0.75), masked(rings(), rect(0, 0, 800, 480, '#482878'))]


def cave(seed: int, width: int, height: int, pillars: tuple[int, ...], size: float,
         tones: Tones) -> Art:
    """A roof and a floor, and pillars that narrow between them."""
    rng = Random(seed)
    for x in pillars:
        puffs = [(x + size * 0.7 * wave(y / height + x) + side * size * (0.25 + flare ** 2 * 2.4),
                  y + rng.uniform(-14, 14), size * rng.uniform(0.6, 1.05))
                 for y in range(0, height, int(size * 0.9)) for flare in [y / height * 2 - 1]
                 for side in (-1, 0, 1)]
        yield soft_cloud(rng, puffs, tones, (1, -0.4))
    bank = soft_bank(rng, width, height - size * 1.4, height, size, tones)
    yield [bank, at(-170, 0, upside_down(height, bank))]


@layers.add(1150, 560)
def far_caves() -> Art:
    return faded(0.42, cave(2, 1150, 560, (130, 820), 42, ('#e0d8f8', '#604c9c', '#40307c')))


@layers.add(1500, 420)
def kites() -> Art:
    for x, y, size in KITES:
        yield [line(f'M{x} {y}Q{x - 20} {y + 170} {x - 130} 420', '#886078', 1),
               glow(x, y, 44 * size, GREEN, 0.25),
               at(x, y, kite(size, '#a87068', '#805060'), turn=18),
               disc(x + 7 * size, y - 22 * size, 2, GREEN)]


@layers.add(1500, 700)
def near_caves() -> Art:
    return faded(0.62, cave(3, 1500, 700, (1080,), 60, ('#9088c8', '#4c3c84', '#382868')))


@sheet.moving(120, 200, 9, 130)
def bolt(phase: float) -> Art:
    """It swells and dies over a second, so it is no flash."""
    d = fork(Random(5), (10, -94), (-10, 90), 8, 3)
    return faded(max(0, wave((phase + 0.1) / 1.98)), [
        line(d, '#d8c8ff', 9, 0.12), line(d, '#e8e0ff', 1.4, 0.7)])


@sheet.moving(50, 50, 4, 130)
def corona(phase: float) -> Art:
    rng = Random(phase)
    return [at(0, 0, line(fork(rng, (0, 0), (0, -15), 3, 0), GREEN, 1, 0.7),
               turn=turn + rng.uniform(-20, 20)) for turn in (-50, 10, 70)]


sheet.rests['bolt'] = 2300
# The storm hides world 1's highest sky until a trigger fades it, near the top of 128 rows.
SUNLIGHT = [
    {'image': 'zenith/sky.png'},
    {'image': 'zenith/far_towers.png', 'y': 110, 'parallax': (0.03, 0.02), 'drift': -2,
     'below': '#cfc0e8'},
    {'image': 'zenith/cloud_sea.png', 'y': -110, 'parallax': (0.3, 0.12), 'drift': -10,
     'below': '#8c90d4'}]
STORM = [
    {'image': 'thunderhead/sky.png', 'scale': LIGHT_SCALE, 'y': -LIGHT_TRAVEL,
     'parallax': (0, LIGHT_PARALLAX)},
    {'image': 'thunderhead/heart.png'},
    {'image': 'thunderhead/far_caves.png', 'y': -70, 'parallax': (0.08, 0.015), 'drift': -5,
     'sprites': [sheet.placed('bolt', x, y, flashes=True)
                 for x, y in ((330, 200), (1000, 230), (620, 190))]},
    {'image': 'thunderhead/kites.png', 'y': 70, 'parallax': (0.16, 0.02),
     'sprites': [sheet.placed('corona', x + 7 * size, y - 22 * size) for x, y, size in KITES]},
    {'image': 'thunderhead/near_caves.png', 'y': -200, 'parallax': (0.26, 0.042), 'drift': -14}]
stack = Stack('thunderhead', {'light': '#f8f4ff', 'pit': '#100a24', 'motes': 'rain'},
              SUNLIGHT + [{**layer, 'fade': 'Storm'} for layer in STORM])
SETS = layers, sheet, stack
