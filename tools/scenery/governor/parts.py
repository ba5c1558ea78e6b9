"""The Governor's parts. He always faces left, so his gauge is drawn mirrored."""
from ..puppet import PuppetSheet
from ..svg import (INK, Art, at, clipped, disc, downward, glow, inked, line, mirrored, outward,
                   oval, path, polar, rect, ring, through, wave)
from .metal import (BRASS, COAT, DARK_BRASS, FROST, GOLD, IVORY, PALE_BRASS, PALE_PINK, PINK,
                    cast_brass, enamel, rimmed, rivet, spike, turned_brass)

sheet = PuppetSheet('governor')


def both(art: Art) -> Art:
    return [art, mirrored(art)]


def crack(d: str) -> Art:
    return [line(d, '#ff8a3c', 5), line(d, '#fff0a0', 2)]


def skull() -> Art:
    """A boiler's dome round an enamel face. The origin is between his eyes."""
    ear = inked([rect(58, -14, 20, 30, cast_brass(), 5), rect(74, -8, 9, 18, DARK_BRASS, 3)])
    return [both(ear),
            inked(path('M-66 14Q-70-50 0-50T66 14Q62 56 0 56T-66 14z', turned_brass()), 3),
            inked(path('M-54 12Q-57-37 0-37T54 12Q50 48 0 48T-54 12z',
                       downward('#a8845c', '#dcbc8c', '#dcbc8c', '#b8946a')), 2),
            [rivet(polar(61, a)[0], polar(44, a)[1] - 1) for a in range(-165, 0, 25)]]


def whisker() -> Art:
    """Frost has grown on his cheeks."""
    d = 'M4-22Q30-20 38 2L46 30L33 20L33 50L21 32L14 60L6 34L-4 44L-8 20Q-20 8-8-2Q2-8 4-22z'
    return [inked(path(d, downward('#b0d8f4', '#7ab0e0', '#4c78c0'))),
            line('M14-6Q26 6 29 26M8 6L13 36M-2 10L0 24', '#3f64a8', 2)]


def moustache() -> Art:
    half = path('M0-6Q14-14 28-4Q40 4 50-8Q54 14 30 16Q10 16 0 5z', downward('#b0d8f4', '#6ca0d8'))
    return [inked(both(half), 2.2), both(line('M8 0Q22 10 40 7', '#3f64a8', 1.8)),
            inked(path('M-6-26H6L12-6Q12 3 0 3T-12-6z', downward('#ffc27a', '#d9622b')), 2.2),
            oval(-3, -8, 3, 4, '#fff', 0.7)]


def eye(lid: float, pupil: float) -> Art:
    """`lid` is how far it is shut."""
    ball = oval(0, 0, 14, 14, '#fff')
    y = -14 + 28 * lid
    return [ball, clipped(ball, [disc(0, 3, pupil + 2.5, '#2fb4c8'), disc(0, 3, pupil, INK),
                                 disc(-2, 1, 1.6, '#fff'), rect(-15, -15, 30, y + 15, '#9a6438'),
                                 line(f'M-15 {y}H15', INK, 2.6)]), ring(0, 0, 14, INK, 2.2)]


def eyes(one: Art) -> Art:
    return [at(x, 0, one) for x in (-24, 24)]


def spiral() -> Art:
    return [inked(disc(0, 0, 14, '#fff'), 2.2),
            line(through(polar(i * 0.36, i * 25) for i in range(32)), INK, 2)]


def monocle() -> Art:
    return [disc(0, 0, 18, FROST, 0.25), ring(0, 0, 18, INK, 7), ring(0, 0, 18, GOLD, 3.6),
            line('M-10-6Q-7-11-2-12', '#fff', 2.2)]


def brow() -> Art:
    return inked(path('M-20 4Q-16-8 2-7L12-12L11-6L24-9L18 0L23 4Q4 1-20 4z', '#a0ccf0'), 2.2)


def hat() -> Art:
    """The origin is under its brim."""
    return inked([path('M-44-8L-50-46Q0-54 50-46L44-8z', enamel()),
                  path('M-44-8L-46-22Q0-27 46-22L44-8z', turned_brass()),
                  path('M-72-12Q-60-2 0-9Q60-2 72-12Q76 6 0 5Q-76 6-72-12z', enamel()),
                  disc(0, -24, 12, '#c8283c'), rect(-7, -26.5, 14, 5, '#fff', 1)], 2.4)


