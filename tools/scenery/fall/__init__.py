"""The scenery of the fall from the carrier."""
