"""What comes back to world 1's page of the map as its cores do."""
from random import Random

from .output import Sheet
from .svg import Art, across, at, disc, glow, line, masked, oval, path, rect, wave

sheet = Sheet('map_life')


@sheet.moving(64, 24, 4, 260)
def flowers(phase: float) -> Art:
    rng = Random(3)
    for i in range(26):
        x, y = rng.uniform(-28, 28), rng.uniform(-5, 7)
        tip = x + wave(phase + x / 50)
        yield [line(f'M{x} {y + 3}L{tip} {y}', '#2f8448', 0.7),
               disc(tip, y, 1.9, ('#fff', '#ff7898', '#ffe058', '#c098ff')[i % 4]),
               disc(tip, y, 0.6, '#f09020')]


@sheet.moving(48, 24, 6, 400)
def sheep(phase: float) -> Art:
    for i, (x, y) in enumerate(((-14, -2), (3, 4), (15, -4))):
        yield at(x, y, [line('M-2.5 2V5M2.5 2V5', '#403850', 1.2), oval(0, 0, 5.5, 3.6, '#fff'),
                        disc(-2, -2, 2.4, '#fff'), disc(2, -2, 2.4, '#fff'),
                        oval(5.5 * (-1) ** i, 0.5 + 2 * wave(phase + i / 3), 2.2, 1.7, '#403850')])


@sheet.moving(32, 56, 12, 130)
def smoke(phase: float) -> Art:
    for i in range(4):
        age = (i + phase) / 4
        yield disc(-8 + 14 * age * age + 2 * wave(age), 24 - 44 * age, 2 + 5 * age, '#fff',
                   0.9 * (1 - age))


@sheet.moving(72, 40, 6, 130)
def train(phase: float) -> Art:
    for x, colour in (-32, '#28a4b4'), (-13, '#f0b040'):
        yield [rect(x, 8, 17, 8, colour, 1.5), rect(x - 0.5, 7, 18, 2, '#fff4dc', 1),
               [rect(x + 2 + 5 * i, 10, 3, 3, '#fff8d8') for i in range(3)]]
    yield [rect(6, 5, 8, 11, '#d04838', 1), rect(12, 9, 14, 7, '#d04838', 3),
           rect(21, 4, 3, 6, '#403850'), rect(8, 7, 4, 4, '#fff8d8'),
           [disc(x, 17, 1.9, '#403850') for x in (-29, -18, -10, 1, 10, 17, 23)]]
    for i in range(4):
        age = (i + phase) / 4
        yield disc(22 - 34 * age, 1 - 15 * age ** 0.5, 2 + 4 * age, '#fff', 0.95 - 0.9 * age)


@sheet.moving(32, 36, 8, 220)
def boat(phase: float) -> Art:
    return [oval(0, 13, 13, 1.4, '#fff', 0.25), at(0, 10 + 0.6 * wave(phase), [
        glow(-8, -4, 8, '#ffd070', 0.8), path('M-10-2H11L7 3H-7z', '#50305c'),
        path('M1-24Q11-12 10-4H1z', '#ffe0c8'), path('M-1-20-9-4H-1z', '#f09890')],
        turn=4 * wave(phase + 0.2))]


@sheet.moving(40, 56, 8, 160)
def kite(phase: float) -> Art:
    x, y = 6 + 2 * wave(phase), -16 + 1.5 * wave(phase + 0.3)
    yield line(f'M-18 27Q-2 14 {x} {y}', '#fff', 0.5, 0.8)
    yield at(x, y, [line(f'M0 9q{4 * wave(phase)} 5 0 9t0 9', '#ffe058', 1.2),
                    path('M0-7 6-1 0 9-6-1z', '#f05848'), path('M0-7 6-1H0zM0 9-6-1H0z', '#fff')],
             turn=18 + 8 * wave(phase))


@sheet.still(260, 130)
def rainbow() -> Art:
    bands = [line(f'M{-r} 64A{r} {r} 0 0 1 {r} 64', colour, 4.4)
             for r, colour in zip(range(124, 0, -4), ('#ff6868', '#ffb050', '#fff070', '#78e080',
                                                      '#60b8ff', '#a888f8'))]
    return masked(rect(-130, -65, 260, 130, across((0.02, '#fff', 0), (0.3, '#fff', 0.6),
                                                   (0.7, '#fff', 0.6), (0.98, '#fff', 0))), bands)