def vane(turn: float) -> Art:
    """The first mill's little rotor, which he keeps under his hat."""
    reach = 22 + 32 * abs(wave(turn))
    blade = [oval(reach / 2 + 3, -24, reach / 2, 8, downward('#fff', GOLD, '#e8951e'))]
    return [glow(0, -22, 62, '#fff2a0', 0.9, 0.6),
            inked([rect(-5, -22, 10, 26, cast_brass()), both(blade), disc(0, -24, 8, GOLD)], 2.2),
            disc(-2, -26, 2.5, '#fff')]


def cage() -> Art:
    bars = ''.join(f'M{x} 0Q{x} -46 0-46' for x in (-58, -30, 30, 58))
    return [rimmed(bars + 'M0 0V-46', '#8d9bbd', 3.5),
            [at(x, y, spike(0, 16, x / 2)) for x, y in ((-44, -34), (0, -46), (44, -34))]]


def coat() -> Art:
    """The great weight on his spindle. The origin is the gauge's."""
    body = 'M-34-76Q-44-52-70-30Q-96-4-88 28Q-78 62 0 62T88 28Q96-4 70-30Q44-52 34-76z'
    return [inked(path(body, enamel()), 3),
            clipped(path(body, ''), [inked(path('M-100 30Q0 54 100 30V44Q0 68-100 44z',
                                                turned_brass()), 2),
                                     line('M-60-26Q-78-6-76 16', '#8fe0dc', 4, 0.6)]),
            [rivet(x, 49 - x * x / 830) for x in range(-72, 73, 18)],
            [inked(disc(x, -24 - x * x / 58, 5, GOLD), 1.6) for x in range(-48, 49, 12)],
            inked([disc(0, 0, 47, cast_brass()),
                   disc(0, 0, 39, outward('#fff', IVORY, '#e6cfae'))]),
            mirrored(dial())]


def dial() -> Art:
    def arc(start: int, end: int, colour: str) -> str:
        return line(through(polar(31, a - 90) for a in range(start, end + 1, 5)), colour, 8)

    return [arc(-120, -45, '#58b8e8'), arc(-40, 35, '#f2b632'), arc(40, 120, '#e0303c'),
            [at(0, 0, line('M0-25V-36', INK, 1.8), turn=a) for a in range(-120, 121, 30)],
            ring(0, 24, 5.5, INK, 2.4)]


def shoulders() -> Art:
    pad = [[rimmed(f'M{x} 6V{22 + x % 3 * 2}', GOLD, 3) for x in range(46, 86, 8)],
           inked(path('M30-10Q72-18 86 8H36z', cast_brass()))]
    return [both(pad), inked([rect(-46, -14, 92, 28, turned_brass(), 8),
                              disc(0, 4, 15, cast_brass())], 2.6)]


def bevel(turn: float) -> Art:
    cuts = ''.join(f'M{polar(60, a)[0]} -8L{polar(76, a)[0]} 14'
                   for a in (turn + i * 15 for i in range(12)))
    return [inked(path('M-62-10H62L80 16H-80z', turned_brass())), line(cuts, DARK_BRASS, 3.4),
            inked(rect(-30, -26, 60, 17, turned_brass(), 5))]


def spindle() -> Art:
    return [inked(rect(-17, 0, 34, 190, turned_brass())),
            line(''.join(f'M-15 {y}l30 8' for y in range(6, 180, 14)), DARK_BRASS, 2.4, 0.7)]


def steam(age: float) -> Art:
    return [disc(10 + 52 * share, -20 * share * share, 5 + 12 * share, '#fff', 0.95 - 0.75 * share)
            for share in ((age + i) / 4 for i in range(4))]


def arm() -> Art:
    return [rimmed('M0 0V200', BRASS, 9), line('M-2 4V196', PALE_BRASS, 2.4),
            inked(disc(0, 230, 40, outward(PALE_BRASS, BRASS, DARK_BRASS)), 3),
            line('M-26 216Q-20 202-6 199', '#fff', 5, 0.8)]


def blur() -> Art:
    """His arms, too fast to see."""
    return [oval(0, 0, 120, 17, GOLD, 0.3),
            [line(f'M-116 {y / 3}Q0 {y * 2} 116 {y / 3}', colour, 2, 0.8)
             for y, colour in ((-12, '#fff'), (4, GOLD), (14, '#fff'))]]


