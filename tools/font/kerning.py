"""Closes the gaps that open between letters such as T and o, by measuring their outlines."""
import math
import unicodedata

from .strokes import Contour, bounds

ROWS = range(-30, 50, 2)
# Rows this near to each other count as facing, so that the letters' dark rims stay apart.
REACH = 4
# A pair moves by this share of the room that it has, if that comes to between these two.
SHARE, LEAST, MOST = 0.65, 2, 6.5
PUNCTUATION = ".,…'’"


def slack(contours: list[Contour]) -> tuple[list[float], list[float]]:
    """For each row, how far the ink is from the letter's left edge, and from its right."""
    left, _, right, _ = bounds(contours)
    edges = [(a, b) for contour in contours for a, b in zip(contour, contour[1:] + contour[:1])]
    crossings = {y: [ax + (bx - ax) * (y - ay) / (by - ay)
                     for (ax, ay), (bx, by) in edges if (ay <= y) != (by <= y)] for y in ROWS}
    near = [[x for y in ROWS if abs(y - row) <= REACH / 2 for x in crossings[y]] for row in ROWS]
    return ([min(xs, default=math.inf) - left for xs in near],
            [right - max(xs, default=-math.inf) for xs in near])


def can_meet(first: str, second: str) -> bool:
    """Whether the pair turns up in words. A `kern` table has room for some ten thousand."""
    if first.isalpha() and second.isalpha():
        return (is_cyrillic(first) == is_cyrillic(second)
                and (first.isupper() or second.islower())
                and (is_cyrillic(first) or first.isascii() or second.isascii()))
    return first.isalpha() or (first in "'’" and second.isalpha())


def is_cyrillic(letter: str) -> bool:
    return unicodedata.name(letter).startswith("CYRILLIC")


def kern(outlines: dict[str, list[Contour]], kerned: str) -> dict[tuple[str, str], float]:
    """How much nearer each pair goes. One of the two is in `kerned`."""
    slacks = {letter: slack(contours) for letter, contours in outlines.items()
              if len(letter) == 1 and (letter in PUNCTUATION or letter.isalpha()
                                       and letter < "\u0500" and letter not in "ªº")}
    pairs = {}
    for first, (_, after) in slacks.items():
        for second, (before, _) in slacks.items():
            if (first in kerned or second in kerned) and can_meet(first, second):
                room = min(a + b for a, b in zip(after, before))
                # An apostrophe meets no row of a small letter, yet must not hang over it.
                most = LEAST if {first, second} & set("'’") else MOST
                if room * SHARE >= LEAST:
                    pairs[first, second] = min(room * SHARE, most)
    return pairs
