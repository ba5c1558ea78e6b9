"""The props of the dressing `barges`: cargo, and lanterns to load it by."""
from ..foundry.shop_parts import chain
from ..output import Props
from ..parts import BRASS, IRON, WOOD, beam, darker, lantern, lighter
from ..svg import Art, at, clipped, disc, glow, line, oval, path, rect, ring
from . import rigging
from .rigging import ROPE, badge, barrel, envelope, festoon, pod, shrouds

props = Props('barges_props')
HULL, STRIPE, TRIM, CLOTH = '#28484c', '#8c6c40', '#9c7040', '#8c8068'
SHADOW = '#100a18'


@props.still(64, 80)
def hung_lantern() -> Art:
    return [line('M0-80V-42', IRON, 1.5), lantern(0, -32, 32)]


rigging.add_ends(props, HULL, STRIPE, TRIM, CLOTH)


def sack(x: float, y: float, colour: str) -> str:
    return at(x, y, [rect(-16, -15, 32, 15, darker(colour, 0.2), 7),
                     rect(-15, -15, 30, 11, colour, 6),
                     path('M14-8l7-4v8z', colour)])


def net(shape: str, inside: Art) -> Art:
    mesh = ''.join(f'M{x} 0l120-120M{x} -120l120 120' for x in range(-180, 70, 12))
    return clipped(path(shape, ''), [inside, line(mesh, darker(ROPE, 0.15), 0.9)])


@props.still(290, 280)
def balloon() -> Art:
    return [shrouds(84, -204, darker(ROPE)),
            at(4, -228, [envelope(132, 48, '#6c6458', '#3c5c58'),
                         rect(-30, -26, 26, 20, '#7c6048', 2), rect(56, 4, 20, 16, '#584c48', 2)]),
            festoon((-74, -186), (78, -182), 24, 6, 0.9)]


@props.still(170, 120)
def lantern_line() -> Art:
    return [[beam((x, 0), (x, -116), 4, darker(WOOD)) for x in (-80, 80)],
            festoon((-80, -112), (80, -112), 18, 5)]


@props.still(80, 100)
def lamp_post() -> Art:
    return [beam((12, 0), (12, -98), 5, darker(WOOD)), beam((18, -92), (-16, -92), 4, darker(WOOD)),
            line('M-10-92v10', IRON, 1.4), lantern(-10, -70, 30)]


@props.still(80, 44)
def sacks() -> Art:
    return [sack(x, y, darker(CLOTH, shade)) for x, y, shade in
            ((-18, 0, 0.2), (14, 0, 0.1), (-4, -13, 0), (0, -26, 0.1))]


@props.still(76, 58)
def casks() -> Art:
    return [barrel(x, y, darker(WOOD, shade)) for x, y, shade in
            ((-24, 0, 0.3), (0, 0, 0.15), (24, 0, 0.35), (-11, -28, 0.2))]


@props.still(110, 54)
def tarpaulin() -> Art:
    return [path('M-52 0-44-32-14-36-8-50 32-48 42-24 52 0z', '#405858'),
            path('M12 0 18-48 32-48 42-24 52 0z', '#34444c'),
            line('M-34 0-28-34M2 0 4-49M36 0 26-48M-48-14Q0-6 46-14', darker(ROPE, 0.2), 1.2)]


@props.still(110, 28)
def rope_rail() -> Art:
    return rigging.rail(110, darker(WOOD))


@props.still(80, 50)
def engine() -> Art:
    return at(0, -50, pod('#48686c'))


@props.still(70, 92)
def slung_cargo() -> Art:
    return [line('M0-92V-58', ROPE, 1.6), net('M0-62Q44-16 24-4Q0 4-24-4Q-44-16 0-62z', [
        barrel(-12, -6, darker(WOOD)), barrel(13, -8, darker(WOOD, 0.15)), sack(0, -32, CLOTH),
        sack(0, 0, darker(CLOTH))]), ring(0, -62, 3, BRASS, 1.6)]


@props.still(150, 50)
def keel_lanterns() -> Art:
    return festoon((-72, -50), (72, -50), 26, 4)


@props.still(90, 44)
def keel() -> Art:
    return [path('M42-44Q26-6-38-2L-28-44z', HULL), line('M-31-30H33M-34-16H16', darker(HULL), 1.3),
            line('M42-44Q26-6-38-2', darker(TRIM, 0.2), 3.5)]


