"""Blocks out, tiles and dresses Tiled maps. docs/level-tool.md is the manual."""
