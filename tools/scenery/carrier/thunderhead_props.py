"""The props of the dressing `thunderhead`: what the King hung in the storm, and what it took."""
from random import Random

from ..landscape import Tones
from ..output import Props
from ..parts import IRON, darker, lantern, lighter, sail
from ..svg import Art, at, disc, faded, glow, line, oval, path, rect, ring
from .cloud_tiles import DARK, VIOLET
from .rigging import CROWN, ROPE, bow, envelope, fork, kite, kite_tail, soft_cloud

props = Props('thunderhead_props')
COPPER = '#c07850'
# Paler than the spikes' green, which alone hurts.
SPARK = '#c8e0ff'
WISP = '#9880d0', '#7058b0', '#584098'


@props.still(64, 80)
def hung_lantern() -> Art:
    return [line('M0-80V-42', IRON, 1.5), lantern(0, -32, 32)]


def puffs(seed: int, width: int, size: float, tones: Tones) -> Art:
    return soft_cloud(Random(seed), [
        (x * size, 0, size * (1 - abs(x) * size / width * 1.3))
        for n in range(-4, 5) for x in [n * (width / size - 1) / 8]], tones)


@props.still(150, 44)
def wisp() -> Art:
    return faded(0.7, puffs(1, 140, 30, WISP))


@props.still(90, 30)
def small_wisp() -> Art:
    return faded(0.7, puffs(2, 84, 20, WISP))


@props.moving(150, 170, 4, 130)
def copper_kite(phase: float) -> Art:
    return [line('M20 0Q26-70 8-128', darker(COPPER), 1),
            at(16, -110, kite_tail(84, phase, COPPER)),
            at(6, -134, [kite(1, COPPER, darker(COPPER)), disc(0, -24, 2.4, SPARK)], turn=-22)]


@props.still(50, 100)
def collector() -> Art:
    return [glow(0, -76, 24, SPARK, 0.5), line('M0 0V-70', darker(COPPER), 3),
            [oval(0, y, 9, 2.6, '#8880b0') for y in (-16, -23, -30)], oval(0, -58, 14, 3, COPPER),
            disc(0, -76, 8, COPPER), disc(-2, -78, 3, lighter(COPPER, 0.6))]


@props.still(56, 100)
def storm_jar() -> Art:
    return [line('M0-100V-48', darker(COPPER), 1.2), glow(0, -28, 28, SPARK, 0.5),
            rect(-10, -42, 20, 30, '#7888c8', 6), line('M1-40-4-29 4-27-1-14', '#ffffff', 1.4),
            rect(-7, -48, 14, 7, COPPER, 2), rect(-11, -18, 22, 8, COPPER, 3)]


@props.still(130, 60)
def inner_cloud() -> Art:
    return at(0, -30, puffs(3, 120, 22, ('#342458', '#261c48', DARK)))


@props.still(130, 100)
def inner_lightning() -> Art:
    d = fork(Random(4), (-10, -92), (8, -20), 8, 2)
    return [glow(0, -50, 62, VIOLET, 0.5, 0.78), line(d, VIOLET, 4, 0.4), line(d, '#a890e8', 1.1),
            at(0, -26, puffs(5, 110, 18, ('#584090', '#281c4c', DARK)))]


@props.still(110, 60)
def swallowed_sail() -> Art:
    return at(-48, -22, sail(100, True, '#403060', '#30244c'), turn=-18)


@props.still(260, 300)
def lightning_kite() -> Art:
    """The greatest of them, with a cell of copper at each end."""
    cell = [path('M-50-22 0-40 50-22V22L0 40-50 22z', darker(COPPER, 0.35)),
            path('M-50-22 0-6V40L-50 22z', COPPER),
            path('M50-22 0-6V40L50 22z', darker(COPPER, 0.15)),
            line('M-50-22 0-6 50-22M0-6V40', lighter(COPPER), 1.6)]
    return [line('M-60 0Q-10-60 0-170', COPPER, 1.6), at(10, -180, [
        glow(0, -86, 34, SPARK, 0.6), path('M0-60 112 10 0 24-112 10z', darker(COPPER, 0.45)),
        line('M0-60 112 10 0 24-112 10zM-56-25-50 17M56-25 50 17', COPPER, 2),
        line('M0-84V96M-38-30V60M38-30V60', darker(COPPER), 2.5), at(0, -28, cell, 0.8),
        at(0, 56, cell, 0.8), disc(0, -86, 7, SPARK),
        at(-20, -18, path(CROWN, lighter(COPPER, 0.5)))],
        turn=12)]


@props.still(260, 220)
def lost_tender() -> Art:
    return [at(-10, -160, envelope(96, 30, '#685888', '#584070'), turn=14),
            line('M-60-152-50-20M0-130 6-50M54-122q10 30-6 44', darker(ROPE, 0.5), 1),
            at(30, -60, bow(70, '#383060', '#684868', '#806078'), turn=-24),
            path('M-76 0-62-14-56-6-44-30-26-34 34-62 44 0z', '#383060'), puffs(6, 220, 32, WISP)]


@props.still(180, 240)
def storm_bell() -> Art:
    return [line('M0-240V-170M0-170-44-130M0-170 44-130', darker(COPPER), 2),
            glow(0, -86, 86, SPARK, 0.25), ring(0, -86, 62, darker(COPPER, 0.2), 5),
            [at(0, -86, [line('M0 62V76', COPPER, 2), disc(0, 78, 4, COPPER)], turn=turn)
             for turn in range(-120, 121, 40)], line('M0-148v24', COPPER, 4), disc(0, -54, 7, IRON),
            path('M-36-58Q-24-70-24-98a24 26 0 0 1 48 0Q24-70 36-58z', COPPER),
            path('M10-58V-122q14 8 14 24Q24-70 36-58z', darker(COPPER, 0.25)),
            at(-5, -88, path(CROWN, lighter(COPPER)))]


@props.still(340, 90)
def front_cloud() -> Art:
    return puffs(7, 300, 58, ('#382860', '#140e28', '#100a20'))
