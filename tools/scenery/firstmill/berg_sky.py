"""The backdrop `berg`: a hall of crystal, lit from within, with mills sealed in its walls."""
from random import Random

from ..foundry.stack import VIEW, Stack, travel
from ..output import Layers, Sheet
from ..svg import Art, across, at, downward, faded, glow, mix, path, rect, wave
from .ice import AMETHYST, TURQUOISE, Faces, cluster, crystal, glint, hazed, polygon
from .mills import Paint, mill, sails, sealed

layers = Layers('berg')
sheet = Sheet('backdrop_berg', detail=1)
ROWS = 90
FAR, MIDDLE, NEAR = 0.04, 0.08, 0.15
FAR_HEIGHT, MIDDLE_HEIGHT, NEAR_HEIGHT = (VIEW + travel(ROWS, each) for each in (FAR, MIDDLE, NEAR))
FLOOR = '#2c3498'
# Each sealed mill's place, size, lean, faces and body.
SEALED = ((470, 1.25, -5, TURQUOISE, '#2098cc'), (1030, 0.7, 12, AMETHYST, '#8070e0'),
          (1560, 1.05, 7, AMETHYST, '#8874e8'), (1900, 0.6, -14, TURQUOISE, '#2098cc'))
SUNK = Paint('#78a0e0', '#4c68c0', '#3c4ca8', '#3840a0', '#d8f4ff')


@layers.add(800, FAR_HEIGHT // 4, wraps=False)
def light() -> Art:
    """It slides behind the rest, so the hall's colour changes along the level."""
    hues = '#0890c0', '#08a4c0', '#2878d8', '#6850d8', '#9858d8', '#4868e0', '#0890c0'
    return [rect(0, 0, 800, FAR_HEIGHT // 4, across(*hues)),
            rect(0, 0, 800, FAR_HEIGHT // 4, downward(
                (0, '#c0fff0', 0.3), (0.25, '#3848b8', 0.3), (0.6, '#c0f0ff', 0.08),
                (1, '#3030a8', 0.6)))]


def pillar(rng: Random, x: float, height: int, waist: float, flare: float, faces: Faces) -> Art:
    """Faceted from roof to floor, and narrowest half way."""
    rows = round(height / 70)
    grid = [[(x + side * (waist + flare * abs(2 * row / rows - 1) ** 3) + rng.uniform(-8, 8) +
              14 * wave(row / 7 + x), height * row / rows + rng.uniform(-24, 24) * (0 < row < rows))
             for side in (-1, -0.5, 0.25, 1)] for row in range(rows + 1)]
    yield polygon([row[0] for row in grid] + [row[3] for row in reversed(grid)], faces[1])
    for upper, lower in zip(grid, grid[1:]):
        for n in range(3):
            for corner in upper[n + 1], lower[n]:
                yield polygon([upper[n], corner, lower[n + 1]],
                              mix(faces[n], faces[1], rng.choice((0, 0.3, 0.6))))


@layers.add(1240, FAR_HEIGHT)
def vault() -> Art:
    rng = Random(2)
    yield faded(0.16, [pillar(rng, x, FAR_HEIGHT, 16, 130, ('#ffffff', '#c0e8ff', '#6080e0'))
                       for x in (40, 330, 560, 900)])
    yield faded(0.34, [pillar(rng, x, FAR_HEIGHT, 34, 280, ('#88d8f8', '#3850c0', '#28288c'))
                       for x in (150, 760)])


@layers.add(2100, MIDDLE_HEIGHT)
def sealed_mills() -> Art:
    rng, floor = Random(3), MIDDLE_HEIGHT - 50
    yield [at(x + rng.uniform(-40, 40), floor + 30,
              crystal(rng.uniform(44, 70), rng.uniform(130, 330),
                      hazed(rng.choice((TURQUOISE, AMETHYST)), '#4878d8', 0.62)),
              turn=rng.randint(-20, 20)) for x in range(0, 2100, 105)]
    yield [at(x + rng.uniform(-40, 40), -10,
              crystal(rng.uniform(36, 60), rng.uniform(90, 210),
                      hazed(rng.choice((TURQUOISE, AMETHYST)), '#5880e0', 0.6)),
              turn=rng.randint(165, 195)) for x in range(0, 2100, 105)]
    for x, size, turn in (780, 1, 8), (1300, 0.85, -10), (90, 0.9, -6):
        inside = faded(0.5, at(0, -220, sails(78, SUNK, 6), turn=x))
        yield at(x, -12, [sealed(inside, 200, 340, hazed(TURQUOISE, '#5880e0', 0.35), '#48a8e0'),
                          cluster(rng, 130, hazed(AMETHYST, '#5070d8', 0.5))], size, 180 + turn)
    for x, size, turn, faces, body in SEALED:
        dim = hazed(faces, '#3868d0', 0.36)
        yield at(x, floor, [
            sealed(faded(0.55, at(0, -50, mill(SUNK, 20 + x % 50), 1.15)), 250, 350, dim, body),
            at(0, 20, cluster(rng, 150, hazed(faces, '#3858c0', 0.5), 9))], size, turn)
    ridge = ''.join(f'L{x} {floor + 10 * wave(x / 420) + rng.uniform(-7, 7) * (0 < x < 2100)}'
                    for x in range(0, 2101, 50))
    yield path(f'M0 {MIDDLE_HEIGHT}{ridge}V{MIDDLE_HEIGHT}z', '#3850b8')


@layers.add(1700, NEAR_HEIGHT)
def near_crystals() -> Art:
    rng, faces = Random(5), ('#68a8f0', '#4054c0', '#343ca4')
    yield pillar(rng, 1150, NEAR_HEIGHT, 38, 130, faces)
    yield [at(1150 + side * 26, y, cluster(rng, 90, hazed(tones, FLOOR, 0.45), 5), turn=side * 62)
           for y, side, tones in ((260, 1, TURQUOISE), (470, -1, AMETHYST), (690, 1, AMETHYST))]
    yield [at(x + rng.uniform(-50, 50), y, cluster(rng, rng.uniform(70, 150), faces, 5), turn=turn)
           for y, turn in ((NEAR_HEIGHT, 0), (0, 180)) for x in range(60, 1700, 210)]


@sheet.moving(24, 24, 8, 110)
def twinkle(phase: float) -> Art:
    size = 11 * max(0.01, wave(phase * 0.57))
    return [glow(0, 0, size, '#c0fff8', 0.6), glint(0, 0, size, opacity=0.85)]


sheet.rests['twinkle'] = 1500
stack = Stack('berg', {'light': '#ffffff', 'pit': '#141048'}, [
    {'image': 'berg/light.png', 'scale': 0.25, 'y': VIEW - FAR_HEIGHT, 'parallax': (0.3, FAR),
     'below': FLOOR},
    {'image': 'berg/vault.png', 'y': VIEW - FAR_HEIGHT, 'parallax': (0.05, FAR)},
    {'image': 'berg/sealed_mills.png', 'y': VIEW - MIDDLE_HEIGHT, 'parallax': (0.13, MIDDLE),
     'sprites': [sheet.placed('twinkle', x, 200 + x * 7 % 430) for x in range(90, 2100, 170)]},
    {'image': 'berg/near_crystals.png', 'y': VIEW - NEAR_HEIGHT, 'parallax': (0.3, NEAR)}])
