"""The backdrop `tempest`: the eye of the storm, whose wall turns about the throne deck."""
from random import Random

from ..foundry.shop_parts import washed
from ..foundry.stack import Stack
from ..landscape import billow, cloud, cloud_bank
from ..output import Layers, Sheet
from ..svg import (Art, at, blurred, disc, downward, faded, glow, line, mix, oval, path, rect,
                   through)
from .fire_parts import gasbag

layers = Layers('tempest')
sheet = Sheet('backdrop_tempest', detail=1)
MAGENTA = '#b848b8'
FLASH = '#f8d8f8'


@layers.add(800, 480, wraps=False)
def stars() -> Art:
    rng = Random(5)
    yield [rect(0, 0, 800, 480, downward('#0c1030', '#202058', '#483078', '#483078')),
           at(400, 90, glow(0, 0, 420, '#6878c8', 0.25, 0.16), turn=-16)]
    yield [disc(rng.uniform(0, 800), rng.uniform(0, 260), rng.uniform(0.4, 1.2), '#d8dcff',
                rng.uniform(0.3, 1)) for _ in range(320)]
    yield [at(x, y, path('M0-6 1-1 6 0 1 1 0 6-1 1-6 0-1-1z', '#e8ecff'), size)
           for x, y, size in ((280, 78, 1), (470, 120, 0.7), (540, 66, 0.9), (350, 140, 0.6))]


@layers.add(900, 300)
def far_wall() -> Art:
    rng = Random(6)
    banks = []
    for tier in range(6):
        body = mix('#483480', '#281c50', tier / 5)
        banks += [cloud_bank(rng, 900, 52 + tier * 44, 24 + tier * 2,
                             (mix('#9880c8', '#583c84', tier / 5), body,
                              mix(body, '#201844', 0.4))),
                  rect(0, 74 + tier * 44, 900, 50, mix(body, '#201844', 0.4))]
    return washed(banks, [[glow(x, y, 150, MAGENTA, 0.5, 0.5), glow(x, y, 50, FLASH, 0.3, 0.5)]
                          for x, y in ((200, 90), (660, 130))])


@layers.add(800, 540, wraps=False)
def eye_wall() -> Art:
    """Tiers of cloud that curve down from both sides, round the wreck."""
    rng = Random(9)
    yield [glow(400, 338, 190, '#e87040', 0.8, 0.42),
           [disc(412 + n * n * 0.5 + n * 2, 322 - n * 8, 6 + n * 1.5, '#201434', 0.6 - n * 0.05)
            for n in range(10)],
           at(400, 334, gasbag(124, '#38204c', '#482448', '#805058',
                               ('#c85838', '#e89850', '#f8d098'), 1), turn=18),
           cloud(rng, 350, 366, 130, ('#a85868', '#543070', '#3c2864')),
           cloud(rng, 452, 388, 150, ('#c06860', '#543070', '#34245c'))]
    for tier in range(4):
        tones = (mix('#d8a8e8', '#9c50a8', tier / 3), mix('#683890', '#302058', tier / 3),
                 mix('#402870', '#1c1440', tier / 3))
        for side in -1, 1:
            def place(n: int, inward: int) -> tuple[float, float, float]:
                share = n / 9
                return (400 + side * (440 + inward - share * 340 + tier * 14),
                        60 + tier * 112 + (370 - tier * 74) * (1 - (1 - share) ** 2.2),
                        (54 - share * 28) * rng.uniform(0.8, 1.2))

            puffs = [place(n, 0) for n in range(10)]
            mass = [path(through([(400 + side * 460, 540), *((x, y) for x, y, _ in puffs),
                                  (puffs[-1][0], 540)]), tones[2]),
                    [billow(rng, puffs[n:n + 2], tones, -side) for n in range(8, -1, -2)]]
            x, y, _ = puffs[2 + (tier + side) % 3]
            yield washed(mass, [glow(x, y, 150, MAGENTA, 0.5 - tier * 0.12),
                                glow(x, y - 10, 60, FLASH, 0.55 - tier * 0.16)])


@layers.add(1000, 140)
def near_wall() -> Art:
    return [cloud_bank(Random(3), 1000, 84, 38, ('#7c4498', '#2c1c54', '#181238')),
            rect(0, 108, 1001, 32, '#181238')]


@layers.add(1100, 260)
def scud() -> Art:
    rng = Random(1)
    return blurred(12, 1.5, [oval(x, rng.uniform(20, 240), rng.uniform(60, 130),
                                  rng.uniform(2, 5), '#b888d8', 0.3)
                             for x in range(0, 1100, 110)])


def bolt(seed: int, phase: float) -> Art:
    """Thin, far off and brief, so that it is neither a flash nor taken for an attack."""
    strength = {0: 1, 1: 0.7, 2: 0.4, 3: 0.15}.get(round(phase * 20))
    if not strength:
        return ''
    rng = Random(seed)
    trunk = [(rng.uniform(-11, 11) + y * 0.15, y) for y in range(-55, 56, 11)]
    forks = ''.join(through((x + side * n * 7 + rng.uniform(-3, 3) * (n > 0), y + n * 8)
                            for n in range(4)) for (x, y), side in ((trunk[3], -1), (trunk[6], 1)))
    return faded(strength, [glow(0, 0, 45, MAGENTA, 0.5, 1.4),
                            line(through(trunk) + forks, '#c890f0', 4, 0.4),
                            line(through(trunk), FLASH, 1.5), line(forks, FLASH, 0.8)])


@sheet.moving(90, 130, 20, 150)
def lightning(phase: float) -> Art:
    return bolt(1, phase)


@sheet.moving(90, 130, 20, 215)
def slow_lightning(phase: float) -> Art:
    return bolt(4, phase)


stack = Stack('tempest', {'light': '#fcf4ff', 'pit': '#100c28'}, [
    {'image': 'tempest/stars.png'},
    {'image': 'tempest/far_wall.png', 'y': 105, 'parallax': (0.03, 0.03), 'drift': 14,
     'below': '#251a4b',
     'sprites': [sheet.placed('lightning', 200, 110, flashes=True),
                 sheet.placed('slow_lightning', 660, 105, flashes=True)]},
    {'image': 'tempest/eye_wall.png', 'y': -50, 'parallax': (0, 0.025),
     'sprites': [sheet.placed('slow_lightning', 60, 260, flashes=True),
                 sheet.placed('lightning', 735, 290, flashes=True)]},
    {'image': 'tempest/scud.png', 'y': 150, 'parallax': (0.15, 0.06), 'drift': -110},
    {'image': 'tempest/near_wall.png', 'y': 385, 'parallax': (0.25, 0.12), 'drift': -48,
     'below': '#181238'}])
