"""What the Governor swings and drops, and the sails that he has held still."""
from ..puppet import Piece, PuppetSheet
from ..svg import (INK, Art, at, clipped, disc, downward, glow, inked, line, outward, oval, path,
                   polar, rect, ring)
from .metal import (BRASS, DARK_BRASS, GOLD, IVORY, PALE_BRASS, PALE_PINK, PINK, cast_brass,
                    rimmed, rivet, spike, teeth, turned_brass)

sheet = PuppetSheet('governor_works')

# A ball's feet are this far under its middle.
HALF = 34
BALL_BOX, BALL = (-56, -90, 56, 22), (-HALF, -2 * HALF, HALF, 0)


def sphere(dark: str, middle: str, light: str) -> Art:
    shape = disc(0, 0, 38, dark)
    return [shape, clipped(shape, [disc(-5, -6, 36, middle), glow(-13, -15, 30, light, 1),
                                   line('M-40 2Q0 18 40 2', dark, 11),
                                   line('M-28 28Q0 42 30 24', light, 3, 0.5)]),
            [rivet(x, 10 - x * x / 200) for x in range(-28, 29, 14)], ring(0, 0, 38, INK, 3),
            line('M-26-14Q-21-26-8-29', '#fff', 4, 0.9)]


def buttoned() -> Art:
    """With a helmet's gold button, for a dive."""
    return [[spike(35, 17, turn) for turn in (-90, -130, 90, 130, 180)],
            sphere(DARK_BRASS, BRASS, PALE_BRASS), glow(0, -38, 17, '#fff2a0', 1),
            inked([rect(-24, -38, 48, 9, IVORY, 4), path('M-18-38Q-18-49 0-49T18-38z', GOLD)], 2.2)]


def spiked() -> Art:
    return [[spike(35, 17, turn) for turn in range(0, 360, 45)],
            sphere('#7a2030', '#e0622b', '#ffe08a')]


def cog(turn: float) -> Art:
    return at(0, -21, [inked([path(teeth(8, 16, 23, turn), PINK), disc(0, 0, 13, cast_brass())], 2),
                       [disc(*polar(7.5, turn * 2 + i * 90), 2.4, INK) for i in range(4)]])


def weight() -> Art:
    return [[at(x, -10, spike(0, 14, 180)) for x in (-15, 0, 15)],
            ring(0, -52, 7, INK, 7), ring(0, -52, 7, BRASS, 3),
            inked(path('M-16-46H16L25-9H-25z', downward('#8d9bbd', '#41476a'))),
            inked(disc(0, -27, 10, '#c8283c'), 1.6), rect(-6, -29, 12, 4, '#fff', 1)]


def post() -> Art:
    """The spindle of a small governor. Its arms hang from 150 px up."""
    return inked([rect(-7, -150, 14, 190, turned_brass()),
                  rect(-20, -42, 40, 18, turned_brass(), 5),
                  path('M-16 0H16L28 30H-28z', turned_brass()), disc(0, -150, 15, cast_brass()),
                  oval(0, -172, 6, 9, GOLD)])


def sail() -> Art:
    bars = ''.join(f'M0 {y}H{30 - y / 9}' for y in range(-165, -30, 19))
    return [inked(path('M0-168H49L34-32H0z', downward('#fffdf2', '#ffd9a0')), 1.6),
            line(bars + 'M24-168L17-32', '#b9783a', 1.3), rimmed('M0 0V-174', BRASS, 3)]


def sails(turn: float, size: float) -> list[Piece]:
    return [Piece('sun', 0, 0, size * 2.6),
            *(Piece('sail', 0, turn + i * 90, size * 1.7) for i in range(4)),
            Piece('hub', 0, turn)]


def add_sails() -> None:
    sheet.part('sail', (-6, -179, 52, 5), sail())
    sheet.part('sun', (-60, -60, 60, 60), glow(0, 0, 59, '#ffe9a0', 0.9))
    sheet.part('hub', (-40, -40, 40, 40), inked([
        path(teeth(12, 30, 37), cast_brass()), disc(0, 0, 22, outward('#fff', GOLD, BRASS))]))
    sheet.likeness((-300, -300, 300, 300), sails(45, 0.9))
    # He faces left, so they are drawn turning backward. They gain speed up to 3 degrees a tick.
    sheet.motion('unfurl', [(2, sails(-i * i / 20, min(i / 30, 1))) for i in range(60)], None,
                 'turn')
    sheet.motion('turn', [(1, sails(-3 * i, 1)) for i in range(30)], None)


sheet.part('buttoned', BALL_BOX, at(0, -HALF, buttoned()), shape=BALL)
sheet.part('spiked', BALL_BOX, at(0, -HALF, spiked()), shape=BALL)
sheet.part('smooth', (-41, -75, 41, 7), at(0, -HALF, sphere(DARK_BRASS, BRASS, PALE_BRASS)),
           shape=BALL)
sheet.part('far', (-41, -75, 41, 7), at(0, -HALF, sphere('#3c2c3c', '#7d5c3c', '#b8985c')))
sheet.part('strut', (-8, -208, 8, 2), [rimmed('M0-6V-200', BRASS, 7),
                                       line('M-1.5-8V-198', PALE_BRASS, 2)])
sheet.part('post', (-31, -184, 31, 43), post())
sheet.part('cog', (-26, -47, 26, 5), *(cog(turn) for turn in (0, 15, 30)), ticks=3,
           shape=(-16, -36, 16, 0))
sheet.part('weight', (-28, -64, 28, 7), weight(), shape=(-20, -46, 20, 0))
sheet.part('drop_line', (-5, 0, 5, 170), [
    [line(f'M0 {y}v9', INK, 6), line(f'M0 {y}v9', PALE_PINK, 3)] for y in range(6, 160, 22)])
add_sails()
sheet.motion('omen', [(3, [Piece('drop_line', 4j), Piece('drop_line', 178j), Piece('weight', x)])
                      for x in (-2, 2)], None)
