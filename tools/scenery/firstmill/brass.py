"""Clockmaker's wheels, columns and globes."""
from ..svg import Art, at, clipped, disc, element, line, path, polar, rect, ring, through
from .ice import Faces

BRASS = '#ffe8a8', '#d0a050', '#886038'


def gear(radius: float, teeth: int, metal: Faces, spokes: int = 6) -> Art:
    """About the origin, with curved spokes."""
    light, middle, shade = metal
    pitch, root = 360 / teeth, radius - min(radius * 0.16, radius * 2.6 / teeth + 1)
    inner = root - 2 - radius * 0.11
    rim = through(polar(reach, (n + share) * pitch) for n in range(teeth) for reach, share in (
        (root, 0), (radius, 0.14), (radius, 0.4), (root, 0.54)))
    spoke = f'M0 0Q{inner * 0.5} {-inner * 0.28} {inner + 1} 0'
    return [[at(0, 0, [line(spoke, shade, 1.5 + radius * 0.09), line(spoke, middle, radius * 0.05)],
                turn=360 * n / spokes) for n in range(spokes)],
            element('path', d=f'{rim}zM{-inner} 0a{inner} {inner} 0 1 0 0-.01z', fill=middle,
                    fill_rule='evenodd'),
            ring(0, 0, root - 2, light, 0.6 + radius / 90),
            ring(0, 0, inner, shade, 1 + radius / 50),
            disc(0, 0, radius * 0.2, middle), ring(0, 0, radius * 0.15, light, 1),
            disc(0, 0, radius * 0.08, shade)]


def shaft(wide: float, tall: float, metal: Faces, collars: tuple[float, ...]) -> Art:
    """Upright on the origin, with a collar at each of those heights."""
    def barrel(top: float, half: float, length: float) -> Art:
        return [rect(-half, top, half * 2, length, metal[1], 1),
                rect(-half * 0.6, top, half * 0.35, length, metal[0]),
                rect(half * 0.4, top, half * 0.6, length, metal[2], 1)]

    return [barrel(-tall, wide / 2, tall),
            [[rect(-wide / 2, 2 - y, wide, wide * 0.4, metal[2]),
              barrel(-y - wide * 0.15, wide * 0.72, wide * 0.4)] for y in collars]]


def globe(radius: float, glass: Faces) -> Art:
    """A planet, about the origin."""
    ball = disc(0, 0, radius, glass[2])
    return [ball, clipped(ball, at(0, 0, [
        disc(-2, -2, 10, glass[1]), path('M-11-1Q0 3 11-4v2Q0 5-11 1z', glass[0], 0.45),
        path('M-11-5Q0-2 11-8v1Q0 0-11-4z', glass[0], 0.3), disc(-4, -5, 1.8, glass[0])],
        radius / 10))]


def dial(radius: float, wide: float, metal: Faces) -> Art:
    """A graduated ring."""
    ticks = ''.join(through([polar(radius + wide * 0.3, turn),
                             polar(radius - wide * (0.3 if turn % 15 == 0 else 0), turn)])
                    for turn in range(0, 360, 3))
    return [ring(0, 0, radius, metal[1], wide), ring(0, 0, radius + wide / 2, metal[0], 1.2),
            ring(0, 0, radius - wide / 2, metal[2], 1.6), line(ticks, metal[2], 0.9)]


def hoop(across: float, down: float, turn: float, wide: float, metal: Faces) -> Art:
    """A ring seen aslant."""
    d = f'M{-across} 0a{across} {down} 0 1 0 0-.01z'
    return at(0, 0, [at(0, wide * 0.4, line(d, metal[2], wide)), line(d, metal[1], wide),
                     at(0, -wide * 0.35, line(d, metal[0], wide * 0.25))], turn=turn)
