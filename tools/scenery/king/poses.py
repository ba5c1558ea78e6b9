"""The King's animations. His pivot is his belt. Lengths are the units of king.svg."""
import cmath
import math
from dataclasses import dataclass, replace

from ..puppet import Box, Piece
from .parts import sheet

BONE = 26
# What can be struck, in world pixels.
BODY = -84, -240, 84, 0
HEART = -56, -124, 56, -20
HEAD = -56, -254, 56, -170
BARE_HEAD = -56, -224, 56, -130
CROWN = -56, -254, 56, -232
# A dart must reach this before it meets his ward.
WARD = -92, -256, 92, 8
THROAT = -50, -160, 50, -90


@dataclass(frozen=True)
class Pose:
    """An arm is the angles of its two bones, outward from hanging straight down."""
    shift: complex = 0
    lean: float = 0
    face: str = 'proud'
    nod: float = 0
    neck: float = 0
    crown: complex = 0
    crown_turn: float = 0
    crown_size: float = 1
    arm: tuple[float, float] = 20, 105
    far_arm: tuple[float, float] = 32, -38
    far_hand: str = 'fist'
    shrug: float = 0
    sceptre: float = 8
    sceptre_size: float = 1
    crackle: float = 0
    cape: float = 0
    wrap: float = 0
    heart: float = 0
    jet: float = 1
    orders: float = 0
    # The answer to this pose, where it shows, and the way that its arrows point.
    sign: tuple[str, complex, float] | None = None
    sign_size: float = 1
    # The part that shows that he hurts to touch, or soon will.
    ward: str | None = None
    stars: float | None = None
    lost_cape: Piece | None = None


def turned(point: complex, degrees: float) -> complex:
    return point * cmath.rect(1, math.radians(degrees))


def arm_pieces(pose: Pose, side: int) -> list[Piece]:
    upper, lower = (-side * angle for angle in (pose.arm if side > 0 else pose.far_arm))
    shoulder = complex(46 * side, -58 - pose.shrug)
    elbow = shoulder + turned(BONE * 1j, upper)
    hand = elbow + turned((BONE + 2) * 1j, lower)
    bones = [Piece('arm', shoulder, upper), Piece('forearm', elbow, lower)]
    if side < 0:
        return bones + [Piece(pose.far_hand, hand, lower - 180 * (pose.far_hand == 'claw'))]
    return bones + [Piece('sceptre', hand, pose.sceptre, pose.sceptre_size),
                    Piece('fist', hand, pose.sceptre),
                    Piece('crackle', hand + turned(-54j, pose.sceptre), 0, pose.crackle)]


def shoulder_pieces(pose: Pose) -> list[Piece]:
    pieces = []
    for name, side, (raised, _) in ('far_pauldron', -1, pose.far_arm), ('pauldron', 1, pose.arm):
        place, tilt = complex(42 * side, -66 - pose.shrug), -side * max(raised - 40, 0) / 6
        pieces += [Piece(name, place, tilt),
                   Piece('rotor', place + turned(5.5 * side - 25j, tilt), tilt)]
    return pieces


def head_pieces(pose: Pose) -> list[Piece]:
    head = complex(2 + pose.nod / 4, -88 - pose.neck)
    crown = head + turned(-16j + pose.crown, pose.nod)
    return [Piece('orders', crown - 12j, 0, pose.orders), Piece(pose.face, head, pose.nod),
            Piece('crown', crown, pose.nod + pose.crown_turn, pose.crown_size)]


def pieces_of(pose: Pose) -> list[Piece]:
    hips = -pose.lean * 0.4
    far, near = arm_pieces(pose, -1), arm_pieces(pose, 1)
    figure = [
        Piece('cape', -72j, pose.cape, round(1.1 - pose.wrap / 2, 2)),
        Piece('jet', turned(39j, hips), hips, pose.jet), Piece('engine', 0, hips),
        Piece('torso', 0), Piece('heart', -32j, pose.heart * 6, pose.heart),
        Piece('shutter', -32j, pose.heart * 90, round(max(1 - pose.heart, 0), 2)),
        Piece('wrap', -46 - 70j, pose.cape / 4 * pose.wrap, pose.wrap),
        far[0], near[0], *shoulder_pieces(pose), *far[1:], *near[1:],
        Piece('ermine', -70j), *head_pieces(pose), Piece('clasp', 4 - 54j, 0, pose.wrap)]
    pieces = [each._replace(place=pose.shift + turned(each.place, pose.lean),
                            angle=each.angle + pose.lean) for each in figure]
    if pose.ward:
        pieces.append(Piece(pose.ward, 0))
    if pose.sign:
        name, place, way = pose.sign
        pieces += [Piece('chevrons', place + turned(26, way), way),
                   Piece(f'{name}_sign', place, 0, pose.sign_size)]
    if pose.stars is not None:
        places = (turned(32, pose.stars + i * 120) for i in range(3))
        pieces += [Piece('star', complex(each.real, each.imag / 4 - 118)) for each in places]
    if pose.lost_cape:
        pieces.append(pose.lost_cape)
    return [each._replace(place=each.place * sheet.unit) for each in pieces]


