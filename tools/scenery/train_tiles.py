"""The train's tiles. A wagon is a row of `chassis` with a rectangle of another block on it."""
from random import Random

from .output import CELL, Joins, Tiles, box_joins
from .parts import beam, darker, lighter
from .svg import INK, Art, at, clipped, disc, downward, inked, line, oval, path, rect, ring

tiles = Tiles('train')
GREEN = '#23786c'
CREAM = '#f6e4b8'
GOLD = '#d8a850'
STEEL = '#4c4c68'


def panel(joins: Joins, radius: float, colour: str, art: Art) -> Art:
    """`art` on a body with an outline, shaded at its ends."""
    ends = [rect(2, 0, 3, CELL, INK, 0, 0.2) * (not joins.left),
            rect(35, 0, 3, CELL, '#ffffff', 0, 0.2) * (not joins.right)]
    body = joins.body(colour, radius)
    return [body, clipped(body, [art, ends]), inked(joins.body('none', radius))]


def rivets(y: float, colour: str) -> Art:
    return [disc(x, y, 1.1, colour) for x in range(5, CELL, 10)]


def roofing() -> Art:
    return [rect(0, 0, CELL, 17, downward('#eceaf2', '#a8a8c4', '#74749a')),
            line('M20 3v13', '#74749a', 1), rect(0, 16, CELL, 2, INK)]


def coach(joins: Joins, variant: int) -> Art:
    def art() -> Art:
        if not joins.up:
            yield [roofing(), rect(0, 21, CELL, 1.5, GOLD), rect(0, 35, CELL, 5, CREAM),
                   rect(11, 26, 18, 5, darker(GREEN), 2), line('M16 27v3m4 0v-3m4 0v3', GOLD)]
        elif not joins.down:
            yield [rect(0, 0, CELL, 3, CREAM), rect(0, 3, CELL, 2, GOLD),
                   rect(5, 10, 30, 20, darker(GREEN, 0.2), 3), line('M7 30H33', lighter(GREEN)),
                   path('M20 16l3 4-3 4-3-4z', GOLD), rect(0, 34, CELL, 6, darker(GREEN))]
        else:
            yield [rect(0, 0, CELL, CELL, CREAM), rect(4.5, 1, 31, 37, '#8a5438', 6),
                   rect(7, 3.5, 26, 32, downward('#5c94b4', '#b4dce0'), 4),
                   path('M7 28 26 3.5h6L7 35z', '#ffffff', 0.25)]
            if variant == 1:
                yield [oval(20, 22, 5, 5.5, '#3c5878'), path('M11 35q9-14 18 0zM12 18h16v-2h-4v-6'
                                                             'h-8v6h-4z', '#3c5878')]
            yield rect(7, 3.5, 26, 13, '#e8c488', 2) if variant == 2 else \
                path('M7 3.5h9Q15 16 7 23zM33 3.5h-9Q25 16 33 23z', '#c0504c')
    return panel(joins, 3 if joins.up else 9, GREEN, art())


def boxcar(joins: Joins, variant: int) -> Art:
    red = '#b8503c'

    def art() -> Art:
        rng = Random(variant)
        for y in range(0, CELL, 8):
            yield [rect(0, y, CELL, 7, lighter(red, rng.uniform(0, 0.08))),
                   rect(0, y + 7, CELL, 1, darker(red)),
                   line(f'M{rng.uniform(3, 22)} {y + 4}h12', darker(red, 0.18), 0.7)]
        if variant == 1 and joins.up and joins.down:
            yield [rect(8, 10, 24, 18, darker(red, 0.65), 2),
                   line('M10 14H30M10 19H30M10 24H30', lighter(red, 0.15), 2.4)]
        for x in [2] * (not joins.left) + [30] * (not joins.right):
            yield [rect(x, 0, 8, CELL, STEEL), [disc(x + 4, y, 1.2, '#a8a8c4') for y in (10, 30)]]
        if not joins.down:
            yield [rect(0, 31, CELL, 9, STEEL), rivets(34.5, '#a8a8c4')]
        if not joins.up:
            yield [at(0, -5, roofing()), rect(0, 13, CELL, 4, INK, 0, 0.25)]
    return panel(joins, 4, red, art())


def tank(joins: Joins, variant: int) -> Art:
    shell = '#6c9cc8'
    top = shell if joins.up else lighter(shell, 0.5)
    bottom = shell if joins.down else darker(shell, 0.5)
    art = [rect(0, 0, CELL, CELL, downward(top, shell, bottom))]
    if not joins.up:
        art.append(rect(0, 8, CELL, 4, '#ffffff', 0, 0.6))
    if joins.up and joins.down:
        art.append(rect(0, 15, CELL, 9, CREAM))
    if joins.left != joins.right:
        x = 30 if joins.right else 4
        art += [rect(x, 0, 6, CELL, STEEL), *(disc(x + 3, y, 1.2, '#c8c8dc') for y in (10, 30))]
    elif variant:
        art += [line('M20 0V40', darker(shell), 0.8),
                *(disc(23, y, 0.9, darker(shell)) for y in range(4, CELL, 8))]
    return panel(joins, 16, shell, art)


