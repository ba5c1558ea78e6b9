"""World 1's page of the map. Its day runs from morning on the left to night on the right.

campaign.json puts the markers, the sails and heights_life.py's sprites on it.
"""
from random import Random

from .landscape import cloud, house, mountains, tree
from .output import Screen
from .parts import bunting, darker, lighter
from .svg import (Art, at, between, blurred, clipped, define, disc, element, glow, line, masked,
                  mix, oval, path, polar, rect, stops, through)

# At each x, the colour that the light pulls everything toward, and how far.
LIGHT = ((-27, '#fff4c0', 0.06), (300, '#fff0b0', 0.04), (450, '#ffae48', 0.36),
         (560, '#d8606c', 0.48), (660, '#483880', 0.68), (827, '#181c48', 0.84))
SUN = 566, 214
HORIZON = 228

FAR_HILLS = 'M-27 214Q30 196 84 212T190 200T300 196Q420 200 490 228Q520 244 530 300H-27z'
WEST = 'M-27 246Q40 226 110 238T200 232Q232 228 252 236L254 290Q262 330 306 346L330 490H-27z'
MILL_HILL = ('M278 234Q300 214 332 204Q384 184 424 204Q470 226 512 254Q560 286 626 288Q652 290 '
             '650 302Q600 322 540 336Q470 352 420 392L330 340Q286 318 276 288z')
MEADOW = 'M-27 300Q60 280 150 296Q230 308 290 336Q318 352 322 380Q340 430 420 490H-27z'
SHORE = 'M384 344Q420 322 470 326Q520 332 548 356Q590 392 680 412Q770 430 827 424V490H384z'
RIVER = ('M252 284H280Q288 312 340 326Q396 342 398 380Q404 430 520 490H380Q326 430 322 384Q318 '
         '350 290 332Q252 312 252 284z')


def lit(colour: str, x: float) -> str:
    for (left, one, a), (right, other, b) in zip(LIGHT, LIGHT[1:]):
        if x <= right:
            share = max(x - left, 0) / (right - left)
            return mix(mix(colour, one, a), mix(colour, other, b), share)
    return mix(colour, *LIGHT[-1][1:])


def along(*colours: tuple[float, str]) -> str:
    """From side to side of the whole picture, with a colour at each x."""
    marks = stops(tuple(((x + 27) / 854, colour, 1) for x, colour in colours))
    return f'url({define("linearGradient", marks, x1=-27, x2=827, gradientUnits="userSpaceOnUse")})'


def daylight(colour: str) -> str:
    return along(*((x, lit(colour, x)) for x, _, _ in LIGHT))


def land(shape: str, colour: str, top: float, depth: float, detail: Art = '') -> Art:
    shade = between(top, top + depth, (0, '#14505c', 0), (1, '#14405c', 0.5))
    return clipped(path(shape, ''), [path(shape, daylight(lighter(colour, 0.45))),
                                     at(0, 3, path(shape, daylight(colour))), detail,
                                     path(shape, shade)])


def sky(rng: Random) -> Art:
    yield rect(-27, -10, 854, 300, along((-27, '#2f8fe4'), (250, '#4a98e4'), (450, '#7a78cc'),
                                         (600, '#4c3c94'), (720, '#1e2058'), (827, '#10143c')))
    low = along((-27, '#d8f4fc'), (250, '#e4f4ec'), (430, '#ffe0a0'), (570, '#ffa860'),
                (670, '#b0508c'), (760, '#44347c'), (827, '#503060'))
    yield masked(rect(-27, -10, 854, 300, between(0, 215, '#000', '#555', '#fff')),
                 rect(-27, -10, 854, 300, low))
    for _ in range(110):
        x, y = 827 - abs(rng.gauss(0, 130)), rng.uniform(-10, 190)
        yield disc(x, y, rng.uniform(0.4, 1.1), '#fff', max(min((x - 540) / 200, 1 - y / 230), 0))
    rays = [path(through([(0, 0), polar(330, turn), polar(330, turn + 7)]), '#fff0c0')
            for turn in range(-176, 0, 17)]
    yield masked(glow(*SUN, 300, '#fff', 0.5), at(*SUN, rays))
    yield [glow(*SUN, 170, '#ffd878', 0.85, 0.7), glow(*SUN, 60, '#fff8d0', 1),
           disc(*SUN, 23, '#fffbe4'), glow(762, 98, 70, '#b8c8ff', 0.5),
           path('M758 80A19 19 0 1 0 780 106A17 17 0 0 1 758 80z', '#f4f4ff')]
    white = '#ffffff', '#eef6ff', '#b4d4f0'
    yield [cloud(rng, 30, 176, 220, white), cloud(rng, 240, 186, 190, white),
           cloud(rng, 140, 108, 84, white), cloud(rng, 300, 84, 62, white),
           cloud(rng, 452, 176, 70, ('#fff0c8', '#ffc8a8', '#d890b0')),
           cloud(rng, 640, 112, 88, ('#f8a8a0', '#9860a4', '#584490')),
           cloud(rng, 724, 222, 96, ('#9c84c8', '#5c4c98', '#3c3478'))]
    for x, y, width in (520, 186, 46), (606, 172, 58), (590, 200, 38), (660, 150, 40):
        yield [oval(x, y, width, 2.6, '#e07890', 0.6),
               oval(x, y + 1.4, width * 0.8, 1.2, '#ffdca0')]


