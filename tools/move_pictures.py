"""Takes the pictures of the moves for docs/playing.md, by playing a small scene for each.

Run `python3 -m tools.move_pictures` from the repository's root, after `make`. It needs ImageMagick
and pngquant.
"""
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

GAME = "build/rotorfall"
VIEW = (800, 480)
FRAME = (300, 250)
# The robot's feet, from the top left of a frame.
FEET = (125, 135)

SKY = """! moves: flight throw rotors
! backdrop: sunset
!! size 70x24
!! fill 8 0,22 70x2
!! object exit 68,21
"""
HILL = """! moves: flight
! backdrop: morning
! w = walker speed=0
!! size 70x24
!! fill 8 0,15 70x9
!! object exit 68,14
!! at 0,8
   P
88888888\\
888888888\\
8888888888\\
88888888888\\
888888888888\\        /88
8888888888888\\   w  /888
"""


@dataclass(frozen=True)
class Scene:
    name: str
    plan: str
    inputs: str
    ticks: tuple[int, ...]


def in_the_air(rotor: str, objects: str = "") -> str:
    return f"{SKY}!! object start 8,8 air={rotor}\n{objects}"


SCENES = (
    Scene("slide", HILL, "38 right\n120 right down", (62, 78, 106)),
    Scene("swoop", in_the_air("glider"), "10 right jump\n32 right jump down\n60 right jump",
          (38, 56, 76)),
    Scene("snatch",
          in_the_air("glider", "!! object heliboy 13,12 chain=true helmet=true\n"
                     "!! object heliboy 23,11.5 chain=true helmet=true\n"),
          "36 right jump down\n16 right jump\n60 right jump down", (24, 30, 90)),
    Scene("throw", in_the_air("glider", "!! object rope 14,7 1x4\n"),
          "20 right jump\n60 right jump throw", (24, 33, 48)),
    Scene("dart", in_the_air("dart", "!! fill x 15,7 1x2\n"), "10\n60 right jump", (8, 20, 31)),
    Scene("lifter", in_the_air("lifter", "!! fill x 11,9 3x1\n"),
          "30 right jump\n90 jump down fire", (26, 46, 62)),
)


def run(*words: object, stdin: str = "") -> str:
    return subprocess.run([str(word) for word in words], input=stdin, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def take_frame(replay: Path, tick: int) -> Path:
    picture = replay.with_name(f"{tick}.png")
    state = json.loads(run(GAME, "verify", replay, "--ticks", tick, "--screenshot", picture))
    left, top = (
        min(max(round(state["robot"][axis] - state["camera"][axis]) - FEET[i], 0),
            VIEW[i] - FRAME[i])
        for i, axis in enumerate("xy"))
    run("mogrify", "-crop", f"{FRAME[0]}x{FRAME[1]}+{left}+{top}", "+repage", picture)
    return picture


def take_strip(scene: Scene, work: Path) -> None:
    plan, level, replay = work / "plan.txt", work / "level.tmx", work / "run.replay"
    plan.write_text(scene.plan, encoding="utf-8")
    run(sys.executable, "-m", "tools.level", "import", plan, level)
    run(GAME, "simulate", level, "--inputs", "-", "--record", replay, stdin=scene.inputs)
    strip = work / "strip.png"
    run("convert", *(take_frame(replay, tick) for tick in scene.ticks), "-bordercolor", "#1f1b33",
        "-border", 1, "+append", strip)
    run("pngquant", "--force", "--strip", "--output", f"docs/images/move-{scene.name}.png", strip)


def main() -> None:
    for scene in SCENES:
        with tempfile.TemporaryDirectory() as work:
            take_strip(scene, Path(work))


if __name__ == "__main__":
    main()