def tender(joins: Joins, variant: int) -> Art:
    blue = '#2c4c94'

    def art() -> Art:
        if joins.up:
            yield [line('M0 0V40M40 0V40', darker(blue), 1.2),
                   [disc(x, y, 1, lighter(blue)) for x in (4, 36) for y in range(5, CELL, 10)]]
        else:
            rng = Random(variant)
            yield rect(0, 0, CELL, 28, '#2c2840')
            for y in 7, 14, 21:
                for x in range(5, CELL, 10):
                    yield at(x, y + rng.uniform(-1, 2), [
                        path('M-6 1-3-5 3-5 6 0 2 5-4 4z', '#48445e'),
                        path('M-3-5 3-5 6 0 0-1z', '#8c88a8')], turn=rng.uniform(-50, 30))
            yield [rect(0, 24, CELL, 2, INK), rect(0, 26, CELL, 5, GOLD), rivets(35, lighter(blue))]
        if not joins.down:
            yield [rect(0, 26, CELL, 2, GOLD), rect(0, 31, CELL, 9, '#b8403c')]
    return panel(joins, 4, blue, art())


def logs(joins: Joins, variant: int) -> Art:
    def art() -> Art:
        for y in 0, 20:
            rng = Random(variant * 7 + y)
            yield rect(0, y, CELL, 20, downward('#c08c58', '#94603c', '#5c3c34'))
            yield [line(f'M{rng.uniform(1, 22)} {y + down}q8-1.5 16 0', '#5c3c34', 0.9)
                   for down in (6, 10, 14)]
            yield line(f'M0 {y}H40M0 {y + 20}H40', INK, 1.4)
            if not joins.right:
                yield [oval(32, y + 10, 7, 9, '#f0cc90'), oval(32, y + 10, 4.5, 6, '#c89860'),
                       oval(32, y + 10, 3.2, 4.5, '#f0cc90'), disc(32, y + 10, 1.2, '#c89860')]
        if joins.left != joins.right:
            x = 32 if joins.right else 8
            yield [[ring(x, y, 2.4, '#c8c8dc', 1.4), line(f'M{x} {y + 2}v4', STEEL, 2)]
                   for y in range(0, CELL + 1, 8)]
    return panel(joins, 7, '#94603c', art())


def freight(joins: Joins, _: int) -> Art:
    """Bales under a tarpaulin, so that they are not taken for the crates that break."""
    cloth = '#7c9460'
    return panel(joins, 6, cloth, [
        rect(0, 0, CELL, 9, lighter(cloth)) * (not joins.up),
        rect(0, 31, CELL, 9, darker(cloth)) * (not joins.down),
        path('M4 20Q20 30 36 20Q20 25 4 20z', darker(cloth, 0.2)),
        at(0, 1, line('M0 0 40 40M40 0 0 40', darker(cloth), 2)),
        line('M0 0 40 40M40 0 0 40', '#ecd8a4', 1.5), disc(20, 20, 2.4, '#ecd8a4')])


def chassis(joins: Joins) -> Art:
    return panel(joins, 3, STEEL, [
        beam((0, 7), (CELL, 7), 12, '#d09858'), rect(0, 12, CELL, 2, INK),
        rect(0, 14, CELL, 3, lighter(STEEL)), rivets(20.5, '#a8a8c4'),
        rect(7, 25, 26, 7, darker(STEEL, 0.5), 3.5), rect(0, 35, CELL, 5, darker(STEEL))])


def roof(joins: Joins) -> Art:
    return panel(joins, 9, GREEN, [roofing(), rect(0, 21, CELL, 1.5, GOLD),
                                   rect(11, 26, 18, 5, darker(GREEN), 2),
                                   rect(0, 34, CELL, 6, CREAM)])


def saloon() -> Art:
    yield rect(0, 0, CELL, CELL, '#5c3444')
    yield [rect(x, 0, 8, CELL, '#663c4a') for x in (6, 26)]
    yield [path(f'M{x} {y - 3}l2 3-2 3-2-3z', '#86585a') for x, y in ((10, 10), (30, 30))]


def boards(variant: int) -> Art:
    rng = Random(variant)
    yield rect(0, 0, CELL, CELL, '#38283a')
    yield [rect(x + 0.5, 0, 9, CELL, '#523844' if x % 20 else '#4c3442') for x in range(0, 40, 10)]
    yield line(f'M{rng.randrange(5, CELL, 10)} {rng.uniform(2, 18)}v18', '#38283a', 0.7)


tiles.add_wangset('coach', box_joins(), coach, 3)
tiles.add_wangset('boxcar', box_joins(), boxcar, 3)
tiles.add_wangset('tank', box_joins(), tank, 2)
tiles.add_wangset('tender', box_joins(), tender, 2)
tiles.add_wangset('logs', box_joins(), logs, 2)
tiles.add_wangset('freight', box_joins(), freight)
tiles.add_run('chassis', 'solid', chassis)
tiles.add_run('roof', 'solid', roof)
tiles.add('', 'solid', style='unseen')
tiles.add(saloon(), decor='saloon')
tiles.add(boards(0), decor='boards')
tiles.add(boards(1), decor='boards')