def add_head() -> None:
    sheet.part('skull', (-86, -54, 86, 60), skull())
    sheet.part('flush', (-56, -38, 56, 50), oval(0, 6, 54, 42, outward(
        (0, '#ff3c3c', 0.65), (0.7, '#ff3c3c', 0.45), (1, '#ff3c3c', 0))))
    for name, flip, left, right in ('whisker', list, -18, 50), ('far_whisker', mirrored, -50, 18):
        sheet.part(name, (left, -26, right, 64), flip(whisker()))
    sheet.part('moustache', (-56, -30, 56, 20), moustache())
    sheet.part('brow', (-24, -16, 28, 8), brow())
    sheet.part('far_brow', (-28, -16, 24, 8), mirrored(brow()))
    sheet.part('monocle', (-23, -23, 23, 23), monocle())
    for name, art in (('stern', eye(0.5, 4.5)), ('glaring', eye(0.25, 3)), ('staring', eye(0, 2)),
                      ('shut', eye(0.93, 4)), ('dizzy', spiral()),
                      ('glad', line('M-12 5Q0-13 12 5', INK, 4))):
        sheet.part(name, (-41, -17, 41, 17), eyes(art))
    sheet.part('frown', (-18, -6, 18, 10), line('M-14 6Q0-4 14 6', INK, 3.4))
    sheet.part('grille', (-22, -12, 22, 24), [
        inked(rect(-19, -9, 38, 30, '#561c48', 13)), glow(0, 8, 16, PINK, 1),
        line('M-9-6V18M0-6V19M9-6V18', PALE_PINK, 2)])
    sheet.part('grin', (-26, -10, 26, 24), [
        inked(path('M-23-7H23Q20 21 0 21T-23-7z', '#561c48')), oval(0, 14, 10, 5, '#ff8a7a')])
    sheet.part('hat', (-77, -54, 77, 9), hat())
    sheet.part('spikes', (-54, -26, 54, 8),
               [at(x, abs(x) / 12, spike(0, 20, x / 4)) for x in range(-40, 41, 20)])
    sheet.part('vane', (-63, -60, 63, 16), *(vane(turn) for turn in (0.25, 0.12, 0.03, 0.12)))
    sheet.part('cage', (-64, -66, 64, 6), cage())
    sheet.part('arrow', (-16, -16, 16, 18),
               inked(path('M-6-13H6V0H13L0 15L-13 0H-6z', downward('#fff', GOLD)), 2.2))
    for name, flip, left, right in ('steam', list, 0, 82), ('far_steam', mirrored, -82, 0):
        sheet.part(name, (left, -40, right, 12), *(flip(steam(i / 3)) for i in range(3)))


def add_body() -> None:
    box = -96, -80, 96, 66
    cracked = [coat(), crack('M-84 6l14 4l-2 12l12 4M60-36l-4 14l12 8')]
    sheet.part('coat', box, coat())
    sheet.part('coat_damage1', box, cracked)
    sheet.part('coat_damage2', box, [cracked, crack('M88 14l-16 2l-4-12l-12 2M-46-52l2 16l-14 8'),
                                     line('M8-38L2-14L16-6M2-14L-18-20', INK, 1.4)])
    for name, degrees in ('needle', -105), ('needle_damage1', -5), ('needle_damage2', 85):
        sheet.part(name, (-38, -38, 38, 38), mirrored(inked([
            at(0, 0, path('M-4 8L0-35L4 8z', '#c8283c'), turn=degrees), disc(0, 0, 6, COAT)], 1.6)))
    sheet.part('shoulders', (-90, -18, 90, 32), shoulders())
    sheet.part('bevel', (-84, -29, 84, 19), *(bevel(turn) for turn in (2, 7, 12)), ticks=3)
    sheet.part('spindle', (-20, -2, 20, 192), spindle())
    sheet.part('arm', (-43, -8, 43, 273), arm())
    sheet.part('blur', (-121, -20, 121, 22), blur())


def portrait() -> Art:
    return at(0, 7, [skull(), at(48, 18, whisker()), at(-48, 18, mirrored(whisker())),
                     at(0, -4, eyes(eye(0.5, 4.5))), at(24, -4, monocle()), at(0, 24, moustache()),
                     at(26, -24, brow(), turn=-12), at(-26, -24, mirrored(brow()), turn=12),
                     at(0, -42, hat())], 0.34)


sheet.part('portrait', (-30, -28, 30, 32), portrait())
add_head()
add_body()
