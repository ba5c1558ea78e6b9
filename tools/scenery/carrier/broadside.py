"""The sheets of the carrier's guns: `shell` with its parts, `spotter` and `magazine`."""
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..output import XML, Files
from ..svg import (INK, Art, across, at, clipped, disc, document, downward, element, faded, glow,
                   inked, line, oval, path, polar, rect, ring, text, through)

PINK = '#ff4f9a'
PLUM = '#7a2f6e'
BRASS = '#e0a83c'
STEEL = '#8f9bb3'
CREAM = '#fff3d6'
# These follow assets/kinds/shell.json.
RADIUS = 80
FLIGHT_TICKS = 66
BALL_RADIUS = 42


class Cell(NamedTuple):
    left: int
    top: int
    side: int
    detail: float


class Atlas:
    """A sheet whose steps may show one picture at several sizes and places."""

    def __init__(self, name: str, width: int) -> None:
        self.name, self.width = name, width
        self.drawings: list[str] = []
        self.animations: list[str] = []
        self.left = self.top = self.bottom = 0

    def add(self, art: Art, side: int, detail: float = 2) -> Cell:
        """A square picture, drawn about its middle."""
        pixels = round(side * detail)
        if self.left + pixels > self.width:
            self.left, self.top = 0, self.bottom
        cell = Cell(self.left, self.top, pixels, detail)
        self.drawings.append(at(cell.left + pixels / 2, cell.top + pixels / 2, clipped(
            rect(-side / 2, -side / 2, side, side, ''), text(art)), detail))
        self.left += pixels
        self.bottom = max(self.bottom, self.top + pixels)
        return cell

    def animate(self, name: str, steps: Iterable[str], **attributes: str) -> None:
        self.animations.append(element('animation', list(steps), name=name, **attributes))

    def files(self) -> Files:
        yield (f'assets/source/sprites/{self.name}.svg',
               document(self.name, self.drawings, (0, 0, self.width, self.bottom), 1))
        yield f'assets/sprites/{self.name}.xml', XML + element(
            'animations', self.animations, image=f'{self.name}.png')


def step(cell: Cell, ticks: int, x: float = 0, y: float = 0, size: float = 1) -> str:
    """The picture's middle is at `x` and `y` from the feet."""
    scale = round(cell.detail / size, 2)
    return element('framerect', left=cell.left, top=cell.top, right=cell.left + cell.side,
                   bottom=cell.top + cell.side, scale=scale, delayNextFrame=ticks - 1,
                   pivotX=round(cell.side / 2 - x * scale), pivotY=round(cell.side / 2 - y * scale))


def star(random: Random, points: int, inner: float, outer: float) -> str:
    return through(polar(inner if i % 2 else outer * random.uniform(0.7, 1), i * 180 / points)
                   for i in range(2 * points)) + 'z'


def target(share: float) -> Art:
    """It fills from the middle, and is full as the shell lands."""
    edge = RADIUS - 3
    yield [disc(0, 0, edge, PINK, 0.14), disc(0, 0, edge * share, PINK, 0.3),
           ring(0, 0, edge * share, '#ffd0e6', 2, 0.9),
           ring(0, 0, edge, INK, 9), ring(0, 0, edge, PINK, 5.5), ring(0, 0, edge, '#fff', 1.4)]
    for turn in range(0, 360, 90):
        yield at(0, 0, inked(path('M-9-85H9L0-60z', '#fff'), 2), turn=turn)