def loop(name: str, shape: Box | None, *keys: tuple[int, Pose], lead: Pose | None = None) -> None:
    """Each key lasts its ticks on the way to the next. It eases in from `lead`, or from rest."""
    first = keys[0][1]
    start = replace(lead or REST, face=first.face, far_hand=first.far_hand, sign=first.sign,
                    sign_size=0, ward=first.ward, stars=first.stars, lost_cape=first.lost_cape)
    sheet.motion(name, [(10, pieces_of(start))], shape, f'{name}_loop')
    sheet.motion(f'{name}_loop', [(ticks, pieces_of(pose)) for ticks, pose in keys], shape)


def sway(name: str, shape: Box | None, ticks: int, pose: Pose, lead: Pose | None = None,
         **other: object) -> None:
    """To and fro, between a pose and the same with `other` values."""
    loop(name, shape, (ticks, pose), (ticks, replace(pose, **other)), lead=lead)


REST = Pose()
RAISED = Pose(face='raging', lean=-6, nod=-8, arm=(120, 165), sceptre=-4, crackle=0.8,
              far_arm=(50, 110), far_hand='claw', cape=10, shrug=2)
POINTING = Pose(face='grim', lean=5, nod=5, arm=(62, 130), sceptre=30, crackle=0.9,
                far_arm=(55, -10), cape=16)
FISTS_UP = Pose(face='raging', nod=-10, neck=2, arm=(135, 175), far_arm=(135, 175), sceptre=-60,
                shrug=5, cape=14, jet=1.4, ward='ward_omen')
CHARGING = Pose(face='raging', lean=10, nod=-6, arm=(-8, 0), sceptre=86, far_arm=(75, 95), cape=24,
                jet=1.5, ward='ward')
LEANING = Pose(face='raging', arm=(80, 62), far_arm=(80, 62), sceptre=14, shrug=3, neck=-2, cape=20)
WOUND_UP = Pose(face='grim', lean=-9, nod=10, arm=(125, 190), sceptre=-35, far_arm=(85, 120),
                far_hand='claw', heart=1, shrug=3, cape=12, sign=('dart', 66 - 32j, 180))
WRAPPED = Pose(face='grim', wrap=1, nod=6, neck=-3, far_arm=(12, -75), arm=(50, 150), sceptre=4)
REELING = Pose(face='shocked', lean=-15, shift=-6, nod=-16, neck=4, crown=-3 - 13j, crown_turn=-20,
               arm=(95, 140), far_arm=(100, 150), far_hand='claw', sceptre=42, heart=1, cape=-14,
               jet=0.4)
DAZED = Pose(face='dazed', lean=5, shift=3j, nod=10, neck=-3, crown=-3 + 1j, crown_turn=-15,
             arm=(12, 4), far_arm=(14, 0), sceptre=165, heart=1, cape=-16, jet=0.3, shrug=-2,
             stars=0, lost_cape=Piece('lost_cape', -190 - 330j, 130, 0))


def add_attacks() -> None:
    loop('fly', BODY, (22, REST), (22, replace(REST, cape=9, nod=-2, arm=(24, 110), jet=1.2)),
         (22, replace(REST, cape=4, lean=-1.5, shrug=1.5, neck=1.5, arm=(26, 104), sceptre=12)),
         (22, replace(REST, cape=-4, nod=2, far_arm=(28, -42), jet=0.9)))
    sway('laugh', BODY, 7, Pose(face='laughing', lean=-5, nod=-14, arm=(70, 135), sceptre=18,
                                far_arm=(70, 140), far_hand='claw', cape=12),
         nod=-20, neck=3, shrug=4, crown=-3j, cape=17, lean=-7, jet=1.3)
    sway('raise', BODY, 6, RAISED, crackle=1.25, cape=15, sceptre=2, nod=-10)
    loop('cast', BODY, (5, POINTING), (15, replace(POINTING, lean=1, arm=(50, 138), sceptre=18,
                                                   crackle=1.3, cape=8, nod=-2)), lead=RAISED)
    for name, ward in ('summon', None), ('storm', 'ward'):
        sway(name, BODY, 15,
             replace(RAISED, far_arm=(125, 160), nod=-16, crackle=1.5, jet=1.4, ward=ward), RAISED,
             lean=3, far_arm=(105, 130), arm=(135, 175), sceptre=8, cape=24, crackle=1)
    sway('fists', BODY, 5, FISTS_UP, shrug=7, arm=(140, 182), far_arm=(140, 182), cape=18)
    loop('slam', BODY, (8, replace(LEANING, shift=5j, nod=8, crown=-6j, ward='ward')),
         (40, replace(LEANING, ward='ward')), lead=FISTS_UP)
    sway('brace', BODY, 5, replace(CHARGING, lean=-8, shift=-5, cape=4, jet=0.6, crackle=0.6,
                                   ward='ward_omen'),
         shift=-7, crackle=1, jet=1)
    sway('charge', BODY, 5, CHARGING, replace(CHARGING, lean=-8), cape=32, jet=1.8)
    for name, ward in ('wrap_up', None), ('inhale', 'ward_omen'), ('gale', 'ward'):
        sway(name, BODY, 14, replace(WRAPPED, crackle=0.7, ward=ward), WRAPPED if ward == 'ward'
             else REST, cape=12, lean=-2, crackle=1.1)


