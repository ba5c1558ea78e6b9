"""The sea of cloud under the bergs."""
from random import Random

from ..svg import Art, between, mix, oval, path, rect


def cloud_sea(rng: Random, width: int, top: int, bottom: int, light: str, far: str,
              near: str, rows: tuple[float, ...] = (0, 0.2, 0.4, 0.6, 0.8, 1)) -> Art:
    """Rows of long billows, which grow and darken toward the viewer."""
    for share in rows:
        y, tone = top + 12 + (bottom - top - 40) * share ** 1.5, mix(far, near, share)
        count = round(width / (26 + 64 * share))
        size = width / count
        puffs = [(round((n + rng.random() * 0.6) * size), round(y + rng.uniform(0, size * 0.12)),
                  round(size * rng.uniform(0.6, 1))) for n in range(count)]
        fill = between(y - size * 0.45, y + size * 0.2, mix(light, tone, share * 0.55), tone)
        yield [[oval(x, level, reach * 0.7, reach * 0.42, fill),
                oval(x + reach * 0.6, level, reach * 0.45, reach * 0.26, fill)]
               for x, level, reach in puffs]
        yield rect(-40, round(y), width + 80, bottom - y, fill)


def streak(x: float, y: float, wide: float, top: str, under: str) -> Art:
    """A thin cloud, lit from below."""
    fill = between(y - 9, y + 4, top, under)
    return [path(f'M{left - half} {level}q{half * 0.8} -15 {half * 2} 0q{-half} 6 {-half * 2} 0',
                 fill) for left, level, half in ((x, y, wide / 2), (x + wide / 4, y + 7, wide / 3))]
