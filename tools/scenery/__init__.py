"""Draws the scenery of world 1 as SVG files, with their tilesets. See docs/art.md."""