@props.still(100, 36)
def hold_grating() -> Art:
    return [rect(-46, -34, 92, 32, darker(TRIM, 0.35), 4), rect(-42, -30, 84, 24, '#845834', 2),
            [at(x, -6, barrel(0, 0, '#583830'), 0.6) for x in (-28, -12, 22)],
            line(''.join(f'M{x}-30v24' for x in range(-35, 42, 10)) + 'M-42-18H42', '#203038', 2)]


@props.still(80, 36)
def fenders() -> Art:
    return [[line(f'M{x}-35v8', ROPE, 1.2), rect(x - 7, -28, 14, 27, darker(ROPE, 0.35), 7),
             line(f'M{x - 6}-21h12m-12 6h12m-12 6h12', darker(ROPE, 0.6), 1)] for x in (-26, 0, 26)]


@props.still(36, 36)
def royal_badge() -> Art:
    return at(0, -18, badge(15, darker(HULL), TRIM))


@props.still(250, 260)
def derrick() -> Art:
    wood = darker(WOOD, 0.15)
    return [line('M-118 0-60-250 92-214M-60-250 30-132M-60-250-10 0M92-214V-150', ROPE, 1.2),
            beam((-60, -40), (96, -218), 7, wood), beam((-60, 0), (-60, -256), 11, wood),
            disc(-60, -40, 9, IRON), disc(92, -212, 7, BRASS), at(92, -88, [
                net('M0-62Q44-16 24-4Q0 4-24-4Q-44-16 0-62z',
                    [disc(x, y, 10, IRON) for x, y in ((-18, -14), (0, -10), (18, -14), (-9, -30),
                                                       (9, -30), (0, -46))])]),
            festoon((-60, -170), (30, -140), 14, 3), lantern(-76, -110, 30)]


@props.still(180, 170)
def wheelhouse() -> Art:
    return [rect(30, -160, 18, 60, IRON), rect(27, -164, 24, 8, BRASS, 2),
            rect(-66, -100, 132, 100, HULL),
            line(''.join(f'M{x}-100V0' for x in range(-54, 66, 12)), darker(HULL), 1),
            glow(14, -62, 70, '#f0a850', 0.3),
            path('M-54 0V-62a15 15 0 0 1 30 0V0z', darker(WOOD, 0.4)),
            [[rect(x - 2, -82, 28, 36, TRIM, 4), rect(x + 1, -79, 22, 30, '#d89850', 2),
              line(f'M{x + 12}-79v30M{x + 1}-64h22', darker(TRIM), 1.4)] for x in (-6, 30)],
            path('M-80-96Q0-134 80-96z', darker(STRIPE, 0.2)), line('M-80-96H80', darker(TRIM), 4),
            oval(-30, -110, 20, 2, lighter(STRIPE, 0.1))]


@props.still(130, 130)
def open_port() -> Art:
    """One of the carrier's, near enough to enter."""
    return [glow(0, -48, 64, '#f0a850', 0.5), rect(-48, -92, 96, 92, '#401828', 5),
            rect(-42, -86, 84, 86, BRASS, 4), rect(-36, -80, 72, 80, '#d88840', 2),
            path('M-36-80H36V0H24V-68H-24V0H-36z', '#8c4428'), glow(0, -24, 36, '#fff0c0', 0.8),
            path('M-44-88H44L56-118H-56z', '#882c38'), line('M-44-88-56-118H56L44-88', BRASS, 2.5),
            at(0, -103, path(rigging.CROWN, BRASS))]


@props.still(120, 200)
def front_tackle() -> Art:
    return [chain(-30, -200, -70, SHADOW, 14),
            line('M-30-70v52M-48-56h36M-56-32q26 44 52 0', SHADOW, 7),
            line('M26-200v84M36-200v84', SHADOW, 2.5), oval(31, -106, 13, 18, SHADOW),
            line('M31-90v10c14 4 12 22-1 22q-9 0-10-10', SHADOW, 5)]


@props.still(280, 100)
def front_cargo() -> Art:
    return [path('M-140 0V-20Q0-34 140 0zM-120-20q-10-34 0-68h46q10 34 0 68zM-66-20q-8-24 0-48h38'
                 'q8 24 0 48z', SHADOW),
            [disc(x, y, 14, SHADOW) for x, y in ((10, -28), (38, -24), (24, -50))],
            line('M-118-87h42M-64-67h34', '#683430', 2)]
