"""The backdrop `hull`: the engine room, the mess decks and the magazine, with the sky behind."""
from random import Random

from ..foundry.shop_parts import (arch, bricks, chain, dial, lit, pipe, rim_lit, rivets, rounded,
                                  shaded, steam, truss, washed, wheel)
from ..foundry.stack import VIEW, Layer, Stack, repeated, travel
from ..output import Layers, Sheet
from ..parts import bunting
from ..svg import (Art, across, at, clipped, disc, downward, glow, line, mix, path, polar, rect,
                   reused, wave)
from .ship_parts import (ball, boiler, bomb, both_sides, crown, cylinder, hammock, keg, keg_end,
                         lantern, mess_table, porthole, pyramid, sagging)

layers = Layers('hull')
sheet = Sheet('backdrop_hull', detail=1)
ROWS = 260
FAR_WIDTH, FAR_HEIGHT = 900, 360
MID_WIDTH, MID_HEIGHT = 1080, 540
FAR_PARALLAX = 0.24, 0.3
MID_PARALLAX = 0.48, 0.55
AMBER = '#ffc878'
SCARLET = '#f08058'
FIRE = '#f09038'


def receding_frames(timber: str, light: str) -> Art:
    """A gallery that runs away from us, in a bay that is 300 by 360."""
    for i in range(7):
        size = 0.76 ** i
        tone = mix(timber, light, 0.1 + i * 0.115)
        yield at(0, 215, [
            path(arch(0, -190, 270, 125), tone),
            path('M-135 125-103 95H103L135 125z', lit(tone, 0.06)),
            line(arch(0, -190, 270, 125), shaded(tone, 0.16), 13),
            line('M0-186v34', shaded(tone), 2),
            at(0, -134, lantern(shaded(tone), lit(light, 0.2), 56, 0.4), 1.1)], size)


def bulkheads(timber: str, haze: str, shadow: str) -> Art:
    """The posts and beams that part a far layer into bays. They meet those of the next copy."""
    yield [[rect(x - 13, 0, 26, FAR_HEIGHT, rounded(timber)),
            at(x, 0, both_sides(path('M12 12H62Q20 22 12 76z', timber))),
            [rect(x - 15, y, 30, 6, shaded(timber, 0.14), 2) for y in (84, 300)]]
           for x in range(0, FAR_WIDTH + 1, 300)]
    yield [[rect(0, y, FAR_WIDTH, 18, timber), rect(0, y + 16, FAR_WIDTH, 2, shaded(timber, 0.12)),
            [rect(x, y + 5, 9, 8, lit(timber, 0.06)) for x in range(10, FAR_WIDTH, 30)]]
           for y in (0, FAR_HEIGHT - 18)]
    yield [rect(0, 0, FAR_WIDTH, FAR_HEIGHT, haze, 0, 0.16),
           rect(0, 0, FAR_WIDTH, FAR_HEIGHT,
                downward((0, shadow, 0.42), (0.3, shadow, 0.08), (0.75, shadow, 0),
                         (1, shadow, 0.42))),
           [rect(x - 90, 0, 180, FAR_HEIGHT,
                 across((0, shadow, 0), (0.5, shadow, 0.36), (1, shadow, 0)))
            for x in range(0, FAR_WIDTH + 1, 300)]]


def far_wall(colour: str, size: tuple[int, int]) -> Art:
    return [rect(0, 0, FAR_WIDTH, FAR_HEIGHT, colour),
            bricks(Random(3), (0, 0, FAR_WIDTH, FAR_HEIGHT), size,
                   (lit(colour, 0.04), shaded(colour, 0.07)), 0.75)]


@layers.add(FAR_WIDTH, FAR_HEIGHT, wraps=False)
def mess_decks() -> Art:
    """Blue with dusk, so that lanterns and the brass wheel stand out."""
    wood, cloth = '#4c4884', '#a09cc8'
    yield [far_wall('#5c5c9c', (75, 10)), at(450, 0, receding_frames('#50508c', '#f0d0b0'))]
    yield [glow(x, y, 150, '#e0c0d0', 0.36, 0.7) for x in (150, 750) for y in (90, 260)]
    yield [porthole(x, y, 19, '#8884b8', '#f8c888') for x, y in ((95, 80), (205, 80), (750, 250))]
    yield [at(150, 176, mess_table(wood, cloth), 1.1), at(50, 176, keg(wood, cloth)),
           at(250, 176, keg(wood, cloth)), at(100, 196, hammock(140, cloth, wood, '#886098')),
           at(200, 236, hammock(150, '#6c88b0', wood)),
           [at(x, 342, keg(wood, cloth)) for x in (50, 82, 240)],
           at(695, 50, hammock(140, '#6c88b0', wood)),
           at(805, 84, hammock(140, cloth, wood, '#886098')),
           at(750, 342, mess_table(wood, cloth), 1.1),
           at(650, 342, [keg_end(x, y, 12, wood, cloth) for x, y in pyramid(2, 12)]),
           line('M836 342 856 186M860 342 880 186' + ''.join(
               f'M{836 + n * 2} {342 - n * 15.6}h24' for n in range(1, 10)), wood, 3)]
    yield [[rect(x, 176, 300, 11, wood), rect(x, 176, 300, 2, lit(wood, 0.12))] for x in (0, 600)]
    yield [[line(f'M{x} {y - 40}v26', wood), at(x, y, lantern(wood, '#ffe0a0', 50), 0.7)]
           for x, y in ((150, 58), (790, 56), (215, 226), (690, 226))]
    yield bulkheads('#444078', '#6464a8', '#201c50')


