"""The channels of a joint, which are what a pose can set, and their values over an animation."""

from typing import Any

from . import tracks, values
from .errors import Place
from .geometry import angle_of
from .rig import Joint, Rig

# A value for each frame, by channel. None leaves that frame as the rig has it.
Channels = dict[str, list[Any]]


def rest_values(joint: Joint) -> dict[str, float | None]:
    """The joint's channels of numbers, each with the value that it has in the rig."""
    if joint.limb:
        return {"bend": joint.limb.bend, "x": None, "y": None}
    rest = joint.rest
    numbers: dict[str, float | None] = {
        "x": rest.at.real, "y": rest.at.imag, "angle": rest.angle, "dx": 0, "dy": 0, "turn": 0,
        "scale": 1, "scale_x": rest.scale_x, "scale_y": rest.scale_y}
    if joint.parent:
        numbers |= {"swing": angle_of(joint.offset * 1j), "reach": abs(joint.offset)}
    return numbers


def _checks(joint: Joint, rig: Rig) -> dict[str, tracks.Check]:
    def one_of(names: list[str], what: str) -> tracks.Check:
        return lambda value, place: place.known(value, names, what)

    checks: dict[str, tracks.Check] = dict.fromkeys(rest_values(joint), values.number)
    checks["show"] = values.flag
    if others := [name for name in joint.siblings if name != joint.name]:
        checks["over"] = checks["under"] = one_of(others, "joint of this group")
    if joint.limb:
        checks["part"] = one_of([name for name, each in rig.joints.items() if each.limb], "limb")
    elif not joint.children:
        checks["part"] = one_of(rig.parts, "part")
    return checks


def lay_over(channels: Channels, spec: dict[str, Any], place: Place, joint: Joint, rig: Rig,
             frames: int) -> None:
    """Lays the tracks in `spec` over a joint's channels."""
    checks, rest = _checks(joint, rig), rest_values(joint)
    for name, track in spec.items():
        place.known(name, checks, "channel")
        channels[name] = tracks.expand(track, place / name, checks[name],
                                       channels.get(name, [None] * frames), rest.get(name))


def delayed(channels: Channels, lag: int) -> Channels:
    """The same cycle, `lag` frames later."""
    return {name: [track[(frame - lag) % len(track)] for frame in range(len(track))]
            for name, track in channels.items()}
