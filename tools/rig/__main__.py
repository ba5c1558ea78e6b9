"""The command: python3 -m tools.rig RIG.svg --svg SHEET.svg --xml SHEET.xml"""

import argparse
import sys
from pathlib import Path

from .errors import SourceError
from .layout import lay_out
from .poses import read_poses
from .rig import read_rig
from .write_svg import sheet_svg
from .write_xml import sheet_xml


def build(rig_path: Path) -> tuple[str, str]:
    """The SVG and the XML of the sheet, from a rig and the pose list beside it."""
    rig = read_rig(rig_path)
    sheet = read_poses(rig_path.with_suffix(".toml"), rig)
    layout = lay_out(sheet)
    return sheet_svg(rig, sheet, layout), sheet_xml(rig_path.stem + ".png", sheet, layout)


def would_replace(output: Path, other: Path) -> bool:
    """By any path or link. Writing to a device replaces nothing."""
    if output.exists() and other.exists():
        return output.is_file() and output.samefile(other)
    return output.resolve() == other.resolve()


def find_fault_in_outputs(rig: Path, svg: Path, xml: Path) -> str | None:
    for option, output in ("--svg", svg), ("--xml", xml):
        for name, source in ("the rig", rig), ("the pose list", rig.with_suffix(".toml")):
            if would_replace(output, source):
                return f"{option} would overwrite {name}"
        if output.is_dir() or not output.parent.is_dir():
            return f"{option} must name a file in a folder that exists, and {output} is not one"
    return "--svg and --xml name the same file" if would_replace(svg, xml) else None


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.rig", description="Turns a rig and its poses into a sprite sheet.")
    parser.add_argument("rig", type=Path, help="NAME.svg, with its poses beside it in NAME.toml")
    parser.add_argument("--svg", type=Path, required=True, help="where to write the drawing")
    parser.add_argument("--xml", type=Path, required=True, help="where to write the animations")
    options = parser.parse_args()
    fault = find_fault_in_outputs(options.rig, options.svg, options.xml)
    if fault:
        parser.error(fault)
    try:
        for path, text in zip((options.svg, options.xml), build(options.rig)):
            path.write_bytes(text.encode())
    except SourceError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")


if __name__ == "__main__":
    main()
