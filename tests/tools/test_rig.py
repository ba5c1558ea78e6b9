"""The rig tool, on the game's own rigs and on a small one made here."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from picture import Picture, read_picture
from tools.rig.__main__ import build
from tools.rig.errors import SourceError

ROOT = Path(__file__).resolve().parents[2]
ROBOT = ROOT / "assets/source/sprites/robot.svg"
RELEASED_XML = Path(__file__).with_name("robot_release1.xml").read_text()

RIG = """\
<svg xmlns="http://www.w3.org/2000/svg" xmlns:rig="urn:rotorfall:rig">
<defs><circle id="ball" r="2"/><rect id="brick" width="2" height="2"/></defs>
<g rig:joint="all">
  <use rig:joint="body" href="#brick" transform="translate(0 -10)"/>
  <use rig:joint="head" rig:on="body" rig:follow="0.5" href="#ball" transform="translate(0 -16)"/>
  <g rig:joint="leg" rig:from="body" rig:to="foot" rig:length="10" rig:fold="0.5"><path/></g>
  <use rig:joint="foot" href="#ball"/>
</g>
</svg>
"""
POSES = """\
[sheet]
cell = [20, 30]
pivot = [10, 28]
columns = 3
scale = 2
[boxes]
tall = [-4, -18, 4, 0]
[animations.walk]
"""

Edges = tuple[int, ...]


def animations(xml: str) -> dict[str, str]:
    """The text of each animation, by name."""
    return {match[1]: match[0]
            for match in re.finditer(r'<animation name="(.*?)".*?</animation>', xml, re.DOTALL)}


def frame_edges(xml: str) -> list[Edges]:
    return [tuple(int(frame.attrib[edge]) for edge in ("left", "top", "right", "bottom"))
            for frame in ElementTree.fromstring(xml).iter("framerect")]


class RigTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, rig: str, poses: str) -> Path:
        (self.folder / "toy.svg").write_text(rig, "utf-8")
        (self.folder / "toy.toml").write_text(poses, "utf-8")
        return self.folder / "toy.svg"

    def render(self, svg: str) -> Picture:
        path = self.folder / "sheet.png"
        subprocess.run(["rsvg-convert", "-o", path], input=svg.encode(), check=True)
        return read_picture(path)


class CommittedSheets(RigTest):
    def rigs(self) -> list[Path]:
        rigs = [poses.with_suffix(".svg") for poses in sorted(ROBOT.parent.glob("*.toml"))]
        self.assertIn(ROBOT, rigs)
        return rigs

    def test_each_rigs_xml_is_current(self) -> None:
        for rig in self.rigs():
            self.assertEqual(build(rig)[1], (ROOT / f"assets/sprites/{rig.stem}.xml").read_text())

    def test_the_robots_later_animations_are_optional(self) -> None:
        for name, text in animations(build(ROBOT)[1]).items():
            self.assertEqual('optional="true"' in text, name not in animations(RELEASED_XML), name)

    def test_the_robots_picture_is_current(self) -> None:
        new = self.render(build(ROBOT)[0])
        committed = read_picture(ROOT / "assets/sprites/robot.png")
        self.assertEqual((new.width, new.height), (committed.width, committed.height))
        self.assertTrue(new.rgba == committed.rgba, f"run: make art FILES={ROBOT}")

    def test_no_frame_reaches_the_edge_of_its_cell(self) -> None:
        for rig in self.rigs():
            with self.subTest(rig.stem):
                self.assert_clear_of_edges(*build(rig))

    def assert_clear_of_edges(self, svg: str, xml: str) -> None:
        picture = self.render(svg)
        for name, text in animations(xml).items():
            for step, (left, top, right, bottom) in enumerate(frame_edges(text), 1):
                border = (picture.crop(left, top, right, top + 1)
                          + picture.crop(left, bottom - 1, right, bottom)
                          + picture.crop(left, top, left + 1, bottom)
                          + picture.crop(right - 1, top, right, bottom))
                self.assertFalse(any(border[3::4]), f"step {step} of {name} reaches an edge")

    def test_release_1s_animations_are_unchanged(self) -> None:
        xml = build(ROBOT)[1]
        released = animations(RELEASED_XML)
        self.assertEqual(len(released), 17)
        self.assertEqual(xml.splitlines()[1], RELEASED_XML.splitlines()[1])
        self.assertEqual(list(animations(xml).items())[:17], list(released.items()))

    def test_a_new_pose_leaves_the_released_frames_in_place(self) -> None:
        # Put first, where it would push the others along if cells went by order.
        poses = ('[animations.trial]\nlike = ["run"]\nhand.y = -40\n'
                 + ROBOT.with_suffix(".toml").read_text())
        svg, xml = build(self.write(ROBOT.read_text(), poses))
        for name, text in animations(RELEASED_XML).items():
            self.assertEqual(animations(xml)[name], text)

        before, after = self.render(build(ROBOT)[0]), self.render(svg)
        released = set(frame_edges(RELEASED_XML))
        self.assertEqual(len(released), 75)
        for edges in released:
            self.assertTrue(after.crop(*edges) == before.crop(*edges), edges)
        added = frame_edges(animations(xml)["trial"])
        self.assertEqual(len(set(added)), 8)
        for edges in added:
            self.assertGreaterEqual(edges[1], 1176)
            self.assertTrue(any(after.crop(*edges)))


class Posing(RigTest):
    def frames(self, poses: str, rig: str = RIG) -> list[list[str]]:
        """For each frame, what it draws from back to front."""
        root = ElementTree.fromstring(build(self.write(rig, POSES + poses))[0])
        return [[each.get("d") or f'{each.get("{http://www.w3.org/1999/xlink}href")} '
                 + re.sub(r" rotate\(0\)| scale\(1 1\)|translate", "", each.attrib["transform"])
                 for each in frame[0].iter() if not len(each)] for frame in root[1:]]

    def test_an_empty_pose_is_the_rig_at_rest(self) -> None:
        self.assertEqual(self.frames(""),
                         [["#brick (0 -10)", "#ball (0 -16)", "M0 -10Q0 -5 0 0", "#ball (0 0)"]])

    def test_a_joint_is_carried_by_its_parent(self) -> None:
        for pose, head in {
            "": "(7 -10) rotate(45)",
            "head = { dx = 2, turn = 5 }": "(9 -10) rotate(50)",
            "head = { y = -3, angle = 0 }": "(7 -3)",
            "head = { swing = -90, reach = 4 }": "(1 -14) rotate(45)",
            "body.scale_y = 0.5": "(4 -10) rotate(45)",
        }.items():
            with self.subTest(pose):
                frames = self.frames(f"body.x = 1\nbody.angle = 90\n{pose}")
                self.assertEqual(frames[0][1], f"#ball {head}")

    def test_a_limb_folds_as_its_ends_come_together(self) -> None:
        frames = self.frames("frames = 4\nfoot.y = [2, -4, -4, -10]\nleg.bend = { 3 = -1 }")
        self.assertEqual([frame[2] for frame in frames], [
            "M0 -10Q0 -4 0 2", "M0 -10Q2 -7 0 -4", "M0 -10Q-1 -7 0 -4", "M0 -10Q0 -10 0 -10"])

    def test_each_kind_of_track(self) -> None:
        for track, xs in {
            "3": [3, 3, 3, 3],
            "[1, 2]": [1, 2, 1, 2],
            "{ 2 = 9 }": [5, 9, 7, 8],
            "{ times = 2, plus = 1 }": [11, 13, 15, 17],
            "{ wave = 2, around = 1 }": [1, 3, 1, -1],
            "{ wave = 2, phase = 90, cycles = 2 }": [2, -2, 2, -2],
        }.items():
            with self.subTest(track):
                frames = self.frames(f'like = ["base"]\nfoot.x = {track}\n'
                                     "[presets.base]\nframes = 4\nfoot.x = [5, 6, 7, 8]")
                self.assertEqual([frame[3] for frame in frames], [f"#ball ({x} 0)" for x in xs])

    def test_a_copy_lags_behind_its_source(self) -> None:
        frames = self.frames('frames = 3\nfoot = { copy = "body", lag = 1 }\nbody.x = [1, 2, 3]')
        self.assertEqual([frame[3] for frame in frames], [f"#ball ({x} 0)" for x in (3, 1, 2)])

    def test_parts_are_swapped_hidden_reordered_and_added(self) -> None:
        frames = self.frames('frames = 2\nleg.show = false\nfoot.part = "brick"\n'
                             'body.over = { 2 = "foot" }\nhead.x = 3\n'
                             'extras = [{ part = "ball", frames = [2], on = "head", dy = -4, '
                             'under = "head" }]')
        self.assertEqual(frames, [
            ["#brick (0 -10)", "#ball (3 -16)", "#brick (0 0)"],
            ["#ball (3 -20)", "#ball (3 -16)", "#brick (0 0)", "#brick (0 -10)"]])

    def test_a_rig_as_an_editor_saves_it(self) -> None:
        for attributes, foot in {
            'x="1" y="0" width="100%" id="use7" transform="matrix(0,2,-2,0,3,-1e1)"':
                ["#ball (3 -8) rotate(90) scale(2 2)"],
            'transform="rotate(90,1,0)"': ["#ball (1 -1) rotate(90)"],
            'transform="translate(4-2),scale(-1 1)"': ["#ball (4 -2) scale(-1 1)"],
            'style="opacity:1;display:none"': [],
        }.items():
            with self.subTest(attributes):
                rig = RIG.replace('rig:joint="foot"', f'rig:joint="foot" {attributes}')
                self.assertEqual(self.frames("", "\ufeff" + rig)[0][3:], foot)

    def test_steps_become_the_sheets_xml(self) -> None:
        poses = ('frames = 2\norder = [2, 1]\nticks = [3, 1]\nevent = { 2 = "step" }\n'
                 'box = ["tall", "none"]\nnext = "rest"\n[animations.rest]\nloop = true\n')
        self.assertEqual(build(self.write(RIG, "\ufeff" + POSES + poses))[1], """\
