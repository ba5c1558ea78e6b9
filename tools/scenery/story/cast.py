"""The characters, and what they carry."""
from dataclasses import replace

from ..governor import parts as governor_parts, poses as governor_poses
from ..governor.metal import GOLD, PINK
from ..king import poses as king_poses
from ..puppet import Piece, PuppetSheet
from ..svg import (INK, Art, Point, at, define, disc, downward, element, glow, inked, line,
                   mirrored, mix, oval, path, text)
from .borrowed import frame, load, part, relinked

STANDING, LEAPING, SITTING, STREAMING = (
    ((7, -5, 0), (-7, -5, 0)), ((13, -13, -35), (-11, -6, 40)), ((17, -13, -60), (10, -10, -50)),
    ((-5, -4, 50), (-15, -8, 70)))
Legs = tuple[tuple[int, int, int], tuple[int, int, int]]
# Each of Pip's mints, and how a friend's colour is mixed to replace it.
MINTS = (('#9ff5d2', '#ffffff', 0.35), ('#239c96', INK, 0.25), ('#4fcdb0', INK, 0.1),
         ('#1b7580', INK, 0.5))


def limb(start: Point, end: Point, colour: str) -> Art:
    bend = (start[0] + end[0]) / 2 + 2, (start[1] + end[1]) / 2 + 2
    d = f'M{start[0]} {start[1]}Q{bend[0]} {bend[1]} {end[0]} {end[1]}'
    return [line(d, INK, 6.6), line(d, colour, 3.2)]


def rotor() -> Art:
    blade = [path('M0 0Q20-9 36-3Q39 0 36 3Q20 6 0 0z', downward('#fff3a0', GOLD, '#f39a1e')),
             path('M29-5 36-3Q39 0 36 3L29 3.6z', '#fff')]
    return [oval(0, 0, 44, 7, '#fff0a8', 0.45),
            inked([blade, at(0, 0, blade, turn=180), disc(0, 0, 3, GOLD)], 1.5)]


def tock(eyes: str = 'happy', legs: Legs = STANDING, hand: Point = (24, -46), held: Art = '',
         cannon: int = 112, nod: int = -10, worn: Art = '', flies: bool = False) -> Art:
    """His feet are on the origin. `held` is at his hand, and `worn` on top of his head."""
    def own(id: str) -> str:
        return part('robot', id)

    if flies:
        yield [limb((-12, -30), (-8, -68), '#8d9bbd'), at(-8, -70, rotor(), turn=-4)]
    for hip, (x, y, turn), boot in zip((3, -3), legs, ('far-boot', 'boot')):
        yield [limb((hip, -16), (x, y), '#7783a8'), at(x, y, own(boot), turn=turn)]
    yield [at(0, -16, own('pack')), limb((6, -28), hand, '#7783a8'), at(0, -16, own('torso'))]
    yield at(-1, -45.5, [
        line('M-6-11Q-7-17-13-19', INK, 2), at(-13, -19, own('bulb')), own('helmet'),
        at(-11.5, 0.5, own('ear')), at(4.8, 0.3, [own('visor'), own(f'eyes-{eyes}')]),
        at(0, -11, worn)], turn=nod)
    yield at(-8, -28, [limb((0, 0), (6, 0), '#7783a8'), at(19, 0, own('cannon'))], turn=cannon)
    yield at(*hand, [held, own('hand')])


def friend(colour: str = '', is_glad: bool = True) -> Art:
    """Pip, or with a colour one of Pip's friends. About the middle of the body."""
    swaps = tuple((mint, mix(colour, toward, share)) for mint, toward, share in MINTS if colour)
    return at(0, 30, frame('talker', *(('talk', 8) if is_glad else ('idle', 1)), swaps))


def pip_in_hat() -> Art:
    return [friend(), line('M0-36V-46', INK, 3), at(-1, -47, rotor(), 0.6, -8),
            at(2, -17, governor_parts.hat(), 0.42, -10)]


def posed(sheet: PuppetSheet, pieces: list[Piece]) -> Art:
    return [at(each.place.real, each.place.imag, sheet.parts[each.name].frames[0], each.size,
               each.angle) for each in pieces if each.size]


def governor(pose: governor_poses.Pose, **changes: object) -> Art:
    """About his neck."""
    return mirrored(posed(governor_parts.sheet, governor_poses.pieces_of(replace(pose, **changes))))


def governor_head(pose: governor_poses.Pose, **changes: object) -> Art:
    """About his nose."""
    return at(0, 52, posed(governor_parts.sheet,
                           governor_poses.head_pieces(replace(pose, **changes))))


def in_shadow(art: Art) -> Art:
    dim = element('feColorMatrix', values='.1 0 0 0 .01 0 .1 0 0 .02 0 0 .1 0 .1 0 0 0 1 0')
    return element('g', art, filter=f'url({define("filter", dim)})')


def king() -> Art:
    """Without his crown or his sceptre. About his belt."""
    load('king')
    pose = king_poses.Pose(face='laughing', crown_size=0, sceptre_size=0, arm=(120, 165),
                           far_arm=(120, 165))
    return element('g', relinked('king', text(posed(king_poses.sheet, king_poses.pieces_of(pose)))),
                   stroke=INK, stroke_width=2)


def crown() -> Art:
    shape = 'M-18 0-23-21-13-11-10-24-4-12 1-26 6-12 12-24 14-11 24-21 19 0Q0 4-18 0z'
    return [inked(path(shape, downward('#fff7c9', '#ffc83d', '#e89a24')), 1.7),
            inked([path('M1-10l4 5-4 5-4-5z', PINK), disc(-10, -3.5, 1.9, '#6ff3ff'),
                   disc(12, -3.5, 1.9, '#6ff3ff')], 1)]


def hum(count: int) -> Art:
    """It spreads along the x axis."""
    return [line(f'M{20 + 17 * n} {-8 - 3 * n}q{5 + 2 * n} {8 + 3 * n} 0 {16 + 6 * n}', '#ff8fc0',
                 2.6, 1 - n / (count + 1)) for n in range(count)]


def core() -> Art:
    shape = 'M0-12 9 0 0 12-9 0z'
    return [glow(0, 0, 22, '#ffe25a', 0.6), path(shape, '#ffc83d'),
            path('M0-12-9 0H0z', '#fff7c9'), path('M0 12 9 0H0z', '#e8922c'), line(shape, INK, 1.4)]


def sheep() -> Art:
    wool = [disc(x, y, 9) for x, y in ((-13, 0), (-7, -8), (4, -9), (12, -2), (7, 6), (-5, 7))]
    return [line('M-12 10-18 21M-4 12-7 24M6 12 10 23M12 8 20 17', INK, 3.4),
            inked(wool, 4), element('g', [wool, disc(0, 0, 9)], fill='#fff'),
            inked([oval(13, -10, 5, 2.4, '#585070'), oval(22, -5, 8.5, 7, '#585070')], 1.6),
            [[disc(x, -7, 2.8, '#fff'), disc(x + 0.5, -7, 1, INK)] for x in (20, 26)]]
