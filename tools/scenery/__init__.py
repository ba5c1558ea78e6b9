"""Draws the worlds' scenery as SVG files, with their tilesets. See docs/art.md."""
