"""Reads a rig: an SVG of drawn parts, and of a figure whose joints put them together."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .errors import Place
from .geometry import Placement, Point, parse_transform

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
RIG = "{urn:rotorfall:rig}"

JOINT_ATTRIBUTES = ("joint", "on", "follow")
LIMB_ATTRIBUTES = ("joint", "from", "to", "bend", "length", "fold", "sway", "rise", "droop")
# These name, place or size an element. Its other attributes style it, and are passed on.
NOT_STYLE = {"id", "href", "transform", "x", "y", "width", "height", "viewBox", "display"}
HIDDEN = re.compile(r"\bdisplay\s*:\s*none\s*;?")


@dataclass
class Limb:
    """Strokes along a curve between two joints."""

    start: str
    end: str
    strokes: list[dict[str, str]]
    bend: float = 0
    length: float = 0
    fold: float = 0
    sway: float = 0
    rise: float = 0
    droop: float = 0


@dataclass
class Joint:
    """A part, a group, a limb, or with none of these a point that draws nothing."""

    name: str
    place: Place
    rest: Placement = Placement()
    shown: bool = True
    style: dict[str, str] = field(default_factory=dict)
    part: str = ""
    children: list["Joint"] = field(default_factory=list)
    limb: Limb | None = None
    parent: "Joint | None" = None
    follow: float = 1
    # The joints of its group by name, itself among them.
    siblings: dict[str, "Joint"] = field(default_factory=dict, repr=False)

    @property
    def offset(self) -> Point:
        """Its place at rest, as its parent sees it."""
        return self.parent.rest.invert(self.rest.at) if self.parent else self.rest.at

    def walk(self) -> Iterator["Joint"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Rig:
    figure: Joint
    joints: dict[str, Joint]
    parts: list[str]
    # The document without its figure: the parts, and what they refer to.
    drawings: list[Element]
    style: dict[str, str]


def _parse(path: Path) -> tuple[Element, dict[Element, Place]]:
    """Parses as ElementTree does, and keeps the line of each element."""
    builder = TreeBuilder()
    parser = expat.ParserCreate(namespace_separator="}")
    places = {}

    def qualified(name: str) -> str:
        return "{" + name if "}" in name else name

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = builder.start(qualified(tag), {qualified(k): v for k, v in attributes.items()})
        places[element] = Place(str(path), parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(qualified(tag))
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(path.read_bytes(), True)
    except expat.ExpatError as error:
        raise Place(str(path), error.lineno).error(expat.ErrorString(error.code)) from None
    except (LookupError, ValueError) as error:
        raise Place(str(path), 1).error(f"{error}; save it as UTF-8") from None
    return builder.close(), places


def _style(element: Element) -> dict[str, str]:
    return {name: HIDDEN.sub("", value) for name, value in element.items()
            if name not in NOT_STYLE and not name.startswith("{")}


def _number(element: Element, name: str, place: Place, default: float = 0) -> float:
    text = element.get(name, str(default))
    try:
        if math.isfinite(float(text)):
            return float(text)
    except ValueError:
        pass
    raise place.error(f'{name.replace(RIG, "rig:")} must be a number, not "{text}"')


def _read_limb(element: Element, place: Place) -> Limb:
    if element.tag != SVG + "g" or {child.tag for child in element} != {SVG + "path"}:
        raise place.error("a limb must be a group that holds only paths")
    figures = {name: _number(element, RIG + name, place) for name in LIMB_ATTRIBUTES[3:]}
    return Limb(element.get(RIG + "from", ""), element.get(RIG + "to", ""),
                [_style(path) for path in element], **figures)


def _read_rest(element: Element, place: Place) -> Placement:
    x, y = ("cx", "cy") if element.tag == SVG + "circle" else ("x", "y")
    origin = Point(_number(element, x, place), _number(element, y, place))
    try:
        return parse_transform(element.get("transform", ""), origin)
    except ValueError as error:
        raise place.error(f"bad transform: {error}") from None


def _link(group: Joint, elements: list[Element]) -> None:
    """Finds the joints that those of a group name, which must be in the same group."""
    siblings = {joint.name: joint for joint in group.children}
    anchors = [joint.name for joint in group.children if not joint.limb]
    for joint, element in zip(group.children, elements):
        joint.siblings = siblings
        if joint.limb:
            (joint.place / "rig:from").known(joint.limb.start, anchors, "joint of this group")
            (joint.place / "rig:to").known(joint.limb.end, anchors, "joint of this group")
        elif (name := element.get(RIG + "on")) is not None:
            (joint.place / "rig:on").known(name, anchors, "joint of this group")
            joint.parent = siblings[name]
            chain = [joint]
            while (above := chain[-1].parent) and above is not joint:
                chain.append(above)
            if above:
                names = " on ".join(link.name for link in chain + [joint])
                raise joint.place.error(f"rig:on goes round in a circle: {names}")


def _read_joint(element: Element, places: dict[Element, Place], parts: list[str]) -> Joint:
    name = element.get(RIG + "joint")
    if not name:
        raise places[element].error("everything in the figure needs a name, in rig:joint")
    place = places[element] / name
    is_limb = RIG + "from" in element.attrib or RIG + "to" in element.attrib
    for attribute in element.keys():
        if attribute.startswith(RIG):
            place.known(attribute.removeprefix(RIG),
                        LIMB_ATTRIBUTES if is_limb else JOINT_ATTRIBUTES, "rig attribute")

    hidden = element.get("display") == "none" or HIDDEN.search(element.get("style", ""))
    joint = Joint(name, place, _read_rest(element, place), not hidden, _style(element),
                  follow=_number(element, RIG + "follow", place, 1))
    if is_limb:
        joint.limb = _read_limb(element, place)
    elif element.tag == SVG + "use":
        target = element.get(HREF, element.get("href", ""))
        joint.part = place.known(target.removeprefix("#"), parts, "part")
    elif element.tag == SVG + "g":
        joint.children = [_read_joint(child, places, parts) for child in element]
        _link(joint, list(element))
    elif element.tag != SVG + "circle":
        raise place.error("a joint must be a <use> of a part, a <g> or a <circle>")
    return joint


def read_rig(path: Path) -> Rig:
    root, places = _parse(path)
    figures = [(holder, child) for holder in root.iter() for child in holder
               if RIG + "joint" in child.attrib and RIG + "joint" not in holder.attrib]
    if not figures:
        raise places[root].error(f'nothing has a rig:joint, with xmlns:rig="{RIG[1:-1]}"')
    holder, element = figures[0]
    holder.remove(element)
    parts = [each.attrib["id"] for each in root.iter() if "id" in each.attrib]
    figure = _read_joint(element, places, parts)
    if len(figures) > 1:
        raise places[figures[1][1]].error(f'this joint is outside the figure, "{figure.name}"')
    if not figure.children or RIG + "on" in element.attrib:
        raise figure.place.error("the figure must be a group of joints, with no rig:on")

    joints: dict[str, Joint] = {}
    for joint in figure.walk():
        if joints.setdefault(joint.name, joint) is not joint:
            raise joint.place.error(f"line {joints[joint.name].place.line} has this name too")
    drawings = [child for child in root if child.tag.startswith(SVG)]
    return Rig(figure, joints, parts, drawings, _style(root))