def fireball(share: float) -> Art:
    """White, then flame, then smoke with embers in it, which opens from the middle."""
    random = Random(3)
    spread = 1 - (1 - share) ** 3
    puffs = [(polar(reach * (0.6 + 0.55 * spread), turn + random.uniform(-14, 14)),
              random.uniform(24, 36) * (1.1 - share ** 2) * (1 if reach > 40 else 1.1 - share))
             for reach, count in ((64, 11), (28, 5)) for turn in range(0, 360, 360 // count)]
    yield glow(0, 0, 138, '#ffb347', max(1 - 1.4 * share, 0))
    if share < 0.45:
        yield ring(0, 0, 84 + 110 * share, CREAM, 9 - 18 * share, 0.9 - share)
    if share < 0.25:
        yield path(star(random, 13, 62, 136), '#ffd75e')
    coats = (('#33243d', 1.08, 0), ('#6a4a5e', 0.92, 0), ('#e2452f', 0.98, 1.15),
             ('#ff9a2e', 0.82, 1.6), ('#ffe27a', 0.62, 2.2))
    yield faded(min(2.6 - 2.5 * share, 1), [
        disc(x * (1 - 0.07 * i), y * (1 - 0.07 * i) - 24 * share ** 2,
             radius * size * (1 - cooling * share), colour)
        for i, (colour, size, cooling) in enumerate(coats) if cooling * share < 1
        for (x, y), radius in puffs])
    if share < 0.2:
        yield path(star(random, 9, 44, 96 - 260 * share), '#fff')


def muzzle(share: float) -> Art:
    """A gun's flash and smoke. It is far off, so it has no outline."""
    random = Random(5)
    yield faded(0.8 * (1 - share), [
        disc(x, y - 10 * share, random.uniform(7, 11) + 6 * share, colour)
        for colour, reach in (('#7c84a8', 12), ('#d8ccd0', 8)) for turn in range(0, 360, 36)
        for x, y in [polar(reach + 16 * share ** 0.6, turn)]])
    if share < 0.3:
        size = 0.6 - 1.4 * share
        yield [glow(0, 0, 74, '#ffb347', size), path(star(random, 8, 18, 72 * size), '#ffc94d'),
               path(star(random, 8, 11, 42 * size), '#fff')]


def ball() -> Art:
    """Red hot at the rim, so that it shows against a black hull."""
    body = disc(0, 0, BALL_RADIUS)
    yield [glow(0, 0, 62, '#ff7a2e', 1), disc(0, 0, BALL_RADIUS + 4, '#ffb347'),
           disc(0, 0, BALL_RADIUS + 1.5, INK)]
    yield clipped(body, [disc(0, 0, BALL_RADIUS, '#d8432e'), disc(-3, -4, 41, '#2b2740'),
                         disc(-8, -10, 31, '#433f5e'), disc(-13, -16, 17, '#5d5b80')])
    yield [at(-19, -22, oval(0, 0, 9, 5, '#dfe3f5'), turn=-42),
           path('M-13 14-17-7-7 2 1-12 9 2 19-7 15 14z', PINK), rect(-13, 17, 28, 4, PINK, 2)]


def flight(cell: Cell, gun: tuple[int, int], size: float) -> Iterable[str]:
    """In perspective: slow and small while it is far, and then all at once. Its feet are
    at the gun, which is at `gun` from the ring."""
    depth = 6
    for i in range(FLIGHT_TICKS):
        share = (i + 1) / FLIGHT_TICKS
        nearness = 1 / (depth - (depth - 1) * share)
        way = (share * nearness + share ** 2) / 2
        yield step(cell, 1, -gun[0] * way,
                   -gun[1] * way - 110 * share * (1 - share), size * nearness)


def shell_sheet() -> Atlas:
    sheet = Atlas('shell', 2112)
    bursts = [sheet.add(fireball(i / 10), 280, 1.5) for i in range(10)]
    rings = [sheet.add(target((i + 1) / 11), 176) for i in range(11)]
    shot = sheet.add(ball(), 128, 2.75)
    flashes = [sheet.add(muzzle(i / 9), 150, 1.5) for i in range(9)]
    sheet.animate('burst', (step(cell, 3, y=-70) for cell in bursts), shape='none')
    sheet.animate('ring', (step(cell, 6, y=-70) for cell in rings), shape='none')
    sheet.animate('ball', flight(shot, (70, -160), 1.15), shape='none')
    sheet.animate('flash', (step(cell, 5) for cell in flashes), shape='none')
    return sheet


def emblem(y: float) -> Art:
    """The shell's ring, on what only a blast breaks."""
    return [disc(0, y, 11, INK), disc(0, y, 9.5, CREAM), ring(0, y, 6, PINK, 3),
            disc(0, y, 2, PINK)]


def spotter(rise: float, flag: float, is_calling: bool) -> Art:
    top = -22 - rise
    yield inked([at(-17, 6, [line('M0 0V-38', INK, 3),
                             path('M0-38-20-30 0-22z', PINK if is_calling else PLUM)], turn=flag),
                 rect(-4, top, 9, 30, BRASS), rect(-8, top - 9, 24, 15, BRASS, 6),
                 oval(17, top - 1.5, 7, 10.5, PINK if is_calling else CREAM)], 2)
    yield [oval(19, top - 1.5, 2.6, 4.6, INK), disc(18, top - 4, 1.2, '#fff')]
    yield inked([path('M-28 34V20Q-28-8 0-8T28 20V34z', downward('#c5cee0', STEEL, '#59627f')),
                 rect(-32, 31, 64, 9, PLUM, 3)])
    yield [line('M-21 10Q-18 0-8-2', '#fff', 2.5, 0.7), emblem(16),
           [disc(x, 35.5, 1.5, BRASS) for x in range(-24, 25, 12)]]


def magazine() -> Art:
    body = 'M-22 39Q-33 8-22-23H22Q33 8 22 39z'
    yield inked([line('M0-24Q2-34 11-33', INK, 4), rect(-6, -28, 12, 6, BRASS, 2),
                 path(body, across('#8c2430', '#e0483e', '#b02f36', '#6a1c2c'))])
    yield line('M-11-21Q-16 8-11 37M11-21Q16 8 11 37', '#5a1826', 1.2)
    yield inked([rect(-27, y, 54, 7, STEEL, 2) for y in (-17, 26)], 2)
    yield emblem(8)


def slung(sway: float) -> Art:
    """A magazine under a balloon, which leans by `sway` degrees."""
    yield at(0, -10, [line('M-20-12-13-42M20-12 13-42', CREAM, 1.5),
                      inked(oval(0, -52, 23, 16, CREAM), 2), oval(0, -52, 14, 15, '#e0483e'),
                      oval(0, -52, 5, 15, CREAM)], turn=sway)
    yield magazine()


def magazine_sheet() -> Atlas:
    sheet = standing_sheet('magazine', idle=[magazine()])
    box = element('collisionrect', left=68, top=128, right=180, bottom=244)
    steps = [step(sheet.add(at(0, 20, slung(sway)), 124), 30, y=-60) for sway in (-3, 3)]
    sheet.animate('slung', [*steps, box], canLoop='true')
    return sheet


def standing_sheet(name: str, **animations: list[Art]) -> Atlas:
    sheet = Atlas(name, 800)
    box = element('collisionrect', left=44, top=64, right=156, bottom=180)
    for animation, frames in animations.items():
        steps = [step(sheet.add(art, 100), 24 if animation == 'idle' else 6, y=-40)
                 for art in frames]
        sheet.animate(animation, [*steps, box], canLoop='true')
    return sheet


sheets = (shell_sheet(), magazine_sheet(),
          standing_sheet('spotter', idle=[spotter(0, -6, False), spotter(3, -12, False)],
                         warn=[spotter(14, 8, True), spotter(14, -18, True)]))
