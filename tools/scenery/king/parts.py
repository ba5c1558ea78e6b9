"""The King's parts. Most are those of king.svg, whose units they keep, at twice the size."""
from random import Random

from ..puppet import PuppetSheet
from ..svg import (INK, Art, at, clipped, disc, downward, element, glow, inked, line, masked,
                   mirrored, outward, oval, path, polar, rect, ring, text, through)

PINK, PALE_PINK, GOLD, STEEL = '#ff4f9a', '#ffd6ea', '#ffd23e', '#8d9bbd'

sheet = PuppetSheet('rotor_king', unit=2, includes='king.svg')


def use(id: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return at(x, y, inked(element('use', href=f'#{id}'), 2), scale, turn)


def star(points: int, inner: float, outer: float, turn: float = 0) -> str:
    return through(polar((outer, inner)[i % 2], turn + i * 180 / points)
                   for i in range(2 * points)) + 'z'


def crack(d: str) -> Art:
    return [at(0.7, 0.7, line(d, '#ffd9c0', 1.6)), line(d, INK, 1.4)]


def spark(reach: float, turn: float) -> Art:
    d = f'M{reach * 0.35} 0L{reach * 0.55}-4L{reach * 0.7} 3L{reach} -2'
    return at(0, 0, [line(d, PINK, 3.2), line(d, '#fff', 1.2)], turn=turn)


def torn(art: Art, holes: str) -> str:
    edge = masked(element('g', art, style='filter: brightness(10)'), line(holes, INK, 3.4))
    return masked([rect(-120, -60, 240, 240, '#fff'), path(holes, '#000')], [art, edge])


def laughing_head() -> Art:
    return [use('skull'), use('beard', 0, 3),
            line('M-8-5Q-3-11 2-5M9-5Q14-11 19-5', INK, 2.2),
            inked(path('M-3 8H15Q15 22 6 22T-3 8z', '#561c48'), 1.4), oval(6, 19, 4, 2, PINK),
            rect(-1, 9, 14, 3.4, '#fff'), use('whiskers', 0, -1)]


def heart(turn: float) -> Art:
    return [glow(0, 0, 34, '#ffe98a', 0.9), disc(0, 0, 18, '#ff9c2e'),
            path(star(8, 11, 19, turn), '#ffe98a'), use('gem', 0, 0.5, 1.08)]


def shutter() -> Art:
    blades = [at(0, 0, line('M4 0Q12-2 16-10', '#41476a', 1.3), turn=i * 45) for i in range(8)]
    return [inked(disc(0, 0, 19, downward('#c5d1e8', STEEL, '#5a6388')), 1.6), blades,
            line('M-14-8Q-10-15-2-16', '#eef4ff', 1.4), inked(disc(0, 0, 4.5, GOLD), 1.3)]


def engine(turn: float) -> Art:
    slits = ''.join(f'M{polar(27, turn + i * 25)[0]} 15.5L{polar(27, turn + i * 25 - 8)[0]} 23.5'
                    for i in range(7))
    return [use('engine', 0, 58), line(slits, '#ff9cc4', 2.2)]


def jet(lean: float, length: float) -> Art:
    d = f'M-15 0Q-15 7-10 13L-6 8L{lean} {length}L6 8L10 14Q15 7 15 0z'
    return [at(0, 0, path(d, colour), size)
            for colour, size in ((PINK, 1), ('#ffb8d6', 0.7), ('#fff', 0.42))]


def limb(length: float, width: float, colour: str, light: str) -> Art:
    return [line(f'M0 0V{length}', INK, width + 4), line(f'M0 0V{length}', colour, width),
            line(f'M{-width / 4} 2V{length - 2}', light, 1.6)]


def sign(colour: str, icon: Art) -> Art:
    return [glow(0, 0, 21, colour, 1), inked(disc(0, 0, 14.5, colour), 1.2),
            inked(disc(0, 0, 12.2, '#2a2450'), 0.8), inked(icon, 0.7)]


def dart_icon() -> Art:
    fin = path('M3-1Q-2-6.5-10-7.5Q-7-4-5.5-1z', '#3cc4f5')
    return [fin, at(0, 0, mirrored(fin), turn=180),
            path('M-8-2Q0-3.6 5-2.6L11.5 0L5 2.6Q0 3.6-8 2z', '#fff'),
            path('M5-2.6L11.5 0L5 2.6z', GOLD)]


def bomb_icon() -> Art:
    return [[rect(-half, y, 2 * half, 3, '#ff7a1f', 1.5)
             for half, y in ((4, -10.4), (6.4, -7), (9, -3.6))], rect(-1, -11, 2, 11, GOLD, 1),
            path('M-3.4 0L0 1.6L3.4 0L1.4 4h-2.8z', '#8fe04a'), disc(0, 6.8, 4, '#fff'),
            path('M-3.8 8H3.8Q3 10.8 0 10.8T-3.8 8z', '#ff9838')]


def dive_icon() -> Art:
    return [path('M-2.6-4H2.6V2H7L0 10.5L-7 2H-2.6z', '#fff'),
            oval(-5, -6.5, 5, 2.1, GOLD), oval(5, -6.5, 5, 2.1, GOLD), disc(0, -6.5, 1.9, GOLD)]


def throw_icon(turn: float) -> Art:
    blades = [[oval(5 * side, 0, 5.4, 2.4, '#fff'), oval(8.4 * side, 0, 2, 1.8, GOLD)]
              for side in (-1, 1)]
    return [ring(0, 0, 7.4, GOLD, 1.6), at(0, 0, [blades, disc(0, 0, 2, GOLD)], turn=turn)]


def chevrons(colour: str, shift: float) -> Art:
    return [[line(f'M{x + shift} -6l5 6l-5 6', INK, 4.4, fade),
             line(f'M{x + shift} -6l5 6l-5 6', colour, 2.4, fade)]
            for x, fade in ((-14, shift / 9), (-5, 1), (4, 1 - shift / 9))]


def orders(phase: float) -> Art:
    """What the crown sends out."""
    return [ring(0, 0, 14 + 26 * share, PALE_PINK, 2.4 - 1.6 * share, 0.9 - 0.8 * share)
            for share in (phase / 2, phase / 2 + 0.5)]


def ward(phase: int, is_live: bool) -> Art:
    """Lightning round all of him that hurts to touch, or the dashes that warn of it."""
    outline = 'M-42-12V-96Q-42-126 0-126T42-96V-12Q42 0 30 0H-30Q-42 0-42-12z'
    if not is_live:
        return element('g', [line(outline, INK, 4.4), line(outline, PALE_PINK, 2.2)],
                       stroke_dasharray='6 8', stroke_dashoffset=7 * phase)
    rng = Random(phase)
    half = [(14, -125), (28, -120), (38, -109), *((42, y) for y in range(-96, -8, 12)), (36, -1),
            (22, 0), (7, 0)]
    points = [(0, -126), *half, *((-x, y) for x, y in reversed(half))]
    jagged = through((x + rng.uniform(-4, 4), y + rng.uniform(-3, 3)) for x, y in points) + 'z'
    return [path(jagged, PINK, 0.2), line(jagged, PINK, 9, 0.35),
            [line(jagged, colour, width) for colour, width in ((PINK, 4.4), ('#fff', 1.8))]]


def add_cape() -> None:
    cape = use('cape-1', 0, 130)
    holes = ('M-62 30l9 3l3 10l-9-1l-5 6zM-80 62l22-6l-6 9l12 3l-14 6l-4 10z'
             'M-48 104l4-26l6 8l7-6l1 14z')
    rags = 'M-110 6L-58 12l8 14l5-10l8 22l6-14l10 24l12-14L40 30V130H-110z'
    sheet.part('cape', (-86, -9, 30, 103), cape)
    sheet.part('cape_damage1', (-86, -9, 30, 103), torn(cape, holes))
    sheet.part('cape_damage2', (-66, -9, 30, 52), torn(cape, rags))
    sheet.part('lost_cape', (0, 0, 1, 1), '')
    sheet.part('wrap', (-18, -4, 106, 88), use('wrap1', 46, 128))
    sheet.parts['lost_cape_damage2'] = sheet.parts['cape_damage1']._replace(
        name='lost_cape_damage2')
    sheet.part('clasp', (-20, -11, 20, 11), inked([
        [oval(x, abs(x) * -0.2 + 2, 3.4, 2.4, GOLD) for x in (-15, -10, 10, 15)],
        path(star(8, 6.6, 9), GOLD), disc(0, 0, 4.4, PINK)], 1.2))


def add_body() -> None:
    # Darker than in king.svg, so that pink shots and the robot show in front of him.
    cuirass = masked(element('g', use('cuirass', 0, 58), style='filter: brightness(10)'),
                     rect(-42, -75, 84, 70, '#3a0a30', opacity=0.5))
    torso = [use('collar', 0, 58), use('torso', 0, 58), cuirass, use('socket', 0, 58)]
    cracked = [torso, crack('M-34-48l7 5l-2 7l7 4M30-22l-7 3l-1 7')]
    wrecked = [cracked, inked(path('M20-58l9-3l6 8l-3 9l-8-1z', '#3a1430'), 1.2),
               use('flame', 28, -46, 0.6, 14), crack('M-20-14l6-3l3 5M-12-62l3 5l-3 4')]
    for name, art in ('torso', torso), ('torso_damage1', cracked), ('torso_damage2', wrecked):
        sheet.part(name, (-42, -109, 42, 15), art)
    sheet.part('engine', (-33, -3, 33, 44), *(engine(12 + turn) for turn in (0, 8, 17)), ticks=3)
    sheet.part('jet', (-17, -1, 17, 27), jet(-2, 19), jet(2, 25), jet(0, 22), ticks=3)
    sheet.part('heart', (-34, -34, 34, 34), heart(0))
    sheet.part('shutter', (-21, -21, 21, 21), shutter())
    sheet.part('ermine', (-33, -11, 33, 17), use('ermine', 0, 128))
    plate = use('pauldron', -42, 124)
    for name, flip, box in (('pauldron', text, (-21, -28, 23, 20)),
                            ('far_pauldron', mirrored, (-23, -28, 21, 20))):
        sheet.part(name, box, flip(plate))
        sheet.part(f'{name}_damage2', box, flip([plate, crack('M10-9l-4 7l4 6M6-2l-9-2l-3-6')]))
    sheet.part('rotor', (-26, -8, 26, 8), *(use(f'rotor{i}') for i in (1, 3, 5, 3)), ticks=2)
    sheet.part('arm', (-8, -8, 8, 34), limb(26, 9, '#626d96', '#b9c6e6'))
    sheet.part('forearm', (-10, -10, 10, 36), [
        limb(26, 12, '#962a60', '#e07aa8'), inked([rect(-8, 15, 16, 4, GOLD, 1.5),
                                                   disc(0, 0, 5.6, GOLD)], 1.5)])
    sheet.part('fist', (-13, -13, 13, 13), use('fist', scale=1.3))
    sheet.part('claw', (-18, -23, 21, 12), use('claw', scale=1.3))
    sheet.part('sceptre', (-16, -66, 16, 46), use('sceptre', 0, -54))
    sheet.part('crackle', (-26, -26, 26, 26), *([
        glow(0, 0, 25, PINK, 1), disc(0, 0, 9, outward('#fff', '#fff', PINK)),
        [spark(23, turn + i * 72) for i in range(5)]] for turn in (0, 25, 50)), ticks=3)
    sheet.part('ward', (-51, -134, 51, 8), *(ward(i, True) for i in range(3)), ticks=3)
    sheet.part('ward_omen', (-45, -129, 45, 3), *(ward(i, False) for i in range(2)), ticks=5)


def add_head() -> None:
    for name in 'proud', 'raging', 'grim', 'dazed', 'shocked':
        sheet.part(name, (-23, -25, 30, 35), use(f'head-{name}'))
    sheet.part('laughing', (-23, -25, 30, 37), laughing_head())
    sheet.part('crown', (-26, -29, 27, 5), use('crown'))
    sheet.part('orders', (-42, -42, 42, 12), *(
        clipped(path('M0 10L-60-14V-60H60V-14z', ''), orders(i / 4)) for i in range(4)), ticks=5)
    sheet.part('star', (-8, -8, 8, 8), inked(path(star(5, 2.8, 6, -90), '#fff'), 1.3))


def add_signs() -> None:
    for name, colour, icon in (('dart', '#6fdcff', mirrored(dart_icon())),
                               ('bomb', '#ffb14a', bomb_icon()),
                               ('dive', '#fff08a', dive_icon())):
        sheet.part(f'{name}_sign', (-21, -21, 21, 21), sign(colour, icon))
    sheet.part('throw_sign', (-21, -21, 21, 21),
               *(sign(GOLD, throw_icon(turn)) for turn in (15, 75, 135)), ticks=5)
    sheet.part('chevrons', (-17, -9, 21, 9), *(chevrons('#fff', shift) for shift in (0, 3, 6)))


sheet.part('portrait', (-15, -19, 15, 11),
           at(-2, -1, [use('head-proud'), use('crown', 0, -16)], 0.44))
add_cape()
add_body()
add_head()
add_signs()