@layers.add(FAR_WIDTH, FAR_HEIGHT, wraps=False)
def magazine() -> Art:
    wood, hoop, iron = '#984c40', '#c07450', '#60283c'
    yield [far_wall('#94403c', (36, 18)), at(150, 0, receding_frames('#8c3c3c', '#ffb070'))]
    barrel = reused(keg_end(0, 0, 17, wood, hoop))
    vault = path(arch(450, 34, 250, 342), '#702c38')
    yield [vault, clipped(vault, [at(x + row % 2 * 17, 325 - row * 30, barrel) for row in range(7)
                                  for x in range(322 + max(row - 3, 0) * 34, 590 - row * 8, 34)]),
           line(arch(450, 34, 250, 350), wood, 7), glow(450, 90, 190, AMBER, 0.5),
           porthole(450, 88, 24, hoop, '#ffd890'), line('M450 70v36M432 88h36', hoop, 2.5)]
    yield [glow(750, 190, 180, AMBER, 0.42),
           [[rect(600, y - 46, 300, 5, iron),
             [at(x, y, reused(bomb(iron, hoop))) for x in range(650, 860, 40)]]
            for y in (110, 220)],
           [at(x, 342, [ball(*place, 9, iron) for place in pyramid(4, 9)])
            for x in (670, 750, 830)]]
    yield bulkheads('#7c3038', '#984840', '#401c38')


@layers.add(FAR_WIDTH, FAR_HEIGHT, wraps=False)
def boilers() -> Art:
    """Pale and cool, so that the brass floors and the crew stand out."""
    iron, brass = '#587888', '#88a4a4'
    yield [far_wall('#6c949c', (60, 40)), at(750, 0, receding_frames('#5c8490', '#f0e0b0'))]
    for x in 150, 450:
        yield [glow(x, 250, 190, '#ffc080', 0.7),
               [pipe(f'M{x + side * 84} 0V110q0 50 {-side * 50} 70', 14, brass,
                     [(x + side * 84, 70, 90)]) for side in (-1, 1)],
               [pipe(f'M{x + side * 112} 0V360', 7, iron) for side in (-1, 1)],
               path(f'M{x - 26} 0V110l-34 70h120l-34-70V0z', rounded(iron)),
               [rect(x - 29, y, 58, 6, rounded(brass), 2) for y in (44, 104)],
               rect(x - 76, 290, 152, 60, shaded(iron)), at(x, 246, boiler(iron, brass, FIRE), 1.5),
               dial(x, 78, 15, brass, '#c8d4c4', x)]
    yield bulkheads('#547888', '#7c9ca0', '#284060')


def post(x: float, colour: str, band: str) -> Art:
    return [rect(x - 19, -4, 38, MID_HEIGHT + 8, rounded(colour)),
            [[rect(x - 22, y, 44, 12, rounded(band), 2),
              rivets([(x + side, y + 6) for side in (-12, 0, 12)], band)] for y in (170, 420)]]


def hazed(art: Art, haze: str, light: str) -> Art:
    return washed(rim_lit(art, light, 0.4, (2, 0)),
                  rect(-100, -10, MID_WIDTH + 200, MID_HEIGHT + 20, haze, 0, 0.22))


@layers.add(MID_WIDTH, MID_HEIGHT)
def hammocks() -> Art:
    oak, rope, cloth = '#34305c', '#34305c', '#9890c0'
    span = 'M100 190Q120 36 330 30Q540 36 560 190'
    yield hazed([line(span, oak, 22), line(span, lit(oak, 0.06), 5),
                 disc(330, 26, 22, oak), crown(330, 27, 24, '#8078b0'),
                 bunting((560, 120), (1180, 150), 60, colours=('#5878a8', '#9890c0', '#806098')),
                 line(sagging((100, 430), (560, 400), 40) + sagging((560, 330), (1180, 300), 16),
                      rope, 2.5),
                 at(730, 352, hammock(170, '#5878a8', rope, '#806098'), 1.25),
                 at(1010, 340, hammock(170, cloth, rope), 1.25),
                 line('M210 44V250M450 44V250', rope, 2),
                 at(330, 250, hammock(170, cloth, rope, '#806098'), 1.4),
                 post(100, oak, '#504c88'), post(560, oak, '#504c88')], '#585898', '#e0c0d0')


