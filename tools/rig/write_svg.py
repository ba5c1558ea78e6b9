"""Writes the drawing of a sheet, with every frame in its cell."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from .geometry import Placement, Point
from .layout import Layout
from .poses import Sheet
from .rig import HREF, SVG, Joint, Rig
from .skeleton import Pose


def _number(value: float) -> str:
    """Two decimals are far finer than a pixel, and hide how machines differ in their sines."""
    return f"{round(value, 2) + 0.0:g}"


def _point(point: Point) -> str:
    return f"{_number(point.real)} {_number(point.imag)}"


def _transform(placement: Placement) -> str:
    return (f"translate({_point(placement.at)}) rotate({_number(placement.angle)}) "
            f"scale({_number(placement.scale_x)} {_number(placement.scale_y)})")


def _draw(holder: Element, joints: list[Joint], pose: Pose, rig: Rig) -> None:
    for joint in pose.back_to_front(joints):
        if joint.limb:
            path = "M{}Q{} {}".format(*map(_point, pose.curve(joint, joint.limb)))
            look = rig.joints[pose.get(joint, "part", joint.name)]
            assert look.limb
            group = SubElement(holder, SVG + "g", look.style)
            for stroke in look.limb.strokes:
                SubElement(group, SVG + "path", stroke, d=path)
        elif joint.children:
            group = SubElement(holder, SVG + "g", joint.style,
                               transform=_transform(pose.placement(joint)))
            extras = pose.animation.extras if joint is rig.figure else []
            _draw(group, joint.children + extras, pose, rig)
        elif part := pose.get(joint, "part", joint.part):
            # The style of a bare point is only that of its marker in the rig.
            style = joint.style if joint.part else {}
            SubElement(holder, SVG + "use", {**style, HREF: "#" + part},
                       transform=_transform(pose.placement(joint)))


def sheet_svg(rig: Rig, sheet: Sheet, layout: Layout) -> str:
    root = Element(SVG + "svg", rig.style, width=str(layout.width * sheet.scale),
                   height=str(layout.height * sheet.scale),
                   viewBox=f"0 0 {layout.width} {layout.height}")
    SubElement(root, SVG + "defs").extend(rig.drawings)
    for animation in sheet.animations:
        for frame, (left, top) in enumerate(layout.corners[animation.name]):
            pivot = Point(left, top) + Point(*sheet.pivot)
            cell = SubElement(root, SVG + "g", id=f"{animation.name}-frame-{frame + 1}",
                              transform=f"translate({_point(pivot)})")
            cell.tail = "\n"
            _draw(cell, [rig.figure], Pose(animation, frame), rig)

    ElementTree.register_namespace("", SVG[1:-1])
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return ElementTree.tostring(root, "unicode") + "\n"