def foundry() -> Art:
    yield glow(786, 222, 80, '#ff6030', 0.75, 0.7)
    yield blurred(3, 3, [line('M776 170Q770 150 792 134T826 112', '#281c40', 13, 0.7),
                         line('M802 182Q806 164 830 154', '#281c40', 11, 0.7)])
    yield path('M716 232 744 216H756V204L768 198V208H772L773 170H781L782 200H797L798 182H805L806 '
               '206 827 196V234z', '#201838')
    yield [rect(x, y, 3, 4, '#ffa040') for x, y in ((760, 212), (786, 208), (792, 208), (812, 214))]
    yield [path('M772 231V223Q777 216 782 223V231z', '#ff8030'), rect(773, 176, 8, 2, '#e05030')]


def sea(rng: Random) -> Art:
    yield rect(400, HORIZON, 427, 270, along((400, '#78b8d0'), (500, '#e8a890'), (570, '#f09878'),
                                             (660, '#70488c'), (827, '#282458')))
    yield rect(400, HORIZON, 427, 270, between(HORIZON, 400, (0, '#28408c', 0),
                                               (1, '#202c68', 0.9)))
    for x, colour, count, reach in (SUN[0], '#fff0b8', 40, 60), (778, '#ff8848', 14, 30), (
            740, '#b8c4ff', 60, 180):
        for _ in range(count):
            down = rng.uniform(1, reach)
            yield oval(x + rng.gauss(0, 9 + down * 0.3), HORIZON + down, rng.uniform(4, 13), 0.7,
                       colour, 0.9 - 0.7 * down / reach)


def tower(x: float, hub: float, size: float) -> Art:
    """A windmill without its sails, for those of the same `size`."""
    wall, roof = lit('#fff4dc', x - 60), lit('#e8603c', x - 60)
    return at(x, hub, [
        oval(6, 88, 34, 6, '#14405c', 0.25), path('M-22 88-12 6H12L22 88Q0 93-22 88z', wall),
        path('M4 6H12L22 88Q16 90 9 90z', darker(wall, 0.2)),
        path('M-15 8Q-14-14 0-16Q14-14 15 8z', roof),
        path('M0-16Q14-14 15 8H5z', darker(roof, 0.2)),
        line('M-25 58H25M-25 50H25M-25 50V58M-12 50V58M0 50V58M12 50V58M25 50V58', roof, 1.8),
        path('M-6 90V76Q0 68 6 76V90z', '#7c4c38'), rect(-3, 28, 6, 10, '#3c88a8', 3)], size)


def grove(rng: Random, left: float, right: float, y: float, slope: float, count: int, size: float,
          colour: str = '#2f9454', fruit: str = '') -> Art:
    spots = [(x, y + (x - left) * slope + rng.uniform(-0.5, 0.5) * size)
             for x in (left + (right - left) * (i + rng.random() * 0.6) / count
                       for i in range(count))]
    for x, foot in sorted(spots, key=lambda spot: spot[1]):
        own = size * rng.uniform(0.8, 1.2)
        yield [oval(x - own * 0.2, foot, own * 0.9, own * 0.2, '#14405c', 0.22),
               tree(x, foot, own, lit(colour, x), lit(mix(colour, '#e4f478', 0.45), x))]
        yield [disc(x + rng.uniform(-0.7, 0.7) * own, foot - rng.uniform(0.7, 1.5) * own, 1.3,
                    fruit)
               for _ in range(6 * bool(fruit))]