<?xml version="1.0" encoding="UTF-8"?>
<animations image="toy.png" scale="2" pivotX="20" pivotY="56">
  <animation name="walk" next="rest">
    <framerect left="40" top="0" right="80" bottom="60" delayNextFrame="2">
      <collisionrect left="12" top="20" right="28" bottom="56"/>
    </framerect>
    <framerect left="0" top="0" right="40" bottom="60" delayNextFrame="0" event="step" \
shape="none"/>
  </animation>
  <animation name="rest" canLoop="true">
    <framerect left="80" top="0" right="120" bottom="60" delayNextFrame="0"/>
  </animation>
</animations>
""")

    def test_a_frame_added_to_an_animation_goes_after_every_fixed_cell(self) -> None:
        poses = "cells = [0]\nframes = 2\n[animations.rest]\ncells = [2]"
        xml = build(self.write(RIG, POSES + poses))[1]
        self.assertEqual([edges[:2] for edges in frame_edges(xml)], [(0, 0), (0, 60), (80, 0)])


class Mistakes(RigTest):
    def assert_refused(self, rig: str, poses: str, message: str) -> None:
        with self.subTest(message):
            with self.assertRaises(SourceError) as caught:
                build(self.write(rig, poses))
            expected = f"{self.folder}/{message}"
            self.assertEqual(str(caught.exception)[:len(expected)], expected)

    def test_in_an_animation(self) -> None:
        for pose, message in {
            "fot.x = 1": ': unknown key "fot"; did you mean "foot"?',
            "foot = 1": ".foot: must be a table, not 1",
            "foot.angel = 1": '.foot: unknown channel "angel"; did you mean "angle"?',
            "foot.swing = 1": '.foot: unknown channel "swing"',
            'foot.x = "1"': ".foot.x: must be a number from -10000 to 10000, not '1'",
            "foot.x = nan": ".foot.x: must be a number",
            "foot.show = 1": ".foot.show: must be true or false, not 1",
            'foot.part = "bal"': '.foot.part: unknown part "bal"; did you mean "ball"?',
            'foot.over = "foot"': '.foot.over: unknown joint of this group "foot"',
            'foot.copy = "toe"': '.foot.copy: unknown joint "toe"',
            'leg.bend = 1\nfoot.copy = "leg"': '.foot: unknown channel "bend"',
            "frames = 4\nfoot.x = [1, 2, 3]": ".foot.x: has 3 values, and needs 4 or a number",
            "foot.x = { 2 = 1 }": ".foot.x.2: must be a whole number from 1 to 1, not 2",
            "foot.x = { around = 1 }": '.foot.x: needs "wave"',
            "foot.x = { wave = 1, plus = 1 }": '.foot.x: unknown key "wave"',
            "foot.part = { plus = 1 }": ".foot.part: there is no earlier number to change",
            "frames = 257": ".frames: must be a whole number from 1 to 256, not 257",
            "ticks = 0": ".ticks: must be a whole number from 1",
            "frames = 2\norder = [1]": ".order: never shows frame 2",
            'box = "tal"': '.box: unknown box "tal"; did you mean "tall"?',
            'next = "run"': '.next: unknown animation "run"; there are: walk',
            'loop = true\nnext = "walk"': ": cannot both loop and go on",
            'like = ["walk"]': ".like: goes round in a circle: walk like walk",
            'like = "walk"': ".like: must be a list",
            "cells = [0, 1]": ".cells: has 2 cells for 1 frames",
            "frames = 2\ncells = [4, 4]": '.cells: "walk" has cell 4 already',
            "cells = [900]": ": makes the image 120x18060; the game loads at most 16384",
            "extras = [{ x = 1 }]": '.extras.1: needs "part"',
        }.items():
            self.assert_refused(RIG, POSES + pose, "toy.toml: animations.walk" + message)

    def test_elsewhere_in_the_pose_list(self) -> None:
        for old, new, message in [
            ("columns = 3", "columns = ", "Invalid value (at line 4, column 11)"),
            ("columns = 3", "", 'sheet: needs "columns"'),
            ("[20, 30]", "[20]", "sheet.cell: must be a list of 2"),
            ("[boxes]", "[boxs]", 'unknown key "boxs"; did you mean "boxes"?'),
            ("-18, 4, 0", "0, 4, -18", "boxes.tall: is empty"),
            ("[animations.walk]", "[animations]", "animations: is empty"),
            ("[boxes]", "[presets.walk]\n[boxes]", "animations.walk: a preset has this name too"),
            ("walk]", 'walk]\nlike = ["a"]\n[presets.a]\nfoot.z = 1', "presets.a.foot: unknown"),
        ]:
            self.assert_refused(RIG, POSES.replace(old, new), "toy.toml: " + message)

    def test_in_the_rig(self) -> None:
        for old, new, message in [
            ("<path/>", "<path>", "6: mismatched tag"),
            ("urn:rotorfall:rig", "urn:other", "1: nothing has a rig:joint"),
            ('"#brick"', '"#brik"', '4: body: unknown part "brik"; did you mean "brick"?'),
            ('rig:on="body"', 'rig:on="bod"', '5: head.rig:on: unknown joint of this group "bod"'),
            ('rig:to="foot"', 'rig:to="leg"', '6: leg.rig:to: unknown joint of this group "leg"'),
            ('joint="body"', 'joint="body" rig:on="head"',
             "5: head: rig:on goes round in a circle: head on body on head"),
            ("rig:fold", "rig:fould", '6: leg: unknown rig attribute "fould"; did you mean "fold"'),
            ('follow="0.5"', 'follow="half"', '5: head: rig:follow must be a number, not "half"'),
            ("translate(0 -10)", "matrix(1 0 1 1 0 0)", "4: body: bad transform: a joint cannot"),
            ("translate(0 -10)", "translate(0", "4: body: bad transform: it is not a list"),
            ("<path/>", "<rect/>", "6: leg: a limb must be a group that holds only paths"),
            ('rig:joint="head"', "", "5: everything in the figure needs a name"),
            ('joint="head"', 'joint="all"', "5: all: line 3 has this name too"),
            ('joint="head"', 'joint="ticks"', "5: ticks: pose lists use this name for a setting"),
            ('<use rig:joint="foot"', '<rect rig:joint="foot"', "7: foot: a joint must be a <use>"),
            ("</svg>", '<circle rig:joint="lost"/></svg>', "9: this joint is outside the figure"),
        ]:
            self.assert_refused(RIG.replace(old, new), POSES, "toy.svg:" + message)

    def test_the_command_writes_nothing_after_a_mistake(self) -> None:
        rig, svg, xml = self.write(RIG, POSES), self.folder / "a.svg", self.folder / "a.xml"
        poses = rig.with_suffix(".toml")

        def run() -> tuple[int, str, bool, bool]:
            done = subprocess.run(
                [sys.executable, "-B", "-m", "tools.rig", rig, "--svg", svg, "--xml", xml],
                cwd=ROOT, capture_output=True, text=True)
            return done.returncode, done.stderr, svg.exists(), xml.exists()

        poses.write_bytes(POSES.encode() + b"# caf\xe9")
        self.assertEqual(run(), (1, f"{poses}:9: this is not UTF-8\n", False, False))
        poses.unlink()
        self.assertEqual(run(), (1, f"{poses}: No such file or directory\n", False, False))
        poses.write_text(POSES)
        self.assertEqual(run(), (0, "", True, True))

    def test_the_command_replaces_no_input_and_checks_its_outputs_first(self) -> None:
        rig, new = self.write(RIG, POSES), self.folder / "new"
        poses = rig.with_suffix(".toml")
        (self.folder / "hard").hardlink_to(rig)
        (self.folder / "soft").symlink_to(poses)
        for svg, xml, message in [
            (self.folder / "hard", new, "--svg would overwrite the rig"),
            (new, rig, "--xml would overwrite the rig"),
            (new, self.folder / "soft", "--xml would overwrite the pose list"),
            (new, new, "name the same file"),
            (new, self.folder / "missing/a.xml", "--xml must name a file in a folder that exists"),
        ]:
            done = subprocess.run(
                [sys.executable, "-B", "-m", "tools.rig", rig, "--svg", svg, "--xml", xml],
                cwd=ROOT, capture_output=True, text=True)
            self.assertIn(message, done.stderr)
            self.assertEqual((done.returncode, rig.read_text(), poses.read_text(), new.exists()),
                             (2, RIG, POSES, False))
