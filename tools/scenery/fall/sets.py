"""Every set of the fall."""
from . import daybreak_sky, sheets

SETS = (daybreak_sky.layers, daybreak_sky.arrangement, sheets.crown, sheets.wreckage,
        sheets.crossbolt)
