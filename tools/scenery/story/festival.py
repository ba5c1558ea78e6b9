"""The reward for every core: the whole cast, under the four worlds."""
from random import Random

from .. import storm_map
from ..firstmill import ice
from ..foundry import map_page as foundry
from ..governor.poses import GLAD
from ..landscape import cloud, windmill
from ..output import Card
from ..quiet.sky_parts import curtain
from ..svg import Art, at, clipped, glow, line, mirrored, oval, polar, rect, reused, through
from .borrowed import frame, part
from .cards import FIDGET, GONE
from .cast import LEAPING, core, crown, friend, governor, king, pip_in_hat, sheep, tock
from .places import NIGHT_ICE, WARM, berg_mill, hill, home_mill, sky

CORES = 90
# The Commodore's sheet repaints his hull with a style, which is not borrowed.
EMERALD = ('#f75f92', '#5fe394'), ('#93246b', '#075c42'), ('#5c1650', '#064032')


def worlds(rng: Random) -> Art:
    """From left to right: the Heights, the Foundry, the King's fleet and the Long Quiet."""
    yield [curtain(2, (470, 130), (850, 90), 110, '#50f0b0', '#c060f0', 0.65),
           [at(x, y, berg_mill(rng, WARM, NIGHT_ICE), size, turn)
            for x, y, size, turn in ((756, 166, 0.38, 4), (690, 118, 0.16, -8))],
           cloud(rng, 590, 226, 190, storm_map.STORM),
           at(492, 72, [storm_map.gasbag(), storm_map.hull()], 0.36),
           storm_map.boat(690, 240, 0.6, '#38a08c')]
    yield [glow(240, 220, 130, '#ff9040', 0.8), at(-130, 78, [
               foundry.lift_shaft(), foundry.press_house(),
               foundry.chimney()], 0.5),
           hill('M-30 232Q110 226 240 240T520 262T830 250', 220, '#58588c', '#384068', '#c888a0'),
           windmill(770, 256, 1.1, '#ffe0b0'),
           glow(66, 170, 110, '#ffd070', 0.6), at(66, 250, home_mill(30), 0.56)]


def garlands() -> Art:
    """Every core, in six swags."""
    swags = (((0, 4), (400, 2), 30), ((400, 2), (800, 4), 30), ((0, 50), (330, 0), 40),
             ((470, 0), (800, 50), 40), ((0, 398), (400, 452), 18), ((400, 452), (800, 398), 18))
    count = CORES // len(swags)
    for (left, high), (right, low), sag in swags:
        points = [(left + (right - left) * t, high + (low - high) * t + 4 * sag * t * (1 - t))
                  for t in (n / count / 2 for n in range(2 * count + 1))]
        yield [line(through(points), '#d8b890', 1), [at(x, y + 7, reused(core()), 0.62)
                                                     for x, y in points[1::2]]]


def firework(x: float, y: float, radius: float, colour: str) -> Art:
    return at(x, y, [glow(0, 0, radius * 1.4, colour, 0.35), line(''.join(
        through([polar(radius * near, turn), polar(radius * far, turn)])
        for turn in range(0, 360, 24) for near, far in ((0.35, 0.75), (0.95, 1))), colour, 1.6)])


def guests() -> Art:
    host = governor(GLAD, arms=72, blur=0, needle=190, hat=GONE, monocle=0)
    yield at(400, 156, clipped(rect(-300, -200, 600, 416, ''), host), 0.66)
    yield [at(132, 346, frame('stoker', 'idle'), 0.52), at(590, 332, mirrored(king()), 0.42),
           at(722, 354, mirrored(part('commodore', 'laughing', EMERALD)), 0.54),
           at(232, 350, frame('foreman', 'idle'), 0.62),
           at(48, 362, frame('weathercock', 'crow'), 0.56),
           at(150, 132, frame('owl', 'fly'), 0.3, -8), at(496, 112, frame('moth', 'fly'), 0.55, 14)]
    yield [at(x, y, flip(friend(colour)), size, turn) for x, y, size, turn, colour, flip in (
        (256, 182, 0.62, -12, FIDGET, list), (544, 182, 0.62, 12, '#ff78c0', mirrored),
        (300, 110, 0.5, -8, '#ffe818', list), (104, 372, 0.6, 0, '#c060ff', list),
        (774, 368, 0.6, 6, '#48a8ff', mirrored), (774, 246, 0.45, 8, '#ff3848', mirrored))]
    yield [at(188, 390, frame('terrier', 'pant'), 0.8), at(540, 388, frame('skater', 'pose'), 0.9),
           at(650, 370, mirrored(sheep()), 0.8), oval(344, 386, 44, 5, '#102820', 0.35),
           at(340, 384, tock(legs=LEAPING, cannon=205, hand=(26, -48),
                             worn=at(2, 1, crown(), 0.62)),
              1.85),
           at(470, 346, mirrored(pip_in_hat()), 1.25, 8)]


def ending_cores() -> Art:
    rng = Random(90)
    yield [sky(270, '#141850', '#403888', '#d07898'), ice.stars(rng, 800, 200, 110),
           firework(70, 104, 24, '#ff8fc0'), firework(590, 88, 24, '#ffe070'),
           glow(400, 170, 210, '#ffd890', 0.75), worlds(rng),
           hill('M-30 316Q400 270 830 316', 290, '#68a050', '#14303c', '#c0c868'),
           glow(400, 340, 330, '#ffd070', 0.45, 0.25)]
    yield [guests(), garlands()]


card = Card(ending_cores)
