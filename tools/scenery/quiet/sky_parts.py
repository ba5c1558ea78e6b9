"""What the three skies share: stars, seas of cloud, far bergs and curtains of light."""
from collections.abc import Iterable
from random import Random

from ..landscape import Tones, billow
from ..output import Layers, Sheet
from ..svg import (Art, at, between, blurred, downward, element, faded, glow, mix, rect, wave)
from .parts import Light, far_berg, glint, mill, stars

layers = Layers('quiet')
sheet = Sheet('backdrop_quiet', detail=1)
# A sky's gradient is drawn this much smaller than it shows.
SKY_SCALE = 0.25


@layers.add(1100, 520)
def starfield() -> Art:
    """It thins out toward the horizon."""
    rng = Random(1)
    return [stars(rng, 1100, 330, 330), faded(0.6, at(0, 330, stars(rng, 1100, 100, 60))),
            faded(0.35, at(0, 430, stars(rng, 1100, 86, 30)))]


@sheet.moving(20, 20, 8, 110)
def twinkle(phase: float) -> Art:
    swell = wave(phase * 4 / 7) if phase < 0.8 else 0
    return [glow(0, 0, 7, '#b8d0ff', 0.5 * swell), glint(0, 0, 2.5 + 5 * swell, '#e8f0ff', 0.85)]


sheet.rests['twinkle'] = 1900


def starry(y: int, parallax: tuple[float, float]) -> dict[str, object]:
    rng = Random(2)
    return {'image': 'quiet/starfield.png', 'y': y, 'parallax': parallax,
            'sprites': [sheet.placed('twinkle', 110 * n + rng.uniform(0, 90), rng.uniform(120, 360))
                        for n in range(10)]}


def squashed(x: float, y: float, art: Art) -> str:
    return element('g', art, transform=f'scale({x} {y})')


def cloud_rows(seed: int, width: int, bottom: int, rows: Iterable[tuple[int, float, Tones]]) -> Art:
    """Swells of cloud seen from above, each at a height and of a size. They flatten with distance."""
    rng = Random(seed)
    for y, size, tones in rows:
        flat = min(0.3 + size / 110, 0.7)
        count = round(width / size / 1.3)
        cycles, phase = rng.choice((2, 3, 4)), rng.random()
        puffs = [(width * n / count,
                  size * (0.7 * wave(cycles * n / count + phase) + rng.random() / 2),
                  size * rng.uniform(0.65, 1.3)) for n in range(-2, count + 2)]
        puffs[:2] = [(x - width, *rest) for x, *rest in puffs[-4:-2]]
        puffs[-2:] = [(x + width, *rest) for x, *rest in puffs[2:4]]
        foot = y + size * flat * 1.9
        yield [rect(0, y + size * flat * 0.6, width, bottom, tones[2]),
               at(0, y, squashed(1, flat, billow(rng, puffs, tones))),
               rect(0, y, width, bottom, between(y + size * flat * 0.3, foot, (0, tones[2], 0),
                                                 (1, tones[2], 1)))]


def fleet(seed: int, light: Light, bergs: Iterable[tuple[int, int, int, bool]]) -> Art:
    """Bergs by their place, their width, and whether each has a mill."""
    rng = Random(seed)
    for x, y, width, has_mill in bergs:
        load = at(width * 0.14, -width * 0.02, mill(rng, width * 0.42, light, rng.uniform(-7, 9)))
        yield at(x, y, far_berg(rng, width, light, rng.uniform(0.2, 0.34), load * has_mill),
                 turn=rng.uniform(-6, 6))


def curtain(seed: int, start: tuple[int, int], end: tuple[int, int], tall: float, hem: str,
            crown: str, opacity: float) -> Art:
    """A far aurora: upright rays along a folded line. It has no core, as one to ride has."""
    rng, count = Random(seed), 260
    phases = [rng.random() for _ in range(4)]
    fill = downward((0, crown, 0), (0.45, crown, 0.3), (0.78, mix(hem, crown, 0.3), 0.6),
                    (0.94, hem, 1), (1, hem, 0))
    rays = []
    for n in range(count):
        t = n / count
        x = start[0] + (end[0] - start[0]) * (t + 0.065 * wave(3 * t + phases[0]))
        y = start[1] + (end[1] - start[1]) * t + tall * 0.15 * wave(3 * t + phases[0] + 0.22)
        height = tall * (1 - 0.45 * t) * (0.8 + 0.14 * wave(11 * t + phases[1]) + rng.random() / 6)
        strength = wave(t / 2) ** 0.7 * (0.7 + 0.18 * wave(23 * t + phases[2]) + rng.random() / 8)
        rays.append(rect(x, y - height, 10, height, fill, opacity=strength * opacity))
    return blurred(2.2, 2, rays)


SETS = layers, sheet
