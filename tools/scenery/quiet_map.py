"""World 4's page of the map: bergs above the storm, from sunrise to the first mill's stars.

campaign.json puts the markers on it, and the sails and creatures that come back with its cores.
"""
from random import Random

from .firstmill import brass, ice, mills
from .firstmill.moon_sky import NEAR as AMBER_LIT
from .output import Screen
from .quiet import landmarks
from .quiet.sky_parts import curtain
from .story.places import COLD, DAWN_ICE, NIGHT_ICE, WARM, berg_mill, clouds, first_mill, sky
from .svg import Art, at, disc, glow, line, path, through, wave

VIOLET_ICE = '#e0d0ff', '#9888e0', '#5850b0'


def heavens(rng: Random) -> Art:
    yield [sky(380, '#080c30', '#182468', '#285898'), at(-27, -10, ice.stars(rng, 854, 330, 190)),
           glow(0, 340, 260, '#ffc898', 1, 0.8), disc(14, 338, 24, '#fffce8'),
           curtain(4, (90, 170), (380, 130), 110, '#50f0b0', '#e060f0', 0.75),
           glow(546, 190, 100, '#ffa848', 0.7), disc(546, 190, 44, '#ffc878'),
           [disc(x, y, radius, '#f0a860') for x, y, radius in ((528, 172, 8), (568, 198, 10),
                                                               (558, 164, 4))]]


def ski_jump(rng: Random) -> Art:
    slope = 'M22 206C48 212 56 300 104 298Q134 296 152 272'
    return [at(92, 316, ice.berg(rng, 176, 84, DAWN_ICE, '#fff')),
            line('M24 210V310M44 232V310M64 274V310M142 286V310M24 232l20 26-20 26 20 24'
                 'M24 258H44L64 284 44 308M24 284H64', '#7c5868', 2),
            line(slope, '#7c5868', 8), at(0, -2, line(slope, '#fff', 5)),
            line('M24 204V182', '#544068', 1.6),
            path('M24 182l16 5-16 5z', '#ff7848'),
            [disc(158 + 7 * n, 264 - 8 * n + 0.6 * n * n, 1.5, '#fff', 1 - n / 9)
             for n in range(7)]]


def lights(rng: Random) -> Art:
    def current(phase: float, colour: str) -> Art:
        d = through((176 + 5 * n, 214 - 1.6 * n + 17 * wave(n / 21 + phase)) for n in range(32))
        return [line(d, colour, 11, 0.2), line(d, colour, 5, 0.6), line(d, '#fff', 1.2, 0.9)]

    beacon = next(each for each in landmarks.props.props if each.name == 'great_beacon')
    return [current(0.5, '#f070e0'), at(250, 256, ice.berg(rng, 124, 78, NIGHT_ICE, '#e0f8ff')),
            at(250, 250, beacon.draw(0), 0.33), current(0, '#50f8b0')]


def hoarfrost(rng: Random) -> Art:
    return at(396, 304, [
        glow(0, -44, 90, '#50e0e8', 0.55), ice.berg(rng, 156, 92, ice.TURQUOISE, '#e8fcff'),
        at(0, -8, mills.sealed(at(0, -6, mills.mill(COLD, 30), 0.38), 88, 106, ice.TURQUOISE,
                               '#38a8d0')),
        [at(x, -6, ice.cluster(rng, size, ice.AMETHYST, 5)) for x, size in ((-52, 44), (54, 34))]])


def standstill(rng: Random) -> Art:
    return at(540, 250, [
        at(0, -4, [mills.burst_mill(rng, AMBER_LIT, '#fff0b0'),
                   at(0, -mills.BURST_HUB, mills.sails(80, AMBER_LIT, torn=(1, 2)), turn=24)],
           0.44),
        ice.berg(rng, 124, 80, VIOLET_ICE, '#f8e0e0')])


def edge_of_space() -> Art:
    return [glow(420, 96, 80, '#8070f0', 0.6),
            at(420, 88, [brass.globe(22, ice.AMETHYST), brass.hoop(54, 10, -14, 2.6, DAWN_ICE)]),
            [[line(f'M{x} {y}l{size * 9} {-size * 4}', '#c0e8ff', size, 0.4),
              ice.glint(x, y, size * 3)]
             for x, y, size in ((478, 92, 2.4), (344, 78, 1.8), (504, 66, 1.4))]]


def picture() -> Art:
    rng = Random(21)
    sea = (('#f0e0e0', '#7890c8', '#4860a8'), ('#88a8e0', '#4858a8', '#303c84'),
           ('#6870b8', '#383c80', '#20245c'))
    return [heavens(rng), edge_of_space(), clouds(rng, 366, sea),
            at(70, 140, mills.mill(COLD), 0.3),
            at(70, 140, ice.berg(rng, 56, 40, DAWN_ICE, '#fff')),
            [[at(x, y, mills.mill(WARM), size),
              at(x, y, ice.berg(rng, 190, 130, NIGHT_ICE, '#e0f8ff'), size)]
             for x, y, size in ((640, 330, 0.28), (762, 316, 0.36))],
            at(312, 340, berg_mill(rng, COLD, NIGHT_ICE), 0.14),
            ski_jump(rng), lights(rng), hoarfrost(rng), standstill(rng),
            glow(696, 120, 130, '#ffc870', 0.5),
            at(690, 116, first_mill(WARM, NIGHT_ICE, brass.BRASS, '', has_sails=False), 0.4)]


screen = Screen('map_quiet', picture)
