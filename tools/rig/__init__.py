"""Turns a rig and a list of poses into a sprite sheet. docs/art.md describes both."""
