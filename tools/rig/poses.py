"""Reads a pose list: the sheet's measures, and the frames and steps of each animation."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import tracks, values
from .channels import Channels, delayed, lay_over
from .errors import Place
from .geometry import Placement
from .rig import Joint, Rig

SETTINGS = ("like", "cells", "frames", "order", "ticks", "event", "box", "loop", "next", "extras",
            "optional")
NO_BOX = "none"

Table = dict[str, Any]
# A table that an animation is made from, and where it stands.
Layer = tuple[Table, Place]


@dataclass(frozen=True)
class Step:
    frame: int
    ticks: int
    event: str | None
    # None leaves the kind's usual box.
    box: str | None


@dataclass
class Animation:
    name: str
    place: Place
    frames: int
    # The cells of its first frames, where the list fixes them.
    cells: list[int]
    steps: list[Step]
    loop: bool
    next: str | None
    extras: list[Joint]
    channels: dict[str, Channels]
    optional: bool


@dataclass
class Sheet:
    cell: tuple[int, int]
    pivot: tuple[int, int]
    columns: int
    scale: int
    # Left, top, right and bottom, from the pivot.
    boxes: dict[str, list[int]]
    animations: list[Animation]


def _layers(layer: Layer, named: dict[str, Layer], seen: tuple[str, ...]) -> list[Layer]:
    """All that a table is `like`, in the order that they apply, and then the table itself."""
    table, place = layer
    layers = []
    for name in values.items(table.get("like", []), place / "like"):
        if (place / "like").known(name, named, "animation or preset") in seen:
            raise (place / "like").error(f"goes round in a circle: {' like '.join((*seen, name))}")
        layers += _layers(named[name], named, (*seen, name))
    return layers + [layer]


def _setting(layers: list[Layer], key: str, default: object) -> tuple[Any, Place]:
    """The last value that the layers give to a key, and its place."""
    for table, place in reversed(layers):
        if key in table:
            return table[key], place / key
    return default, layers[-1][1] / key


def _read_channels(layers: list[Layer], rig: Rig, frames: int) -> dict[str, Channels]:
    channels: dict[str, Channels] = {name: {} for name in rig.joints}
    for table, table_place in layers:
        specs = {name: dict(values.table(spec, table_place / name))
                 for name, spec in table.items() if name in rig.joints}
        # Copies go last, so that they see what this table does to their source.
        for name in sorted(specs, key=lambda name: "copy" in specs[name]):
            joint, spec, place = rig.joints[name], specs[name], table_place / name
            if "copy" in spec:
                source = (place / "copy").known(spec.pop("copy"), rig.joints, "joint")
                lag = values.whole(spec.pop("lag", 0), place / "lag", 0, frames)
                copied = {channel: {str(frame + 1): value for frame, value in enumerate(track)
                                    if value is not None}
                          for channel, track in delayed(channels[source], lag).items()}
                lay_over(channels[name], copied, place, joint, rig, frames)
            lay_over(channels[name], spec, place, joint, rig, frames)
    return channels


def _read_extra(spec: object, place: Place, rig: Rig, frames: int) -> tuple[Joint, Channels]:
    """A part that only this animation has, as one more joint of the figure."""
    table = dict(values.table(spec, place, needs=["part"]))
    siblings = {joint.name: joint for joint in rig.figure.children}
    joint = Joint(place.key, place, siblings=siblings)
    if "on" in table:
        anchors = [name for name in siblings if not siblings[name].limb]
        joint.parent = siblings[(place / "on").known(table.pop("on"), anchors, "joint")]
        joint.rest = Placement(joint.parent.rest.at, joint.parent.rest.angle)
    channels: Channels = {}
    if "frames" in table:
        shown = [values.whole(frame, place / "frames", most=frames)
                 for frame in values.items(table.pop("frames"), place / "frames")]
        channels["show"] = [frame + 1 in shown for frame in range(frames)]
    lay_over(channels, table, place, joint, rig, frames)
    return joint, channels


def _read_steps(layers: list[Layer], frames: int, boxes: list[str], box: str | None) -> list[Step]:
    spec, place = _setting(layers, "order", list(range(1, frames + 1)))
    order = [values.whole(frame, place, most=frames) - 1 for frame in values.items(spec, place)]
    if unused := set(range(frames)) - set(order):
        raise place.error(f"never shows frame {min(unused) + 1}")

    def track(key: str, check: tracks.Check, default: object) -> list[Any]:
        spec, place = _setting(layers, key, {})
        return tracks.expand(spec, place, check, [default] * len(order))

    return list(map(Step, order, track("ticks", values.whole, 1), track("event", values.text, None),
                    track("box", lambda name, place: place.known(name, boxes, "box"), box)))


def _read_animation(name: str, layers: list[Layer], rig: Rig, boxes: list[str],
                    box: str | None) -> Animation:
    table, place = layers[-1]
    frames = values.whole(*_setting(layers, "frames", 1), most=256)
    cells = [values.whole(cell, place / "cells", least=0)
             for cell in values.items(table.get("cells", []), place / "cells")]
    if len(cells) > frames:
        raise (place / "cells").error(f"has {len(cells)} cells for {frames} frames")

    channels = _read_channels(layers, rig, frames)
    extras = []
    specs, extras_place = _setting(layers, "extras", [])
    for index, spec in enumerate(values.items(specs, extras_place), 1):
        joint, extra_channels = _read_extra(spec, extras_place / str(index), rig, frames)
        channels[joint.name] = extra_channels
        extras.append(joint)

    loop = values.flag(*_setting(layers, "loop", False))
    following = values.text(*_setting(layers, "next", "")) or None
    if loop and following:
        raise place.error('cannot both loop and go on to a "next"')
    return Animation(name, place, frames, cells, _read_steps(layers, frames, boxes, box), loop,
                     following, extras, channels, values.flag(*_setting(layers, "optional", False)))


def _wholes(value: object, place: Place, count: int, least: int) -> list[int]:
    return [values.whole(each, place, least) for each in values.items(value, place, count)]


def _read_boxes(spec: object, place: Place) -> dict[str, list[int]]:
    boxes = {}
    for name, edges in values.table(spec, place).items():
        boxes[name] = left, top, right, bottom = _wholes(edges, place / name, 4, -values.LARGEST)
        if left >= right or top >= bottom:
            raise (place / name).error("is empty; the order is left, top, right, bottom")
        if name == NO_BOX:
            raise (place / name).error("this name is kept for frames that are untouchable")
    return boxes


def _read_named(document: Table, file: Place, rig: Rig) -> dict[str, Layer]:
    """The presets and the animations, which share their names."""
    for name, joint in rig.joints.items():
        if name in SETTINGS:
            raise joint.place.error("pose lists use this name for a setting; choose another")
    named: dict[str, Layer] = {}
    for section in ("presets", "animations"):
        for name, table in values.table(document.get(section, {}), file / section).items():
            place = file / section / name
            if name in named:
                raise place.error("a preset has this name too")
            named[name] = values.table(table, place, [*SETTINGS, *rig.joints]), place
            if section == "presets" and "cells" in table:
                raise place.error('only an animation can have "cells"')
    return named


def read_poses(path: Path, rig: Rig) -> Sheet:
    file = Place(str(path))
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise file.error(str(error)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Place(str(path), line).error("this is not UTF-8") from None
    values.table(document, file, ("sheet", "boxes", "presets", "animations"),
                 needs=("sheet", "animations"))

    place = file / "sheet"
    needs = ("cell", "pivot", "columns", "scale")
    spec = values.table(document["sheet"], place, (*needs, "box"), needs)
    width, height = _wholes(spec["cell"], place / "cell", 2, 1)
    x, y = _wholes(spec["pivot"], place / "pivot", 2, 0)
    sheet = Sheet((width, height), (x, y), values.whole(spec["columns"], place / "columns"),
                  values.whole(spec["scale"], place / "scale", most=64),
                  _read_boxes(document.get("boxes", {}), file / "boxes"), [])
    boxes = [*sheet.boxes, NO_BOX]
    box = (place / "box").known(spec["box"], boxes, "box") if "box" in spec else None

    named = _read_named(document, file, rig)
    if not document["animations"]:
        raise (file / "animations").error("is empty")
    for name in document["animations"]:
        animation = _read_animation(name, _layers(named[name], named, (name,)), rig, boxes, box)
        if animation.next:
            (animation.place / "next").known(animation.next, document["animations"], "animation")
        sheet.animations.append(animation)
    return sheet
