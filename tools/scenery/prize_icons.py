"""Medals, the workshop's wares, and what its trails scatter."""
from .output import Prop, Sheet
from .svg import (INK, Art, at, disc, downward, element, inked, line, oval, path, polar, rect, ring,
                  through)

sheet = Sheet('prize_icons')


def star(radius: float, points: int, waist: float) -> str:
    return through(polar(radius * (waist if i % 2 else 1), 180 * i / points - 90)
                   for i in range(2 * points)) + 'z'


def medal(tones: tuple[str, str, str], ribbon: str, face: str, emblem: Art) -> Art:
    """Each metal has an outline and an emblem of its own, so that colour is not all."""
    light, body, dark = tones
    tails = [at(side * 9, 8, [path('M-11 0H11V42L0 34-11 42z', ribbon),
                              element('path', d='M-3 0H3V35L0 33-3 35z', fill='#fff',
                                      stroke='none')],
                turn=-side * 18) for side in (-1, 1)]
    return at(0, -7, [
        inked([tails, path(face, downward(light, body, dark))], 3),
        disc(0, 0, 24, downward(dark, body)), ring(0, 0, 24, light, 2),
        element('g', emblem, fill=light, stroke=dark, stroke_width=1.5),
        at(-24, -24, path(star(10, 4, 0.25), '#fff'))])


def blades(count: int, length: float) -> Art:
    return [[at(0, 0, element('path', d=f'M0 0Q-9 {-length} 0 {-length}Q9 {-length} 0 0'),
                turn=45 + 360 * i / count) for i in range(count)], disc(0, 0, 4)]


MEDALS = {
    'bronze': medal(('#ffd0a0', '#d8884c', '#94502c'), '#48a860',
                    'M-33 0a33 33 0 0 0 66 0a33 33 0 0 0-66 0z', blades(2, 19)),
    'silver': medal(('#ffffff', '#c4d0e4', '#7884a8'), '#3888e0', star(37, 4, 1), blades(3, 19)),
    'gold': medal(('#fff8b8', '#ffd23e', '#d88414'), '#e84838', star(39, 12, 0.82), blades(4, 20))}
sheet.props += [
    Prop(name + suffix, lambda _, art=art, size=size: at(0, 0, art, size), width, height, 1, 0)
    for name, art in MEDALS.items()
    for suffix, size, width, height in (('', 1, 88, 104), ('_small', 0.5, 44, 52),
                                        ('_tiny', 0.25, 22, 26))]


@sheet.still(28, 24)
def chain() -> Art:
    return [at(x, y, [element('rect', x=-7, y=-4, width=14, height=8, rx=4, fill='none',
                              stroke=colour, stroke_width=width)
                      for colour, width in ((INK, 5.5), (steel, 2.5))], turn=-30)
            for x, y, steel in ((-4, 2.5, '#c5d2e6'), (4, -2.5, '#6ff3ff'))]


@sheet.still(24, 24)
def score() -> Art:
    return inked(path(star(10.5, 5, 0.5), downward('#fff8b8', '#f0a020')), 1.8)


@sheet.still(28, 28)
def spanner() -> Art:
    return at(0, 0, inked(path('M-2.5-11V-5.5H2.5V-11A6.5 6.5 0 0 1 2.5 1V10a2.5 2.5 0 0 1-5 0V1'
                               'A6.5 6.5 0 0 1-2.5-11z', '#fff'), 1.6), turn=40)


@sheet.still(40, 44)
def can() -> Art:
    """In the robot's own colours, so that a paint recolours it in the same way."""
    return [inked([line('M-14-8Q0-32 14-8', INK, 1.6), rect(-15, -10, 30, 30, '#f1f6fb', 3),
                   path('M-15-10H15V4Q12 8 10 3T5 6 0 9-4 3-9 4-15 2z',
                        downward('#ffb347', '#f0742a')), oval(0, -10, 15, 4, '#ffb347')], 2),
            inked(rect(-6, 12, 12, 4.5, '#6ff3ff', 2), 1.2)]


@sheet.still(40, 44)
def jar() -> Art:
    """Clear, for a trail to be drawn behind."""
    return [element('rect', x=-15, y=-12, width=30, height=32, rx=7, fill='#c8f0ff',
                    fill_opacity=0.15, stroke=INK, stroke_width=2),
            line('M-10-4V8', '#fff', 2, 0.6), inked(rect(-11, -19, 22, 7, '#c89058', 2), 2)]


@sheet.still(16, 16)
def sparkle() -> Art:
    return path(star(8, 4, 0.3), '#fff')


@sheet.still(16, 16)
def bubble() -> Art:
    return [disc(0, 0, 6.5, '#a8e8ff', 0.35), ring(0, 0, 6.5, '#3890d0', 1.8),
            ring(0, 0, 6.2, '#fff', 0.9), oval(-2.4, -2.6, 1.8, 1.3, '#fff')]


@sheet.still(16, 16)
def leaf() -> Art:
    return [path('M-7 5Q-7-7 7-6Q7 7-7 5z', downward('#ffc040', '#e06028')),
            line('M-7 5 3-3', '#983c20', 0.9)]


@sheet.still(16, 16)
def note() -> Art:
    shape = 'M0-7Q6-6 6-1Q4-3 2-3V4A3.6 3 0 1 1 0 1.4z'
    return [line(shape, '#5838a8', 2), path(shape, '#fff')]


@sheet.still(16, 16)
def puff() -> Art:
    return [[disc(x, y + drop, radius, colour) for x, y,
             radius in ((-3, 1, 4), (3, 1, 4), (0, -3, 4))]
            for drop, colour in ((1.4, '#8898b8'), (0, '#fff'))]
