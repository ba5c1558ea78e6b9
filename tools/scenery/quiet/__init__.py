"""The Long Quiet out of doors: floating bergs at sunrise, by night and at the edge of space."""
