"""The backdrop `stratosphere`: a haloed sun over the top of the storm, and far bergs."""
from random import Random

from ..foundry.stack import Stack
from ..landscape import cumulus
from ..output import Layers
from ..svg import Art, at, disc, downward, glow, outward, rect
from .parts import Light, far_berg, glint, mill
from .sky_parts import SKY_SCALE, cloud_rows, fleet, starry

layers = Layers('stratosphere')
DAWN = Light('#fff4e4', '#ffd8c0', '#6880e0', '#4858c0', '#c098d8', '#483878')
# The sky reaches this far above the view, and the sun is here in it.
HEADROOM = 220
SUN = 610, 262
FAR = 0.004, 0.045


@layers.add(800, 350, wraps=False)
def sky() -> Art:
    x, y = SUN[0], SUN[1] + HEADROOM
    return at(0, 0, [
        rect(0, 0, 1600, 700, downward(
            (0, '#04051a', 1), (0.28, '#090d34', 1), (0.43, '#162470', 1), (0.55, '#3058b0', 1),
            (0.635, '#7890d8', 1), (0.69, '#e0b0c8', 1), (0.735, '#ffd0a0', 1))),
        glow(x, y + 20, 600, '#ffc8a0', 0.75, 0.36), glow(x, y, 260, '#fff0c0', 0.9, 0.7)],
        SKY_SCALE)


@layers.add(1600, 320, wraps=False)
def sun() -> Art:
    """With the ring, the pillar and the mock suns that ice in the air gives it."""
    halo = outward((0.84, '#ffb898', 0), (0.885, '#ffc0a0', 0.3), (0.9, '#fff8e0', 0.42),
                   (0.925, '#a8d8ff', 0.16), (1, '#a8d8ff', 0))
    return at(*SUN, [
        disc(0, 0, 190, halo), glow(0, 0, 330, '#fff8e0', 0.6, 0.014),
        glow(0, -40, 14, '#fff8e0', 0.6, 12),
        [[glow(side * 172, 0, 17, '#fff4d8', 0.9, 1.7), glint(side * 172, 0, 11)]
         for side in (-1, 1)],
        glow(0, -171, 56, '#fff4d8', 0.4, 0.14), glow(0, 0, 80, '#fffce8', 1),
        disc(0, 0, 27, '#fffef4')])


@layers.add(2000, 230)
def anvils() -> Art:
    rng = Random(4)
    tones = '#ffe8c0', '#b898d0', '#9888cc'
    return [cumulus(rng, x, 215, height, tones, light)
            for x, height, light in ((690, 95, -1), (505, 170, 1), (360, 105, 1), (60, 70, 1),
                                     (1500, 80, -1), (1800, 120, 1))]


@layers.add(900, 110)
def far_sea() -> Art:
    return cloud_rows(1, 900, 110, ((10, 9, ('#fff4d0', '#f8c8b0', '#dcacc0')),
                                    (24, 13, ('#ffecc0', '#e8b0b8', '#b898c8')),
                                    (46, 20, ('#ffe0b0', '#c89cc4', '#9080c4'))))


@layers.add(1100, 130)
def sea() -> Art:
    return cloud_rows(2, 1100, 130, ((28, 30, ('#ffd0a8', '#a084c4', '#6c68b4')),
                                     (68, 40, ('#f0b0a8', '#7c6cb8', '#504c9c'))))


@layers.add(1300, 160)
def near_sea() -> Art:
    return cloud_rows(3, 1300, 160, ((84, 60, ('#c890b0', '#544c9c', '#34347c')),))


@layers.add(1700, 210)
def far_bergs() -> Art:
    return fleet(5, DAWN.through_air('#a8a0dc', 0.5), (
        (110, 120, 62, True), (230, 160, 30, False), (900, 140, 44, False), (1010, 80, 70, True),
        (1130, 150, 26, False), (1420, 130, 54, True), (1560, 70, 28, False)))


@layers.add(2700, 400)
def mill_bergs() -> Art:
    light = DAWN.through_air('#8078d8', 0.24)
    rng = Random(11)
    mills = [at(-104, -12, mill(rng, 52, light, -9)), at(36, -20, mill(rng, 122, light, 3))]
    return [fleet(7, light, ((240, 170, 120, True), (350, 230, 36, False), (1130, 250, 44, False),
                             (1600, 160, 50, False), (2250, 200, 140, True))),
            at(1370, 214, far_berg(Random(9), 270, light, 0.26, mills), turn=-3)]


stack = Stack('stratosphere', {'light': '#fffaf4', 'pit': '#1c1850'}, [
    {'image': 'stratosphere/sky.png', 'scale': SKY_SCALE, 'y': -HEADROOM, 'parallax': FAR},
    starry(-260, FAR),
    {'image': 'stratosphere/sun.png', 'parallax': FAR},
    {'image': 'stratosphere/anvils.png', 'y': 104, 'parallax': (0.03, 0.045)},
    {'image': 'stratosphere/far_sea.png', 'y': 290, 'parallax': (0.035, 0.046), 'drift': -1,
     'below': '#9080c4'},
    {'image': 'stratosphere/far_bergs.png', 'y': 100, 'parallax': (0.05, 0.05)},
    {'image': 'stratosphere/sea.png', 'y': 332, 'parallax': (0.08, 0.056), 'drift': -3,
     'below': '#504c9c'},
    {'image': 'stratosphere/mill_bergs.png', 'y': -30, 'parallax': (0.1, 0.06)},
    {'image': 'stratosphere/near_sea.png', 'y': 356, 'parallax': (0.22, 0.08), 'drift': -7,
     'below': '#34347c'}])
SETS = layers, stack
