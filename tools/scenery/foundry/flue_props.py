"""Inside the chimney: the line's hatches, dampers, sweeps' gear, and the crown at its top."""
from random import Random

from ..output import Props
from ..parts import darker, lighter
from ..svg import (Art, at, clipped, disc, downward, glow, line, oval, path, rect, ring)
from .unfinished import Stage, hooked

props = Props('flue_props')
IRON = '#4c4054'
SOOT = '#241c2c'
STONE = '#7c5c54'
EMBER = '#e89850'
FOREGROUND = '#150f1a'


def arch(half: float, height: float) -> str:
    return f'M{-half}-8V{half - height}a{half} {half} 0 0 1 {2 * half} 0V-8z'


def surround(half: float, height: float) -> Art:
    yield line(arch(half + 4, height + 4), STONE, 16)
    yield [at(0, half - height, line(f'M{half} 0h12', darker(STONE, 0.5), 1.3), turn=-18 * i)
           for i in range(11)]
    yield path(f'M-7 {-height + 2}l-3-18h20l-3 18z', lighter(STONE, 0.12))


@props.moving(170, 160, 6, 130)
def line_hatch(phase: float) -> Art:
    """The line comes toward us, down a lit tunnel. Put a spawner in front of it."""
    hole = path(arch(46, 128), '#84583f')
    yield [surround(46, 128), hole]
    yield clipped(hole, [
        [at(0, -70 * (1 - size), path(arch(46, 128), tone), size) for size, tone in
         ((0.8, '#9c6c48'), (0.6, '#b88454'), (0.42, '#d4a468'), (0.26, '#f0cc88'))],
        line('M0-88V-128', '#5c4440', 3),
        [at(0, -84 - 56 * size, hooked(Stage.ROTOR, 70, '#70544c', '#5c4440', 0.5), size)
         for size in [0.16 + 0.55 * phase ** 1.4]]])
    for side in -1, 1:
        yield [path(f'M{side * 48}-92l{side * 30}-12V-2l{-side * 30}-6z', IRON),
               line(f'M{side * 50}-76l{side * 24}-7M{side * 50}-24l{side * 24} 2', SOOT, 4)]


@props.still(100, 110)
def soot_door() -> Art:
    return [surround(30, 88), path(arch(30, 88), IRON), line('M-28-60H28M-28-22H28', SOOT, 4),
            ring(0, -42, 9, lighter(IRON, 0.2), 2.4), line('M-9-42H9M0-51v18', lighter(IRON), 1.6)]


@props.still(130, 130)
def fire_grate() -> Art:
    return at(0, -65, [glow(0, 0, 65, EMBER, 0.55), ring(0, 0, 32, STONE, 11),
                       disc(0, 0, 27, downward('#6c3834', '#d88848')),
                       line('M-16-21V21M-5.5-26V26M5.5-26V26M16-21V21', SOOT, 4),
                       ring(0, 0, 27, SOOT, 3)])


@props.still(120, 190)
def breach() -> Art:
    """A hole in the wall, with the night beyond."""
    rng = Random(1)
    hole = path('M-20-176H20v14H38v28h12v56H38v28H22v28H-8v-14H-34v-28H-48v-70h14v-28h14z',
                downward('#1c2458', '#48508c'))
    yield [at(3, 5, clipped(hole, rect(-60, -190, 120, 190, STONE))), hole]
    yield clipped(hole, [[disc(rng.uniform(-48, 48), rng.uniform(-176, -60), 0.9, '#dce4ff')
                          for _ in range(22)], oval(-20, -44, 50, 16, '#646ca8'),
                         oval(30, -56, 30, 12, '#585f9c')])


@props.still(120, 130)
def soot_streak() -> Art:
    return [oval(x, -tall, 13, tall, downward((0, SOOT, 0), (0.8, SOOT, 0.4), (1, SOOT, 0.1)))
            for x, tall in ((-36, 40), (-14, 62), (10, 52), (34, 34))]


