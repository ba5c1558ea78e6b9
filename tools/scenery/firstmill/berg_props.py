"""What grows in the berg, and what it has swallowed."""
from random import Random

from ..output import Props
from ..parts import cog, lantern
from ..svg import Art, at, clipped, faded, glow, line, mix, path, polar, rect
from .berg_tiles import DEEP
from .ice import (AMETHYST, SNOW, TURQUOISE, Faces, cluster, crystal, drift, glint, hazed, polygon)
from .mills import Paint, hazy, mill, sail, sails, sealed

props = Props('berg_props')
FROZEN = Paint('#98b8e8', '#5868b0', '#3c4490', '#4058a0', '#b8ecf8')
POST = '#282468'


def growth(seed: int, size: int, faces: Faces, count: int) -> Art:
    return [glow(0, -size * 0.35, size * 0.75, faces[1], 0.5),
            cluster(Random(seed), size, faces, count), drift(size, size * 0.12),
            glint(-size * 0.06, -size * 0.76, 3 + size / 20)]


@props.still(120, 90)
def turquoise_cluster() -> Art:
    return growth(1, 78, TURQUOISE, 7)


@props.still(110, 80)
def amethyst_cluster() -> Art:
    return growth(2, 70, AMETHYST, 5)


@props.still(48, 36)
def turquoise_sprig() -> Art:
    return growth(3, 30, TURQUOISE, 3)


@props.still(48, 36)
def amethyst_sprig() -> Art:
    return growth(4, 30, AMETHYST, 3)


@props.still(80, 16)
def snowdrift() -> Art:
    return [at(-8, 0, drift(62, 14)), at(18, 0, drift(42, 8))]


@props.still(70, 100)
def frozen_lamp() -> Art:
    return [line('M-16 0V-78q0-14 12-14t10 12', POST, 3.5), lantern(6, -66, 29, strength=0.8),
            line('M-15-87q8-10 18-3', SNOW, 3), at(-16, 0, drift(34, 8))]


@props.still(60, 100)
def hanging_lamp() -> Art:
    return [line('M0-100V-40', POST, 1.5), lantern(0, -30, 29, strength=0.8)]


@props.still(90, 110)
def fallen_sail() -> Art:
    return [at(-26, 4, sail(112, FROZEN, True), turn=-72), at(-14, 0, drift(60, 14))]


@props.still(80, 50)
def snowed_cog() -> Art:
    return [at(0, -12, cog(35, 12, 5, '#a88c70', POST), turn=10), drift(80, 12),
            line('M-17-37q16-12 33-1', SNOW, 4)]


@props.still(200, 220)
def sealed_mill() -> Art:
    return [sealed(at(0, -4, mill(FROZEN, 24), 0.8, -6), 180, 216, TURQUOISE, '#38a8d0'),
            at(-62, 0, cluster(Random(5), 48, AMETHYST, 3)),
            at(66, 0, cluster(Random(6), 38, TURQUOISE, 3)), drift(190, 14)]


@props.still(440, 440)
def great_sealed_mill() -> Art:
    """The landmark: the oldest mill, with six sails and its lamps still lit."""
    yield [at(x, 0, crystal(wide, tall, AMETHYST), turn=turn) for x, wide, tall, turn in (
        (-110, 70, 250, -17), (112, 64, 215, 20), (-140, 44, 120, -32))]
    yield sealed(at(0, -6, mill(FROZEN, 14, 6), 1.68), 380, 436, TURQUOISE, '#38a0d0')
    yield [at(x, 0, cluster(Random(x), size, faces, 5)) for x, size, faces in (
        (-120, 104, TURQUOISE), (135, 92, AMETHYST), (70, 52, TURQUOISE))]
    yield [at(-90, 0, drift(230, 20)), at(100, 0, drift(220, 15))]


def geode(seed: int, radius: int, faces: Faces) -> Art:
    """Dim, so that it is not taken for a way in."""
    rng = Random(seed)
    rim = [polar(radius * rng.uniform(0.85, 1), turn) for turn in range(0, 360, 40)]
    dim = hazed(faces, DEEP, 0.45)
    return [polygon(rim, mix(dim[2], DEEP, 0.4)), clipped(polygon(rim, ''), [
        at(0, 0, glow(0, 0, radius * 0.8, faces[1], 0.8)),
        [at(*polar(radius, turn), crystal(radius * 0.36, radius * rng.uniform(0.5, 0.8), dim),
            turn=turn - 90) for turn in range(0, 360, 30)]]), glint(0, 0, 5, faces[0])]


@props.still(80, 80)
def turquoise_geode() -> Art:
    return at(0, -40, geode(1, 39, TURQUOISE))


@props.still(60, 60)
def amethyst_geode() -> Art:
    return at(0, -30, geode(2, 29, AMETHYST))


@props.still(150, 150)
def buried_sails() -> Art:
    return [glow(0, -75, 75, '#3878d8', 0.6),
            at(0, -75, sails(64, hazy(FROZEN, '#283c90', 0.7), 4, (1,)), turn=28)]


@props.still(130, 70)
def vein() -> Art:
    d = 'M-60-14-32-26-14-22 8-42 34-40 60-60M-14-22-2-8M8-42 2-60'
    return [line(d, '#3868d8', 7, 0.2), line(d, '#48a0e8', 1.4, 0.75), glint(8, -42, 5, '#a8fff0')]


@props.still(44, 44)
def buried_crystal() -> Art:
    return at(-12, -9, crystal(14, 38, hazed(AMETHYST, DEEP, 0.62)), turn=40)


@props.still(160, 320)
def light_shaft() -> Art:
    return [faded(0.07, path(f'M{40 - wide}-320h{wide * 2}L{wide * 2 - 20} 0H{-20 - wide * 2}z',
                             '#d8fff8')) for wide in (8, 18, 28)]


@props.still(220, 170)
def front_crystals() -> Art:
    return [cluster(Random(9), 164, ('#4c48b0', '#201c60', '#141040')), rect(-60, -4, 120, 4, DEEP)]


@props.still(400, 330)
def thawed_mill() -> Art:
    """The great mill without its ice or its sails."""
    warm = Paint('#ffe0b8', '#c08878', '#7c5880', '#4a2438', SNOW)
    yield [glow(0, -150, 150, '#ffd890', 0.5), at(0, -6, mill(warm), 1.68)]
    yield [at(x, 0, crystal(wide, tall, TURQUOISE), turn=turn) for x, wide, tall, turn in (
        (-112, 44, 110, -28), (-80, 30, 56, -10), (104, 40, 90, 32), (76, 24, 44, 12))]
    yield [at(-80, 0, drift(230, 20)), at(90, 0, drift(210, 15))]
