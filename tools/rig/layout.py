"""Gives each frame its cell in the image. Cells are numbered from 0, row by row."""

from dataclasses import dataclass

from .poses import Sheet

# The game's limits for an image.
LONGEST_SIDE = 16_384
MOST_PIXELS = 64_000_000


@dataclass
class Layout:
    """Lengths are in the rig's units."""

    width: int
    height: int
    # The top left of each frame, by animation.
    corners: dict[str, list[tuple[int, int]]]


def lay_out(sheet: Sheet) -> Layout:
    """Frames with no cell of their own follow the last one that is fixed, so they move none."""
    owners: dict[int, str] = {}
    for animation in sheet.animations:
        for cell in animation.cells:
            if cell in owners:
                raise (animation.place / "cells").error(f'"{owners[cell]}" has cell {cell} already')
            owners[cell] = animation.name

    width, height = sheet.cell
    layout = Layout(sheet.columns * width, 0, {})
    free = max(owners, default=-1) + 1
    for animation in sheet.animations:
        loose = animation.frames - len(animation.cells)
        cells = [*animation.cells, *range(free, free + loose)]
        free += loose
        layout.corners[animation.name] = [
            (cell % sheet.columns * width, cell // sheet.columns * height) for cell in cells]
        layout.height = max(layout.height, (max(cells) // sheet.columns + 1) * height)
        across, down = layout.width * sheet.scale, layout.height * sheet.scale
        if max(across, down) > LONGEST_SIDE or across * down > MOST_PIXELS:
            raise animation.place.error(f"makes the image {across}x{down}; the game loads at most "
                                        f"{LONGEST_SIDE} px a side, and {MOST_PIXELS} pixels")
    return layout