@layers.add(MID_WIDTH, MID_HEIGHT)
def hoists() -> Art:
    iron, copper = '#582438', '#b06044'
    load = [keg_end(x, y, 17, '#884038', copper) for x, y in pyramid(3, 17)]
    yield hazed([truss((160, 0), (160, MID_HEIGHT), 54, iron), chain(235, 0, MID_HEIGHT, iron, 15),
                 [[line(f'M190 {y - 50}h45', iron, 5), at(235, y, bomb(iron, copper), 1.4)]
                  for y in (130, 400)],
                 post(700, iron, copper), line('M700 60H880L700 190', iron, 11),
                 at(880, 66, wheel(20, 5, copper)), chain(896, 70, 190, iron),
                 at(896, 320, [load, line('M0-130-56-8Q0 14 56-8zM0-130-20 2M0-130 20 2'
                                          'M-42-40Q0-22 42-40', iron, 2.5)]),
                 line(sagging((190, 250), (700, 300), 60), iron, 3)], '#94403c', SCARLET)


@layers.add(MID_WIDTH, MID_HEIGHT)
def engines() -> Art:
    iron, brass = '#40607c', '#9c8070'
    yield hazed([[pipe(f'M{x}-20V560', width, colour, [(x, y, 90) for y in (60, 240, 420)])
                  for x, width, colour in ((90, 30, brass), (130, 14, iron), (900, 22, brass))],
                 pipe('M90 110H200q30 0 30 30t30 30H300', 18, brass, [(170, 110, 0)]),
                 line('M318-9V549M422-9V549', iron, 13),
                 line('M318 470 422 540M422 470 318 540M318 0 422 70M422 0 318 70', iron, 6),
                 at(370, 240, cylinder(140, 130, '#486c80', brass)), crown(370, 146, 34, brass),
                 rect(300, 410, 140, 30, rounded(iron), 6),
                 truss((760, 0), (760, MID_HEIGHT), 45, iron),
                 at(900, 330, wheel(30, 5, '#8c4430')), dial(90, 330, 26, iron, '#b8c0b0')],
                '#648894', AMBER)


@sheet.moving(130, 150, 8, 240)
def swinging_lantern(phase: float) -> Art:
    return at(0, -74, [line('M0 0V64', '#34305c', 2),
                       at(0, 88, lantern('#34305c', '#ffd890', 42, 0.5), 1.3)],
              turn=5 * wave(phase))


@sheet.moving(130, 230, 8, 90)
def crank(phase: float) -> Art:
    x, y = polar(38, 360 * phase)
    head = y - 45
    return [at(0, 52, wheel(60, 4, '#4c6c80', '#8c8070'), turn=360 * phase),
            line(f'M0-115V{head}', '#9cacac', 8), line(f'M0 {head}L{x} {y + 52}', '#8c8878', 11),
            rect(-44, head - 7, 88, 14, '#887868', 4), disc(x, y + 52, 9, '#a09880')]


@sheet.moving(190, 190, 4, 90)
def gear(phase: float) -> Art:
    return at(0, 0, [[at(0, 0, path('M78-14 93-8V8L78 14z', '#807c78'), turn=turn)
                      for turn in range(0, 360, 30)], wheel(82, 12, '#807c78', '#4c6c80')],
              turn=30 * phase)


@sheet.moving(70, 110, 6, 130)
def leak(phase: float) -> Art:
    return steam(0, 52, 105, phase, '#f0f0e0', 0.4)


def copies(image: str, height: int, parallax: tuple[float, float], rows: tuple[int, int],
           **more: object) -> list[Layer]:
    """Enough of them to fill the view while its top is between these rows."""
    top, bottom = (-travel(ROWS - row, parallax[1]) for row in rows)
    return repeated(f'hull/{image}.png', parallax, bottom + VIEW + 10 - height, top - 10, height,
                    **more)


def zone(name: str, rows: tuple[int, int], far: str, near: str,
         *sprites: tuple[str, int, int]) -> list[Layer]:
    """It fades with the map's layer of that name, and shows the next zone."""
    placed = [{'sheet': sheet.name, 'animation': animation, 'x': x, 'y': y}
              for animation, x, y in sprites]
    return [*copies(far, FAR_HEIGHT, FAR_PARALLAX, rows, fade=name),
            *copies(near, MID_HEIGHT, MID_PARALLAX, rows, fade=name,
                    **({'sprites': placed} if placed else {}))]


def cloud_sea(image: str, y: int, parallax: float, drift: int, below: str) -> Layer:
    return {'image': f'storm_edge/{image}.png', 'y': y, 'parallax': (parallax, 0), 'drift': drift,
            'below': below}


stack = Stack('hull', {'light': '#fff8f0', 'pit': '#1c1218'}, [
    {'image': 'storm_edge/last_light.png'},
    cloud_sea('far_sea', 300, 0.04, -5, '#cc9878'),
    cloud_sea('middle_sea', 335, 0.12, -16, '#848470'),
    cloud_sea('near_sea', 385, 0.3, -46, '#486460'),
    *zone('Magazine', (140, 236), 'magazine', 'hoists'),
    *zone('Mess decks', (66, 168), 'mess_decks', 'hammocks',
          ('swinging_lantern', 330, 120), ('swinging_lantern', 860, 266)),
    *zone('Engine room', (4, 92), 'boilers', 'engines',
          ('crank', 370, 355), ('gear', 760, 150), ('leak', 925, 186))])
