"""The dynamo hall's current: arcs that run, arcs that stand on a fuse, and the live floor."""
import random

from ..output import CELL, Props, Sheet, Tiles
from ..svg import (INK, Art, across, blurred, disc, downward, glow, inked, line, polar, rect,
                   through)

PINK, PALE, COPPER, CHINA = '#ff4f9a', '#ffd0e6', '#d98a4a', '#f6f1dc'

surge = Sheet('surge', 1, tall=(56, 480), low=(44, 200))
spark = Sheet('spark_ball', roll=(34, 34))
fuse = Sheet('fuse', live=(28, 480))
tiles = Tiles('live_floor')
props = Props('current_props')


def lightning(d: str, width: float) -> Art:
    return [line(d, INK, width + 6, 0.55), line(d, PINK, width + 3.5), line(d, '#ffffff', width)]


def strand(dice: random.Random, x: float, height: int, sway: float) -> str:
    steps = height // 24
    return through((x + dice.uniform(-sway, sway) * (0 < i < steps), height * (i / steps - 0.5))
                   for i in range(steps + 1))


def running_arc(phase: float, height: int, half: int) -> Art:
    """Its glow and its arrows reach far ahead, to warn a robot that has it out of view."""
    dice, top = random.Random(round(phase * 100)), -height / 2
    yield rect(0, top, 270, height, across((0, PINK, 0.5), (0.5, PINK, 0.24), (1, PINK, 0)))
    yield rect(-120, top, 120, height, across((0, PINK, 0), (1, PINK, 0.5)))
    for y in range(round(top) + 40, height // 2, 80 if height > 200 else 60):
        for step in range(3):
            x = 50 + 66 * (step + phase)
            arrow, strength = f'M{x} {y - 10}l11 10l-11 10', 1.15 - x / 270
            yield [line(arrow, PINK, 7, strength), line(arrow, PALE, 2.5, strength)]
    yield blurred(7, 0, rect(-half, top, 2 * half, height, PINK, 0, 0.75))
    yield [line(strand(dice, -x, height, 9), PALE, 1.5, 1 - x / 110) for x in (50, 80)]
    yield [lightning(strand(dice, x * half, height, 11), width)
           for x, width in ((-0.6, 1.5), (0.6, 2.5), (0, 4.5))]
    for y in top, -top:
        yield [glow(0, y, 70, PINK, 1, 0.28), glow(0, y, 44, '#ffffff', 1, 0.36)]


@surge.moving(540, 520, 3, 67)
def tall(phase: float) -> Art:
    return running_arc(phase, 480, 28)


@surge.moving(540, 240, 3, 67)
def low(phase: float) -> Art:
    return running_arc(phase, 200, 22)


@spark.moving(88, 88, 4, 67)
def roll(phase: float) -> Art:
    dice = random.Random(round(phase * 100))
    yield glow(0, 0, 44, PINK, 0.9)
    for degrees in range(0, 360, 60):
        yield lightning(through(polar(radius, degrees + 60 * phase + dice.uniform(-18, 18))
                                for radius in (10, 18, 24, dice.uniform(26, 34))), 1.2)
    yield [inked(disc(0, 0, 15, PINK)), disc(0, 0, 11, PALE), disc(0, 0, 7, '#ffffff')]


@fuse.moving(72, 488, 3, 83)
def live(phase: float) -> Art:
    dice = random.Random(round(phase * 100))
    yield rect(-34, -240, 68, 480, across((0, PINK, 0), (0.5, PINK, 0.5), (1, PINK, 0)))
    yield [lightning(strand(dice, 0, 480, 13), width) for width in (1, 2.5)]
    for side in -1, 1:
        yield inked([rect(-half, side * y - 5, 2 * half, 10, CHINA, 5)
                     for y, half in ((236, 22), (226, 18), (216, 14))])
        yield inked(disc(0, side * 204, 9, COPPER))
    yield inked(rect(-19, -40, 38, 80, across('#8fd8d0', '#e9fffb', '#5aa8a8'), 8))
    yield lightning(strand(dice, 0, 72, 8), 1)
    yield inked([rect(-23, y, 46, 20, across('#f4b878', COPPER, '#8a4a28'), 4) for y in (-52, 32)])


@props.still(110, 240)
def lamp_cage() -> Art:
    """It goes over a talker, whom it wires to the ceiling."""
    yield [line('M0-132V-240', INK, 7), line('M0-132V-240', '#8a4a28', 3)]
    for x in -44, -24, 24, 44:
        bar = f'M{x}-12V-80Q{x}-118 0-122'
        yield [line(bar, INK, 6), line(bar, COPPER, 3)]
    metal = across('#f4b878', COPPER, '#8a4a28')
    yield inked([rect(-48, y, 96, 5, metal, 2) for y in (-88, -28)], 1.6)
    yield inked(rect(-51, -13, 102, 11, metal, 3))
    yield inked([rect(-half, y, 2 * half, 8, CHINA, 4)
                 for y, half in ((-128, 16), (-136, 13), (-144, 10))], 1.8)
    yield [inked([line('M-4-27v-5a4 4 0 0 1 8 0v5', CHINA, 2), rect(-7, -28, 14, 12, '#f0c050', 2)],
                 1.6), disc(0, -22, 2, INK)]


def live_floor() -> Art:
    yield rect(0, 4, CELL, 36, downward((0, PINK, 0), (1, PINK, 0.7)))
    yield lightning('M-10 17L-3 11L3 21L10 17L15 23L20 10L25 21L30 17L37 11L43 21L50 17', 1)
    for x in 10, 30:
        yield inked([rect(x - 7, 33, 14, 7, CHINA, 3), rect(x - 5.5, 27, 11, 6, CHINA, 3)], 1.6)
        yield [inked(disc(x, 20, 6, PINK), 1.8), disc(x, 20, 3, '#ffffff')]


tiles.add(live_floor(), 'spikes', style='live')

SETS = surge, spark, fuse, tiles, props
