"""Builds a TrueType font from stroked centre lines. docs/art.md describes the source."""
