"""SVG elements as text. Lengths are world pixels, and angles are degrees clockwise."""
import hashlib
import math
import re
from collections.abc import Iterable

Art = str | Iterable['Art']
Point = tuple[float, float]
# An offset from 0 to 1, a colour and an opacity.
Stop = tuple[float, str, float]

INK = '#1f1b33'
DEFINITIONS: dict[str, str] = {}


def text(art: Art) -> str:
    return art if isinstance(art, str) else ''.join(map(text, art))


def tidy(markup: str) -> str:
    """Rounds the numbers, so that files are short and alike on every machine."""
    return re.sub(r'-?\d+\.\d{3,}(e-\d+)?', lambda m: f'{round(float(m[0]), 2) + 0:g}', markup)


def element(tag: str, inside: Art = '', **attributes: object) -> str:
    words = ''.join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items()
                    if value != '' and (key, value) != ('opacity', 1))
    body = text(inside)
    return tidy(f'<{tag}{words}') + (f'>\n{body}</{tag}>\n' if body else '/>\n')


def define(tag: str, inside: Art, **attributes: object) -> str:
    """A reference to it. `document` includes the definitions that a drawing refers to."""
    body = text(inside)
    id = 'ref' + hashlib.sha256(element(tag, body, **attributes).encode()).hexdigest()[:8]
    DEFINITIONS[id] = element(tag, body, id=id, **attributes)
    return f'#{id}'


def document(title: str, art: Art, box: tuple[float, float, float, float], scale: float) -> str:
    body = text(art)
    ids = list(dict.fromkeys(re.findall(r'#(ref\w{8})', body)))
    for id in ids:
        ids += [each for each in dict.fromkeys(re.findall(r'#(ref\w{8})', DEFINITIONS[id]))
                if each not in ids]
    head = f'<title>{title}, drawn by tools/scenery</title>\n'
    return element('svg', [head, element('defs', map(DEFINITIONS.__getitem__, ids)), body],
                   xmlns='http://www.w3.org/2000/svg', width=round(box[2] * scale),
                   height=round(box[3] * scale),
                   viewBox=' '.join(f'{each:g}' for each in box), stroke_linejoin='round',
                   stroke_linecap='round')


def path(d: str, fill: str, opacity: float = 1) -> str:
    return element('path', d=d, fill=fill, opacity=opacity)


def line(d: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return element('path', d=d, fill='none', stroke=colour, stroke_width=width, opacity=opacity)


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0,
         opacity: float = 1) -> str:
    return element('rect', x=x, y=y, width=width, height=height, rx=radius or '', fill=fill,
                   opacity=opacity)


def disc(x: float, y: float, radius: float, fill: str = '', opacity: float = 1) -> str:
    return element('circle', cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    return element('ellipse', cx=x, cy=y, rx=across, ry=down, fill=fill, opacity=opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float, opacity: float = 1) -> str:
    return element('circle', cx=x, cy=y, r=radius, fill='none', stroke=colour, stroke_width=width,
                   opacity=opacity)


def through(points: Iterable[Point]) -> str:
    return 'M' + ' '.join(f'{x} {y}' for x, y in points)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def wave(turns: float) -> float:
    return math.sin(turns * math.tau)


def at(x: float, y: float, art: Art, scale: float = 1, turn: float = 0) -> str:
    moves = f'translate({x} {y})' + f' rotate({turn})' * (turn != 0)
    return element('g', art, transform=moves + f' scale({scale})' * (scale != 1))


def mirrored(art: Art) -> str:
    return element('g', art, transform='scale(-1 1)')


def faded(opacity: float, art: Art) -> str:
    return element('g', art, opacity=opacity)


def inked(art: Art, width: float = 2.5) -> str:
    """With the outline of what can be touched."""
    return element('g', art, stroke=INK, stroke_width=width)


def reused(art: Art) -> str:
    """Written once, however often it is drawn."""
    return element('use', href=define('g', art))


def clipped(shape: Art, art: Art) -> str:
    return element('g', art, clip_path=f'url({define("clipPath", shape)})')


def masked(mask: Art, art: Art) -> str:
    return element('g', art, mask=f'url({define("mask", mask)})')


def blurred(across: float, down: float, art: Art) -> str:
    blur = define('filter', element('feGaussianBlur', stdDeviation=f'{across} {down}'),
                  x='-30%', y='-50%', width='160%', height='200%')
    return element('g', art, filter=f'url({blur})')


def stops(colours: tuple[str | Stop, ...]) -> Art:
    """Plain colours are spread evenly."""
    full = [(i / (len(colours) - 1), each, 1) if isinstance(each, str) else each
            for i, each in enumerate(colours)]
    return [element('stop', offset=offset, stop_color=colour, stop_opacity=opacity)
            for offset, colour, opacity in full]


def downward(*colours: str | Stop) -> str:
    return f'url({define("linearGradient", stops(colours), x2=0, y2=1)})'


def across(*colours: str | Stop) -> str:
    return f'url({define("linearGradient", stops(colours))})'


def outward(*colours: str | Stop) -> str:
    return f'url({define("radialGradient", stops(colours))})'


def between(top: float, bottom: float, *colours: str | Stop) -> str:
    """Downward, at the same heights in every shape that it fills."""
    gradient = define('linearGradient', stops(colours), x1=0, x2=0, y1=top, y2=bottom,
                      gradientUnits='userSpaceOnUse')
    return f'url({gradient})'


def glow(x: float, y: float, radius: float, colour: str, opacity: float, squash: float = 1) -> str:
    return oval(x, y, radius, radius * squash,
                outward((0, colour, 1), (0.35, colour, 0.45), (0.7, colour, 0.12), (1, colour, 0)),
                opacity)


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))
    return '#' + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
