"""The Governor's animations. His pivot is his neck, and the floor is 215 px under it."""
import cmath
import math
from dataclasses import dataclass, replace

from ..puppet import Box, Piece
from .parts import sheet

# What can be struck: the rotor under his hat.
VANE = -52, -135, 52, -105
HINGE = 22j


@dataclass(frozen=True)
class Pose:
    eyes: str = 'stern'
    mouth: str = 'frown'
    nod: float = 0
    neck: complex = 0
    # Degrees by which his brows meet, and how far they are raised.
    scowl: float = 10
    raised: float = 0
    bristle: float = 0
    whiskers: float = 1
    flush: float = 0
    steam: float = 0
    monocle: complex = 0
    hat: complex = 0
    hat_turn: float = 0
    spikes: float = 0
    vane: float = 0
    cage: float = 0
    arrow: complex | None = None
    needle: float = 0
    girth: float = 1
    # His arms are kinds of their own in the fight. Otherwise, their degrees from hanging down.
    arms: float | None = None
    blur: float = 0


def turned(point: complex, degrees: float) -> complex:
    return point * cmath.rect(1, math.radians(degrees))


def head_pieces(pose: Pose) -> list[Piece]:
    hat = -42j + pose.hat
    brow = complex(26, -24 - pose.raised)
    pieces = [
        Piece('steam', 80, -10, pose.steam), Piece('far_steam', -80, 10, pose.steam),
        Piece('vane', -48j, 0, pose.vane), Piece('cage', -44j, 0, pose.cage), Piece('skull', 0),
        Piece('flush', 0, 0, pose.flush), Piece(pose.eyes, -4j), Piece(pose.mouth, 42j),
        Piece('whisker', 48 + 14j, -pose.bristle, pose.whiskers),
        Piece('far_whisker', -48 + 14j, pose.bristle, pose.whiskers),
        Piece('moustache', complex(0, 24 - pose.bristle / 8)),
        Piece('monocle', 24 - 4j + pose.monocle), Piece('brow', brow, -pose.scowl),
        Piece('far_brow', -brow.conjugate(), pose.scowl),
        Piece('spikes', hat + turned(-46j, pose.hat_turn), pose.hat_turn, pose.spikes),
        Piece('hat', hat, pose.hat_turn)]
    return [each._replace(place=-52j + pose.neck + turned(each.place, pose.nod),
                          angle=each.angle + pose.nod) for each in pieces]


def pieces_of(pose: Pose) -> list[Piece]:
    arms = [] if pose.arms is None else [Piece('arm', HINGE, side * pose.arms) for side in (-1, 1)]
    return [Piece('spindle', 150j), Piece('bevel', 198j), *arms,
            Piece('blur', HINGE - 20j, 0, pose.blur), Piece('coat', 108j, 0, pose.girth),
            Piece('needle', 108j, -pose.needle), Piece('shoulders', 18j), *head_pieces(pose),
            *([] if pose.arrow is None else [Piece('arrow', pose.arrow)])]


def play(name: str, shape: Box | None, *steps: tuple[int, Pose], then: str = '') -> None:
    sheet.motion(name, [(ticks, pieces_of(pose)) for ticks, pose in steps], shape, then)


REST = Pose()
ASLEEP = Pose(eyes='shut', scowl=-4, nod=4, neck=5j, arms=46, needle=-15)
CROSS = Pose(eyes='glaring', scowl=24, bristle=10, flush=1, spikes=0.6, girth=1.05, needle=14)
SHOUTING = Pose(eyes='glaring', mouth='grille', scowl=22, bristle=20, spikes=1, neck=-3j, needle=8)
HAUGHTY = Pose(scowl=-8, raised=7, spikes=1, nod=-7, neck=-4j, needle=10)
BARE = Pose(eyes='staring', scowl=-16, raised=5, steam=1, hat=-96 - 14j, hat_turn=-58, vane=1,
            arrow=-160j, needle=22)
CAGED = replace(BARE, cage=1, arrow=None, eyes='glaring', scowl=14, hat=-108 + 4j, hat_turn=-70)
REELING = Pose(eyes='dizzy', mouth='grille', scowl=-20, raised=8, bristle=45, steam=1.4, vane=1,
               monocle=26 + 30j, hat=-20 - 86j, hat_turn=-24, nod=-10, needle=50, girth=1.07)
RACING = replace(REELING, eyes='staring', hat=-60 - 700j, hat_turn=-300, monocle=600 - 100j,
                 blur=2.2, flush=1, nod=-4, needle=60)
GLAD = replace(RACING, eyes='glad', mouth='grin', flush=0, steam=0, bristle=12, whiskers=0.7,
               blur=2.4, girth=1)

sheet.likeness((-200, -160, 200, 240), pieces_of(replace(REST, arms=46)))
play('asleep', VANE, (110, ASLEEP), (8, ASLEEP),
     (20, replace(ASLEEP, eyes='staring', raised=8, neck=-4j)),
     (30, replace(REST, arms=46)), (600, replace(REST, arms=51)))
play('fume', VANE, (4, CROSS), (4, replace(CROSS, neck=2, hat=-4j, needle=20, spikes=0.8)))
play('shout', VANE, (12, SHOUTING), (12, replace(SHOUTING, neck=1j, bristle=8, nod=2, needle=0)))
play('sneer', VANE, (40, HAUGHTY), (24, replace(HAUGHTY, eyes='shut', nod=-11, bristle=6)))
play('doff', VANE, (10, replace(BARE, hat=0, hat_turn=0, vane=0.3, steam=0.3)),
     (10, replace(BARE, hat=-30 - 60j, hat_turn=-20)), then='bare')
play('bare', VANE, (16, BARE), (16, replace(BARE, hat=-98 - 22j, nod=3, arrow=-150j, needle=28)))
play('caged', VANE, (16, CAGED), (16, replace(CAGED, hat=-110 - 3j, nod=3, needle=28)))
for name, shape in ('flinch', VANE), ('stagger', None):
    play(name, shape, (9, REELING),
         (9, replace(REELING, nod=10, hat=16 - 76j, hat_turn=20, needle=30, monocle=34 + 18j)))
play('defeat', None, (40, replace(REELING, blur=1.4)),
     *((5, replace(RACING, nod=8 * (-1) ** i, needle=60 + 120 * i)) for i in range(22)),
     then='rejoice')
play('rejoice', None, (18, replace(GLAD, nod=-6)), (18, replace(GLAD, nod=6, neck=-5j, blur=2.6)))
