"""Works out one frame: where each joint is, how each limb curves, and what is in front."""

from typing import Any

from .channels import rest_values
from .geometry import Placement, Point, rotation
from .poses import Animation
from .rig import Joint, Limb


def _stalk_control(limb: Limb, start: Point, end: Point) -> Point:
    """A stalk leaves its root nearly upright, and bends over toward its tip."""
    span = end - start
    return start + Point(span.real * limb.sway, min(-limb.rise, span.imag + limb.droop))


def _bowed_control(start: Point, end: Point, bend: float) -> Point:
    span = end - start
    return (start + end) / 2 + (span / abs(span) * -1j * bend if span else 0)


class Pose:
    def __init__(self, animation: Animation, frame: int) -> None:
        self.animation = animation
        self.frame = frame

    def get(self, joint: Joint, channel: str, default: Any = None) -> Any:
        track = self.animation.channels[joint.name].get(channel)
        return default if not track or track[self.frame] is None else track[self.frame]

    def placement(self, joint: Joint) -> Placement:
        """Where the joint is within its group."""
        def number(channel: str) -> float:
            return float(self.get(joint, channel, rest_values(joint)[channel]))

        at, angle = joint.rest.at, joint.rest.angle
        if joint.parent:
            parent = self.placement(joint.parent)
            at = parent.apply(-1j * rotation(number("swing")) * number("reach"))
            angle += (parent.angle - joint.parent.rest.angle) * joint.follow
        at = Point(self.get(joint, "x", at.real), self.get(joint, "y", at.imag))
        return Placement(at + Point(number("dx"), number("dy")),
                         self.get(joint, "angle", angle) + number("turn"),
                         number("scale_x") * number("scale"), number("scale_y") * number("scale"))

    def curve(self, joint: Joint, limb: Limb) -> tuple[Point, Point, Point]:
        """The start, control point and end of a limb's quadratic curve."""
        start = self.placement(joint.siblings[limb.start]).at
        end = self.placement(joint.siblings[limb.end]).at
        bend = self.get(joint, "bend")
        if bend is not None:
            control = _bowed_control(start, end, bend)
        elif limb.rise:
            control = _stalk_control(limb, start, end)
        else:
            slack = max(0, limb.length - abs(end - start))
            control = _bowed_control(start, end, limb.bend + limb.fold * slack)
        control = Point(self.get(joint, "x", control.real), self.get(joint, "y", control.imag))
        return start, control, end

    def back_to_front(self, joints: list[Joint]) -> list[Joint]:
        """Those of a group's joints that show, in the order to paint them."""
        by_name = {joint.name: joint for joint in joints}
        order = list(by_name)
        for joint in joints:
            for channel, side in (("under", 0), ("over", 1)):
                if other := self.get(joint, channel):
                    order.remove(joint.name)
                    order.insert(order.index(other) + side, joint.name)
        return [by_name[name] for name in order
                if self.get(by_name[name], "show", by_name[name].shown)]