def add_openings() -> None:
    sway('wind_up', HEART, 16, WOUND_UP, lean=-12, arm=(135, 205), sceptre=-58, heart=1.15,
         sign_size=1.15, cape=20)
    sway('rear', HEART, 5, replace(WOUND_UP, ward='ward_omen'), WOUND_UP, shift=-4, jet=1.6)
    sway('joust', WARD, 5, replace(CHARGING, heart=1), WOUND_UP, cape=32, jet=1.8, heart=1.1)
    sway('decree', CROWN, 12, replace(LEANING, orders=1.3, sign=('bomb', 2 - 166j, 90)), LEANING,
         neck=1, nod=-6, crown_size=1.12, sign_size=1.15, cape=26)
    sway('cower', HEART, 14, replace(WRAPPED, sign=('dart', 66 - 32j, 180)), WRAPPED,
         cape=14, lean=-3, sign_size=1.15)
    sway('shield', THROAT, 14, replace(WRAPPED, face='laughing', nod=-16, neck=3, crackle=0.8,
                                       sign=('throw', 56 - 50j, 180)),
         WRAPPED, cape=12, nod=-21, shrug=3, crackle=1.2)
    sway('clutch', HEAD, 6, Pose(face='shocked', nod=-5, arm=(158, 222), far_arm=(158, 222),
                                 far_hand='claw', sceptre_size=0, shrug=8, crown=-5j,
                                 crown_turn=-12, jet=0.5, heart=1, sign=('dive', 2 - 170j, 90)),
         nod=5, crown=-8j, crown_turn=12, sign_size=1.1, cape=10)


def add_wounds() -> None:
    loop('flinch', BODY, (12, REELING),
         (18, replace(REELING, lean=5, shift=0, nod=8, crown=0, crown_turn=6, arm=(40, 80),
                      far_arm=(50, 40), cape=12)),
         (60, replace(REST, face='raging', far_hand='claw')))
    loose = [Piece('lost_cape', -46 - 72j, 0), Piece('lost_cape', -110 - 130j, 50),
             Piece('lost_cape', -190 - 330j, 130)]
    sheet.motion('stagger', [(ticks, pieces_of(replace(pose, stars=-60, lost_cape=cape)))
                             for ticks, pose, cape in zip((22, 40, 1), (
                                 REELING, replace(REELING, lean=-8, crown=-4j), DAZED), loose)],
                 None, 'stagger_loop')
    sheet.motion('stagger_loop', [
        (14, pieces_of(replace(DAZED, stars=i * 60, lean=5 * math.cos(i * math.pi / 3),
                               nod=10 * math.cos((i - 1) * math.pi / 3)))) for i in range(6)], None)
    sway('defeat', None, 7, replace(REELING, crown_size=0, sceptre_size=0, lean=-6, arm=(150, 170),
                                    far_arm=(120, 190), heart=1.2),
         replace(REELING, crown_size=0), lean=4, nod=-26, arm=(120, 195), far_arm=(155, 165),
         heart=1.6, jet=0)


def add_plunge() -> None:
    """What is left of him in 3-6. No boss's phase picks his damaged parts there."""
    grabbing = Pose(face='raging', lean=-7, nod=-14, crown_size=0, sceptre_size=0, arm=(150, 185),
                    far_arm=(115, 140), far_hand='claw', heart=1, cape=60, jet=0, shrug=5)
    crowned = replace(grabbing, face='laughing', crown_size=1)
    shaking = replace(grabbing, crown_size=1, arm=(140, 182), far_arm=(140, 182), lean=0, heart=1.5)
    spent = replace(crowned, face='shocked', lean=0, arm=(100, 120), far_arm=(100, 120),
                    sign=('dive', 2 - 170j, 90))
    for name, ticks, one, other in (
            ('grope', 8, grabbing, replace(grabbing, arm=(115, 140), far_arm=(155, 190))),
            ('plunge', 18, crowned,
             replace(crowned, lean=7, nod=4, arm=(115, 140), far_arm=(155, 190), cape=85)),
            ('fume', 4, shaking, replace(shaking, shift=2, shrug=8, heart=1.8)),
            ('spent', 10, spent, replace(spent, nod=8, sign_size=1.15)),
            ('tumble', 12, replace(grabbing, face='dazed', lean=-24, stars=0),
             replace(grabbing, face='dazed', lean=24, stars=120, arm=(90, 100)))):
        sheet.motion(name, [(ticks, [
            each._replace(name=f'{each.name}_damage2') if f'{each.name}_damage2' in sheet.parts
            else each for each in pieces_of(pose)]) for pose in (one, other)], BARE_HEAD)


sheet.likeness((-200, -264, 200, 136), pieces_of(REST))
add_attacks()
add_openings()
add_wounds()
add_plunge()