def fields(rng: Random, left: int, right: int, top: float, slope: float, rows: int) -> Art:
    def corner(column: int, row: int) -> tuple[float, float]:
        x = left + column * 44 - row * 13
        return x, top + row * (13 + row * 1.5) + (x - left) * slope + 3 * (column % 2)

    for row in range(rows):
        for column in range((right - left) // 44):
            quad = [corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                    corner(column, row + 1)]
            colour = rng.choice(('#f0d868', '#a8d858', '#58b050', '#c8e070', '#78c458'))
            yield [path(through(quad), daylight(colour), 0.75),
                   line(through(quad[:3]), daylight('#348c50'), 1.3, 0.7)]


def gorge(rng: Random) -> Art:
    yield path('M222 234Q236 214 266 214T306 222L300 300H232z',
               between(215, 300, '#b8a898', '#506880'))
    yield [grove(rng, 226, 252, 226, -0.3, 3, 6), grove(rng, 282, 300, 219, 0.2, 2, 6)]
    yield [path('M257 217Q266 214 274 217L278 292H254z', between(215, 290, '#78d0f4', '#f0fcff')),
           [line(f'M{x} {rng.uniform(220, 240)}v{rng.uniform(20, 44)}', '#fff', 1.2, 0.8)
            for x in range(258, 276, 4)]]


def cliffs() -> Art:
    west = 'M206 272Q236 274 254 262L256 292Q258 314 280 332Q236 322 214 300z'
    east = 'M277 238Q290 250 312 250L322 276 316 314Q284 308 276 288z'
    for shape, stone in (west, '#dcb488'), (east, '#b48c78'):
        strata = [line(f'M200 {y}q30 6 60-1t70 3', darker(stone, 0.3), 1.2, 0.5)
                  for y in range(256, 330, 9)]
        cracks = [path(f'M{x} 240l5 40-3 60h7l2-58-4-42z', darker(stone, 0.4), 0.25)
                  for x in range(212, 320, 19)]
        yield clipped(path(shape, ''), [path(shape, between(250, 330, stone, darker(stone, 0.3))),
                                        strata, cracks])
    yield [line('M206 272Q236 274 254 262M277 238Q290 250 312 250', '#58b050', 4),
           [disc(x, 292 + x % 3, 4 + x % 4, '#fff', 0.8) for x in range(254, 284, 5)],
           glow(267, 286, 26, '#fff', 0.6), line('M250 240Q265 250 281 238', '#8c5c3c', 1.8),
           line('M250 234Q265 244 281 232M250 233V241M281 231V239', '#8c5c3c', 0.8)]


def viaduct() -> Art:
    arches = ''.join(f'V{346}a8 8 0 0 1 16 0V{376 - abs(x - 350) / 4}h6'
                     for x in range(282, 420, 22))
    yield path(f'M274 330V356h8{arches}L444 330z', between(330, 378, '#f4dcb8', '#a88880'))
    yield [rect(270, 328, 178, 4, '#fff0d4', 1), rect(272, 332, 174, 1.5, '#8c6c68', 0, 0.5),
           path('M256 334V322Q266 310 276 322V334z', '#c8ac90'),
           path('M260 333V323Q266 315 272 323V333z', '#3c3048')]


def workshop() -> Art:
    return at(56, 262, [
        oval(4, 1, 44, 6, '#14405c', 0.25), rect(12, -54, 7, 20, '#b0604c'),
        rect(-30, -26, 58, 27, '#fff0d0'), rect(12, -26, 16, 27, '#e4c8a8'),
        path('M-36-24-26-46H24L34-24z', '#28a4b4'), path('M-26-46H24L26-41H-28z', '#68d0d4'),
        path('M-22-24-8-44 6-24z', '#fff0d0'), line('M-24-23-8-46 8-23', '#e8603c', 3),
        disc(-8, -31, 4, '#ffd23e'), path('M-18 1V-12Q-8-24 2-12V1z', '#8c5434'),
        line('M-8-18V1', '#5c3424'), rect(15, -18, 9, 9, '#ffd878', 1),
        bunting((30, -26), (74, -16), 6), line('M74-18V2', '#8c5c3c', 1.5)])


def anchorage() -> Art:
    iron, lamp = '#302858', '#ffd070'
    yield [line('M640 292H706M652 292v12M668 292v13M684 292v13M700 292v13', iron, 2.6),
           line('M664 292 672 206 680 292M666 270H678L668 250H676L670 230', iron, 1.6)]
    for x, y in (672, 204), (704, 286), (646, 284):
        yield [glow(x, y, 14, lamp, 0.8), disc(x, y, 1.8, '#fff4c8')]
    hull = between(-15, 15, '#b85890', '#70306c', '#e88060')
    yield at(628, 186, [
        path('M-30-4-48-18-46 0-48 16-30 5z', '#58285c'), oval(0, 0, 40, 15, hull),
        line('M-40 0H40M-14-14Q-20 0-14 14M14-14Q20 0 14 14', '#48204c', 0.8, 0.7),
        line('M-10 14V20M10 14V20M0-15V-21M40 2Q44 14 44 20', iron),
        line('M-16-21H16', '#f8d8d0', 1.4),
        path('M-16 19H18L12 27H-12z', iron), [disc(x, 23, 1.3, lamp) for x in (-7, 0, 7)]])
    for x, y in (578, 300), (596, 306), (562, 310), (640, 298):
        yield [glow(x, y - 3, 12, lamp, 0.35),
               house(x, y, lit('#fff0d0', x), lit('#c85040', x), lamp)]


def sky_island(rng: Random) -> Art:
    yield [path('M478 132H562Q556 148 542 152L530 172 520 158 508 164 498 148Q484 146 478 132z',
                between(130, 172, '#5c3c68', '#a85870')),
           path('M530 132H562Q556 148 542 152L530 172 533 150z', '#f09868', 0.6),
           path('M474 133Q486 120 520 121T566 133Q552 140 540 136Q520 142 504 137Q486 140 474 133z',
                between(120, 140, '#e0e888', '#78a860')), tower(548, 100, 0.3),
           cloud(rng, 484, 152, 44, ('#fff4dc', '#ffd0c0', '#d098c0')),
           cloud(rng, 560, 156, 34, ('#fff4dc', '#ffc0b0', '#c088b8'))]


def foreground(rng: Random) -> Art:
    shape = 'M-27 392Q60 372 150 420T330 470Q480 480 600 462T827 440V490H-27z'
    yield land(shape, '#2c9058', 380, 110)
    yield [grove(rng, -24, 40, 410, 0.3, 3, 30, '#1f7850'),
           grove(rng, 760, 830, 462, -0.1, 3, 26, '#1f7850')]


def picture() -> Art:
    rng = Random(18)
    peaks = '#90b4e8', '#6488cc', '#b8dce4'
    yield [sky(rng), at(-20, 0, mountains(rng, 520, 226, 78, peaks, '#fff')),
           foundry(), sea(rng), land(FAR_HILLS, '#8ccc98', 196, 200),
           grove(rng, -20, 80, 214, 0, 9, 5, '#58ac88'),
           grove(rng, 190, 250, 204, 0, 6, 5, '#58ac88'),
           tower(112, 190, 0.3), tower(178, 178, 0.34), tower(296, 174, 0.3), gorge(rng),
           rect(300, 320, 130, 170, daylight('#3c9058')),
           land(MILL_HILL, '#78c850', 200, 190, fields(rng, 380, 620, 222, 0.3, 4)),
           tower(398, 124, 0.9), tower(456, 204, 0.3), tower(540, 256, 0.28),
           grove(rng, 296, 336, 228, -0.3, 4, 7), grove(rng, 330, 420, 272, 0.2, 8, 9),
           grove(rng, 436, 540, 298, 0.1, 7, 8, '#d88830'),
           land(WEST, '#80d058', 230, 170, fields(rng, 110, 250, 240, -0.03, 3)),
           land(SHORE, '#58b050', 326, 150),
           path(RIVER, between(284, 490, '#b8ecfc', '#48b0e4', '#2870b8')), cliffs(),
           [oval(x + rng.uniform(-12, 12), y, 8, 0.8, '#fff', 0.5)
            for x, y in ((300, 322), (352, 384), (366, 396), (370, 416), (396, 440), (420, 462))],
           land(MEADOW, '#68c450', 286, 190), viaduct(),
           grove(rng, 436, 520, 340, 0.15, 6, 10), workshop(), anchorage(), sky_island(rng),
           [house(x, y, '#fff4dc', '#e8603c', '#3c88a8')
            for x, y in ((140, 240), (156, 244), (200, 238), (372, 244))],
           grove(rng, 150, 215, 298, 0.25, 3, 11, fruit='#ff6850'),
           grove(rng, 160, 250, 336, 0.12, 4, 13, fruit='#ff6850'),
           grove(rng, -24, 70, 336, 0.1, 4, 14, fruit='#ffc840'), foreground(rng)]
    yield element('g', [glow(x, y, 5, '#e0ff90', 0.8) for x, y in (
        (rng.uniform(600, 827), rng.uniform(410, 480)) for _ in range(22))])


screen = Screen('map_heights', picture)
