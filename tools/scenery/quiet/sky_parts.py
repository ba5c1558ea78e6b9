"""What the three skies share: stars, seas of cloud, far bergs and curtains of light."""
import itertools
from collections.abc import Iterable
from random import Random

from ..landscape import Tones, billow
from ..output import Layers, Sheet
from ..svg import (Art, at, between, blurred, clipped, downward, element, faded, glow, mix, rect,
                   wave)
from .parts import Light, far_berg, glint, mill, stars

layers = Layers('quiet')
sheet = Sheet('backdrop_quiet', detail=1)
# A sky's gradient is drawn this much smaller than it shows.
SKY_SCALE = 0.5
# How many random numbers `billow` takes for each puff.
ROLLS_A_PUFF = 12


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


class Repeating(Random):
    """Gives the same run of numbers over and over."""

    def __init__(self, rng: Random, length: int) -> None:
        super().__init__()
        self.numbers = itertools.cycle([rng.random() for _ in range(length)])

    def random(self) -> float:
        return next(self.numbers)


def cloud_rows(seed: int, width: int, bottom: int, rows: Iterable[tuple[int, float, Tones]]) -> Art:
    """Swells of cloud from above, by height and size. The small, far ones are flatter."""
    rng = Random(seed)
    for y, size, tones in rows:
        flat = min(0.3 + size / 110, 0.7)
        count = round(width / size / 1.3)
        cycles, phase = rng.choice((2, 3, 4)), rng.random()
        puffs = [(width * n / count,
                  size * (0.7 * wave(cycles * n / count + phase) + rng.random() / 2),
                  size * rng.uniform(0.65, 1.3)) for n in range(count)]
        # Three alike, so that the ends of the middle one meet.
        swell = billow(Repeating(rng, count * ROLLS_A_PUFF),
                       [(x + shift, *rest) for shift in (-width, 0, width) for x, *rest in puffs],
                       tones)
        mist = between(y + size * flat * 0.3, y + size * flat * 1.9, (0, tones[2], 0),
                       (1, tones[2], 1))
        yield clipped(rect(0, 0, width, bottom, ''), [
            rect(0, y + size * flat * 0.6, width, bottom, tones[2]),
            at(0, y, squashed(1, flat, swell)), rect(0, y, width, bottom, mist)])


def fleet(seed: int, light: Light, bergs: Iterable[tuple[int, int, int, bool]]) -> Art:
    """Bergs by their place, their width, and whether each has a mill."""
    rng = Random(seed)
    for x, y, width, has_mill in bergs:
        load = at(width * 0.14, -width * 0.06, mill(rng, width * 0.42, light, rng.uniform(-7, 9)))
        yield at(x, y, far_berg(rng, width, light, rng.uniform(0.2, 0.34), load * has_mill),
                 turn=rng.uniform(-6, 6))


def curtain(seed: int, start: tuple[int, int], end: tuple[int, int], tall: float, hem: str,
            crown: str, opacity: float) -> Art:
    """A far aurora: upright rays along a folded line. It has no core, as one to ride has."""
    rng, count = Random(seed), 240
    phase = rng.random()
    fill = downward((0, crown, 0), (0.4, crown, 0.3), (0.7, mix(hem, crown, 0.35), 0.55),
                    (0.9, hem, 1), (1, hem, 0))
    rays, streak = [], 0.5
    for n in range(count):
        t = n / count
        x = start[0] + (end[0] - start[0]) * (t + 0.035 * wave(2.5 * t + phase))
        y = start[1] + (end[1] - start[1]) * t + tall * (
            0.16 * wave(2.5 * t + phase + 0.06) + 0.03 * wave(7 * t))
        streak += (rng.random() - streak) * 0.55
        height = tall * (1 - 0.4 * t) * (0.6 + 0.6 * streak)
        strength = wave(t / 2) ** 0.8 * (0.5 + 0.6 * streak)
        rays.append(rect(x, y - height, 8, height, fill, opacity=strength * opacity))
    return blurred(1.6, 1.5, rays)


SETS = layers, sheet
