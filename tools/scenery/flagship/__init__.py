"""The scenery inside and on top of the King's flagship, in world 3."""
