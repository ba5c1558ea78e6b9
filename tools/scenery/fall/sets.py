"""Every set of the fall."""
from . import daybreak_sky, great_rotor, home_props, sheets

SETS = (daybreak_sky.layers, daybreak_sky.arrangement, sheets.crown, sheets.wreckage,
        sheets.crossbolt, great_rotor.sheet, home_props.props)
