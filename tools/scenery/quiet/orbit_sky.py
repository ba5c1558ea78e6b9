"""The backdrop `orbit`: the world's rim sinks away, under its ring of ice and the moon."""
from random import Random

from ..foundry.stack import Stack
from ..output import Layers
from ..svg import (Art, across, at, clipped, disc, downward, element, faded, glow, outward, oval,
                   polar, rect, reused, ring, wave)
from .parts import Light, cog, sails
from .sky_parts import SKY_SCALE, fleet, squashed, starry

layers = Layers('orbit')
SPACE = Light('#d0d0ff', '#78a8f0', '#3c40a0', '#282470', '#28206c', '#605898')
# The world's middle and radius, and the sun on its rim, in the layer `world`.
WORLD = 400, 1190, 1100
SUN = 640, 117
# The world and its ring start this far left of the playfield, and are this wide, for wide windows.
LEFT, WIDTH = -40, 1100
RIM_PARALLAX = 0.004, 0.032
FLARE = ((0, '#ffffff', 1), (0.12, '#fff4d8', 0.9), (0.28, '#ffd098', 0.45),
         (0.55, '#f8a098', 0.14), (0.8, '#c880c0', 0.03), (1, '#c880c0', 0))


@layers.add(800, 400, wraps=False)
def sky() -> Art:
    rng = Random(3)
    clouds = [glow(260 + 90 * n + rng.uniform(-40, 40), 660 - 48 * n + rng.uniform(-50, 50),
                   rng.uniform(110, 230), rng.choice(('#5840c0', '#a048a8', '#3068c8')), 0.4, 0.7)
              for n in range(12)]
    return at(0, 0, [rect(0, 0, 1600, 800, downward('#03030f', '#07071e', '#101040')), clouds],
              SKY_SCALE)


@layers.add(1600, 800, wraps=False)
def galaxy() -> Art:
    rng = Random(6)
    for _ in range(1300):
        along = rng.uniform(-1, 12)
        yield disc(260 + 90 * along + rng.gauss(0, 30), 660 - 48 * along + rng.gauss(0, 42),
                   rng.uniform(0.4, 0.8), '#d8d0ff', rng.choice((0.25, 0.5)))


@layers.add(1500, 240, wraps=False)
def moon() -> Art:
    rng = Random(8)
    craters = [[disc(x + size * 0.14, y + size * 0.1, size, '#d0c8e8'), disc(x, y, size, '#9890c0')]
               for n in range(22) for x, y in [polar(17 * (n + 1) ** 0.5, n * 137.5)]
               for size in [rng.choice((2, 3, 4, 6, 10))]]
    return at(760, 120, [glow(0, 0, 118, '#9088e0', 0.4), clipped(disc(0, 0, 76), [
        disc(0, 0, 76, '#b8b0d8'), craters,
        disc(-40, -26, 104, outward((0.72, '#141238', 0.84), (1, '#141238', 0)))])])


def weather() -> Art:
    """Seas, land and cloud, and the storm as one spiral."""
    rng = Random(2)
    for colour, count, size, opacity in ('#287878', 9, 46, 0.8), ('#b8d0f8', 34, 20, 0.26):
        blobs = []
        for _ in range(count):
            x, depth = rng.uniform(0, 900), rng.uniform(0.15, 1) ** 1.6
            blobs.append(at(x, 98 + (x - 400) ** 2 / 2200 + depth * 230, [
                oval(rng.gauss(0, size * 1.3), rng.gauss(0, size * 0.3) * (0.2 + depth),
                     size * rng.uniform(0.5, 1.3), size * (0.05 + 0.2 * depth), colour)
                for _ in range(9)], turn=(x - 400) / 19))
        yield faded(opacity, blobs)
    arms = [[disc(*polar(16 + 0.95 * n + rng.uniform(-5, 5), arm * 120 + n * 2.3),
                  (2 + 17 * wave((n + 20) / 360) ** 2) * rng.uniform(0.55, 1.1))
             for n in range(160)] for arm in range(3)]
    storm = [glow(0, 0, 230, '#302070', 0.95),
             [at(0, y, element('g', reused(arms), fill=tone, opacity=0.8))
              for y, tone in ((12, '#382c88'), (0, '#a8b0f0'))]]
    yield at(330, 188, squashed(1, 0.32, storm), turn=-4)


