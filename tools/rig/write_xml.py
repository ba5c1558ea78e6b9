"""Writes the XML that the game reads a sheet from, which docs/sheets.md describes."""

from collections.abc import Iterable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from .layout import Layout
from .poses import NO_BOX, Animation, Sheet


def _edges(sheet: Sheet, edges: Iterable[int]) -> dict[str, str]:
    return {name: str(edge * sheet.scale)
            for name, edge in zip(("left", "top", "right", "bottom"), edges)}


def _add_shape(element: Element, sheet: Sheet, box: str | None) -> None:
    if box == NO_BOX:
        element.set("shape", "none")
    elif box is not None:
        (left, top, right, bottom), (x, y) = sheet.boxes[box], sheet.pivot
        edges = (x + left, y + top, x + right, y + bottom)
        SubElement(element, "collisionrect", _edges(sheet, edges))


def _animation(animation: Animation, sheet: Sheet, layout: Layout) -> Element:
    element = Element("animation", name=animation.name)
    if animation.loop:
        element.set("canLoop", "true")
    if animation.next:
        element.set("next", animation.next)
    if animation.optional:
        element.set("optional", "true")

    one_box = len({step.box for step in animation.steps}) == 1
    for step in animation.steps:
        (left, top), (width, height) = layout.corners[animation.name][step.frame], sheet.cell
        edges = _edges(sheet, (left, top, left + width, top + height))
        frame = SubElement(element, "framerect", edges, delayNextFrame=str(step.ticks - 1))
        if step.event:
            frame.set("event", step.event)
        if not one_box:
            _add_shape(frame, sheet, step.box)
    if one_box:
        _add_shape(element, sheet, animation.steps[0].box)
    return element


def sheet_xml(image: str, sheet: Sheet, layout: Layout) -> str:
    x, y = (str(length * sheet.scale) for length in sheet.pivot)
    root = Element("animations", image=image, scale=str(sheet.scale), pivotX=x, pivotY=y)
    root.extend([_animation(animation, sheet, layout) for animation in sheet.animations])
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