@props.still(40, 160)
def rungs() -> Art:
    return [line(f'M-11 {y}v4h22v-4', IRON, 3) for y in range(-152, 0, 20)]


@props.still(240, 240)
def damper_fan() -> Art:
    return at(0, -120, [[at(0, 0, [path('M0 0Q40-50 108-34Q118 0 104 24Q50 0 0 0', '#40344a'),
                                   line('M20-14Q56-42 104-31', '#6c4c50', 3)], turn=60 * i)
                         for i in range(6)],
                        ring(0, 0, 113, '#382c40', 10), disc(0, 0, 24, IRON),
                        ring(0, 0, 15, SOOT, 3), disc(0, 0, 6, STONE)])


@props.still(70, 100)
def sweeps_tools() -> Art:
    return [line('M8-24 20-94M28-22 4-84', '#8c6c50', 2.6), path('M3-28h11l4 28H-6z', '#84684c'),
            line('M3-22h12M2-14 0-1M7-14V-1M12-14l1 13', SOOT, 1),
            path('M20-22l13-4 2 20-6 6-6-3z', IRON),
            path('M-32-22h24l-3 22h-18z', IRON), oval(-20, -22, 11, 4, SOOT)]


@props.still(90, 30)
def cinders() -> Art:
    rng = Random(2)
    return [path('M-44 0Q-24-8-14-20Q-2-28 10-16Q22-18 44 0z', '#342838'),
            [disc(rng.uniform(-22, 22), rng.uniform(-13, -3), rng.uniform(1, 2.4),
                  rng.choice((IRON, IRON, '#b8683c'))) for _ in range(16)]]


@props.still(90, 60)
def soot_drips() -> Art:
    return path('M-44-60H44Q34-56 32-40Q28-56 20-50Q16-20 10-46Q4-54-2-8Q-8-50-16-48Q-22-24-26-50'
                'Q-34-58-44-60', '#2c2232')


@props.still(90, 110)
def caged_lamp() -> Art:
    return at(0, -110, [line('M0 0V50', IRON, 2), glow(0, 64, 44, '#ffc070', 0.55),
                        rect(-6, 54, 12, 19, '#f8d898', 6), rect(-8, 48, 16, 7, IRON, 2),
                        line('M-7 55v14q7 10 14 0V55M0 55V74M-7 64H7', IRON, 1.2)])


@props.still(150, 240)
def lightning_rod() -> Art:
    """For the chimney's rim."""
    steel = '#686c9c'
    return [line('M-18 0 0-170 18 0M-14-36H14L-9-80H9L-5-122H5M0-170v-60', steel, 3),
            line('M0-150-70 0M0-150 70 0', steel, 1), ring(0, -196, 9, steel, 2),
            glow(0, -222, 17, '#a8d8ff', 0.9)]


@props.still(110, 70)
def buried_pipe() -> Art:
    return [ring(-20, -35, 28, '#5c3c3c', 9), disc(-20, -35, 22, SOOT),
            disc(-20, -33, 15, downward(SOOT, '#84442c')), ring(34, -22, 13, '#5c3c3c', 6),
            disc(34, -22, 10, SOOT)]


@props.still(60, 60)
def tie_plate() -> Art:
    return at(0, -30, [line('M-19-19 19 19M19-19-19 19', SOOT, 10),
                       line('M-19-20 19 18M19-20-19 18', '#54485c', 6), disc(0, -1, 7, '#685c70'),
                       disc(0, -1, 3, SOOT)])


@props.still(100, 70)
def hot_crack() -> Art:
    d = 'M-42-54h20v13h22v14h-9v13h24M0-41h20v-13h20'
    return [line(d, '#a04828', 7, 0.25), line(d, '#b8602c', 1.8)]


@props.still(60, 280)
def front_chain() -> Art:
    return [[line(f'M0 {y}v26', FOREGROUND, 8), ring(0, y + 34, 11, FOREGROUND, 6)]
            for y in range(-284, -90, 44)] + [
        line('M0-64v14q22 6 16 28q-10 20-30 4', FOREGROUND, 10)]