@layers.add(WIDTH, 340)
def world() -> Art:
    x, y, radius = WORLD
    air = outward((0.925, '#78d8ff', 1), (0.932, '#48a0f8', 0.75), (0.945, '#3860e0', 0.36),
                  (0.97, '#4838c0', 0.1), (1, '#4838c0', 0))
    rim = outward((0.86, '#101858', 0.55), (0.95, '#3878e0', 0.1), (0.985, '#68b8ff', 0.5),
                  (1, '#d0f4ff', 1))
    view = [disc(x, y, radius + 86, air),
            clipped(disc(x, y, radius), [
                rect(LEFT, 0, WIDTH, 340, '#2048a8'), weather(), disc(x, y, radius, rim),
                rect(LEFT, 0, WIDTH, 340, across((0, '#0c0c38', 0.7), (0.47, '#0c0c38', 0))),
                glow(*SUN, 250, '#ffc088', 0.75, 0.4)]),
            at(*SUN, [disc(0, -4, 100, outward(*FLARE)), oval(0, -4, 150, 5, outward(*FLARE)),
                      oval(0, -4, 3, 80, outward(*FLARE)), disc(0, -4, 9, '#ffffff')], turn=12.5)]
    return clipped(rect(LEFT, 0, WIDTH, 340, ''), view)


@layers.add(WIDTH, 400)
def ice_ring() -> Art:
    """It rises from behind the world."""
    rng = Random(4)
    bands = (0, 5, 0.12), (16, 20, 0.13), (20, 4, 0.12), (36, 8, 0.1), (48, 1.5, 0.2)
    grains = [disc(*polar(rng.gauss(922, 14), rng.uniform(225, 315)),
                   0.5 + rng.random() ** 6 * 1.6, '#c8d0ff', 0.6) for _ in range(800)]
    hoops = [ring(0, 0, 900 + out, '#a0b0ff', width, opacity) for out, width, opacity in bands]
    return clipped(rect(LEFT, 0, WIDTH, 400, ''), at(720, 950, [hoops, grains]))


@layers.add(1900, 900)
def wrecks() -> Art:
    rng = Random(7)
    light = SPACE.through_air('#201c58', 0.3)
    yield [at(x, y, fleet(x, light, ((0, 0, width, has_mill),)), turn=turn)
           for x, y, width, has_mill, turn in (
               (150, 640, 96, True, -18), (520, 330, 60, False, 40), (960, 700, 44, False, -30),
               (1180, 470, 130, True, 24), (1560, 160, 84, True, 150), (1700, 690, 56, True, -50))]
    yield [at(820, 130, sails(rng, 64, 20, light._replace(lit='none'))),
           at(300, 180, cog(20, '#604860')), at(1440, 760, cog(14, '#604860'))]


stack = Stack('orbit', {'light': '#ffffff', 'pit': '#080828'}, [
    {'image': 'orbit/sky.png', 'scale': SKY_SCALE, 'y': -320, 'parallax': (0.02, 0.03)},
    {'image': 'orbit/galaxy.png', 'y': -320, 'parallax': (0.02, 0.03)},
    starry(-140, (0.02, 0.03)),
    {'image': 'orbit/moon.png', 'y': -40, 'parallax': (0.03, 0.03)},
    {'image': 'orbit/ice_ring.png', 'y': 50, 'parallax': RIM_PARALLAX},
    {'image': 'orbit/world.png', 'y': 160, 'parallax': RIM_PARALLAX},
    {'image': 'orbit/wrecks.png', 'y': -480, 'parallax': (0.1, 0.11), 'drift': -2}])
SETS = layers, stack
