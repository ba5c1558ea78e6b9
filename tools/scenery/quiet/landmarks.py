"""A great prop for each level: the mill that the frost overtook, a beacon, and an armillary."""
from collections.abc import Callable
from random import Random

from ..output import Prop, Props, Still
from ..svg import (Art, across, at, disc, downward, element, glow, line, mirrored, path, polar,
                   rect, ring, through)
from .berg_props import NEAR, drift, lantern
from .parts import BRASS, FLAME, glint, icicles, sails, shard, tower

props = Props('floes_landmarks')
GLASS = NEAR._replace(lit='#d0e8ff', shade='#78a0e8', deep='#5070c8', haze='#e8f0ff')
DARK_BRASS = '#8c6040'
# So that each fits in the view above a robot that stands at its foot.
SCALE = 0.75


def landmark(width: int, height: int) -> Callable[[Still], None]:
    def add(draw: Still) -> None:
        props.props.append(Prop(draw.__name__, lambda _: at(0, 0, draw(), SCALE),
                                round(width * SCALE), round(height * SCALE), 1, 0))

    return add


def ice_spires(rng: Random, spires: tuple[tuple[int, int, int, int], ...]) -> Art:
    """Each by its place, half its width, its lean and its height."""
    return [shard(x, half, (x + lean, -tall), GLASS, (0, -tall), rng)
            for x, half, lean, tall in spires]


@landmark(460, 440)
def great_mill() -> Art:
    """Six sails, and the wave of ice that stopped them."""
    rng = Random(4)
    return [ice_spires(rng, ((-130, 60, 50, 190), (-176, 40, 26, 110), (110, 44, 30, 120))),
            at(0, 0, tower(rng, NEAR), 2.5), at(0, -246, sails(rng, 180, 12, NEAR, 6)),
            ice_spires(rng, ((-84, 44, 44, 116), (66, 30, 16, 62), (160, 28, 20, 54))),
            at(-120, 0, drift(104, 20)), at(90, 0, drift(130, 16))]


@landmark(420, 420)
def great_beacon() -> Art:
    """A mill that was made a lighthouse, and still burns."""
    rng, wood = Random(9), NEAR.wood
    beam = path('M0-9 210-44V44L0 9z', across((0, FLAME, 0.6), (1, FLAME, 0)))
    room = [beam, mirrored(beam), glow(0, 0, 84, FLAME, 0.8),
            rect(-24, -24, 48, 50, downward('#ffe8a0', '#f8a848')), glow(0, 0, 26, '#ffffff', 1),
            line('M-24-24V26M-9-24V26M9-24V26M24-24V26M-38 14H38M-38 14V28M38 14V28', wood, 2.2),
            rect(-42, 26, 84, 8, wood, 2), at(0, 34, icicles(rng, -42, 42, 26, NEAR.lit)),
            path('M-32-22Q-24-48 0-54Q24-48 32-22z', DARK_BRASS), line('M0-54v-14', wood, 2.4),
            path('M-30-30Q-20-52 0-56Q20-52 30-30q-10-1-14-7-9 6-16-1-8 7-14 1-6 7-16 7z',
                 NEAR.snow),
            glint(0, -70, 8, FLAME)]
    yield [ice_spires(rng, ((-84, 44, -14, 120), (92, 40, 20, 92))),
           element('g', tower(rng, NEAR), transform='scale(2.3 3)'), at(0, -326, room)]
    for side in -1, 1:
        yield line(f'M{side * 40} -292Q{side * 80} -90 {side * 186} -6', wood, 1.2)
        yield [at(side * (40 * (1 - t) ** 2 + 160 * t * (1 - t) + 186 * t * t),
                  -292 * (1 - t) ** 2 - 180 * t * (1 - t) - 6 * t * t, lantern(), 0.7)
               for t in (0.2, 0.42, 0.68)]
    yield [at(-90, 0, drift(110, 18)), at(100, 0, drift(100, 14))]


def hoop(radius: int, flat: float, turn: int, half: int) -> Art:
    """The far half if `half` is 1, or the near one if 0."""
    d = f'M{-radius} 0A{radius} {radius * flat} 0 0 {half} {radius} 0'
    return at(0, 0, [line(d, '#503850', 9), line(d, DARK_BRASS if half else BRASS, 6),
                     at(0, -2, line(d, '#fff0c8', 1.2)) * (not half)], turn=turn)


@landmark(380, 420)
def great_armillary() -> Art:
    """The first millers' model of the sky, with a captive star."""
    rng = Random(2)
    hoops = (150, 0.3, -24), (126, 0.42, 62), (92, 0.34, 14)
    scale = ''.join(through([polar(163, turn), polar(171 if turn % 30 else 175, turn)])
                    for turn in range(0, 360, 6))
    sphere = [glow(0, 0, 150, '#8890ff', 0.4), ring(0, 0, 168, '#503850', 20),
              ring(0, 0, 168, DARK_BRASS, 16), line(scale, '#f0c878', 1.4),
              line('M-122-128A177 177 0 0 1 104-143', NEAR.snow, 6),
              [hoop(*each, 1) for each in hoops], line('M-66-146 66 146', DARK_BRASS, 4),
              glow(0, 0, 76, FLAME, 0.9), disc(0, 0, 20, '#fff4d0'), glint(0, 0, 46, '#fff4d0'),
              [hoop(*each, 0) for each in hoops],
              [at(*polar(176, turn), icicles(rng, -9, 9, 30, NEAR.lit))
               for turn in (28, 40, 52, 124, 138, 150)]]
    return [path('M-74 0Q-20-14-16-62H16Q20-14 74 0z', '#503850'),
            path('M8 0 6-62H16Q20-14 74 0z', DARK_BRASS), at(0, -232, sphere),
            ice_spires(rng, ((-74, 28, -12, 60), (84, 24, 14, 44))), drift(140, 14)]
